//! The loops that add entries to one column of the output, for each format and for any types.

use super::super::blocks::slots::{STRIP, for_groups};
use super::super::{Job, Room, checked, for_entries, plain::Plain};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::product::types::{Number, Widen};
use crate::sparse::IndexPtr;
use crate::sparse::PatternPtr;
use crate::sparse::SparsePtr;
use crate::sparse::Storage;
use crate::sparse::split;
use crate::sparse::write_rows;
use std::ops::Range;

/// How many entries ahead the values are fetched from main memory, and the indices that will have to be checked.
const AHEAD: usize = 1024;
const CHECKED_LATER: usize = 3 * super::CHECKED_AHEAD;
/// Adjacent entries often add to one element, and would wait for each other. So a few stretches take turns.
const STRETCHES: usize = 4;
const STRETCH: usize = 64;
/// How many entries of a ragged matrix are labelled with their rows at a time.
const LABELLED: usize = 1024;

#[derive(Clone, Copy)]
pub struct Loops<A, B, T> {
    plain: Plain<A, B, T>,
    ragged: bool,
    /// Whether the entries come from beyond the cores' own caches.
    far: bool,
}

impl<A: Widen<T>, B: Widen<T>, T: Number> Loops<A, B, T> {
    /// # Safety
    /// The job's pattern is in host memory.
    #[inline(always)]
    pub unsafe fn new(job: &Job<T>) -> Self {
        let a = &job.of.a;
        // SAFETY: the caller's promise.
        let ragged =
            a.layout == Storage::Compressed && !job.of.symmetric && unsafe { split::is_ragged(a.row_data, a.rows) };
        let far = a.nnz * (size_of::<A>() + a.columns.width) > 4 * simd::cache_sizes().0;
        Self { plain: Plain::new(job), ragged, far }
    }

    /// Adds the products of the entries at `positions` with the first column of B. ELL's are numbered row by row.
    /// Those with a bad index are left out, and then it gives false.
    ///
    /// # Safety
    /// The arrays are in host memory, and no other thread is using the elements of `y` that those entries add to.
    pub unsafe fn add_valid(&self, positions: Range<usize>, y: Ptr<T>, stride: usize, has_good_targets: bool) -> bool {
        let (of, a) = (&self.plain.0.of, &self.plain.0.of.a);
        // SAFETY: `add` gets only entries that have been checked, except for ELL, whose loop tests each index.
        unsafe {
            if a.layout == Storage::Slots {
                self.add(positions.clone(), y, stride);
                return checked::slots_are_valid(of, rows_of_slots(a, positions));
            }
            let is_valid = match a.layout {
                Storage::Compressed if has_good_targets => true,
                Storage::Coordinates if has_good_targets => {
                    if of.transposed { a.row_data } else { a.columns }.all_below(positions.clone(), of.b_rows())
                }
                _ => checked::entries_are_valid(a, positions.clone()),
            };
            if is_valid {
                self.add(positions, y, stride);
                return true;
            }
            let valid = positions.map(|at| at..at + 1).filter(|entry| checked::entries_are_valid(a, entry.clone()));
            valid.for_each(|entry| self.add(entry, y, stride));
            false
        }
    }

