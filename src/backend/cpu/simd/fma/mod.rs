//! The fused multiply-add on one thread: `out[i] = a[i] · b[i] + c[i]`, rounded once.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
pub mod registers;

use crate::backend::cpu::simd;
use crate::base::{Element, Ptr, bf16, f16};
use crate::math::fma::Fused;
#[cfg(target_arch = "x86_64")]
pub use registers::scalar;
use std::{marker::PhantomData, ops::Range};

/// What the vector loops of this architecture need of a format.
#[cfg(target_arch = "x86_64")]
pub trait VectorFormat: avx2::Blocks + avx512::Line {}
#[cfg(not(target_arch = "x86_64"))]
pub trait VectorFormat {}

/// One of the four floating-point formats.
pub trait FloatFormat: Element + Fused + VectorFormat {
    /// The operation with the instructions that every CPU of this architecture has.
    #[inline(always)]
    fn baseline(a: Self, b: Self, c: Self) -> Self {
        Self::fused(a, b, c)
    }
}

macro_rules! formats {
    ($($type:ty $(: $instruction:ident)?),+) => {
        $(impl VectorFormat for $type {}

        impl FloatFormat for $type {
            $(#[cfg(target_arch = "aarch64")]
            #[inline(always)]
            fn baseline(a: Self, b: Self, c: Self) -> Self {
                a.$instruction(b, c)
            })?
        })+
    };
}

formats!(f16, bf16, f32: mul_add, f64: mul_add);

#[cfg(not(target_arch = "x86_64"))]
pub fn scalar<T: FloatFormat>(a: T, b: T, c: T) -> T {
    T::baseline(a, b, c)
}

/// How a loop treats the caches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traffic {
    /// The arrays fit in the cores' own caches, where a prefetch only takes up a load slot.
    Plain,
    Prefetched,
    /// The output would not stay in any cache, so it goes past them, which saves reading it first.
    Streamed,
}

/// The addresses of the four arrays, on any device.
#[derive(Clone, Copy)]
pub struct FmaPtr<T> {
    pub n: usize,
    pub a: Ptr<T>,
    pub b: Ptr<T>,
    pub c: Ptr<T>,
    pub out: Ptr<T>,
}

impl<T> FmaPtr<T> {
    #[inline(always)]
    pub fn part(&self, range: Range<usize>) -> Self {
        let [a, b, c, out] = [self.a, self.b, self.c, self.out].map(|array| array.at(range.start));
        Self { n: range.len(), a, b, c, out }
    }

    /// # Safety
    /// Each array holds `n` aligned elements in host memory. `out` is one of the inputs, or lies apart from them all.
    /// While the view lives, nothing else uses `out` or writes an input.
    #[inline(always)]
    pub unsafe fn view_mut(&self) -> FmaMut<'_, T> {
        FmaMut(self, PhantomData)
    }
}

/// The four arrays in host memory, with the sole use of the output.
pub struct FmaMut<'a, T>(&'a FmaPtr<T>, PhantomData<&'a mut [T]>);

impl<T: FloatFormat> FmaMut<'_, T> {
    #[inline(always)]
    pub fn ptr(&self) -> FmaPtr<T> {
        *self.0
    }

    /// For a short vector. `f32` and `f64` run in the caller's floating-point mode, as their scalar overloads do.
    #[inline(always)]
    pub fn run_short(self) {
        let _mode = (size_of::<T>() == 2).then(simd::DefaultFloatMode::enter);
        self.run(Traffic::Plain);
    }

    #[inline(always)]
    pub fn run(self, traffic: Traffic) {
        match simd::level() {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the view's arrays are in host memory, and the CPU has the features of its level.
            simd::SimdLevel::Avx512 => unsafe { avx512::run(self.0, traffic) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            simd::SimdLevel::Avx2 => unsafe { avx2::run(self.0, traffic == Traffic::Streamed) },
            _ => self.portable(),
        }
        if traffic == Traffic::Streamed {
            simd::finish_streaming();
        }
    }

    #[inline(never)]
    fn portable(self) {
        // A block is read whole before any of it is written, so the loop vectorises although `out` may be an input.
        const BLOCK: usize = 16;
        let FmaPtr { n, a, b, c, out } = *self.0;
        // SAFETY: the view's arrays hold `n` elements, and every index is below that.
        unsafe {
            for block in 0..n / BLOCK {
                let mut results = [T::default(); BLOCK];
                for (result, i) in results.iter_mut().zip(block * BLOCK..) {
                    *result = T::baseline(a.get(i), b.get(i), c.get(i));
                }
                out.cast().set(block, results);
            }
            for i in n - n % BLOCK..n {
                out.set(i, T::baseline(a.get(i), b.get(i), c.get(i)));
            }
        }
    }
}
