//! A generic matrix's arrays, and copies of them in the one index type and value size that a conversion works in.

use super::array::Array;
use crate::base::*;
use crate::objects::SparseMatrix;
use crate::ops::convert::ell::hybrid::{Hybrid, Tail};
use crate::ops::convert::matrix::{Block, Matrix, Names};
use crate::runtime::Arrays;
use crate::sparse::PatternPtr;

/// What an operation keeps of a sparse matrix descriptor.
#[derive(Clone, Copy)]
pub struct Stored {
    /// Of the argument.
    pub name: &'static str,
    pub format: Format,
    /// For BSR, these three count blocks.
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub block: Block,
    pub ell_width: usize,
    pub base: usize,
    /// The offsets or the row indices, the other indices, and the values.
    pub arrays: [Array; 3],
}

impl Stored {
    pub fn new(name: &'static str, matrix: &SparseMatrix) -> Result<Self> {
        let &SparseMatrix { format, rows, cols, nnz, block_dim, ell_width, data_type, .. } = matrix;
        let array = |start: Ptr<u8>, index_type: IndexType, len: usize, step: usize| -> Result<Array> {
            Ok(Array { start, len, step, data_type: with_index!(index_type, I => Ok(index_type_of::<I>()))? })
        };
        let by_row = |len: usize, step: usize| array(matrix.row_data.cast(), matrix.row_type, len, step);
        let by_column = |len: usize| array(matrix.col_data.cast(), matrix.col_type, len, 1);
        let (major, minor) = match format {
            Format::Csr | Format::Bsr => (by_row(rows + 1, 1)?, by_column(nnz)?),
            Format::Csc => (by_column(cols + 1)?, by_row(nnz, 1)?),
            Format::Coo => (by_row(nnz, 1)?, by_column(nnz)?),
            Format::CooAos => (by_row(nnz, 2)?, by_row(nnz, 2)?),
            Format::Ell => (by_row(0, 1)?, by_column(nnz)?),
            Format::Bell => return Err(error!(NotImplemented, "{name} is blocked ELL, which has no conversions")),
        };
        let block = Block { height: block_dim, width: block_dim, direction: matrix.block_direction };
        let values = Array { start: matrix.values.cast(), len: nnz.saturating_mul(block.area()), step: 1, data_type };
        let fits = rows.max(cols).checked_mul(block_dim).is_some_and(|len| len < i64::MAX as usize);
        ensure!(fits && values.bytes() <= isize::MAX as usize, InvalidSize, "{name} is too large for any memory");
        let base = matrix.properties.base.offset();
        let mut stored = Self { name, format, rows, cols, nnz, block, ell_width, base, arrays: [major, minor, values] };
        stored.follow_pairs();
        Ok(stored)
    }

    /// Points the column indices of COO-AoS into the array of pairs.
    fn follow_pairs(&mut self) {
        let [major, minor, _] = &mut self.arrays;
        if major.step == 2 {
            minor.start = major.start.at(major.data_type.size());
        }
    }

    pub fn is_compressed(&self) -> bool {
        matches!(self.format, Format::Csr | Format::Csc | Format::Bsr)
    }

    /// The numbers of rows and of columns, counted in values.
    pub fn extent(&self) -> (usize, usize) {
        (self.rows * self.block.height, self.cols * self.block.width)
    }

    /// The same matrix, for work that needs no values.
    pub fn without_values(mut self) -> Self {
        self.arrays[2].len = 0;
        self
    }

    /// The same matrix, for work that writes only its offsets.
    pub fn without_entries(mut self) -> Self {
        (self.arrays[1].len, self.nnz) = (0, usize::MAX);
        self.without_values()
    }

    /// Refuses null arrays. A matrix without entries needs no offsets.
    pub fn require_arrays(&self) -> Result {
        for (array, what) in self.arrays.iter().zip(["offsets or row indices", "indices", "values"]) {
            let is_missing = array.start.is_null() && array.len > 0 && self.nnz > 0 && self.rows.min(self.cols) > 0;
            ensure!(!is_missing, InvalidPointer, "{} has null {what}", self.name);
        }
        Ok(())
    }

    /// Refuses index types that cannot address this shape with `nnz` entries.
    pub fn require_width(&self, nnz: usize) -> Result {
        let largest = match self.format {
            Format::Csr | Format::Bsr => [nnz + 1, self.cols],
            Format::Csc => [nnz + 1, self.rows],
            Format::Ell => [0, self.cols],
            _ => [self.rows, self.cols],
        };
        for (array, count) in self.arrays.iter().zip(largest) {
            let fits = array.data_type == DataType::I64 || count + self.base <= <i32 as Index>::MAX + 1;
            ensure!(fits, TypeMismatch, "{} has 32-bit indices, which cannot count to {count}", self.name);
        }
        Ok(())
    }

    pub fn list(&mut self, is_written: bool, list: &mut Arrays<'_>) {
        for (i, array) in self.arrays.iter_mut().enumerate().filter(|(i, array)| *i == 0 || array.step == 1) {
            let bytes = array.bytes();
            match (is_written, i) {
                (true, _) => list.writes(self.name, &mut array.start, bytes),
                (false, 2) => list.reads(self.name, &mut array.start, bytes),
                (false, _) => list.indices(self.name, &mut array.start, bytes),
            }
        }
        self.follow_pairs();
    }

