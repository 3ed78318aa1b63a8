//! The triangular solve by iteration.
//!
//! Declared in `rocsparse/rocsparse-iterative.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::analysis::{self, pivots};
use crate::ops::triangular::generic::{self, rocsparse_spitsv_alg, rocsparse_spitsv_stage};
use crate::ops::triangular::iterate::{csritsv, jacobi::Control};
use crate::ops::triangular::{Routine, rocsparse_analysis_policy, rocsparse_solve_policy};

export!(
    /// Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
    /// between calls.
    #[typed(rocsparse_scsritsv_buffer_size = f32, rocsparse_dcsritsv_buffer_size = f64, rocsparse_ccsritsv_buffer_size = C32, rocsparse_zcsritsv_buffer_size = C64)]
    fn csritsv_buffer_size(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, nnz: rocsparse_int,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let matrix = csr!(Csritsv, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        csritsv::buffer_size(handle, trans, &matrix, buffer_size)
    }

    /// Analyses the pattern for the iterative solve, as `rocsparse_scsrsv_analysis` does for the direct one.
    #[typed(rocsparse_scsritsv_analysis = f32, rocsparse_dcsritsv_analysis = f64, rocsparse_ccsritsv_analysis = C32, rocsparse_zcsritsv_analysis = C64)]
    fn csritsv_analysis(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, nnz: rocsparse_int,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, analysis: rocsparse_analysis_policy,
        solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csritsv, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        matrix.analysis(handle, trans, analysis, solve, temp_buffer)
    }

    /// Solves `op(A) * y = alpha * x` with at most `*host_nmaxiter` Jacobi iterations, starting from the given `y`.
    /// Once no entry of the residual exceeds `*host_tol` in magnitude, it stops and writes the number of iterations to
    /// `*host_nmaxiter`. `host_history` receives the residual's largest magnitude in each iteration. `host_tol` and
    /// `host_history` may each be null. A zero or missing diagonal entry leaves `y` unchanged, and
    /// `rocsparse_csritsv_zero_pivot` reports it. The call waits for the stream.
    #[typed(rocsparse_scsritsv_solve = f32, rocsparse_dcsritsv_solve = f64, rocsparse_ccsritsv_solve = C32, rocsparse_zcsritsv_solve = C64)]
    fn csritsv_solve(
        handle: rocsparse_handle, host_nmaxiter: *mut rocsparse_int, host_tol: *const R, host_history: *mut R,
        trans: rocsparse_operation, m: rocsparse_int, nnz: rocsparse_int, alpha: ScalarPtr<T>,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, x: *const T, y: *mut T,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csritsv, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        let control = Control::new(host_nmaxiter, 0, host_tol, host_history)?;
        csritsv::solve(handle, control, trans, alpha, &matrix, x, y, policy, temp_buffer)
    }

    /// Works like `rocsparse_scsritsv_solve`, but runs `host_nfreeiter` extra sweeps over the matrix before each
    /// iteration. Those sweeps are neither counted nor tested for convergence.
    #[typed(rocsparse_scsritsv_solve_ex = f32, rocsparse_dcsritsv_solve_ex = f64, rocsparse_ccsritsv_solve_ex = C32, rocsparse_zcsritsv_solve_ex = C64)]
    fn csritsv_solve_ex(
        handle: rocsparse_handle, host_nmaxiter: *mut rocsparse_int, host_nfreeiter: rocsparse_int, host_tol: *const R,
        host_history: *mut R, trans: rocsparse_operation, m: rocsparse_int, nnz: rocsparse_int, alpha: ScalarPtr<T>,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, x: *const T, y: *mut T,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let matrix = csr!(Csritsv, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);
        let control = Control::new(host_nmaxiter, host_nfreeiter, host_tol, host_history)?;
        csritsv::solve(handle, control, trans, alpha, &matrix, x, y, policy, temp_buffer)
    }

    /// Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, for the latest analysis or solve.
    fn rocsparse_csritsv_zero_pivot(
        handle: rocsparse_handle, _descr: rocsparse_mat_descr, info: rocsparse_mat_info, position: *mut rocsparse_int,
    ) -> rocsparse_status {
        pivots::zero(handle, Routine::Csritsv, info, position)
    }

    /// Frees the analyses that `info` holds for csritsv.
    fn rocsparse_csritsv_clear(
        handle: rocsparse_handle, descr: rocsparse_mat_descr, info: rocsparse_mat_info,
    ) -> rocsparse_status {
        analysis::clear_with_descriptor(Routine::Csritsv, descr, info)
    }

    /// Solves as `rocsparse_scsritsv_solve` does, with the operands and stages of `rocsparse_spsv`. `host_tol` and
    /// `host_history` point to real numbers with the precision of `compute_type`.
    fn rocsparse_spitsv(
        handle: rocsparse_handle, host_nmaxiter: *mut rocsparse_int, host_tol: *const c_void,
        host_history: *mut c_void, trans: rocsparse_operation, alpha: ScalarPtr<c_void>, mat: rocsparse_spmat_descr,
        x: rocsparse_dnvec_descr, y: rocsparse_dnvec_descr, compute_type: rocsparse_datatype,
        alg: rocsparse_spitsv_alg, stage: rocsparse_spitsv_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let control = Some(Control::new(host_nmaxiter, 0, host_tol, host_history)?);
        generic::spsv(handle, trans, alpha, mat, x, y, compute_type, alg, stage, buffer_size, temp_buffer, control)
    }
);
