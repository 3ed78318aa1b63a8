//! Making a compressed matrix in two passes: the first writes its offsets, and the second its entries.
//!
//! The second trusts nothing that the first left. It stays within each row's offsets, and refuses a row that does not fit.

use super::matrix::CompressedPtr;
use crate::backend::cpu::threads::Cost;
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::{Named, require};
use crate::primitives::{IndexRule, Pipeline, TempBuffer};
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::partition::{ByRows, Workload};
use crate::sparse::{IndexPtr, Offsets, PatternPtr, sum_lengths};
use std::ops::Range;

/// The time of a pass whose `work` counts a unit for each value that it moves.
pub fn cost_of(work: Workload<'_>) -> Cost {
    Cost::of_pass(work.units() as f32 * 0.6)
}

/// `Workload::try_share` at that cost.
pub fn share_rows<O: ByRows>(
    work: Workload<'_>, output: O, task: &(dyn Fn(Range<usize>, O::Part, usize) -> Result + Sync),
) -> Result {
    work.try_share(cost_of(work), output, task)
}

/// Work that goes with the entries of the rows, which take `units` each.
pub fn by_entries<I: Index>(offsets: Offsets<'_, I>, units: usize) -> Workload<'_> {
    Workload::by_entries(offsets.erased()).weighing(units, 1)
}

/// Work on the rows of a column-major array, which take `units` each. Two threads seldom share a cache line.
pub fn by_strips(rows: usize, units: usize) -> Workload<'static> {
    Workload::even(rows).weighing(0, units + 1).in_steps(32)
}

/// Has `lengths` write the length of each row, and makes them the `offsets`. Gives the number of entries, of which
/// `most` is a bound. A refusal for size leaves the offsets as they were.
pub fn count_rows<I: Index>(
    (name, offsets): Named<&mut [I]>, base: usize, most: usize, lengths: impl FnOnce(&mut [I]) -> Result,
) -> Result<usize> {
    let require_fit = |end: usize| {
        ensure!(end <= I::MAX, InvalidSize, "{name} would end at {end}, over the limit of {}", I::MAX);
        Ok(end - base)
    };
    let mut aside = if most < I::MAX { None } else { Some(try_zeros(offsets.len() - 1)?) };
    lengths(aside.as_deref_mut().unwrap_or(&mut offsets[1..]))?;
    if let Some(lengths) = aside {
        require_fit(lengths.iter().fold(base, |end, len| len.get().saturating_add(end)))?;
        offsets[1..].copy_from_slice(&lengths);
    }
    require_fit(sum_lengths(offsets, base))
}

