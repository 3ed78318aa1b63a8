//! Both iterations on a GPU. Their loops stay on the host, which reads a sweep's norms where it needs them.

use super::ilu::IterativeIlu;
use super::ilu_sweep::SweepOutcome;
use super::jacobi::Jacobi;
use crate::backend::cuda::{Grid, Kernel, Queue, WARP};
use crate::base::*;
use crate::ops::triangular::analysis::{TriangleLaunch, pivots};
use crate::primitives::{CallScratch, DevicePattern, TempBuffer, lanes_for};
use crate::runtime::fault::Faults;

const FILE: &str = "triangular/iterate.cu";

#[derive(Default)]
#[repr(C)]
struct SweepFindings {
    norms: [f64; 2],
    is_not_finite: usize,
    /// The complement of a row, or 0.
    zero_pivot: usize,
    tickets: usize,
}

/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn solve<T: Scalar, P: Index>(job: &Jacobi<T, P>, queue: &Queue) -> Result {
    let (system, scratch) = (&job.system, CallScratch::new(queue, TempBuffer::NONE));
    let (mut launch, findings) =
        (TriangleLaunch::new(&system.analysis, job.buffer, queue)?, scratch.take::<SweepFindings>(1)?);
    // This call waits, and so gives the error itself.
    launch.faults = Faults::UNCHECKED;
    let (a, values, names) = (&launch.triangle.ptr, system.matrix.values.cast::<T>(), [T::CUDA, P::CUDA]);
    let (rows, x, y, other) = (a.row_count, system.x.values, system.y.values, job.buffer.aligned::<T>(CACHE_LINE));
    let [conjugate, divides] = [system.conjugate, system.diag_type == DiagType::NonUnit].map(usize::from);
    // SAFETY: the runtime has found the arrays within the queue's reach, and the buffer holds a second iterate. That may
    // take the place of the tickets, which no sweep uses.
    unsafe {
        launch.prepare(&system.matrix, system.diag_type, launch.room, 0)?;
        if job.most > 0 && divides != 0 {
            queue.launch(
                Kernel::new(FILE, "find_zero_pivot", names),
                Grid::covering(rows),
                [a, &values, &launch.pivots],
            )?;
        }
        launch.require_same_pattern()?;
        if queue.fetch(launch.pivots)?.zero != pivots::NONE {
            return Ok(());
        }
        let x = if x.overlaps(rows, y, rows) { scratch.copy_of(x, rows)? } else { x };
        let (kernel, grid) = (Kernel::new(FILE, "jacobi", names), Grid::covering(a.bundle_count * WARP));
        let latest = job.iterate([y, other], |from, to, is_measured| {
            queue.fill(findings, 0, is_measured.into())?;
            queue.launch(kernel, grid, [a, &values, &conjugate, &divides, &system.alpha, &x, &from, &to, &findings])?;
            Ok(if is_measured { queue.fetch(findings)?.norms[0] } else { f64::NAN })
        })?;
        queue.copy(y, latest, if latest == y { 0 } else { rows })
    }
}

/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn factorise<T: Scalar>(job: &mut IterativeIlu<T>, queue: &Queue) -> Result {
    let IterativeIlu { is_synchronous, matrix, factors, history, .. } = *job;
    let (a, diagonals, header) =
        (&DevicePattern::from(job.prepared.pattern), job.prepared.diagonals(), job.prepared.header);
    let (scratch, kernel) = (CallScratch::new(queue, TempBuffer::NONE), |name| Kernel::new(FILE, name, [T::CUDA]));
    let (findings, by_entries) = (scratch.zeroed::<SweepFindings>(1)?, Grid::striding(a.nnz));
    // A sweep in place has a warp and a state for each row, and measures its change from a copy.
    let (lanes, states) =
        if is_synchronous { (lanes_for(a.mean_length()), Ptr::NULL) } else { (WARP, job.spare.cast::<i32>()) };
    // SAFETY: the runtime has found the arrays within the queue's reach. The stamp shows that the preprocessing has checked
    // the pattern, which the C caller may not change. The records and the new header outlive the last wait.
    unsafe {
        job.prepared.require_stamp(queue.fetch(header)?)?;
        queue.launch(kernel("largest_value"), by_entries, [a, &matrix, &findings])?;
        let (scale, mut records) = (queue.fetch(findings)?.norms[0], Vec::new());
        let sweep = |from: Ptr<T>, to: Ptr<T>| {
            let old = if is_synchronous { from } else { scratch.copy_of(from, a.nnz)? };
            queue.fill(states, 0xFF, if is_synchronous { 0 } else { a.rows })?;
            queue.fill(findings, 0, 1)?;
            let arguments =
                [a as _, &diagonals as _, &matrix as _, &old as _, &to as _, &lanes as _, &states as _, &findings as _];
            queue.launch(kernel("sweep_ilu"), Grid::striding(a.rows * lanes), arguments)?;
            let SweepFindings { norms, is_not_finite, zero_pivot, .. } = queue.fetch(findings)?;
            Ok(SweepOutcome {
                norms,
                is_finite: is_not_finite == 0,
                zero_pivot: (zero_pivot != 0).then_some(!zero_pivot),
            })
        };
        let (latest, mut written) = job.iterate(scale, sweep, |_, norms| {
            try_push(&mut records, norms)?;
            Ok(())
        })?;
        if latest != factors {
            queue.launch(kernel("copy_entries"), by_entries, [a, &latest, &factors])?;
        }
        let queued = queue.copy(history, Ptr::new(records.as_ptr()), records.len()).and(queue.copy(
            header,
            Ptr(&raw mut written),
            1,
        ));
        queue.synchronize().and(queued)
    }
}
