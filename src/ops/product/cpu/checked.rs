//! The check of a pattern that every product by rows makes. Each chunk of it is checked just before a loop follows it,
//! so it comes from main memory only once, and the loops themselves test nothing.
//!
//! These functions only say whether something is wrong. `SparseRef::validate` then finds it again and puts it into
//! words.

use super::Job;
use crate::backend::cpu::simd::Stored;
use crate::backend::cpu::threads::{self, Cost};
use crate::base::Element;
use crate::ops::product::selection::SelectionRef;
use crate::sparse::partition::{ROW_COST, Workload};
use crate::sparse::{MatMut, SparseRef, Storage};
use std::ops::Range;

/// About how many entries are checked together. A loop should fetch indices further ahead than this.
pub const CHUNK: usize = 4096;
/// What checking an offset costs.
const NANOSECONDS: f32 = 0.05;

/// Some block rows of a job that does not scatter, counted within its mask if it has one. They lie in the matrix, their
/// offsets ascend within `nnz`, and the holder alone may write their rows of C. Their indices name columns, except in
/// ELL, whose loops must test each for padding anyway.
pub struct CheckedRows<'a, T, A = T, B = T> {
    job: &'a Job<'a, T, A, B>,
    range: Range<usize>,
}

/// Those of a `UniformJob`.
pub type UniformRows<'a, S> = CheckedRows<'a, <S as Stored>::Wide, S, S>;

impl<'a, T: Element, A: Element, B: Element> CheckedRows<'a, T, A, B> {
    /// # Safety
    /// What the type says is true of these rows.
    #[inline(always)]
    pub unsafe fn new(job: &'a Job<'a, T, A, B>, range: Range<usize>) -> Self {
        Self { job, range }
    }

    #[inline(always)]
    pub fn parts(&self) -> (&'a Job<'a, T, A, B>, Range<usize>) {
        (self.job, self.range.clone())
    }

    /// The rows of C for some of these block rows, which are adjacent in the matrix.
    #[inline(always)]
    pub fn output(&mut self, part: Range<usize>) -> MatMut<'_, T> {
        let (c, height) = (self.job.c.cast(), self.job.block.height);
        assert!(self.range.start <= part.start && part.end <= self.range.end);
        assert!(self.job.selection.mask_len == 0 || part.len() == 1);
        let first = self.job.selection().row(part.start);
        // SAFETY: these rows are among those that the holder alone may write.
        unsafe { c.part(first * height..(first + part.len()) * height, 0..c.cols).view_mut() }
    }
}

impl<T: Element, A: Element, B: Element> Job<'_, T, A, B> {
    /// Runs `multiply` on all of `rows` but those with a bad offset or index, and gives true if there is none.
    pub fn on_rows(&mut self, rows: Range<usize>, multiply: impl Fn(CheckedRows<'_, T, A, B>)) -> bool {
        assert!(!self.scatters() && rows.end <= self.selection.count(&self.a));
        self.checker().for_chunks(rows, &|range| multiply(CheckedRows { job: self, range }))
    }

    /// `on_rows` for every row, shared among the threads. `nanoseconds` is the time that one entry of the pattern
    /// takes.
    #[inline(always)]
    pub fn share_rows(&mut self, nanoseconds: f32, multiply: impl Fn(CheckedRows<'_, T, A, B>) + Sync) -> bool {
        assert!(!self.scatters());
        let (job, count) = (&*self, self.selection.count(&self.a));
        job.checker().share(count, job.block.height, nanoseconds, &move |range| multiply(CheckedRows { job, range }))
    }

    #[inline(always)]
    pub fn checker(&self) -> RowChecker<'_> {
        RowChecker { a: self.pattern(), selection: self.selection(), sparse_vector: self.sparse_vector }
    }
}

/// How the work is spread over the `count` rows that are computed. There is none if the first or last offset is bad.
#[inline(always)]
pub fn workload(a: SparseRef<'_>, count: usize) -> Option<Workload<'_>> {
    match a.layout {
        Storage::Compressed => a.entries(0..a.rows).map(|_| Workload::by_entries(a.row_data())),
        _ => Some(Workload::even(count).weighing(0, a.nnz / a.rows + ROW_COST)),
    }
}

/// `offsets_are_valid` for every row, shared among the threads.
pub fn all_offsets_are_valid(a: SparseRef<'_>) -> bool {
    match a.layout {
        Storage::Compressed => {
            threads::all_ranges(a.rows, 64, a.rows as f32 * NANOSECONDS, |rows| a.offsets_are_valid(rows))
        }
        Storage::Slices => a.entries(0..a.rows).is_some() && a.row_data().is_ascending(),
        _ => true,
    }
}

/// What the check reads of a job, whatever its types.
#[derive(Clone, Copy)]
pub struct RowChecker<'a> {
    a: SparseRef<'a>,
    selection: SelectionRef<'a>,
    sparse_vector: bool,
}

