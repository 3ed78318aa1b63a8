"""Builds Fortran programs as a user does: with gfortran, from module sources and an installed tree."""

from pathlib import Path

from . import ROOT, run


def install(rocm: int, prefix: Path) -> Path:
    run("make", "-C", ROOT, "install", f"ROCM={rocm}", f"PREFIX={prefix}")
    return prefix


def installed(prefix: Path, library: str = "rocsparse") -> list[Path]:
    """The sources of a library's two modules, in the order that they must be compiled."""
    return [prefix / f"include/{library}/{library}{part}.f90" for part in ("_enums", "")]


def build(files: list[Path], folder: Path, *flags: str) -> Path:
    run("gfortran", *files, "-o", "program", *flags, cwd=folder)
    return folder / "program"
