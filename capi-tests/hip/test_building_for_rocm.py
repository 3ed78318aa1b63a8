"""A program written for ROCm builds against our prefix with a plain compiler."""

import pytest
from support import ROOT, STAGE, WARNINGS, against, run

PROGRAM = ROOT / "capi-tests/fixtures/rocm_program.c"


@pytest.mark.parametrize("language", [("cc", "-std=c99"), ("c++", "-std=c++11", "-xc++")], ids=["c99", "c++11"])
def test_with_a_plain_compiler(language, tmp_path):
    run(*language, *WARNINGS, PROGRAM, "-o", tmp_path / "program", "-lamdhip64", *against(STAGE))
    assert "30 10" in run(tmp_path / "program").stdout


def test_rocsparses_header_brings_hips(tmp_path):
    source = tmp_path / "only.c"
    source.write_text(PROGRAM.read_text().replace("#include <hip/hip_runtime.h>\n", ""))
    run("cc", "-std=c99", *WARNINGS, "-fsyntax-only", f"-I{STAGE}/include", source)
