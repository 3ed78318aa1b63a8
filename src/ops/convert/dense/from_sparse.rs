//! Writing a sparse matrix out as a dense one. Of repeated entries the last wins, and padding is left alone.

use crate::backend::cpu::threads::{self, Cost};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::ops::args::matrix::{Names, require};
use crate::ops::convert::matrix::reach;
use crate::primitives::{DevicePattern, Pipeline, RawValues, TempBuffer};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::partition::Workload;
use crate::sparse::{MatMut, MatPtr, PatternPtr, PatternRef, SparsePtr, Storage, Unchecked};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The source is COO in any order, or else compressed, and then its offsets say how many entries there are, up to its
/// `nnz`. Its indices and values may be null if there turn out to be none.
pub struct FromSparse<I, J, T> {
    is_coo: bool,
    /// For COO, the `offsets` are its row indices.
    source: PatternPtr<I, J>,
    values: Ptr<T>,
    names: Names,
    /// Not empty.
    dense: MatPtr<T>,
    buffer: TempBuffer,
}

impl<I, J, T> FromSparse<I, J, T> {
    pub fn new(source: SparsePtr, names: Names, dense: MatPtr<T>, buffer: TempBuffer) -> Self {
        // A matrix without entries may have no offsets either.
        let is_coo = source.layout == Storage::Coordinates || source.row_data.start.is_null();
        Self { is_coo, source: source.pattern(), values: source.values.cast(), names, dense, buffer }
    }
}

impl<I: Index, J: Index, T: Element> Operation for FromSparse<I, J, T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (is_coo, names, span) = (self.is_coo, self.names, self.dense.span());
        let PatternPtr { rows, nnz, .. } = self.source;
        list.indices(names.offsets, &mut self.source.offsets, if is_coo { nnz } else { rows + 1 });
        let source = self.source;
        // SAFETY: the runtime works out a length only once the offsets, which were just listed, are in host memory.
        let len = || if is_coo { nnz } else { unsafe { source.checked_offsets() }.map_or(0, reach) };
        list.indices(names.indices, &mut self.source.indices, len);
        list.reads(names.values, &mut self.values, len);
        list.writes("the dense matrix", &mut self.dense.values, span);
    }

    unsafe fn check(&self) -> Result {
        let Self { is_coo, source, values, names, .. } = *self;
        // SAFETY: the runtime has the index arrays in host memory, at the lengths that `arrays` gave.
        unsafe {
            if is_coo {
                check_indices(names.offsets, source.offsets.slice(source.nnz), source.base, source.rows)?;
                return check_indices(names.indices, source.indices.slice(source.nnz), source.base, source.cols);
            }
            let offsets = source.checked_offsets()?;
            require(reach(offsets) > 0, (names.indices, source.indices.0))?;
            require(reach(offsets) > 0, (names.values, values.0))?;
            PatternRef::new(offsets, source.indices.slice(reach(offsets)), source.cols, source.base)
                .check_indices()
                .map(drop)
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { is_coo, source, values, names, dense, .. } = *self;
        // SAFETY: the runtime has the offsets in host memory.
        let offsets = if is_coo { None } else { Some(unsafe { source.checked_offsets() }?) };
        let len = offsets.map_or(source.nnz, reach);
        require(len > 0, (names.indices, source.indices.0))?;
        require(len > 0, (names.values, values.0))?;
        // SAFETY: the runtime has the arrays in host memory at these lengths, and `check_ld` found the elements distinct.
        let (rows, columns, values, dense) = unsafe {
            let rows = source.offsets.slice(if is_coo { len } else { 0 });
            (rows, source.indices.slice(len), values.slice(len), dense.view_mut())
        };
        match offsets {
            Some(offsets) => {
                from_compressed(PatternRef::new(offsets, columns, source.cols, source.base), values, dense)
            }
            None => from_coo(rows, columns, source.base, values, dense),
        }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { is_coo, source, values, names, dense, buffer } = *self;
        let (lacks_entries, mut a) =
            (source.nnz > 0 && (source.indices.is_null() || values.is_null()), DevicePattern::from(source));
        require(is_coo && source.nnz > 0, (names.values, values.0))?;
        if lacks_entries {
            a.nnz = 0;
        }
        let work = Pipeline::new(queue, buffer, lacks_entries)?;
        // SAFETY: the device can reach the listed arrays, and a matrix with null ones has room for no entry.
        unsafe {
            super::cuda::write_dense(&work, (is_coo, &a), names, RawValues::new(values), dense.cast())?;
            work.finish(self)
        }
    }
}

/// The time that clearing the matrix takes.
fn clearing<T>(dense: &MatMut<'_, T>) -> f32 {
    0.5 * super::nanoseconds(dense.ptr())
}

fn clear<T: Element>(dense: &mut MatMut<'_, T>) {
    let (cost, shape) = (Cost::of_pass(clearing(dense)), dense.ptr());
    let whole = dense.part(0..shape.rows, 0..shape.cols);
    let runs = if shape.col_stride == 1 { whole } else { whole.transposed() };
    Workload::even(runs.ptr().rows).share(cost, runs, |_, mut runs, _| runs.clear());
}

fn from_compressed<I: Index, J: Index, T: Element>(
    pattern: PatternRef<'_, I, J, Unchecked>, values: &[T], mut dense: MatMut<'_, T>,
) -> Result {
    let (cost, all_inside) = (Cost::of_pass(clearing(&dense) + 0.5 * values.len() as f32), &AtomicBool::new(true));
    // Where the rows are contiguous, a thread clears its own, and finds them in its cache.
    let by_rows = dense.ptr().col_stride == 1;
    if !by_rows {
        clear(&mut dense);
    }
    Workload::even(pattern.rows()).in_steps(32).share(cost, dense, move |rows, mut own, _| {
        if by_rows {
            own.clear();
        }
        let (shape, columns, base, mut inside) = (own.ptr(), pattern.indices(), pattern.base(), true);
        let values = &values[..columns.len()];
        for (row, positions) in (0..shape.rows).zip(pattern.offsets().each_row(rows)) {
            for position in positions {
                let col = columns[position].rebased(base);
                // SAFETY: the element has just been found within this thread's rows of the matrix.
                if col < shape.cols { unsafe { shape.at(row, col).set(0, values[position]) } } else { inside = false }
            }
        }
        threads::clear_unless(all_inside, inside);
    });
    if all_inside.load(Relaxed) { Ok(()) } else { pattern.check_indices().map(drop) }
}

fn from_coo<I: Index, J: Index, T: Element>(
    rows: &[I], columns: &[J], base: usize, values: &[T], mut dense: MatMut<'_, T>,
) -> Result {
    let (shape, mut inside) = (dense.ptr(), true);
    clear(&mut dense);
    for ((row, col), &value) in rows.iter().zip(columns).zip(values) {
        let (row, col) = (row.rebased(base), col.rebased(base));
        if row < shape.rows && col < shape.cols { dense[(row, col)] = value } else { inside = false }
    }
    if inside {
        return Ok(());
    }
    check_indices("coo_row_ind", rows, base, shape.rows)?;
    check_indices("coo_col_ind", columns, base, shape.cols)
}
