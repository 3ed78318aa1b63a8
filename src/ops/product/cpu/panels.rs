//! A CSR matrix times a dense one in column order. A few of B's columns at a time are copied into row order, where one
//! vector load serves them all. Threads have a panel each if all fit in the caches, and otherwise share one.

use super::matrix::{self, Tactics};
use super::turn::{Target, transpose};
use super::{Job, checked};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::operands::Dense;
use crate::sparse::Storage;
use crate::sparse::split;
use std::ops::Range;

const LINE: usize = 64;
/// The most bytes in a row of a panel.
const WIDEST: usize = 256;
/// A banded matrix is taken in slabs of this many rows, each with a panel of only the rows of B that it reads.
const SLAB_ROWS: usize = 1 << 16;
/// What copying an element costs.
const COPY_NANOSECONDS: f32 = 0.08;

fn is_shared(of: &Operands) -> bool {
    let (own_cache, last_cache) = simd::cache_sizes();
    of.b_rows().saturating_mul(LINE) > (4 * own_cache).min(last_cache / threads::count())
}

/// The bytes in each row of a panel of `rows` rows. It is wider than a cache line only while it stays in a cache.
fn row_bytes(of: &Operands, rows: usize, value_size: usize) -> usize {
    let (own_cache, last_cache) = simd::cache_sizes();
    let room = if is_shared(of) { last_cache / 2 } else { own_cache };
    let all_columns = of.width.saturating_mul(value_size).min(WIDEST).next_power_of_two();
    all_columns.min(1 << (room / rows).max(LINE).ilog2())
}

fn panel_bytes(of: &Operands, value_size: usize) -> usize {
    of.b_rows().saturating_mul(row_bytes(of, of.b_rows(), value_size)).saturating_add(LINE) & !(LINE - 1)
}

/// The scratch memory that a product of one type needs, in bytes.
pub fn scratch_size(of: &Operands, value_size: usize) -> usize {
    let suits = matches!(of.a.layout, Storage::Compressed | Storage::Slots)
        && !of.transposed
        && of.b.row_stride == 1
        && of.b.col_stride != 1;
    if !suits || of.a.is_empty() {
        return 0;
    }
    // With few columns, or few entries for each row of B, the copy would cost more than it saves.
    let per_row = of.a.nnz.saturating_mul(of.block().area()) / of.b_rows().max(1);
    let few = if of.a.layout == Storage::Slots || of.c.row_stride != 1 {
        1
    } else if per_row < 6 {
        4
    } else {
        2
    };
    if of.width <= few || per_row == 0 {
        return 0;
    }
    let panels = if is_shared(of) { 1 } else { threads::count() };
    panels.saturating_mul(panel_bytes(of, value_size))
}

/// Some columns of a band of B's rows, in row order.
struct Panel<T> {
    values: Ptr<T>,
    ld: usize,
    band: Range<usize>,
    columns: Range<usize>,
}

impl<T: Scalar> Panel<T> {
    /// Copies these rows of the panel from B.
    unsafe fn fill(&self, b: &Dense, rows: Range<usize>) {
        let to = Target { values: self.values.at(rows.start * self.ld), ld: self.ld, beta: T::ZERO, stream: false };
        let from = b.at(self.band.start + rows.start, self.columns.start);
        // SAFETY: the caller's promise.
        unsafe { transpose(from, b.col_stride, self.columns.len(), rows.len(), to) }
    }

    /// The part of `job` that the panel serves.
    fn job(&self, job: &Job<T>) -> Job<T> {
        let b = Dense::matrix(self.values.rebased(self.band.start * self.ld), Order::Row, self.ld, Transpose::None);
        Job { of: Operands { b, ..job.columns::<T>(self.columns.clone()).of }, ..*job }
    }
}

/// # Safety
/// The job's arrays are in host memory, and so are the buffer's `scratch_size` bytes, which is not 0. The buffer
/// starts on a cache line.
pub unsafe fn multiply<T: Scalar>(job: &Job<T>, buffer: Ptr<u8>) -> bool {
    let room = panel_bytes(&job.of, size_of::<T>());
    // SAFETY: the caller's promise.
    unsafe {
        if is_shared(&job.of) { with_shared_panel(job, buffer, room) } else { with_own_panels(job, buffer, room) }
    }
}

