//! The calls on sparse and dense vector descriptors.

use super::Form;
use crate::base::*;
use crate::objects::{DenseVector, SparseVector};
use std::ffi::c_void;

pub fn create_sparse(
    form: Form, descr: Out<Object<SparseVector>>, size: i64, nnz: i64, indices: *const c_void, values: *const c_void,
    idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    sizes!(size, nnz);
    ensure!(nnz <= size, InvalidSize, "nnz = {nnz} is more than size = {size}");
    arrays!(nnz: indices, values);
    enums!(idx_type, idx_base, data_type);
    let (indices, values, read_only) = (Ptr::new(indices), Ptr::new(values), form.is_const);
    let vector =
        SparseVector { size, nnz, indices, values, index_type: idx_type, base: idx_base, data_type, read_only };
    descr.create(vector)
}

pub fn get_sparse(
    form: Form, descr: Object<SparseVector>, size: Out<i64>, nnz: Out<i64>, indices: Out<*mut c_void>,
    values: Out<*mut c_void>, idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
    data_type: Out<rocsparse_datatype>,
) -> Result {
    objects!(descr);
    results!(
        size = descr.size as i64,
        nnz = descr.nnz as i64,
        indices = form.reveal(descr.indices, descr.read_only),
        values = form.reveal(descr.values, descr.read_only),
        idx_type = descr.index_type.into(),
        idx_base = descr.base.into(),
        data_type = descr.data_type.into(),
    )
}

pub fn get_sparse_base(descr: Object<SparseVector>, idx_base: Out<rocsparse_index_base>) -> Result {
    objects!(descr);
    results!(idx_base = descr.base.into())
}

pub fn get_sparse_values(form: Form, descr: Object<SparseVector>, values: Out<*mut c_void>) -> Result {
    objects!(descr);
    results!(values = form.reveal(descr.values, descr.read_only))
}

pub fn set_sparse_values(descr: &mut SparseVector, values: *mut c_void) -> Result {
    pointers!(values);
    descr.values = Ptr(values);
    Ok(())
}

pub fn create_dense(
    form: Form, descr: Out<Object<DenseVector>>, size: i64, values: *const c_void, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    sizes!(size);
    arrays!(size: values);
    enums!(data_type);
    descr.create(DenseVector { size, values: Ptr::new(values), data_type, read_only: form.is_const })
}

pub fn get_dense(
    form: Form, descr: Object<DenseVector>, size: Out<i64>, values: Out<*mut c_void>,
    data_type: Out<rocsparse_datatype>,
) -> Result {
    objects!(descr);
    results!(
        size = descr.size as i64,
        values = form.reveal(descr.values, descr.read_only),
        data_type = descr.data_type.into(),
    )
}

pub fn get_dense_values(form: Form, descr: Object<DenseVector>, values: Out<*mut c_void>) -> Result {
    objects!(descr);
    results!(values = form.reveal(descr.values, descr.read_only))
}

pub fn set_dense_values(descr: &mut DenseVector, values: *mut c_void) -> Result {
    pointers!(values);
    descr.values = Ptr(values);
    Ok(())
}
