//! The first stage: counting the entries of each row of C.

use super::batch::Batch;
use super::terms::{Operand, Terms, in_array};
use super::workers::{Workspace, for_batches};
use super::{cuda, merge, supernodes::Supernodes, symbolic};
use crate::backend::cpu::threads::{self, Cost};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::primitives::{DevicePattern, Pipeline, TempBuffer};
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::{IndexPtr, Offsets, PatternRef, Unchecked, sum_lengths};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Writes C's offsets and the number of its entries.
pub struct CountEntries<I, J> {
    terms: Terms<Operand<I, J>>,
    /// With no terms, its offsets may be null.
    c: Operand<I, J>,
    nnz: Output<I>,
    /// Whether C's offsets are an input's, which the later stages still need. The host route hides that.
    in_place: bool,
    buffer: TempBuffer,
}

/// Writes the lengths of some rows.
type CountRows<'a, I, J> = &'a (dyn Fn(Range<usize>, &mut [I], &mut Workspace<J>) -> Result + Sync);

impl<I: Index, J: Index> CountEntries<I, J> {
    pub fn new(terms: Terms<Operand<I, J>>, c: Operand<I, J>, nnz: Output<I>, buffer: TempBuffer) -> Self {
        let in_place = terms.iter().any(|input| input.pattern.offsets == c.pattern.offsets);
        Self { terms, c, nnz, in_place, buffer }
    }

    /// The most entries that C's offsets can count.
    fn limit(&self) -> usize {
        I::MAX - self.c.pattern.base
    }

    fn within_limit(&self, entries: usize) -> Result {
        let (limit, bits) = (self.limit(), 8 * size_of::<I>());
        ensure!(entries <= limit, InvalidSize, "C has over {limit} entries, the limit of {bits}-bit offsets");
        Ok(())
    }

    /// Shares `count` among threads by these offsets. It stops once the sum of the lengths is over the limit.
    fn share(
        &self, offsets: Offsets<'_, I>, nanoseconds: f32, lengths: &mut [I], count: CountRows<'_, I, J>,
    ) -> Result {
        let may_overflow = lengths.len().saturating_mul(self.c.pattern.cols) > self.limit();
        let total = AtomicUsize::new(0);
        for_batches(offsets, nanoseconds, PerRow::new(lengths, 1), |rows, lengths, workspace| {
            count(rows, lengths, workspace)?;
            if !may_overflow {
                return Ok(());
            }
            let entries = lengths.iter().map(|len| len.get()).sum();
            self.within_limit(total.fetch_add(entries, Relaxed).saturating_add(entries))
        })
    }

    /// Writes the length of each row of C. Without terms, it leaves them as they are.
    fn count(
        &self, terms: &Terms<PatternRef<'_, I, J, Unchecked>>, whole: &Batch<'_, I, J, Unchecked>, lengths: &mut [I],
    ) -> Result {
        let Some(first) = terms.iter().next() else { return Ok(()) };
        let supernodes = Supernodes::find(whole)?;
        self.share(first.offsets(), self.terms.pass_time(), lengths, &|rows, lengths, workspace| {
            if let Some([a, b]) = terms.sum() {
                let pair = [a.row_range(&rows).check_sorted()?, b.row_range(&rows).check_sorted()?];
                merge::count(&pair, lengths, &mut workspace.merger)
            } else if let Some(supernodes) = &supernodes {
                supernodes.count(&whole.check_rows(&rows)?, lengths, workspace)
            } else if terms.product.is_some() {
                symbolic::count(&whole.check_rows(&rows)?, lengths, workspace)
            } else {
                // C has an entry for each of a lone addend's, so as in rocSPARSE only its offsets are read.
                merge::copy_lengths(first.offsets().row_range(&rows), lengths);
                Ok(())
            }
        })
    }

