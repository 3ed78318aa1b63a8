//! The checks of the typed calls, whose dense matrices are column-major. COO's `offsets` are its row indices.

use super::from_sparse::FromSparse;
use super::to_sparse::{CountNonzeros, ToSparse};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::ops::args::matrix::{MatrixArgs, Named, require, size};
use crate::ops::args::{require_general, require_sorted};
use crate::primitives::TempBuffer;
use crate::sparse::{MatPtr, SparsePtr, Storage};

/// The matrix itself, or its transpose for work that goes `by_columns`.
fn dense<T>([m, n]: [i32; 2], values: Ptr<T>, ld: i32, by_columns: bool) -> Result<MatPtr<T>> {
    sizes!(m, n, ld);
    super::check_ld(ld, n, m, size_of::<T>())?;
    let matrix = MatPtr::new(values, m, n, Order::Column, ld);
    Ok(if by_columns { matrix.transposed() } else { matrix })
}

/// The sparse counterpart of `dense`.
fn sparse<T>(format: Format, dense: MatPtr<T>, nnz: usize, arrays: MatrixArgs, base: IndexBase) -> SparsePtr {
    let layout = if format == Format::Coo { Storage::Coordinates } else { Storage::Compressed };
    SparsePtr::typed(layout, [dense.rows, dense.cols, nnz], arrays.offsets.0, arrays.indices.0, arrays.values.0, base)
}

pub unsafe fn nnz<T: Scalar>(
    handle: &Handle, dir: rocsparse_direction, sizes: [i32; 2], descr: Object<MatrixDescriptor>, a: *const T, ld: i32,
    nnz_per_row_columns: *mut i32, nnz_total_dev_host_ptr: *mut i32,
) -> Result {
    enums!(dir);
    let mut dense = dense::<T>(sizes, Ptr::new(a), ld, dir == Direction::Column)?;
    if !dense.is_empty() {
        objects!(descr);
        require_general(descr)?;
        require_sorted(handle, descr)?;
        require(true, ("A", dense.values.0))?;
        pointers!(nnz_per_row_columns, nnz_total_dev_host_ptr);
    } else if nnz_per_row_columns.is_null() || handle.release.empty_call_returns_early() {
        dense.rows = 0;
    }
    let output = (!nnz_total_dev_host_ptr.is_null()).then(|| handle.output(nnz_total_dev_host_ptr));
    let counts = ("nnz_per_row_columns", Ptr(nnz_per_row_columns));
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { handle.submit(CountNonzeros { dense, counts, total: 0, output, buffer: TempBuffer::NONE }) }
}

/// To CSR, CSC or COO.
pub unsafe fn to_sparse<T: Scalar>(
    handle: &Handle, format: Format, sizes: [i32; 2], descr: Object<MatrixDescriptor>, a: *const T, ld: i32,
    counts: Named<*const i32>, arrays: MatrixArgs,
) -> Result {
    require(handle.release.conversions_check_descriptor_first(), ("descr", descr.ptr().0))?;
    let (dense, is_coo) = (dense::<T>(sizes, Ptr::new(a), ld, format == Format::Csc)?, format == Format::Coo);
    if dense.is_empty() && !is_coo && descr.is_null() {
        return Ok(());
    }
    objects!(descr);
    if is_coo || !dense.is_empty() {
        require_sorted(handle, descr)?;
    }
    if !dense.is_empty() {
        require_general(descr)?;
        require(true, ("A", dense.values.0))?;
        require(true, (counts.0, counts.1.cast_mut()))?;
        // The arrays of the entries may be null only all together.
        let has_entries = !(arrays.indices.is_null() && arrays.values.is_null()) || is_coo && !arrays.offsets.is_null();
        arrays.require(usize::from(has_entries || !is_coo), usize::from(has_entries))?;
    } else if is_coo || arrays.offsets.is_null() || handle.release.empty_call_returns_early() {
        return Ok(());
    }
    let (counts, target) = ((counts.0, Ptr::new(counts.1)), sparse(format, dense, usize::MAX, arrays, descr.base));
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { handle.submit(ToSparse::<i32, i32, T>::new(dense, counts, target, arrays.names, TempBuffer::NONE)) }
}

/// From CSR or CSC.
pub unsafe fn from_compressed<T: Element>(
    handle: &Handle, format: Format, sizes: [i32; 2], descr: Object<MatrixDescriptor>, arrays: MatrixArgs, a: *mut T,
    ld: i32,
) -> Result {
    objects!(descr);
    if handle.release.conversions_check_descriptor_first() {
        require_sorted(handle, descr)?;
    }
    let dense = dense::<T::Bits>(sizes, Ptr::new(a), ld, format == Format::Csc)?;
    if dense.is_empty() {
        return Ok(());
    }
    require_sorted(handle, descr)?;
    require_general(descr)?;
    arrays.require(dense.rows, 0)?;
    require(true, ("A", a))?;
    arrays.require_unsized(handle, dense.rows)?;
    let source = sparse(format, dense, <i32 as Index>::MAX, arrays, descr.base);
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { handle.submit(FromSparse::<i32, i32, _>::new(source, arrays.names, dense, TempBuffer::NONE)) }
}

pub unsafe fn from_coo<T: Element>(
    handle: &Handle, [m, n, nnz]: [i32; 3], descr: Object<MatrixDescriptor>, arrays: MatrixArgs, a: *mut T, ld: i32,
) -> Result {
    require(handle.release.conversions_check_descriptor_first(), ("descr", descr.ptr().0))?;
    if handle.release.coo2dense_checks_nnz_first() {
        size(("nnz", nnz))?;
    }
    let dense = dense::<T::Bits>([m, n], Ptr::new(a), ld, false)?;
    if dense.is_empty() {
        return Ok(());
    }
    sizes!(nnz);
    objects!(descr);
    require(nnz > 0, (arrays.names.values, arrays.values.0))?;
    arrays.require(nnz, nnz)?;
    require(true, ("A", a))?;
    let source = sparse(Format::Coo, dense, nnz, arrays, descr.base);
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { handle.submit(FromSparse::<i32, i32, _>::new(source, arrays.names, dense, TempBuffer::NONE)) }
}
