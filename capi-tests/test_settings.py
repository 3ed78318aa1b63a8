"""The environment variables, and living beside OpenMP, MPI and AMD's runtime."""

import os
import re
import sys

import pytest
from support import PROGRAMS, ROOT, STAGE, WARNINGS, against, run
from support.manual import snippet

FIXTURES = ROOT / "capi-tests/fixtures/process"
GATHER = ROOT / "target/examples/bin/gather"
GTHR = PROGRAMS / "vector/gthr"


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


def test_openmp_binding_in_a_library_that_was_loaded_privately(tmp_path):
    """Python loads its modules with RTLD_LOCAL, so the program's own scope has no OpenMP."""
    module = tmp_path / "host.so"
    flags = ["-shared", "-fPIC", "-fopenmp", f"-I{STAGE}/include", "-Dmain=run"]
    run("cc", *flags, FIXTURES / "host.c", "-o", module, "-ldl")
    script = (
        "import ctypes as c, sys; sys.exit(c.CDLL(sys.argv[1]).run(2, (c.c_char_p * 2)(b'', sys.argv[2].encode())))"
    )
    result = run(sys.executable, "-c", script, module, STAGE / "lib/librocsparse.so.1", OMP_PROC_BIND="true")
    cores = len(os.sched_getaffinity(0))
    assert result.stdout.split() == [str(cores - 1), str(cores if cores > 1 else 0)]


def test_the_process_ends_with_its_own_last_thread(tmp_path):
    run("cc", *WARNINGS, "-pthread", FIXTURES / "main_exits.c", "-o", tmp_path / "program", *against(STAGE))
    run("timeout", "--signal=KILL", 60, tmp_path / "program", ANYSPARSE_NUM_THREADS=3)


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("ANYSPARSE_DEVICE", "gpu", "auto or cpu or cuda"),
        ("ANYSPARSE_NUM_THREADS", "0", "from 1 up"),
        ("ANYSPARSE_SIMD", "sse", "portable or avx2"),
        ("ANYSPARSE_CHECK", "yes", "0 or 1 or strict"),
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
    assert trace.splitlines(keepends=True)[:2] == [
        "rocsparse_dgthr_strided_batched,batch_count=2,nnz=2,y=P,y_stride=3,x_val=P,x_val_stride=3,x_ind=P,idx_base=0,"
        "place=cpu,status=rocsparse_status_success\n",
        "rocsparse_dgthr,nnz=0,y=0x0,x_val=0x0,x_ind=0x0,idx_base=0,status=rocsparse_status_success\n",
    ]
    assert trace.endswith("\n")
    shown = snippet("docs/reference/settings.md", "place=cpu")
    assert re.sub(r"=\w+", "", shown) in re.sub(r"=\w+", "", run(GATHER, ROCSPARSE_LAYER=1).stderr)
    refused = run(GTHR, "typed_checks_come_in_rocsparse_order", ROCSPARSE_LAYER=1).stderr
    assert re.search("^rocsparse_dgthr,nnz=-1,.*,status=rocsparse_status_invalid_size$", refused, re.MULTILINE)
    assert result.stderr == ""
    assert ",place=cpu," in run(GTHR, *tests, ROCSPARSE_LAYER=3, ROCSPARSE_LOG_TRACE_PATH=tmp_path / "no/such").stderr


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
