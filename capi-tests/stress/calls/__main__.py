"""python -m stress.calls FAMILY FIRST COUNT CALLS: runs COUNT seeds' episodes, and prints what they did as JSON.

Each seed is printed as it starts. To see the call that crashed, run that one again with ROCSPARSE_LAYER=1.
"""

import json
import sys
from collections import Counter

from . import dense, episode

family, (first, count, calls) = sys.argv[1], map(int, sys.argv[2:])
counts, Episode = Counter(), (dense if family in dense.FAMILIES else episode).Episode
for seed in range(first, first + count):
    print("seed", seed, flush=True)
    counts += Episode(family, seed).run(calls)
print(json.dumps(counts))
