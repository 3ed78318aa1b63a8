//! bsrpad_value: a value on the part of the diagonal that lies past a square matrix's last row.

use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::{Descriptor, MatrixArgs};
use crate::ops::convert::matrix::Matrix;
use crate::runtime::{Arrays, Operation, When};

struct Pad<T> {
    matrix: Matrix<i32>,
    /// How many rows of the last block row belong to the matrix.
    used: usize,
    value: T,
}

impl<T: Element> Operation for Pad<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let Matrix { pattern, names, .. } = self.matrix;
        self.matrix.pattern.list(names.offsets, names.indices, list);
        let bytes = pattern.nnz.saturating_mul(self.matrix.block_bytes());
        list.writes(names.values, &mut self.matrix.values, bytes);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Matrix { pattern, block, values, .. } = self.matrix;
        let last = pattern.rows - 1;
        // SAFETY: the caller's promise. The offsets are checked before they are followed.
        unsafe {
            self.matrix.validate()?;
            if let Some(position) = pattern.row(last).rfind(|&position| pattern.column(position) == last) {
                let diagonal = values.cast().at(position * block.area());
                (self.used..block.height).for_each(|i| diagonal.set(i * (block.width + 1), self.value));
            }
        }
        Ok(())
    }
}

/// # Safety
/// The arguments are as `rocsparse_sbsrpad_value` documents.
pub unsafe fn pad<T: Element>(
    handle: &Handle, m: i32, mb: i32, nnzb: i32, block_dim: i32, value: T, (_, bsr_descr): Descriptor, bsr: MatrixArgs,
) -> Result {
    sizes!(m, mb, nnzb);
    let block = super::block(Direction::Row, [("block_dim", block_dim); 2])?;
    objects!(bsr_descr);
    let dim = block.height;
    ensure!(m.div_ceil(dim) == mb, InvalidSize, "m = {m} does not make mb = {mb} blocks of {dim} rows");
    if mb == 0 || nnzb == 0 {
        return Ok(());
    }
    bsr.require(mb, nnzb)?;
    let mut matrix = bsr.matrix(mb, mb, block, bsr_descr.base.offset());
    matrix.pattern.nnz = nnzb;
    // SAFETY: the caller's promise.
    if m % dim == 0 { Ok(()) } else { unsafe { handle.submit(Pad { matrix, used: m % dim, value }) } }
}
