//! The stages of csrsm.

use super::analysis::Request;
use super::arguments::{self, CsrArguments, Matrix};
use super::substitution::{Dense, Operands, Substitution};
use super::{Family, rocsparse_analysis_policy, rocsparse_solve_policy};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args;
use std::ffi::c_void;

/// What every stage of csrsm is given.
#[derive(Clone, Copy)]
pub struct Csrsm {
    trans_a: rocsparse_operation,
    trans_b: rocsparse_operation,
    nrhs: rocsparse_int,
    alpha: ScalarPtr<c_void>,
    matrix: CsrArguments,
    b: *const c_void,
    ldb: rocsparse_int,
}

impl Csrsm {
    pub fn new<T>(
        trans_a: rocsparse_operation, trans_b: rocsparse_operation, nrhs: rocsparse_int, alpha: ScalarPtr<T>,
        matrix: CsrArguments, b: *const T, ldb: rocsparse_int,
    ) -> Self {
        Self { trans_a, trans_b, nrhs, alpha: ScalarPtr(alpha.0.cast()), matrix, b: b.cast(), ldb }
    }

    /// Gives the two operations, and the request unless there is nothing to solve.
    #[allow(non_snake_case, reason = "errors name the arguments as C does")]
    unsafe fn check<'a>(self, handle: &Handle) -> Result<(Transpose, Transpose, Option<Request<'a>>)> {
        let Self { trans_a: trans_A, trans_b: trans_B, nrhs, alpha, matrix, b: B, ldb } = self;
        let m = matrix.m;
        enums!(trans_A, trans_B);
        sizes!(m, nrhs, ldb);
        args::size("nnz", matrix.nnz.into())?;
        let least = if trans_B == Transpose::None { m } else { nrhs };
        ensure!(ldb >= least, InvalidSize, "ldb = {ldb} is less than {least}, the rows of B");
        // ROCm 6 returns before it looks at the descriptor.
        if !handle.is_rocm5() && (m == 0 || nrhs == 0) {
            return Ok((trans_A, trans_B, None));
        }
        // SAFETY: the caller's promise.
        let request = unsafe { matrix.check(handle, Family::Csrsm, trans_A, nrhs == 0) }?;
        if request.is_some() {
            pointers!(alpha, B);
        }
        Ok((trans_A, trans_B, request))
    }

    /// # Safety
    /// The arguments are as `rocsparse_scsrsm_buffer_size` documents.
    pub unsafe fn buffer_size(
        self, handle: &Handle, policy: rocsparse_solve_policy, buffer_size: *mut usize,
    ) -> Result {
        policy.parse("policy")?;
        // SAFETY: the caller's promise.
        unsafe { arguments::report_size(handle, self.check(handle)?.2, buffer_size) }
    }

    /// # Safety
    /// The arguments are as `rocsparse_scsrsm_analysis` documents.
    pub unsafe fn analysis(
        self, handle: &Handle, analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy,
        temp_buffer: *mut c_void,
    ) -> Result {
        // SAFETY: the caller's promise.
        unsafe { arguments::analyse(handle, self.check(handle)?.2, analysis, solve, temp_buffer) }
    }

    /// # Safety
    /// The arguments are as `rocsparse_scsrsm_solve` documents, and their values are `T`s.
    pub unsafe fn solve<T: Scalar>(
        self, handle: &Handle, policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> Result {
        policy.parse("policy")?;
        // SAFETY: the caller's promise.
        unsafe {
            let (trans_a, trans_b, Some(request)) = self.check(handle)? else { return Ok(()) };
            pointers!(temp_buffer);
            let b = Dense::matrix(Ptr::new(self.b), self.ldb.get(), trans_b != Transpose::None);
            let (alpha, conjugate_x) = (handle.coefficient(self.alpha), trans_b == Transpose::Conjugate);
            let operands = Operands { alpha, x: b, conjugate_x, y: b, columns: self.nrhs.get() };
            let values = self.matrix.values();
            handle.submit(Substitution::<T, i32>::new(
                &request,
                request.require()?,
                trans_a,
                values,
                operands,
                temp_buffer,
            ))
        }
    }
}
