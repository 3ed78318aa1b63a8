//! Dense matrix descriptors.

use crate::capi::prelude::*;
use crate::ops::descriptors::{self, dense_matrix};

export!(
    /// Creates a descriptor for a dense matrix. `order` says whether the matrix is row-major or column-major, and `ld`
    /// is the number of elements from the start of one row or column to the start of the next.
    #[forms(
        rocsparse_create_dnmat_descr = PLAIN, rocsparse_create_const_dnmat_descr = CONST,
        anysparse_rocm5_create_dnmat_descr = ROCM5,
    )]
    fn create_dnmat_descr(
        descr: Out<rocsparse_dnmat_descr>, rows: i64, cols: i64, ld: i64, values: *mut c_void,
        data_type: rocsparse_datatype, order: rocsparse_order,
    ) -> rocsparse_status {
        dense_matrix::create(FORM, descr, rows, cols, ld, values, data_type, order)
    }

    /// Frees the descriptor, but not the array that it points to.
    fn rocsparse_destroy_dnmat_descr(descr: rocsparse_const_dnmat_descr) -> rocsparse_status {
        descriptors::destroy(descr)
    }

    /// Gives the fields of a dense matrix descriptor. For a read-only descriptor, use the call with `const` in its
    /// name, because the other call gives null for the array.
    #[forms(rocsparse_dnmat_get = PLAIN, rocsparse_const_dnmat_get = CONST)]
    fn dnmat_get(
        descr: rocsparse_dnmat_descr, rows: Out<i64>, cols: Out<i64>, ld: Out<i64>, values: Out<*mut c_void>,
        data_type: Out<rocsparse_datatype>, order: Out<rocsparse_order>,
    ) -> rocsparse_status {
        fields!(descr: rows, cols, ld, values, data_type, order)
    }

    /// Gives the pointer to the values. For a read-only descriptor, use the call with `const` in its name, because the
    /// other call gives null.
    #[forms(rocsparse_dnmat_get_values = PLAIN, rocsparse_const_dnmat_get_values = CONST)]
    fn dnmat_get_values(descr: rocsparse_dnmat_descr, values: Out<*mut c_void>) -> rocsparse_status {
        fields!(descr: values)
    }

    /// Makes the descriptor point to another array of values.
    fn rocsparse_dnmat_set_values(descr: rocsparse_dnmat_descr, values: *mut c_void) -> rocsparse_status {
        descriptors::set_values(&mut object_mut!(descr).values, values)
    }

    /// Gives the number of matrices in the batch, and the number of elements from the start of one to the start of the
    /// next.
    fn rocsparse_dnmat_get_strided_batch(
        descr: rocsparse_const_dnmat_descr, batch_count: Out<rocsparse_int>, batch_stride: Out<i64>,
    ) -> rocsparse_status {
        objects!(descr);
        results!(batch_count = descr.batch_count as rocsparse_int, batch_stride = descr.batch_stride as i64)
    }

    /// Makes the descriptor stand for a batch of matrices that start `batch_stride` elements apart. The matrices must
    /// not overlap.
    fn rocsparse_dnmat_set_strided_batch(
        descr: rocsparse_dnmat_descr, batch_count: rocsparse_int, batch_stride: i64,
    ) -> rocsparse_status {
        dense_matrix::set_batch(object_mut!(descr), batch_count, batch_stride)
    }
);
