//! The block rows that a product computes. Only `bsrxmv` leaves some out, and gives each an end of its own.

use crate::base::*;
use crate::runtime::Arrays;
use crate::sparse::{SparsePtr, SparseRef};
use std::ops::Range;

/// Both arrays are null unless the matrix has `Storage::Starts`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SelectionPtr {
    /// Where each row ends.
    pub ends: Ptr<i32>,
    /// Null for all rows, or the `mask_len` rows to compute. The others' outputs are left alone.
    pub mask: Ptr<i32>,
    pub mask_len: usize,
}

impl SelectionPtr {
    pub const ALL: Self = Self { ends: Ptr::NULL, mask: Ptr::NULL, mask_len: 0 };

    /// How many of the rows of `a` are computed.
    #[inline(always)]
    pub fn count(&self, a: &SparsePtr) -> usize {
        if self.mask_len == 0 { a.rows } else { self.mask_len }
    }

    pub fn list(&mut self, a: &SparsePtr, reads_ends: bool, list: &mut Arrays<'_>) {
        list.indices("bsr_mask_ptr", &mut self.mask, self.mask_len);
        list.indices("bsr_end_ptr", &mut self.ends, if reads_ends { a.rows } else { 0 });
    }

    /// # Safety
    /// What `list` lists for these arguments is in host memory, and does not change during `'a`.
    #[inline(always)]
    pub unsafe fn view<'a>(&self, a: &SparsePtr, reads_ends: bool) -> SelectionRef<'a> {
        let ends_len = if reads_ends && !self.ends.is_null() { a.rows } else { 0 };
        // SAFETY: these are the lengths that `list` states.
        let (ends, mask) = unsafe { (self.ends.slice(ends_len), self.mask.slice(self.mask_len)) };
        SelectionRef { ends, mask, base: a.columns.base }
    }
}

/// A `SelectionPtr` in host memory. An array that is absent is empty.
#[derive(Clone, Copy)]
pub struct SelectionRef<'a> {
    ends: &'a [i32],
    pub mask: &'a [i32],
    base: usize,
}

impl SelectionRef<'_> {
    /// The `i`th row that is computed, which a bad mask may put outside the matrix.
    #[inline(always)]
    pub fn row(self, i: usize) -> usize {
        if self.mask.is_empty() { i } else { self.mask[i].rebased(self.base) }
    }

    /// The positions of that row's blocks, with `Storage::Starts`, unless the row or one of its offsets is bad.
    #[inline(always)]
    pub fn entries(self, a: SparseRef<'_>, i: usize) -> Option<Range<usize>> {
        let row = self.row(i);
        let (end, start) = (self.ends.get(row)?.rebased(self.base), a.row_data().get(row));
        (start <= end && end <= a.nnz).then_some(start..end)
    }

    /// Refuses a mask that selects a row outside the matrix.
    pub fn validate_mask(self, rows: usize) -> Result {
        check_indices("bsr_mask_ptr", self.mask, self.base, rows)
    }

    /// Refuses bad offsets and indices in the rows that a valid mask selects.
    pub fn validate_rows(self, a: SparseRef<'_>) -> Result {
        let (count, nnz) = (if self.mask.is_empty() { self.ends.len() } else { self.mask.len() }, a.nnz);
        let stored = |value: usize| value.wrapping_add(self.base) as i64;
        for (i, row) in (0..count).map(|i| self.row(i)).enumerate() {
            let (from, to) = (stored(a.row_data().get(row)), self.ends[row]);
            let bad_offsets = || error!(InvalidValue, "row {row} has invalid offsets {from} to {to}; nnzb = {nnz}");
            if let Some(at) = self.entries(a, i).ok_or_else(bad_offsets)?.find(|&at| a.columns().get(at) >= a.cols) {
                return Err(Error::bad_index("bsr_col_ind", at, stored(a.columns().get(at)), self.base, a.cols));
            }
        }
        Ok(())
    }
}
