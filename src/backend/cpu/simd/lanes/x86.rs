//! The vectors of AVX2 and AVX-512. Whatever its values, a register is held as 32-bit words.

use super::Lanes;
use crate::base::{Ptr, Scalar};
use std::{arch::x86_64::*, marker::PhantomData, mem::transmute_copy};

#[derive(Clone, Copy)]
pub struct Avx2<T>(__m256, PhantomData<T>);

#[derive(Clone, Copy)]
pub struct Avx512<T>(__m512, PhantomData<T>);

const fn words<T>() -> usize {
    size_of::<T>() / 4
}

/// Calls the f32 or the f64 form of an instruction on vectors of `T`.
macro_rules! by_precision {
    ($single:expr, $double:expr; $($vector:expr),+) => {
        Self(
            if const { size_of::<T::Real>() == 4 } {
                $single($($vector.0),+)
            } else {
                transmute_copy(&$double($(transmute_copy(&$vector.0)),+))
            },
            PhantomData,
        )
    };
}

/// The methods that differ between the two widths only in the names of their instructions.
macro_rules! arithmetic {
    (
        add: $add_ps:expr, $add_pd:expr; multiply: $mul_ps:expr, $mul_pd:expr; fused: $fma_ps:expr, $fma_pd:expr;
        real: $real_ps:expr, $real_pd:expr; imaginary: $imag_ps:expr, $imag_pd:expr;
        swap: $swap_ps:expr, $swap_pd:expr; xor: $xor:expr;
    ) => {
        #[inline(always)]
        unsafe fn splat(value: T) -> Self {
            // SAFETY: the caller's promise.
            unsafe { Self::broadcast(Ptr::new(&raw const value)) }
        }

        #[inline(always)]
        unsafe fn conj(self) -> Self {
            // SAFETY: the caller's promise.
            unsafe { Self($xor(self.0, Self::splat(T::ZERO.conj()).0), PhantomData) }
        }

        #[inline(always)]
        unsafe fn plus(self, other: Self) -> Self {
            // SAFETY: the caller's promise.
            unsafe { by_precision!($add_ps, $add_pd; self, other) }
        }

        #[inline(always)]
        unsafe fn times(self, other: Self) -> Self {
            // SAFETY: the caller's promise.
            unsafe {
                if const { !T::IS_COMPLEX } {
                    return by_precision!($mul_ps, $mul_pd; self, other);
                }
                let (real, imaginary, turned) = arithmetic!(@parts self, other, $real_ps, $real_pd, $imag_ps, $imag_pd, $swap_ps, $swap_pd, $xor);
                let partial = by_precision!($mul_ps, $mul_pd; turned, imaginary);
                by_precision!($fma_ps, $fma_pd; self, real, partial)
            }
        }

        #[inline(always)]
        unsafe fn times_plus(self, q: Self, r: Self) -> Self {
            // SAFETY: the caller's promise.
            unsafe {
                if const { !T::IS_COMPLEX } {
                    return by_precision!($fma_ps, $fma_pd; self, q, r);
                }
                let (real, imaginary, turned) = arithmetic!(@parts self, q, $real_ps, $real_pd, $imag_ps, $imag_pd, $swap_ps, $swap_pd, $xor);
                let partial = by_precision!($fma_ps, $fma_pd; self, real, r);
                by_precision!($fma_ps, $fma_pd; turned, imaginary, partial)
            }
        }
    };
    // Each part of `q` in both places of its lane, and `p` times i.
    (@parts $p:expr, $q:expr, $real_ps:expr, $real_pd:expr, $imag_ps:expr, $imag_pd:expr, $swap_ps:expr, $swap_pd:expr, $xor:expr) => {{
        let real_sign = Self::splat(T::from_parts(-T::ZERO.re(), T::ZERO.re()));
        let turned = Self($xor(by_precision!($swap_ps, $swap_pd; $p).0, real_sign.0), PhantomData);
        (by_precision!($real_ps, $real_pd; $q), by_precision!($imag_ps, $imag_pd; $q), turned)
    }};
}

