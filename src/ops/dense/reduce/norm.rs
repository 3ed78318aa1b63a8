//! The Euclidean norm, and the sum of absolute values. Both treat a complex value as two real ones.

use super::{Reduction, sums};
use crate::backend::cpu::simd::lanes::Lanes;
use crate::base::*;
use crate::sparse::VecPtr;
use std::ops::Add;

/// The sum over the parts of `$x`. `$add` takes a vector of them into a vector of sums. It needs an unsafe context, in
/// which `$x` is in host memory.
macro_rules! sum_of_parts {
    ($x:ident, |$vectors:ident, $parts:ident, $sum:ident| $add:expr) => {
        sums::in_pieces::<T, _>(
            $x.len,
            1,
            #[inline(always)]
            move |range| {
                let x = $x.part(range);
                let sum = with_lanes_if!(x.is_contiguous(), T, |$vectors| sums::fold::<_, _, 8>(
                    $vectors,
                    x.len,
                    $vectors.zero(),
                    #[inline(always)]
                    |$sum, i, lanes| {
                        let $parts = sums::load($vectors, x, i, lanes);
                        $add
                    },
                    Lanes::plus
                )
                .sum());
                if T::IS_COMPLEX { sum.re() + sum.im() } else { sum.re() }
            },
            T::Real::add,
        )
    };
}

pub struct AbsoluteSum;

impl<T: Scalar> Reduction<T> for AbsoluteSum {
    type Result = T::Real;
    const CUDA: &str = "Asum";

    #[inline(always)]
    unsafe fn of(x: VecPtr<T>, _: VecPtr<T>) -> T::Real {
        // SAFETY: the caller vouches for `x`.
        unsafe { sum_of_parts!(x, |vectors, parts, sum| sum.plus(parts.abs_by_parts())) }
    }
}

pub struct Norm;

/// The powers of two with which a norm keeps its squares in range. `kernels/dense/reduce.cu` has the same.
pub trait Squares: Real {
    /// A sum of squares from here on has lost nothing that matters to underflow.
    const LEAST_SQUARES: Self;
    /// This brings the squares of a smaller sum into range, and its reciprocal those of a sum that overflows.
    const RESCALE: Self;
}

impl Squares for f32 {
    const LEAST_SQUARES: Self = Self::from_bits((127 - 80) << 23);
    const RESCALE: Self = Self::from_bits((127 + 90) << 23);
}

impl Squares for f64 {
    const LEAST_SQUARES: Self = Self::from_bits((1023 - 900) << 52);
    const RESCALE: Self = Self::from_bits((1023 + 600) << 52);
}

impl<T: Scalar<Real: Squares>> Reduction<T> for Norm {
    type Result = T::Real;
    const CUDA: &str = "Nrm2";

    /// Sums the plain squares. Only if that overflows, or is so small that underflow could show, is it done again with
    /// scaled values.
    #[inline(always)]
    unsafe fn of(x: VecPtr<T>, _: VecPtr<T>) -> T::Real {
        #[cold]
        #[inline(never)]
        unsafe fn scaled<T: Scalar>(x: VecPtr<T>, scale: T::Real) -> T::Real {
            // SAFETY: the caller vouches for `x`.
            let squares = unsafe {
                sum_of_parts!(x, |vectors, parts, sum| {
                    let parts = parts.times_plus_by_parts(vectors.splat_part(scale), vectors.zero());
                    parts.times_plus_by_parts(parts, sum)
                })
            };
            squares.square_root() / scale
        }

        // SAFETY: the caller vouches for `x`.
        unsafe {
            match sum_of_parts!(x, |vectors, parts, sum| parts.times_plus_by_parts(parts, sum)) {
                squares if squares > T::Real::MOST => scaled(x, T::Real::ONE / T::Real::RESCALE),
                squares if squares < T::Real::LEAST_SQUARES => scaled(x, T::Real::RESCALE),
                squares => squares.square_root(),
            }
        }
    }
}
