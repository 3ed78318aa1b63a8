//! The 32-byte vector. In each `unsafe fn`, the caller vouches for the instructions, as `Lanes` requires.

use super::{cast, collect_halves, is_f16, lane_bits, load_halves, to_bf16, words};
use crate::backend::cpu::simd::{self, lanes::Available, lanes::Lanes, lanes::MOST_LANES};
use crate::backend::cpu::simd::{Isa, Stored};
use crate::base::{Ptr, Real, Scalar};
use std::{arch::x86_64::*, marker::PhantomData, mem::transmute_copy};

type Register = __m256;

#[derive(Clone, Copy)]
pub struct Avx2<T>(pub(super) Register, PhantomData<T>);

impl<T: Scalar> Avx2<T> {
    instructions! {
        add_parts(a, b) = _mm256_add_ps(a, b), _mm256_add_pd(a, b);
        mul_parts(a, b) = _mm256_mul_ps(a, b), _mm256_mul_pd(a, b);
        div_parts(a, b) = _mm256_div_ps(a, b), _mm256_div_pd(a, b);
        fma_parts(a, b, c) = _mm256_fmadd_ps(a, b, c), _mm256_fmadd_pd(a, b, c);
        min_parts(a, b) = _mm256_min_ps(a, b), _mm256_min_pd(a, b);
        max_parts(a, b) = _mm256_max_ps(a, b), _mm256_max_pd(a, b);
        xor(a, b) = _mm256_xor_ps(a, b), _mm256_xor_ps(a, b);
        not_and(a, b) = _mm256_andnot_ps(a, b), _mm256_andnot_ps(a, b);
        real_parts(a) = _mm256_moveldup_ps(a), _mm256_movedup_pd(a);
        imaginary_parts(a) = _mm256_movehdup_ps(a), _mm256_permute_pd::<0xF>(a);
        swap_parts(a) = _mm256_permute_ps::<0xB1>(a), _mm256_permute_pd::<0x5>(a);
        if_greater(a, b, then, otherwise) =
            _mm256_blendv_ps(otherwise, then, _mm256_cmp_ps::<_CMP_GT_OQ>(a, b)),
            _mm256_blendv_pd(otherwise, then, _mm256_cmp_pd::<_CMP_GT_OQ>(a, b));
        // The instruction gives its second operand if either is NaN, so a NaN in the first has to be put back.
        max_parts_or_nan(a, b) =
            _mm256_or_ps(_mm256_max_ps(b, a), _mm256_cmp_ps::<_CMP_UNORD_Q>(b, b)),
            _mm256_or_pd(_mm256_max_pd(b, a), _mm256_cmp_pd::<_CMP_UNORD_Q>(b, b));
    }

    /// A bit for each part that is at least `other`'s.
    #[inline(always)]
    fn parts_at_least(self, other: Self) -> u32 {
        // SAFETY: `self` exists, so the CPU has the instructions. The casts are between a vector and its register.
        unsafe {
            match const { size_of::<T::Real>() } {
                4 => _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_GE_OQ>(self.0, other.0)) as u32,
                _ => _mm256_movemask_pd(_mm256_cmp_pd::<_CMP_GE_OQ>(cast(self), cast(other))) as u32,
            }
        }
    }

    #[inline(always)]
    unsafe fn widened<S: Stored>(halves: __m128i) -> Self {
        // SAFETY: only the methods of `Lanes` call this, and their callers have found the instructions.
        unsafe {
            match is_f16::<S>() {
                true => cast(_mm256_cvtph_ps(halves)),
                false => cast(_mm256_slli_epi32::<16>(_mm256_cvtepu16_epi32(halves))),
            }
        }
    }

    /// Selects the words of the first `lanes`.
    #[inline(always)]
    unsafe fn mask(lanes: usize) -> __m256i {
        let count = (lanes * words::<T>()) as i32;
        // SAFETY: only the methods of `Lanes` call this, and their callers have found the instructions.
        unsafe { _mm256_cmpgt_epi32(_mm256_set1_epi32(count), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)) }
    }
}

// SAFETY: `simd::level` has asked the CPU, and there are at most 8 lanes.
unsafe impl<T: Scalar> Lanes for Avx2<T> {
    type Value = T;
    const LANES: usize = 8 / words::<T>();

    arithmetic!();

    #[inline(always)]
    fn is_enabled() -> bool {
        simd::level() >= simd::SimdLevel::Avx2
    }

    #[inline(always)]
    fn run<R>(_: Available<Self>, kernel: impl FnOnce() -> R) -> R {
        // SAFETY: the argument proves that `is_enabled` has found the features.
        unsafe { simd::with_avx2(kernel) }
    }

