"""Holds our headers against AMD's: the calls' signatures, the constants, and the structs that HIP fills in."""

import re
import subprocess
import sys
from pathlib import Path

from .suite import RELEASES, Suite

FLAGS = ["-D__HIP_PLATFORM_AMD__", "-Wno-deprecated-declarations"]


def declarations(prefix: Path, theirs: Path) -> str:
    """C++ that compiles only if what both sides declare is the same."""
    named = set(re.findall(r"\w+", "".join(path.read_text() for path in (theirs / "rocsparse").rglob("*.h"))))
    source = "#include <hip/hip_runtime_api.h>\n#include <rocsparse/rocsparse.h>\n"
    for path in sorted([*prefix.glob("include/rocsparse/*.h"), *prefix.glob("include/hip/*.h")]):
        if (text := path.read_text()).startswith("/* Generated"):
            code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
            prototypes = re.finditer(r"^\w[\w *]*?\b(\w+)\([^;]*;", code, re.MULTILINE)
            shared = (found[0] for found in prototypes if found[1] in named or found[1].startswith("hip"))
            source += "".join(f'extern "C" {prototype}\n' for prototype in shared)
    types = "".join((prefix / f"include/hip/hip-{name}.h").read_text() for name in ("types", "enums"))
    for name, value in re.findall(r"(\w+) = (\d+)", (prefix / "include/rocsparse/rocsparse-enums.h").read_text()):
        source += f'static_assert({name} == {value}, "{name}");\n' if name in named else ""
    for name, value in re.findall(r"\b(hip\w+)(?: =)? (\d\w*|\(-\d\))", types):
        source += f'static_assert({name} == {value}, "{name}");\n'
    return source


def agrees(suite: Suite, prefix: Path, scratch: Path) -> bool:
    if not all(f"{package}-dev" in suite.versions for package in ("librocsparse", "libamdhip64")):
        print(f"Debian no longer has ROCm {suite.release.version}'s headers: they are not compared")
        return True
    theirs, library = suite.folder / "root/usr/include", prefix / f"lib/libamdhip64.so.{suite.release.rocm}"
    flags, program = [*FLAGS, f"-I{theirs}"], scratch / "layouts"
    steps: list[list[str | Path]] = [
        ["cc", *flags, "capi-tests/fixtures/hip_layouts.c", "-o", program, library, f"-Wl,-rpath,{library.parent}"],
        [program],
    ]
    # Our declarations are those of the newest release.
    if suite.release == RELEASES[-1]:
        (scratch / "declarations.cpp").write_text(declarations(prefix, theirs))
        steps.append(["c++", *flags, "-fsyntax-only", scratch / "declarations.cpp"])
    agreed = all(subprocess.run(step, stderr=sys.stdout).returncode == 0 for step in steps)
    print(f"our interface {'matches' if agreed else 'differs from'} AMD's headers for ROCm {suite.release.version}")
    return agreed
