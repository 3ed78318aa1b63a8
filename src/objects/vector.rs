//! Descriptors of sparse and dense vectors.
#![allow(non_camel_case_types)]

use crate::base::Object;
use crate::base::{DataType, IndexBase, IndexType, Ptr};
use std::ffi::c_void;

pub type rocsparse_spvec_descr = Object<SparseVector>;
pub type rocsparse_const_spvec_descr = Object<SparseVector>;
pub type rocsparse_dnvec_descr = Object<DenseVector>;
pub type rocsparse_const_dnvec_descr = Object<DenseVector>;

/// `nnz` is at most `size`, and the arrays are null only if it is 0.
pub struct SparseVector {
    pub size: usize,
    pub nnz: usize,
    pub indices: Ptr<c_void>,
    pub values: Ptr<c_void>,
    pub index_type: IndexType,
    pub base: IndexBase,
    pub data_type: DataType,
    /// Made by a `create_const` call.
    pub read_only: bool,
}

/// `values` is null only if `size` is 0.
pub struct DenseVector {
    pub size: usize,
    pub values: Ptr<c_void>,
    pub data_type: DataType,
    /// Made by a `create_const` call.
    pub read_only: bool,
}
