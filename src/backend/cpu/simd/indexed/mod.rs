//! Steps of loops over indices, which the compiler does not vectorise by itself.

mod eight;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use eight::EightIndices;

use super::Isa;
use crate::base::{Element, Index, Ptr};
use std::mem::MaybeUninit;

/// The index for one of the `lanes` of a vector. Where loads are the limit, it helps that one serves two indices.
///
/// # Safety
/// The indices of all lanes are in host memory, and none is negative.
#[inline(always)]
pub unsafe fn for_lane<I: Index>(indices: Ptr<I>, lane: usize, lanes: usize) -> usize {
    // SAFETY: with several lanes their number is even, so the pair lies among the indices.
    unsafe {
        if size_of::<I>() == 4 && lanes > 1 && cfg!(target_endian = "little") {
            (indices.at(lane & !1).0.cast::<u64>().read_unaligned() >> (lane % 2 * 32)) as u32 as usize
        } else {
            indices.get(lane).get()
        }
    }
}

/// Fills the 16 bytes at `to` in one store, with element `k` from `from(k)`. With `streams` it goes past the caches;
/// see `finish_streaming`.
///
/// # Safety
/// The elements are in host memory, and no other thread uses those at `to`. With `streams`, `to` is a multiple of 16.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub unsafe fn collect_16_bytes<T: Element>(to: Ptr<T>, from: impl Fn(usize) -> Ptr<T>, streams: bool) {
    // SAFETY: both versions touch only the elements named above.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        x86::collect_16_bytes(to, from, streams);
        #[cfg(not(target_arch = "x86_64"))]
        (0..16 / size_of::<T>()).for_each(|k| to.set(k, from(k).get(0)));
    }
}

/// False only if each aligned group of `lanes` indices holds none twice. `lanes` is 1, 2, 4 or 8.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn may_repeat<I: Index>(indices: &[I; 8], lanes: usize, isa: Isa) -> bool {
    #[cfg(target_arch = "x86_64")]
    if isa.has_vectors() {
        // SAFETY: every level with vectors includes AVX2.
        return unsafe { x86::may_repeat(indices, lanes) };
    }
    (0..8).any(|k| indices[k - k % lanes..k].contains(&indices[k]))
}

/// The offsets of the indices from `low` to `high`, which are values of `I` with `0 ≤ low ≤ high`. `room` is as long as
/// `indices`. The vector version makes `axpyi` of 100,000 random entries 1.6 times as fast.
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_mut))]
pub fn select<'a, I: Index>(indices: &[I], (low, high): (i64, i64), room: &'a mut [MaybeUninit<u16>]) -> &'a [u16] {
    assert!(indices.len() <= room.len().min(1 << u16::BITS));
    let (out, mut count, mut done) = (Ptr::<u16>::new(room.as_mut_ptr()), 0, 0);
    #[cfg(target_arch = "x86_64")]
    if super::level() >= super::SimdLevel::Avx2 {
        done = indices.len() / 8 * 8;
        // SAFETY: the CPU has AVX2, and the assertion has found room for `done` offsets.
        count = unsafe { x86::select::<I>(Ptr::new(indices.as_ptr()), done, (low, high), out) };
    }
    for (offset, &index) in indices.iter().enumerate().skip(done) {
        // SAFETY: `count` is at most `offset`, which is within `room`.
        unsafe { out.set(count, offset as u16) };
        count += usize::from(index.into().wrapping_sub(low) as u64 <= (high - low) as u64);
    }
    // SAFETY: the loops have written that many.
    unsafe { out.slice(count) }
}
