"""Taking anysparse from a git URL or a wheel, outside the checkout, as the guides say."""

import shutil
import sys

import pytest
from support import ROOT, run
from support.manual import shell, snippet, with_cmake

# These builds start from nothing, and are far quicker unoptimised.
QUICKLY = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": 0}
GATHER = "import anysparse, numpy; print(anysparse.gather_rows(numpy.arange(5.0), numpy.array([3, 1])), anysparse)"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    repository = tmp_path_factory.mktemp("git") / "anysparse"
    shutil.copytree(ROOT, repository, symlinks=True, ignore=shutil.ignore_patterns("target", ".git"))
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in ["init", "--initial-branch=main"], ["add", "."], ["commit", "--message", "Snapshot"]:
        run("git", *identity, *command, cwd=repository)
    return repository.as_uri()


def assert_installs(command, folder, **variables):
    shell(f"{command.strip()} --target site", folder, **variables)
    printed = run(sys.executable, "-c", GATHER, cwd=folder, PYTHONPATH=folder / "site").stdout
    assert printed.startswith("[3. 1.] ") and str(folder / "site") in printed


def test_fetch_content(url, tmp_path):
    lines = snippet("docs/guides/install.md", "FetchContent", URL=url) + "target_link_libraries(program hip::host)"
    program = ROOT / "capi-tests/fixtures/rocm_program.c"
    assert with_cmake(lines, program, tmp_path, **QUICKLY).startswith("HIP 7, rocSPARSE 4: 30 10")
    older = with_cmake("set(ANYSPARSE_ROCM 6)\n" + lines, program, tmp_path, **QUICKLY)
    assert older.startswith("HIP 6, rocSPARSE 3: 30 10")


def test_a_wheel_from_a_file_with_no_rust(tmp_path):
    build, install = snippet("docs/guides/python.md", "pip wheel", wheels=tmp_path / "wheels").splitlines()
    shell(build, ROOT)
    assert_installs(install, tmp_path, CARGO="false")


def test_a_wheel_from_a_git_url(url, tmp_path):
    assert_installs(snippet("docs/guides/python.md", "git+", URL=url), tmp_path, **QUICKLY)
