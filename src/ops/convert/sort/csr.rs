//! Sorting within the rows of a compressed matrix.

use super::Names;
use crate::backend::cpu::threads;
use crate::base::{Ptr, Result, Scratch};
use crate::ops::convert::in_step;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::PatternPtr;
use crate::sparse::sort as rows;

#[derive(Clone, Copy)]
pub struct Sort {
    pub pattern: PatternPtr<i32, i32>,
    /// May be null.
    pub perm: Ptr<i32>,
    pub names: Names,
}

impl Operation for Sort {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let PatternPtr { rows, nnz, .. } = self.pattern;
        list.indices(self.names[0], &mut self.pattern.offsets, rows + 1);
        list.indices_mut(self.names[1], &mut self.pattern.indices, nnz);
        list.writes("perm", &mut self.perm, nnz);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.pattern.validate(false) }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { pattern, perm, .. } = *self;
        let scratch = Scratch::new(rows::SCRATCH_PER_ENTRY * pattern.nnz)?;
        let workspaces = rows::for_each_thread::<rows::Workspace>(in_step(pattern.nnz))?;
        // SAFETY: the caller's promise.
        unsafe { pattern.validate_offsets() }?;
        // SAFETY: the offsets are valid. A piece has the rows that start in it, and the scratch that goes with them.
        threads::for_ranges(pattern.nnz, 64, in_step(pattern.nnz), |piece, thread| unsafe {
            let (first, end) = (pattern.first_row_from(piece.start), pattern.first_row_from(piece.end));
            let offsets = pattern.offsets.at(first).slice(end - first + 1);
            let entries = rows::Entries { keys: pattern.indices, perm };
            let scratch = scratch.ptr().at(rows::SCRATCH_PER_ENTRY * pattern.start(first));
            rows::sort(entries, offsets, pattern.base, scratch, &mut *workspaces.ptr().at(thread).0);
        });
        Ok(())
    }
}
