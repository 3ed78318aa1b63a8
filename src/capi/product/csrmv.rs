//! A sparse matrix times a dense vector.
//!
//! Declared in `rocsparse/rocsparse-level2.h`.

use crate::capi::prelude::*;
use crate::ops::product::typed::csr;

export!(
    /// Checks the row offsets of a CSR matrix for later products. If an offset is invalid, the call returns
    /// `invalid_value`, and `anysparse_last_error` names its row. The call reads neither the column indices nor the
    /// values, so you may fill or change them afterwards. It waits for the stream.
    #[typed(rocsparse_scsrmv_analysis = f32, rocsparse_dcsrmv_analysis = f64, rocsparse_ccsrmv_analysis = C32, rocsparse_zcsrmv_analysis = C64)]
    fn csrmv_analysis(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
    ) -> rocsparse_status {
        csr::csrmv_analysis(handle, trans, m, n, nnz, descr, csr_val.cast(), csr_row_ptr, csr_col_ind, info)
    }

    /// Frees the analysis that `rocsparse_scsrmv_analysis` stored in `info`, if there is one.
    fn rocsparse_csrmv_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        csr::csrmv_clear(handle, info)
    }

    /// Computes `y = alpha * op(A) * x + beta * y`, where A is an `m` by `n` CSR matrix. If the matrix type is
    /// symmetric, an entry at (i, j) off the diagonal also counts as an entry at (j, i).
    ///
    /// `info` may be null. If it holds an analysis and A is not transposed, the operation, sizes, descriptor and index
    /// arrays must be those that you passed to the analysis.
    #[typed(rocsparse_scsrmv = f32, rocsparse_dcsrmv = f64, rocsparse_ccsrmv = C32, rocsparse_zcsrmv = C64)]
    fn csrmv(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, x: *const T, beta: ScalarPtr<T>, y: *mut T,
    ) -> rocsparse_status {
        csr::csrmv(handle, trans, m, n, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, x, beta, y)
    }

    /// Computes `y = alpha * op(A) * x + beta * y`, where A is an `m` by `n` COO matrix. The entries may be in any
    /// order. Entries at the same position add up.
    #[typed(rocsparse_scoomv = f32, rocsparse_dcoomv = f64, rocsparse_ccoomv = C32, rocsparse_zcoomv = C64)]
    fn coomv(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, coo_val: *const T, coo_row_ind: *const rocsparse_int,
        coo_col_ind: *const rocsparse_int, x: *const T, beta: ScalarPtr<T>, y: *mut T,
    ) -> rocsparse_status {
        csr::coomv(handle, trans, m, n, nnz, alpha, descr, coo_val, coo_row_ind, coo_col_ind, x, beta, y)
    }
);
