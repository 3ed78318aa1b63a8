"""Each layer of the crate uses only those below it, and each family of routines stands alone under one name."""

import re

import pytest
from support import ROOT

LAYERS = ["base", "math", "backend", "sparse", "runtime", "primitives", "objects", "hip", "ops", "capi"]
OPS = ROOT / "src/ops"
FAMILIES = sorted(folder.name for folder in OPS.iterdir() if folder.is_dir() and folder.name != "args")


def folders(path):
    return {folder.name for folder in (ROOT / path).iterdir() if folder.is_dir() and folder.name != "__pycache__"}


def test_every_folder_is_a_layer():
    assert folders("src") == {*LAYERS, "facade"}


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_downward(layer):
    allowed = set(LAYERS[: LAYERS.index(layer) + 1])
    for file in (ROOT / "src" / layer).rglob("*.rs"):
        # A braced list would hide the layers that it names.
        assert set(re.findall(r"\bcrate::(\w+|\{)", file.read_text())) <= allowed, file


@pytest.mark.parametrize("family", [*FAMILIES, "args"])
def test_no_family_imports_another(family):
    for file in (OPS / family).rglob("*.rs"):
        text = file.read_text()
        assert set(re.findall(r"\bcrate::ops::(\w+|\{)", text)) <= {family, "args"}, file
        depth = len(file.relative_to(OPS).parts) - (file.name == "mod.rs")
        assert "super::" * depth not in text.split("#[cfg(test)]")[0], file


def test_no_routine_names_an_architecture():
    for file in OPS.rglob("*.rs"):
        assert not re.search(r"target_arch|target_feature|x86|aarch64|(?i:avx|\bsse|\bneon)", file.read_text()), file


def test_only_the_table_of_releases_tells_them_apart():
    for layer in ("ops", "hip"):
        for file in (ROOT / "src" / layer).rglob("*.rs"):
            assert not re.search(r"Rocm\d", file.read_text()), file


def test_a_family_has_one_name_everywhere():
    assert folders("src/capi") <= {*FAMILIES, "hip"}
    assert folders("kernels") <= {*FAMILIES, "anysparse", "primitives", "runtime"}
    others = {"hip", "kernels", "runtime", "stress", "support", "fixtures", "standin"}
    assert folders("capi-tests") == {*FAMILIES, *others}
    benchmarks = {file.stem.split("_")[0] for file in (ROOT / "benches").glob("*.*")}
    assert benchmarks <= {*FAMILIES, "interfaces", "kernels", "peers"}
