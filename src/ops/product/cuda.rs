//! Launching the products.

use super::operands::{Layout, Sparse};
use super::{Operands, Product, blocks, types::Number};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::{Ptr, Result};

const ROWS: &str = "product/rows.cu";
const ENTRIES: &str = "product/entries.cu";
/// `THREADS` and `TILE` in `kernels/product/operands.cuh`.
const THREADS: usize = 256;
const TILE: usize = 1024;
/// About as many threads as the largest GPUs run at once, twice over.
const THREADS_TO_FILL: usize = 1 << 19;

/// # Safety
/// The queue's device can reach the arrays.
pub unsafe fn multiply<T: Number>(product: &Product<T>, queue: &Queue) -> Result {
    let (of, by_rows) = (&product.of, !product.of.scatters());
    // SAFETY: the caller's promise.
    unsafe {
        if let (Some(blocks), false) = (&of.blocks, of.transposed) {
            return blocks::cuda::multiply(product, blocks, queue);
        }
        if by_rows && !product.only_scales() {
            sum_rows(product, queue)?;
        } else if product.beta.known() != Some(T::UNIT) {
            let (rows, scale) = (of.c_rows(), Kernel::new(ENTRIES, "scale", [T::CUDA]));
            let grid = Grid::covering(rows * of.width).rows(of.batches);
            queue.launch(scale, grid, [&of.c, &rows, &of.width, &of.batches, &product.beta])?;
        }
        if let (Some(blocks), false) = (&of.blocks, product.only_scales()) {
            return blocks::cuda::multiply(product, blocks, queue);
        }
        for mirrored in [false, true] {
            if !product.only_scales() && if mirrored { of.symmetric } else { !by_rows } {
                add_entries(product, mirrored, queue)?;
            }
        }
    }
    Ok(())
}

/// The bits of `Flags` in kernels.
pub fn flags(of: &Operands, mirrored: bool) -> usize {
    let flags = [of.conjugate_a, of.conjugate_b, of.transposed != mirrored, mirrored];
    flags.iter().enumerate().map(|(bit, &set)| usize::from(set) << bit).sum()
}

/// The threads that share an entry, one for each column of B, up to a warp.
fn lanes(of: &Operands) -> usize {
    of.width.min(32).next_power_of_two()
}

/// The steps that a kernel divides evenly: one for each entry, and in a compressed matrix one for each row.
fn steps(a: &Sparse) -> usize {
    a.nnz + if a.layout == Layout::Compressed { a.rows } else { 0 }
}

/// A row that is cut leaves its earlier parts' sums in scratch memory, and a second kernel adds them in order.
unsafe fn sum_rows<T: Number>(product: &Product<T>, queue: &Queue) -> Result {
    let Product { of, alpha, beta, .. } = product;
    let (Operands { a, b, c, width, batches, .. }, [a_type, b_type]) = (of, product.types.names);
    let (name, share, threads) = if *width == 1 {
        ("vector_rows", TILE, THREADS)
    } else {
        let wanted = THREADS_TO_FILL.div_ceil(width.next_multiple_of(lanes(of)) * batches);
        ("matrix_rows", steps(a).div_ceil(wanted).max(32), width.next_multiple_of(lanes(of)))
    };
    let parts = steps(a).div_ceil(share);
    let (cut_rows, cut_sums) = (queue.scratch::<i64>(batches * parts)?, queue.scratch::<T>(batches * parts * width)?);
    let (rows, sums) = (cut_rows.ptr(), cut_sums.ptr());
    let (kernel, grid) = (Kernel::new(ROWS, name, [a_type, b_type, T::CUDA]), Grid::covering(parts * threads));
    // SAFETY: the caller's promise; the arguments are in the kernels' order.
    unsafe {
        queue.launch(
            kernel,
            grid.rows(*batches),
            [a, b, c, width, batches, alpha, beta, &flags(of, false), &lanes(of), &share, &parts, &rows, &sums],
        )?;
        if parts > 1 {
            let (kernel, grid) = (Kernel::new(ROWS, "add_cut_rows", [T::CUDA]), Grid::covering(parts * 32));
            queue.launch(kernel, grid.rows(*batches), [c, width, batches, alpha, &lanes(of), &parts, &rows, &sums])?;
        }
    }
    Ok(())
}

unsafe fn add_entries<T: Number>(product: &Product<T>, mirrored: bool, queue: &Queue) -> Result {
    let (of, [a_type, b_type]) = (&product.of, product.types.names);
    let Operands { a, b, c, width, batches, .. } = of;
    let kernel = Kernel::new(ENTRIES, "add_entries", [a_type, b_type, T::CUDA]);
    let grid = Grid::blocks(steps(a).div_ceil(TILE), THREADS as u32).rows(*batches);
    // SAFETY: the caller's promise; the arguments are in the kernel's order.
    unsafe { queue.launch(kernel, grid, [a, b, c, width, batches, &product.alpha, &flags(of, mirrored), &lanes(of)]) }
}

/// Whether the pattern has a bad offset or index. Waits for the stream.
///
/// # Safety
/// The queue's device can reach the pattern.
pub unsafe fn has_fault(a: &Sparse, batches: usize, queue: &Queue) -> Result<bool> {
    let (flag, batches, mut found) = (queue.scratch::<i32>(1)?, a.distinct_batches(batches), 0);
    let grid = Grid::covering(a.nnz.max(a.rows)).rows(batches);
    // SAFETY: the caller's promise; `found` outlives the wait.
    let queued = unsafe {
        queue.fill(flag.ptr(), 0, 1)?;
        queue.launch(Kernel::new(ENTRIES, "find_fault", []), grid, [a, &batches, &flag.ptr()])?;
        queue.copy(Ptr(&raw mut found), flag.ptr(), 1)
    };
    queue.synchronize().and(queued).map(|()| found != 0)
}
