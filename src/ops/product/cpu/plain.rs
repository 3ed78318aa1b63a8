//! The loops over rows that take any types, strides and conjugation. Each output is summed in stored order.

use super::{Job, blocks, checked};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::types::{Number, Widen};
use crate::sparse::IndexPtr;
use crate::sparse::reduce::{Reduction, reduce_rows};
use std::{marker::PhantomData, ops::Range};

/// What an entry costs for each sum.
const NANOSECONDS: f32 = 0.6;

/// A job whose matrices hold `A`s and `B`s. With more than one lane, B has at least as many adjacent columns.
#[derive(Clone, Copy)]
pub struct Plain<A, B, T, const LANES: usize = 1>(pub Job<T>, PhantomData<(A, B)>);

impl<A: Widen<T>, B: Widen<T>, T: Number, const LANES: usize> Plain<A, B, T, LANES> {
    #[inline(always)]
    pub fn new(job: &Job<T>) -> Self {
        Self(*job, PhantomData)
    }

    #[inline(always)]
    pub unsafe fn a(&self, position: usize) -> T {
        // SAFETY: the caller's promise.
        let value = unsafe { self.0.of.a.values.cast::<A>().get(position) }.widen();
        if self.0.of.conjugate_a { value.conjugate() } else { value }
    }

    #[inline(always)]
    pub unsafe fn b(&self, row: Ptr<B>, offset: usize) -> T {
        // SAFETY: the caller's promise.
        let value = unsafe { row.get(offset) }.widen();
        if self.0.of.conjugate_b { value.conjugate() } else { value }
    }
}

/// A sum of fewer lanes also takes the columns before its own, and drops them at the end.
impl<A: Widen<T>, B: Widen<T>, T: Number, const LANES: usize> Reduction for Plain<A, B, T, LANES> {
    type Sum = [T; LANES];
    type Entry = (T, Ptr<B>);
    const LANES: usize = LANES;
    const SUMS: usize = 4;
    const JOINS_REST: bool = true;

    #[inline(always)]
    unsafe fn empty(&self) -> Self::Sum {
        [T::default(); LANES]
    }

    #[inline(always)]
    unsafe fn entry(&self, position: usize, _: Range<usize>) -> Self::Entry {
        // SAFETY: the caller's promise.
        unsafe { (self.a(position), self.0.of.b.at(self.0.of.a.columns.get(position), 0)) }
    }

    #[inline(always)]
    unsafe fn add(&self, mut sums: Self::Sum, (weight, row): Self::Entry, column: usize, lanes: usize) -> Self::Sum {
        let first = if LANES > 1 { column + lanes - LANES } else { column * self.0.of.b.col_stride };
        for (lane, sum) in sums.iter_mut().enumerate() {
            // SAFETY: the caller's promise.
            *sum = weight.multiply_add(unsafe { self.b(row, first + lane) }, *sum);
        }
        sums
    }

    #[inline(always)]
    unsafe fn finish(&self, sums: Self::Sum, row: usize, _: usize, column: usize, lanes: usize) {
        // Behind a pointer, the sums stay a vector in the loop above.
        let sums = if LANES > 1 { std::hint::black_box(sums) } else { sums };
        for (lane, &sum) in sums[LANES - lanes.clamp(1, LANES)..].iter().enumerate() {
            // SAFETY: the caller's promise.
            unsafe { super::update(self.0.of.c.at(row, column + lane), self.0.alpha, sum, self.0.beta) }
        }
    }
}

/// For a compressed matrix that is not transposed.
///
/// # Safety
/// The job's arrays are in host memory, and hold `A`s, `B`s and `T`s.
pub unsafe fn multiply<A: Widen<T>, B: Widen<T>, T: Number>(job: &Job<T>) -> bool {
    let (of, offsets) = (&job.of, job.of.a.row_data);
    // Only bytes have no tuned loops for their usual products, and so repay two more copies of this one.
    let in_lanes = const { size_of::<A>() == 1 } && of.width >= 8 && of.b.col_stride == 1;
    let sums = if in_lanes { of.width.div_ceil(8) } else { of.width };
    // SAFETY: the caller's promise.
    unsafe {
        checked::share_rows(of, 0..of.a.rows, sums as f32 * NANOSECONDS, &|rows| {
            macro_rules! reduce {
                ($lanes:literal, $job:expr, $width:expr) => {
                    simd::vectorized(
                        #[inline(always)]
                        || {
                            let job = $job;
                            reduce_rows(&Plain::<A, B, T, $lanes>::new(&job), job.of.a.row_data, rows, $width)
                        },
                    )
                };
            }
            if const { size_of::<A>() == 1 } && in_lanes {
                reduce!(8, *job, of.width);
            } else if const { size_of::<A>() == 1 } && of.width == 1 && of.has_vectors() && !offsets.is_wide() {
                let known = |mut job: Job<T>| {
                    let narrow = |indices| IndexPtr { width: size_of::<i32>(), ..indices };
                    (job.of.a.row_data, job.of.a.columns) = (narrow(offsets), narrow(of.a.columns));
                    (job.of.b.row_stride, job.of.c.row_stride) = (1, 1);
                    job
                };
                reduce!(1, known(*job), 1);
            } else {
                reduce!(1, *job, of.width);
            }
        })
    }
}

/// `C = beta · C`. Gives false if a mask selects a row that C does not have.
///
/// # Safety
/// C is in host memory.
pub unsafe fn scale<T: Number>(job: &Job<T>) -> bool {
    let (beta, c, rows, width) = (job.beta, job.of.c, job.of.c_rows(), job.of.width);
    if beta == T::UNIT {
        return true;
    }
    if !job.of.block().mask.is_null() {
        // SAFETY: the caller's promise.
        return unsafe { blocks::scale_selected(job, job.of.block()) };
    }
    // C is `count` lines of `len` adjacent elements.
    let by_columns = c.row_stride == 1 && (width == 1 || c.col_stride != 1);
    let (count, len, stride) = if by_columns { (width, rows, c.col_stride) } else { (rows, width, c.row_stride) };
    let nanoseconds = (count * len) as f32 * 0.02 * size_of::<T>() as f32;
    threads::for_ranges(count * len, 64, nanoseconds, |range, _| {
        for line in range.start / len..range.end.div_ceil(len) {
            let (from, to) = (range.start.saturating_sub(line * len), len.min(range.end - line * len));
            // SAFETY: the caller's promise; the threads write different elements.
            unsafe { scale_line(c.values.cast::<T>().at(line * stride + from), to - from, beta) };
        }
    });
    true
}

/// Scales `len` adjacent elements, on this thread.
///
/// # Safety
/// They are in host memory, and no other thread is using them.
pub unsafe fn scale_line<T: Number>(first: Ptr<T>, len: usize, beta: T) {
    // SAFETY: the caller's promise.
    unsafe {
        if beta == T::default() {
            first.0.write_bytes(0, len);
        } else if beta != T::UNIT {
            simd::vectorized(
                #[inline(always)]
                move || first.slice_mut(len).iter_mut().for_each(|value| *value = beta.multiply(*value)),
            );
        }
    }
}
