//! Products of blocks on the CPU: the choice between the tuned loops, and the plain ones, which take everything.

mod columns;
pub mod slots;
pub mod tiles;
mod vector;

use super::matrix::{self, Tactics};
use super::{Job, Tuned, UniformJob, by_rows, checked, mixed, output::update, panels, plain::PlainLoops};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::types::{Number, Widen};
use crate::sparse::{BlockShape, Storage};
use std::ops::Range;

/// What an element of A costs the plain loops, for each column.
const NANOSECONDS: f32 = 0.8;

/// The positions of a block row's blocks, which are a step apart.
///
/// # Safety
/// These are a job's operands, and the row lies within its matrix.
#[inline(always)]
unsafe fn positions(of: &Operands, row: usize) -> (Range<usize>, usize) {
    let a = &of.a;
    // SAFETY: the matrix has a start and an end for each of its rows.
    unsafe {
        match a.layout {
            Storage::Slots => (row..a.nnz, a.rows),
            Storage::Starts => (a.row_data.get(row)..of.selection.ends.get(row).rebased(a.columns.base), 1),
            _ => (a.row_data.get(row)..a.row_data.get(row + 1), 1),
        }
    }
}

/// For an A and a B of one type, where B is not conjugated. Takes batches.
pub fn uniform<S: Tuned>(job: &mut UniformJob<'_, S>) -> Result<bool> {
    let (layout, block, in_panels) = (job.a.layout, job.block, panels::suit(job));
    let vectors = !job.transposed && job.in_column_order() && !in_panels;
    let tiled =
        !job.transposed && layout != Storage::Starts && (job.c.col_stride == 1 || block.height <= matrix::BLOCK_ROWS);
    Ok(if vectors && slots::suit(job) {
        by_rows(job, true, slots::multiply)
    } else if vectors && layout != Storage::Slots && block.area() > 1 && block.height <= vector::MOST_ROWS {
        by_rows(job, true, |job| job.each_column(vector::multiply))
    } else if columns::suit::<S>(job) {
        by_rows(job, true, columns::multiply)
    } else if tiled && in_panels {
        panels::multiply(job)?
    } else if tiled && job.c.cols > 1 && job.b.col_stride == 1 {
        by_rows(job, true, |job| matrix::multiply(job, Tactics::of(job)))
    } else {
        mixed(job)?
    })
}

/// The loops for any types, strides and conjugation. A is not transposed.
pub fn multiply_plainly<A: Widen<T>, B: Widen<T>, T: Number>(job: &mut Job<'_, T, A, B>) -> bool {
    let nanoseconds = (job.block.area() * job.c.cols) as f32 * NANOSECONDS;
    job.share_rows(nanoseconds, |rows| {
        let (job, rows) = rows.parts();
        // SAFETY: the rows have been checked.
        unsafe { plain_rows(job, rows) }
    })
}

/// Computes the rows that `Job::on_rows` has left out for a bad index, from their other entries. A may have no blocks.
#[cold]
pub fn finish_bad_rows<A: Widen<T>, B: Widen<T>, T: Number>(job: &mut Job<'_, T, A, B>) {
    let (a, checker) = (job.pattern(), job.checker());
    if job.scatters() || !checked::all_offsets_are_valid(a) {
        return;
    }
    let has_offsets = |&i: &usize| a.layout != Storage::Starts || job.selection().entries(a, i).is_some();
    for row in (0..job.selection.count(&a)).filter(has_offsets).filter(|&i| !checker.can_follow(i..i + 1)) {
        // SAFETY: the row's offsets have just been checked, and the job is borrowed.
        unsafe { plain_rows(job, row..row + 1) };
    }
}

/// # Safety
/// The rows are as `CheckedRows` are, except that an index may lie outside the matrix. It is then skipped.
#[inline(never)]
unsafe fn plain_rows<A: Widen<T>, B: Widen<T>, T: Number>(job: &Job<'_, T, A, B>, selected: Range<usize>) {
    let (of, alpha, beta, plain) = (**job, job.alpha, job.beta, PlainLoops::<A, B, T>::new(job));
    let (Operands { a, block: BlockShape { height, width, .. }, .. }, selection) = (of, job.selection());
    let (area, (row_stride, col_stride)) = (of.block.area(), of.block.strides());
    // SAFETY: the rows' offsets have been checked, and B is read only at an index within the matrix.
    simd::vectorized(
        #[inline(always)]
        move || unsafe {
            for row in selected.map(|i| selection.row(i)) {
                let (positions, step) = positions(&of, row);
                for (column, i) in (0..of.c.cols).flat_map(|column| (0..height).map(move |i| (column, i))) {
                    let (mut sum, mut position) = (T::default(), positions.start);
                    while position < positions.end {
                        let from = a.columns.get(position);
                        let b = of.b.at::<B>(from.min(a.cols) * width, column);
                        for j in 0..if from < a.cols { width } else { 0 } {
                            let value = plain.a(position * area + i * row_stride + j * col_stride);
                            sum = plain.b(b, j * of.b.row_stride).multiply_add(value, sum);
                        }
                        position += step;
                    }
                    update(of.c.at(row * height + i, column), alpha, sum, beta);
                }
            }
        },
    );
}
