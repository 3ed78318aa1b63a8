//! The two operations that every call comes to: counting C's entries, and filling its arrays.

use super::entry::{Block, Entry, Number};
use super::numeric::{self, Scales};
use super::workers::{Work, for_batches};
use super::{Layout, Matrix, Terms, Writes, copy, merge, plan::Plan, symbolic};
use crate::base::*;
use crate::runtime::{Arrays, Coefficient, Operation, Output, When};
use crate::sparse::{PatternPtr, all_inside};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The number of C's entries, where only its offsets tell it.
pub const UNSTATED: usize = isize::MAX as usize;
/// The time that one pass takes for an entry, or a product of two.
const NANOSECONDS: f32 = 0.5;

impl<I: Index, J: Index> Terms<I, J> {
    fn list_patterns(&mut self, list: &mut Arrays<'_>) {
        self.matrices_mut().for_each(|matrix| matrix.pattern.list(matrix.names[0], matrix.names[1], list));
    }
}

/// Writes C's offsets and the number of its entries.
pub struct Count<I, J> {
    terms: Terms<I, J>,
    /// With no terms, its offsets may be null.
    c: Matrix<I, J>,
    nnz: Output<I>,
    /// Whether C's offsets are an input's, which the later stages still need. The host route hides that.
    in_place: bool,
}

impl<I: Index, J: Index> Count<I, J> {
    pub fn new(terms: Terms<I, J>, c: Matrix<I, J>, nnz: Output<I>) -> Self {
        let in_place = terms.matrices().any(|input| input.pattern.offsets == c.pattern.offsets);
        Self { terms, c, nnz, in_place }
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

    /// The length of each row that `terms` give. It stops once their sum is over the limit.
    unsafe fn lengths(&self, terms: &Terms<I, J>, rows: usize) -> Result<Scratch<I>> {
        let (lengths, total, cols) = (Scratch::<I>::new(rows)?, AtomicUsize::new(0), self.c.pattern.cols);
        let Some(first) = terms.leading().next() else {
            // SAFETY: they were just allocated.
            unsafe { lengths.ptr().0.write_bytes(0, rows) };
            return Ok(lengths);
        };
        let may_overflow = rows.saturating_mul(cols) > self.limit();
        // SAFETY: the caller's promise that all offsets, and B, are valid. The other rows are checked before use.
        unsafe {
            for_batches(&first.pattern, NANOSECONDS * terms.work(), &|rows, workspace| {
                if self.terms.is_copy() {
                    copy::count(first, rows.clone(), lengths.ptr());
                } else {
                    terms.validate_batch(&rows)?;
                    match terms.sum() {
                        Some(pair) => merge::count(pair, rows.clone(), lengths.ptr(), &mut workspace.merger)?,
                        None => symbolic::count(terms, cols, rows.clone(), lengths.ptr(), workspace)?,
                    }
                }
                if !may_overflow {
                    return Ok(());
                }
                let entries = rows.map(|row| lengths.ptr().get(row).get()).sum();
                self.within_limit(total.fetch_add(entries, Relaxed).saturating_add(entries))
            })?;
        }
        Ok(lengths)
    }

    /// Refuses in linear time most products that are too large: a row of C is as long as any row of B that it takes.
    unsafe fn refuse_early(&self, [a, b]: &[Matrix<I, J>; 2]) -> Result {
        // SAFETY: the caller's promise that B and A's offsets are valid, and A's indices are checked before use.
        unsafe {
            let may_overflow = |longest: usize| a.pattern.rows.saturating_mul(longest) > self.limit();
            let stored = (0..b.pattern.rows).map(|row| b.pattern.row(row).len());
            if !may_overflow(b.pattern.cols) || !may_overflow(stored.max().unwrap_or(0)) {
                return Ok(());
            }
            a.validate(false)?;
            let distinct = self.lengths(&Terms { product: None, addends: [Some(*b), None] }, b.pattern.rows)?;
            let longest = |row| a.pattern.row(row).map(|at| distinct.ptr().get(a.pattern.column(at)).get()).max();
            self.within_limit((0..a.pattern.rows).filter_map(longest).fold(0, usize::saturating_add))
        }
    }
}

impl<I: Index, J: Index> Operation for Count<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.terms.list_patterns(list);
        list.writes(self.c.names[0], &mut self.c.pattern.offsets, self.c.pattern.rows + 1);
        self.nnz.list("nnz_C", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        unsafe { self.terms.validate() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (c, mut nnz) = (self.c.pattern, 0);
        // SAFETY: the caller's promise. Each array is checked before it is followed.
        unsafe {
            self.terms.matrices().try_for_each(|matrix| matrix.validate_offsets())?;
            let blame = |error| self.terms.validate().err().unwrap_or(error);
            if let Some(factors) = &self.terms.product {
                self.terms.validate_right_factor().map_err(blame)?;
                self.refuse_early(factors)?;
            }
            if !c.offsets.is_null() {
                let lengths = self.lengths(&self.terms, c.rows).map_err(blame)?;
                let fits = |(row, len): (usize, &I)| c.row(row).len() == len.get();
                ensure!(
                    !self.in_place || (c.start(0) == 0 && lengths.ptr().slice(c.rows).iter().enumerate().all(fits)),
                    InvalidValue,
                    "{} is also an input's, and the result has other offsets",
                    self.c.names[0]
                );
                c.offsets.set(0, I::new(c.base));
                for (row, len) in lengths.ptr().slice(c.rows).iter().enumerate() {
                    nnz += len.get();
                    c.offsets.set(row + 1, I::new(nnz + c.base));
                }
            }
            self.nnz.set(I::new(nnz));
        }
        Ok(())
    }
}

/// Writes C's indices, its values or both. C has rows.
pub struct Fill<I, J, T> {
    pub terms: Terms<I, J>,
    pub scales: Scales<Coefficient<T>>,
    pub layout: Layout,
    /// Its `nnz` is `UNSTATED` where the call does not state it.
    pub c: Matrix<I, J>,
    pub writes: Writes,
    /// Only a call for the values alone has one.
    pub plan: Option<Arc<Plan>>,
}

impl<I: Index, J: Index, T: Scalar> Fill<I, J, T> {
    fn entry_bytes(&self) -> usize {
        self.layout.dim.saturating_pow(2).saturating_mul(size_of::<T>())
    }