    #[inline(always)]
    unsafe fn splat(value: T) -> Self {
        let from = &raw const value;
        // SAFETY: each arm reads as many words as `value` has.
        Self::new(unsafe {
            match const { words::<T>() } {
                1 => _mm256_set1_ps(from.cast::<f32>().read()),
                2 => _mm256_castpd_ps(_mm256_set1_pd(from.cast::<f64>().read_unaligned())),
                _ => _mm256_loadu2_m128(from.cast(), from.cast()),
            }
        })
    }

    #[inline(always)]
    unsafe fn splat_part(part: T::Real) -> Self {
        // SAFETY: the real type's vector needs the same instructions.
        Self::new(unsafe { Avx2::splat(part) }.0)
    }

    #[inline(always)]
    unsafe fn load(from: Ptr<T>, lanes: usize) -> Self {
        let from = from.0.cast();
        // SAFETY: the mask leaves out all but the caller's `lanes` elements.
        Self::new(unsafe {
            if lanes == Self::LANES { _mm256_loadu_ps(from) } else { _mm256_maskload_ps(from, Self::mask(lanes)) }
        })
    }

    #[inline(always)]
    unsafe fn store(self, to: Ptr<T>, lanes: usize) {
        // SAFETY: the mask leaves out all but the caller's `lanes` elements.
        unsafe {
            if lanes == Self::LANES {
                _mm256_storeu_ps(to.0.cast(), self.0);
            } else {
                // On AMD's cores, a masked store takes as long as a dozen plain ones.
                let (count, mut to, mut rest) =
                    (lanes * words::<T>(), to.0.cast::<f32>(), _mm256_castps256_ps128(self.0));
                if count & 4 != 0 {
                    _mm_storeu_ps(to, rest);
                    (to, rest) = (to.add(4), _mm256_extractf128_ps::<1>(self.0));
                }
                if count & 2 != 0 {
                    to.cast::<f64>().write_unaligned(_mm_cvtsd_f64(_mm_castps_pd(rest)));
                    (to, rest) = (to.add(2), _mm_movehl_ps(rest, rest));
                }
                if count & 1 != 0 {
                    to.write_unaligned(_mm_cvtss_f32(rest));
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn load_fixed(from: Ptr<T>, lanes: usize) -> Self {
        // SAFETY: each arm reads as many words as the caller's `lanes` elements have.
        unsafe {
            Self::new(_mm256_zextps128_ps256(match lanes * words::<T>() {
                1 => _mm_set_ss(from.cast().get(0)),
                2 => _mm_castpd_ps(_mm_set_sd(from.0.cast::<f64>().read_unaligned())),
                4 => _mm_loadu_ps(from.0.cast()),
                _ => return Self::load(from, lanes),
            }))
        }
    }

    #[inline(always)]
    unsafe fn load_before(from: Ptr<T>, lanes: usize) -> Self {
        let unused = Self::LANES - lanes;
        // SAFETY: the mask leaves out all but the caller's `lanes` elements.
        Self::new(unsafe {
            let mask = _mm256_xor_si256(Self::mask(unused), _mm256_set1_epi32(-1));
            let shift = _mm256_set1_epi32((unused * words::<T>()) as i32);
            let rotation = _mm256_add_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), shift);
            _mm256_permutevar8x32_ps(_mm256_maskload_ps(from.rebased(unused).0.cast(), mask), rotation)
        })
    }

    #[inline(always)]
    unsafe fn load_up_to(from: Ptr<T>, count: usize) -> Self {
        // SAFETY: the mask leaves out all but the caller's `count` elements.
        Self::new(unsafe { _mm256_maskload_ps(from.0.cast(), Self::mask(count)) })
    }

    #[inline(always)]
    unsafe fn load_widened<S: Stored<Wide = T>>(from: Ptr<S>, lanes: usize) -> Self {
        // SAFETY: every path reads just the caller's `lanes` elements.
        unsafe {
            if const { !S::IS_HALF } {
                // A masked load would pay for the next cache line too.
                if lanes * size_of::<S>() == 16 {
                    return cast(_mm256_zextsi128_si256(_mm_loadu_si128(from.0.cast())));
                }
                return Self::load_row(from.cast(), lanes);
            }
            load_halves(from, lanes)
        }
    }

    #[inline(always)]
    unsafe fn load_stored<S: Stored<Wide = T>>(from: Ptr<S>, lanes: usize) -> Self {
        // SAFETY: every path reads just the caller's `lanes` elements. A wider `S` is `T`.
        unsafe {
            if const { !S::IS_HALF } {
                return Self::load(from.cast(), lanes);
            } else if lanes == Self::LANES {
                return Self::widened::<S>(_mm_loadu_si128(from.0.cast()));
            }
            // There is no mask for 16-bit lanes, so the last is loaded apart from the pairs.
            let pairs = _mm_maskload_epi32(from.0.cast(), _mm256_castsi256_si128(Self::mask(lanes / 2)));
            let is_last = _mm_cmpeq_epi16(_mm_set1_epi16(lanes as i16), _mm_setr_epi16(1, 2, 3, 4, 5, 6, 7, 8));
            let last = _mm_set1_epi16(from.at(lanes - 1).0.cast::<i16>().read_unaligned());
            Self::widened::<S>(_mm_or_si128(pairs, _mm_and_si128(last, is_last)))
        }
    }

    #[inline(always)]
    unsafe fn store_narrowed<S: Stored<Wide = T>>(self, to: Ptr<S>, lanes: usize) {
        // SAFETY: every path writes just the caller's `lanes` elements.
        unsafe {
            if const { !S::IS_HALF } {
                return self.store(to.cast(), lanes);
            }
            let halves =
                if is_f16::<S>() { _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(self.0) } else { to_bf16(self.0) };
            to.cast::<u8>().0.copy_from_nonoverlapping((&raw const halves).cast(), 2 * lanes);
        }
    }

    #[inline(always)]
    unsafe fn stream(self, to: Ptr<T>) {
        // SAFETY: the caller vouches for a whole, aligned vector.
        unsafe { _mm256_stream_ps(to.0.cast(), self.0) }
    }

    #[inline(always)]
    unsafe fn collect(address: impl Fn(usize) -> Ptr<T>) -> Self {
        // SAFETY: the caller vouches for an element at the address of each lane, and each arm reads a type of its size.
        unsafe {
            macro_rules! read {
                ($set:ident, $type:ty: $($lane:literal)+) => { $set($(address($lane).0.cast::<$type>().read_unaligned()),+) };
            }
            Self::new(match const { words::<T>() } {
                1 => read!(_mm256_setr_ps, f32: 0 1 2 3 4 5 6 7),
                2 => _mm256_castpd_ps(read!(_mm256_setr_pd, f64: 0 1 2 3)),
                _ => read!(_mm256_setr_m128, __m128: 0 1),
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
            Self::widened::<S>(collect_halves(&address, 0))
        }
    }

    #[inline(always)]
    fn only(self, lanes: u32) -> Self {
        // SAFETY: `self` exists, so the CPU has the instructions. Any eight words are a register.
        unsafe {
            let own = cast(const { lane_bits::<T, 8>() });
            let kept = _mm256_cmpeq_epi32(_mm256_and_si256(_mm256_set1_epi32(lanes as i32), own), own);
            Self::new(_mm256_and_ps(self.0, _mm256_castsi256_ps(kept)))
        }
    }

    /// Only the last round crosses the halves of a register, which is slow.
    #[inline(always)]
    fn sums(square: [Self; MOST_LANES]) -> Self {
        // SAFETY: the vectors exist, so the CPU has the instructions. The casts are between a vector and its register.
        unsafe {
            let mut pairs = [square[0], square[1], square[2], square[3]];
            if const { Self::LANES == 8 } {
                for (i, pair) in pairs.iter_mut().enumerate() {
                    let (a, b) = (square[2 * i].0, square[2 * i + 1].0);
                    *pair = Self::new(_mm256_unpacklo_ps(a, b)).plus(Self::new(_mm256_unpackhi_ps(a, b)));
                }
            }
            if const { Self::LANES >= 4 } {
                for i in 0..2 {
                    let (a, b) = (cast(pairs[2 * i]), cast(pairs[2 * i + 1]));
                    pairs[i] = cast::<_, Self>(_mm256_unpacklo_pd(a, b)).plus(cast(_mm256_unpackhi_pd(a, b)));
                }
            }
            let (a, b) = (pairs[0].0, pairs[1].0);
            Self::new(_mm256_permute2f128_ps::<0x21>(a, b)).plus(Self::new(_mm256_blend_ps::<0xF0>(a, b)))
        }
    }

    #[inline(always)]
    fn sum(self) -> T {
        // SAFETY: `self` exists, so the CPU has the instructions. A value is no larger than a vector.
        unsafe {
            let mut sum = self.plus(Self::new(_mm256_permute2f128_ps::<1>(self.0, self.0)));
            if const { words::<T>() < 4 } {
                sum = sum.plus(Self::new(_mm256_permute_ps::<0x4E>(sum.0)));
            }
            if const { words::<T>() < 2 } {
                sum = sum.plus(Self::new(_mm256_movehdup_ps(sum.0)));
            }
            transmute_copy(&sum.0)
        }
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        // SAFETY: `self` exists, so the CPU has the instructions.
        unsafe {
            let (low, high) = match const { words::<T>() } {
                1 => (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b)),
                2 => (_mm256_shuffle_ps::<0x44>(a, b), _mm256_shuffle_ps::<0xEE>(a, b)),
                _ => (a, b),
            };
            [Self::new(_mm256_permute2f128_ps::<0x20>(low, high)), Self::new(_mm256_permute2f128_ps::<0x31>(low, high))]
        }
    }
}
