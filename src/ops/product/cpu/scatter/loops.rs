//! The loops that add entries to one column of the output, for each format and for any types.

use super::{AddEntries, Addition, terms::Term};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::product::cpu::blocks::slots::{STRIP, for_groups};
use crate::ops::product::cpu::{Job, StackBuffer, for_entries, plain::PlainLoops};
use crate::ops::product::types::{Number, Widen};
use crate::sparse::{IndexRef, SparsePtr, SparseRef, Storage, partition::first_where};
use std::ops::Range;

/// How many entries ahead the values are fetched from main memory, and the indices that will have to be checked.
const AHEAD: usize = 1024;
const CHECKED_LATER: usize = 3 * super::CHECKED_AHEAD;
/// Adjacent entries often add to one element, and would wait for each other. So a few stretches take turns.
const STRETCHES: usize = 4;
const STRETCH: usize = 64;
/// How many entries of a ragged matrix are labelled with their rows at a time.
const LABELLED: usize = 1024;
/// Labels are written in runs of this length, so that short rows need no branch. Later rows overwrite the excess.
const RUN: usize = 16;

/// The loops for the first column of a job. Its unsafe methods take only entries that `AddEntries::add` has checked,
/// and an output for which that method's conditions hold.
#[derive(Clone, Copy)]
pub struct ScatterLoops<'a, A, B, T, const LISTS: bool = false> {
    pattern: SparseRef<'a>,
    plain: PlainLoops<A, B, T>,
    /// Whether the entries are labelled with their rows first, so that no branch depends on a row's length. That is
    /// 1.7 times as fast on short rows.
    ragged: bool,
    /// Whether the entries come from beyond the cores' own caches, and so are fetched ahead. That gains 25% on COO.
    far: bool,
    /// With `LISTS`, the address of the place for the next term.
    next: Ptr<Ptr<Term<T>>>,
}

impl<A: Widen<T>, B: Widen<T>, T: Number> AddEntries<T> for ScatterLoops<'_, A, B, T> {
    unsafe fn add(&self, addition: &Addition<T>) -> bool {
        // SAFETY: the conditions are the same.
        unsafe { self.check_and_add(addition) }
    }

    unsafe fn list(&self, addition: &Addition<T>, next: &mut Ptr<Term<T>>) -> bool {
        let Self { pattern, plain, ragged, far, .. } = *self;
        if const { !Self::CAN_LIST } {
            unreachable!("there are no such loops for mixed types");
        }
        // SAFETY: the conditions are the same, and `next` outlives these loops.
        unsafe {
            ScatterLoops::<A, B, T, true> { pattern, plain, ragged, far, next: Ptr(next) }.check_and_add(addition)
        }
    }
}

impl<'a, A: Widen<T>, B: Widen<T>, T: Number, const LISTS: bool> ScatterLoops<'a, A, B, T, LISTS> {
    pub const CAN_LIST: bool = size_of::<A>() == size_of::<T>() && size_of::<B>() == size_of::<T>();

    /// `AddEntries::add`, or with `LISTS` `AddEntries::list`.
    #[inline(always)]
    unsafe fn check_and_add(&self, addition: &Addition<T>) -> bool {
        let (of, a, positions) = (&self.plain.of, self.pattern, addition.positions.clone());
        let Addition { y, stride, has_good_targets, .. } = *addition;
        let add_as = if a.coordinates().1.is_wide() { Self::add_as::<i64> } else { Self::add_as::<i32> };
        // SAFETY: below, it gets only entries that have been checked, except for ELL, whose loop tests each index.
        let add = |positions| unsafe { add_as(self, positions, y, stride) };
        let is_valid = match a.layout {
            Storage::Slots => {
                add(positions.clone());
                return a.slots_are_valid(rows_of_slots(&a, positions));
            }
            Storage::Slices => {
                let is_valid = a.columns().part(positions.clone()).none_from(a.cols);
                add(positions);
                return is_valid;
            }
            Storage::Compressed if has_good_targets => true,
            Storage::Coordinates if has_good_targets => {
                if of.transposed { a.row_data() } else { a.columns() }.part(positions.clone()).all_below(of.b.rows)
            }
            _ => a.entries_are_valid(positions.clone()),
        };
        if is_valid {
            add(positions);
        } else {
            positions.map(|at| at..at + 1).filter(|entry| a.entries_are_valid(entry.clone())).for_each(add);
        }
        is_valid
    }

