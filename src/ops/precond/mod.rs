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
use crate::ops::pattern::Pattern;
use crate::ops::solve::analysis::{Entry, Request};
use crate::ops::solve::arguments::{self, Matrix};
use crate::ops::solve::block::Block;
use crate::ops::solve::witness::{Shape, Stored};
use crate::ops::solve::{Family, rocsparse_analysis_policy, rocsparse_solve_policy, substitution};
use crate::runtime::{Arrays, Operation, When};
use options::Thresholds;
use rows::Rows;
use std::{ffi::c_void, sync::Arc};

/// How the caller's buffer is divided.
struct Workspace {
    /// How many threads can work. Each may need a dense row or block, and together those stay near the values' size.
    team: usize,
    /// Bytes from the buffer's aligned start to the tasks' flags, which follow the diagonals' positions.
    flags: usize,
    dense_rows: usize,
    dense_row_bytes: usize,
    /// The same for every type, and for the families of one format.
    bytes: usize,
}

impl Workspace {
    const ALIGNMENT: usize = 64;

    fn new<T>(Shape { rows, nnz, .. }: Shape, block: Option<Block>) -> Self {
        let aligned = |bytes: usize| bytes.next_multiple_of(Self::ALIGNMENT);
        let (len, team) = if block.is_some() { (Block::area(block), nnz.max(1)) } else { (rows, (nnz / rows).max(2)) };
        let (team, flags) = (team.min(threads::count()), aligned(4 * rows));
        let dense_rows = flags + aligned(2 * rows);
        let [dense_row_bytes, widest] = [size_of::<T>(), size_of::<C64>()].map(|size| aligned(len * size));
        // hipSPARSE reports the size in an `int`, so a huge matrix gets fewer threads.
        let room = (team * widest).min((i32::MAX as usize).saturating_sub(Self::ALIGNMENT + dense_rows)).max(widest);
        let bytes = Self::ALIGNMENT + dense_rows + room;
        Self { team: team.min(room / dense_row_bytes), flags, dense_rows, dense_row_bytes, bytes }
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
        list.scratch("temp_buffer", &mut self.buffer, Workspace::new::<T>(self.stored.shape, self.block).bytes);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.analysis.triangle.witness.check(&self.stored, true) }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Entry { triangle, pivots, .. } = &*self.analysis;
        let (Stored { shape: Shape { rows, nnz, base, .. }, arrays: [offsets, indices] }, family) =
            (self.stored, self.family);
        let (sequence, space) = (triangle.sequence(), Workspace::new::<T>(self.stored.shape, self.block));
        let start = self.buffer.at(self.buffer.addr().wrapping_neg() % Workspace::ALIGNMENT);
        let pattern = Pattern { rows, cols: rows, nnz, offsets: offsets.cast(), indices: indices.cast(), base };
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
            let dense_row = |thread: usize| start.at(space.dense_rows + thread * space.dense_row_bytes).cast::<T>();
            let team = if sequence.schedule.is_serial() { 1 } else { space.team };
            if family == Family::Csric0 && sequence.longest > cholesky::SHORT {
                let len = pattern.rows;
                threads::for_each(team, 0.1 * len as f32, |thread, _| dense_row(thread).0.write_bytes(0, len));
            }
            let nanoseconds = 4.0 * sequence.schedule.work as f32;
            sequence.schedule.run(team, nanoseconds, start.at(space.flags), |task, thread| {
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
    unsafe { report_size(handle, matrix.check(handle, family, Transpose::None, false)?, buffer_size) }
}

/// Reports one size for a pattern's vector solve and both its factorisations, in every type. rocSPARSE promises
/// that, so programs ask once and share the buffer.
///
/// # Safety
/// `buffer_size` is null or a place for the result.
pub unsafe fn report_size(handle: &Handle, request: Option<Request<'_>>, buffer_size: *mut usize) -> Result {
    let for_factors = request.map_or(0, |it| {
        let block = it.block.or((it.family == Family::Bsrsv).then_some(Block::SINGLE));
        Workspace::new::<C64>(it.stored.shape, block).bytes
    });
    // SAFETY: the caller's promise.
    unsafe { arguments::report_size(handle, request, |it| for_factors.max(substitution::buffer_size(it)), buffer_size) }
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
