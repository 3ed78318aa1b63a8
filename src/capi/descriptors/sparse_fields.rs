//! Reading and changing single fields of a sparse matrix descriptor.

use crate::capi::prelude::*;
use crate::ops::descriptors::{self, properties, properties::rocsparse_spmat_attribute, sparse_access};

export!(
    /// Makes a COO descriptor point to other arrays, and discards its analyses.
    fn rocsparse_coo_set_pointers(
        descr: rocsparse_spmat_descr, coo_row_ind: *mut c_void, coo_col_ind: *mut c_void, coo_val: *mut c_void,
    ) -> rocsparse_status {
        sparse_access::set_coo(object_mut!(descr), coo_row_ind, coo_col_ind, coo_val)
    }

    /// Makes a COO-AoS descriptor point to other arrays, and discards its analyses.
    fn rocsparse_coo_aos_set_pointers(
        descr: rocsparse_spmat_descr, coo_ind: *mut c_void, coo_val: *mut c_void,
    ) -> rocsparse_status {
        sparse_access::set_coo_aos(object_mut!(descr), coo_ind, coo_val)
    }

    /// Makes a CSR descriptor point to other arrays, and discards its analyses. If the matrix has no entries, the
    /// indices and values may be null, but the offsets may not.
    #[forms(rocsparse_csr_set_pointers = PLAIN, anysparse_rocm5_csr_set_pointers = ROCM5)]
    fn csr_set_pointers(
        descr: rocsparse_spmat_descr, csr_row_ptr: *mut c_void, csr_col_ind: *mut c_void, csr_val: *mut c_void,
    ) -> rocsparse_status {
        sparse_access::set_csr(FORM, object_mut!(descr), csr_row_ptr, csr_col_ind, csr_val)
    }

    /// Makes a CSC descriptor point to other arrays, and discards its analyses. If the matrix has no entries, the
    /// indices and values may be null, but the offsets may not.
    #[forms(rocsparse_csc_set_pointers = PLAIN, anysparse_rocm5_csc_set_pointers = ROCM5)]
    fn csc_set_pointers(
        descr: rocsparse_spmat_descr, csc_col_ptr: *mut c_void, csc_row_ind: *mut c_void, csc_val: *mut c_void,
    ) -> rocsparse_status {
        sparse_access::set_csc(FORM, object_mut!(descr), csc_col_ptr, csc_row_ind, csc_val)
    }

    /// Makes a BSR descriptor point to other arrays, and discards its analyses. If the matrix has no entries, the
    /// indices and values may be null, but the offsets may not.
    #[forms(rocsparse_bsr_set_pointers = PLAIN, anysparse_rocm5_bsr_set_pointers = ROCM5)]
    fn bsr_set_pointers(
        descr: rocsparse_spmat_descr, bsr_row_ptr: *mut c_void, bsr_col_ind: *mut c_void, bsr_val: *mut c_void,
    ) -> rocsparse_status {
        sparse_access::set_bsr(FORM, object_mut!(descr), bsr_row_ptr, bsr_col_ind, bsr_val)
    }

    /// Makes an ELL descriptor point to other arrays, and discards its analyses.
    fn rocsparse_ell_set_pointers(
        descr: rocsparse_spmat_descr, ell_col_ind: *mut c_void, ell_val: *mut c_void,
    ) -> rocsparse_status {
        sparse_access::set_ell(object_mut!(descr), ell_col_ind, ell_val)
    }

    /// Gives the numbers of rows, columns and entries, as they were set. For BSR, all three are counted in blocks. For
    /// blocked ELL, `nnz` is 0.
    fn rocsparse_spmat_get_size(
        descr: rocsparse_const_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>,
    ) -> rocsparse_status {
        objects!(descr);
        results!(rows = descr.rows as i64, cols = descr.cols as i64, nnz = descr.nnz as i64)
    }

    /// Gives the format.
    fn rocsparse_spmat_get_format(
        descr: rocsparse_const_spmat_descr, format: Out<rocsparse_format>,
    ) -> rocsparse_status {
        objects!(descr);
        results!(format = descr.format.into())
    }

    /// Gives the index base.
    fn rocsparse_spmat_get_index_base(
        descr: rocsparse_const_spmat_descr, idx_base: Out<rocsparse_index_base>,
    ) -> rocsparse_status {
        objects!(descr);
        results!(idx_base = descr.properties.base.into())
    }

    /// Gives the pointer to the values. For a read-only descriptor, use the call with `const` in its name, because the
    /// other call gives null.
    #[forms(rocsparse_spmat_get_values = PLAIN, rocsparse_const_spmat_get_values = CONST)]
    fn spmat_get_values(descr: rocsparse_spmat_descr, values: Out<*mut c_void>) -> rocsparse_status {
        fields!(descr: values)
    }

    /// Makes the descriptor point to another array of values. The descriptor keeps its analyses.
    fn rocsparse_spmat_set_values(descr: rocsparse_spmat_descr, values: *mut c_void) -> rocsparse_status {
        descriptors::set_values(&mut object_mut!(descr).values, values)
    }

    /// Gives the number of stored values. That number includes padding, and every element of each block.
    fn rocsparse_spmat_get_nnz(descr: rocsparse_const_spmat_descr, nnz: Out<i64>) -> rocsparse_status {
        objects!(descr);
        results!(nnz = sparse_access::stored_values(descr))
    }

    /// Sets the number of entries, or for BSR the number of blocks. For ELL and blocked ELL, the call returns
    /// `invalid_value`.
    fn rocsparse_spmat_set_nnz(descr: rocsparse_spmat_descr, nnz: i64) -> rocsparse_status {
        sparse_access::set_nnz(object_mut!(descr), nnz)
    }

    /// Gives the number of matrices in the batch.
    fn rocsparse_spmat_get_strided_batch(
        descr: rocsparse_const_spmat_descr, batch_count: Out<rocsparse_int>,
    ) -> rocsparse_status {
        objects!(descr);
        results!(batch_count = descr.batch_count as rocsparse_int)
    }

    /// Sets the number of matrices in the batch, and leaves the strides unchanged.
    fn rocsparse_spmat_set_strided_batch(descr: rocsparse_spmat_descr, batch_count: rocsparse_int) -> rocsparse_status {
        sparse_access::set_batch(object_mut!(descr), batch_count, None, None)
    }

    /// Makes the descriptor stand for a batch of COO matrices whose arrays start `batch_stride` elements apart.
    fn rocsparse_coo_set_strided_batch(
        descr: rocsparse_spmat_descr, batch_count: rocsparse_int, batch_stride: i64,
    ) -> rocsparse_status {
        sparse_access::set_batch(object_mut!(descr), batch_count, None, Some(named!(batch_stride)))
    }

    /// Makes the descriptor stand for a batch of CSR matrices. The strides are counted in elements. A stride of 0 makes
    /// all the matrices use the same array.
    fn rocsparse_csr_set_strided_batch(
        descr: rocsparse_spmat_descr, batch_count: rocsparse_int, offsets_batch_stride: i64,
        columns_values_batch_stride: i64,
    ) -> rocsparse_status {
        let (offsets, entries) = (named!(offsets_batch_stride), named!(columns_values_batch_stride));
        sparse_access::set_batch(object_mut!(descr), batch_count, Some(offsets), Some(entries))
    }

    /// Makes the descriptor stand for a batch of CSC matrices. The strides are counted in elements. A stride of 0 makes
    /// all the matrices use the same array.
    fn rocsparse_csc_set_strided_batch(
        descr: rocsparse_spmat_descr, batch_count: rocsparse_int, offsets_batch_stride: i64,
        rows_values_batch_stride: i64,
    ) -> rocsparse_status {
        let (offsets, entries) = (named!(offsets_batch_stride), named!(rows_values_batch_stride));
        sparse_access::set_batch(object_mut!(descr), batch_count, Some(offsets), Some(entries))
    }

    /// Copies one property of the matrix to `data`. `data` points to an enum of that property's type, and `data_size`
    /// is the size of that enum in bytes.
    fn rocsparse_spmat_get_attribute(
        descr: rocsparse_const_spmat_descr, attribute: rocsparse_spmat_attribute, data: Out<c_void>, data_size: usize,
    ) -> rocsparse_status {
        properties::get_attribute(descr, attribute, data.cast(), data_size)
    }

    /// Sets one property of the matrix from `data`. `data` points to an enum of that property's type, and `data_size`
    /// is the size of that enum in bytes.
    fn rocsparse_spmat_set_attribute(
        descr: rocsparse_spmat_descr, attribute: rocsparse_spmat_attribute, data: *const c_void, data_size: usize,
    ) -> rocsparse_status {
        properties::set_attribute(object_mut!(descr), attribute, data.cast(), data_size)
    }
);
