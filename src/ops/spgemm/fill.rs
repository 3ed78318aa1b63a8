//! The later stages: writing C's indices, its values or both, once it has its offsets.

use super::batch::{Batch, Values};
use super::terms::{Operand, Terms, in_array};
use super::workers::{ResultRows, grown};
use super::{Writes, cuda, merge, numeric, plan::ProductPlan, repeats::Repeats, supernodes::Supernodes, symbolic};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::{matrix::require, null};
use crate::primitives::{DevicePattern, Pipeline, TempBuffer};
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::{BlockShape, PatternRef, Unchecked, all_inside};
use std::sync::Arc;

/// The number of C's entries, where only its offsets tell it.
pub const UNSTATED: usize = isize::MAX as usize;

/// Takes those of a product's coefficients that the call needs.
///
/// # Safety
/// In host mode, each is null or points to a `T`.
pub unsafe fn product_scales<M, T: Scalar, U>(
    handle: &Handle, terms: &Terms<M>, writes: Writes, alpha: ScalarPtr<U>, beta: ScalarPtr<U>,
) -> Result<[Coefficient<T>; 3]> {
    let zero = Coefficient::constant(T::ZERO);
    let take = |name: &str, pointer: ScalarPtr<U>, present: bool| match present && writes != Writes::Indices {
        true if pointer.is_null() => Err(null(name)),
        // SAFETY: it is not null, and so the C caller has put a `T` there.
        true => Ok(unsafe { handle.coefficient(pointer) }),
        false => Ok(zero),
    };
    Ok([take("alpha", alpha, terms.product.is_some())?, take("beta", beta, terms.addends[0].is_some())?, zero])
}

/// Writes C's indices, its values or both. C has rows.
pub struct FillEntries<I, J, T> {
    pub terms: Terms<Operand<I, J>>,
    /// The coefficients of the product and of the two addends.
    pub scales: [Coefficient<T>; 3],
    pub block: BlockShape,
    /// Its `nnz` is `UNSTATED` where the call does not state it.
    pub c: Operand<I, J>,
    pub writes: Writes,
    /// Only a call for the values alone has one.
    pub plan: Option<Arc<ProductPlan>>,
    pub buffer: TempBuffer,
}

/// The inputs in host memory. Where the call writes no values, it reads none, and those are empty.
struct Inputs<'a, I, J, T> {
    patterns: Terms<PatternRef<'a, I, J, Unchecked>>,
    values: Terms<&'a [T]>,
    scales: [T; 3],
}

impl<'a, I, J, T: Scalar> Inputs<'a, I, J, T> {
    /// For all but a sum.
    fn product_values(&self) -> Values<'a, T> {
        let ([a, b], d) = (self.values.product.unwrap_or_default(), self.values.addend().unwrap_or_default());
        let beta = self.scales[if self.values.addends[0].is_some() { 1 } else { 2 }];
        Values { alpha: self.scales[0], a, b, beta, d }
    }
}

impl<I: Index, J: Index, T: Scalar> FillEntries<I, J, T> {
    /// How many values the call writes for an entry.
    pub fn area(&self) -> usize {
        if self.writes == Writes::Indices { 0 } else { self.block.area() }
    }

    /// Whether the faster ways serve, which take numbers and not blocks, and read every value.
    fn is_plain(&self, values: &Values<'_, T>) -> bool {
        self.area() == 1 && values.alpha != T::ZERO && (self.terms.addend().is_none() || values.beta != T::ZERO)
    }

    /// If C's pattern is `known`, the sum's indices are compared with it instead of being written.
    fn write_sum(
        &self, inputs: &Inputs<'_, I, J, T>, known: Option<PatternRef<'_, I, J, Unchecked>>, c: ResultRows<'_, I, J, T>,
    ) -> Result {
        let (Some([a, b]), Some(values)) = (inputs.patterns.sum(), inputs.values.sum()) else { return Ok(()) };
        let (area, [_, scales @ ..], cols) = (self.area(), inputs.scales, self.c.pattern.cols);
        c.for_batches(area, self.terms.pass_time() * area.max(1) as f32, |rows, c, workspace| {
            let known = known.map(|pattern| pattern.row_range(&rows).all_indices());
            let indices = if let Some(known) = known { grown(&mut workspace.indices, known.len())? } else { c.indices };
            let mut c = ResultRows { indices, ..c };
            // A merge follows no index, and every index of the two ends up in C, where one pass checks them all.
            let pair = &[a.row_range(&rows), b.row_range(&rows)];
            merge::fill(pair, values, scales, area, &mut c, &mut workspace.merger)?;
            ensure!(all_inside(c.indices, c.base, cols), InvalidValue, "an index is out of range");
            ensure!(known.is_none_or(|known| known == c.indices), InvalidValue, "C does not have the pattern of A + B");
            Ok(())
        })
    }

