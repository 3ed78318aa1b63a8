//! The arithmetic of the triangular solve on blocks. Each row of values is the same chain of fused multiply-adds as in
//! CSR. A *strip* of a block's rows advances together, so that the processor overlaps their chains.

use super::cpu::{PANEL, Panel, SolveTask, divide};
use super::{SolveRef, TriangleRef, wide_cpu};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::analysis::{RowPiece, pivots::Pivots};
use crate::ops::triangular::block::{STRIP, UNROLLED, block_at, fixed, with_dim};
use crate::sparse::{BlockShape, MatPtr};
use std::ops::Range;

/// What runs one task of this solve on some of its columns.
pub fn task_for<T: Scalar, P: Index>(solve: &SolveRef<'_, T, P>, is_vector: bool, is_wide: bool) -> SolveTask<T, P> {
    let block = solve.block.expect("the solve has blocks");
    // Vectors pass over a row's blocks once for each line of a block, and the smallest do too little in between:
    // panels are 1.2 times as fast for them.
    let is_small = !T::IS_COMPLEX && block.height == 2 && solve.y.cols <= 2 * PANEL;
    match (is_vector, solve.a.packed.is_transposed()) {
        (true, false) => with_dim!(T, block, DIM => task::<T, P, DIM, 1, false>),
        (true, true) => with_dim!(T, block, DIM => task::<T, P, DIM, 1, true>),
        (false, false) if is_wide && !is_small => wide_cpu::task::<T, P, false, true>,
        (false, true) if is_wide => wide_cpu::task::<T, P, true, true>,
        (false, false) => with_dim!(T, block, DIM => task::<T, P, DIM, PANEL, false>),
        (false, true) => task::<T, P, 0, PANEL, true>,
    }
}

/// A `SolveTask` that takes `WIDTH` columns at a time.
unsafe fn task<T: Scalar, P: Index, const DIM: usize, const WIDTH: usize, const TRANSPOSED: bool>(
    solve: &SolveRef<'_, T, P>, task: usize, columns: Range<usize>,
) {
    let SolveRef { a: TriangleRef { packed, values, conjugate, divides, pivots }, alpha, x, conjugate_x, y, .. } =
        *solve;
    for first in columns.clone().step_by(WIDTH) {
        let rows = BlockRowSolver::<T, DIM, WIDTH> {
            shape: solve.block.expect("the solve has blocks"),
            values: Ptr::new(values.as_ptr()),
            backwards: packed.is_backwards(),
            // In bsrsm `x` and `y` are conjugated together, which comes to conjugating all else.
            conjugate: conjugate != conjugate_x,
            alpha: if conjugate_x { alpha.conj() } else { alpha },
            divides,
            x: Panel::new(x, first..columns.end),
            y: Panel::new(y, first..columns.end),
            pivots,
        };
        simd::vectorized(
            #[inline(always)]
            move || {
                packed.walk::<TRANSPOSED>(
                    task,
                    false,
                    #[inline(always)]
                    // SAFETY: the piece is of the solve's own triangle, and the schedule has finished the rows that it
                    // reads.
                    move |piece| unsafe { rows.solve(piece) },
                )
            },
        );
    }
}

/// What the arithmetic needs, by value. Its unsafe methods take only the pieces of the `SolveTask` that this thread is
/// running, and the blocks and rows that those name.
#[derive(Clone, Copy)]
struct BlockRowSolver<'a, T, const DIM: usize, const WIDTH: usize> {
    shape: BlockShape,
    values: Ptr<T>,
    /// Whether a block's rows and columns are taken from the last, as in an upper triangle.
    backwards: bool,
    conjugate: bool,
    alpha: T,
    divides: bool,
    x: Panel<T, WIDTH>,
    y: Panel<T, WIDTH>,
    pivots: &'a Pivots,
}

/// Rows of a block, in the order that they are solved, and their sums so far.
struct Strip<T, const WIDTH: usize> {
    rows: [usize; UNROLLED],
    sums: [[T; WIDTH]; UNROLLED],
}

