//! Products and sums of dense matrices.

use crate::capi::prelude::*;
use crate::ops::dense::{geam, product};

blas_export!(
    /// `y = alpha * op(A) * x + beta * y`, where `A` is `m` by `n` and stored by columns. With `alpha = 0`, `A` and `x`
    /// are not read, and with `beta = 0`, `y` is not. An empty `A` leaves `y` as it is.
    #[also("_64")]
    #[typed(rocblas_sgemv = f32, rocblas_dgemv = f64, rocblas_cgemv = C32, rocblas_zgemv = C64)]
    fn gemv(
        handle: rocblas_handle, trans: rocblas_operation, m: I, n: I, alpha: ScalarPtr<T>, A: *const T, lda: I,
        x: *const T, incx: I, beta: ScalarPtr<T>, y: *mut T, incy: I,
    ) -> rocblas_status {
        product::gemv(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy)
    }

    /// `C = alpha * op(A) * op(B) + beta * C`, where `op(A)` is `m` by `k` and `op(B)` is `k` by `n`. All are stored by
    /// columns. With `alpha = 0`, `A` and `B` are not read, and with `beta = 0`, `C` is not.
    #[also("_64")]
    #[typed(rocblas_sgemm = f32, rocblas_dgemm = f64, rocblas_cgemm = C32, rocblas_zgemm = C64)]
    fn gemm(
        handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: I, n: I, k: I,
        alpha: ScalarPtr<T>, A: *const T, lda: I, B: *const T, ldb: I, beta: ScalarPtr<T>, C: *mut T, ldc: I,
    ) -> rocblas_status {
        product::gemm(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)
    }

    /// `C = alpha * op(A) + beta * op(B)`, where `C` is `m` by `n`. A term whose factor is 0 is not read. `C` may be a
    /// term that is untransposed and has the same leading dimension.
    #[also("_64")]
    #[typed(rocblas_sgeam = f32, rocblas_dgeam = f64, rocblas_cgeam = C32, rocblas_zgeam = C64)]
    fn geam(
        handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: I, n: I, alpha: ScalarPtr<T>,
        A: *const T, lda: I, beta: ScalarPtr<T>, B: *const T, ldb: I, C: *mut T, ldc: I,
    ) -> rocblas_status {
        geam::geam(handle, transA, transB, m, n, alpha, A, lda, beta, B, ldb, C, ldc)
    }
);