impl<T: Scalar> Avx2<T> {
    #[inline(always)]
    fn new(words: __m256) -> Self {
        Self(words, PhantomData)
    }

    #[inline(always)]
    unsafe fn broadcast(from: Ptr<T>) -> Self {
        // SAFETY: the caller's promise.
        Self::new(unsafe {
            match const { words::<T>() } {
                1 => _mm256_set1_ps(from.cast().get(0)),
                2 => _mm256_castpd_ps(_mm256_set1_pd(from.0.cast::<f64>().read_unaligned())),
                _ => _mm256_loadu2_m128(from.0.cast(), from.0.cast()),
            }
        })
    }

    #[inline(always)]
    unsafe fn mask(lanes: usize) -> __m256i {
        // SAFETY: the caller's promise.
        unsafe {
            _mm256_cmpgt_epi32(
                _mm256_set1_epi32((lanes * words::<T>()) as i32),
                _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
            )
        }
    }
}

impl<T: Scalar> Lanes for Avx2<T> {
    type Value = T;
    const LANES: usize = 8 / words::<T>();

    arithmetic! {
        add: _mm256_add_ps, _mm256_add_pd; multiply: _mm256_mul_ps, _mm256_mul_pd; fused: _mm256_fmadd_ps, _mm256_fmadd_pd;
        real: _mm256_moveldup_ps, _mm256_movedup_pd; imaginary: _mm256_movehdup_ps, _mm256_permute_pd::<0xF>;
        swap: _mm256_permute_ps::<0xB1>, _mm256_permute_pd::<0x5>; xor: _mm256_xor_ps;
    }

    #[inline(always)]
    unsafe fn load(from: Ptr<T>, lanes: usize) -> Self {
        let from = from.0.cast();
        // SAFETY: the caller's promise.
        Self::new(unsafe {
            if lanes == Self::LANES { _mm256_loadu_ps(from) } else { _mm256_maskload_ps(from, Self::mask(lanes)) }
        })
    }

