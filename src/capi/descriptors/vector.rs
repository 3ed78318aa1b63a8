//! Sparse and dense vector descriptors.

use crate::capi::prelude::*;
use crate::ops::descriptors::{self, Form, vector};

export!(
    /// Describes a sparse vector of length `size` with `nnz` entries. The arrays are borrowed, not copied.
    fn rocsparse_create_spvec_descr(
        descr: *mut rocsparse_spvec_descr, size: i64, nnz: i64, indices: *mut c_void, values: *mut c_void,
        idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_sparse(Form::Mutable, descr, size, nnz, indices, values, idx_type, idx_base, data_type)
    }

    /// Describes a sparse vector that is only read.
    fn rocsparse_create_const_spvec_descr(
        descr: *mut rocsparse_const_spvec_descr, size: i64, nnz: i64, indices: *const c_void, values: *const c_void,
        idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_sparse(Form::Const, descr.cast(), size, nnz, indices, values, idx_type, idx_base, data_type)
    }

    /// Frees the descriptor, and leaves its arrays alone.
    fn rocsparse_destroy_spvec_descr(descr: rocsparse_const_spvec_descr) -> rocsparse_status {
        descriptors::destroy(descr)
    }

    /// Gives every field. The arrays of a const descriptor come back null.
    fn rocsparse_spvec_get(
        descr: rocsparse_spvec_descr, size: *mut i64, nnz: *mut i64, indices: *mut *mut c_void,
        values: *mut *mut c_void, idx_type: *mut rocsparse_indextype, idx_base: *mut rocsparse_index_base,
        data_type: *mut rocsparse_datatype,
    ) -> rocsparse_status {
        vector::get_sparse(Form::Mutable, descr, size, nnz, indices, values, idx_type, idx_base, data_type)
    }

    /// Gives every field of either kind of descriptor.
    fn rocsparse_const_spvec_get(
        descr: rocsparse_const_spvec_descr, size: *mut i64, nnz: *mut i64, indices: *mut *const c_void,
        values: *mut *const c_void, idx_type: *mut rocsparse_indextype, idx_base: *mut rocsparse_index_base,
        data_type: *mut rocsparse_datatype,
    ) -> rocsparse_status {
        vector::get_sparse(Form::Const, descr, size, nnz, indices.cast(), values.cast(), idx_type, idx_base, data_type)
    }

    /// Gives the index base.
    fn rocsparse_spvec_get_index_base(
        descr: rocsparse_const_spvec_descr, idx_base: *mut rocsparse_index_base,
    ) -> rocsparse_status {
        vector::get_sparse_base(descr, idx_base)
    }

    /// Gives the values, or null for a const descriptor.
    fn rocsparse_spvec_get_values(descr: rocsparse_spvec_descr, values: *mut *mut c_void) -> rocsparse_status {
        vector::get_sparse_values(Form::Mutable, descr, values)
    }

    /// Gives the values of either kind of descriptor.
    fn rocsparse_const_spvec_get_values(
        descr: rocsparse_const_spvec_descr, values: *mut *const c_void,
    ) -> rocsparse_status {
        vector::get_sparse_values(Form::Const, descr, values.cast())
    }

    /// Points the descriptor at other values.
    fn rocsparse_spvec_set_values(descr: rocsparse_spvec_descr, values: *mut c_void) -> rocsparse_status {
        vector::set_sparse_values(descr, values)
    }

    /// Describes a dense vector. The array is borrowed, not copied.
    fn rocsparse_create_dnvec_descr(
        descr: *mut rocsparse_dnvec_descr, size: i64, values: *mut c_void, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_dense(Form::Mutable, descr, size, values, data_type)
    }

    /// Describes a dense vector that is only read.
    fn rocsparse_create_const_dnvec_descr(
        descr: *mut rocsparse_const_dnvec_descr, size: i64, values: *const c_void, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_dense(Form::Const, descr.cast(), size, values, data_type)
    }

    /// Frees the descriptor, and leaves its array alone.
    fn rocsparse_destroy_dnvec_descr(descr: rocsparse_const_dnvec_descr) -> rocsparse_status {
        descriptors::destroy(descr)
    }

    /// Gives every field. The array of a const descriptor comes back null.
    fn rocsparse_dnvec_get(
        descr: rocsparse_dnvec_descr, size: *mut i64, values: *mut *mut c_void, data_type: *mut rocsparse_datatype,
    ) -> rocsparse_status {
        vector::get_dense(Form::Mutable, descr, size, values, data_type)
    }

    /// Gives every field of either kind of descriptor.
    fn rocsparse_const_dnvec_get(
        descr: rocsparse_const_dnvec_descr, size: *mut i64, values: *mut *const c_void,
        data_type: *mut rocsparse_datatype,
    ) -> rocsparse_status {
        vector::get_dense(Form::Const, descr, size, values.cast(), data_type)
    }

    /// Gives the values, or null for a const descriptor.
    fn rocsparse_dnvec_get_values(descr: rocsparse_dnvec_descr, values: *mut *mut c_void) -> rocsparse_status {
        vector::get_dense_values(Form::Mutable, descr, values)
    }

    /// Gives the values of either kind of descriptor.
    fn rocsparse_const_dnvec_get_values(
        descr: rocsparse_const_dnvec_descr, values: *mut *const c_void,
    ) -> rocsparse_status {
        vector::get_dense_values(Form::Const, descr, values.cast())
    }

    /// Points the descriptor at other values.
    fn rocsparse_dnvec_set_values(descr: rocsparse_dnvec_descr, values: *mut c_void) -> rocsparse_status {
        vector::set_dense_values(descr, values)
    }
);
