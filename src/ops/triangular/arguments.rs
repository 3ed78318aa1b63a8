//! The checks and the first two stages that the typed solves and factorisations share.

use super::analysis::Request;
use super::{Routine, buffer, rocsparse_analysis_policy, rocsparse_solve_policy};
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use crate::ops::args::matrix::{MatrixArgs, Named, size};
use crate::ops::args::{report_size, require_general, require_sorted};
use crate::sparse::{BlockShape, SparsePtr, Storage};
use std::ffi::c_void;

/// The operation of a routine that takes none.
pub const UNTRANSPOSED: rocsparse_operation = Raw::new(Transpose::None as i32);

/// A typed call's square matrix in CSR or BSR, with its info, not yet checked.
pub struct SquareArgs {
    pub routine: Routine,
    pub rows: Named<rocsparse_int>,
    pub nnz: Named<rocsparse_int>,
    /// `dir` and `block_dim`, in BSR.
    pub blocks: Option<(rocsparse_direction, rocsparse_int)>,
    pub descr: Object<MatrixDescriptor>,
    pub arrays: MatrixArgs,
    pub info: Object<Analyses>,
}

impl SquareArgs {
    /// Gives nothing if the matrix has no rows or the call is `idle`. Then the arrays may be null.
    #[inline(always)]
    pub(super) fn check(&self, handle: &Handle, trans: Transpose, idle: bool) -> Result<Option<Request<'_>>> {
        let Self { routine, arrays, ref descr, ref info, .. } = *self;
        let (dir, block_dim) = self.blocks.unwrap_or((Direction::Row.into(), 1));
        objects!(descr, info);
        enums!(dir);
        check_properties(handle, descr, routine)?;
        let (rows, nnz) = (size(self.rows)?, size(self.nnz)?);
        sizes!(block_dim);
        let may_be_empty = routine == Routine::Bsrsv && handle.release.bsrsv_takes_empty_blocks();
        ensure!(block_dim > 0 || may_be_empty, InvalidSize, "block_dim = 0 is not positive");
        if rows == 0 || block_dim == 0 || idle {
            return Ok(None);
        }
        let fits = |count: usize, len| count.saturating_mul(len).saturating_mul(arrays.size) <= isize::MAX as usize / 2;
        let all_fit = self.blocks.is_none() || (fits(nnz.max(1), block_dim * block_dim) && fits(rows, block_dim));
        ensure!(all_fit, InvalidSize, "block_dim = {block_dim} makes the arrays too large to address");
        arrays.require(rows, nnz)?;
        let MatrixArgs { offsets, indices, values, .. } = arrays;
        let matrix =
            SparsePtr::typed(Storage::Compressed, [rows, rows, nnz], offsets.0, indices.0, values.0, descr.base);
        // With blocks of 1, CSR's solve rounds alike and is faster. Its factorisations round differently.
        let has_blocks = self.blocks.is_some() && (block_dim > 1 || routine.factorises());
        let block = has_blocks.then_some(BlockShape::square(block_dim, dir));
        Ok(Some(Request { block, ..Request::new(info, routine, descr, trans, matrix) }))
    }

    /// Parses the operation of an analysis or a solve.
    #[inline(always)]
    pub(super) fn operation(&self, trans: rocsparse_operation) -> Result<Transpose> {
        enums!(trans);
        let is_taken = self.routine != Routine::Bsrsv || trans != Transpose::Conjugate;
        ensure!(is_taken, NotImplemented, "trans = Conjugate, which bsrsm takes but bsrsv does not");
        Ok(trans)
    }

    pub fn buffer_size(&self, handle: &Handle, trans: rocsparse_operation, buffer_size: Out<usize>) -> Result {
        report_size(handle, buffer_size, buffer_bytes(self.check(handle, trans.parse("trans")?, false)?))
    }

    /// # Safety
    /// The arrays are as `rocsparse_scsrsv_analysis` documents.
    pub unsafe fn analysis(
        &self, handle: &Handle, trans: rocsparse_operation, analysis: rocsparse_analysis_policy,
        solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
    ) -> Result {
        let request = self.check(handle, self.operation(trans)?, false)?;
        // SAFETY: the request holds the arrays that the C caller vouches for.
        unsafe { analyse(handle, request, analysis, solve, temp_buffer) }
    }
}

/// Refuses unsorted storage, and any matrix type but general. Some solves also take triangular.
#[inline(always)]
pub(super) fn check_properties(handle: &Handle, properties: &MatrixDescriptor, routine: Routine) -> Result {
    let takes_triangular =
        routine == Routine::Csritsv || (routine == Routine::Csrsv && handle.release.csrsv_takes_triangular_type());
    if !takes_triangular || properties.matrix_type != MatrixType::Triangular {
        require_general(properties)?;
    }
    require_sorted(handle, properties)
}

/// A call that has nothing to do needs no buffer.
pub(super) fn buffer_bytes(request: Option<Request<'_>>) -> usize {
    request.map_or(0, |request| buffer::size(request.matrix.rows))
}

/// The analysis stage of a typed routine, once its matrix has been checked.
///
/// # Safety
/// The request's arrays are as the C interface requires.
pub unsafe fn analyse(
    handle: &Handle, request: Option<Request<'_>>, analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy,
    temp_buffer: *mut c_void,
) -> Result {
    enums!(analysis);
    solve.parse("solve")?;
    let Some(request) = request else { return Ok(()) };
    pointers!(temp_buffer);
    // SAFETY: the C caller vouches for the arrays.
    unsafe { request.analyse::<i32, i32>(handle, analysis) }
}
