"""Every public header compiles alone, without a warning, under clang. `make conformance` runs this."""

import os

import pytest
from support import STAGE, WARNINGS, run

INCLUDE = STAGE / "include"
# A generated header is only ever included by a written one.
HEADERS = [path for path in sorted(INCLUDE.rglob("*.h")) if not path.read_text().startswith("/* Generated")]
# This one needs MLIR's headers, so it is compiled with the optional library.
HEADERS = [path for path in HEADERS if path.name != "mosaic.h"]
# The kernel language needs hipcc, and `make conformance-kernels` compiles it with that over clang.
HEADERS = [path for path in HEADERS if path.parent.name != "kernel" and path.name != "hip_cooperative_groups.h"]


@pytest.mark.parametrize(("language", "standard"), [("c", "c99"), ("c++", "c++11")])
@pytest.mark.parametrize("header", [str(path.relative_to(INCLUDE)) for path in HEADERS])
def test_header(header, language, standard, tmp_path):
    source = tmp_path / "source"
    source.write_text(f"#include <{header}>\nint main(void) {{ return 0; }}\n")
    options = [f"-std={standard}", *WARNINGS, f"-I{INCLUDE}", f"-I{INCLUDE}/ipu"]
    run(os.environ["CLANG"], "-fsyntax-only", *options, "-x", language, source)
