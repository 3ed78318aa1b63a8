//! Incomplete Cholesky factorisation of a block matrix.
//!
//! Declared in `rocsparse/rocsparse-block-solve.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::{
    Routine, arguments::UNTRANSPOSED, factor, rocsparse_analysis_policy, rocsparse_solve_policy,
};

export!(
    /// Returns the size in bytes of the `temp_buffer` that the analysis and the factorisation need. The buffer holds
    /// nothing between calls.
    #[typed(rocsparse_sbsric0_buffer_size = f32, rocsparse_dbsric0_buffer_size = f64, rocsparse_cbsric0_buffer_size = C32, rocsparse_zbsric0_buffer_size = C64)]
    fn bsric0_buffer_size(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nnzb: rocsparse_int,
        descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, info: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsric0, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        matrix.buffer_size(handle, UNTRANSPOSED, buffer_size)
    }

    /// Analyses the pattern of the blocks, as `rocsparse_scsrilu0_analysis` does for the pattern of a CSR matrix.
    #[typed(rocsparse_sbsric0_analysis = f32, rocsparse_dbsric0_analysis = f64, rocsparse_cbsric0_analysis = C32, rocsparse_zbsric0_analysis = C64)]
    fn bsric0_analysis(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nnzb: rocsparse_int,
        descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, info: rocsparse_mat_info,
        analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsric0, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        matrix.analysis(handle, UNTRANSPOSED, analysis, solve, temp_buffer)
    }

    /// Computes the incomplete Cholesky factor in place, as `rocsparse_scsric0` does. Every position in a stored block
    /// is part of the pattern. The values above the diagonal are not changed.
    #[typed(rocsparse_sbsric0 = f32, rocsparse_dbsric0 = f64, rocsparse_cbsric0 = C32, rocsparse_zbsric0 = C64)]
    fn bsric0(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nnzb: rocsparse_int,
        descr: rocsparse_mat_descr, bsr_val: *mut T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, info: rocsparse_mat_info,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsric0, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        factor::factorise::<T>(handle, &matrix, policy, temp_buffer)
    }

    /// Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, but the position is a block row.
    fn rocsparse_bsric0_zero_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Bsric0, info, position)
    }

    /// Frees the analyses that `info` holds for bsric0.
    fn rocsparse_bsric0_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        analysis::clear(Routine::Bsric0, info)
    }
);
