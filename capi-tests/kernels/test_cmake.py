"""A project outside the checkout builds with the toolchain file, whichever way it asks for HIP."""

import shutil

import pytest
from support import KERNEL_COMPILER, ROOT, STAGE, TOOLS, run
from support.manual import shell, snippet

CMAKES = {"3.25": ROOT / "target/tools/cmake-3.25/cmake/data/bin", "newest": TOOLS}


@pytest.fixture
def project(tmp_path):
    folder = shutil.copytree(ROOT / "capi-tests/fixtures/project", tmp_path / "a project")
    shutil.copy(ROOT / "examples/own_kernel.hip", folder)
    return folder


@pytest.mark.parametrize("way", ["language", "module", "target"])
@pytest.mark.parametrize("version", CMAKES)
def test_a_project_builds_and_follows_its_headers(version, way, project):
    def tool(name, *arguments, **options):
        return run(CMAKES[version] / name, *arguments, cwd=project, **KERNEL_COMPILER, **options)

    tool("cmake", "-B", "build", "--toolchain", STAGE / "lib/cmake/anysparse/toolchain.cmake", f"-DWAY={way}")
    tool("cmake", "--build", "build")
    assert "100% tests passed" in tool("ctest", "--test-dir", "build").stdout
    (project / "term.hpp").write_text("#define TERM 2\n")
    tool("cmake", "--build", "build")
    assert run(project / "build/host", check=False).returncode == 1


def test_the_readmes_commands(project):
    printed = shell(snippet("docs/guides/build-a-project.md", "toolchain.cmake"), project, **KERNEL_COMPILER)
    assert "100% tests passed" in printed
    assert "result: right" in shell(
        snippet("docs/guides/build-a-project.md", "own_kernel.hip"), project, **KERNEL_COMPILER
    )
