"""How each family runs on CUDA, as the trace of its cases on the stand-in shows. routes.tsv keeps the answers."""

import re
from collections import defaultdict
from pathlib import Path

TABLE = Path(__file__).with_name("routes.tsv")
THROUGH_THE_HOST = "through the host"


def read() -> dict[str, str]:
    """By family of rocsparse-test, supported or not."""
    return dict(line.split("\t") for line in TABLE.read_text().splitlines()[1:])


def record(family: str, trace: Path | None) -> None:
    """A family that is not supported has no trace worth reading."""
    routes = read() | {family: describe(family, trace.read_text()) if trace else "not traced"}
    rows = [("family", "route"), *sorted(routes.items())]
    TABLE.write_text("".join("\t".join(row) + "\n" for row in rows))


def describe(family: str, trace: str) -> str:
    # The cases also call other routines, to build their inputs. A family's own calls have its name, less its format.
    stem = re.sub("_(managed|reuse|batched|coo|aos|csr|csc|bsr|bell|ell|sell|ex)(?![^_])", "", family)
    calls = defaultdict(set)
    for call, place in re.findall(rf"^rocsparse_\w*?({stem}\w*),.*,place=(cuda:[^,]*),", trace, re.MULTILINE):
        calls[THROUGH_THE_HOST if place.endswith(THROUGH_THE_HOST) else "kernel"].add(call)
    if len(calls) < 2:
        return next(iter(calls), "-")
    return "; ".join(f"{way}: {', '.join(sorted(calls[way]))}" for way in sorted(calls))