    /// Writes C's indices, and its values unless `area` is 0.
    fn write_entries(&self, inputs: &Inputs<'_, I, J, T>, c: ResultRows<'_, I, J, T>) -> Result {
        let (area, block, pass, values) = (self.area(), self.block, self.terms.pass_time(), &inputs.product_values());
        if let (None, Some(d)) = (inputs.patterns.product, inputs.patterns.addend()) {
            return c.for_batches(area, pass * block.area() as f32, |rows, c, _| {
                merge::copy(d.row_range(&rows).check_indices()?, values.d, values.beta, area, c)
            });
        }
        let (whole, plain) = (&Batch::whole(&inputs.patterns, self.c.pattern.cols)?, self.is_plain(values));
        let supernodes = &Supernodes::find(whole)?;
        c.for_batches(area, pass * (block.area() as f32 + 2.0), move |rows, c, workspace| {
            let batch = &whole.check_rows(&rows)?;
            let repeats = Repeats::of(batch, rows.len());
            // Summing while the columns are found saves a pass. Without that, A·A on short rows takes 1.5 times as long.
            if plain && !repeats.are_likely() && supernodes.is_none() {
                return symbolic::list(batch, values, repeats, c, workspace);
            }
            let ResultRows { first_row, offsets, base, indices, values: sums } = c;
            let mut pattern = ResultRows { first_row, offsets, base, indices: &mut *indices, values: &mut [(); 0] };
            if supernodes.as_ref().is_none_or(|supernodes| supernodes.list(batch, &mut pattern, workspace).is_err()) {
                symbolic::list(batch, &Values::default(), repeats, pattern, workspace)?;
            }
            if area == 0 {
                return Ok(());
            }
            // SAFETY: `list` has written every index of these rows, each from one that is in range in B or D.
            let pattern = unsafe { PatternRef::new(offsets, indices, batch.cols(), base).assume() };
            match supernodes {
                Some(supernodes) if plain => supernodes.compute(batch, values, pattern, sums, workspace),
                _ => numeric::compute(batch, values, block, pattern, sums, &mut workspace.table),
            }
        })
    }

    /// Writes the values of C, which has this `pattern`.
    fn write_values(
        &self, inputs: &Inputs<'_, I, J, T>, pattern: PatternRef<'_, I, J, Unchecked>, c: ResultRows<'_, I, J, T>,
    ) -> Result {
        let (block, values) = (self.block, &inputs.product_values());
        if let (Some(plan), Some([a, b]), None) = (&self.plan, inputs.patterns.product, inputs.patterns.addend())
            && self.is_plain(values)
            && !Supernodes::are_likely(a, b)
            && plan.follow([a, b, pattern], values, c.values)?
        {
            return Ok(());
        }
        let whole = &Batch::whole(&inputs.patterns, pattern.cols())?;
        let supernodes = &if self.is_plain(values) { Supernodes::find(whole)? } else { None };
        c.for_batches(block.area(), self.terms.pass_time() * block.area() as f32, move |rows, c, workspace| {
            let (batch, pattern) = (whole.check_rows(&rows)?, pattern.row_range(&rows).check_indices()?);
            match supernodes {
                Some(supernodes) => supernodes.compute(&batch, values, pattern, c.values, workspace),
                None => numeric::compute(&batch, values, block, pattern, c.values, &mut workspace.table),
            }
        })
    }

    /// Points each input array that shares memory with the first `nnz` entries of C at a copy, and gives the copies.
    ///
    /// # Safety
    /// The arrays are in host memory.
    unsafe fn detach(&self, terms: &mut Terms<Operand<I, J>>, nnz: usize) -> Result<Vec<Scratch<u8>>> {
        let mut copies = Vec::new();
        let mut detach = |input: Ptr<u8>, len: usize, output: Ptr<u8>, size: usize| -> Result<Ptr<u8>> {
            let bytes = len.saturating_mul(size);
            if !input.overlaps(bytes, output, nnz.saturating_mul(size)) {
                return Ok(input);
            }
            let copy = Scratch::<u8>::new(bytes)?;
            let start = copy.ptr();
            // SAFETY: the call stated the input's length, and the copy is new and as long.
            unsafe { start.0.copy_from_nonoverlapping(input.0, bytes) };
            copies.push(copy);
            Ok(start)
        };
        for Operand { pattern, values, .. } in terms.iter_mut() {
            if self.writes != Writes::Values {
                let (input, output) = (pattern.indices.cast(), self.c.pattern.indices.cast());
                pattern.indices = detach(input, pattern.nnz, output, size_of::<J>())?.cast();
            }
            *values = detach(*values, pattern.nnz, self.c.values, self.area().saturating_mul(size_of::<T>()))?;
        }
        Ok(copies)
    }

