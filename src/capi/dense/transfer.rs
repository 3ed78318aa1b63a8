//! Copies between the host and the device.

use crate::capi::prelude::*;
use crate::ops::dense::transfer;

blas_export!(
    /// Copies `n` elements of `elem_size` bytes from the host to the device, and waits for the copy to finish. The
    /// increments must be positive.
    #[also("_64")]
    fn rocblas_set_vector(n: I, elem_size: I, x: *const c_void, incx: I, y: *mut c_void, incy: I) -> rocblas_status {
        transfer::matrix(1, n, elem_size, (x, incx), (y, incy), None)
    }

    /// Copies `n` elements of `elem_size` bytes from the device to the host, and waits for the copy to finish. The
    /// increments must be positive.
    #[also("_64")]
    fn rocblas_get_vector(n: I, elem_size: I, x: *const c_void, incx: I, y: *mut c_void, incy: I) -> rocblas_status {
        transfer::matrix(1, n, elem_size, (x, incx), (y, incy), None)
    }

    /// Queues the same copy as `rocblas_set_vector` on a stream.
    #[also("_64")]
    fn rocblas_set_vector_async(
        n: I, elem_size: I, x: *const c_void, incx: I, y: *mut c_void, incy: I, stream: hipStream_t,
    ) -> rocblas_status {
        transfer::matrix(1, n, elem_size, (x, incx), (y, incy), Some(stream))
    }

    /// Queues the same copy as `rocblas_get_vector` on a stream.
    #[also("_64")]
    fn rocblas_get_vector_async(
        n: I, elem_size: I, x: *const c_void, incx: I, y: *mut c_void, incy: I, stream: hipStream_t,
    ) -> rocblas_status {
        transfer::matrix(1, n, elem_size, (x, incx), (y, incy), Some(stream))
    }

    /// Copies a column-major matrix from the host to the device, and waits for the copy to finish.
    #[also("_64")]
    fn rocblas_set_matrix(
        rows: I, cols: I, elem_size: I, a: *const c_void, lda: I, b: *mut c_void, ldb: I,
    ) -> rocblas_status {
        transfer::matrix(rows, cols, elem_size, (a, lda), (b, ldb), None)
    }

    /// Copies a column-major matrix from the device to the host, and waits for the copy to finish.
    #[also("_64")]
    fn rocblas_get_matrix(
        rows: I, cols: I, elem_size: I, a: *const c_void, lda: I, b: *mut c_void, ldb: I,
    ) -> rocblas_status {
        transfer::matrix(rows, cols, elem_size, (a, lda), (b, ldb), None)
    }

    /// Queues the same copy as `rocblas_set_matrix` on a stream.
    #[also("_64")]
    fn rocblas_set_matrix_async(
        rows: I, cols: I, elem_size: I, a: *const c_void, lda: I, b: *mut c_void, ldb: I, stream: hipStream_t,
    ) -> rocblas_status {
        transfer::matrix(rows, cols, elem_size, (a, lda), (b, ldb), Some(stream))
    }

    /// Queues the same copy as `rocblas_get_matrix` on a stream.
    #[also("_64")]
    fn rocblas_get_matrix_async(
        rows: I, cols: I, elem_size: I, a: *const c_void, lda: I, b: *mut c_void, ldb: I, stream: hipStream_t,
    ) -> rocblas_status {
        transfer::matrix(rows, cols, elem_size, (a, lda), (b, ldb), Some(stream))
    }
);
