//! Launching the gather.

use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::{Element, Index, Result};
use crate::ops::vector::pair::DevicePair;
use crate::sparse::{VectorPairPtr, gather::GatherPtr};

const FILE: &str = "vector/gthr.cu";

/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn gather<T: Element, I: Index>(gather: GatherPtr<T, I>, queue: &Queue) -> Result {
    let VectorPairPtr { nnz, x_val, x_ind, y, y_len, base } = gather.pair;
    let GatherPtr { batches, y_stride, x_val_stride, .. } = gather;
    // In place, it goes by way of scratch memory.
    let scratch = gather.is_in_place().then(|| queue.scratch::<T>(gather.entries())).transpose()?;
    let (out, out_stride) = scratch.as_ref().map_or((x_val, x_val_stride), |scratch| (scratch.ptr(), nnz));
    let DevicePair { limit, faults, .. } = DevicePair::new(&gather.pair, queue, "rocsparse_gather: x_ind")?;
    // As in the kernel, a thread takes 16 bytes of values, and at least four.
    let per_thread = (16 / size_of::<T>()).max(4);
    // Short batches share a block: `lanes` threads work on each.
    let lanes = nnz.div_ceil(per_thread).next_power_of_two().min(256);
    let grid = Grid::covering(nnz.div_ceil(per_thread)).rows(batches.div_ceil(256 / lanes));
    let lane_bits = lanes.trailing_zeros() as usize;
    // SAFETY: the runtime has found the arrays within the device's reach, the scratch holds every batch, and the
    // arguments are in the kernels' order.
    unsafe {
        if scratch.is_some() && y_len.is_some() {
            // An entry that is skipped keeps its value.
            queue.copy(out, x_val, nnz)?;
        }
        queue.launch(
            Kernel::new(FILE, "gthr", [T::CUDA, I::CUDA]),
            grid,
            [&batches, &nnz, &y, &y_stride, &out, &out_stride, &x_ind, &base, &limit, &lane_bits, &faults],
        )?;
        if scratch.is_none() {
            return Ok(());
        }
        let unpack = Kernel::new(FILE, "gthr_unpack", [T::CUDA]);
        queue.launch(unpack, Grid::covering(batches * nnz), [&batches, &nnz, &out, &x_val, &x_val_stride])
    }
}
