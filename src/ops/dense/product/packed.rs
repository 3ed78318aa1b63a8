//! The general product, blocked for the caches. Each thread packs a block of `op(A)`, and runs the microkernels over it.
//!
//! A complex product uses the real microkernels. `B` and `C` count as real matrices with twice the rows, and each element
//! of `A` is packed as the 2 × 2 block that multiplies by it.

use super::job::{Job, update_all};
use crate::backend::cpu::simd::lanes::{Available, Lanes};
use crate::backend::cpu::simd::microkernel::{MOST_TILE_BYTES, Microkernels, Tile, Tiled};
use crate::backend::cpu::{simd, threads, threads::PerThread};
use crate::base::*;
use crate::ops::dense::{geam, operand::Operand};
use crate::sparse::MatPtr;
use std::mem::MaybeUninit;

/// The bytes of a column of `B` in one block. A microkernel's columns then stay in the nearest cache.
const DEPTH_BYTES: usize = 2 << 10;
/// The columns of a transposed `B` that are copied at once. It is a multiple of every microkernel's width.
const PANEL: usize = 1020;

/// The real numbers in a `T`.
const fn parts<T: Scalar>() -> usize {
    1 + T::IS_COMPLEX as usize
}

/// How the result is cut into the blocks that threads take. Their edges are those of the microkernels' tiles, so each
/// element has the same tile whatever the number of threads.
#[derive(Clone, Copy)]
struct Blocks {
    height: usize,
    width: usize,
}

impl Blocks {
    /// At least one for each of the `team`, where there are that many tiles. None has more than `most_rows`, or one tile.
    fn new([rows, cols]: [usize; 2], [tile_rows, tile_cols]: [usize; 2], most_rows: usize, team: usize) -> Self {
        let down = rows.div_ceil(most_rows.max(tile_rows)).next_multiple_of(team);
        let height = rows.div_ceil(down).next_multiple_of(tile_rows);
        let across = team.div_ceil(rows.div_ceil(height));
        Self { height, width: cols.div_ceil(across).next_multiple_of(tile_cols) }
    }
}

/// # Safety
/// The job is as its type says.
pub unsafe fn multiply<T: Scalar<Real: Tiled>>(job: &Job<T>) -> Result {
    let (kernels, MatPtr { rows, cols, .. }, depth) = (T::Real::widest(), job.c, job.a.matrix.cols);
    let step = depth.div_ceil(depth.div_ceil(DEPTH_BYTES / size_of::<T>()));
    let panel = if job.b.is_transposed { PANEL.min(cols) } else { cols };
    let packed_size = size_of::<T>() * parts::<T>();
    let nanoseconds = (rows * step) as f32 * (panel + 8) as f32 * (0.006 * packed_size as f32);

    // A packed block takes up to half of a core's own cache.
    let most_rows = (simd::cache_sizes().0.min(1 << 20) / 2 / (step * packed_size)).min(1024);
    let team = if threads::would_share(nanoseconds) { threads::count() } else { 1 };
    let tile = [kernels.rows / parts::<T>(), kernels.cols];
    let Blocks { height, width } = Blocks::new([rows, panel], tile, most_rows, team);
    let down = rows.div_ceil(height);

    let packed = PerThread::new(nanoseconds, || Scratch::<T>::new(height * step * parts::<T>()))?;
    let copy = job.b.is_transposed.then(|| Scratch::<T>::new(step * panel)).transpose()?;
    for first in (0..cols).step_by(panel) {
        for start in (0..depth).step_by(step) {
            let (cols, depth) = (first..cols.min(first + panel), start..depth.min(start + step));
            let mut b = job.b.part(depth.clone(), cols.clone());
            if let Some(copy) = &copy {
                let by_columns = MatPtr::new(copy.ptr(), depth.len(), cols.len(), Order::Column, depth.len());
                // SAFETY: the copy has room for this part of `B`.
                unsafe { geam::add(&[(T::ONE, b)], by_columns) };
                b = Operand::new(by_columns, Transpose::None);
            }
            let (a, c) = (job.a.part(0..rows, depth.clone()), job.c.part(0..rows, cols.clone()));
            let beta = if start == 0 { job.beta } else { T::ONE };
            threads::for_each(down * cols.len().div_ceil(width), nanoseconds, |task, thread| {
                let (row, col) = (task % down * height, task / down * width);
                let (rows, cols) = (row..rows.min(row + height), col..c.cols.min(col + width));
                let (a, b) = (a.part(rows.clone(), 0..depth.len()), b.part(0..depth.len(), cols.clone()));
                let block = Job { alpha: job.alpha, a, b, beta, c: c.part(rows, cols) };
                // SAFETY: each task has its own block of `c`, and each thread room for a block of `A`.
                unsafe { multiply_block(&kernels, &block, packed.get(thread).ptr()) };
            });
        }
    }
    Ok(())
}

