"""The fma overloads, from callers that clang built and from SPIR-V. `make conformance` runs these."""

import os
import re

import pytest
from fma.callers import (
    EXPORTED,
    FLAGS,
    HEADER_ONLY,
    HERE,
    LANGUAGES,
    TYPES,
    WIDTHS,
    build_header_caller,
    check_answers,
    fma_symbols,
    link,
    symbol,
    symbols,
)
from support import STAGE, run
from support.manual import shell, snippet

CLANG, LLC, LLVM_LINK, LLVM_SPIRV = (os.environ[tool] for tool in ("CLANG", "LLC", "LLVM_LINK", "LLVM_SPIRV"))
IR = STAGE / "lib/anysparse/spirv-fma.ll"
HOST = "--target=x86_64-linux-gnu"


@pytest.mark.parametrize("flags", FLAGS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_clang_callers(language, flags, tmp_path):
    library = build_header_caller(CLANG, language, flags, tmp_path)
    if language == "c":
        return check_answers(library, TYPES)
    # No compiler can pass a scalar `__fp16` from C++.
    assert fma_symbols(library) == symbols(EXPORTED) - {symbol("half")}
    types = TYPES + [f"fp16x{width or 1}" for width in WIDTHS]
    check_answers(library, types, ("avx512", "avx2", "portable") if flags == "-O2" else ("avx512",))


def test_gcc_style_vectors_pick_the_right_overloads(tmp_path):
    check_answers(build_header_caller(CLANG, "c++", "-O2 -DGNU_VECTORS", tmp_path), TYPES)


def write_spirv(folder):
    run(CLANG, "--target=spir64", "-O2", "-c", "-emit-llvm", HERE / "kernels.cl", "-o", "opencl.bc", cwd=folder)
    run(LLVM_SPIRV, "opencl.bc", "-o", "kernels.spv", cwd=folder)
    return folder


def test_the_manual(tmp_path):
    tools = {"llvm-spirv": LLVM_SPIRV, "llvm-link": LLVM_LINK, "clang": CLANG}
    shell(snippet("docs/reference/fma.md", "llvm-spirv -r", **tools), write_spirv(tmp_path))
    check_answers(tmp_path / "kernels.so", TYPES)


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    """The OpenCL kernels as IR, after a round trip through SPIR-V."""
    folder = write_spirv(tmp_path_factory.mktemp("spirv"))
    run(LLVM_SPIRV, "-r", "--spirv-target-env=SPV-IR", "kernels.spv", "-o", "kernels.bc", cwd=folder)
    text = run(LLVM_LINK, "-S", "kernels.bc", cwd=folder).stdout
    assert set(re.findall(r"^declare .*@(_Z\w+)", text, re.MULTILINE)) == {symbol(name) for name in TYPES}
    return text


def write_kernels(translated, half, folder):
    """SYCL's IR differs from OpenCL's in how it spells half."""
    for name in TYPES:
        translated = translated.replace(f"@{symbol(name)}(", f"@{symbol(name, half)}(")
    (folder / "kernels.ll").write_text(translated)
    return folder / "kernels.ll"


@pytest.mark.parametrize("flags", FLAGS)
@pytest.mark.parametrize("half", ["Dh", "DF16_"])
def test_opencl_kernels_linked_with_the_ir_file(half, flags, translated, tmp_path):
    linked, library = tmp_path / "linked.bc", tmp_path / "kernels.so"
    run(LLVM_LINK, "--internalize", write_kernels(translated, half, tmp_path), IR, "-o", linked)
    link(CLANG, library, HOST, *flags.split(), linked)
    assert not fma_symbols(library)
    check_answers(library, TYPES)


@pytest.mark.parametrize("flags", ["-O0", "-O2 -mavx2"])
@pytest.mark.parametrize("half", ["Dh", "DF16_"])
def test_opencl_kernels_without_the_ir_file_are_right_or_do_not_link(half, flags, translated, tmp_path):
    library = tmp_path / "kernels.so"
    arguments = [HOST, *flags.split(), write_kernels(translated, half, tmp_path)]
    refusal = link(CLANG, library, *arguments, "-Wl,--no-demangle", check=False).stderr
    missing = set(re.findall(r"undefined reference to `(\w+)'", refusal))
    assert missing == {symbol(name, half) for name in HEADER_ONLY}
    # The kernels that need those are not run.
    link(CLANG, library, *arguments, *(f"-Wl,--defsym,{name}=0" for name in missing))
    check_answers(library, EXPORTED)


def test_the_ir_file_captures_no_calls_from_cpp_even_when_nothing_is_inlined(translated, tmp_path):
    linked, kernels, library = tmp_path / "linked.bc", tmp_path / "kernels.o", tmp_path / "both.so"
    renamed = write_kernels(translated.replace("@call_", "@kernel_"), "DF16_", tmp_path)
    run(LLVM_LINK, renamed, IR, "-o", linked)
    run(LLC, "-mtriple=x86_64-linux-gnu", "-relocation-model=pic", "-filetype=obj", linked, "-o", kernels)
    link(CLANG, library, kernels, "-x", "c++", HERE / "header.c")
    check_answers(library, TYPES)
