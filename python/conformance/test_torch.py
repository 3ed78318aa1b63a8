"""The installed package against PyTorch. TEST_MEMORY=cuda puts its tensors on a GPU."""

import os

import anysparse
import numpy as np
import pytest
import torch
from cases import REDUCTIONS, Cases
from torch.autograd import forward_ad

ON_GPU = os.environ.get("TEST_MEMORY") == "cuda"
if ON_GPU:
    torch.set_default_device("cuda")

FLOATS = [torch.float16, torch.bfloat16, torch.float32, torch.float64]
OTHERS = [torch.bool, torch.uint8, torch.int16, torch.float8_e4m3fn, torch.complex64, torch.complex128]
X, INDEX = torch.ones(3, 2), torch.tensor([0, 2, 1])


def tensor(cases, array, dtype=None, writable=False):
    return cases.lay_out(torch.tensor(array).to(dtype), writable, torch)


def assert_equal(got, expected, tolerance=0):
    torch.testing.assert_close(got, expected, rtol=tolerance, atol=0)


@pytest.mark.parametrize("dtype", FLOATS + OTHERS)
def test_gather_rows(dtype):
    cases = Cases(4, negative_strides=False)
    for _ in range(100):
        x = tensor(cases, abs(cases.values((1 + cases.size(20), *cases.features()))), dtype)
        index = tensor(cases, cases.index(cases.size(30), len(x)))
        expected = x.index_select(0, index)
        out = cases.lay_out(torch.zeros_like(expected), True, torch)
        assert anysparse.gather_rows(x, index, out=out) is out
        assert_equal(out, expected)
        assert_equal(anysparse.gather_rows(x, index), expected)


@pytest.mark.parametrize("dtype", FLOATS)
def test_scatter_add(dtype):
    cases = Cases(5, negative_strides=False)
    for _ in range(200):
        out = tensor(cases, cases.values((1 + cases.size(8), *cases.features())), dtype, writable=True)
        index = tensor(cases, cases.index(cases.size(200), len(out)))
        src = tensor(cases, cases.values((len(index), *out.shape[1:])), dtype)
        expected = out.double().index_add(0, index, src.double()).to(dtype)
        assert_equal(anysparse.scatter_add(src, index, out=out), expected)


@pytest.mark.parametrize("dtype", FLOATS)
def test_aggregate(dtype):
    cases = Cases(6, negative_strides=False)
    for _ in range(300):
        x = tensor(cases, cases.values((1 + cases.size(20), *cases.features())), dtype)
        indptr, indices = (tensor(cases, it, writable=True) for it in cases.graph(cases.size(12), len(x)))
        values = tensor(cases, cases.edge_values(len(indices), x.shape[1:]), dtype)
        op, reduce = cases.pick(["add", "sub", "mul", "div"]), cases.pick(list(REDUCTIONS))
        messages = getattr(torch, op)(x.double()[indices], values.double()[(...,) + (None,) * (x.ndim - values.ndim)])
        rows = torch.repeat_interleave(indptr.diff().long()).view(-1, *[1] * (x.ndim - 1)).expand_as(messages)
        expected = torch.zeros(len(indptr) - 1, *x.shape[1:], dtype=torch.float64)
        expected.scatter_reduce_(
            0, rows, messages, reduce if reduce in ("sum", "mean") else f"a{reduce}", include_self=False
        )
        result = anysparse.aggregate(indptr, indices, x, values, op=op, reduce=reduce)
        assert_equal(result, expected.to(dtype), torch.finfo(dtype).eps if reduce == "mean" else 0)


@pytest.mark.filterwarnings("ignore:Sparse")
@pytest.mark.parametrize(("ours", "theirs"), [("sum", "sum"), ("mean", "mean"), ("max", "amax"), ("min", "amin")])
def test_aggregate_is_sparse_mm(ours, theirs):
    torch.manual_seed(7)
    matrix = (torch.randn(900, 700) * (torch.rand(900, 700) < torch.rand(900, 1) ** 8)).to_sparse_csr()
    x = torch.randn(700, 75)
    result = anysparse.aggregate(matrix.crow_indices(), matrix.col_indices(), x, matrix.values(), reduce=ours)
    torch.testing.assert_close(
        result, torch.sparse.mm(matrix.cpu(), x.cpu(), theirs).to(x.device), rtol=1e-4, atol=1e-4
    )


def test_the_result_is_of_the_framework_of_x():
    assert type(anysparse.gather_rows(X.cpu(), INDEX.cpu().numpy())) is torch.Tensor
    assert type(anysparse.gather_rows(X.cpu().numpy(), INDEX.cpu())) is np.ndarray
    assert type(anysparse.gather_rows(torch.nn.Parameter(X, requires_grad=False), INDEX)) is torch.Tensor


def test_tracked_tensors_are_refused():
    tracked = X.clone().requires_grad_()
    with pytest.raises(ValueError, match="x is tracked"):
        anysparse.gather_rows(tracked, INDEX)
    with pytest.raises(ValueError, match="out is tracked"):
        anysparse.scatter_add(X, INDEX, out=tracked * 2)
    with pytest.raises(ValueError, match="edge_values is tracked"):
        anysparse.aggregate(torch.tensor([0, 3]), INDEX, X, tracked)
    with forward_ad.dual_level(), pytest.raises(ValueError, match="x is tracked"):
        anysparse.gather_rows(forward_ad.make_dual(X, X), INDEX)
    with pytest.raises(ValueError, match="x is tracked"):
        torch.func.grad(lambda x: anysparse.gather_rows(x, INDEX).sum())(X)
    with pytest.raises(ValueError, match="x is tracked"):
        torch.func.jvp(lambda x: anysparse.gather_rows(x, INDEX), (X,), (X,))
    assert_equal(anysparse.gather_rows(tracked.detach(), INDEX), X)


def test_autograd_notices_that_a_saved_tensor_was_written():
    saved = X.clone()
    loss = (X.clone().requires_grad_() * saved).sum()
    anysparse.scatter_add(X, INDEX, out=saved)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_inference_mode():
    with torch.inference_mode():
        assert_equal(anysparse.scatter_add(X * 2, INDEX, out=X.clone()), X * 3)


@pytest.mark.parametrize("x", [X.cfloat().conj(), X.cfloat().conj().imag, X.to_sparse(), X.to("meta")], ids=range(4))
def test_a_tensor_that_is_not_plain_memory_is_refused(x):
    with pytest.raises(ValueError, match=r"^x "):
        anysparse.gather_rows(x, INDEX)


def test_a_negated_view_of_indices_is_refused():
    with pytest.raises(ValueError, match=r"^index .* negated"):
        anysparse.gather_rows(X, torch._neg_view(INDEX))


def test_an_expanded_output_is_refused():
    with pytest.raises(ValueError, match="out overlaps itself"):
        anysparse.scatter_add(X, INDEX, out=torch.zeros(2).expand(3, 2))


@pytest.mark.skipif(not ON_GPU, reason="the CPU has no streams")
def test_a_call_follows_the_work_on_the_current_stream():
    with torch.cuda.stream(torch.cuda.Stream()):
        x = torch.zeros(3, 2)
        torch.cuda._sleep(200_000_000)
        assert_equal(anysparse.gather_rows(x.add_(1), INDEX), X)
