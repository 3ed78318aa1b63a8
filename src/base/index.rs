//! The two index widths.

use super::{Element, Error, Result};

pub trait Index: Element + Ord + std::fmt::Display + Into<i64> {
    /// The largest value, as a count.
    const MAX: usize;
    /// The offsets of a matrix that has no rows.
    const ONLY_ZERO: &[Self];

    /// Truncates: callers have checked that their sizes fit.
    fn new(value: usize) -> Self;

    /// Sign-extends, so that a negative index compares above every length.
    fn get(self) -> usize;

    /// The zero-based position that this index names. One below the base compares above every length.
    #[inline(always)]
    fn rebased(self, base: usize) -> usize {
        self.get().wrapping_sub(base)
    }
}

macro_rules! indices {
    ($($type:ty),+) => {
        $(impl Index for $type {
            const MAX: usize = <$type>::MAX as usize;
            const ONLY_ZERO: &[Self] = &[0];

            #[inline(always)]
            fn new(value: usize) -> Self {
                value as Self
            }

            #[inline(always)]
            fn get(self) -> usize {
                self as usize
            }
        })+
    };
}

indices!(i32, i64);

/// Refuses the first entry of the array called `name` that is outside `base..base + limit`.
pub fn check_indices<I: Index>(name: &str, indices: &[I], base: usize, limit: usize) -> Result {
    let limit = limit.min(I::MAX + 1 - base);
    match indices.iter().position(|index| index.rebased(base) >= limit) {
        Some(position) => Err(Error::bad_index(name, position, indices[position].into(), base, limit)),
        None => Ok(()),
    }
}

/// The length of the shortest array that `indices` can point into.
pub fn extent<I: Index>(indices: &[I], base: usize) -> usize {
    indices.iter().max().map_or(0, |&largest| largest.into().saturating_add(1 - base as i64).max(0) as usize)
}
