"""The Fortran modules, as their users meet them. `make conformance` runs these."""

import re
from pathlib import Path

import pytest
from support import ROOT, STAGE, WARNINGS, against, run
from support.fortran import build, install, installed
from support.manual import shell, snippet, with_cmake

FIXTURES = ROOT / "capi-tests/fixtures/fortran"


@pytest.fixture(scope="module", params=[5, 6, 7], ids="ROCm {}".format)
def prefix(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Path:
    return install(request.param, tmp_path_factory.mktemp("prefix"))


@pytest.mark.parametrize("flags", [["-std=f2003", "-cpp"], ["-std=f2018"]], ids=" ".join)
def test_the_modules_are_standard_fortran(prefix: Path, flags: list[str], tmp_path: Path) -> None:
    run("gfortran", *flags, *WARNINGS, "-c", *installed(prefix), cwd=tmp_path)


def test_the_modules_declare_what_the_c_headers_do(prefix: Path, tmp_path: Path) -> None:
    """gfortran says in C how it makes each call, and the C++ compiler compares that with our header."""
    constants, _ = installed(prefix)
    printed = run("gfortran", "-fsyntax-only", "-fc-prototypes", *installed(prefix), cwd=tmp_path).stdout
    header = run("cc", "-E", "-P", f"-I{prefix}/include", prefix / "include/rocsparse/rocsparse.h").stdout
    name = r"\b((?:roc|any)sparse_\w+)"
    calls, values = set(re.findall(rf"{name}(?<!_since_rocm6)\(", header)), dict(re.findall(rf"{name} = (\d+)", header))
    assert set(re.findall(rf"{name} \(", printed)) == calls
    assert dict(re.findall(rf"{name} = (\d+)", constants.read_text())) == values
    checks = "".join(f'static_assert(alike(fortran_{call}, {call}), "{call}");\n' for call in sorted(calls))
    prototypes = re.sub(rf"{name} \(", r"fortran_\1 (", printed)
    (tmp_path / "alike.cpp").write_text(f'{prototypes}\n#include "{FIXTURES}/alike.hpp"\n{checks}')
    run("c++", "-std=c++17", "-fsyntax-only", f"-I{prefix}/include", tmp_path / "alike.cpp")


def test_a_program_for_the_prefixs_release(prefix: Path, tmp_path: Path) -> None:
    is_rocm5 = (prefix / ".info/version").read_text().startswith("5.")
    source = FIXTURES / "rocm5.f90" if is_rocm5 else ROOT / "examples/spmv.f90"
    assert "result: right" in run(build([*installed(prefix), source], tmp_path, *WARNINGS, *against(prefix))).stdout


def test_results_against_dense_arithmetic(tmp_path: Path) -> None:
    flags = ["-std=f2018", "-O2", "-fcheck=all", *WARNINGS, *against(STAGE)]
    program = build([*installed(STAGE), FIXTURES / "user.f90"], tmp_path, *flags)
    for seed in range(20):
        assert run(program, seed, ANYSPARSE_CHECK=1).stdout == "all right\n"


def test_the_manuals_commands(tmp_path: Path) -> None:
    assert "result: right" in shell(snippet("docs/guides/fortran.md", "gfortran"), tmp_path)


def test_the_manuals_cmake_lines(tmp_path: Path) -> None:
    lines, example = snippet("docs/guides/fortran.md", "find_package"), ROOT / "examples/spmv.f90"
    assert "result: right" in with_cmake(lines, example, tmp_path, f"-DCMAKE_PREFIX_PATH={STAGE}", language="Fortran")
