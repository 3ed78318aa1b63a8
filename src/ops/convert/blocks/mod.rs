//! The checks of the conversions among CSR, BSR and general BSR.

mod cuda;
pub(super) mod expand;
pub mod pad;
pub(super) mod reblock;

use super::matrix::CompressedPtr;
use super::passes::{Pass, shapeless};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::{Described, MatrixArgs, Named, general, require_buffer, size, sorted};
use crate::primitives::TempBuffer;
use crate::sparse::BlockShape;
use expand::ExpandBlocks;
use reblock::Reblock;
use std::ffi::c_void;

/// The arguments that give the size of a block.
#[derive(Clone, Copy)]
pub enum BlockDims {
    /// The side, in a call for BSR.
    Square(Named<i32>),
    /// The height and the width, in a call for general BSR.
    General(Named<i32>, Named<i32>),
}

impl BlockDims {
    fn shape(self, direction: Direction) -> Result<BlockShape> {
        let positive = |(name, dim): Named<i32>| {
            ensure!(dim > 0, InvalidSize, "{name} = {dim} is not positive");
            Ok(dim as usize)
        };
        Ok(match self {
            Self::Square(side) => BlockShape::square(positive(side)?, direction),
            Self::General(height, width) => {
                BlockShape { height: positive(height)?, width: positive(width)?, direction }
            }
        })
    }

    /// `shape`, for the calls in which a general block without values may mean that there is nothing to do.
    pub(super) fn shape_if_any(self, handle: &Handle, direction: Direction) -> Result<Option<BlockShape>> {
        let is_empty = matches!(self, Self::General(height, width) if size(height)?.min(size(width)?) == 0);
        if is_empty && handle.release.converts_empty_blocks() { Ok(None) } else { self.shape(direction).map(Some) }
    }
}

/// The matrix of `block`s that covers `source`.
fn covering(source: &CompressedPtr, target: MatrixArgs, block: BlockShape, base: usize) -> Result<CompressedPtr> {
    let (rows, cols) = (source.pattern.rows * source.block.height, source.pattern.cols * source.block.width);
    let (rows, cols) = (rows.div_ceil(block.height), cols.div_ceil(block.width));
    let fits = rows.max(cols) <= <i32 as Index>::MAX;
    ensure!(fits, InvalidSize, "the result would be {rows} by {cols}, which is too large for 32-bit indices");
    Ok(CompressedPtr::new(target, rows, cols, block, base))
}

/// Both passes of csr2bsr and csr2gebsr. Only the latter has a buffer.
pub unsafe fn from_csr(
    handle: &Handle, pass: Pass, dir: rocsparse_direction, [m, n]: [i32; 2], (csr_descr, csr): Described,
    (bsr_descr, bsr): Described, dims: BlockDims, temp_buffer: Option<*mut c_void>,
) -> Result {
    enums!(dir);
    sizes!(m, n);
    let block = dims.shape_if_any(handle, dir)?;
    let source = CompressedPtr::csr(csr, m, n, sorted(handle, csr_descr)?);
    let target = covering(&source, bsr, block.unwrap_or(BlockShape::SINGLE), sorted(handle, bsr_descr)?)?;
    let (empty, buffer) =
        (m == 0 || n == 0 || block.is_none(), temp_buffer.map_or(TempBuffer::NONE, TempBuffer::small));
    if !empty {
        csr.require_unsized(handle, m)?;
        bsr.require_unsized(handle, m)?;
        temp_buffer.map_or(Ok(()), |buffer| require_buffer(handle, false, buffer))?;
    }
    // SAFETY: both matrices hold the arrays of the export, and the target covers the source.
    unsafe {
        if empty { pass.submit_empty(handle, target) } else { pass.submit(handle, Reblock(source), target, buffer) }
    }
}

pub fn from_csr_buffer_size(
    handle: &Handle, dir: rocsparse_direction, [m, n]: [i32; 2], (csr_descr, csr): Described, dims: BlockDims,
    buffer_size: Out<usize>,
) -> Result {
    enums!(dir);
    sizes!(m, n);
    sorted(handle, csr_descr)?;
    if dims.shape_if_any(handle, dir)?.is_some() && m > 0 && n > 0 {
        csr.require(m, 0)?;
        csr.require_pair()?;
    }
    results!(buffer_size = TempBuffer::SMALL)
}

/// bsr2csr and gebsr2csr.
pub unsafe fn to_csr(
    handle: &Handle, dir: rocsparse_direction, [mb, nb]: [i32; 2], (bsr_descr, bsr): Described, dims: BlockDims,
    (csr_descr, csr): Described,
) -> Result {
    enums!(dir);
    sizes!(mb, nb);
    let source = CompressedPtr::new(bsr, mb, nb, dims.shape(dir)?, general(handle, bsr_descr)?);
    let target = covering(&source, csr, BlockShape::SINGLE, general(handle, csr_descr)?)?;
    if mb == 0 || nb == 0 {
        // In every release, bsr2csr writes the offsets.
        let target = if let BlockDims::Square(_) = dims { target } else { shapeless(handle, target) };
        // SAFETY: the target holds the offsets of the export, or none.
        return unsafe { Pass::OFFSETS.submit_empty(handle, target) };
    }
    bsr.require_unsized(handle, mb)?;
    csr.require_unsized(handle, mb)?;
    // SAFETY: both matrices hold the arrays of the export, and the target covers the source.
    unsafe { handle.submit(ExpandBlocks { source, target }) }
}

/// The checks of gebsr2gebsr's source and of both block shapes, which its three calls share.
fn check_reblocking(
    handle: &Handle, dir: rocsparse_direction, [mb, nb, nnzb]: [i32; 3], (descr, a): Described, dims: [BlockDims; 2],
) -> Result<(CompressedPtr, BlockShape)> {
    enums!(dir);
    sizes!(mb, nb, nnzb);
    let (from, to) = (dims[0].shape(dir)?, dims[1].shape(dir)?);
    let source = CompressedPtr::new(a, mb, nb, from, general(handle, descr)?).with_nnz(nnzb);
    if mb > 0 && nb > 0 {
        a.require(mb, nnzb)?;
    }
    Ok((source, to))
}

pub fn reblock_buffer_size(
    handle: &Handle, dir: rocsparse_direction, sizes: [i32; 3], a: Described, dims: [BlockDims; 2],
    buffer_size: Out<usize>,
) -> Result {
    check_reblocking(handle, dir, sizes, a, dims)?;
    results!(buffer_size = TempBuffer::SMALL)
}

/// Both passes of gebsr2gebsr.
pub unsafe fn reblock(
    handle: &Handle, pass: Pass, dir: rocsparse_direction, sizes: [i32; 3], a: Described, (descr_c, c): Described,
    dims: [BlockDims; 2], temp_buffer: *mut c_void,
) -> Result {
    /// rocSPARSE uses the buffer only with blocks that are taller than this.
    const TALLEST_UNBUFFERED: usize = 32;
    let (source, block) = check_reblocking(handle, dir, sizes, a, dims)?;
    let target = covering(&source, c, block, general(handle, descr_c)?)?;
    let (empty, buffer) = (sizes.contains(&0), TempBuffer::small(temp_buffer));
    if !empty {
        c.require_unsized(handle, target.pattern.rows)?;
        require_buffer(handle, block.height > TALLEST_UNBUFFERED, temp_buffer)?;
    }
    // SAFETY: both matrices hold the arrays of the export, and the target covers the source.
    unsafe {
        if empty { pass.submit_empty(handle, target) } else { pass.submit(handle, Reblock(source), target, buffer) }
    }
}