/// Where the rows of a compressed matrix come from. The methods make views of the listed arrays, as those of an
/// `Operation` do and on the same conditions.
pub trait Source: Send + 'static {
    fn list(&mut self, list: &mut Arrays<'_>);

    unsafe fn check(&self) -> Result {
        Ok(())
    }

    /// Writes the `offsets` of `target`, and gives the number of its entries.
    unsafe fn count(&self, target: &CompressedPtr, offsets: Named<&mut [i32]>) -> Result<usize>;

    /// Writes the entries of `target`, whose offsets are known.
    unsafe fn fill(&self, target: &CompressedPtr) -> Result;

    /// As `CompressedPtr::lacks_entries`.
    fn lacks_entries(&self) -> bool {
        false
    }

    /// As `Operation::has_kernel`.
    fn has_kernel(&self, _target: &CompressedPtr) -> bool {
        true
    }

    /// Queues writing the length of each row of `target` in place of its offset.
    unsafe fn queue_count(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result;

    /// Queues `fill`, for a target whose offsets have been checked.
    unsafe fn queue_fill(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result;
}

/// Which of the two passes a call is.
#[derive(Clone, Copy)]
pub enum Pass {
    /// With where the number of entries goes.
    Count(Named<*mut i32>),
    Fill,
}

impl Pass {
    /// Refuses a null place for the count.
    pub(super) fn require_total(self) -> Result {
        if let Self::Count(total) = self { require(true, total) } else { Ok(()) }
    }

    pub(super) unsafe fn submit(
        self, handle: &Handle, source: impl Source, target: CompressedPtr, buffer: TempBuffer,
    ) -> Result {
        self.require_total()?;
        let total = if let Self::Count((_, total)) = self { Some(handle.output(total)) } else { None };
        // SAFETY: both matrices hold the arrays of the export, and the count's place is not null.
        unsafe { handle.submit(OnePass { source, target, total, buffer }) }
    }

    /// For a target without entries: the first pass writes whichever of its offsets and its count is not null.
    pub(super) unsafe fn submit_empty(self, handle: &Handle, target: CompressedPtr) -> Result {
        let Self::Count((_, total)) = self else { return Ok(()) };
        // SAFETY: the target holds the arrays of the export, and `Clear` passes over null ones.
        unsafe { handle.submit(Clear { target, total: (!total.is_null()).then(|| handle.output(total)) }) }
    }

    /// The first pass of a conversion that reports no count.
    pub(super) const OFFSETS: Self = Self::Count(("", std::ptr::null_mut()));
}

/// The target of a call that has no rows or no columns. Where such calls return early, it has no offsets.
pub fn shapeless(handle: &Handle, mut target: CompressedPtr) -> CompressedPtr {
    if handle.release.empty_call_returns_early() {
        target.pattern.offsets = Ptr::NULL;
    }
    target
}

/// The first pass if there is a `total` to write, and otherwise the second.
struct OnePass<S> {
    source: S,
    target: CompressedPtr,
    total: Option<Output<i32>>,
    buffer: TempBuffer,
}

impl<S: Source> Operation for OnePass<S> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(list);
        let Some(total) = &mut self.total else { return self.target.list_filled(list) };
        self.target.list_offsets(list);
        total.list("the count", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the source's indices and the target's offsets in host memory.
        unsafe {
            // As in rocSPARSE, a null array of the target is refused before the source is read.
            if self.total.is_none() {
                self.target.offsets()?;
            }
            self.source.check()
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { source, target, total, .. } = self;
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps outputs apart from inputs.
        unsafe {
            let Some(total) = total else { return source.fill(target) };
            let offsets = target.pattern.offsets.slice_mut(target.pattern.rows + 1);
            source.count(target, (target.names.offsets, offsets)).map(|count| total.set(count as i32))
        }
    }

    fn has_kernel(&self) -> bool {
        self.source.has_kernel(&self.target)
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { ref source, ref target, total, buffer } = *self;
        let waits = source.lacks_entries() || total.map_or(target.lacks_entries(), |total| total.is_on_host());
        let work = Pipeline::new(queue, buffer, waits)?;
        // SAFETY: the device can reach the listed arrays, and the second pass checks the offsets that it follows.
        unsafe {
            if total.is_some() {
                source.queue_count(&work, target)?;
                work.scan_in_place(target.names.offsets, target.on_device().pattern.offsets, target.pattern.rows)?;
            } else {
                target.checked(&work, IndexRule::Unread)?;
                source.queue_fill(&work, target)?;
            }
            work.finish_with(self, total)
        }
    }
}

/// Makes `target` a matrix without entries. Its offsets may be null.
struct Clear {
    target: CompressedPtr,
    total: Option<Output<i32>>,
}

impl Operation for Clear {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.target.list_offsets(list);
        self.total.iter_mut().for_each(|total| total.list("the count", list));
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let PatternPtr { rows, offsets, base, .. } = self.target.pattern;
        // SAFETY: the runtime has the listed arrays in host memory, and null ones are passed over.
        unsafe {
            offsets.slice_mut(if offsets.is_null() { 0 } else { rows + 1 }).fill(base as i32);
            self.total.iter().for_each(|total| total.set(0));
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (work, pattern) = (Pipeline::new(queue, TempBuffer::NONE, false)?, self.target.on_device().pattern);
        let (len, total) = (if pattern.offsets.start.is_null() { 0 } else { pattern.rows + 1 }, self.total);
        // SAFETY: the device can reach the listed arrays. The pipeline's result is still zero.
        unsafe {
            work.copy_offsets(IndexPtr::NULL, (self.target.names.offsets, pattern.offsets), len, false)?;
            work.finish_with(self, total)
        }
    }
}
