"""Holds our Fortran modules against AMD's, for each release: every constant, and every call's arguments."""

import re
from pathlib import Path

import pytest
from support import ROOT
from support.fortran import install, installed

from conformance.amd.suite import RELEASES, Release, Suite

# The result and then the arguments, each as its name and how it is declared.
Interface = list[tuple[str, str]]

ADDRESS = "type(c_ptr),value"
PROCEDURE = re.compile(
    r"^(?P<result>\S*) ?(?P<kind>function|subroutine) (?P<name>\w+)\((?P<arguments>.*?)\) ?"
    r"bind\(c(,name='(?P<label>\w+)')?\)$(?P<body>.*?)^end (?P=kind)",
    re.MULTILINE | re.DOTALL,
)
# Ways to write the same thing. The intent of a value makes no difference to the caller.
SYNONYMS = {
    "integer(kind(rocsparse_status_success))": "integer(c_int)",
    ",intent(in),value": ",value",
    "character(c_char)::rev(*)": "character(kind=c_char),dimension(*)::rev",
}


def statements(path: Path) -> str:
    """One to a line, in lower case, with no comments and no spaces that could be left out."""
    text = re.sub(r"&\s*\n", "", re.sub("!.*", "", path.read_text().lower()))
    text = re.sub(r" ?([\n,=]|::) ?", r"\1", re.sub(r"[ \t]+", " ", text))
    for old, new in SYNONYMS.items():
        text = text.replace(old, new)
    return text


def constants(path: Path) -> set[tuple[str, str]]:
    return set(re.findall(r"enumerator::(\w+)=(\d+)", statements(path)))


def interfaces(path: Path) -> dict[str, Interface]:
    text, found = statements(path), {}
    for call in PROCEDURE.finditer(text):
        declared = {call["name"]: call["result"]}
        for how, names in re.findall("(.*)::(.*)", call["body"]):
            declared |= dict.fromkeys(names.split(","), how)
        arguments = [(name, declared[name]) for name in re.findall(r"\w+", call["arguments"])]
        found[call["name"]] = [(call["label"] or call["name"], declared[call["name"]]), *arguments]
    assert len(found) == text.count("bind(c") > 0, f"{path} has interfaces that were not understood"
    return found


def mend(theirs: dict[str, Interface], rocm: int) -> None:
    """Corrects the interfaces that disagree with AMD's own C functions. docs/guides/fortran.md lists them."""
    for call in ("csrsort", "cscsort"):
        theirs[f"rocsparse_{call}"].insert(5, ("descr", ADDRESS))
    prune = theirs["rocsparse_dprune_csr2csr_by_percentage"]
    prune[prune.index(("percentage", "real(c_float),value"))] = ("percentage", "real(c_double),value")
    for letter in "sdcz":
        compress = theirs[f"rocsparse_{letter}csr2csr_compress"]
        for matrix in "ac":
            at = compress.index((f"csr_col_ind_{matrix}", ADDRESS))
            compress[at], compress[at + 1] = compress[at + 1], compress[at]
        if rocm == 6:
            bsrmv = theirs[f"rocsparse_{letter}bsrmv"]
            bsrmv.insert(bsrmv.index(("x", ADDRESS)), ("info", ADDRESS))


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: f"ROCm {release.version}")
def test_a_program_for_amds_modules_compiles_against_ours(release: Release, tmp_path: Path) -> None:
    suite = Suite(release, ROOT / "target/tools", [])
    if reason := suite.fetch():
        pytest.skip(reason)
    if "librocsparse-dev" not in suite.versions:
        pytest.skip(f"Debian no longer has ROCm {release.version}'s Fortran modules")
    their_enums, their_calls = installed(suite.folder / "root/usr")
    our_enums, our_calls = installed(install(release.rocm, tmp_path))

    assert set() < constants(their_enums) <= constants(our_enums)
    theirs, ours = interfaces(their_calls), interfaces(our_calls)
    mend(theirs, release.rocm)
    for name, interface in theirs.items():
        assert ours[name] == interface
