//! Launching the products of blocks.

use super::parts::{WARPS_TO_FILL, has_packs, pack_len};
use super::{PatternFaults, flags, index_name};
use crate::backend::cuda::{Grid, Kernel, Queue, WARP, number, truth};
use crate::base::{Ptr, Result};
use crate::ops::product::{MatBatch, Operands, Product, selection::SelectionPtr, types::Number};
use crate::primitives::DeviceBlock;
use crate::sparse::{BlockShape, MatPtr, Storage};

const FILE: &str = "product/blocks.cu";
/// As in `kernels/product/tiles.cu`.
const TILE_WARPS: usize = 4;
/// With lower blocks or fewer columns, most of a tile would be empty.
const LEAST_TILE: [usize; 2] = [4, WARP / 2];

/// The shape of the blocks, and a `SelectionPtr`.
#[repr(C)]
struct BlockRows {
    height: usize,
    width: usize,
    row_stride: usize,
    col_stride: usize,
    ends: Ptr<i32>,
    mask: Ptr<i32>,
    mask_len: usize,
}

kernel_struct!(BlockRows { height, width, row_stride, col_stride, ends, mask, mask_len });

/// How threads share a block row. The kernel's file explains the fields.
#[repr(C)]
struct Teams {
    lanes: u32,
    slices: u32,
    blocks_on: u32,
    columns_on: u32,
    along_columns: u32,
}

kernel_struct!(Teams { lanes, slices, blocks_on, columns_on, along_columns });

/// For a transposed matrix, which is ELL, C has been scaled.
///
/// # Safety
/// The queue's device can reach the arrays.
pub unsafe fn multiply<T: Number>(product: &Product<T>, queue: &Queue) -> Result {
    let Product { of, alpha, beta, types, .. } = product;
    let (Operands { a, b, c, batches, .. }, [a_type, b_type], flags) = (of, types.names, flags(of, false));
    let faults = PatternFaults::new(a, queue)?;
    if of.transposed {
        let kernel = Kernel::new(FILE, "add_slots", [a_type, b_type, T::CUDA]);
        // SAFETY: the runtime found the arrays within the device's reach, and the arguments are in the kernel's order.
        return unsafe { queue.launch(kernel, Grid::covering(a.rows), [a, b, c, alpha, &flags, &faults]) };
    }
    let (BlockShape { height, width, .. }, (row_stride, col_stride)) = (of.block, of.block.strides());
    let SelectionPtr { ends, mask, mask_len } = of.selection;
    if a.layout == Storage::Compressed
        && mask.is_null()
        && *batches == 1
        && height >= LEAST_TILE[0]
        && c.cols >= LEAST_TILE[1]
    {
        let rows = if height > 4 { 8 } else { 4 };
        let kernel = Kernel::new("product/tiles.cu", "block_tiles", [a_type, b_type, T::CUDA, number(rows)]);
        let tiles = a.rows * height.div_ceil(rows) * c.cols.div_ceil(WARP);
        let (grid, block) =
            (Grid::blocks(tiles.div_ceil(TILE_WARPS), (TILE_WARPS * WARP) as u32), DeviceBlock::from(of.block));
        // SAFETY: the runtime found the arrays within the device's reach, and the arguments are in the kernel's order.
        return unsafe { queue.launch(kernel, grid, [a, &block, &b.matrix, &c.matrix, alpha, beta, &flags, &faults]) };
    }
    let blocks = &BlockRows { height, width, row_stride, col_stride, ends, mask, mask_len };
    let (widest, columns) = (pack_len::<T>(), if c.cols == 1 { 1 } else { 4 });
    let block_rows = MatPtr { values: a.values, rows: height, cols: width, row_stride: width, col_stride }.into();
    let row_stride = if c.cols == 1 { 0 } else { b.col_stride };
    let b_columns = MatBatch { matrix: MatPtr { row_stride, ..b.transposed() }, ..*b };
    let is_packed = has_packs(&block_rows, widest, types.sizes[0]) && has_packs(&b_columns, widest, types.sizes[1]);
    let len = if is_packed { widest } else { 1 };

    let (along_columns, threads) = (c.cols > 1 && b.col_stride == 1, of.selection.count(a) * c.cols.div_ceil(columns));
    let padded = height.next_power_of_two();
    // Rows are shared where each thread still has several loads, or the GPU would be idle.
    let wanted = (a.nnz / a.rows.max(1) * width / len / 4).max(WARPS_TO_FILL * WARP / (threads * padded).max(1));
    let slices = if of.block.area() == 1 || along_columns { 1 } else { 1 << wanted.min(WARP / padded).max(1).ilog2() };
    let lanes = if slices > 1 { padded } else { height };
    let kernel = Kernel::new(
        FILE,
        "block_rows",
        [a_type, b_type, T::CUDA, index_name(a), number(len), number(columns), truth(of.block.area() == 1)],
    );
    let (grid, step) = (Grid::covering(threads * lanes * slices).rows(*batches), slices * len);
    let [lanes, slices, blocks_on, columns_on] = [lanes, slices, step / width, step % width].map(|it| it as u32);
    let teams = Teams { lanes, slices, blocks_on, columns_on, along_columns: along_columns.into() };
    // SAFETY: the runtime found the arrays within the device's reach, and the arguments are in the kernel's order.
    unsafe { queue.launch(kernel, grid, [a, blocks, b, c, batches, alpha, beta, &flags, &teams, &faults]) }
}
