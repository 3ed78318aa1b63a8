//! The arithmetic of the triangular solve on right-hand sides in row-major order. Each lane of a vector is a column,
//! and rounds as a lone column does. With 40 columns of `f32`, it is 4.7 times as fast as taking them in panels.

use super::{SolveRef, TriangleRef};
use crate::backend::cpu::simd::{self, lanes::Lanes};
use crate::base::*;
use crate::ops::triangular::{analysis::RowPiece, block::block_at};
use crate::sparse::{BlockShape, MatPtr};
use std::{marker::PhantomData, ops::Range};

/// A `SolveTask` for columns that are adjacent in each row of `x` and `y`.
pub unsafe fn task<T: Scalar, P: Index, const TRANSPOSED: bool, const BLOCKS: bool>(
    solve: &SolveRef<'_, T, P>, task: usize, columns: Range<usize>,
) {
    // SAFETY: the task is this thread's, and `with_lanes!` gives a vector whose instructions the CPU has.
    unsafe { with_lanes!(T, 64, vector => WideRowSolver::<_, TRANSPOSED, BLOCKS>::walk(vector, solve, task, columns)) }
}

/// Finishes a row whose pivot has no reciprocal. A zero one counts as 1, and is reported at its block's row.
///
/// # Safety
/// This thread has just left the row's sums in these columns of `y`.
#[cold]
#[inline(never)]
unsafe fn divide_by_extreme<T: Scalar, P>(
    solve: &SolveRef<'_, T, P>, block_row: usize, row: usize, columns: &Range<usize>, pivot: T,
) {
    if pivot == T::ZERO {
        return solve.a.pivots.note_zero(block_row);
    }
    // SAFETY: a row's columns are adjacent here, and the schedule gives the row to no other thread until its task ends.
    let sums = unsafe { solve.y.at(row, columns.start).slice_mut(columns.len()) };
    sums.iter_mut().for_each(|sum| *sum = sum.over_extreme(pivot));
}

/// What the arithmetic needs, by value, so that it stays in registers. CSR has blocks of 1.
///
/// Its unsafe methods run inside `with_lanes!`, on the `SolveTask` that this thread is running and on its pieces.
#[derive(Clone, Copy)]
struct WideRowSolver<V: Lanes, const TRANSPOSED: bool, const BLOCKS: bool> {
    block: BlockShape,
    values: Ptr<V::Value>,
    backwards: bool,
    conjugate: bool,
    alpha: V::Value,
    x: MatPtr<V::Value>,
    y: MatPtr<V::Value>,
}

impl<V: Lanes, const TRANSPOSED: bool, const BLOCKS: bool> WideRowSolver<V, TRANSPOSED, BLOCKS> {
    #[inline(always)]
    unsafe fn walk<P: Index>(_: PhantomData<V>, solve: &SolveRef<'_, V::Value, P>, task: usize, columns: Range<usize>) {
        let SolveRef { a: TriangleRef { packed, values, conjugate, divides, .. }, alpha, x, y, .. } = *solve;
        let BlockShape { height: dim, direction, .. } = solve.block.filter(|_| BLOCKS).unwrap_or(BlockShape::SINGLE);
        let (block, values) = (BlockShape::square(dim, direction), Ptr::new(values.as_ptr()));
        let rows = Self { block, values, backwards: packed.is_backwards(), conjugate, alpha, x, y };
        packed.walk(
            task,
            false,
            #[inline(always)]
            // SAFETY: the piece is of the solve's own triangle, and the schedule has finished the rows that it reads.
            move |piece: RowPiece<'_, P, TRANSPOSED>| unsafe {
                for step in 0..dim {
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
                        divide_by_extreme(solve, piece.row, piece.row * dim + rows.nth(step), &columns, pivot);
                    }
                }
            },
        )
    }

    /// The row or column of a block that comes at `step`.
    #[inline(always)]
    fn nth(&self, step: usize) -> usize {
        if BLOCKS && self.backwards { self.block.height - 1 - step } else { step }
    }

    /// The value in the block at `position` whose row and column come at these steps.
    #[inline(always)]
    unsafe fn value(&self, position: usize, row: usize, column: usize) -> V::Value {
        let (block, row, column) = (block_at(self.values, self.block, position), self.nth(row), self.nth(column));
        // SAFETY: a piece named the block, and `nth` gives only its rows and columns.
        let value = unsafe { if TRANSPOSED { block.at(column, row) } else { block.at(row, column) }.get(0) };
        if TRANSPOSED && self.conjugate { value.conj() } else { value }
    }

    /// Works on the first `N` vectors of `columns` in the piece's row at `step`, and gives their lanes. Between a row's
    /// pieces, `y` holds its sums.
    #[inline(always)]
    unsafe fn solve<P: Index, const N: usize>(
        &self, piece: RowPiece<'_, P, TRANSPOSED>, step: usize, inverse: Option<V::Value>, columns: Range<usize>,
    ) -> usize {
        let (x, y, dim) = (self.x, self.y, self.block.height);
        let last = V::LANES.min(columns.len() - (N - 1) * V::LANES);
        let lanes = |vector: usize| if vector + 1 < N { V::LANES } else { last };
        let at = |dense: MatPtr<V::Value>, row: usize, step: usize, vector: usize| {
            dense.values.at((row * dim + self.nth(step)) * dense.row_stride + columns.start + vector * V::LANES)
        };
        // SAFETY: a `SolveRef` has every row and position that a piece names, and only this thread has the piece's row.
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
