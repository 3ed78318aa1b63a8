//! The solvers on a GPU. A thread takes a system, and the calls named `no_pivot` first cut a long one into segments.

use super::{Batch, MOST_ARRAYS, Method, systems::SystemsPtr};
use crate::backend::cuda::{Grid, Kernel, Queue, number, truth};
use crate::base::*;
use crate::primitives::CallScratch;
use crate::runtime;
use crate::sparse::MatPtr;

const FILE: &str = "banded/eliminate.cu";
/// `SEGMENT` in that file.
const SEGMENT: usize = 16;
/// A thread takes about as long over a row as the CPU, with its copies, does over a row of this many systems.
const FEW_SYSTEMS: usize = 32;
const LONG_SYSTEM: usize = 1024;

#[derive(Clone, Copy)]
#[repr(C)]
struct Bands<T> {
    arrays: [MatPtr<T>; MOST_ARRAYS],
}

kernel_struct!(Bands<T> { arrays });

impl Batch {
    /// The diagonals on each side, and those of the upper factor.
    fn widths(&self) -> [usize; 2] {
        match self.method {
            Method::Thomas => [1, 1],
            Method::Pivoted => [1, 2],
            Method::Pentadiagonal => [2, 4],
        }
    }

    /// Segments have other pivots than Thomas's algorithm. rocSPARSE's `no_pivot` calls reorder the elimination too.
    fn allows_segments(&self) -> bool {
        self.method == Method::Thomas && !self.is_interleaved()
    }

    /// The buffer that serves any algorithm. The systems that stand for segments take less than a factor with pivoting.
    pub(super) fn scratch_bytes<T>(&self) -> usize {
        let factors = if self.has_one_matrix() && self.method == Method::Pivoted { 1 } else { self.sides.cols };
        let values = (self.sides.rows * factors).saturating_mul(2 * self.widths()[0]);
        values.saturating_mul(size_of::<T>()).saturating_add(CallScratch::ALIGNMENT)
    }
}

/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn solve<T: Scalar>(systems: &mut SystemsPtr<T>, queue: &Queue) -> Result {
    let SystemsPtr { batch, starts, buffer } = *systems;
    let (MatPtr { rows, cols, .. }, side) = (batch.sides, batch.names().len() - 1);
    // SAFETY: the device can reach the arrays, which have the batch's shapes.
    unsafe {
        if !batch.allows_segments() && cols < FEW_SYSTEMS && rows > LONG_SYSTEM && !queue.is_capturing()? {
            return runtime::through_host(queue, systems);
        }
        let shape = |array| if array == side { batch.sides } else { batch.diagonals };
        let mut arrays = std::array::from_fn(|array| MatPtr { values: starts[array], ..shape(array).cast() });
        let scratch = CallScratch::new(queue, buffer);
        // One column's solution must not replace a diagonal that the others still need.
        for MatPtr { values, .. } in &mut arrays[..side] {
            if batch.has_one_matrix() && values.overlaps(rows, starts[side], batch.sides.span()) {
                *values = scratch.copy_of(*values, rows)?;
            }
        }
        solve_bands(&batch, &Bands { arrays }, queue, &scratch)
    }
}

/// # Safety
/// The device can reach the arrays, which are those of the batch or of the system that stands for its segments.
unsafe fn solve_bands<T: Scalar>(batch: &Batch, bands: &Bands<T>, queue: &Queue, scratch: &CallScratch<'_>) -> Result {
    let (MatPtr { rows, cols, .. }, [width, upper]) = (bands.arrays[batch.names().len() - 1], batch.widths());
    if !batch.allows_segments() || rows <= 2 * SEGMENT {
        let factors = if bands.arrays[0].col_stride == 0 { 1 } else { cols };
        let mut upper =
            MatPtr::new(scratch.take::<T>(rows * upper * factors)?, rows * upper, cols, Order::Row, factors);
        upper.col_stride = usize::from(factors > 1);
        let kernel = Kernel::new(FILE, "eliminate", [T::CUDA, number(width), truth(batch.method != Method::Thomas)]);
        // SAFETY: the factor has room for every row of each matrix.
        return unsafe { queue.launch(kernel, Grid::blocks(cols.div_ceil(64), 64), [bands, &upper]) };
    }
    let (segments, mut reduced) = ((rows - 2) / SEGMENT + 1, *bands);
    for array in &mut reduced.arrays[..4] {
        *array = MatPtr::new(scratch.take(2 * segments * cols)?, 2 * segments, cols, Order::Column, 2 * segments);
    }
    let grid = Grid::covering(segments * cols);
    // SAFETY: the reduced system has two rows for each segment.
    unsafe {
        queue.launch(Kernel::new(FILE, "reduce_segments", [T::CUDA]), grid, [bands, &reduced])?;
        solve_bands(batch, &reduced, queue, scratch)?;
        queue.launch(Kernel::new(FILE, "solve_segments", [T::CUDA]), grid, [bands, &reduced.arrays[3]])
    }
}
