"""The three test programs: fetching them, starting them, and choosing the cases of the calls that we have."""

import mmap
import re
import struct
import subprocess
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from ..amd import gtest, suite

LEVEL1 = ("axpy", "scal", "copy", "swap", "dot", "nrm2", "asum", "iamax", "iamin")
MATRICES = ("gemv", "gemm", "geam")
# rocblas_gtest.data is a header and then a record for each case, which has its routine, category and type.
HEADER, RECORD, CATEGORY_AT, TYPE_AT = 496, 480, 128, 424
# Single and double precision, real and complex.
TYPES = (151, 152, 154, 155)
# The programs' references call BLAS and LAPACK.
REFERENCE = "libopenblas0-serial libgfortran5 libquadmath0"


class Program:
    name: str
    # The version of ROCm, and the packages that `fetch.sh` takes.
    version: str
    packages: tuple[str, str, str]
    # By family, a regular expression that is searched for in a case's name.
    patterns: ClassVar[dict[str, str]]

    def __init__(self, tools: Path, prefix: Path, scratch: Path, matrices: Path) -> None:
        self.folder, self.scratch, self.matrices = tools / f"amd/{self.name}", scratch, matrices
        self.system = self.folder / "root/usr/lib/x86_64-linux-gnu"
        self.libraries = f"{prefix / 'lib'}:{self.system}:{self.system / 'openblas-serial'}"

    def fetch(self) -> str | None:
        """Unpacks the program unless that is done. Says why if Debian no longer has it."""
        return suite.fetch(self.folder, self.version, list(self.packages), self.prepare)

    def prepare(self) -> None:
        """What is done once, after unpacking."""

    def command(self, *loader_options: str) -> list[str]:
        """Starts the program with its own loader and C library, which may be newer than the system's."""
        loader = [str(self.system / "ld-linux-x86-64.so.2"), "--inhibit-cache", "--library-path", self.libraries]
        settings = ["ANYSPARSE_DEVICE=cpu", "ANYSPARSE_NUM_THREADS=2", f"ROCSOLVER_TEST_DATA={self.matrices}"]
        return ["env", *settings, *loader, *loader_options, str(self.path)]

    @property
    def path(self) -> Path:
        return next(self.folder.glob(f"root/usr/libexec/rocm/*/{self.name}"))

    @cached_property
    def cases(self) -> list[str]:
        return gtest.names(self.command())

    def running(self, family: str, sample: int | None) -> list[str]:
        """The command that runs a family's cases, or so many of them."""
        cases = [case for case in self.cases if re.search(self.patterns[family], case)]
        chosen = suite.spread(cases, sample) if sample else sorted({case.rpartition("/")[0] + "/*" for case in cases})
        return [*self.command(), "--gtest_filter=" + ":".join(chosen)]


class RocblasTest(Program):
    name, version = "rocblas-test", "5.5"
    packages = ("librocblas0-tests librocblas0-tests-data", "", REFERENCE)
    # These are matched against a record's routine.
    patterns = {name: f"{name}c?(_bad_arg)?" for name in LEVEL1 + MATRICES} | {"set_get": "set_get_.*"}

    def prepare(self) -> None:
        """Gives each family a file of its own. With the whole 740 MB, the program takes minutes to start."""
        whole, records = (self.system / "rocblas_gtest.data").resolve(), defaultdict(list)
        with whole.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
            for at in range(HEADER, len(data), RECORD):
                if data[at + CATEGORY_AT : at + RECORD].startswith((b"quick", b"pre_")):
                    records[data[at : data.find(b"\0", at)].decode()].append(data[at : at + RECORD])
            for family, pattern in self.patterns.items():
                chosen = (it for routine in records if re.fullmatch(pattern, routine) for it in records[routine])
                typed = (it for it in chosen if struct.unpack_from("i", it, TYPE_AT)[0] in TYPES)
                (self.folder / f"{family}.data").write_bytes(data[:HEADER] + b"".join(typed))
        # The program wants it to exist, even when it is given other data.
        whole.write_bytes(b"")

    @cached_property
    def private_names(self) -> Path:
        """A library with the C++ names that the program imports from rocBLAS."""
        imports = subprocess.run(["nm", "-Du", "-j", self.path], capture_output=True, text=True, check=True).stdout
        unused = re.findall(r"^_Z\w*(?:check_numerics|tensile)\w*$", imports, re.MULTILINE)
        aliases = [f"-Wl,--defsym={name}=is_never_called" for name in unused]
        library, source = self.scratch / "private.so", Path(__file__).with_name("private.cpp")
        subprocess.run(
            ["c++", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", source, *aliases, "-o", library], check=True
        )
        return library

    def running(self, family: str, sample: int | None) -> list[str]:
        data, chosen = (self.folder / f"{family}.data").read_bytes(), self.scratch / f"{family}.data"
        records = [data[at : at + RECORD] for at in range(HEADER, len(data), RECORD)]
        chosen.write_bytes(data[:HEADER] + b"".join(suite.spread(records, sample or len(records))))
        return [*self.command("--preload", str(self.private_names)), "--data", str(chosen)]


class HipblasTest(Program):
    name, version = "hipblas-test", "5.5"
    packages = ("libhipblas0-tests libhipblas0", "", REFERENCE)
    patterns = (
        {name: rf"blas1_gtest\.{name.removeprefix('i')}[uc]?_(float|double)" for name in LEVEL1}
        | {name: rf"/{name}_gtest\.{name}_gtest_(float|double)" for name in MATRICES}
        | {"set_get": r"/set_\w*get_\w*gtest\."}
    )


class RocsolverTest(Program):
    name, version = "rocsolver-test", "6.4"
    packages = ("librocsolver0-tests", "", f"{REFERENCE} libfmt11")
    patterns: ClassVar = {
        f"csrrf_{name}": f"/CSRRF_{name.upper()}\\."
        for name in ("sumlu", "splitlu", "analysis", "refactlu", "refactchol", "solve", "workflow")
    }

    def fetch(self) -> str | None:
        return super().fetch() if self.matrices.exists() else "Debian no longer has the matrices of rocsolver-test"


PROGRAMS = (RocblasTest, HipblasTest, RocsolverTest)
