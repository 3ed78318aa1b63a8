//! Incomplete LU factorisation of a block matrix.
//!
//! Declared in `rocsparse/rocsparse-block-solve.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::factor::{self, options};
use crate::ops::triangular::{Routine, arguments::UNTRANSPOSED, rocsparse_analysis_policy, rocsparse_solve_policy};

export!(
    /// Returns the size in bytes of the `temp_buffer` that the analysis and the factorisation need. The buffer holds
    /// nothing between calls.
    #[typed(rocsparse_sbsrilu0_buffer_size = f32, rocsparse_dbsrilu0_buffer_size = f64, rocsparse_cbsrilu0_buffer_size = C32, rocsparse_zbsrilu0_buffer_size = C64)]
    fn bsrilu0_buffer_size(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nnzb: rocsparse_int,
        descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, info: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsrilu0, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        matrix.buffer_size(handle, UNTRANSPOSED, buffer_size)
    }

    /// Analyses the pattern of the blocks, as `rocsparse_scsrilu0_analysis` does for the pattern of a CSR matrix.
    #[typed(rocsparse_sbsrilu0_analysis = f32, rocsparse_dbsrilu0_analysis = f64, rocsparse_cbsrilu0_analysis = C32, rocsparse_zbsrilu0_analysis = C64)]
    fn bsrilu0_analysis(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nnzb: rocsparse_int,
        descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, info: rocsparse_mat_info,
        analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsrilu0, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        matrix.analysis(handle, UNTRANSPOSED, analysis, solve, temp_buffer)
    }

    /// Changes the same setting as `rocsparse_scsrilu0_numeric_boost`. The boost applies to each pivot in a diagonal
    /// block.
    #[typed(rocsparse_sbsrilu0_numeric_boost = f32, rocsparse_dbsrilu0_numeric_boost = f64, rocsparse_cbsrilu0_numeric_boost = C32, rocsparse_zbsrilu0_numeric_boost = C64)]
    fn bsrilu0_numeric_boost(
        handle: rocsparse_handle, info: rocsparse_mat_info, enable_boost: c_int, boost_tol: *const R,
        boost_val: *const T,
    ) -> rocsparse_status {
        options::set_boost(info, enable_boost, boost_tol, boost_val)
    }

    /// Works like `rocsparse_sbsrilu0_numeric_boost`, but `boost_tol` is in double precision.
    #[typed(rocsparse_dsbsrilu0_numeric_boost = f32, rocsparse_dcbsrilu0_numeric_boost = C32)]
    fn bsrilu0_numeric_boost_mixed(
        handle: rocsparse_handle, info: rocsparse_mat_info, enable_boost: c_int, boost_tol: *const f64,
        boost_val: *const T,
    ) -> rocsparse_status {
        options::set_boost(info, enable_boost, boost_tol, boost_val)
    }

    /// Computes the incomplete LU factors in place, as `rocsparse_scsrilu0` does. Every position in a stored block is
    /// part of the pattern. A block row with a zero or missing pivot is not used to eliminate entries from later block
    /// rows.
    #[typed(rocsparse_sbsrilu0 = f32, rocsparse_dbsrilu0 = f64, rocsparse_cbsrilu0 = C32, rocsparse_zbsrilu0 = C64)]
    fn bsrilu0(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nnzb: rocsparse_int,
        descr: rocsparse_mat_descr, bsr_val: *mut T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, info: rocsparse_mat_info,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = bsr!(Bsrilu0, dir, block_dim, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info);
        factor::factorise::<T>(handle, &matrix, policy, temp_buffer)
    }

    /// Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, but the position is a block row.
    fn rocsparse_bsrilu0_zero_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Bsrilu0, info, position)
    }

    /// Frees the analyses that `info` holds for bsrilu0.
    fn rocsparse_bsrilu0_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        analysis::clear(Routine::Bsrilu0, info)
    }
);
