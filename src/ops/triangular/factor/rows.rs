//! The matrix that is being factorised, as the eliminations see it.

use crate::base::*;
use crate::ops::triangular::solve::pivots::Pivots;
use crate::sparse::PatternPtr;
use std::ops::Range;

/// A search costs about as much as passing over this many entries.
pub const SEARCH_COST: usize = 12;

#[derive(Clone, Copy)]
pub struct Rows<'a, T> {
    pub pattern: PatternPtr<i32, i32>,
    pub values: Ptr<T>,
    /// For each finished row, the position of its pivot, or -1 if it cannot be divided by.
    pub diagonals: Ptr<i32>,
    pub pivots: &'a Pivots,
    pub tolerance: f64,
    /// ROCm 5's ILU neither boosts nor reports a pivot that no later row divides by.
    pub ignores_unused: bool,
}

impl<T> Rows<'_, T> {
    /// # Safety
    /// The row is finished.
    #[inline(always)]
    pub unsafe fn pivot_position(&self, row: usize) -> Option<usize> {
        // SAFETY: the caller's promise.
        usize::try_from(unsafe { self.diagonals.get(row) }).ok()
    }

    /// # Safety
    /// This thread is finishing the row.
    #[inline(always)]
    pub unsafe fn set_pivot_position(&self, row: usize, position: Option<usize>) {
        // SAFETY: the caller's promise.
        unsafe { self.diagonals.set(row, position.map_or(-1, i32::new)) }
    }

    /// Notes which rows some later row is eliminated with. A row's mark lasts until it is finished.
    ///
    /// # Safety
    /// The arrays are in host memory, and the factorisation has not started.
    pub unsafe fn mark_used(&self) {
        for row in 0..self.pattern.rows {
            // SAFETY: the caller's promise.
            unsafe {
                self.diagonals.set(row, 0);
                let columns = self.pattern.row(row).map(|position| self.pattern.column(position));
                columns.take_while(|&column| column < row).for_each(|column| self.diagonals.set(column, 1));
            }
        }
    }

    /// # Safety
    /// `mark_used` has run, and this thread is finishing the row.
    #[inline(always)]
    pub unsafe fn is_marked_used(&self, row: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe { self.diagonals.get(row) != 0 }
    }
}

/// Calls `visit(p, q)` on each pair of positions from `left` and `right` that have the same column, in ascending order.
/// It searches a range that is much the longer, so that a dense row costs others little.
///
/// # Safety
/// Each range lies within a row of the pattern, which is sorted and in host memory.
#[inline(always)]
pub unsafe fn for_each_match(
    pattern: &PatternPtr<i32, i32>, left: Range<usize>, right: Range<usize>, mut visit: impl FnMut(usize, usize),
) {
    let swapped = left.len() > right.len();
    let (few, many) = if swapped { (right, left) } else { (left, right) };
    // SAFETY: the caller's promise.
    let [wanted, mut rest] = [&few, &many].map(|it| unsafe { pattern.indices.at(it.start).slice(it.len()) });
    let searches = rest.len() > SEARCH_COST * wanted.len();
    for (position, &index) in few.zip(wanted) {
        let before = |&other: &i32| other < index;
        rest = &rest
            [if searches { rest.partition_point(before) } else { rest.iter().take_while(|it| before(it)).count() }..];
        if rest.first() == Some(&index) {
            let other = many.end - rest.len();
            let (p, q) = if swapped { (other, position) } else { (position, other) };
            visit(p, q);
        }
    }
}
