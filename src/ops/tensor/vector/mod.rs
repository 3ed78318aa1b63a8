//! What tensors need of vectors beyond the matrix product's `Lanes`. The 16-bit types become f32 as they are read.

#[cfg(target_arch = "x86_64")]
mod x86;

use crate::backend::cpu::lanes::{Lanes, Single};
use crate::base::{DataType, Element, Ptr, Real, Scalar, bf16, f16};

/// A type that tensors hold.
pub trait Number: Element {
    /// The type that arithmetic is done in.
    type Sum: Real + From<f32>;
    const TYPE: DataType;
    fn widen(self) -> Self::Sum;
    fn narrow(sum: Self::Sum) -> Self;
    fn count(count: usize) -> Self::Sum;
}

macro_rules! numbers {
    ($($type:ty: $tag:ident in $sum:ty, $widen:expr, $narrow:expr;)+) => {
        $(impl Number for $type {
            type Sum = $sum;
            const TYPE: DataType = DataType::$tag;

            #[inline(always)]
            fn widen(self) -> $sum {
                $widen(self)
            }

            #[inline(always)]
            fn narrow(sum: $sum) -> Self {
                $narrow(sum)
            }

            #[inline(always)]
            fn count(count: usize) -> $sum {
                count as i64 as $sum
            }
        })+
    };
}

numbers! {
    f16: F16 in f32, f16::to_f32, f16::from_f32;
    bf16: Bf16 in f32, bf16::to_f32, bf16::from_f32;
    f32: F32 in f32, f32::from, f32::from;
    f64: F64 in f64, f64::from, f64::from;
}

/// # Safety
/// A `T` is at `address`, which need not be aligned.
#[inline(always)]
pub unsafe fn read<T: Number>(address: Ptr<u8>) -> T::Sum {
    // SAFETY: the caller's promise.
    unsafe { address.cast::<T>().0.read_unaligned() }.widen()
}

/// # Safety
/// As for `Lanes`. `read` and `write` touch `lanes` adjacent elements, which need no alignment.
pub trait Vector: Lanes {
    unsafe fn read<T: Number<Sum = Self::Value>>(from: Ptr<u8>, lanes: usize) -> Self;
    unsafe fn write<T: Number<Sum = Self::Value>>(self, to: Ptr<u8>, lanes: usize);
    unsafe fn over(self, other: Self) -> Self;
    /// NaN if either is.
    unsafe fn max(self, other: Self) -> Self;

    #[inline(always)]
    unsafe fn minus(self, other: Self) -> Self {
        // SAFETY: the caller's promise.
        unsafe { self.plus(other.times(Self::splat(-Self::Value::ONE))) }
    }
}

impl<S: Real> Vector for Single<S> {
    #[inline(always)]
    unsafe fn read<T: Number<Sum = S>>(from: Ptr<u8>, _: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe { Self::splat(read::<T>(from)) }
    }

    #[inline(always)]
    unsafe fn write<T: Number<Sum = S>>(self, to: Ptr<u8>, _: usize) {
        // SAFETY: the caller's promise.
        unsafe { to.cast::<T>().0.write_unaligned(T::narrow(self.sum())) }
    }

    #[inline(always)]
    unsafe fn over(self, other: Self) -> Self {
        // SAFETY: one lane needs no special instruction.
        unsafe { Self::splat(self.sum() / other.sum()) }
    }

    #[inline(always)]
    unsafe fn max(self, other: Self) -> Self {
        // SAFETY: one lane needs no special instruction.
        let (a, b) = unsafe { (self.sum(), other.sum()) };
        if b > a || b.partial_cmp(&b).is_none() { other } else { self }
    }
}
