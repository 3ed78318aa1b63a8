"""The HIP runtime on the CPU, beside the program's allocator, its memory checker and its limits."""

import pytest
from support import ROOT, STAGE, STANDIN, WARNINGS, against, run

ON_CPU = {"ANYSPARSE_DEVICE": "cpu"}
MIB = 1 << 20
CGROUPS = {
    "version 2": ("0::/job/step", "", "memory.max", "memory.current", "max", ""),
    "version 1": ("4:memory:/job/step", "memory", "memory.limit_in_bytes", "memory.usage_in_bytes", 1 << 62, "total_"),
}


def built(name, folder):
    source = ROOT / f"capi-tests/fixtures/guest/{name}.c"
    run("cc", "-std=c99", "-pthread", *WARNINGS, source, "-o", folder / name, *against(STAGE), "-lamdhip64")
    return folder / name


def figures(*command, cwd):
    return [int(word) for word in run(*command, cwd=cwd, **ON_CPU).stdout.split()]


@pytest.mark.parametrize("driver", [{}, {"LD_LIBRARY_PATH": STANDIN}], ids=["no driver", "cuda"])
def test_fork_under_an_allocator_that_locks_itself(driver, tmp_path):
    run(built("locking_allocator", tmp_path), **ON_CPU, **driver)


@pytest.mark.parametrize("length", [1, 64, 1001, 2_000_001, 10_000_000])
def test_valgrind_sees_an_overrun_by_one_element(length, tmp_path):
    report = run("valgrind", "--quiet", built("overrun", tmp_path), length, **ON_CPU).stderr
    assert report.count("Invalid write") == 1 and "Invalid write of size 4" in report


@pytest.mark.parametrize("option", ["-v", "-d"])
def test_free_memory_is_within_the_processs_limit(option, tmp_path):
    command = f"ulimit {option} {500 << 10}; exec {built('free_memory', tmp_path)}"
    total, free, untouched, written, freed = figures("sh", "-c", command, cwd=tmp_path)
    assert total == 500 and 400 < free < 500
    assert [free - untouched, free - written, free - freed] == pytest.approx([256, 256, 0], abs=4)


@pytest.mark.parametrize("version", CGROUPS)
def test_free_memory_is_within_the_limit_of_any_cgroup_above(version, tmp_path):
    membership, controller, limit, usage, unlimited, prefix = CGROUPS[version]
    job = tmp_path / "sys/fs/cgroup" / controller / "job"
    files = {
        tmp_path / "proc/self/cgroup": f"7:pids:/other\n{membership}",
        job / limit: 600 * MIB,
        job / usage: 200 * MIB,
        job / "memory.stat": f"anon 5\n{prefix}inactive_file {60 * MIB}\n{prefix}active_file {40 * MIB}",
        job / "step" / limit: unlimited,
        job / "step" / usage: 100 * MIB,
    }
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{text}\n")
    # Once the block is written it is the kernel's to count, and these files do not change.
    assert figures(built("free_memory", tmp_path), cwd=tmp_path) == pytest.approx([600, 500, 244, 500, 500], abs=4)
