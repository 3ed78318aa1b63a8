"""Runs the CPU's test programs, as built for aarch64, under qemu-user. `make test-aarch64` runs this."""

import re

import pytest
from support import ROOT, run
from test_programs import runs

PROGRAMS = [program for program, configuration in runs() if configuration == "cpu-default"]
BEYOND_QEMU = {
    "scattered_entries_become_blocks": "it would measure the emulator's memory",
    "a_product_is_counted": "it would measure the emulator's memory",
    "large_host_blocks_ask_for_huge_pages": "the emulator ignores that advice",
    "the_check_setting_refuses_at_once_on_any_device": "it starts its own program again",
    "results_do_not_depend_on_the_thread_count": "it starts its own program again",
}


@pytest.mark.parametrize("program", PROGRAMS)
def test_program(program, subtests):
    names = re.findall(r"^TEST\((\w+)\)", (ROOT / f"capi-tests/{program}.cpp").read_text(), re.MULTILINE)
    for name in BEYOND_QEMU.keys() & names:
        with subtests.test(name):
            pytest.skip(BEYOND_QEMU[name])
    if chosen := [name for name in names if name not in BEYOND_QEMU]:
        run("qemu-aarch64", ROOT / "target/aarch64/target/tests" / program, *chosen, ANYSPARSE_DEVICE="cpu")


if __name__ == "__main__":
    print(*PROGRAMS, sep="\n")
