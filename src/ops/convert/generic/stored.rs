//! A generic matrix's arrays, and copies of them in the one index type and value type that a conversion works in.

use super::array::ArrayPtr;
use super::convert::{Generic, GenericMut, GenericRef, Outline};
use crate::base::*;
use crate::objects::SparseMatrix;
use crate::ops::convert::matrix::address_of;
use crate::runtime::Arrays;

/// What an operation keeps of a sparse matrix descriptor. Unlike `SparsePtr`, it takes any two index widths.
#[derive(Clone, Copy)]
pub struct GenericPtr {
    pub outline: Outline,
    /// The offsets or the row indices, the other indices, and the values.
    pub arrays: [ArrayPtr; 3],
}

impl GenericPtr {
    pub fn new(name: &'static str, matrix: &SparseMatrix) -> Result<Self> {
        let &SparseMatrix { format, rows, cols, nnz, block_dim, ell_width, data_type, .. } = matrix;
        let array = |start: Ptr<u8>, index_type: IndexType, len: usize, step: usize| -> Result<ArrayPtr> {
            Ok(ArrayPtr { start, len, step, data_type: with_index!(index_type, I => Ok(index_type_of::<I>()))? })
        };
        let by_row = |len: usize, step: usize| array(matrix.row_data.cast(), matrix.row_type, len, step);
        let by_column = |len: usize| array(matrix.col_data.cast(), matrix.col_type, len, 1);
        let (major, minor) = match format {
            Format::Csr | Format::Bsr => (by_row(rows + 1, 1)?, by_column(nnz)?),
            Format::Csc => (by_column(cols + 1)?, by_row(nnz, 1)?),
            Format::Coo => (by_row(nnz, 1)?, by_column(nnz)?),
            Format::CooAos => (by_row(nnz, 2)?, by_row(nnz, 2)?),
            Format::Ell => (by_row(0, 1)?, by_column(nnz)?),
            Format::Bell | Format::Sell => {
                return Err(error!(NotImplemented, "{name} is {format:?}, and this call cannot convert that format"));
            }
        };
        let (block, base) = (matrix.block(), matrix.properties.base.offset());
        let values =
            ArrayPtr { start: matrix.values.cast(), len: nnz.saturating_mul(block.area()), step: 1, data_type };
        let fits = rows.max(cols).checked_mul(block_dim).is_some_and(|len| len < i64::MAX as usize);
        ensure!(fits && values.bytes() <= isize::MAX as usize, InvalidSize, "{name} is too large for any memory");
        let outline = Outline { name, format, rows, cols, nnz, block, ell_width, base };
        let mut matrix = Self { outline, arrays: [major, minor, values] };
        matrix.follow_pairs();
        Ok(matrix)
    }

    /// Points the column indices of COO-AoS into the array of pairs.
    fn follow_pairs(&mut self) {
        let [major, minor, _] = &mut self.arrays;
        if major.step == 2 {
            minor.start = major.start.at(major.data_type.size());
        }
    }

    /// The same matrix, for work that uses only its first `count` arrays.
    pub fn first_arrays(mut self, count: usize) -> Self {
        self.arrays[count..].iter_mut().for_each(|array| array.len = 0);
        self
    }

    /// Refuses null arrays. A matrix without entries needs no offsets.
    pub fn require_arrays(&self) -> Result {
        let Outline { name, rows, cols, nnz, .. } = self.outline;
        for (array, what) in self.arrays.iter().zip(["offsets or row indices", "indices", "values"]) {
            let is_missing = array.start.is_null() && array.len > 0 && nnz > 0 && rows.min(cols) > 0;
            ensure!(!is_missing, InvalidPointer, "{name} has null {what}");
        }
        Ok(())
    }

    /// Refuses index types that cannot address this shape with `nnz` entries.
    pub fn require_width(&self, nnz: usize) -> Result {
        let Outline { name, format, rows, cols, base, .. } = self.outline;
        let largest = match format {
            Format::Csr | Format::Bsr => [nnz + 1, cols],
            Format::Csc => [nnz + 1, rows],
            Format::Ell => [0, cols],
            _ => [rows, cols],
        };
        for (array, count) in self.arrays.iter().zip(largest) {
            let fits = array.data_type == DataType::I64 || count + base <= <i32 as Index>::MAX + 1;
            ensure!(fits, TypeMismatch, "{name} has 32-bit indices, which cannot count to {count}");
        }
        Ok(())
    }

