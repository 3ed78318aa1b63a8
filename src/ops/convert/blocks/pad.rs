//! bsrpad_value: a value on the part of the diagonal that lies past a square matrix's last row.

use super::BlockDims;
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::ops::args::matrix::MatrixArgs;
use crate::ops::convert::matrix::CompressedPtr;
use crate::primitives::{IndexRule, Pipeline, TempBuffer};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::MatMut;

struct Pad<T> {
    matrix: CompressedPtr,
    /// How many rows of the last block row belong to the matrix.
    used: usize,
    value: T,
}

impl<T: Element> Operation for Pad<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let CompressedPtr { pattern, names, .. } = self.matrix;
        self.matrix.pattern.list(names.offsets, names.indices, list);
        let bytes = pattern.nnz.saturating_mul(self.matrix.block_bytes());
        list.writes(names.values, &mut self.matrix.values, bytes);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let CompressedPtr { pattern, block, values, .. } = self.matrix;
        // SAFETY: the runtime has the listed arrays in host memory, and the view does not take in the values.
        let (pattern, values) =
            unsafe { (self.matrix.view::<()>()?.1.pattern, values.cast::<T>().slice_mut(pattern.nnz * block.area())) };
        let last = pattern.rows() - 1;
        if let Some(position) = pattern.row(last).rfind(|&position| pattern.column(position) == last) {
            let mut diagonal = MatMut::block(values, block, position);
            (self.used..block.height).for_each(|i| diagonal[(i, i)] = self.value);
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (work, Self { matrix, used, value }) = (Pipeline::new(queue, TempBuffer::NONE, false)?, &*self);
        let kernel = Kernel::new(super::cuda::FILE, "pad_diagonal", [T::CUDA]);
        // SAFETY: the device can reach the listed arrays, and the offsets are checked first.
        unsafe {
            let a = matrix.checked(&work, IndexRule::Unread)?.pattern;
            queue.launch(
                kernel,
                Grid::covering(1),
                [&a, &matrix.block.height, used, value, &matrix.values, &work.verdict],
            )
        }
    }
}

pub unsafe fn pad<T: Element>(
    handle: &Handle, [m, mb, nnzb]: [i32; 3], block_dim: i32, value: T, bsr_descr: Object<MatrixDescriptor>,
    bsr: MatrixArgs,
) -> Result {
    sizes!(m, mb, nnzb);
    let block = BlockDims::Square(("block_dim", block_dim)).shape(Direction::Row)?;
    objects!(bsr_descr);
    let dim = block.height;
    ensure!(
        m.div_ceil(dim) == mb,
        InvalidSize,
        "mb = {mb} is not the number of block rows that m = {m} rows need with block_dim = {dim}"
    );
    if mb == 0 || nnzb == 0 {
        return Ok(());
    }
    bsr.require(mb, nnzb)?;
    let matrix = CompressedPtr::new(bsr, mb, mb, block, bsr_descr.base.offset()).with_nnz(nnzb);
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    if m % dim == 0 { Ok(()) } else { unsafe { handle.submit(Pad { matrix, used: m % dim, value }) } }
}
