//! What the vectors of AVX2 and AVX-512 share beyond their arithmetic.

use super::registers::{cast, is_f16, lane_bits, words};
use super::{Lanes, MOST_LANES, overhangs_page};
use crate::backend::cpu::simd::Stored;
use crate::base::Ptr;
use std::arch::x86_64::*;

mod avx2;
mod avx512;

pub use {avx2::Avx2, avx512::Avx512};

/// `Lanes::load_widened` for a 16-bit type.
///
/// # Safety
/// As for that.
#[inline(always)]
unsafe fn load_halves<V: Lanes, S: Stored<Wide = V::Value>>(from: Ptr<S>, lanes: usize) -> V {
    // SAFETY: both paths read just the caller's `lanes` elements, and the copy has room for any vector.
    unsafe {
        if !overhangs_page(from.cast(), 2 * lanes, 2 * V::LANES) {
            return V::load_stored(from, lanes);
        }
        let mut copy = [S::default(); MOST_LANES];
        from.cast::<u8>().0.copy_to_nonoverlapping(copy.as_mut_ptr().cast(), 2 * lanes);
        V::load_stored::<S>(Ptr(copy.as_mut_ptr()), V::LANES)
    }
}

/// # Safety
/// There are 16 bits at the address of each of the eight lanes from `first` on.
#[inline(always)]
unsafe fn collect_halves<S>(address: &impl Fn(usize) -> Ptr<S>, first: usize) -> __m128i {
    macro_rules! read {
        ($($lane:literal)+) => { _mm_setr_epi16($(address(first + $lane).0.cast::<i16>().read_unaligned()),+) };
    }
    // SAFETY: the caller vouches for the addresses, and every x86-64 CPU has SSE2.
    unsafe { read!(0 1 2 3 4 5 6 7) }
}

/// Copies past the caches. See `simd::finish_streaming`.
///
/// # Safety
/// Both addresses have 16 bytes of host memory, and `to` is a multiple of 16.
#[inline(always)]
pub unsafe fn stream_16_bytes(to: Ptr<u8>, from: Ptr<u8>) {
    // SAFETY: the caller vouches for the bytes and the alignment, and every x86-64 CPU has SSE2.
    unsafe { _mm_stream_si128(to.0.cast(), _mm_loadu_si128(from.0.cast())) }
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
