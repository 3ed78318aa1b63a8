//! csr2csc: the checks, and the operation around `transpose`.

use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::PatternPtr;
use crate::sparse::transpose::{Cargo, scratch_len, transpose};
use std::ffi::c_void;

c_enum! { Action as rocsparse_action { Symbolic = 0, Numeric = 1 } }

/// With no entries, only the target's offsets are touched.
struct Csr2Csc {
    source: PatternPtr<i32, i32>,
    target: PatternPtr<i32, i32>,
    cargo: Cargo<i32>,
}

impl Operation for Csr2Csc {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let PatternPtr { cols, nnz, .. } = self.source;
        list.writes("csc_col_ptr", &mut self.target.offsets, cols + 1);
        if nnz == 0 {
            return;
        }
        self.source.list("csr_row_ptr", "csr_col_ind", list);
        list.writes("csc_row_ind", &mut self.target.indices, nnz);
        if let Cargo::Values { from, to, size } = &mut self.cargo {
            list.reads("csr_val", from, nnz * *size);
            list.writes("csc_val", to, nnz * *size);
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { source, target, cargo } = *self;
        // SAFETY: the caller's promise.
        unsafe {
            if source.nnz > 0 {
                let scratch = Scratch::new(scratch_len::<i32>(source.cols, source.nnz))?;
                return transpose(&source, &target, cargo, scratch.ptr());
            }
            target.offsets.slice_mut(target.rows + 1).fill(i32::new(target.base));
        }
        Ok(())
    }
}

/// # Safety
/// `buffer_size` is null or can be written.
pub unsafe fn buffer_size(
    handle: &Handle, m: i32, n: i32, nnz: i32, csr_row_ptr: *const i32, csr_col_ind: *const i32,
    copy_values: rocsparse_action, buffer_size: *mut usize,
) -> Result {
    if handle.is_rocm5() {
        copy_values.parse("copy_values")?;
    }
    sizes!(m, n, nnz);
    let empty = m == 0 || n == 0 || nnz == 0;
    if !(empty && handle.is_rocm5()) {
        arrays!(m: csr_row_ptr);
        arrays!(nnz: csr_col_ind);
    }
    copy_values.parse("copy_values")?;
    // SAFETY: the caller's promise.
    unsafe { super::report_size(handle, empty, buffer_size) }
}

/// # Safety
/// The arrays are as `rocsparse_scsr2csc` documents, with values of `size` bytes.
pub unsafe fn convert(
    handle: &Handle, m: i32, n: i32, nnz: i32, csr_val: *const c_void, csr_row_ptr: *const i32,
    csr_col_ind: *const i32, csc_val: *mut c_void, csc_row_ind: *mut i32, csc_col_ptr: *mut i32,
    copy_values: rocsparse_action, idx_base: rocsparse_index_base, temp_buffer: *mut c_void, size: usize,
) -> Result {
    if handle.is_rocm5() {
        copy_values.parse("copy_values").and(idx_base.parse("idx_base"))?;
    }
    sizes!(m, n, nnz);
    if handle.is_rocm5() && (m == 0 || n == 0) {
        return Ok(());
    }
    arrays!(m: csr_row_ptr);
    arrays!(nnz: csr_col_ind, csc_row_ind);
    arrays!(n: csc_col_ptr);
    enums!(copy_values, idx_base);
    let mut cargo = Cargo::Nothing;
    if copy_values == Action::Numeric {
        arrays!(nnz: csr_val, csc_val);
        cargo = Cargo::Values { from: Ptr::new(csr_val), to: Ptr::new(csc_val), size };
    }
    if csc_col_ptr.is_null() {
        return Ok(());
    }
    let nnz = if m == 0 || n == 0 { 0 } else { nnz };
    arrays!(nnz: temp_buffer);
    let source = PatternPtr::typed(m, n, nnz, csr_row_ptr, csr_col_ind, idx_base);
    let target = PatternPtr::typed(n, m, nnz, csc_col_ptr, csc_row_ind, idx_base);
    // SAFETY: the caller's promise.
    unsafe { handle.submit(Csr2Csc { source, target, cargo }) }
}
