//! Launching the products of a compressed matrix that is not transposed.

use super::dense::{is_worth_packing, packed};
use super::parts::{MULTIPROCESSORS, Parts, Sheets, THREADS, WHOLE, has_packs, pack_len};
use super::{PatternFaults, flags, index_name};
use crate::backend::cuda::{Grid, Kernel, Queue, WARP, number, truth};
use crate::base::{Ptr, Result, Status};
use crate::ops::product::{MatBatch, Operands, Product, types::Number};

const FILE: &str = "product/rows.cu";
/// `TILE` in that file.
const TILE: usize = 1024;

/// # Safety
/// The queue's device can reach the arrays.
pub unsafe fn multiply<T: Number>(product: &Product<T>, queue: &Queue) -> Result {
    let Product { of, alpha, beta, types, .. } = product;
    let (Operands { a, b, c, batches, .. }, [a_type, b_type]) = (of, types.names);
    if c.cols == 1 && *batches == 1 && of.in_column_order() {
        let parts = Parts::for_vector(a);
        let kept = product.partition.as_ref().map_or(Ok(Ptr::NULL), |kept| kept.rows_for(parts, queue))?;
        let (cuts, _space) = parts.cuts::<T>(1, 1, queue)?;
        let kernel = Kernel::new(FILE, "vector_rows", [a_type, b_type, T::CUDA, index_name(a)]);
        let (grid, faults) = (Grid::covering(parts.count * WARP), PatternFaults::new(a, queue)?);
        // SAFETY: the runtime found the arrays within the device's reach, and the arguments are in the kernel's order.
        return unsafe {
            queue.launch(kernel, grid, [a, &b.values, &c.values, alpha, beta, &flags(of, false), &cuts, &kept, &faults])
        };
    }
    // The columns are taken in panels, so that the copy of B and the pieces of cut rows stay within the budget.
    let copied = if b.col_stride == 1 { 0 } else { a.cols };
    let column_bytes = (copied + 2 * (a.nnz + a.rows) / (TILE - WHOLE)).saturating_mul(batches * size_of::<T>());
    let panel = (queue.scratch_budget()? / column_bytes.max(1)).max(1).next_multiple_of(WARP);
    (0..c.cols).step_by(panel).try_for_each(|first| {
        let of = of.columns(first..c.cols.min(first + panel), [types.sizes[1], size_of::<T>()]);
        // SAFETY: these columns are a part of the arrays that the runtime found within the device's reach.
        unsafe { multiply_panel(product, &of, queue) }
    })
}

/// # Safety
/// As for `multiply`, and `of` is some columns of the product's operands.
unsafe fn multiply_panel<T: Number>(product: &Product<T>, of: &Operands, queue: &Queue) -> Result {
    let (Product { alpha, beta, types, .. }, Operands { a, b, c, batches, .. }) = (product, of);
    let ([a_type, b_type], size, widest) = (types.names, types.sizes[1], pack_len::<T>());
    let width = c.cols;
    // The shapes alone decide the division, and so the order of each sum. B's address and the free memory do not.
    let copies = is_worth_packing(b, a.nnz);
    let suits_packs = width.is_multiple_of(widest) && has_packs(&b.moved_to(Ptr::NULL), widest, size);
    // With fewer lanes, a warp has several rows, and so uses more of each line in a matrix that is stored by columns.
    let most_lanes = if b.col_stride != 1 && !copies {
        4
    } else if c.col_stride != 1 {
        8
    } else {
        WARP
    };
    let planned = Sheets::new(if copies || suits_packs { width.div_ceil(widest) } else { width }, most_lanes);
    let wanted = 2 * MULTIPROCESSORS / (batches * planned.per_batch);
    let parts = Parts::new(a, wanted, 2 * WARP, TILE - WHOLE);
    let faults = PatternFaults::new(a, queue)?;

    let launch = |b: &MatBatch, len: usize| {
        let sheets = planned.covering(width.div_ceil(len));
        let count = batches * sheets.per_batch;
        let (cuts, _space) = parts.cuts::<T>(count, sheets.lanes() * len, queue)?;
        let parameters = [a_type, b_type, T::CUDA, index_name(a), number(len), truth(*batches > 1)];
        let (kernel, grid) = (Kernel::new(FILE, "matrix_rows", parameters), Grid::blocks(parts.count, THREADS as u32));
        // SAFETY: the runtime found the arrays within the device's reach, and the arguments are in the kernel's order.
        unsafe {
            queue.launch(
                kernel,
                grid.rows(count),
                [a, b, c, batches, alpha, beta, &flags(of, false), &sheets, &cuts, &faults],
            )
        }
    };
    // SAFETY: the runtime found B within the device's reach.
    if copies && let Some((packed, _copy)) = unsafe { packed(b, *batches, (b_type, size), widest, queue) }? {
        match launch(&packed, widest) {
            // The copy may have taken the last of the memory.
            Err(error) if error.status == Status::MemoryError => {}
            outcome => return outcome,
        }
    }
    launch(b, if suits_packs && has_packs(b, widest, size) { widest } else { 1 })
}
