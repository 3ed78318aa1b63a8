//! What elimination needs of a vector beyond sums and products, and moving systems into its lanes and back.

use crate::backend::cpu::simd;
use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES, Single};
use crate::base::{Ptr, Scalar};

/// How many bytes ahead to prefetch along a system.
const AHEAD: usize = 256;

/// # Safety
/// As for `Lanes`.
pub trait Pivots: Lanes {
    unsafe fn negated(self) -> Self;

    /// `self / divisor`, for operands of any size. Complex vectors multiply by the reciprocal, which the compiler shares
    /// between quotients. Real ones divide, since that extra rounding shows in single-precision residuals.
    unsafe fn over(self, divisor: Self) -> Self;

    /// `then` in the lanes where `self` is larger than `other` in `size`, and `otherwise` in the rest.
    unsafe fn if_larger(self, other: Self, then: Self, otherwise: Self) -> Self;
}

/// As in LAPACK, the size of a complex number is `|re| + |im|`.
#[inline(always)]
pub fn size<T: Scalar>(value: T) -> T::Real {
    if T::IS_COMPLEX { value.re().magnitude() + value.im().magnitude() } else { value.magnitude() }
}

/// Turns a square of values, from `row` on in `count` systems of `m` rows, into a vector for each row at `to`.
///
/// # Safety
/// As for `Lanes`. The systems start `stride` apart from `start`, in host memory.
#[inline(always)]
pub unsafe fn gather<V: Lanes>(start: Ptr<V::Value>, row: usize, m: usize, stride: usize, count: usize, to: Ptr<V>) {
    // Near the end of these systems, the start of the next ones is what comes soon.
    let soon = row + (AHEAD / size_of::<V::Value>()).min(m);
    let soon = start.at(if soon < m { soon } else { soon - m + V::LANES * stride });
    // SAFETY: the caller's promise.
    unsafe {
        let mut square = [V::splat(Scalar::ZERO); MOST_LANES];
        for (lane, vector) in square.iter_mut().enumerate().take(V::LANES) {
            simd::prefetch_far(soon.at(lane * stride));
            *vector = V::load(start.at(row + lane.min(count - 1) * stride), V::LANES.min(m - row));
        }
        V::transpose(&mut square);
        for (row, vector) in square.iter().enumerate().take(V::LANES) {
            to.set(row, *vector);
        }
    }
}

/// The reverse of `gather`, from a square that it has filled before.
///
/// # Safety
/// As for `gather`.
#[inline(always)]
pub unsafe fn scatter<V: Lanes>(from: Ptr<V>, to: Ptr<V::Value>, stride: usize, count: usize, rows: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        let mut square = [V::splat(Scalar::ZERO); MOST_LANES];
        for (row, vector) in square.iter_mut().enumerate().take(V::LANES) {
            *vector = from.get(row);
        }
        V::transpose(&mut square);
        for (lane, vector) in square.iter().enumerate().take(V::LANES) {
            if lane < count {
                vector.store(to.at(lane * stride), rows);
            }
        }
    }
}

impl<T: Scalar> Pivots for Single<T> {
    #[inline(always)]
    unsafe fn negated(self) -> Self {
        // SAFETY: one lane needs no instructions.
        unsafe { Self::splat(-self.sum()) }
    }

    #[inline(always)]
    unsafe fn over(self, divisor: Self) -> Self {
        // SAFETY: as above.
        unsafe { Self::splat(self.sum().over(divisor.sum())) }
    }

