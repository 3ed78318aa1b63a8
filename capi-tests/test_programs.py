"""Runs every test program on each back end that it applies to.

A program runs everywhere, unless a line of its source says `// Runs on: cpu` or `// Runs on: cuda`, or names single
configurations. `// Runs on: request` leaves it to another test.
"""

import re
import sys

import pytest
from support import ON_STANDIN, PROGRAMS, ROOT, run

# What a thread with a stack of 32 KiB has left, beside glibc's own data and the thread-local variables.
ON_CPU = {"ANYSPARSE_DEVICE": "cpu", "TEST_STACK": 26 << 10}
CONFIGURATIONS = {
    "cpu-default": ON_CPU,
    "cpu-avx2": ON_CPU | {"ANYSPARSE_SIMD": "avx2", "ANYSPARSE_NUM_THREADS": 5},
    "cpu-portable": ON_CPU | {"ANYSPARSE_SIMD": "portable", "ANYSPARSE_NUM_THREADS": 1},
    "cuda-forward": ON_STANDIN,
    "cuda-reversed": ON_STANDIN | {"STANDIN_ORDER": "reversed"},
}


def runs():
    for source in sorted(ROOT.glob("capi-tests/*/*.cpp")):
        if source.parent.name in ("support", "fixtures", "standin"):
            continue
        stated = re.search(r"^// Runs on: (.*)$", source.read_text(), re.MULTILINE)
        wanted = tuple(stated[1].split(", ")) if stated else ""
        chosen = [name for name in CONFIGURATIONS if name.startswith(wanted)]
        assert chosen or wanted == ("request",), f"{source} runs nowhere"
        yield from ((f"{source.parent.name}/{source.stem}", name) for name in chosen)


@pytest.mark.parametrize(("program", "configuration"), list(runs()))
def test_program(program, configuration, subtests):
    printed = run(PROGRAMS / program, **CONFIGURATIONS[configuration]).stdout
    for name, why in re.findall(r"^skipped (\w+) \((.*)\)$", printed, re.MULTILINE):
        with subtests.test(name):
            pytest.skip(why)


if __name__ == "__main__":
    print(*(program for program, configuration in runs() if configuration == sys.argv[1]), sep="\n")
