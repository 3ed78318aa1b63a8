//! Launching the sampled product.

use super::PatternFaults;
use super::dense::{is_worth_packing, packed};
use super::parts::{Parts, WARPS_TO_FILL, has_packs, pack_len};
use crate::backend::cuda::{Grid, Kernel, Queue, WARP, number};
use crate::base::{Element, Result};
use crate::ops::product::sddmm::Sample;

/// # Safety
/// The queue's device can reach the arrays.
pub unsafe fn sample<S: Element, R: Element, K: Element>(of: &Sample<S, R, K>, queue: &Queue) -> Result {
    let (Sample { c, alpha, beta, .. }, depth, widest) = (of, of.lines[0].cols, pack_len::<S>());
    let (mut lines, mut copies) = (of.lines, [None, None]);
    for (matrix, copy) in lines.iter_mut().zip(&mut copies) {
        if is_worth_packing(matrix, c.nnz) {
            // SAFETY: the runtime found the matrix within the device's reach.
            *copy = unsafe { packed(matrix, 1, (S::CUDA, size_of::<S>()), widest, queue) }?;
            *matrix = copy.as_ref().map_or(*matrix, |(packed, _)| *packed);
        }
    }
    let is_packed = depth.is_multiple_of(widest) && lines.iter().all(|it| has_packs(it, widest, size_of::<S>()));
    let len = if is_packed { widest } else { 1 };
    // Threads share a dot product where they can read adjacent elements, each with about four loads. Otherwise
    // they take adjacent entries.
    let is_shared = lines.iter().any(|it| it.col_stride == 1);
    let loads = depth.div_ceil(len);
    let lanes = if is_shared { loads.min(2).max(loads / 4).min(WARP).next_power_of_two() } else { 1 };
    let Parts { share, count } = Parts::new(c, WARPS_TO_FILL, 8, 256);
    let (kernel, [left, right]) =
        (Kernel::new("product/sddmm.cu", "sample", [S::CUDA, R::CUDA, K::CUDA, number(len)]), &lines);
    let faults = PatternFaults::new(c, queue)?;
    // SAFETY: the runtime found the arrays within the device's reach, and the arguments are in the kernel's order.
    unsafe {
        queue.launch(
            kernel,
            Grid::covering(count * WARP),
            [c, left, right, alpha, beta, &lanes, &share, &count, &faults],
        )
    }
}
