"""The trials of `make stress`. With SHORT=1 they are fewer and smaller, and none looks at the clock."""

import json
import os
import re
import sys
from collections import Counter

import pytest
from stress.calls import dense, interface
from support import PROGRAMS, ROOT, run
from test_programs import runs

HERE = ROOT / "capi-tests/stress"
SHORT = bool(os.environ.get("SHORT"))
CALLS = 50_000 if SHORT else 1_000_000
CALLS_PER_EPISODE = 50
FAMILIES = interface.FAMILIES | dense.FAMILIES


@pytest.mark.parametrize("family", sorted(FAMILIES))
def test_random_calls_and_malformed_input(family):
    episodes = -(-CALLS // CALLS_PER_EPISODE // len(FAMILIES))
    settings = {"ANYSPARSE_CHECK": 1, "ANYSPARSE_DEVICE": "cpu", "PYTHONPATH": ROOT / "capi-tests"}
    result = run(sys.executable, "-m", "stress.calls", family, 0, episodes, CALLS_PER_EPISODE, check=False, **settings)
    last = result.stdout.splitlines()[-1]
    assert result.returncode == 0, f"{last}\n{result.stderr}"
    counts = Counter(json.loads(last))
    print({name: counts[name] for name in ("calls", "refused", "shortened", "malformed")})
    assert 0 < counts["refused"] < counts["calls"]
    # Otherwise its arguments never get past its checks, and the trial shows little.
    assert SHORT or not [each for each in FAMILIES[family] if interface.letter(each) in ("", "d") and not counts[each]]


def under_valgrind():
    programs = sorted(program for program, configuration in runs() if configuration == "cpu-default")
    return ["vector/gthr", "vector/gather", "descriptors/descriptors", "hip/graph"] if SHORT else programs


@pytest.mark.parametrize("program", under_valgrind())
def test_no_memory_error_or_leak(program):
    options = ["--quiet", "--error-exitcode=9", "--fair-sched=yes", f"--suppressions={HERE}/valgrind.supp"]
    leaks = ["--leak-check=full", "--show-leak-kinds=definite,indirect", "--errors-for-leak-kinds=definite,indirect"]
    # The vector fma of halves sets a rounding mode, which valgrind ignores.
    simd = "portable" if program.startswith("fma/") else "auto"
    run("valgrind", *options, *leaks, PROGRAMS / program, ANYSPARSE_DEVICE="cpu", ANYSPARSE_SIMD=simd)


def named(program, prefix):
    return re.findall(rf"TEST\(({prefix}\w+)\)", (HERE / f"{program}.cpp").read_text())


@pytest.mark.parametrize("threads", [3] if SHORT else [1, 2, 7])
@pytest.mark.parametrize("program", ["threads", "memory"])
def test_a_disturbed_process(program, threads):
    tests = named(program, "(?!memory_grows)")
    run(PROGRAMS / "stress" / program, *tests, ANYSPARSE_DEVICE="cpu", ANYSPARSE_NUM_THREADS=threads)


def test_memory_grows_no_faster_than_the_input():
    """On one thread, since each that happens to join a job takes scratch of its own."""
    run(PROGRAMS / "stress/memory", *named("memory", "memory_grows"), ANYSPARSE_DEVICE="cpu", ANYSPARSE_NUM_THREADS=1)


def test_the_limits_of_32_bits():
    run(PROGRAMS / "stress/limits", *named("limits", "quick_" if SHORT else ""), ANYSPARSE_DEVICE="cpu")
