//! NEON's vector, of 32 bytes in two registers. Arm's server cores have two to four vector units, which the pair keeps
//! busy. Every aarch64 CPU has the instructions. There are no masked loads, so a short vector is loaded in pieces.

use super::registers::{cast, is_f16, lane_bits, words};
use crate::backend::cpu::simd::{self, Isa, Stored, lanes::Available, lanes::Lanes};
use crate::base::{Ptr, Real, Scalar};
use std::{arch::aarch64::*, arch::asm, marker::PhantomData, mem::transmute_copy};

type Register = [uint32x4_t; 2];

#[derive(Clone, Copy)]
pub struct Neon<T>(Register, PhantomData<T>);

/// Evaluates `$body` on the first registers of some vectors, and then on the second.
macro_rules! both {
    ($($vector:ident),+ => $body:expr) => {{
        $(let $vector: [_; 2] = $vector;)+
        [{ $(let $vector = $vector[0];)+ $body }, { $(let $vector = $vector[1];)+ $body }]
    }};
}

impl<T: Scalar> Neon<T> {
    instructions! {
        add_parts(a, b) = both!(a, b => vaddq_f32(a, b)), both!(a, b => vaddq_f64(a, b));
        mul_parts(a, b) = both!(a, b => vmulq_f32(a, b)), both!(a, b => vmulq_f64(a, b));
        div_parts(a, b) = both!(a, b => vdivq_f32(a, b)), both!(a, b => vdivq_f64(a, b));
        fma_parts(a, b, c) = both!(a, b, c => vfmaq_f32(c, a, b)), both!(a, b, c => vfmaq_f64(c, a, b));
        // These two give the second operand if either is NaN, which NEON's own do not.
        min_parts(a, b) = both!(a, b => vbslq_f32(vcltq_f32(a, b), a, b)), both!(a, b => vbslq_f64(vcltq_f64(a, b), a, b));
        max_parts(a, b) = both!(a, b => vbslq_f32(vcgtq_f32(a, b), a, b)), both!(a, b => vbslq_f64(vcgtq_f64(a, b), a, b));
        xor(a, b) = both!(a, b => veorq_u32(a, b)), both!(a, b => veorq_u32(a, b));
        not_and(a, b) = both!(a, b => vbicq_u32(b, a)), both!(a, b => vbicq_u32(b, a));
        real_parts(a) = both!(a => vtrn1q_f32(a, a)), both!(a => vtrn1q_f64(a, a));
        imaginary_parts(a) = both!(a => vtrn2q_f32(a, a)), both!(a => vtrn2q_f64(a, a));
        swap_parts(a) = both!(a => vrev64q_f32(a)), both!(a => vextq_f64::<1>(a, a));
        if_greater(a, b, then, otherwise) =
            both!(a, b, then, otherwise => vbslq_f32(vcgtq_f32(a, b), then, otherwise)),
            both!(a, b, then, otherwise => vbslq_f64(vcgtq_f64(a, b), then, otherwise));
        // Of two zeros the first stays, as on every other architecture.
        max_parts_or_nan(a, b) =
            both!(a, b => vbslq_f32(vcgeq_f32(a, b), a, vmaxq_f32(a, b))),
            both!(a, b => vbslq_f64(vcgeq_f64(a, b), a, vmaxq_f64(a, b)));
        ones_if_at_least(a, b) = both!(a, b => vcgeq_f32(a, b)), both!(a, b => vcgeq_f64(a, b));
    }

    /// A bit for each part that is at least `other`'s.
    #[inline(always)]
    fn parts_at_least(self, other: Self) -> u32 {
        // SAFETY: the CPU has NEON, and any eight words are a vector.
        unsafe {
            let (ones, bits): (_, Register) =
                (self.ones_if_at_least(other).0, cast(const { lane_bits::<T::Real, 8>() }));
            let [low, high] = both!(ones, bits => vandq_u32(ones, bits));
            vaddvq_u32(vorrq_u32(low, high)) / words::<T::Real>() as u32
        }
    }

    #[inline(always)]
    fn widened<S: Stored>(halves: uint16x8_t) -> Self {
        // SAFETY: the CPU has NEON. The conversions touch only their registers, and have no stable intrinsic.
        Self::new(unsafe {
            if is_f16::<S>() {
                let (low, high);
                asm!(
                    "fcvtl {0:v}.4s, {2:v}.4h", "fcvtl2 {1:v}.4s, {2:v}.8h",
                    out(vreg) low, lateout(vreg) high, in(vreg) halves, options(pure, nomem, nostack)
                );
                [low, high]
            } else {
                [vshll_n_u16::<16>(vget_low_u16(halves)), vshll_high_n_u16::<16>(halves)]
            }
        })
    }

