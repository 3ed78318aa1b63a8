"""hipcc's time to compile a file, beside g++'s on the same file and headers. Each is timed once.

g++ gets a copy without the launch configurations, and so compiles each kernel as an ordinary function.
"""

import re
import subprocess
from functools import partial
from pathlib import Path

from support import timing

PREFIX = Path("target/rocalution/prefix")
ROCALUTION = Path("target/tools/sources/rocalution-5.7/src")
SOURCES = [Path("examples/own_kernel.hip"), Path("benches/kernels_loops.cpp")]
SOURCES += [ROCALUTION / f"base/hip/hip_{name}.cpp" for name in ("vector", "conversion", "matrix_csr")]
FLAGS = ["-std=c++17", "-O3", "-fopenmp", "-w", "-Itarget/rocalution/build/include"]
DISCARD = ["-c", "-o", "/dev/null"]
AS_HIP = ["-D__HIP_PLATFORM_AMD__", "-D__HIPCC__", "-D__ANYSPARSE_HIPCC__", f"-I{PREFIX}/include"]
AS_HIP += ["-include", "anysparse/kernel/launch.h"]


def with_hipcc(source: Path) -> None:
    subprocess.run([PREFIX / "bin/hipcc", *FLAGS, *DISCARD, source], check=True)


def with_gcc(source: Path) -> None:
    text = subprocess.check_output(["g++", *FLAGS, *AS_HIP, "-E", "-x", "c++", source])
    plain = re.sub(rb"<<<.*?>>>", b"", text, flags=re.DOTALL)
    subprocess.run(["g++", *FLAGS, *DISCARD, "-x", "c++-cpp-output", "-"], input=plain, check=True)


for source in SOURCES:
    if timing.wanted("compiling", source.name):
        for name, build in ("anysparse", with_hipcc), ("g++", with_gcc):
            timing.record("compiling", source.name, name, timing.clock(partial(build, source), 1))