    /// Names the first fault of the patterns that the call reads.
    ///
    /// # Safety
    /// They are in host memory.
    unsafe fn diagnose(&self, terms: &Terms<Operand<I, J>>) -> Result {
        // SAFETY: the conditions are the same.
        unsafe {
            terms.diagnose().and_then(|()| if self.writes == Writes::Values { self.c.diagnose(false) } else { Ok(()) })
        }
    }
}

impl<I: Index, J: Index, T: Scalar> Operation for FillEntries<I, J, T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (entry_bytes, Operand { names, pattern, values }) =
            (self.area().saturating_mul(size_of::<T>()), &mut self.c);
        list.indices(names.offsets, &mut pattern.offsets, pattern.rows + 1);
        let c = *pattern;
        // SAFETY: the runtime works out a length only once the offsets are in host memory.
        let counted = || unsafe { c.checked_offsets() }.map_or(0, |offsets| offsets.entries().end);
        let nnz = || if c.nnz == UNSTATED { counted() } else { c.nnz };
        if self.writes == Writes::Values {
            list.indices(names.indices, &mut pattern.indices, nnz);
        } else {
            list.writes(names.indices, &mut pattern.indices, nnz);
        }
        self.terms.list_patterns(list);
        if self.writes != Writes::Indices {
            list.writes(names.values, values, || nnz().saturating_mul(entry_bytes));
            for matrix in self.terms.iter_mut() {
                list.reads(matrix.names.values, &mut matrix.values, matrix.pattern.nnz.saturating_mul(entry_bytes));
            }
            self.scales[0].list("alpha", list);
            self.scales[1..].iter_mut().for_each(|scale| scale.list("the coefficient of an added matrix", list));
        }
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        unsafe { self.diagnose(&self.terms) }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (Operand { names, pattern: c, values }, mut terms, area) = (self.c, self.terms, self.area());
        // SAFETY: the runtime put the arrays in host memory, and C's are as long as its checked offsets say. No view of
        // an input overlaps an output, since `detach` has moved those that did.
        unsafe {
            let offsets = c.checked_offsets().map_err(|error| in_array(names.offsets, error))?;
            if offsets.entries().is_empty() && c.indices.is_null() {
                return Ok(());
            }
            require(true, (names.indices, c.indices.0))?;
            require(area > 0, (names.values, values.0))?;
            let nnz = offsets.entries().end;
            let copies = self.detach(&mut terms, nnz)?;
            // An input that is about to be overwritten must survive a refusal.
            if !copies.is_empty() {
                self.diagnose(&terms)?;
            }
            let blame = |error| self.diagnose(&terms).err().unwrap_or(error);
            let inputs = &Inputs {
                patterns: terms
                    .try_map(
                        #[inline(always)]
                        |it| it.view(),
                    )
                    .map_err(blame)?,
                values: terms.try_map(|it| Ok(it.values.cast().slice(it.pattern.nnz * area)))?,
                scales: self.scales.map(|scale| scale.get()),
            };
            let indices = c.indices.slice_mut(if self.writes == Writes::Values { 0 } else { nnz });
            let values = values.cast().slice_mut(nnz * area);
            let result = ResultRows { first_row: 0, offsets, base: c.base, indices, values };
            let known =
                (self.writes == Writes::Values).then(|| PatternRef::new(offsets, c.indices.slice(nnz), c.cols, c.base));
            match known {
                _ if terms.sum().is_some() => self.write_sum(inputs, known, result),
                Some(pattern) => self.write_values(inputs, pattern, result),
                None => self.write_entries(inputs, result),
            }
            .map_err(blame)
        }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let lacks_entries = self.c.pattern.indices.is_null() || (self.area() > 0 && self.c.values.is_null());
        let (work, c) = (Pipeline::new(queue, self.buffer, lacks_entries)?, DevicePattern::from(self.c.pattern));
        // SAFETY: the device can reach the listed arrays, and a C with null ones has room for no entry.
        unsafe {
            cuda::fill(&work, self, DevicePattern { nnz: if lacks_entries { 0 } else { c.nnz }, ..c })?;
            work.finish(self)
        }
    }
}
