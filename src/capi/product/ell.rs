//! An ELL or hybrid matrix times a dense vector.
//!
//! Declared in `rocsparse/rocsparse-block-products.h`.

use crate::capi::prelude::*;
use crate::ops::product::typed::ell;

export!(
    /// Computes `y = alpha * op(A) * x + beta * y`, where A is an `m` by `n` ELL matrix. Slot `k` of row `i` is element
    /// `k * m + i` of the index and value arrays. A slot is padding if its index is below the index base, or if its
    /// index is beyond the last column and its value is zero. Any other index outside the matrix gives `invalid_value`.
    #[typed(rocsparse_sellmv = f32, rocsparse_dellmv = f64, rocsparse_cellmv = C32, rocsparse_zellmv = C64)]
    fn ellmv(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, alpha: ScalarPtr<T>,
        descr: rocsparse_mat_descr, ell_val: *const T, ell_col_ind: *const rocsparse_int, ell_width: rocsparse_int,
        x: *const T, beta: ScalarPtr<T>, y: *mut T,
    ) -> rocsparse_status {
        ell::ellmv(handle, trans, m, n, alpha, descr, ell_val, ell_col_ind, ell_width, x, beta, y)
    }

    /// Computes `y = alpha * op(A) * x + beta * y`, where A is a hybrid matrix that `rocsparse_scsr2hyb` filled. The
    /// call must use the same value type and index base as that conversion did.
    #[typed(rocsparse_shybmv = f32, rocsparse_dhybmv = f64, rocsparse_chybmv = C32, rocsparse_zhybmv = C64)]
    fn hybmv(
        handle: rocsparse_handle, trans: rocsparse_operation, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr,
        hyb: rocsparse_hyb_mat, x: *const T, beta: ScalarPtr<T>, y: *mut T,
    ) -> rocsparse_status {
        ell::hybmv(handle, trans, alpha, descr, hyb, x, beta, y)
    }
);
