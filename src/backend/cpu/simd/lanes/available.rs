//! Choosing a vector at run time, and running a kernel that is compiled for it.

use super::{Lanes, Single};
use crate::backend::cpu::simd::Isa;
use crate::base::Scalar;
use std::marker::PhantomData;

/// Evaluates `$body` compiled for the widest vector `V` of `$T`s that the CPU has, of at most 32 or 64 bytes. With
/// `64 if condition`, it is 32 unless the condition holds.
///
/// `with_lanes!(T, 64, |vectors| body)` gives the body an `Available<V>`, and `with_lanes!(T, 64, lanes => body)` a
/// `PhantomData<V>`.
macro_rules! with_lanes {
    ($T:ty, $bytes:tt, $lanes:ident => $body:expr) => {
        with_lanes!($T, $bytes, |vectors| {
            let $lanes = vectors.marker();
            $body
        })
    };
    ($T:ty, 64 $(if $condition:expr)?, |$vectors:ident| $body:expr) => {
        match $crate::backend::cpu::simd::lanes::Available::<$crate::backend::cpu::simd::lanes::UpTo64Bytes<$T>>::detect() {
            Some($vectors) $(if $condition)? => $vectors.run(#[inline(always)] || $body),
            _ => with_lanes!($T, 32, |$vectors| $body),
        }
    };
    ($T:ty, 32, |$vectors:ident| $body:expr) => {
        match $crate::backend::cpu::simd::lanes::Available::<$crate::backend::cpu::simd::lanes::UpTo32Bytes<$T>>::detect() {
            Some($vectors) => $vectors.run(#[inline(always)] || $body),
            None => {
                let $vectors = $crate::backend::cpu::simd::lanes::Available::single::<$T>();
                $body
            }
        }
    };
}

/// Proof that the CPU has the instructions of `V`. It takes no room.
#[derive(Clone, Copy)]
pub struct Available<V>(PhantomData<V>);

impl Available<()> {
    /// Every CPU has the vector of one lane.
    #[inline(always)]
    pub fn single<T: Scalar>() -> Available<Single<T>> {
        Available(PhantomData)
    }
}

impl<V: Lanes> Available<V> {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        V::is_enabled().then_some(Self(PhantomData))
    }

    /// # Safety
    /// The CPU has the instructions.
    #[inline(always)]
    pub(super) unsafe fn assumed() -> Self {
        Self(PhantomData)
    }

    /// Runs `kernel` compiled for the vector's instructions. Only what is inlined gains, so mark the closure and all
    /// that it calls `#[inline(always)]`. A task that is given to other threads needs a `run` of its own.
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        V::run(self, kernel)
    }

    /// For converting single values beside the vectors.
    #[inline(always)]
    pub fn isa(self) -> Isa {
        V::isa(self)
    }

    #[inline(always)]
    pub fn marker(self) -> PhantomData<V> {
        self.0
    }

    /// `value` in every lane.
    #[inline(always)]
    pub fn splat(self, value: V::Value) -> V {
        // SAFETY: `detect` has found the instructions, or `single` needed none.
        unsafe { V::splat(value) }
    }

    /// `part` in the real and the imaginary part of every lane.
    #[inline(always)]
    pub fn splat_part(self, part: <V::Value as Scalar>::Real) -> V {
        // SAFETY: as in `splat`.
        unsafe { V::splat_part(part) }
    }

    #[inline(always)]
    pub fn zero(self) -> V {
        self.splat(Scalar::ZERO)
    }
}
