//! Writable views: of a compressed matrix's entries, and of a whole dense matrix.

use super::partition::PerEntry;
use super::{BlockShape, MatMut, Offsets};
use crate::base::{Element, Index};

/// A compressed matrix whose offsets are known, and whose entries are to be written. Its indices have the offsets' base.
pub struct CompressedMut<'a, I, J, T> {
    pub offsets: Offsets<'a, I>,
    pub block: BlockShape,
    pub indices: &'a mut [J],
    pub values: &'a mut [T],
}

impl<'a, I: Index, J, T> CompressedMut<'a, I, J, T> {
    /// Its indices and values, for threads to divide along with the rows.
    pub fn by_rows(self) -> (PerEntry<'a, I, J>, PerEntry<'a, I, T>) {
        (PerEntry::new(self.offsets, self.indices, 1), PerEntry::new(self.offsets, self.values, self.block.area()))
    }
}

impl<T: Element> MatMut<'_, T> {
    /// Sets every element to zero. Panics unless the elements of a row are adjacent.
    pub fn clear(&mut self) {
        let whole = self.ptr();
        if whole.is_empty() || (whole.row_stride, whole.col_stride) != (whole.cols, 1) {
            return (0..whole.rows).for_each(|row| self.row(row).fill(T::default()));
        }
        // SAFETY: the rows have no gaps between them, so these are the elements of the view. Zeros make an `Element`.
        unsafe { whole.values.0.write_bytes(0, whole.rows * whole.cols) }
    }
}
