//! Products and sums of dense matrices.

use crate::capi::prelude::*;
use crate::ops::dense::{geam, product};

blas_export!(
    /// Computes `y = alpha * op(A) * x + beta * y`, where `A` is `m` by `n` and column-major. If `alpha` is 0, `A` and
    /// `x` are not read. If `beta` is 0, `y` is not read. If `A` is empty, `y` is not changed.
    #[also("_64")]
    #[typed(rocblas_sgemv = f32, rocblas_dgemv = f64, rocblas_cgemv = C32, rocblas_zgemv = C64)]
    fn gemv(
        handle: rocblas_handle, trans: rocblas_operation, m: I, n: I, alpha: ScalarPtr<T>, A: *const T, lda: I,
        x: *const T, incx: I, beta: ScalarPtr<T>, y: *mut T, incy: I,
    ) -> rocblas_status {
        product::gemv(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy)
    }

    /// Computes `C = alpha * op(A) * op(B) + beta * C`, where `op(A)` is `m` by `k` and `op(B)` is `k` by `n`. All
    /// three matrices are column-major. If `alpha` is 0, `A` and `B` are not read. If `beta` is 0, `C` is not read.
    #[also("_64")]
    #[typed(rocblas_sgemm = f32, rocblas_dgemm = f64, rocblas_cgemm = C32, rocblas_zgemm = C64)]
    fn gemm(
        handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: I, n: I, k: I,
        alpha: ScalarPtr<T>, A: *const T, lda: I, B: *const T, ldb: I, beta: ScalarPtr<T>, C: *mut T, ldc: I,
    ) -> rocblas_status {
        product::gemm(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)
    }

    /// Computes `C = alpha * op(A) + beta * op(B)`, where `C` is `m` by `n`. A matrix whose scalar is 0 is not read.
    /// `C` may be the same array as `A` or `B`, if that matrix is not transposed and has the same leading dimension as
    /// `C`.
    #[also("_64")]
    #[typed(rocblas_sgeam = f32, rocblas_dgeam = f64, rocblas_cgeam = C32, rocblas_zgeam = C64)]
    fn geam(
        handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: I, n: I, alpha: ScalarPtr<T>,
        A: *const T, lda: I, beta: ScalarPtr<T>, B: *const T, ldb: I, C: *mut T, ldc: I,
    ) -> rocblas_status {
        geam::geam(handle, transA, transB, m, n, alpha, A, lda, beta, B, ldb, C, ldc)
    }
);
