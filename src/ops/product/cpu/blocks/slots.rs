//! An ELL matrix times a vector. Rows go in strips, a few slots at a time, so that the arrays are read in long runs.

use super::super::{Job, plain::Plain, vector::finish};
use crate::backend::cpu::lanes::{Lanes, MOST_LANES};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::types::{Number, Widen};
use std::{marker::PhantomData, mem::MaybeUninit, ops::Range};

/// What a slot costs in the nearest cache.
const NANOSECONDS: f32 = 0.2;
const STRIP: usize = 1024;
/// More runs than this at once would defeat the hardware's prefetching.
const SLOTS_AT_ONCE: usize = 4;

#[repr(align(64))]
struct Sums<T>([T; STRIP]);

#[derive(Clone, Copy)]
struct Slots<T> {
    columns: Ptr<i32>,
    values: Ptr<T>,
    x: Ptr<T>,
    base: usize,
    cols: usize,
}

impl<T: Scalar> Slots<T> {
    /// Adds the slot at `position` to `sum`, unless it is padding.
    #[inline(always)]
    unsafe fn add_one(self, position: usize, sum: T) -> T {
        // SAFETY: the caller's promise.
        unsafe {
            let column = self.columns.get(position).rebased(self.base);
            if column < self.cols { self.x.get(column).times_plus(self.values.get(position), sum) } else { sum }
        }
    }

    /// `add_one` for a vector of adjacent rows. In a banded matrix their columns are adjacent too.
    #[inline(always)]
    unsafe fn add<V: Lanes<Value = T>>(self, position: usize, sum: V) -> V {
        // SAFETY: the caller's promise; `x` is read only at columns within the matrix.
        unsafe {
            let columns = self.columns.at(position).slice(V::LANES);
            let (first, x) = (columns[0], self.x.rebased(self.base));
            let gaps =
                columns.iter().zip(0..).fold(0, |gaps, (&column, lane)| gaps | column ^ first.wrapping_add(lane));
            let is_inside = |column: i32| (column.wrapping_sub(self.base as i32) as u32) < self.cols as u32;
            let factors = if gaps == 0 && is_inside(first) && is_inside(columns[V::LANES - 1]) {
                V::load(x.at(first.get()), V::LANES)
            } else if columns.iter().fold(true, |all, &column| all & is_inside(column)) {
                V::collect(|lane| x.at(columns[lane].get()))
            } else if columns.iter().fold(-1, |all, &column| all & column) < 0 {
                return sum;
            } else {
                let mut storage = MaybeUninit::<[T; MOST_LANES]>::uninit();
                let sums = Ptr::new(storage.as_mut_ptr());
                sum.store(sums, V::LANES);
                (0..V::LANES).for_each(|lane| sums.set(lane, self.add_one(position + lane, sums.get(lane))));
                return V::load(sums, V::LANES);
            };
            factors.times_plus(V::load(self.values.at(position), V::LANES), sum)
        }
    }

    /// Adds the slots at `positions`, which are `step` apart, and those of the next rows, to `count` sums.
    #[inline(always)]
    unsafe fn add_strip<V: Lanes<Value = T>>(
        self, _: PhantomData<V>, positions: Range<usize>, step: usize, sums: Ptr<T>, count: usize,
    ) {
        let (whole, slots) = (count - count % V::LANES, positions.len().div_ceil(step));
        // SAFETY: the caller's promise.
        unsafe {
            for row in (0..whole / V::LANES).map(|vector| vector * V::LANES) {
                let mut sum = V::load(sums.at(row), V::LANES);
                for slot in 0..slots {
                    sum = self.add(positions.start + slot * step + row, sum);
                }
                sum.store(sums.at(row), V::LANES);
            }
            for row in whole..count {
                for slot in 0..slots {
                    sums.set(row, self.add_one(positions.start + slot * step + row, sums.get(row)));
                }
            }
        }
    }
}

/// # Safety
/// The job's arrays are in host memory, its indices are narrow, and its vectors have unit strides.
pub unsafe fn multiply<T: Scalar>(job: &Job<T>) {
    let (a, x) = (job.of.a, job.of.b.values.cast());
    let cols = a.cols.min(<i32 as Index>::MAX);
    let slots = Slots { columns: a.columns.start.cast(), values: a.values.cast(), x, base: a.columns.base, cols };
    // SAFETY: the caller's promise; threads write different rows.
    unsafe {
        super::for_rows(&job.of, NANOSECONDS, &|rows| {
            let mut storage = MaybeUninit::<Sums<T>>::uninit();
            let sums = Ptr::<T>::new(storage.as_mut_ptr());
            for first in rows.clone().step_by(STRIP) {
                let count = STRIP.min(rows.end - first);
                sums.0.write_bytes(0, count);
                for start in (first..a.nnz).step_by(SLOTS_AT_ONCE * a.rows) {
                    let positions = start..a.nnz.min(start + SLOTS_AT_ONCE * a.rows);
                    with_lanes!(Avx2<T>, lanes => slots.add_strip(lanes, positions, a.rows, sums, count));
                }
                finish(job, first, count, sums);
            }
        });
    }
}

/// Adds the product of the transposed matrix to `y`, on one thread.
///
/// # Safety
/// The arrays are in host memory, and the vectors have unit strides.
pub unsafe fn scatter<A: Widen<T>, B: Widen<T>, T: Number>(plain: Plain<A, B, T>, of: &Operands, alpha: T) {
    let (a, x, y) = (of.a, of.b.values.cast(), of.c.values.cast::<T>());
    // SAFETY: the caller's promise.
    simd::vectorized(
        #[inline(always)]
        move || unsafe {
            for first in (0..a.rows).step_by(STRIP) {
                for slot in (0..a.nnz).step_by(a.rows) {
                    for row in first..a.rows.min(first + STRIP) {
                        let column = a.columns.get(slot + row);
                        if column < a.cols {
                            let weight = alpha.multiply(plain.b(x, row));
                            y.set(column, weight.multiply_add(plain.a(slot + row), y.get(column)));
                        }
                    }
                }
            }
        },
    );
}
