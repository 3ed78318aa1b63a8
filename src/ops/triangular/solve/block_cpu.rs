//! The arithmetic of the triangular solve on blocks. Each row of values is the same chain of fused multiply-adds as in
//! CSR. A *strip* of a block's rows advances together, so that the processor overlaps their chains.

use super::block::{Block, STRIP, Square, UNROLLED, with_dim};
use super::cpu::{PANEL, Panel, Task, divide};
use super::pivots::Pivots;
use super::plan::Piece;
use super::substitution::{Operands, Substitution};
use super::wide_cpu;
use crate::backend::cpu::simd;
use crate::base::*;
use std::ops::Range;

/// What runs one task of this solve on some of its columns.
pub fn task_for<T: Scalar, P: Index>(solve: &Substitution<T, P>, is_vector: bool, is_wide: bool) -> Task<T, P> {
    let block = solve.block.expect("the solve has blocks");
    // Vectors pass over a row's blocks once for each line of a block, and the smallest do too little in between.
    let is_small = !T::IS_COMPLEX && block.dim == 2 && solve.operands.columns <= 2 * PANEL;
    match (is_vector, solve.analysis.triangle.plan().transposed) {
        (true, false) => with_dim!(T, block, DIM => task::<T, P, DIM, 1, false>),
        (true, true) => with_dim!(T, block, DIM => task::<T, P, DIM, 1, true>),
        (false, false) if is_wide && !is_small => wide_cpu::task::<T, P, false, true>,
        (false, true) if is_wide => wide_cpu::task::<T, P, true, true>,
        (false, false) => with_dim!(T, block, DIM => task::<T, P, DIM, PANEL, false>),
        (false, true) => task::<T, P, 0, PANEL, true>,
    }
}

unsafe fn task<T: Scalar, P: Index, const DIM: usize, const WIDTH: usize, const TRANSPOSED: bool>(
    solve: &Substitution<T, P>, task: usize, columns: Range<usize>,
) {
    let (plan, Operands { alpha, x, conjugate_x, y, .. }) = (solve.analysis.triangle.plan(), solve.operands);
    // SAFETY: the caller's promise.
    let alpha = unsafe { alpha.get() };
    for first in columns.clone().step_by(WIDTH) {
        let rows = Rows::<T, DIM, WIDTH> {
            block: solve.block.expect("the solve has blocks"),
            values: solve.values,
            backwards: plan.is_backwards(),
            // In bsrsm `x` and `y` are conjugated together, which comes to conjugating all else.
            conjugate: solve.conjugate != conjugate_x,
            alpha: if conjugate_x { alpha.conj() } else { alpha },
            divides: solve.diag_type == DiagType::NonUnit,
            x: Panel::new(x, first..columns.end),
            y: Panel::new(y, first..columns.end),
            pivots: &solve.analysis.pivots,
        };
        simd::vectorized(
            #[inline(always)]
            move || {
                plan.walk::<TRANSPOSED>(
                    task,
                    false,
                    #[inline(always)]
                    // SAFETY: the caller's promise; the plan names only rows and positions of the matrix.
                    move |piece| unsafe { rows.solve(piece) },
                )
            },
        );
    }
}

#[derive(Clone, Copy)]
struct Rows<'a, T, const DIM: usize, const WIDTH: usize> {
    block: Block,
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

impl<T: Scalar, const DIM: usize, const WIDTH: usize> Rows<'_, T, DIM, WIDTH> {
    const HEIGHT: usize = if DIM == 0 { STRIP } else { DIM };

    #[inline(always)]
    fn dim(&self) -> usize {
        self.block.fixed::<DIM>().dim
    }

    /// The row or column of a block that comes at `step`.
    #[inline(always)]
    fn nth(&self, step: usize) -> usize {
        if self.backwards { self.dim() - 1 - step } else { step }
    }

    #[inline(always)]
    unsafe fn value(&self, square: Square<T>, row: usize, column: usize) -> T {
        // SAFETY: the caller's promise.
        let value = unsafe { square.get(row, column) };
        if T::IS_COMPLEX && self.conjugate { value.conj() } else { value }
    }

    /// Subtracts the first `steps` columns of a block in block column `column`, times their results.
    #[inline(always)]
    unsafe fn subtract(&self, strip: &mut Strip<T, WIDTH>, square: Square<T>, column: usize, steps: usize) {
        for step in 0..steps {
            let (j, mut results) = (self.nth(step), [T::ZERO; WIDTH]);
            // SAFETY: the caller's promise.
            unsafe {
                for (lane, result) in results.iter_mut().enumerate() {
                    *result = self.y.at(column * self.dim() + j, lane).get(0);
                }
                for i in 0..Self::HEIGHT {
                    subtract_multiple(&mut strip.sums[i], self.value(square, strip.rows[i], j), results);
                }
            }
        }
    }

    /// Between a row's pieces, `y` holds its sums. A zero or missing diagonal counts as 1.
    #[inline(always)]
    unsafe fn solve<P: Index, const TRANSPOSED: bool>(&self, piece: Piece<P, TRANSPOSED>) {
        let (dim, block) = (self.dim(), self.block.fixed::<DIM>());
        let square = |position| {
            let stored = block.at(self.values, position);
            if TRANSPOSED { stored.transposed() } else { stored }
        };
        for first in (0..dim.div_ceil(Self::HEIGHT)).map(|strip| strip * Self::HEIGHT) {
            let mut strip = Strip { rows: [0; UNROLLED], sums: [[T::ZERO; WIDTH]; UNROLLED] };
            // SAFETY: the caller's promise.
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
                    self.subtract(&mut strip, square(position), column, dim);
                }
                if let Some(diagonal) = piece.diagonal().map(square) {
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
    unsafe fn finish(&self, strip: &mut Strip<T, WIDTH>, diagonal: Square<T>, block_row: usize, rows_left: usize) {
        let Strip { rows, sums } = strip;
        for i in 0..Self::HEIGHT {
            if i >= rows_left {
                return;
            }
            for j in 0..i {
                let results = sums[j];
                // SAFETY: the caller's promise.
                subtract_multiple(&mut sums[i], unsafe { self.value(diagonal, rows[i], rows[j]) }, results);
            }
            // SAFETY: the caller's promise.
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
