"""Builds and runs the Fortran samples of rocSPARSE and hipSPARSE, unedited, and judges what they print."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from support import ROOT, STAGE, against, run
from support.fortran import build, installed

from conformance.fortran.references import PRINTED, Inputs

ROCSPARSE, HIPSPARSE = (ROOT / os.environ[f"{library}_SOURCE"] for library in ("ROCSPARSE", "HIPSPARSE"))


def each_sample(source: Path) -> pytest.MarkDecorator:
    if not source.exists():
        return pytest.mark.skip(f"Debian no longer has the source package for {source.name}")
    samples = sorted(source.glob("clients/samples/*.f90"))
    assert samples, f"{source} has no Fortran samples"
    return pytest.mark.parametrize("sample", samples, ids=name_of)


def name_of(sample: Path) -> str:
    return sample.stem.removeprefix("example_fortran_").removesuffix("2")


def judge(program: Path, sample: Path) -> None:
    # rocSPARSE's samples print twelve bytes of the revision, whatever follows its end.
    result = subprocess.run([program], stdout=subprocess.PIPE, encoding="latin-1", check=True, timeout=900)
    printed = re.sub(r"version: [\d.]+(-.{12})?", "", result.stdout, flags=re.DOTALL)
    # A sample that fails says so, but its exit status is 0.
    assert not re.search("error|pivot", printed, re.IGNORECASE), printed[:2000]
    name = name_of(sample)
    if name == "auxiliary":
        assert "All tests passed." in printed
    elif name == "spmv":
        # It compares each format's product with its own loop.
        assert re.findall(r"D(\w+)\] took", printed) == ["csrmv", "hybmv", "bsrmv"]
    else:
        numbers, right = re.findall(r"-?\d*\.\d*", printed), PRINTED[name](Inputs(sample.read_text())).ravel()
        if name == "roti":
            # It copies y back at twice its length, which may overwrite the x that it then prints first.
            numbers = numbers[-len(right) :]
        assert len(numbers) == len(right), printed
        for number, value in zip(numbers, right, strict=True):
            last_place = 10.0 ** -len(number.partition(".")[2])
            assert abs(float(number) - value) <= 0.501 * last_place, printed


@each_sample(ROCSPARSE)
def test_rocsparse(sample: Path, tmp_path: Path) -> None:
    if name_of(sample) == "spmv":
        pytest.skip("rocSPARSE's SpMV sample overruns its ELL arrays, and calls ROCm 5's bsrmv")
    judge(build([*installed(STAGE), sample], tmp_path, "-lamdhip64", *against(STAGE)), sample)


@pytest.fixture(scope="module")
def with_hipsparse(tmp_path_factory: pytest.TempPathFactory) -> Path:
    prefix = tmp_path_factory.mktemp("prefix")
    run("make", "-C", ROOT, "install-hipsparse", f"PREFIX={prefix}")
    return prefix


@each_sample(HIPSPARSE)
def test_hipsparse(sample: Path, with_hipsparse: Path, tmp_path: Path) -> None:
    modules = installed(with_hipsparse, "hipsparse")
    # The block factorisations' samples have a 4-byte size written into an 8-byte variable that they never set.
    program = build(
        [*modules, sample], tmp_path, "-finit-integer=0", "-lhipsparse", "-lamdhip64", *against(with_hipsparse)
    )
    if name_of(sample) == "spmv" and os.environ["SAMPLE"]:
        pytest.skip("hipSPARSE's SpMV sample has nine million rows, so with SAMPLE it is built but not run")
    judge(program, sample)
