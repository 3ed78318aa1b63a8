//! Incomplete Cholesky factorisation.
//!
//! Declared in `rocsparse/rocsparse-precond.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::factor::{self, options};
use crate::ops::triangular::{Routine, arguments::UNTRANSPOSED, rocsparse_analysis_policy, rocsparse_solve_policy};

export!(
    /// The bytes of `temp_buffer` that the analysis and the factorisation need. It holds nothing between calls.
    #[typed(rocsparse_scsric0_buffer_size = f32, rocsparse_dcsric0_buffer_size = f64, rocsparse_ccsric0_buffer_size = C32, rocsparse_zcsric0_buffer_size = C64)]
    fn csric0_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = csr!(Csric0, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.buffer_size(handle, UNTRANSPOSED, buffer_size)
    }

    /// As `rocsparse_scsrsv_analysis` of the lower triangle, but any repeated entry gives `invalid_value`.
    #[typed(rocsparse_scsric0_analysis = f32, rocsparse_dcsric0_analysis = f64, rocsparse_ccsric0_analysis = C32, rocsparse_zcsric0_analysis = C64)]
    fn csric0_analysis(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
        analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csric0, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.analysis(handle, UNTRANSPOSED, analysis, solve, temp_buffer)
    }

    /// Overwrites the lower triangle of `csr_val` with `L` such that `L * L^H` equals `A` on its pattern. A pivot is
    /// the root of an absolute value, so a negative one is singular and never NaN.
    #[typed(rocsparse_scsric0 = f32, rocsparse_dcsric0 = f64, rocsparse_ccsric0 = C32, rocsparse_zcsric0 = C64)]
    fn csric0(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *mut T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csric0, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        factor::factorise::<T>(handle, &matrix, policy, temp_buffer)
    }

    /// As `rocsparse_csrsv_zero_pivot`, for the latest analysis or factorisation.
    fn rocsparse_csric0_zero_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Csric0, info, position)
    }

    /// The lowest row, plus the base, whose pivot is missing or within the tolerance of zero, or else -1.
    /// Finding one is still a success.
    fn rocsparse_csric0_singular_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::singular(handle, Routine::Csric0, info, position)
    }

    /// Sets the size up to which a pivot is singular, for both factorisations. The default is 0.
    fn rocsparse_csric0_set_tolerance(
        handle: rocsparse_handle, info: rocsparse_mat_info, tolerance: f64,
    ) -> rocsparse_status {
        options::set_tolerance(info, tolerance)
    }

    /// Writes the tolerance to host memory.
    fn rocsparse_csric0_get_tolerance(
        handle: rocsparse_handle, info: rocsparse_mat_info, tolerance: Out<f64>,
    ) -> rocsparse_status {
        options::get_tolerance(info, tolerance)
    }

    /// Frees what `info` holds for csric0.
    fn rocsparse_csric0_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        analysis::clear(Routine::Csric0, info)
    }
);