    #[inline(always)]
    pub fn new(job: &'a Job<'_, T, A, B>) -> Self {
        let pattern = job.pattern();
        assert!(job.block.area() == 1 && (job.scatters() || job.symmetric));
        assert!(job.in_column_order() || !job.symmetric && !pattern.has_slots());
        let far = pattern.nnz * (size_of::<A>() + pattern.columns.width) > 4 * simd::cache_sizes().0;
        Self {
            pattern,
            plain: PlainLoops::new(job),
            ragged: !job.symmetric && pattern.is_ragged(),
            far,
            next: Ptr::NULL,
        }
    }

    #[inline(never)]
    unsafe fn add_as<J: Index>(&self, positions: Range<usize>, y: Ptr<T>, stride: usize) {
        let (of, a) = (&self.plain.of, &self.plain.of.a);
        let (rows, columns, step) = a.coordinates();
        let (y, columns) = (y.rebased(columns.base * stride), columns.start.cast::<J>());
        let is_usual = (step, stride, of.b.row_stride) == (1, 1, 1);
        // SAFETY: the entries have been checked, and `new` has found the strides that the loops for ELL and for a
        // symmetric matrix assume.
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
                Storage::Slices => self.add_slices::<J>(positions, y),
                Storage::Compressed if of.symmetric => self.add_rows::<J, true>(positions, y),
                Storage::Compressed if is_usual && !self.ragged => self.add_rows::<J, false>(positions, y),
                Storage::Compressed => {
                    let mut buffer = StackBuffer::<{ (LABELLED + RUN) * size_of::<i64>() }>::new();
                    let labels = buffer.ptr::<J>();
                    let label = if rows.is_wide() { label::<i64, J> } else { label::<i32, J> };
                    for start in positions.clone().step_by(LABELLED) {
                        let part = start..positions.end.min(start + LABELLED);
                        label(self.pattern.row_data(), part.clone(), labels.rebased(start));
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
        // SAFETY: the offset comes from a checked index or row, and so gives an element of B.
        self.plain.alpha.multiply(unsafe { self.plain.b(x, offset) })
    }

    #[inline(always)]
    unsafe fn add_entry(&self, position: usize, weight: T, to: Ptr<T>) {
        // SAFETY: the entry has been checked, and `to` is its element of the output.
        unsafe { self.add_term(Term { to, value: self.plain.a(position), weight }) }
    }

    #[inline(always)]
    unsafe fn add_term(&self, term: Term<T>) {
        // SAFETY: the term's element is this thread's, or there is room to list it.
        unsafe { if LISTS { self.next.0.replace(self.next.get(0).at(1)).set(0, term) } else { term.add() } }
    }

    #[inline(always)]
    fn fetch_ahead<J>(&self, position: usize, targets: Ptr<J>, step: usize) {
        simd::prefetch(self.plain.of.a.values.cast::<A>().at(position + AHEAD));
        simd::prefetch_far(targets.at((position + CHECKED_LATER) * step));
    }

    /// For a compressed matrix whose columns are the targets. In this and the next two, stored indices address `y`.
    unsafe fn add_rows<J: Index, const SYMMETRIC: bool>(&self, positions: Range<usize>, y: Ptr<T>) {
        // SAFETY: the offsets and these entries have been checked, and a symmetric matrix is square.
        simd::vectorized(
            #[inline(always)]
            move || unsafe {
                let (this, a, x) = (*self, self.plain.of.a, self.plain.of.b.values.cast::<B>());
                let (mut row, mut start) = (row_of(self.pattern.row_data(), positions.start), positions.start);
                let (columns, base) = (a.columns.start.cast::<J>(), a.columns.base);
                while start < positions.end {
                    let (end, weight) = (a.row_data.get(row + 1).min(positions.end), this.weight(x, row));
                    // Restoring the row's own element spares a test for the diagonal.
                    let (own, mut sums) = ((SYMMETRIC && !LISTS).then(|| y.get(row + base)), [T::default(); 2]);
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
                            if !(SYMMETRIC && LISTS && column == row + base) {
                                this.add_term(Term { to: y.at(column), value, weight });
                            }
                        },
                    );
                    if let Some(own) = own {
                        y.set(row + base, own);
                    }
                    if SYMMETRIC && start < end {
                        this.add_term(Term {
                            to: y.at(row + base),
                            value: this.plain.alpha,
                            weight: sums[0].plus(sums[1]),
                        });
                    }
                    (row, start) = (row + 1, end);
                }
            },
        );
    }

