//! Sparse and dense vector descriptors.

use crate::capi::prelude::*;
use crate::ops::descriptors::{self, vector};

export!(
    /// Creates a descriptor for a sparse vector of length `size` that has `nnz` entries. The descriptor points to your
    /// arrays, and does not copy or own them.
    #[forms(rocsparse_create_spvec_descr = PLAIN, rocsparse_create_const_spvec_descr = CONST)]
    fn create_spvec_descr(
        descr: Out<rocsparse_spvec_descr>, size: i64, nnz: i64, indices: *mut c_void, values: *mut c_void,
        idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_sparse(FORM, descr, size, nnz, indices, values, idx_type, idx_base, data_type)
    }

    /// Frees the descriptor, but not the arrays that it points to.
    fn rocsparse_destroy_spvec_descr(descr: rocsparse_const_spvec_descr) -> rocsparse_status {
        descriptors::destroy(descr)
    }

    /// Gives the fields of a sparse vector descriptor. For a read-only descriptor, use the call with `const` in its
    /// name, because the other call gives null for the arrays.
    #[forms(rocsparse_spvec_get = PLAIN, rocsparse_const_spvec_get = CONST)]
    fn spvec_get(
        descr: rocsparse_spvec_descr, size: Out<i64>, nnz: Out<i64>, indices: Out<*mut c_void>,
        values: Out<*mut c_void>, idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields!(descr: size, nnz, indices, values, idx_type = index_type, idx_base = base, data_type)
    }

    /// Gives the index base.
    fn rocsparse_spvec_get_index_base(
        descr: rocsparse_const_spvec_descr, idx_base: Out<rocsparse_index_base>,
    ) -> rocsparse_status {
        objects!(descr);
        results!(idx_base = descr.base.into())
    }

    /// Gives the pointer to the values. For a read-only descriptor, use the call with `const` in its name, because the
    /// other call gives null.
    #[forms(rocsparse_spvec_get_values = PLAIN, rocsparse_const_spvec_get_values = CONST)]
    fn spvec_get_values(descr: rocsparse_spvec_descr, values: Out<*mut c_void>) -> rocsparse_status {
        fields!(descr: values)
    }

    /// Makes the descriptor point to another array of values.
    fn rocsparse_spvec_set_values(descr: rocsparse_spvec_descr, values: *mut c_void) -> rocsparse_status {
        descriptors::set_values(&mut object_mut!(descr).values, values)
    }

    /// Creates a descriptor for a dense vector. The descriptor points to your array, and does not copy or own it.
    #[forms(rocsparse_create_dnvec_descr = PLAIN, rocsparse_create_const_dnvec_descr = CONST)]
    fn create_dnvec_descr(
        descr: Out<rocsparse_dnvec_descr>, size: i64, values: *mut c_void, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        vector::create_dense(FORM, descr, size, values, data_type)
    }

    /// Frees the descriptor, but not the array that it points to.
    fn rocsparse_destroy_dnvec_descr(descr: rocsparse_const_dnvec_descr) -> rocsparse_status {
        descriptors::destroy(descr)
    }

    /// Gives the fields of a dense vector descriptor. For a read-only descriptor, use the call with `const` in its
    /// name, because the other call gives null for the array.
    #[forms(rocsparse_dnvec_get = PLAIN, rocsparse_const_dnvec_get = CONST)]
    fn dnvec_get(
        descr: rocsparse_dnvec_descr, size: Out<i64>, values: Out<*mut c_void>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields!(descr: size, values, data_type)
    }

    /// Gives the pointer to the values. For a read-only descriptor, use the call with `const` in its name, because the
    /// other call gives null.
    #[forms(rocsparse_dnvec_get_values = PLAIN, rocsparse_const_dnvec_get_values = CONST)]
    fn dnvec_get_values(descr: rocsparse_dnvec_descr, values: Out<*mut c_void>) -> rocsparse_status {
        fields!(descr: values)
    }

    /// Makes the descriptor point to another array of values.
    fn rocsparse_dnvec_set_values(descr: rocsparse_dnvec_descr, values: *mut c_void) -> rocsparse_status {
        descriptors::set_values(&mut object_mut!(descr).values, values)
    }
);
