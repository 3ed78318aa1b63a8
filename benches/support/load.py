"""load.py FILE COMMAND...: runs a benchmark, and writes to FILE the share of a core that other work took meanwhile.

Time that a hypervisor gave to other guests counts too. One busy process can make a peer's short calls a hundred times
slower, which would pass for our speed.
"""

import os
import subprocess
import sys
import time
from pathlib import Path


def others_seconds() -> float:
    """The busy time of the cores that we may use, less that of the children that have ended."""
    ours = {f"cpu{core}" for core in os.sched_getaffinity(0)}
    lines = (line.split() for line in Path("/proc/stat").read_text().splitlines())
    user, nice, system, steal = 1, 2, 3, 8
    ticks = sum(int(line[field]) for line in lines if line[0] in ours for field in (user, nice, system, steal))
    times = os.times()
    return ticks / os.sysconf("SC_CLK_TCK") - times.children_user - times.children_system


def main(output: Path, command: list[str]) -> int:
    before, start = others_seconds(), time.monotonic()
    status = subprocess.call(command)
    output.write_text(f"{max(others_seconds() - before, 0) / (time.monotonic() - start):.3f}\n")
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
