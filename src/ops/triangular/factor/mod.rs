//! The incomplete factorisations with no fill-in, ILU0 and IC0, of CSR and BSR. They follow the analysis of the lower
//! triangle.
//!
//! AMD's tests factorise matrices on which rounding errors grow, so the order of operations is part of the interface.

mod block_cholesky;
mod block_lu;
mod cholesky;
pub mod lu;
pub mod options;
mod rows;

use crate::backend::cpu::threads;
use crate::base::*;
use crate::objects::Handle;
use crate::objects::Release;
use crate::ops::triangular::solve::analysis::{Entry, Request};
use crate::ops::triangular::solve::arguments::{self, Matrix};
use crate::ops::triangular::solve::block::Block;
use crate::ops::triangular::solve::witness::{Shape, Stored};
use crate::ops::triangular::solve::{Family, buffer, rocsparse_analysis_policy, rocsparse_solve_policy};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::PatternPtr;
use options::Thresholds;
use rows::Rows;
use std::{ffi::c_void, sync::Arc};

/// A dense row or block for each thread that works. Together those stay near the values' size.
struct Workspace<T> {
    team: usize,
    start: Ptr<T>,
    pitch: usize,
    /// Present if the caller's buffer is too small for them.
    _own: Option<Scratch<T>>,
}

impl<T: Scalar> Workspace<T> {
    /// For at most `threads`. `room` is the `room_bytes` that the caller's buffer has to spare.
    fn new(shape: Shape, block: Option<Block>, threads: usize, room: Ptr<u8>, room_bytes: usize) -> Result<Self> {
        let Shape { rows, nnz, .. } = shape;
        let (len, team) = if block.is_some() { (Block::area(block), nnz.max(1)) } else { (rows, (nnz / rows).max(2)) };
        let (team, pitch) = (team.min(threads), len.next_multiple_of(CACHE_LINE / size_of::<T>()));
        let held = room_bytes / (pitch * size_of::<T>());
        match (team > held).then(|| Scratch::new(team * pitch)) {
            Some(Ok(own)) => Ok(Self { team, start: own.ptr(), pitch, _own: Some(own) }),
            Some(Err(error)) if held == 0 => Err(error),
            _ => Ok(Self { team: team.min(held), start: room.cast(), pitch, _own: None }),
        }
    }
}

struct Factorisation<T> {
    release: Release,
    family: Family,
    analysis: Arc<Entry<i32>>,
    stored: Stored,
    block: Option<Block>,
    values: Ptr<T>,
    thresholds: Thresholds<T>,
    buffer: Ptr<u8>,
}

impl<T: Scalar> Operation for Factorisation<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.stored.list(list);
        list.writes("the matrix's values", &mut self.values, self.stored.shape.nnz * Block::area(self.block));
        self.thresholds.list(list);
        list.scratch("temp_buffer", &mut self.buffer, buffer::size(self.stored.shape.rows));
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.analysis.triangle.witness.check(&self.stored, true) }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Entry { triangle, pivots, .. } = &*self.analysis;
        let (Stored { shape: Shape { rows, nnz, base, .. }, arrays: [offsets, indices] }, family) =
            (self.stored, self.family);
        let (sequence, layout) = (triangle.sequence(), buffer::Layout::new(rows));
        let start = self.buffer.at(self.buffer.addr().wrapping_neg() % CACHE_LINE);
        let threads = if sequence.schedule.is_serial() { 1 } else { threads::count() };
        let space =
            Workspace::<T>::new(self.stored.shape, self.block, threads, start.at(layout.room), layout.room_bytes)?;
        let pattern = PatternPtr { rows, cols: rows, nnz, offsets: offsets.cast(), indices: indices.cast(), base };
        // SAFETY: the caller's promise. The schedule runs a task only after those whose rows it reads.
        unsafe {
            triangle.witness.check(&self.stored, false)?;
            pivots.restart(triangle.structural_pivot(DiagType::NonUnit));
            let (tolerance, boost) = (self.thresholds.tolerance, self.thresholds.boost());
            let ignores_unused = self.release == Release::Rocm5 && self.block.is_none();
            let rows =
                Rows { pattern, values: self.values, diagonals: start.cast(), pivots, tolerance, ignores_unused };
            if boost.is_some() && ignores_unused {
                rows.mark_used();
            }
            let (team, dense_row) = (space.team, |thread: usize| space.start.at(thread * space.pitch));
            if family == Family::Csric0 && sequence.longest > cholesky::SHORT {
                let len = pattern.rows;
                threads::for_each(team, 0.1 * len as f32, |thread, _| dense_row(thread).0.write_bytes(0, len));
            }
            let nanoseconds = 4.0 * sequence.schedule.work as f32;
            sequence.schedule.run(team, nanoseconds, start.at(layout.flags), |task, thread| {
                let dense_row = dense_row(thread);
                match self.block {
                    Some(block) if family.is_lu() => block_lu::task(rows, sequence, task, block, boost),
                    Some(block) => block_cholesky::task(rows, sequence, task, block, dense_row),
                    None if family.is_lu() => lu::task(rows, sequence, task, dense_row, boost),
                    None => cholesky::task(rows, sequence, task, dense_row),
                }
            });
        }
        Ok(())
    }
}

/// # Safety
/// The arguments are as `rocsparse_scsrilu0_buffer_size` documents.
pub unsafe fn buffer_size(handle: &Handle, family: Family, matrix: impl Matrix, buffer_size: *mut usize) -> Result {
    // SAFETY: the caller's promise.
    unsafe { arguments::report_size(handle, matrix.check(handle, family, Transpose::None, false)?, buffer_size) }
}

/// # Safety
/// The arguments are as `rocsparse_scsrilu0_analysis` documents.
pub unsafe fn analysis(
    handle: &Handle, family: Family, matrix: impl Matrix, analysis: rocsparse_analysis_policy,
    solve: rocsparse_solve_policy, temp_buffer: *mut c_void,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        arguments::analyse(handle, matrix.check(handle, family, Transpose::None, false)?, analysis, solve, temp_buffer)
    }
}

/// # Safety
/// The arguments are as `rocsparse_scsrilu0` documents, and the values are `T`s.
pub unsafe fn factorise<T: Scalar>(
    handle: &Handle, family: Family, matrix: impl Matrix, policy: rocsparse_solve_policy, temp_buffer: *mut c_void,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        let request = matrix.check(handle, family, Transpose::None, false)?;
        submit::<T>(handle, request, matrix.values(), policy, temp_buffer)
    }
}

unsafe fn submit<T: Scalar>(
    handle: &Handle, request: Option<Request<'_>>, values: Ptr<T>, policy: rocsparse_solve_policy,
    temp_buffer: *mut c_void,
) -> Result {
    policy.parse("policy")?;
    let Some(request @ Request { family, block, .. }) = request else { return Ok(()) };
    pointers!(temp_buffer);
    // SAFETY: the caller's promise.
    unsafe {
        handle.submit(Factorisation::<T> {
            release: handle.release,
            family,
            analysis: request.require()?,
            stored: request.stored,
            block,
            values,
            thresholds: Thresholds::new(handle, request.info, family.is_lu())?,
            buffer: Ptr::new(temp_buffer),
        })
    }
}
