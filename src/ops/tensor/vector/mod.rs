//! What tensors need of vectors beyond the matrix product's `Lanes`. The 16-bit types become f32 as they are read.

#[cfg(target_arch = "x86_64")]
mod x86;

use super::layout::step;
use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES, Single};
use crate::base::{DataType, Ptr, Real, Scalar, bf16, f16};
use crate::math::{Isa, Stored};
use std::array;

/// A type that tensors hold.
pub trait Number: Stored<Wide: Real + From<f32>> {
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    const TYPE: DataType;
    fn count(count: usize) -> Self::Wide;
}

macro_rules! numbers {
    ($($type:ty: $tag:ident),+) => {
        $(impl Number for $type {
            const TYPE: DataType = DataType::$tag;

            #[inline(always)]
            fn count(count: usize) -> Self::Wide {
                count as i64 as Self::Wide
            }
        })+
    };
}

numbers!(f16: F16, bf16: Bf16, f32: F32, f64: F64);

/// # Safety
/// A `T` is at `address`, which need not be aligned.
#[inline(always)]
pub unsafe fn read<T: Number>(address: Ptr<u8>, isa: Isa) -> T::Wide {
    // SAFETY: the caller's promise.
    unsafe { address.cast::<T>().0.read_unaligned() }.widen(isa)
}

/// # Safety
/// As for `Lanes`. `read` and `write` touch `lanes` adjacent elements, which need no alignment.
pub trait Vector: Lanes {
    unsafe fn read<T: Number<Wide = Self::Value>>(from: Ptr<u8>, lanes: usize) -> Self;
    unsafe fn write<T: Number<Wide = Self::Value>>(self, to: Ptr<u8>, lanes: usize);
    /// As `read`, for elements `stride` bytes apart.
    #[inline(always)]
    unsafe fn read_strided<T: Number<Wide = Self::Value>>(from: Ptr<u8>, stride: isize, lanes: usize) -> Self {
        // SAFETY: the caller's promise; spare lanes repeat the last element.
        unsafe {
            let address = |lane: usize| step(from, lane.min(lanes - 1), stride);
            if size_of::<T>() > 2 && Self::LANES > 1 {
                return Self::collect(|lane| address(lane).cast());
            }
            let elements: [T; MOST_LANES] =
                array::from_fn(|lane| address(lane.min(Self::LANES - 1)).cast::<T>().0.read_unaligned());
            Self::read::<T>(Ptr::new(&elements), Self::LANES)
        }
    }

    /// As `write`, for elements `stride` bytes apart.
    #[inline(always)]
    unsafe fn write_strided<T: Number<Wide = Self::Value>>(self, to: Ptr<u8>, stride: isize, lanes: usize) {
        let mut elements = [T::default(); MOST_LANES];
        // SAFETY: the caller's promise; no vector has more lanes than that.
        unsafe {
            self.write::<T>(Ptr::new(&raw mut elements), Self::LANES);
            (0..lanes).for_each(|lane| step(to, lane, stride).cast::<T>().0.write_unaligned(elements[lane]));
        }
    }

    unsafe fn over(self, other: Self) -> Self;
    /// NaN if either is.
    unsafe fn max(self, other: Self) -> Self;

    #[inline(always)]
    unsafe fn isa() -> Isa {
        // SAFETY: the caller's promise; every vector of several lanes takes AVX2.
        unsafe { Isa::new(Self::LANES > 1) }
    }

    #[inline(always)]
    unsafe fn minus(self, other: Self) -> Self {
        // SAFETY: the caller's promise.
        unsafe { self.plus(other.times(Self::splat(-Self::Value::ONE))) }
    }
}

impl<S: Real> Vector for Single<S> {
    #[inline(always)]
    unsafe fn read<T: Number<Wide = S>>(from: Ptr<u8>, _: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe { Self::splat(read::<T>(from, Isa::PORTABLE)) }
    }

    #[inline(always)]
    unsafe fn write<T: Number<Wide = S>>(self, to: Ptr<u8>, _: usize) {
        // SAFETY: the caller's promise.
        unsafe { to.cast::<T>().0.write_unaligned(T::narrow(self.sum(), Isa::PORTABLE)) }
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
