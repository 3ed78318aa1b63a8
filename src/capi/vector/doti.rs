//! The dot products.
//!
//! Declared in `rocsparse/rocsparse-level1.h`.

use crate::capi::prelude::*;
use crate::ops::vector::doti;

export!(
    /// Computes the sum of `x_val[i] * y[x_ind[i] - idx_base]`, and writes it to `result`. The pointer mode says
    /// whether `result` is in host or device memory. If the call runs on a GPU, wait for the stream before you read a
    /// result in host memory. The call does not check the indices.
    #[typed(rocsparse_sdoti = f32, rocsparse_ddoti = f64, rocsparse_cdoti = C32, rocsparse_zdoti = C64)]
    fn doti(
        handle: rocsparse_handle, nnz: rocsparse_int, x_val: *const T, x_ind: *const rocsparse_int, y: *const T,
        result: *mut T, idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        doti::typed(handle, false, nnz, x_val, x_ind, y, result, idx_base)
    }

    /// Works like `rocsparse_cdoti`, but conjugates each `x_val[i]`.
    #[typed(rocsparse_cdotci = C32, rocsparse_zdotci = C64)]
    fn dotci(
        handle: rocsparse_handle, nnz: rocsparse_int, x_val: *const T, x_ind: *const rocsparse_int, y: *const T,
        result: *mut T, idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        doti::typed(handle, true, nnz, x_val, x_ind, y, result, idx_base)
    }
);
