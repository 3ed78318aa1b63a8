//! Vectors of values, so that a kernel is written once for every value type and instruction set. Each lane rounds as
//! `Scalar` does.

use crate::base::{Ptr, Scalar};

/// The most lanes of any vector.
pub const MOST_LANES: usize = 16;

/// A `lanes` argument is from 1 to `LANES`. Memory beyond those lanes is not touched, and reads as zero.
///
/// # Safety
/// Methods are called only in code compiled for the vector's instructions; see `with_lanes!`.
pub trait Lanes: Copy {
    type Value: Scalar;
    const LANES: usize;

    unsafe fn splat(value: Self::Value) -> Self;
    unsafe fn load(from: Ptr<Self::Value>, lanes: usize) -> Self;
    unsafe fn store(self, to: Ptr<Self::Value>, lanes: usize);

    /// `load` for a constant number of lanes, some of which need no mask.
    #[inline(always)]
    unsafe fn load_fixed(from: Ptr<Self::Value>, lanes: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe { Self::load(from, lanes) }
    }

    /// `load` for a row of the caller's that may be read many times. A masked load is a hundred times slower if the
    /// lanes that it leaves out lie in a page that was never touched, so this one keeps them out of the next page.
    #[inline(always)]
    unsafe fn load_row(from: Ptr<Self::Value>, lanes: usize) -> Self {
        // SAFETY: both loads touch only the `lanes` elements that the caller vouches for.
        unsafe {
            if overhangs_page(from.cast(), lanes * size_of::<Self::Value>(), size_of::<Self>()) {
                Self::load_before(from, lanes)
            } else {
                Self::load(from, lanes)
            }
        }
    }

    /// `load` through a vector that ends where the lanes do.
    unsafe fn load_before(from: Ptr<Self::Value>, lanes: usize) -> Self;

    /// `load` for any count, 0 and more than `LANES` too, which does not branch on it. The count is below 2²⁹.
    unsafe fn load_up_to(from: Ptr<Self::Value>, count: usize) -> Self;

    /// Stores past the caches, at an address aligned to the vector's size. See `simd::finish_streaming`.
    unsafe fn stream(self, to: Ptr<Self::Value>);

    /// Loads each lane from its own address.
    unsafe fn collect(address: impl Fn(usize) -> Ptr<Self::Value>) -> Self;

    unsafe fn conj(self) -> Self;
    unsafe fn plus(self, other: Self) -> Self;
    unsafe fn times(self, other: Self) -> Self;
    unsafe fn times_plus(self, q: Self, r: Self) -> Self;

    /// The sum of the lanes.
    unsafe fn sum(self) -> Self::Value;

    /// The lanes of both vectors in turn: those of their first halves, then those of their second.
    unsafe fn interleave(self, other: Self) -> [Self; 2];

    /// Lane `i` is the sum of the lanes of vector `i`.
    #[inline(always)]
    unsafe fn sums(mut square: [Self; MOST_LANES]) -> Self {
        macro_rules! rounds {
            ($($half:literal),+) => {
                $(for i in 0..if const { Self::LANES > $half } { $half } else { 0 } {
                    // SAFETY: the caller's promise.
                    unsafe {
                        let [low, high] = square[i].interleave(square[i + $half]);
                        square[i] = low.plus(high);
                    }
                })+
            };
        }
        rounds!(8, 4, 2, 1);
        square[0]
    }

    /// Transposes the square of values in the first `LANES` vectors.
    #[inline(always)]
    unsafe fn transpose(square: &mut [Self; MOST_LANES]) {
        macro_rules! rounds {
            ($($from:literal),+) => {
                $(if const { Self::LANES >= $from } {
                    let before = *square;
                    for i in 0..Self::LANES / 2 {
                        // SAFETY: the caller's promise.
                        [square[2 * i], square[2 * i + 1]] = unsafe { before[i].interleave(before[i + Self::LANES / 2]) };
                    }
                })+
            };
        }
        rounds!(2, 4, 8, 16);
    }
}

