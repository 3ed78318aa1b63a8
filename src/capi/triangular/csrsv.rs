//! The triangular solve on one vector.
//!
//! Declared in `rocsparse/rocsparse-level2.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::{Routine, rocsparse_analysis_policy, rocsparse_solve_policy, solve::typed::solve_vector};

export!(
    /// Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
    /// between calls.
    #[typed(rocsparse_scsrsv_buffer_size = f32, rocsparse_dcsrsv_buffer_size = f64, rocsparse_ccsrsv_buffer_size = C32, rocsparse_zcsrsv_buffer_size = C64)]
    fn csrsv_buffer_size(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, nnz: rocsparse_int,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = csr!(Csrsv, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.buffer_size(handle, trans, buffer_size)
    }

    /// Analyses the triangle that the fill mode of `descr` names, and stores the analysis in `info`. It reads only the
    /// pattern, so the values may change afterwards. Bad offsets, an index that is out of range, an unsorted row and a
    /// repeated diagonal entry each give `invalid_value`. With the reuse policy, it reuses any direct solve's analysis
    /// in `info` that is for the same triangle of the same pattern. The call waits for the stream.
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

    /// Solves `op(A) * y = alpha * x` with the triangle that `descr` names, and ignores the other triangle. `y` may be
    /// the same array as `x`. A zero or missing diagonal entry counts as 1, and `rocsparse_csrsv_zero_pivot` reports
    /// it. If `info` holds no analysis of the triangle, the call returns `invalid_pointer`.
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

    /// If the latest analysis or solve found a zero or missing diagonal entry, this call returns `zero_pivot` and
    /// writes the first such row, including the index base, to `position`. Otherwise it writes -1. The pointer mode
    /// says whether `position` is in host or device memory. The call waits for the stream.
    fn rocsparse_csrsv_zero_pivot(
        handle: rocsparse_handle, _descr: rocsparse_mat_descr, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Csrsv, info, position)
    }

    /// Frees the analyses that `info` holds for csrsv.
    fn rocsparse_csrsv_clear(
        handle: rocsparse_handle, descr: rocsparse_mat_descr, info: rocsparse_mat_info,
    ) -> rocsparse_status {
        analysis::clear_with_descriptor(Routine::Csrsv, descr, info)
    }
);
