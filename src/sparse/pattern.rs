//! The pattern of a compressed matrix. CSC is the CSR of the transpose, and BSR the CSR of its blocks.

use crate::backend::cpu::simd;
use crate::base::*;
use std::ops::Range;

/// `rows + 1` offsets into `nnz` column indices, both counted from `base`.
#[derive(Clone, Copy)]
pub struct PatternPtr<I, J> {
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub offsets: Ptr<I>,
    pub indices: Ptr<J>,
    pub base: usize,
}

impl<I: Index, J: Index> PatternPtr<I, J> {
    /// From the arguments of a typed call.
    pub fn typed(rows: usize, cols: usize, nnz: usize, offsets: *const I, indices: *const J, base: IndexBase) -> Self {
        Self { rows, cols, nnz, offsets: Ptr::new(offsets), indices: Ptr::new(indices), base: base.offset() }
    }

    /// The position of the first entry of `row`, which may be `rows`.
    ///
    /// # Safety
    /// The offsets are in host memory.
    #[inline(always)]
    pub unsafe fn start(&self, row: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe { self.offsets.get(row) }.rebased(self.base)
    }

    /// The positions of the entries of `row`.
    ///
    /// # Safety
    /// The offsets are in host memory, and `row` is below `rows`.
    #[inline(always)]
    pub unsafe fn row(&self, row: usize) -> Range<usize> {
        // SAFETY: the caller's promise.
        unsafe { self.start(row)..self.start(row + 1) }
    }

    /// The zero-based column of the entry at `position`.
    ///
    /// # Safety
    /// The indices are in host memory, and `position` is below `nnz`.
    #[inline(always)]
    pub unsafe fn column(&self, position: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe { self.indices.get(position) }.rebased(self.base)
    }

    /// The positions of all entries, which need not start at 0 or end at `nnz`.
    ///
    /// # Safety
    /// The offsets are in host memory, or there are no rows.
    pub unsafe fn entries(&self) -> Range<usize> {
        // SAFETY: the caller's promise.
        if self.rows == 0 { 0..0 } else { unsafe { self.start(0)..self.start(self.rows) } }
    }

    /// The first row that starts at or after `position`, or `rows` if none does.
    ///
    /// # Safety
    /// The offsets are in host memory.
    pub unsafe fn first_row_from(&self, position: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe { self.offsets.slice(self.rows) }.partition_point(|start| start.rebased(self.base) < position)
    }

    /// Calls `visit(row, positions)` on the rows that `entries` spans. The first and last may be partial.
    ///
    /// # Safety
    /// The offsets are in host memory and valid, and `entries` lies within `self.entries()`.
    #[inline(always)]
    pub unsafe fn for_each_row_in(&self, entries: Range<usize>, mut visit: impl FnMut(usize, Range<usize>)) {
        // SAFETY: the caller's promise.
        unsafe {
            let (mut row, mut start) = (self.first_row_from(entries.start + 1), entries.start);
            while start < entries.end {
                let end = self.start(row).min(entries.end);
                visit(row - 1, start..end);
                (row, start) = (row + 1, end);
            }
        }
    }

    /// # Safety
    /// As for `checked_offsets`.
    pub unsafe fn validate_offsets(&self) -> Result {
        // SAFETY: the view ends here.
        unsafe { self.checked_offsets() }.map(drop)
    }

    /// # Safety
    /// As for `view`.
    pub unsafe fn validate(&self, sorted: bool) -> Result {
        // SAFETY: the view ends here.
        let pattern = unsafe { self.view() }?;
        if sorted { pattern.check_sorted().map(drop) } else { pattern.check_indices().map(drop) }
    }
}

/// The smallest and the largest index.
pub fn bounds<I: Index>(indices: &[I]) -> Option<(I, I)> {
    let &first = indices.first()?;
    Some(simd::widest(
        #[inline(always)]
        || indices.iter().fold((first, first), |(low, high), &index| (low.min(index), high.max(index))),
    ))
}

/// Whether every index is in `base..base + limit`.
pub fn all_inside<I: Index>(indices: &[I], base: usize, limit: usize) -> bool {
    bounds(indices).is_none_or(|(low, high)| low.rebased(base).max(high.rebased(base)) < limit)
}

/// How many indices are below the one before.
pub(super) fn descents<I: Index>(indices: &[I]) -> usize {
    let Some(later) = indices.get(1..) else { return 0 };
    simd::widest(
        #[inline(always)]
        || indices.iter().zip(later).fold(I::new(0), |count, (a, b)| I::new(count.get() + usize::from(a > b))).get(),
    )
}

/// Whether no index is below the one before.
pub fn ascends<I: Index>(indices: &[I]) -> bool {
    descents(indices) == 0
}

/// A checksum that depends on where each word is. Those of an array's parts, each given its `start`, add up.
pub fn fingerprint(words: &[u32], start: usize) -> u64 {
    const ODD: u32 = 0x9E37_79B9;
    simd::widest(
        #[inline(always)]
        || {
            let (mut sum, mut place) = (0u64, (start as u32).wrapping_mul(ODD));
            for &word in words {
                // Every step keeps different words apart, so one changed word always shows.
                let mixed = (word ^ place).wrapping_mul(ODD);
                sum = sum.wrapping_add(u64::from(mixed ^ mixed >> 15) * u64::from(place | 1));
                place = place.wrapping_add(ODD);
            }
            sum
        },
    )
}
