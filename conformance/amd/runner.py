"""Running one family in a process of its own, and keeping its result for as long as the libraries stay the same."""

import json
import os
import re
import shlex
import subprocess
import time
from dataclasses import asdict
from pathlib import Path

from . import claims, gtest
from .claims import Family
from .gtest import Result
from .suite import Suite


class Runner:
    def __init__(self, results: Path, libraries: list[Path], sample: int | None, on_standin: bool) -> None:
        self.sample, self.on_standin = sample, on_standin
        self.device = "cuda" if on_standin else "cpu"
        self.folder = results / f"{self.device}-{sample or 'whole'}"
        self.folder.mkdir(parents=True, exist_ok=True)
        # The programs' own threads would only take turns from ours.
        self.settings = {"OMP_NUM_THREADS": "1", "ANYSPARSE_NUM_THREADS": "2"}
        self.settings |= {name: os.environ[name] for name in os.environ if name.startswith(("ANYSPARSE_", "STANDIN_"))}
        self.settings["ANYSPARSE_DEVICE"] = self.device
        self.libraries = libraries
        self.padding = self.folder / "padding.so"
        source = Path(__file__).with_name("padding.c")
        subprocess.run(["cc", "-shared", "-fPIC", source, "-o", self.padding, "-ldl"], check=True)
        self.fatal = [entry for group in claims.groups() for entry in group.unpassable if entry.fatal]

    def key(self) -> str:
        """Stands for the settings and the libraries, whose dates change only with their contents."""
        files = sorted(path for folder in self.libraries for path in folder.glob("*.so.*"))
        return repr((sorted(self.settings.items()), [(path.name, path.stat().st_mtime_ns) for path in files]))

    def path(self, family: Family, suffix: str) -> Path:
        return self.folder / f"{family.program}-{family.name}-{family.rocm}{suffix}"

    def run(self, suite: Suite, family: Family) -> tuple[Result, float]:
        """The family's result, and the seconds that it took."""
        kept, key = self.path(family, ".json"), self.key() + suite.versions
        if kept.exists() and (earlier := json.loads(kept.read_text()))["key"] == key:
            return Result(**earlier["result"]), earlier["seconds"]
        cases, data = suite.select(family.program, family.name, self.sample, self.path(family, ""), self.on_standin)
        settings = self.settings | {"ROCSPARSE_CLIENTS_TEST_DATA_DIR": f"{data or suite.system}/"}
        settings["ROCSPARSE_CLIENTS_TEST_DEBUG_ARGUMENTS"] = "0"  # Or ROCm 7's cases want AMD's private argument names.
        if family.name.endswith("_managed"):
            settings["ROCSPARSE_MALLOC_MANAGED"] = "1"  # Without it, ROCm 5's cases pass without running.
        if self.on_standin:
            settings |= {"ROCSPARSE_LAYER": "1", "ROCSPARSE_LOG_TRACE_PATH": str(self.path(family, ".trace"))}
        program = suite.command(family.program, self.padding if family.program == "hipsparse" else None)
        command = ["env", *(f"{name}={value}" for name, value in settings.items()), *program]
        fatal = [it.cases for it in self.fatal if (it.program, it.family, it.rocm) == family]
        left_out = [case for case in gtest.names(command + cases) if re.search("|".join(fatal), case)] if fatal else []
        if left_out:
            cases.append("--gtest_filter=-" + ":".join(left_out))
        script = self.path(family, ".sh")
        script.write_text(f'exec {shlex.join(command + cases)} "$@"\n')
        start = time.monotonic()
        result = gtest.run(["sh", str(script)], self.path(family, ".log"))
        seconds = time.monotonic() - start
        result.failed += left_out
        # A run that was interrupted, or that skipped every case for want of free memory, is not a finished one.
        if result.crash is None and (result.passed or result.failed):
            partial = kept.with_suffix(".partial")
            partial.write_text(json.dumps({"key": key, "result": asdict(result), "seconds": seconds}))
            partial.replace(kept)
        return result, seconds
