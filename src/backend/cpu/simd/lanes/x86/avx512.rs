//! The 64-byte vector. In each `unsafe fn`, the caller vouches for the instructions, as `Lanes` requires.

use super::{Avx2, cast, collect_halves, is_f16, lane_bits, load_halves, to_bf16, words};
use crate::backend::cpu::simd::{self, lanes::Available, lanes::Lanes};
use crate::backend::cpu::simd::{Isa, Stored};
use crate::base::{Ptr, Real, Scalar};
use std::{arch::x86_64::*, marker::PhantomData};

type Register = __m512;

#[derive(Clone, Copy)]
pub struct Avx512<T>(Register, PhantomData<T>);

#[inline(always)]
fn first_bits(count: usize) -> __mmask16 {
    ((1u32 << count) - 1) as __mmask16
}

impl<T: Scalar> Avx512<T> {
    /// Where each word of the two results of `interleave` comes from.
    const INTERLEAVED: [[i32; 16]; 2] = {
        let (mut table, mut word, size) = ([[0; 16]; 2], 0, words::<T>());
        while word < 32 {
            let lane = word / size;
            table[word / 16][word % 16] = (lane % 2 * 16 + lane / 2 * size + word % size) as i32;
            word += 1;
        }
        table
    };

    instructions! {
        add_parts(a, b) = _mm512_add_ps(a, b), _mm512_add_pd(a, b);
        mul_parts(a, b) = _mm512_mul_ps(a, b), _mm512_mul_pd(a, b);
        div_parts(a, b) = _mm512_div_ps(a, b), _mm512_div_pd(a, b);
        fma_parts(a, b, c) = _mm512_fmadd_ps(a, b, c), _mm512_fmadd_pd(a, b, c);
        min_parts(a, b) = _mm512_min_ps(a, b), _mm512_min_pd(a, b);
        max_parts(a, b) = _mm512_max_ps(a, b), _mm512_max_pd(a, b);
        xor(a, b) = _mm512_xor_ps(a, b), _mm512_xor_ps(a, b);
        not_and(a, b) = _mm512_andnot_ps(a, b), _mm512_andnot_ps(a, b);
        real_parts(a) = _mm512_moveldup_ps(a), _mm512_movedup_pd(a);
        imaginary_parts(a) = _mm512_movehdup_ps(a), _mm512_permute_pd::<0xFF>(a);
        swap_parts(a) = _mm512_permute_ps::<0xB1>(a), _mm512_permute_pd::<0x55>(a);
        if_greater(a, b, then, otherwise) =
            _mm512_mask_blend_ps(_mm512_cmp_ps_mask::<_CMP_GT_OQ>(a, b), otherwise, then),
            _mm512_mask_blend_pd(_mm512_cmp_pd_mask::<_CMP_GT_OQ>(a, b), otherwise, then);
        // The instruction gives its second operand if either is NaN, so a NaN in the first has to be kept out of it.
        max_parts_or_nan(a, b) =
            _mm512_mask_max_ps(b, _mm512_cmp_ps_mask::<_CMP_ORD_Q>(b, b), b, a),
            _mm512_mask_max_pd(b, _mm512_cmp_pd_mask::<_CMP_ORD_Q>(b, b), b, a);
    }

    /// A bit for each part that is at least `other`'s.
    #[inline(always)]
    fn parts_at_least(self, other: Self) -> u32 {
        // SAFETY: `self` exists, so the CPU has the instructions. The casts are between a vector and its register.
        unsafe {
            match const { size_of::<T::Real>() } {
                4 => _mm512_cmp_ps_mask::<_CMP_GE_OQ>(self.0, other.0).into(),
                _ => _mm512_cmp_pd_mask::<_CMP_GE_OQ>(cast(self), cast(other)).into(),
            }
        }
    }

    #[inline(always)]
    unsafe fn widened<S: Stored>(halves: __m256i) -> Self {
        // SAFETY: only the methods of `Lanes` call this, and their callers have found the instructions.
        unsafe {
            match is_f16::<S>() {
                true => cast(_mm512_cvtph_ps(halves)),
                false => cast(_mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(halves))),
            }
        }
    }

    /// Selects the words of the first `lanes`.
    #[inline(always)]
    fn mask(lanes: usize) -> __mmask16 {
        first_bits(lanes * words::<T>())
    }
}

// SAFETY: `simd::level` has asked the CPU, and there are at most 16 lanes.
unsafe impl<T: Scalar> Lanes for Avx512<T> {
    type Value = T;
    const LANES: usize = 16 / words::<T>();

    arithmetic!();

    #[inline(always)]
    fn is_enabled() -> bool {
        simd::level() == simd::SimdLevel::Avx512
    }

    #[inline(always)]
    fn run<R>(_: Available<Self>, kernel: impl FnOnce() -> R) -> R {
        // SAFETY: the argument proves that `is_enabled` has found the features.
        unsafe { simd::with_avx512(kernel) }
    }

    #[inline(always)]
    unsafe fn splat(value: T) -> Self {
        let from = &raw const value;
        // SAFETY: each arm reads as many words as `value` has.
        Self::new(unsafe {
            match const { words::<T>() } {
                1 => _mm512_set1_ps(from.cast::<f32>().read()),
                2 => _mm512_castpd_ps(_mm512_set1_pd(from.cast::<f64>().read_unaligned())),
                _ => _mm512_broadcast_f32x4(_mm_loadu_ps(from.cast())),
            }
        })
    }

