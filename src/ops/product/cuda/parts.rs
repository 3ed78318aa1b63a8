//! How kernels divide a product: the matrix into parts, and the dense operands into sheets and packs.

use crate::backend::cuda::{Queue, WARP, Workspace};
use crate::base::{Ptr, Result};
use crate::ops::product::MatBatch;
use crate::sparse::{SparsePtr, Storage};

/// `THREADS` in `kernels/product/operands.cuh`.
pub const THREADS: usize = 256;
/// About as many warps as the largest GPUs run at once.
pub const WARPS_TO_FILL: usize = 8192;
/// An H100's. The parts decide the order of each sum, so they follow this number and not the GPU's own.
pub const MULTIPROCESSORS: usize = 132;
/// `RESIDENT_BLOCKS` in `kernels/product/rows.cu`.
const RESIDENT_BLOCKS: usize = 4;
/// `WHOLE` in `kernels/product/parts.cuh`.
pub const WHOLE: usize = 128;

/// Equal shares of the steps through a matrix: one for each entry, and in a compressed matrix one for each row.
#[derive(Clone, Copy)]
pub struct Parts {
    pub share: usize,
    pub count: usize,
}

impl Parts {
    /// About `wanted` parts, of at most `most` steps and a multiple of `least`.
    pub fn new(a: &SparsePtr, wanted: usize, least: usize, most: usize) -> Self {
        let steps = a.nnz + if a.layout == Storage::Compressed { a.rows } else { 0 };
        let share = steps.div_ceil(wanted.max(1)).next_multiple_of(least).clamp(least, most);
        Self { share, count: steps.div_ceil(share) }
    }

    /// For a compressed matrix times a vector. With more parts than run at once, the last would have the GPU to
    /// themselves. The fewest steps fit one stretch.
    pub fn for_vector(a: &SparsePtr) -> Self {
        Self::new(a, MULTIPROCESSORS * RESIDENT_BLOCKS * THREADS / WARP, 224, 1 << 24)
    }

    /// Room for the pieces, of `len` elements each, of the rows that are cut on each of `sheets`.
    pub fn cuts<T>(self, sheets: usize, len: usize, queue: &Queue) -> Result<(Cuts, Workspace<'_, T>)> {
        let counters = if self.count > 1 { self.count.saturating_mul(sheets) } else { 0 };
        let space = queue.workspace::<T>(counters, counters.saturating_mul(2 * len))?;
        Ok((
            Cuts { share: self.share, parts: self.count, arrivals: space.counters, pieces: space.values.cast() },
            space,
        ))
    }
}

/// `Cuts` in `kernels/product/parts.cuh`.
#[repr(C)]
pub struct Cuts {
    share: usize,
    parts: usize,
    arrivals: Ptr<u32>,
    pieces: Ptr<u8>,
}

kernel_struct!(Cuts { share, parts, arrivals, pieces });

/// `Sheets` in `kernels/product/operands.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sheets {
    lane_bits: usize,
    pub per_batch: usize,
}

kernel_struct!(Sheets { lane_bits, per_batch });

impl Sheets {
    /// For rows of `packs` packs, with at most `most_lanes` in a sheet.
    pub fn new(packs: usize, most_lanes: usize) -> Self {
        let lanes = packs.min(most_lanes).next_power_of_two();
        Self { lane_bits: lanes.trailing_zeros() as usize, per_batch: packs.div_ceil(lanes) }
    }

    /// The same lanes, for rows of `packs` packs.
    pub fn covering(self, packs: usize) -> Self {
        Self { per_batch: packs.div_ceil(self.lanes()), ..self }
    }

    pub fn lanes(&self) -> usize {
        1 << self.lane_bits
    }
}

/// The elements in the widest load, for values that are summed as `T`.
pub fn pack_len<T>() -> usize {
    16 / size_of::<T>()
}

/// Whether each row of `matrix` has its elements together, and starts on a pack of `len` elements of `size` bytes.
pub fn has_packs(matrix: &MatBatch, len: usize, size: usize) -> bool {
    matrix.col_stride == 1
        && (matrix.row_stride | matrix.batch_stride).is_multiple_of(len)
        && matrix.values.addr().is_multiple_of(len * size)
}