    /// Copies each array into that of a matrix with the same layout, unless one is null or they are the same.
    ///
    /// # Safety
    /// The arrays are in host memory.
    pub unsafe fn copy_to(&self, target: &Self) {
        for (from, to) in self.arrays.into_iter().zip(target.arrays) {
            if from.start != to.start && !from.start.is_null() && !to.start.is_null() {
                // SAFETY: the caller's promise.
                unsafe { from.copy_to(to) };
            }
        }
    }

    /// The same matrix, with offsets that `Workspace::stage` will allocate.
    pub fn with_own_offsets(mut self) -> Self {
        self.arrays[0].start = Ptr::NULL;
        self
    }

    /// The bytes of one value, or 0 if there are none.
    fn value_size(&self) -> usize {
        if self.arrays[2].len == 0 { 0 } else { self.arrays[2].data_type.size() }
    }

    /// A staged matrix in a compressed format. CSC gives its transpose.
    pub fn matrix<I: Index>(&self) -> Matrix<I> {
        let (&Self { name, nnz, base, block, .. }, [major, minor, values]) = (self, self.arrays);
        let (rows, cols) = if self.format == Format::Csc { (self.cols, self.rows) } else { (self.rows, self.cols) };
        let pattern = PatternPtr { rows, cols, nnz, offsets: major.start.cast(), indices: minor.start.cast(), base };
        let [indices, values_name] = [minor, values].map(|array| if array.len == 0 { "" } else { name });
        let names = Names { offsets: name, indices, values: values_name };
        Matrix { pattern, block, values: values.start, size: self.value_size(), names }
    }

    /// A staged matrix in ELL or COO.
    pub fn hybrid<I: Index>(&self) -> Hybrid<I> {
        let (&Self { rows, cols, base, ell_width, .. }, [major, minor, values]) = (self, self.arrays);
        let (indices, values) = (minor.start.cast(), values.start);
        let tail = Tail { len: major.len, rows: major.start.cast(), columns: indices, values };
        Hybrid { rows, cols, base, size: self.value_size(), width: ell_width, indices, values, tail }
    }
}

fn index_type_of<I: Index>() -> DataType {
    if size_of::<I>() == 4 { DataType::I32 } else { DataType::I64 }
}

/// Owns the temporary arrays of one conversion.
pub struct Workspace {
    /// The types of a matrix's three arrays while it is worked on.
    types: [DataType; 3],
    blocks: Vec<Scratch<u8>>,
}

impl Workspace {
    /// Values keep their type if both matrices have it and conversions move its size. Any other fits a `C64`.
    pub fn new<I: Index>(source: &Stored, target: &Stored) -> Self {
        let (from, to) = (source.arrays[2].data_type, target.arrays[2].data_type);
        let values = if from == to && from.size() >= 4 { from } else { DataType::C64 };
        Self { types: [index_type_of::<I>(), index_type_of::<I>(), values], blocks: Vec::new() }
    }

    fn allocate(&mut self, len: usize, data_type: DataType) -> Result<Ptr<u8>> {
        if len == 0 {
            return Ok(Ptr(std::ptr::dangling_mut::<C64>()).cast());
        }
        self.blocks.try_reserve(1)?;
        self.blocks.push(Scratch::new(len.saturating_mul(data_type.size()))?);
        Ok(self.blocks[self.blocks.len() - 1].ptr())
    }

    /// `matrix` in the working types. Arrays that are not in them already, or are null, are new and uninitialised.
    pub fn stage(&mut self, matrix: &Stored) -> Result<Stored> {
        let mut staged = *matrix;
        for (array, data_type) in staged.arrays.iter_mut().zip(self.types) {
            if array.data_type != data_type || array.step != 1 || array.start.is_null() {
                *array = Array { start: self.allocate(array.len, data_type)?, len: array.len, step: 1, data_type };
            }
        }
        Ok(staged)
    }

    /// `stage`, with the contents.
    ///
    /// # Safety
    /// The arrays are in host memory, and have passed `require_arrays`. `I` is the working index type.
    pub unsafe fn load<I: Index>(&mut self, matrix: &Stored) -> Result<Stored> {
        let staged = self.stage(matrix)?;
        // SAFETY: the caller's promise.
        unsafe {
            matrix.copy_to(&staged);
            if matrix.is_compressed() && matrix.arrays[0].start.is_null() {
                staged.arrays[0].start.cast().slice_mut(staged.arrays[0].len).fill(I::new(matrix.base));
            }
        }
        Ok(staged)
    }

    /// A new CSR matrix of the extent of `like`, with values if that has some.
    pub fn csr(&mut self, like: &Stored, nnz: usize) -> Result<Stored> {
        let ((rows, cols), mut arrays) = (like.extent(), like.arrays);
        let lens = [rows + 1, nnz, if like.value_size() == 0 { 0 } else { nnz }];
        arrays.iter_mut().zip(lens).for_each(|(array, len)| (array.start, array.len) = (Ptr::NULL, len));
        self.stage(&Stored { format: Format::Csr, rows, cols, nnz, block: Block::SINGLE, arrays, ..*like })
    }
}
