"""The libraries export what their headers declare, and every name that a ROCm program can import."""

import ctypes
import re

from support import ROOT, STAGE, run

LIB = STAGE / "lib"
NAMES = [name for name in (ROOT / "conformance/amd/names.txt").read_text().splitlines() if not name.startswith("#")]
PUBLIC = {name for name in NAMES if name.startswith("rocsparse_")}
ROCM5_OWN = {name.replace("anysparse_rocm5_", "rocsparse_") for name in NAMES if name not in PUBLIC}


def exports(soname):
    """Each function's version, by name."""
    rows = (line.split() for line in run("nm", "-D", "--defined-only", LIB / soname).stdout.splitlines())
    return dict(symbol.partition("@@")[::2] for _, kind, symbol in rows if kind == "T")


def declared(folder):
    texts = (path.read_text() for path in (STAGE / "include" / folder).rglob("*.h"))
    code = re.sub(r"/\*.*?\*/", "", "".join(text for text in texts if text.startswith("/* Generated")), flags=re.DOTALL)
    return set(re.findall(r"(\w+)\(", code))


def test_every_rocsparse_name_exists():
    assert set(exports("librocsparse.so.1")) >= PUBLIC
    assert set(exports("librocsparse.so.0")) >= ROCM5_OWN
    through_the_facade = ctypes.CDLL(str(LIB / "librocsparse.so.0"))
    assert [name for name in PUBLIC | ROCM5_OWN if not hasattr(through_the_facade, name)] == []


def test_the_headers_declare_what_the_library_exports():
    exported = set(exports("librocsparse.so.1"))
    behind_facades = declared("hip") | declared("rocblas") | declared("rocsolver")
    assert declared("") - behind_facades - exported == set()
    # AMD's headers do not declare these either.
    private = re.compile("anysparse_(rocm[56]_|_*hip|rocblas_|rocsolver_|facade_)|_Z|rocsparse_argdescr_|.*_SWDEV_")
    assert [name for name in exported - declared("") if not private.match(name)] == []


def test_the_hip_facades_export_what_their_header_declares_with_versions():
    for soname in ("libamdhip64.so.5", "libamdhip64.so.6", "libamdhip64.so.7"):
        exported = exports(soname)
        assert all(version.startswith("hip_") for version in exported.values())
        for_compilers = "__hip|.*Launch.*Kernel|hipLaunchByPtr|hipConfigureCall|hipSetupArgument|hipGetDeviceProperties"
        assert declared("hip") <= set(exported)
        assert [name for name in set(exported) - declared("hip") if not re.match(for_compilers, name)] == []


def test_the_library_leaves_a_programs_own_hip_alone():
    assert [name for name in exports("librocsparse.so.1") if re.match("_*hip", name)] == []
