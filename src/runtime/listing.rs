//! How the arrays of a matrix are listed for the runtime.

use super::Arrays;
use crate::base::Index;
use crate::sparse::{IndexPtr, PatternPtr, SparsePtr, Storage, VecPtr};

impl IndexPtr {
    pub fn list(&mut self, name: &'static str, len: usize, list: &mut Arrays<'_>) {
        list.indices(name, &mut self.start, len.saturating_mul(self.width));
    }
}

impl<I: Index, J: Index> PatternPtr<I, J> {
    pub fn list(&mut self, offsets_name: &'static str, indices_name: &'static str, list: &mut Arrays<'_>) {
        list.indices(offsets_name, &mut self.offsets, self.rows + 1);
        list.indices(indices_name, &mut self.indices, self.nnz);
    }
}

impl SparsePtr {
    pub fn list_pattern(&mut self, batches: usize, list: &mut Arrays<'_>) {
        let name = match self.layout {
            Storage::Compressed | Storage::Starts | Storage::Slices => "the offset array of A",
            Storage::Coordinates => "the row array of A",
            Storage::Pairs | Storage::Slots => "the index array of A",
        };
        let len = self.row_data_len();
        self.row_data.list(name, (batches - 1) * self.row_data_stride + len, list);
        let len = self.entries_len(batches);
        self.columns.list("the index array of A", len, list);
    }
}

impl<T> VecPtr<T> {
    pub fn list(&mut self, name: &'static str, is_written: bool, list: &mut Arrays<'_>) {
        let (mut start, span) = (self.lowest(), self.span());
        if is_written {
            list.writes(name, &mut start, span)
        } else {
            list.reads(name, &mut start, span)
        }
        *self = Self::from_lowest(start, self.len, self.stride);
    }
}