    /// For entries whose stored rows of B and of C are `step` apart in two arrays. With `USUAL`, that and the strides
    /// are 1, and the matrix is not symmetric. That is about 1.5 times as fast.
    unsafe fn add_entries<J: Index, const USUAL: bool>(
        &self, positions: Range<usize>, [from, to]: [Ptr<J>; 2], step: usize, y: Ptr<T>, stride: usize,
    ) {
        // SAFETY: both indices of each entry have been checked, so they address B and the output.
        simd::vectorized(
            #[inline(always)]
            move || unsafe {
                let (this, of, mut start) = (*self, self.plain.of, positions.start);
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
        // SAFETY: `for_groups` gives only slots whose indices name columns, and so elements of the output.
        simd::vectorized(
            #[inline(always)]
            move || unsafe {
                let (this, a) = (*self, self.plain.of.a);
                let Range { start, end } = rows_of_slots(&a, positions);
                for first in (start..end).step_by(STRIP) {
                    for_groups::<A, J>(
                        this.pattern,
                        first..end.min(first + STRIP),
                        #[inline(always)]
                        |group| {
                            group.for_each(
                                #[inline(always)]
                                |i| {
                                    let to = y.at(a.columns.start.cast::<J>().get(group.position + i).get());
                                    this.add_entry(
                                        group.position + i,
                                        this.weight(this.plain.of.b.values.cast(), group.row + i),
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

    /// For a transposed matrix in sliced ELL.
    unsafe fn add_slices<J: Index>(&self, positions: Range<usize>, y: Ptr<T>) {
        // SAFETY: the offsets have been checked, and each row and index is tested here.
        simd::vectorized(
            #[inline(always)]
            move || unsafe {
                let (this, a, x) = (*self, self.plain.of.a, self.plain.of.b.values.cast::<B>());
                let (columns, size) = (a.columns.start.cast::<J>(), a.slice_size);
                let (mut slice, mut start) = (row_of(self.pattern.row_data(), positions.start), positions.start);
                let mut row = slice * size + (start - a.row_data.get(slice)) % size;
                while start < positions.end {
                    let end = a.row_data.get(slice + 1).min(positions.end);
                    let mut fetched = a.values.cast::<A>().at(end.max(start + AHEAD));
                    // Each of the first positions starts a row. A part that begins within a slot wraps round.
                    for mut at in start..end.min(start + size) {
                        if row < a.rows {
                            let weight = this.weight(x, row);
                            while at < end {
                                let column = columns.get(at);
                                if column.rebased(a.columns.base) < a.cols {
                                    this.add_entry(at, weight, y.at(column.get()));
                                }
                                simd::prefetch(fetched);
                                (at, fetched) = (at + size, fetched.at(1));
                            }
                        }
                        row = if row + 1 == (slice + 1) * size { slice * size } else { row + 1 };
                    }
                    (slice, row, start) = (slice + 1, (slice + 1) * size, end);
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
fn row_of(offsets: IndexRef<'_>, position: usize) -> usize {
    if position < offsets.get(1) { 0 } else { first_where(offsets.len() - 1, |row| offsets.get(row + 1) > position) }
}

/// Writes the stored row index of each entry at `positions`. It may write past the last, and so has fewer branches for
/// each row than `Offsets::write_rows`.
///
/// # Safety
/// The offsets have been checked, and hold these positions. `labels` has a place for each, and for `RUN` more.
unsafe fn label<I: Index, J: Index>(offsets: IndexRef<'_>, positions: Range<usize>, labels: Ptr<J>) {
    let (first_row, base, offsets) = (row_of(offsets, positions.start), offsets.ptr().base, offsets.stored::<I>());
    simd::vectorized(
        #[inline(always)]
        move || {
            let (mut row, Range { mut start, end }) = (first_row, positions);
            while start < end {
                let next = offsets[row + 1].rebased(base).min(end);
                loop {
                    // SAFETY: the offsets ascend, so the run starts at one of the positions.
                    unsafe { labels.at(start).cast().set(0, [J::new(row + base); RUN]) };
                    start += RUN;
                    if start >= next {
                        break;
                    }
                    simd::keep_rolled();
                }
                (row, start) = (row + 1, next);
            }
        },
    );
}
