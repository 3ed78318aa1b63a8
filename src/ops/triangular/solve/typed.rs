//! The typed solves: csrsv and bsrsv on one vector, and csrsm and bsrsm on many.
#![allow(non_snake_case, reason = "errors name the arguments as C does")]

use super::{RightHandSides, Substitution};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::{matrix::size, report_size, strided};
use crate::ops::triangular::analysis::Request;
use crate::ops::triangular::arguments::{SquareArgs, buffer_bytes};
use crate::ops::triangular::rocsparse_solve_policy;
use crate::sparse::{BlockShape, MatPtr};
use std::ffi::c_void;

/// # Safety
/// The arguments are as `rocsparse_scsrsv_solve` documents.
#[inline(always)]
pub unsafe fn solve_vector<T: Scalar>(
    handle: &Handle, trans: rocsparse_operation, alpha: ScalarPtr<T>, matrix: &SquareArgs, x: *const T, y: *mut T,
    policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
) -> Result {
    let trans = matrix.operation(trans)?;
    policy.parse("policy")?;
    let Some(request) = matrix.check(handle, trans, false)? else { return Ok(()) };
    pointers!(x, y, temp_buffer, alpha);
    let len = request.matrix.rows * request.block.map_or(1, |block| block.height);
    let sides = RightHandSides::vectors(alpha, Ptr::new(x), Ptr(y), len);
    // SAFETY: the C caller vouches for the arrays and `alpha`, which are not null.
    unsafe { handle.submit(Substitution::<T, i32>::new(handle, &request, request.require()?, sides, temp_buffer)) }
}

/// The order in which a typed call's column-major matrix holds `op` of itself.
fn order_after(operation: Transpose) -> Order {
    if operation == Transpose::None { Order::Column } else { Order::Row }
}

/// What every stage of csrsm is given.
pub struct Csrsm<T> {
    pub trans_A: rocsparse_operation,
    pub trans_B: rocsparse_operation,
    pub nrhs: rocsparse_int,
    pub alpha: ScalarPtr<T>,
    pub matrix: SquareArgs,
    pub B: *const T,
    pub ldb: rocsparse_int,
}

impl<T: Scalar> Csrsm<T> {
    /// Gives nothing if there is nothing to solve.
    #[inline(always)]
    pub fn check(&self, handle: &Handle) -> Result<Option<Request<'_>>> {
        let Self { trans_A, trans_B, nrhs, alpha, ref matrix, B, ldb } = *self;
        enums!(trans_A, trans_B);
        let m = size(matrix.rows)?;
        sizes!(nrhs, ldb);
        size(matrix.nnz)?;
        let least = if trans_B == Transpose::None { m } else { nrhs };
        ensure!(ldb >= least, InvalidSize, "ldb = {ldb} is less than {least}, the number of rows in B");
        if handle.release.empty_solve_skips_descriptor() && (m == 0 || nrhs == 0) {
            return Ok(None);
        }
        let request = matrix.check(handle, trans_A, nrhs == 0)?;
        if request.is_some() {
            pointers!(alpha, B);
        }
        Ok(request)
    }

    pub fn buffer_size(&self, handle: &Handle, policy: rocsparse_solve_policy, buffer_size: Out<usize>) -> Result {
        policy.parse("policy")?;
        report_size(handle, buffer_size, buffer_bytes(self.check(handle)?))
    }

    /// # Safety
    /// The arguments are as `rocsparse_scsrsm_solve` documents.
    #[inline(always)]
    pub unsafe fn solve(&self, handle: &Handle, policy: rocsparse_solve_policy, temp_buffer: *mut c_void) -> Result {
        policy.parse("policy")?;
        let Some(request) = self.check(handle)? else { return Ok(()) };
        pointers!(temp_buffer);
        let (trans_B, alpha) = (self.trans_B.parse("trans_B")?, ScalarPtr(self.alpha.0.cast()));
        let b =
            MatPtr::new(Ptr::new(self.B), request.matrix.rows, self.nrhs.get(), order_after(trans_B), self.ldb.get());
        let sides = RightHandSides { alpha, x: b, conjugate_x: trans_B == Transpose::Conjugate, y: b };
        // SAFETY: the C caller vouches for the arrays and `alpha`, and `check` has refused null ones.
        unsafe { handle.submit(Substitution::<T, i32>::new(handle, &request, request.require()?, sides, temp_buffer)) }
    }
}

/// What every stage of bsrsm is given.
pub struct Bsrsm {
    pub trans_A: rocsparse_operation,
    pub trans_X: rocsparse_operation,
    pub nrhs: rocsparse_int,
    pub matrix: SquareArgs,
}

impl Bsrsm {
    /// Gives nothing if there is nothing to solve.
    #[inline(always)]
    pub fn check(&self, handle: &Handle) -> Result<Option<Request<'_>>> {
        let Self { trans_A, trans_X, nrhs, ref matrix } = *self;
        let (dir, block_dim) = matrix.blocks.expect("bsrsm's matrix has blocks");
        enums!(dir, trans_A, trans_X);
        let mb = size(matrix.rows)?;
        sizes!(nrhs);
        if handle.release.empty_solve_skips_descriptor() && (mb == 0 || nrhs == 0) {
            return Ok(None);
        }
        let mut request = matrix.check(handle, trans_A, nrhs == 0)?;
        // CSR's solve cannot conjugate its result, so even blocks of 1 must count as blocks.
        if let Some(request) = request.as_mut().filter(|_| trans_X == Transpose::Conjugate) {
            request.block = Some(BlockShape::square(block_dim.get(), dir));
        }
        Ok(request)
    }

    pub fn buffer_size(&self, handle: &Handle, buffer_size: Out<usize>) -> Result {
        report_size(handle, buffer_size, buffer_bytes(self.check(handle)?))
    }

    /// # Safety
    /// The arguments are as `rocsparse_sbsrsm_solve` documents.
    #[inline(always)]
    pub unsafe fn solve<T: Scalar>(
        &self, handle: &Handle, alpha: ScalarPtr<T>, B: *const T, ldb: rocsparse_int, X: *mut T, ldx: rocsparse_int,
        policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> Result {
        policy.parse("policy")?;
        let Some(request) = self.check(handle)? else { return Ok(()) };
        pointers!(alpha, B, X, temp_buffer);
        sizes!(ldb, ldx);
        let (rows, cols) = (request.matrix.rows * request.block.map_or(1, |block| block.height), self.nrhs.get());
        let trans_X = self.trans_X.parse("trans_X")?;
        let (order, conjugate_x) = (order_after(trans_X), trans_X == Transpose::Conjugate);
        let (least, lines) = if order == Order::Row { (cols, rows) } else { (rows, cols) };
        for (name, ld) in [("ldb", ldb), ("ldx", ldx)] {
            ensure!(ld >= least, InvalidSize, "{name} = {ld} is less than {least}, the number of rows in B and X");
            strided(name, lines, ld, least, size_of::<T>())?;
        }
        let (x, y) =
            (MatPtr::new(Ptr::new(B), rows, cols, order, ldb), MatPtr::new(Ptr::new(X), rows, cols, order, ldx));
        let sides = RightHandSides { alpha: ScalarPtr(alpha.0.cast()), x, conjugate_x, y };
        // SAFETY: the C caller vouches for the arrays and `alpha`, which are not null.
        unsafe { handle.submit(Substitution::<T, i32>::new(handle, &request, request.require()?, sides, temp_buffer)) }
    }
}
