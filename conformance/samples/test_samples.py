"""Builds and runs the C and C++ samples of rocSPARSE and hipSPARSE, unedited, and judges what they print."""

import os
import re
import shutil
from pathlib import Path

import pytest
from support import ROOT, STAGE, run
from support.manual import shell, snippet, with_cmake

from conformance.samples.references import PRINTED, SIDE, Inputs

SOURCE = ROOT / os.environ["ROCSPARSE_SOURCE"]
SAMPLE = int(os.environ["SAMPLE"] or 0)
NUMBER = r"-?\d+(?:\.\d+)?(?:e[-+]\d+)?"
# What is not a result: whole lines, a table of times with its title, and the numbers in labels.
NO_RESULT = re.compile(
    r"^(?:Device|rocSPARSE version|Allocating|iter|tol|history,|###).*|^m .*\n.*|\[\d+\]|#\d+", re.MULTILINE
)
LEAK = re.compile(r"anysparse: never freed: .*\n(?: +at .*\n)*")


def samples() -> list[Path]:
    found = sorted(SOURCE.glob("clients/samples/example_*.c*"))
    count = min(SAMPLE or len(found), len(found))
    return [found[i * len(found) // count] for i in range(count)]


def build_and_run(sample: Path, prefix: Path, packages: str, folder: Path, *more: str | Path) -> str:
    flags = run("pkg-config", "--cflags", "--libs", packages, PKG_CONFIG_PATH=prefix / "lib/pkgconfig").stdout.split()
    run("gcc" if sample.suffix == ".c" else "g++", sample, *more, "-o", folder / "sample", *flags)
    # Some samples ignore statuses. With these settings, a mistake or any call that fails shows on stderr.
    result = run(folder / "sample", SIDE, 1, ANYSPARSE_CHECK="strict", ROCSPARSE_DEBUG_ARGUMENTS=1)
    assert LEAK.sub("", result.stderr) == "" and "zero pivot" not in result.stdout
    if "<ndim>" in sample.read_text():
        assert re.search(rf"^m\s.*sec\s*\n *({SIDE}|{SIDE**2})\s", result.stdout, re.MULTILINE), result.stdout
    return str(result.stdout)


def test_debian_has_rocsparses_samples() -> None:
    if not SOURCE.exists():
        pytest.skip("Debian no longer has rocSPARSE 6.4's source package, so its samples were not run")
    assert {f"example_{name}.cpp" for name in PRINTED} <= {path.name for path in SOURCE.glob("clients/samples/*")}


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.stem)
def test_rocsparse(sample: Path, tmp_path: Path) -> None:
    printed = build_and_run(sample, STAGE, "rocsparse hip", tmp_path)
    name = sample.stem.removeprefix("example_")
    if name == "handle":
        assert printed == "rocSPARSE version 4.2.0-anysparse\n"
    numbers = re.findall(NUMBER, NO_RESULT.sub("", printed))
    right = PRINTED[name](Inputs(sample.read_text())).ravel().tolist() if name in PRINTED else []
    # Most samples print six digits, and a few print three.
    digits = 3 if "scientific" in sample.read_text() else 6
    assert [float(number) for number in numbers] == pytest.approx(right, rel=10.0 ** (1 - digits), abs=1e-6), printed


@pytest.mark.parametrize(("rocm", "rocsparse"), [(7, "4.2.0"), (6, "3.4.0"), (5, "2.5.4")][: 1 if SAMPLE else None])
def test_hipsparse(rocm: int, rocsparse: str, tmp_path: Path) -> None:
    built, source = tmp_path / "built", ROOT / f"target/tools/sources/hipsparse-rocm{rocm}"
    run("make", "-C", ROOT, source.relative_to(ROOT), "install", f"ROCM={rocm}", f"PREFIX={built}")
    if not source.exists():
        pytest.skip(f"Debian no longer has hipSPARSE's source package for ROCm {rocm}, so it was not built")
    shell(snippet("docs/guides/install.md", "install-hipsparse", prefix=built), ROOT)
    prefix = Path(shutil.move(built, tmp_path / "moved"))
    assert (prefix / "share/doc/hipsparse/LICENSE.md").read_text() == (source / "LICENSE.md").read_text()

    lines, client = (
        snippet("docs/guides/install.md", "roc::hipsparse"),
        ROOT / "capi-tests/fixtures/install/hipsparse.c",
    )
    printed = with_cmake(lines, client, tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert printed.endswith(f"(rocSPARSE {rocsparse}-anysparse): 5+6i 1+2i\n")

    clients = source / "clients"
    found = sorted(clients.glob("samples/*.cpp"))
    assert found
    # Its own build asks for C++14 until ROCm 7, and this file does not compile as C++17 before then.
    standard = "-std=c++17" if (source / "debian-version").read_text() >= "7" else "-std=c++14"
    common: list[str | Path] = [standard, clients / "common/utility.cpp", f"-I{clients}/include"]
    for sample in found:
        assert build_and_run(sample, prefix, "hipsparse", tmp_path, *common)
