//! The stages of csritsv that differ from those of csrsv.

use super::jacobi::{self, Control};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::triangular::solve::arguments::{CsrArguments, Matrix};
use crate::ops::triangular::solve::substitution::Substitution;
use crate::ops::triangular::solve::{AnalysisPolicy, Family, rocsparse_solve_policy};
use std::ffi::c_void;

/// # Safety
/// The arguments are as `rocsparse_scsritsv_buffer_size` documents.
pub unsafe fn buffer_size<T>(
    handle: &Handle, trans: rocsparse_operation, matrix: CsrArguments, buffer_size: *mut usize,
) -> Result {
    // SAFETY: the caller's promise.
    let request = unsafe { matrix.check(handle, Family::Csritsv, trans.parse("trans")?, false) }?;
    outputs!(buffer_size = request.map_or(0, |request| jacobi::buffer_size(request.stored.shape.rows, size_of::<T>())))
}

/// # Safety
/// The arguments are as `rocsparse_scsritsv_solve_ex` documents.
pub unsafe fn solve<T: Scalar>(
    handle: &Handle, control: Control, trans: rocsparse_operation, alpha: ScalarPtr<T>, matrix: CsrArguments,
    x: *const T, y: *mut T, policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
) -> Result {
    enums!(trans);
    policy.parse("policy")?;
    // SAFETY: the caller's promise.
    unsafe {
        let Some(request) = matrix.check(handle, Family::Csritsv, trans, false)? else { return Ok(()) };
        // rocSPARSE keeps one analysis, whatever the operation.
        if request.find::<i32>().is_none() && request.transposed().find::<i32>().is_some() {
            request.analyse::<i32, i32>(handle, AnalysisPolicy::Reuse)?;
        }
        let system = Substitution::of_vectors(handle, &request, trans, alpha, matrix.values(), x, y, temp_buffer)?;
        jacobi::iterate(handle, system, control)
    }
}
