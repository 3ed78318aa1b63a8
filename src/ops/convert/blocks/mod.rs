//! The checks of the conversions among CSR, BSR, general BSR and general BSC.
//!
//! # Safety
//! In every function, the arguments are as the export that calls it documents.

pub(super) mod expand;
pub mod pad;
pub(super) mod reblock;
pub(super) mod transpose;

use super::matrix::{Block, Matrix};
use super::stages::{Count, Fill, clear, clear_shapeless};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::TOKEN_BUFFER;
use crate::ops::args::matrix::{
    self as given, Descriptor, MatrixArgs, Named, general, require, require_buffer, sorted,
};
use crate::ops::convert::csr2csc::{Action, rocsparse_action};
use expand::Expand;
use reblock::Reblock;
use std::{ffi::c_void, ptr::null_mut};
use transpose::Transpose;

/// A block's height and width.
pub type Dims = [Named<i32>; 2];

fn block(direction: Direction, dims: Dims) -> Result<Block> {
    for (name, dim) in dims {
        ensure!(dim > 0, InvalidSize, "{name} = {dim} is not positive");
    }
    Ok(Block { height: dims[0].1 as usize, width: dims[1].1 as usize, direction })
}

/// `block`, for the calls in which ROCm 5 takes a block without values to mean that there is nothing to do.
fn block_if_any(handle: &Handle, direction: Direction, dims: Dims) -> Result<Option<Block>> {
    let is_void = given::size(dims[0])?.min(given::size(dims[1])?) == 0;
    if is_void && handle.is_rocm5() { Ok(None) } else { block(direction, dims).map(Some) }
}

/// The matrix of `block`s that covers `source`.
fn covering(source: &Matrix<i32>, target: MatrixArgs, block: Block, base: usize) -> Result<Matrix<i32>> {
    let (rows, cols) = (source.pattern.rows * source.block.height, source.pattern.cols * source.block.width);
    let (rows, cols) = (rows.div_ceil(block.height), cols.div_ceil(block.width));
    let fits = rows.max(cols) <= <i32 as Index>::MAX;
    ensure!(fits, InvalidSize, "the result would be {rows} by {cols}, which is too large for 32-bit indices");
    Ok(target.matrix(rows, cols, block, base))
}

/// Which stage a call is.
#[derive(Clone, Copy)]
pub enum Stage {
    /// With where the number of blocks goes.
    Count(Named<*mut i32>),
    Fill,
}

impl Stage {
    /// For a matrix without rows or columns.
    unsafe fn skip(self, handle: &Handle, target: Matrix<i32>) -> Result {
        // SAFETY: the caller's promise.
        if let Self::Count((_, total)) = self { unsafe { clear(handle, target, total) } } else { Ok(()) }
    }

    unsafe fn submit(self, handle: &Handle, source: Matrix<i32>, target: Matrix<i32>) -> Result {
        let source = Reblock(source);
        // SAFETY: the caller's promise.
        unsafe {
            let Self::Count(total) = self else { return handle.submit(Fill { source, target }) };
            require(true, total)?;
            handle.submit(Count { source, target, total: handle.output(total.1) })
        }
    }
}

/// Both stages of csr2bsr and csr2gebsr. Only the latter has a buffer.
pub unsafe fn from_csr(
    handle: &Handle, stage: Stage, dir: rocsparse_direction, m: i32, n: i32, csr_descr: Descriptor, csr: MatrixArgs,
    bsr_descr: Descriptor, bsr: MatrixArgs, dims: Dims, temp_buffer: Option<*mut c_void>,
) -> Result {
    enums!(dir);
    sizes!(m, n);
    let block = if temp_buffer.is_some() { block_if_any(handle, dir, dims)? } else { Some(block(dir, dims)?) };
    // SAFETY: the caller's promise.
    unsafe {
        let source = csr.matrix(m, n, Block::SINGLE, sorted(handle, csr_descr)?);
        let target = covering(&source, bsr, block.unwrap_or(Block::SINGLE), sorted(handle, bsr_descr)?)?;
        if m == 0 || n == 0 || block.is_none() {
            return stage.skip(handle, target);
        }
        csr.require_unsized(handle, m)?;
        bsr.require_unsized(handle, m)?;
        temp_buffer.map_or(Ok(()), |buffer| require_buffer(handle, false, buffer))?;
        stage.submit(handle, source, target)
    }
}

pub unsafe fn from_csr_buffer_size(
    handle: &Handle, dir: rocsparse_direction, m: i32, n: i32, csr_descr: Descriptor, csr: MatrixArgs, dims: Dims,
    buffer_size: *mut usize,
) -> Result {
    enums!(dir);
    sizes!(m, n);
    // SAFETY: the caller's promise.
    unsafe { sorted(handle, csr_descr) }?;
    if block_if_any(handle, dir, dims)?.is_some() && m > 0 && n > 0 {
        csr.require(m, 0)?;
        csr.require_pair()?;
    }
    outputs!(buffer_size = TOKEN_BUFFER)
}

