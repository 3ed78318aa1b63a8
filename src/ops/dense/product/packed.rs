//! The general product, blocked for the caches. Each thread packs a block of `op(A)`, and runs the microkernels over it.
//!
//! A complex product uses the real microkernels. `B` and `C` count as real matrices with twice the rows, and each element
//! of `A` is packed as the 2 × 2 block that multiplies by it.

use super::Job;
use crate::backend::cpu::simd::lanes::{Available, Lanes};
use crate::backend::cpu::simd::microkernel::{Microkernels, Tile, Tiled};
use crate::backend::cpu::{simd, threads, threads::PerThread};
use crate::base::*;
use crate::ops::dense::{factor::Factor, geam, operand::Operand};
use crate::sparse::MatPtr;

/// The bytes of a column of `B` in one block. A microkernel's columns then stay in the nearest cache.
const DEPTH_BYTES: usize = 2 << 10;
/// The columns of a transposed `B` that are copied at once. It is a multiple of every microkernel's width.
const PANEL: usize = 1020;

/// The real numbers in a `T`.
const fn parts<T: Scalar>() -> usize {
    1 + T::IS_COMPLEX as usize
}

/// # Safety
/// The job is as its type says.
pub unsafe fn multiply<T: Scalar<Real: Tiled>>(job: &Job<T>) -> Result {
    let (kernels, MatPtr { rows, cols, .. }, depth) = (T::Real::widest(), job.c, job.a.matrix.cols);
    let step = depth.div_ceil(depth.div_ceil(DEPTH_BYTES / size_of::<T>()));
    let panel = if job.b.is_transposed { PANEL.min(cols) } else { cols };
    let nanoseconds = (rows * step) as f32 * (panel + 8) as f32 * (0.006 * (size_of::<T>() * parts::<T>()) as f32);

    // A packed block takes up to half of a core's own cache. Its edges are those of tiles, whatever the thread count.
    let (strip, team) =
        (kernels.rows / parts::<T>(), if threads::would_share(nanoseconds) { threads::count() } else { 1 });
    let row_bytes = step * size_of::<T>() * parts::<T>();
    let tallest = (simd::cache_sizes().0.min(1 << 20) / 2 / row_bytes).clamp(strip, 1024);
    let height = rows.div_ceil(rows.div_ceil(tallest).next_multiple_of(team)).next_multiple_of(strip);
    let blocks = rows.div_ceil(height);
    let width = panel.div_ceil(team.div_ceil(blocks)).next_multiple_of(kernels.cols);

    let packed = PerThread::new(nanoseconds, || Scratch::<T>::new(height * step * parts::<T>()))?;
    let copy = job.b.is_transposed.then(|| Scratch::<T>::new(step * panel)).transpose()?;
    // SAFETY: the scratch has room for a block each, and the tasks of one loop have different parts of `c`.
    unsafe {
        let is_beta_real = job.beta.im() == T::Real::ZERO;
        if !is_beta_real {
            geam::scale(job.beta, job.c);
        }
        for first in (0..cols).step_by(panel) {
            for start in (0..depth).step_by(step) {
                let (cols, depth) = (first..cols.min(first + panel), start..depth.min(start + step));
                let mut b = job.b.part(depth.clone(), cols.clone());
                if let Some(copy) = &copy {
                    let by_columns = MatPtr::new(copy.ptr(), depth.len(), cols.len(), Order::Column, depth.len());
                    geam::add(&[(T::ONE, b)], by_columns);
                    b = Operand::new(by_columns, Transpose::None);
                }
                let (a, c) = (job.a.part(0..rows, depth.clone()), job.c.part(0..rows, cols.clone()));
                let beta = if start == 0 && is_beta_real { job.beta } else { T::ONE };
                threads::for_each(blocks * cols.len().div_ceil(width), nanoseconds, |task, thread| {
                    let (row, col) = (task % blocks * height, task / blocks * width);
                    let (rows, cols) = (row..rows.min(row + height), col..c.cols.min(col + width));
                    let (a, b) = (a.part(rows.clone(), 0..depth.len()), b.part(0..depth.len(), cols.clone()));
                    let block = Job { alpha: job.alpha, a, b, beta, c: c.part(rows, cols) };
                    multiply_block(&kernels, &block, packed.get(thread).ptr());
                });
            }
        }
    }
    Ok(())
}

/// # Safety
/// The job is as its type says, with an untransposed `B` and a real `beta`. `room` holds its packed `A`.
unsafe fn multiply_block<T: Scalar>(kernels: &Microkernels<T::Real>, job: &Job<T>, room: Ptr<T>) {
    let (strip, depth, Job { b: Operand { matrix: b, .. }, c, .. }) =
        (kernels.rows / parts::<T>(), job.a.matrix.cols, *job);
    let alpha = if T::IS_COMPLEX { T::Real::ONE } else { job.alpha.re() };
    // SAFETY: the tiles cover the block, and each reads the strip that `pack` has written for its rows.
    unsafe {
        with_lanes!(T, 64, |vectors| pack(vectors, job.alpha, job.a, strip, room));
        for col in (0..c.cols).step_by(kernels.cols) {
            for row in (0..c.rows).step_by(strip) {
                kernels.multiply(Tile {
                    rows: (c.rows - row).min(strip) * parts::<T>(),
                    cols: (c.cols - col).min(kernels.cols),
                    depth: depth * parts::<T>(),
                    alpha,
                    packed_a: room.at(row * depth * parts::<T>()).cast(),
                    b: b.at(0, col).cast(),
                    ldb: b.col_stride * parts::<T>(),
                    beta: job.beta.re(),
                    c: c.at(row, col).cast(),
                    ldc: c.col_stride * parts::<T>(),
                });
            }
        }
    }
}

/// Writes `a` in strips of so many rows, each by columns and padded with zeros to whole vectors. A complex column is
/// multiplied by `alpha`, and followed by `i` times itself.
///
/// # Safety
/// `a` is in host memory, `strip` is a multiple of `V::LANES`, and `room` holds all the strips.
#[inline(always)]
unsafe fn pack<V: Lanes<Value = T>, T: Scalar>(
    vectors: Available<V>, alpha: T, a: Operand<T>, strip: usize, room: Ptr<T>,
) {
    let (MatPtr { rows, cols, .. }, alpha) = (a.matrix, Factor::new(vectors, alpha));
    /// Packs the square of that shape at `($row, $col)`.
    macro_rules! pack {
        ($a:expr, $row:expr, $col:expr, $shape:expr) => {{
            let (square, within) = ($a.square(vectors, ($row, $col), $shape), $row & (strip - 1));
            let to = room.at((($row - within) * cols + $col * strip) * parts::<T>() + within);
            for (k, &vector) in square[..V::LANES].iter().enumerate() {
                if k < $shape.1 && T::IS_COMPLEX {
                    let scaled = alpha.times(vector);
                    scaled.store(to.at(2 * k * strip), V::LANES);
                    scaled.conj().crossed().store(to.at((2 * k + 1) * strip), V::LANES);
                } else if k < $shape.1 {
                    vector.store(to.at(k * strip), V::LANES);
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
