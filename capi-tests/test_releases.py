"""A prefix presents the release of ROCm that it was installed for, and what is built against it gets that release."""

import re
import shutil
import sys

import pytest
from support import ROOT, STAGE, WARNINGS, against, run
from support.manual import shell, snippet

FIXTURES = ROOT / "capi-tests/fixtures"
ALONE = FIXTURES / "install/release.c"
VERSIONS = {5: ("5.7.0", "2.5.4"), 6: ("6.4.0", "3.4.0"), 7: ("7.2.0", "4.2.0")}
ANSWERS = {
    5: "ROCm 5.7, HIP 50700000, rocSPARSE 2.5.4 = 200504: 420 600\n",
    6: "ROCm 6.4, HIP 60400000, rocSPARSE 3.4.0 = 300400: 420 600\n",
    7: "ROCm 7.2, HIP 70200000, rocSPARSE 4.2.0 = 400200: 420 600\n",
}
NEEDED = {5: ["librocsparse.so.0"], 6: ["librocsparse.so.1", "libamdhip64.so.6"], 7: ["librocsparse.so.1"]}
# Requests that a prefix meets, and after the bar those that it refuses.
REQUESTS = {
    5: "rocsparse 2.5, hip 5.0, hip 5.7.0 EXACT | rocsparse 2.6, rocsparse 3.0, hip 6.0, hip 4.0",
    6: "rocsparse 3.0, rocsparse 3.4 EXACT, hip 6.0, hip 5...6.4 | rocsparse 2.0, rocsparse 4.0, hip 7, hip 5...<6.4",
    7: "rocsparse 4.0, rocsparse 4.2 EXACT, rocsparse 3.0, rocsparse 3.4 EXACT, rocsparse 3...<4, hip 7.2, hip 6.0"
    " | rocsparse 2.0, rocsparse 3.5, rocsparse 4.3, rocsparse 4.0 EXACT, hip 5.7, hip 8",
}


def install(rocm, prefix):
    run("make", "-C", ROOT, "install", f"ROCM={rocm}", f"PREFIX={prefix}")


def build_alone(prefix, folder, *flags):
    run("cc", "-std=c99", *WARNINGS, *flags, ALONE, "-o", folder / "alone", *against(prefix))
    return folder / "alone"


def assert_both_answer(program, rocm):
    assert run(program).stdout.startswith(f"HIP {rocm}, rocSPARSE {VERSIONS[rocm][1][0]}: 30 10\n")


@pytest.fixture(scope="module", params=list(VERSIONS))
def release(request, tmp_path_factory):
    """A release's number, and a prefix for it that has been moved."""
    folder = tmp_path_factory.mktemp("release")
    install(request.param, folder / "first")
    return request.param, shutil.move(folder / "first", folder / "moved")


@pytest.mark.parametrize("flags", [[], ["-O2", "-flto", "-Wl,--as-needed,--gc-sections"]])
def test_a_program_that_links_only_rocsparse(release, flags, tmp_path):
    rocm, prefix = release
    program = build_alone(prefix, tmp_path, *flags)
    assert run(program).stdout == ANSWERS[rocm]
    assert re.findall(r"library: \[(lib(?:roc|amd).*)\]", run("readelf", "-d", program).stdout) == NEEDED[rocm]
    # Every prefix can run it.
    assert run(program, LD_LIBRARY_PATH=STAGE / "lib").stdout == ANSWERS[rocm]


def test_a_library_that_is_opened_later(release, tmp_path):
    rocm, prefix = release
    library = build_alone(prefix, tmp_path, "-shared", "-fPIC")
    assert run(sys.executable, "-c", f"import ctypes; ctypes.CDLL('{library}').main()").stdout == ANSWERS[rocm]


def test_pkg_config_and_hips_structs(release, tmp_path):
    rocm, prefix = release
    path = {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
    assert tuple(run("pkg-config", "--modversion", "hip", "rocsparse", **path).stdout.split()) == VERSIONS[rocm]
    assert (prefix / ".info/version").read_text() == VERSIONS[rocm][0] + "\n"
    flags = run("pkg-config", "--cflags", "--libs", "rocsparse", "hip", **path).stdout.split()
    for name in ("rocm_program", "hip_layouts"):
        run("cc", "-std=c99", *WARNINGS, FIXTURES / f"{name}.c", "-o", tmp_path / name, *flags)
    assert_both_answer(tmp_path / "rocm_program", rocm)
    run(tmp_path / "hip_layouts")


def test_cmakes_targets_and_variables(release, tmp_path):
    rocm, prefix = release
    said = run("cmake", "-S", FIXTURES / "install/variables", "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}").stdout
    assert f"-- TRUE {' '.join(VERSIONS[rocm])} amd rocclr gfx900\n" in said
    run("cmake", "--build", tmp_path)
    assert run(tmp_path / "by_target").stdout == run(tmp_path / "by_location").stdout == ANSWERS[rocm]
    assert_both_answer(tmp_path / "with_hip", rocm)


def test_cmakes_versions(release, tmp_path):
    rocm, prefix = release
    met, refused = (part.split(", ") for part in REQUESTS[rocm].split(" | "))
    lines = ["cmake_minimum_required(VERSION 3.19)", "project(versions NONE)"]
    for request in met + refused:
        lines += [f"find_package({request} QUIET PATHS {prefix} NO_DEFAULT_PATH)", f"if({request.split()[0]}_FOUND)"]
        lines += [f'message(STATUS "met {request}")', "endif()"]
    (tmp_path / "CMakeLists.txt").write_text("\n".join(lines))
    assert re.findall("-- met (.*)", run("cmake", "-S", tmp_path, "-B", tmp_path / "build").stdout) == met


def test_installing_again_changes_the_release(tmp_path):
    shell(snippet("docs/guides/install.md", "ROCM=6", prefix=tmp_path), ROOT)
    assert run(build_alone(tmp_path, tmp_path)).stdout == ANSWERS[6]
    for rocm in (7, 5, 7):
        install(rocm, tmp_path)
        assert run(build_alone(tmp_path, tmp_path)).stdout == ANSWERS[rocm]


def test_the_tarball_of_an_older_release(tmp_path):
    run("make", "-C", ROOT, "dist", "ROCM=6", f"DIST_FOLDER={tmp_path}")
    [tarball] = tmp_path.glob("anysparse-*-rocm6-linux-*.tar.gz")
    shutil.unpack_archive(tarball, tmp_path / "unpacked")
    assert run(build_alone(next(tmp_path.glob("unpacked/*")), tmp_path)).stdout == ANSWERS[6]


@pytest.mark.parametrize("rocm", ["4", "6.4", "", "5 6"])
def test_another_release_is_refused_before_anything_is_installed(rocm, tmp_path):
    result = run("make", "-C", ROOT, "install", f"ROCM={rocm}", f"PREFIX={tmp_path}", check=False)
    assert result.returncode != 0 and "must be 5, 6 or 7" in result.stderr and not any(tmp_path.iterdir())


def test_hipsparse_needs_its_source(tmp_path):
    result = run("make", "-C", ROOT, "install-hipsparse", f"PREFIX={tmp_path}", "HIPSPARSE_SOURCE=docs", check=False)
    assert result.returncode != 0 and "docs has no hipSPARSE" in result.stderr
