//! Between COO's row indices and CSR's offsets: coo2csr and csr2coo.

use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When, fault::Faults};
use crate::sparse::{PatternPtr, compress, require_sorted_rows};

const FILE: &str = "convert/offsets.cu";

/// Writes the `m + 1` offsets of `nnz` sorted row indices.
#[derive(Clone, Copy)]
struct CompressRows<I, J> {
    m: usize,
    nnz: usize,
    rows: Ptr<J>,
    offsets: Ptr<I>,
    base: usize,
}

impl<I: Index, J: Index> Operation for CompressRows<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("coo_row_ind", &mut self.rows, self.nnz);
        list.writes("csr_row_ptr", &mut self.offsets, self.m + 1);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the indices in host memory.
        require_sorted_rows(unsafe { self.rows.slice(self.nnz) }, self.base, self.m)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { m, nnz, rows, offsets, base } = *self;
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps them apart.
        unsafe { if compress(rows.slice(nnz), base, offsets.slice_mut(m + 1)) { Ok(()) } else { self.check() } }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { m, nnz, rows, offsets, base } = *self;
        let faults = Faults::new(queue, "rocsparse_coo2csr needs sorted rows: coo_row_ind")?;
        let (kernel, grid) = (Kernel::new(FILE, "coo2csr", [I::CUDA, J::CUDA]), Grid::covering((m + 1).max(nnz / 8)));
        // SAFETY: the queue's device can reach the arrays, and the arguments are in the kernel's order.
        unsafe { queue.launch(kernel, grid, [&m, &nnz, &rows, &offsets, &base, &faults]) }
    }
}

pub unsafe fn coo2csr(
    handle: &Handle, coo_row_ind: *const i32, nnz: i32, m: i32, csr_row_ptr: *mut i32, idx_base: rocsparse_index_base,
) -> Result {
    if handle.release.checks_enums_first() {
        idx_base.parse("idx_base")?;
    } else {
        arrays!(nnz: coo_row_ind);
    }
    sizes!(nnz, m);
    arrays!(m: csr_row_ptr);
    arrays!(nnz: coo_row_ind);
    enums!(idx_base);
    if csr_row_ptr.is_null() {
        return Ok(());
    }
    // Without rows, the indices are not read.
    let nnz = if m == 0 { 0 } else { nnz };
    let limit = <i32 as Index>::MAX;
    ensure!(
        nnz + idx_base.offset() <= limit,
        InvalidSize,
        "nnz = {nnz} plus the index base exceeds the largest offset, {limit}"
    );
    let (rows, offsets) = (Ptr::new(coo_row_ind), Ptr::new(csr_row_ptr));
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { handle.submit(CompressRows::<i32, i32> { m, nnz, rows, offsets, base: idx_base.offset() }) }
}

/// Writes the row of every entry into the pattern's indices.
struct ExpandRows<I, J>(PatternPtr<I, J>);

impl<I: Index, J: Index> Operation for ExpandRows<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("csr_row_ptr", &mut self.0.offsets, self.0.rows + 1);
        list.writes("coo_row_ind", &mut self.0.indices, self.0.nnz);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the offsets in host memory.
        unsafe { self.0.checked_offsets() }.map(drop)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has the listed arrays in host memory, and the checked offsets lie within the indices.
        let (offsets, rows) = unsafe { (self.0.checked_offsets()?, self.0.indices.slice_mut(self.0.nnz)) };
        offsets.expand(self.0.base, &mut rows[offsets.entries()]);
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let PatternPtr { rows, nnz, offsets, indices, base, .. } = self.0;
        let faults = Faults::new(queue, "rocsparse_csr2coo: csr_row_ptr")?;
        // As in the kernel, a thread takes eight entries.
        let (kernel, grid) =
            (Kernel::new(FILE, "csr2coo", [I::CUDA, J::CUDA]), Grid::covering(nnz.max(rows).div_ceil(8)));
        // SAFETY: the queue's device can reach the arrays, and the arguments are in the kernel's order.
        unsafe { queue.launch(kernel, grid, [&rows, &nnz, &offsets, &indices, &base, &faults]) }
    }
}

pub unsafe fn csr2coo(
    handle: &Handle, csr_row_ptr: *const i32, nnz: i32, m: i32, coo_row_ind: *mut i32, idx_base: rocsparse_index_base,
) -> Result {
    enums!(idx_base);
    sizes!(nnz, m);
    arrays!(m: csr_row_ptr);
    arrays!(nnz: coo_row_ind);
    if m == 0 || nnz == 0 {
        return Ok(());
    }
    let pattern = PatternPtr::typed(m, m, nnz, csr_row_ptr, coo_row_ind, idx_base);
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { handle.submit(ExpandRows(pattern)) }
}
