//! The triangular solve on one vector.
//!
//! Declared in `rocsparse/rocsparse-level2.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::{Routine, rocsparse_analysis_policy, rocsparse_solve_policy, solve::typed::solve_vector};

export!(
    /// The bytes of `temp_buffer` that the analysis and the solve need. It holds nothing between calls.
    #[typed(rocsparse_scsrsv_buffer_size = f32, rocsparse_dcsrsv_buffer_size = f64, rocsparse_ccsrsv_buffer_size = C32, rocsparse_zcsrsv_buffer_size = C64)]
    fn csrsv_buffer_size(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, nnz: rocsparse_int,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = csr!(Csrsv, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.buffer_size(handle, trans, buffer_size)
    }

    /// Prepares to solve with the triangle that `descr` names. Only the pattern is read, so values may change later.
    /// Bad offsets, an index out of range, an unsorted row and a repeated diagonal entry give `invalid_value`. The
    /// reuse policy takes over any solve's analysis in `info` of the same triangle of the same pattern. Waits for the stream.
    #[typed(rocsparse_scsrsv_analysis = f32, rocsparse_dcsrsv_analysis = f64, rocsparse_ccsrsv_analysis = C32, rocsparse_zcsrsv_analysis = C64)]
    fn csrsv_analysis(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, nnz: rocsparse_int,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, analysis: rocsparse_analysis_policy,
        solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csrsv, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.analysis(handle, trans, analysis, solve, temp_buffer)
    }

    /// Solves `op(A) * y = alpha * x`, ignoring the other triangle. `y` may be `x`. A zero or missing diagonal entry
    /// counts as 1, and `rocsparse_csrsv_zero_pivot` reports it. Without an analysis it gives `invalid_pointer`.
    #[typed(rocsparse_scsrsv_solve = f32, rocsparse_dcsrsv_solve = f64, rocsparse_ccsrsv_solve = C32, rocsparse_zcsrsv_solve = C64)]
    fn csrsv_solve(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, nnz: rocsparse_int,
        alpha: ScalarPtr<T>, descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, x: *const T, y: *mut T,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csrsv, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        solve_vector(handle, trans, alpha, &matrix, x, y, policy, temp_buffer)
    }

    /// If the latest analysis or solve met a zero or missing diagonal entry, gives `zero_pivot` and the lowest such row
    /// plus the base. Otherwise `position` is -1. It follows the pointer mode, and waits for the stream.
    fn rocsparse_csrsv_zero_pivot(
        handle: rocsparse_handle, _descr: rocsparse_mat_descr, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Csrsv, info, position)
    }

    /// Frees what `info` holds for csrsv.
    fn rocsparse_csrsv_clear(
        handle: rocsparse_handle, descr: rocsparse_mat_descr, info: rocsparse_mat_info,
    ) -> rocsparse_status {
        analysis::clear_with_descriptor(Routine::Csrsv, descr, info)
    }
);
