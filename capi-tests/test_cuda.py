"""CUDA set-ups that each need a process of their own: missing parts, other versions, faults."""

import re
import shutil

import pytest
from support import ON_STANDIN, PROGRAMS, ROOT, STANDIN, run

ERRORS = PROGRAMS / "runtime/cuda_errors"
GATHER = ROOT / "target/examples/bin/gather"
MISTAKES = re.findall(r"^TEST\((\w+)\)", (ROOT / "capi-tests/runtime/standin_faults.cpp").read_text(), re.MULTILINE)
# Nothing that would lead to a real NVRTC.
NO_PYTHON = {"PATH": "/usr/bin:/bin", "HOME": "/nonexistent"} | dict.fromkeys(
    ["VIRTUAL_ENV", "CONDA_PREFIX", "PYTHONPATH", "CUDA_HOME", "CUDA_PATH"], ""
)


def standin_with(folder, *names):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / name).symlink_to(STANDIN / name)
    return folder


@pytest.fixture
def driver_only(tmp_path):
    """The stand-in driver without its NVRTC."""
    folder = standin_with(tmp_path / "driver", "libcuda.so.1")
    return ON_STANDIN | NO_PYTHON | {"LD_LIBRARY_PATH": folder}


def failure(**variables):
    return run(ERRORS, "a_gather_fails_and_loses_nothing", **variables).stdout


@pytest.mark.parametrize("mistake", MISTAKES)
def test_the_standin_catches(mistake):
    run(PROGRAMS / "runtime/standin_faults", mistake, **ON_STANDIN)


@pytest.mark.parametrize(
    ("name", "variables"),
    [
        ("cuda_may_start_after_the_handle_is_made", {"TEST_MEMORY": "host"}),
        ("a_small_grid_drops_no_tail", {"STANDIN_BLOCKS": 2}),
        ("a_full_gpu_is_memory_error", {"STANDIN_MEMORY": 1_500_000}),
        ("an_earlier_fault_is_named", {}),
        ("a_child_that_makes_the_first_handle_is_refused_the_gpu", {}),
        ("the_host_route_gives_the_answer_but_cannot_be_captured", {"ANYSPARSE_DEVICE": "cpu"}),
        ("a_gather_works", {"STANDIN_VERSION": 12040}),
        ("a_gather_works", {"STANDIN_CAPABILITY": 120}),
        ("a_gather_works", {"STANDIN_CAPABILITY": 70}),
        ("hip_lists_one_gpu", {"STANDIN_LAST_CAPABILITY": 35}),
        ("a_gpu_without_pools_gets_its_memory_back", {"STANDIN_POOLS": 0}),
        ("a_gather_works", {"ANYSPARSE_DEVICE": "cuda", "ANYSPARSE_CHECK": 1}),
    ],
)
def test_set_up(name, variables):
    run(ERRORS, name, **ON_STANDIN | variables)


@pytest.mark.parametrize(
    ("program", "name", "memory"),
    [
        ("product/properties", "a_wide_b_that_is_stored_by_columns", 16_000_000),
        ("triangular/csrsv", "a_dense_triangle_with_many_columns", 1_200_000),
    ],
)
def test_columns_are_taken_in_panels_on_a_small_gpu(program, name, memory):
    run(PROGRAMS / program, name, **ON_STANDIN, STANDIN_MEMORY=memory)


@pytest.mark.parametrize(
    ("program", "name"),
    [
        ("convert/sort", "one_dense_row_among_a_million_empty_ones"),
        ("convert/blocks", "a_wide_matrix_becomes_blocks_whether_banded_or_scattered"),
        ("convert/prune", "a_long_row_among_empty_ones_is_pruned"),
        ("spgemm/promises", "a_sum_keeps_repeated_indices_apart"),
        ("banded/solvers", "long_systems_are_solved"),
        ("tensor/results", "aggregates_hubs_that_start_and_end_anywhere"),
    ],
)
def test_a_grid_of_two_blocks_does_all_the_work(program, name):
    run(PROGRAMS / program, name, **ON_STANDIN, STANDIN_BLOCKS=2)


@pytest.mark.parametrize("program", ["vector/gthr", "runtime/host_route"])
def test_through_the_host(program):
    run(PROGRAMS / program, **ON_STANDIN, ANYSPARSE_DEVICE="cpu")