    /// Rounds to nearest, ties to even.
    #[inline(always)]
    fn narrowed<S: Stored>(self) -> uint16x8_t {
        let words = self.0;
        // SAFETY: as in `widened`.
        unsafe {
            if is_f16::<S>() {
                let halves;
                asm!(
                    "fcvtn {0:v}.4h, {1:v}.4s", "fcvtn2 {0:v}.8h, {2:v}.4s",
                    out(vreg) halves, in(vreg) words[0], in(vreg) words[1], options(pure, nomem, nostack)
                );
                return halves;
            }
            // A NaN is not rounded, since the carry could make it a number.
            let [low, high] = both!(words => {
                let (odd, value) = (vandq_u32(vshrq_n_u32::<16>(words), vdupq_n_u32(1)), vreinterpretq_f32_u32(words));
                let rounded = vaddq_u32(words, vaddq_u32(odd, vdupq_n_u32(0x7FFF)));
                vshrn_n_u32::<16>(vbslq_u32(vceqq_f32(value, value), rounded, vorrq_u32(words, vdupq_n_u32(0x40_0000))))
            });
            vcombine_u16(low, high)
        }
    }
}

/// Loads up to four words, and zeros after them.
///
/// # Safety
/// `count` words are in host memory. They need no alignment.
#[inline(always)]
unsafe fn load_words(from: Ptr<u32>, count: usize) -> uint32x4_t {
    // SAFETY: each arm reads just that many words.
    unsafe {
        let pair = || vcombine_u32(from.0.cast::<uint32x2_t>().read_unaligned(), vdup_n_u32(0));
        match count {
            0 => vdupq_n_u32(0),
            1 => vsetq_lane_u32::<0>(from.0.read_unaligned(), vdupq_n_u32(0)),
            2 => pair(),
            3 => vsetq_lane_u32::<2>(from.at(2).0.read_unaligned(), pair()),
            _ => from.0.cast::<uint32x4_t>().read_unaligned(),
        }
    }
}

/// # Safety
/// As for `load_words`, and no other thread is using them.
#[inline(always)]
unsafe fn store_words(words: uint32x4_t, to: Ptr<u32>, count: usize) {
    // SAFETY: the branches together write just that many words.
    unsafe {
        if count >= 4 {
            return to.0.cast::<uint32x4_t>().write_unaligned(words);
        }
        if count >= 2 {
            to.0.cast::<uint32x2_t>().write_unaligned(vget_low_u32(words));
        }
        if count % 2 == 1 {
            to.at(count - 1).0.write_unaligned(if count == 1 {
                vgetq_lane_u32::<0>(words)
            } else {
                vgetq_lane_u32::<2>(words)
            });
        }
    }
}

// SAFETY: every aarch64 CPU has NEON, and there are at most 8 lanes.
unsafe impl<T: Scalar> Lanes for Neon<T> {
    type Value = T;
    const LANES: usize = 8 / words::<T>();

    arithmetic!();

    #[inline(always)]
    fn is_enabled() -> bool {
        simd::level() == simd::SimdLevel::Neon
    }

    #[inline(always)]
    fn run<R>(_: Available<Self>, kernel: impl FnOnce() -> R) -> R {
        simd::with_neon(kernel)
    }

    #[inline(always)]
    unsafe fn splat(value: T) -> Self {
        // SAFETY: every lane reads the local.
        unsafe { Self::collect(|_| Ptr::new(&raw const value)) }
    }

    #[inline(always)]
    unsafe fn splat_part(part: T::Real) -> Self {
        // SAFETY: the real type's vector needs the same instructions.
        Self::new(unsafe { Neon::splat(part) }.0)
    }

    #[inline(always)]
    unsafe fn load(from: Ptr<T>, lanes: usize) -> Self {
        let (from, count) = (from.cast::<u32>(), lanes * words::<T>());
        // SAFETY: the two loads read just the caller's `lanes` elements.
        Self::new(unsafe {
            if count >= 4 {
                [load_words(from, 4), load_words(from.at(4), count - 4)]
            } else {
                [load_words(from, count), vdupq_n_u32(0)]
            }
        })
    }

    #[inline(always)]
    unsafe fn store(self, to: Ptr<T>, lanes: usize) {
        let (to, count) = (to.cast::<u32>(), lanes * words::<T>());
        // SAFETY: the two stores write just the caller's `lanes` elements.
        unsafe {
            store_words(self.0[0], to, count);
            store_words(self.0[1], to.at(4), count.saturating_sub(4));
        }
    }

    #[inline(always)]
    unsafe fn load_row(from: Ptr<T>, lanes: usize) -> Self {
        // SAFETY: without a mask, no load overhangs a page.
        unsafe { Self::load(from, lanes) }
    }

    #[inline(always)]
    unsafe fn load_before(from: Ptr<T>, lanes: usize) -> Self {
        // SAFETY: pieces are read in the same way from either end.
        unsafe { Self::load(from, lanes) }
    }

