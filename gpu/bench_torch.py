"""bench_torch.py LIBRARY: the gather at random indices, and the Python package, against PyTorch on a GPU.

The package's calls wait for their results, so every call here is timed by the host's clock, up to the end of a wait.
"""

import ctypes
import statistics
import sys
import time
import warnings
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

import anysparse
import torch

I32 = 2
DATA_TYPES = {torch.int8: 160, torch.float16: 150, torch.float32: 151, torch.float64: 152}
ratios: dict[str, list[float]] = defaultdict(list)


def microseconds(call: Callable[[], object], calls: int, waits: bool = False) -> float:
    samples = []
    for _ in range(10):
        start = time.perf_counter()
        for _ in range(calls):
            call()
        if not waits:
            torch.cuda.synchronize()
        samples.append(1e6 * (time.perf_counter() - start) / calls)
    return statistics.median(samples[1:])


def race(group: str, row: str, ours: Callable[[], Any], theirs: Callable[[], Any], calls: int = 1) -> None:
    """Several calls are those of the C interface, which only queue their work."""
    torch.testing.assert_close(ours(), theirs(), rtol=0.02, atol=0)
    taken = microseconds(ours, calls, waits=calls == 1)
    ratios[group].append(microseconds(theirs, calls) / taken)
    print(f"{group}: {row}: {taken:.1f} us, {ratios[group][-1]:.2f} x", flush=True)


def long_gathers(path: str) -> None:
    library, handle = ctypes.CDLL(path), ctypes.c_void_p()
    if library.rocsparse_create_handle(ctypes.byref(handle)):
        sys.exit("no handle")
    gather = library.rocsparse_gthr_strided_batched
    pointer, size = ctypes.c_void_p, ctypes.c_int64
    gather.argtypes = [pointer, size, size, pointer, size, pointer, size, pointer, *[ctypes.c_int] * 3]
    nnz = 16 << 20
    index = torch.randint(nnz, (nnz,), dtype=torch.int32, device="cuda")

    def ours(y: Any, x: Any) -> Any:
        gather(handle, 1, nnz, y.data_ptr(), 0, x.data_ptr(), 0, index.data_ptr(), 0, I32, DATA_TYPES[y.dtype])
        return x

    for dtype in DATA_TYPES:
        y = torch.randint(100, (nnz,), device="cuda").to(dtype)
        theirs = partial(torch.index_select, y, 0, index, out=torch.empty_like(y))
        race("Gather at random", str(dtype), partial(ours, y, torch.empty_like(y)), theirs, calls=10)


def tensors(nodes: int, width: int, dtype: Any) -> None:
    """A graph whose nodes have eight edges on average, and a few of them thousands."""
    row = f"{nodes} x {width}, {dtype}"
    x = torch.randint(2, (nodes, width), device="cuda").to(dtype)
    degrees = (2.5 * torch.rand(nodes, device="cuda").clamp(min=1e-5) ** -0.7).long().clamp(max=nodes)
    indptr = torch.cat([degrees.new_zeros(1), degrees.cumsum(0)])
    indices = torch.randint(nodes, (int(indptr[-1]),), device="cuda")
    index, (out, other) = indices[:nodes], x.new_zeros(2, nodes, width)
    race(
        "scatter_add",
        row,
        partial(anysparse.scatter_add, x, index, out=out),
        partial(other.index_add_, 0, index, x),
    )
    race(
        "gather_rows",
        row,
        partial(anysparse.gather_rows, x, index, out=out),
        partial(torch.index_select, x, 0, index, out=other),
    )
    if dtype == torch.float32:
        weights = torch.randint(3, indices.shape, device="cuda").to(dtype)
        matrix = torch.sparse_csr_tensor(indptr, indices, weights, (nodes, nodes))
        race("aggregate", row, partial(anysparse.aggregate, indptr, indices, x, weights), partial(matrix.mm, x))


def main(path: str) -> None:
    warnings.filterwarnings("ignore", "Sparse")
    torch.manual_seed(0)
    long_gathers(path)
    for nodes, width, dtype in product([3000, 1_500_000], [1, 16, 100, 256], [torch.float32, torch.bfloat16]):
        tensors(nodes, width, dtype)
    for group, each in ratios.items():
        mean = statistics.geometric_mean(each)
        print(f"{group}: {mean:.2f} x PyTorch over {len(each)} rows, from {min(each):.2f} to {max(each):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
