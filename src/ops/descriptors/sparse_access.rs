//! Changing sparse matrix descriptors.

use super::Form;
use crate::base::*;
use crate::objects::SparseMatrix;
use std::{ffi::c_void, ptr::null_mut};

/// The arrays are `row_data`, `col_data` and `values`.
fn repoint(matrix: &mut SparseMatrix, arrays: [*mut c_void; 3]) -> Result {
    [matrix.row_data, matrix.col_data, matrix.values] = arrays.map(Ptr);
    matrix.analyses.clear();
    Ok(())
}

pub fn set_coo(
    descr: &mut SparseMatrix, coo_row_ind: *mut c_void, coo_col_ind: *mut c_void, coo_val: *mut c_void,
) -> Result {
    pointers!(coo_row_ind, coo_col_ind, coo_val);
    repoint(descr, [coo_row_ind, coo_col_ind, coo_val])
}

pub fn set_coo_aos(descr: &mut SparseMatrix, coo_ind: *mut c_void, coo_val: *mut c_void) -> Result {
    pointers!(coo_ind, coo_val);
    repoint(descr, [coo_ind, null_mut(), coo_val])
}

pub fn set_ell(descr: &mut SparseMatrix, ell_col_ind: *mut c_void, ell_val: *mut c_void) -> Result {
    pointers!(ell_col_ind, ell_val);
    repoint(descr, [null_mut(), ell_col_ind, ell_val])
}

/// How many entries the arrays of a compressed matrix must have room for.
fn required(form: Form, matrix: &SparseMatrix) -> usize {
    matrix.nnz.max(usize::from(form.release.set_pointers_needs_all_arrays()))
}

pub fn set_csr(
    form: Form, descr: &mut SparseMatrix, csr_row_ptr: *mut c_void, csr_col_ind: *mut c_void, csr_val: *mut c_void,
) -> Result {
    pointers!(csr_row_ptr);
    arrays!((required(form, descr)): csr_col_ind, csr_val);
    repoint(descr, [csr_row_ptr, csr_col_ind, csr_val])
}

pub fn set_csc(
    form: Form, descr: &mut SparseMatrix, csc_col_ptr: *mut c_void, csc_row_ind: *mut c_void, csc_val: *mut c_void,
) -> Result {
    pointers!(csc_col_ptr);
    arrays!((required(form, descr)): csc_row_ind, csc_val);
    repoint(descr, [csc_row_ind, csc_col_ptr, csc_val])
}

pub fn set_bsr(
    form: Form, descr: &mut SparseMatrix, bsr_row_ptr: *mut c_void, bsr_col_ind: *mut c_void, bsr_val: *mut c_void,
) -> Result {
    pointers!(bsr_row_ptr);
    arrays!((required(form, descr)): bsr_col_ind, bsr_val);
    repoint(descr, [bsr_row_ptr, bsr_col_ind, bsr_val])
}

pub fn stored_values(matrix: &SparseMatrix) -> i64 {
    let blocks = if matrix.format == Format::Bell { matrix.rows.saturating_mul(matrix.ell_width) } else { matrix.nnz };
    blocks.saturating_mul(matrix.block_dim).saturating_mul(matrix.block_dim).try_into().unwrap_or(i64::MAX)
}

pub fn set_nnz(descr: &mut SparseMatrix, nnz: i64) -> Result {
    sizes!(nnz);
    let is_ell = matches!(descr.format, Format::Ell | Format::Bell);
    ensure!(!is_ell, InvalidValue, "descr is an ELL matrix, whose nnz follows from its width");
    let slots = descr.slots;
    ensure!(
        descr.format != Format::Sell || nnz <= slots,
        InvalidSize,
        "nnz = {nnz} is more than sell_colval_size = {slots}"
    );
    if std::mem::replace(&mut descr.nnz, nnz) != nnz {
        descr.analyses.clear();
    }
    Ok(())
}

/// Each stride comes with its argument's name. One that is not given stays as it is.
pub fn set_batch(
    descr: &mut SparseMatrix, batch_count: i32, offsets: Option<(&str, i64)>, entries: Option<(&str, i64)>,
) -> Result {
    (descr.batch_count, descr.offsets_stride, descr.entries_stride) = (
        super::batch_count(batch_count)?,
        offsets.map_or(Ok(descr.offsets_stride), super::batch_stride)?,
        entries.map_or(Ok(descr.entries_stride), super::batch_stride)?,
    );
    Ok(())
}
