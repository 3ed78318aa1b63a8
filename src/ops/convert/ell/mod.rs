//! The checks of the conversions between CSR and ELL.
//!
//! # Safety
//! In every function, the arguments are as the export that calls it documents.

pub mod hyb;
pub(super) mod hybrid;

use super::matrix::{Block, Matrix};
use super::stages::{Count, Fill, clear, clear_shapeless};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::{Descriptor, MatrixArgs, general};
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::{PatternPtr, ascends};
use hybrid::{Hybrid, Tail, measure};

struct Width {
    pattern: PatternPtr<i32, i32>,
    width: Output<i32>,
}

impl Operation for Width {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("csr_row_ptr", &mut self.pattern.offsets, self.pattern.rows + 1);
        self.width.list("ell_width", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.pattern.validate_offsets() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let pattern = self.pattern;
        // SAFETY: the caller's promise.
        unsafe {
            // Only the differences matter, so the offsets may start anywhere.
            if pattern.rows > 0 && !ascends(pattern.offsets.slice(pattern.rows + 1)) {
                return pattern.validate_offsets();
            }
            self.width.set(measure(&pattern, 0).0 as i32);
        }
        Ok(())
    }
}

struct FromCsr {
    source: Matrix<i32>,
    target: Hybrid<i32>,
}

impl Operation for FromCsr {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list_read(list);
        self.target.list_written(list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.source.validate_indices() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.target.assign(&self.source) }
    }
}

fn layout(ell: MatrixArgs, rows: usize, cols: usize, width: usize, base: usize) -> Hybrid<i32> {
    let MatrixArgs { indices, values, size, .. } = ell;
    Hybrid { rows, cols, base, size, width, indices, values, tail: Tail::NONE }
}

pub unsafe fn width(
    handle: &Handle, m: i32, csr_descr: Descriptor, csr: MatrixArgs, ell_descr: Descriptor, ell_width: *mut i32,
) -> Result {
    sizes!(m);
    // SAFETY: the caller's promise.
    unsafe {
        let pattern = csr.matrix(m, 0, Block::SINGLE, general(handle, csr_descr)?).pattern;
        general(handle, ell_descr)?;
        csr.require(m, 0)?;
        pointers!(ell_width);
        handle.submit(Width { pattern, width: handle.output(ell_width) })
    }
}

pub unsafe fn from_csr(
    handle: &Handle, m: i32, csr_descr: Descriptor, csr: MatrixArgs, ell_descr: Descriptor, ell_width: i32,
    ell: MatrixArgs,
) -> Result {
    sizes!(m, ell_width);
    // The call is not told the number of columns.
    let cols = <i32 as Index>::MAX;
    // SAFETY: the caller's promise.
    unsafe {
        let source = csr.matrix(m, cols, Block::SINGLE, general(handle, csr_descr)?);
        let target = layout(ell, m, cols, ell_width, general(handle, ell_descr)?);
        if m == 0 || ell_width == 0 {
            return Ok(());
        }
        csr.require(m, 0)?;
        csr.require_pair()?;
        ell.require(0, ell_width)?;
        handle.submit(FromCsr { source, target })
    }
}

/// Both stages of ell2csr. The first has `csr_nnz`.
pub unsafe fn to_csr(
    handle: &Handle, m: i32, n: i32, ell_descr: Descriptor, ell_width: i32, ell: MatrixArgs, csr_descr: Descriptor,
    csr: MatrixArgs, csr_nnz: Option<*mut i32>,
) -> Result {
    sizes!(m, n, ell_width);
    // SAFETY: the caller's promise.
    unsafe {
        let source = layout(ell, m, n, ell_width, general(handle, ell_descr)?);
        let target = csr.matrix(m, n, Block::SINGLE, general(handle, csr_descr)?);
        if m == 0 || n == 0 || ell_width == 0 {
            let clear = if m == 0 || n == 0 { clear_shapeless } else { clear };
            return csr_nnz.map_or(Ok(()), |total| clear(handle, target, total));
        }
        ell.require(0, ell_width)?;
        csr.require(m, 0)?;
        csr.require_pair()?;
        let Some(csr_nnz) = csr_nnz else { return handle.submit(Fill { source, target }) };
        pointers!(csr_nnz);
        handle.submit(Count { source, target, total: handle.output(csr_nnz) })
    }
}
