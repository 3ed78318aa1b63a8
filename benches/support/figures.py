"""figures.py FOLDER: copies the summaries of the benchmarks' results in FOLDER into the docs, and draws their plot.

A page names a benchmark in a comment, and gets its table after that comment. `headline` is the short form of `peers`,
and `headline_avx2` that of `peers_avx2`.
"""

import re
import sys
from pathlib import Path
from statistics import geometric_mean

from support.report import Group, plot, read, speedups, table

DOCS = Path(__file__).parents[2] / "docs"
TABLE = re.compile(r"^(<!-- make figures: (\w+) -->\n)(?:\|.*\n)*", re.MULTILINE)
TYPES = {"f64": "f64", "f32": "f32", "c64": "Complex f64"}
FASTEST = "the fastest peer"


def cell(ratios: dict[str, float]) -> str:
    mean, worst = (
        f"{it:.2f}" if it >= 0.01 else f"{it:.1g}" for it in (geometric_mean(ratios.values()), min(ratios.values()))
    )
    return f"{mean} ({worst})"


def by_peer(groups: dict[str, Group]) -> str:
    rows = [
        [name, "; ".join(f"{peer}: {cell(ratios)}" for peer, ratios in speedups(group).items())]
        for name, group in groups.items()
    ]
    return table(["Work", "Our speed over each peer"], [row for row in rows if row[1]])


def over_fastest(group: Group) -> Group:
    """Only our times, and those of the fastest peer. A row with a single peer does not name it so."""
    return {row: {"ours": times["anysparse"], FASTEST: min(list(times.values())[1:])} for row, times in group.items()}


def headline(groups: dict[str, Group]) -> str:
    works = dict.fromkeys(name.rsplit(", ", 1)[0] for name in groups)
    rows = [
        [work, *(cell(speedups(over_fastest(groups[f"{work}, {kind}"]))[FASTEST]) for kind in TYPES)] for work in works
    ]
    return table(["Work", *TYPES.values()], rows)


def main(folder: Path) -> None:
    peers = read(folder / "peers.tsv")
    in_f64 = {name.removesuffix(", f64"): group for name, group in peers.items() if name.endswith(", f64")}

    def summary(found: re.Match[str]) -> str:
        if found[2].startswith("headline"):
            return found[1] + headline(read(folder / f"{found[2].replace('headline', 'peers')}.tsv"))
        return found[1] + by_peer(in_f64 if found[2] == "peers" else read(folder / f"{found[2]}.tsv"))

    for page in (DOCS / "performance.md", DOCS / "reference/figures.md"):
        page.write_text(TABLE.sub(summary, page.read_text()))
    plot({name: over_fastest(group) for name, group in in_f64.items()}, DOCS / "performance.svg")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
