//! Adding up products, for each pair of an array's type and a sum's.

use crate::backend::cpu::simd::{Isa, Stored};
use crate::base::*;

/// A type whose products add up to an `S`.
pub trait Term<S>: Element {
    /// A sum in progress.
    type Partial: Copy + Default + Send;
    /// How many sums to keep in progress at once, so that none waits for its last addition. It is 4, 8 or 16.
    const LANES: usize = 16;

    fn add_product(sum: Self::Partial, x: Self, y: Self, isa: Isa) -> Self::Partial;
    fn merge(a: Self::Partial, b: Self::Partial) -> Self::Partial;
    /// The sum, as if each `x` had been conjugated if that is asked for.
    fn finish(sum: Self::Partial, conjugate: bool) -> S;
}

macro_rules! real_terms {
    ($($type:ty => $sum:ty: $widen:expr, $multiply_add:expr, $add:expr;)+) => {
        $(impl Term<$sum> for $type {
            type Partial = $sum;

            #[inline(always)]
            fn add_product(sum: $sum, x: Self, y: Self, isa: Isa) -> $sum {
                $multiply_add($widen(x, isa), $widen(y, isa), sum)
            }

            #[inline(always)]
            fn merge(a: $sum, b: $sum) -> $sum {
                $add(a, b)
            }

            #[inline(always)]
            fn finish(sum: $sum, _: bool) -> $sum {
                sum
            }
        })+
    };
}

real_terms! {
    f32 => f32: Stored::widen, f32::times_plus, std::ops::Add::add;
    f64 => f64: Stored::widen, f64::times_plus, std::ops::Add::add;
    f16 => f32: Stored::widen, f32::times_plus, std::ops::Add::add;
    bf16 => f32: Stored::widen, f32::times_plus, std::ops::Add::add;
    i8 => f32: |x, _| f32::from(x), f32::times_plus, std::ops::Add::add;
    i8 => i32: |x, _| i32::from(x), |x: i32, y: i32, sum: i32| sum.wrapping_add(x * y), i32::wrapping_add;
}

/// The four products of parts are summed apart, which takes two vector operations and leaves the signs until last.
macro_rules! complex_terms {
    ($($complex:ty),+) => {
        $(impl Term<Self> for $complex {
            type Partial = [Self; 2];
            const LANES: usize = 4;

            #[inline(always)]
            fn add_product([straight, crossed]: [Self; 2], x: Self, y: Self, _: Isa) -> [Self; 2] {
                [
                    Self::new(x.re.times_plus(y.re, straight.re), x.im.times_plus(y.im, straight.im)),
                    Self::new(x.im.times_plus(y.re, crossed.re), x.re.times_plus(y.im, crossed.im)),
                ]
            }

            #[inline(always)]
            fn merge(a: [Self; 2], b: [Self; 2]) -> [Self; 2] {
                [a[0] + b[0], a[1] + b[1]]
            }

            #[inline(always)]
            fn finish([straight, crossed]: [Self; 2], conjugate: bool) -> Self {
                if conjugate {
                    Self::new(straight.re + straight.im, crossed.im - crossed.re)
                } else {
                    Self::new(straight.re - straight.im, crossed.im + crossed.re)
                }
            }
        })+
    };
}

complex_terms!(C32, C64);
