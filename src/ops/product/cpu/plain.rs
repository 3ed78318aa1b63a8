//! The loops over rows that take any types, strides and conjugation. Each output is summed in stored order.

use super::{CheckedRows, Job, output::update};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::types::{Number, Widen};
use crate::sparse::reduce::{Reduction, reduce_rows};
use std::{marker::PhantomData, ops::Range};

/// What an entry costs for each sum.
const NANOSECONDS: f32 = 0.6;

/// A copy of a job, which a loop can keep in registers. Its unsafe methods take only entries that have been checked.
/// With more than one lane, B has at least as many adjacent columns.
#[derive(Clone, Copy)]
pub struct PlainLoops<A, B, T, const LANES: usize = 1> {
    pub of: Operands,
    pub alpha: T,
    beta: T,
    types: PhantomData<(A, B)>,
}

impl<A: Widen<T>, B: Widen<T>, T: Number, const LANES: usize> PlainLoops<A, B, T, LANES> {
    #[inline(always)]
    pub fn new(job: &Job<'_, T, A, B>) -> Self {
        Self { of: **job, alpha: job.alpha, beta: job.beta, types: PhantomData }
    }

    #[inline(always)]
    pub unsafe fn a(&self, position: usize) -> T {
        // SAFETY: the position is that of a checked entry, and the job's A holds `A`s.
        let value = unsafe { self.of.a.values.cast::<A>().get(position) }.widen();
        if self.of.conjugate_a { value.conjugate() } else { value }
    }

    #[inline(always)]
    pub unsafe fn b(&self, row: Ptr<B>, offset: usize) -> T {
        // SAFETY: `row` and `offset` come from a checked index, and so give an element of the job's B.
        let value = unsafe { row.get(offset) }.widen();
        if self.of.conjugate_b { value.conjugate() } else { value }
    }
}

/// A sum of fewer lanes also takes the columns before its own, and drops them at the end.
impl<A: Widen<T>, B: Widen<T>, T: Number, const LANES: usize> Reduction for PlainLoops<A, B, T, LANES> {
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
        // SAFETY: `compute` gives `reduce_rows` only checked rows.
        unsafe { (self.a(position), self.of.b.at(self.of.a.columns.get(position), 0)) }
    }

    #[inline(always)]
    unsafe fn add(&self, mut sums: Self::Sum, (weight, row): Self::Entry, column: usize, lanes: usize) -> Self::Sum {
        let first = if LANES > 1 { column + lanes - LANES } else { column * self.of.b.col_stride };
        for (lane, sum) in sums.iter_mut().enumerate() {
            // SAFETY: the row of B has these columns, and with several lanes at least as many.
            *sum = weight.multiply_add(unsafe { self.b(row, first + lane) }, *sum);
        }
        sums
    }

    #[inline(always)]
    unsafe fn finish(&self, sums: Self::Sum, row: usize, _: usize, column: usize, lanes: usize) {
        // Behind a pointer, the sums stay a vector in the loop above.
        let sums = if LANES > 1 { std::hint::black_box(sums) } else { sums };
        for (lane, &sum) in sums[LANES - lanes.clamp(1, LANES)..].iter().enumerate() {
            // SAFETY: the row is one of the checked rows, which are ours to write.
            unsafe { update(self.of.c.at(row, column + lane), self.alpha, sum, self.beta) }
        }
    }
}

/// For CSR that is not transposed.
pub fn multiply<A: Widen<T>, B: Widen<T>, T: Number>(job: &mut Job<'_, T, A, B>) -> bool {
    let sums = if is_in_lanes::<A>(job) { job.c.cols.div_ceil(8) } else { job.c.cols };
    job.share_rows(sums as f32 * NANOSECONDS, compute)
}

/// Only bytes have no tuned loops for their usual products, and so repay more copies of this one. Lanes make their
/// SpMM 4 to 5 times as fast.
#[inline(always)]
fn is_in_lanes<A>(of: &Operands) -> bool {
    size_of::<A>() == 1 && of.c.cols >= 8 && of.b.col_stride == 1
}

fn compute<A: Widen<T>, B: Widen<T>, T: Number>(rows: CheckedRows<'_, T, A, B>) {
    let (job, rows) = rows.parts();
    assert!(job.is_csr());
    macro_rules! reduce {
        ($lanes:literal, $with_constants:expr) => {
            simd::vectorized(
                #[inline(always)]
                || {
                    let mut loops = PlainLoops::<A, B, T, $lanes>::new(job);
                    $with_constants(&mut loops.of);
                    // SAFETY: the rows have been checked, and any constants are the values that the job has.
                    unsafe { reduce_rows(&loops, loops.of.a.row_data, rows, loops.of.c.cols) }
                },
            )
        };
    }
    if const { size_of::<A>() == 1 } && is_in_lanes::<A>(job) {
        reduce!(8, |_| ());
    } else if const { size_of::<A>() == 1 } && job.c.cols == 1 && job.in_column_order() && !job.a.row_data.is_wide() {
        // With these as constants, their SpMV is 1.2 to 1.3 times as fast.
        reduce!(1, |of: &mut Operands| {
            (of.a.row_data.width, of.a.columns.width) = (size_of::<i32>(), size_of::<i32>());
            (of.b.matrix.row_stride, of.c.matrix.row_stride, of.c.matrix.cols) = (1, 1, 1);
        });
    } else {
        reduce!(1, |_| ());
    }
}
