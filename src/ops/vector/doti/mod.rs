//! The dot product of a sparse and a dense vector. The order of the sum depends on the number of entries alone.

mod cpu;
mod term;

use super::entries::{Entries, Writes, same_type};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::{DenseVector, Handle, SparseVector};
use crate::runtime::{Arrays, Operation, Output, When};
use std::ffi::c_void;
use term::Term;

/// A sum in `S` of products of `T`s. There may be no entries.
struct Dot<T, S, I> {
    entries: Entries<T, I>,
    /// Whether `x` is conjugated.
    conjugate: bool,
    result: Output<S>,
    /// ROCm 5 has a host result ready when the call returns. ROCm 6 only queues it.
    waits: bool,
}

impl<T: Term<S>, S: Element, I: Index> Dot<T, S, I> {
    #[inline(always)]
    unsafe fn submit<U>(handle: &Handle, mut entries: Entries<T, I>, conjugate: bool, result: *mut U) -> Result {
        if entries.nnz == 0 {
            if handle.is_rocm5() {
                return Ok(());
            }
            entries.y = Ptr::NULL;
        }
        let waits = handle.is_rocm5() && handle.pointer_mode() == PointerMode::Host;
        // SAFETY: the caller's promise.
        unsafe { handle.submit(Self { entries, conjugate, result: handle.output(result), waits }) }
    }
}

impl<T: Term<S>, S: Element, I: Index> Operation for Dot<T, S, I> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.entries.list(Writes::Neither, list);
        self.result.list("result", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.entries.check() }
    }

    #[inline(always)]
    unsafe fn cpu(&mut self, when: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { cpu::dot(self, when) }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        const THREADS: u32 = 256;
        let blocks = self.entries.nnz.div_ceil(4 * THREADS as usize).clamp(1, 1024);
        let (entries, conjugate) = (self.entries.on_device(queue, c"rocsparse_spvv: x_ind")?, self.conjugate as i64);
        let space = queue.workspace::<S>(usize::from(blocks > 1), blocks)?;
        let kernel = Kernel::new("vector/doti.cu", "doti", [T::CUDA, S::CUDA, I::CUDA]);
        // SAFETY: the caller's promise; the arguments are in the kernel's order, and there is a sum for each block.
        unsafe {
            self.result.set_by(queue, |result| {
                let grid = Grid::blocks(blocks, THREADS);
                queue.launch(kernel, grid, [&entries, &conjugate, &blocks, &space.counters, &space.values, &result])
            })
        }?;
        if self.waits && !queue.is_capturing()? { queue.synchronize() } else { Ok(()) }
    }
}

/// # Safety
/// The arguments are as `rocsparse_sdoti` documents.
#[inline(always)]
pub unsafe fn typed<T: Term<T>>(
    handle: &Handle, conjugate: bool, nnz: rocsparse_int, x_val: *const T, x_ind: *const rocsparse_int, y: *const T,
    result: *mut T, idx_base: rocsparse_index_base,
) -> Result {
    enums!(idx_base);
    sizes!(nnz);
    arrays!(nnz: x_val, x_ind, y);
    arrays!((handle.pick(nnz, 1)): result);
    // SAFETY: the caller's promise.
    unsafe { Dot::<T, T, i32>::submit(handle, Entries::typed(nnz, x_val, x_ind, y, idx_base), conjugate, result) }
}

/// # Safety
/// The arguments are as `rocsparse_spvv` documents.
pub unsafe fn generic(
    handle: &Handle, trans: rocsparse_operation, x: Object<SparseVector>, y: Object<DenseVector>, result: *mut c_void,
    compute_type: rocsparse_datatype, buffer_size: *mut usize, temp_buffer: *mut c_void,
) -> Result {
    use DataType::*;
    enums!(trans, compute_type);
    objects!(x, y);
    pointers!(result);
    if temp_buffer.is_null() {
        pointers!(buffer_size);
    }
    same_type(x, y)?;
    let uniform = compute_type == x.data_type;
    ensure!(uniform || !handle.is_rocm5(), NotImplemented, "compute_type = {:?} is not the type of x", {
        compute_type
    });
    with_index!(x.index_type, I => with_type!((x.data_type, compute_type), (T, S) in {
        (F32, F32) => (f32, f32), (F64, F64) => (f64, f64),
        (C32, C32) => (crate::base::C32, crate::base::C32), (C64, C64) => (crate::base::C64, crate::base::C64),
        (I8, I32) => (i8, i32), (I8, F32) => (i8, f32), (F16, F32) => (f16, f32), (Bf16, F32) => (bf16, f32),
    } => {
        if temp_buffer.is_null() {
            // The buffer goes unused, but a null one would make the next call a query too.
            return outputs!(buffer_size = 4);
        }
        let offered = trans != Transpose::Plain || !matches!(compute_type, C32 | C64);
        ensure!(offered, NotImplemented, "trans = transpose is not offered for complex vectors; use none");
        // SAFETY: the caller's promise.
        unsafe { Dot::<T, S, I>::submit(handle, Entries::generic(x, y)?, trans == Transpose::Conjugate, result) }
    }))
}
