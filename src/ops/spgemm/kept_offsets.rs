//! The offsets of a sum, kept from its count until there is a C to write them to.

use super::count::CountEntries;
use super::terms::{Operand, Terms};
use crate::backend::cpu::simd;
use crate::backend::cuda::{DeviceBuffer, Queue};
use crate::base::*;
use crate::primitives::{DevicePattern, Pipeline, TempBuffer};
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::{IndexPtr, PatternPtr};
use std::sync::Arc;

/// They count from this base, so that they fit their type in either.
const BASE: usize = 1;
const OFFSETS: &str = "the offset array of C";

/// They are where they were counted.
pub struct KeptOffsets<I> {
    pub rows: usize,
    /// Empty if there are no entries, or if they are on a GPU.
    on_host: Vec<I>,
    on_device: Option<DeviceBuffer<I>>,
}

/// Counts into `offsets`, which the runtime is not told of.
pub struct CountAside<I, J> {
    terms: Terms<Operand<I, J>>,
    like: Operand<I, J>,
    buffer: TempBuffer,
    pub offsets: KeptOffsets<I>,
    pub nnz: I,
}

impl<I: Index, J: Index> CountAside<I, J> {
    /// For a sum that has the shape of `like`.
    pub fn new(terms: Terms<Operand<I, J>>, like: Operand<I, J>, buffer: TempBuffer) -> Self {
        let offsets = KeptOffsets { rows: like.pattern.rows, on_host: Vec::new(), on_device: None };
        Self { terms, like, buffer, offsets, nnz: I::new(0) }
    }
}

impl<I: Index, J: Index> Operation for CountAside<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.terms.list_patterns(list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        unsafe { self.terms.diagnose() }
    }

    unsafe fn cpu(&mut self, when: When) -> Result {
        if self.terms.entries() == 0 {
            return Ok(());
        }
        self.offsets.on_host = try_vec(I::new(BASE), self.offsets.rows + 1)?;
        let pattern = PatternPtr { offsets: Ptr(self.offsets.on_host.as_mut_ptr()), base: BASE, ..self.like.pattern };
        let (c, nnz) = (Operand { pattern, ..self.like }, Output::new(PointerMode::Host, &raw mut self.nnz));
        // SAFETY: the runtime put the inputs in host memory, and the outputs are our own.
        unsafe { CountEntries::new(self.terms, c, nnz, TempBuffer::NONE).cpu(when) }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (work, offsets) = (Pipeline::new(queue, self.buffer, true)?, queue.buffer::<I>(self.offsets.rows + 1)?);
        let c = DevicePattern::from(PatternPtr { offsets: offsets.ptr(), base: BASE, ..self.like.pattern });
        // SAFETY: the device can reach the inputs, and the offsets are our own.
        unsafe {
            super::cuda::count(&work, &self.terms, OFFSETS, &c)?;
            let findings = work.findings()?;
            if findings.is_refused != 0 {
                return work.finish(self);
            }
            (self.offsets.on_device, self.nnz) = (Some(offsets), I::new(findings.results[0]));
        }
        Ok(())
    }
}

/// Gives C the offsets that `CountAside` has found.
pub struct WriteOffsets<I> {
    kept: Arc<KeptOffsets<I>>,
    /// The kept offsets, if they are on a GPU.
    from: Ptr<I>,
    buffer: TempBuffer,
    offsets: Ptr<I>,
    base: usize,
    /// Whether C's offsets are an input's, which must then stay as they are.
    in_place: bool,
}

impl<I: Index> WriteOffsets<I> {
    /// Panics unless C has the rows that were counted.
    #[inline(always)]
    pub fn new<J: Index>(
        kept: Arc<KeptOffsets<I>>, terms: &Terms<Operand<I, J>>, c: &Operand<I, J>, buffer: TempBuffer,
    ) -> Self {
        let PatternPtr { offsets, base, rows, .. } = c.pattern;
        assert!(kept.rows == rows);
        let from = kept.on_device.as_ref().map_or(Ptr::NULL, DeviceBuffer::ptr);
        Self { kept, from, buffer, offsets, base, in_place: terms.iter().any(|input| input.pattern.offsets == offsets) }
    }
}

impl<I: Index> Operation for WriteOffsets<I> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("the offsets that the analysis counted", &mut self.from, self.kept.rows + 1);
        list.writes(OFFSETS, &mut self.offsets, self.kept.rows + 1);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime put C's offsets in host memory, and `new` has compared their number.
        let (offsets, kept) = unsafe {
            let len = self.kept.rows + 1;
            (self.offsets.slice_mut(len), if self.from.is_null() { &self.kept.on_host } else { self.from.slice(len) })
        };
        let base = self.base;
        if kept.is_empty() {
            offsets.fill(I::new(base));
        }
        let pairs = offsets.iter_mut().zip(kept.iter().map(|kept| I::new(kept.rebased(BASE) + base)));
        if self.in_place {
            let stays = pairs.fold(true, |all, (offset, new)| all & (*offset == new));
            ensure!(
                stays,
                InvalidValue,
                "{OFFSETS} is also the offset array of an input, but the result needs different offsets"
            );
        } else {
            simd::vectorized(
                #[inline(always)]
                || pairs.for_each(|(offset, new)| *offset = new),
            );
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        self.kept.on_host.is_empty()
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        queue.keep_if_capturing(&self.kept)?;
        let (work, to) = (Pipeline::new(queue, self.buffer, self.in_place)?, IndexPtr::new(self.offsets, self.base));
        // SAFETY: the device can reach both arrays, and `new` has compared their lengths.
        unsafe {
            work.copy_offsets(IndexPtr::new(self.from, BASE), (OFFSETS, to), self.kept.rows + 1, self.in_place)?;
            work.finish(self)
        }
    }
}
