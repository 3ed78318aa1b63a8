//! A large dense matrix times a sparse vector, as in `gemvi`. The chosen columns are read a few at a time, in runs long
//! enough for the hardware to fetch ahead, and added in stored order to sums that stay in the nearest cache.
//! That is up to 4.5 times as fast as the loop for tiles.

use crate::backend::cpu::simd::lanes::Lanes;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::cpu::{StackBuffer, Tuned, UniformJob, output::update_column};
use crate::sparse::partition::Workload;
use std::{marker::PhantomData, ops::Range};

/// What a byte of the dense matrix costs.
const NANOSECONDS: f32 = 0.012;
const STRIP_BYTES: usize = 8 << 10;
const AT_ONCE: usize = 4;
/// How many columns ahead the first bytes of each are asked for, and how many of those.
const AHEAD: usize = 24;
const FIRST_BYTES: usize = 256;

/// Whether the product is a `gemvi` whose columns are long, or come from beyond the cores' own caches.
#[inline(always)]
pub fn suit<S: Tuned>(of: &Operands) -> bool {
    let column = of.c.cols * size_of::<S>();
    !S::IS_HALF
        && of.sparse_vector
        && (column >= STRIP_BYTES / 2 || column.saturating_mul(of.a.nnz) > 4 * simd::cache_sizes().0)
}

#[inline(always)]
unsafe fn add<V: Lanes>(lines: &[(V, Ptr<V::Value>)], sums: Ptr<V::Value>, len: usize) {
    // SAFETY: each line has `len` elements, and the sums have whole vectors for them.
    unsafe {
        for at in (0..len).step_by(V::LANES) {
            let (lanes, mut sum) = (V::LANES.min(len - at), V::load(sums.at(at), V::LANES));
            for &(weight, line) in lines {
                sum = V::load(line.at(at), lanes).times_plus(weight, sum);
            }
            sum.store(sums.at(at), V::LANES);
        }
    }
}

#[inline(always)]
unsafe fn sum_strip<V: Lanes>(_: PhantomData<V>, of: &Operands, strip: Range<usize>, sums: Ptr<V::Value>) {
    // SAFETY: `multiply` gives a job's operands, and B is read only at an index that is tested here.
    unsafe {
        let (mut lines, mut count) = ([(V::splat(V::Value::ZERO), Ptr::NULL); AT_ONCE], 0);
        for position in (0..of.a.nnz).filter(|&position| of.a.columns.get(position) < of.a.cols) {
            let later = of.a.columns.get((position + AHEAD).min(of.a.nnz - 1)).min(of.a.cols);
            for byte in (0..FIRST_BYTES.min(strip.len() * size_of::<V::Value>()) + CACHE_LINE - 1).step_by(CACHE_LINE) {
                simd::prefetch(of.b.at::<V::Value>(later, strip.start).cast::<u8>().at(byte));
            }
            let weight = V::splat(of.a.values.cast::<V::Value>().get(position));
            lines[count] = (weight, of.b.at(of.a.columns.get(position), strip.start));
            count = (count + 1) % AT_ONCE;
            if count == 0 {
                add(&lines, sums, strip.len());
            }
        }
        add(&lines[..count], sums, strip.len());
    }
}

/// For a job that these loops `suit`.
pub fn multiply<S: Tuned<Wide = T>, T: Scalar>(job: &mut UniformJob<'_, S>) -> bool {
    assert!(!S::IS_HALF && job.sparse_vector && job.in_row_order());
    let ((y, job), most) = (job.output(), STRIP_BYTES / size_of::<T>());
    let strips = job.c.cols.div_ceil(most).next_multiple_of(threads::count());
    let len = job.c.cols.div_ceil(strips).next_multiple_of(CACHE_LINE / size_of::<T>());
    let nanoseconds = (job.c.cols * size_of::<T>()) as f32 * job.a.nnz as f32 * NANOSECONDS;
    Workload::even(job.c.cols).in_steps(len).share(nanoseconds, y.transposed(), |rows, mut y, _| {
        let mut buffer = StackBuffer::<STRIP_BYTES>::new();
        for strip in rows.clone().step_by(len).map(|first| first..rows.end.min(first + len)) {
            let sums = buffer.zeroed::<T>(len);
            // SAFETY: B has the strip's columns, `len` is whole vectors, and `with_lanes!` gives one that this CPU has.
            unsafe { with_lanes!(T, 32, lanes => sum_strip(lanes, job, strip.clone(), Ptr(sums.as_mut_ptr()))) };
            let y = y.part(strip.start - rows.start..strip.end - rows.start, 0..1);
            update_column(y, job.alpha, &sums[..strip.len()], job.beta);
        }
    });
    job.checker().slots_are_valid(0..1)
}
