//! Launching the products of blocks.

use super::parts::{WARP, WARPS_TO_FILL, has_packs, pack_len};
use super::{PatternFaults, flags, index_name};
use crate::backend::cuda::{Grid, Kernel, KernelArgument, Queue, number, truth};
use crate::base::Result;
use crate::ops::product::{Operands, Product, blocks::Blocks, operands::Dense, types::Number};

const FILE: &str = "product/blocks.cu";

/// `Teams` in that file.
#[repr(C)]
struct Teams([u32; 5]);

// SAFETY: `Teams` in kernels.
unsafe impl KernelArgument for Teams {}

/// For a transposed matrix, which is ELL, C has been scaled.
///
/// # Safety
/// The queue's device can reach the arrays.
pub unsafe fn multiply<T: Number>(product: &Product<T>, blocks: &Blocks, queue: &Queue) -> Result {
    let Product { of, alpha, beta, types, .. } = product;
    let (Operands { a, b, c, width, batches, .. }, [a_type, b_type], flags) = (of, types.names, flags(of, false));
    let faults = PatternFaults::new(a, queue)?;
    if of.transposed {
        let kernel = Kernel::new(FILE, "add_slots", [a_type, b_type, T::CUDA]);
        // SAFETY: the caller's promise; the arguments are in the kernel's order.
        return unsafe { queue.launch(kernel, Grid::covering(a.rows), [a, b, c, alpha, &flags, &faults]) };
    }
    let (widest, columns) = (pack_len::<T>(), if *width == 1 { 1 } else { 4 });
    let block_rows =
        Dense { values: a.values, row_stride: blocks.width, col_stride: blocks.col_stride, batch_stride: 0 };
    let b_columns = Dense { row_stride: if *width == 1 { 0 } else { b.col_stride }, col_stride: b.row_stride, ..*b };
    let is_packed = has_packs(&block_rows, widest, types.sizes[0]) && has_packs(&b_columns, widest, types.sizes[1]);
    let len = if is_packed { widest } else { 1 };

    let (along_columns, threads) = (*width > 1 && b.col_stride == 1, blocks.count(a) * width.div_ceil(columns));
    let padded = blocks.height.next_power_of_two();
    // Rows are shared where each thread still has several loads, or the GPU would be idle.
    let wanted = (a.nnz / a.rows.max(1) * blocks.width / len / 4).max(WARPS_TO_FILL * WARP / (threads * padded).max(1));
    let slices = if blocks.area() == 1 || along_columns { 1 } else { 1 << wanted.min(WARP / padded).max(1).ilog2() };
    let lanes = if slices > 1 { padded } else { blocks.height };
    let kernel = Kernel::new(
        FILE,
        "block_rows",
        [a_type, b_type, T::CUDA, index_name(a), number(len), number(columns), truth(blocks.area() == 1)],
    );
    let (grid, step) = (Grid::covering(threads * lanes * slices).rows(*batches), slices * len);
    let teams =
        Teams([lanes, slices, step / blocks.width, step % blocks.width, along_columns.into()].map(|it| it as u32));
    // SAFETY: the caller's promise; the arguments are in the kernel's order.
    unsafe { queue.launch(kernel, grid, [a, blocks, b, c, width, batches, alpha, beta, &flags, &teams, &faults]) }
}
