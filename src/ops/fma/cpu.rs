//! The fused multiply-add on the CPU: dividing the work, and choosing the instructions.

use super::Fma;
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};
use crate::backend::cpu::{simd, simd::SimdLevel, threads};
use crate::base::Element;
use crate::math::fma::Fused;

/// A type that every path can work on.
#[cfg(target_arch = "x86_64")]
pub trait Format: Element + Fused + avx2::Blocks + avx512::Line {}
#[cfg(target_arch = "x86_64")]
impl<T: Element + Fused + avx2::Blocks + avx512::Line> Format for T {}

#[cfg(not(target_arch = "x86_64"))]
pub trait Format: Element + Fused {}
#[cfg(not(target_arch = "x86_64"))]
impl<T: Element + Fused> Format for T {}

/// How a loop treats the caches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traffic {
    /// The arrays fit in the cores' own caches, where a prefetch only takes up a load slot.
    Plain,
    Prefetched,
    /// The output would not stay in any cache, so it goes past them, which saves reading it first.
    Streamed,
}

/// # Safety
/// The arrays are in host memory.
#[inline(always)]
pub unsafe fn arrays<T: Format>(work: &Fma<T>) {
    /// Elements that are too few to share, even without vector instructions.
    const FEW: usize = 1024;
    // SAFETY: the caller's promise.
    unsafe { if work.n < FEW { on_this_thread(work, Traffic::Plain) } else { on_all_threads(work) } }
}

unsafe fn on_all_threads<T: Format>(&work: &Fma<T>) {
    let bytes = work.n * size_of::<T>();
    let (own_cache, last_cache) = simd::cache_sizes();
    // There are four arrays. Counting the threads sets up the pool, which a short call has no use for.
    let traffic = if bytes > last_cache / 4 && ![work.a, work.b, work.c].contains(&work.out) {
        Traffic::Streamed
    } else if bytes > own_cache / 4 && bytes > own_cache / 4 * threads::count() {
        Traffic::Prefetched
    } else {
        Traffic::Plain
    };
    let nanoseconds = bytes as f32 * if simd::level() == SimdLevel::Portable { 0.5 } else { 0.02 };
    // SAFETY: the caller's promise; the ranges are disjoint.
    threads::for_ranges(work.n, 64, nanoseconds, move |range, _| unsafe { on_this_thread(&work.part(range), traffic) });
}

/// A short vector. `f32` and `f64` run in the caller's floating-point mode, as their scalar overloads do.
///
/// # Safety
/// The arrays are in host memory.
#[inline(always)]
pub unsafe fn lanes<T: Format>(work: &Fma<T>) {
    let _mode = (size_of::<T>() == 2).then(simd::DefaultFloatMode::enter);
    // SAFETY: the caller's promise.
    unsafe { on_this_thread(work, Traffic::Plain) }
}

#[inline(always)]
unsafe fn on_this_thread<T: Format>(work: &Fma<T>, traffic: Traffic) {
    // SAFETY: the caller's promise; the CPU has the features of its level.
    unsafe {
        match simd::level() {
            #[cfg(target_arch = "x86_64")]
            SimdLevel::Avx512 => avx512::run(work, traffic),
            #[cfg(target_arch = "x86_64")]
            SimdLevel::Avx2 => avx2::run(work, traffic == Traffic::Streamed),
            _ => portable(work),
        }
    }
    if traffic == Traffic::Streamed {
        simd::finish_streaming();
    }
}

#[inline(never)]
unsafe fn portable<T: Format>(work: &Fma<T>) {
    // A block is read whole before any of it is written, so the loop vectorises although `out` may be an input.
    const BLOCK: usize = 16;
    let Fma { n, a, b, c, out } = *work;
    // SAFETY: the caller's promise; every index is below `n`.
    unsafe {
        for block in 0..n / BLOCK {
            let mut results = [T::default(); BLOCK];
            for (result, i) in results.iter_mut().zip(block * BLOCK..) {
                *result = T::fused(a.get(i), b.get(i), c.get(i));
            }
            out.cast().set(block, results);
        }
        for i in n - n % BLOCK..n {
            out.set(i, T::fused(a.get(i), b.get(i), c.get(i)));
        }
    }
}
