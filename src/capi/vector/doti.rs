//! The dot products.
//!
//! Declared in `rocsparse/rocsparse-level1.h`.

use crate::capi::prelude::*;
use crate::ops::vector::doti;

export!(
    /// Sums `x_val[i] * y[x_ind[i] - idx_base]` into `result`, which follows the pointer mode. The indices are trusted.
    /// On a GPU, wait for the stream before reading a host result.
    #[typed(rocsparse_sdoti = f32, rocsparse_ddoti = f64, rocsparse_cdoti = C32, rocsparse_zdoti = C64)]
    fn doti(
        handle: rocsparse_handle, nnz: rocsparse_int, x_val: *const T, x_ind: *const rocsparse_int, y: *const T,
        result: *mut T, idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        doti::typed(handle, false, nnz, x_val, x_ind, y, result, idx_base)
    }

    /// The dot product with each `x_val[i]` conjugated.
    #[typed(rocsparse_cdotci = C32, rocsparse_zdotci = C64)]
    fn dotci(
        handle: rocsparse_handle, nnz: rocsparse_int, x_val: *const T, x_ind: *const rocsparse_int, y: *const T,
        result: *mut T, idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        doti::typed(handle, true, nnz, x_val, x_ind, y, result, idx_base)
    }
);
