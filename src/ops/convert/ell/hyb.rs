//! csr2hyb and hyb2csr.

use super::hybrid::{Hybrid, measure};
use super::{FromCsr, HybridPtr, cuda};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{Handle, HybMatrix, HybPartition, rocsparse_hyb_partition};
use crate::ops::args::matrix::{Described, Descriptor, MatrixArgs, general};
use crate::ops::args::null;
use crate::ops::convert::matrix::{CompressedPtr, check_source};
use crate::ops::convert::passes::{Pass, Source, shapeless};
use crate::primitives::{IndexRule, Pipeline, TempBuffer};
use crate::runtime::{self, Arrays, Operation, When};
use std::ffi::c_void;

fn arrays_of(hyb: &HybMatrix, base: usize) -> HybridPtr {
    let [rows, cols, width, tail] = [hyb.m, hyb.n, hyb.ell_width, hyb.coo_nnz].map(|size| size as usize);
    let indices = [(hyb.ell_col_ind, rows * width), (hyb.coo_row_ind, tail), (hyb.coo_col_ind, tail)];
    let values = [(hyb.ell_val.cast(), rows * width), (hyb.coo_val.cast(), tail)];
    HybridPtr { matrix: Hybrid { rows, cols, width, base, indices, values }, size: hyb.data_type.size() }
}

/// Works out the width and the sizes of both parts. Its `ell_width` starts as the user's.
struct ChooseWidth<'a> {
    source: CompressedPtr,
    partition: HybPartition,
    hyb: &'a mut HybMatrix,
}

impl ChooseWidth<'_> {
    /// `measure(width)` is as `hybrid::measure`.
    fn choose(&mut self, measure: impl Fn(usize) -> Result<(usize, usize)>) -> Result {
        let (longest, nnz) = measure(0)?;
        // These round towards zero, as rocSPARSE's do, so a matrix without entries can still have one slot.
        let (m, nnz) = (self.source.pattern.rows as i64, nnz as i64);
        let (mean, limit) = ((nnz - 1) / m + 1, (2 * nnz - 1) / m + 1);
        let (name, width) = match self.partition {
            HybPartition::Auto => ("the mean row length", mean),
            HybPartition::User => ("user_ell_width", self.hyb.ell_width.into()),
            HybPartition::Max => ("the longest row's length", longest as i64),
        };
        let fits = (0..=limit).contains(&width);
        ensure!(
            fits,
            InvalidValue,
            "{name} = {width} is outside [0, {limit}]; the ELL width may be at most about twice the mean row length"
        );
        let slots = i32::try_from(m * width);
        self.hyb.ell_nnz =
            slots.map_err(|_| error!(InvalidSize, "{name} = {width} times {m} rows overflows a 32-bit index"))?;
        (self.hyb.ell_width, self.hyb.coo_nnz) = (width as i32, measure(width as usize)?.1 as i32);
        Ok(())
    }
}

impl Operation for ChooseWidth<'_> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list_pattern(list);
    }

    fn is_refusal_expected(&self) -> bool {
        self.partition != HybPartition::Auto
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has the source's pattern in host memory.
        let source = unsafe { self.source.view::<()>() }?;
        // A row of ELL ends at an index that is out of range, so the entries from there on would be lost.
        let offsets = check_source(source)?.offsets();
        self.choose(|width| Ok(measure(offsets.stored(), width)))
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (check, a) = (Pipeline::new(queue, TempBuffer::NONE, true)?, self.source.on_device().pattern);
        // SAFETY: the device can reach the listed arrays.
        unsafe {
            self.source.checked(&check, IndexRule::InRange)?;
            if check.findings()?.is_refused != 0 {
                return check.finish(self);
            }
            self.choose(|width| {
                let work = Pipeline::new(queue, TempBuffer::NONE, true)?;
                cuda::measure(&work, &a, width)?;
                Ok(work.findings()?.results.into())
            })
        }
    }
}

