//! A block matrix times a dense one, both of one type, with B and C in row order. A tile of C, some rows of a block by
//! some vectors of columns, stays in registers through a whole block row.

use crate::backend::cpu::simd::{self, lanes::Lanes};
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::cpu::{Tuned, UniformJob, UniformRows, matrix::Tactics, output::update_lanes};
use std::{marker::PhantomData, ops::Range};

/// How far ahead a large product fetches the rows of B.
const ROWS_AHEAD: usize = 24;

/// The most rows in a tile that is `vectors` wide, for the registers there are. Each adds a copy of the loop.
const fn most_rows<V: Lanes>(vectors: usize) -> usize {
    match vectors {
        _ if V::LANES == 1 => 1,
        _ if V::Value::IS_COMPLEX => 2,
        1 => 8,
        4 if size_of::<V>() < 64 => 2,
        _ => 4,
    }
}

/// Whether the loop for CSR, which has less to do for each entry, gives the same bits.
/// That makes `gemmi` up to 6 times as fast.
pub fn rounds_as_csr<S: Tuned>(job: &UniformJob<'_, S>) -> bool {
    !S::Wide::IS_COMPLEX && job.is_csr()
}

/// `multiply` makes it, and calls its unsafe methods on checked rows, inside `with_lanes!`.
struct TileLoops<S: Tuned> {
    of: Operands,
    alpha: S::Wide,
    beta: S::Wide,
    /// Those of a block.
    strides: (usize, usize),
    /// Blocks before this position fetch the rows of B for the one `ahead` positions on.
    fetch_until: usize,
    ahead: usize,
    stream: bool,
}

impl<S: Tuned<Wide = T>, T: Scalar> TileLoops<S> {
    /// Computes `ROWS` rows of a block row from `first` on, and `VECTORS` vectors of `lanes` from `column` on.
    #[inline(always)]
    unsafe fn tile<V: Lanes<Value = T>, const ROWS: usize, const VECTORS: usize>(
        &self, row: usize, first: usize, column: usize, lanes: usize,
    ) {
        let (Self { of, alpha, beta, .. }, (row_stride, col_stride)) = (self, self.strides);
        let (height, width) = (of.block.height, of.block.width);
        let (a, ldb, area) = (&of.a, of.b.row_stride, height * width);
        let (values, b) = (a.values.cast::<S>().at(first * row_stride), of.b.values.cast::<S>().at(column));
        let fetch_until = if first == 0 { self.fetch_until } else { 0 };
        // SAFETY: the tile lies in a checked row, B is read only at an index that is tested here, and `fetch_until`
        // keeps the look ahead within the indices.
        unsafe {
            let (Range { start: mut position, end }, step) = super::positions(of, row);
            let mut sums = [[V::splat(T::ZERO); VECTORS]; ROWS];
            while position < end {
                if position < fetch_until {
                    let later = b.at(a.columns.get(position + self.ahead).wrapping_mul(width * ldb));
                    for j in 0..width {
                        for line in 0..(VECTORS * V::LANES * size_of::<S>()).div_ceil(64) {
                            simd::prefetch(later.at(j * ldb).cast::<u8>().at(64 * line));
                        }
                    }
                }
                let from = a.columns.get(position);
                if from < a.cols {
                    let (mut block, mut b) = (values.at(position * area), b.at(from * width * ldb));
                    for _ in 0..width {
                        let mut factors = [sums[0][0]; VECTORS];
                        for (k, factor) in factors.iter_mut().enumerate() {
                            *factor = V::load_stored(b.at(k * V::LANES), lanes);
                        }
                        for (i, sums) in sums.iter_mut().enumerate() {
                            let value = V::splat_stored(block.at(i * row_stride));
                            for (sum, factor) in sums.iter_mut().zip(&factors) {
                                *sum = factor.times_plus(value, *sum);
                            }
                        }
                        (block, b) = (block.at(col_stride), b.at(ldb));
                    }
                }
                position += step;
            }
            let c = of.c.values.cast::<T>().at((row * height + first) * of.c.row_stride + column);
            macro_rules! each_sum {
                (|$to:ident, $sum:ident| $body:expr) => {
                    for (i, sums) in sums.iter().enumerate() {
                        for (k, &$sum) in sums.iter().enumerate() {
                            let $to = c.at(i * of.c.row_stride + k * V::LANES);
                            $body;
                        }
                    }
                };
            }
            if self.stream {
                each_sum!(|to, sum| V::splat(*alpha).times(sum).stream(to));
            } else {
                each_sum!(|to, sum| update_lanes(to, lanes, *alpha, sum, *beta));
            }
        }
    }

    /// Computes all rows of a block row, in tiles of `tall` rows and a last that may have fewer.
    #[inline(always)]
    unsafe fn tiles<V: Lanes<Value = T>, const VECTORS: usize>(
        &self, row: usize, tall: usize, column: usize, lanes: usize,
    ) {
        let mut first = 0;
        while first < self.of.block.height {
            let rows = tall.min(self.of.block.height - first);
            macro_rules! heights {
                ($($rows:literal)+) => {
                    $(if const { most_rows::<V>(VECTORS) >= $rows } && rows == $rows {
                        // SAFETY: these rows lie within the block.
                        unsafe { self.tile::<V, $rows, VECTORS>(row, first, column, lanes) };
                    })+
                };
            }
            heights!(1 2 3 4 5 6 7 8);
            first += rows;
        }
    }

    #[inline(always)]
    unsafe fn run<V: Lanes<Value = T>>(&self, _: PhantomData<V>, rows: Range<usize>) {
        let (height, width) = (self.of.block.height, self.of.c.cols);
        let tall = [1, 2, 4].map(|vectors| height.div_ceil(height.div_ceil(most_rows::<V>(vectors))));
        // SAFETY: each call takes columns that B and C have.
        unsafe {
            for row in rows {
                let mut column = 0;
                while width - column >= 4 * V::LANES {
                    self.tiles::<V, 4>(row, tall[2], column, V::LANES);
                    column += 4 * V::LANES;
                }
                if width - column >= 2 * V::LANES {
                    self.tiles::<V, 2>(row, tall[1], column, V::LANES);
                    column += 2 * V::LANES;
                }
                while column < width {
                    self.tiles::<V, 1>(row, tall[0], column, V::LANES.min(width - column));
                    column += V::LANES;
                }
            }
        }
    }
}

/// Computes block rows of C on this thread.
#[inline(never)]
pub fn multiply<S: Tuned>(rows: UniformRows<'_, S>, tactics: Tactics) {
    let (job, rows) = rows.parts();
    assert!(job.in_row_order() && job.selection.mask_len == 0);
    // SAFETY: the matrix has a last row, these rows have been checked, and this CPU has the vector.
    unsafe {
        let (last, step) = super::positions(job, job.a.rows - 1);
        let (ahead, strides) = (ROWS_AHEAD.div_ceil(job.block.width) * step, job.block.strides());
        let fetch_until = if tactics.fetch_b { last.end.min(job.a.nnz).saturating_sub(ahead) } else { 0 };
        let (alpha, beta, stream) = (job.alpha, job.beta, tactics.streams(job));
        let loops = TileLoops::<S> { of: **job, alpha, beta, strides, fetch_until, ahead, stream };
        with_lanes!(S::Wide, 64, lanes => loops.run(lanes, rows));
    }
}
