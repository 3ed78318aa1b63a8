//! Vector instructions, chosen at run time, and the other per-architecture hints that kernels use.

#[macro_use]
pub mod lanes;
pub mod sorting;

pub use crate::base::settings::SimdLevel;
use crate::base::{Ptr, settings};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The widest instructions that this CPU has and `ANYSPARSE_SIMD` allows.
#[inline(always)]
pub fn level() -> SimdLevel {
    static LEVEL: AtomicU8 = AtomicU8::new(u8::MAX);
    match LEVEL.load(Relaxed) {
        2 => SimdLevel::Avx512,
        1 => SimdLevel::Avx2,
        0 => SimdLevel::Portable,
        _ => detect(&LEVEL),
    }
}

/// The size of the widest vector in use, or 0 without vectors.
#[inline(always)]
pub fn vector_bytes() -> usize {
    match level() {
        SimdLevel::Avx512 => 64,
        SimdLevel::Avx2 => 32,
        SimdLevel::Portable => 0,
    }
}

#[cold]
fn detect(cache: &AtomicU8) -> SimdLevel {
    #[cfg(target_arch = "x86_64")]
    let found = {
        macro_rules! has {
            ($($feature:tt),+) => { $(is_x86_feature_detected!($feature))&&+ };
        }
        match (
            has!("avx2", "fma", "f16c", "bmi1", "bmi2", "popcnt"),
            has!("avx512f", "avx512bw", "avx512dq", "avx512vl"),
        ) {
            (true, true) => SimdLevel::Avx512,
            (true, false) => SimdLevel::Avx2,
            (false, _) => SimdLevel::Portable,
        }
    };
    #[cfg(not(target_arch = "x86_64"))]
    let found = SimdLevel::Portable;
    let level = found.min(settings::get().simd);
    cache.store(level as u8, Relaxed);
    level
}

/// Runs `kernel` compiled for AVX2 and FMA where the CPU has them. Only what is inlined gains, so mark the closure
/// and all that it calls `#[inline(always)]`. Outside such a kernel, a fused multiply-add is a library call.
#[inline(always)]
pub fn vectorized<R>(kernel: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if level() >= SimdLevel::Avx2 {
        // SAFETY: the CPU has these features.
        return unsafe { with_avx2(kernel) };
    }
    portable(kernel)
}

/// As `vectorized`, with a third copy for AVX-512. For kernels where a benchmark shows the gain.
#[inline(always)]
pub fn widest<R>(kernel: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if level() == SimdLevel::Avx512 {
        // SAFETY: the CPU has these features.
        return unsafe { with_avx512(kernel) };
    }
    vectorized(kernel)
}

#[inline(never)]
fn portable<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

/// Runs `kernel` with the features of `SimdLevel::Avx2`.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,popcnt")]
pub fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

/// Runs `kernel` with the features of `SimdLevel::Avx512`.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn with_avx512<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

/// Keeps the compiler from unrolling or vectorising the loop around it, where that is usually too short for either.
#[inline(always)]
pub fn keep_rolled() {
    // SAFETY: there is no instruction.
    unsafe { std::arch::asm!("", options(nomem, nostack, preserves_flags)) }
}

/// Asks for the cache line at `address`, which need not be valid.
#[inline(always)]
pub fn prefetch<T>(address: Ptr<T>) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(address.0.cast())
    };
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// As `prefetch`, but only as far as the second-level cache, for data that is not needed soon.
#[inline(always)]
pub fn prefetch_far<T>(address: Ptr<T>) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        _mm_prefetch::<_MM_HINT_T1>(address.0.cast())
    };
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// Asks for the cache line at `address` in order to write it, which takes it from other cores at once.
#[inline(always)]
pub fn prefetch_to_write<T>(address: Ptr<T>) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults. The intrinsic gives this instruction only with an unstable target feature.
    unsafe {
        std::arch::asm!("prefetchw [{}]", in(reg) address.addr(), options(nostack, nomem, preserves_flags))
    };
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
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

/// While this lives, the thread rounds to nearest, keeps subnormals and traps nothing, whatever the program has set.
/// So a result does not depend on the thread that computed it.
pub struct DefaultFloatMode {
    changed_from: Option<u32>,
}

impl DefaultFloatMode {
    #[inline(always)]
    pub fn enter() -> Self {
        let mode = control::read();
        let changed_from = (mode & !control::FLAGS != control::DEFAULT).then_some(mode);
        if changed_from.is_some() {
            control::write(control::DEFAULT);
        }
        Self { changed_from }
    }
}

impl Drop for DefaultFloatMode {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(mode) = self.changed_from {
            control::write(mode);
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod control {
    pub const DEFAULT: u32 = 0x1F80;
    pub const FLAGS: u32 = 0x3F;

    #[inline(always)]
    pub fn read() -> u32 {
        let mut mode = 0;
        // SAFETY: stores MXCSR in a local.
        unsafe { std::arch::asm!("stmxcsr [{}]", in(reg) &mut mode, options(nostack, preserves_flags)) };
        mode
    }

    #[inline(always)]
    pub fn write(mode: u32) {
        // SAFETY: sets the mode that Rust assumes, or the caller's own as we return to it.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &mode, options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
mod control {
    pub const DEFAULT: u32 = 0;
    pub const FLAGS: u32 = 0;

    pub fn read() -> u32 {
        let mode: u64;
        // SAFETY: reads FPCR.
        unsafe { std::arch::asm!("mrs {}, fpcr", out(reg) mode, options(nostack, preserves_flags)) };
        mode as u32
    }

    pub fn write(mode: u32) {
        // SAFETY: sets the mode that Rust assumes, or the caller's own as we return to it.
        unsafe { std::arch::asm!("msr fpcr, {}", in(reg) u64::from(mode), options(nostack, preserves_flags)) };
    }
}
