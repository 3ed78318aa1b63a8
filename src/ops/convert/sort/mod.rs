//! The sorts' checks. Every sort is stable, works in place, and reorders `perm` along with the indices.
//!
//! A sort by column is a sort by row with the roles swapped, so here a row may be a column.

mod coo;
mod csr;

use super::report_size;
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::ops::args::null;
use crate::sparse::PatternPtr;
use crate::sparse::sort as rows;
use std::ffi::c_void;

/// The names of the array that says which row an entry is in, and of the indices within rows.
pub type Names = [&'static str; 2];

/// `invalid_pointer` for an array that is `needed` and null.
fn require<T>(needed: bool, name: &str, array: *const T) -> Result {
    if needed && array.is_null() { Err(null(name)) } else { Ok(()) }
}

/// The sizes as rows and columns, for arguments that go `along` the matrix's rows or its columns.
fn oriented(along: Direction, m: usize, n: usize) -> (usize, usize) {
    if along == Direction::Row { (m, n) } else { (n, m) }
}

fn compressed_names(along: Direction) -> Names {
    if along == Direction::Row { ["csr_row_ptr", "csr_col_ind"] } else { ["csc_col_ptr", "csc_row_ind"] }
}

/// # Safety
/// `buffer_size` is null or can be written.
pub unsafe fn compressed_buffer_size(
    handle: &Handle, along: Direction, m: i32, n: i32, nnz: i32, offsets: *const i32, indices: *const i32,
    buffer_size: *mut usize,
) -> Result {
    sizes!(m, n, nnz);
    let ((rows, _), names) = (oriented(along, m, n), compressed_names(along));
    require(rows > 0 || handle.is_rocm5(), names[0], offsets)?;
    require(nnz > 0, names[1], indices)?;
    // SAFETY: the caller's promise.
    unsafe { report_size(handle, m == 0 || n == 0 || nnz == 0, buffer_size) }
}

/// # Safety
/// The arguments are as `rocsparse_csrsort` documents.
pub unsafe fn compressed(
    handle: &Handle, along: Direction, m: i32, n: i32, nnz: i32, descr: Object<MatrixDescriptor>, offsets: *const i32,
    indices: *mut i32, perm: *mut i32, temp_buffer: *mut c_void,
) -> Result {
    require(handle.is_rocm5(), "descr", descr.ptr().0)?;
    sizes!(m, n, nnz);
    objects!(descr);
    let ((rows, cols), names) = (oriented(along, m, n), compressed_names(along));
    require(rows > 0 || handle.is_rocm5(), names[0], offsets)?;
    require(nnz > 0, names[1], indices)?;
    require(nnz > 0 || handle.is_rocm5(), "temp_buffer", temp_buffer)?;
    if m == 0 || n == 0 || nnz == 0 {
        return Ok(());
    }
    let pattern = PatternPtr::typed(rows, cols, nnz, offsets, indices, descr.base);
    // SAFETY: the caller's promise.
    unsafe { handle.submit(csr::Sort { pattern, perm: Ptr(perm), names }) }
}

/// # Safety
/// `buffer_size` is null or can be written.
pub unsafe fn coo_buffer_size(
    handle: &Handle, m: i32, n: i32, nnz: i32, coo_row_ind: *const i32, coo_col_ind: *const i32,
    buffer_size: *mut usize,
) -> Result {
    sizes!(m, n, nnz);
    let empty = m == 0 || n == 0 || nnz == 0;
    if !(empty && handle.is_rocm5()) {
        arrays!(nnz: coo_row_ind, coo_col_ind);
    }
    // SAFETY: the caller's promise.
    unsafe { report_size(handle, empty, buffer_size) }
}

/// # Safety
/// The arrays are as `rocsparse_coosort_by_row` documents.
pub unsafe fn coo(
    handle: &Handle, along: Direction, m: i32, n: i32, nnz: i32, coo_row_ind: *mut i32, coo_col_ind: *mut i32,
    perm: *mut i32, temp_buffer: *mut c_void,
) -> Result {
    sizes!(m, n, nnz);
    let empty = m == 0 || n == 0 || nnz == 0;
    if !(empty && handle.is_rocm5()) {
        arrays!(nnz: coo_row_ind, coo_col_ind, temp_buffer);
    }
    if empty {
        return Ok(());
    }
    let (mut arrays, mut names) = ([Ptr(coo_row_ind), Ptr(coo_col_ind)], ["coo_row_ind", "coo_col_ind"]);
    if along == Direction::Column {
        arrays.reverse();
        names.reverse();
    }
    let ((m, n), [rows, keys]) = (oriented(along, m, n), arrays);
    let entries = rows::Entries { keys, perm: Ptr(perm) };
    // SAFETY: the caller's promise.
    unsafe { handle.submit(coo::Sort { m, n, nnz, rows, entries, names }) }
}
