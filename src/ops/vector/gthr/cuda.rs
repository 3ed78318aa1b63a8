//! Launching the gather.

use super::Gather;
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::{Element, Index, Result};
use crate::ops::vector::indices::Bounds;
use crate::runtime::fault::Faults;

const FILE: &str = "vector/gthr.cu";

pub unsafe fn gather<T: Element, I: Index>(gather: &Gather<T, I>, queue: &Queue) -> Result {
    if !gather.is_in_place() {
        // SAFETY: the caller's promise.
        return unsafe { launch(gather, queue) };
    }
    let Gather { batches, nnz, x_val, x_val_stride, .. } = *gather;
    let scratch = queue.scratch::<T>(batches * nnz)?;
    let packed = scratch.ptr();
    // SAFETY: the caller's promise; the scratch holds every batch.
    unsafe {
        if gather.y_len.is_some() {
            // An entry that is skipped keeps its value.
            queue.copy(packed, x_val, nnz)?;
        }
        launch(&Gather { x_val: packed, x_val_stride: nnz, ..*gather }, queue)?;
        let unpack = Kernel::new(FILE, "gthr_unpack", [T::CUDA]);
        queue.launch(unpack, Grid::covering(batches * nnz), [&batches, &nnz, &packed, &x_val, &x_val_stride])
    }
}

/// The output lies over no input.
unsafe fn launch<T: Element, I: Index>(gather: &Gather<T, I>, queue: &Queue) -> Result {
    let Gather { batches, nnz, y, y_stride, y_len, x_val, x_val_stride, x_ind, base } = *gather;
    let faults = if y_len.is_some() { Faults::new(queue, c"rocsparse_gather: x_ind")? } else { Faults::UNCHECKED };
    let limit = Bounds::new::<I>(base, y_len.unwrap_or(usize::MAX)).count;
    // As in the kernel, a thread takes 16 bytes of values, and at least four.
    let per_thread = (16 / size_of::<T>()).max(4);
    // Short batches share a block: `lanes` threads work on each.
    let lanes = nnz.div_ceil(per_thread).next_power_of_two().min(256);
    let grid = Grid::covering(nnz.div_ceil(per_thread)).rows(batches.div_ceil(256 / lanes));
    let lane_bits = lanes.trailing_zeros() as usize;
    let kernel = Kernel::new(FILE, "gthr", [T::CUDA, I::CUDA]);
    // SAFETY: the caller's promise; the arguments are in the kernel's order.
    unsafe {
        queue.launch(
            kernel,
            grid,
            [&batches, &nnz, &y, &y_stride, &x_val, &x_val_stride, &x_ind, &base, &limit, &lane_bits, &faults],
        )
    }
}
