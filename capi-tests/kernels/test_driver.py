"""hipcc and hipconfig, as people and build systems call them."""

import re

import pytest
from support import ON_STANDIN, STAGE, hipcc, run

INCLUDE = "#include <hip/hip_runtime.h>\n"
GREETING = INCLUDE + '__global__ void greet() {\n printf("%s %u\\n", WORD, threadIdx.x);\n}\n'
GREETING += "int main() {\n greet<<<1,\n 2>>>();\n return hipDeviceSynchronize();\n}\n"


def build(folder, text, *flags, **options):
    (folder / "user.hip").write_text(text)
    return hipcc("user.hip", *flags, cwd=folder, **options)


def test_awkward_files_and_arguments(tmp_path):
    name, word = "it's a $(touch planted) é.cpp", "a `b` $c; d"
    (tmp_path / name).write_bytes(("\ufeff" + GREETING).replace("\n", "\r\n").encode())
    (tmp_path / "inner flags").write_bytes(f"\ufeff'-DWORD=\"{word}\"'\r\n".encode())
    (tmp_path / "flags").write_text('--offload-arch=gfx90a:xnack- -fgpu-rdc -mllvm -amdgpu-x @"inner flags" -std=c++11')
    hipcc("@flags", "-c", name, cwd=tmp_path)
    hipcc("--hip-link", name.replace(".cpp", ".o"), "-o", "the program", cwd=tmp_path)
    assert run(tmp_path / "the program").stdout == f"{word} 0\n{word} 1\n"
    assert not (tmp_path / "planted").exists()


def test_dependency_files_name_the_users_files(tmp_path):
    (tmp_path / "a word.h").write_text('#define WORD "x"\n')
    text, rule = '#include "a word.h"\n' + GREETING, r"user.hip.* a\\ word.h"
    build(tmp_path, text, "-c", "-MMD", "-o", "out.o")
    build(tmp_path, text, "-c", "-MD", "-MP", "-MT", "goal", "-MF", "rules")
    listed = build(tmp_path, text, "-MM").stdout
    for target, rules in ("out.o", (tmp_path / "out.d").read_text()), ("goal", (tmp_path / "rules").read_text()):
        assert re.match(rf"{target}:[\s\\]+{rule}", rules, re.DOTALL) and ".ii" not in rules
    assert re.search(rule, listed, re.DOTALL)


def test_errors_and_debuggers_show_the_users_lines(tmp_path):
    failed = build(tmp_path, GREETING.replace("hipDeviceSynchronize", "missing"), check=False)
    assert failed.returncode == 1 and re.findall(r"^user.hip:(\d+):\d+: error", failed.stderr, re.MULTILINE) == [
        "3",
        "8",
    ]
    build(tmp_path, GREETING, '-DWORD="x"', "-g", "-O0")
    table = run("readelf", "--debug-dump=decodedline", tmp_path / "a.out").stdout
    assert {"3", "8"} <= set(re.findall(r"^user.hip +(\d+) ", table, re.MULTILINE)) and ".ii " not in table


