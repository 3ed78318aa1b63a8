//! The pattern of a compressed matrix. CSC is the CSR of the transpose, and BSR the CSR of its blocks.

use crate::backend::cpu::simd;
use crate::base::*;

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
