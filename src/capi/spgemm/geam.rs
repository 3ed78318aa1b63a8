//! The sum of two CSR or BSR matrices.
//!
//! Declared in `rocsparse/rocsparse-extra.h`.

use crate::capi::prelude::*;
use crate::ops::spgemm::{
    Writes,
    typed::{CheckedCall, ResultShape},
};

export!(
    /// Writes the row offsets and the number of entries of `C = alpha * A + beta * B`. The pointer mode says whether
    /// `nnz_C` is in host or device memory. The call checks the offsets and indices of A and B, whose rows must be
    /// sorted.
    fn rocsparse_csrgeam_nnz(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, descr_A: rocsparse_mat_descr,
        nnz_A: rocsparse_int, csr_row_ptr_A: *const rocsparse_int, csr_col_ind_A: *const rocsparse_int,
        descr_B: rocsparse_mat_descr, nnz_B: rocsparse_int, csr_row_ptr_B: *const rocsparse_int,
        csr_col_ind_B: *const rocsparse_int, descr_C: rocsparse_mat_descr, csr_row_ptr_C: *mut rocsparse_int,
        nnz_C: *mut rocsparse_int,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnz_A; csr_row_ptr_A, csr_col_ind_A);
        let b = operand!(descr_B, nnz_B; csr_row_ptr_B, csr_col_ind_B);
        let c = operand!(descr_C; csr_row_ptr_C);
        CheckedCall::sum(handle, ResultShape::csr(m, n, 0)?, [a, b, c])?.count(named!(nnz_C))
    }

    /// Writes the sorted column indices and the values of `C = alpha * A + beta * B`. Call `rocsparse_csrgeam_nnz`
    /// first. An entry whose terms cancel stays in C.
    #[typed(rocsparse_scsrgeam = f32, rocsparse_dcsrgeam = f64, rocsparse_ccsrgeam = C32, rocsparse_zcsrgeam = C64)]
    fn csrgeam(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, alpha: ScalarPtr<T>,
        descr_A: rocsparse_mat_descr, nnz_A: rocsparse_int, csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int,
        csr_col_ind_A: *const rocsparse_int, beta: ScalarPtr<T>, descr_B: rocsparse_mat_descr, nnz_B: rocsparse_int,
        csr_val_B: *const T, csr_row_ptr_B: *const rocsparse_int, csr_col_ind_B: *const rocsparse_int,
        descr_C: rocsparse_mat_descr, csr_val_C: *mut T, csr_row_ptr_C: *const rocsparse_int,
        csr_col_ind_C: *mut rocsparse_int,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnz_A; csr_row_ptr_A, csr_col_ind_A, csr_val_A);
        let b = operand!(descr_B, nnz_B; csr_row_ptr_B, csr_col_ind_B, csr_val_B);
        let c = operand!(descr_C; csr_row_ptr_C, csr_col_ind_C, csr_val_C);
        CheckedCall::sum(handle, ResultShape::csr(m, n, 0)?, [a, b, c])?.fill(Writes::Both, alpha, beta)
    }

    /// Works like `rocsparse_csrgeam_nnz`, for BSR matrices that all have the same `block_dim` and `dir`. The sizes are
    /// counted in blocks.
    fn rocsparse_bsrgeam_nnzb(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int,
        block_dim: rocsparse_int, descr_A: rocsparse_mat_descr, nnzb_A: rocsparse_int,
        bsr_row_ptr_A: *const rocsparse_int, bsr_col_ind_A: *const rocsparse_int, descr_B: rocsparse_mat_descr,
        nnzb_B: rocsparse_int, bsr_row_ptr_B: *const rocsparse_int, bsr_col_ind_B: *const rocsparse_int,
        descr_C: rocsparse_mat_descr, bsr_row_ptr_C: *mut rocsparse_int, nnzb_C: *mut rocsparse_int,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnzb_A; bsr_row_ptr_A, bsr_col_ind_A);
        let b = operand!(descr_B, nnzb_B; bsr_row_ptr_B, bsr_col_ind_B);
        let c = operand!(descr_C; bsr_row_ptr_C);
        CheckedCall::sum(handle, ResultShape::bsr(dir, mb, nb, 0, block_dim)?, [a, b, c])?.count(named!(nnzb_C))
    }

    /// Writes the sorted column indices and the blocks of `C = alpha * A + beta * B`. Call `rocsparse_bsrgeam_nnzb`
    /// first.
    #[typed(rocsparse_sbsrgeam = f32, rocsparse_dbsrgeam = f64, rocsparse_cbsrgeam = C32, rocsparse_zbsrgeam = C64)]
    fn bsrgeam(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int,
        block_dim: rocsparse_int, alpha: ScalarPtr<T>, descr_A: rocsparse_mat_descr, nnzb_A: rocsparse_int,
        bsr_val_A: *const T, bsr_row_ptr_A: *const rocsparse_int, bsr_col_ind_A: *const rocsparse_int,
        beta: ScalarPtr<T>, descr_B: rocsparse_mat_descr, nnzb_B: rocsparse_int, bsr_val_B: *const T,
        bsr_row_ptr_B: *const rocsparse_int, bsr_col_ind_B: *const rocsparse_int, descr_C: rocsparse_mat_descr,
        bsr_val_C: *mut T, bsr_row_ptr_C: *const rocsparse_int, bsr_col_ind_C: *mut rocsparse_int,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnzb_A; bsr_row_ptr_A, bsr_col_ind_A, bsr_val_A);
        let b = operand!(descr_B, nnzb_B; bsr_row_ptr_B, bsr_col_ind_B, bsr_val_B);
        let c = operand!(descr_C; bsr_row_ptr_C, bsr_col_ind_C, bsr_val_C);
        let shape = ResultShape::bsr(dir, mb, nb, 0, block_dim)?;
        CheckedCall::sum(handle, shape, [a, b, c])?.fill(Writes::Both, alpha, beta)
    }
);
