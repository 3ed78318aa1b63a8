//! Collecting the nonzeros of a dense matrix by row, given how many each row has.

use super::scan::bands;
use super::{IndexPtr, View};
use crate::backend::cpu::threads;
use crate::backend::cpu::threads::Cost;
use crate::base::*;
use crate::ops::args::null;
use crate::runtime::{Arrays, Operation, When};
use std::{
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

/// How the output says which row an entry is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    Offsets,
    Indices,
}

/// The arrays of entries may be null if there turn out to be none.
#[derive(Clone, Copy)]
pub struct ToSparse<T> {
    pub dense: View<T>,
    /// Not read if the dense matrix is empty.
    pub counts: IndexPtr,
    pub form: Rows,
    pub rows: IndexPtr,
    pub columns: IndexPtr,
    pub values: Ptr<T>,
    /// How many entries the arrays can hold, if the call was told.
    pub capacity: Option<usize>,
    /// Of the counts, rows, columns and values.
    pub names: [&'static str; 4],
}

impl<T> ToSparse<T> {
    /// # Safety
    /// The counts are in host memory.
    #[inline(always)]
    unsafe fn count(&self, row: usize) -> usize {
        // SAFETY: the caller's promise.
        if self.dense.is_empty() { 0 } else { unsafe { self.counts.get(row) } }
    }

    /// The sum of the counts, which must be possible ones.
    ///
    /// # Safety
    /// The counts are in host memory.
    unsafe fn total(&self) -> Result<usize> {
        let (name, cols, mut total) = (self.names[0], self.dense.cols, 0);
        for row in 0..self.dense.rows {
            // SAFETY: the caller's promise.
            let count = unsafe { self.count(row) };
            if count > cols {
                return Err(Error::bad_index(name, row, count as i64, 0, cols + 1));
            }
            total += count;
        }
        let room = self.capacity.unwrap_or(usize::MAX).min(self.rows.most());
        ensure!(total <= room, InvalidSize, "{name} counts {total} entries, and the sparse matrix has room for {room}");
        Ok(total)
    }
}

impl<T: Scalar> ToSparse<T> {
    /// Writes the entries of `band` from `position` on, and gives the position after them, or a row whose count is wrong.
    ///
    /// # Safety
    /// The arrays are in host memory, `total` has succeeded, and no other thread has these rows.
    unsafe fn collect(&self, band: Range<usize>, mut position: usize) -> std::result::Result<usize, usize> {
        let Self { dense, form, rows, columns, values, .. } = *self;
        // SAFETY: the caller's promise. A row writes only the places that its count gives it.
        unsafe {
            let places = |row: usize| {
                let own = position..position + self.count(row);
                position = own.end;
                match form {
                    Rows::Offsets => rows.store(row + 1, position),
                    Rows::Indices => own.clone().for_each(|place| rows.store(place, row)),
                }
                own
            };
            let store = move |place, col, value| {
                columns.store(place, col);
                values.set(place, value);
            };
            dense.collect(band, places, |value| value != T::ZERO, store).map_or(Ok(position), Err)
        }
    }
}

impl<T: Scalar> Operation for ToSparse<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (View { rows, .. }, span) = (self.dense, self.dense.span());
        let names = self.names;
        self.counts.list(names[0], if self.dense.is_empty() { 0 } else { rows }, list);
        list.reads("A", &mut self.dense.values, span);
        let this = *self;
        // SAFETY: a length is worked out only when the counts are in host memory.
        let nnz = || unsafe { this.total() }.unwrap_or(0);
        match this.form {
            Rows::Offsets => list.writes(names[1], &mut self.rows.start, this.rows.bytes(rows + 1)),
            Rows::Indices => list.writes(names[1], &mut self.rows.start, || this.rows.bytes(nnz())),
        }
        list.writes(names[2], &mut self.columns.start, || this.columns.bytes(nnz()));
        list.writes(names[3], &mut self.values, nnz);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        const MOST_PIECES: usize = 256;
        let this = *self;
        // SAFETY: the caller's promise.
        if unsafe { this.total() }? > 0 {
            let arrays = [this.rows.start, this.columns.start, this.values.cast()];
            arrays.iter().position(|array| array.is_null()).map_or(Ok(()), |i| Err(null(this.names[i + 1])))?;
        }
        let (rows, first_wrong) = (this.dense.rows, AtomicUsize::new(usize::MAX));
        let nanoseconds = Cost::of_pass(3.0 * this.dense.nanoseconds());
        let pieces = if threads::would_share(nanoseconds) { MOST_PIECES.min(4 * threads::count()) } else { 1 };
        let len = rows.div_ceil(pieces).max(1).next_multiple_of(16);
        let piece = |index: usize| rows.min(index * len)..rows.min((index + 1) * len);
        let mut starts = [0; MOST_PIECES];
        // SAFETY: the caller's promise; the counts have been checked, and the pieces are disjoint.
        unsafe {
            for index in 1..rows.div_ceil(len) {
                starts[index] = starts[index - 1] + piece(index - 1).map(|row| this.count(row)).sum::<usize>();
            }
            if this.form == Rows::Offsets {
                this.rows.store(0, 0);
            }
            threads::for_each(rows.div_ceil(len), nanoseconds, |index, _| {
                if let Err(row) = bands(piece(index)).try_fold(starts[index], |at, band| this.collect(band, at)) {
                    first_wrong.fetch_min(row, Relaxed);
                }
            });
            let (name, row) = (this.names[0], first_wrong.into_inner());
            ensure!(row >= rows, InvalidValue, "{name}[{row}] = {} is not the count that A has", this.count(row));
        }
        Ok(())
    }
}
