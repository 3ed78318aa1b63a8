//! Storing a matrix by columns: csr2csc and gebsr2gebsc. Blocks move as they are.

use super::blocks::BlockDims;
use super::matrix::{BlankTarget, CompressedPtr, Value, check_source};
use super::passes::{Pass, shapeless};
use crate::backend::cpu::{simd, threads::Cost};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::MatrixArgs;
use crate::primitives::{DevicePattern, IndexRule, Pipeline, Records, Target, TempBuffer};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::{BlockShape, CompressedRef, IndexPtr, Unchecked, transpose::Payload};
use std::ffi::c_void;

c_enum! {
    /// Whether a conversion moves the pattern alone or the values too.
    Action as rocsparse_action { Symbolic = 0, Numeric = 1 }
}

/// Writes the transpose of `source`. A bad index is refused before anything is written.
pub(super) fn transpose<I: Index, V: Value>(
    source: CompressedRef<'_, I, I, V, Unchecked>, target: BlankTarget<'_, I, V>,
) -> Result {
    let (pattern, size) = (source.pattern, source.block.area() * size_of::<V>());
    let (offsets, indices, len) = (target.offsets.into(), target.indices.into(), pattern.all_indices().len());
    // SAFETY: a `Value` is plain bytes, any of which make a value.
    let (from, to) = unsafe {
        let to = Ptr(target.values.as_mut_ptr()).cast::<u8>().slice_mut(size_of_val(target.values));
        (Ptr::<u8>::new(source.values.as_ptr()).slice(size_of_val(source.values)), to)
    };
    // SAFETY: the outputs come from separate `&mut` slices.
    let run = |payload| unsafe { pattern.transpose(target.base, offsets, indices, payload) };
    match size {
        0 => return run(Payload::Nothing),
        4 | 8 | 16 => return run(Payload::Values { from, to: to.into(), size }),
        _ => {}
    }
    let mut origins = Scratch::<I>::new(len)?;
    let start = origins.ptr();
    run(Payload::Positions((&mut origins).into()))?;
    // SAFETY: the transpose has written where each block comes from.
    let origins = unsafe { start.slice(len) };
    let cost = Cost::of_pass((len * (size + 32)) as f32 * 0.03);
    Workload::even(len).share(cost, PerRow::new(to, size), |own, to, _| {
        let origins = &origins[own];
        // With a size that is not a constant, the conversion of blocks of 32 bytes takes a third longer.
        match size {
            32 => gather(origins, from, to, 32),
            36 => gather(origins, from, to, 36),
            64 => gather(origins, from, to, 64),
            72 => gather(origins, from, to, 72),
            128 => gather(origins, from, to, 128),
            _ => gather(origins, from, to, size),
        }
    });
    Ok(())
}

#[inline(always)]
fn gather<I: Index>(origins: &[I], from: &[u8], to: &mut [u8], size: usize) {
    /// How many blocks ahead one is prefetched.
    const AHEAD: usize = 8;
    for (i, (origin, block)) in origins.iter().zip(to.chunks_exact_mut(size)).enumerate() {
        origins.get(i + AHEAD).inspect(|soon| simd::prefetch(Ptr::<u8>::new(from.as_ptr()).at(soon.get() * size)));
        block.copy_from_slice(&from[origin.get() * size..][..size]);
    }
}

/// The source's `nnz` is exact, and the target has the transposed shape.
struct Transposition {
    source: CompressedPtr,
    target: CompressedPtr,
    buffer: TempBuffer,
}

impl Transposition {
    fn new(
        by_rows: MatrixArgs, by_columns: MatrixArgs, [m, n, nnz]: [usize; 3], block: BlockShape, base: IndexBase,
        temp_buffer: *mut c_void,
    ) -> Self {
        let source = CompressedPtr::new(by_rows, m, n, block, base.offset()).with_nnz(nnz);
        Self {
            source,
            target: CompressedPtr::new(by_columns, n, m, block, base.offset()),
            buffer: super::sort_buffer(temp_buffer, nnz),
        }
    }
}

