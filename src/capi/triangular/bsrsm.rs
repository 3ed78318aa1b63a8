//! The block triangular solve on many right-hand sides.
//!
//! Declared in `rocsparse/rocsparse-block-solve.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::{
    Routine, arguments::analyse, rocsparse_analysis_policy, rocsparse_solve_policy, solve::typed::Bsrsm,
};

export!(
    /// Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
    /// between calls.
    #[typed(rocsparse_sbsrsm_buffer_size = f32, rocsparse_dbsrsm_buffer_size = f64, rocsparse_cbsrsm_buffer_size = C32, rocsparse_zbsrsm_buffer_size = C64)]
    fn bsrsm_buffer_size(
        handle: rocsparse_handle, dir: rocsparse_direction, trans_A: rocsparse_operation, trans_X: rocsparse_operation,
        mb: rocsparse_int, nrhs: rocsparse_int, nnzb: rocsparse_int, descr: rocsparse_mat_descr, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int,
        info: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsrsm, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        Bsrsm { trans_A, trans_X, nrhs, matrix }.buffer_size(handle, buffer_size)
    }

    /// Analyses the pattern of the blocks, as `rocsparse_scsrsv_analysis` does for CSR. The analysis serves any number
    /// of right-hand sides.
    #[typed(rocsparse_sbsrsm_analysis = f32, rocsparse_dbsrsm_analysis = f64, rocsparse_cbsrsm_analysis = C32, rocsparse_zbsrsm_analysis = C64)]
    fn bsrsm_analysis(
        handle: rocsparse_handle, dir: rocsparse_direction, trans_A: rocsparse_operation, trans_X: rocsparse_operation,
        mb: rocsparse_int, nrhs: rocsparse_int, nnzb: rocsparse_int, descr: rocsparse_mat_descr, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int,
        info: rocsparse_mat_info, analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsrsm, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        analyse(handle, Bsrsm { trans_A, trans_X, nrhs, matrix }.check(handle)?, analysis, solve, temp_buffer)
    }

    /// Solves `op(A) * op(X) = alpha * op(B)`, as `rocsparse_sbsrsv_solve` does for one vector. `B` and `X` are
    /// column-major, and `trans_X` applies to both. `X` may be the same array as `B` if `ldx` equals `ldb`.
    #[typed(rocsparse_sbsrsm_solve = f32, rocsparse_dbsrsm_solve = f64, rocsparse_cbsrsm_solve = C32, rocsparse_zbsrsm_solve = C64)]
    fn bsrsm_solve(
        handle: rocsparse_handle, dir: rocsparse_direction, trans_A: rocsparse_operation, trans_X: rocsparse_operation,
        mb: rocsparse_int, nrhs: rocsparse_int, nnzb: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr,
        bsr_val: *const T, bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int,
        block_dim: rocsparse_int, info: rocsparse_mat_info, B: *const T, ldb: rocsparse_int, X: *mut T,
        ldx: rocsparse_int, policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsrsm, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        Bsrsm { trans_A, trans_X, nrhs, matrix }.solve(handle, alpha, B, ldb, X, ldx, policy, temp_buffer)
    }

    /// Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, but the position is a block row.
    fn rocsparse_bsrsm_zero_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Bsrsm, info, position)
    }

    /// Frees the analyses that `info` holds for bsrsm.
    fn rocsparse_bsrsm_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        analysis::clear(Routine::Bsrsm, info)
    }
);
