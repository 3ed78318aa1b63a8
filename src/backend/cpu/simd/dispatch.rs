//! Finding which vector instructions the CPU has, and running a kernel that is compiled for them.

use super::SimdLevel;
use crate::base::settings;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The widest instructions that this CPU has and `ANYSPARSE_SIMD` allows.
#[inline(always)]
pub fn level() -> SimdLevel {
    static LEVEL: AtomicU8 = AtomicU8::new(u8::MAX);
    match LEVEL.load(Relaxed) {
        #[cfg(target_arch = "x86_64")]
        2 => SimdLevel::Avx512,
        #[cfg(target_arch = "x86_64")]
        1 => SimdLevel::Avx2,
        #[cfg(target_arch = "aarch64")]
        1 => SimdLevel::Neon,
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
        #[cfg(target_arch = "aarch64")]
        SimdLevel::Neon => 32,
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
    #[cfg(target_arch = "aarch64")]
    let found = SimdLevel::Neon;
    let level = found.min(settings::get().simd);
    cache.store(level as u8, Relaxed);
    level
}

/// Tells a kernel whether it is compiled for the CPU's vector instructions. Inside a kernel it is a constant.
#[derive(Clone, Copy)]
pub struct Isa(bool);

impl Isa {
    pub const PORTABLE: Self = Self(false);

    /// # Safety
    /// With `has_vectors`, `level` is above `Portable`.
    #[inline(always)]
    pub unsafe fn new(has_vectors: bool) -> Self {
        Self(has_vectors)
    }

    #[inline(always)]
    pub fn has_vectors(self) -> bool {
        self.0
    }
}

/// Runs `kernel` compiled for AVX2 and FMA, or for NEON, where the CPU has them. Only what is inlined gains, so mark the closure
/// and all that it calls `#[inline(always)]`. Outside such a kernel, a fused multiply-add is a library call.
#[inline(always)]
pub fn vectorized<R>(kernel: impl FnOnce() -> R) -> R {
    vectorized_on(
        ((), (), (), ()),
        #[inline(always)]
        move |_, _| kernel(),
    )
}

/// As `vectorized`, and tells each copy of the kernel which one it is. What a closure captures travels in memory, but
/// these four arguments in registers, which takes a tenth off an `axpyi` of 21 entries.
#[inline(always)]
pub fn vectorized_on<A, B, C, D, R>((a, b, c, d): (A, B, C, D), kernel: impl FnOnce(Isa, (A, B, C, D)) -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,popcnt")]
    fn avx2<A, B, C, D, R>(a: A, b: B, c: C, d: D, kernel: impl FnOnce(Isa, (A, B, C, D)) -> R) -> R {
        kernel(Isa(true), (a, b, c, d))
    }

    #[cfg(target_arch = "aarch64")]
    #[inline(never)]
    fn neon<A, B, C, D, R>(a: A, b: B, c: C, d: D, kernel: impl FnOnce(Isa, (A, B, C, D)) -> R) -> R {
        kernel(Isa(true), (a, b, c, d))
    }

    #[inline(never)]
    fn portable<A, B, C, D, R>(a: A, b: B, c: C, d: D, kernel: impl FnOnce(Isa, (A, B, C, D)) -> R) -> R {
        kernel(Isa::PORTABLE, (a, b, c, d))
    }

    #[cfg(target_arch = "x86_64")]
    if level() >= SimdLevel::Avx2 {
        // SAFETY: `detect` has found the features of this level.
        return unsafe { avx2(a, b, c, d, kernel) };
    }
    #[cfg(target_arch = "aarch64")]
    if level() == SimdLevel::Neon {
        return neon(a, b, c, d, kernel);
    }
    portable(a, b, c, d, kernel)
}

/// As `vectorized`, with a third copy for AVX-512. For kernels where a benchmark shows the gain.
#[inline(always)]
pub fn widest<R>(kernel: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if level() == SimdLevel::Avx512 {
        // SAFETY: `detect` has found the features of this level.
        return unsafe { with_avx512(kernel) };
    }
    vectorized(kernel)
}

/// All code may use NEON. A function of its own gives `kernel` all the registers, and keeps its caller's stack small.
#[cfg(target_arch = "aarch64")]
#[inline(never)]
pub fn with_neon<R>(kernel: impl FnOnce() -> R) -> R {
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
