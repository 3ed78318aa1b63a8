"""compile_instances.py [--sample] LIST ARCHITECTURE...: has the real NVRTC compile the instances that tests launched.

LIST has a file and an instance on each line. Every kernel in kernels/ must be among them. With --sample, each
instance is compiled for only one of the architectures, in turn.
"""

import argparse
import ctypes
import hashlib
import re
import sys
import sysconfig
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

KERNELS = Path(__file__).resolve().parents[2] / "kernels"
HEADERS = {str(path.relative_to(KERNELS)): path.read_text() for path in sorted(KERNELS.rglob("*.cuh"))}


def strings(texts):
    return (ctypes.c_char_p * len(texts))(*(text.encode() for text in texts))


def compile_file(file, instances, architecture):
    """Gives the compiler's complaints, if it has any. The options are the library's."""
    # NVRTC 13 has dropped sm_70.
    major, folder = 13, Path(sysconfig.get_path("purelib")) / "nvidia/cu13/lib"
    if architecture == "sm_70":
        major, folder = 12, KERNELS.parent / "target/tools/cuda12/nvidia/cuda_nvrtc/lib"
    ctypes.CDLL(str(next(folder.glob("libnvrtc-builtins.so.*"))))
    nvrtc = ctypes.CDLL(str(folder / f"libnvrtc.so.{major}"))
    program, size = ctypes.c_void_p(), ctypes.c_size_t()
    source = (KERNELS / file).read_bytes()
    headers = (len(HEADERS), strings(HEADERS.values()), strings(HEADERS))
    assert nvrtc.nvrtcCreateProgram(ctypes.byref(program), source, file.encode(), *headers) == 0
    for instance in instances:
        assert nvrtc.nvrtcAddNameExpression(program, instance.encode()) == 0
    options = [f"--gpu-architecture={architecture}", "--std=c++17", "--fmad=false"]
    options += ["--modify-stack-limit=false"] if major >= 13 else []
    failed = nvrtc.nvrtcCompileProgram(program, len(options), strings(options))
    nvrtc.nvrtcGetProgramLogSize(program, ctypes.byref(size))
    log = ctypes.create_string_buffer(size.value)
    nvrtc.nvrtcGetProgramLog(program, log)
    nvrtc.nvrtcGetCUBINSize(program, ctypes.byref(size))
    nvrtc.nvrtcDestroyProgram(ctypes.byref(program))
    return f"{file} for {architecture}:\n{log.value.decode()}" if failed or size.value == 0 else ""


def compile_once(file, instances, architecture, passed):
    """As compile_file, but remembers in the folder `passed` what has compiled before."""
    everything = repr([(KERNELS / file).read_text(), HEADERS, instances, architecture])
    stamp = passed / hashlib.sha256(everything.encode()).hexdigest()
    complaints = "" if stamp.exists() else compile_file(file, instances, architecture)
    if not complaints:
        stamp.touch()
    return complaints


def unlaunched(launched):
    for path in sorted(KERNELS.rglob("*.cu")):
        file = str(path.relative_to(KERNELS))
        names = {instance.split("<")[0] for instance in launched.get(file, [])}
        text = re.sub(r"__launch_bounds__\([^)]*\)", "", path.read_text())
        for kernel in sorted(set(re.findall(r"__global__\s+void\s+(\w+)", text)) - names):
            yield f"no test launched {kernel} in {file}"


def instances_in(listing):
    launched = {}
    for line in sorted(set(listing.read_text().splitlines())):
        file, instance = line.split("\t")
        launched.setdefault(file, []).append(instance)
    return launched


def main(listing, architectures, sample):
    launched, passed = instances_in(listing), listing.with_name("compiled")
    passed.mkdir(exist_ok=True)
    step = len(architectures) if sample else 1
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(compile_once, file, chosen, target, passed)
            for shift, (file, instances) in enumerate(launched.items())
            for turn, target in enumerate(architectures, shift)
            if (chosen := instances[turn % step :: step])
        ]
        complaints = [job.result() for job in jobs if job.result()] + list(unlaunched(launched))
    if complaints:
        sys.exit("\n".join(complaints))
    targets = ("one of " if sample else "") + ", ".join(architectures)
    print(f"NVRTC compiled {sum(map(len, launched.values()))} kernel instances for {targets}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listing", type=Path)
    parser.add_argument("architectures", nargs="+")
    parser.add_argument("--sample", action="store_true")
    main(**vars(parser.parse_args()))
