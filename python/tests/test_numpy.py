"""The installed package against NumPy."""

import re
import sys
import threading
import tracemalloc

import anysparse
import numpy as np
import pytest
from cases import OPS, REDUCTIONS, Cases, aggregated
from numpy.testing import assert_allclose, assert_array_equal
from support import ON_STANDIN, ROOT, run
from support.manual import snippet

FLOATS = [np.float16, np.float32, np.float64]


def python(*arguments, **variables):
    return run(sys.executable, *arguments, PYTHONPATH=ROOT / "target/python", **variables)


@pytest.mark.parametrize("dtype", [*FLOATS, bool, np.int8, np.uint16, np.int32, np.int64, np.complex64, np.complex128])
def test_gather_rows(dtype):
    cases = Cases(1)
    for _ in range(150):
        x = cases.lay_out(cases.values((cases.size(20), *cases.features())).astype(np.int8).astype(dtype))
        index = cases.lay_out(cases.index(cases.size(30) if len(x) else 0, len(x)))
        out = cases.lay_out(np.ones_like(x[index]), writable=True)
        assert anysparse.gather_rows(x, index, out=out) is out
        assert_array_equal(out, x[index], strict=True)
        assert_array_equal(anysparse.gather_rows(x, index), x[index], strict=True)


@pytest.mark.parametrize("dtype", FLOATS)
def test_scatter_add(dtype):
    cases = Cases(2)
    for _ in range(300):
        out = cases.lay_out(cases.values((cases.size(8), *cases.features())).astype(dtype), writable=True)
        index = cases.lay_out(cases.index(cases.size(200) if len(out) else 0, len(out)))
        src = cases.lay_out(cases.values((len(index), *out.shape[1:])).astype(dtype))
        expected = out.astype(np.float64)
        np.add.at(expected, index, src)
        assert anysparse.scatter_add(src, index, out=out) is out
        assert_array_equal(out, expected.astype(dtype))


@pytest.mark.parametrize("dtype", FLOATS)
def test_aggregate(dtype):
    cases = Cases(3)
    for _ in range(400):
        x = cases.lay_out(cases.values((1 + cases.size(20), *cases.features())).astype(dtype))
        indptr, indices = cases.graph(cases.size(12), len(x))
        indptr, indices = cases.lay_out(indptr, writable=True), cases.lay_out(indices)
        edge_values = cases.pick(
            [None, *[cases.lay_out(cases.edge_values(len(indices), x.shape[1:]).astype(dtype))] * 3]
        )
        how = {"op": cases.pick(list(OPS)), "reduce": cases.pick(list(REDUCTIONS))}
        expected = aggregated(indptr, indices, x, edge_values, **how).astype(dtype)
        out = cases.pick([None, cases.lay_out(np.full_like(expected, np.nan), writable=True)])
        result = anysparse.aggregate(indptr, indices, x, edge_values, out=out, **how)
        assert out is None or result is out
        assert_allclose(result, expected, rtol=np.finfo(dtype).eps if how["reduce"] == "mean" else 0, strict=True)


def test_columns_of_one_table_can_feed_each_other():
    table = np.arange(400_000.0).reshape(-1, 8)
    index = np.arange(len(table))[::-1]
    expected = table[index, :4]
    assert_array_equal(anysparse.gather_rows(table[:, :4], index, out=table[:, 4:]), expected)
    with pytest.raises(ValueError, match="out overlaps x"):
        anysparse.gather_rows(table[:, :4], index, out=table[:, 3:7])


def test_offsets_beyond_32_bits(tmp_path):
    x = np.memmap(tmp_path / "sparse", np.float32, "w+", shape=(1 << 26, 24))
    index = np.array([len(x) - 1, 0, len(x) - 1], np.int32)
    anysparse.scatter_add(np.ones((3, 24), np.float32), index, out=x)
    assert_array_equal(x[-1], 2)
    assert_array_equal(anysparse.gather_rows(x, index)[:, 0], [2, 1, 2])
    assert_array_equal(anysparse.aggregate(np.array([0, 3]), index, x), 5)


