//! The stages of bsrsm.

use super::analysis::Request;
use super::arguments::{self, BsrArguments, Matrix};
use super::block::Block;
use super::substitution::{Dense, Operands, Substitution};
use super::{Family, rocsparse_analysis_policy, rocsparse_solve_policy};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args;
use std::ffi::c_void;

/// What every stage of bsrsm is given.
#[derive(Clone, Copy)]
pub struct Bsrsm {
    trans_a: rocsparse_operation,
    trans_x: rocsparse_operation,
    nrhs: rocsparse_int,
    matrix: BsrArguments,
}

#[allow(non_snake_case, reason = "errors name the arguments as C does")]
impl Bsrsm {
    pub fn new(
        trans_a: rocsparse_operation, trans_x: rocsparse_operation, nrhs: rocsparse_int, matrix: BsrArguments,
    ) -> Self {
        Self { trans_a, trans_x, nrhs, matrix }
    }

    /// Gives the two operations, and the request unless there is nothing to solve.
    unsafe fn check<'a>(self, handle: &Handle) -> Result<(Transpose, Transpose, Option<Request<'a>>)> {
        let Self { trans_a: trans_A, trans_x: trans_X, nrhs, matrix } = self;
        let BsrArguments { dir, mb, block_dim, .. } = matrix;
        enums!(dir, trans_A, trans_X);
        sizes!(mb, nrhs);
        // ROCm 6 returns before it looks at the descriptor.
        if !handle.is_rocm5() && (mb == 0 || nrhs == 0) {
            return Ok((trans_A, trans_X, None));
        }
        // SAFETY: the caller's promise.
        let mut request = unsafe { matrix.check(handle, Family::Bsrsm, trans_A, nrhs == 0) }?;
        // CSR's solve cannot conjugate its result.
        if let Some(request) = request.as_mut().filter(|_| trans_X == Transpose::Conjugate) {
            request.block = Some(Block { dim: block_dim.get(), direction: dir });
        }
        Ok((trans_A, trans_X, request))
    }

    /// # Safety
    /// The arguments are as `rocsparse_sbsrsm_buffer_size` documents.
    pub unsafe fn buffer_size(self, handle: &Handle, buffer_size: *mut usize) -> Result {
        // SAFETY: the caller's promise.
        unsafe { arguments::report_size(handle, self.check(handle)?.2, buffer_size) }
    }

    /// # Safety
    /// The arguments are as `rocsparse_sbsrsm_analysis` documents.
    pub unsafe fn analysis(
        self, handle: &Handle, analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy,
        temp_buffer: *mut c_void,
    ) -> Result {
        // SAFETY: the caller's promise.
        unsafe { arguments::analyse(handle, self.check(handle)?.2, analysis, solve, temp_buffer) }
    }

    /// # Safety
    /// The arguments are as `rocsparse_sbsrsm_solve` documents.
    pub unsafe fn solve<T: Scalar>(
        self, handle: &Handle, alpha: ScalarPtr<T>, B: *const T, ldb: rocsparse_int, X: *mut T, ldx: rocsparse_int,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> Result {
        policy.parse("policy")?;
        // SAFETY: the caller's promise.
        let (trans_A, trans_X, Some(request)) = (unsafe { self.check(handle) })? else { return Ok(()) };
        pointers!(alpha, B, X, temp_buffer);
        sizes!(ldb, ldx);
        let (rows, columns) = (self.matrix.mb.get() * self.matrix.block_dim.get(), self.nrhs.get());
        let by_rows = trans_X != Transpose::None;
        let (least, lines) = if by_rows { (columns, rows) } else { (rows, columns) };
        for (name, ld) in [("ldb", ldb), ("ldx", ldx)] {
            ensure!(ld >= least, InvalidSize, "{name} = {ld} is less than {least}, the rows of B and X");
            args::strided(name, lines, ld, least, size_of::<T>())?;
        }
        let (x, y) = (Dense::matrix(Ptr::new(B), ldb, by_rows), Dense::matrix(Ptr::new(X), ldx, by_rows));
        let (values, conjugate_x) = (self.matrix.values(), trans_X == Transpose::Conjugate);
        // SAFETY: the caller's promise.
        unsafe {
            let operands = Operands { alpha: handle.coefficient(alpha), x, conjugate_x, y, columns };
            handle.submit(Substitution::<T, i32>::new(
                &request,
                request.require()?,
                trans_A,
                values,
                operands,
                temp_buffer,
            ))
        }
    }
}