/// # Safety
/// The job is as its type says, with an untransposed `B`. `room` holds its packed `A`.
unsafe fn multiply_block<T: Scalar>(kernels: &Microkernels<T::Real>, job: &Job<T>, room: Ptr<T>) {
    let (strip, depth, b) = (kernels.rows / parts::<T>(), job.a.matrix.cols, job.b.matrix);
    // The microkernels take real factors. With others, a tile's sums wait here.
    let has_real_factors = job.alpha.im() == T::Real::ZERO && job.beta.im() == T::Real::ZERO;
    let mut waiting = MaybeUninit::<[C64; MOST_TILE_BYTES / size_of::<C64>()]>::uninit();
    // SAFETY: the tiles cover the block, and each reads the strip that `pack` has written for its rows.
    unsafe {
        with_lanes!(T, 64, |vectors| pack(vectors, job.a, strip, room));
        for col in (0..job.c.cols).step_by(kernels.cols) {
            for row in (0..job.c.rows).step_by(strip) {
                let c = job.c.part(row..job.c.rows.min(row + strip), col..job.c.cols.min(col + kernels.cols));
                let multiply = |alpha, beta, to: MatPtr<T>| {
                    kernels.multiply(Tile {
                        rows: to.rows * parts::<T>(),
                        cols: to.cols,
                        depth: depth * parts::<T>(),
                        alpha,
                        packed_a: room.at(row * depth * parts::<T>()).cast(),
                        b: b.at(0, col).cast(),
                        ldb: b.col_stride * parts::<T>(),
                        beta,
                        c: to.values.cast(),
                        ldc: to.col_stride * parts::<T>(),
                    })
                };
                if has_real_factors {
                    multiply(job.alpha.re(), job.beta.re(), c);
                } else {
                    let sums = MatPtr::new(Ptr::new(waiting.as_mut_ptr()), c.rows, c.cols, Order::Column, strip);
                    multiply(T::Real::ONE, T::Real::ZERO, sums);
                    update_all(c, job.alpha, sums, job.beta);
                }
            }
        }
    }
}

/// Writes `a` in strips of so many rows, each by columns and padded with zeros to whole vectors. A complex column is
/// followed by `i` times itself.
///
/// # Safety
/// `a` is in host memory, `strip` is a multiple of `V::LANES`, and `room` holds all the strips.
#[inline(always)]
unsafe fn pack<V: Lanes<Value = T>, T: Scalar>(vectors: Available<V>, a: Operand<T>, strip: usize, room: Ptr<T>) {
    let MatPtr { rows, cols, .. } = a.matrix;
    /// Packs the square of that shape at `($row, $col)`.
    macro_rules! pack {
        ($a:expr, $row:expr, $col:expr, $shape:expr) => {{
            let (square, within) = ($a.square(vectors, ($row, $col), $shape), $row & (strip - 1));
            let to = room.at((($row - within) * cols + $col * strip) * parts::<T>() + within);
            for (k, &vector) in square[..V::LANES].iter().enumerate() {
                if k < $shape.1 {
                    vector.store(to.at(k * parts::<T>() * strip), V::LANES);
                    if T::IS_COMPLEX {
                        vector.conj().crossed().store(to.at((2 * k + 1) * strip), V::LANES);
                    }
                }
            }
        }};
    }
    assert!(strip.is_power_of_two());
    let whole = rows - rows % V::LANES;
    // SAFETY: each square lies within `a`, and its place within the strips.
    unsafe {
        if a.is_transposed {
            for row in (0..rows).step_by(V::LANES) {
                for col in (0..cols).step_by(V::LANES) {
                    match ((rows - row).min(V::LANES), (cols - col).min(V::LANES)) {
                        shape if shape == (V::LANES, V::LANES) => pack!(a, row, col, (V::LANES, V::LANES)),
                        shape => pack!(a, row, col, shape),
                    }
                }
            }
        } else {
            let a = Operand::new(a.matrix, Transpose::None);
            for col in 0..cols {
                for row in (0..whole).step_by(V::LANES) {
                    pack!(a, row, col, (V::LANES, 1));
                }
                if whole < rows {
                    pack!(a, whole, col, (rows - whole, 1));
                }
            }
        }
    }
}
