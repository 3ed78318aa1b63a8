//! csr2hyb and hyb2csr.
//!
//! # Safety
//! In every function, the arguments are as the export that calls it documents.

use super::FromCsr;
use super::hybrid::{Hybrid, Tail, measure};
use crate::base::*;
use crate::objects::{Handle, HybMatrix, HybPartition, rocsparse_hyb_partition};
use crate::ops::args::TOKEN_BUFFER;
use crate::ops::args::matrix::{Descriptor, MatrixArgs, general};
use crate::ops::convert::matrix::{Block, Matrix};
use crate::ops::convert::stages::{Source, clear, clear_shapeless};
use crate::runtime::{self, Arrays, Operation, When};
use std::{ffi::c_void, ptr::null_mut};

fn layout(hyb: &HybMatrix, base: usize) -> Hybrid<i32> {
    let (rows, columns, values) = (hyb.coo_row_ind, hyb.coo_col_ind, hyb.coo_val.cast());
    Hybrid {
        rows: hyb.m as usize,
        cols: hyb.n as usize,
        base,
        size: hyb.data_type.size(),
        width: hyb.ell_width as usize,
        indices: hyb.ell_col_ind,
        values: hyb.ell_val.cast(),
        tail: Tail { len: hyb.coo_nnz as usize, rows, columns, values },
    }
}

/// Works out the width and the sizes of both parts. Its `ell_width` starts as the user's.
struct Partition<'a> {
    source: Matrix<i32>,
    kind: HybPartition,
    hyb: &'a mut HybMatrix,
}

impl Operation for Partition<'_> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list_pattern(list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let pattern = self.source.pattern;
        // SAFETY: the caller's promise. The offsets are checked before they are measured.
        unsafe {
            // A row of ELL ends at an index that is out of range, so the entries from there on would be lost.
            self.source.validate_indices()?;
            // These round towards zero, as rocSPARSE's do, so a matrix without entries can still have one slot.
            let (m, nnz) = (pattern.rows as i64, pattern.entries().len() as i64);
            let (mean, limit) = ((nnz - 1) / m + 1, (2 * nnz - 1) / m + 1);
            let (name, width) = match self.kind {
                HybPartition::Auto => ("the mean row length", mean),
                HybPartition::User => ("user_ell_width", self.hyb.ell_width.into()),
                HybPartition::Max => ("the longest row's length", measure(&pattern, 0).0 as i64),
            };
            let fits = (0..=limit).contains(&width);
            ensure!(fits, InvalidValue, "{name} = {width} is outside [0, {limit}], which is twice the mean row length");
            let slots = i32::try_from(m * width);
            self.hyb.ell_nnz = slots.map_err(|_| error!(InvalidSize, "{name} = {width} overflows over {m} rows"))?;
            (self.hyb.ell_width, self.hyb.coo_nnz) = (width as i32, measure(&pattern, width as usize).1 as i32);
        }
        Ok(())
    }
}

pub unsafe fn from_csr(
    handle: &Handle, m: i32, n: i32, descr: Descriptor, csr: MatrixArgs, data_type: DataType, hyb: Object<HybMatrix>,
    user_ell_width: i32, partition_type: rocsparse_hyb_partition,
) -> Result {
    let mut made = HybMatrix::default();
    (made.m, made.n, made.partition, made.data_type) = (m, n, partition_type, data_type);
    sizes!(m, n);
    enums!(partition_type);
    // SAFETY: the C interface forbids using an object while it is being changed.
    let hyb = unsafe { object_mut!(hyb) };
    // SAFETY: the caller's promise. The new arrays have the sizes that `Partition` found.
    unsafe {
        let source = csr.matrix(m, n, Block::SINGLE, general(handle, descr)?);
        if m > 0 && n > 0 {
            csr.require(m, 0)?;
            csr.require_pair()?;
            made.ell_width = user_ell_width;
            let mut partition = Partition { source, kind: partition_type, hyb: &mut made };
            handle.run_now(&mut partition)?;
            let gpu = runtime::gpu_of(handle.stream(), &mut partition)?;
            made.allocate(gpu.as_ref())?;
            handle.run_now(&mut FromCsr { source, target: layout(&made, source.pattern.base) })?;
        } else if handle.is_rocm5() {
            return Ok(());
        }
    }
    *hyb = made;
    Ok(())
}

struct ToCsr {
    source: Hybrid<i32>,
    target: Matrix<i32>,
    /// Keeps the arrays for a graph that outlives the descriptor.
    _owner: HybMatrix,
}

impl Operation for ToCsr {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(list);
        let source = self.source;
        // SAFETY: a length is worked out only when the indices are in host memory.
        self.target.list_written(|| unsafe { source.nnz() }, list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.source.count(&self.target).and_then(|_| self.source.fill(&self.target)) }
    }
}

/// The checks that both calls of hyb2csr share. Gives the matrix, the target, and whether there is anything stored.
unsafe fn unpacking<'a>(
    handle: &Handle, descr: Descriptor, hyb: Object<HybMatrix>, csr: MatrixArgs,
) -> Result<(&'a HybMatrix, Matrix<i32>, bool)> {
    // SAFETY: the caller's promise.
    let base = unsafe { general(handle, descr) }?;
    // SAFETY: the reference ends with the call.
    let hyb = unsafe { hyb.for_the_call() }.ok_or_else(|| crate::ops::args::null("hyb"))?;
    ensure!(hyb.m >= 0 && hyb.n >= 0, InvalidSize, "hyb is {} by {}", hyb.m, hyb.n);
    let has_slots = hyb.m > 0 && hyb.n > 0 && (hyb.ell_nnz > 0 || hyb.coo_nnz > 0);
    if has_slots {
        csr.require(1, 0)?;
        csr.require_pair()?;
    }
    Ok((hyb, csr.matrix(hyb.m as usize, hyb.n as usize, Block::SINGLE, base), has_slots))
}

pub unsafe fn buffer_size(
    handle: &Handle, descr: Descriptor, hyb: Object<HybMatrix>, csr: MatrixArgs, buffer_size: *mut usize,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe { unpacking(handle, descr, hyb, csr) }?;
    outputs!(buffer_size = TOKEN_BUFFER)
}

pub unsafe fn to_csr(
    handle: &Handle, descr: Descriptor, hyb: Object<HybMatrix>, csr: MatrixArgs, data_type: DataType,
    temp_buffer: *mut c_void,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        let (hyb, target, has_slots) = unpacking(handle, descr, hyb, csr)?;
        if !has_slots {
            return if hyb.m == 0 || hyb.n == 0 { clear_shapeless } else { clear }(handle, target, null_mut());
        }
        pointers!(temp_buffer);
        ensure!(hyb.data_type == data_type, TypeMismatch, "hyb holds {:?}, not {data_type:?}", hyb.data_type);
        handle.submit(ToCsr { source: layout(hyb, target.pattern.base), target, _owner: hyb.clone() })
    }
}
