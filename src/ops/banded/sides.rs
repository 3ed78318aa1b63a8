//! One tridiagonal matrix with many right-hand sides. It is factorised once, and vectors of columns repeat its steps.
//! With 300 columns, that is 2.9 times as fast as solving them as a batch.

use super::transpose::{from_lanes, into_lanes};
use super::{Method, systems::SystemsMut};
use crate::backend::cpu::simd;
use crate::backend::cpu::simd::lanes::{Available, Lanes, MOST_LANES, pivot_size};
use crate::base::*;
use std::mem::MaybeUninit;

/// How a row is finished, and what it then does to the next.
#[derive(Clone, Copy)]
struct RowStep<T> {
    exchanges: bool,
    /// Of the finished row, which is added to the next.
    multiple: T,
    /// The pivot, or the reciprocal of a complex one that has it; see `Lanes::over`.
    scale: T,
    is_inverted: bool,
    /// The entries beyond the pivot, divided by minus it.
    upper: [T; 2],
}

pub fn solve<V: Lanes>(vectors: Available<V>, systems: SystemsMut<'_, V::Value>) -> Result {
    let (m, mut steps) = (systems.rows(), Scratch::new(systems.rows())?);
    let steps = simd::vectorized(
        #[inline(always)]
        || factorise(&systems, steps.uninit()),
    );
    let nanoseconds = 3.0 * (systems.len().div_ceil(V::LANES) * m) as f32;
    systems.share(V::LANES, m.next_multiple_of(MOST_LANES), nanoseconds, |columns, room| {
        vectors.run(
            #[inline(always)]
            || {
                for columns in columns.groups(V::LANES) {
                    solve_columns(vectors, steps, columns, room);
                }
            },
        )
    })
}

/// Fills `steps`, of which there is one for each row.
#[inline(always)]
fn factorise<'a, T: Scalar>(systems: &SystemsMut<'_, T>, steps: &'a mut [MaybeUninit<RowStep<T>>]) -> &'a [RowStep<T>] {
    let (m, [dl, d, du]) = (steps.len(), [0, 1, 2].map(|array| systems.first_diagonal(array)));
    let (dl, d, du, pivots) = (&dl[..m], &d[..m], &du[..m - 1], systems.batch().method == Method::Pivoted);
    let mut top = [d[0], du[0], T::ZERO];
    for (i, step) in steps.iter_mut().enumerate() {
        let entry = |diagonal: &[T]| diagonal.get(i + 1).copied().unwrap_or(T::ZERO);
        let mut below = [entry(dl), entry(d), entry(du)];
        let exchanges = pivots && pivot_size(below[0]) > pivot_size(top[0]);
        if exchanges {
            (top, below) = (below, top);
        }
        let inverse = if T::IS_COMPLEX { top[0].reciprocal() } else { None };
        let (scale, is_inverted) = (inverse.unwrap_or(top[0]), inverse.is_some());
        let [multiple, near, far] = [below[0], top[1], top[2]].map(
            #[inline(always)]
            |value| if is_inverted { (-value).times(scale) } else { (-value).over(scale) },
        );
        step.write(RowStep { exchanges, multiple, scale, is_inverted, upper: [near, far] });
        top = [multiple.times_plus(top[1], below[1]), multiple.times_plus(top[2], below[2]), T::ZERO];
    }
    // SAFETY: the loop has written every step.
    unsafe { Ptr::new(steps.as_ptr()).slice(m) }
}

/// Solves up to a vector of columns. `room` has a vector for each row, rounded up to whole squares.
#[inline(always)]
fn solve_columns<V: Lanes>(
    vectors: Available<V>, steps: &[RowStep<V::Value>], columns: SystemsMut<'_, V::Value>, room: &mut [MaybeUninit<V>],
) {
    let (sides, m) = (columns.sides(), columns.rows());
    assert!(sides.row_stride == 1 && sides.cols <= V::LANES && room.len() >= m.next_multiple_of(V::LANES));
    let (column, steps) = (Ptr(room.as_mut_ptr()).cast::<V>(), &steps[..m]);
    let (mut top, mut later) = (vectors.zero(), [vectors.zero(); 2]);
    // SAFETY: the view gives us the columns, and the assertion room for each square, which `into_lanes` writes first.
    unsafe {
        let finish = {
            #[inline(always)]
            |i: usize, top: V, below: V| {
                let step = &steps[i];
                let (top, below) = if step.exchanges { (below, top) } else { (top, below) };
                let (scale, multiplies) = (vectors.splat(step.scale), V::Value::IS_COMPLEX && step.is_inverted);
                column.set(i, if multiplies { top.times(scale) } else { top.over(scale) });
                vectors.splat(step.multiple).times_plus(top, below)
            }
        };
        for square in (0..m).step_by(V::LANES) {
            into_lanes(vectors, sides, square, column.at(square));
            for i in square..square + V::LANES.min(m - square) {
                top = if i == 0 { column.get(0) } else { finish(i - 1, top, column.get(i)) };
            }
        }
        finish(m - 1, top, vectors.zero());
        for square in (0..m.div_ceil(V::LANES)).rev().map(|square| square * V::LANES) {
            for i in (square..square + V::LANES.min(m - square)).rev() {
                let [near, far] = steps[i].upper;
                let partial = vectors.splat(far).times_plus(later[1], column.get(i));
                later = [vectors.splat(near).times_plus(later[0], partial), later[0]];
                column.set(i, later[0]);
            }
            from_lanes(vectors, column.at(square), sides, square);
        }
    }
}
