//! The loop for a CSR matrix times a dense one of any width, with B and C in row order.

use super::{TALLEST, Tuned, UniformJob, UniformRows, checked, for_supernodes, matrix::Tactics, output::update_lanes};
use crate::backend::cpu::simd;
use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES};
use crate::base::*;
use crate::ops::product::Operands;
use crate::sparse::reduce::{Reduction, reduce_rows};
use std::{marker::PhantomData, ops::Range};

/// How far ahead a large product fetches the cache lines of B, and the entries of A.
const LINES_AHEAD: usize = 96;
const ENTRIES_AHEAD: usize = 1024;

/// The loop for `ROWS` rows of a supernode, which share each load of B. `reduce_rows` is given only the first of them,
/// and only checked rows.
#[derive(Clone, Copy)]
struct RowProduct<V: Lanes, S, J, const ROWS: usize> {
    values: Ptr<S>,
    columns: Ptr<J>,
    /// The number of entries from one row of a supernode to the next.
    len: usize,
    /// Placed so that stored indices address its rows.
    b: Ptr<S>,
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

impl<V: Lanes, S: Tuned<Wide = V::Value>, J: Index, const ROWS: usize> RowProduct<V, S, J, ROWS> {
    #[inline(always)]
    fn new(job: &UniformJob<'_, S>, tactics: Tactics) -> Self {
        let Operands { a, b, c, .. } = **job;
        Self {
            values: a.values.cast(),
            columns: a.columns.start.cast(),
            len: 0,
            b: b.values.cast::<S>().rebased(a.columns.base * b.row_stride),
            ldb: b.row_stride,
            c: c.values.cast(),
            ldc: c.row_stride,
            alpha: job.alpha,
            beta: job.beta,
            fetch_until: if tactics.fetch_b { job.pattern().all_entries().end.saturating_sub(LINES_AHEAD) } else { 0 },
            stream: tactics.streams(job),
            conjugate: job.conjugate_a,
        }
    }

    /// Asks for these columns of the row of B that the entry at `later` names.
    #[inline(always)]
    unsafe fn fetch_b(&self, later: usize, first: usize, lines: usize) {
        // SAFETY: `fetch_until` keeps the look ahead within the indices.
        let row = self.b.at(unsafe { self.columns.get(later) }.get().wrapping_mul(self.ldb)).at(first);
        for line in 0..lines {
            simd::prefetch(row.cast::<u8>().at(CACHE_LINE * line));
        }
    }

    #[inline(always)]
    fn fetch_a(&self, position: usize) {
        simd::prefetch(self.values.at(position + ENTRIES_AHEAD));
        simd::prefetch(self.columns.at(position + checked::CHUNK + ENTRIES_AHEAD));
    }
}

impl<V: Lanes, S: Tuned<Wide = V::Value>, J: Index, const ROWS: usize> Reduction for RowProduct<V, S, J, ROWS> {
    type Sum = [V; ROWS];
    type Entry = ([V; ROWS], Ptr<S>);
    const LANES: usize = V::LANES;
    const SUMS: usize = if ROWS == 1 { 8 } else { 4 };
    const JOINS_REST: bool = true;
    const OVERLAPS: bool = true;

    #[inline(always)]
    unsafe fn empty(&self) -> [V; ROWS] {
        // SAFETY: the loop runs inside `with_lanes!`.
        [unsafe { V::splat(V::Value::ZERO) }; ROWS]
    }

    #[inline(always)]
    unsafe fn entry(&self, position: usize, columns: Range<usize>) -> Self::Entry {
        // SAFETY: the entry is in a checked row, and so are those at the same place in the supernode's other rows.
        unsafe {
            if ROWS == 1 && position < self.fetch_until {
                let lines =
                    (columns.end - columns.start).next_multiple_of(V::LANES).div_ceil(CACHE_LINE / size_of::<S>());
                self.fetch_a(position);
                self.fetch_b(position + LINES_AHEAD / lines.clamp(1, 4), columns.start, lines);
            }
            simd::keep_rolled();
            let mut weights = self.empty();
            for (i, weight) in weights.iter_mut().enumerate() {
                *weight = V::splat_stored(self.values.at(i * self.len).at(position));
                *weight = if V::Value::IS_COMPLEX && self.conjugate { weight.conj() } else { *weight };
            }
            (weights, self.b.at(self.columns.get(position).get() * self.ldb))
        }
    }

    #[inline(always)]
    unsafe fn add(&self, mut sums: [V; ROWS], (weights, row): Self::Entry, column: usize, lanes: usize) -> [V; ROWS] {
        // SAFETY: the entry's index has been checked to name a row of B, which has these columns.
        let factor = unsafe { V::load_stored(row.at(column), lanes) };
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum = weight.times_plus(factor, *sum);
        }
        sums
    }