    #[inline(never)]
    unsafe fn add(&self, positions: Range<usize>, y: Ptr<T>, stride: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            if self.plain.0.of.a.coordinates().1.is_wide() {
                self.add_as::<i64>(positions, y, stride);
            } else {
                self.add_as::<i32>(positions, y, stride);
            }
        }
    }

    unsafe fn add_as<J: Index>(&self, positions: Range<usize>, y: Ptr<T>, stride: usize) {
        let (of, a) = (&self.plain.0.of, &self.plain.0.of.a);
        let (rows, columns, step) = a.coordinates();
        let (y, columns) = (y.rebased(columns.base * stride), columns.start.cast::<J>());
        let is_usual = (step, stride, of.b.row_stride) == (1, 1, 1);
        // SAFETY: the caller's promise.
        unsafe {
            let add_entries = |positions, rows| {
                let ends = if of.transposed { [rows, columns] } else { [columns, rows] };
                if is_usual && !of.symmetric {
                    self.add_entries::<J, true>(positions, ends, step, y, stride);
                } else {
                    self.add_entries::<J, false>(positions, ends, step, y, stride);
                }
            };
            match a.layout {
                Storage::Slots => self.add_slots::<J>(positions, y),
                Storage::Compressed if of.symmetric => self.add_rows::<J, true>(positions, y),
                Storage::Compressed if is_usual && !self.ragged => self.add_rows::<J, false>(positions, y),
                Storage::Compressed => {
                    let mut storage = Room::<J, LABELLED>::new();
                    let label = if rows.is_wide() { label::<i64, J> } else { label::<i32, J> };
                    let labels = storage.ptr();
                    for start in positions.clone().step_by(LABELLED) {
                        let part = start..positions.end.min(start + LABELLED);
                        label(a, part.clone(), labels.rebased(start));
                        add_entries(part, labels.rebased(start));
                    }
                }
                _ => add_entries(positions, rows.start.cast()),
            }
        }
    }

    /// `alpha` times an element of B.
    #[inline(always)]
    unsafe fn weight(&self, x: Ptr<B>, offset: usize) -> T {
        // SAFETY: the caller's promise.
        self.plain.0.alpha.multiply(unsafe { self.plain.b(x, offset) })
    }

    #[inline(always)]
    unsafe fn add_entry(&self, position: usize, weight: T, to: Ptr<T>) {
        // SAFETY: the caller's promise.
        unsafe { to.set(0, self.plain.a(position).multiply_add(weight, to.get(0))) }
    }

    #[inline(always)]
    fn fetch_ahead<J>(&self, position: usize, targets: Ptr<J>, step: usize) {
        simd::prefetch(self.plain.0.of.a.values.cast::<A>().at(position + AHEAD));
        simd::prefetch_far(targets.at((position + CHECKED_LATER) * step));
    }

    /// For a compressed matrix whose columns are the targets. In this and the next two, stored indices address `y`.
    unsafe fn add_rows<J: Index, const SYMMETRIC: bool>(&self, positions: Range<usize>, y: Ptr<T>) {
        // SAFETY: the caller's promise.
        simd::vectorized(
            #[inline(always)]
            move || unsafe {
                let (this, a, x) = (*self, self.plain.0.of.a, self.plain.0.of.b.values.cast::<B>());
                let (mut row, mut start) = (row_of(a.row_data, a.rows, positions.start), positions.start);
                let (columns, base) = (a.columns.start.cast::<J>(), a.columns.base);
                while start < positions.end {
                    let (end, weight) = (a.row_data.get(row + 1).min(positions.end), this.weight(x, row));
                    // Restoring the row's own element spares a test for the diagonal.
                    let (own, mut sums) = (SYMMETRIC.then(|| y.get(row + base)), [T::default(); 2]);
                    for_entries::<false>(
                        start..end,
                        #[inline(always)]
                        |at, turn| {
                            if turn == 0 && this.far {
                                this.fetch_ahead(at, columns, 1);
                            }
                            let (column, value) = (columns.get(at).get(), this.plain.a(at));
                            if SYMMETRIC {
                                sums[turn % 2] =
                                    value.multiply_add(this.plain.b(x.rebased(base), column), sums[turn % 2]);
                            }
                            y.set(column, value.multiply_add(weight, y.get(column)));
                        },
                    );
                    if let Some(own) = own {
                        y.set(row + base, this.plain.0.alpha.multiply_add(sums[0].plus(sums[1]), own));
                    }
                    (row, start) = (row + 1, end);
                }
            },
        );
    }

    /// For entries whose stored rows of B and of C are `step` apart in two arrays. With `USUAL`, that and the strides
    /// are 1, and the matrix is not symmetric.
    unsafe fn add_entries<J: Index, const USUAL: bool>(
        &self, positions: Range<usize>, [from, to]: [Ptr<J>; 2], step: usize, y: Ptr<T>, stride: usize,
    ) {
        // SAFETY: the caller's promise.
        simd::vectorized(
            #[inline(always)]
            move || unsafe {
                let (this, of, mut start) = (*self, self.plain.0.of, positions.start);
                let [step, x_stride, y_stride] = if USUAL { [1; 3] } else { [step, of.b.row_stride, stride] };
                let x = of.b.values.cast::<B>().rebased(of.a.columns.base * x_stride);
                macro_rules! add {
                    ($at:expr) => {
                        let (from, to) = (from.get($at * step).get(), to.get($at * step).get());
                        this.add_entry($at, this.weight(x, from * x_stride), y.at(to * y_stride));
                        if !USUAL && of.symmetric && from != to {
                            this.add_entry($at, this.weight(x, to), y.at(from));
                        }
                    };
                }
                macro_rules! add_stretches {
                    ($len:expr) => {
                        for i in 0..$len {
                            if this.far {
                                this.fetch_ahead(start + i * STRETCHES, to, step);
                                simd::prefetch(from.at((start + i * STRETCHES + AHEAD) * step));
                            }
                            for stretch in 0..STRETCHES {
                                add!(start + i + stretch * $len);
                            }
                        }
                        start += STRETCHES * $len;
                    };
                }
                // A constant length leaves more registers.
                while start + STRETCHES * STRETCH <= positions.end {
                    add_stretches!(STRETCH);
                }
                let len = (positions.end - start) / STRETCHES;
                add_stretches!(len);
                for at in start..positions.end {
                    simd::keep_rolled();
                    add!(at);
                }
            },
        );
    }

    /// For a transposed ELL matrix.
    unsafe fn add_slots<J: Index>(&self, positions: Range<usize>, y: Ptr<T>) {
        // SAFETY: the caller's promise.
        simd::vectorized(
            #[inline(always)]
            move || unsafe {
                let (this, a) = (*self, self.plain.0.of.a);
                let Range { start, end } = rows_of_slots(&a, positions);
                for first in (start..end).step_by(STRIP) {
                    for_groups::<A, J>(
                        &a,
                        first..end.min(first + STRIP),
                        #[inline(always)]
                        |group| {
                            group.for_each(
                                #[inline(always)]
                                |i| {
                                    let to = y.at(a.columns.start.cast::<J>().get(group.position + i).get());
                                    this.add_entry(
                                        group.position + i,
                                        this.weight(this.plain.0.of.b.values.cast(), group.row + i),
                                        to,
                                    );
                                },
                            );
                        },
                    );
                }
            },
        );
    }
}

/// The rows of ELL that end among these slots, which are numbered row by row.
#[inline(always)]
fn rows_of_slots(a: &SparsePtr, numbers: Range<usize>) -> Range<usize> {
    let width = a.nnz / a.rows;
    numbers.start / width..numbers.end / width
}

/// The row that holds `position`.
#[inline(always)]
unsafe fn row_of(offsets: IndexPtr, rows: usize, position: usize) -> usize {
    // SAFETY: the caller's promise.
    unsafe {
        if position < offsets.get(1) { 0 } else { split::first_where(rows, |row| offsets.get(row + 1) > position) }
    }
}

/// Writes the stored row index of each entry at `positions`.
unsafe fn label<I: Index, J: Index>(a: &SparsePtr, positions: Range<usize>, labels: Ptr<J>) {
    let (SparsePtr { rows, cols, nnz, .. }, IndexPtr { start, base, .. }) = (*a, a.row_data);
    let pattern = PatternPtr::<I, J> { rows, cols, nnz, offsets: start.cast(), indices: labels, base };
    simd::vectorized(
        // SAFETY: the caller's promise.
        #[inline(always)]
        move || unsafe { write_rows(&pattern, row_of(a.row_data, rows, positions.start), positions) },
    );
}
