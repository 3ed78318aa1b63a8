//! What comes before the kernel of each solve and factorisation.

use super::{DeviceTriangle, RoutineAnalysis, pivots::PivotCells};
use crate::backend::cuda::{Grid, Kernel, Queue, WARP};
use crate::base::*;
use crate::runtime::fault::Faults;
use crate::sparse::SparsePtr;
use std::sync::Arc;

/// An analysis on the GPU of a queue, and where the call's kernels keep their state.
pub struct TriangleLaunch<'a, P> {
    analysis: &'a RoutineAnalysis<P>,
    queue: &'a Queue,
    /// Where a changed pattern is reported.
    pub faults: Faults,
    pub triangle: &'a DeviceTriangle<P>,
    pub pivots: Ptr<PivotCells>,
    pub tickets: Ptr<u64>,
    /// The rest of the caller's buffer.
    pub room: Ptr<u64>,
}

impl<'a, P: Index> TriangleLaunch<'a, P> {
    pub fn new(analysis: &'a Arc<RoutineAnalysis<P>>, buffer: Ptr<u8>, queue: &'a Queue) -> Result<Self> {
        let elsewhere = || error!(InvalidPointer, "the analysis was made on another GPU, or before a device reset");
        let triangle = analysis.triangle.on_device_of(queue).ok_or_else(elsewhere)?;
        let (pivots, tickets) = (analysis.pivots.move_to(queue)?, buffer.aligned(8));
        queue.keep_if_capturing(analysis)?;
        let faults = Faults::new(queue, "the matrix's pattern has changed since it was analysed: word")?;
        Ok(Self { analysis, queue, faults, triangle, pivots, tickets, room: tickets.at(1) })
    }

    /// Queues resetting the tickets, the pivots and so many `bytes` of the rows' `states`, and a quick comparison of the
    /// pattern with the one that was analysed.
    ///
    /// # Safety
    /// The device can reach the matrix and the buffer, and the states have whole words for those bytes.
    pub unsafe fn prepare(&self, matrix: &SparsePtr, diag_type: DiagType, states: Ptr<u64>, bytes: usize) -> Result {
        let (triangle, words) = (&self.analysis.triangle, bytes.div_ceil(8));
        let (structural, samples) = (triangle.structural_pivot(diag_type), &triangle.digest.samples);
        let [row_data, indices] = [matrix.row_data, matrix.columns].map(|array| array.start.cast::<u32>());
        // SAFETY: the samples lie within a pattern of the analysed shape, and the arguments are in the kernel's order.
        unsafe {
            self.queue.launch(
                Kernel::new("triangular/prepare.cu", "prepare", []),
                Grid::covering(words.div_ceil(4)),
                [&words, &self.tickets, &states, &self.pivots, &structural, &row_data, &indices, samples, &self.faults],
            )
        }
    }

    /// Waits for `prepare`, and refuses a pattern that it has found changed.
    pub fn require_same_pattern(&self) -> Result {
        // SAFETY: the tickets are in the buffer, which the device can reach.
        let has_tickets = unsafe { self.queue.fetch(self.tickets) }? == 0;
        ensure!(has_tickets, InvalidValue, "the matrix's pattern has changed since it was analysed; analyse it again");
        Ok(())
    }

    /// For kernels that take each bundle so many `times`. It has enough warps to read a row's pattern while the levels before
    /// it are finished. More would only spin.
    pub fn grid(&self, times: usize) -> Grid {
        let tasks = self.triangle.ptr.bundle_count * times;
        Grid::covering(tasks.min((40 * tasks / self.triangle.levels).clamp(128, 8192)) * WARP)
    }
}
