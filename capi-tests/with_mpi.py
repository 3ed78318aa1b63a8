"""The MPI example, under Open MPI. `make conformance` runs these."""

import os
import re

import pytest
from support import ROOT, STAGE, STANDIN, WARNINGS, against, run
from support.manual import shell, snippet

CORES = len(os.sched_getaffinity(0))
# Ranks talk through shared memory, and may outnumber the cores.
SETTINGS = {"OMPI_MCA_btl": "self,vader", "OMPI_MCA_pml": "ob1", "OMPI_MCA_rmaps_base_oversubscribe": 1}
if os.geteuid() == 0:
    SETTINGS |= {"OMPI_ALLOW_RUN_AS_ROOT": 1, "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": 1}


@pytest.fixture(scope="module")
def solve(tmp_path_factory):
    """Gives the norm of the solution, the number of iterations, and each rank's cores."""
    program = tmp_path_factory.mktemp("mpi") / "cg"
    source = ROOT / "examples/mpi/cg.c"
    run("mpicc", "-std=c99", "-O2", *WARNINGS, source, "-o", program, "-lrocblas", "-lamdhip64", *against(STAGE), "-lm")

    def solve(ranks, *options, side=37, **variables):
        printed = run("mpirun", "-n", ranks, *options, program, side, **SETTINGS, **variables).stdout
        norm, iterations = re.search(r"result: right, \|x\| = (\S+) .* after (\d+)", printed).groups()
        return float(norm), int(iterations), [int(count) for count in re.findall(r"on (\d+) cores", printed)]

    return solve


def norm_of_solution(side):
    return pytest.approx(sum((1 + row % 7) ** 2 for row in range(side**3)) ** 0.5, rel=1e-8)


def test_one_two_and_four_ranks_agree(solve):
    (norm, iterations, _), *others = (solve(ranks, ANYSPARSE_DEVICE="cpu") for ranks in (1, 2, 4))
    assert norm == norm_of_solution(37)
    for other in others:
        assert other[0] == pytest.approx(norm, rel=1e-10) and abs(other[1] - iterations) <= 1


@pytest.mark.parametrize("ranks", [1, 2, 4])
def test_ranks_share_the_cores(solve, ranks):
    unbound = solve(ranks, "--bind-to", "none", side=12, ANYSPARSE_DEVICE="cpu")[2]
    assert unbound == [max(1, CORES // ranks)] * ranks
    assert sum(solve(ranks, side=12, ANYSPARSE_DEVICE="cpu")[2]) <= max(CORES, ranks)


def test_ranks_with_no_rows(solve):
    assert solve(9, side=2, ANYSPARSE_DEVICE="cpu")[0] == norm_of_solution(2)


def test_a_rank_on_each_of_the_standins_gpus(solve):
    assert solve(2, side=5, ANYSPARSE_DEVICE="cuda", LD_LIBRARY_PATH=STANDIN)[0] == norm_of_solution(5)


def test_the_manual(tmp_path):
    assert "result: right" in shell(snippet("docs/guides/mpi.md", "mpirun"), tmp_path, **SETTINGS)