impl<T: Scalar, const DIM: usize, const WIDTH: usize> BlockRowSolver<'_, T, DIM, WIDTH> {
    const HEIGHT: usize = if DIM == 0 { STRIP } else { DIM };

    #[inline(always)]
    fn dim(&self) -> usize {
        fixed::<DIM>(self.shape).height
    }

    /// The row or column of a block that comes at `step`.
    #[inline(always)]
    fn nth(&self, step: usize) -> usize {
        if self.backwards { self.dim() - 1 - step } else { step }
    }

    #[inline(always)]
    unsafe fn value(&self, block: MatPtr<T>, row: usize, column: usize) -> T {
        // SAFETY: a piece named the block, and `nth` gives only its rows and columns.
        let value = unsafe { block.at(row, column).get(0) };
        if T::IS_COMPLEX && self.conjugate { value.conj() } else { value }
    }

    /// Subtracts the first `steps` columns of a block in block column `column`, times their results.
    #[inline(always)]
    unsafe fn subtract(&self, strip: &mut Strip<T, WIDTH>, block: MatPtr<T>, column: usize, steps: usize) {
        for step in 0..steps {
            let (j, mut results) = (self.nth(step), [T::ZERO; WIDTH]);
            // SAFETY: a piece named the block and its column, whose rows of `y` are finished.
            unsafe {
                for (lane, result) in results.iter_mut().enumerate() {
                    *result = self.y.at(column * self.dim() + j, lane).get(0);
                }
                for i in 0..Self::HEIGHT {
                    subtract_multiple(&mut strip.sums[i], self.value(block, strip.rows[i], j), results);
                }
            }
        }
    }

    /// Between a row's pieces, `y` holds its sums. A zero or missing diagonal counts as 1.
    #[inline(always)]
    unsafe fn solve<P: Index, const TRANSPOSED: bool>(&self, piece: RowPiece<'_, P, TRANSPOSED>) {
        let (dim, shape) = (self.dim(), fixed::<DIM>(self.shape));
        let block = |position| {
            let stored = block_at(self.values, shape, position);
            if TRANSPOSED { stored.transposed() } else { stored }
        };
        for first in (0..dim.div_ceil(Self::HEIGHT)).map(|strip| strip * Self::HEIGHT) {
            let mut strip = Strip { rows: [0; UNROLLED], sums: [[T::ZERO; WIDTH]; UNROLLED] };
            // SAFETY: a `SolveRef` has every row and position that a piece names, and only this thread has the piece's
            // row.
            unsafe {
                for i in 0..Self::HEIGHT {
                    // A short strip repeats its last row, and drops the extra sums.
                    strip.rows[i] = self.nth((first + i).min(dim - 1));
                    let row = piece.row * dim + strip.rows[i];
                    for (lane, sum) in strip.sums[i].iter_mut().enumerate() {
                        *sum = match piece.resumes {
                            true => self.y.at(row, lane).get(0),
                            false => self.alpha.times(self.x.at(row, lane).get(0)),
                        };
                    }
                }
                for (column, position) in piece.entries() {
                    self.subtract(&mut strip, block(position), column, dim);
                }
                if let Some(diagonal) = piece.diagonal().map(block) {
                    self.subtract(&mut strip, diagonal, piece.row, first);
                    self.finish(&mut strip, diagonal, piece.row, dim - first);
                }
                for i in 0..Self::HEIGHT {
                    for lane in 0..if first + i < dim { WIDTH } else { 0 } {
                        self.y.at(piece.row * dim + strip.rows[i], lane).set(0, strip.sums[i][lane]);
                    }
                }
            }
        }
    }

    /// Solves with the small triangle in which the strip meets the diagonal.
    #[inline(always)]
    unsafe fn finish(&self, strip: &mut Strip<T, WIDTH>, diagonal: MatPtr<T>, block_row: usize, rows_left: usize) {
        let Strip { rows, sums } = strip;
        for i in 0..Self::HEIGHT {
            if i >= rows_left {
                return;
            }
            for j in 0..i {
                let results = sums[j];
                // SAFETY: the piece named the diagonal block, and `rows` are its rows.
                subtract_multiple(&mut sums[i], unsafe { self.value(diagonal, rows[i], rows[j]) }, results);
            }
            // SAFETY: as above, for a row of the same block.
            let pivot = if self.divides { unsafe { self.value(diagonal, rows[i], rows[i]) } } else { continue };
            divide(&mut sums[i], pivot, || self.pivots.note_zero(block_row));
        }
    }
}

#[inline(always)]
fn subtract_multiple<T: Scalar, const WIDTH: usize>(sums: &mut [T; WIDTH], factor: T, results: [T; WIDTH]) {
    for lane in 0..WIDTH {
        sums[lane] = (-factor).times_plus(results[lane], sums[lane]);
    }
}
