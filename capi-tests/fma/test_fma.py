"""The fma overloads, from callers that gcc built. fma/with_clang.py has those that need LLVM."""

import pytest
from fma.callers import (
    EXPORTED,
    FLAGS,
    HERE,
    LANGUAGES,
    TYPES,
    build_header_caller,
    check_answers,
    fma_symbols,
    link,
    symbol,
    symbols,
)
from support import ROOT, STAGE, WARNINGS, run

GCC_TYPES = [name for name in TYPES if not name.endswith("3")]


def test_the_library_exports_only_the_overloads_that_all_callers_pass_alike():
    assert len(symbols(EXPORTED)) == 24
    assert fma_symbols(STAGE / "lib/librocsparse.so", "--defined-only") == symbols(EXPORTED)


@pytest.mark.parametrize("flags", FLAGS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_gcc_callers(language, flags, tmp_path):
    library = build_header_caller("gcc", language, flags, tmp_path)
    used = {symbol(name, "DF16_") for name in GCC_TYPES if name in EXPORTED and language == "c++"}
    assert fma_symbols(library) == used
    check_answers(library, GCC_TYPES, ("avx512", "avx2", "portable") if flags == "-O2" else ("avx512",))


def test_the_example():
    assert run(ROOT / "target/examples/bin/fma").stdout == "3FC1 3FC1\n5 7 9 11\n"


def test_a_wide_overload_declared_by_hand_does_not_link(tmp_path):
    source = tmp_path / "wide.cpp"
    source.write_text(
        "typedef float V __attribute__((vector_size(32)));\n"
        "V __spirv_ocl_fma(V, V, V);\n"
        "void call(V* x) { *x = __spirv_ocl_fma(*x, *x, *x); }\n"
    )
    result = link("g++", tmp_path / "wide.so", source, check=False)
    assert result.returncode != 0 and "undefined reference to `__spirv_ocl_fma" in result.stderr


def test_the_device_overloads_on_the_host(tmp_path):
    library = tmp_path / "device.so"
    link("g++", library, "-std=c++11", "-O2", *WARNINGS, HERE / "device_on_host.cpp")
    # A GPU has no floating-point mode.
    check_answers(library, TYPES, FMA_DEFAULT_MODE_ONLY=1)
