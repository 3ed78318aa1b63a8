//! Compaction: each row of a source has slots, and those that it keeps become the entries of a compressed matrix.

use super::{DevicePattern, Pipeline, RawValues};
use crate::backend::cuda::{Grid, Kernel, KernelArgument, WARP};
use crate::base::Result;
use crate::sparse::IndexPtr;

/// A struct of a kernel file that includes `primitives/compact.cuh`.
pub trait SlotSource: KernelArgument {
    const FILE: &str;
    /// The struct's name there, and its template argument.
    const NAME: [&str; 2];

    /// How many threads should share a row.
    fn lanes(&self) -> usize;
}

/// For rows of about `len` adjacent slots.
pub fn lanes_for(len: usize) -> usize {
    (len / 2).clamp(1, WARP).next_power_of_two()
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Target {
    pub pattern: DevicePattern,
    pub values: RawValues,
}

kernel_struct!(Target { pattern, values });

impl Pipeline<'_> {
    /// Writes how many slots each row keeps, without a base.
    pub unsafe fn count_kept<S: SlotSource>(&self, source: &S, rows: usize, lengths: IndexPtr) -> Result {
        let (kernel, lanes) = (Kernel::new(S::FILE, "count_kept", S::NAME), source.lanes());
        let lengths = IndexPtr { base: 0, ..lengths };
        // SAFETY: the source has these rows, and there is a length for each.
        unsafe {
            self.queue.launch(kernel, Grid::covering(rows * lanes), [source, &rows, &lanes, &lengths, &self.verdict])
        }
    }

    /// Writes the target's entries. A row that does not fit is reported as a fault of the offsets called `name`.
    pub unsafe fn copy_kept<S: SlotSource>(&self, source: &S, name: &'static str, target: &Target) -> Result {
        let (kernel, lanes) = (Kernel::new(S::FILE, "copy_kept", S::NAME), source.lanes());
        let grid = Grid::covering(target.pattern.rows * lanes);
        // SAFETY: the source has the target's rows, and the kernel stays within the target's checked offsets.
        unsafe { self.queue.launch(kernel, grid, [source, &lanes, target, &self.about(name)]) }
    }
}
