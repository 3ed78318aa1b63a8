"""The docs' links lead somewhere, and their commands and snippets work."""

import re
import shlex
import shutil

import pytest
from support import ROOT, STAGE, WARNINGS, against, run
from support.manual import FENCED, PAGES, shell, snippet, with_cmake

FIXTURES = ROOT / "capi-tests/fixtures"
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@each_page
def test_the_files_that_a_page_names_exist(page):
    folders = "benches|capi-tests|conformance|examples|gpu|kernels|make|mosaic|python|src"
    for path in re.findall(rf"`((?:{folders})/[a-z0-9_/.]*)`", page.read_text()):
        assert (ROOT / path).exists(), path


@each_page
def test_some_test_takes_each_snippet(page):
    tests = "".join(
        path.read_text()
        for top in ("capi-tests", "conformance", "python", "mosaic")
        for path in ROOT.glob(f"{top}/**/*.py")
    )
    taken = re.findall(rf'snippet\(\s*"{page.relative_to(ROOT)}",\s*"([^"]+)"', tests)
    for text in FENCED.findall(page.read_text()):
        assert any(words in text for words in taken), text


def assert_make_would_run(command):
    """For the targets that run these tests, or that CI runs next."""
    words = shlex.split(re.sub(r"\[.*?\]", "", command).replace("=NAME", "=").replace("=DIR", "=dir"), comments=True)
    run(*words, "--dry-run", "MAKE=true", cwd=ROOT, MAKEFLAGS="")


@each_page
def test_the_make_commands_in_a_pages_prose(page):
    for command in set(re.findall(r"`(make [^`]+)`", page.read_text())):
        assert_make_would_run(command)


def test_the_readmes_first_commands():
    demo, test = snippet("README.md", "make demo").splitlines()
    assert shell(demo, ROOT).count("result: right") == 2
    assert_make_would_run(test)


def test_the_readmes_gather(tmp_path):
    lines = snippet("README.md", "rocsparse_dgthr").splitlines(keepends=True)
    checked = "return !(x[0] == 40 && x[1] == 10 && x[2] == 30);"
    (tmp_path / "main.c").write_text(f"{lines[0]}int main(void) {{\n{''.join(lines[1:])}{checked}\n}}\n")
    run("cc", *WARNINGS, tmp_path / "main.c", "-o", tmp_path / "program", *against(STAGE))
    run(tmp_path / "program")


def test_installing_and_linking(tmp_path):
    shell(snippet("docs/guides/install.md", "make install PREFIX", prefix=tmp_path), ROOT)
    link = snippet("docs/guides/build-a-project.md", "pkg-config", prefix=tmp_path) + "./a.out"
    assert "result: right" in shell(link, tmp_path)
    # The same line serves a program that calls hipMalloc.
    assert "30 10" in shell(link.replace("examples/gather.c", str(FIXTURES / "rocm_program.c")), tmp_path)


def test_unpacking_the_tarball(tmp_path):
    shutil.copy(next(ROOT.glob("target/dist/*.tar.gz")), tmp_path)
    shell(snippet("docs/guides/install.md", "tar -xf", prefix=tmp_path / "prefix"), tmp_path)
    link = snippet("docs/guides/build-a-project.md", "pkg-config", prefix=tmp_path / "prefix") + "./a.out"
    assert "result: right" in shell(link, tmp_path)


def test_the_ways_to_run_amds_tests():
    for command in snippet("docs/contributing/conformance.md", "make conformance").splitlines():
        assert_make_would_run(command)


def test_the_cmake_lines(tmp_path):
    lines = snippet("docs/guides/build-a-project.md", "find_package") + "find_package(hip 6.0 REQUIRED)"
    assert "30 10" in with_cmake(lines, FIXTURES / "rocm_program.c", tmp_path, f"-DCMAKE_PREFIX_PATH={STAGE}")


def test_the_library_path(tmp_path):
    flags = [f"-I{STAGE}/include", f"-L{STAGE}/lib", "-lamdhip64", "-lrocsparse"]
    run("cc", FIXTURES / "rocm_program.c", "-o", tmp_path / "program", *flags)
    assert run(tmp_path / "program", check=False).returncode != 0
    assert "30 10" in shell(snippet("docs/guides/run-a-program.md", "LD_LIBRARY_PATH"), tmp_path)


def test_the_messages_about_a_bad_index(tmp_path):
    run("cc", *WARNINGS, FIXTURES / "bad_index.c", "-o", tmp_path / "program", "-lamdhip64", *against(STAGE))
    messages = snippet("docs/guides/run-a-program.md", "is outside") + snippet("docs/reference/vector.md", "is outside")
    assert run(tmp_path / "program", ANYSPARSE_CHECK=1, ANYSPARSE_DEVICE="cpu").stdout == messages


def test_the_ipu_example(tmp_path):
    assert "dropout kept" in shell(snippet("docs/reference/ipu.md", "ipu_dropout.c") + "./a.out", tmp_path)


def test_the_declaration_of_the_array_fma(tmp_path):
    (tmp_path / "again.c").write_text(
        "#include <anysparse/spirv.h>\n" + snippet("docs/reference/fma.md", "anysparse_fma(")
    )
    run("cc", *WARNINGS, "-fsyntax-only", f"-I{STAGE}/include", tmp_path / "again.c")
