//! Incomplete Cholesky factorisation.
//!
//! Declared in `rocsparse/rocsparse-precond.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::factor::{self, options};
use crate::ops::triangular::{Routine, arguments::UNTRANSPOSED, rocsparse_analysis_policy, rocsparse_solve_policy};

export!(
    /// Returns the size in bytes of the `temp_buffer` that the analysis and the factorisation need. The buffer holds
    /// nothing between calls.
    #[typed(rocsparse_scsric0_buffer_size = f32, rocsparse_dcsric0_buffer_size = f64, rocsparse_ccsric0_buffer_size = C32, rocsparse_zcsric0_buffer_size = C64)]
    fn csric0_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = csr!(Csric0, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.buffer_size(handle, UNTRANSPOSED, buffer_size)
    }

    /// Analyses the pattern for the factorisation. It works like `rocsparse_scsrsv_analysis` of the lower triangle, but
    /// it checks whole rows, and any repeated entry gives `invalid_value`.
    #[typed(rocsparse_scsric0_analysis = f32, rocsparse_dcsric0_analysis = f64, rocsparse_ccsric0_analysis = C32, rocsparse_zcsric0_analysis = C64)]
    fn csric0_analysis(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
        analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csric0, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.analysis(handle, UNTRANSPOSED, analysis, solve, temp_buffer)
    }

    /// Overwrites the lower triangle of `csr_val` with the incomplete Cholesky factor `L`, such that `L * L^H` equals
    /// `A` at every position in its pattern. Each diagonal entry of `L` is the square root of the pivot's absolute
    /// value, so a negative pivot counts as singular and does not produce NaN.
    #[typed(rocsparse_scsric0 = f32, rocsparse_dcsric0 = f64, rocsparse_ccsric0 = C32, rocsparse_zcsric0 = C64)]
    fn csric0(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *mut T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csric0, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        factor::factorise::<T>(handle, &matrix, policy, temp_buffer)
    }

    /// Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, for the latest analysis or factorisation.
    fn rocsparse_csric0_zero_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Csric0, info, position)
    }

    /// Writes to `position` the first row whose pivot is missing or within the tolerance of zero, or -1 if there is
    /// none. The row includes the index base. The call returns success even when it finds such a row.
    fn rocsparse_csric0_singular_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::singular(handle, Routine::Csric0, info, position)
    }

    /// Sets the magnitude up to which a pivot counts as singular. csrilu0 and csric0 share this setting, and its
    /// default is 0.
    fn rocsparse_csric0_set_tolerance(
        handle: rocsparse_handle, info: rocsparse_mat_info, tolerance: f64,
    ) -> rocsparse_status {
        options::set_tolerance(info, tolerance)
    }

    /// Writes the tolerance for singular pivots to host memory.
    fn rocsparse_csric0_get_tolerance(
        handle: rocsparse_handle, info: rocsparse_mat_info, tolerance: Out<f64>,
    ) -> rocsparse_status {
        options::get_tolerance(info, tolerance)
    }

    /// Frees the analyses that `info` holds for csric0.
    fn rocsparse_csric0_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        analysis::clear(Routine::Csric0, info)
    }
);