    /// Names the first fault of the patterns that the call reads.
    unsafe fn validate(&self, terms: &Terms<I, J>) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        unsafe {
            terms.validate()?;
            if self.writes == Writes::Values { self.c.validate(false) } else { Ok(()) }
        }
    }

    unsafe fn run<E: Entry<T>>(&self, terms: &Terms<I, J>, entry: E) -> Result {
        // SAFETY: the caller's promise that the operation is running on the CPU, with valid offsets in C.
        unsafe {
            let (c, Scales { product, addends }) = (&self.c, self.scales);
            let scales = Scales { product: product.get(), addends: addends.map(|scale| scale.get()) };
            let pass = NANOSECONDS * terms.work();
            let values = pass * entry.len() as f32;
            if const { size_of::<I>() == size_of::<rocsparse_int>() }
                && let Some(pair) = terms.sum()
            {
                // A merge follows no index, and every index of the two ends up in C, where one pass checks them all.
                return for_batches(&c.pattern, values, &|rows, workspace| {
                    pair.iter().try_for_each(|matrix| matrix.part(&rows).validate_offsets())?;
                    merge::fill(pair, scales.addends, entry, c, rows.clone(), &mut workspace.merger)?;
                    let (PatternPtr { indices, base, cols, .. }, written) = (c.pattern, c.part(&rows).entries());
                    let is_sound = all_inside(indices.at(written.start).slice(written.len()), base, cols);
                    if is_sound { Ok(()) } else { terms.validate() }
                });
            }
            if let Some((d, scale)) = terms.addend(&scales).filter(|_| terms.is_copy() && self.writes != Writes::Values)
            {
                let size = if self.writes == Writes::Both { entry.len() } else { 0 };
                return for_batches(&c.pattern, values, &|rows, _| {
                    terms.validate_batch(&rows).and_then(|()| copy::fill(d, scale, size, c, rows))
                });
            }
            let hashed = terms.is_hashed(c.pattern.cols);
            let compute =
                if hashed { numeric::compute::<I, J, T, E, true> } else { numeric::compute::<I, J, T, E, false> };
            let numeric: Work<'_, J> = &|rows, workspace| compute(terms, scales, entry, c, rows, &mut workspace.table);
            // A product of numbers has faster ways, which read every value.
            let addend = terms.addend(&scales).map(|(_, scale)| scale);
            let plain = self.layout.dim == 1 && scales.product != T::ZERO && addend != Some(T::ZERO);
            if let (Some(plan), Some([a, b]), None) = (&self.plan, &terms.product, addend)
                && plain
                && plan.follow(terms, [a, b, c], scales.product, numeric)?
            {
                return Ok(());
            }
            terms.validate_right_factor()?;
            if self.writes == Writes::Values {
                return for_batches(&c.pattern, values, &|rows, workspace| {
                    terms.validate_batch(&rows).and_then(|()| c.part(&rows).validate(false))?;
                    numeric(rows, workspace)
                });
            }
            for_batches(&c.pattern, values + 2.0 * pass, &|rows, workspace| {
                terms.validate_batch(&rows)?;
                let credit = terms.credit(&rows);
                if plain && credit == 0 {
                    return symbolic::list(terms, scales, c, rows, 0, workspace);
                }
                symbolic::list(terms, Scales::<()>::default(), c, rows.clone(), credit, workspace)?;
                if self.writes == Writes::Indices { Ok(()) } else { numeric(rows, workspace) }
            })
        }
    }
}

