//! A CSR matrix times a dense one whose rows are contiguous, all of one type.

use super::turn::{Target, transpose};
use super::{Job, Room, blocks::tiles, checked, narrow};
use crate::backend::cpu::simd;
use crate::backend::cpu::simd::lanes::Lanes;
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::operands::Dense;
use crate::sparse::reduce::{Reduction, reduce_rows};
use crate::sparse::split;
use std::{marker::PhantomData, ops::Range};

/// How far ahead a large product fetches the cache lines of B, and the entries of A.
const LINES_AHEAD: usize = 96;
const ENTRIES_AHEAD: usize = 1024;
/// A C in column order is computed in blocks of this many bytes, which are then transposed. One has
/// `BLOCK_ROWS` rows, or half as many if C is wide and the blocks of A fit.
const BLOCK_BYTES: usize = 8 << 10;
pub const BLOCK_ROWS: usize = 64;

#[derive(Clone, Copy)]
struct Kernel<V: Lanes, J> {
    values: Ptr<V::Value>,
    columns: Ptr<J>,
    /// Placed so that stored indices address its rows.
    b: Ptr<V::Value>,
    ldb: usize,
    c: Ptr<V::Value>,
    ldc: usize,
    alpha: V::Value,
    beta: V::Value,
    /// Entries before this position fetch ahead.
    fetch_until: usize,
    stream: bool,
    conjugate: bool,
}

impl<V: Lanes, J: Index> Reduction for Kernel<V, J> {
    type Sum = V;
    type Entry = (V, Ptr<V::Value>);
    const LANES: usize = V::LANES;
    const SUMS: usize = 8;
    const JOINS_REST: bool = true;

    #[inline(always)]
    unsafe fn empty(&self) -> V {
        // SAFETY: the caller's promise.
        unsafe { V::splat(V::Value::ZERO) }
    }

    #[inline(always)]
    unsafe fn entry(&self, position: usize, columns: Range<usize>) -> Self::Entry {
        // SAFETY: the caller's promise; `fetch_until` keeps the look ahead within the entries.
        unsafe {
            if position < self.fetch_until {
                simd::prefetch(self.values.at(position + ENTRIES_AHEAD));
                simd::prefetch(self.columns.at(position + checked::CHUNK + ENTRIES_AHEAD));
                let lines =
                    (columns.end - columns.start).next_multiple_of(V::LANES).div_ceil(64 / size_of::<V::Value>());
                let later = self.columns.get(position + LINES_AHEAD / lines.clamp(1, 4)).get();
                let later = self.b.at(later.wrapping_mul(self.ldb)).at(columns.start);
                for line in 0..lines {
                    simd::prefetch(later.cast::<u8>().at(64 * line));
                }
            }
            simd::keep_rolled();
            let weight = V::splat(self.values.get(position));
            let weight = if V::Value::IS_COMPLEX && self.conjugate { weight.conj() } else { weight };
            (weight, self.b.at(self.columns.get(position).get() * self.ldb))
        }
    }

    #[inline(always)]
    unsafe fn add(&self, sum: V, (weight, row): Self::Entry, column: usize, lanes: usize) -> V {
        // SAFETY: the caller's promise.
        unsafe { weight.times_plus(V::load(row.at(column), lanes), sum) }
    }

    #[inline(always)]
    unsafe fn finish(&self, sum: V, row: usize, _: usize, column: usize, lanes: usize) {
        let to = self.c.at(row * self.ldc + column);
        // SAFETY: the caller's promise; a C that is streamed has whole, aligned vectors.
        unsafe {
            if self.stream {
                V::splat(self.alpha).times(sum).stream(to);
            } else {
                super::update_lanes(to, lanes, self.alpha, sum, self.beta);
            }
        }
    }
}

/// What is decided once for a whole job, however it is then divided.
#[derive(Clone, Copy)]
pub struct Tactics {
    /// B comes from main memory, or out of order from beyond the core's own cache.
    pub fetch_b: bool,
    /// C is overwritten, and too large to be worth keeping in a cache.
    pub stream_c: bool,
    /// Whether `narrow` may keep two sums for a row. That changes the bits, so the width of a part cannot decide it.
    pub two_sums: bool,
}

impl Tactics {
    /// # Safety
    /// The job's pattern is in host memory.
    pub unsafe fn of<T: Scalar>(job: &Job<T>) -> Self {
        let (of, (own_cache, last_cache)) = (&job.of, simd::cache_sizes());
        let bytes = |rows: usize| rows * of.width * size_of::<T>();
        let c_line = of.c.row_stride.max(of.c.col_stride) * size_of::<T>();
        let aligned =
            (of.c.values.addr() | c_line | if of.c.col_stride == 1 { bytes(1) } else { 0 }).is_multiple_of(64);
        let stream_c = job.beta == T::ZERO && aligned && bytes(of.c_rows()) > last_cache / 2;
        // SAFETY: the caller's promise.
        unsafe {
            let fetch_b = bytes(of.b_rows()) > last_cache / 2
                || bytes(of.b_rows()) > 2 * own_cache && is_scattered(of, bytes(of.block().width));
            let two_sums = of.blocks.is_none()
                && narrow::suits::<T>(of)
                && !(fetch_b || bytes(of.c_rows()) > last_cache / 2 || split::is_ragged(of.a.row_data, of.a.rows));
            Self { fetch_b, stream_c, two_sums }
        }
    }
}

