//! The product of two BSR matrices.
//!
//! Declared in `rocsparse/rocsparse-extra.h`.

use crate::capi::prelude::*;
use crate::ops::spgemm::{
    Writes,
    typed::{ProductArgs, ResultShape},
};

export!(
    /// Works like `rocsparse_scsrgemm_buffer_size`, for BSR matrices that all have the same `block_dim` and `dir`. The
    /// sizes are counted in blocks.
    #[typed(
        rocsparse_sbsrgemm_buffer_size = f32, rocsparse_dbsrgemm_buffer_size = f64,
        rocsparse_cbsrgemm_buffer_size = C32, rocsparse_zbsrgemm_buffer_size = C64,
    )]
    fn bsrgemm_buffer_size(
        handle: rocsparse_handle, dir: rocsparse_direction, trans_A: rocsparse_operation, trans_B: rocsparse_operation,
        mb: rocsparse_int, nb: rocsparse_int, kb: rocsparse_int, block_dim: rocsparse_int, alpha: ScalarPtr<T>,
        descr_A: rocsparse_mat_descr, nnzb_A: rocsparse_int, bsr_row_ptr_A: *const rocsparse_int,
        bsr_col_ind_A: *const rocsparse_int, descr_B: rocsparse_mat_descr, nnzb_B: rocsparse_int,
        bsr_row_ptr_B: *const rocsparse_int, bsr_col_ind_B: *const rocsparse_int, beta: ScalarPtr<T>,
        descr_D: rocsparse_mat_descr, nnzb_D: rocsparse_int, bsr_row_ptr_D: *const rocsparse_int,
        bsr_col_ind_D: *const rocsparse_int, info_C: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnzb_A; bsr_row_ptr_A, bsr_col_ind_A);
        let b = operand!(descr_B, nnzb_B; bsr_row_ptr_B, bsr_col_ind_B);
        let d = operand!(descr_D, nnzb_D; bsr_row_ptr_D, bsr_col_ind_D);
        let shape = ResultShape::bsr(dir, mb, nb, kb, block_dim)?;
        ProductArgs::new(handle, trans_A, trans_B, shape, [a, b, d], info_C)?.buffer_size(alpha, beta, buffer_size)
    }

    /// Works like `rocsparse_csrgemm_nnz`, for BSR matrices.
    fn rocsparse_bsrgemm_nnzb(
        handle: rocsparse_handle, dir: rocsparse_direction, trans_A: rocsparse_operation, trans_B: rocsparse_operation,
        mb: rocsparse_int, nb: rocsparse_int, kb: rocsparse_int, block_dim: rocsparse_int,
        descr_A: rocsparse_mat_descr, nnzb_A: rocsparse_int, bsr_row_ptr_A: *const rocsparse_int,
        bsr_col_ind_A: *const rocsparse_int, descr_B: rocsparse_mat_descr, nnzb_B: rocsparse_int,
        bsr_row_ptr_B: *const rocsparse_int, bsr_col_ind_B: *const rocsparse_int, descr_D: rocsparse_mat_descr,
        nnzb_D: rocsparse_int, bsr_row_ptr_D: *const rocsparse_int, bsr_col_ind_D: *const rocsparse_int,
        descr_C: rocsparse_mat_descr, bsr_row_ptr_C: *mut rocsparse_int, nnzb_C: *mut rocsparse_int,
        info_C: rocsparse_mat_info, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnzb_A; bsr_row_ptr_A, bsr_col_ind_A);
        let b = operand!(descr_B, nnzb_B; bsr_row_ptr_B, bsr_col_ind_B);
        let d = operand!(descr_D, nnzb_D; bsr_row_ptr_D, bsr_col_ind_D);
        let c = operand!(descr_C; bsr_row_ptr_C);
        let shape = ResultShape::bsr(dir, mb, nb, kb, block_dim)?;
        ProductArgs::new(handle, trans_A, trans_B, shape, [a, b, d], info_C)?.to(c, temp_buffer)?.count(named!(nnzb_C))
    }

    /// Writes the sorted column indices and the blocks of C. Call `rocsparse_bsrgemm_nnzb` first.
    #[typed(rocsparse_sbsrgemm = f32, rocsparse_dbsrgemm = f64, rocsparse_cbsrgemm = C32, rocsparse_zbsrgemm = C64)]
    fn bsrgemm(
        handle: rocsparse_handle, dir: rocsparse_direction, trans_A: rocsparse_operation, trans_B: rocsparse_operation,
        mb: rocsparse_int, nb: rocsparse_int, kb: rocsparse_int, block_dim: rocsparse_int, alpha: ScalarPtr<T>,
        descr_A: rocsparse_mat_descr, nnzb_A: rocsparse_int, bsr_val_A: *const T, bsr_row_ptr_A: *const rocsparse_int,
        bsr_col_ind_A: *const rocsparse_int, descr_B: rocsparse_mat_descr, nnzb_B: rocsparse_int, bsr_val_B: *const T,
        bsr_row_ptr_B: *const rocsparse_int, bsr_col_ind_B: *const rocsparse_int, beta: ScalarPtr<T>,
        descr_D: rocsparse_mat_descr, nnzb_D: rocsparse_int, bsr_val_D: *const T, bsr_row_ptr_D: *const rocsparse_int,
        bsr_col_ind_D: *const rocsparse_int, descr_C: rocsparse_mat_descr, bsr_val_C: *mut T,
        bsr_row_ptr_C: *const rocsparse_int, bsr_col_ind_C: *mut rocsparse_int, info_C: rocsparse_mat_info,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnzb_A; bsr_row_ptr_A, bsr_col_ind_A, bsr_val_A);
        let b = operand!(descr_B, nnzb_B; bsr_row_ptr_B, bsr_col_ind_B, bsr_val_B);
        let d = operand!(descr_D, nnzb_D; bsr_row_ptr_D, bsr_col_ind_D, bsr_val_D);
        let c = operand!(descr_C; bsr_row_ptr_C, bsr_col_ind_C, bsr_val_C);
        let shape = ResultShape::bsr(dir, mb, nb, kb, block_dim)?;
        let call = ProductArgs::new(handle, trans_A, trans_B, shape, [a, b, d], info_C)?.to(c, temp_buffer)?;
        call.fill(Writes::Both, alpha, beta)
    }
);
