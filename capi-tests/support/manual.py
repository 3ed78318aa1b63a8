"""The docs' snippets, for the tests that run them."""

import re

from . import ROOT, STAGE, run

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
FENCED = re.compile(r"^```\w*\n(.*?)^```", re.DOTALL | re.MULTILINE)


def snippet(page, words, **replacements):
    """The one snippet of a page that has these words, for the staged tree unless `prefix` names another.

    test_docs.py reads the calls of this function, to see that no snippet goes untested.
    """
    [text] = [text for text in FENCED.findall((ROOT / page).read_text()) if words in text]
    replacements["/opt/anysparse"] = replacements.pop("prefix", STAGE)
    return re.sub("|".join(rf"{old}\b" for old in replacements), lambda found: str(replacements[found[0]]), text)


def shell(script, folder, **variables):
    """Runs a script in `folder`, which is given the checkout's examples."""
    if not (folder / "examples").exists():
        (folder / "examples").symlink_to(ROOT / "examples")
    return run("bash", "-ec", script, cwd=folder, **variables).stdout


def with_cmake(lines, source, folder, *options, language="C", **variables):
    """Builds `source` as the `program` of a CMake project that goes on with `lines`, and gives what it prints."""
    start = f'cmake_minimum_required(VERSION 3.16)\nproject(user {language})\nadd_executable(program "{source}")\n'
    (folder / "CMakeLists.txt").write_text(start + lines)
    run("cmake", "-S", folder, "-B", folder / "the build", *options, **variables)
    run("cmake", "--build", folder / "the build", **variables)
    return run(folder / "the build/program").stdout
