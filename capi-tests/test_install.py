"""Installs the library, and builds programs against it in every way that the docs offer."""

import re
import shutil
import tarfile

import pytest
from support import ROOT, STAGE, WARNINGS, against, run

FIXTURES = ROOT / "capi-tests/fixtures/install"
COMPILERS = [["cc", "-std=c99", "-xc"], ["c++", "-std=c++11", "-xc++"]]


def assert_ours_answers(program, **variables):
    assert run(program, **variables).stdout == "anysparse: 30 10\n"


@pytest.fixture(scope="module", params=["in place", "moved", "unpacked"])
def prefix(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    if request.param == "in place":
        run("make", "-C", ROOT, "install", f"PREFIX={folder}")
        return folder
    if request.param == "unpacked":
        shutil.unpack_archive(next(ROOT.glob("target/dist/*.tar.gz")), folder)
        return next(folder.iterdir())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PREFIX", "/as/under/conda")
        run("make", "-C", ROOT, "install", f"DESTDIR={folder}")
    return shutil.move(folder / "opt/anysparse", folder / "moved")


@pytest.mark.parametrize("compiler", COMPILERS, ids=lambda words: words[0])
def test_plain_flags_and_pkg_config(prefix, compiler, tmp_path):
    found = run("pkg-config", "--cflags", "--libs", "rocsparse", PKG_CONFIG_PATH=prefix / "lib/pkgconfig").stdout
    for flags in (against(prefix), found.split()):
        run(*compiler, *WARNINGS, FIXTURES / "client.c", "-o", tmp_path / "client", *flags)
        assert_ours_answers(tmp_path / "client")
        assert str(prefix) in run("ldd", tmp_path / "client").stdout


def test_cmake(prefix, tmp_path):
    run("cmake", "-S", FIXTURES, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path)
    programs = list(tmp_path.glob("by_*.out"))
    assert len(programs) == 4
    for program in programs:
        assert_ours_answers(program)


def test_preloading_displaces_another_rocsparse(tmp_path):
    other, client = tmp_path / "librocsparse.so.1", tmp_path / "client"
    run("cc", "-shared", "-fPIC", "-Wl,-soname,librocsparse.so.1", FIXTURES / "other_rocsparse.c", "-o", other)
    rpath = f"-Wl,-rpath,{tmp_path},--disable-new-dtags"
    run("cc", FIXTURES / "client.c", f"-I{STAGE}/include", other, rpath, "-o", client)
    assert run(client).stdout == "another: 0 0\n"
    assert_ours_answers(client, LD_PRELOAD=STAGE / "lib/librocsparse.so.1")


def test_the_library_needs_only_the_c_runtime():
    dynamic = run("readelf", "-d", STAGE / "lib/librocsparse.so").stdout
    assert "soname: [librocsparse.so.1]" in dynamic and "NODELETE" in dynamic
    for needed in re.findall(r"Shared library: \[(.*)\]", dynamic):
        assert needed.startswith(("libc.so", "libm.so", "libgcc_s.so", "libdl.so", "libpthread.so", "ld-linux"))


def test_the_tarballs_libraries_are_small():
    with tarfile.open(next(ROOT.glob("target/dist/*.tar.gz"))) as archive:
        sizes = [member.size for member in archive if ".so" in member.name and member.isfile()]
    assert len(sizes) >= 4 and sum(sizes) < 25e6
