//! The stages of the typed solves on one vector, csrsv and bsrsv. Those of csritsv that do not iterate are the same.

use super::arguments::{self, Matrix};
use super::substitution::Substitution;
use super::{Family, analysis, rocsparse_analysis_policy, rocsparse_solve_policy};
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use std::ffi::c_void;

#[inline(always)]
fn operation(family: Family, trans: rocsparse_operation) -> Result<Transpose> {
    enums!(trans);
    let is_taken = family != Family::Bsrsv || trans != Transpose::Conjugate;
    ensure!(is_taken, NotImplemented, "trans = Conjugate, which bsrsm takes but bsrsv does not");
    Ok(trans)
}

/// # Safety
/// The arguments are as `rocsparse_scsrsv_buffer_size` documents.
pub unsafe fn buffer_size(
    handle: &Handle, family: Family, trans: rocsparse_operation, matrix: impl Matrix, buffer_size: *mut usize,
) -> Result {
    enums!(trans);
    // SAFETY: the caller's promise.
    unsafe { arguments::report_size(handle, matrix.check(handle, family, trans, false)?, buffer_size) }
}

/// # Safety
/// The arguments are as `rocsparse_scsrsv_analysis` documents.
pub unsafe fn analysis(
    handle: &Handle, family: Family, trans: rocsparse_operation, matrix: impl Matrix,
    analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        let request = matrix.check(handle, family, operation(family, trans)?, false)?;
        arguments::analyse(handle, request, analysis, solve, temp_buffer)
    }
}

/// # Safety
/// The arguments are as `rocsparse_scsrsv_solve` documents.
pub unsafe fn solve<T: Scalar>(
    handle: &Handle, family: Family, trans: rocsparse_operation, alpha: ScalarPtr<T>, matrix: impl Matrix, x: *const T,
    y: *mut T, policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
) -> Result {
    let trans = operation(family, trans)?;
    policy.parse("policy")?;
    // SAFETY: the caller's promise.
    unsafe {
        let Some(request) = matrix.check(handle, family, trans, false)? else { return Ok(()) };
        handle.submit(Substitution::of_vectors(handle, &request, trans, alpha, matrix.values(), x, y, temp_buffer)?)
    }
}

/// # Safety
/// The descriptor and the info are null or live.
pub unsafe fn clear(family: Family, descr: Object<MatrixDescriptor>, info: Object<Analyses>) -> Result {
    pointers!(descr);
    // SAFETY: the caller's promise.
    unsafe { analysis::clear(family, info) }
}
