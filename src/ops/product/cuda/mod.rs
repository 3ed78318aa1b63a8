//! Launching the products.

mod blocks;
mod dense;
mod partition;
mod parts;
mod rows;
mod sddmm;

pub use partition::RowPartition;
pub use sddmm::sample;

use super::{MatBatch, Operands, Product, types::Number};
use crate::backend::cuda::{Grid, Kernel, Queue, WARP, number, truth};
use crate::base::{Element, Result};
use crate::runtime::fault::Faults;
use crate::sparse::{SparsePtr, Storage};
use parts::{Parts, Sheets, WARPS_TO_FILL, has_packs};

const ENTRIES: &str = "product/entries.cu";

kernel_struct!(MatBatch { matrix, batch_stride });

/// # Safety
/// The queue's device can reach the arrays.
pub unsafe fn multiply<T: Number>(product: &Product<T>, queue: &Queue) -> Result {
    let (of, by_rows) = (&product.of, !product.of.scatters());
    // SAFETY: each launch needs only that the device can reach the arrays, which the runtime has found.
    unsafe {
        if of.by_blocks && by_rows {
            return blocks::multiply(product, queue);
        } else if product.only_scales() {
            return dense::scale(product, queue);
        }
        if by_rows { rows::multiply(product, queue) } else { dense::scale(product, queue) }?;
        if of.by_blocks {
            return blocks::multiply(product, queue);
        }
        if !by_rows {
            add_entries(product, false, queue)?;
        }
        if of.symmetric {
            add_entries(product, true, queue)?;
        }
    }
    Ok(())
}

/// `PatternFaults` in `kernels/product/operands.cuh`.
#[repr(C)]
struct PatternFaults {
    row_data: Faults,
    columns: Faults,
    mask: Faults,
}

kernel_struct!(PatternFaults { row_data, columns, mask });

impl PatternFaults {
    fn new(a: &SparsePtr, queue: &Queue) -> Result<Self> {
        let columns = Faults::new(queue, "a product's sparse index array")?;
        let row_data = match a.layout {
            Storage::Compressed | Storage::Starts | Storage::Slices => columns.named("a product's offset array"),
            Storage::Coordinates => columns.named("a product's coo_row_ind"),
            Storage::Pairs | Storage::Slots => columns,
        };
        Ok(Self { row_data, columns, mask: columns.named("rocsparse_bsrxmv: bsr_mask_ptr") })
    }
}

/// The bits of `Flags` in kernels.
fn flags(of: &Operands, mirrored: bool) -> usize {
    let flags = [of.conjugate_a, of.conjugate_b, of.transposed != mirrored, mirrored, of.sparse_vector];
    flags.iter().enumerate().map(|(bit, &set)| usize::from(set) << bit).sum()
}

/// The type of the column indices, in kernels.
fn index_name(a: &SparsePtr) -> &'static str {
    if a.columns.is_wide() { i64::CUDA } else { i32::CUDA }
}

/// Adds each entry, or each one's mirror image, to a C that has been scaled.
///
/// # Safety
/// As for `multiply`. Only a symmetric matrix is `mirrored`.
unsafe fn add_entries<T: Number>(product: &Product<T>, mirrored: bool, queue: &Queue) -> Result {
    let (Product { of, alpha, types, .. }, [a_type, b_type]) = (product, product.types.names);
    let (Operands { a, b, c, batches, .. }, width) = (of, of.c.cols);
    let row_type = if a.rows > i32::MAX as usize { i64::CUDA } else { index_name(a) };
    let (kernel, sheets, [least, most]) = if width > 1 && c.col_stride == 1 {
        // Only f32 has an instruction that adds several values.
        let is_packed = T::CUDA == f32::CUDA
            && width.is_multiple_of(4)
            && has_packs(b, 4, types.sizes[1])
            && has_packs(c, 4, size_of::<T>())
            && queue.architecture()? >= 90;
        let len = if is_packed { 4 } else { 1 };
        let kernel = Kernel::new(
            ENTRIES,
            "add_by_columns",
            [a_type, b_type, T::CUDA, index_name(a), row_type, number(len), truth(*batches > 1)],
        );
        (kernel, Sheets::new(width / len, WARP), [WARP, 4 * WARP])
    } else {
        let kernel = Kernel::new(
            ENTRIES,
            "add_by_entries",
            [a_type, b_type, T::CUDA, index_name(a), row_type, truth(*batches > 1)],
        );
        (kernel, Sheets::new(width, 8), [4 * WARP, 16 * WARP])
    };
    let all_sheets = batches * sheets.per_batch;
    let Parts { share, count } = Parts::new(a, WARPS_TO_FILL / all_sheets, least, most);
    let (grid, flags) = (Grid::covering(count * WARP).rows(all_sheets), flags(of, mirrored));
    let faults = PatternFaults::new(a, queue)?;
    // SAFETY: the runtime found the arrays within the device's reach, and the arguments are in the kernel's order.
    unsafe { queue.launch(kernel, grid, [a, b, c, batches, alpha, &flags, &sheets, &share, &count, &faults]) }
}