impl RowChecker<'_> {
    /// `for_chunks` on several threads, of which no two get the same row of the matrix.
    fn share(&self, count: usize, height: usize, nanoseconds: f32, multiply: &(dyn Fn(Range<usize>) + Sync)) -> bool {
        let Some(work) = workload(self.a, count) else { return false };
        // A row that a mask repeats must be updated in turn.
        let are_distinct = self.selection.mask.is_sorted_by(|a, b| a < b);
        let cost = Cost::from(work.units() as f32 * nanoseconds).shared_if(are_distinct);
        if !threads::would_share(cost) {
            return self.for_chunks(0..count, multiply);
        }
        // ELL is read in groups of adjacent rows.
        let step = if self.a.layout == Storage::Slots && height == 1 { 32 } else { 1 };
        let checker = *self;
        work.in_steps(step).all(cost, move |rows| checker.for_chunks(rows, multiply))
    }

    /// Runs `multiply` on the rows that it `can_follow`, and gives true if all are valid.
    fn for_chunks(&self, rows: Range<usize>, multiply: &dyn Fn(Range<usize>)) -> bool {
        let (len, mut first, mut valid) = (self.rows_per_chunk(), rows.start, true);
        while first < rows.end {
            // Chunks start at multiples of their length, so that they write whole cache lines.
            let chunk = first..rows.end.min((first | (len - 1)) + 1);
            first = chunk.end;
            valid &= if self.can_follow(chunk.clone()) {
                multiply(chunk.clone());
                self.a.layout != Storage::Slots || self.slots_are_valid(chunk)
            } else {
                self.row_by_row(chunk, multiply)
            };
        }
        valid
    }

    /// A power of two.
    fn rows_per_chunk(&self) -> usize {
        match self.a.layout {
            Storage::Slots => super::blocks::slots::STRIP,
            _ if self.a.nnz <= CHUNK => CHUNK,
            _ => 1 << (self.a.rows.saturating_mul(CHUNK) / self.a.nnz).clamp(16, CHUNK).ilog2(),
        }
    }

    #[cold]
    fn row_by_row(&self, rows: Range<usize>, multiply: &dyn Fn(Range<usize>)) -> bool {
        let followed = rows.clone().map(|row| row..row + 1).filter(|row| self.can_follow(row.clone()));
        // Between offsets that jump about, every row could be as long as the matrix.
        self.a.offsets_are_valid(rows.clone()) && followed.map(multiply).count() == rows.len()
    }

    /// Whether a loop may follow the offsets and indices of these rows. For several rows with ends of their own, it may
    /// be false only because of what lies between them.
    #[inline(always)]
    pub fn can_follow(&self, rows: Range<usize>) -> bool {
        let a = self.a;
        match a.layout {
            Storage::Compressed => {
                let Some(entries) = a.entries(rows.clone()) else { return false };
                a.offsets(rows).ascends_with(a.columns().part(entries), a.cols)
            }
            Storage::Starts => self.selected_entries(rows).is_some_and(|all| a.entries_are_valid(all)),
            _ => true,
        }
    }

    /// The shortest range that holds the entries of rows with ends of their own. There is none if a row or an offset is
    /// bad, or if the range is mostly gaps.
    fn selected_entries(&self, selected: Range<usize>) -> Option<Range<usize>> {
        const MOST_SPREAD: usize = 8;
        let (mut first, mut end, mut count) = (usize::MAX, 0, 0);
        for i in selected {
            let entries = self.selection.entries(self.a, i)?;
            (first, end, count) = (first.min(entries.start), end.max(entries.end), count + entries.len());
        }
        Some(first.min(end)..end).filter(|all| all.len() <= MOST_SPREAD * count)
    }

    /// Whether no slot of these rows has an index beyond the last column. The vector of `gemvi` may have no padding
    /// either.
    pub fn slots_are_valid(&self, rows: Range<usize>) -> bool {
        if self.sparse_vector { self.a.entries_are_valid(0..self.a.nnz) } else { self.a.slots_are_valid(rows) }
    }
}
