//! One tridiagonal matrix with many right-hand sides. It is factorised once, and vectors of columns repeat its steps.

use super::lanes::{Pivots, gather, scatter, size};
use super::{Method, Systems};
use crate::backend::cpu::simd::lanes::MOST_LANES;
use crate::backend::cpu::{simd, threads};
use crate::base::*;

/// How a row is finished, and what it then does to the next.
#[derive(Clone, Copy)]
pub struct Step<T> {
    exchanges: bool,
    /// Of the finished row, which is added to the next.
    multiple: T,
    /// The pivot, or the reciprocal of a complex one that has it; see `Pivots::over`.
    scale: T,
    is_inverted: bool,
    /// The entries beyond the pivot, divided by minus it.
    upper: [T; 2],
}

/// One thread's columns, and its room for a vector of them.
pub struct Work<'a, V: Pivots> {
    systems: &'a Systems<V::Value>,
    steps: &'a [Step<V::Value>],
    first: usize,
    column: Ptr<V>,
}

/// # Safety
/// The arrays are in host memory, and `run` calls its argument's method of that name.
pub unsafe fn solve<V: Pivots>(systems: &Systems<V::Value>, run: &(dyn Fn(Work<'_, V>) + Sync)) -> Result {
    let (m, vectors) = (systems.batch.rows, systems.batch.systems.div_ceil(V::LANES));
    let (places, pitch) = (vectors.min(threads::count()), m.next_multiple_of(MOST_LANES));
    // Each thread has a vector of columns, in whole squares, and the steps follow.
    let memory = Scratch::<V>::new(places * pitch + (m * size_of::<Step<V::Value>>()).div_ceil(size_of::<V>()))?;
    let columns = memory.ptr();
    let steps = columns.at(places * pitch).cast();
    // SAFETY: the caller's promise, and there is room for the steps.
    let steps = unsafe {
        simd::vectorized(
            #[inline(always)]
            || factorise(systems, steps),
        );
        steps.slice(m)
    };
    threads::for_ranges(vectors, 1, 3.0 * (vectors * m) as f32, |part, thread| {
        let column = columns.at(pitch * if vectors == places { part.start } else { thread });
        part.for_each(|vector| run(Work { systems, steps, first: vector * V::LANES, column }));
    });
    Ok(())
}

#[inline(always)]
unsafe fn factorise<T: Scalar>(systems: &Systems<T>, steps: Ptr<Step<T>>) {
    let (m, [dl, d, du, ..]) = (systems.batch.rows, systems.arrays);
    // SAFETY: the caller's promise.
    unsafe {
        let mut top = [d.get(0), du.get(0), T::ZERO];
        for i in 1..m + 1 {
            let entry = |diagonal: Ptr<T>, end: usize| if i < end { diagonal.get(i) } else { T::ZERO };
            let mut below = [entry(dl, m), entry(d, m), entry(du, m - 1)];
            let exchanges = systems.batch.method == Method::Pivoted && size(below[0]) > size(top[0]);
            if exchanges {
                (top, below) = (below, top);
            }
            let inverse = if T::IS_COMPLEX { top[0].reciprocal() } else { None };
            let (scale, is_inverted) = (inverse.unwrap_or(top[0]), inverse.is_some());
            let [multiple, near, far] = [below[0], top[1], top[2]].map(
                #[inline(always)]
                |value| if is_inverted { (-value).times(scale) } else { (-value).over(scale) },
            );
            steps.set(i - 1, Step { exchanges, multiple, scale, is_inverted, upper: [near, far] });
            top = [multiple.times_plus(top[1], below[1]), multiple.times_plus(top[2], below[2]), T::ZERO];
        }
    }
}

impl<V: Pivots> Work<'_, V> {
    /// # Safety
    /// It is inlined into code that has `V`'s instructions.
    #[inline(always)]
    pub unsafe fn run(self) {
        let (Self { systems, steps, first, column }, batch) = (&self, self.systems.batch);
        let (m, stride, count) = (batch.rows, batch.sides.system, V::LANES.min(batch.systems - first));
        let sides = systems.arrays[3].at(first * stride);
        // SAFETY: the caller's promise, and `solve` made room for the column.
        unsafe {
            let zero = V::splat(Scalar::ZERO);
            let (mut top, mut later) = (zero, [zero; 2]);
            let finish = {
                #[inline(always)]
                |i: usize, top: V, below: V| {
                    let step = &steps[i];
                    let (top, below) = if step.exchanges { (below, top) } else { (top, below) };
                    let (scale, multiplies) = (V::splat(step.scale), V::Value::IS_COMPLEX && step.is_inverted);
                    column.set(i, if multiplies { top.times(scale) } else { top.over(scale) });
                    V::splat(step.multiple).times_plus(top, below)
                }
            };
            for square in (0..m).step_by(V::LANES) {
                let rows = V::LANES.min(m - square);
                gather(sides, square, m, stride, count, column.at(square));
                for i in square..square + rows {
                    top = if i == 0 { column.get(0) } else { finish(i - 1, top, column.get(i)) };
                }
            }
            finish(m - 1, top, zero);
            for square in (0..m.div_ceil(V::LANES)).rev().map(|square| square * V::LANES) {
                let rows = V::LANES.min(m - square);
                for i in (square..square + rows).rev() {
                    let [near, far] = steps[i].upper;
                    later = [
                        V::splat(near).times_plus(later[0], V::splat(far).times_plus(later[1], column.get(i))),
                        later[0],
                    ];
                    column.set(i, later[0]);
                }
                scatter(column.at(square), sides.at(square), stride, count, rows);
            }
        }
    }
}
