//! The fused multiply-add on arrays: `out[i] = a[i] · b[i] + c[i]`, rounded once.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod cpu;
mod cuda;
#[cfg(target_arch = "x86_64")]
pub mod registers;

use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use cpu::Format;
#[cfg(target_arch = "x86_64")]
pub use registers::scalar;
use std::{ffi::c_void, ops::Range};

/// Each array holds `n` aligned elements. `out` is one of the inputs, or lies apart from them all.
#[derive(Clone, Copy)]
pub struct Fma<T> {
    n: usize,
    a: Ptr<T>,
    b: Ptr<T>,
    c: Ptr<T>,
    out: Ptr<T>,
}

impl<T> Fma<T> {
    #[inline(always)]
    fn checked(n: usize, a: *const c_void, b: *const c_void, c: *const c_void, out: *mut c_void) -> Result<Self> {
        ensure!(n <= isize::MAX as usize / size_of::<T>(), InvalidSize, "n = {} is more than any array can hold", {
            n
        });
        arrays!(n: a, b, c, out);
        let [a, b, c, out] = [a, b, c, out].map(Ptr::<T>::new);
        Self::check(n, "a", a, out)?;
        Self::check(n, "b", b, out)?;
        Self::check(n, "c", c, out)?;
        Self::check(n, "out", out, out)?;
        Ok(Self { n, a, b, c, out })
    }

    /// The messages take copies, so that the arguments need no address unless one is refused.
    #[inline(always)]
    fn check(n: usize, name: &str, array: Ptr<T>, out: Ptr<T>) -> Result {
        let aligned = array.0.is_aligned() || n == 0;
        ensure!(aligned, InvalidPointer, "{} = {:?} is not aligned for its type", { name }, { array });
        let apart = array == out || !array.overlaps(n, out, n);
        ensure!(apart, InvalidPointer, "out = {:?} overlaps {} = {:?} but is not the same array", { out }, { name }, {
            array
        });
        Ok(())
    }

    #[inline(always)]
    fn part(&self, range: Range<usize>) -> Self {
        let [a, b, c, out] = [self.a, self.b, self.c, self.out].map(|array| array.at(range.start));
        Self { n: range.len(), a, b, c, out }
    }
}

impl<T: Format> Operation for Fma<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.reads("a", &mut self.a, self.n);
        list.reads("b", &mut self.b, self.n);
        list.reads("c", &mut self.c, self.n);
        list.writes("out", &mut self.out, self.n);
    }

    #[inline(always)]
    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { cpu::arrays(self) };
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the caller's promise.
        unsafe { cuda::launch(self, queue) }
    }
}

/// `with_type!` over the four formats.
macro_rules! with_format {
    ($data_type:ident, $T:ident => $body:expr) => {
        with_type!($data_type, $T in {
            DataType::F16 => f16,
            DataType::Bf16 => bf16,
            DataType::F32 => f32,
            DataType::F64 => f64,
        } => $body)
    };
}

/// # Safety
/// The arrays are as `anysparse_fma` documents.
#[inline(always)]
pub unsafe fn arrays(
    handle: &Handle, data_type: rocsparse_datatype, n: i64, a: *const c_void, b: *const c_void, c: *const c_void,
    out: *mut c_void,
) -> Result {
    enums!(data_type);
    sizes!(n);
    with_format!(data_type, T => {
        let work = Fma::<T>::checked(n, a, b, c, out)?;
        // SAFETY: the caller's promise.
        if n == 0 { Ok(()) } else { unsafe { handle.submit(work) } }
    })
}

/// # Safety
/// The arrays are as `anysparse_fma_lanes` documents.
#[inline(always)]
pub unsafe fn lanes(
    data_type: rocsparse_datatype, n: i64, a: *const c_void, b: *const c_void, c: *const c_void, out: *mut c_void,
) -> Result {
    enums!(data_type);
    sizes!(n);
    // SAFETY: the caller's promise.
    with_format!(data_type, T => Fma::<T>::checked(n, a, b, c, out).map(|work| unsafe { cpu::lanes(&work) }))
}

#[cfg(not(target_arch = "x86_64"))]
pub fn scalar<T: Format>(a: T, b: T, c: T) -> T {
    T::fused(a, b, c)
}