    #[inline(always)]
    unsafe fn splat_part(part: T::Real) -> Self {
        // SAFETY: the real type's vector needs the same instructions.
        Self::new(unsafe { Avx512::splat(part) }.0)
    }

    #[inline(always)]
    unsafe fn load(from: Ptr<T>, lanes: usize) -> Self {
        // SAFETY: the mask leaves out all but the caller's `lanes` elements.
        Self::new(unsafe { _mm512_maskz_loadu_ps(Self::mask(lanes), from.0.cast()) })
    }

    #[inline(always)]
    unsafe fn store(self, to: Ptr<T>, lanes: usize) {
        // SAFETY: the mask leaves out all but the caller's `lanes` elements.
        unsafe { _mm512_mask_storeu_ps(to.0.cast(), Self::mask(lanes), self.0) }
    }

    #[inline(always)]
    unsafe fn load_before(from: Ptr<T>, lanes: usize) -> Self {
        let unused = Self::LANES - lanes;
        let (start, mask) = (from.rebased(unused), !Self::mask(unused));
        // SAFETY: the mask leaves out all but the caller's `lanes` elements.
        Self::new(unsafe { _mm512_maskz_compress_ps(mask, _mm512_maskz_loadu_ps(mask, start.0.cast())) })
    }

    #[inline(always)]
    unsafe fn load_up_to(from: Ptr<T>, count: usize) -> Self {
        // SAFETY: the mask leaves out all but the caller's `count` elements.
        Self::new(unsafe {
            let mask = _bzhi_u32(!0, (count.min(Self::LANES) * words::<T>()) as u32);
            _mm512_maskz_loadu_ps(mask as __mmask16, from.0.cast())
        })
    }

    #[inline(always)]
    unsafe fn load_widened<S: Stored<Wide = T>>(from: Ptr<S>, lanes: usize) -> Self {
        // SAFETY: both paths read just the caller's `lanes` elements. A wider `S` is `T`.
        unsafe { if const { S::IS_HALF } { load_halves(from, lanes) } else { Self::load_row(from.cast(), lanes) } }
    }

    #[inline(always)]
    unsafe fn load_stored<S: Stored<Wide = T>>(from: Ptr<S>, lanes: usize) -> Self {
        // SAFETY: the masks leave out all but the caller's `lanes` elements. A wider `S` is `T`.
        unsafe {
            if const { !S::IS_HALF } {
                return Self::load(from.cast(), lanes);
            }
            Self::widened::<S>(_mm256_maskz_loadu_epi16(first_bits(lanes), from.0.cast()))
        }
    }

    #[inline(always)]
    unsafe fn store_narrowed<S: Stored<Wide = T>>(self, to: Ptr<S>, lanes: usize) {
        // SAFETY: the masks leave out all but the caller's `lanes` elements.
        unsafe {
            if const { !S::IS_HALF } {
                return self.store(to.cast(), lanes);
            }
            let halves = if is_f16::<S>() {
                _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(self.0)
            } else {
                let [low, high] = cast(self);
                _mm256_set_m128i(to_bf16(high), to_bf16(low))
            };
            _mm256_mask_storeu_epi16(to.0.cast(), first_bits(lanes), halves);
        }
    }

    #[inline(always)]
    unsafe fn stream(self, to: Ptr<T>) {
        // SAFETY: the caller vouches for a whole, aligned vector.
        unsafe { _mm512_stream_ps(to.0.cast(), self.0) }
    }

    #[inline(always)]
    unsafe fn collect(address: impl Fn(usize) -> Ptr<T>) -> Self {
        // SAFETY: the halves read the same addresses between them, and this level includes AVX2.
        unsafe {
            let (low, high) = (Avx2::collect(&address), Avx2::collect(|lane| address(lane + Self::LANES / 2)));
            Self::new(_mm512_insertf32x8::<1>(_mm512_castps256_ps512(low.0), high.0))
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
            Self::widened::<S>(_mm256_setr_m128i(collect_halves(&address, 0), collect_halves(&address, 8)))
        }
    }

    #[inline(always)]
    fn only(self, lanes: u32) -> Self {
        // SAFETY: `self` exists, so the CPU has the instructions. Any 16 words are a register.
        Self::new(unsafe {
            let own = cast(const { lane_bits::<T, 16>() });
            _mm512_maskz_mov_ps(_mm512_test_epi32_mask(_mm512_set1_epi32(lanes as i32), own), self.0)
        })
    }

    #[inline(always)]
    fn sum(self) -> T {
        // SAFETY: `self` exists, so the CPU has the instructions, and they include AVX2.
        let [low, high]: [Avx2<T>; 2] =
            unsafe { [cast(_mm512_castps512_ps256(self.0)), cast(_mm512_extractf32x8_ps::<1>(self.0))] };
        low.plus(high).sum()
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        // SAFETY: `self` exists, so the CPU has the instructions.
        unsafe {
            let [low, high]: [__m512i; 2] = cast(Self::INTERLEAVED);
            [
                Self::new(_mm512_permutex2var_ps(self.0, low, other.0)),
                Self::new(_mm512_permutex2var_ps(self.0, high, other.0)),
            ]
        }
    }
}
