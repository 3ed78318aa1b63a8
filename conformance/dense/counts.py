"""The counts of the latest whole run, by program and family. counts.tsv keeps them."""

from pathlib import Path

from ..amd.claims import Counts

TABLE = Path(__file__).with_name("counts.tsv")


def read() -> dict[tuple[str, str], Counts]:
    rows = (line.split("\t") for line in TABLE.read_text().splitlines()[1:])
    return {(row[0], row[1]): Counts(*map(int, row[2:])) for row in rows}


def write(counts: dict[tuple[str, str], Counts]) -> None:
    rows = [("program", "family", *Counts._fields), *((*key, *counts[key]) for key in sorted(counts))]
    TABLE.write_text("".join("\t".join(map(str, row)) + "\n" for row in rows))
