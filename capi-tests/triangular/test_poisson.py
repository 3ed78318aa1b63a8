"""The Poisson example, on both back ends."""

import re

import pytest
from support import ROOT, STANDIN, run

EXAMPLE = ROOT / "target/examples/bin/poisson"
STAGES = ["assemble", "sort", "gather", "convert", "analyse", "factorise", "iterate"]


@pytest.mark.parametrize(("device", "side"), [("cpu", 40), ("cuda", 6)])
def test_poisson_is_solved(device, side):
    driver = {"LD_LIBRARY_PATH": STANDIN} if device == "cuda" else {}
    result = run(EXAMPLE, side, ANYSPARSE_DEVICE=device, ROCSPARSE_LAYER=1, **driver)
    assert re.findall(r"^  (\w+) +[\d.]+ ms$", result.stdout, re.MULTILINE) == STAGES
    assert float(re.search(r"true residual is (\S+)", result.stdout)[1]) < 2e-8
    places = dict(re.findall(r"^roc(?:sparse|blas)_(\w+),.*place=([^,]*)", result.stderr, re.MULTILINE))
    assert {"coosort_by_row", "dcsrilu0", "csrilu0_zero_pivot", "dcsrsv_solve", "dcsrmv", "ddot"} <= places.keys()
    assert set(places.values()) == {"cpu" if device == "cpu" else "cuda:0"}
    assert "through the host" not in result.stderr


def test_poisson_refuses_a_bad_size():
    result = run(EXAMPLE, "none", check=False)
    assert (result.returncode, result.stderr.split()[0]) == (2, "usage:")
