//! A CSR matrix times a dense one in column order. A few of B's columns at a time are copied into row order, where one
//! vector load serves them all. Threads have a panel each if all fit in the caches, and otherwise share one.
//! That is twice as fast as a product for each column on a stencil that fits the last cache.

use super::matrix::{self, Tactics};
use super::{Tuned, UniformJob, by_rows, checked, reorder::reorder};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::Operands;
use crate::sparse::{MatPtr, Storage};
use std::{mem::MaybeUninit, ops::Range, sync::Mutex, sync::PoisonError};

/// The most bytes in a row of a panel.
const WIDEST: usize = 256;
/// What copying an element costs.
const COPY_NANOSECONDS: f32 = 0.08;

fn is_shared(of: &Operands) -> bool {
    let (own_cache, last_cache) = simd::cache_sizes();
    of.b.rows.saturating_mul(CACHE_LINE) > (4 * own_cache).min(last_cache / threads::count())
}

/// The elements in each row of a panel. It is wider than a cache line only while it stays in a cache.
fn row_len<S>(of: &Operands) -> usize {
    let (own_cache, last_cache) = simd::cache_sizes();
    let room = if is_shared(of) { last_cache / 2 } else { own_cache };
    let all_columns = of.c.cols.saturating_mul(size_of::<S>()).min(WIDEST).next_power_of_two();
    all_columns.min(1 << (room / of.b.rows).max(CACHE_LINE).ilog2()) / size_of::<S>()
}

/// The elements from one thread's panel to the next.
fn panel_len<S>(of: &Operands) -> usize {
    let line = CACHE_LINE / size_of::<S>();
    of.b.rows.saturating_mul(row_len::<S>(of)).saturating_add(line) & !(line - 1)
}

/// Whether a product of one type gains by panels.
#[inline]
pub fn suit(of: &Operands) -> bool {
    let has_rows = matches!(of.a.layout, Storage::Compressed | Storage::Slots) && !of.transposed;
    if of.b.col_stride == 1 || of.b.row_stride != 1 || !has_rows {
        return false;
    }
    // With few columns, or few entries for each row of B, the copy would cost more than it saves.
    let per_row = of.a.nnz.saturating_mul(of.block.area()) / of.b.rows;
    let few = match per_row {
        _ if of.a.layout == Storage::Slots || of.c.row_stride != 1 => 1,
        ..6 => 4,
        _ => 2,
    };
    of.c.cols > few && per_row > 0
}

/// Takes batches, which use the panels in turn.
pub fn multiply<S: Tuned>(job: &mut UniformJob<'_, S>) -> Result<bool> {
    let is_shared = is_shared(job);
    let len = panel_len::<S>(job).saturating_mul(if is_shared { 1 } else { threads::count() });
    let buffer = Mutex::new(Scratch::new(len)?);
    Ok(by_rows(job, false, |job| {
        let mut buffer = buffer.lock().unwrap_or_else(PoisonError::into_inner);
        if is_shared { with_shared_panel(job, buffer.uninit()) } else { with_own_panels(job, buffer.uninit()) }
    }))
}

/// Some columns of a band of B's rows, and a place for them in row order.
struct Panel<S> {
    /// The job's operands for these columns, whose B is the copy. Only the band's rows of it may be read.
    of: Operands,
    from: MatPtr<S>,
    copy: MatPtr<S>,
}

impl<S: Tuned> Panel<S> {
    fn new(job: &UniformJob<'_, S>, values: Ptr<S>, ld: usize, band: Range<usize>, first_column: usize) -> Self {
        let of = job.columns(first_column..job.c.cols.min(first_column + ld));
        let b = MatPtr::new(values.rebased(band.start * ld), of.b.rows, of.b.cols, Order::Row, ld);
        let [from, copy] = [of.b.cast(), b].map(|matrix| matrix.part(band.clone(), 0..b.cols));
        Self { of: Operands { b: b.into(), ..of }, from, copy }
    }

