//! The compressed matrix that conversions read and write: general BSR, of which CSR has blocks of one value.

use crate::base::*;
pub use crate::ops::args::matrix::{Names, blame};
use crate::ops::args::null;
use crate::runtime::Arrays;
pub use crate::sparse::BlockShape as Block;
use crate::sparse::PatternPtr;

/// Few calls are told the number of entries. The pattern's `nnz` is then only a bound, and the offsets decide.
#[derive(Clone, Copy)]
pub struct Matrix<I> {
    pub pattern: PatternPtr<I, I>,
    pub block: Block,
    pub values: Ptr<u8>,
    /// The bytes of one value, or 0 if only the pattern matters.
    pub size: usize,
    pub names: Names,
}

impl<I: Index> Matrix<I> {
    /// How many entries the arrays hold. Where the last offset is impossible, none: `validate` then refuses it.
    ///
    /// # Safety
    /// The offsets are in host memory, or there are no rows.
    unsafe fn len(&self) -> usize {
        // SAFETY: the caller's promise.
        Some(unsafe { self.pattern.entries() }.end).filter(|&end| end <= self.pattern.nnz).unwrap_or(0)
    }

    pub fn block_bytes(&self) -> usize {
        self.block.area().saturating_mul(self.size)
    }

    /// Lists the offsets and indices, as only read.
    pub fn list_pattern(&mut self, list: &mut Arrays<'_>) {
        list.indices(self.names.offsets, &mut self.pattern.offsets, self.pattern.rows + 1);
        let this = *self;
        // SAFETY: a length is worked out only when the offsets are in host memory.
        list.indices(this.names.indices, &mut self.pattern.indices, || unsafe { this.len() });
    }

    /// Lists a matrix that is only read.
    pub fn list_read(&mut self, list: &mut Arrays<'_>) {
        self.list_pattern(list);
        let this = *self;
        // SAFETY: a length is worked out only when the offsets are in host memory.
        list.reads(this.names.values, &mut self.values, || unsafe { this.len() }.saturating_mul(this.block_bytes()));
    }

    /// Lists a matrix whose offsets are known, and whose entries are written.
    pub fn list_filled(&mut self, list: &mut Arrays<'_>) {
        list.indices(self.names.offsets, &mut self.pattern.offsets, self.pattern.rows + 1);
        let this = *self;
        // SAFETY: a length is worked out only when the offsets are in host memory.
        self.list_entries(|| unsafe { this.len() }, list);
    }

    /// Lists a matrix that is written whole, with `len` entries.
    pub fn list_written(&mut self, len: impl Fn() -> usize, list: &mut Arrays<'_>) {
        self.list_offsets(list);
        self.list_entries(len, list);
    }

    /// Lists the offsets alone, as written.
    pub fn list_offsets(&mut self, list: &mut Arrays<'_>) {
        list.writes(self.names.offsets, &mut self.pattern.offsets, self.pattern.rows + 1);
    }

    fn list_entries(&mut self, len: impl Fn() -> usize, list: &mut Arrays<'_>) {
        let bytes = self.block_bytes();
        list.writes(self.names.indices, &mut self.pattern.indices, &len);
        list.writes(self.names.values, &mut self.values, || len().saturating_mul(bytes));
    }

    /// Refuses arrays that are null, or too short, for `len` entries.
    pub fn require_room(&self, len: usize) -> Result {
        let (names, room) = (self.names, self.pattern.nnz.min(I::MAX - self.pattern.base));
        for (name, is_null) in [(names.indices, self.pattern.indices.is_null()), (names.values, self.values.is_null())]
        {
            if len > 0 && is_null && !name.is_empty() {
                return Err(null(name));
            }
        }
        ensure!(len <= room, InvalidSize, "{} can address {room} entries, and there are {len}", names.offsets);
        Ok(())
    }

    /// Refuses what would make the entries unsafe to reach: bad offsets, and null arrays.
    ///
    /// # Safety
    /// The offsets are in host memory, or there are no rows.
    pub unsafe fn validate(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            self.pattern.validate_offsets().map_err(|error| blame(self.names.offsets, error))?;
            self.require_room(self.pattern.entries().len())
        }
    }

    /// `validate`, and every index.
    ///
    /// # Safety
    /// The offsets and indices are in host memory, or empty.
    pub unsafe fn validate_indices(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            self.validate()?;
            let has_indices = !self.names.indices.is_empty();
            if has_indices { self.pattern.validate(false) } else { Ok(()) }.map_err(|it| blame(self.names.indices, it))
        }
    }

    /// The error for a row that turns out to have another length than its offsets give it.
    #[cold]
    pub fn miscounted(&self, row: usize) -> Error {
        let name = self.names.offsets;
        error!(InvalidValue, "{name} gives row {row} the wrong length: count again, with the same input")
    }
}

impl crate::ops::args::matrix::MatrixArgs {
    /// The sizes count blocks.
    pub(super) fn matrix(self, rows: usize, cols: usize, block: Block, base: usize) -> Matrix<i32> {
        let Self { offsets, indices, values, size, names } = self;
        let pattern = PatternPtr { rows, cols, nnz: <i32 as Index>::MAX, offsets, indices, base };
        Matrix { pattern, block, values, size, names }
    }
}
