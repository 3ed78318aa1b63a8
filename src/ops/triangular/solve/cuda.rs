//! The triangular solve on a GPU.

use super::Substitution;
use crate::backend::cuda::{Grid, Kernel, Queue, WARP};
use crate::base::*;
use crate::ops::triangular::analysis::DeviceTriangle;
use crate::runtime::fault::Faults;

const FILE: &str = "triangular/substitute.cu";

/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn substitute<T: Scalar, P: Index>(solve: &Substitution<T, P>, queue: &Queue) -> Result {
    let Substitution { matrix, alpha, x, y, .. } = *solve;
    let triangle = &solve.analysis.triangle;
    let elsewhere = || error!(InvalidPointer, "the analysis is on another GPU, or from before a reset");
    let DeviceTriangle { ptr: a, levels, .. } = triangle.on_device_of(queue).ok_or_else(elsewhere)?;
    let pivot = solve.analysis.pivots.move_to(queue)?;
    if queue.is_capturing()? {
        queue.give_to_graph(solve.analysis.clone())?;
    }
    let (structural, samples) = (triangle.structural_pivot(solve.diag_type), &triangle.digest.samples);
    let faults = Faults::new(queue, c"the matrix's pattern has changed since it was analysed for the solve: word")?;
    let [row_data, indices] = [matrix.row_data, matrix.columns].map(|array| array.start.cast::<u32>());
    let (values, columns) = (matrix.values.cast::<T>(), y.cols);
    let [conjugate, conjugate_x, divides] =
        [solve.conjugate, solve.conjugate_x, solve.diag_type == DiagType::NonUnit].map(usize::from);

    let column_bytes = a.row_count * size_of::<T>();
    let tickets = solve.buffer.at(solve.buffer.addr().wrapping_neg() % 8).cast::<u64>();
    // The columns are taken in panels: of as many as the caller's buffer holds, unless scratch can be had for more.
    let held = columns.min(size_of::<C64>() / size_of::<T>());
    let wanted = if held < columns { columns.min(queue.scratch_budget()? / column_bytes) } else { held };
    let own = if wanted > held { queue.optional_scratch::<u64>((wanted * column_bytes).div_ceil(8))? } else { None };
    let panel = if own.is_some() { wanted } else { held };
    let words = (panel * column_bytes).div_ceil(8);
    let boxes = own.as_ref().map_or(tickets.at(1), |own| own.ptr());
    (0..columns).step_by(panel).try_for_each(|first| {
        let [x, y] = [x, y].map(|it| it.part(0..it.rows, first..columns.min(first + panel)));
        // Enough warps to read a row's pattern while the levels before it are solved. More would only spin.
        let tasks = a.bundle_count * y.cols;
        let warps = tasks.min((40 * tasks / levels).clamp(128, 8192));
        // SAFETY: the runtime has found the arrays within the queue's reach, and the arguments are in the kernels'
        // order.
        unsafe {
            queue.launch(
                Kernel::new(FILE, "prepare", []),
                Grid::covering(words.div_ceil(4)),
                [&words, &tickets, &boxes, &pivot, &structural, &row_data, &indices, samples, &faults],
            )?;
            queue.launch(
                Kernel::new(FILE, "substitute", [T::CUDA, P::CUDA]),
                Grid::covering(warps * WARP),
                [a, &values, &conjugate, &divides, &alpha, &x, &conjugate_x, &y, &tickets, &boxes, &pivot],
            )
        }
    })
}
