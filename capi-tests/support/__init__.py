"""Where the built files are, and how the tests run programs."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STAGE = ROOT / "target/stage"
PROGRAMS = ROOT / "target/tests"
STANDIN = ROOT / "target/standin"
TOOLS = Path(sys.executable).parent
WARNINGS = ["-Wall", "-Wextra", "-Werror", "-pedantic"]
SETTINGS = re.compile(r"(ANYSPARSE|ROCSPARSE|OMP)_.*|PREFIX|DESTDIR|MAKEFLAGS")

# The variables that put a program's arrays on the stand-in GPU.
ON_STANDIN = {"TEST_MEMORY": "cuda", "LD_LIBRARY_PATH": STANDIN}


def run(*command, check=True, cwd=None, **variables):
    """Runs a command with none of the library's settings but those given, and none of make's."""
    environment = {name: value for name, value in os.environ.items() if not SETTINGS.fullmatch(name)}
    environment["PATH"] = f"{TOOLS}:{environment['PATH']}"
    environment |= {name: str(value) for name, value in variables.items()}
    words = [str(word) for word in command]
    result = subprocess.run(words, env=environment, cwd=cwd, capture_output=True, text=True, timeout=900)
    assert not check or result.returncode == 0, f"{words} gave {result.returncode}\n{result.stdout}{result.stderr}"
    return result


def against(prefix):
    """The compiler flags that link a program to an installed tree."""
    return [f"-I{prefix}/include", f"-L{prefix}/lib", "-lrocsparse", f"-Wl,-rpath,{prefix}/lib"]


# The compiler under hipcc, which `make conformance` sets to clang.
KERNEL_COMPILER = {name: os.environ[name] for name in ["ANYSPARSE_CXX"] if name in os.environ}


def hipcc(*arguments, **options):
    return run(STAGE / "bin/hipcc", *arguments, **KERNEL_COMPILER, **options)
