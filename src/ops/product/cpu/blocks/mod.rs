//! Products of blocks on the CPU: the choice between the tuned loops, and the plain ones, which take everything.

mod columns;
pub mod slots;
pub mod tiles;
mod vector;

use super::matrix::{self, Tactics};
use super::plain::Plain;
use super::{Job, checked, each_batch, mixed, multiply_by_panels, scratch_size, update};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::blocks::Blocks;
use crate::ops::product::types::{Number, Widen};
use crate::ops::product::{Operands, Product};
use crate::sparse::IndexPtr;
use crate::sparse::SparsePtr;
use crate::sparse::Storage;
use std::ops::Range;

/// What an element of A costs the plain loops, for each column.
const NANOSECONDS: f32 = 0.8;

/// The positions of a block row's blocks are `step` apart.
#[inline(always)]
unsafe fn span(a: &SparsePtr, blocks: &Blocks, row: usize) -> (Range<usize>, usize) {
    // SAFETY: the caller's promise.
    unsafe {
        match a.layout {
            Storage::Slots => (row..a.nnz, a.rows),
            Storage::Starts => (a.row_data.get(row)..blocks.ends.get(row).rebased(a.columns.base), 1),
            _ => (a.row_data.get(row)..a.row_data.get(row + 1), 1),
        }
    }
}

/// Runs `task` on ranges that cover the block rows to compute, as `checked::on_rows` does. `nanoseconds` is the time
/// that one block takes.
unsafe fn for_rows(of: &Operands, nanoseconds: f32, task: &(dyn Fn(Range<usize>) + Sync)) -> bool {
    let (a, blocks) = (&of.a, of.block());
    // SAFETY: the caller's promise.
    unsafe {
        if a.layout == Storage::Compressed {
            return checked::share_rows(of, 0..a.rows, nanoseconds, task);
        }
        // A row that a mask repeats must be updated in turn.
        let distinct = blocks.mask.slice(blocks.mask_len).is_sorted_by(|a, b| a < b);
        let total = if distinct { blocks.count(a) as f32 * (a.nnz as f32 / a.rows as f32) * nanoseconds } else { 0.0 };
        threads::all_ranges(blocks.count(a), 32, total, |rows| checked::on_rows(of, rows, task))
    }
}

/// # Safety
/// The arrays are in host memory, and all hold `T`s. The product does more than scale, and does not conjugate B.
pub unsafe fn uniform<T: Scalar>(product: &Product<T>, blocks: &Blocks) -> Result<bool> {
    let (of, a) = (&product.of, &product.of.a);
    let vectors = !of.transposed && of.has_vectors() && scratch_size(of, size_of::<T>()) == 0;
    let tiled =
        !of.transposed && a.layout != Storage::Starts && (of.c.col_stride == 1 || blocks.height <= matrix::BLOCK_ROWS);
    // SAFETY: the caller's promise.
    Ok(unsafe {
        if vectors && of.width == 1 && a.layout == Storage::Slots && blocks.area() == 1 && !a.columns.is_wide() {
            each_batch(product, true, &|job| slots::multiply(job))
        } else if vectors && a.layout != Storage::Slots && blocks.area() > 1 && blocks.height <= vector::MOST_ROWS {
            each_batch(product, true, &|job| job.each_column(|column| vector::multiply(column, blocks)))
        } else if columns::suits::<T>(of) {
            each_batch(product, true, &|job| columns::multiply(job))
        } else if tiled && (of.width > 1 && of.b.col_stride == 1 || scratch_size(of, size_of::<T>()) > 0) {
            by_tiles(product)?
        } else {
            mixed::<T, T, T>(product)?
        }
    })
}

unsafe fn by_tiles<T: Scalar>(product: &Product<T>) -> Result<bool> {
    let (mut product, a) = (product.clone(), product.of.a);
    // The loops that ELL shares with CSR divide the work by offsets.
    let offsets = (a.layout == Storage::Slots).then(|| Scratch::<i64>::new(a.rows + 1)).transpose()?;
    // SAFETY: the caller's promise; there is room for the offsets.
    unsafe {
        if let Some(offsets) = offsets.as_ref().map(Scratch::ptr) {
            let width = a.nnz / a.rows;
            (0..=a.rows).for_each(|row| offsets.set(row, (row * width) as i64));
            product.of.a.row_data = IndexPtr::new(offsets, 0);
        }
        if product.of.b.col_stride != 1 {
            return multiply_by_panels(&product);
        }
        Ok(each_batch(&product, true, &|job| {
            let (of, tactics) = (&job.of, Tactics::of(job));
            if a.rows >= 4 * threads::count() || of.c.col_stride != 1 {
                return matrix::multiply(job, 0..a.rows, tactics);
            }
            // With so few rows, threads do better to take different columns.
            let nanoseconds = a.nnz as f32 * matrix::nanoseconds::<T>(of);
            threads::all_ranges(of.width, 64, nanoseconds, |columns| {
                matrix::multiply_alone(&job.columns::<T>(columns), 0..a.rows, tactics)
            })
        }))
    }
}

