//! The product of two CSR matrices.
//!
//! Declared in `rocsparse/rocsparse-extra.h`.

use crate::capi::prelude::*;
use crate::ops::spgemm::{
    Writes,
    typed::{ProductArgs, ResultShape},
};

export!(
    /// Gives the buffer size for `C = alpha * A * B + beta * D`, where A is `m` by `k` and B is `k` by `n`. This must
    /// be the first call of the product. A null `alpha` or `beta` leaves out its term, and `info_C` records that choice
    /// for the later calls. The call reads no array and no scalar.
    #[typed(
        rocsparse_scsrgemm_buffer_size = f32, rocsparse_dcsrgemm_buffer_size = f64,
        rocsparse_ccsrgemm_buffer_size = C32, rocsparse_zcsrgemm_buffer_size = C64,
    )]
    fn csrgemm_buffer_size(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        n: rocsparse_int, k: rocsparse_int, alpha: ScalarPtr<T>, descr_A: rocsparse_mat_descr, nnz_A: rocsparse_int,
        csr_row_ptr_A: *const rocsparse_int, csr_col_ind_A: *const rocsparse_int, descr_B: rocsparse_mat_descr,
        nnz_B: rocsparse_int, csr_row_ptr_B: *const rocsparse_int, csr_col_ind_B: *const rocsparse_int,
        beta: ScalarPtr<T>, descr_D: rocsparse_mat_descr, nnz_D: rocsparse_int, csr_row_ptr_D: *const rocsparse_int,
        csr_col_ind_D: *const rocsparse_int, info_C: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnz_A; csr_row_ptr_A, csr_col_ind_A);
        let b = operand!(descr_B, nnz_B; csr_row_ptr_B, csr_col_ind_B);
        let d = operand!(descr_D, nnz_D; csr_row_ptr_D, csr_col_ind_D);
        let shape = ResultShape::csr(m, n, k)?;
        ProductArgs::new(handle, trans_A, trans_B, shape, [a, b, d], info_C)?.buffer_size(alpha, beta, buffer_size)
    }

    /// Writes the row offsets and the number of entries of C. The pointer mode says whether `nnz_C` is in host or
    /// device memory. The call checks the offsets and indices of the inputs, whose rows may be unsorted. If C has too
    /// many entries for 32-bit offsets, it returns `invalid_size`.
    fn rocsparse_csrgemm_nnz(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        n: rocsparse_int, k: rocsparse_int, descr_A: rocsparse_mat_descr, nnz_A: rocsparse_int,
        csr_row_ptr_A: *const rocsparse_int, csr_col_ind_A: *const rocsparse_int, descr_B: rocsparse_mat_descr,
        nnz_B: rocsparse_int, csr_row_ptr_B: *const rocsparse_int, csr_col_ind_B: *const rocsparse_int,
        descr_D: rocsparse_mat_descr, nnz_D: rocsparse_int, csr_row_ptr_D: *const rocsparse_int,
        csr_col_ind_D: *const rocsparse_int, descr_C: rocsparse_mat_descr, csr_row_ptr_C: *mut rocsparse_int,
        nnz_C: *mut rocsparse_int, info_C: rocsparse_mat_info, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnz_A; csr_row_ptr_A, csr_col_ind_A);
        let b = operand!(descr_B, nnz_B; csr_row_ptr_B, csr_col_ind_B);
        let d = operand!(descr_D, nnz_D; csr_row_ptr_D, csr_col_ind_D);
        let c = operand!(descr_C; csr_row_ptr_C);
        let shape = ResultShape::csr(m, n, k)?;
        ProductArgs::new(handle, trans_A, trans_B, shape, [a, b, d], info_C)?.to(c, temp_buffer)?.count(named!(nnz_C))
    }

    /// Writes the sorted column indices and the values of C. Call `rocsparse_csrgemm_nnz` first. An entry whose terms
    /// cancel stays in C.
    #[typed(rocsparse_scsrgemm = f32, rocsparse_dcsrgemm = f64, rocsparse_ccsrgemm = C32, rocsparse_zcsrgemm = C64)]
    fn csrgemm(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        n: rocsparse_int, k: rocsparse_int, alpha: ScalarPtr<T>, descr_A: rocsparse_mat_descr, nnz_A: rocsparse_int,
        csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int, csr_col_ind_A: *const rocsparse_int,
        descr_B: rocsparse_mat_descr, nnz_B: rocsparse_int, csr_val_B: *const T, csr_row_ptr_B: *const rocsparse_int,
        csr_col_ind_B: *const rocsparse_int, beta: ScalarPtr<T>, descr_D: rocsparse_mat_descr, nnz_D: rocsparse_int,
        csr_val_D: *const T, csr_row_ptr_D: *const rocsparse_int, csr_col_ind_D: *const rocsparse_int,
        descr_C: rocsparse_mat_descr, csr_val_C: *mut T, csr_row_ptr_C: *const rocsparse_int,
        csr_col_ind_C: *mut rocsparse_int, info_C: rocsparse_mat_info, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnz_A; csr_row_ptr_A, csr_col_ind_A, csr_val_A);
        let b = operand!(descr_B, nnz_B; csr_row_ptr_B, csr_col_ind_B, csr_val_B);
        let d = operand!(descr_D, nnz_D; csr_row_ptr_D, csr_col_ind_D, csr_val_D);
        let c = operand!(descr_C; csr_row_ptr_C, csr_col_ind_C, csr_val_C);
        let shape = ResultShape::csr(m, n, k)?;
        let call = ProductArgs::new(handle, trans_A, trans_B, shape, [a, b, d], info_C)?.to(c, temp_buffer)?;
        call.fill(Writes::Both, alpha, beta)
    }

    /// Writes the sorted column indices of C, but not its values. Call `rocsparse_csrgemm_nnz` first.
    fn rocsparse_csrgemm_symbolic(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        n: rocsparse_int, k: rocsparse_int, descr_A: rocsparse_mat_descr, nnz_A: rocsparse_int,
        csr_row_ptr_A: *const rocsparse_int, csr_col_ind_A: *const rocsparse_int, descr_B: rocsparse_mat_descr,
        nnz_B: rocsparse_int, csr_row_ptr_B: *const rocsparse_int, csr_col_ind_B: *const rocsparse_int,
        descr_D: rocsparse_mat_descr, nnz_D: rocsparse_int, csr_row_ptr_D: *const rocsparse_int,
        csr_col_ind_D: *const rocsparse_int, descr_C: rocsparse_mat_descr, nnz_C: rocsparse_int,
        csr_row_ptr_C: *const rocsparse_int, csr_col_ind_C: *mut rocsparse_int, info_C: rocsparse_mat_info,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnz_A; csr_row_ptr_A, csr_col_ind_A);
        let b = operand!(descr_B, nnz_B; csr_row_ptr_B, csr_col_ind_B);
        let d = operand!(descr_D, nnz_D; csr_row_ptr_D, csr_col_ind_D);
        let c = operand!(descr_C, nnz_C; csr_row_ptr_C, csr_col_ind_C);
        let (shape, unused) = (ResultShape::csr(m, n, k)?, ScalarPtr::<f32>(std::ptr::null()));
        let call = ProductArgs::new(handle, trans_A, trans_B, shape, [a, b, d], info_C)?.to(c, temp_buffer)?;
        call.fill(Writes::Indices, unused, unused)
    }

    /// Writes only the values of C. Call `rocsparse_csrgemm_symbolic` first, and then call this again whenever the
    /// values of the inputs change.
    #[typed(
        rocsparse_scsrgemm_numeric = f32, rocsparse_dcsrgemm_numeric = f64,
        rocsparse_ccsrgemm_numeric = C32, rocsparse_zcsrgemm_numeric = C64,
    )]
    fn csrgemm_numeric(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        n: rocsparse_int, k: rocsparse_int, alpha: ScalarPtr<T>, descr_A: rocsparse_mat_descr, nnz_A: rocsparse_int,
        csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int, csr_col_ind_A: *const rocsparse_int,
        descr_B: rocsparse_mat_descr, nnz_B: rocsparse_int, csr_val_B: *const T, csr_row_ptr_B: *const rocsparse_int,
        csr_col_ind_B: *const rocsparse_int, beta: ScalarPtr<T>, descr_D: rocsparse_mat_descr, nnz_D: rocsparse_int,
        csr_val_D: *const T, csr_row_ptr_D: *const rocsparse_int, csr_col_ind_D: *const rocsparse_int,
        descr_C: rocsparse_mat_descr, nnz_C: rocsparse_int, csr_val_C: *mut T, csr_row_ptr_C: *const rocsparse_int,
        csr_col_ind_C: *const rocsparse_int, info_C: rocsparse_mat_info, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = operand!(descr_A, nnz_A; csr_row_ptr_A, csr_col_ind_A, csr_val_A);
        let b = operand!(descr_B, nnz_B; csr_row_ptr_B, csr_col_ind_B, csr_val_B);
        let d = operand!(descr_D, nnz_D; csr_row_ptr_D, csr_col_ind_D, csr_val_D);
        let c = operand!(descr_C, nnz_C; csr_row_ptr_C, csr_col_ind_C, csr_val_C);
        let shape = ResultShape::csr(m, n, k)?;
        let call = ProductArgs::new(handle, trans_A, trans_B, shape, [a, b, d], info_C)?.to(c, temp_buffer)?;
        call.fill(Writes::Values, alpha, beta)
    }
);
