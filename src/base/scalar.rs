//! Arithmetic on the four floating-point value types, defined once. The kernels have the same formulas.
//!
//! AMD's tests compare some results exactly, so the order of roundings is part of the interface. `num-complex`'s
//! own `*` and `/` round differently: generic code cannot reach them, and other code must not.

use super::{C32, C64, DataType, Element};
use std::ops::{Add, Div, Mul, Neg, Sub};

pub trait Scalar: Element + Add<Output = Self> + Sub<Output = Self> + Neg<Output = Self> {
    type Real: Real;
    const DATA_TYPE: DataType;
    const IS_COMPLEX: bool;
    const ZERO: Self;
    const ONE: Self;

    /// A real type drops `im`.
    fn from_parts(re: Self::Real, im: Self::Real) -> Self;
    fn re(self) -> Self::Real;
    fn im(self) -> Self::Real;

    #[inline(always)]
    fn conj(self) -> Self {
        Self::from_parts(self.re(), -self.im())
    }

    /// `self · b`.
    fn times(self, b: Self) -> Self;

    /// `self · q + r`, fused. A scale factor goes in `self`.
    fn times_plus(self, q: Self, r: Self) -> Self;

    /// `self / b`, to a few roundings of its magnitude if that is in range, however large or small the operands are.
    fn over(self, b: Self) -> Self;

    /// As `over`, for the rare operands that a quicker formula has turned down.
    fn over_extreme(self, b: Self) -> Self;

    /// `1 / self`, if multiplying by it is as good as dividing. Zero, infinity and NaN have none.
    fn reciprocal(self) -> Option<Self>;

    /// `self · (1 / b)` if `b` has a `reciprocal`, and `self / b` otherwise.
    #[inline(always)]
    fn times_reciprocal(self, b: Self) -> Self {
        match b.reciprocal() {
            Some(inverse) => self.times(inverse),
            None => self.over_extreme(b),
        }
    }

    /// The absolute value.
    fn magnitude(self) -> Self::Real;
}

pub trait Real:
    Scalar<Real = Self> + Mul<Output = Self> + Div<Output = Self> + PartialOrd + From<f32> + Into<f64>
{
    /// The least normal number, and the largest finite one.
    const LEAST: Self;
    const MOST: Self;

    fn square_root(self) -> Self;

    fn hypotenuse(self, other: Self) -> Self;

    /// Whether it is neither zero, subnormal, infinite nor NaN.
    fn is_normal(self) -> bool;

    /// Whether it and its reciprocal are both normal.
    fn is_invertible(self) -> bool;
}

/// `a · conj(b)`, rounded as a quotient's numerator is.
#[inline(always)]
fn times_conjugate<T: Scalar>(a: T, b: T) -> T {
    T::from_parts(a.re().times_plus(b.re(), a.im() * b.im()), a.im().times_plus(b.re(), -a.re() * b.im()))
}

/// The square of the magnitude.
#[inline(always)]
fn norm<T: Scalar>(value: T) -> T::Real {
    times_conjugate(value, value).re()
}

