//! A CSR matrix times a dense one whose rows fit in one vector. An entry is then a single multiply-add, so the loop
//! around it and the wait for the one before are what cost time. It is up to 1.7 times as fast as the loop for any
//! width.

use super::{Tuned, UniformJob, UniformRows, for_entries, output::update_lanes};
use crate::backend::cpu::simd::{self, lanes::Lanes};
use crate::base::*;
use crate::ops::product::Operands;
use crate::sparse::IndexPtr;
use std::{marker::PhantomData, ops::Range};

pub fn suits<T: Scalar>(of: &Operands) -> bool {
    of.c.cols * size_of::<T>() <= simd::vector_bytes()
        && of.a.row_data.width == of.a.columns.width
        && !(T::IS_COMPLEX && of.conjugate_a)
}

/// With `CHAIN`, a row has one sum, in stored order. Otherwise two take turns. That is up to 1.35 times as fast on long
/// rows.
#[inline(always)]
unsafe fn run<V: Lanes, S: Tuned<Wide = V::Value>, J: Index, const CHAIN: bool>(
    _: PhantomData<V>, job: &UniformJob<'_, S>, rows: Range<usize>,
) {
    let (Operands { a, b, c, .. }, width, alpha, beta) = (**job, job.c.cols, job.alpha, job.beta);
    let (values, columns) = (a.values.cast::<S>(), a.columns.start.cast::<J>());
    let first = b.values.cast::<S>().rebased(a.columns.base * b.row_stride);
    // SAFETY: `multiply_as` gives checked rows of CSR with `J`s throughout, whose rows of B and C each fit a vector.
    unsafe {
        let offsets = IndexPtr { width: size_of::<J>(), ..a.row_data };
        let mut start = offsets.get(rows.start);
        for row in rows {
            let (end, mut sums) = (offsets.get(row + 1), [V::splat(V::Value::ZERO); 2]);
            for_entries::<CHAIN>(
                start..end,
                #[inline(always)]
                |at, turn| {
                    let (sum, row) = (&mut sums[turn % 2], columns.get(at).get() * b.row_stride);
                    let row = if S::IS_HALF {
                        V::load_stored(first.at(row), width)
                    } else {
                        V::load_up_to(first.at(row).cast(), width)
                    };
                    *sum = V::splat_stored(values.at(at)).times_plus(row, *sum);
                },
            );
            let sum = if CHAIN { sums[0] } else { sums[0].plus(sums[1]) };
            update_lanes(c.values.cast::<V::Value>().at(row * c.row_stride), width, alpha, sum, beta);
            start = end;
        }
    }
}

/// Computes `rows` of C on this thread. Without `two_sums`, the bits are those of the loop for any width.
pub fn multiply<S: Tuned>(rows: UniformRows<'_, S>, two_sums: bool) {
    #[inline(never)]
    fn multiply_as<S: Tuned, J: Index, const CHAIN: bool>(rows: UniformRows<'_, S>) {
        let (job, rows) = rows.parts();
        assert!(suits::<S::Wide>(job) && job.is_csr() && job.in_row_order() && job.a.columns.width == size_of::<J>());
        // SAFETY: the rows have been checked, the job has the form that `run` assumes, and this CPU has the vector.
        unsafe {
            // A wider vector than is needed would more often span two cache lines.
            if job.c.cols * size_of::<S::Wide>() <= 32 {
                with_lanes!(S::Wide, 32, lanes => run::<_, S, J, CHAIN>(lanes, job, rows));
            } else {
                with_lanes!(S::Wide, 64, lanes => run::<_, S, J, CHAIN>(lanes, job, rows));
            }
        }
    }
    match (rows.parts().0.a.columns.is_wide(), two_sums) {
        (false, false) => multiply_as::<S, i32, true>(rows),
        (false, true) => multiply_as::<S, i32, false>(rows),
        (true, false) => multiply_as::<S, i64, true>(rows),
        (true, true) => multiply_as::<S, i64, false>(rows),
    }
}
