//! Launching the work on dense operands alone.

use super::parts::WARP;
use crate::backend::cuda::{DeviceScratch, Grid, Kernel, Queue, number};
use crate::base::Result;
use crate::ops::product::{Product, operands::Dense, types::Number};

const FILE: &str = "product/dense.cu";

/// Scales C by `beta`.
///
/// # Safety
/// The queue's device can reach C.
pub unsafe fn scale<T: Number>(product: &Product<T>, queue: &Queue) -> Result {
    let (Product { of, beta, .. }, rows) = (product, product.of.c_rows());
    let len = rows * of.width * of.batches;
    let is_whole = of.batches == 1 && of.c.bytes(1, rows, of.width, 1) == len;
    let grid = Grid::covering(rows * of.width).rows(of.batches);
    // SAFETY: the caller's promise; the arguments are in the kernel's order.
    unsafe {
        match beta.known() {
            Some(beta) if beta == T::UNIT => Ok(()),
            Some(beta) if beta == T::default() && is_whole => queue.fill(of.c.values.cast::<T>(), 0, len),
            _ => {
                queue.launch(Kernel::new(FILE, "scale", [T::CUDA]), grid, [&of.c, &rows, &of.width, &of.batches, beta])
            }
        }
    }
}

/// A dense input whose rows a product reads in no order.
#[derive(Clone, Copy)]
pub struct Table {
    pub matrix: Dense,
    pub rows: usize,
    pub width: usize,
    pub batches: usize,
    /// Its elements' name in kernels, and their size.
    pub element: (&'static str, usize),
}

impl Table {
    /// Whether so many reads of a row repay copying its elements together.
    pub fn is_worth_packing(&self, reads: usize) -> bool {
        /// Fewer elements are read in the time of a launch.
        const LEAST: usize = 1 << 20;
        self.matrix.col_stride != 1 && self.width > 1 && reads >= self.rows && reads.saturating_mul(self.width) >= LEAST
    }

    /// A copy whose rows are whole packs of `len` elements, unless there is no room for one.
    ///
    /// # Safety
    /// The queue's device can reach the matrix.
    pub unsafe fn packed<'a>(&self, len: usize, queue: &'a Queue) -> Result<Option<(Dense, DeviceScratch<'a, u8>)>> {
        let Self { matrix, rows, width, element: (name, size), .. } = *self;
        let (ld, batches) = (width.next_multiple_of(len), if matrix.batch_stride == 0 { 1 } else { self.batches });
        let Some(copy) = queue.optional_scratch((batches * rows).saturating_mul(ld * size))? else { return Ok(None) };
        let batch_stride = if batches > 1 { rows * ld } else { 0 };
        let to = Dense { values: copy.ptr(), row_stride: ld, col_stride: 1, batch_stride };
        let grid = Grid::covering(rows.next_multiple_of(WARP) * (ld / len)).rows(batches);
        // SAFETY: the caller's promise; the arguments are in the kernel's order.
        unsafe {
            queue.launch(
                Kernel::new(FILE, "pack_rows", [name, number(len)]),
                grid,
                [&matrix, &to, &rows, &width, &batches],
            )
        }?;
        Ok(Some((to, copy)))
    }
}
