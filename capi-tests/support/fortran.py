"""Builds Fortran programs as a user does: with gfortran, from module sources and an installed tree."""

from pathlib import Path

from . import ROOT, run


def install(rocm: int, prefix: Path) -> Path:
    run("make", "-C", ROOT, "install", f"ROCM={rocm}", f"PREFIX={prefix}")
    return prefix


def sources(folder: Path, library: str = "rocsparse") -> list[Path]:
    """A library's two modules, in the order that they must be compiled."""
    return [folder / f"{library}_enums.f90", folder / f"{library}.f90"]


def installed(prefix: Path) -> list[Path]:
    return sources(prefix / "include/rocsparse")


def build(files: list[Path], folder: Path, *flags: str) -> Path:
    run("gfortran", *files, "-o", "program", *flags, cwd=folder)
    return folder / "program"
