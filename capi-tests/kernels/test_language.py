"""Builds each program of this folder with the installed hipcc, and runs it."""

from pathlib import Path

import pytest
from support import PROGRAMS, ROOT, hipcc, run

SOURCES = sorted(Path(__file__).parent.glob("*.hip"))


@pytest.mark.parametrize("level", ["-O0", "-O3"])
@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)
def test_program(source, level, tmp_path):
    flags = ["-std=c++17", level, "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/capi-tests"]
    hipcc(*flags, source, PROGRAMS / "support/test.o", "-lrocsparse", "-o", tmp_path / "program")
    run(tmp_path / "program", ANYSPARSE_NUM_THREADS=1 if level == "-O0" else 5)
