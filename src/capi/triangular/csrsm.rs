//! The triangular solve on many right-hand sides.
//!
//! Declared in `rocsparse/rocsparse-level3.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::{
    Routine, arguments::analyse, rocsparse_analysis_policy, rocsparse_solve_policy, solve::typed::Csrsm,
};

export!(
    /// Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
    /// between calls.
    #[typed(rocsparse_scsrsm_buffer_size = f32, rocsparse_dcsrsm_buffer_size = f64, rocsparse_ccsrsm_buffer_size = C32, rocsparse_zcsrsm_buffer_size = C64)]
    fn csrsm_buffer_size(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        nrhs: rocsparse_int, nnz: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, B: *const T, ldb: rocsparse_int,
        info: rocsparse_mat_info, policy: rocsparse_solve_policy, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = csr!(Csrsm, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        Csrsm { trans_A, trans_B, nrhs, alpha, matrix, B, ldb }.buffer_size(handle, policy, buffer_size)
    }

    /// Analyses the pattern as `rocsparse_scsrsv_analysis` does. The analysis serves any number of right-hand sides.
    #[typed(rocsparse_scsrsm_analysis = f32, rocsparse_dcsrsm_analysis = f64, rocsparse_ccsrsm_analysis = C32, rocsparse_zcsrsm_analysis = C64)]
    fn csrsm_analysis(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        nrhs: rocsparse_int, nnz: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, B: *const T, ldb: rocsparse_int,
        info: rocsparse_mat_info, analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csrsm, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        let call = Csrsm { trans_A, trans_B, nrhs, alpha, matrix, B, ldb };
        analyse(handle, call.check(handle)?, analysis, solve, temp_buffer)
    }

    /// Solves `op(A) * X = alpha * op(B)`, and overwrites the column-major matrix `B` with `X`. If `trans_B` transposes
    /// `B`, then `B` receives the transpose of `X`. Zero and missing pivots are treated as in `rocsparse_scsrsv_solve`.
    #[typed(rocsparse_scsrsm_solve = f32, rocsparse_dcsrsm_solve = f64, rocsparse_ccsrsm_solve = C32, rocsparse_zcsrsm_solve = C64)]
    fn csrsm_solve(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        nrhs: rocsparse_int, nnz: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, B: *mut T, ldb: rocsparse_int,
        info: rocsparse_mat_info, policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csrsm, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        Csrsm { trans_A, trans_B, nrhs, alpha, matrix, B, ldb }.solve(handle, policy, temp_buffer)
    }

    /// Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, for the latest analysis or solve.
    fn rocsparse_csrsm_zero_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Csrsm, info, position)
    }

    /// Frees the analyses that `info` holds for csrsm.
    fn rocsparse_csrsm_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        analysis::clear(Routine::Csrsm, info)
    }
);