/// The smallest page of any CPU that has masked loads.
pub const PAGE: usize = 4096;

/// Whether a vector of `bytes` at `start` reaches into a page that its first `used` bytes do not.
#[inline(always)]
pub fn overhangs_page(start: Ptr<u8>, used: usize, bytes: usize) -> bool {
    #[cold]
    fn unlikely() {}
    let overhangs = start.at(bytes - 1).addr() % PAGE < bytes - used;
    if overhangs {
        unlikely();
    }
    overhangs
}

/// Evaluates `$body` with `$V` as the widest vector of `$T`s that the CPU has, of at most 32 or 64 bytes.
macro_rules! with_lanes {
    ($T:ty, 64, $V:ident => $body:expr) => {
        match $crate::backend::cpu::simd::level() {
            #[cfg(target_arch = "x86_64")]
            $crate::backend::cpu::simd::SimdLevel::Avx512 => with_lanes!(@in with_avx512, Avx512, $T, $V, $body),
            _ => with_lanes!($T, 32, $V => $body),
        }
    };
    ($T:ty, 32, $V:ident => $body:expr) => {
        match $crate::backend::cpu::simd::level() {
            #[cfg(target_arch = "x86_64")]
            level if level >= $crate::backend::cpu::simd::SimdLevel::Avx2 => with_lanes!(@in with_avx2, Avx2, $T, $V, $body),
            _ => {
                let $V = std::marker::PhantomData::<$crate::backend::cpu::simd::lanes::Single<$T>>;
                $body
            }
        }
    };
    (@in $with:ident, $vector:ident, $T:ty, $V:ident, $body:expr) => {{
        let $V = std::marker::PhantomData::<$crate::backend::cpu::simd::lanes::$vector<$T>>;
        $crate::backend::cpu::simd::$with(
            #[inline(always)]
            || $body,
        )
    }};
}

/// The portable vector, of one lane.
#[derive(Clone, Copy)]
pub struct Single<T>(T);

impl<T: Scalar> Lanes for Single<T> {
    type Value = T;
    const LANES: usize = 1;

    #[inline(always)]
    unsafe fn splat(value: T) -> Self {
        Self(value)
    }

    #[inline(always)]
    unsafe fn load(from: Ptr<T>, _: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { from.get(0) })
    }

    #[inline(always)]
    unsafe fn load_before(from: Ptr<T>, lanes: usize) -> Self {
        // SAFETY: a single lane is read in the same way from either end.
        unsafe { Self::load(from, lanes) }
    }

    #[inline(always)]
    unsafe fn load_up_to(from: Ptr<T>, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(if count == 0 { T::ZERO } else { unsafe { from.get(0) } })
    }

    #[inline(always)]
    unsafe fn store(self, to: Ptr<T>, _: usize) {
        // SAFETY: the caller's promise.
        unsafe { to.set(0, self.0) }
    }

    #[inline(always)]
    unsafe fn stream(self, to: Ptr<T>) {
        // SAFETY: the caller's promise.
        unsafe { self.store(to, 1) }
    }

    #[inline(always)]
    unsafe fn collect(address: impl Fn(usize) -> Ptr<T>) -> Self {
        // SAFETY: the caller's promise.
        unsafe { Self::load(address(0), 1) }
    }

    #[inline(always)]
    unsafe fn conj(self) -> Self {
        Self(self.0.conj())
    }

    #[inline(always)]
    unsafe fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    unsafe fn times(self, other: Self) -> Self {
        Self(self.0.times(other.0))
    }

    #[inline(always)]
    unsafe fn times_plus(self, q: Self, r: Self) -> Self {
        Self(self.0.times_plus(q.0, r.0))
    }

    #[inline(always)]
    unsafe fn sum(self) -> T {
        self.0
    }

    #[inline(always)]
    unsafe fn interleave(self, other: Self) -> [Self; 2] {
        [self, other]
    }
}

#[cfg(target_arch = "x86_64")]
mod x86;
#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512};
