//! rocSOLVER's sparse refactorisation.
//!
//! Declared in `rocsolver/rocsolver-functions.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::refactor::{self, Csr, Mode, bundle, rocsolver_rfinfo, rocsolver_rfinfo_mode};
use crate::ops::{dense::handle::write_version, descriptors::destroy};

macro_rules! matrix {
    ($nnz:ident, $offsets:ident, $indices:ident, $values:ident) => {
        Csr { nnz: named!($nnz), arrays: given!(offsets: $offsets, indices: $indices, values: $values) }
    };
}

blas_export!(
    /// Writes the version of the rocSOLVER interface that this library implements, such as "3.32.0.0", to `buf`, which
    /// has room for `len` bytes.
    fn rocsolver_get_version_string(buf: *mut c_char, len: usize) -> rocblas_status {
        write_version(Release::of_rocblas().rocsolver_version(), buf, len)
    }

    /// Returns the size of the version string in bytes, including its terminating NUL.
    fn rocsolver_get_version_string_size(len: Out<usize>) -> rocblas_status {
        results!(len = Release::of_rocblas().rocsolver_version().len() + 1)
    }

    /// Creates the object that holds the analysis for a refactorisation. Its mode starts as LU.
    fn rocsolver_create_rfinfo(rfinfo: Out<rocsolver_rfinfo>, handle: rocblas_handle) -> rocblas_status {
        refactor::create(rfinfo, handle)
    }

    /// Frees the object. Work that is already queued with it still runs.
    fn rocsolver_destroy_rfinfo(rfinfo: rocsolver_rfinfo) -> rocblas_status {
        destroy(rfinfo)
    }

    /// Chooses between LU and Cholesky factorisation. Set the mode before the analysis.
    fn rocsolver_set_rfinfo_mode(rfinfo: rocsolver_rfinfo, mode: rocsolver_rfinfo_mode) -> rocblas_status {
        refactor::set_mode(rfinfo, mode)
    }

    /// Returns the mode, which is LU or Cholesky.
    fn rocsolver_get_rfinfo_mode(rfinfo: rocsolver_rfinfo, mode: Out<rocsolver_rfinfo_mode>) -> rocblas_status {
        objects!(rfinfo);
        results!(mode = rfinfo.mode.into())
    }

    /// Combines the factors into `T = L - I + U`, which has `nnzL - n + nnzU` entries. `L` must store its diagonal. In
    /// all the csrrf calls, each sparse matrix is `n` by `n`, in zero-based CSR with sorted rows.
    #[typed(rocsolver_scsrrf_sumlu = f32, rocsolver_dcsrrf_sumlu = f64)]
    fn sumlu(
        handle: rocblas_handle, n: rocblas_int, nnzL: rocblas_int, ptrL: *mut rocblas_int, indL: *mut rocblas_int,
        valL: *mut T, nnzU: rocblas_int, ptrU: *mut rocblas_int, indU: *mut rocblas_int, valU: *mut T,
        ptrT: *mut rocblas_int, indT: *mut rocblas_int, valT: *mut T,
    ) -> rocblas_status {
        let factors = [matrix!(nnzL, ptrL, indL, valL), matrix!(nnzU, ptrU, indU, valU)];
        bundle::join::<T>(handle, n, factors, given!(offsets: ptrT, indices: indT, values: valT))
    }

    /// Splits `T` into its factors. `L` receives the entries below the diagonal and a diagonal of ones, and `U`
    /// receives the other entries.
    #[typed(rocsolver_scsrrf_splitlu = f32, rocsolver_dcsrrf_splitlu = f64)]
    fn splitlu(
        handle: rocblas_handle, n: rocblas_int, nnzT: rocblas_int, ptrT: *mut rocblas_int, indT: *mut rocblas_int,
        valT: *mut T, ptrL: *mut rocblas_int, indL: *mut rocblas_int, valL: *mut T, ptrU: *mut rocblas_int,
        indU: *mut rocblas_int, valU: *mut T,
    ) -> rocblas_status {
        let factors =
            [given!(offsets: ptrL, indices: indL, values: valL), given!(offsets: ptrU, indices: indU, values: valU)];
        bundle::split::<T>(handle, n, matrix!(nnzT, ptrT, indT, valT), factors)
    }

    /// Analyses the pattern of `T`, which holds the factors of the matrix whose entry `(i, j)` is
    /// `M(pivP[i], pivQ[j])`. In Cholesky mode, `pivQ` permutes both the rows and the columns. With `nrhs = 0`, the
    /// analysis serves only for refactorising, and not for solving. The call waits for the stream.
    #[typed(rocsolver_scsrrf_analysis = f32, rocsolver_dcsrrf_analysis = f64)]
    fn analysis(
        handle: rocblas_handle, n: rocblas_int, nrhs: rocblas_int, nnzM: rocblas_int, ptrM: *mut rocblas_int,
        indM: *mut rocblas_int, valM: *mut T, nnzT: rocblas_int, ptrT: *mut rocblas_int, indT: *mut rocblas_int,
        valT: *mut T, pivP: *mut rocblas_int, pivQ: *mut rocblas_int, B: *mut T, ldb: rocblas_int,
        rfinfo: rocsolver_rfinfo,
    ) -> rocblas_status {
        let matrices = [matrix!(nnzM, ptrM, indM, valM), matrix!(nnzT, ptrT, indT, valT)];
        refactor::analyse(handle, n, nrhs, matrices, pivP, pivQ, B, ldb, rfinfo)
    }

    /// Writes the LU factors of `A` to the values of `T`, using the pattern and the permutations that were analysed. An
    /// entry of `A` whose position is not in the pattern of `T` is ignored. A zero pivot is not reported.
    #[typed(rocsolver_scsrrf_refactlu = f32, rocsolver_dcsrrf_refactlu = f64)]
    fn refactlu(
        handle: rocblas_handle, n: rocblas_int, nnzA: rocblas_int, ptrA: *mut rocblas_int, indA: *mut rocblas_int,
        valA: *mut T, nnzT: rocblas_int, ptrT: *mut rocblas_int, indT: *mut rocblas_int, valT: *mut T,
        pivP: *mut rocblas_int, pivQ: *mut rocblas_int, rfinfo: rocsolver_rfinfo,
    ) -> rocblas_status {
        let matrices = [matrix!(nnzA, ptrA, indA, valA), matrix!(nnzT, ptrT, indT, valT)];
        refactor::refactorise::<T>(handle, Mode::Lu, n, matrices, pivP, pivQ, rfinfo)
    }

    /// Writes the Cholesky factor of `A` to the values of `T`, as `rocsolver_scsrrf_refactlu` does for LU. It uses only
    /// the lower triangle of `A`.
    #[typed(rocsolver_scsrrf_refactchol = f32, rocsolver_dcsrrf_refactchol = f64)]
    fn refactchol(
        handle: rocblas_handle, n: rocblas_int, nnzA: rocblas_int, ptrA: *mut rocblas_int, indA: *mut rocblas_int,
        valA: *mut T, nnzT: rocblas_int, ptrT: *mut rocblas_int, indT: *mut rocblas_int, valT: *mut T,
        pivQ: *mut rocblas_int, rfinfo: rocsolver_rfinfo,
    ) -> rocblas_status {
        let matrices = [matrix!(nnzA, ptrA, indA, valA), matrix!(nnzT, ptrT, indT, valT)];
        refactor::refactorise::<T>(handle, Mode::Cholesky, n, matrices, pivQ, pivQ, rfinfo)
    }

    /// Replaces the `nrhs` columns of `B` with the solutions of `A * X = B`, where `T` holds the factors of `A`.
    #[typed(rocsolver_scsrrf_solve = f32, rocsolver_dcsrrf_solve = f64)]
    fn solve(
        handle: rocblas_handle, n: rocblas_int, nrhs: rocblas_int, nnzT: rocblas_int, ptrT: *mut rocblas_int,
        indT: *mut rocblas_int, valT: *mut T, pivP: *mut rocblas_int, pivQ: *mut rocblas_int, B: *mut T,
        ldb: rocblas_int, rfinfo: rocsolver_rfinfo,
    ) -> rocblas_status {
        refactor::solve(handle, n, nrhs, matrix!(nnzT, ptrT, indT, valT), pivP, pivQ, B, ldb, rfinfo)
    }
);
