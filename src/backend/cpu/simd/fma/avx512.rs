//! The fused multiply-add with AVX-512, a cache line at a time.
//!
//! The 16-bit formats round to odd in `f32`, and then to nearest; `math::fma` says why. Of the results rounded down and
//! up, the odd one is the result rounded to odd.

use super::{FmaPtr, Traffic};
use crate::backend::cpu::simd::prefetch;
use crate::base::{Ptr, bf16, f16};
use std::arch::{asm, x86_64::*};

const LINE: usize = 64;
/// How many bytes ahead to ask the last cache for the arrays.
const PREFETCH_DISTANCE: usize = 1024;

pub trait Line {
    /// # Safety
    /// The CPU has the features of `SimdLevel::Avx512`.
    unsafe fn line(a: __m512i, b: __m512i, c: __m512i) -> __m512i;

    /// # Safety
    /// As for `line`, and `to` is a whole cache line.
    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn store(to: *mut i8, line: __m512i) {
        // SAFETY: `run` passes an aligned line of the output.
        unsafe { _mm512_store_si512(to.cast(), line) }
    }
}

/// `$a · $b + $c` by one instruction. An intrinsic would let the compiler swap the factors at each place that it is
/// used, and the NaN that comes of two NaNs would then depend on where a thread's share starts.
macro_rules! fused {
    ($instruction:literal, $a:expr, $b:expr, $c:expr $(, $rounding:literal)?) => {{
        let mut result = $a;
        // SAFETY: arithmetic on registers.
        unsafe {
            asm!(
                concat!($instruction, " {}, {}, {}" $(, ", {{", $rounding, "-sae}}")?),
                inout(zmm_reg) result, in(zmm_reg) $b, in(zmm_reg) $c,
                options(pure, nomem, nostack, preserves_flags),
            )
        };
        result
    }};
}

#[inline]
#[target_feature(enable = "avx512f")]
fn odd(a: __m512i, b: __m512i, c: __m512i) -> __m512i {
    let (down, up) = (fused!("vfmadd213ps", a, b, c, "rd"), fused!("vfmadd213ps", a, b, c, "ru"));
    // An exact zero must come from `up`, whose sign is that of rounding to nearest.
    _mm512_mask_mov_epi32(up, _mm512_test_epi32_mask(down, _mm512_set1_epi32(1)), down)
}

impl Line for f16 {
    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn line(a: __m512i, b: __m512i, c: __m512i) -> __m512i {
        let low = |x| _mm512_castps_si512(_mm512_cvtph_ps(_mm512_castsi512_si256(x)));
        let high = |x| _mm512_castps_si512(_mm512_cvtph_ps(_mm512_extracti64x4_epi64::<1>(x)));
        let narrow = |x| _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(_mm512_castsi512_ps(x));
        let (low, high) = (narrow(odd(low(a), low(b), low(c))), narrow(odd(high(a), high(b), high(c))));
        _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)
    }

    /// Storing the halves spares joining them, on the ports that the conversions keep full.
    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn store(to: *mut i8, line: __m512i) {
        // SAFETY: `run` passes an aligned line of the output, and these are its halves.
        unsafe {
            _mm256_store_si256(to.cast(), _mm512_castsi512_si256(line));
            _mm256_store_si256(to.add(LINE / 2).cast(), _mm512_extracti64x4_epi64::<1>(line));
        }
    }
}

impl Line for bf16 {
    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    unsafe fn line(a: __m512i, b: __m512i, c: __m512i) -> __m512i {
        const SECONDS: __mmask32 = 0xAAAA_AAAA;
        let first = |x| _mm512_slli_epi32::<16>(x);
        let second = |x| _mm512_maskz_mov_epi16(SECONDS, x);
        let (first, second) = (odd(first(a), first(b), first(c)), odd(second(a), second(b), second(c)));
        let kept = _mm512_mask_mov_epi16(_mm512_srli_epi32::<16>(first), SECONDS, second);
        let dropped = _mm512_mask_mov_epi16(first, SECONDS, _mm512_slli_epi32::<16>(second));
        // Setting the lowest bit tips a tie upward where the kept part is odd. A NaN drops only zeros.
        let one = _mm512_set1_epi16(1);
        let tipped = _mm512_or_si512(dropped, _mm512_and_si512(kept, one));
        _mm512_mask_add_epi16(kept, _mm512_cmpgt_epu16_mask(tipped, _mm512_set1_epi16(i16::MIN)), kept, one)
    }
}

impl Line for f32 {
    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn line(a: __m512i, b: __m512i, c: __m512i) -> __m512i {
        fused!("vfmadd213ps", a, b, c)
    }
}

impl Line for f64 {
    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn line(a: __m512i, b: __m512i, c: __m512i) -> __m512i {
        fused!("vfmadd213pd", a, b, c)
    }
}

