//! A BSR or general BSR matrix times a dense vector or matrix.
//!
//! Declared in `rocsparse/rocsparse-block-products.h`.

use crate::capi::prelude::*;
use crate::ops::product::typed::{bsr, csr};

/// The arguments that describe the matrix.
macro_rules! bsr {
    ($dir:ident, $descr:ident, $mb:ident, $cols:ident, $nnzb:ident, $values:ident, $offsets:ident, $indices:ident, $($side:ident),+) => {
        bsr::Bsr {
            dir: $dir,
            descr: $descr,
            mb: $mb,
            cols: (stringify!($cols), $cols),
            nnzb: $nnzb,
            block_dims: [$((stringify!($side), $side)),+],
            arrays: given!(offsets: $offsets, indices: $indices, values: $values),
        }
    };
}

export!(
    /// Analyses a BSR matrix for `rocsparse_sbsrmv`. If the matrix is sorted and `block_dim` is 1, the call does the
    /// same as `rocsparse_scsrmv_analysis`. For any other matrix, it only checks its arguments and does not change
    /// `info`. The names with `_ex` are older names for the same calls.
    #[typed(rocsparse_sbsrmv_analysis = f32, rocsparse_dbsrmv_analysis = f64, rocsparse_cbsrmv_analysis = C32, rocsparse_zbsrmv_analysis = C64,
        rocsparse_sbsrmv_ex_analysis = f32, rocsparse_dbsrmv_ex_analysis = f64, rocsparse_cbsrmv_ex_analysis = C32, rocsparse_zbsrmv_ex_analysis = C64)]
    fn bsrmv_analysis(
        handle: rocsparse_handle, dir: rocsparse_direction, trans: rocsparse_operation, mb: rocsparse_int,
        nb: rocsparse_int, nnzb: rocsparse_int, descr: rocsparse_mat_descr, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int,
        info: rocsparse_mat_info,
    ) -> rocsparse_status {
        let matrix = bsr!(dir, descr, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, block_dim);
        bsr::bsrmv_analysis(handle, trans, matrix, info)
    }

    /// Frees the analysis that `rocsparse_sbsrmv_analysis` stored in `info`, if there is one. The name with `_ex` is an
    /// older name for the same call.
    #[forms(rocsparse_bsrmv_clear = PLAIN, rocsparse_bsrmv_ex_clear = PLAIN)]
    fn bsrmv_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        csr::csrmv_clear(handle, info)
    }

    /// Computes `y = alpha * A * x + beta * y`, where A is a BSR matrix of `mb` by `nb` blocks. `trans` must be
    /// `rocsparse_operation_none`, and `info` may be null. The names with `_ex` are older names for the same calls.
    #[typed(rocsparse_sbsrmv = f32, rocsparse_dbsrmv = f64, rocsparse_cbsrmv = C32, rocsparse_zbsrmv = C64,
        rocsparse_sbsrmv_ex = f32, rocsparse_dbsrmv_ex = f64, rocsparse_cbsrmv_ex = C32, rocsparse_zbsrmv_ex = C64)]
    fn bsrmv(
        handle: rocsparse_handle, dir: rocsparse_direction, trans: rocsparse_operation, mb: rocsparse_int,
        nb: rocsparse_int, nnzb: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int,
        info: rocsparse_mat_info, x: *const T, beta: ScalarPtr<T>, y: *mut T,
    ) -> rocsparse_status {
        let matrix = bsr!(dir, descr, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, block_dim);
        bsr::bsrmv(handle, trans, alpha, matrix, Some(info), x, beta, y)
    }

    /// This is `rocsparse_sbsrmv` as ROCm 5 declares it, without the `info` argument.
    #[typed(anysparse_rocm5_sbsrmv = f32, anysparse_rocm5_dbsrmv = f64, anysparse_rocm5_cbsrmv = C32, anysparse_rocm5_zbsrmv = C64)]
    fn rocm5_bsrmv(
        handle: rocsparse_handle, dir: rocsparse_direction, trans: rocsparse_operation, mb: rocsparse_int,
        nb: rocsparse_int, nnzb: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, x: *const T,
        beta: ScalarPtr<T>, y: *mut T,
    ) -> rocsparse_status {
        let matrix = bsr!(dir, descr, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, block_dim);
        bsr::bsrmv(handle, trans, alpha, matrix, Some(Object::new(std::ptr::null_mut())), x, beta, y)
    }

    /// Works like `rocsparse_sbsrmv`, but computes only the block rows that `bsr_mask_ptr` lists, and leaves the rest
    /// of `y` unchanged. The mask must not list a row twice. A null mask with a size of 0 selects every row. Block row
    /// `i` holds the blocks from `bsr_row_ptr[i]` up to, but not including, `bsr_end_ptr[i]`. `block_dim` must be
    /// greater than 1.
    #[typed(rocsparse_sbsrxmv = f32, rocsparse_dbsrxmv = f64, rocsparse_cbsrxmv = C32, rocsparse_zbsrxmv = C64)]
    fn bsrxmv(
        handle: rocsparse_handle, dir: rocsparse_direction, trans: rocsparse_operation, size_of_mask: rocsparse_int,
        mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr,
        bsr_val: *const T, bsr_mask_ptr: *const rocsparse_int, bsr_row_ptr: *const rocsparse_int,
        bsr_end_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, x: *const T,
        beta: ScalarPtr<T>, y: *mut T,
    ) -> rocsparse_status {
        let matrix = bsr!(dir, descr, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, block_dim);
        bsr::bsrxmv(handle, trans, size_of_mask, alpha, matrix, bsr_mask_ptr, bsr_end_ptr, x, beta, y)
    }

    /// Works like `rocsparse_sbsrmv`, for blocks of `row_block_dim` rows and `col_block_dim` columns.
    #[typed(rocsparse_sgebsrmv = f32, rocsparse_dgebsrmv = f64, rocsparse_cgebsrmv = C32, rocsparse_zgebsrmv = C64)]
    fn gebsrmv(
        handle: rocsparse_handle, dir: rocsparse_direction, trans: rocsparse_operation, mb: rocsparse_int,
        nb: rocsparse_int, nnzb: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, row_block_dim: rocsparse_int,
        col_block_dim: rocsparse_int, x: *const T, beta: ScalarPtr<T>, y: *mut T,
    ) -> rocsparse_status {
        let matrix = bsr!(dir, descr, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim);
        bsr::bsrmv(handle, trans, alpha, matrix, None, x, beta, y)
    }

    /// Computes `C = alpha * A * op(B) + beta * C`, where A is a BSR matrix of `mb` by `kb` blocks. B and C are dense
    /// and column-major, and C has `n` columns. `trans_A` must be `rocsparse_operation_none`. B may be transposed, but
    /// not conjugated.
    #[typed(rocsparse_sbsrmm = f32, rocsparse_dbsrmm = f64, rocsparse_cbsrmm = C32, rocsparse_zbsrmm = C64)]
    fn bsrmm(
        handle: rocsparse_handle, dir: rocsparse_direction, trans_A: rocsparse_operation, trans_B: rocsparse_operation,
        mb: rocsparse_int, n: rocsparse_int, kb: rocsparse_int, nnzb: rocsparse_int, alpha: ScalarPtr<T>,
        descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, B: *const T, ldb: rocsparse_int,
        beta: ScalarPtr<T>, C: *mut T, ldc: rocsparse_int,
    ) -> rocsparse_status {
        let matrix = bsr!(dir, descr, mb, kb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, block_dim);
        bsr::bsrmm(handle, trans_A, trans_B, n, alpha, matrix, B, ldb, beta, C, ldc)
    }

    /// Works like `rocsparse_sbsrmm`, for blocks of `row_block_dim` rows and `col_block_dim` columns.
    #[typed(rocsparse_sgebsrmm = f32, rocsparse_dgebsrmm = f64, rocsparse_cgebsrmm = C32, rocsparse_zgebsrmm = C64)]
    fn gebsrmm(
        handle: rocsparse_handle, dir: rocsparse_direction, trans_A: rocsparse_operation, trans_B: rocsparse_operation,
        mb: rocsparse_int, n: rocsparse_int, kb: rocsparse_int, nnzb: rocsparse_int, alpha: ScalarPtr<T>,
        descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, row_block_dim: rocsparse_int, col_block_dim: rocsparse_int, B: *const T,
        ldb: rocsparse_int, beta: ScalarPtr<T>, C: *mut T, ldc: rocsparse_int,
    ) -> rocsparse_status {
        let matrix = bsr!(dir, descr, mb, kb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim);
        bsr::bsrmm(handle, trans_A, trans_B, n, alpha, matrix, B, ldb, beta, C, ldc)
    }
);
