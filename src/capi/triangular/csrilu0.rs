//! Incomplete LU factorisation.
//!
//! Declared in `rocsparse/rocsparse-precond.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::factor::{self, options};
use crate::ops::triangular::{Routine, arguments::UNTRANSPOSED, rocsparse_analysis_policy, rocsparse_solve_policy};

export!(
    /// Returns the size in bytes of the `temp_buffer` that the analysis and the factorisation need. The buffer holds
    /// nothing between calls.
    #[typed(rocsparse_scsrilu0_buffer_size = f32, rocsparse_dcsrilu0_buffer_size = f64, rocsparse_ccsrilu0_buffer_size = C32, rocsparse_zcsrilu0_buffer_size = C64)]
    fn csrilu0_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = csr!(Csrilu0, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.buffer_size(handle, UNTRANSPOSED, buffer_size)
    }

    /// Analyses the pattern for the factorisation. It works like `rocsparse_scsrsv_analysis` of the lower triangle, but
    /// it checks whole rows, and any repeated entry gives `invalid_value`.
    #[typed(rocsparse_scsrilu0_analysis = f32, rocsparse_dcsrilu0_analysis = f64, rocsparse_ccsrilu0_analysis = C32, rocsparse_zcsrilu0_analysis = C64)]
    fn csrilu0_analysis(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
        analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csrilu0, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.analysis(handle, UNTRANSPOSED, analysis, solve, temp_buffer)
    }

    /// Makes the factorisation replace each pivot whose magnitude is at most `boost_tol` with `boost_val`. `info` keeps
    /// both pointers. Each factorisation reads them, in the pointer mode that is set when it is called.
    #[typed(rocsparse_scsrilu0_numeric_boost = f32, rocsparse_dcsrilu0_numeric_boost = f64, rocsparse_ccsrilu0_numeric_boost = C32, rocsparse_zcsrilu0_numeric_boost = C64)]
    fn csrilu0_numeric_boost(
        handle: rocsparse_handle, info: rocsparse_mat_info, enable_boost: c_int, boost_tol: *const R,
        boost_val: *const T,
    ) -> rocsparse_status {
        options::set_boost(info, enable_boost, boost_tol, boost_val)
    }

    /// Works like `rocsparse_scsrilu0_numeric_boost`, but `boost_tol` is in double precision.
    #[typed(rocsparse_dscsrilu0_numeric_boost = f32, rocsparse_dccsrilu0_numeric_boost = C32)]
    fn csrilu0_numeric_boost_mixed(
        handle: rocsparse_handle, info: rocsparse_mat_info, enable_boost: c_int, boost_tol: *const f64,
        boost_val: *const T,
    ) -> rocsparse_status {
        options::set_boost(info, enable_boost, boost_tol, boost_val)
    }

    /// Overwrites `csr_val` with the incomplete factors `L` and `U`, such that `L * U` equals `A` at every position in
    /// its pattern. The unit diagonal of `L` is not stored. A row with a zero or missing pivot is not used to eliminate
    /// entries from later rows.
    #[typed(rocsparse_scsrilu0 = f32, rocsparse_dcsrilu0 = f64, rocsparse_ccsrilu0 = C32, rocsparse_zcsrilu0 = C64)]
    fn csrilu0(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *mut T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csrilu0, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        factor::factorise::<T>(handle, &matrix, policy, temp_buffer)
    }

    /// Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, for the latest analysis or factorisation.
    fn rocsparse_csrilu0_zero_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Csrilu0, info, position)
    }

    /// Writes to `position` the first row whose pivot is missing or within the tolerance of zero, or -1 if there is
    /// none. The row includes the index base. The call returns success even when it finds such a row.
    fn rocsparse_csrilu0_singular_pivot(
        handle: rocsparse_handle, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::singular(handle, Routine::Csrilu0, info, position)
    }

    /// Sets the magnitude up to which a pivot counts as singular. csrilu0 and csric0 share this setting, and its
    /// default is 0.
    fn rocsparse_csrilu0_set_tolerance(
        handle: rocsparse_handle, info: rocsparse_mat_info, tolerance: f64,
    ) -> rocsparse_status {
        options::set_tolerance(info, tolerance)
    }

    /// Writes the tolerance for singular pivots to host memory.
    fn rocsparse_csrilu0_get_tolerance(
        handle: rocsparse_handle, info: rocsparse_mat_info, tolerance: Out<f64>,
    ) -> rocsparse_status {
        options::get_tolerance(info, tolerance)
    }

    /// Frees the analyses that `info` holds for csrilu0.
    fn rocsparse_csrilu0_clear(handle: rocsparse_handle, info: rocsparse_mat_info) -> rocsparse_status {
        analysis::clear(Routine::Csrilu0, info)
    }
);
