//! A large dense matrix times a sparse vector, as in `gemvi`. The chosen columns are read a few at a time, in runs long
//! enough for the hardware to fetch ahead, and added in stored order to sums that stay in the nearest cache.

use super::super::{Job, Room, checked, vector::finish};
use crate::backend::cpu::simd::lanes::Lanes;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::operands::Dense;
use std::{marker::PhantomData, ops::Range};

/// What a byte of the dense matrix costs.
const NANOSECONDS: f32 = 0.012;
const STRIP_BYTES: usize = 8 << 10;
const AT_ONCE: usize = 4;
/// How many columns ahead the first bytes of each are asked for, and how many of those.
const AHEAD: usize = 24;
const FIRST_BYTES: usize = 256;

/// Whether the product is a `gemvi` whose columns are long, or come from beyond the cores' own caches.
pub fn suits<T>(of: &Operands) -> bool {
    let column = of.width * size_of::<T>();
    of.sparse_vector && (column >= STRIP_BYTES / 2 || column.saturating_mul(of.a.nnz) > 4 * simd::cache_sizes().0)
}

#[inline(always)]
unsafe fn add<V: Lanes>(lines: &[(V, Ptr<V::Value>)], sums: Ptr<V::Value>, len: usize) {
    // SAFETY: the caller's promise.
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
    // SAFETY: the caller's promise.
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

/// # Safety
/// The job's arrays are in host memory, and it `suits`.
pub unsafe fn multiply<T: Scalar>(job: &Job<T>) -> bool {
    let (of, most) = (&job.of, STRIP_BYTES / size_of::<T>());
    let strips = of.width.div_ceil(most).next_multiple_of(threads::count());
    let len = of.width.div_ceil(strips).next_multiple_of(CACHE_LINE / size_of::<T>());
    let as_column = Job { of: Operands { c: Dense::vector(of.c.values), ..*of }, ..*job };
    threads::for_each(
        of.width.div_ceil(len),
        (of.width * size_of::<T>()) as f32 * of.a.nnz as f32 * NANOSECONDS,
        |i, _| {
            let (mut storage, strip) = (Room::<u8, STRIP_BYTES>::new(), i * len..of.width.min((i + 1) * len));
            let sums = storage.ptr().cast::<T>();
            // SAFETY: the caller's promise; threads write different rows, and the sums hold `len`.
            unsafe {
                sums.0.write_bytes(0, len);
                with_lanes!(T, 32, lanes => sum_strip(lanes, of, strip.clone(), sums));
                finish(&as_column, strip.start, strip.len(), sums);
            }
        },
    );
    // SAFETY: the vector is ELL of one row, whose indices are in host memory.
    unsafe { checked::slots_are_valid(of, 0..1) }
}