REFUSED = {
    "has a backward goto": "__global__ void k(int* x) { again: if (__any(*x)) goto again; }",
    "only some lanes make this": "__global__ void k(int* x) { *x = (*x ? __any(1) : 0) + __all(1); }",
    "launched from device code": "__global__ void k() { k<<<1, 1>>>(); }",
    "cannot be initialised": "__global__ void k() { __shared__ int x = 1; }",
    "expected '>>>'": "__global__ void k(); void f() { k<<<1, 1>>(); }",
    "is not closed": "__global__ void k() { if (1 { } }",
    "tex1Dfetch": "__global__ void k(float* x) { *x = tex1Dfetch(0, 0); }",
    "__fadd_ru": "__global__ void k(float* x) { *x = __fadd_ru(1, 2); }",
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_guaranteed_does_not_compile(message, tmp_path):
    failed = build(tmp_path, INCLUDE + REFUSED[message], "-c", check=False)
    assert failed.returncode == 1 and re.search(rf"^user.hip:2:.*{message}", failed.stderr, re.MULTILINE)


@pytest.mark.parametrize("flag", ["--genco", "-mno-wavefrontsize64", "@missing"])
def test_options_that_cannot_be_met_are_refused(flag, tmp_path):
    failed = build(tmp_path, "", flag, check=False)
    assert failed.returncode == 1 and flag.lstrip("@") in failed.stderr


def test_a_failed_assertion_names_its_line(tmp_path):
    build(tmp_path, GREETING.replace("printf", "assert(__ballot(1) == 1), printf"), '-DWORD="x"')
    failed = run(tmp_path / "a.out", check=False)
    assert failed.returncode != 0 and "user.hip:3" in failed.stderr


def test_lockstep_reaches_device_functions_in_other_files(tmp_path):
    other = "__device__ int other(int i) { __shared__ int x[64]; x[i] = i; return x[63 - i]; }"
    (tmp_path / "other.hip").write_text(INCLUDE + other)
    text = GREETING.replace("threadIdx.x", "other(threadIdx.x)").replace(" 2>>>", " 64>>>")
    build(tmp_path, "__device__ int other(int);\n" + text, '-DWORD=""', "-fgpu-rdc", "other.hip")
    assert run(tmp_path / "a.out").stdout.split() == [str(63 - i) for i in range(64)]


@pytest.mark.parametrize(
    "member",
    [
        "int i = threadIdx.x;",
        "int i; __device__ Own() : i(threadIdx.x) {}",
        "int i; __device__ Own(int j = threadIdx.x) : i(j) {}",
        "struct { __device__ operator int() { return threadIdx.x; } } i;",
    ],
)
def test_an_index_that_is_read_with_no_call_to_show_it(member, tmp_path):
    kernel = "template <class T> __global__ void greet() { T own; printf(WORD, int(own.i)); }"
    main = "int main() { greet<Own><<<1, 3>>>(); }"
    build(tmp_path, f"{INCLUDE}struct Own {{ {member} }};\n{kernel}\n{main}", '-DWORD="%d"')
    assert run(tmp_path / "a.out").stdout == "012"


def test_a_volatile_member_does_not_spoil_other_things_of_its_name(tmp_path):
    table = "struct Table { int volatile key; int real() const volatile; };\n"
    twice = "__device__ constexpr int twice(int key, int real) { return key + real; }\n"
    build(tmp_path, table + twice + GREETING.replace("threadIdx.x", "twice(threadIdx.x, 3)"), '-DWORD="x"')
    assert run(tmp_path / "a.out").stdout == "x 3\nx 4\n"


@pytest.mark.parametrize(
    "work",
    ["Functor{out}", "[=] __device__(int i) { out[i] = sum(i); }", "[=](int i) { elsewhere(out, i); }"],
)
def test_lockstep_reaches_what_a_kernel_calls_without_naming_it(work, tmp_path):
    shuffles = "static __device__ int sum(int v) { for (int d = 32; d; d /= 2) v += __shfl_xor(v, d); return v; }\n"
    other = "__device__ void elsewhere(int* out, int i) { out[i] = sum(i); }"
    (tmp_path / "other.hip").write_text(INCLUDE + shuffles + other)
    text = f"""{INCLUDE}{shuffles}
        __device__ void elsewhere(int*, int);
        struct Functor {{ int* out; __device__ void operator()(int i) const {{ out[i] = sum(i); }} }};
        template <class F> __global__ void each(F f) {{ f(threadIdx.x); }}
        int main() {{ int all[64], *out = all; each<<<1, 64>>>({work}); printf("%d %d", out[0], out[5]); }}"""
    build(tmp_path, text, "other.hip")
    assert run(tmp_path / "a.out").stdout == "2016 2016"


def test_a_program_with_kernels_gets_the_cpu_beside_a_gpu(tmp_path):
    use = "int* x; if (hipMalloc(&x, 4)) return puts(anysparse_last_error()), 1; *x = 0; greet<<<"
    build(
        tmp_path, "#include <rocsparse/rocsparse.h>\n" + GREETING.replace("greet<<<", use), '-DWORD="x"', "-lrocsparse"
    )
    traced = run(tmp_path / "a.out", ROCSPARSE_LAYER=1, **ON_STANDIN)
    assert traced.stdout == "x 0\nx 1\n" and "kernel,name=greet,blocks=1,threads=2,place=cpu" in traced.stderr
    refused = run(tmp_path / "a.out", check=False, ANYSPARSE_DEVICE="cuda", **ON_STANDIN)
    assert refused.returncode == 1 and "NVIDIA platform" in refused.stdout


def test_hipconfig():
    answers = {"--rocmpath": str(STAGE.resolve()), "--platform": "amd", "--version": "7.2.0-0"}
    assert {flag: run(STAGE / "bin/hipconfig", flag).stdout for flag in answers} == answers
    assert hipcc("--version").stdout.startswith("HIP version: 7.2.0")
    assert run(STAGE / "bin/hipconfig", "--unknown", check=False).returncode == 1
