//! Conversions between dense and sparse matrices. CSC is handled as the CSR of the transposed view.

mod count;
mod from_sparse;
pub mod generic;
pub mod scan;
mod to_sparse;
pub mod typed;

use crate::base::*;
use crate::ops::args;
use crate::sparse::IndexPtr;

/// A dense matrix.
#[derive(Clone, Copy)]
pub struct View<T> {
    pub rows: usize,
    pub cols: usize,
    pub ld: usize,
    order: Order,
    pub values: Ptr<T>,
}

impl<T> View<T> {
    pub fn by_columns(rows: usize, cols: usize, ld: usize, values: Ptr<T>) -> Self {
        Self { rows, cols, ld, order: Order::Column, values }
    }

    /// The matrix itself, or its transpose for work that goes along the columns.
    fn along(self, direction: Direction) -> Self {
        let other = if self.order == Order::Row { Order::Column } else { Order::Row };
        if direction == Direction::Row { self } else { Self { rows: self.cols, cols: self.rows, order: other, ..self } }
    }

    pub fn cast<U>(self) -> View<U> {
        View { rows: self.rows, cols: self.cols, ld: self.ld, order: self.order, values: self.values.cast() }
    }

    fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    /// How many contiguous runs the matrix is stored in, and their length.
    fn runs(&self) -> (usize, usize) {
        if self.order == Order::Row { (self.rows, self.cols) } else { (self.cols, self.rows) }
    }

    /// The elements from the first to the last, padding included.
    pub fn span(&self) -> usize {
        let (runs, len) = self.runs();
        if self.is_empty() { 0 } else { (runs - 1) * self.ld + len }
    }

    /// Refuses a leading dimension that is too short, or too long for any memory.
    fn check_ld(&self, element_size: usize) -> Result {
        let ((runs, len), ld) = (self.runs(), self.ld);
        ensure!(ld >= len, InvalidSize, "ld = {ld} is less than the dimension that it spans, {len}");
        args::strided("ld", runs, ld, len, element_size)
    }

    /// A guess at the time of one pass.
    fn nanoseconds(&self) -> f32 {
        self.rows as f32 * self.cols as f32 * 0.2
    }

    #[inline(always)]
    fn at(&self, row: usize, col: usize) -> Ptr<T> {
        self.values.at(if self.order == Order::Row { row * self.ld + col } else { col * self.ld + row })
    }
}

/// Along what a format's entries are grouped.
fn direction(format: Format) -> Direction {
    if format == Format::Csc { Direction::Column } else { Direction::Row }
}

/// The names of the counts, of the array that says which group an entry is in, of the other indices and of the values.
fn names(format: Format) -> [&'static str; 4] {
    match format {
        Format::Csr => ["nnz_per_rows", "csr_row_ptr", "csr_col_ind", "csr_val"],
        Format::Csc => ["nnz_per_columns", "csc_col_ptr", "csc_row_ind", "csc_val"],
        _ => ["nnz_per_rows", "coo_row_ind", "coo_col_ind", "coo_val"],
    }
}
