//! What a product multiplies, whatever its types and wherever it runs.

use super::selection::SelectionPtr;
use crate::base::*;
use crate::sparse::{BlockShape, MatPtr, SparsePtr, Storage};
use std::ops::{Deref, Range};

/// Dense matrices of one shape, whose type is known only at run time. Strides count elements.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct MatBatch {
    /// The first of them. One of its strides is 1.
    pub matrix: MatPtr<u8>,
    pub batch_stride: usize,
}

impl Deref for MatBatch {
    type Target = MatPtr<u8>;

    #[inline(always)]
    fn deref(&self) -> &MatPtr<u8> {
        &self.matrix
    }
}

impl<T> From<MatPtr<T>> for MatBatch {
    #[inline(always)]
    fn from(matrix: MatPtr<T>) -> Self {
        Self { matrix: matrix.cast(), batch_stride: 0 }
    }
}

impl MatBatch {
    /// The address of an element of the first matrix.
    #[inline(always)]
    pub fn at<T>(&self, row: usize, col: usize) -> Ptr<T> {
        self.cast().at(row, col)
    }

    /// The same shape at another address.
    #[inline(always)]
    pub fn moved_to(self, values: Ptr<u8>) -> Self {
        Self { matrix: MatPtr { values, ..self.matrix }, ..self }
    }

    /// The bytes from the first element to the last.
    pub fn bytes(&self, batches: usize, value_size: usize) -> usize {
        (batches - 1).saturating_mul(self.batch_stride).saturating_add(self.span()).saturating_mul(value_size)
    }

    fn batch(self, batch: usize, value_size: usize) -> Self {
        self.moved_to(self.values.at(batch * self.batch_stride * value_size))
    }

    #[inline(always)]
    fn columns(self, columns: Range<usize>, value_size: usize) -> Self {
        let values = self.values.at(columns.start * self.col_stride * value_size);
        Self { matrix: self.part(0..self.rows, columns), ..self }.moved_to(values)
    }
}

/// The operands of `C = alpha · op(A) · op(B) + beta · C`. B and C have the shapes that the product uses.
#[derive(Clone, Copy)]
pub struct Operands {
    /// Its sizes count blocks.
    pub a: SparsePtr,
    pub block: BlockShape,
    /// Whether A takes the loops for blocks, as ELL and `gemmi` do too. With blocks of one element, each output is then
    /// one fused chain in stored order, whose first factors come from B. AMD's tests compare `gemmi` exactly.
    pub by_blocks: bool,
    pub selection: SelectionPtr,
    /// Whether the stored rows of A are the columns of `op(A)`. Its blocks then have one element.
    pub transposed: bool,
    /// Whether each entry of A off its diagonal also stands for its mirror image. A is then square.
    pub symmetric: bool,
    /// Whether A is the sparse vector of `gemvi`: one row of slots, of which none may be padding.
    pub sparse_vector: bool,
    pub conjugate_a: bool,
    pub conjugate_b: bool,
    pub b: MatBatch,
    pub c: MatBatch,
    pub batches: usize,
}

impl Operands {
    /// For `y = alpha · op(A) · x + beta · y`. BSR whose blocks have one element is CSR.
    #[inline(always)]
    pub fn vectors<T>(a: SparsePtr, block: BlockShape, operation: Transpose, x: *const T, y: *mut T) -> Self {
        let transposed = operation != Transpose::None;
        let (rows, cols) = (a.rows.saturating_mul(block.height), a.cols.saturating_mul(block.width));
        let (rows, cols) = if transposed { (a.cols, a.rows) } else { (rows, cols) };
        Self {
            a,
            block,
            by_blocks: block.area() != 1 || a.has_slots(),
            selection: SelectionPtr::ALL,
            transposed,
            symmetric: false,
            sparse_vector: false,
            conjugate_a: operation == Transpose::Conjugate,
            conjugate_b: false,
            b: MatPtr::vector(Ptr::<T>::new(x), cols).into(),
            c: MatPtr::vector(Ptr(y), rows).into(),
            batches: 1,
        }
    }

    /// One batch. The values of A, B and C have these sizes.
    pub fn batch(&self, batch: usize, [a_size, b_size, c_size]: [usize; 3]) -> Self {
        let (b, c) = (self.b.batch(batch, b_size), self.c.batch(batch, c_size));
        Self { a: self.a.batch(batch, a_size * self.block.area()), b, c, batches: 1, ..*self }
    }

    /// Some columns of B and C, whose values have these sizes. Panics unless they exist.
    #[inline(always)]
    pub fn columns(&self, columns: Range<usize>, [b_size, c_size]: [usize; 2]) -> Self {
        Self { b: self.b.columns(columns.clone(), b_size), c: self.c.columns(columns, c_size), ..*self }
    }

    /// Whether each column of B and of C is contiguous.
    #[inline(always)]
    pub fn in_column_order(&self) -> bool {
        self.b.row_stride == 1 && self.c.row_stride == 1
    }

    /// Whether each row of B and of C is contiguous.
    #[inline(always)]
    pub fn in_row_order(&self) -> bool {
        self.b.col_stride == 1 && self.c.col_stride == 1
    }

    /// Whether A has offsets, and entries of one element.
    #[inline(always)]
    pub fn is_csr(&self) -> bool {
        self.a.layout == Storage::Compressed && (self.block.height, self.block.width) == (1, 1)
    }

    /// Whether an entry may add to any row of C, so that no row can be summed by itself.
    #[inline(always)]
    pub fn scatters(&self) -> bool {
        self.transposed || matches!(self.a.layout, Storage::Coordinates | Storage::Pairs)
    }
}
