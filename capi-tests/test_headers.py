"""The headers that programs for ROCm include compile as those programs use them."""

import pytest
from support import ROOT, STAGE, WARNINGS, against, run
from support.manual import with_cmake

FIXTURES = ROOT / "capi-tests/fixtures/install"
HEADERS = """rocsparse.h rocm_version.h rocm-core/rocm_version.h rocsparse/rocsparse-functions.h
    rocsparse/rocsparse-complex-types.h rocsparse/rocsparse-export.h rocsparse/rocsparse-types.h
    rocsparse/rocsparse-auxiliary.h rocsparse/rocsparse_bfloat16.h hip/hip_runtime.h hip/hip_common.h hip/hip_complex.h
    hip/hip_vector_types.h hip/library_types.h hip/hip_fp16.h hip/hip_bf16.h hip/hip_bfloat16.h
    rocsparse/rocsparse-debugging.h rocsparse/rocsparse-roctx.h rocblas/rocblas.h rocsolver/rocsolver.h rocblas.h
    rocsolver.h"""
C, CXX = ["cc", "-std=c99", "-xc"], ["c++", "-std=c++11", "-xc++"]
each_language = pytest.mark.parametrize("compiler", [C, CXX], ids=["c99", "c++11"])


def compiles(compiler, source, folder, *flags):
    (folder / "source").write_text(source + "\nint main(void) { return 0; }\n")
    run(*compiler, *WARNINGS, "-fsyntax-only", f"-I{STAGE}/include", *flags, folder / "source")


@each_language
def test_each_header_alone(compiler, tmp_path):
    for header in HEADERS.split():
        compiles(compiler, f"#include <{header}>", tmp_path)


def test_all_headers_with_c_linkage_and_stricter_warnings(tmp_path):
    includes = "".join(f"#include <{header}>\n" for header in HEADERS.split())
    compiles(CXX, f'extern "C" {{\n{includes}}}', tmp_path, "-std=c++20", "-Wshadow", "-Wconversion")


def test_the_ipus_vectors_beside_hip(tmp_path):
    compiles(CXX, "#include <hip/hip_runtime.h>\n#include <rocsparse.h>\n#include <ipu/ipudef.h>", tmp_path)


def test_a_programs_own_complex_operators_are_chosen(tmp_path):
    source = """#include <rocsparse/rocsparse.h>
        using Z = rocsparse_float_complex;
        constexpr int operator+(Z, Z) { return 1; }
        constexpr int operator*=(const Z&, const Z&) { return 2; }
        int operator<<(std::ostream&, const Z&);
        static_assert(Z{} + Z{} == 1 && (Z{} *= Z{}) == 2, "");
        int print(std::ostream& stream) { return stream << Z{1, 2}; }
        void copy(Z* to, const std::complex<float>* from) { memset(to, 0, 8), memcpy(to, from, 8); }"""
    compiles(CXX, "#include <string.h>\n" + source, tmp_path)


def test_plain_complex_structs_on_request(tmp_path):
    source = """#include <rocsparse/rocsparse.h>
        rocsparse_float_complex named = {.x = 1, .y = 2}, flat[] = {1, 2, 3, 4};
        static_assert(sizeof flat == 16);"""
    compiles(CXX, source, tmp_path, "-std=c++20", "-DANYSPARSE_PLAIN_COMPLEX")


@each_language
@pytest.mark.parametrize("theirs", [["-I"], ["-D__HIP_PLATFORM_NVIDIA__", "-isystem"]], ids=["first", "last"])
def test_beside_another_hip(compiler, theirs, tmp_path):
    source, program = FIXTURES / "on_nvidia.c", tmp_path / "program"
    run(*compiler, *WARNINGS, *theirs, FIXTURES / "nvidia", source, "-o", program, *against(STAGE))
    assert run(program).stdout == "30 10\n"


def test_cmake_leaves_the_nvidia_platform_its_own_hip(tmp_path):
    lines = f"""set(HIP_PLATFORM nvidia)
        find_package(rocsparse REQUIRED)
        add_library(hip::host INTERFACE IMPORTED)
        target_include_directories(hip::host INTERFACE "{FIXTURES}/nvidia")
        target_compile_definitions(hip::host INTERFACE __HIP_PLATFORM_NVIDIA__)
        target_link_libraries(program roc::rocsparse hip::host)"""
    assert with_cmake(lines, FIXTURES / "on_nvidia.c", tmp_path, f"-DCMAKE_PREFIX_PATH={STAGE}") == "30 10\n"