/// Points each input array that shares memory with an output at a copy, and gives the copies.
unsafe fn detach<I: Index, J: Index>(
    terms: &mut Terms<I, J>, c: &Matrix<I, J>, writes: Writes, entry_bytes: usize,
) -> Result<Vec<Scratch<u8>>> {
    let mut copies = Vec::new();
    // SAFETY: the caller's promise that the arrays are in host memory.
    unsafe {
        let mut detach = |input: Ptr<u8>, nnz: usize, output: Ptr<u8>, size: usize| -> Result<Ptr<u8>> {
            let bytes = nnz.saturating_mul(size);
            if !input.overlaps(bytes, output, c.pattern.entries().end.saturating_mul(size)) {
                return Ok(input);
            }
            let copy = Scratch::<u8>::new(bytes)?;
            let start = copy.ptr();
            start.0.copy_from_nonoverlapping(input.0, bytes);
            copies.push(copy);
            Ok(start)
        };
        for Matrix { pattern, values, .. } in terms.matrices_mut() {
            if writes != Writes::Values {
                let (input, output) = (pattern.indices.cast(), c.pattern.indices.cast());
                pattern.indices = detach(input, pattern.nnz, output, size_of::<J>())?.cast();
            }
            if writes != Writes::Indices {
                *values = detach(*values, pattern.nnz, c.values, entry_bytes)?;
            }
        }
    }
    Ok(copies)
}

impl<I: Index, J: Index, T: Scalar> Operation for Fill<I, J, T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (entry_bytes, Matrix { names, pattern, values }) = (self.entry_bytes(), &mut self.c);
        list.indices(names[0], &mut pattern.offsets, pattern.rows + 1);
        let c = *pattern;
        // SAFETY: a length is worked out only when the offsets are in host memory.
        let nnz = || if c.nnz == UNSTATED { unsafe { c.entries() }.end } else { c.nnz };
        if self.writes == Writes::Values {
            list.indices(names[1], &mut pattern.indices, nnz);
        } else {
            list.writes(names[1], &mut pattern.indices, nnz);
        }
        self.terms.list_patterns(list);
        if self.writes != Writes::Indices {
            list.writes(names[2], values, || nnz().saturating_mul(entry_bytes));
            for matrix in self.terms.matrices_mut() {
                list.reads(matrix.names[2], &mut matrix.values, matrix.pattern.nnz.saturating_mul(entry_bytes));
            }
            self.scales.product.list("alpha", list);
            self.scales.addends.iter_mut().for_each(|scale| scale.list("the coefficient of an added matrix", list));
        }
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        unsafe { self.validate(&self.terms) }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            self.c.validate_offsets()?;
            let (Matrix { names, pattern: c, values }, mut terms) = (self.c, self.terms);
            if c.entries().is_empty() && c.indices.is_null() {
                return Ok(());
            }
            ensure!(!c.indices.is_null(), InvalidPointer, "{} is null", names[1]);
            ensure!(self.writes == Writes::Indices || !values.is_null(), InvalidPointer, "{} is null", names[2]);
            let copies = detach(&mut terms, &self.c, self.writes, self.entry_bytes())?;
            // An input that is about to be overwritten must survive a refusal.
            if !copies.is_empty() {
                self.validate(&terms)?;
            }
            if self.layout.dim == 1 { self.run(&terms, Number) } else { self.run(&terms, Block::new(self.layout)) }
                .or_else(|error| self.validate(&terms).and(Err(error)))
        }
    }
}
