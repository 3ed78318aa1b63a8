"""librocblas and librocsolver, as programs of each release find, link and load them."""

import ctypes
import re
import sys

import pytest
from support import ROOT, STAGE, WARNINGS, run
from support.manual import shell, snippet, with_cmake

PROGRAM = ROOT / "capi-tests/fixtures/install/dense.c"
PRINTED = {5: "5 3.1.0.0 3.1 3.23.0.0 3.23\n", 6: "5 4.4.0.0 4.4 3.28.0.0 3.28\n", 7: "5 5.2.0.0 5.2 3.32.0.0 3.32\n"}


@pytest.mark.parametrize("rocm", PRINTED)
def test_each_release_with_pkg_config(rocm, tmp_path):
    run("make", "-s", "install", f"PREFIX={tmp_path}", f"ROCM={rocm}", "CARGO=true", cwd=ROOT)
    flags = run("pkgconf", "--cflags", "--libs", "rocsolver", PKG_CONFIG_PATH=tmp_path / "lib/pkgconfig").stdout
    run("cc", "-std=c99", *WARNINGS, PROGRAM, "-o", tmp_path / "program", *flags.split())
    assert f"[librocblas.so.{rocm - 2}]" in run("readelf", "-d", tmp_path / "program").stdout
    result = run(tmp_path / "program")
    assert result.stdout == PRINTED[rocm]
    missing = ("rocblas_dtrsm", "rocsolver_dgetrf")
    assert result.stderr.splitlines() == [f"anysparse: {name} is not implemented" for name in missing]


def test_the_manuals_lines(tmp_path):
    lines = snippet("docs/reference/dense.md", "find_package")
    assert with_cmake(lines, PROGRAM, tmp_path, f"-DCMAKE_PREFIX_PATH={STAGE}") == PRINTED[7]
    assert "result: right" in shell(snippet("docs/reference/dense.md", "pkg-config") + "./a.out 8", tmp_path)


@pytest.mark.parametrize("soname", [*(f"librocblas.so.{number}" for number in (0, 3, 4, 5)), "librocsolver.so.0"])
def test_every_name_resolves_and_only_the_declared_ones_work(soname):
    library = soname[3:].partition(".")[0]
    listed = (ROOT / f"src/facade/{library}.names").read_text().splitlines()[1:]
    names = set(run("bash", "-c", "echo " + " ".join(listed)).stdout.split())
    assert (
        set(run("nm", "-D", "--defined-only", "--format=just-symbols", STAGE / "lib" / soname).stdout.split()) == names
    )
    header = (STAGE / f"include/{library}/{library}-functions.h").read_text()
    missing = names - set(re.findall(r"(\w+)\(", re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)))
    script = "import ctypes, sys; it = ctypes.CDLL(sys.argv[1]); print({it[name]() for name in sys.argv[2:]})"
    result = run(sys.executable, "-c", script, STAGE / "lib" / soname, *missing)
    assert result.stdout == "{2}\n" and len(result.stderr.splitlines()) == len(missing) > 900


def test_the_main_library_leaves_a_programs_own_rocblas_alone():
    assert not hasattr(ctypes.CDLL(STAGE / "lib/librocsparse.so.1"), "rocblas_daxpy")


def test_check_mode_and_the_trace():
    script = f"""if True:
        from ctypes import *
        blas, hip = CDLL("{STAGE}/lib/librocblas.so.5"), CDLL("{STAGE}/lib/libamdhip64.so.7")
        handle, x, result = c_void_p(), c_void_p(), c_double()
        blas.rocblas_create_handle(byref(handle)), hip.hipMalloc(byref(x), c_size_t(32))
        print([blas.rocblas_ddot(handle, 2, x, 1, x, inc, byref(result)) for inc in (-3, -4)])"""
    result = run(sys.executable, "-c", script, ANYSPARSE_CHECK=1, ANYSPARSE_DEVICE="cpu", ROCSPARSE_LAYER=1)
    assert result.stdout == "[0, 4]\n"
    assert re.search(
        r"^rocblas_ddot,n=2,.*,incy=-4,.*place=cpu,status=rocblas_status_invalid_size$", result.stderr, re.M
    )
