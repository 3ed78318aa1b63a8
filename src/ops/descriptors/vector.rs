//! Making sparse and dense vector descriptors.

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

pub fn create_dense(
    form: Form, descr: Out<Object<DenseVector>>, size: i64, values: *const c_void, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    sizes!(size);
    arrays!(size: values);
    enums!(data_type);
    descr.create(DenseVector { size, values: Ptr::new(values), data_type, read_only: form.is_const })
}
