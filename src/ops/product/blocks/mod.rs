//! Products whose entries are dense blocks. ELL's are of one element, and a dense matrix times a sparse one is the
//! transpose of such a product.

pub mod bsr;
pub mod dense;
pub mod ell;

use crate::backend::cuda::KernelArgument;
use crate::base::*;
use crate::runtime::Arrays;
use crate::sparse::SparsePtr;
use std::ops::Range;

/// What each entry of a `Sparse` stands for; `Blocks` in `kernels/product/blocks.cu`.
///
/// With blocks of one element, each output is one fused chain in stored order, whose first factors come from B. AMD's
/// tests compare `gemmi` exactly.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Blocks {
    pub height: usize,
    pub width: usize,
    /// Elements from one row of a block to the next, and from one column to the next.
    pub row_stride: usize,
    pub col_stride: usize,
    /// Where each row ends, with `Storage::Starts`.
    pub ends: Ptr<i32>,
    /// Null, or the `mask_len` rows to compute, with `Storage::Starts`. The others' outputs are left alone.
    pub mask: Ptr<i32>,
    pub mask_len: usize,
}

// SAFETY: `Blocks` in kernels.
unsafe impl KernelArgument for Blocks {}

impl Blocks {
    pub const SINGLE: Self = Self::new(1, 1, Direction::Row);

    pub const fn new(height: usize, width: usize, direction: Direction) -> Self {
        let (row_stride, col_stride) = if matches!(direction, Direction::Row) { (width, 1) } else { (1, height) };
        Self { height, width, row_stride, col_stride, ends: Ptr::NULL, mask: Ptr::NULL, mask_len: 0 }
    }

    #[inline(always)]
    pub fn area(&self) -> usize {
        self.height.saturating_mul(self.width)
    }

    /// How many block rows are computed.
    #[inline(always)]
    pub fn count(&self, a: &SparsePtr) -> usize {
        if self.mask.is_null() { a.rows } else { self.mask_len }
    }

    /// The `i`th block row that is computed.
    ///
    /// # Safety
    /// The mask is in host memory.
    #[inline(always)]
    pub unsafe fn row(&self, a: &SparsePtr, i: usize) -> usize {
        // SAFETY: the caller's promise.
        if self.mask.is_null() { i } else { unsafe { self.mask.get(i) }.rebased(a.columns.base) }
    }

    /// The positions of that row's blocks, with `Storage::Starts`, unless the row or one of its offsets is bad.
    ///
    /// # Safety
    /// The mask and the offsets are in host memory.
    #[inline(always)]
    pub unsafe fn selected_entries(&self, a: &SparsePtr, i: usize) -> Option<Range<usize>> {
        // SAFETY: the offsets are read only for a row within the matrix.
        let (start, end) = unsafe {
            let row = Some(self.row(a, i)).filter(|&row| row < a.rows)?;
            (a.row_data.get(row), self.ends.get(row).rebased(a.columns.base))
        };
        (start <= end && end <= a.nnz).then_some(start..end)
    }

    pub fn list(&mut self, a: &SparsePtr, only_scales: bool, list: &mut Arrays<'_>) {
        list.indices("bsr_mask_ptr", &mut self.mask, self.mask_len);
        list.indices("bsr_end_ptr", &mut self.ends, if only_scales { 0 } else { a.rows });
    }

    /// Refuses a bad mask, and bad offsets and indices in the rows that it selects.
    ///
    /// # Safety
    /// The mask is in host memory, and unless `only_scales` so is the pattern.
    pub unsafe fn validate(&self, a: &SparsePtr, only_scales: bool) -> Result {
        let (base, nnz) = (a.columns.base, a.nnz);
        // SAFETY: the caller's promise; rows and offsets are checked before they are followed.
        unsafe {
            check_indices("bsr_mask_ptr", self.mask.slice(self.mask_len), base, a.rows)?;
            for i in 0..if only_scales || self.ends.is_null() { 0 } else { self.count(a) } {
                let row = self.row(a, i);
                let (start, end) = (a.row_data.get(row), self.ends.get(row).rebased(base));
                let [from, to] = [start, end].map(|offset| offset.wrapping_add(base) as i64);
                ensure!(start <= end && end <= nnz, InvalidValue, "row {row} spans {from} to {to}, with nnzb = {nnz}");
                if let Some(at) = (start..end).find(|&at| a.columns.get(at) >= a.cols) {
                    let index = a.columns.stored(at);
                    return Err(Error::bad_index("bsr_col_ind", at, index, base, a.cols));
                }
            }
        }
        Ok(())
    }
}
