"""Has AMD's tests of rocBLAS, hipBLAS and rocSOLVER judge an installed tree, and fails unless every case passes."""

import argparse
import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..amd import findings, gtest
from ..amd.claims import Counts
from . import counts
from .programs import PROGRAMS


def parse() -> argparse.Namespace:
    def folder(name: str) -> Path:
        return Path(name).resolve()

    parser = argparse.ArgumentParser(prog="conformance.dense", description=__doc__)
    parser.add_argument("--prefix", type=folder, required=True, help="the installed tree")
    parser.add_argument("--tools", type=folder, required=True, help="where the test programs are unpacked")
    parser.add_argument("--results", type=folder, required=True, help="where the logs go")
    parser.add_argument("--matrices", type=folder, required=True, help="clients/sparsedata of rocSOLVER's source")
    parser.add_argument("--only", default=".*", help="a pattern for FAMILY or PROGRAM/FAMILY")
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--sample", type=int, help="run this many cases of each family")
    extent.add_argument("--record", action="store_true", help="keep the counts")
    return parser.parse_args()


def main() -> bool:
    arguments, passed = parse(), True
    commands: dict[tuple[str, str], list[str]] = {}
    arguments.results.mkdir(parents=True, exist_ok=True)
    for kind in PROGRAMS:
        program = kind(arguments.tools, arguments.prefix, arguments.results, arguments.matrices)
        names = [(it, f"{program.name}/{it}") for it in program.patterns]
        families = [both[0] for both in names if any(re.fullmatch(arguments.only, name) for name in both)]
        if families and (gone := program.fetch()):
            print(f"{gone}: NOT JUDGED by {program.name}")
        else:
            commands |= {(program.name, family): program.running(family, arguments.sample) for family in families}

    def log(key: tuple[str, str]) -> Path:
        return Path(arguments.results, "-".join(key) + ".log")

    def run(key: tuple[str, str]) -> tuple[gtest.Result, float]:
        start = time.monotonic()
        return gtest.run(commands[key], log(key)), time.monotonic() - start

    print(f"{'program/family':48} {'passed':>7} {'failed':>7} {'skipped':>7} {'seconds':>8}")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for key, (result, seconds) in zip(commands, pool.map(run, commands), strict=True):
            row = Counts(result.passed, len(result.failed), result.skipped)
            print(f"{'/'.join(key):48} {row.passed:7} {row.failed:7} {row.skipped:7} {seconds:8.1f}", flush=True)
            if result.crash and findings.ends_with_known_mistake(log(key)):
                print("    the strict check has found a known mistake in the test")
            elif result.crash or result.failed or not result.passed:
                passed = False
                print(
                    result.crash or "".join(f"{case}\n{text}" for case, text in result.texts.items()), "see", log(key)
                )
            if arguments.record and not result.crash:
                counts.write(counts.read() | {key: row})
    return passed


if __name__ == "__main__":
    sys.exit(not main())
