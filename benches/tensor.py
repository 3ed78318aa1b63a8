"""The tensor calls through Python, against the faster of PyTorch and NumPy for each row.

The fixed rows take PyTorch's f32 tensors. The drawn ones take either framework's, of any type and layout.
All contenders share the same memory.
"""

import os
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import Any

import anysparse
import numpy as np
import torch
from support import timing

BEST = "PyTorch or NumPy"
THROUGH_MKL = "PyTorch with no reduction named"
MIB = 1 << 20
random = np.random.default_rng(1 + int(os.environ.get("SEED", 0)))


def compare(group: str, row: str, items: int, ours: timing.Call, *peers: timing.Call, **more: timing.Call) -> None:
    times = timing.measure({"anysparse": ours} | {str(n): peer for n, peer in enumerate(peers)} | more)
    timing.record(group, row, "anysparse", times["anysparse"] / items)
    timing.record(
        group, row, BEST if len(peers) > 1 else "PyTorch", min(times[str(n)] for n in range(len(peers))) / items
    )
    for name in more:
        timing.record(group, row, name, times[name] / items)


@cache
def noise() -> Any:
    """Small whole numbers, so that sums are exact."""
    return np.resize(random.integers(-9, 10, 1_000_003).astype(np.float32), 64 * MIB)


