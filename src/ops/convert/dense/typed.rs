//! The checks of the typed calls, whose dense matrices are column-major.

use super::count::Count;
use super::from_sparse::{Compressed, FromSparse, Triplets};
use super::to_sparse::{Rows, ToSparse};
use super::{IndexPtr, View, names};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::ops::args::require_general;
use crate::ops::args::require_sorted;
use crate::ops::args::{self, null};
use crate::sparse::PatternPtr;

fn view<T>(m: i32, n: i32, values: *const T, ld: i32) -> Result<View<T>> {
    sizes!(m, n, ld);
    let view = View::by_columns(m, n, ld, Ptr::new(values));
    view.check_ld(size_of::<T>())?;
    Ok(view)
}

/// Refuses the first null among named arrays. With `or_none`, they may also all be null.
fn require_all(arrays: &[(&str, bool)], or_none: bool) -> Result {
    match arrays.iter().find(|(_, is_null)| *is_null) {
        Some((name, _)) if !(or_none && arrays.iter().all(|(_, is_null)| *is_null)) => Err(null(name)),
        _ => Ok(()),
    }
}

/// # Safety
/// The arguments are as `rocsparse_snnz` documents.
pub unsafe fn nnz<T: Scalar>(
    handle: &Handle, dir: rocsparse_direction, m: i32, n: i32, descr: Object<MatrixDescriptor>, a: *const T, ld: i32,
    nnz_per_row_columns: *mut i32, nnz_total_dev_host_ptr: *mut i32,
) -> Result {
    enums!(dir);
    let mut dense = view(m, n, a, ld)?.along(dir);
    if !dense.is_empty() {
        objects!(descr);
        require_general(descr)?;
        require_sorted(handle, descr)?;
        require_all(&[("A", a.is_null())], false)?;
        pointers!(nnz_per_row_columns, nnz_total_dev_host_ptr);
    } else if nnz_per_row_columns.is_null() || handle.is_rocm5() {
        dense.rows = 0;
    }
    let output = (!nnz_total_dev_host_ptr.is_null()).then(|| handle.output(nnz_total_dev_host_ptr));
    let counts = IndexPtr::new(Ptr(nnz_per_row_columns), 0);
    // SAFETY: the caller's promise.
    unsafe { handle.submit(Count { dense, counts, counts_name: "nnz_per_row_columns", total: 0, output }) }
}

/// To CSR, CSC or COO. For CSC, `rows` are the offsets of the columns and `columns` the row indices.
///
/// # Safety
/// The arguments are as `rocsparse_sdense2csr` and its like document.
pub unsafe fn to_sparse<T: Scalar>(
    handle: &Handle, format: Format, m: i32, n: i32, descr: Object<MatrixDescriptor>, a: *const T, ld: i32,
    counts: *const i32, values: *mut T, rows: *mut i32, columns: *mut i32,
) -> Result {
    let (is_coo, names) = (format == Format::Coo, names(format));
    if handle.is_rocm5() {
        pointers!(descr);
    }
    let dense = view(m, n, a, ld)?.along(super::direction(format));
    if dense.is_empty() && !is_coo && descr.is_null() {
        return Ok(());
    }
    objects!(descr);
    if is_coo || !dense.is_empty() {
        require_sorted(handle, descr)?;
    }
    let counts = IndexPtr::new(Ptr::<i32>::new(counts), 0);
    if !dense.is_empty() {
        require_general(descr)?;
        require_all(&[("A", a.is_null()), (names[0], counts.start.is_null())], false)?;
        let arrays = [(names[1], rows.is_null()), (names[2], columns.is_null()), (names[3], values.is_null())];
        let (offsets, entries) = arrays.split_at(usize::from(!is_coo));
        require_all(offsets, false)?;
        require_all(entries, true)?;
    } else if is_coo || rows.is_null() || handle.is_rocm5() {
        return Ok(());
    }
    let (form, base) = (if is_coo { Rows::Indices } else { Rows::Offsets }, descr.base.offset());
    let (rows, columns, values) = (IndexPtr::new(Ptr(rows), base), IndexPtr::new(Ptr(columns), base), Ptr(values));
    // SAFETY: the caller's promise.
    unsafe { handle.submit(ToSparse { dense, counts, form, rows, columns, values, capacity: None, names }) }
}

/// From CSR or CSC. `T` is one of the `Bits` types.
///
/// # Safety
/// The arguments are as `rocsparse_scsr2dense` documents.
pub unsafe fn from_compressed<T: Element>(
    handle: &Handle, format: Format, m: i32, n: i32, descr: Object<MatrixDescriptor>, values: *const T,
    offsets: *const i32, indices: *const i32, a: *mut T, ld: i32,
) -> Result {
    let [_, offsets_name, indices_name, values_name] = names(format);
    objects!(descr);
    if handle.is_rocm5() {
        require_sorted(handle, descr)?;
    }
    let dense = view(m, n, a, ld)?.along(super::direction(format));
    if dense.is_empty() {
        return Ok(());
    }
    require_sorted(handle, descr)?;
    require_general(descr)?;
    require_all(&[(offsets_name, offsets.is_null()), ("A", a.is_null())], false)?;
    if handle.is_rocm5() {
        require_all(&[(values_name, values.is_null()), (indices_name, indices.is_null())], true)?;
    }
    let pattern = PatternPtr::typed(dense.rows, dense.cols, <i32 as Index>::MAX, offsets, indices, descr.base);
    let source = Compressed { pattern, names: [offsets_name, indices_name] };
    // SAFETY: the caller's promise.
    unsafe { handle.submit(FromSparse { source, values: Ptr::new(values), values_name, dense }) }
}

/// `T` is one of the `Bits` types.
///
/// # Safety
/// The arguments are as `rocsparse_scoo2dense` documents.
pub unsafe fn from_coo<T: Element>(
    handle: &Handle, m: i32, n: i32, nnz: i32, descr: Object<MatrixDescriptor>, coo_val: *const T,
    coo_row_ind: *const i32, coo_col_ind: *const i32, a: *mut T, ld: i32,
) -> Result {
    if handle.is_rocm5() {
        pointers!(descr);
        args::size("nnz", nnz.into())?;
    }
    let dense = view(m, n, a, ld)?;
    if dense.is_empty() {
        return Ok(());
    }
    sizes!(nnz);
    objects!(descr);
    arrays!(nnz: coo_val, coo_row_ind, coo_col_ind);
    require_all(&[("A", a.is_null())], false)?;
    let (rows, columns) = (Ptr::<i32>::new(coo_row_ind), Ptr::new(coo_col_ind));
    let source = Triplets { shape: (dense.rows, dense.cols), nnz, rows, columns, base: descr.base.offset() };
    // SAFETY: the caller's promise.
    unsafe { handle.submit(FromSparse { source, values: Ptr::new(coo_val), values_name: "coo_val", dense }) }
}
