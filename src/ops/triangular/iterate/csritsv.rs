//! The stages of csritsv that differ from those of csrsv.

use super::jacobi::{self, Control};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::triangular::solve::{RightHandSides, Substitution};
use crate::ops::triangular::{AnalysisPolicy, arguments::SquareArgs, rocsparse_solve_policy};
use std::ffi::c_void;

pub fn buffer_size(
    handle: &Handle, trans: rocsparse_operation, matrix: &SquareArgs, buffer_size: Out<usize>,
) -> Result {
    let request = matrix.check(handle, trans.parse("trans")?, false)?;
    results!(buffer_size = request.map_or(0, |request| jacobi::buffer_size(request.matrix.rows, matrix.arrays.size)))
}

/// # Safety
/// The arguments are as `rocsparse_scsritsv_solve_ex` documents.
pub unsafe fn solve<T: Scalar>(
    handle: &Handle, control: Control, trans: rocsparse_operation, alpha: ScalarPtr<T>, matrix: &SquareArgs,
    x: *const T, y: *mut T, policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
) -> Result {
    enums!(trans);
    policy.parse("policy")?;
    let Some(request) = matrix.check(handle, trans, false)? else { return Ok(()) };
    // rocSPARSE keeps one analysis, whatever the operation.
    if request.find::<i32>().is_none() && request.transposed().find::<i32>().is_some() {
        // SAFETY: the request holds the arrays that the C caller vouches for.
        unsafe { request.analyse::<i32, i32>(handle, AnalysisPolicy::Reuse) }?;
    }
    pointers!(x, y, temp_buffer, alpha);
    let (analysis, sides) =
        (request.require()?, RightHandSides::vectors(alpha, Ptr::new(x), Ptr(y), request.matrix.rows));
    // SAFETY: the C caller vouches for the arrays, `alpha` and the control's pointers.
    unsafe {
        jacobi::iterate(handle, Substitution::<T, i32>::new(handle, &request, analysis, sides, temp_buffer), control)
    }
}
