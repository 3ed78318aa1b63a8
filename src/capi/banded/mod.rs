//! Tridiagonal and pentadiagonal solvers.
//!
//! Declared in `rocsparse/rocsparse-banded.h`.

use crate::capi::prelude::*;
use crate::ops::banded::{Batch, Method, rocsparse_gpsv_interleaved_alg, rocsparse_gtsv_interleaved_alg};

export!(
    /// Gives the size in bytes of `temp_buffer` for `rocsparse_sgtsv`. The call reads no array.
    #[typed(
        rocsparse_sgtsv_buffer_size = f32, rocsparse_dgtsv_buffer_size = f64,
        rocsparse_cgtsv_buffer_size = C32, rocsparse_zgtsv_buffer_size = C64,
    )]
    fn gtsv_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, dl: *const T, d: *const T, du: *const T,
        B: *const T, ldb: rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        Batch::columns(Method::Pivoted, m, n, ldb)?.buffer_size([dl, d, du, B], buffer_size)
    }

    /// Solves a tridiagonal system with partial pivoting. The `n` columns of `B` are the right-hand sides, and the
    /// solutions overwrite them. Each diagonal has `m` elements, one for each row, and the call ignores `dl[0]` and
    /// `du[m - 1]`. If the matrix is singular, the solutions contain infinities or NaNs.
    #[typed(rocsparse_sgtsv = f32, rocsparse_dgtsv = f64, rocsparse_cgtsv = C32, rocsparse_zgtsv = C64)]
    fn gtsv(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, dl: *const T, d: *const T, du: *const T,
        B: *mut T, ldb: rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        Batch::columns(Method::Pivoted, m, n, ldb)?.solve(handle, [dl, d, du, B.cast_const()], temp_buffer)
    }

    /// Gives the size in bytes of `temp_buffer` for `rocsparse_sgtsv_no_pivot`. The call reads no array.
    #[typed(
        rocsparse_sgtsv_no_pivot_buffer_size = f32, rocsparse_dgtsv_no_pivot_buffer_size = f64,
        rocsparse_cgtsv_no_pivot_buffer_size = C32, rocsparse_zgtsv_no_pivot_buffer_size = C64,
    )]
    fn gtsv_no_pivot_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, dl: *const T, d: *const T, du: *const T,
        B: *const T, ldb: rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        Batch::columns(Method::Thomas, m, n, ldb)?.buffer_size([dl, d, du, B], buffer_size)
    }

    /// Works like `rocsparse_sgtsv`, but does not pivot. Use it for matrices that are diagonally dominant or positive
    /// definite.
    #[typed(
        rocsparse_sgtsv_no_pivot = f32, rocsparse_dgtsv_no_pivot = f64,
        rocsparse_cgtsv_no_pivot = C32, rocsparse_zgtsv_no_pivot = C64,
    )]
    fn gtsv_no_pivot(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, dl: *const T, d: *const T, du: *const T,
        B: *mut T, ldb: rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        Batch::columns(Method::Thomas, m, n, ldb)?.solve(handle, [dl, d, du, B.cast_const()], temp_buffer)
    }

    /// Gives the size in bytes of `temp_buffer` for `rocsparse_sgtsv_no_pivot_strided_batch`. The call reads no array.
    #[typed(
        rocsparse_sgtsv_no_pivot_strided_batch_buffer_size = f32, rocsparse_dgtsv_no_pivot_strided_batch_buffer_size = f64,
        rocsparse_cgtsv_no_pivot_strided_batch_buffer_size = C32, rocsparse_zgtsv_no_pivot_strided_batch_buffer_size = C64,
    )]
    fn gtsv_no_pivot_strided_batch_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, dl: *const T, d: *const T, du: *const T, x: *const T,
        batch_count: rocsparse_int, batch_stride: rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        Batch::strided(m, batch_count, batch_stride)?.buffer_size([dl, d, du, x], buffer_size)
    }

    /// Solves `batch_count` tridiagonal systems without pivoting. The solutions overwrite the right-hand sides in `x`.
    /// Row `i` of system `j` is element `j * batch_stride + i` of each array.
    #[typed(
        rocsparse_sgtsv_no_pivot_strided_batch = f32, rocsparse_dgtsv_no_pivot_strided_batch = f64,
        rocsparse_cgtsv_no_pivot_strided_batch = C32, rocsparse_zgtsv_no_pivot_strided_batch = C64,
    )]
    fn gtsv_no_pivot_strided_batch(
        handle: rocsparse_handle, m: rocsparse_int, dl: *const T, d: *const T, du: *const T, x: *mut T,
        batch_count: rocsparse_int, batch_stride: rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        Batch::strided(m, batch_count, batch_stride)?.solve(handle, [dl, d, du, x.cast_const()], temp_buffer)
    }

    /// Gives the size in bytes of `temp_buffer` for `rocsparse_sgtsv_interleaved_batch`. The call reads no array.
    #[typed(
        rocsparse_sgtsv_interleaved_batch_buffer_size = f32, rocsparse_dgtsv_interleaved_batch_buffer_size = f64,
        rocsparse_cgtsv_interleaved_batch_buffer_size = C32, rocsparse_zgtsv_interleaved_batch_buffer_size = C64,
    )]
    fn gtsv_interleaved_batch_buffer_size(
        handle: rocsparse_handle, alg: rocsparse_gtsv_interleaved_alg, m: rocsparse_int, dl: *const T, d: *const T,
        du: *const T, x: *const T, batch_count: rocsparse_int, batch_stride: rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        Batch::tridiagonal(alg, m, batch_count, batch_stride)?.buffer_size([dl, d, du, x], buffer_size)
    }

    /// Solves `batch_count` tridiagonal systems. The solutions overwrite the right-hand sides in `x`, and the diagonals
    /// do not change. Row `i` of system `j` is element `i * batch_stride + j` of each array. The call uses partial
    /// pivoting, unless `alg` is the Thomas algorithm.
    #[typed(
        rocsparse_sgtsv_interleaved_batch = f32, rocsparse_dgtsv_interleaved_batch = f64,
        rocsparse_cgtsv_interleaved_batch = C32, rocsparse_zgtsv_interleaved_batch = C64,
    )]
    fn gtsv_interleaved_batch(
        handle: rocsparse_handle, alg: rocsparse_gtsv_interleaved_alg, m: rocsparse_int, dl: *mut T, d: *mut T,
        du: *mut T, x: *mut T, batch_count: rocsparse_int, batch_stride: rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let arrays = [dl, d, du, x].map(<*mut T>::cast_const);
        Batch::tridiagonal(alg, m, batch_count, batch_stride)?.solve(handle, arrays, temp_buffer)
    }

    /// Gives the size in bytes of `temp_buffer` for `rocsparse_sgpsv_interleaved_batch`. The call reads no array.
    #[typed(
        rocsparse_sgpsv_interleaved_batch_buffer_size = f32, rocsparse_dgpsv_interleaved_batch_buffer_size = f64,
        rocsparse_cgpsv_interleaved_batch_buffer_size = C32, rocsparse_zgpsv_interleaved_batch_buffer_size = C64,
    )]
    fn gpsv_interleaved_batch_buffer_size(
        handle: rocsparse_handle, alg: rocsparse_gpsv_interleaved_alg, m: rocsparse_int, ds: *const T, dl: *const T,
        d: *const T, du: *const T, dw: *const T, x: *const T, batch_count: rocsparse_int, batch_stride: rocsparse_int,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        Batch::pentadiagonal(handle, alg, m, batch_count, batch_stride)?
            .buffer_size([ds, dl, d, du, dw, x], buffer_size)
    }

    /// Works like `rocsparse_sgtsv_interleaved_batch`, for pentadiagonal systems, and always uses partial pivoting.
    /// From the lowest to the highest, the diagonals are `ds`, `dl`, `d`, `du` and `dw`.
    #[typed(
        rocsparse_sgpsv_interleaved_batch = f32, rocsparse_dgpsv_interleaved_batch = f64,
        rocsparse_cgpsv_interleaved_batch = C32, rocsparse_zgpsv_interleaved_batch = C64,
    )]
    fn gpsv_interleaved_batch(
        handle: rocsparse_handle, alg: rocsparse_gpsv_interleaved_alg, m: rocsparse_int, ds: *mut T, dl: *mut T,
        d: *mut T, du: *mut T, dw: *mut T, x: *mut T, batch_count: rocsparse_int, batch_stride: rocsparse_int,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let arrays = [ds, dl, d, du, dw, x].map(<*mut T>::cast_const);
        Batch::pentadiagonal(handle, alg, m, batch_count, batch_stride)?.solve(handle, arrays, temp_buffer)
    }
);
