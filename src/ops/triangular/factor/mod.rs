//! The incomplete factorisations with no fill-in, ILU0 and IC0, of CSR and BSR. They follow the analysis of the lower
//! triangle.
//!
//! AMD's tests factorise matrices on which rounding errors grow, so the order of operations is part of the interface.

mod block_cholesky;
mod block_lu;
mod cholesky;
mod cuda;
mod factors;
mod lu;
pub mod options;
mod supernode;

pub(super) use factors::{FactorPattern, addresses, trusted};
pub(super) use lu::Elimination;

use super::analysis::{IndexArrays, Request, RoutineAnalysis, RowSequence, list_pattern};
use super::arguments::SquareArgs;
use super::block::{UNROLLED, fixed, with_dim};
use super::{Routine, buffer, rocsparse_solve_policy};
use crate::backend::cpu::{simd, threads};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::{BlockShape, SparsePtr};
use factors::{Factors, SHORT_ROW};
use options::{Boost, PivotThresholds};
use std::{ffi::c_void, sync::Arc};

/// # Safety
/// The arguments are as `rocsparse_scsrilu0` documents, and the values are `T`s.
#[inline(always)]
pub unsafe fn factorise<T: Scalar>(
    handle: &Handle, matrix: &SquareArgs, policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
) -> Result {
    let request = matrix.check(handle, Transpose::None, false)?;
    policy.parse("policy")?;
    let Some(request) = request else { return Ok(()) };
    pointers!(temp_buffer);
    // SAFETY: the C caller vouches for the arrays, and for the pointers that it gave to the numeric boost.
    unsafe { handle.submit(Factorisation::<T>::new(handle, &request, Ptr::new(temp_buffer))?) }
}

/// A dense row or block for each thread that works.
struct Workspace<T> {
    team: usize,
    start: Ptr<T>,
    pitch: usize,
    /// Present if the caller's buffer is too small for them.
    _own: Option<Scratch<T>>,
}

impl<T: Scalar> Workspace<T> {
    /// For at most `threads`. `room` is the `room_bytes` that the caller's buffer has to spare.
    fn new(
        matrix: &SparsePtr, block: Option<BlockShape>, threads: usize, room: Ptr<T>, room_bytes: usize,
    ) -> Result<Self> {
        let SparsePtr { rows, nnz, .. } = *matrix;
        let (len, team) = block.map_or((rows, buffer::most_dense_rows(rows, nnz)), |block| (block.area(), nnz.max(1)));
        let (team, pitch) = (team.min(threads), len.next_multiple_of(CACHE_LINE / size_of::<T>()));
        let held = room_bytes / (pitch * size_of::<T>());
        match (team > held).then(|| Scratch::new(team * pitch)) {
            Some(Ok(own)) => Ok(Self { team, start: own.ptr(), pitch, _own: Some(own) }),
            Some(Err(error)) if held == 0 => Err(error),
            _ => Ok(Self { team: team.min(held), start: room, pitch, _own: None }),
        }
    }

    fn of(&self, thread: usize) -> Ptr<T> {
        self.start.at(thread * self.pitch)
    }
}

pub(super) struct Factorisation<T> {
    analysis: Arc<RoutineAnalysis<i32>>,
    pub matrix: SparsePtr,
    block: Option<BlockShape>,
    thresholds: PivotThresholds<T>,
    ignores_unused: bool,
    /// The pivots' positions, and then room for the `Workspace`.
    pub buffer: Ptr<u8>,
}

impl<T: Scalar> Factorisation<T> {
    /// # Safety
    /// The pointers of the info's numeric boost are still valid.
    #[inline(always)]
    pub unsafe fn new(handle: &Handle, request: &Request<'_>, buffer: Ptr<u8>) -> Result<Self> {
        let (Request { info, routine, matrix, block, .. }, analysis) = (*request, request.require()?);
        let ignores_unused = handle.release.csrilu0_ignores_unused_pivots() && block.is_none();
        // SAFETY: both functions ask the same.
        let thresholds = unsafe { PivotThresholds::new(handle, info, routine.is_lu()) }?;
        Ok(Self { analysis, matrix, block, thresholds, ignores_unused, buffer })
    }
}