    pub fn list(&mut self, is_written: bool, list: &mut Arrays<'_>) {
        for (i, array) in self.arrays.iter_mut().enumerate().filter(|(i, array)| *i == 0 || array.step == 1) {
            let (name, bytes) = (self.outline.name, array.bytes());
            match (is_written, i) {
                (true, _) => list.writes(name, &mut array.start, bytes),
                (false, 2) => list.reads(name, &mut array.start, bytes),
                (false, _) => list.indices(name, &mut array.start, bytes),
            }
        }
        self.follow_pairs();
    }

    /// Copies each array into that of a matrix whose arrays correspond element by element.
    ///
    /// # Safety
    /// The arrays are in host memory, and no view of the target is in use.
    pub unsafe fn copy_to(&self, target: &Self) {
        // SAFETY: the C interface keeps two arrays apart, unless they are the same.
        self.arrays.into_iter().zip(target.arrays).for_each(|(from, to)| unsafe { from.copy_to(to) });
    }

    /// The values, or for a bare pattern as many `()` as anyone could ask for.
    fn values<V>(&self) -> (Ptr<V>, usize) {
        (address_of(self.arrays[2].start), if size_of::<V>() == 0 { usize::MAX } else { self.arrays[2].len })
    }

    /// # Safety
    /// It has been staged in these types, and its arrays are in host memory and do not change during `'a`.
    pub unsafe fn view<'a, I, V>(&self) -> GenericRef<'a, I, V> {
        let ([major, minor, _], (values, len)) = (self.arrays, self.values());
        // SAFETY: staging left each array contiguous, and not null.
        unsafe {
            let [major, minor] = [major, minor].map(|array| array.start.cast().slice(array.len));
            Generic { outline: self.outline, major, minor, values: values.slice(len) }
        }
    }

    /// # Safety
    /// As for `view`, and nothing else uses the arrays during `'a`.
    pub unsafe fn view_mut<'a, I, V>(&self) -> GenericMut<'a, I, V> {
        let ([major, minor, _], (values, len)) = (self.arrays, self.values());
        // SAFETY: staging left each array contiguous, and not null.
        unsafe {
            let [major, minor] = [major, minor].map(|array| array.start.cast().slice_mut(array.len));
            Generic { outline: self.outline, major, minor, values: values.slice_mut(len) }
        }
    }
}

fn index_type_of<I: Index>() -> DataType {
    if size_of::<I>() == 4 { DataType::I32 } else { DataType::I64 }
}

/// Owns the copies that bring the matrices of one conversion into its working types.
pub struct Staging {
    /// The types of a matrix's three arrays while it is worked on.
    pub types: [DataType; 3],
    copies: Vec<Scratch<u8>>,
}

impl Staging {
    /// Values keep their type if both matrices have it and conversions move its size. Any other fits a `C64`.
    pub fn new<I: Index>(source: &GenericPtr, target: &GenericPtr) -> Self {
        let (from, to) = (source.arrays[2].data_type, target.arrays[2].data_type);
        let values = if from == to && from.size() >= 4 { from } else { DataType::C64 };
        Self { types: [index_type_of::<I>(), index_type_of::<I>(), values], copies: Vec::new() }
    }

    /// `matrix` in the working types. An array that is not in them already, is null, or overlaps one of `others` is new
    /// and full of zeros.
    pub fn stage(&mut self, matrix: &GenericPtr, others: &[ArrayPtr]) -> Result<GenericPtr> {
        let mut staged = *matrix;
        for (array, data_type) in staged.arrays.iter_mut().zip(self.types).filter(|(array, _)| array.len > 0) {
            let overlaps = others
                .iter()
                .any(|other| other.len > 0 && array.start.overlaps(array.bytes(), other.start, other.bytes()));
            if array.data_type != data_type || array.step != 1 || array.start.is_null() || overlaps {
                let mut copy = Scratch::new(array.len.saturating_mul(data_type.size()))?;
                *array = ArrayPtr { start: Ptr(copy.filled(0).as_mut_ptr()), len: array.len, step: 1, data_type };
                try_push(&mut self.copies, copy)?;
            }
        }
        Ok(staged)
    }

    /// `stage`, with the contents. It supplies the offsets that a matrix without entries may lack.
    ///
    /// # Safety
    /// The arrays are in host memory, and have passed `require_arrays`. `I` is the working index type.
    pub unsafe fn load<I: Index>(&mut self, matrix: &GenericPtr, others: &[ArrayPtr]) -> Result<GenericPtr> {
        let staged = self.stage(matrix, others)?;
        // SAFETY: each staged array is the matrix's own, or else new and of the same length.
        unsafe {
            matrix.copy_to(&staged);
            if matrix.outline.is_compressed() && matrix.arrays[0].start.is_null() {
                staged.arrays[0].start.cast().slice_mut(staged.arrays[0].len).fill(I::new(matrix.outline.base));
            }
        }
        Ok(staged)
    }
}
