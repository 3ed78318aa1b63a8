//! What the vectors of every instruction set share. Whatever its values, a register is held as 32-bit words. A part is a
//! real value, or half of a complex one.

use crate::base::f16;
use std::{any::TypeId, mem::transmute_copy};

/// Defines methods that treat all parts alike, each as an expression in registers of f32 and another in those of f64.
macro_rules! instructions {
    ($($name:ident($first:ident $(, $other:ident)*) = $single:expr, $double:expr;)+) => {
        $(#[inline(always)]
        fn $name(self $(, $other: Self)*) -> Self {
            // SAFETY: `self` exists, so the CPU has the instructions. The casts are between a vector and its register.
            unsafe {
                if const { size_of::<T::Real>() == 4 } {
                    let ($first, $($other),*) = (cast(self), $(cast($other)),*);
                    cast($single)
                } else {
                    let ($first, $($other),*) = (cast(self), $(cast($other)),*);
                    cast($double)
                }
            }
        })+

        #[inline(always)]
        fn new(words: Register) -> Self {
            Self(words, PhantomData)
        }

        /// Another vector, with these parts in every lane. A real type drops `im`.
        #[inline(always)]
        fn with_parts(self, re: T::Real, im: T::Real) -> Self {
            // SAFETY: `self` exists, so the CPU has the instructions.
            unsafe { Self::splat(T::from_parts(re, im)) }
        }

        #[inline(always)]
        fn with_all(self, part: T::Real) -> Self {
            self.with_parts(part, part)
        }

        #[inline(always)]
        fn times_i(self) -> Self {
            self.swap_parts().xor(self.with_parts(-T::Real::ZERO, T::Real::ZERO))
        }

        #[inline(always)]
        fn clamp_parts(self, least: Self, most: Self) -> Self {
            self.max_parts(least).min_parts(most)
        }

        /// The `pivot_size` of each lane, in all its parts.
        #[inline(always)]
        fn pivot_sizes(self) -> Self {
            let size = self.abs_by_parts();
            if T::IS_COMPLEX { size.plus(size.swap_parts()) } else { size }
        }
    };
}

/// The arithmetic of `Lanes`, in terms of `instructions!`.
macro_rules! arithmetic {
    () => {
        #[inline(always)]
        fn isa(_: Available<Self>) -> Isa {
            // SAFETY: the argument proves that the CPU has a level with vectors.
            unsafe { Isa::new(true) }
        }

        #[inline(always)]
        fn conj(self) -> Self {
            self.xor(self.with_parts(T::Real::ZERO, -T::Real::ZERO))
        }

        #[inline(always)]
        fn negated(self) -> Self {
            self.with_all(-T::Real::ZERO).xor(self)
        }

        #[inline(always)]
        fn plus(self, other: Self) -> Self {
            self.add_parts(other)
        }

        #[inline(always)]
        fn times(self, other: Self) -> Self {
            if const { !T::IS_COMPLEX } {
                return self.mul_parts(other);
            }
            self.fma_parts(other.real_parts(), self.times_i().mul_parts(other.imaginary_parts()))
        }

        #[inline(always)]
        fn times_plus(self, q: Self, r: Self) -> Self {
            if const { !T::IS_COMPLEX } {
                return self.fma_parts(q, r);
            }
            self.times_i().fma_parts(q.imaginary_parts(), self.fma_parts(q.real_parts(), r))
        }

        #[inline(always)]
        fn over(self, divisor: Self) -> Self {
            /// A power of two that is far from 1, and far from the ends of either type's range.
            const MODEST: f32 = (1u64 << 48) as f32;
            if const { !T::IS_COMPLEX } {
                return self.div_parts(divisor);
            }
            // The square leaves the type's range long before the result does, so scale by a power of two near 1 / size:
            // the complement of its exponent.
            let parts = divisor.abs_by_parts();
            let size = parts.max_parts(parts.swap_parts());
            let scale = size.max_parts(self.with_all(T::Real::LEAST)).not_and(self.with_all(f32::INFINITY.into()));
            let unit = divisor.mul_parts(scale);
            let squares = unit.mul_parts(unit);
            let norm = squares.plus(squares.swap_parts());
            // The reciprocal takes a modest share of the scale, and the numerator the rest, which is mostly 1.
            let (least, most) = (self.with_all((1.0 / MODEST).into()), self.with_all(MODEST.into()));
            let rest = self.with_all(Scalar::ONE).clamp_parts(scale.mul_parts(least), scale.mul_parts(most));
            let inverse = unit.conj().div_parts(norm).mul_parts(scale.clamp_parts(least, most));
            // An infinite divisor has a scale of zero, which has made the reciprocal NaN.
            self.mul_parts(rest).times(size.if_greater(self.with_all(T::Real::MOST), scale, inverse))
        }

        #[inline(always)]
        fn crossed(self) -> Self {
            self.swap_parts()
        }

        #[inline(always)]
        fn times_plus_by_parts(self, q: Self, r: Self) -> Self {
            self.fma_parts(q, r)
        }

        #[inline(always)]
        fn abs_by_parts(self) -> Self {
            self.with_all(-T::Real::ZERO).not_and(self)
        }

        #[inline(always)]
        fn max_by_parts(self, other: Self) -> Self {
            self.max_parts(other)
        }

        #[inline(always)]
        fn first_at_least(self, other: Self) -> Option<usize> {
            let parts = self.parts_at_least(other);
            (parts != 0).then_some((parts.trailing_zeros() >> u32::from(T::IS_COMPLEX)) as usize)
        }

        #[inline(always)]
        fn max_or_nan(self, other: Self) -> Self {
            self.max_parts_or_nan(other)
        }

        #[inline(always)]
        fn if_larger(self, other: Self, then: Self, otherwise: Self) -> Self {
            self.pivot_sizes().if_greater(other.pivot_sizes(), then, otherwise)
        }
    };
}

pub const fn words<T>() -> usize {
    size_of::<T>() / 4
}

/// For each word of a vector, the bit that stands for its lane.
pub const fn lane_bits<T, const WORDS: usize>() -> [u32; WORDS] {
    let (mut bits, mut word) = ([0; WORDS], 0);
    while word < WORDS {
        bits[word] = 1 << (word / words::<T>());
        word += 1;
    }
    bits
}

/// Tells the two 16-bit types apart. The compiler folds it.
#[inline(always)]
pub fn is_f16<S: 'static>() -> bool {
    TypeId::of::<S>() == TypeId::of::<f16>()
}

/// # Safety
/// Both types are registers, or vectors whose instructions the CPU has.
#[inline(always)]
pub unsafe fn cast<From, To>(vector: From) -> To {
    const { assert!(size_of::<From>() == size_of::<To>()) };
    // SAFETY: the sizes agree, and any bits are a vector.
    unsafe { transmute_copy(&vector) }
}
