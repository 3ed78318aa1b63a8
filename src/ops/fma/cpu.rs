//! Dividing the fused multiply-add among threads.

use crate::backend::cpu::simd::fma::{FloatFormat, FmaMut, Traffic};
use crate::backend::cpu::{simd, threads};

/// Elements that are too few to share, even without vector instructions.
const FEW: usize = 1024;

#[inline(always)]
pub fn run<T: FloatFormat>(arrays: FmaMut<'_, T>) {
    if arrays.ptr().n < FEW { arrays.run(Traffic::Plain) } else { on_all_threads(arrays) }
}

fn on_all_threads<T: FloatFormat>(arrays: FmaMut<'_, T>) {
    let all = arrays.ptr();
    let bytes = all.n * size_of::<T>();
    let (own_cache, last_cache) = simd::cache_sizes();
    // There are four arrays. Counting the threads sets up the pool, which a short call has no use for.
    let traffic = if bytes > last_cache / 4 && ![all.a, all.b, all.c].contains(&all.out) {
        Traffic::Streamed
    } else if bytes > own_cache / 4 && bytes > own_cache / 4 * threads::count() {
        Traffic::Prefetched
    } else {
        Traffic::Plain
    };
    let nanoseconds = bytes as f32 * if simd::vector_bytes() == 0 { 0.5 } else { 0.02 };
    threads::for_ranges(all.n, 64, nanoseconds, move |range, _| {
        // SAFETY: `for_ranges` gives each task its own part of the view that this function holds.
        unsafe { all.part(range).view_mut().run(traffic) }
    });
}
