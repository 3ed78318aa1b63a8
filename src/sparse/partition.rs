//! Dividing the rows of a matrix among threads. A row is never cut, so its result does not depend on their number.

use super::{IndexRef, MatMut, Offsets, SharedMut};
use crate::backend::cpu::threads::{self, Cost};
use crate::base::*;
use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    sync::{Mutex, PoisonError},
};

/// A row costs about as much as this many entries, beside its own.
pub const ROW_COST: usize = 3;

/// The first of `0..len` for which `reached` holds, or `len`. It must hold for all later ones too.
#[inline]
pub fn first_where(len: usize, reached: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, len);
    while low < high {
        let middle = low + (high - low) / 2;
        (low, high) = if reached(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}

/// How a job's work is spread over its rows. It is counted in whole units, so that the pieces always cover the rows.
#[derive(Clone, Copy)]
pub struct Workload<'a> {
    rows: usize,
    /// Without these, all rows have the same work.
    offsets: Option<IndexRef<'a>>,
    /// How many rows of the offsets make one row of the job.
    group: usize,
    per_entry: usize,
    per_row: usize,
    /// Pieces start at multiples of this many rows.
    step: usize,
}

impl<'a> Workload<'a> {
    /// A unit for each row.
    #[inline(always)]
    pub fn even(rows: usize) -> Self {
        Self { rows, offsets: None, group: 1, per_entry: 1, per_row: 1, step: 1 }
    }

    /// A unit for each entry, and `ROW_COST` for each row. There is an offset, and the last is not below the first. Those
    /// between need not have been checked: whatever they hold, the pieces cover each row once.
    #[inline(always)]
    pub fn by_entries(offsets: IndexRef<'a>) -> Self {
        Self { offsets: Some(offsets), per_row: ROW_COST, ..Self::even(offsets.len() - 1) }
    }

    /// With other numbers of units for an entry and for a row.
    #[inline(always)]
    pub fn weighing(self, per_entry: usize, per_row: usize) -> Self {
        Self { per_entry, per_row, ..self }
    }

    /// For a job whose rows each take `group` of these rows, and the last perhaps fewer.
    #[inline(always)]
    pub fn in_groups(self, group: usize) -> Self {
        Self { rows: self.rows.div_ceil(group), group: self.group * group, ..self }
    }

    /// With pieces that start at multiples of `step` rows.
    #[inline(always)]
    pub fn in_steps(self, step: usize) -> Self {
        Self { step, ..self }
    }

    #[inline(always)]
    pub fn units(&self) -> usize {
        self.units_before(self.rows)
    }

    #[inline(always)]
    fn units_before(&self, row: usize) -> usize {
        let entries =
            |offsets: IndexRef<'_>| offsets.get((row * self.group).min(offsets.len() - 1)).wrapping_sub(offsets.get(0));
        self.offsets.map_or(0, entries).wrapping_mul(self.per_entry).wrapping_add(row * self.per_row)
    }

    /// The rows that hold some of the `total` units. Adjacent units get adjacent rows, since a search for more work
    /// never ends to the left of a search for less.
    #[inline]
    pub fn rows_of(&self, units: Range<usize>, total: usize) -> Range<usize> {
        let row_at = |unit: usize| match unit {
            0 => 0,
            _ if unit == total => self.rows,
            _ => {
                first_where(self.rows, |row| self.units_before(row) >= unit).next_multiple_of(self.step).min(self.rows)
            }
        };
        row_at(units.start)..row_at(units.end)
    }

    /// Runs `task(rows, their part of the output, thread)` on pieces of about equal work that cover the rows. `cost` is
    /// that of the whole job, and `thread` is as for `threads::for_each`. Give a short job a `move` closure.
    #[inline]
    pub fn share<O: ByRows>(
        self, cost: impl Into<Cost>, output: O, task: impl Fn(Range<usize>, O::Part, usize) + Sync,
    ) {
        let total = self.units().max(1);
        threads::for_ranges(total, 1, cost, move |units, thread| {
            let rows = self.rows_of(units, total);
            if !rows.is_empty() {
                // SAFETY: the ranges of units are disjoint, and so `rows_of` gives disjoint rows. We own the output.
                task(rows.clone(), unsafe { output.part(rows) }, thread);
            }
        });
    }

    /// As `share` with no output, and gives whether every piece gave true.
    #[inline]
    pub fn all(self, cost: impl Into<Cost>, task: impl Fn(Range<usize>) -> bool + Sync) -> bool {
        let all = &AtomicBool::new(true);
        self.share(cost, (), move |rows, (), _| threads::clear_unless(all, task(rows)));
        all.load(Relaxed)
    }