@pytest.mark.parametrize(
    "program", ["product/typed", "triangular/generic", "hip/memory", "hip/graph", "runtime/host_route"]
)
def test_a_gpu_without_memory_pools(program):
    run(PROGRAMS / program, **ON_STANDIN, STANDIN_POOLS=0)


@pytest.mark.parametrize(
    ("variable", "folder", "major"),
    [
        ("CUDA_HOME", "lib64", 13),
        ("VIRTUAL_ENV", "lib/python3.12/site-packages/nvidia/cu13/lib", 13),
        ("VIRTUAL_ENV", "lib/python3.9/site-packages/nvidia/cuda_nvrtc/lib", 12),
        ("PYTHONPATH", "nvidia/cu13/lib", 13),
    ],
)
def test_nvrtc_is_found_off_the_loaders_path(tmp_path, driver_only, variable, folder, major):
    standin_with(tmp_path / "a [place]" / folder, f"libnvrtc.so.{major}")
    run(ERRORS, "a_gather_works", **driver_only | {variable: tmp_path / "a [place]"})


def test_nvrtc_is_where_the_setting_says(driver_only):
    run(ERRORS, "a_gather_works", **driver_only, ANYSPARSE_NVRTC=STANDIN / "libnvrtc.so.13")
    assert "arch_mismatch: rocsparse_dgthr: ANYSPARSE_NVRTC=/no/such" in failure(
        **ON_STANDIN, ANYSPARSE_NVRTC="/no/such"
    )


def test_the_real_nvrtc_is_found_in_pips_packages_and_compiles(driver_only):
    # The stand-in driver is then handed real machine code, which it cannot load.
    del driver_only["PATH"]
    assert "cuLibraryLoadData gave CUDA_ERROR_INVALID_IMAGE" in failure(**driver_only)


def test_no_nvrtc(driver_only):
    message = failure(**driver_only, STANDIN_VERSION=11080)
    assert re.search("arch_mismatch: .*NVRTC .* not found.*pip install nvidia-cuda-nvrtc", message)


def test_a_compile_error():
    message = failure(**ON_STANDIN, STANDIN_NVRTC_FAILS=1)
    assert re.search("internal_error: .*could not compile gthr<u64, i32>.*ANYSPARSE_NVRTC.*told to fail", message, re.S)


def test_a_gpu_too_old_for_nvrtc():
    message = failure(**ON_STANDIN, STANDIN_CAPABILITY=70, ANYSPARSE_NVRTC=STANDIN / "libnvrtc.so.13")
    assert "cannot target sm_70; point ANYSPARSE_NVRTC at CUDA 12" in message


def test_insisting_on_a_gpu_that_is_not_there(tmp_path):
    result = run(GATHER, check=False, LD_LIBRARY_PATH=STANDIN, STANDIN_DEVICES=0, ANYSPARSE_DEVICE="cuda")
    assert result.returncode == 1 and "no usable NVIDIA GPU" in result.stderr
    # The loader stops at the first file of the name, so this hides any real driver.
    (tmp_path / "libcuda.so.1").write_text("not a library" * 100)
    result = run(GATHER, check=False, LD_LIBRARY_PATH=tmp_path, ANYSPARSE_DEVICE="cuda")
    assert result.returncode == 1 and "no NVIDIA driver" in result.stderr and "install driver" in result.stderr
    shutil.copy(STANDIN / "libnvrtc.so.13", tmp_path / "libcuda.so.1")
    assert "driver lacks cuInit" in run(GATHER, check=False, LD_LIBRARY_PATH=tmp_path, ANYSPARSE_DEVICE="cuda").stderr
    run(GATHER, LD_LIBRARY_PATH=tmp_path)


@pytest.mark.parametrize(("device", "place"), [("auto", "cuda:0"), ("cpu", "cuda:0 through the host")])
def test_the_trace_shows_the_gpu(device, place):
    trace = run(ERRORS, "a_gather_works", **ON_STANDIN, ROCSPARSE_LAYER=1, ANYSPARSE_DEVICE=device).stderr
    assert re.search(
        f"^rocsparse_dgthr,nnz=2,.*,idx_base=0,place={place},status=rocsparse_status_success$", trace, re.MULTILINE
    )
