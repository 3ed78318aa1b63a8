//! The arithmetic of the triangular solve on right-hand sides in row-major order. Each lane of a vector is a column, and
//! rounds as a lone column does.

use super::block::Block;
use super::plan::Piece;
use super::substitution::{Dense, Operands, Substitution};
use crate::backend::cpu::simd::{self, lanes::Lanes};
use crate::base::*;
use std::{marker::PhantomData, ops::Range};

pub unsafe fn task<T: Scalar, P: Index, const TRANSPOSED: bool, const BLOCKS: bool>(
    solve: &Substitution<T, P>, task: usize, columns: Range<usize>,
) {
    // SAFETY: the caller's promise, and the CPU has the vector's instructions.
    unsafe { with_lanes!(T, 64, vector => Rows::<_, TRANSPOSED, BLOCKS>::walk(vector, solve, task, columns)) }
}

/// Finishes a row whose pivot has no reciprocal. A zero one counts as 1, and is reported at its block's row.
///
/// # Safety
/// This thread has just left the row's sums in these columns of `y`.
#[cold]
#[inline(never)]
unsafe fn divide_by_extreme<T: Scalar, P>(
    solve: &Substitution<T, P>, block_row: usize, row: usize, columns: &Range<usize>, pivot: T,
) {
    if pivot == T::ZERO {
        return solve.analysis.pivots.note_zero(block_row);
    }
    let y = solve.operands.y;
    // SAFETY: a row's columns are adjacent here, and the schedule gives the row to no other thread until its task ends.
    let sums = unsafe { y.values.at(row * y.row_stride + columns.start).slice_mut(columns.len()) };
    sums.iter_mut().for_each(|sum| *sum = sum.over_extreme(pivot));
}

/// What the arithmetic needs, by value, so that it stays in registers. CSR has blocks of 1.
#[derive(Clone, Copy)]
struct Rows<V: Lanes, const TRANSPOSED: bool, const BLOCKS: bool> {
    block: Block,
    values: Ptr<V::Value>,
    backwards: bool,
    conjugate: bool,
    alpha: V::Value,
    operands: Operands<V::Value>,
}

impl<V: Lanes, const TRANSPOSED: bool, const BLOCKS: bool> Rows<V, TRANSPOSED, BLOCKS> {
    #[inline(always)]
    unsafe fn walk<P: Index>(_: PhantomData<V>, solve: &Substitution<V::Value, P>, task: usize, columns: Range<usize>) {
        let (Substitution { values, conjugate, diag_type, operands, .. }, plan) =
            (solve, solve.analysis.triangle.plan());
        let block = solve.block.filter(|_| BLOCKS).unwrap_or(Block::SINGLE);
        // SAFETY: the caller's promise.
        let (alpha, divides) = (unsafe { operands.alpha.get() }, *diag_type == DiagType::NonUnit);
        let rows = Self {
            block,
            values: *values,
            backwards: plan.is_backwards(),
            conjugate: *conjugate,
            alpha,
            operands: *operands,
        };
        plan.walk(
            task,
            false,
            #[inline(always)]
            // SAFETY: the caller's promise; the plan names only rows and positions of the matrix.
            move |piece: Piece<P, TRANSPOSED>| unsafe {
                for step in 0..block.dim {
                    let diagonal = piece.diagonal().filter(|_| divides);
                    let inverse = match diagonal {
                        Some(diagonal) => rows.value(diagonal, step, step).reciprocal(),
                        None => None,
                    };
                    let mut left = columns.clone();
                    while !left.is_empty() {
                        left.start += match left.len().div_ceil(V::LANES) {
                            1 => rows.solve::<P, 1>(piece, step, inverse, left.clone()),
                            2 => rows.solve::<P, 2>(piece, step, inverse, left.clone()),
                            3 => rows.solve::<P, 3>(piece, step, inverse, left.clone()),
                            _ => rows.solve::<P, 4>(piece, step, inverse, left.clone()),
                        };
                    }
                    if let (Some(diagonal), None) = (diagonal, inverse) {
                        let pivot = rows.value(diagonal, step, step);
                        divide_by_extreme(solve, piece.row, piece.row * block.dim + rows.nth(step), &columns, pivot);
                    }
                }
            },
        )
    }

    /// The row or column of a block that comes at `step`.
    #[inline(always)]
    fn nth(&self, step: usize) -> usize {
        if BLOCKS && self.backwards { self.block.dim - 1 - step } else { step }
    }

    /// The value in the block at `position` whose row and column come at these steps.
    #[inline(always)]
    unsafe fn value(&self, position: usize, row: usize, column: usize) -> V::Value {
        let (square, row, column) = (self.block.at(self.values, position), self.nth(row), self.nth(column));
        // SAFETY: the caller's promise.
        let value = unsafe { if TRANSPOSED { square.get(column, row) } else { square.get(row, column) } };
        if TRANSPOSED && self.conjugate { value.conj() } else { value }
    }

    /// Works on the first `N` vectors of `columns` in the piece's row at `step`, and gives their lanes. Between a row's
    /// pieces, `y` holds its sums.
    #[inline(always)]
    unsafe fn solve<P: Index, const N: usize>(
        &self, piece: Piece<P, TRANSPOSED>, step: usize, inverse: Option<V::Value>, columns: Range<usize>,
    ) -> usize {
        let (Operands { x, y, .. }, dim) = (self.operands, self.block.dim);
        let last = V::LANES.min(columns.len() - (N - 1) * V::LANES);
        let lanes = |vector: usize| if vector + 1 < N { V::LANES } else { last };
        let at = |dense: Dense<V::Value>, row: usize, step: usize, vector: usize| {
            dense.values.at((row * dim + self.nth(step)) * dense.row_stride + columns.start + vector * V::LANES)
        };
        // SAFETY: the caller's promise.
        unsafe {
            let mut sums = [V::splat(self.alpha); N];
            for (vector, sum) in sums.iter_mut().enumerate() {
                *sum = match piece.resumes {
                    true => V::load(at(y, piece.row, step, vector), lanes(vector)),
                    false => sum.times(V::load(at(x, piece.row, step, vector), lanes(vector))),
                };
            }
            let mut subtract = {
                #[inline(always)]
                |column: usize, position: usize, steps: usize| {
                    for earlier in 0..steps {
                        if BLOCKS {
                            simd::keep_rolled();
                        }
                        let factor = V::splat(-self.value(position, step, earlier));
                        for (vector, sum) in sums.iter_mut().enumerate() {
                            *sum = factor.times_plus(V::load_row(at(y, column, earlier, vector), lanes(vector)), *sum);
                        }
                    }
                }
            };
            for (column, position) in piece.entries() {
                subtract(column, position, dim);
            }
            if let Some(diagonal) = piece.diagonal() {
                subtract(piece.row, diagonal, step);
            }
            for (vector, sum) in sums.into_iter().enumerate() {
                let result = if let Some(inverse) = inverse { sum.times(V::splat(inverse)) } else { sum };
                result.store(at(y, piece.row, step, vector), lanes(vector));
            }
        }
        N * V::LANES
    }
}
