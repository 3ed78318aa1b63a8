"""Row gather, scatter-add and graph aggregation for any tensor that supports DLPack, on the CPU or an NVIDIA GPU.

The first axis of a tensor numbers its rows, and a tensor may have any strides. An index tensor has one axis, and holds
int32 or int64 values. A call returns only when its result is complete, even on a GPU.

A call raises IndexError if an index is negative or too large, TypeError if an argument has the wrong type or data type,
and ValueError for any other bad argument. The package computes no gradients, so it refuses a tensor that PyTorch's
autograd is tracking or that JAX is tracing.
"""

from collections.abc import Mapping
from typing import Literal, Protocol, TypeVar, overload

from . import _native

__all__ = ["EdgeOp", "Reduction", "Tensor", "aggregate", "gather_rows", "scatter_add"]


class Tensor(Protocol):
    """An array from NumPy, PyTorch, JAX, CuPy or any other library that supports DLPack."""

    def __dlpack_device__(self) -> tuple[int, int]: ...


EdgeOp = Literal["add", "sub", "mul", "div"]
Reduction = Literal["sum", "mean", "max", "min"]

_X = TypeVar("_X", bound=Tensor)
_Out = TypeVar("_Out", bound=Tensor)

# The enumerators of <anysparse/tensor.h>.
_EDGE_OPS = {"add": 0, "sub": 1, "mul": 2, "div": 3}
_REDUCTIONS = {"sum": 0, "mean": 1, "max": 2, "min": 3}


@overload
def gather_rows(x: _X, index: Tensor, *, out: None = None) -> _X: ...
@overload
def gather_rows(x: Tensor, index: Tensor, *, out: _Out) -> _Out: ...
def gather_rows(x: Tensor, index: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Gathers rows: `out[i] = x[index[i]]`. The data type may be any whose size is a whole number of bytes.

    Returns `out`. If `out` is omitted, returns a new tensor of the same framework and on the same device as `x`.
    """
    return _native.gather_rows(x, index, out)


def scatter_add(src: Tensor, index: Tensor, *, out: _Out) -> _Out:
    """Adds rows, `out[index[i]] += src[i]`, and returns `out`. float16 and bfloat16 values are summed in float32.

    If an index is out of range, the call raises IndexError. On the CPU, it leaves `out` unchanged. On a GPU, it has
    already added the rows whose indices are valid.
    """
    return _native.scatter_add(src, index, out)


@overload
def aggregate(
    indptr: Tensor,
    indices: Tensor,
    x: _X,
    edge_values: Tensor | None = None,
    *,
    op: EdgeOp = "mul",
    reduce: Reduction = "sum",
    out: None = None,
) -> _X: ...
@overload
def aggregate(
    indptr: Tensor,
    indices: Tensor,
    x: Tensor,
    edge_values: Tensor | None = None,
    *,
    op: EdgeOp = "mul",
    reduce: Reduction = "sum",
    out: _Out,
) -> _Out: ...
def aggregate(
    indptr: Tensor,
    indices: Tensor,
    x: Tensor,
    edge_values: Tensor | None = None,
    *,
    op: EdgeOp = "mul",
    reduce: Reduction = "sum",
    out: Tensor | None = None,
) -> Tensor:
    """Reduces the rows of each vertex's neighbours, in the CSR graph that `indptr` and `indices` describe.

    `out[v]` becomes the reduction of `op(x[indices[e]], edge_values[e])` for e in `range(indptr[v], indptr[v + 1])`.
    A vertex with no edges gives 0. `edge_values` holds either one value for each edge, or one for each edge and each
    element of a row. If it is omitted, the rows of `x` are reduced as they are. float16 and bfloat16 values are reduced
    in float32.

    Returns `out`. If `out` is omitted, returns a new tensor of the same framework and on the same device as `x`.
    """
    codes = _choose("op", op, _EDGE_OPS), _choose("reduce", reduce, _REDUCTIONS)
    return _native.aggregate(indptr, indices, x, edge_values, *codes, out)


def _choose(name: str, choice: str, codes: Mapping[str, int]) -> int:
    if choice not in codes:
        raise ValueError(f"{name} = {choice!r} is not one of {', '.join(map(repr, codes))}")
    return codes[choice]
