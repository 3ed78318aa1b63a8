//! Some of a pattern's rows as a pattern of their own.

use super::{Offsets, PatternRef};
use crate::base::Index;
use std::ops::Range;

impl<I: Index> Offsets<'_, I> {
    /// The offsets of `rows`, which are then numbered from 0. Positions stay as they are.
    #[inline(always)]
    pub fn row_range(self, rows: &Range<usize>) -> Self {
        // SAFETY: the slice has the offset of `rows.start` at least, and part of checked offsets needs no check.
        unsafe { Self::new_unchecked(&self.stored()[rows.start..][..=rows.len()], self.base()) }
    }

    /// With positions that count from the first entry.
    #[inline(always)]
    pub fn counted_from_first(self) -> Self {
        // SAFETY: the offsets ascend, so none is below the first.
        unsafe { Self::new_unchecked(self.stored(), self.stored()[0].get()) }
    }
}

impl<I: Index, J: Index, P: Copy> PatternRef<'_, I, J, P> {
    /// The pattern of `rows`, which are then numbered from 0. Positions stay as they are.
    #[inline(always)]
    pub fn row_range(self, rows: &Range<usize>) -> Self {
        // SAFETY: what `P` says of all rows holds for some of them.
        unsafe { PatternRef::new(self.offsets().row_range(rows), self.indices(), self.cols(), self.base()).assume() }
    }
}
