"""Installing the package as its users do, and the C header beside DLPack's own."""

import shutil
import sys

import pytest
from support import ROOT, STAGE, WARNINGS, against, run


def install_and_use(source, folder, **variables):
    run(sys.executable, "-m", "pip", "install", "--target", folder, source, cwd=ROOT, **variables)
    example = run(sys.executable, ROOT / "examples/graph_convolution.py", PYTHONPATH=folder)
    assert "matches the dense formula" in example.stdout


def test_from_the_root(tmp_path):
    install_and_use(".", tmp_path)


def test_from_a_git_url(tmp_path):
    repository = tmp_path / "repository"
    shutil.copytree(ROOT, repository, symlinks=True, ignore=shutil.ignore_patterns("target", ".git"))
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in ["init"], ["add", "."], ["commit", "--message", "Snapshot"]:
        run("git", *identity, *command, cwd=repository)
    # This build starts from nothing, and is far quicker unoptimised.
    install_and_use(f"git+{repository.as_uri()}", tmp_path / "site", CARGO_PROFILE_RELEASE_OPT_LEVEL=0)


@pytest.mark.parametrize("compiler", [["cc", "-std=c99"], ["c++", "-std=c++11", "-xc++"]], ids=["c", "c++"])
@pytest.mark.parametrize("first", ["dlpack.h", "anysparse/tensor.h"])
def test_the_header_beside_dlpacks(compiler, first, tmp_path):
    dlpack = ROOT / "target/tools/torch/include/ATen"
    source = (ROOT / "docs/tensors.md").read_text().split("```c\n")[1].split("```")[0]
    (tmp_path / "main.c").write_text(source)
    run(*compiler, *WARNINGS, "-isystem", dlpack, "-include", first, "main.c", *against(STAGE), cwd=tmp_path)
    assert run(tmp_path / "a.out").stdout == "5 6 1 2\n"
