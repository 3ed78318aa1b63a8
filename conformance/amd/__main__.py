"""Has AMD's test programs judge an installed tree, and fails if a family that we support does not pass."""

import argparse
import os
import re
import sys
import tempfile
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import abi, claims, findings, gtest, routes
from .claims import Family, Group
from .gtest import Result
from .runner import Runner
from .suite import PROGRAMS, RELEASES, Suite


def objection(group: Group, family: Family, result: Result) -> str | None:
    """What is wrong with a supported family's result."""
    if result.crash:
        return f"the program {result.crash}"
    if unexcused := group.unexcused(family, result):
        shown = "".join(f"\n{case}\n{result.texts.get(case, '')}" for case in unexcused[: gtest.FAILURES_KEPT])
        return f"{len(unexcused)} failed that should pass{shown}"
    return None if result.passed or result.failed else "no case ran"


def fetch(tools: Path, libraries: list[Path]) -> list[Suite]:
    """The suites that Debian still has."""
    suites = [Suite(release, tools, libraries) for release in RELEASES]
    with ThreadPoolExecutor() as pool:
        reasons = list(pool.map(Suite.fetch, suites))
    left = [suite for suite, gone in zip(suites, reasons, strict=True) if not gone]
    if not left:
        sys.exit("Debian has none of the releases' test programs")
    for gone in filter(None, reasons):
        print(f"{gone}: judging by", " and ".join(suite.release.version for suite in left))
    return left


def choose(suites: list[Suite], groups: list[Group], only: str) -> dict[Family, Suite]:
    everything = {
        Family(program, name, suite.release.rocm): suite
        for suite in suites
        for program in PROGRAMS
        for name in suite.families(program)
    }
    unknown = {claim for group in groups for claim in group.supported} - {family[:2] for family in everything}
    if unknown and len(suites) == len(RELEASES):
        sys.exit(f"the claims name families that no suite has: {sorted(unknown)}")

    def wanted(family: Family) -> bool:
        by_group = any(group.name == only and group.supports(family) for group in groups)
        return by_group or any(re.fullmatch(only, name) for name in (family.name, str(family)))

    return {family: everything[family] for family in sorted(filter(wanted, everything))}


def judge(runner: Runner, chosen: dict[Family, Suite], groups: list[Group], jobs: int, record: bool) -> bool:
    print(f"{'program/family/ROCm':48} {'passed':>7} {'failed':>7} {'skipped':>7} {'seconds':>8}")
    totals, wrong = [0, 0, 0], []
    pool = ThreadPoolExecutor(jobs)
    try:
        for family, (result, seconds) in zip(chosen, pool.map(runner.run, chosen.values(), chosen), strict=True):
            group = next((group for group in groups if group.supports(family)), None)
            counts = result.passed, len(result.failed), result.skipped
            totals = [total + count for total, count in zip(totals, counts, strict=True)]
            note = ("" if group else "  not supported") + ("  crashed" if result.crash else "")
            print(f"{family!s:48} {counts[0]:7} {counts[1]:7} {counts[2]:7} {seconds:8.1f}{note}")
            if result.crash and findings.ends_with_known_mistake(runner.path(family, ".log")):
                print("    the strict check has found a known mistake in the test")
            elif group and (fault := objection(group, family, result)):
                wrong.append(family)
                print(textwrap.indent(f"{fault.rstrip()}\nsee {runner.path(family, '.log')}", "    "))
            if record and runner.on_standin:
                routes.record(family.name, runner.path(family, ".trace") if group else None)
            elif record and group and not result.crash:
                group.record(family, result)
            sys.stdout.flush()
    finally:
        pool.shutdown(cancel_futures=True)
    print(f"{f'all {len(chosen)} on {runner.device}':48}", *(f"{total:7}" for total in totals))
    if wrong:
        print("supported, but not passing:", *wrong)
    return not wrong


def parse() -> argparse.Namespace:
    def folder(name: str) -> Path:
        return Path(name).resolve()

    parser = argparse.ArgumentParser(prog="conformance.amd", description=__doc__)
    parser.add_argument("--prefix", type=folder, required=True, help="the installed tree")
    parser.add_argument("--tools", type=folder, required=True, help="where the test programs are unpacked")
    parser.add_argument("--results", type=folder, required=True, help="where results and logs are kept")
    parser.add_argument("--only", default=".*", help="a group, or a pattern for FAMILY or PROGRAM/FAMILY/ROCM")
    parser.add_argument("--sample", type=int, help="run this many cases of each family")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--standin", type=folder, help="run the newest rocsparse-test on the CUDA stand-in here")
    parser.add_argument("--fetch", action="store_true", help="only unpack the programs")
    parser.add_argument("--record", action="store_true", help="keep the counts, or from the stand-in the routes")
    arguments = parser.parse_args()
    if arguments.sample is not None and arguments.sample < 1:
        parser.error(f"a sample of {arguments.sample} cases is none")
    if arguments.record and arguments.sample and not arguments.standin:
        parser.error("only the counts of whole runs are recorded")
    return arguments


def main() -> bool:
    arguments, groups = parse(), claims.groups()
    libraries = [arguments.prefix / "lib", *filter(None, [arguments.standin])]
    suites = fetch(arguments.tools, libraries)
    if arguments.fetch:
        return True
    chosen = choose(suites, groups, arguments.only)
    if not chosen:
        sys.exit(f"no family or group matches {arguments.only}")
    if arguments.standin:
        chosen = {it: suite for it, suite in chosen.items() if it.program == "rocsparse" and suite is suites[-1]}
    runner = Runner(arguments.results, libraries, arguments.sample, bool(arguments.standin))
    passed = judge(runner, chosen, groups, arguments.jobs, arguments.record)
    if arguments.only == ".*" and not arguments.standin:
        with tempfile.TemporaryDirectory(dir=arguments.results) as scratch:
            for suite in suites:
                passed &= abi.agrees(suite, arguments.prefix, Path(scratch))
    return passed


if __name__ == "__main__":
    sys.exit(not main())
