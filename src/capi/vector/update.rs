//! The typed calls that write to the dense vector.
//!
//! Declared in `rocsparse/rocsparse-level1.h`.

use crate::capi::prelude::*;
use crate::ops::vector::{axpyi, gthrz, roti, sctr};

export!(
    /// Adds `alpha * x_val[i]` to `y[x_ind[i] - idx_base]`, as one fused multiply-add. The call does not check the
    /// indices, and they may repeat. If `alpha` is 0, it neither reads nor changes the vectors.
    #[typed(rocsparse_saxpyi = f32, rocsparse_daxpyi = f64, rocsparse_caxpyi = C32, rocsparse_zaxpyi = C64)]
    fn axpyi(
        handle: rocsparse_handle, nnz: rocsparse_int, alpha: ScalarPtr<T>, x_val: *const T,
        x_ind: *const rocsparse_int, y: *mut T, idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        axpyi::typed(handle, nnz, alpha, x_val, x_ind, y, idx_base)
    }

    /// Copies `y[x_ind[i] - idx_base]` to `x_val[i]`, and then sets that element of `y` to zero. The call does not
    /// check the indices. If several entries have the same index, one of them gets the value and the others get zero.
    /// On the CPU, the first one gets the value.
    #[float_mode(callers)]
    #[typed(rocsparse_sgthrz = f32, rocsparse_dgthrz = f64, rocsparse_cgthrz = C32, rocsparse_zgthrz = C64)]
    fn gthrz(
        handle: rocsparse_handle, nnz: rocsparse_int, y: *mut T, x_val: *mut T, x_ind: *const rocsparse_int,
        idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        gthrz::typed(handle, nnz, y, x_val, x_ind, idx_base)
    }

    /// Applies a plane rotation to each pair of `x = x_val[i]` and `y = y[x_ind[i] - idx_base]`. It replaces `x` with
    /// `c * x + s * y`, and `y` with `c * y - s * x`. The multiplication by `c` is fused with the addition. The call
    /// does not check the indices, and they may repeat.
    #[typed(rocsparse_sroti = f32, rocsparse_droti = f64)]
    fn roti(
        handle: rocsparse_handle, nnz: rocsparse_int, x_val: *mut T, x_ind: *const rocsparse_int, y: *mut T,
        c: ScalarPtr<T>, s: ScalarPtr<T>, idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        roti::typed(handle, nnz, x_val, x_ind, y, c, s, idx_base)
    }

    /// Copies each `x_val[i]` to `y[x_ind[i] - idx_base]`. The call does not check the indices. If several entries have
    /// the same index, `y` gets the value of one of them. On the CPU, it gets the value of the last one.
    #[float_mode(callers)]
    #[typed(rocsparse_ssctr = f32, rocsparse_dsctr = f64, rocsparse_csctr = C32, rocsparse_zsctr = C64, rocsparse_isctr = i32)]
    fn sctr(
        handle: rocsparse_handle, nnz: rocsparse_int, x_val: *const T, x_ind: *const rocsparse_int, y: *mut T,
        idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        sctr::typed(handle, nnz, x_val, x_ind, y, idx_base)
    }
);