def table(rows: int, width: int) -> Any:
    """Aligned as PyTorch aligns, in the huge pages that NumPy asks for."""
    storage = np.empty(rows * width + 16, np.float32)
    values = storage[-storage.ctypes.data % 64 // 4 :][: rows * width]
    values[:] = noise()[: rows * width]
    return torch.from_numpy(values.reshape(rows, width))


def sizes() -> Iterator[tuple[str, int, int, int]]:
    """A name, the width, the table's rows and the number of indices."""
    for size in (4, 8, 16, 40, 64, 256, 400, 1024, 4096):
        cached = min(20_000, 8 * MIB // size)
        yield f"{size} B, in cache", size // 4, cached, cached
        yield f"{size} B, 256 MiB table", size // 4, 256 * MIB // size, min(MIB, 32 * MIB // size)


def gather(row: str, width: int, rows: int, n: int) -> None:
    group = "Gather, up to 64 bytes" if width <= 16 else "Gather, wider"
    if not (timing.wanted(group, row) or timing.wanted("Gather, new output", row)):
        return
    x, index, out = table(rows, width), torch.from_numpy(random.integers(0, rows, n)), table(n, width)
    x, out = x.squeeze(1), out.squeeze(1)
    x_np, index_np, out_np, first_rows = x.numpy(), index.numpy(), out.numpy(), x[:n]
    timing.require(torch.equal(anysparse.gather_rows(x, index, out=out), x[index]), row)
    if timing.wanted(group, row):
        compare(
            group,
            row,
            n,
            lambda: anysparse.gather_rows(x, index, out=out),
            lambda: torch.index_select(x, 0, index, out=out),
            # The default mode goes through a temporary.
            lambda: x_np.take(index_np, 0, out_np, "clip"),
            **({"a plain copy": lambda: out.copy_(first_rows)} if width > 16 else {}),
        )
    if timing.wanted("Gather, new output", row):
        compare(
            "Gather, new output",
            row,
            n,
            lambda: anysparse.gather_rows(x, index),
            lambda: torch.index_select(x, 0, index),
            lambda: x_np.take(index_np, 0),
        )


def scatter(row: str, width: int, rows: int, n: int) -> None:
    if not timing.wanted("Scatter-add", row):
        return
    src, index, out = table(n, width), torch.from_numpy(random.integers(0, rows, n)), table(rows, width)
    expected = out.index_add(0, index, src)
    timing.require(torch.equal(anysparse.scatter_add(src, index, out=out), expected), row)
    # Both peers are faster on single values if there is no second axis, and only there is NumPy in the race.
    src, out = src.squeeze(1), out.squeeze(1)
    arrays = out.numpy(), index.numpy(), src.numpy()
    contenders: dict[str, timing.Call] = {
        "anysparse": lambda: anysparse.scatter_add(src, index, out=out),
        "index_add_": lambda: out.index_add_(0, index, src),
    }
    timing.compare("Scatter-add", row, n, contenders | ({"add.at": lambda: np.add.at(*arrays)} if width == 1 else {}))


@cache
def graph(kind: str, scale: int) -> tuple[Any, Any]:
    """16 edges a node: to random nodes, or by the R-MAT generator with Graph 500's probabilities."""
    nodes, edges = 1 << scale, 16 << scale
    if kind == "even":
        heads, tails = np.arange(edges) // 16, random.integers(0, nodes, edges)
    else:
        heads, tails = np.zeros((2, edges), np.int64)
        for _ in range(scale):
            quadrant = random.random(edges, np.float32)
            heads = 2 * heads + (quadrant >= 0.76)
            tails = 2 * tails + ((quadrant >= 0.95) | ((quadrant >= 0.57) & (quadrant < 0.76)))
        # Real graphs are not numbered by degree.
        names = random.permutation(nodes)
        heads, tails = names[heads], names[tails]
    keys = np.unique(heads * nodes + tails)
    return torch.from_numpy(np.searchsorted(keys, np.arange(nodes + 1) * nodes)), torch.from_numpy(keys % nodes)


def aggregate(kind: str, scale: int, width: int, reduce: anysparse.Reduction) -> None:
    group, row = f"Aggregate, {kind}", f"{1 << scale} nodes, {4 * width} B, {reduce}"
    if not timing.wanted(group, row):
        return
    indptr, indices = graph(kind, scale)
    nodes, edges = 1 << scale, len(indices)
    x, values, out = table(nodes, width), table(edges, 1).ravel(), table(nodes, width)
    with warnings.catch_warnings(action="ignore"):
        matrix = torch.sparse_csr_tensor(indptr, indices, values, (nodes, nodes))
        narrow = torch.sparse_csr_tensor(indptr.int(), indices.int(), values, (nodes, nodes))
    their_name = {"max": "amax"}.get(reduce, reduce)
    anysparse.aggregate(indptr, indices, x, values, reduce=reduce, out=out)
    timing.require(torch.allclose(out, torch.sparse.mm(matrix, x, their_name)), row)
    # PyTorch's call takes no output, so ours is timed both ways. Its plain product, which is MKL's, does take one.
    times = timing.measure(
        {
            group: lambda: anysparse.aggregate(indptr, indices, x, values, reduce=reduce, out=out),
            "Aggregate, new output": lambda: anysparse.aggregate(indptr, indices, x, values, reduce=reduce),
            "PyTorch": lambda: torch.sparse.mm(matrix, x, their_name),
        }
        | ({THROUGH_MKL: lambda: torch.addmm(out, narrow, x, beta=0, out=out)} if reduce == "sum" else {})
    )
    for work, name in (group, row), ("Aggregate, new output", f"{kind}, {row}"):
        timing.record(work, name, "anysparse", times[work] / edges)
        timing.record(work, name, "PyTorch", times["PyTorch"] / edges)
    if THROUGH_MKL in times:
        timing.record(group, row, THROUGH_MKL, times[THROUGH_MKL] / edges)


def ten_rows() -> None:
    x, index, out = table(1000, 16), torch.from_numpy(random.integers(0, 1000, 10)), table(10, 16)
    x_np, index_np, out_np = x.numpy(), index.numpy(), out.numpy()
    given, new = lambda: torch.index_select(x, 0, index, out=out), lambda: torch.index_select(x, 0, index)
    taken, taken_new = lambda: x_np.take(index_np, 0, out_np), lambda: x_np.take(index_np, 0)
    rows: list[tuple[str, timing.Call, str, timing.Call]] = [
        ("PyTorch tensors", lambda: anysparse.gather_rows(x, index, out=out), "PyTorch", given),
        ("NumPy arrays", lambda: anysparse.gather_rows(x_np, index_np, out=out_np), "NumPy", taken),
        ("PyTorch tensors, new output", lambda: anysparse.gather_rows(x, index), "PyTorch", new),
        ("NumPy arrays, new output", lambda: anysparse.gather_rows(x_np, index_np), "NumPy", taken_new),
    ]
    for row, ours, peer, theirs in rows:
        if timing.wanted("A call on ten rows", row):
            timing.require((ours() == theirs()).all(), row)  # type: ignore[attr-defined]
            timing.compare("A call on ten rows", row, 1, {"anysparse": ours, peer: theirs})


LAYOUTS: dict[str, Callable[[int, int], Any]] = {
    "packed": lambda rows, width: (rows, width, lambda x: x),
    "some columns": lambda rows, width: (rows, width + 5, lambda x: x[:, 2:-3]),
    "every other column": lambda rows, width: (rows, 2 * width, lambda x: x[:, ::2]),
    "transposed": lambda rows, width: (width, rows, lambda x: x.T),
}


def drawn(size: str, low: float, high: float, layout: str, dtype: Any, seed: int) -> None:
    """All three calls on one table of `low` to `high` elements, beside the same framework's own."""
    draws = np.random.default_rng([int(os.environ.get("SEED", 0)), seed])
    elements, width = (int(a * (b / a) ** draws.random()) for a, b in ((low, high), (1, min(low / 10, 300))))
    n, index_type = elements // width, [torch.int32, torch.int64][draws.integers(2)]
    row = f"{n} x {width} {dtype}, {layout}, {index_type}".replace("torch.", "")
    if not any(timing.wanted(f"Drawn {work}, {size}", row) for work in ("gather", "scatter-add", "aggregate")):
        return
    *shape, view = LAYOUTS[layout](n, width)
    x, out = view(table(*shape).to(dtype)), torch.zeros(n, width, dtype=dtype)
    index = torch.from_numpy(draws.integers(0, n, n)).to(index_type)
    indptr = torch.from_numpy(np.sort(draws.integers(0, n + 1, n // 8 + 2))).to(index_type)
    indptr[0], indptr[-1] = 0, n
    weights = torch.ones(n, dtype=dtype)
    with warnings.catch_warnings(action="ignore"):
        matrix = torch.sparse_csr_tensor(indptr, index, weights, (len(indptr) - 1, n))
    calls: list[tuple[str, str, timing.Call, timing.Call]] = [
        ("gather", "PyTorch", lambda: anysparse.gather_rows(x, index), lambda: torch.index_select(x, 0, index)),
        (
            "scatter-add",
            "PyTorch",
            lambda: anysparse.scatter_add(x, index, out=out),
            lambda: out.index_add_(0, index, x),
        ),
        (
            "aggregate",
            "PyTorch",
            lambda: anysparse.aggregate(indptr, index, x, weights),
            lambda: torch.sparse.mm(matrix, x, "sum"),
        ),
    ]
    if dtype != torch.bfloat16:
        x_np, index_np = x.numpy(), index.numpy()
        calls.append(("gather", "NumPy", lambda: anysparse.gather_rows(x_np, index_np), lambda: x_np.take(index_np, 0)))
    for work, peer, ours, theirs in calls:
        group, name = f"Drawn {work}, {size}", f"{row}, {peer}"
        if timing.wanted(group, name):
            results = [(out.zero_(), torch.as_tensor(call()).clone())[1] for call in (ours, theirs)]
            timing.require(torch.equal(results[0], results[1]), f"{group}: {name}")
            timing.compare(group, name, n, {"anysparse": ours, peer: theirs})


def start_threads() -> None:
    """A new thread can share its parent's core for some milliseconds, which would spoil the first row."""
    x, index = table(MIB, 16), torch.arange(MIB)
    timing.measure({"anysparse": lambda: anysparse.gather_rows(x, index)})


def main() -> None:
    start_threads()
    ten_rows()
    for size in sizes():
        gather(*size)
    for size in sizes():
        scatter(*size)
    for kind in ("even", "power-law"):
        for scale, widths in (12, (1, 16, 100, 1024)), (18, (1, 4, 16, 64, 256)):
            for width in widths:
                aggregate(kind, scale, width, "sum")
        for scale in (12, 18):
            aggregate(kind, scale, 64, "mean")
            aggregate(kind, scale, 64, "max")
    scales = [("tiny", 100.0, 1e3), ("middling", 2e4, 2e5), ("large", 2e6, 5e6)]
    types = [torch.float16, torch.bfloat16, torch.float32, torch.float64]
    for seed, ((size, low, high), layout, dtype) in enumerate(product(scales, LAYOUTS, types)):
        drawn(size, low, high, layout, dtype, seed)


if __name__ == "__main__":
    main()