    /// Copies some rows of the band from B.
    ///
    /// # Safety
    /// The job is live, and this thread has the sole use of those rows of the copy.
    unsafe fn fill(&self, rows: Range<usize>) {
        let [from, to] = [self.from, self.copy].map(|matrix| matrix.part(rows.clone(), 0..matrix.cols).transposed());
        // SAFETY: `new` took `from` out of the job's B, and with `beta` = 0 the copy is not read.
        unsafe { reorder(from, to, Scalar::ZERO, false) }
    }
}

/// The rows of B that the entries of `rows` read.
fn band<S: Tuned>(job: &UniformJob<'_, S>, rows: Range<usize>) -> Range<usize> {
    let a = job.pattern();
    match a.entries(rows.clone()) {
        Some(entries) if a.layout == Storage::Compressed && a.offsets_are_valid(rows) => {
            let span = a.columns().part(entries).span(a.cols);
            span.start * job.block.width..span.end * job.block.width
        }
        _ => 0..job.b.rows,
    }
}

/// Threads take different columns, and only if those are too few different rows as well.
fn with_own_panels<S: Tuned>(job: &mut UniformJob<'_, S>, buffer: &mut [MaybeUninit<S>]) -> bool {
    let (width, size, room) = (job.c.cols, size_of::<S>(), panel_len::<S>(job));
    assert!(buffer.len() / room >= threads::count() && job.selection.mask_len == 0);
    let buffer = Ptr(buffer.as_mut_ptr().cast::<S>());
    let Some(work) = checked::workload(job.pattern(), job.a.rows) else { return false };
    let (total, copied) = (work.units(), (job.c.rows + job.b.rows) * width);
    let nanoseconds = total as f32 * matrix::nanoseconds::<S::Wide>(job) + copied as f32 * COPY_NANOSECONDS;
    let team = if threads::would_share(nanoseconds) { threads::count() } else { 1 };
    let ld = row_len::<S>(job).min((1 << (width * size / team).max(CACHE_LINE).ilog2()) / size);
    let panels = width.div_ceil(ld);
    let pieces = if panels.is_multiple_of(team) { 1 } else { (2 * team - 1).div_ceil(panels).min(team) };
    let tactics = Tactics { fetch_b: false, ..Tactics::of(job) };
    threads::all(panels * pieces, nanoseconds, |task, thread| {
        let (column, piece) = (task / pieces * ld, task % pieces);
        let rows = work.rows_of(piece * total / pieces..(piece + 1) * total / pieces, total);
        let band = if pieces == 1 { 0..job.b.rows } else { band(job, rows.clone()) };
        let panel = Panel::new(job, buffer.at(thread * room), ld, band, column);
        // SAFETY: the thread has its own panel, which holds all that `rows` read, and the task its own part of C.
        unsafe {
            panel.fill(0..panel.copy.rows);
            UniformJob::<S>::new(panel.of, job.alpha, job.beta).on_rows(rows, |rows| matrix::compute(rows, tactics))
        }
    })
}

fn with_shared_panel<S: Tuned>(job: &mut UniformJob<'_, S>, buffer: &mut [MaybeUninit<S>]) -> bool {
    assert!(buffer.len() >= panel_len::<S>(job));
    let (buffer, ld, tactics) = (Ptr(buffer.as_mut_ptr().cast::<S>()), row_len::<S>(job), Tactics::of(job));
    (0..job.c.cols).step_by(ld).fold(true, |valid, column| {
        let panel = Panel::new(job, buffer, ld, 0..job.b.rows, column);
        let nanoseconds = (panel.copy.rows * panel.copy.cols) as f32 * COPY_NANOSECONDS;
        // SAFETY: threads fill different rows of the buffer, which then holds these columns of B for a part of the job.
        unsafe {
            threads::for_ranges(panel.copy.rows, 64, nanoseconds, |rows, _| panel.fill(rows));
            valid & matrix::multiply(&mut UniformJob::<S>::new(panel.of, job.alpha, job.beta), tactics)
        }
    })
}
