//! Writing a sparse matrix out as a dense one. Of repeated entries the last wins, and padding is left alone.
//!
//! A format takes part by implementing `Source`.

use super::View;
use crate::backend::cpu::threads;
use crate::backend::cpu::threads::Cost;
use crate::base::*;
use crate::ops::args::null;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::PatternPtr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The places of a sparse matrix's values.
///
/// # Safety
/// Every unsafe method needs the listed arrays in host memory.
pub trait Source: Copy + Send + Sync + 'static {
    fn list(&mut self, list: &mut Arrays<'_>);

    /// How many values there are.
    unsafe fn len(&self) -> usize;

    /// Refuses a matrix that `for_each` could not follow.
    unsafe fn admit(&self) -> Result {
        Ok(())
    }

    /// Clears `dense`, and calls `put(row, col, position)` with indices that are zero-based and not yet checked.
    /// Entries that share a place come in their order, on one thread.
    unsafe fn for_each<T: Element>(&self, dense: View<T>, put: impl Fn(usize, usize, usize) + Copy + Sync);

    /// Names the first bad index.
    unsafe fn validate(&self) -> Result;
}

#[derive(Clone, Copy)]
pub struct FromSparse<S, T> {
    pub source: S,
    /// May be null if there turn out to be none.
    pub values: Ptr<T>,
    pub values_name: &'static str,
    pub dense: View<T>,
}

impl<S: Source, T: Element> Operation for FromSparse<S, T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(list);
        let span = self.dense.span();
        // SAFETY: a length is worked out only when the indices are in host memory.
        list.reads(self.values_name, &mut self.values, || unsafe { self.source.len() });
        list.writes("the dense matrix", &mut self.dense.values, span);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (Self { source, values, dense, .. }, all_inside) = (*self, &AtomicBool::new(true));
        // SAFETY: the caller's promise; a place is checked before it is written.
        unsafe {
            source.admit()?;
            if values.is_null() && source.len() > 0 {
                return Err(null(self.values_name));
            }
            let (down, across) = if dense.order == Order::Row { (dense.ld, 1) } else { (1, dense.ld) };
            source.for_each(dense, move |row, col, position| {
                if row < dense.rows && col < dense.cols {
                    dense.values.set(row * down + col * across, values.get(position));
                } else {
                    all_inside.store(false, Relaxed);
                }
            });
            if all_inside.load(Relaxed) { Ok(()) } else { source.validate() }
        }
    }
}

/// # Safety
/// The matrix is in writable host memory.
unsafe fn clear<T: Element>(dense: View<T>, cost: Cost) {
    let (runs, len) = dense.runs();
    // SAFETY: the caller's promise; each run is one thread's.
    threads::for_ranges(runs, 1, cost, |runs, _| unsafe {
        if dense.ld == len {
            dense.values.at(runs.start * len).0.write_bytes(0, runs.len() * len);
        } else {
            runs.for_each(|run| dense.values.at(run * dense.ld).0.write_bytes(0, len));
        }
    });
}

/// CSR, or CSC with the dense matrix transposed. The offsets say how many entries there are, up to the pattern's `nnz`.
#[derive(Clone, Copy)]
pub struct Compressed<I, J> {
    pub pattern: PatternPtr<I, J>,
    /// Of the offsets and the indices.
    pub names: [&'static str; 2],
}

impl<I: Index, J: Index> Source for Compressed<I, J> {
    fn list(&mut self, list: &mut Arrays<'_>) {
        list.indices(self.names[0], &mut self.pattern.offsets, self.pattern.rows + 1);
        let this = *self;
        // SAFETY: a length is worked out only when the offsets are in host memory.
        list.indices(self.names[1], &mut self.pattern.indices, || unsafe { this.len() });
    }

    unsafe fn len(&self) -> usize {
        // SAFETY: the caller's promise.
        let entries = unsafe { self.pattern.entries() };
        if entries.is_empty() || entries.end > self.pattern.nnz { 0 } else { entries.end }
    }

    unsafe fn admit(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            self.pattern.validate_offsets()?;
            if self.pattern.indices.is_null() && self.len() > 0 { Err(null(self.names[1])) } else { Ok(()) }
        }
    }

    unsafe fn for_each<T: Element>(&self, dense: View<T>, put: impl Fn(usize, usize, usize) + Copy + Sync) {
        let pattern = self.pattern;
        // SAFETY: the caller's promise, and `admit` has checked the offsets. Each row is one thread's.
        unsafe {
            let (zeros, entries) = (0.5 * dense.nanoseconds(), 0.5 * self.len() as f32);
            let by_pieces = dense.order == Order::Row;
            if !by_pieces {
                clear(dense, Cost::of_pass(zeros));
            }
            threads::for_ranges(dense.rows, 32, Cost::of_pass(entries + zeros), move |rows, _| {
                let (pattern, put) = (pattern, put);
                if by_pieces {
                    clear(
                        View { rows: rows.len(), values: dense.at(rows.start, 0), ..dense },
                        Cost::from(zeros).shared_if(false),
                    );
                }
                rows.for_each(|row| pattern.row(row).for_each(|position| put(row, pattern.column(position), position)));
            });
        }
    }

    unsafe fn validate(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.pattern.validate(false) }
    }
}

/// COO, in any order.
#[derive(Clone, Copy)]
pub struct Triplets<I> {
    pub shape: (usize, usize),
    pub nnz: usize,
    pub rows: Ptr<I>,
    pub columns: Ptr<I>,
    pub base: usize,
}

impl<I: Index> Source for Triplets<I> {
    fn list(&mut self, list: &mut Arrays<'_>) {
        list.indices("coo_row_ind", &mut self.rows, self.nnz);
        list.indices("coo_col_ind", &mut self.columns, self.nnz);
    }

    unsafe fn len(&self) -> usize {
        self.nnz
    }

    unsafe fn for_each<T: Element>(&self, dense: View<T>, put: impl Fn(usize, usize, usize) + Copy + Sync) {
        let Self { nnz, rows, columns, base, .. } = *self;
        // SAFETY: the caller's promise.
        unsafe { clear(dense, Cost::of_pass(0.5 * dense.nanoseconds())) };
        // SAFETY: the caller's promise.
        (0..nnz).for_each(|i| unsafe { put(rows.get(i).rebased(base), columns.get(i).rebased(base), i) });
    }

    unsafe fn validate(&self) -> Result {
        // SAFETY: the caller's promise.
        let (rows, columns) = unsafe { (self.rows.slice(self.nnz), self.columns.slice(self.nnz)) };
        check_indices("coo_row_ind", rows, self.base, self.shape.0)?;
        check_indices("coo_col_ind", columns, self.base, self.shape.1)
    }
}