    #[inline(always)]
    unsafe fn load_before(from: Ptr<T>, lanes: usize) -> Self {
        let unused = Self::LANES - lanes;
        // SAFETY: the mask leaves out all but the `lanes` elements at `from`.
        Self::new(unsafe {
            let mask = _mm256_xor_si256(Self::mask(unused), _mm256_set1_epi32(-1));
            let shift = _mm256_set1_epi32((unused * words::<T>()) as i32);
            let rotation = _mm256_add_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), shift);
            _mm256_permutevar8x32_ps(_mm256_maskload_ps(from.rebased(unused).0.cast(), mask), rotation)
        })
    }

    #[inline(always)]
    unsafe fn load_fixed(from: Ptr<T>, lanes: usize) -> Self {
        // SAFETY: the caller's promise.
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
    unsafe fn load_up_to(from: Ptr<T>, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self::new(unsafe { _mm256_maskload_ps(from.0.cast(), Self::mask(count)) })
    }

    #[inline(always)]
    unsafe fn store(self, to: Ptr<T>, lanes: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            if lanes == Self::LANES {
                _mm256_storeu_ps(to.0.cast(), self.0);
            } else {
                _mm256_maskstore_ps(to.0.cast(), Self::mask(lanes), self.0);
            }
        }
    }

    #[inline(always)]
    unsafe fn stream(self, to: Ptr<T>) {
        // SAFETY: the caller's promise.
        unsafe { _mm256_stream_ps(to.0.cast(), self.0) }
    }

    #[inline(always)]
    unsafe fn collect(address: impl Fn(usize) -> Ptr<T>) -> Self {
        // SAFETY: the caller's promise.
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
    unsafe fn sum(self) -> T {
        // SAFETY: the caller's promise; a value is no larger than a vector.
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
    unsafe fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        // SAFETY: the caller's promise.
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

    #[inline(always)]
    fn new(words: __m512) -> Self {
        Self(words, PhantomData)
    }

    #[inline(always)]
    unsafe fn broadcast(from: Ptr<T>) -> Self {
        // SAFETY: the caller's promise.
        Self::new(unsafe {
            match const { words::<T>() } {
                1 => _mm512_set1_ps(from.cast().get(0)),
                2 => _mm512_castpd_ps(_mm512_set1_pd(from.0.cast::<f64>().read_unaligned())),
                _ => _mm512_broadcast_f32x4(_mm_loadu_ps(from.0.cast())),
            }
        })
    }

    #[inline(always)]
    fn mask(lanes: usize) -> __mmask16 {
        ((1u32 << (lanes * words::<T>())) - 1) as __mmask16
    }
}

impl<T: Scalar> Lanes for Avx512<T> {
    type Value = T;
    const LANES: usize = 16 / words::<T>();

    arithmetic! {
        add: _mm512_add_ps, _mm512_add_pd; multiply: _mm512_mul_ps, _mm512_mul_pd; fused: _mm512_fmadd_ps, _mm512_fmadd_pd;
        real: _mm512_moveldup_ps, _mm512_movedup_pd; imaginary: _mm512_movehdup_ps, _mm512_permute_pd::<0xFF>;
        swap: _mm512_permute_ps::<0xB1>, _mm512_permute_pd::<0x55>; xor: _mm512_xor_ps;
    }

    #[inline(always)]
    unsafe fn load(from: Ptr<T>, lanes: usize) -> Self {
        // SAFETY: the caller's promise.
        Self::new(unsafe { _mm512_maskz_loadu_ps(Self::mask(lanes), from.0.cast()) })
    }

    #[inline(always)]
    unsafe fn load_before(from: Ptr<T>, lanes: usize) -> Self {
        let unused = Self::LANES - lanes;
        let (start, mask) = (from.rebased(unused), !Self::mask(unused));
        // SAFETY: the mask leaves out all but the `lanes` elements at `from`.
        Self::new(unsafe { _mm512_maskz_compress_ps(mask, _mm512_maskz_loadu_ps(mask, start.0.cast())) })
    }

    #[inline(always)]
    unsafe fn load_up_to(from: Ptr<T>, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self::new(unsafe {
            let mask = _bzhi_u32(!0, (count.min(Self::LANES) * words::<T>()) as u32);
            _mm512_maskz_loadu_ps(mask as __mmask16, from.0.cast())
        })
    }

    #[inline(always)]
    unsafe fn store(self, to: Ptr<T>, lanes: usize) {
        // SAFETY: the caller's promise.
        unsafe { _mm512_mask_storeu_ps(to.0.cast(), Self::mask(lanes), self.0) }
    }

    #[inline(always)]
    unsafe fn stream(self, to: Ptr<T>) {
        // SAFETY: the caller's promise.
        unsafe { _mm512_stream_ps(to.0.cast(), self.0) }
    }

    #[inline(always)]
    unsafe fn collect(address: impl Fn(usize) -> Ptr<T>) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            let (low, high) = (Avx2::collect(&address), Avx2::collect(|lane| address(lane + Self::LANES / 2)));
            Self::new(_mm512_insertf32x8::<1>(_mm512_castps256_ps512(low.0), high.0))
        }
    }

    #[inline(always)]
    unsafe fn sum(self) -> T {
        // SAFETY: the caller's promise.
        unsafe { Avx2::new(_mm512_castps512_ps256(self.0)).plus(Avx2::new(_mm512_extractf32x8_ps::<1>(self.0))).sum() }
    }

    #[inline(always)]
    unsafe fn interleave(self, other: Self) -> [Self; 2] {
        // SAFETY: the caller's promise.
        unsafe {
            let [low, high]: [__m512i; 2] = transmute_copy(&Self::INTERLEAVED);
            [
                Self::new(_mm512_permutex2var_ps(self.0, low, other.0)),
                Self::new(_mm512_permutex2var_ps(self.0, high, other.0)),
            ]
        }
    }
}
