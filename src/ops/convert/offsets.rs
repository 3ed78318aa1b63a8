//! Between COO's row indices and CSR's offsets: coo2csr and csr2coo.

use crate::backend::cpu::threads;
use crate::backend::cpu::threads::Cost;
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When, fault::Faults};
use crate::sparse::PatternPtr;
use crate::sparse::{compress, require_sorted_rows, write_rows};

const FILE: &str = "convert/offsets.cu";

/// Writes the `m + 1` offsets of `nnz` sorted row indices.
#[derive(Clone, Copy)]
struct Compress<I, J> {
    m: usize,
    nnz: usize,
    rows: Ptr<J>,
    offsets: Ptr<I>,
    base: usize,
}

impl<I: Index, J: Index> Operation for Compress<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("coo_row_ind", &mut self.rows, self.nnz);
        list.writes("csr_row_ptr", &mut self.offsets, self.m + 1);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        require_sorted_rows(unsafe { self.rows.slice(self.nnz) }, self.base, self.m)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { m, nnz, rows, offsets, base } = *self;
        // SAFETY: the caller's promise.
        unsafe { if compress(rows.slice(nnz), base, offsets.slice_mut(m + 1)) { Ok(()) } else { self.check() } }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { m, nnz, rows, offsets, base } = *self;
        let faults = Faults::new(queue, c"rocsparse_coo2csr needs sorted rows: coo_row_ind")?;
        let (kernel, grid) = (Kernel::new(FILE, "coo2csr", [I::CUDA, J::CUDA]), Grid::covering((m + 1).max(nnz / 8)));
        // SAFETY: the caller's promise; the arguments are in the kernel's order.
        unsafe { queue.launch(kernel, grid, [&m, &nnz, &rows, &offsets, &base, &faults]) }
    }
}

/// # Safety
/// The arrays are as `rocsparse_coo2csr` documents.
pub unsafe fn coo2csr(
    handle: &Handle, coo_row_ind: *const i32, nnz: i32, m: i32, csr_row_ptr: *mut i32, idx_base: rocsparse_index_base,
) -> Result {
    if handle.is_rocm5() {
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
    ensure!(nnz + idx_base.offset() <= limit, InvalidSize, "nnz = {nnz} counted from one passes the limit of {limit}");
    let (rows, offsets) = (Ptr::new(coo_row_ind), Ptr::new(csr_row_ptr));
    // SAFETY: the caller's promise.
    unsafe { handle.submit(Compress::<i32, i32> { m, nnz, rows, offsets, base: idx_base.offset() }) }
}

/// `write_rows` for every entry.
struct Expand<I, J>(PatternPtr<I, J>);

impl<I: Index, J: Index> Operation for Expand<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("csr_row_ptr", &mut self.0.offsets, self.0.rows + 1);
        list.writes("coo_row_ind", &mut self.0.indices, self.0.nnz);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.0.validate_offsets() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let pattern = self.0;
        // SAFETY: the caller's promise. The offsets are checked before they are followed, and the pieces are disjoint.
        unsafe {
            pattern.validate_offsets()?;
            let entries = pattern.entries();
            threads::for_ranges(
                entries.len(),
                16,
                Cost::of_pass((entries.len() / 8 + pattern.rows) as f32),
                move |piece, _| {
                    let own = entries.start + piece.start..entries.start + piece.end;
                    write_rows(&pattern, pattern.first_row_from(own.start + 1).saturating_sub(1), own);
                },
            );
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let PatternPtr { rows, nnz, offsets, indices, base, .. } = self.0;
        let faults = Faults::new(queue, c"rocsparse_csr2coo: csr_row_ptr")?;
        // As in the kernel, a thread takes eight entries.
        let (kernel, grid) =
            (Kernel::new(FILE, "csr2coo", [I::CUDA, J::CUDA]), Grid::covering(nnz.max(rows).div_ceil(8)));
        // SAFETY: the caller's promise; the arguments are in the kernel's order.
        unsafe { queue.launch(kernel, grid, [&rows, &nnz, &offsets, &indices, &base, &faults]) }
    }
}

/// # Safety
/// The arrays are as `rocsparse_csr2coo` documents.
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
    // SAFETY: the caller's promise.
    unsafe { handle.submit(Expand(pattern)) }
}
