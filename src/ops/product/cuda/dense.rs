//! Launching the work on dense operands alone.

use crate::backend::cuda::{DeviceScratch, Grid, Kernel, Queue, WARP, number};
use crate::base::{Order, Result};
use crate::ops::product::{MatBatch, Operands, Product, types::Number};
use crate::sparse::MatPtr;

const FILE: &str = "product/dense.cu";

/// Scales C by `beta`.
///
/// # Safety
/// The queue's device can reach C.
pub unsafe fn scale<T: Number>(product: &Product<T>, queue: &Queue) -> Result {
    let Product { of: Operands { c, batches, .. }, beta, .. } = product;
    let len = c.rows * c.cols;
    let (is_whole, grid) = (*batches == 1 && c.span() == len, Grid::covering(len).rows(*batches));
    // SAFETY: the runtime found the arrays within the device's reach, and the arguments are in the kernel's order.
    unsafe {
        match beta.known() {
            Some(beta) if beta == T::UNIT => Ok(()),
            Some(beta) if beta == T::default() && is_whole => queue.fill(c.values.cast::<T>(), 0, len),
            _ => queue.launch(Kernel::new(FILE, "scale", [T::CUDA]), grid, [c, batches, beta]),
        }
    }
}

/// Whether a dense input whose rows are read in no order, `reads` times in all, repays making them contiguous.
pub fn is_worth_packing(matrix: &MatBatch, reads: usize) -> bool {
    /// Fewer elements are read in the time of a launch.
    const LEAST: usize = 1 << 20;
    matrix.col_stride != 1 && matrix.cols > 1 && reads >= matrix.rows && reads.saturating_mul(matrix.cols) >= LEAST
}

/// A copy whose rows are whole packs of `len` elements, unless there is no room for one. The elements have this `name`
/// in kernels, and this `size`.
///
/// # Safety
/// The queue's device can reach the matrix.
pub unsafe fn packed<'a>(
    from: &MatBatch, batches: usize, (name, size): (&'static str, usize), len: usize, queue: &'a Queue,
) -> Result<Option<(MatBatch, DeviceScratch<'a, u8>)>> {
    let (rows, ld, batches) =
        (from.rows, from.cols.next_multiple_of(len), if from.batch_stride == 0 { 1 } else { batches });
    let Some(copy) = queue.optional_scratch((batches * rows).saturating_mul(ld * size))? else { return Ok(None) };
    let batch_stride = if batches > 1 { rows * ld } else { 0 };
    let to = MatBatch { matrix: MatPtr::new(copy.ptr(), rows, from.cols, Order::Row, ld), batch_stride };
    let grid = Grid::covering(rows.next_multiple_of(WARP) * (ld / len)).rows(batches);
    // SAFETY: the runtime found the arrays within the device's reach, and the arguments are in the kernel's order.
    unsafe { queue.launch(Kernel::new(FILE, "pack_rows", [name, number(len)]), grid, [from, &to, &batches]) }?;
    Ok(Some((to, copy)))
}
