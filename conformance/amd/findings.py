"""The real mistakes that the strict check finds in AMD's test programs. See docs/contributing/conformance.md."""

import re
from pathlib import Path

# What a log shows: the case that was running, and then the report's first two lines.
KNOWN = [
    r"bsrmv.*\n.*nothing has written\n.*bsrmv, the value at byte \d+ of the dense output",
    r"bsrsv2.*\n.*nothing has written\n.*bsrsv_solve, the value at byte \d+ of the solution",
    r"axpby.level1/i\d+_f\d+_._\d+_0_.*\n.*nothing has written\n.*rocsparse_axpby",
    r"spgemm_csr.*_0_.*\n.*too short\n.*temp_buffer needs 4 bytes, but its block ends after 1\b",
    r"ge[am]m.*bad_arg\n.*nothing has written\n",
    r"CSRRF_SPLITLU.*/0\n.*too short\n.*ptrL needs 8 bytes",
]


def ends_with_known_mistake(log: Path) -> bool:
    text = log.read_text(errors="replace")
    return any(re.search(rf"^\[ RUN +\] .*{pattern}", text, re.MULTILINE) for pattern in KNOWN)
