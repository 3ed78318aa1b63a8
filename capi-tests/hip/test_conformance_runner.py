"""The judge of AMD's test programs is not fooled by a crash, an early exit or an empty run."""

import sys

import pytest
from support import ROOT

sys.path.insert(0, str(ROOT))

from conformance.amd import gtest, routes, suite
from conformance.amd.__main__ import fetch, objection
from conformance.amd.claims import Family, Group

PASS = "[ RUN      ] a.b/0\n[       OK ] a.b/0 (0 ms)\n"
SKIP = "[ RUN      ] a.b/1\n[  SKIPPED ] a.b/1 (0 ms)\n"
END = "[==========] 2 tests from 1 test suite ran. (1 ms total)\n"


def failure(case):
    return f"[ RUN      ] {case}\n1 is not 2\n[  FAILED  ] {case}, where GetParam() = 3\n"


@pytest.mark.parametrize(
    ("output", "status", "rocm", "expected"),
    [
        (PASS + SKIP + END, 0, 6, None),
        (PASS + failure("listed") + END + "[  FAILED  ] listed\n", 1, 6, None),
        (PASS + failure("listed") + END, 1, 5, "1 failed"),
        (failure("listed") + failure("other") + END, 1, 6, "1 failed that should pass\nother\n1 is not 2"),
        (SKIP + END, 0, 6, "no case ran"),
        (PASS + "[ RUN      ] listed\n", 0, 6, "ended with status 0 in listed"),
        (PASS + END, -11, 6, "ended with status -11"),
    ],
)
def test_verdicts(output, status, rocm, expected, tmp_path):
    (tmp_path / "log").write_text(output)
    (tmp_path / "group.toml").write_text("""
        title = "A"
        unpassable = [{ rocm = 6, program = "rocsparse", family = "a", cases = "^listed$", evidence = "" }]
    """)
    result = gtest.read(tmp_path / "log", status)
    verdict = objection(Group(tmp_path / "group.toml"), Family("rocsparse", "a", rocm), result)
    assert verdict is None if expected is None else expected in verdict


def test_a_sample_is_fixed_and_spread():
    sample = suite.spread(range(800), 8)
    assert sample[0] == 0 and [case // 100 for case in sample] == list(range(8))
    assert len({case % 4 for case in sample}) > 1
    assert suite.spread([1, 2], 4) == [1, 2]


def debian_without(versions, monkeypatch):
    def fetched(command):
        _, folder, version, *_ = command
        folder.mkdir()
        return suite.subprocess.CompletedProcess(command, 3 if version in versions else 0)

    monkeypatch.setattr(suite.subprocess, "run", fetched)
    monkeypatch.setattr(suite.Suite, "_split_data", lambda _: None)


@pytest.mark.parametrize(("dropped", "left"), [("5.7", ["6.4", "7.2"]), ("6.4", ["5.7", "7.2"]), ("7.2", ["5.7", "6.4"])])
def test_when_debian_drops_a_release_the_others_judge(dropped, left, tmp_path, monkeypatch, capsys):
    debian_without([dropped], monkeypatch)
    assert [each.release.version for each in fetch(tmp_path, [])] == left
    assert f"no longer has ROCm {dropped}'s test programs: judging by {left[0]} and {left[1]}" in capsys.readouterr().out


def test_with_no_release_left_nothing_passes(tmp_path, monkeypatch):
    debian_without(["5.7", "6.4", "7.2"], monkeypatch)
    with pytest.raises(SystemExit, match="none of the releases"):
        fetch(tmp_path, [])


def test_a_route_is_that_of_the_familys_own_calls():
    line = "rocsparse_{},m=1,place={},status=rocsparse_status_success\n".format
    trace = line("scsr2bsr", "cuda:0 through the host") + line("sbsrmv", "cuda:0") + "rocsparse_get_stream,stream=0x1\n"
    assert routes.describe("bsrmv", trace) == "kernel"
    assert routes.describe("csr2bsr", trace) == "through the host"
    trace += line("dbsrmv_analysis", "cuda:0 through the host")
    assert routes.describe("bsrmv", trace) == "kernel: bsrmv; through the host: bsrmv_analysis"
