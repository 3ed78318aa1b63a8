//! extract: one triangle of a CSR or CSC matrix.

use super::stored::{Stored, Workspace};
use crate::base::*;
use crate::ops::convert::filter;
use crate::ops::convert::matrix::Matrix;
use crate::ops::convert::stages::sum_up;

/// Which entries stay, by how their index compares with their row's (in CSC, their column's).
#[derive(Clone, Copy)]
pub struct Triangle {
    pub before_diagonal: bool,
    pub with_diagonal: bool,
}

impl Triangle {
    /// # Safety
    /// The indices are in host memory, and the predicate is given only positions of entries.
    unsafe fn keep<I: Index>(self, source: &Matrix<I>) -> impl Fn(I, usize) -> bool + Copy + Sync + use<I> {
        let (Self { before_diagonal, with_diagonal }, pattern) = (self, source.pattern);
        let shift = usize::from(before_diagonal == with_diagonal);
        // SAFETY: the caller's promise.
        let index = move |position| I::new(unsafe { pattern.indices.get(position) }.rebased(shift));
        move |row: I, position| (index(position) < row) == before_diagonal
    }

    /// Checks the source's indices, writes the target's offsets, and gives the number of its entries.
    ///
    /// # Safety
    /// The arrays are in host memory, and `I` can count the source's entries.
    pub unsafe fn count<I: Index>(self, source: &Stored, target: &Stored) -> Result<usize> {
        let mut workspace = Workspace::new::<I>(source, target);
        // SAFETY: the caller's promise.
        unsafe {
            let (from, staged) = (workspace.load::<I>(source)?.matrix::<I>(), workspace.stage(target)?);
            let lengths = staged.matrix::<I>().pattern.offsets.at(1);
            filter::lengths::<I, true>(&from, lengths, self.keep(&from))?;
            let nnz = sum_up(&staged.matrix(), lengths)?;
            target.require_width(nnz)?;
            staged.copy_to(target);
            Ok(nnz)
        }
    }

    /// # Safety
    /// As for `count`, and the arrays are apart.
    pub unsafe fn fill<I: Index>(self, source: &Stored, target: &Stored) -> Result {
        let mut workspace = Workspace::new::<I>(source, target);
        // SAFETY: the caller's promise. The target's offsets are checked against its `nnz`.
        unsafe {
            let (from, staged) = (workspace.load::<I>(source)?.matrix::<I>(), workspace.load::<I>(target)?);
            let to = staged.matrix::<I>();
            to.validate()?;
            with_value!(to.size, V => filter::entries::<I, V, true>(&from, &to, self.keep(&from)))?;
            staged.copy_to(target);
        }
        Ok(())
    }
}
