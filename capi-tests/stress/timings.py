"""The trials of `make stress` that take long. Those that look at the clock need an idle machine."""

import re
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


def test_work_grows_no_faster_than_the_input(tmp_path):
    """A sort's n log n gives 12 times, and a larger input may take a longer path. A power of 1.25 would give 18."""
    counting = ["--toggle-collect=rocsparse::capi::*::plain", "--dump-after=anysparse_synchronize"]
    callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={tmp_path}/job", *counting]
    printed = run(*callgrind, PROGRAMS / "stress/time", "once", ANYSPARSE_DEVICE="cpu", ANYSPARSE_NUM_THREADS=1).stdout
    counts = defaultdict(list)
    for number, job in enumerate(re.findall(r"^(.*)\t", printed, re.MULTILINE), 1):
        counts[job].append(int(re.search(r"^totals: (\d+)", (tmp_path / f"job.{number}").read_text(), re.MULTILINE)[1]))
    assert_within(16, {job: large / small for job, (small, large) in counts.items()})


def test_time_grows_no_faster_than_the_input():
    """Within a call, only the smaller input's data stays in the last cache. A power of 1.5 would give 32 times."""
    assert_within(30, {job: large / small for job, (small, large) in times("growth").items()})


def test_more_busy_processes_than_cores():
    alone = times("crowd", ANYSPARSE_NUM_THREADS=1)
    assert_within(1.5, {job: seconds / alone[job][0] for job, [seconds] in times("crowd").items()})
