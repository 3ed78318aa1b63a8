"""Programs that were linked against AMD's libraries run on ours, as docs/guides/run-a-program.md says."""

import re
import shutil

import pytest
from support import ROOT, STAGE, STANDIN, WARNINGS, run
from support.manual import shell, snippet

FIXTURES = ROOT / "capi-tests/fixtures"
PROGRAM = FIXTURES / "rocm_program.c"
LIB = STAGE / "lib"
SONAMES = {
    5: ("libamdhip64.so.5", "librocsparse.so.0"),
    6: ("libamdhip64.so.6", "librocsparse.so.1"),
    7: ("libamdhip64.so.7", "librocsparse.so.1"),
}
ANSWERS = {5: "HIP 5, rocSPARSE 2: 30 10", 6: "HIP 6, rocSPARSE 3: 30 10", 7: "HIP 7, rocSPARSE 4: 30 10"}
HIP_VERSIONS = """
hip_4.2 { global: hip*; local: *; };
hip_4.3 { hipStreamIsCapturing; } hip_4.2;
hip_5.1 { hipMallocAsync; } hip_4.3;
"""
ON_CPU = {"ANYSPARSE_DEVICE": "cpu"}


def cc(output, *arguments):
    run("cc", "-std=c99", *WARNINGS, f"-I{STAGE}/include", "-o", output, *arguments)
    return output


def ours(source, folder):
    return cc(folder / "program", FIXTURES / source, f"-L{LIB}", "-lamdhip64", "-lrocsparse", f"-Wl,-rpath,{LIB}")


@pytest.fixture(scope="module", params=list(SONAMES))
def rocm(request, tmp_path_factory):
    """A release's number, a folder with its libraries as a machine with no AMD GPU has them, and their paths."""
    folder = tmp_path_factory.mktemp("rocm")
    (folder / "hip.map").write_text(HIP_VERSIONS)
    flags = [f"-Wl,--version-script={folder}/hip.map"], []
    for soname, prefix, more in zip(SONAMES[request.param], ("hip", "rocsparse_"), flags, strict=True):
        names = set(re.findall(rf"\b({prefix}\w+)\(", PROGRAM.read_text()))
        (folder / "stubs.c").write_text("".join(f"int {name}(void) {{ return 100; }}\n" for name in names))
        cc(folder / soname, "-shared", "-fPIC", folder / "stubs.c", f"-Wl,-soname,{soname}", *more)
    return request.param, folder, [folder / soname for soname in SONAMES[request.param]]


def check(program, release, **variables):
    result = run(program, **variables)
    assert (result.stdout.splitlines()[0], result.stderr) == (ANSWERS[release], "")
    return result.stdout.splitlines()[1]


def test_a_preload_beats_even_an_rpath(rocm, tmp_path):
    release, folder, libraries = rocm
    program = cc(tmp_path / "program", PROGRAM, *libraries, f"-Wl,-z,now,--disable-new-dtags,-rpath,{folder}")
    assert "gave 100" in run(program, check=False, LD_LIBRARY_PATH=LIB).stderr
    # The documented line, with another rocSPARSE on the loader's path.
    [line] = [
        line for line in snippet("docs/guides/run-a-program.md", "LD_PRELOAD").splitlines() if f"ROCm {release}" in line
    ]
    assert shell(line, tmp_path, LD_LIBRARY_PATH=folder, **ON_CPU).startswith(ANSWERS[release])


def test_the_library_path_serves_the_cpu_and_a_gpu(rocm, tmp_path):
    release, folder, libraries = rocm
    program = cc(tmp_path / "program", PROGRAM, *libraries, f"-Wl,-z,now,--enable-new-dtags,-rpath,{folder}")
    assert "CPU" in check(program, release, LD_LIBRARY_PATH=f"{LIB}:{STANDIN}", **ON_CPU)
    assert "CUDA" in check(program, release, LD_LIBRARY_PATH=f"{LIB}:{STANDIN}")


def test_rocsparse_may_be_reached_through_another_library(rocm, tmp_path):
    release, folder, (hip, rocsparse) = rocm
    middle = cc(tmp_path / "libmiddle.so", "-shared", "-fPIC", "-DONLY_SPARSE_PART", PROGRAM, rocsparse)
    program = cc(tmp_path / "program", "-DONLY_MAIN", PROGRAM, hip, middle, f"-Wl,-rpath-link,{folder}")
    check(program, release, LD_LIBRARY_PATH=LIB, **ON_CPU)


def test_the_facades_find_their_library_after_the_tree_has_moved(rocm, tmp_path):
    release, _, libraries = rocm
    program = cc(tmp_path / "program", PROGRAM, *libraries)
    moved = shutil.copytree(LIB, tmp_path / "moved", symlinks=True)
    preload = " ".join(str(moved / soname) for soname in SONAMES[release])
    assert str(STAGE) not in run(program, LD_PRELOAD=preload, LD_TRACE_LOADED_OBJECTS=1).stdout
    check(program, release, LD_PRELOAD=preload, **ON_CPU)


def test_a_gpu_without_nvrtc_is_passed_over_and_mentioned_once(tmp_path):
    program = ours("rocm_program.c", tmp_path)
    result = run(program, LD_LIBRARY_PATH=STANDIN, ANYSPARSE_NVRTC="/nowhere/libnvrtc.so")
    assert ANSWERS[7] in result.stdout and "CPU" in result.stdout
    [line] = result.stderr.splitlines()
    assert "using the CPU" in line and "ANYSPARSE_NVRTC" in line
    insisted = run(program, check=False, LD_LIBRARY_PATH=STANDIN, ANYSPARSE_NVRTC="/nowhere", ANYSPARSE_DEVICE="cuda")
    assert insisted.returncode == 1 and "ANYSPARSE_DEVICE=cuda" in insisted.stderr and "gave 100" in insisted.stderr
    assert "CPU" in check(program, 7, LD_LIBRARY_PATH=STANDIN, STANDIN_DEVICES=0)


def test_a_gpu_that_no_nvrtc_can_target_is_passed_over(tmp_path):
    result = run(ours("rocm_program.c", tmp_path), LD_LIBRARY_PATH=STANDIN, STANDIN_CAPABILITY=35)
    assert ANSWERS[7] in result.stdout and "CPU" in result.stdout and "cannot target sm_35" in result.stderr


def test_a_program_with_a_kernel_loads_and_is_told_once(tmp_path):
    result = run(ours("own_kernel.c", tmp_path))
    assert result.stdout == "42 hipSuccess hipErrorNoBinaryForGpu hipErrorNoBinaryForGpu"
    [line] = result.stderr.splitlines()
    assert "compiled for a GPU" in line


@pytest.mark.parametrize("variables", [ON_CPU, {"LD_LIBRARY_PATH": STANDIN}], ids=["cpu", "cuda"])
def test_the_headers_structs_are_the_ones_filled_in(variables, tmp_path):
    run(ours("hip_layouts.c", tmp_path), **variables)


@pytest.mark.parametrize("soname", ["librocsparse.so.0", "librocsparse.so.1"])
def test_loading_and_creating_a_handle_starts_no_thread(soname):
    assert run(ROOT / "target/fixtures/bin/startup", LIB / soname).stdout.split()[1] == "1"