/// bsr2csr and gebsr2csr.
pub unsafe fn to_csr(
    handle: &Handle, dir: rocsparse_direction, mb: i32, nb: i32, bsr_descr: Descriptor, bsr: MatrixArgs, dims: Dims,
    csr_descr: Descriptor, csr: MatrixArgs,
) -> Result {
    enums!(dir);
    sizes!(mb, nb);
    // SAFETY: the caller's promise.
    unsafe {
        let source = bsr.matrix(mb, nb, block(dir, dims)?, general(handle, bsr_descr)?);
        let target = covering(&source, csr, Block::SINGLE, general(handle, csr_descr)?)?;
        if mb == 0 || nb == 0 {
            // Of the two calls, ROCm 5's bsr2csr alone writes the offsets.
            let is_square = dims[0].0 == dims[1].0;
            return if is_square { clear } else { clear_shapeless }(handle, target, null_mut());
        }
        bsr.require_unsized(handle, mb)?;
        csr.require_unsized(handle, mb)?;
        handle.submit(Expand { source, target })
    }
}

/// The checks of gebsr2gebsr's source and of both block shapes, which its three calls share.
unsafe fn reblocking(
    handle: &Handle, dir: rocsparse_direction, [mb, nb, nnzb]: [i32; 3], descr: Descriptor, a: MatrixArgs,
    dims: [Dims; 2],
) -> Result<(Matrix<i32>, Block)> {
    enums!(dir);
    sizes!(mb, nb, nnzb);
    let (from, to) = (block(dir, dims[0])?, block(dir, dims[1])?);
    // SAFETY: the caller's promise.
    let mut source = a.matrix(mb, nb, from, unsafe { general(handle, descr) }?);
    source.pattern.nnz = nnzb;
    if mb > 0 && nb > 0 {
        a.require(mb, nnzb)?;
    }
    Ok((source, to))
}

pub unsafe fn reblock_buffer_size(
    handle: &Handle, dir: rocsparse_direction, sizes: [i32; 3], descr: Descriptor, a: MatrixArgs, dims: [Dims; 2],
    buffer_size: *mut usize,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe { reblocking(handle, dir, sizes, descr, a, dims) }?;
    outputs!(buffer_size = TOKEN_BUFFER)
}

/// Both stages of gebsr2gebsr.
pub unsafe fn reblock(
    handle: &Handle, stage: Stage, dir: rocsparse_direction, sizes: [i32; 3], descr_a: Descriptor, a: MatrixArgs,
    descr_c: Descriptor, c: MatrixArgs, dims: [Dims; 2], temp_buffer: *mut c_void,
) -> Result {
    /// ROCm 6 asks for the buffer only with blocks that are taller than this.
    const TALLEST_UNBUFFERED: usize = 32;
    // SAFETY: the caller's promise.
    unsafe {
        let (source, block) = reblocking(handle, dir, sizes, descr_a, a, dims)?;
        let target = covering(&source, c, block, general(handle, descr_c)?)?;
        match stage {
            _ if source.pattern.rows == 0 || source.pattern.cols == 0 => return stage.skip(handle, target),
            Stage::Count((_, total)) if source.pattern.nnz == 0 => return clear(handle, target, total),
            Stage::Fill if source.pattern.nnz == 0 => return Ok(()),
            _ => c.require_unsized(handle, target.pattern.rows)?,
        }
        require_buffer(handle, block.height > TALLEST_UNBUFFERED, temp_buffer)?;
        stage.submit(handle, source, target)
    }
}

pub unsafe fn to_columns_buffer_size(
    handle: &Handle, mb: i32, nb: i32, nnzb: i32, bsr: MatrixArgs, dims: Dims, p_buffer_size: *mut usize,
) -> Result {
    sizes!(mb, nb, nnzb);
    if block_if_any(handle, Direction::Row, dims)?.is_some() && mb > 0 && nb > 0 {
        bsr.require(mb, nnzb)?;
    }
    outputs!(p_buffer_size = TOKEN_BUFFER)
}

/// gebsr2gebsc.
pub unsafe fn to_columns(
    handle: &Handle, mb: i32, nb: i32, nnzb: i32, mut bsr: MatrixArgs, dims: Dims, mut bsc: MatrixArgs,
    copy_values: rocsparse_action, idx_base: rocsparse_index_base, temp_buffer: *mut c_void,
) -> Result {
    enums!(copy_values, idx_base);
    sizes!(mb, nb, nnzb);
    let Some(block) = block_if_any(handle, Direction::Row, dims)? else { return Ok(()) };
    if copy_values == Action::Symbolic {
        [bsr, bsc] = [bsr, bsc].map(|given| given.values("", std::ptr::null::<()>()));
    }
    let (mut source, target) =
        (bsr.matrix(mb, nb, block, idx_base.offset()), bsc.matrix(nb, mb, block, idx_base.offset()));
    source.pattern.nnz = nnzb;
    // SAFETY: the caller's promise.
    unsafe {
        if mb == 0 || nb == 0 {
            return clear_shapeless(handle, target, null_mut());
        }
        bsr.require(mb, nnzb)?;
        bsc.require(nb, nnzb)?;
        if nnzb == 0 {
            return clear(handle, target, null_mut());
        }
        pointers!(temp_buffer);
        handle.submit(Transpose { source, target })
    }
}