macro_rules! scalars {
    ($real:ty: $real_tag:ident, $complex:ty: $complex_tag:ident) => {
        impl Real for $real {
            const LEAST: Self = Self::MIN_POSITIVE;
            const MOST: Self = Self::MAX;

            #[inline(always)]
            fn square_root(self) -> Self {
                self.sqrt()
            }

            #[inline(always)]
            fn hypotenuse(self, other: Self) -> Self {
                self.hypot(other)
            }

            #[inline(always)]
            fn is_normal(self) -> bool {
                self.is_normal()
            }

            #[inline(always)]
            fn is_invertible(self) -> bool {
                // Without its sign, a number's bits are ordered as its size is. So one comparison serves.
                let [size, least, most] = [self, Self::LEAST, 1.0 / Self::LEAST].map(|it| it.to_bits() << 1);
                size.wrapping_sub(least) <= most - least
            }
        }

        impl Scalar for $real {
            type Real = Self;
            const DATA_TYPE: DataType = DataType::$real_tag;
            const IS_COMPLEX: bool = false;
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;

            #[inline(always)]
            fn from_parts(re: Self, _: Self) -> Self {
                re
            }

            #[inline(always)]
            fn re(self) -> Self {
                self
            }

            #[inline(always)]
            fn im(self) -> Self {
                0.0
            }

            #[inline(always)]
            fn times(self, b: Self) -> Self {
                self * b
            }

            #[inline(always)]
            fn times_plus(self, q: Self, r: Self) -> Self {
                self.mul_add(q, r)
            }

            #[inline(always)]
            fn over(self, b: Self) -> Self {
                self / b
            }

            #[cold]
            #[inline]
            fn over_extreme(self, b: Self) -> Self {
                self / b
            }

            #[inline(always)]
            fn reciprocal(self) -> Option<Self> {
                self.is_invertible().then_some(1.0 / self)
            }

            #[inline(always)]
            fn magnitude(self) -> Self {
                self.abs()
            }
        }

        impl Scalar for $complex {
            type Real = $real;
            const DATA_TYPE: DataType = DataType::$complex_tag;
            const IS_COMPLEX: bool = true;
            const ZERO: Self = Self::new(0.0, 0.0);
            const ONE: Self = Self::new(1.0, 0.0);

            #[inline(always)]
            fn from_parts(re: $real, im: $real) -> Self {
                Self::new(re, im)
            }

            #[inline(always)]
            fn re(self) -> $real {
                self.re
            }

            #[inline(always)]
            fn im(self) -> $real {
                self.im
            }

            #[inline(always)]
            fn times(self, b: Self) -> Self {
                Self::new(self.re.mul_add(b.re, -self.im * b.im), self.im.mul_add(b.re, self.re * b.im))
            }

            #[inline(always)]
            fn times_plus(self, q: Self, r: Self) -> Self {
                Self::new(
                    (-self.im).mul_add(q.im, self.re.mul_add(q.re, r.re)),
                    self.re.mul_add(q.im, self.im.mul_add(q.re, r.im)),
                )
            }

            #[inline(always)]
            fn over(self, b: Self) -> Self {
                let (numerator, norm) = (times_conjugate(self, b), norm(b));
                // It comes before the branch, so that quotients with one divisor share it.
                let scale = 1.0 / norm;
                // These products leave the type's range long before the quotient does.
                let is_in_range = (numerator.re.abs() + numerator.im.abs()).is_invertible() || self == Self::ZERO;
                if is_in_range && norm.is_invertible() { numerator.scale(scale) } else { self.over_extreme(b) }
            }

            #[cold]
            #[inline(never)]
            fn over_extreme(self, b: Self) -> Self {
                if b.im == 0.0 {
                    return self.unscale(b.re);
                }
                if b.re.is_infinite() || b.im.is_infinite() {
                    return self.scale(0.0);
                }
                // Each operand is split into a real size and a complex number near 1, and those are divided apart.
                let size = |it: Self| it.re.abs().max(it.im.abs()).clamp(<$real>::LEAST, <$real>::MOST);
                let (above, below) = (size(self), size(b));
                let (a, b) = (self.unscale(above), b.unscale(below));
                // The ratio of the sizes may be twice the quotient.
                let headroom = if (above / below).is_infinite() { 4.0 } else { 1.0 };
                times_conjugate(a, b).unscale(norm(b)).scale(above / headroom / below).scale(headroom)
            }

            #[inline(always)]
            fn reciprocal(self) -> Option<Self> {
                let norm = norm(self);
                norm.is_invertible().then_some(times_conjugate(Self::ONE, self).scale(1.0 / norm))
            }

            #[inline(always)]
            fn magnitude(self) -> $real {
                let (re, im) = (self.re.abs(), self.im.abs());
                let (large, small) = if re > im { (re, im) } else { (im, re) };
                if small == 0.0 || large.is_infinite() {
                    large
                } else {
                    large * (small / large).mul_add(small / large, 1.0).sqrt()
                }
            }
        }
    };
}

scalars!(f32: F32, C32: C32);
scalars!(f64: F64, C64: C64);
