"""The installed package on CuPy's arrays. It needs a GPU, so only the GPU bundle runs it."""

import anysparse
import cupy
import numpy as np
import pytest
from cases import OPS, REDUCTIONS, Cases, aggregated

FLOATS = [np.float16, np.float32, np.float64]


def array(cases, values, dtype=None, writable=False):
    return cases.lay_out(cupy.asarray(values, dtype), writable, cupy)


@pytest.mark.parametrize("dtype", FLOATS)
def test_gather_and_scatter(dtype):
    cases = Cases(8)
    for _ in range(30):
        x = array(cases, cases.values((1 + cases.size(20), *cases.features())), dtype, writable=True)
        index = array(cases, cases.index(cases.size(30), len(x)))
        rows = anysparse.gather_rows(x, index)
        assert type(rows) is cupy.ndarray
        np.testing.assert_array_equal(rows.get(), x.get()[index.get()])
        expected = x.get().astype(np.float64)
        np.add.at(expected, index.get(), rows.get())
        np.testing.assert_array_equal(anysparse.scatter_add(rows, index, out=x).get(), expected.astype(dtype))


def test_aggregate():
    cases = Cases(9)
    for _ in range(60):
        x = array(cases, cases.values((1 + cases.size(20), *cases.features())))
        indptr, indices = cases.graph(cases.size(12), len(x))
        values = array(cases, cases.edge_values(len(indices), x.shape[1:]), np.float64)
        op, reduce = cases.pick(list(OPS)), cases.pick(list(REDUCTIONS))
        result = anysparse.aggregate(cupy.asarray(indptr), cupy.asarray(indices), x, values, op=op, reduce=reduce)
        np.testing.assert_allclose(result.get(), aggregated(indptr, indices, x.get(), values.get(), op, reduce))


def test_a_call_follows_the_work_on_the_current_stream():
    late_fill = cupy.ElementwiseKernel("", "float32 x", "for (auto t = clock64(); clock64() - t < 2e8;); x = 1")
    with cupy.cuda.Stream(non_blocking=True):
        x, index = cupy.zeros(3, np.float32), cupy.asarray([2, 0])
        assert anysparse.gather_rows(late_fill(x), index).tolist() == [1, 1]


def test_a_bad_index_is_raised():
    with pytest.raises(IndexError, match=r"index\[1\] = 3 is outside \[0, 3\)"):
        anysparse.gather_rows(cupy.zeros(3), cupy.asarray([0, 3]))
