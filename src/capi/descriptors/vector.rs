//! Sparse and dense vector descriptors.

use crate::capi::prelude::*;
use crate::ops::descriptors::{self, Form, vector};

export!(
    /// Describes a sparse vector of length `size` with `nnz` entries. The arrays are borrowed, not copied.
    fn rocsparse_create_spvec_descr(
        descr: Out<rocsparse_spvec_descr>, size: i64, nnz: i64, indices: *mut c_void, values: *mut c_void,
        idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_sparse(Form::MUTABLE, descr, size, nnz, indices, values, idx_type, idx_base, data_type)
    }

    /// Describes a sparse vector that is only read.
    fn rocsparse_create_const_spvec_descr(
        descr: Out<rocsparse_const_spvec_descr>, size: i64, nnz: i64, indices: *const c_void, values: *const c_void,
        idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_sparse(Form::CONST, descr, size, nnz, indices, values, idx_type, idx_base, data_type)
    }

    /// Frees the descriptor, and leaves its arrays alone.
    fn rocsparse_destroy_spvec_descr(descr: rocsparse_const_spvec_descr) -> rocsparse_status {
        descriptors::destroy(descr)
    }

    /// Gives every field. The arrays of a const descriptor come back null.
    fn rocsparse_spvec_get(
        descr: rocsparse_spvec_descr, size: Out<i64>, nnz: Out<i64>, indices: Out<*mut c_void>,
        values: Out<*mut c_void>, idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        vector::get_sparse(Form::MUTABLE, descr, size, nnz, indices, values, idx_type, idx_base, data_type)
    }

    /// Gives every field of either kind of descriptor.
    fn rocsparse_const_spvec_get(
        descr: rocsparse_const_spvec_descr, size: Out<i64>, nnz: Out<i64>, indices: Out<*const c_void>,
        values: Out<*const c_void>, idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        vector::get_sparse(Form::CONST, descr, size, nnz, indices.cast(), values.cast(), idx_type, idx_base, data_type)
    }

    /// Gives the index base.
    fn rocsparse_spvec_get_index_base(
        descr: rocsparse_const_spvec_descr, idx_base: Out<rocsparse_index_base>,
    ) -> rocsparse_status {
        vector::get_sparse_base(descr, idx_base)
    }

    /// Gives the values, or null for a const descriptor.
    fn rocsparse_spvec_get_values(descr: rocsparse_spvec_descr, values: Out<*mut c_void>) -> rocsparse_status {
        vector::get_sparse_values(Form::MUTABLE, descr, values)
    }

    /// Gives the values of either kind of descriptor.
    fn rocsparse_const_spvec_get_values(
        descr: rocsparse_const_spvec_descr, values: Out<*const c_void>,
    ) -> rocsparse_status {
        vector::get_sparse_values(Form::CONST, descr, values.cast())
    }

    /// Points the descriptor at other values.
    fn rocsparse_spvec_set_values(descr: rocsparse_spvec_descr, values: *mut c_void) -> rocsparse_status {
        vector::set_sparse_values(object_mut!(descr), values)
    }

    /// Describes a dense vector. The array is borrowed, not copied.
    fn rocsparse_create_dnvec_descr(
        descr: Out<rocsparse_dnvec_descr>, size: i64, values: *mut c_void, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_dense(Form::MUTABLE, descr, size, values, data_type)
    }

    /// Describes a dense vector that is only read.
    fn rocsparse_create_const_dnvec_descr(
        descr: Out<rocsparse_const_dnvec_descr>, size: i64, values: *const c_void, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_dense(Form::CONST, descr, size, values, data_type)
    }

    /// Frees the descriptor, and leaves its array alone.
    fn rocsparse_destroy_dnvec_descr(descr: rocsparse_const_dnvec_descr) -> rocsparse_status {
        descriptors::destroy(descr)
    }

    /// Gives every field. The array of a const descriptor comes back null.
    fn rocsparse_dnvec_get(
        descr: rocsparse_dnvec_descr, size: Out<i64>, values: Out<*mut c_void>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        vector::get_dense(Form::MUTABLE, descr, size, values, data_type)
    }

    /// Gives every field of either kind of descriptor.
    fn rocsparse_const_dnvec_get(
        descr: rocsparse_const_dnvec_descr, size: Out<i64>, values: Out<*const c_void>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        vector::get_dense(Form::CONST, descr, size, values.cast(), data_type)
    }

    /// Gives the values, or null for a const descriptor.
    fn rocsparse_dnvec_get_values(descr: rocsparse_dnvec_descr, values: Out<*mut c_void>) -> rocsparse_status {
        vector::get_dense_values(Form::MUTABLE, descr, values)
    }

    /// Gives the values of either kind of descriptor.
    fn rocsparse_const_dnvec_get_values(
        descr: rocsparse_const_dnvec_descr, values: Out<*const c_void>,
    ) -> rocsparse_status {
        vector::get_dense_values(Form::CONST, descr, values.cast())
    }

    /// Points the descriptor at other values.
    fn rocsparse_dnvec_set_values(descr: rocsparse_dnvec_descr, values: *mut c_void) -> rocsparse_status {
        vector::set_dense_values(object_mut!(descr), values)
    }
);