impl<T: Scalar> Operation for Factorisation<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let values = self.matrix.nnz * self.block.map_or(1, BlockShape::area);
        list_pattern(&mut self.matrix, list);
        list.writes("the matrix's values", &mut self.matrix.values, values.saturating_mul(size_of::<T>()));
        self.thresholds.list(list);
        list.scratch("temp_buffer", &mut self.buffer, buffer::size(self.matrix.rows));
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has put the index arrays in host memory.
        self.analysis.triangle.digest.check_all(unsafe { IndexArrays::of(&self.matrix) })
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { ref matrix, block, ignores_unused, .. } = *self;
        let (RoutineAnalysis { routine, triangle, pivots }, rows) = (&*self.analysis, matrix.rows);
        let (sequence, start) = (triangle.sequence(), self.buffer.aligned::<u8>(CACHE_LINE));
        let position_bytes = (rows * size_of::<i32>()).next_multiple_of(CACHE_LINE);
        let room_bytes = buffer::size(rows) - CACHE_LINE - position_bytes;
        let threads = if sequence.schedule.is_serial() { 1 } else { threads::count() };
        let space = Workspace::<T>::new(matrix, block, threads, start.at(position_bytes).cast(), room_bytes)?;
        // SAFETY: the runtime has put all that was listed in host memory. The analysis checked the pattern, whose
        // fingerprint is compared first, and the buffer starts with room for a position for each row.
        let (pattern, diagonals, boost) = unsafe {
            triangle.digest.check_all(IndexArrays::of(matrix))?;
            (trusted(matrix.pattern()), &*buffer::zeroed(start.cast(), rows), self.thresholds.boost())
        };
        pivots.restart(triangle.structural_pivot(DiagType::NonUnit));
        let (values, tolerance) = (matrix.values.cast(), self.thresholds.tolerance);
        let fetches = sequence.structure.is_scattered && matrix.nnz * size_of::<T>() > 4 * simd::cache_sizes().0;
        let factors = Factors { pattern, values, diagonals, pivots, tolerance, ignores_unused, fetches };
        if boost.is_some() && ignores_unused {
            factors.mark_used();
        }
        let has_dense_rows = *routine == Routine::Csric0 && cholesky::needs_dense_row(sequence);
        if has_dense_rows {
            threads::for_each(space.team, 0.1 * rows as f32, |thread, _| {
                // SAFETY: the workspace has a dense row for each of the team, and each task clears another.
                unsafe { buffer::zeroed(space.of(thread), rows) };
            });
        }
        sequence.schedule.run(space.team, 4.0 * sequence.schedule.work as f32, |task, thread| {
            // SAFETY: the schedule runs each task once, after those that it waits for, on a thread of the team.
            unsafe {
                if has_dense_rows && sequence.structure.has_supernodes {
                    supernode::run_task(factors, sequence, task, space.of(thread));
                } else {
                    run_task(factors, sequence, task, routine.is_lu(), block, space.of(thread), boost);
                }
            }
        });
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        self.analysis.triangle.on_device.is_some()
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the conditions are the same.
        unsafe { cuda::factorise(self, queue) }
    }
}

/// # Safety
/// The task's spans are as `Factors` requires, and `room` is this thread's part of the `Workspace`.
unsafe fn run_task<T: Scalar>(
    factors: Factors<'_, T>, sequence: &RowSequence<i32>, task: usize, is_lu: bool, block: Option<BlockShape>,
    room: Ptr<T>, boost: Option<Boost<T>>,
) {
    /// Evaluates `$body` on each span of the task, in a loop of its own that is compiled for the CPU's vectors.
    macro_rules! each {
        ($span:ident => $body:expr) => {
            simd::vectorized(
                #[inline(always)]
                move || {
                    for $span in sequence.spans(factors.pattern, task) {
                        $body
                    }
                },
            )
        };
    }
    // SAFETY: the spans are the task's. `Workspace` gives `room` a row or a block, which `cpu` has cleared where
    // needed.
    unsafe {
        match block {
            None if is_lu && lu::pads(sequence) => {
                each!(span => lu::eliminate::<T, SHORT_ROW>(factors, span, room, boost))
            }
            None if is_lu => each!(span => lu::eliminate::<T, 1>(factors, span, room, boost)),
            None if cholesky::pads(sequence) => {
                each!(span => cholesky::eliminate::<T, SHORT_ROW>(factors, span, Some(room)))
            }
            None if cholesky::needs_dense_row(sequence) => {
                each!(span => cholesky::eliminate::<T, 1>(factors, span, Some(room)))
            }
            None => each!(span => cholesky::eliminate::<T, 1>(factors, span, None)),
            Some(shape) if is_lu => with_dim!(T, shape, DIM => each!(span => {
                block_lu::eliminate(factors, span, fixed::<DIM>(shape), boost)
            })),
            Some(shape) => with_dim!(T, shape, DIM => each!(span => {
                // The compiler keeps these in registers.
                let mut local = [T::ZERO; UNROLLED * UNROLLED];
                let room = if DIM == 0 { buffer::zeroed(room, shape.area()) } else { &mut local[..DIM * DIM] };
                block_cholesky::eliminate(factors, span, fixed::<DIM>(shape), room)
            })),
        }
    }
}
