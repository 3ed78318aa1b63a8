//! The fused multiply-add on arrays: `out[i] = a[i] · b[i] + c[i]`, rounded once.

mod cpu;

use crate::backend::cpu::simd::fma::{FloatFormat, FmaPtr};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use std::ffi::c_void;

/// Refuses arrays that are misaligned, and an output that overlaps an input without being it.
#[inline(always)]
fn checked<T>(n: usize, a: *const c_void, b: *const c_void, c: *const c_void, out: *mut c_void) -> Result<FmaPtr<T>> {
    ensure!(n <= isize::MAX as usize / size_of::<T>(), InvalidSize, "n = {} is more than any array can hold", { n });
    arrays!(n: a, b, c, out);
    let [a, b, c, out] = [a, b, c, out].map(Ptr::<T>::new);
    check_array(n, "a", a, out)?;
    check_array(n, "b", b, out)?;
    check_array(n, "c", c, out)?;
    check_array(n, "out", out, out)?;
    Ok(FmaPtr { n, a, b, c, out })
}

/// The messages take copies, so that the arguments need no address unless one is refused.
#[inline(always)]
fn check_array<T>(n: usize, name: &str, array: Ptr<T>, out: Ptr<T>) -> Result {
    let aligned = array.0.is_aligned() || n == 0;
    ensure!(aligned, InvalidPointer, "{} = {:?} is not aligned for its type", { name }, { array });
    let apart = array == out || !array.overlaps(n, out, n);
    ensure!(apart, InvalidPointer, "out = {:?} overlaps {} = {:?} but is not the same array", { out }, { name }, {
        array
    });
    Ok(())
}

impl<T: FloatFormat> Operation for FmaPtr<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.reads("a", &mut self.a, self.n);
        list.reads("b", &mut self.b, self.n);
        list.reads("c", &mut self.c, self.n);
        list.writes("out", &mut self.out, self.n);
    }

    #[inline(always)]
    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has found the arrays on the host, and `checked` has seen their alignment and overlaps.
        cpu::run(unsafe { self.view_mut() });
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { n, a, b, c, out } = *self;
        // As in the kernel, a thread takes 16 bytes of each array.
        let grid = Grid::covering(n.div_ceil(16 / size_of::<T>()));
        // SAFETY: the runtime has found the arrays within the device's reach, and they are in the kernel's order.
        unsafe { queue.launch(Kernel::new("fma/arrays.cu", "fma_arrays", [T::CUDA]), grid, [&n, &a, &b, &c, &out]) }
    }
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
    with_float!(data_type, T => {
        let work = checked::<T>(n, a, b, c, out)?;
        // SAFETY: the header requires four arrays of `n` elements.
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
    // SAFETY: the header requires four arrays of `n` elements on the host, and `checked` sees to the rest.
    with_float!(data_type, T => checked::<T>(n, a, b, c, out).map(|work| unsafe { work.view_mut() }.run_short()))
}
