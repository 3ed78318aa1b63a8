//! A sparse matrix of any format, index width and value type.

use super::{IndexPtr, PatternPtr};
use crate::backend::cuda::KernelArgument;
use crate::base::*;
use std::ops::Range;

/// How the entries of a matrix are arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u64)]
pub enum Storage {
    /// `row_data` holds offsets. CSC is the CSR of the transpose.
    Compressed = 0,
    /// `row_data` holds the row of each entry.
    Coordinates = 1,
    /// `row_data` holds the row and the column of each entry, and `columns` is null.
    Pairs = 2,
    /// ELL: position `k * rows + i` is slot `k` of row `i`, an index below the base is padding, and `row_data` is unused.
    Slots = 3,
    /// `row_data` holds where each row starts. See `Blocks` for the rest.
    Starts = 4,
}

/// A matrix as it is stored; `Sparse` in `kernels/product/operands.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparsePtr {
    pub layout: Storage,
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub row_data: IndexPtr,
    pub columns: IndexPtr,
    pub values: Ptr<u8>,
    /// Elements from one batch to the next in `row_data`, and in the other two arrays.
    pub row_data_stride: usize,
    pub entries_stride: usize,
}

// SAFETY: `Sparse` in kernels.
unsafe impl KernelArgument for SparsePtr {}

impl SparsePtr {
    /// A matrix of the typed calls.
    pub fn typed<T>(
        layout: Storage, [rows, cols, nnz]: [usize; 3], row_data: *const i32, columns: *const i32, values: *const T,
        base: IndexBase,
    ) -> Self {
        let [row_data, columns] = [row_data, columns].map(|array| IndexPtr::new::<i32>(Ptr::new(array), base.offset()));
        let values = Ptr::new(values);
        Self { layout, rows, cols, nnz, row_data, columns, values, row_data_stride: 0, entries_stride: 0 }
    }

    /// The types of its `row_data` and `columns`, for `with_index_pair!`.
    #[inline(always)]
    pub fn index_types(&self) -> (IndexType, IndexType) {
        let of = |array: IndexPtr| if array.is_wide() { IndexType::I64 } else { IndexType::I32 };
        (of(self.row_data), of(self.columns))
    }

    /// For a compressed matrix whose `index_types` are these.
    #[inline(always)]
    pub fn pattern<I, J>(&self) -> PatternPtr<I, J> {
        let Self { rows, cols, nnz, row_data, columns, .. } = *self;
        PatternPtr {
            rows,
            cols,
            nnz,
            offsets: row_data.start.cast(),
            indices: columns.start.cast(),
            base: columns.base,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0 || self.nnz == 0
    }

    pub fn batch(&self, batch: usize, value_size: usize) -> Self {
        Self {
            row_data: self.row_data.at(batch * self.row_data_stride),
            columns: self.columns.at(batch * self.entries_stride),
            values: self.values.at(batch * self.entries_stride * value_size),
            ..*self
        }
    }

    /// The batches that have arrays of their own, of the `batches` that the product has.
    pub fn distinct_batches(&self, batches: usize) -> usize {
        if self.row_data_stride == 0 && self.entries_stride == 0 { 1 } else { batches }
    }

    /// For an uncompressed matrix: its rows, its columns, and the step from one entry to the next in them.
    #[inline(always)]
    pub fn coordinates(&self) -> (IndexPtr, IndexPtr, usize) {
        match self.layout {
            Storage::Pairs => (self.row_data, self.row_data.at(1), 2),
            _ => (self.row_data, self.columns, 1),
        }
    }

    /// The positions between the offsets of these rows' ends, unless those are out of order or beyond `nnz`.
    ///
    /// # Safety
    /// The matrix has offsets, which are in host memory, and the rows lie within it.
    #[inline(always)]
    pub unsafe fn entries(&self, rows: Range<usize>) -> Option<Range<usize>> {
        // SAFETY: there is one more offset than there are rows.
        let (start, end) = unsafe { (self.row_data.get(rows.start), self.row_data.get(rows.end)) };
        (start <= end && end <= self.nnz).then_some(start..end)
    }

    pub fn entries_len(&self, batches: usize) -> usize {
        (batches - 1) * self.entries_stride + self.nnz
    }

    /// Refuses bad offsets and indices out of range.
    ///
    /// # Safety
    /// The pattern is in host memory.
    pub unsafe fn validate(&self, batches: usize) -> Result {
        let mut all = (0..self.distinct_batches(batches)).map(|batch| self.batch(batch, 0));
        // SAFETY: the caller's promise.
        all.try_for_each(|a| unsafe {
            match (a.row_data.is_wide(), a.columns.is_wide()) {
                (false, _) => a.validate_as::<i32, i32>(),
                (true, false) => a.validate_as::<i64, i32>(),
                (true, true) => a.validate_as::<i64, i64>(),
            }
        })
    }

    /// Refuses an index of ELL that is beyond the last column, unless its `slot_bytes` of values are all zero. rocSPARSE
    /// takes any such slot for padding, and with zeros both readings give the same product.
    ///
    /// # Safety
    /// The indices and values are in host memory.
    pub unsafe fn validate_slots(&self, slot_bytes: usize) -> Result {
        let base = self.columns.base;
        // SAFETY: both arrays have `nnz` slots.
        let (index, values) =
            unsafe { (|at| self.columns.stored(at), |at| self.values.at(at * slot_bytes).slice(slot_bytes)) };
        let is_lost = |&at: &usize| index(at) >= (self.cols + base) as i64 && values(at).iter().any(|&byte| byte != 0);
        let lost = (0..self.nnz).find(is_lost);
        lost.map_or(Ok(()), |at| Err(Error::bad_index("ell_col_ind", at, index(at), base, self.cols)))
    }

    unsafe fn validate_as<I: Index, J: Index>(&self) -> Result {
        let Self { rows, cols, nnz, .. } = *self;
        let (row_data, indices, base) = (self.row_data.start.cast(), self.columns.start.cast(), self.columns.base);
        // SAFETY: the caller's promise.
        unsafe {
            match self.layout {
                Storage::Compressed => {
                    PatternPtr::<I, J> { rows, cols, nnz, offsets: row_data, indices, base }.validate(false)
                }
                Storage::Coordinates => check_indices("coo_row_ind", row_data.slice(nnz), base, rows)
                    .and_then(|()| check_indices("coo_col_ind", indices.slice(nnz), base, cols)),
                Storage::Pairs => row_data.slice(2 * nnz).iter().enumerate().try_for_each(|(position, &index)| {
                    let limit = [rows, cols][position % 2];
                    let outside = || Error::bad_index("coo_ind", position, index.into(), base, limit);
                    if index.rebased(base) < limit { Ok(()) } else { Err(outside()) }
                }),
                Storage::Slots => {
                    match indices.slice(nnz).iter().position(|&index: &J| index.into() >= (cols + base) as i64) {
                        Some(at) => Err(Error::bad_index("ell_col_ind", at, indices.get(at).into(), base, cols)),
                        None => Ok(()),
                    }
                }
                Storage::Starts => Ok(()),
            }
        }
    }
}
