//! A CSR matrix times a vector, all of one type. The sums of many rows are set aside, and then go to `y` as vectors.

use super::dots::{Dots, MOST_ROWS};
use super::{Job, plain};
use crate::backend::cpu::lanes::Lanes;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::{plan::Plan, split};
use std::{marker::PhantomData, mem::MaybeUninit};

/// What an entry costs in the nearest cache.
const NANOSECONDS: f32 = 0.11;
/// The entries that the caller gets through before another thread can start.
const HEAD_START: usize = 1500;
/// How many rows go together when there is no plan.
const ROWS_AT_ONCE: usize = 256;

#[repr(align(64))]
struct Sums<T>([T; MOST_ROWS]);

/// # Safety
/// The job's arrays are in host memory, its vectors have unit strides, and the plan is that of its matrix.
pub unsafe fn multiply<T: Scalar>(job: &Job<T>, plan: Option<&Plan>) {
    // SAFETY: the caller's promise.
    unsafe {
        match (job.of.a.columns.is_wide(), job.of.transposed) {
            (false, false) => by_rows::<T, i32>(job, plan),
            (true, false) => by_rows::<T, i64>(job, plan),
            (false, true) => transposed::<T, i32>(job),
            (true, true) => transposed::<T, i64>(job),
        }
    }
}

unsafe fn by_rows<T: Scalar, J: Index>(job: &Job<T>, plan: Option<&Plan>) {
    let (a, nanoseconds) = (&job.of.a, if T::IS_COMPLEX { 2.0 * NANOSECONDS } else { NANOSECONDS });
    let dots = Dots::<T, J>::new(a, job.of.b.values.cast());
    // SAFETY: the caller's promise; threads write different rows, and `MOST_ROWS` bounds those that go together.
    unsafe {
        let Some(plan) = plan else {
            return split::for_rows(a.row_data, a.rows, nanoseconds, &|rows, _| {
                let mut storage = MaybeUninit::<Sums<T>>::uninit();
                let sums = Ptr::new(storage.as_mut_ptr());
                for first in rows.clone().step_by(ROWS_AT_ONCE) {
                    let count = ROWS_AT_ONCE.min(rows.end - first);
                    dots.of_rows(a.row_data.at(first), count, sums);
                    finish(job, first, count, sums);
                }
            });
        };
        let (job, total) = (*job, plan.work_before(plan.tiles()));
        let head_start = if threads::would_share(total as f32 * nanoseconds) { HEAD_START } else { 0 };
        threads::for_ranges(total - head_start, 1, total as f32 * nanoseconds, move |work, _| {
            let tile_at = |work: usize| if work == 0 { 0 } else { plan.tile_nearest(work + head_start) };
            let mut storage = MaybeUninit::<Sums<T>>::uninit();
            let sums = Ptr::new(storage.as_mut_ptr());
            for tile in (tile_at(work.start)..tile_at(work.end)).map(|tile| plan.tile(tile)) {
                dots.of_tile(&tile, sums);
                finish(&job, tile.rows.start, tile.rows.len(), sums);
            }
        });
    }
}

/// Takes the sums of `count` rows from `first` on into `y`.
#[inline(never)]
pub unsafe fn finish<T: Scalar>(job: &Job<T>, first: usize, count: usize, sums: Ptr<T>) {
    #[inline(always)]
    unsafe fn run<V: Lanes>(
        _: PhantomData<V>, y: Ptr<V::Value>, count: usize, sums: Ptr<V::Value>, [alpha, beta]: [V::Value; 2],
    ) {
        let whole = count - count % V::LANES;
        // SAFETY: the caller's promise.
        unsafe {
            for i in (0..whole / V::LANES).map(|vector| vector * V::LANES) {
                super::update_lanes(y.at(i), V::LANES, alpha, V::load(sums.at(i), V::LANES), beta);
            }
            if whole < count {
                super::update_lanes(y.at(whole), count - whole, alpha, V::load(sums.at(whole), count - whole), beta);
            }
        }
    }
    // SAFETY: the caller's promise.
    unsafe { with_lanes!(Avx512<T>, lanes => run(lanes, job.of.c.at(first, 0), count, sums, [job.alpha, job.beta])) }
}

/// One thread adds every row to `y`, in order.
unsafe fn transposed<T: Scalar, J: Index>(job: &Job<T>) {
    let Job { of, alpha, .. } = *job;
    let (offsets, x) = (of.a.row_data, of.b.values.cast::<T>());
    let entries = Dots::<T, J>::new(&of.a, of.c.values.cast());
    // SAFETY: the caller's promise.
    unsafe {
        plain::scale(job);
        simd::vectorized(
            #[inline(always)]
            move || {
                let mut start = offsets.get(0);
                for row in 0..of.a.rows {
                    let end = offsets.get(row + 1);
                    entries.scatter(start..end, alpha.times(x.get(row)));
                    start = end;
                }
            },
        );
    }
}
