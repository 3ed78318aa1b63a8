"""What the real NVRTC makes of the device header for each architecture. Nothing here runs on a GPU."""

import ctypes
import functools
import re
import sysconfig
from collections import Counter
from pathlib import Path

import pytest
from fma.callers import HERE
from support import ROOT, STAGE

CUDA_12 = ROOT / "target/tools/cuda12/nvidia"
NVRTC = {
    12: CUDA_12 / "cuda_nvrtc/lib/libnvrtc.so.12",
    13: Path(sysconfig.get_path("purelib")) / "nvidia/cu13/lib/libnvrtc.so.13",
}
TARGETS = [(12, 50), (12, 53), (12, 70), (12, 80), (13, 75), (13, 80), (13, 90), (13, 120)]

# Each kernel's format and number of lanes.
KERNELS = {
    "on_float": ("f32", 1),
    "on_float3": ("f32", 3),
    "on_float16": ("f32", 16),
    "on_double": ("f64", 1),
    "on_double2": ("f64", 2),
    "on_half": ("f16", 1),
    "on_half2": ("f16", 2),
    "on_half3": ("f16", 3),
    "on_half8": ("f16", 8),
    "on_ushort": ("bf16", 1),
    "on_ushort3": ("bf16", 3),
    "on_uint": ("bf16", 2),
    "on_uint4": ("bf16", 8),
    "on_bfloat16": ("bf16", 1),
    "on_bfloat162": ("bf16", 2),
}


@functools.cache
def load(version):
    for builtins in NVRTC[version].parent.glob("libnvrtc-builtins.so.*"):
        ctypes.CDLL(builtins)
    return ctypes.CDLL(NVRTC[version])


def kernels_in_ptx(version, architecture, source, *options):
    """Compiles as far as machine code, so that the assembler has judged the PTX."""
    nvrtc, program, size = load(version), ctypes.c_void_p(), ctypes.c_size_t()

    def output(kind):
        getattr(nvrtc, f"nvrtcGet{kind}Size")(program, ctypes.byref(size))
        text = ctypes.create_string_buffer(size.value)
        getattr(nvrtc, f"nvrtcGet{kind}")(program, text)
        return text.value.decode()

    words = [f"-arch=sm_{architecture}", *options]
    assert nvrtc.nvrtcCreateProgram(ctypes.byref(program), source.encode(), b"test.cu", 0, None, None) == 0
    status = nvrtc.nvrtcCompileProgram(program, len(words), (ctypes.c_char_p * len(words))(*map(str.encode, words)))
    log = output("ProgramLog")
    # A warning about a line of source counts; one about an old architecture does not.
    assert status == 0 and "): warning" not in log, log
    ptx = output("PTX")
    nvrtc.nvrtcDestroyProgram(ctypes.byref(program))
    return {body.split("(")[0]: body for body in ptx.split(".entry ")[1:]}


def instructions(ptx):
    return Counter(re.findall(r"\bfma\.\S+", ptx))


def expected_instructions(architecture, number_format, lanes):
    if number_format in ("f32", "f64"):
        return Counter({f"fma.rn.{number_format}": lanes})
    if architecture < {"f16": 53, "bf16": 80}[number_format]:
        return Counter({"fma.rm.f32": 2 * lanes})
    return Counter({f"fma.rn.{number_format}x2": lanes // 2, f"fma.rn.{number_format}": lanes % 2})


@pytest.mark.parametrize(("version", "architecture"), TARGETS)
def test_each_architecture_gets_its_instructions_even_with_fast_math(version, architecture):
    options = ["--use_fast_math", "--std=c++11" if version == 12 else "--std=c++17", f"-I{STAGE}/include"]
    source = (HERE / "device.cu").read_text()
    kernels = kernels_in_ptx(version, architecture, source, *options, f"-I{CUDA_12}/cuda_runtime/include")
    assert kernels.keys() == KERNELS.keys()
    for name, ptx in kernels.items():
        assert instructions(ptx) == expected_instructions(architecture, *KERNELS[name]), name
        assert ".local" not in ptx, name


@pytest.mark.parametrize(("version", "architecture"), [(12, 50), (13, 75), (13, 90)])
def test_the_array_kernels_use_those_instructions_and_wide_accesses(version, architecture):
    lanes = {"f16": 8, "bf16": 8, "f32": 4, "f64": 2}
    source = (ROOT / "kernels/fma/arrays.cu").read_text()
    source += "".join(f"template __global__ void fma_arrays(i64, {f'const {T}*, ' * 3}{T}*);" for T in lanes)
    kernels = kernels_in_ptx(version, architecture, source, "--std=c++17", f"-I{ROOT}/kernels")
    for number_format, code in zip(lanes, ["3f16", "4bf16", "f", "d"], strict=True):
        [ptx] = [ptx for name, ptx in kernels.items() if f"fma_arraysI{code}E" in name]
        assert instructions(ptx) >= expected_instructions(architecture, number_format, lanes[number_format])
        wide = re.findall(r"\b(ld|st)\.global\.(?:v4\.[buf]32|v2\.[buf]64)", ptx)
        assert Counter(wide) >= Counter(ld=3, st=1) and ".local" not in ptx, number_format
