"""The installed Mosaic library under stock mlir-opt and under a C host. `make conformance-mosaic` prepares both."""

import os
import re

import pytest
from support import ROOT, WARNINGS, run
from support.manual import shell, snippet

PREFIX = ROOT / "target/mosaic-test/stage"
LIBRARY = PREFIX / "lib/libanysparse_mosaic.so"
DEBIAN = ROOT / "target/tools/mlir/usr"
MLIR = DEBIAN / "lib/llvm-22"
# What LLVM itself links.
LOADER = {"LD_LIBRARY_PATH": ":".join(map(str, DEBIAN.glob("lib/*-linux-gnu")))}

ORDERING = "barrier<orders_tensor_core = true>"
CONTAINERS = [f"{kind}<{of}>" for kind in ("b6x16_p32", "p2b6") for of in ("f6E2M3FN", "f6E3M2FN", "i6", "si6", "ui6")]
PRINTED = {text: text for text in ["barrier", ORDERING, *CONTAINERS]} | {
    "barrier<orders_tensor_core=false>": "barrier",
    "barrier<orders_tensor_core=1>": ORDERING,
    "p2b6< i6 >": "p2b6<i6>",
}
REJECTED = {
    "!mosaic_gpu.barrier<>": "expected 'orders_tensor_core'",
    "!mosaic_gpu.barrier<true>": "expected 'orders_tensor_core'",
    "!mosaic_gpu.barrier<orders_tensor_core = maybe>": "failed to parse MosaicGPU_Barrier parameter",
    "!mosaic_gpu.b6x16_p32<f16>": "B6x16P32 element type must be 6-bit wide, got 'f16'",
    "!mosaic_gpu.p2b6<i8>": "P2B6 element type must be 6-bit wide, got 'i8'",
    "!mosaic_gpu.p2b6<vector<6xi1>>": "P2B6 element type must be 6-bit wide, got 'vector<6xi1>'",
    "!mosaic_gpu.p2b6<6>": "failed to parse MosaicGPU_P2B6 parameter 'element_type'",
    "!mosaic_gpu.p2b6": "expected '<'",
    "!mosaic_gpu.p3b5<i6>": "unknown  type `p3b5` in dialect `mosaic_gpu`",
    "vector<4x!mosaic_gpu.p2b6<i6>>": "failed to verify 'elementType'",
}


def mlir_opt(*arguments, check=True):
    return run(DEBIAN / "bin/mlir-opt-22", f"--load-dialect-plugin={LIBRARY}", *arguments, check=check, **LOADER)


def declaration(types):
    return f"func.func private @f({', '.join(types)})"


def as_values_and_memrefs(texts):
    return declaration(f"!mosaic_gpu.{t}, memref<!mosaic_gpu.{t}>, memref<4x?x!mosaic_gpu.{t}, 3>" for t in texts)


def test_the_exports_are_the_header_and_the_plugin_entry():
    declared = set(re.findall(r"(mlir\w+)\(", (PREFIX / "include/anysparse/mosaic.h").read_text()))
    exported = set(run("nm", "-D", "--defined-only", "-j", LIBRARY).stdout.split())
    assert len(declared) == 14
    assert exported == declared | {"mlirGetDialectPluginInfo"}


def test_the_main_library_links_no_llvm():
    assert not re.search("MLIR|LLVM", run("readelf", "-d", PREFIX / "lib/librocsparse.so.1").stdout)


@pytest.mark.parametrize("through_bytecode", [False, True])
def test_types_parse_and_print(tmp_path, through_bytecode):
    source = tmp_path / "types.mlir"
    source.write_text(as_values_and_memrefs(PRINTED))
    if through_bytecode:
        mlir_opt(source, "--emit-bytecode", "-o", source := tmp_path / "types.mlirbc")
        assert source.read_bytes().startswith(b"ML\xefR")
    assert as_values_and_memrefs(PRINTED.values()) in mlir_opt(source).stdout


@pytest.mark.parametrize(("text", "diagnostic"), REJECTED.items())
def test_bad_types_are_rejected(tmp_path, text, diagnostic):
    source = tmp_path / "bad.mlir"
    source.write_text(declaration([text]))
    result = mlir_opt(source, check=False)
    assert result.returncode == 1
    assert diagnostic in result.stderr


def build_host(program, *mlir_itself):
    """Debian has MLIR's C API only as static archives."""
    c_api = ["-lMLIRCAPIFunc", "-lMLIRCAPILLVM", "-lMLIRCAPITransforms", "-lMLIRCAPIIR"]
    compiler = ["cc", "-std=c99", *WARNINGS, f"-I{PREFIX}/include", "-isystem", MLIR / "include"]
    paths = [f"-L{PREFIX}/lib", f"-L{MLIR}/lib", f"-Wl,-rpath,{PREFIX}/lib:{MLIR}/lib"]
    libraries = [*c_api, *mlir_itself, "-lanysparse_mosaic", "-lLLVM", "-lstdc++", "-lm"]
    run(*compiler, "-o", program, ROOT / "mosaic/tests/host.c", *paths, *libraries, **LOADER)
    return program


def test_a_c_host_drives_every_function(tmp_path):
    result = run(build_host(tmp_path / "host", "-lMLIR"), **LOADER)
    nulls = [f"anysparse: mosaic_gpu: the {argument} is null" for argument in ("type", "context", "registry")]
    assert result.stderr.splitlines() == nulls


def test_a_host_with_a_private_mlir_is_refused(tmp_path):
    archives = sorted(MLIR.glob("lib/libMLIR*.a"))
    host = build_host(tmp_path / "host", "-Wl,--exclude-libs,ALL,--start-group", *archives, "-Wl,--end-group")
    lines = run(host, "foreign", **LOADER).stderr.splitlines()
    assert len(lines) >= 7
    assert all("a different copy of MLIR" in line for line in lines)


def test_the_manual(tmp_path):
    settings = f"MOSAIC_BUILD=target/mosaic-test MLIR_PREFIX={MLIR} PREFIX={tmp_path}"
    shell(snippet("docs/reference/mosaic.md", "make mosaic"), ROOT, MAKEFLAGS=settings, CXXFLAGS=" ".join(WARNINGS[:3]))
    (tmp_path / "input.mlir").write_text(declaration(["!mosaic_gpu.barrier"]))
    path = f"{DEBIAN}/bin:{os.environ['PATH']}"
    assert "barrier" in shell(
        snippet("docs/reference/mosaic.md", "mlir-opt", prefix=tmp_path), tmp_path, PATH=path, **LOADER
    )
    (tmp_path / "host.c").symlink_to(ROOT / "mosaic/tests/host.c")
    link = snippet("docs/reference/mosaic.md", "cc host.c", prefix=tmp_path).replace("/usr/lib/llvm-22", str(MLIR))
    shell(link + "./a.out", tmp_path, **LOADER)