    #[inline(always)]
    unsafe fn if_larger(self, other: Self, then: Self, otherwise: Self) -> Self {
        // SAFETY: as above.
        unsafe { if size(self.sum()) > size(other.sum()) { then } else { otherwise } }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::*;
    use crate::backend::cpu::simd::lanes::{Avx2, Avx512};
    use crate::base::Real;
    use std::{arch::x86_64::*, mem::transmute_copy};

    /// A power of two that is far from 1, and far from the ends of either type's range.
    const MODEST: f32 = (1u64 << 48) as f32;

    /// Calls the f32 or the f64 form of an instruction, which treats the parts of a complex lane alike.
    macro_rules! parts {
        ($single:expr, $double:expr; $($vector:expr),+) => {
            if const { size_of::<T::Real>() == 4 } {
                transmute_copy::<_, Self>(&$single($(transmute_copy::<Self, _>(&$vector)),+))
            } else {
                transmute_copy::<_, Self>(&$double($(transmute_copy::<Self, _>(&$vector)),+))
            }
        };
    }

    /// `swap` exchanges the parts of each complex lane. `pick(a, b, x, y)` is `x` where `a > b`, else `y`.
    macro_rules! pivots {
        ($vector:ident: multiply $mul_ps:expr, $mul_pd:expr; divide $div_ps:expr, $div_pd:expr; xor $xor:expr;
         and_not $and_not:expr; min $min_ps:expr, $min_pd:expr; max $max_ps:expr, $max_pd:expr;
         swap $swap_ps:expr, $swap_pd:expr; pick $pick_ps:expr, $pick_pd:expr;) => {
            impl<T: Scalar> $vector<T> {
                /// The sign bit in every part.
                #[inline(always)]
                unsafe fn signs() -> Self {
                    // SAFETY: the caller's promise.
                    unsafe { Self::splat(-T::ZERO) }
                }

                /// `value` in every part.
                #[inline(always)]
                unsafe fn all(value: T::Real) -> Self {
                    // SAFETY: whoever called into `Pivots` has enabled the vector's instructions.
                    unsafe { Self::splat(T::from_parts(value, value)) }
                }

                /// The size of each lane, in both its parts.
                #[inline(always)]
                unsafe fn sizes(self) -> Self {
                    // SAFETY: the caller's promise.
                    unsafe {
                        let size = parts!($and_not, $and_not; Self::signs(), self);
                        if T::IS_COMPLEX { size.plus(parts!($swap_ps, $swap_pd; size)) } else { size }
                    }
                }
            }

            impl<T: Scalar> Pivots for $vector<T> {
                #[inline(always)]
                unsafe fn negated(self) -> Self {
                    // SAFETY: the caller's promise.
                    unsafe { parts!($xor, $xor; Self::signs(), self) }
                }

                #[inline(always)]
                unsafe fn over(self, divisor: Self) -> Self {
                    // SAFETY: the caller's promise.
                    unsafe {
                        if !T::IS_COMPLEX {
                            return parts!($div_ps, $div_pd; self, divisor);
                        }
                        let multiply = {
                            #[inline(always)]
                            |a: Self, b: Self| parts!($mul_ps, $mul_pd; a, b)
                        };
                        let clamp = {
                            #[inline(always)]
                            |value: Self, least: Self, most: Self| {
                                parts!($min_ps, $min_pd; parts!($max_ps, $max_pd; value, least), most)
                            }
                        };
                        // The square leaves the type's range long before the result does, so scale by a power of two near
                        // 1 / size: the complement of its exponent.
                        let parts = parts!($and_not, $and_not; Self::signs(), divisor);
                        let size = parts!($max_ps, $max_pd; parts, parts!($swap_ps, $swap_pd; parts));
                        let normal = parts!($max_ps, $max_pd; size, Self::all(T::Real::LEAST));
                        let scale = parts!($and_not, $and_not; normal, Self::all(f32::INFINITY.into()));
                        let unit = multiply(divisor, scale);
                        let squares = multiply(unit, unit);
                        let norm = squares.plus(parts!($swap_ps, $swap_pd; squares));
                        let conjugate = parts!($xor, $xor; unit, Self::splat(T::ZERO.conj()));
                        // The reciprocal takes a modest share of the scale, and the numerator the rest, which is mostly 1.
                        let (least, most) = (Self::all((1.0 / MODEST).into()), Self::all(MODEST.into()));
                        let rest = clamp(Self::all(Scalar::ONE), multiply(scale, least), multiply(scale, most));
                        let inverse = multiply(parts!($div_ps, $div_pd; conjugate, norm), clamp(scale, least, most));
                        // An infinite divisor has a scale of zero, which has made the reciprocal NaN.
                        let inverse = parts!($pick_ps, $pick_pd; size, Self::all(T::Real::MOST), scale, inverse);
                        multiply(self, rest).times(inverse)
                    }
                }

                #[inline(always)]
                unsafe fn if_larger(self, other: Self, then: Self, otherwise: Self) -> Self {
                    // SAFETY: the caller's promise.
                    unsafe { parts!($pick_ps, $pick_pd; self.sizes(), other.sizes(), then, otherwise) }
                }
            }
        };
    }

    macro_rules! picks {
        ($($name:ident: $register:ty = |$mask:ident, $x:ident, $y:ident| $blend:expr, where $compare:ident;)+) => {
            $(#[inline(always)]
            unsafe fn $name(a: $register, b: $register, $x: $register, $y: $register) -> $register {
                // SAFETY: the caller's promise.
                unsafe {
                    let $mask = $compare::<_CMP_GT_OQ>(a, b);
                    $blend
                }
            })+
        };
    }

    picks! {
        pick_8_singles: __m256 = |mask, x, y| _mm256_blendv_ps(y, x, mask), where _mm256_cmp_ps;
        pick_4_doubles: __m256d = |mask, x, y| _mm256_blendv_pd(y, x, mask), where _mm256_cmp_pd;
        pick_16_singles: __m512 = |mask, x, y| _mm512_mask_blend_ps(mask, y, x), where _mm512_cmp_ps_mask;
        pick_8_doubles: __m512d = |mask, x, y| _mm512_mask_blend_pd(mask, y, x), where _mm512_cmp_pd_mask;
    }

    pivots! {
        Avx2: multiply _mm256_mul_ps, _mm256_mul_pd; divide _mm256_div_ps, _mm256_div_pd; xor _mm256_xor_ps;
        and_not _mm256_andnot_ps; min _mm256_min_ps, _mm256_min_pd; max _mm256_max_ps, _mm256_max_pd;
        swap _mm256_permute_ps::<0xB1>, _mm256_permute_pd::<0x5>;
        pick pick_8_singles, pick_4_doubles;
    }

    pivots! {
        Avx512: multiply _mm512_mul_ps, _mm512_mul_pd; divide _mm512_div_ps, _mm512_div_pd; xor _mm512_xor_ps;
        and_not _mm512_andnot_ps; min _mm512_min_ps, _mm512_min_pd; max _mm512_max_ps, _mm512_max_pd;
        swap _mm512_permute_ps::<0xB1>, _mm512_permute_pd::<0x55>;
        pick pick_16_singles, pick_8_doubles;
    }
}
