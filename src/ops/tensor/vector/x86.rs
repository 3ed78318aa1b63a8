//! `Vector` for AVX2 and AVX-512. Their `max` instructions give the second operand if either is NaN, so a NaN in the
//! first has to be put back.

use super::{Number, Vector};
use crate::backend::cpu::simd::lanes::{Avx2, Avx512, Lanes, overhangs_page};
use crate::base::{DataType, Ptr, Real};
use std::{arch::x86_64::*, mem::transmute_copy};

/// Between a vector and the register that it wraps.
#[inline(always)]
unsafe fn cast<From, To>(vector: From) -> To {
    const { assert!(size_of::<From>() == size_of::<To>()) };
    // SAFETY: the sizes agree, and any bits are a vector.
    unsafe { transmute_copy(&vector) }
}

/// A method of two vectors, given as an expression in registers of f32 and another in those of f64.
macro_rules! method {
    ($name:ident: |$a:ident, $b:ident| $single:expr, $double:expr) => {
        #[inline(always)]
        unsafe fn $name(self, other: Self) -> Self {
            // SAFETY: the caller's promise.
            unsafe {
                if size_of::<S>() == size_of::<f32>() {
                    let ($a, $b) = (cast(self), cast(other));
                    cast($single)
                } else {
                    let ($a, $b) = (cast(self), cast(other));
                    cast($double)
                }
            }
        }
    };
}

impl<S: Real> Vector for Avx2<S> {
    #[inline(always)]
    unsafe fn read<T: Number>(from: Ptr<u8>, lanes: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            match T::TYPE {
                DataType::F16 => cast(_mm256_cvtph_ps(load_halves(from, lanes))),
                DataType::Bf16 => cast(_mm256_slli_epi32::<16>(_mm256_cvtepu16_epi32(load_halves(from, lanes)))),
                // A masked load would pay for the next cache line too.
                _ if lanes * size_of::<T>() == 16 => cast(_mm256_zextsi128_si256(_mm_loadu_si128(from.0.cast()))),
                _ => Self::load_row(from.cast(), lanes),
            }
        }
    }

    #[inline(always)]
    unsafe fn write<T: Number>(self, to: Ptr<u8>, lanes: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            match T::TYPE {
                DataType::F16 => store_halves(_mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(cast(self)), to, lanes),
                DataType::Bf16 => store_halves(to_bf16(cast(self)), to, lanes),
                _ => self.store(to.cast(), lanes),
            }
        }
    }

    method!(over: |a, b| _mm256_div_ps(a, b), _mm256_div_pd(a, b));
    method!(max: |a, b|
        _mm256_or_ps(_mm256_max_ps(b, a), _mm256_cmp_ps::<_CMP_UNORD_Q>(b, b)),
        _mm256_or_pd(_mm256_max_pd(b, a), _mm256_cmp_pd::<_CMP_UNORD_Q>(b, b))
    );
}

impl<S: Real> Vector for Avx512<S> {
    #[inline(always)]
    unsafe fn read<T: Number>(from: Ptr<u8>, lanes: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            if size_of::<T>() > 2 {
                return Self::load_row(from.cast(), lanes);
            }
            let mut halves = _mm256_setzero_si256();
            if overhangs_page(from, 2 * lanes, size_of_val(&halves)) {
                from.0.copy_to_nonoverlapping((&raw mut halves).cast(), 2 * lanes);
            } else {
                halves = _mm256_maskz_loadu_epi16(first(lanes), from.0.cast());
            }
            match T::TYPE {
                DataType::F16 => cast(_mm512_cvtph_ps(halves)),
                _ => cast(_mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(halves))),
            }
        }
    }

    #[inline(always)]
    unsafe fn write<T: Number>(self, to: Ptr<u8>, lanes: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            let halves = match T::TYPE {
                DataType::F16 => _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(cast(self)),
                DataType::Bf16 => {
                    let [low, high] = cast(self);
                    _mm256_set_m128i(to_bf16(high), to_bf16(low))
                }
                _ => return self.store(to.cast(), lanes),
            };
            _mm256_mask_storeu_epi16(to.0.cast(), first(lanes), halves);
        }
    }

    method!(over: |a, b| _mm512_div_ps(a, b), _mm512_div_pd(a, b));
    method!(max: |a, b|
        _mm512_mask_max_ps(b, _mm512_cmp_ps_mask::<_CMP_ORD_Q>(b, b), b, a),
        _mm512_mask_max_pd(b, _mm512_cmp_pd_mask::<_CMP_ORD_Q>(b, b), b, a)
    );
}

#[inline(always)]
fn first(lanes: usize) -> __mmask16 {
    ((1u32 << lanes) - 1) as u16
}

/// AVX2 has no mask for 16-bit lanes.
#[inline(always)]
unsafe fn load_halves(from: Ptr<u8>, count: usize) -> __m128i {
    // SAFETY: the caller's promise.
    unsafe {
        let mut halves = _mm_setzero_si128();
        from.0.copy_to_nonoverlapping((&raw mut halves).cast(), 2 * count);
        halves
    }
}

#[inline(always)]
unsafe fn store_halves(halves: __m128i, to: Ptr<u8>, count: usize) {
    // SAFETY: the caller's promise.
    unsafe { to.0.copy_from_nonoverlapping((&raw const halves).cast(), 2 * count) }
}

/// Rounds to nearest, ties to even. A NaN is not rounded, since the carry could make it a number.
#[inline]
#[target_feature(enable = "avx2")]
fn to_bf16(value: __m256) -> __m128i {
    let bits = _mm256_castps_si256(value);
    let odd = _mm256_and_si256(_mm256_srli_epi32::<16>(bits), _mm256_set1_epi32(1));
    let rounded = _mm256_add_epi32(bits, _mm256_add_epi32(odd, _mm256_set1_epi32(0x7FFF)));
    let is_nan = _mm256_castps_si256(_mm256_cmp_ps::<_CMP_UNORD_Q>(value, value));
    let quiet = _mm256_or_si256(bits, _mm256_set1_epi32(0x40_0000));
    let words = _mm256_srli_epi32::<16>(_mm256_blendv_epi8(rounded, quiet, is_nan));
    _mm_packus_epi32(_mm256_castsi256_si128(words), _mm256_extracti128_si256::<1>(words))
}
