"""report.py NAME.tsv...: writes each benchmark's tables to NAME.md and its plot to NAME.svg, and prints the summary.

A line of input is a group, a row, a contender and nanoseconds per item. The first contender of a row is ours.
"""

import csv
import sys
from pathlib import Path
from statistics import geometric_mean

import matplotlib
from matplotlib.figure import Figure

Times = dict[str, float]
Group = dict[str, Times]

# A row below this speed needs a cure, or a profile that explains it.
FLOOR = 0.9
# The machine was quiet if other work took less than this share of one core.
QUIET = 0.05


def read(path: Path) -> dict[str, Group]:
    groups: dict[str, Group] = {}
    with path.open() as file:
        for group, row, contender, time in csv.reader(file, delimiter="\t"):
            groups.setdefault(group, {}).setdefault(row, {})[contender] = float(time)
    return groups


def ours(times: Times) -> float:
    return next(iter(times.values()))


def speedups(group: Group) -> dict[str, dict[str, float]]:
    """For each peer, its time over ours in every row that it ran."""
    result: dict[str, dict[str, float]] = {}
    for row, times in group.items():
        for peer in list(times)[1:]:
            result.setdefault(peer, {})[row] = times[peer] / ours(times)
    return result


def table(header: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(cells)} |\n" for cells in [header, ["---"] * len(header), *rows])


def summary(groups: dict[str, Group]) -> str:
    rows = []
    for name, group in groups.items():
        for peer, ratios in speedups(group).items():
            worst = min(ratios, key=ratios.__getitem__)
            mean = geometric_mean(ratios.values())
            rows.append([name, peer, str(len(ratios)), f"{mean:.2f}", f"{ratios[worst]:.2f} ({worst})"])
    return table(["Work", "Peer", "Rows", "Our speed, geometric mean", "Worst row"], rows)


def losses(groups: dict[str, Group]) -> str:
    found = [
        (ratio, [name, row, peer, f"{ratio:.2f}"])
        for name, group in groups.items()
        for peer, ratios in speedups(group).items()
        for row, ratio in ratios.items()
        if ratio < FLOOR
    ]
    return table(["Work", "Input", "Peer", "Our speed"], [cells for _, cells in sorted(found)])


def details(group: Group) -> str:
    peers = speedups(group)
    rows = [
        [row, f"{ours(times):.3g}", *(f"{ratios[row]:.2f}" if row in ratios else "" for ratios in peers.values())]
        for row, times in group.items()
    ]
    return table(["Input", "Ours, ns per item", *(f"Speed over {peer}" for peer in peers)], rows)


def plot(groups: dict[str, Group], path: Path) -> None:
    series = [(f"{name}: {peer}", ratios) for name, group in groups.items() for peer, ratios in speedups(group).items()]
    figure = Figure(figsize=(10, 1 + 0.25 * len(series)), layout="constrained")
    axes = figure.subplots()
    for line, (_, ratios) in enumerate(series):
        axes.plot(list(ratios.values()), [line] * len(ratios), ".", color="tab:blue", alpha=0.5)
        axes.plot(geometric_mean(ratios.values()), line, "|", color="tab:red", markersize=12, markeredgewidth=2)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.set_yticks(range(len(series)), [label for label, _ in series], fontsize=8)
    axes.set_ylim(len(series) - 0.5, -0.5)
    axes.set_xlabel("Our speed over the peer's (dots: rows; bar: geometric mean)")
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "anysparse"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})


def load(path: Path) -> str:
    share = float(path.with_suffix(".load").read_text())
    verdict = "The machine was quiet" if share < QUIET else "**The machine was not quiet, so repeat this run**"
    return f"{verdict}: other work took {share:.0%} of a core.\n"


def main(paths: list[Path]) -> None:
    for path in paths:
        groups = read(path)
        sections = [f"\n## {name}\n\n{details(group)}" for name, group in groups.items()]
        path.with_suffix(".md").write_text(
            f"{load(path)}\n{summary(groups)}\n## Below {FLOOR}\n\n{losses(groups)}" + "".join(sections)
        )
        plot(groups, path.with_suffix(".svg"))
        print(f"\n{summary(groups)}\n{load(path)}Every row is in {path.with_suffix('.md')}")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
