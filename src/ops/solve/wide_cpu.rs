//! The arithmetic of the triangular solve on right-hand sides in row-major order. Each lane of a vector is a column, and
//! rounds as a lone column does.

use super::plan::Piece;
use super::substitution::{Operands, Substitution};
use crate::backend::cpu::lanes::Lanes;
use crate::base::*;
use std::{marker::PhantomData, ops::Range};

pub unsafe fn task<T: Scalar, P: Index, const TRANSPOSED: bool>(
    solve: &Substitution<T, P>, task: usize, columns: Range<usize>,
) {
    // SAFETY: the caller's promise, and the CPU has the vector's instructions.
    unsafe { with_lanes!(Avx512<T>, vector => walk::<_, P, TRANSPOSED>(vector, solve, task, columns)) }
}

#[inline(always)]
unsafe fn walk<V: Lanes, P: Index, const TRANSPOSED: bool>(
    _: PhantomData<V>, solve: &Substitution<V::Value, P>, task: usize, columns: Range<usize>,
) {
    let Substitution { values, conjugate, diag_type, operands, .. } = *solve;
    // SAFETY: the caller's promise.
    let alpha = unsafe { operands.alpha.get() };
    solve.analysis.triangle.plan().walk(
        task,
        false,
        #[inline(always)]
        // SAFETY: the caller's promise; the plan names only rows and positions of the matrix.
        move |piece: Piece<P, TRANSPOSED>| unsafe {
            let value = |at| if TRANSPOSED && conjugate { values.get(at).conj() } else { values.get(at) };
            let inverse = match piece.diagonal().filter(|_| diag_type == DiagType::NonUnit).map(value) {
                Some(pivot) if pivot == Scalar::ZERO => (solve.analysis.pivots.note_zero(piece.row), None).1,
                Some(pivot) => Some(V::Value::ONE.over(pivot)),
                None => None,
            };
            let mut left = columns.clone();
            while !left.is_empty() {
                macro_rules! vectors {
                    ($count:literal) => {
                        row::<V, P, TRANSPOSED, $count>(piece, operands, alpha, value, inverse, left.clone())
                    };
                }
                left.start += match left.len().div_ceil(V::LANES) {
                    1 => vectors!(1),
                    2 => vectors!(2),
                    3 => vectors!(3),
                    _ => vectors!(4),
                };
            }
        },
    )
}

/// Works on the first `N` vectors of `columns`, and gives their lanes. Between a row's pieces, `y` holds its sums.
#[inline(always)]
unsafe fn row<V: Lanes, P: Index, const TRANSPOSED: bool, const N: usize>(
    piece: Piece<P, TRANSPOSED>, Operands { x, y, .. }: Operands<V::Value>, alpha: V::Value,
    value: impl Fn(usize) -> V::Value, inverse: Option<V::Value>, columns: Range<usize>,
) -> usize {
    let last = V::LANES.min(columns.len() - (N - 1) * V::LANES);
    let lanes = |vector: usize| if vector + 1 < N { V::LANES } else { last };
    let x_at = |vector: usize| x.values.at(piece.row * x.row_stride + columns.start + vector * V::LANES);
    let y_at = |row: usize, vector: usize| y.values.at(row * y.row_stride + columns.start + vector * V::LANES);
    // SAFETY: the caller's promise.
    unsafe {
        let mut sums = [V::splat(alpha); N];
        for (vector, sum) in sums.iter_mut().enumerate() {
            *sum = match piece.resumes {
                true => V::load(y_at(piece.row, vector), lanes(vector)),
                false => sum.times(V::load(x_at(vector), lanes(vector))),
            };
        }
        for (column, position) in piece.entries() {
            let factor = V::splat(-value(position));
            for (vector, sum) in sums.iter_mut().enumerate() {
                *sum = factor.times_plus(V::load(y_at(column, vector), lanes(vector)), *sum);
            }
        }
        for (vector, sum) in sums.into_iter().enumerate() {
            let result = if let Some(inverse) = inverse { sum.times(V::splat(inverse)) } else { sum };
            result.store(y_at(piece.row, vector), lanes(vector));
        }
    }
    N * V::LANES
}