pub unsafe fn from_csr(
    handle: &Handle, [m, n]: [i32; 2], (descr, csr): Described, data_type: DataType, hyb: Object<HybMatrix>,
    user_ell_width: i32, partition_type: rocsparse_hyb_partition,
) -> Result {
    let mut made = HybMatrix::default();
    (made.m, made.n, made.partition, made.data_type) = (m, n, partition_type, data_type);
    sizes!(m, n);
    enums!(partition_type);
    // SAFETY: the C interface forbids using an object while it is being changed.
    let hyb = unsafe { object_mut!(hyb) };
    let source = CompressedPtr::csr(csr, m, n, general(handle, descr)?);
    if m > 0 && n > 0 {
        csr.require(m, 0)?;
        csr.require_pair()?;
        made.ell_width = user_ell_width;
        let mut choice = ChooseWidth { source, partition: partition_type, hyb: &mut made };
        // SAFETY: the source holds the arrays of the export, and the new ones have the sizes that `ChooseWidth` found.
        unsafe {
            handle.run_now(&mut choice)?;
            let gpu = runtime::gpu_of(handle.stream(), &mut choice)?;
            made.allocate(gpu.as_ref())?;
            handle.run_now(&mut FromCsr { source, target: arrays_of(&made, source.pattern.base) })?;
        }
    } else if handle.release.empty_call_returns_early() {
        return Ok(());
    }
    *hyb = made;
    Ok(())
}

struct ToCsr {
    source: HybridPtr,
    target: CompressedPtr,
    buffer: TempBuffer,
    /// Keeps the arrays for a graph that outlives the descriptor.
    owner: HybMatrix,
}

impl Operation for ToCsr {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(list);
        let source = self.source;
        // SAFETY: the runtime works out a length only once the indices, which were just listed, are in host memory.
        self.target.list_written(|| unsafe { source.view::<()>() }.nnz(), list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { source, target, .. } = self;
        // SAFETY: the runtime has the listed arrays in host memory, and the source's belong to the hybrid matrix alone.
        unsafe {
            source.count(target, (target.names.offsets, target.pattern.offsets.slice_mut(target.pattern.rows + 1)))?;
            source.fill(target)
        }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { source, target, buffer, .. } = *self;
        let (work, to) = (Pipeline::new(queue, buffer, target.lacks_entries())?, target.on_device().pattern);
        queue.keep_if_capturing(&self.owner)?;
        // SAFETY: the device can reach the listed arrays, and the scan refuses more entries than the target can take.
        unsafe {
            source.queue_count(&work, &target)?;
            work.scan((target.names.offsets, to.offsets), to.rows, [to.nnz; 2], to.offsets)?;
            source.queue_fill(&work, &target)?;
            work.finish(self)
        }
    }
}

fn has_entries(hyb: &HybMatrix) -> bool {
    hyb.m > 0 && hyb.n > 0 && (hyb.ell_nnz > 0 || hyb.coo_nnz > 0)
}

/// The checks that both calls of hyb2csr share. Gives the source and the target.
fn check_to_csr<'a>(
    handle: &Handle, descr: Descriptor, hyb: &'a Object<HybMatrix>, csr: MatrixArgs,
) -> Result<(&'a HybMatrix, CompressedPtr)> {
    let base = general(handle, descr)?;
    let hyb = hyb.as_ref().ok_or_else(|| null("hyb"))?;
    ensure!(
        hyb.m >= 0 && hyb.n >= 0,
        InvalidSize,
        "hyb is {} by {}, but its dimensions must not be negative",
        hyb.m,
        hyb.n
    );
    if has_entries(hyb) {
        csr.require(1, 0)?;
        csr.require_pair()?;
    }
    Ok((hyb, CompressedPtr::csr(csr, hyb.m as usize, hyb.n as usize, base)))
}

pub fn buffer_size(
    handle: &Handle, descr: Descriptor, hyb: Object<HybMatrix>, csr: MatrixArgs, buffer_size: Out<usize>,
) -> Result {
    check_to_csr(handle, descr, &hyb, csr)?;
    results!(buffer_size = TempBuffer::SMALL)
}

pub unsafe fn to_csr(
    handle: &Handle, descr: Descriptor, hyb: Object<HybMatrix>, csr: MatrixArgs, data_type: DataType,
    temp_buffer: *mut c_void,
) -> Result {
    let (hyb, target) = check_to_csr(handle, descr, &hyb, csr)?;
    if !has_entries(hyb) {
        let target = if hyb.m == 0 || hyb.n == 0 { shapeless(handle, target) } else { target };
        // SAFETY: the target holds the offsets of the export, or none.
        return unsafe { Pass::OFFSETS.submit_empty(handle, target) };
    }
    pointers!(temp_buffer);
    ensure!(hyb.data_type == data_type, TypeMismatch, "hyb holds {:?}, not {data_type:?}", hyb.data_type);
    // SAFETY: the target holds the arrays of the export, and the operation keeps those of the source alive.
    unsafe {
        handle.submit(ToCsr {
            source: arrays_of(hyb, target.pattern.base),
            target,
            buffer: TempBuffer::small(temp_buffer),
            owner: hyb.clone(),
        })
    }
}
