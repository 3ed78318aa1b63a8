"""Tries the GPU bundle away from the checkout, through the stand-in CUDA driver."""

import re
import shutil

from support import ROOT, STANDIN, run


def test_the_bundle_runs_on_after_a_failure_and_reports(tmp_path):
    bundle = shutil.copytree(ROOT / "target/gpu-bundle", tmp_path / "bundle", symlinks=True)
    assert sum(file.lstat().st_size for file in bundle.rglob("*")) < 50 << 20
    (bundle / "tests/descriptors/handle").write_text("#!/bin/sh\necho on purpose; exit 3\n")
    # The sanitizer, which has no stand-in, only runs the program that it is given.
    sanitizer = tmp_path / "toolkit/bin/compute-sanitizer"
    sanitizer.parent.mkdir(parents=True)
    sanitizer.write_text('#!/bin/bash\nexec "${@: -1}"\n')
    sanitizer.chmod(0o755)

    settings = {
        "PROGRAMS": "descriptors/handle|vector/gather|hip/memory|runtime/",
        "BENCH_SHRINK": 500,
        "OUT": tmp_path,
    }
    result = run(
        bundle / "run.sh",
        "tests",
        "products",
        "solvers",
        "cores",
        check=False,
        LD_LIBRARY_PATH=STANDIN,
        CUDA_HOME=tmp_path / "toolkit",
        **settings,
    )
    report = (tmp_path / "gpu-report.txt").read_text()
    assert result.returncode == 1 and "on purpose\nexit status 3" in report
    failed = set(re.findall(r"^FAILED (\S+)", report, re.MULTILINE))
    assert failed - {"about/machine", "timing/torch"} == {"descriptors/handle"}, report
    for part in (
        "runtime/driver_beliefs",
        "runtime/earlier-fault",
        "memcheck/vector/gather",
        *(f"timing/{source.stem}" for source in ROOT.glob("gpu/bench_*.cpp")),
    ):
        assert f"passed {part} " in report
    assert "skipped hip/memory: large_host_blocks_ask_for_huge_pages (" in report
    assert "% of a copy's bandwidth" in report and "an empty kernel's launch" in report
