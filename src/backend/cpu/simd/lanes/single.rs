//! The portable vector, of one lane.

use super::{Available, Lanes};
use crate::backend::cpu::simd;
use crate::backend::cpu::simd::{Isa, Stored};
use crate::base::{Ptr, Scalar};

/// What pivots are compared by. As in LAPACK, that of a complex number is `|re| + |im|`.
#[inline(always)]
pub fn pivot_size<T: Scalar>(value: T) -> T::Real {
    if T::IS_COMPLEX { value.re().magnitude() + value.im().magnitude() } else { value.magnitude() }
}

/// Stands in for a store past the caches, where the architecture has none.
///
/// # Safety
/// Both addresses have 16 bytes of host memory.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub unsafe fn copy_16_bytes(to: Ptr<u8>, from: Ptr<u8>) {
    // SAFETY: the caller vouches for 16 bytes at each, and an array of bytes needs no alignment.
    unsafe { to.cast::<[u8; 16]>().set(0, from.cast().get(0)) }
}

#[derive(Clone, Copy)]
pub struct Single<T>(T);

// SAFETY: one lane needs no special instruction.
unsafe impl<T: Scalar> Lanes for Single<T> {
    type Value = T;
    const LANES: usize = 1;

    #[inline(always)]
    fn is_enabled() -> bool {
        true
    }

    /// Even one lane gains from a fused multiply-add that is an instruction.
    #[inline(always)]
    fn run<R>(_: Available<Self>, kernel: impl FnOnce() -> R) -> R {
        simd::vectorized(kernel)
    }

    #[inline(always)]
    fn isa(_: Available<Self>) -> Isa {
        Isa::PORTABLE
    }

    #[inline(always)]
    unsafe fn splat(value: T) -> Self {
        Self(value)
    }

    #[inline(always)]
    unsafe fn splat_part(part: T::Real) -> Self {
        Self(T::from_parts(part, part))
    }

    #[inline(always)]
    unsafe fn load(from: Ptr<T>, _: usize) -> Self {
        // SAFETY: the caller vouches for at least one element.
        Self(unsafe { from.get(0) })
    }

    #[inline(always)]
    unsafe fn store(self, to: Ptr<T>, _: usize) {
        // SAFETY: the caller vouches for at least one element.
        unsafe { to.set(0, self.0) }
    }

    #[inline(always)]
    unsafe fn load_before(from: Ptr<T>, lanes: usize) -> Self {
        // SAFETY: a single lane is read in the same way from either end.
        unsafe { Self::load(from, lanes) }
    }

    #[inline(always)]
    unsafe fn load_up_to(from: Ptr<T>, count: usize) -> Self {
        // SAFETY: the caller vouches for `count` elements, which is at least one here.
        Self(if count == 0 { T::ZERO } else { unsafe { from.get(0) } })
    }

    #[inline(always)]
    unsafe fn load_stored<S: Stored<Wide = T>>(from: Ptr<S>, lanes: usize) -> Self {
        // SAFETY: a single lane has no mask, and so overhangs no page.
        unsafe { Self::load_widened(from, lanes) }
    }

    #[inline(always)]
    unsafe fn load_widened<S: Stored<Wide = T>>(from: Ptr<S>, _: usize) -> Self {
        // SAFETY: the caller vouches for at least one element.
        Self(unsafe { from.0.read_unaligned() }.widen(Isa::PORTABLE))
    }

    #[inline(always)]
    unsafe fn store_narrowed<S: Stored<Wide = T>>(self, to: Ptr<S>, _: usize) {
        // SAFETY: the caller vouches for at least one element.
        unsafe { to.0.write_unaligned(S::narrow(self.0, Isa::PORTABLE)) }
    }

    #[inline(always)]
    unsafe fn stream(self, to: Ptr<T>) {
        // SAFETY: the caller vouches for a whole vector, which is one element.
        unsafe { self.store(to, 1) }
    }

    #[inline(always)]
    unsafe fn collect(address: impl Fn(usize) -> Ptr<T>) -> Self {
        // SAFETY: the caller vouches for an element at the address of each lane.
        unsafe { Self::load(address(0), 1) }
    }

    #[inline(always)]
    unsafe fn collect_widened<S: Stored<Wide = T>>(address: impl Fn(usize) -> Ptr<S>) -> Self {
        // SAFETY: the caller vouches for an element at the address of each lane.
        unsafe { Self::load_widened(address(0), 1) }
    }

    #[inline(always)]
    fn conj(self) -> Self {
        Self(self.0.conj())
    }

    #[inline(always)]
    fn negated(self) -> Self {
        Self(-self.0)
    }

    #[inline(always)]
    fn only(self, lanes: u32) -> Self {
        if lanes & 1 == 1 { self } else { Self(T::ZERO) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(self.0.times(other.0))
    }

    #[inline(always)]
    fn times_plus(self, q: Self, r: Self) -> Self {
        Self(self.0.times_plus(q.0, r.0))
    }

    #[inline(always)]
    fn over(self, divisor: Self) -> Self {
        Self(self.0.over(divisor.0))
    }

    #[inline(always)]
    fn max_or_nan(self, other: Self) -> Self {
        let (a, b) = (self.0.re(), other.0.re());
        if b > a || b.partial_cmp(&b).is_none() { other } else { self }
    }

    #[inline(always)]
    fn if_larger(self, other: Self, then: Self, otherwise: Self) -> Self {
        if pivot_size(self.0) > pivot_size(other.0) { then } else { otherwise }
    }

    #[inline(always)]
    fn crossed(self) -> Self {
        Self(T::from_parts(self.0.im(), self.0.re()))
    }

    #[inline(always)]
    fn times_plus_by_parts(self, Self(q): Self, Self(r): Self) -> Self {
        Self(T::from_parts(self.0.re().times_plus(q.re(), r.re()), self.0.im().times_plus(q.im(), r.im())))
    }

    #[inline(always)]
    fn abs_by_parts(self) -> Self {
        Self(T::from_parts(self.0.re().magnitude(), self.0.im().magnitude()))
    }

    #[inline(always)]
    fn max_by_parts(self, Self(other): Self) -> Self {
        let larger = |a: T::Real, b: T::Real| if a > b { a } else { b };
        Self(T::from_parts(larger(self.0.re(), other.re()), larger(self.0.im(), other.im())))
    }

    #[inline(always)]
    fn first_at_least(self, Self(other): Self) -> Option<usize> {
        (self.0.re() >= other.re() || (T::IS_COMPLEX && self.0.im() >= other.im())).then_some(0)
    }

    #[inline(always)]
    fn sum(self) -> T {
        self.0
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        [self, other]
    }
}
