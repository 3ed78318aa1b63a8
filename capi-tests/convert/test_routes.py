"""Where each conversion runs on a GPU, and what ANYSPARSE_CHECK adds."""

import re

import pytest
from support import ON_STANDIN, PROGRAMS, run


def test_device_arrays_use_kernels(tmp_path):
    routes = set()
    for program, tests in {
        "sort": ["unsorted_triplets_become_csr", "csrsort_stays_within_its_buffer", "inverse_undoes_a_permutation"],
        "compressed": ["offsets_and_indices_convert_in_a_graph", "csr2csc_refuses_a_bad_pattern_before_writing"],
        "dense": ["wrong_counts_are_refused", "the_last_of_repeated_entries_wins"],
    }.items():
        trace = tmp_path / program
        run(PROGRAMS / "convert" / program, *tests, ROCSPARSE_LAYER=1, ROCSPARSE_LOG_TRACE_PATH=trace, **ON_STANDIN)
        routes |= set(
            re.findall(r"^rocsparse_(\w+),.*place=cuda:\d+( through the host)?,", trace.read_text(), re.MULTILINE)
        )
    kernels = {"create_identity_permutation", "inverse_permutation", "coo2csr", "csr2coo", "dgthr"}
    kernels |= {"coosort_by_row", "csrsort", "scsr2csc", "sdense2csr", "scsr2dense", "scoo2dense"}
    # A call that is given null for its entries waits, and has the CPU name its refusal.
    assert routes == {(name, "") for name in kernels} | {("sdense2csr", " through the host")}


@pytest.mark.parametrize("settings", [{"ANYSPARSE_DEVICE": "cpu"}, ON_STANDIN], ids=["cpu", "cuda"])
def test_checking_refuses_only_bad_input(settings):
    tests = ["stray_columns_are_sorted_unless_checked", "unsorted_triplets_become_csr", "the_largest_index_is_sorted"]
    run(PROGRAMS / "convert/sort", *tests, ANYSPARSE_CHECK=1, **settings)
    run(
        PROGRAMS / "convert/dense",
        "typed_calls_go_there_and_back",
        "bad_indices_are_refused",
        ANYSPARSE_CHECK=1,
        **settings,
    )
