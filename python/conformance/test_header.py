"""The C header beside DLPack's own."""

import pytest
from support import ROOT, STAGE, WARNINGS, against, run
from support.manual import snippet


@pytest.mark.parametrize("compiler", [["cc", "-std=c99"], ["c++", "-std=c++11", "-xc++"]], ids=["c", "c++"])
@pytest.mark.parametrize("first", ["dlpack.h", "anysparse/tensor.h"])
def test_the_header_beside_dlpacks(compiler, first, tmp_path):
    dlpack = ROOT / "target/tools/torch/include/ATen"
    (tmp_path / "main.c").write_text(snippet("docs/reference/tensor.md", "#include <dlpack.h>"))
    run(*compiler, *WARNINGS, "-isystem", dlpack, "-include", first, "main.c", *against(STAGE), cwd=tmp_path)
    assert run(tmp_path / "a.out").stdout == "5 6 1 2\n"
