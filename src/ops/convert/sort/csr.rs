//! Sorting within the rows of a compressed matrix.

use crate::backend::cpu::threads::Cost;
use crate::backend::cuda::Queue;
use crate::base::{Ptr, Result, Scratch};
use crate::ops::args::matrix::Names;
use crate::primitives::{IndexRule, Pipeline, TempBuffer};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::sort::{self, Entries, SCRATCH_PER_ENTRY};
use crate::sparse::{IndexPtr, PatternPtr, partition::Workload};

pub struct SortRows {
    pub pattern: PatternPtr<i32, i32>,
    /// May be null.
    pub perm: Ptr<i32>,
    pub names: Names,
    pub buffer: TempBuffer,
}

impl Operation for SortRows {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let PatternPtr { rows, nnz, .. } = self.pattern;
        list.indices(self.names.offsets, &mut self.pattern.offsets, rows + 1);
        list.indices_mut(self.names.indices, &mut self.pattern.indices, nnz);
        list.writes("perm", &mut self.perm, nnz);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the offsets and the indices in host memory.
        unsafe { self.pattern.view() }?.check_indices().map(drop)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (entries, nnz) = (Entries { keys: self.pattern.indices, perm: self.perm }, self.pattern.nnz);
        // The identity permutation comes before it, and a gather after.
        let cost = Cost::of_pass(nnz as f32 * 1.2);
        let (scratch, workspaces) = (Scratch::new(SCRATCH_PER_ENTRY * nnz)?, sort::for_each_thread(cost)?);
        // SAFETY: the runtime has the offsets in host memory.
        let offsets = unsafe { self.pattern.checked_offsets() }?;
        let (scratch, workspaces) = (scratch.ptr(), workspaces.ptr());
        Workload::by_entries(offsets.erased()).weighing(1, 0).share(cost, (), move |rows, (), thread| {
            let (own, scratch) =
                (&offsets.stored()[rows.start..=rows.end], scratch.at(SCRATCH_PER_ENTRY * offsets.start(rows.start)));
            // SAFETY: the checked offsets give each piece entries and scratch of its own, and each thread has a workspace.
            unsafe { sort::sort(entries, own, offsets.base(), scratch, &mut *workspaces.at(thread).0) };
        });
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (work, a) = (Pipeline::new(queue, self.buffer, false)?, &self.pattern.into());
        let (PatternPtr { nnz, indices, .. }, perm) = (self.pattern, self.perm);
        let rows = work.scratch.take(nnz)?;
        // SAFETY: the device can reach the arrays, each has `nnz` elements, and the offsets are checked first.
        unsafe {
            work.check(a, IndexRule::Unread, 0, self.names.of_pattern())?;
            work.write_rows(a, IndexPtr::new(rows, 0))?;
            let copies = [
                work.scratch.copy_of(indices, nnz)?,
                if perm.is_null() { perm } else { work.scratch.copy_of(perm, nnz)? },
            ];
            work.sort_runs(a, [rows, Ptr::NULL], copies, [indices, perm])
        }
    }
}