/// A 16-bit format, a register of which can be done without a look at the thread's floating-point mode.
pub trait Short {
    /// Gives `None` if the mode could change a result.
    ///
    /// # Safety
    /// The CPU has the features of `SimdLevel::Avx512`.
    unsafe fn in_any_mode(operands: [__m128i; 3]) -> Option<__m128i>;
}

/// No `f32` on the way is subnormal, and every instruction has its own rounding and suppresses exceptions.
impl Short for f16 {
    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn in_any_mode([a, b, c]: [__m128i; 3]) -> Option<__m128i> {
        let widen = |x| _mm512_castps_si512(_mm512_cvt_roundph_ps::<_MM_FROUND_NO_EXC>(_mm256_zextsi128_si256(x)));
        let (wide, narrow) = (odd(widen(a), widen(b), widen(c)), &mut _mm256_setzero_si256());
        // SAFETY: arithmetic on registers. The intrinsic does not promise this form.
        unsafe {
            asm!("vcvtps2ph {}, {}, {{sae}}, 0", out(ymm_reg) *narrow, in(zmm_reg) wide, options(pure, nomem, nostack))
        };
        Some(_mm256_castsi256_si128(*narrow))
    }
}

/// Only flushing to zero reaches these instructions. Operands that are 0 or above 2⁻⁵⁰ give nothing to flush.
impl Short for bf16 {
    #[inline]
    #[target_feature(enable = "avx512f,avx512bw,avx512vl")]
    unsafe fn in_any_mode([a, b, c]: [__m128i; 3]) -> Option<__m128i> {
        // Doubling drops the sign, and taking one away puts zero last.
        let rank = |x| _mm_sub_epi16(_mm_add_epi16(x, x), _mm_set1_epi16(1));
        let least = _mm_min_epu16(_mm_min_epu16(rank(a), rank(b)), rank(c));
        if _mm_cmplt_epu16_mask(least, _mm_set1_epi16((127 - 50) << 8)) != 0 {
            return None;
        }
        // SAFETY: this function has the features that `line` needs.
        let line =
            unsafe { Self::line(_mm512_zextsi128_si512(a), _mm512_zextsi128_si512(b), _mm512_zextsi128_si512(c)) };
        Some(_mm512_castsi512_si128(line))
    }
}

/// # Safety
/// The arrays are in host memory, and the CPU has the features of `SimdLevel::Avx512`.
#[target_feature(enable = "avx512f,avx512bw,bmi2")]
pub unsafe fn run<T: Line>(work: &FmaPtr<T>, traffic: Traffic) {
    let bytes = work.n * size_of::<T>();
    let [a, b, c, out] = [work.a, work.b, work.c, work.out].map(|array| array.cast::<i8>());
    // SAFETY: each array has `bytes` bytes. Whole lines lie within them, and masks keep the other accesses there.
    unsafe {
        let partial = |start: usize, len: usize| {
            let mask = _bzhi_u64(u64::MAX, len as u32);
            let load = |array: Ptr<i8>| _mm512_maskz_loadu_epi8(mask, array.at(start).0);
            _mm512_mask_storeu_epi8(out.at(start).0, mask, T::line(load(a), load(b), load(c)));
        };
        let whole = |start: usize| {
            let load = |array: Ptr<i8>| _mm512_loadu_epi8(array.at(start).0);
            T::line(load(a), load(b), load(c))
        };
        // An overload's operands were stored just now, and a masked load would wait for them to reach the cache.
        if bytes == 16 {
            let load = |array: Ptr<i8>| _mm512_zextsi128_si512(_mm_loadu_si128(array.0.cast()));
            return _mm_storeu_si128(out.0.cast(), _mm512_castsi512_si128(T::line(load(a), load(b), load(c))));
        }
        if bytes == 32 {
            let load = |array: Ptr<i8>| _mm512_zextsi256_si512(_mm256_loadu_si256(array.0.cast()));
            return _mm256_storeu_si256(out.0.cast(), _mm512_castsi512_si256(T::line(load(a), load(b), load(c))));
        }
        if bytes < LINE {
            return partial(0, bytes);
        }
        let head = out.addr().wrapping_neg() % LINE;
        let (lines, tail) = ((bytes - head) / LINE, (bytes - head) % LINE);
        if head > 0 {
            partial(0, head);
        }
        let starts = (0..lines).map(|line| head + line * LINE);
        match traffic {
            Traffic::Plain => {
                for start in starts {
                    T::store(out.at(start).0, whole(start));
                }
            }
            Traffic::Prefetched => {
                for start in starts {
                    for array in [a, b, c, out] {
                        prefetch(array.at(start + PREFETCH_DISTANCE));
                    }
                    T::store(out.at(start).0, whole(start));
                }
            }
            // From memory, the hardware's own prefetcher does better alone.
            Traffic::Streamed => {
                for start in starts {
                    _mm512_stream_si512(out.at(start).0.cast(), whole(start));
                }
            }
        }
        if tail > 0 {
            partial(bytes - tail, tail);
        }
    }
}
