"""time_instances.py LIST...: times the real NVRTC on kernel instances, one at a time as the library compiles them."""

import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

from compile_instances import compile_file, instances_in


def main(listing: Path) -> None:
    seconds = defaultdict(list)
    for file, instances in instances_in(listing).items():
        for instance in instances:
            start = time.perf_counter()
            if complaints := compile_file(file, [instance], "sm_90"):
                sys.exit(complaints)
            seconds[Path(file).parent.name].append(time.perf_counter() - start)
    print(f"{listing.name}: {sum(map(len, seconds.values()))} instances in {sum(map(sum, seconds.values())):.2f} s")
    for family, times in seconds.items():
        print(
            f"  {family:12} {len(times):4} instances, median {statistics.median(times):.2f} s, most {max(times):.2f} s"
        )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        main(Path(name))
