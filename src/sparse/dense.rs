//! Dense matrices in either order. A vector is a matrix of one column, and a block is a small matrix.

use super::BlockShape;
use crate::base::{Element, Order, Ptr};
use std::{
    marker::PhantomData,
    ops::{Index, IndexMut, Range},
};

/// The address and shape of a dense matrix on any device. Strides count elements.
#[repr(C)]
pub struct MatPtr<T> {
    pub values: Ptr<T>,
    pub rows: usize,
    pub cols: usize,
    pub row_stride: usize,
    pub col_stride: usize,
}

kernel_struct!(MatPtr<T> { values, rows, cols, row_stride, col_stride });

impl<T> Clone for MatPtr<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for MatPtr<T> {}

impl<T> MatPtr<T> {
    #[inline(always)]
    pub fn new(values: Ptr<T>, rows: usize, cols: usize, order: Order, ld: usize) -> Self {
        let (row_stride, col_stride) = if order == Order::Row { (ld, 1) } else { (1, ld) };
        Self { values, rows, cols, row_stride, col_stride }
    }

    #[inline(always)]
    pub fn vector(values: Ptr<T>, len: usize) -> Self {
        Self::new(values, len, 1, Order::Row, 1)
    }

    #[inline(always)]
    fn block(values: Ptr<T>, shape: BlockShape) -> Self {
        let (row_stride, col_stride) = shape.strides();
        Self { values, rows: shape.height, cols: shape.width, row_stride, col_stride }
    }

    #[inline(always)]
    pub fn cast<U>(self) -> MatPtr<U> {
        let Self { values, rows, cols, row_stride, col_stride } = self;
        MatPtr { values: values.cast(), rows, cols, row_stride, col_stride }
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows, row_stride: self.col_stride, col_stride: self.row_stride, ..self }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    /// The number of elements from the first to the last, gaps included.
    #[inline]
    pub fn span(&self) -> usize {
        let reach = |count: usize, stride: usize| (count - 1).saturating_mul(stride);
        if self.is_empty() {
            return 0;
        }
        reach(self.rows, self.row_stride).saturating_add(reach(self.cols, self.col_stride)).saturating_add(1)
    }

    /// The address of an element, which need not lie in the matrix until it is used.
    #[inline(always)]
    pub fn at(&self, row: usize, col: usize) -> Ptr<T> {
        self.values.at(row * self.row_stride + col * self.col_stride)
    }

    /// Panics unless the part lies within the matrix.
    #[inline(always)]
    pub fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        assert!(rows.start <= rows.end && rows.end <= self.rows && cols.start <= cols.end && cols.end <= self.cols);
        Self { values: self.at(rows.start, cols.start), rows: rows.len(), cols: cols.len(), ..self }
    }

    /// # Safety
    /// The elements are in host memory, and nothing writes them during `'a`.
    #[inline(always)]
    pub unsafe fn view<'a>(self) -> MatRef<'a, T> {
        MatRef(self, PhantomData)
    }

    /// # Safety
    /// The elements are distinct and in host memory, and nothing else uses them during `'a`.
    #[inline(always)]
    pub unsafe fn view_mut<'a>(self) -> MatMut<'a, T> {
        MatMut(self, PhantomData)
    }

    #[inline(always)]
    fn checked_at(&self, row: usize, col: usize) -> Ptr<T> {
        assert!(row < self.rows && col < self.cols);
        self.at(row, col)
    }

    /// Panics unless the row exists, and its elements are adjacent.
    #[inline(always)]
    fn checked_row(&self, row: usize) -> Ptr<T> {
        assert!(row < self.rows && (self.col_stride == 1 || self.cols <= 1));
        self.at(row, 0)
    }
}

/// A dense matrix in host memory that is only read.
pub struct MatRef<'a, T>(MatPtr<T>, PhantomData<&'a [T]>);

impl<T> Clone for MatRef<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for MatRef<'_, T> {}

impl<'a, T> MatRef<'a, T> {
    /// The block at `position` among `values`.
    #[inline(always)]
    pub fn block(values: &'a [T], shape: BlockShape, position: usize) -> Self {
        let block = &values[position * shape.area()..][..shape.area()];
        Self(MatPtr::block(Ptr::new(block.as_ptr()), shape), PhantomData)
    }

    /// Its shape, and its address for a loop that does its own checks.
    #[inline(always)]
    pub fn ptr(self) -> MatPtr<T> {
        self.0
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self(self.0.transposed(), PhantomData)
    }

    #[inline(always)]
    pub fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        Self(self.0.part(rows, cols), PhantomData)
    }

    /// Panics unless the elements of a row are adjacent.
    #[inline(always)]
    pub fn row(self, row: usize) -> &'a [T] {
        // SAFETY: `checked_row` has found these elements adjacent and within the view.
        unsafe { self.0.checked_row(row).slice(self.0.cols) }
    }
}

impl<T> Index<(usize, usize)> for MatRef<'_, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, (row, col): (usize, usize)) -> &T {
        // SAFETY: `checked_at` has found the element within the view.
        unsafe { &*self.0.checked_at(row, col).0 }
    }
}

/// A dense matrix in host memory of which the holder has the sole use.
pub struct MatMut<'a, T>(MatPtr<T>, PhantomData<&'a mut [T]>);

impl<'a, T> MatMut<'a, T> {
    /// The block at `position` among `values`.
    #[inline(always)]
    pub fn block(values: &'a mut [T], shape: BlockShape, position: usize) -> Self {
        let block = &mut values[position * shape.area()..][..shape.area()];
        Self(MatPtr::block(Ptr(block.as_mut_ptr()), shape), PhantomData)
    }

    /// Its shape, and its address for a loop that does its own checks.
    #[inline(always)]
    pub fn ptr(&self) -> MatPtr<T> {
        self.0
    }

    #[inline(always)]
    pub fn as_ref(&self) -> MatRef<'_, T> {
        MatRef(self.0, PhantomData)
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self(self.0.transposed(), PhantomData)
    }

    #[inline(always)]
    pub fn part(&mut self, rows: Range<usize>, cols: Range<usize>) -> MatMut<'_, T> {
        MatMut(self.0.part(rows, cols), PhantomData)
    }

    /// Panics unless the elements of a row are adjacent.
    #[inline(always)]
    pub fn row(&mut self, row: usize) -> &mut [T] {
        // SAFETY: `checked_row` has found these elements adjacent and within the view, which is borrowed.
        unsafe { self.0.checked_row(row).slice_mut(self.0.cols) }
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

impl<T> Index<(usize, usize)> for MatMut<'_, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, (row, col): (usize, usize)) -> &T {
        // SAFETY: `checked_at` has found the element within the view.
        unsafe { &*self.0.checked_at(row, col).0 }
    }
}

impl<T> IndexMut<(usize, usize)> for MatMut<'_, T> {
    #[inline(always)]
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut T {
        // SAFETY: `checked_at` has found the element within the view, which is borrowed.
        unsafe { &mut *self.0.checked_at(row, col).0 }
    }
}
