//! The matrix that is being factorised, as the eliminations see it.

use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::analysis::pivots::Pivots;
use crate::sparse::{Offsets, PatternPtr, PatternRef, Sorted};
use std::{
    ops::Range,
    sync::atomic::{AtomicI32, Ordering::Relaxed},
};

/// A search costs about as much as passing over this many entries. No benchmark gains from searching, but without it
/// one dense row makes the time grow with the square of the rows.
pub const SEARCH_COST: usize = 12;

/// What `for_padded` pads the rows of a ragged matrix to a multiple of.
pub const SHORT_ROW: usize = 4;

/// A square pattern with no repeated entry.
pub type FactorPattern<'a> = PatternRef<'a, i32, i32, Sorted>;

/// Views a pattern without checking it again, as `docs/reference/settings.md` says of the calls that follow an analysis.
///
/// # Safety
/// It is in host memory, has rows, was found valid and sorted by an earlier stage, and does not change until `'a` ends.
#[inline(always)]
pub unsafe fn trusted<'a>(pattern: PatternPtr<i32, i32>) -> FactorPattern<'a> {
    let PatternPtr { rows, cols, nnz, offsets, indices, base } = pattern;
    // SAFETY: the earlier stage checked the offsets and the indices, and the C caller has not changed them since.
    unsafe {
        PatternRef::new(Offsets::new_unchecked(offsets.slice(rows + 1), base), indices.slice(nnz), cols, base).assume()
    }
}

/// The addresses of a pattern's offsets and indices, for the loops over single entries, which check no bounds.
#[inline(always)]
pub fn addresses(pattern: FactorPattern<'_>) -> [Ptr<i32>; 2] {
    [Ptr::new(pattern.offsets().stored().as_ptr()), Ptr::new(pattern.indices().as_ptr())]
}

/// The factors so far. An elimination may be given a `RowSpan` only if the pattern is the one that was analysed, the
/// values are in host memory, the rows that the span's entries name are finished, and no other thread has its row.
#[derive(Clone, Copy)]
pub struct Factors<'a, T> {
    pub pattern: FactorPattern<'a>,
    pub values: Ptr<T>,
    /// For each finished row, the position of its pivot, or -1 if it cannot be divided by. The others have 0, or 1 once
    /// `mark_used` has marked them.
    pub diagonals: &'a [AtomicI32],
    pub pivots: &'a Pivots,
    pub tolerance: f64,
    /// Whether ILU neither boosts nor reports a pivot that no later row divides by.
    pub ignores_unused: bool,
    /// Whether rows need earlier ones from beyond the core's own cache, at random.
    pub fetches: bool,
}

impl<T> Factors<'_, T> {
    #[inline(always)]
    pub fn pivot_position(&self, finished_row: usize) -> Option<usize> {
        usize::try_from(self.diagonals[finished_row].load(Relaxed)).ok()
    }

    #[inline(always)]
    pub fn finish(&self, row: usize, pivot_position: Option<usize>) {
        self.diagonals[row].store(pivot_position.map_or(-1, i32::new), Relaxed);
    }

    /// Asks for the lower parts of the rows that a row soon after this one needs. Each ends at its pivot, and for a row
    /// that is not finished the address is useless but harmless.
    #[inline(always)]
    pub fn fetch_after(&self, row: usize) {
        const AHEAD: usize = 2;
        if self.fetches && row + AHEAD < self.pattern.rows() {
            for earlier in self.pattern.columns(row + AHEAD).take_while(|&column| column < row) {
                let ([offsets, indices], pivot) =
                    (addresses(self.pattern), self.diagonals[earlier].load(Relaxed).get());
                simd::prefetch(offsets.at(earlier));
                simd::prefetch(indices.at(pivot).rebased(2));
                simd::prefetch(self.values.at(pivot));
                simd::prefetch(self.values.at(pivot).rebased(4));
            }
        }
    }

    /// Before the factorisation starts, notes which rows some later row is eliminated with.
    pub fn mark_used(&self) {
        for row in 0..self.pattern.rows() {
            let earlier = self.pattern.columns(row).take_while(|&column| column < row);
            earlier.for_each(|column| self.diagonals[column].store(1, Relaxed));
        }
    }

    #[inline(always)]
    pub fn is_marked_used(&self, unfinished_row: usize) -> bool {
        self.diagonals[unfinished_row].load(Relaxed) != 0
    }
}

/// Calls `visit(p, q)` on each pair of positions from `left` and `right` that have the same column, in ascending order.
/// Each range lies within a row. It searches a range that is much the longer, so that a dense row costs others little.
#[inline(always)]
pub fn for_each_match(
    pattern: FactorPattern<'_>, left: Range<usize>, right: Range<usize>, mut visit: impl FnMut(usize, usize),
) {
    let swapped = left.len() > right.len();
    let (few, many) = if swapped { (right, left) } else { (left, right) };
    let (wanted, mut rest) = (&pattern.indices()[few.clone()], &pattern.indices()[many.clone()]);
    let searches = rest.len() > SEARCH_COST * wanted.len();
    for (position, &index) in few.zip(wanted) {
        let before = |&other: &i32| other < index;
        let passed =
            if searches { rest.partition_point(before) } else { rest.iter().take_while(|it| before(it)).count() };
        rest = &rest[passed..];
        if rest.first() == Some(&index) {
            let other = many.end - rest.len();
            let (p, q) = if swapped { (other, position) } else { (position, other) };
            visit(p, q);
        }
    }
}

/// Calls `visit` on each of the `positions`, and then on `spare` until it has made some multiple of `PADDING` calls. Fewer
/// branches then depend on the length of a row.
#[inline(always)]
pub fn for_padded<const PADDING: usize>(positions: Range<usize>, spare: usize, mut visit: impl FnMut(usize)) {
    let mut first = positions.start;
    if PADDING == 1 && positions.is_empty() {
        return;
    }
    loop {
        for position in first..first + PADDING {
            visit(std::hint::select_unpredictable(PADDING == 1 || position < positions.end, position, spare));
        }
        simd::keep_rolled();
        first += PADDING;
        if first >= positions.end {
            return;
        }
    }
}
