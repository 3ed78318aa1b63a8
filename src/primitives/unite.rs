//! The distinct columns of each row, in order, from a source that may name a column many times.

use super::{DevicePattern, Pipeline, pipeline::Verdict};
use crate::backend::cuda::{Grid, Kernel, KernelArgument, WARP};
use crate::base::Result;
use crate::sparse::IndexPtr;

/// A struct of a kernel file that includes `primitives/unite.cuh`.
pub trait ColumnSource: KernelArgument {
    const FILE: &str;
    const NAME: &str;
}

#[repr(C)]
struct United {
    pattern: DevicePattern,
    lengths: IndexPtr,
    verdict: Verdict,
}

kernel_struct!(United { pattern, lengths, verdict });

impl Pipeline<'_> {
    /// Writes the length of each row of `target` in place of its offset, without a base.
    pub unsafe fn count_distinct(&self, source: &impl ColumnSource, target: &DevicePattern) -> Result {
        let lengths = IndexPtr { base: 0, ..target.offsets };
        // SAFETY: the conditions are the same.
        unsafe { self.unite(source, United { pattern: *target, lengths, verdict: self.verdict }) }
    }

    /// Writes the target's indices. A row that does not fit is reported as a fault of the offsets called `name`.
    pub unsafe fn write_distinct(
        &self, source: &impl ColumnSource, name: &'static str, target: &DevicePattern,
    ) -> Result {
        // SAFETY: the conditions are the same.
        unsafe { self.unite(source, United { pattern: *target, lengths: IndexPtr::NULL, verdict: self.about(name) }) }
    }

    unsafe fn unite<S: ColumnSource>(&self, source: &S, to: United) -> Result {
        let (kernel, grid) = (Kernel::new(S::FILE, "unite", [S::NAME]), Grid::covering(to.pattern.rows * WARP));
        // SAFETY: the source has the target's rows and names only its columns.
        unsafe { self.queue.launch(kernel, grid, [source, &to]) }
    }
}
