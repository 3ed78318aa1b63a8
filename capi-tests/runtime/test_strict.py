"""ANYSPARSE_CHECK=strict reports each faulty program, and passes its right twin in silence."""

import re
import shutil

import pytest
from support import ROOT, STAGE, WARNINGS, against, hipcc, run
from support.manual import shell, snippet

FIXTURES = ROOT / "capi-tests/fixtures"
STRICT = {"ANYSPARSE_CHECK": "strict"}
FLAGS = ["-std=c++17", "-g", *WARNINGS]


def judge(program):
    listed = [line.split(" ", 1) for line in run(program).stdout.splitlines()]
    faults = []
    for name, words in listed:
        right, wrong = (run(program, name, way, check=False, **STRICT) for way in ("right", "wrong"))
        if (right.returncode, right.stderr) != (0, ""):
            faults.append(f"{name}, done right, gave {right.returncode}\n{right.stderr}")
        report = rf"anysparse: strict check failed: .*{words}.*Likely cure"
        if wrong.returncode != 66 or not re.match(report, wrong.stderr, re.DOTALL):
            faults.append(f"{name}, done wrong, gave {wrong.returncode}\n{wrong.stderr}")
    assert listed and not faults, "\n".join(faults)


@pytest.mark.parametrize("release", [5, 6, 7])
def test_mistakes_in_calls(release, tmp_path):
    run("make", "install", f"PREFIX={tmp_path}", f"ROCM={release}", cwd=ROOT)
    libraries = [*against(tmp_path), "-lrocblas", "-lamdhip64", "-pthread"]
    run("c++", *FLAGS, FIXTURES / "mistakes.cpp", "-o", tmp_path / "program", *libraries)
    judge(tmp_path / "program")


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_mistakes_in_kernels(level, tmp_path):
    hipcc(*FLAGS, level, "--check-kernels", FIXTURES / "mistakes.hip", "-o", tmp_path / "program")
    judge(tmp_path / "program")
    run(tmp_path / "program", "shared_counter_used_before_it_is_cleared", "right")


def test_leaks_are_listed_and_do_not_fail_the_run(tmp_path):
    (tmp_path / "leaks.c").write_text(
        "#include <hip/hip_runtime.h>\n#include <rocsparse/rocsparse.h>\n"
        "int main(void) { void* x; hipStream_t stream; rocsparse_handle handle;\n"
        "for (int i = 0; i < 3; i++) hipMalloc(&x, 40);\n"
        "hipFree(x), hipStreamCreate(&stream), rocsparse_create_handle(&handle); }"
    )
    run("cc", "-g", "leaks.c", "-lamdhip64", *against(STAGE), cwd=tmp_path)
    listed = run(tmp_path / "a.out", **STRICT).stderr
    found = re.findall(r"never freed: (\d) . (.*)\n +at main \(.*leaks.c:(\d)\)", listed)
    assert sorted(found) == [("1", "Handle", "5"), ("1", "stream", "5"), ("2", "40 bytes of device memory", "4")]
    assert run(tmp_path / "a.out").stderr == ""


def test_the_example_with_kernels_runs_clean(tmp_path):
    hipcc("--check-kernels", ROOT / "examples/own_kernel.hip", "-lrocsparse", cwd=tmp_path)
    result = run(tmp_path / "a.out", **STRICT)
    assert "result: right" in result.stdout and result.stderr == ""


def test_the_sample_report(tmp_path):
    run("cc", "-g", FIXTURES / "freed.c", "-lamdhip64", *against(STAGE), cwd=tmp_path)
    report = run(tmp_path / "a.out", check=False, **STRICT).stderr.replace(f"{FIXTURES}/", "")
    assert re.sub(r"0x\w+", "", report) == re.sub(
        r"0x\w+", "", snippet("docs/guides/test-in-ci.md", "strict check failed")
    )


def test_the_workflow(tmp_path):
    """Its commands, with this checkout for the clone."""
    workflow = snippet("docs/guides/test-in-ci.md", "runs-on")
    variables = dict(re.findall(r"^ {6}([A-Z_]+): (.*)", workflow, re.MULTILINE))
    clone, *commands = re.findall(r"- run: (.*)", workflow)
    assert clone.startswith("git clone") and variables.items() >= STRICT.items()
    (tmp_path / "source").symlink_to(ROOT)
    project = shutil.copytree(FIXTURES / "project", tmp_path / "project")
    shutil.copy(ROOT / "examples/own_kernel.hip", project)
    assert "100% tests passed" in shell("\n".join(commands), project, RUNNER_TEMP=tmp_path, **variables)


def test_it_refuses_to_be_told_to_use_a_gpu():
    result = run(ROOT / "target/examples/bin/gather", check=False, ANYSPARSE_DEVICE="cuda", **STRICT)
    assert result.returncode != 0 and "ANYSPARSE_CHECK=strict runs on the CPU" in result.stderr
