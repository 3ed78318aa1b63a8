//! The dense products on a GPU. Where the result is too small to occupy it, the depth is divided too, and a second
//! launch adds the parts in order.

use super::{Product, Rest};
use crate::backend::cuda::{Grid, Kernel, Queue, WARP};
use crate::base::*;
use crate::runtime::Coefficient;

const FILE: &str = "dense/product.cu";
const THREADS: usize = 256;
/// Enough to fill any GPU. It is fixed, so that a result's bits do not depend on the model.
const ENOUGH_THREADS: usize = 1 << 18;
/// The side of a block's tile of a matrix product.
const TILE: usize = 64;

/// Where a kernel's sums go.
#[repr(C)]
struct Results<T> {
    alpha: Coefficient<T>,
    beta: Coefficient<T>,
    first: Ptr<T>,
    rows: usize,
    cols: usize,
    row_stride: isize,
    col_stride: usize,
    /// How many parts the depth has, and their length.
    parts: usize,
    part_len: usize,
    /// With several parts, their sums for each element in turn.
    partial: Ptr<T>,
}

kernel_struct!(Results<T: Element> { alpha, beta, first, rows, cols, row_stride, col_stride, parts, part_len, partial });

/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn multiply<T: Scalar>(product: &Product<T>, queue: &Queue) -> Result {
    let Product { alpha, a, beta, .. } = *product;
    let (rows, depth) = (a.matrix.rows, a.matrix.cols);
    let (first, cols, row_stride, col_stride) = match product.rest {
        Rest::Vectors { y, .. } => (y.first, 1, y.stride, 0),
        Rest::Matrices { c, .. } => (c.values, c.cols, 1, c.col_stride),
    };
    // The threads that each part takes, and the least length that repays a part.
    let (name, threads, least) = match product.rest {
        Rest::Vectors { .. } if a.is_transposed => ("row_per_warp", rows * WARP, 32 * WARP),
        Rest::Vectors { .. } => ("row_per_thread", rows.next_multiple_of(WARP), 64),
        Rest::Matrices { .. } => ("tile_per_block", rows.div_ceil(TILE) * cols.div_ceil(TILE) * THREADS, 256),
    };
    let part_len = depth.div_ceil((ENOUGH_THREADS / threads).max(1)).max(least).next_multiple_of(WARP);
    let parts = depth.div_ceil(part_len).max(1);
    let room = (parts > 1).then(|| queue.scratch::<T>(parts * rows * cols)).transpose()?;
    let partial = room.as_ref().map_or(Ptr::NULL, |room| room.ptr());
    let results = Results { alpha, beta, first, rows, cols, row_stride, col_stride, parts, part_len, partial };
    let (kernel, grid) = (Kernel::new(FILE, name, [T::CUDA]), Grid::covering(threads * parts));
    // SAFETY: the caller vouches for the operands. The arguments are in the kernels' order, and each part has its room.
    unsafe {
        match &product.rest {
            Rest::Vectors { x, .. } => queue.launch(kernel, grid, [&a, x, &results])?,
            Rest::Matrices { b, .. } => queue.launch(kernel, grid, [&a, b, &results])?,
        }
        if parts > 1 {
            queue.launch(Kernel::new(FILE, "add_parts", [T::CUDA]), Grid::covering(rows * cols * WARP), [&results])?;
        }
    }
    Ok(())
}
