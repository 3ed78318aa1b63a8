//! The descriptor calls whose ROCm 5 form accepts other arguments.

use crate::capi::prelude::*;
use crate::ops::descriptors::{Form, dense_matrix, sparse_access, sparse_create};

export!(
    /// The offsets may be null while `nnz` is 0.
    fn anysparse_rocm5_create_csr_descr(
        descr: Out<rocsparse_spmat_descr>, rows: i64, cols: i64, nnz: i64, csr_row_ptr: *mut c_void,
        csr_col_ind: *mut c_void, csr_val: *mut c_void, row_ptr_type: rocsparse_indextype,
        col_ind_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        sparse_create::csr(
            Form::of(Release::Rocm5),
            descr,
            rows,
            cols,
            nnz,
            csr_row_ptr,
            csr_col_ind,
            csr_val,
            row_ptr_type,
            col_ind_type,
            idx_base,
            data_type,
        )
    }

    /// The offsets may be null while `nnzb` is 0.
    fn anysparse_rocm5_create_bsr_descr(
        descr: Out<rocsparse_spmat_descr>, mb: i64, nb: i64, nnzb: i64, block_dir: rocsparse_direction, block_dim: i64,
        bsr_row_ptr: *mut c_void, bsr_col_ind: *mut c_void, bsr_val: *mut c_void, row_ptr_type: rocsparse_indextype,
        col_ind_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        sparse_create::bsr(
            Form::of(Release::Rocm5),
            descr,
            mb,
            nb,
            nnzb,
            block_dir,
            block_dim,
            bsr_row_ptr,
            bsr_col_ind,
            bsr_val,
            row_ptr_type,
            col_ind_type,
            idx_base,
            data_type,
        )
    }

    /// The arrays may be null while there are no rows.
    fn anysparse_rocm5_create_bell_descr(
        descr: Out<rocsparse_spmat_descr>, rows: i64, cols: i64, ell_block_dir: rocsparse_direction,
        ell_block_dim: i64, ell_cols: i64, ell_col_ind: *mut c_void, ell_val: *mut c_void,
        idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        sparse_create::bell(
            Form::of(Release::Rocm5),
            descr,
            rows,
            cols,
            ell_block_dir,
            ell_block_dim,
            ell_cols,
            ell_col_ind,
            ell_val,
            idx_type,
            idx_base,
            data_type,
        )
    }

    /// Only a negative `ld` is refused.
    fn anysparse_rocm5_create_dnmat_descr(
        descr: Out<rocsparse_dnmat_descr>, rows: i64, cols: i64, ld: i64, values: *mut c_void,
        data_type: rocsparse_datatype, order: rocsparse_order,
    ) -> rocsparse_status {
        dense_matrix::create(Form::of(Release::Rocm5), descr, rows, cols, ld, values, data_type, order)
    }

    /// No array may be null, even while the matrix is empty.
    fn anysparse_rocm5_csr_set_pointers(
        descr: rocsparse_spmat_descr, csr_row_ptr: *mut c_void, csr_col_ind: *mut c_void, csr_val: *mut c_void,
    ) -> rocsparse_status {
        sparse_access::set_csr(Form::of(Release::Rocm5), object_mut!(descr), csr_row_ptr, csr_col_ind, csr_val)
    }

    /// No array may be null, even while the matrix is empty.
    fn anysparse_rocm5_csc_set_pointers(
        descr: rocsparse_spmat_descr, csc_col_ptr: *mut c_void, csc_row_ind: *mut c_void, csc_val: *mut c_void,
    ) -> rocsparse_status {
        sparse_access::set_csc(Form::of(Release::Rocm5), object_mut!(descr), csc_col_ptr, csc_row_ind, csc_val)
    }

    /// No array may be null, even while the matrix is empty.
    fn anysparse_rocm5_bsr_set_pointers(
        descr: rocsparse_spmat_descr, bsr_row_ptr: *mut c_void, bsr_col_ind: *mut c_void, bsr_val: *mut c_void,
    ) -> rocsparse_status {
        sparse_access::set_bsr(Form::of(Release::Rocm5), object_mut!(descr), bsr_row_ptr, bsr_col_ind, bsr_val)
    }
);