/// Threads take different columns, and only if those are too few different rows as well.
unsafe fn with_own_panels<T: Scalar>(job: &Job<T>, buffer: Ptr<u8>, room: usize) -> bool {
    let (of, a, size) = (&job.of, &job.of.a, size_of::<T>());
    let nanoseconds = (a.nnz + split::ROW_COST * a.rows) as f32 * matrix::nanoseconds::<T>(of)
        + ((of.c_rows() + of.b_rows()) * of.width) as f32 * COPY_NANOSECONDS;
    let team = if threads::would_share(nanoseconds) { threads::count() } else { 1 };
    let ld = row_bytes(of, of.b_rows(), size).min(1 << (of.width * size / team).max(LINE).ilog2()) / size;
    let panels = of.width.div_ceil(ld);
    let pieces = if panels.is_multiple_of(team) { 1 } else { (2 * team - 1).div_ceil(panels).min(team) };
    // SAFETY: the caller's promise; each task has its own part of C, and its thread's part of the buffer.
    unsafe {
        let tactics = Tactics { fetch_b: false, ..Tactics::of(job) };
        let total = split::work_before(a.row_data, a.rows);
        threads::all(panels * pieces, nanoseconds, |task, thread| {
            let (column, piece) = (task / pieces * ld, task % pieces);
            let rows = split::share(a.row_data, a.rows, piece * total / pieces..(piece + 1) * total / pieces, total);
            let band = if pieces == 1 { 0..of.b_rows() } else { band(of, &rows) };
            let panel =
                Panel { values: buffer.at(thread * room).cast(), ld, band, columns: column..of.width.min(column + ld) };
            panel.fill(&of.b, 0..panel.band.len());
            matrix::multiply_alone(&panel.job(job), rows, tactics)
        })
    }
}

/// The columns that hold the entries of `rows`.
unsafe fn band(of: &Operands, rows: &Range<usize>) -> Range<usize> {
    let a = &of.a;
    // SAFETY: the indices are read only between offsets that have been checked.
    let span = unsafe {
        if a.layout == Storage::Slots || !checked::offsets_are_valid(a, rows.clone()) {
            return 0..of.b_rows();
        }
        a.columns.span(a.row_data.get(rows.start)..a.row_data.get(rows.end), a.cols)
    };
    span.start * of.block().width..span.end * of.block().width
}

unsafe fn with_shared_panel<T: Scalar>(job: &Job<T>, buffer: Ptr<u8>, room: usize) -> bool {
    let (of, a) = (&job.of, &job.of.a);
    // SAFETY: the caller's promise; the panel has room for the band, and threads fill different rows of it.
    unsafe {
        let (tactics, mut first, mut valid) = (Tactics::of(job), 0, true);
        while first < a.rows {
            let slab = first..a.rows.min(first + SLAB_ROWS.div_ceil(of.block().height));
            let entries = a.entries(slab.clone()).map_or(0, |entries| entries.len()) * of.block().area();
            let narrow = (of.c_rows() > 2 * SLAB_ROWS)
                .then(|| band(of, &slab))
                .filter(|band| band.len() <= entries.min(2 * SLAB_ROWS));
            let (rows, band) = narrow.map_or((first..a.rows, 0..of.b_rows()), |band| (slab, band));
            let height = band.len().max(1);
            let ld = row_bytes(of, height, size_of::<T>()).min(1 << (room / height).ilog2()) / size_of::<T>();
            for column in (0..of.width).step_by(ld) {
                let panel =
                    Panel { values: buffer.cast(), ld, band: band.clone(), columns: column..of.width.min(column + ld) };
                let nanoseconds = (band.len() * panel.columns.len()) as f32 * COPY_NANOSECONDS;
                threads::for_ranges(band.len(), 64, nanoseconds, |piece, _| panel.fill(&of.b, piece));
                valid &= matrix::multiply(&panel.job(job), rows.clone(), tactics);
            }
            first = rows.end;
        }
        valid
    }
}
