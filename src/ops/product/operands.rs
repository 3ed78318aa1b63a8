//! The dense operands of a product.

use crate::backend::cuda::KernelArgument;
use crate::base::*;

/// A matrix in either order, or a vector; `Dense` in `kernels/product/operands.cuh`. Strides count elements.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Dense {
    pub values: Ptr<u8>,
    pub row_stride: usize,
    pub col_stride: usize,
    pub batch_stride: usize,
}

// SAFETY: `Dense` in kernels.
unsafe impl KernelArgument for Dense {}

impl Dense {
    pub fn vector<T>(values: Ptr<T>) -> Self {
        Self::matrix(values, Order::Row, 1, Transpose::None)
    }

    /// The matrix after `operation`, conjugation aside.
    pub fn matrix<T>(values: Ptr<T>, order: Order, ld: usize, operation: Transpose) -> Self {
        let by_rows = (order == Order::Row) == (operation == Transpose::None);
        let (row_stride, col_stride) = if by_rows { (ld, 1) } else { (1, ld) };
        Self { values: values.cast(), row_stride, col_stride, batch_stride: 0 }
    }

    #[inline(always)]
    pub fn at<T>(&self, row: usize, col: usize) -> Ptr<T> {
        self.values.cast::<T>().at(row * self.row_stride + col * self.col_stride)
    }

    pub fn batch(&self, batch: usize, value_size: usize) -> Self {
        Self { values: self.values.at(batch * self.batch_stride * value_size), ..*self }
    }

    /// The bytes from the first element to the last. No count is 0.
    pub fn bytes(&self, batches: usize, rows: usize, cols: usize, value_size: usize) -> usize {
        let steps = [(batches, self.batch_stride), (rows, self.row_stride), (cols, self.col_stride)];
        let len =
            steps.iter().fold(1usize, |len, (count, stride)| len.saturating_add((count - 1).saturating_mul(*stride)));
        len.saturating_mul(value_size)
    }
}