    #[inline(always)]
    unsafe fn finish(&self, sums: [V; ROWS], row: usize, _: usize, column: usize, lanes: usize) {
        for (i, sum) in sums.into_iter().enumerate() {
            let to = self.c.at((row + i) * self.ldc + column);
            // SAFETY: the rows are ours to write, and `Tactics::streams` has found a streamed C to have whole, aligned
            // vectors.
            unsafe {
                if self.stream {
                    V::splat(self.alpha).times(sum).stream(to);
                } else {
                    update_lanes(to, lanes, self.alpha, sum, self.beta);
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn finish_overlapping(&self, mut sums: [V; ROWS], row: usize, column: usize, done: usize) {
        // SAFETY: as in `finish`, and the local holds any vector. Without `beta`, the lanes that are done get the same again.
        unsafe {
            if done == 0 || self.beta == V::Value::ZERO {
                return self.finish(sums, row, 0, column, V::LANES);
            }
            for sum in &mut sums {
                let mut lanes = [V::Value::ZERO; 2 * MOST_LANES];
                sum.store(Ptr(lanes.as_mut_ptr()), V::LANES);
                *sum = V::load(Ptr(lanes.as_mut_ptr()).at(done), V::LANES);
            }
            self.finish(sums, row, 0, column + done, V::LANES - done);
        }
    }
}

/// # Safety
/// The rows have been checked. The job is CSR with `J`s for indices, and has B and C in row order.
#[inline(always)]
unsafe fn by_supernodes<V: Lanes, S: Tuned<Wide = V::Value>, J: Index>(
    _: PhantomData<V>, job: &UniformJob<'_, S>, rows: Range<usize>, tactics: Tactics,
) {
    let (one, offsets, width) = (RowProduct::<V, S, J, 1>::new(job, tactics), job.a.row_data, job.c.cols);
    let (two, three) = (RowProduct::<V, S, J, 2>::new(job, tactics), RowProduct::<V, S, J, TALLEST>::new(job, tactics));
    let lines = (width * size_of::<S>()).div_ceil(CACHE_LINE).min(8);
    let far = job.a.nnz * size_of::<S>() > simd::cache_sizes().1 / 4;
    // SAFETY: each loop gets as many checked rows of one supernode as it takes.
    unsafe {
        for_supernodes(
            offsets,
            one.columns,
            rows,
            #[inline(always)]
            |row, height, entries| {
                let (len, first, next) = (entries.len(), row..row + 1, entries.start + height * entries.len());
                // Rows that are read side by side hide their order from the processor.
                for position in (entries.start..if far { next } else { 0 }).step_by(CACHE_LINE / size_of::<S>()) {
                    simd::keep_rolled();
                    one.fetch_a(position);
                }
                if height > 1 && next + len < one.fetch_until {
                    for position in next..next + len {
                        simd::keep_rolled();
                        one.fetch_b(position, 0, lines);
                    }
                }
                match height {
                    1 => reduce_rows(&one, offsets, first, width),
                    2 => reduce_rows(&RowProduct { len, ..two }, offsets, first, width),
                    _ => reduce_rows(&RowProduct { len, ..three }, offsets, first, width),
                }
            },
        );
    }
}

/// Computes `rows` of C on this thread.
pub fn multiply<S: Tuned>(rows: UniformRows<'_, S>, tactics: Tactics) {
    #[inline(always)]
    unsafe fn by_rows<V: Lanes, S: Tuned<Wide = V::Value>, J: Index>(
        _: PhantomData<V>, job: &UniformJob<'_, S>, rows: Range<usize>, tactics: Tactics,
    ) {
        // SAFETY: as for `by_supernodes`.
        unsafe { reduce_rows(&RowProduct::<V, S, J, 1>::new(job, tactics), job.a.row_data, rows, job.c.cols) };
    }
    #[inline(never)]
    fn multiply_as<S: Tuned, J: Index>(rows: UniformRows<'_, S>, tactics: Tactics) {
        let (job, rows) = rows.parts();
        assert!(job.is_csr() && job.in_row_order() && job.a.columns.width == size_of::<J>());
        // SAFETY: the rows have been checked, the job has the form that the loops assume, and this CPU has the vector.
        unsafe {
            if const { !S::IS_HALF } && tactics.supernodes {
                with_lanes!(S::Wide, 64, lanes => by_supernodes::<_, S, J>(lanes, job, rows, tactics));
            } else {
                with_lanes!(S::Wide, 64, lanes => by_rows::<_, S, J>(lanes, job, rows, tactics));
            }
        }
    }
    if rows.parts().0.a.columns.is_wide() {
        multiply_as::<S, i64>(rows, tactics)
    } else {
        multiply_as::<S, i32>(rows, tactics)
    }
}
