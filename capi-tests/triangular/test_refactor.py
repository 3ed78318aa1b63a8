"""rocSOLVER's refactorisation takes over the factors of SciPy's SuperLU, as a circuit simulator would have it do."""

import ctypes as c

import numpy as np
import pytest
from scipy import sparse
from scipy.sparse.linalg import splu
from support import STAGE

BLAS, SOLVER = (c.CDLL(STAGE / "lib" / name) for name in ("librocblas.so.5", "librocsolver.so.0"))


def call(name, *arguments):
    arguments = (c.c_void_p(it.ctypes.data) if isinstance(it, np.ndarray) else it for it in arguments)
    assert getattr(SOLVER, f"rocsolver_{name}")(*arguments) == 0, name


def arrays(matrix):
    return matrix.nnz, matrix.indptr, matrix.indices, matrix.data


@pytest.mark.parametrize(("n", "ordering"), [(30, "NATURAL"), (400, "COLAMD"), (2500, "MMD_AT_PLUS_A")])
def test_new_values_in_the_pattern_of_superlus_factors(n, ordering):
    random = np.random.default_rng(n)
    # Its large entries are off the diagonal, so the rows have to be exchanged.
    large = sparse.diags_array(random.uniform(4, 8, n)).tocsr()[random.permutation(n)]
    m = (sparse.random_array((n, n), density=2 / n, rng=random) + large).tocsr()
    m.sort_indices()
    factors = splu(m.tocsc(), permc_spec=ordering, options={"Equil": False})
    p, q = (np.argsort(order).astype(np.int32) for order in (factors.perm_r, factors.perm_c))
    lower, upper = factors.L.tocsr(), factors.U.tocsr()
    assert not np.array_equal(p, q)

    handle, info = c.c_void_p(), c.c_void_p()
    assert BLAS.rocblas_create_handle(c.byref(handle)) == 0
    call("create_rfinfo", c.byref(info), handle)
    nnz = lower.nnz - n + upper.nnz
    t = nnz, np.empty(n + 1, np.int32), np.empty(nnz, np.int32), np.empty(nnz)
    call("dcsrrf_sumlu", handle, n, *arrays(lower), *arrays(upper), *t[1:])
    x = random.uniform(-1, 1, (n, 3))
    b = np.asfortranarray(m @ x)
    call("dcsrrf_analysis", handle, n, 3, *arrays(m), *t, p, q, b, n, info)
    call("dcsrrf_solve", handle, n, 3, *t, p, q, b, n, info)
    np.testing.assert_allclose(b, x, atol=1e-11)

    m.data *= random.uniform(0.8, 1.2, m.nnz)
    b = np.asfortranarray(m @ x)
    call("dcsrrf_refactlu", handle, n, *arrays(m), *t, p, q, info)
    call("dcsrrf_solve", handle, n, 3, *t, p, q, b, n, info)
    np.testing.assert_allclose(b, x, atol=1e-11)
    call("dcsrrf_splitlu", handle, n, *t, *arrays(lower)[1:], *arrays(upper)[1:])
    assert abs(lower @ upper - m[p][:, q]).max() < 1e-12
    call("destroy_rfinfo", info)
    assert BLAS.rocblas_destroy_handle(handle) == 0
