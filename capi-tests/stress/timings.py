"""The trials of `make stress` that look at the clock. They need an idle machine."""

from collections import defaultdict

from support import PROGRAMS, run


def times(test, **settings):
    """Each job's times in the order printed, and the least of three runs for each, since the machine's speed varies."""
    runs = [defaultdict(list) for _ in range(3)]
    for found in runs:
        printed = run(PROGRAMS / "stress/time", test, ANYSPARSE_DEVICE="cpu", **settings).stdout
        for job, seconds in (line.split("\t") for line in printed.splitlines() if "\t" in line):
            found[job].append(float(seconds))
    assert runs[0]
    return {job: list(map(min, *(found[job] for found in runs))) for job in runs[0]}


def assert_within(limit, ratios):
    ranked = sorted(ratios, key=ratios.get, reverse=True)
    print(
        f"median {ratios[ranked[len(ranked) // 2]]:.2f}; worst:", *(f"{job} {ratios[job]:.2f};" for job in ranked[:5])
    )
    assert not {job: ratio for job, ratio in ratios.items() if ratio > limit}


def test_time_grows_no_faster_than_the_input():
    """Ten times the input leaves the last cache, which slows a plain copy too. A power of 1.5 would give 32 times."""
    # Otherwise only the larger input's scratch goes back to the kernel after each call. docs/stress.md has that cost.
    found = times("growth", GLIBC_TUNABLES=f"glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold={2**34}")
    assert_within(30, {job: large / small for job, (small, large) in found.items()})


def test_more_busy_processes_than_cores():
    alone = times("crowd", ANYSPARSE_NUM_THREADS=1)
    assert_within(1.5, {job: seconds / alone[job][0] for job, [seconds] in times("crowd").items()})
