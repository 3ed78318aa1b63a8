//! The block triangular solve on one vector.
//!
//! Declared in `rocsparse/rocsparse-block-solve.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::{Routine, rocsparse_analysis_policy, rocsparse_solve_policy, solve::typed::solve_vector};

export!(
    /// Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
    /// between calls.
    #[typed(rocsparse_sbsrsv_buffer_size = f32, rocsparse_dbsrsv_buffer_size = f64, rocsparse_cbsrsv_buffer_size = C32, rocsparse_zbsrsv_buffer_size = C64)]
    fn bsrsv_buffer_size(
        handle: rocsparse_handle, dir: rocsparse_direction, trans: rocsparse_operation, mb: rocsparse_int,
        nnzb: rocsparse_int, descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, info: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsrsv, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        matrix.buffer_size(handle, trans, buffer_size)
    }

    /// Analyses the pattern of the blocks, as `rocsparse_scsrsv_analysis` does for CSR. The conjugate transpose gives
    /// `not_implemented`, as it does in rocSPARSE.
    #[typed(rocsparse_sbsrsv_analysis = f32, rocsparse_dbsrsv_analysis = f64, rocsparse_cbsrsv_analysis = C32, rocsparse_zbsrsv_analysis = C64)]
    fn bsrsv_analysis(
        handle: rocsparse_handle, dir: rocsparse_direction, trans: rocsparse_operation, mb: rocsparse_int,
        nnzb: rocsparse_int, descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, info: rocsparse_mat_info,
        analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsrsv, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        matrix.analysis(handle, trans, analysis, solve, temp_buffer)
    }

    /// Solves with a BSR matrix, as `rocsparse_scsrsv_solve` does with CSR. The solve uses the triangle of the whole
    /// matrix, so it ignores the part of each diagonal block that lies in the other triangle.
    #[typed(rocsparse_sbsrsv_solve = f32, rocsparse_dbsrsv_solve = f64, rocsparse_cbsrsv_solve = C32, rocsparse_zbsrsv_solve = C64)]
    fn bsrsv_solve(
        handle: rocsparse_handle, dir: rocsparse_direction, trans: rocsparse_operation, mb: rocsparse_int,
        nnzb: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int,
        info: rocsparse_mat_info, x: *const T, y: *mut T, policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsrsv, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        solve_vector(handle, trans, alpha, &matrix, x, y, policy, temp_buffer)
    }

    /// Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, but the position is a block row.
    fn rocsparse_bsrsv_zero_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Bsrsv, info, position)
    }

    /// Frees the analyses that `info` holds for bsrsv.
    fn rocsparse_bsrsv_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        analysis::clear(Routine::Bsrsv, info)
    }
);
