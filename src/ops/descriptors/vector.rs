//! The calls on sparse and dense vector descriptors.
//!
//! # Safety
//! In every function, a descriptor is null or live, and an output is null or can be written.

use super::Form;
use crate::base::Object;
use crate::base::{Ptr, Result, rocsparse_datatype, rocsparse_index_base, rocsparse_indextype};
use crate::objects::{DenseVector, SparseVector};
use std::ffi::c_void;

pub unsafe fn create_sparse(
    form: Form, descr: *mut Object<SparseVector>, size: i64, nnz: i64, indices: *const c_void, values: *const c_void,
    idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    sizes!(size, nnz);
    ensure!(nnz <= size, InvalidSize, "nnz = {nnz} is more than size = {size}");
    arrays!(nnz: indices, values);
    enums!(idx_type, idx_base, data_type);
    let (indices, values, read_only) = (Ptr::new(indices), Ptr::new(values), form == Form::Const);
    let vector =
        SparseVector { size, nnz, indices, values, index_type: idx_type, base: idx_base, data_type, read_only };
    // SAFETY: the caller's promise.
    unsafe { super::create(descr, vector) }
}

pub unsafe fn get_sparse(
    form: Form, descr: Object<SparseVector>, size: *mut i64, nnz: *mut i64, indices: *mut *mut c_void,
    values: *mut *mut c_void, idx_type: *mut rocsparse_indextype, idx_base: *mut rocsparse_index_base,
    data_type: *mut rocsparse_datatype,
) -> Result {
    objects!(descr);
    outputs!(
        size = descr.size as i64,
        nnz = descr.nnz as i64,
        indices = form.reveal(descr.indices, descr.read_only),
        values = form.reveal(descr.values, descr.read_only),
        idx_type = descr.index_type.into(),
        idx_base = descr.base.into(),
        data_type = descr.data_type.into(),
    )
}

pub unsafe fn get_sparse_base(descr: Object<SparseVector>, idx_base: *mut rocsparse_index_base) -> Result {
    objects!(descr);
    outputs!(idx_base = descr.base.into())
}

pub unsafe fn get_sparse_values(form: Form, descr: Object<SparseVector>, values: *mut *mut c_void) -> Result {
    objects!(descr);
    outputs!(values = form.reveal(descr.values, descr.read_only))
}

pub unsafe fn set_sparse_values(descr: Object<SparseVector>, values: *mut c_void) -> Result {
    // SAFETY: the C interface forbids using an object while it is being changed.
    let descr = unsafe { object_mut!(descr) };
    pointers!(values);
    descr.values = Ptr(values);
    Ok(())
}

pub unsafe fn create_dense(
    form: Form, descr: *mut Object<DenseVector>, size: i64, values: *const c_void, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    sizes!(size);
    arrays!(size: values);
    enums!(data_type);
    // SAFETY: the caller's promise.
    unsafe {
        super::create(descr, DenseVector { size, values: Ptr::new(values), data_type, read_only: form == Form::Const })
    }
}

pub unsafe fn get_dense(
    form: Form, descr: Object<DenseVector>, size: *mut i64, values: *mut *mut c_void,
    data_type: *mut rocsparse_datatype,
) -> Result {
    objects!(descr);
    outputs!(
        size = descr.size as i64,
        values = form.reveal(descr.values, descr.read_only),
        data_type = descr.data_type.into(),
    )
}

pub unsafe fn get_dense_values(form: Form, descr: Object<DenseVector>, values: *mut *mut c_void) -> Result {
    objects!(descr);
    outputs!(values = form.reveal(descr.values, descr.read_only))
}

pub unsafe fn set_dense_values(descr: Object<DenseVector>, values: *mut c_void) -> Result {
    // SAFETY: the C interface forbids using an object while it is being changed.
    let descr = unsafe { object_mut!(descr) };
    pointers!(values);
    descr.values = Ptr(values);
    Ok(())
}