    /// As `share`, and gives the error of the first piece that has one.
    #[inline]
    pub fn try_share<O: ByRows>(
        self, cost: impl Into<Cost>, output: O, task: impl Fn(Range<usize>, O::Part, usize) -> Result + Sync,
    ) -> Result {
        let first = &Mutex::new((usize::MAX, Ok(())));
        self.share(cost, output, move |rows, part, thread| {
            if let Err(error) = task(rows.clone(), part, thread) {
                keep_first(first, rows.start, error);
            }
        });
        std::mem::replace(&mut first.lock().unwrap_or_else(PoisonError::into_inner).1, Ok(()))
    }
}

#[cold]
fn keep_first(first: &Mutex<(usize, Result)>, row: usize, error: Error) {
    let mut first = first.lock().unwrap_or_else(PoisonError::into_inner);
    if row < first.0 {
        *first = (row, Err(error));
    }
}

/// An output that threads divide along with the rows. `()` is none, and a pair is both.
///
/// # Safety
/// The parts of disjoint ranges of rows do not overlap.
pub unsafe trait ByRows: Sync {
    type Part;

    /// # Safety
    /// No other part with one of these rows is in use.
    unsafe fn part(&self, rows: Range<usize>) -> Self::Part;
}

// SAFETY: there is nothing to overlap.
unsafe impl ByRows for () {
    type Part = ();

    #[inline(always)]
    unsafe fn part(&self, _: Range<usize>) {}
}

// SAFETY: each half keeps its own parts apart.
unsafe impl<A: ByRows, B: ByRows> ByRows for (A, B) {
    type Part = (A::Part, B::Part);

    #[inline(always)]
    unsafe fn part(&self, rows: Range<usize>) -> Self::Part {
        // SAFETY: the rows are the caller's in both halves.
        unsafe { (self.0.part(rows.clone()), self.1.part(rows)) }
    }
}

/// An array with the same number of elements for each row. The last row may have fewer.
pub struct PerRow<'a, T> {
    elements: SharedMut<'a, T>,
    each: usize,
}

impl<'a, T> PerRow<'a, T> {
    #[inline(always)]
    pub fn new(elements: &'a mut [T], each: usize) -> Self {
        Self { elements: elements.into(), each }
    }
}

// SAFETY: the place of a row's elements never falls as the row rises.
unsafe impl<'a, T: Send + Sync> ByRows for PerRow<'a, T> {
    type Part = &'a mut [T];

    #[inline(always)]
    unsafe fn part(&self, rows: Range<usize>) -> Self::Part {
        let start = |row: usize| row.saturating_mul(self.each).min(self.elements.len());
        // SAFETY: these elements belong to the caller's rows.
        unsafe { self.elements.part(start(rows.start)..start(rows.end)) }
    }
}

/// An array with the same number of elements for each entry. A part starts with the first entry of its rows.
pub struct PerEntry<'a, I, T> {
    offsets: Offsets<'a, I>,
    elements: SharedMut<'a, T>,
    each: usize,
}

impl<'a, I, T> PerEntry<'a, I, T> {
    #[inline(always)]
    pub fn new(offsets: Offsets<'a, I>, elements: &'a mut [T], each: usize) -> Self {
        Self { offsets, elements: elements.into(), each }
    }
}

// SAFETY: the offsets ascend.
unsafe impl<'a, I: Index, T: Send + Sync> ByRows for PerEntry<'a, I, T> {
    type Part = &'a mut [T];

    #[inline(always)]
    unsafe fn part(&self, rows: Range<usize>) -> Self::Part {
        let entries = Some(self.offsets.span(rows)).filter(|entries| !entries.is_empty()).unwrap_or_default();
        // SAFETY: these elements belong to the caller's rows.
        unsafe { self.elements.part(entries.start.saturating_mul(self.each)..entries.end.saturating_mul(self.each)) }
    }
}

// SAFETY: the elements of a `MatMut` are distinct.
unsafe impl<'a, T: Send + Sync> ByRows for MatMut<'a, T> {
    type Part = MatMut<'a, T>;

    #[inline(always)]
    unsafe fn part(&self, rows: Range<usize>) -> Self::Part {
        let whole = self.ptr();
        // SAFETY: these elements belong to the caller's rows.
        unsafe { whole.part(rows, 0..whole.cols).view_mut() }
    }
}