X, INDEX, INDPTR = np.ones((3, 2), np.float32), np.array([0, 2, 1]), np.array([0, 1, 1, 3])
READ_ONLY = np.zeros_like(X)
READ_ONLY.flags.writeable = False
REFUSALS = [
    (IndexError, "index[1] = 3 is outside [0, 3)", lambda: anysparse.gather_rows(X, np.array([0, 3, 4]))),
    (IndexError, "index[0] = -1 is outside [0, 3)", lambda: anysparse.gather_rows(X, np.array([-1]))),
    (IndexError, "indices[2] = 7", lambda: anysparse.aggregate(INDPTR, np.array([0, 1, 7]), X)),
    (IndexError, "indptr[1] = 9", lambda: anysparse.aggregate(np.array([0, 9]), INDEX, X)),
    (TypeError, "index holds uint8", lambda: anysparse.gather_rows(X, INDEX.astype(np.uint8))),
    (TypeError, "index is a list", lambda: anysparse.gather_rows(X, [0])),
    (TypeError, "out is a NoneType", lambda: anysparse.scatter_add(X, INDEX, out=None)),
    (TypeError, "x holds int64", lambda: anysparse.aggregate(INDPTR, INDEX, INDEX)),
    (TypeError, "out holds float64 but x holds float32", lambda: anysparse.gather_rows(X, INDEX, out=np.ones((3, 2)))),
    (TypeError, "x cannot be shared", lambda: anysparse.gather_rows(X.astype(object), INDEX)),
    (TypeError, "x cannot be shared", lambda: anysparse.gather_rows(X.astype(X.dtype.newbyteorder()), INDEX)),
    (ValueError, "x cannot be shared", lambda: anysparse.gather_rows(np.ones(3, "i1,f4")["f1"], INDEX)),
    (ValueError, "index has 0 axes", lambda: anysparse.gather_rows(X, np.array(1))),
    (ValueError, "x has 0 axes", lambda: anysparse.gather_rows(np.array(1.0), INDEX)),
    (ValueError, "out has shape [2, 2]", lambda: anysparse.gather_rows(X, INDEX, out=X[:2].copy())),
    (ValueError, "indptr is empty", lambda: anysparse.aggregate(INDPTR[:0], INDEX, X)),
    (ValueError, "edge_values has shape [3, 3]", lambda: anysparse.aggregate(INDPTR, INDEX, X, X @ X.T)),
    (ValueError, "out is read-only", lambda: anysparse.scatter_add(X, INDEX, out=READ_ONLY)),
    (ValueError, "out overlaps src", lambda: anysparse.scatter_add(X, INDEX, out=X[::-1])),
    (ValueError, "op = 'pow' is not one of 'add'", lambda: anysparse.aggregate(INDPTR, INDEX, X, op="pow")),
    (ValueError, "reduce = 'prod'", lambda: anysparse.aggregate(INDPTR, INDEX, X, reduce="prod")),
]


@pytest.mark.parametrize(("exception", "words", "call"), REFUSALS)
def test_refusals(exception, words, call):
    with pytest.raises(exception, match=re.escape(words)):
        call()


def test_a_bad_index_leaves_a_scatters_output_alone():
    out = np.zeros_like(X)
    with pytest.raises(IndexError, match=r"index\[2\] = 3"):
        anysparse.scatter_add(X, np.array([0, 1, 3]), out=out)
    assert not out.any()


def test_a_producer_from_before_dlpack_1():
    class Old:
        def __init__(self, array):
            self.__dlpack_device__ = array.__dlpack_device__
            self.__dlpack__ = lambda stream=None: array.__dlpack__(stream=stream)

    out = np.zeros(3, np.int64)
    anysparse.gather_rows(Old(INDEX), Old(INDEX), out=Old(out))
    assert_array_equal(out, INDEX[INDEX])
    with pytest.raises(TypeError, match="pass out"):
        anysparse.gather_rows(Old(X), INDEX)


def test_nothing_is_copied_or_kept():
    x, index, out = np.ones((1000, 1000))[::-1, ::2].T, np.arange(1000)[:500], np.empty((500, 1000))
    references = [sys.getrefcount(array) for array in (x, index, out)]
    anysparse.gather_rows(x, index, out=out)
    tracemalloc.start()
    anysparse.gather_rows(x, index, out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    with pytest.raises(ValueError, match="shape"):
        anysparse.scatter_add(x, index[1:], out=out)
    assert peak < index.nbytes
    assert references == [sys.getrefcount(array) for array in (x, index, out)]


def test_other_threads_run_during_a_call():
    """Only a thread that runs in the middle of a call can see a total that is not a whole call's."""
    count, out, seen = 1 << 22, np.zeros(1), threading.Event()
    src, index = np.broadcast_to(1.0, count), np.broadcast_to(0, count)

    def add():
        for _ in range(1000):
            if not seen.is_set():
                anysparse.scatter_add(src, index, out=out)

    thread = threading.Thread(target=add)
    thread.start()
    while thread.is_alive():
        if out[0] % count:
            seen.set()
    assert seen.is_set()


def test_importing_loads_no_framework():
    loaded = python("-c", "import anysparse, sys; print(*sys.modules)").stdout.split()
    assert "anysparse._native" in loaded
    assert not {"numpy", "torch", "jax", "cupy"} & set(loaded)


def test_the_example():
    assert "matches the dense formula" in python(ROOT / "examples/graph_convolution.py").stdout


def test_the_manual(tmp_path):
    (tmp_path / "session.txt").write_text(snippet("docs/guides/python.md", ">>> import anysparse"))
    python("-m", "doctest", tmp_path / "session.txt")


def test_the_package_is_typed_and_holds_the_library():
    package = ROOT / "target/python/anysparse"
    assert (package / "py.typed").exists()
    assert (package / "librocsparse.so.1").read_bytes() == (ROOT / "target/release/librocsparse.so").read_bytes()


def test_cuda_streams():
    python(ROOT / "python/tests/on_gpu.py", **ON_STANDIN)
