//! Launching the sampled product.

use super::PatternFaults;
use super::dense::Table;
use super::parts::{Parts, WARP, WARPS_TO_FILL, has_packs, pack_len};
use crate::backend::cuda::{Grid, Kernel, Queue, number};
use crate::base::{Result, Scalar};
use crate::ops::product::sddmm::Sample;

/// # Safety
/// The queue's device can reach the arrays.
pub unsafe fn sample<T: Scalar>(of: &Sample<T>, queue: &Queue) -> Result {
    let (Sample { c, depth, alpha, beta, .. }, widest) = (of, pack_len::<T>());
    let (mut lines, mut copies) = (of.lines, [None, None]);
    for ((matrix, rows), copy) in lines.iter_mut().zip([c.rows, c.cols]).zip(&mut copies) {
        let table = Table { matrix: *matrix, rows, width: *depth, batches: 1, element: (T::CUDA, size_of::<T>()) };
        if table.is_worth_packing(c.nnz) {
            // SAFETY: the caller's promise.
            *copy = unsafe { table.packed(widest, queue) }?;
            *matrix = copy.as_ref().map_or(*matrix, |(packed, _)| *packed);
        }
    }
    let is_packed = depth.is_multiple_of(widest) && lines.iter().all(|it| has_packs(it, widest, size_of::<T>()));
    let len = if is_packed { widest } else { 1 };
    // Threads share a dot product where they can read adjacent elements, each with about four loads. Otherwise
    // they take adjacent entries.
    let is_shared = lines.iter().any(|it| it.col_stride == 1);
    let loads = depth.div_ceil(len);
    let lanes = if is_shared { loads.min(2).max(loads / 4).min(WARP).next_power_of_two() } else { 1 };
    let Parts { share, count } = Parts::new(c, WARPS_TO_FILL, 8, 256);
    let (kernel, [left, right]) = (Kernel::new("product/sddmm.cu", "sample", [T::CUDA, number(len)]), &lines);
    let faults = PatternFaults::new(c, queue)?;
    // SAFETY: the caller's promise; the arguments are in the kernel's order.
    unsafe {
        queue.launch(
            kernel,
            Grid::covering(count * WARP),
            [c, left, right, depth, alpha, beta, &lanes, &share, &count, &faults],
        )
    }
}
