//! The sorts' checks. Every sort is stable, works in place, and reorders `perm` along with the indices.
//!
//! A sort by column is a sort by row with the roles swapped, so here a row may be a column.

mod coo;
mod csr;

use super::{report_sort_buffer, sort_buffer};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::ops::args::matrix::{MatrixArgs, require, require_buffer};
use crate::sparse::sort::Entries;
use std::ffi::c_void;

/// The sizes as rows and columns, for arguments that go `along` the matrix's rows or its columns.
fn oriented<T>(along: Direction, m: T, n: T) -> (T, T) {
    if along == Direction::Row { (m, n) } else { (n, m) }
}

fn require_pattern(handle: &Handle, arrays: MatrixArgs, rows: usize, nnz: usize) -> Result {
    arrays.require(rows.max(handle.release.sorts_always_need_offsets().into()), nnz)
}

pub fn compressed_buffer_size(
    handle: &Handle, along: Direction, [m, n, nnz]: [i32; 3], arrays: MatrixArgs, buffer_size: Out<usize>,
) -> Result {
    sizes!(m, n, nnz);
    require_pattern(handle, arrays, oriented(along, m, n).0, nnz)?;
    report_sort_buffer(handle, m == 0 || n == 0 || nnz == 0, nnz, buffer_size)
}

pub unsafe fn compressed(
    handle: &Handle, along: Direction, [m, n, nnz]: [i32; 3], descr: Object<MatrixDescriptor>, arrays: MatrixArgs,
    perm: *mut i32, temp_buffer: *mut c_void,
) -> Result {
    require(handle.release.conversions_check_descriptor_first(), ("descr", descr.ptr().0))?;
    sizes!(m, n, nnz);
    objects!(descr);
    let (rows, cols) = oriented(along, m, n);
    require_pattern(handle, arrays, rows, nnz)?;
    require_buffer(handle, nnz > 0, temp_buffer)?;
    if m == 0 || n == 0 || nnz == 0 {
        return Ok(());
    }
    let pattern = arrays.pattern(rows, cols, nnz, descr.base.offset());
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe {
        handle.submit(csr::SortRows {
            pattern,
            perm: Ptr(perm),
            names: arrays.names,
            buffer: sort_buffer(temp_buffer, nnz),
        })
    }
}

pub fn coo_buffer_size(
    handle: &Handle, m: i32, n: i32, nnz: i32, coo_row_ind: *const i32, coo_col_ind: *const i32,
    buffer_size: Out<usize>,
) -> Result {
    sizes!(m, n, nnz);
    let empty = m == 0 || n == 0 || nnz == 0;
    if !(empty && handle.release.empty_call_returns_early()) {
        arrays!(nnz: coo_row_ind, coo_col_ind);
    }
    report_sort_buffer(handle, empty, nnz, buffer_size)
}

pub unsafe fn coo(
    handle: &Handle, along: Direction, m: i32, n: i32, nnz: i32, coo_row_ind: *mut i32, coo_col_ind: *mut i32,
    perm: *mut i32, temp_buffer: *mut c_void,
) -> Result {
    sizes!(m, n, nnz);
    let empty = m == 0 || n == 0 || nnz == 0;
    if !(empty && handle.release.empty_call_returns_early()) {
        arrays!(nnz: coo_row_ind, coo_col_ind, temp_buffer);
    }
    if empty {
        return Ok(());
    }
    let ((m, n), (rows, keys)) = (oriented(along, m, n), oriented(along, Ptr(coo_row_ind), Ptr(coo_col_ind)));
    let (entries, names) = (Entries { keys, perm: Ptr(perm) }, oriented(along, "coo_row_ind", "coo_col_ind"));
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe {
        handle.submit(coo::SortTriplets { m, n, nnz, rows, entries, names, buffer: sort_buffer(temp_buffer, nnz) })
    }
}
