"""The trials of `make stress` that look at the clock. They need an idle machine."""

from collections import defaultdict

from support import PROGRAMS, run


def times(test, **settings):
    found = defaultdict(list)
    for line in run(PROGRAMS / "stress/time", test, ANYSPARSE_DEVICE="cpu", **settings).stdout.splitlines():
        if "\t" in line:
            found[line.split("\t")[0]].append(float(line.split("\t")[1]))
    assert found
    return found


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
    rounds = [(times("crowd"), times("crowd", ANYSPARSE_NUM_THREADS=1)) for _ in range(3)]
    best = [{job: min(each[job][0] for each in side) for job in side[0]} for side in zip(*rounds, strict=True)]
    assert_within(1.5, {job: best[0][job] / best[1][job] for job in best[0]})