/// Whether most of a sample of entries read a row of B that is far from those of the entries just before.
unsafe fn is_scattered(of: &Operands, row_bytes: usize) -> bool {
    const SAMPLES: usize = 16;
    const RECENT: usize = 128;
    // Entries that fall anywhere within a quarter of the core's cache still come this close to a recent one.
    let near = (simd::cache_sizes().0 / 4 / RECENT / row_bytes).max(1);
    // SAFETY: the caller's promise.
    unsafe {
        let (first, end, columns) = (of.a.row_data.get(0), of.a.row_data.get(of.a.rows), of.a.columns);
        let is_new = |&at: &usize| (at - RECENT..at).all(|before| columns.get(at).abs_diff(columns.get(before)) > near);
        let step = (end - first) / SAMPLES;
        step > RECENT && (1..=SAMPLES).map(|sample| first + sample * step - 1).filter(is_new).count() > SAMPLES / 2
    }
}

/// What an entry costs, with B in the nearest cache.
pub fn nanoseconds<T>(of: &Operands) -> f32 {
    of.block().area() as f32 * (0.07 + (of.width * size_of::<T>()) as f32 * 0.002)
}

/// Computes `rows` of C.
///
/// # Safety
/// The job's arrays are in host memory, and B's rows are contiguous.
pub unsafe fn multiply<T: Scalar>(job: &Job<T>, rows: Range<usize>, tactics: Tactics) -> bool {
    // SAFETY: `compute` gets only rows that have been checked, and threads write different ones.
    unsafe { checked::share_rows(&job.of, rows, nanoseconds::<T>(&job.of), &|rows| compute(job, rows, tactics)) }
}

/// As `multiply`, on this thread.
pub unsafe fn multiply_alone<T: Scalar>(job: &Job<T>, rows: Range<usize>, tactics: Tactics) -> bool {
    // SAFETY: `compute` gets only rows that have been checked.
    unsafe { checked::on_rows(&job.of, rows, &|rows| compute(job, rows, tactics)) }
}

unsafe fn compute<T: Scalar>(job: &Job<T>, rows: Range<usize>, tactics: Tactics) {
    // SAFETY: the caller's promise.
    unsafe { if job.of.c.col_stride == 1 { into_rows(job, rows, tactics) } else { into_columns(job, rows, tactics) } };
    if tactics.stream_c {
        simd::finish_streaming();
    }
}

#[inline(never)]
unsafe fn into_rows<T: Scalar>(job: &Job<T>, rows: Range<usize>, tactics: Tactics) {
    #[inline(always)]
    unsafe fn run<V: Lanes, J: Index>(_: PhantomData<V>, job: &Job<V::Value>, rows: Range<usize>, tactics: Tactics) {
        let Job { of: Operands { a, b, c, width, .. }, alpha, beta } = *job;
        // SAFETY: the caller's promise.
        unsafe {
            let kernel = Kernel::<V, J> {
                values: a.values.cast(),
                columns: a.columns.start.cast(),
                b: b.values.cast::<V::Value>().rebased(a.columns.base * b.row_stride),
                ldb: b.row_stride,
                c: c.values.cast(),
                ldc: c.row_stride,
                alpha,
                beta,
                fetch_until: if tactics.fetch_b { a.row_data.get(a.rows).saturating_sub(LINES_AHEAD) } else { 0 },
                stream: tactics.stream_c,
                conjugate: job.of.conjugate_a,
            };
            reduce_rows(&kernel, a.row_data, rows, width);
        }
    }
    // SAFETY: the caller's promise.
    unsafe {
        if let Some(blocks) = job.of.blocks.as_ref().filter(|_| !tiles::rounds_as_csr(job)) {
            tiles::multiply(job, blocks, rows, tactics);
        } else if narrow::suits::<T>(&job.of) && !tactics.fetch_b && !tactics.stream_c {
            narrow::multiply(job, rows, tactics.two_sums);
        } else if job.of.a.columns.is_wide() {
            with_lanes!(T, 64, lanes => run::<_, i64>(lanes, job, rows, tactics));
        } else {
            with_lanes!(T, 64, lanes => run::<_, i32>(lanes, job, rows, tactics));
        }
    }
}

#[inline(never)]
unsafe fn into_columns<T: Scalar>(job: &Job<T>, rows: Range<usize>, tactics: Tactics) {
    let mut storage = Room::<u8, BLOCK_BYTES>::new();
    let (block, of) = (storage.ptr().cast::<T>(), job.of);
    let (mut first, height) = (rows.start, of.block().height);
    let is_narrow = of.width * size_of::<T>() <= BLOCK_BYTES / BLOCK_ROWS;
    let block_rows = if is_narrow || 2 * height > BLOCK_ROWS { BLOCK_ROWS } else { BLOCK_ROWS / 2 };
    let (at_once, most) = (1 << (block_rows / height).ilog2(), BLOCK_BYTES / block_rows / size_of::<T>());
    while first < rows.end {
        // Blocks start at multiples of their size, so that C is written in whole cache lines.
        let end = rows.end.min((first + 1).next_multiple_of(at_once));
        for column in (0..of.width).step_by(most) {
            let width = most.min(of.width - column);
            let ld = width.next_multiple_of(64 / size_of::<T>());
            let b = Dense { values: of.b.at::<T>(0, column).cast(), ..of.b };
            let c = Dense::matrix(block.rebased(first * height * ld), Order::Row, ld, Transpose::None);
            let part = Job { of: Operands { b, c, width, ..of }, beta: T::ZERO, ..*job };
            let to = Target {
                values: of.c.at(first * height, column),
                ld: of.c.col_stride,
                beta: job.beta,
                stream: tactics.stream_c,
            };
            // SAFETY: the caller's promise; the block holds these rows and columns.
            unsafe {
                into_rows(&part, first..end, Tactics { stream_c: false, ..tactics });
                transpose(block, ld, (end - first) * height, width, to);
            }
        }
        first = end;
    }
}
