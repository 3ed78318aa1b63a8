//! The triangular solve on a GPU.

use super::Substitution;
use crate::backend::cuda::{Kernel, Queue};
use crate::base::*;
use crate::ops::triangular::analysis::TriangleLaunch;
use crate::primitives::DeviceBlock;
use crate::sparse::BlockShape;

const FILE: &str = "triangular/substitute.cu";

/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn substitute<T: Scalar, P: Index>(solve: &Substitution<T, P>, queue: &Queue) -> Result {
    let Substitution { ref matrix, diag_type, alpha, x, y, .. } = *solve;
    let launch = TriangleLaunch::new(&solve.analysis, solve.buffer, queue)?;
    let TriangleLaunch { tickets, pivots, room, .. } = launch;
    let (a, values, columns) = (&launch.triangle.ptr, matrix.values.cast::<T>(), y.cols);
    let [conjugate, conjugate_x, divides] =
        [solve.conjugate, solve.conjugate_x, diag_type == DiagType::NonUnit].map(usize::from);

    if let Some(stored) = solve.block {
        let side = solve.analysis.triangle.side;
        let by_rows = (stored.direction == Direction::Row) != side.transposed;
        let block = DeviceBlock::from(BlockShape {
            direction: if by_rows { Direction::Row } else { Direction::Column },
            ..stored
        });
        let backwards = usize::from((side.fill_mode == FillMode::Lower) == side.transposed);
        // SAFETY: the runtime has found the arrays within the queue's reach, and the buffer has a state for each row.
        return unsafe {
            launch.prepare(matrix, diag_type, room, a.row_count * size_of::<i32>())?;
            queue.launch(
                Kernel::new(FILE, "substitute_blocks", [T::CUDA, P::CUDA]),
                launch.grid(1),
                [
                    a,
                    &values,
                    &block,
                    &backwards,
                    &conjugate,
                    &divides,
                    &alpha,
                    &x,
                    &conjugate_x,
                    &y,
                    &tickets,
                    &room,
                    &pivots,
                ],
            )
        };
    }

    let column_bytes = a.row_count * size_of::<T>();
    // The columns are taken in panels: of as many as the caller's buffer holds, unless scratch can be had for more. A graph
    // takes none, so that it can be cloned.
    let held = columns.min(size_of::<C64>() / size_of::<T>());
    let wanted = if held < columns && !queue.is_capturing()? {
        columns.min(queue.scratch_budget()? / column_bytes)
    } else {
        held
    };
    let own = if wanted > held { queue.optional_scratch::<u64>((wanted * column_bytes).div_ceil(8))? } else { None };
    let (panel, boxes) = own.as_ref().map_or((held, room), |own| (wanted, own.ptr()));
    (0..columns).step_by(panel).try_for_each(|first| {
        let [x, y] = [x, y].map(|it| it.part(0..it.rows, first..columns.min(first + panel)));
        // SAFETY: the runtime has found the arrays within the queue's reach, and there is a box for each result of a panel.
        unsafe {
            launch.prepare(matrix, diag_type, boxes, panel * column_bytes)?;
            queue.launch(
                Kernel::new(FILE, "substitute", [T::CUDA, P::CUDA]),
                launch.grid(y.cols),
                [a, &values, &conjugate, &divides, &alpha, &x, &conjugate_x, &y, &tickets, &boxes, &pivots],
            )
        }
    })
}
