"""The environment variables, and living beside OpenMP, MPI and AMD's runtime."""

import os
import re

import pytest
from support import PROGRAMS, ROOT, STAGE, WARNINGS, run

FIXTURES = ROOT / "capi-tests/fixtures/process"
GATHER = ROOT / "target/examples/bin/gather"
GTHR = PROGRAMS / "level1/gthr"


@pytest.fixture(scope="module")
def workers(tmp_path_factory):
    """Runs a program that loads, uses and unloads the library, and gives its workers' number and cores."""
    host = tmp_path_factory.mktemp("host") / "host"
    run("cc", "-O1", "-fopenmp", *WARNINGS[:3], f"-I{STAGE}/include", FIXTURES / "host.c", "-o", host, "-ldl")
    library = STAGE / "lib/librocsparse.so.1"
    return lambda **variables: tuple(map(int, run(host, library, **variables).stdout.split()))


def test_thread_counts(workers):
    assert workers(OMP_NUM_THREADS="3,2")[0] == 2
    assert workers(OMP_NUM_THREADS=3, ANYSPARSE_NUM_THREADS=1)[0] == 0
    assert workers(OMPI_COMM_WORLD_LOCAL_SIZE=os.cpu_count())[0] == 0
    assert workers(SLURM_STEP_TASKS_PER_NODE=f"{os.cpu_count()}(x2)", ANYSPARSE_NUM_THREADS=4)[0] == 3


def test_ranks_share_the_jobs_cores_and_not_the_nodes(workers, tmp_path):
    run("cc", "-shared", "-fPIC", FIXTURES / "large_node.c", "-o", tmp_path / "large.so")
    assert workers(OMPI_COMM_WORLD_LOCAL_SIZE=os.cpu_count(), LD_PRELOAD=tmp_path / "large.so")[0] == 0


def test_openmp_binding_does_not_confine_the_workers(workers):
    cores = len(os.sched_getaffinity(0))
    assert workers(OMP_PROC_BIND="true") == (cores - 1, cores if cores > 1 else 0)


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("ANYSPARSE_DEVICE", "gpu", "auto or cpu or cuda"),
        ("ANYSPARSE_NUM_THREADS", "0", "from 1 up"),
        ("ANYSPARSE_SIMD", "sse", "portable or avx2"),
        ("ANYSPARSE_CHECK", "yes", "0 or 1"),
        ("ROCSPARSE_LAYER", "trace", "1 (trace)"),
    ],
)
def test_a_senseless_value_is_refused_with_the_right_ones(name, value, advice):
    result = run(GATHER, check=False, **{name: value})
    assert result.returncode == 1
    assert f"rocsparse_create_handle: {name}={value}" in result.stderr and advice in result.stderr


def test_the_trace(tmp_path):
    tests = ["strides_are_honoured_and_gaps_left_alone", "an_empty_call_touches_nothing"]
    assert run(GTHR, *tests).stderr == ""
    result = run(GTHR, *tests, ROCSPARSE_LAYER=1, ROCSPARSE_LOG_TRACE_PATH=tmp_path / "trace")
    trace = re.sub("0x[0-9a-f]{2,}", "P", (tmp_path / "trace").read_text())
    assert trace.startswith("\nrocsparse_dgthr_strided_batched,2,2,P,3,P,3,P,0,cpu\nrocsparse_dgthr,0,0x0,0x0,0x0,0\n")
    assert result.stderr == ""
    assert ",cpu\n" in run(GTHR, *tests, ROCSPARSE_LAYER=3, ROCSPARSE_LOG_TRACE_PATH=tmp_path / "no/such").stderr


def test_argument_errors_are_printed_on_request():
    assert run(GTHR, "typed_checks_come_in_rocsparse_order").stderr == ""
    printed = run(GTHR, "typed_checks_come_in_rocsparse_order", ROCSPARSE_DEBUG_ARGUMENTS=1).stderr
    assert "rocsparse_dgthr: nnz = -1 is negative (rocsparse_status_invalid_size)" in printed


@pytest.mark.parametrize("devices", [0, 1])
def test_amds_runtime_with_a_gpu_is_refused(tmp_path, devices):
    runtime = tmp_path / "libamdhip64.so.6"
    run("cc", "-shared", "-fPIC", f"-DDEVICES={devices}", FIXTURES / "amd_runtime.c", "-o", runtime)
    result = run(GATHER, check=False, LD_PRELOAD=runtime)
    assert result.returncode == devices
    assert ("arch_mismatch" in result.stderr and "preload anysparse's libamdhip64" in result.stderr) == bool(devices)


def test_the_demo():
    assert "result: right" in run(GATHER).stdout
