//! The dot product of a sparse and a dense vector. The order of the sum depends on the number of entries alone.

mod cpu;
mod term;

use super::pair::{self, DevicePair, Writes, same_type};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::{DenseVector, Handle, SparseVector};
use crate::ops::args::{self, TOKEN_BUFFER};
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::VectorPairPtr;
use std::ffi::c_void;
use term::Term;

/// A sum in `S` of products of `T`s. There may be no entries.
struct Dot<T, S, I> {
    pair: VectorPairPtr<T, I>,
    /// Whether `x` is conjugated.
    conjugate: bool,
    result: Output<S>,
    /// Whether the call waits for a GPU to give its result.
    waits: bool,
}

impl<T: Term<S>, S: Element, I: Index> Dot<T, S, I> {
    /// # Safety
    /// As for `Handle::submit`. `result` is a place for an `S`.
    #[inline(always)]
    unsafe fn submit<U>(handle: &Handle, mut pair: VectorPairPtr<T, I>, conjugate: bool, result: *mut U) -> Result {
        if pair.nnz == 0 {
            if handle.release.empty_call_returns_early() {
                return Ok(());
            }
            (pair.y, pair.y_len) = (Ptr::NULL, pair.y_len.and(Some(0)));
        }
        let waits = handle.release.dot_waits_for_host_result() && handle.pointer_mode() == PointerMode::Host;
        // SAFETY: the operation holds only the arrays and the result that this function was given.
        unsafe { handle.submit(Self { pair, conjugate, result: handle.output(result), waits }) }
    }
}

impl<T: Term<S>, S: Element, I: Index> Operation for Dot<T, S, I> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        pair::list(&mut self.pair, Writes::Neither, list);
        self.result.list("result", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has brought the indices to the host.
        unsafe { pair::check(&self.pair, 0) }
    }

    #[inline(always)]
    unsafe fn cpu(&mut self, when: When) -> Result {
        // SAFETY: the runtime has found the arrays on the host, and the C caller leaves them alone during the work.
        let (sum, outcome) = cpu::dot(unsafe { self.pair.view() });
        if outcome.is_ok() || when == When::Deferred {
            // SAFETY: the work is on the CPU, and the call has refused a null result.
            unsafe { self.result.set(T::finish(sum, self.conjugate)) };
        }
        outcome
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        const THREADS: u32 = 256;
        let blocks = self.pair.nnz.div_ceil(4 * THREADS as usize).clamp(1, 1024);
        let (pair, conjugate) = (DevicePair::new(&self.pair, queue, "rocsparse_spvv: x_ind")?, self.conjugate as i64);
        let space = queue.workspace::<S>(usize::from(blocks > 1), blocks)?;
        let kernel = Kernel::new("vector/doti.cu", "doti", [T::CUDA, S::CUDA, I::CUDA]);
        // SAFETY: the runtime has found the arrays within the device's reach. The arguments are in the kernel's order,
        // and there is a sum for each block.
        unsafe {
            self.result.set_by(queue, |result| {
                let grid = Grid::blocks(blocks, THREADS);
                queue.launch(kernel, grid, [&pair, &conjugate, &blocks, &space.counters, &space.values, &result])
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
    if nnz > 0 || !handle.release.empty_call_returns_early() {
        pointers!(result);
    }
    // SAFETY: the header requires `nnz` values and indices, and a `y` that holds every element that they name.
    unsafe { Dot::<T, T, i32>::submit(handle, pair::typed(nnz, x_val, x_ind, y, idx_base), conjugate, result) }
}

/// # Safety
/// The arguments are as `rocsparse_spvv` documents.
pub unsafe fn generic(
    handle: &Handle, trans: rocsparse_operation, x: Object<SparseVector>, y: Object<DenseVector>, result: *mut c_void,
    compute_type: rocsparse_datatype, buffer_size: Out<usize>, temp_buffer: *mut c_void,
) -> Result {
    use DataType::*;
    enums!(trans, compute_type);
    objects!(x, y);
    pointers!(result);
    if temp_buffer.is_null() {
        pointers!(buffer_size);
    }
    args::types_checked(handle, same_type(x, y))?;
    let is_offered = compute_type == x.data_type || handle.release.has_mixed_precision_spvv();
    ensure!(is_offered, NotImplemented, "compute_type = {:?} is not the type of x", { compute_type });
    with_index!(x.index_type, I => with_type!((x.data_type, compute_type), (T, S) in {
        (F32, F32) => (f32, f32), (F64, F64) => (f64, f64),
        (C32, C32) => (crate::base::C32, crate::base::C32), (C64, C64) => (crate::base::C64, crate::base::C64),
        (I8, I32) => (i8, i32), (I8, F32) => (i8, f32), (F16, F32) => (f16, f32), (Bf16, F32) => (bf16, f32),
    } else handle.release.status_for_unsupported_types() => {
        if temp_buffer.is_null() {
            return results!(buffer_size = TOKEN_BUFFER);
        }
        let offered = trans != Transpose::Plain || !matches!(compute_type, C32 | C64);
        ensure!(offered, NotImplemented, "trans = transpose is not offered for complex vectors; use none");
        // SAFETY: the descriptors' arrays are as long as they say, and have these types.
        unsafe { Dot::<T, S, I>::submit(handle, pair::generic(x, y)?, trans == Transpose::Conjugate, result) }
    }))
}