    #[inline(always)]
    unsafe fn load_up_to(from: Ptr<T>, count: usize) -> Self {
        // SAFETY: `load` reads no more than the count, and no more than a vector.
        unsafe { Self::load(from, count) }
    }

    #[inline(always)]
    unsafe fn load_widened<S: Stored<Wide = T>>(from: Ptr<S>, lanes: usize) -> Self {
        // SAFETY: the conditions are the same.
        unsafe { Self::load_stored(from, lanes) }
    }

    #[inline(always)]
    unsafe fn load_stored<S: Stored<Wide = T>>(from: Ptr<S>, lanes: usize) -> Self {
        // SAFETY: every path reads just the caller's `lanes` elements. A wider `S` is `T`.
        unsafe {
            if const { !S::IS_HALF } {
                return Self::load(from.cast(), lanes);
            }
            let pairs = vreinterpretq_u16_u32(load_words(from.cast(), lanes / 2));
            if lanes.is_multiple_of(2) {
                return Self::widened::<S>(pairs);
            }
            let is_last = vceqq_u16(vdupq_n_u16(lanes as u16), cast([1u16, 2, 3, 4, 5, 6, 7, 8]));
            Self::widened::<S>(vbslq_u16(
                is_last,
                vdupq_n_u16(from.at(lanes - 1).0.cast::<u16>().read_unaligned()),
                pairs,
            ))
        }
    }

    #[inline(always)]
    unsafe fn store_narrowed<S: Stored<Wide = T>>(self, to: Ptr<S>, lanes: usize) {
        // SAFETY: every path writes just the caller's `lanes` elements.
        unsafe {
            if const { !S::IS_HALF } {
                return self.store(to.cast(), lanes);
            }
            let halves = self.narrowed::<S>();
            to.cast::<u8>().0.copy_from_nonoverlapping((&raw const halves).cast(), 2 * lanes);
        }
    }

    /// Arm's cores notice a stream of whole lines by themselves.
    #[inline(always)]
    unsafe fn stream(self, to: Ptr<T>) {
        // SAFETY: the caller vouches for a whole vector.
        unsafe { self.store(to, Self::LANES) }
    }

    #[inline(always)]
    unsafe fn collect(address: impl Fn(usize) -> Ptr<T>) -> Self {
        // SAFETY: the caller vouches for an element at the address of each lane, and each arm reads a type of its size.
        unsafe {
            macro_rules! read {
                ($type:ty: $($lane:literal)+) => { cast([$(address($lane).0.cast::<$type>().read_unaligned()),+]) };
            }
            Self::new(match const { words::<T>() } {
                1 => read!(f32: 0 1 2 3 4 5 6 7),
                2 => read!(f64: 0 1 2 3),
                _ => read!(uint32x4_t: 0 1),
            })
        }
    }

    #[inline(always)]
    unsafe fn collect_widened<S: Stored<Wide = T>>(address: impl Fn(usize) -> Ptr<S>) -> Self {
        // SAFETY: the caller vouches for an element at the address of each lane. A wider `S` is `T`.
        unsafe {
            if const { !S::IS_HALF } {
                return Self::collect(
                    #[inline(always)]
                    |lane| address(lane).cast(),
                );
            }
            Self::widened::<S>(cast(std::array::from_fn::<_, 8, _>(|lane| {
                address(lane).0.cast::<u16>().read_unaligned()
            })))
        }
    }

    #[inline(always)]
    fn only(self, lanes: u32) -> Self {
        // SAFETY: the CPU has NEON, and any eight words are a vector.
        unsafe {
            let (words, own): (_, Register) = (self.0, cast(const { lane_bits::<T, 8>() }));
            Self::new(both!(words, own => vandq_u32(words, vtstq_u32(vdupq_n_u32(lanes), own))))
        }
    }

    #[inline(always)]
    fn sum(self) -> T {
        let add = |sum: Self, moved: uint32x4_t| sum.plus(Self::new([moved; 2]));
        // SAFETY: the CPU has NEON. A value is no larger than a vector.
        unsafe {
            let mut sum = add(self, self.0[1]);
            if const { words::<T>() < 4 } {
                sum = add(sum, vextq_u32::<2>(sum.0[0], sum.0[0]));
            }
            if const { words::<T>() < 2 } {
                sum = add(sum, vrev64q_u32(sum.0[0]));
            }
            transmute_copy(&sum.0)
        }
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        // SAFETY: the CPU has NEON, and the casts are between registers.
        both!(a, b => Self::new(unsafe {
            match const { words::<T>() } {
                1 => [vzip1q_u32(a, b), vzip2q_u32(a, b)],
                2 => cast([vzip1q_u64(cast(a), cast(b)), vzip2q_u64(cast(a), cast(b))]),
                _ => [a, b],
            }
        }))
    }
}
