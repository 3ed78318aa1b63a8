//! What a loop can tell the compiler and the caches, and ask about them. None of it changes a result.

use crate::base::Ptr;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

/// Keeps the compiler from unrolling or vectorising the loop around it, where that is usually too short for either.
#[inline(always)]
pub fn keep_rolled() {
    // SAFETY: there is no instruction.
    unsafe { std::arch::asm!("", options(nomem, nostack, preserves_flags)) }
}

/// The same address, of which the compiler then knows nothing. So it loads from there, where it would take the elements
/// out of a vector that it holds, which is slower.
#[inline(always)]
pub fn opaque<T>(Ptr(mut address): Ptr<T>) -> Ptr<T> {
    // SAFETY: there is no instruction.
    unsafe { std::arch::asm!("/* {0} */", inout(reg) address, options(readonly, nostack, preserves_flags)) };
    Ptr(address)
}

/// Asks for the cache line at `address`, which need not be valid.
#[inline(always)]
pub fn prefetch<T>(address: Ptr<T>) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(address.0.cast())
    };
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address.addr(), options(nostack, nomem, preserves_flags))
    };
}

/// As `prefetch`, but only as far as the second-level cache, for data that is not needed soon.
#[inline(always)]
pub fn prefetch_far<T>(address: Ptr<T>) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        _mm_prefetch::<_MM_HINT_T1>(address.0.cast())
    };
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) address.addr(), options(nostack, nomem, preserves_flags))
    };
}

/// Asks for the cache line at `address` in order to write it, which takes it from other cores at once.
#[inline(always)]
pub fn prefetch_to_write<T>(address: Ptr<T>) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults. The intrinsic gives this instruction only with an unstable target feature.
    unsafe {
        std::arch::asm!("prefetchw [{}]", in(reg) address.addr(), options(nostack, nomem, preserves_flags))
    };
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        std::arch::asm!("prfm pstl1keep, [{}]", in(reg) address.addr(), options(nostack, nomem, preserves_flags))
    };
}

/// Orders this thread's streaming stores before whatever it does next. Each thread that made some must call it
/// before its task ends.
#[inline(always)]
pub fn finish_streaming() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has SSE.
    unsafe {
        _mm_sfence()
    };
}

/// The size in bytes of one core's second-level cache, and of the last level.
pub fn cache_sizes() -> (usize, usize) {
    static SIZES: once_cell::race::OnceBox<(usize, usize)> = once_cell::race::OnceBox::new();
    // SAFETY: a plain query.
    let size = |name, usual| usize::try_from(unsafe { libc::sysconf(name) }).ok().filter(|&n| n > 0).unwrap_or(usual);
    *SIZES.get_or_init(|| {
        // AMD's server CPUs report the sum over their chiplets, of which a core can use one.
        Box::new((
            size(libc::_SC_LEVEL2_CACHE_SIZE, 1 << 20),
            size(libc::_SC_LEVEL3_CACHE_SIZE, 32 << 20).min(32 << 20),
        ))
    })
}
