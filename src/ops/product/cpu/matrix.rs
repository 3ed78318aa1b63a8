//! A CSR matrix times a dense one whose rows are contiguous, both of one type.

use super::{CheckedRows, Job, StackBuffer, Tuned, UniformJob, UniformRows};
use super::{blocks::tiles, narrow, reorder::reorder, wide};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::product::Operands;
use crate::sparse::{MatPtr, SparseRef};

/// A C in column order is computed in blocks of this many bytes, which are then transposed. One has
/// `BLOCK_ROWS` rows, or half as many if C is wide and the blocks of A fit.
const BLOCK_BYTES: usize = 8 << 10;
pub const BLOCK_ROWS: usize = 64;

/// What is decided once for a whole job, however it is then divided.
#[derive(Clone, Copy)]
pub struct Tactics {
    /// B comes from main memory, or out of order from beyond the core's own cache, and so is fetched ahead. That is 1.3
    /// times as fast on a permuted mesh.
    pub fetch_b: bool,
    /// C is overwritten, and too large to be worth keeping in a cache. Streaming it is up to 1.4 times as fast.
    pub large_c: bool,
    /// Whether `narrow` may keep two sums for a row. That changes the bits, so the width of a part cannot decide it.
    pub two_sums: bool,
    /// A is CSR with many supernodes.
    pub supernodes: bool,
}

impl Tactics {
    pub fn of<S: Tuned>(job: &UniformJob<'_, S>) -> Self {
        let ((own_cache, last_cache), row_bytes) = (simd::cache_sizes(), job.c.cols * size_of::<S::Wide>());
        let (b_bytes, large_c) = (job.b.rows * row_bytes, job.c.rows * row_bytes > last_cache / 2);
        let fetch_b = b_bytes > last_cache / 2
            || b_bytes > 2 * own_cache && is_scattered(job.pattern(), job.block.width * row_bytes);
        let supernodes = !job.by_blocks && !S::IS_HALF && job.pattern().has_supernodes();
        let two_sums = !job.by_blocks
            && narrow::suits::<S::Wide>(job)
            && !(fetch_b || large_c || supernodes || job.pattern().is_ragged());
        Self { fetch_b, large_c: large_c && job.beta == Scalar::ZERO, two_sums, supernodes }
    }

    /// Whether this job's C is written past the caches, for which it must consist of whole cache lines.
    pub fn streams<S: Tuned>(self, job: &UniformJob<'_, S>) -> bool {
        let (c, row) = (&job.c, if job.c.col_stride == 1 { job.c.cols } else { 0 });
        self.large_c
            && (c.values.addr() | ((c.row_stride.max(c.col_stride) | row) * size_of::<S::Wide>())).is_multiple_of(64)
    }
}

/// Whether most of a sample of entries read a row of B that is far from those of the entries just before.
fn is_scattered(a: SparseRef<'_>, row_bytes: usize) -> bool {
    const SAMPLES: usize = 16;
    const RECENT: usize = 128;
    // Entries that fall anywhere within a quarter of the core's cache still come this close to a recent one.
    let near = (simd::cache_sizes().0 / 4 / RECENT / row_bytes).max(1);
    let columns = a.columns().part(a.all_entries());
    let is_new = |&at: &usize| (at - RECENT..at).all(|before| columns.get(at).abs_diff(columns.get(before)) > near);
    let step = columns.len() / SAMPLES;
    step > RECENT && (1..=SAMPLES).map(|sample| sample * step - 1).filter(is_new).count() > SAMPLES / 2
}

/// What an entry costs, with B in the nearest cache.
pub fn nanoseconds<T>(of: &Operands) -> f32 {
    of.block.area() as f32 * (0.07 + (of.c.cols * size_of::<T>()) as f32 * 0.002)
}

/// Computes C, shared among the threads.
pub fn multiply<S: Tuned>(job: &mut UniformJob<'_, S>, tactics: Tactics) -> bool {
    job.share_rows(nanoseconds::<S::Wide>(job), move |rows| compute(rows, tactics))
}

/// Computes rows of C on this thread.
pub fn compute<S: Tuned>(rows: UniformRows<'_, S>, tactics: Tactics) {
    if rows.parts().0.c.col_stride == 1 {
        into_rows(rows, tactics)
    } else {
        into_columns(rows, tactics)
    };
    if tactics.large_c {
        simd::finish_streaming();
    }
}

#[inline(never)]
fn into_rows<S: Tuned>(rows: UniformRows<'_, S>, tactics: Tactics) {
    let job = rows.parts().0;
    if job.by_blocks && !tiles::rounds_as_csr(job) {
        tiles::multiply(rows, tactics);
    } else if narrow::suits::<S::Wide>(job) && !(tactics.fetch_b || tactics.supernodes || tactics.streams(job)) {
        narrow::multiply(rows, tactics.two_sums);
    } else {
        wide::multiply(rows, tactics);
    }
}

#[inline(never)]
fn into_columns<S: Tuned<Wide = T>, T: Scalar>(mut rows: UniformRows<'_, S>, tactics: Tactics) {
    let ((job, range), mut buffer) = (rows.parts(), StackBuffer::<BLOCK_BYTES>::new());
    let (block, width, height, stream) = (buffer.ptr::<T>(), job.c.cols, job.block.height, tactics.streams(job));
    assert!(height <= BLOCK_ROWS && job.selection.mask_len == 0);
    let is_narrow = width * size_of::<T>() <= BLOCK_BYTES / BLOCK_ROWS;
    let block_rows = if is_narrow || 2 * height > BLOCK_ROWS { BLOCK_ROWS } else { BLOCK_ROWS / 2 };
    let (at_once, most) = (1 << (block_rows / height).ilog2(), BLOCK_BYTES / block_rows / size_of::<T>());
    let mut first = range.start;
    while first < range.end {
        // Blocks start at multiples of their size, so that C is written in whole cache lines.
        let end = range.end.min((first + 1).next_multiple_of(at_once));
        let (c, len) = (rows.output(first..end).ptr(), (end - first) * height);
        for columns in (0..width).step_by(most).map(|column| column..width.min(column + most)) {
            let ld = columns.len().next_multiple_of(CACHE_LINE / size_of::<T>());
            let sums = MatPtr::new(block, len, columns.len(), Order::Row, ld);
            let as_c = MatPtr { values: block.rebased(first * height * ld), rows: job.c.rows, ..sums };
            // SAFETY: the part's C is the buffer at just these checked rows, which it fills before they are read.
            unsafe {
                let part = Job::new(Operands { c: as_c.into(), ..job.columns(columns.clone()) }, job.alpha, T::ZERO);
                into_rows::<S>(CheckedRows::new(&part, first..end), Tactics { large_c: false, ..tactics });
                reorder(sums, c.part(0..len, columns), job.beta, stream);
            }
        }
        first = end;
    }
}