    /// Refuses in linear time most products that are too large: a row of C is as long as any row of B that it takes.
    fn refuse_early(&self, whole: &Batch<'_, I, J, Unchecked>) -> Result {
        let (Some((a, b)), Some([Operand { names, .. }, _])) = (whole.factors(), &self.terms.product) else {
            return Ok(());
        };
        let may_overflow = |longest: usize| a.rows().saturating_mul(longest) > self.limit();
        let are_short = |rows| !may_overflow(b.offsets().each_row(rows).map(|row| row.len()).max().unwrap_or(0));
        if !may_overflow(b.cols()) || threads::all_ranges(b.rows(), 64, Cost::of_pass(0.3 * b.rows() as f32), are_short)
        {
            return Ok(());
        }
        let a = a.check_indices().map_err(|error| in_array(names.indices, error))?;
        let (b_alone, mut distinct) = (Batch::new(None, Some(b), b.cols()), try_vec(I::new(0), b.rows())?);
        self.share(b.offsets(), 0.5 * b.indices().len() as f32, &mut distinct, &|rows, lengths, workspace| {
            symbolic::count(&b_alone.row_range(&rows), lengths, workspace)
        })?;
        let longest = |row| a.columns(row).map(|column| distinct[column].get()).max();
        self.within_limit((0..a.rows()).filter_map(longest).fold(0, usize::saturating_add))
    }

    /// Takes the length of each row where its end goes, and gives the number of entries.
    fn write_offsets(&self, counted: &mut [I], offsets: &mut [I]) -> Result<usize> {
        let (base, name) = (self.c.pattern.base, self.c.names.offsets);
        let end = sum_lengths(counted, base);
        ensure!(
            !self.in_place || counted == offsets,
            InvalidValue,
            "{name} is also the offset array of an input, but the result needs different offsets"
        );
        let cost = Cost::of_pass(0.1 * offsets.len() as f32);
        Workload::even(offsets.len())
            .share(cost, PerRow::new(offsets, 1), |part, to, _| to.copy_from_slice(&counted[part]));
        Ok(end - base)
    }
}

impl<I: Index, J: Index> Operation for CountEntries<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.terms.list_patterns(list);
        list.writes(self.c.names.offsets, &mut self.c.pattern.offsets, self.c.pattern.rows + 1);
        self.nnz.list("nnz_C", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        unsafe { self.terms.diagnose() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (c, mut nnz) = (self.c.pattern, 0);
        // SAFETY: the runtime put the arrays in host memory. C's offsets, which may be an input's, are taken only after
        // the last use of the inputs' views.
        unsafe {
            let terms = self.terms.try_map(
                #[inline(always)]
                |matrix| matrix.view(),
            )?;
            let blame = |error| self.terms.diagnose().err().unwrap_or(error);
            let whole = Batch::whole(&terms, c.cols).map_err(blame)?;
            self.refuse_early(&whole)?;
            if !c.offsets.is_null() {
                let counted = &mut try_zeros(c.rows + 1)?;
                self.count(&terms, &whole, &mut counted[1..]).map_err(blame)?;
                nnz = self.write_offsets(counted, c.offsets.slice_mut(c.rows + 1))?;
            }
            self.nnz.set(I::new(nnz));
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { ref terms, c: Operand { names, pattern, .. }, nnz, in_place, buffer } = *self;
        let (work, c) = (Pipeline::new(queue, buffer, nnz.is_on_host())?, DevicePattern::from(pattern));
        // SAFETY: the device can reach the listed arrays, and the scratch has as many offsets as C.
        unsafe {
            if in_place || terms.may_overflow(&c) {
                let offsets = IndexPtr::new(work.scratch.take::<I>(c.rows + 1)?, pattern.base);
                cuda::count(&work, terms, names.offsets, &DevicePattern { offsets, ..c })?;
                work.copy_offsets(offsets, (names.offsets, c.offsets), c.rows + 1, in_place)?;
            } else if !pattern.offsets.is_null() {
                cuda::count(&work, terms, names.offsets, &c)?;
            }
            work.finish_with(self, Some(nnz))
        }
    }
}