impl Operation for Transposition {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let nnz = self.source.pattern.nnz;
        self.source.list_read(list);
        self.target.list_written(|| nnz, list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the source's pattern in host memory.
        check_source(unsafe { self.source.view::<()>() }?).map(drop)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { source, target, .. } = self;
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps outputs apart from inputs.
        with_value!(source.size, V => unsafe {
            let (_, source) = source.view::<V>()?;
            transpose(source, target.blank(source.pattern.all_indices().len())?)
        })
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        const FILE: &str = "convert/transpose.cu";
        let work = Pipeline::new(queue, self.buffer, false)?;
        let [Target { pattern: a, values }, to] =
            &[self.source, self.target].map(|it| CompressedPtr { size: it.block_bytes(), ..it }.on_device());
        let (DevicePattern { cols, nnz, .. }, verdict) = (*a, &work.verdict);
        // The target's indices serve as a fourth array, in the set in which the sort does not end.
        let mut sets = [
            Records { arrays: [work.scratch.take(nnz)?, work.scratch.take(nnz)?, Ptr::NULL] },
            Records { arrays: [work.scratch.take(nnz)?, self.target.pattern.indices, Ptr::NULL] },
        ];
        sets.rotate_left(Records::passes(cols) % 2);
        // SAFETY: the device can reach the arrays, each has room for `nnz` entries, and the pattern is checked first.
        unsafe {
            work.check(a, IndexRule::InRange, 0, self.source.names.of_pattern())?;
            work.each((FILE, "list_columns"), nnz, [a, &sets[0].arrays[0], &sets[0].arrays[1], verdict])?;
            let [[columns, positions, _], [rows, ..]] = work.radix_sort(sets, nnz, cols)?.map(|it| it.arrays);
            work.write_rows(a, IndexPtr::new(rows, 0))?;
            let columns = IndexPtr::new(columns, 0);
            work.each((FILE, "write_transpose"), nnz.max(cols), [a, values, &rows, &columns, &positions, to, verdict])
        }
    }
}

/// A symbolic call has no values.
fn arrays_for(action: Action, arrays: MatrixArgs) -> MatrixArgs {
    if action == Action::Symbolic { arrays.values("", std::ptr::null::<()>()) } else { arrays }
}

pub fn csr_buffer_size(
    handle: &Handle, [m, n, nnz]: [i32; 3], csr: MatrixArgs, copy_values: rocsparse_action, buffer_size: Out<usize>,
) -> Result {
    if handle.release.checks_enums_first() {
        copy_values.parse("copy_values")?;
    }
    sizes!(m, n, nnz);
    let empty = m == 0 || n == 0 || nnz == 0;
    if !(empty && handle.release.empty_call_returns_early()) {
        csr.require(m, nnz)?;
    }
    copy_values.parse("copy_values")?;
    super::report_sort_buffer(handle, empty, nnz, buffer_size)
}

/// csr2csc.
pub unsafe fn csr(
    handle: &Handle, [m, n, nnz]: [i32; 3], csr: MatrixArgs, csc: MatrixArgs, copy_values: rocsparse_action,
    idx_base: rocsparse_index_base, temp_buffer: *mut c_void,
) -> Result {
    if handle.release.checks_enums_first() {
        copy_values.parse("copy_values").and(idx_base.parse("idx_base"))?;
    }
    sizes!(m, n, nnz);
    if (m == 0 || n == 0) && handle.release.empty_call_returns_early() {
        return Ok(());
    }
    arrays_for(Action::Symbolic, csr).require(m, nnz)?;
    arrays_for(Action::Symbolic, csc).require(0, nnz).and(csc.require(n, 0))?;
    enums!(copy_values, idx_base);
    let [csr, csc] = [csr, csc].map(|arrays| arrays_for(copy_values, arrays));
    csr.require(0, nnz).and(csc.require(0, nnz))?;
    if csc.offsets.is_null() {
        return Ok(());
    }
    let nnz = if m == 0 || n == 0 { 0 } else { nnz };
    arrays!(nnz: temp_buffer);
    let work = Transposition::new(csr, csc, [m, n, nnz], BlockShape::SINGLE, idx_base, temp_buffer);
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { if nnz == 0 { Pass::OFFSETS.submit_empty(handle, work.target) } else { handle.submit(work) } }
}

pub fn blocks_buffer_size(
    handle: &Handle, [mb, nb, nnzb]: [i32; 3], bsr: MatrixArgs, dims: BlockDims, p_buffer_size: Out<usize>,
) -> Result {
    sizes!(mb, nb, nnzb);
    if dims.shape_if_any(handle, Direction::Row)?.is_some() && mb > 0 && nb > 0 {
        bsr.require(mb, nnzb)?;
    }
    results!(p_buffer_size = Records::buffer_size(nnzb))
}

/// gebsr2gebsc.
pub unsafe fn blocks(
    handle: &Handle, [mb, nb, nnzb]: [i32; 3], bsr: MatrixArgs, dims: BlockDims, bsc: MatrixArgs,
    copy_values: rocsparse_action, idx_base: rocsparse_index_base, temp_buffer: *mut c_void,
) -> Result {
    enums!(copy_values, idx_base);
    sizes!(mb, nb, nnzb);
    let Some(block) = dims.shape_if_any(handle, Direction::Row)? else { return Ok(()) };
    let [bsr, bsc] = [bsr, bsc].map(|arrays| arrays_for(copy_values, arrays));
    let mut work = Transposition::new(bsr, bsc, [mb, nb, nnzb], block, idx_base, temp_buffer);
    let nnzb = if mb == 0 || nb == 0 {
        work.target = shapeless(handle, work.target);
        0
    } else {
        bsr.require(mb, nnzb).and(bsc.require(nb, nnzb)).map(|()| nnzb)?
    };
    arrays!(nnzb: temp_buffer);
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { if nnzb == 0 { Pass::OFFSETS.submit_empty(handle, work.target) } else { handle.submit(work) } }
}