/// The loops for any types, strides and conjugation. A is not transposed.
///
/// # Safety
/// The job's arrays are in host memory, and hold `A`s, `B`s and `T`s.
pub unsafe fn multiply_plainly<A: Widen<T>, B: Widen<T>, T: Number>(job: &Job<T>) -> bool {
    let nanoseconds = (job.of.block().area() * job.of.width) as f32 * NANOSECONDS;
    // SAFETY: the loop gets only rows that have been checked, and threads write different ones.
    unsafe { for_rows(&job.of, nanoseconds, &|selected| plain_rows::<A, B, T>(job, selected)) }
}

/// Computes the rows that `checked::on_rows` has left out for a bad index, from their other entries.
///
/// # Safety
/// As for `multiply_plainly`. A may also have no blocks.
#[cold]
pub unsafe fn finish_bad_rows<A: Widen<T>, B: Widen<T>, T: Number>(job: &Job<T>) {
    let (of, a) = (&job.of, &job.of.a);
    // SAFETY: the loop gets only rows whose offsets have been checked.
    unsafe {
        if a.layout == Storage::Compressed && !checked::all_offsets_are_valid(a) {
            return;
        }
        let has_offsets = |&i: &usize| a.layout != Storage::Starts || of.block().selected_entries(a, i).is_some();
        let rows = (0..of.block().count(a)).filter(has_offsets).map(|i| i..i + 1);
        rows.filter(|row| !checked::can_follow(of, row.clone())).for_each(|row| plain_rows::<A, B, T>(job, row));
    }
}

/// Skips any index that is outside the matrix.
#[inline(never)]
unsafe fn plain_rows<A: Widen<T>, B: Widen<T>, T: Number>(job: &Job<T>, selected: Range<usize>) {
    let (Job { of, alpha, beta }, plain, blocks) = (*job, Plain::<A, B, T>::new(job), *job.of.block());
    let (a, area) = (of.a, blocks.area());
    // SAFETY: the callers have checked the rows' offsets, and B is read only at an index within the matrix.
    simd::vectorized(
        #[inline(always)]
        move || unsafe {
            for row in selected.map(|i| blocks.row(&a, i)) {
                let (positions, step) = span(&a, &blocks, row);
                for (column, i) in (0..of.width).flat_map(|column| (0..blocks.height).map(move |i| (column, i))) {
                    let (mut sum, mut position) = (T::default(), positions.start);
                    while position < positions.end {
                        let from = a.columns.get(position);
                        let b = of.b.at::<B>(from.min(a.cols) * blocks.width, column);
                        for j in 0..if from < a.cols { blocks.width } else { 0 } {
                            let value = plain.a(position * area + i * blocks.row_stride + j * blocks.col_stride);
                            sum = plain.b(b, j * of.b.row_stride).multiply_add(value, sum);
                        }
                        position += step;
                    }
                    update(of.c.at(row * blocks.height + i, column), alpha, sum, beta);
                }
            }
        },
    );
}

/// `y = beta · y` in the rows that a mask selects. Gives false if it skipped one that is outside the matrix.
///
/// # Safety
/// The mask and `y` are in host memory.
pub unsafe fn scale_selected<T: Number>(job: &Job<T>, blocks: &Blocks) -> bool {
    let (a, mut scaled) = (&job.of.a, 0);
    // SAFETY: `y` is reached only at rows within the matrix.
    unsafe {
        for row in (0..blocks.mask_len).map(|i| blocks.row(a, i)).filter(|&row| row < a.rows) {
            let y = job.of.c.at::<T>(row * blocks.height, 0).slice_mut(blocks.height);
            y.iter_mut().for_each(|y| *y = if job.beta == T::default() { job.beta } else { job.beta.multiply(*y) });
            scaled += 1;
        }
    }
    scaled == blocks.mask_len
}
