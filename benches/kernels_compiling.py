"""hipcc's time to compile a file, beside g++'s on the same file and headers.

g++ gets a copy without the launch configurations, and so compiles each kernel as an ordinary function.
"""

import re
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from support import timing

PREFIX = Path("target/rocalution/prefix")
ROCALUTION = Path("target/tools/sources/rocalution-5.7/src")
SOURCES = [Path("examples/own_kernel.hip"), Path("benches/kernels_loops.cpp")]
SOURCES += [ROCALUTION / f"base/hip/hip_{name}.cpp" for name in ("vector", "conversion", "matrix_csr", "rsamg_csr")]
FLAGS = ["-std=c++17", "-O3", "-fopenmp", "-w", "-c", "-o", "/dev/null", "-Itarget/rocalution/build/include"]
AS_HIP = ["-D__HIP_PLATFORM_AMD__", "-D__HIPCC__", "-D__ANYSPARSE_HIPCC__", f"-I{PREFIX}/include"]
AS_HIP += ["-include", "anysparse/kernel/launch.h"]

for source in SOURCES:
    if timing.wanted("compiling", source.name):
        with tempfile.NamedTemporaryFile("w", suffix=".cpp") as copy:
            print(re.sub("<<<.*?>>>", "", source.read_text(), flags=re.DOTALL), file=copy, flush=True)
            commands = {
                "anysparse": [str(PREFIX / "bin/hipcc"), *FLAGS, str(source)],
                "g++": ["g++", *FLAGS, *AS_HIP, f"-I{source.parent}", copy.name],
            }
            calls = {name: partial(subprocess.run, command, check=True) for name, command in commands.items()}
            timing.compare("compiling", source.name, 1, calls)
