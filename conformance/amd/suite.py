"""One release's test programs: fetching them, starting them, and choosing their cases."""

import fcntl
import re
import struct
import subprocess
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from . import gtest

T = TypeVar("T")

PROGRAMS = ("rocsparse", "hipsparse")
DATA_TRAILER = b"ROCsparse\0"
CATEGORY = "^(quick|pre_checkin)/"
NEEDS_A_MATRIX = "_bin/"
STANDIN_EXTENT = 20_000
GOLDEN_RATIO = 1.618033988749895


def standin_fitness(record: bytes) -> tuple[bool, int]:
    """The stand-in is slow, so its few cases should be small, yet have work. A record begins with M, N, K and nnz."""
    sizes = struct.unpack_from("4i", record)
    return max(sizes) <= STANDIN_EXTENT, sum(size > 0 for size in sizes)


def spread(cases: Sequence[T], count: int) -> Sequence[T]:
    """The first case, and one from each other of `count` equal stretches."""
    if count >= len(cases):
        return cases
    # Cases are products of parameters, so even steps would keep meeting the same value of the last one.
    stretches = (cases[i * len(cases) // count : (i + 1) * len(cases) // count] for i in range(count))
    return [stretch[int(i * GOLDEN_RATIO % 1 * len(stretch))] for i, stretch in enumerate(stretches)]


def fetch(folder: Path, version: str, packages: list[str], prepare: Callable[[], None]) -> str | None:
    """Runs fetch.sh and then `prepare`, unless that is done. Says why if Debian no longer has this version."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (folder / "ready").exists():
            return None
        fetched = subprocess.run([Path(__file__).with_name("fetch.sh"), folder, version, *packages])
        if fetched.returncode == 3:
            return f"Debian no longer has ROCm {version}'s test programs"
        fetched.check_returncode()
        prepare()
        (folder / "ready").touch()
    return None


@dataclass(frozen=True)
class Release:
    rocm: int
    version: str
    # The numbers in the SONAMEs of rocSPARSE and hipSPARSE, which are in the names of Debian's packages too.
    sonames: tuple[int, int]
    # The size of a record in rocsparse_test.data, and where in it the routine's name is.
    record_size: int
    function_at: int


RELEASES = (
    Release(5, "5.7", (0, 0), 672, 473),
    Release(6, "6.4", (1, 1), 768, 539),
    Release(7, "7.2", (1, 4), 800, 565),
)


class Selection(NamedTuple):
    arguments: list[str]
    # The folder of the program's data, unless that is the one that came with it.
    data: Path | None = None


class Suite:
    def __init__(self, release: Release, tools: Path, libraries: list[Path]) -> None:
        self.release = release
        self.folder = tools.resolve() / f"amd/rocm{release.rocm}"
        self.system = self.folder / "root/usr/lib/x86_64-linux-gnu"
        self.libraries = ":".join(map(str, [*libraries, self.system]))

    def fetch(self) -> str | None:
        """Unpacks the programs unless that is done. Says why if Debian no longer has this release."""
        roc, hip = f"librocsparse{self.release.sonames[0]}", f"libhipsparse{self.release.sonames[1]}"
        judges = f"{roc}-tests {roc}-tests-data {hip}-tests {hip}"
        companions = "librocsparse-dev libhipsparse-dev libamdhip64-dev libroctx64-4"
        return fetch(self.folder, self.release.version, [judges, companions, "libgomp1"], self._split_data)

    @property
    def versions(self) -> str:
        return (self.folder / "versions.txt").read_text()

    def command(self, program: str, preload: Path | None = None) -> list[str]:
        """Starts a program with its own release's loader and C library, which may be newer than the system's."""
        [path] = self.folder.glob(f"root/usr/libexec/rocm/*/{program}-test")
        loader = self.system / "ld-linux-x86-64.so.2"
        preloading = ["--preload", str(preload)] if preload else []
        return [str(loader), "--inhibit-cache", "--library-path", self.libraries, *preloading, str(path)]

    def families(self, program: str) -> list[str]:
        if program == "hipsparse":
            return sorted(self._hipsparse_cases)
        return sorted(path.stem for path in self.folder.glob("families/*.data"))

    def select(self, program: str, family: str, sample: int | None, scratch: Path, on_standin: bool) -> Selection:
        """Has a program run a family's cases. `scratch` is a folder that it may make."""
        if program == "hipsparse":
            cases = self._hipsparse_cases[family]
            if sample is None:
                return Selection(["--gtest_filter=" + ":".join(sorted({case.split(".")[0] + ".*" for case in cases}))])
            # The cases that read matrices which Debian does not ship would only be skipped.
            runnable = [case for case in cases if not re.search(NEEDS_A_MATRIX, case)] or cases
            return Selection(["--gtest_filter=" + ":".join(spread(runnable, sample))])
        scratch.mkdir(exist_ok=True)
        data = scratch / "rocsparse_test.data"
        data.unlink(missing_ok=True)
        if sample is None:
            data.symlink_to(self.folder / f"families/{family}.data")
        else:
            data.write_bytes(self._sample(family, sample, on_standin))
        # ROCm 7's program takes `--data` for YAML, and ROCm 5's does not read the variable.
        return Selection(["--data", str(data)] if self.release.rocm < 7 else [], scratch)

    def _sample(self, family: str, count: int, on_standin: bool) -> bytes:
        head, records = self._records(self.folder / f"families/{family}.data")
        # The program would drop the cases that are for other GPUs.
        records = [record for record in records if re.search("all|gfx900", self._field(record, "hardware"))]
        if on_standin:
            best = max(map(standin_fitness, records))
            records = [record for record in records if standin_fitness(record) == best]
        return head + b"".join(spread(records, count))

    def _records(self, path: Path) -> tuple[bytes, list[bytes]]:
        """A data file is a signature that holds one record, and then a record for each case."""
        data, size = path.read_bytes(), self.release.record_size
        start = data.index(DATA_TRAILER) + len(DATA_TRAILER)
        if start != size + 2 * len(DATA_TRAILER):
            raise ValueError(f"the records of {path} are not {size} bytes long")
        return data[:start], [data[at : at + size] for at in range(start, len(data), size)]

    def _field(self, record: bytes, name: str) -> str:
        start = self.release.function_at + {"function": 0, "name": 64, "category": 128, "hardware": 160}[name]
        return record[start : record.index(0, start)].decode()

    def _split_data(self) -> None:
        """Gives each family a file of its own. With the whole file, the program takes minutes to start."""
        head, records = self._records(self.system / "rocsparse_test.data")
        families = defaultdict(list)
        for record in records:
            if self._field(record, "category") in ("quick", "pre_checkin"):
                families[re.sub("_(bad_arg|extra)$", "", self._field(record, "function"))].append(record)
        (self.folder / "families").mkdir()
        for family, chosen in families.items():
            (self.folder / f"families/{family}.data").write_bytes(head + b"".join(chosen))

    @cached_property
    def _hipsparse_cases(self) -> dict[str, list[str]]:
        families: dict[str, list[str]] = defaultdict(list)
        for case in gtest.names(["env", "ANYSPARSE_DEVICE=cpu", *self.command("hipsparse")]):
            families[re.sub("_(bad_arg|bin)$", "", re.split("[/.]", re.sub(CATEGORY, "", case))[0])].append(case)
        return families
