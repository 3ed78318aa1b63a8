//! A matrix argument, with the operation that a call applies to it.

use crate::backend::cpu::simd::lanes::{Available, Lanes, MOST_LANES};
use crate::base::*;
use crate::ops::args::strided;
use crate::runtime::Arrays;
use crate::sparse::MatPtr;
use std::ops::Range;

/// A matrix of `rows` by `cols` that is stored by columns, with the leading dimension called `name`.
#[inline(always)]
pub fn matrix<T>(values: *const T, rows: usize, cols: usize, name: &str, ld: impl Index) -> Result<MatPtr<T>> {
    ensure!(
        ld.into() >= rows as i64,
        InvalidSize,
        "{name} = {ld} is less than {rows}, the number of rows in its matrix"
    );
    strided(name, cols, ld.get(), rows, size_of::<T>())?;
    Ok(MatPtr::new(Ptr::new(values), rows, cols, Order::Column, ld.get()))
}

/// `op(A)`; `Operand` in `kernels/dense/operands.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Operand<T> {
    /// It has the shape of `op(A)`.
    pub matrix: MatPtr<T>,
    /// Whether the elements of a row are adjacent, and not those of a column.
    pub is_transposed: bool,
    pub is_conjugated: bool,
}

impl crate::backend::cuda::KernelArgument for bool {}
kernel_struct!(Operand<T> { matrix, is_transposed, is_conjugated });

impl<T: Scalar> Operand<T> {
    #[inline(always)]
    pub fn new(stored: MatPtr<T>, operation: Transpose) -> Self {
        let plain = Self { matrix: stored, is_transposed: false, is_conjugated: false };
        let is_conjugated = T::IS_COMPLEX && operation == Transpose::Conjugate;
        if operation == Transpose::None { plain } else { Self { is_conjugated, ..plain.transposed() } }
    }

    /// The argument for which `op(A)` is `rows` by `cols`.
    #[inline(always)]
    pub fn of_shape(
        values: *const T, operation: BlasOperation, [rows, cols]: [usize; 2], name: &str, ld: impl Index,
    ) -> Result<Self> {
        let (rows, cols) = if operation == BlasOperation::None { (rows, cols) } else { (cols, rows) };
        Ok(Self::new(matrix(values, rows, cols, name, ld)?, operation.into()))
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self { matrix: self.matrix.transposed(), is_transposed: !self.is_transposed, ..self }
    }

    #[inline(always)]
    pub fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        Self { matrix: self.matrix.part(rows, cols), ..self }
    }

    pub fn list(&mut self, name: &'static str, list: &mut Arrays<'_>) {
        let span = self.matrix.span();
        list.reads(name, &mut self.matrix.values, span);
    }

    /// The first `cols` vectors are the columns of the part that starts at `(row, col)`, padded with zeros.
    ///
    /// # Safety
    /// The part lies within the matrix, in host memory. Its sides are from 1 to `V::LANES`.
    #[inline(always)]
    pub unsafe fn square<V: Lanes<Value = T>>(
        &self, vectors: Available<V>, (row, col): (usize, usize), (rows, cols): (usize, usize),
    ) -> [V; MOST_LANES] {
        let (mut square, first) = ([vectors.zero(); MOST_LANES], self.matrix.at(row, col));
        let (count, lanes, step) = match self.is_transposed {
            true => (rows, cols, self.matrix.row_stride),
            false => (cols, rows, self.matrix.col_stride),
        };
        for (k, vector) in square[..V::LANES].iter_mut().enumerate() {
            if k < count {
                // SAFETY: these are adjacent elements of the part.
                *vector = unsafe { V::load(first.at(k * step), lanes) };
                if T::IS_COMPLEX && self.is_conjugated {
                    *vector = vector.conj();
                }
            }
        }
        if self.is_transposed {
            V::transpose(&mut square);
        }
        square
    }
}
