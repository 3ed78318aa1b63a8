"""rocALUTION's own tests, which `make rocalution` has built with their HIP back end."""

import os
import re
from pathlib import Path

import pytest
from support import ROOT, run

from conformance.amd import gtest

PROGRAM = ROOT / "target/rocalution/build/clients/staging/rocalution-test"
SAMPLE = int(os.environ.get("SAMPLE") or 0)
STRICT_SAMPLE = 32

pytestmark = pytest.mark.skipif(not PROGRAM.exists(), reason="Debian no longer has rocALUTION 5.7's source package")


def suites() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for case in gtest.names([str(PROGRAM)]) if PROGRAM.exists() else []:
        found.setdefault(re.sub(r"/\d+$", "", case), []).append(case)
    return found


SUITES = suites()


def test_no_case_is_missing() -> None:
    assert sum(map(len, SUITES.values())) == 3922


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: suite.rpartition(".")[2])
@pytest.mark.parametrize("check", ["0", "strict"])
def test_suite(suite: str, check: str, tmp_path: Path) -> None:
    cases, sample = SUITES[suite], SAMPLE or (STRICT_SAMPLE if check == "strict" else 0)
    if sample:
        # The smallest matrices come first, and the largest take minutes each.
        cases = cases[: max(len(cases) // 4, sample)]
    count = min(sample or len(cases), len(cases))
    chosen = [cases[i * len(cases) // count] for i in range(count)]
    command = ["env", f"ANYSPARSE_CHECK={check}", str(PROGRAM), f"--gtest_filter={':'.join(chosen)}"]
    result = gtest.run(command, tmp_path / "log")
    assert (result.crash, result.failed, result.passed) == (None, [], count), result.texts


def test_its_kernels_and_library_calls_reach_us() -> None:
    first = next(cases[0] for suite, cases in SUITES.items() if suite.endswith("saamg_double"))
    trace = run(PROGRAM, f"--gtest_filter={first}", ROCSPARSE_LAYER=1).stderr
    for start in "kernel,name=kernel_csr_", "rocsparse_dcsrmv,", "rocsparse_dcsrgemm,", "rocblas_ddot,":
        assert re.search(f"^{start}.*place=cpu", trace, re.MULTILINE), start
