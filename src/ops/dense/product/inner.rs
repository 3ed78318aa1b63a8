//! A transposed `A` times an untransposed `B`, where the result is narrow or small. Each of its elements is the dot
//! product of two stored columns, which are read in place.

use super::job::{Job, update};
use crate::backend::cpu::simd::lanes::{Available, Lanes};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::dense::sums::dots;
use crate::sparse::{MatPtr, VecPtr};
use std::ops::Range;

/// The rows of the result that take each stretch of the depth together. Half of it is a multiple of every tile's height.
const ROWS: usize = 48;

#[inline(always)]
pub fn suits<T>(job: &Job<T>) -> bool {
    let (MatPtr { rows, cols, .. }, depth) = (job.c, job.a.matrix.cols);
    job.a.is_transposed && !job.b.is_transposed && (cols <= 2 || (cols <= 64 && depth >= 4 * rows.max(cols)))
}

/// # Safety
/// The job is as its type says, and `suits` this loop.
pub unsafe fn multiply<T: Scalar>(job: &Job<T>) {
    // Threads take whole tiles, so that each element has the same tile whatever their number.
    // SAFETY: each thread has its own rows of the result.
    threads::for_ranges(job.c.rows, ROWS / 2, job.nanoseconds(), |rows, _| unsafe { accumulate(job, rows) });
}

/// The job for some rows of the result.
///
/// # Safety
/// As for `multiply`, and no other thread is using those rows.
#[inline(never)]
unsafe fn accumulate<T: Scalar>(job: &Job<T>, rows: Range<usize>) {
    // What several tiles read stays in the two nearest caches.
    let stretch = if job.c.cols == 1 { 64 << 10 } else { 4 << 10 } / size_of::<T>();
    let depth = 0..job.a.matrix.cols;
    for first in rows.clone().step_by(ROWS) {
        let (rows, cols) = (first..rows.end.min(first + ROWS), 0..job.c.cols);
        for start in depth.clone().step_by(stretch) {
            let (beta, depth) =
                (if start == depth.start { job.beta } else { T::ONE }, start..depth.end.min(start + stretch));
            let (a, b) = (job.a.part(rows.clone(), depth.clone()), job.b.part(depth, cols.clone()));
            let job = Job { a, b, beta, c: job.c.part(rows.clone(), cols.clone()), ..*job };
            // SAFETY: this job is a part of the caller's.
            with_lanes!(T, 64, |vectors| unsafe { all_tiles(vectors, &job) });
        }
    }
}

/// Covers the result with the largest tiles whose sums fit in 16 registers.
///
/// # Safety
/// As for `accumulate`.
#[inline(always)]
unsafe fn all_tiles<V: Lanes<Value = T>, T: Scalar>(vectors: Available<V>, job: &Job<T>) {
    let mut col = 0;
    macro_rules! tiles {
        ($($width:literal: $($height:literal by $unroll:literal),+;)+) => {
            $(while job.c.cols - col >= $width {
                let mut row = 0;
                $(while job.c.rows - row >= $height {
                    // SAFETY: the result has this tile.
                    unsafe { tile::<V, T, $height, $width, $unroll>(vectors, job, row, col) };
                    row += $height;
                })+
                col += $width;
            })+
        };
    }
    if const { T::IS_COMPLEX } {
        tiles!(2: 2 by 1, 1 by 2; 1: 4 by 1, 2 by 2, 1 by 4;);
    } else {
        tiles!(3: 4 by 1, 2 by 1, 1 by 2; 2: 4 by 1, 2 by 2, 1 by 4; 1: 8 by 1, 4 by 2, 2 by 4, 1 by 4;);
    }
}

/// # Safety
/// As for `accumulate`, and the result has `M` rows from `row` on, and `N` columns from `col` on.
#[inline(always)]
unsafe fn tile<V: Lanes<Value = T>, T: Scalar, const M: usize, const N: usize, const U: usize>(
    vectors: Available<V>, job: &Job<T>, row: usize, col: usize,
) {
    let (depth, mut a, mut b) = (job.a.matrix.cols, [VecPtr::ABSENT; M], [VecPtr::ABSENT; N]);
    (0..M).for_each(|i| a[i] = VecPtr::contiguous(job.a.matrix.at(row + i, 0), depth));
    (0..N).for_each(|j| b[j] = VecPtr::contiguous(job.b.matrix.at(0, col + j), depth));
    // SAFETY: `suits` has found the rows of `op(A)` and the columns of `B` contiguous.
    unsafe {
        let sums = dots::<V, T, M, N, U>(vectors, a, b, depth, job.a.is_conjugated);
        for (i, sums) in sums.iter().enumerate() {
            for (j, &sum) in sums.iter().enumerate() {
                update(job.c.at(row + i, col + j), job.alpha, sum, job.beta);
            }
        }
    }
}
