//! The factorisations on a GPU.

use super::Factorisation;
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::ops::triangular::analysis::{DeviceTrianglePtr, TriangleLaunch, pivots::PivotCells};
use crate::primitives::{DeviceBlock, DevicePattern};
use crate::runtime::Coefficient;
use crate::sparse::BlockShape;

const FILE: &str = "triangular/factor.cu";

#[repr(C)]
struct DeviceFactors<T> {
    lower: DeviceTrianglePtr<i32>,
    pattern: DevicePattern,
    values: Ptr<T>,
    block: DeviceBlock,
    tolerance: f64,
    ignores_unused: usize,
    boosts: usize,
    single_limit: Coefficient<f32>,
    double_limit: Coefficient<f64>,
    boost: Coefficient<T>,
    tickets: Ptr<u64>,
    states: Ptr<u64>,
    pivots: Ptr<PivotCells>,
}

kernel_struct!(DeviceFactors<T: Element> {
    lower, pattern, values, block, tolerance, ignores_unused, boosts, single_limit, double_limit, boost, tickets, states, pivots
});

/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn factorise<T: Scalar>(job: &Factorisation<T>, queue: &Queue) -> Result {
    let Factorisation { ref analysis, ref matrix, block, ref thresholds, ignores_unused, buffer } = *job;
    let launch = TriangleLaunch::new(analysis, buffer, queue)?;
    let TriangleLaunch { tickets, pivots, room: states, .. } = launch;
    let (lower, (single_limit, double_limit, boost)) = (launch.triangle.ptr, thresholds.coefficients());
    let factors = DeviceFactors {
        lower,
        pattern: matrix.pattern::<i32, i32>().into(),
        values: matrix.values.cast(),
        block: block.unwrap_or(BlockShape::SINGLE).into(),
        tolerance: thresholds.tolerance,
        ignores_unused: ignores_unused.into(),
        boosts: thresholds.boosts().into(),
        single_limit,
        double_limit,
        boost,
        tickets,
        states,
        pivots,
    };
    let method = match (block, analysis.routine.is_lu()) {
        (None, true) => "Lu",
        (None, false) => "Cholesky",
        (Some(_), true) => "BlockLu",
        (Some(_), false) => "BlockCholesky",
    };
    // SAFETY: the runtime has found the arrays within the queue's reach, and the buffer has a state for each row. The
    // analysis checked the pattern, which the C caller may not change.
    unsafe {
        launch.prepare(matrix, DiagType::NonUnit, states, lower.row_count * size_of::<i32>())?;
        if thresholds.boosts() && ignores_unused {
            queue.launch(Kernel::new(FILE, "mark_used", []), Grid::striding(matrix.nnz), [&lower, &states])?;
        }
        queue.launch(Kernel::new(FILE, "factorise", [method, T::CUDA]), launch.grid(1), [&factors])
    }
}
