//! The solvers on a GPU. A thread takes a system, and without pivoting, long systems are first cut into segments.

use super::{Batch, MOST_ARRAYS, Method, systems::SystemsPtr};
use crate::backend::cuda::{Grid, Kernel, Queue, number, truth};
use crate::base::*;
use crate::primitives::CallScratch;
use crate::runtime;
use crate::sparse::MatPtr;

const FILE: &str = "banded/eliminate.cu";
/// `SEGMENT` in that file.
const SEGMENT: usize = 16;
/// So many interleaved systems fill a GPU by themselves.
const MANY_SYSTEMS: usize = 1 << 15;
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
        if batch.method != Method::Thomas && cols < FEW_SYSTEMS && rows > LONG_SYSTEM && !queue.is_capturing()? {
            return runtime::through_host(queue, systems);
        }
        let shape = |array| if array == side { batch.sides } else { batch.diagonals };
        let arrays = std::array::from_fn(|array| MatPtr { values: starts[array], ..shape(array).cast() });
        solve_bands(&batch, &Bands { arrays }, queue, &CallScratch::new(queue, buffer))
    }
}

/// # Safety
/// The device can reach the arrays, which are those of the batch or of the system that stands for its segments.
unsafe fn solve_bands<T: Scalar>(batch: &Batch, bands: &Bands<T>, queue: &Queue, scratch: &CallScratch<'_>) -> Result {
    let (MatPtr { rows, cols, col_stride, .. }, [width, upper]) =
        (bands.arrays[batch.names().len() - 1], batch.widths());
    let is_interleaved = col_stride == 1;
    if batch.method != Method::Thomas || rows <= 2 * SEGMENT || (is_interleaved && cols >= MANY_SYSTEMS) {
        let factors = if bands.arrays[0].col_stride == 0 { 1 } else { cols };
        let mut upper =
            MatPtr::new(scratch.take::<T>(rows * upper * factors)?, rows * upper, cols, Order::Row, factors);
        upper.col_stride = usize::from(factors > 1);
        let kernel = Kernel::new(FILE, "eliminate", [T::CUDA, number(width), truth(batch.method != Method::Thomas)]);
        // SAFETY: the factor has room for every row of each matrix.
        return unsafe { queue.launch(kernel, Grid::blocks(cols.div_ceil(64), 64), [bands, &upper]) };
    }
    let (segments, mut reduced) = ((rows - 2) / SEGMENT + 1, *bands);
    let (order, ld) = if is_interleaved { (Order::Row, cols) } else { (Order::Column, 2 * segments) };
    for array in &mut reduced.arrays[..4] {
        *array = MatPtr::new(scratch.take(2 * segments * cols)?, 2 * segments, cols, order, ld);
    }
    let grid = Grid::covering(segments * cols);
    // SAFETY: the reduced system has two rows for each segment.
    unsafe {
        queue.launch(Kernel::new(FILE, "reduce_segments", [T::CUDA]), grid, [bands, &reduced])?;
        solve_bands(batch, &reduced, queue, scratch)?;
        queue.launch(Kernel::new(FILE, "solve_segments", [T::CUDA]), grid, [bands, &reduced.arrays[3]])
    }
}
