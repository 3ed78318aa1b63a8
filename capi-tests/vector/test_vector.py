"""The level 1 promises that take more than one setting to show."""

import pytest
from support import ON_STANDIN, PROGRAMS, run


def test_a_dot_has_the_same_bits_for_every_thread_count():
    command = (PROGRAMS / "vector/doti", "a_rough_sum_is_accurate_and_repeatable")
    printed = {run(*command, ANYSPARSE_DEVICE="cpu", ANYSPARSE_NUM_THREADS=count).stdout for count in (1, 2, 3, 7)}
    assert len(printed) == 1 and "0x1." in printed.pop()


@pytest.mark.parametrize("program", ["vector/update", "vector/doti"])
def test_a_grid_of_two_blocks_does_all_the_work(program):
    run(PROGRAMS / program, "a_long_vector_loses_no_tail", STANDIN_BLOCKS=2, **ON_STANDIN)


@pytest.mark.parametrize(
    ("variables", "states"),
    [
        ({}, "000000"),
        ({"ROCSPARSE_DEBUG": 1}, "111101"),
        ({"ROCSPARSE_DEBUG_ARGUMENTS": 1, "ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE": 0}, "001000"),
        ({"ROCSPARSE_DEBUG": 1, "ROCSPARSE_DEBUG_VERBOSE": 0, "ROCSPARSE_DEBUG_KERNEL_LAUNCH": 1}, "101111"),
    ],
)
def test_the_environment_sets_the_debug_switches(variables, states):
    printed = run(PROGRAMS / "descriptors/descriptors", "switches_carry_their_followers", **variables).stdout
    assert f"at first {states}" in printed


def test_refusals_are_printed_only_while_the_switches_are_on():
    printed = run(PROGRAMS / "descriptors/descriptors", "a_refused_argument_is_recorded").stderr
    assert printed.count("anysparse:") == 1 and "nnz = -7" in printed
