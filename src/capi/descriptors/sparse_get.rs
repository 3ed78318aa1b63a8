//! Reading all the fields of a sparse matrix descriptor. As in rocSPARSE, the format is not checked.

use crate::capi::prelude::*;
use crate::ops::descriptors::{Form, sparse_access};

export!(
    /// Gives the fields of a COO matrix. The arrays of a const descriptor come back null.
    fn rocsparse_coo_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, coo_row_ind: Out<*mut c_void>,
        coo_col_ind: Out<*mut c_void>, coo_val: Out<*mut c_void>, idx_type: Out<rocsparse_indextype>,
        idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::coo(
            Form::MUTABLE,
            descr,
            rows,
            cols,
            nnz,
            coo_row_ind,
            coo_col_ind,
            coo_val,
            idx_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of a COO matrix, const or not.
    fn rocsparse_const_coo_get(
        descr: rocsparse_const_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>,
        coo_row_ind: Out<*const c_void>, coo_col_ind: Out<*const c_void>, coo_val: Out<*const c_void>,
        idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::coo(
            Form::CONST,
            descr,
            rows,
            cols,
            nnz,
            coo_row_ind.cast(),
            coo_col_ind.cast(),
            coo_val.cast(),
            idx_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of a COO-AoS matrix. The arrays of a const descriptor come back null.
    fn rocsparse_coo_aos_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, coo_ind: Out<*mut c_void>,
        coo_val: Out<*mut c_void>, idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::coo_aos(Form::MUTABLE, descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type)
    }

    /// Gives the fields of a COO-AoS matrix, const or not.
    fn rocsparse_const_coo_aos_get(
        descr: rocsparse_const_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, coo_ind: Out<*const c_void>,
        coo_val: Out<*const c_void>, idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::coo_aos(
            Form::CONST,
            descr,
            rows,
            cols,
            nnz,
            coo_ind.cast(),
            coo_val.cast(),
            idx_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of a CSR matrix. The arrays of a const descriptor come back null.
    fn rocsparse_csr_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, csr_row_ptr: Out<*mut c_void>,
        csr_col_ind: Out<*mut c_void>, csr_val: Out<*mut c_void>, row_ptr_type: Out<rocsparse_indextype>,
        col_ind_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::csr(
            Form::MUTABLE,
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

    /// Gives the fields of a CSR matrix, const or not.
    fn rocsparse_const_csr_get(
        descr: rocsparse_const_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>,
        csr_row_ptr: Out<*const c_void>, csr_col_ind: Out<*const c_void>, csr_val: Out<*const c_void>,
        row_ptr_type: Out<rocsparse_indextype>, col_ind_type: Out<rocsparse_indextype>,
        idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::csr(
            Form::CONST,
            descr,
            rows,
            cols,
            nnz,
            csr_row_ptr.cast(),
            csr_col_ind.cast(),
            csr_val.cast(),
            row_ptr_type,
            col_ind_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of a CSC matrix. The arrays of a const descriptor come back null.
    fn rocsparse_csc_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, csc_col_ptr: Out<*mut c_void>,
        csc_row_ind: Out<*mut c_void>, csc_val: Out<*mut c_void>, col_ptr_type: Out<rocsparse_indextype>,
        row_ind_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::csc(
            Form::MUTABLE,
            descr,
            rows,
            cols,
            nnz,
            csc_col_ptr,
            csc_row_ind,
            csc_val,
            col_ptr_type,
            row_ind_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of a CSC matrix, const or not.
    fn rocsparse_const_csc_get(
        descr: rocsparse_const_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>,
        csc_col_ptr: Out<*const c_void>, csc_row_ind: Out<*const c_void>, csc_val: Out<*const c_void>,
        col_ptr_type: Out<rocsparse_indextype>, row_ind_type: Out<rocsparse_indextype>,
        idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::csc(
            Form::CONST,
            descr,
            rows,
            cols,
            nnz,
            csc_col_ptr.cast(),
            csc_row_ind.cast(),
            csc_val.cast(),
            col_ptr_type,
            row_ind_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of a BSR matrix. The arrays of a const descriptor come back null.
    fn rocsparse_bsr_get(
        descr: rocsparse_spmat_descr, mb: Out<i64>, nb: Out<i64>, nnzb: Out<i64>, block_dir: Out<rocsparse_direction>,
        block_dim: Out<i64>, bsr_row_ptr: Out<*mut c_void>, bsr_col_ind: Out<*mut c_void>, bsr_val: Out<*mut c_void>,
        row_ptr_type: Out<rocsparse_indextype>, col_ind_type: Out<rocsparse_indextype>,
        idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::bsr(
            Form::MUTABLE,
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

    /// Gives the fields of a BSR matrix, const or not.
    fn rocsparse_const_bsr_get(
        descr: rocsparse_const_spmat_descr, mb: Out<i64>, nb: Out<i64>, nnzb: Out<i64>,
        block_dir: Out<rocsparse_direction>, block_dim: Out<i64>, bsr_row_ptr: Out<*const c_void>,
        bsr_col_ind: Out<*const c_void>, bsr_val: Out<*const c_void>, row_ptr_type: Out<rocsparse_indextype>,
        col_ind_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::bsr(
            Form::CONST,
            descr,
            mb,
            nb,
            nnzb,
            block_dir,
            block_dim,
            bsr_row_ptr.cast(),
            bsr_col_ind.cast(),
            bsr_val.cast(),
            row_ptr_type,
            col_ind_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of an ELL matrix. The arrays of a const descriptor come back null.
    fn rocsparse_ell_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, ell_col_ind: Out<*mut c_void>,
        ell_val: Out<*mut c_void>, ell_width: Out<i64>, idx_type: Out<rocsparse_indextype>,
        idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::ell(
            Form::MUTABLE,
            descr,
            rows,
            cols,
            ell_col_ind,
            ell_val,
            ell_width,
            idx_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of an ELL matrix, const or not.
    fn rocsparse_const_ell_get(
        descr: rocsparse_const_spmat_descr, rows: Out<i64>, cols: Out<i64>, ell_col_ind: Out<*const c_void>,
        ell_val: Out<*const c_void>, ell_width: Out<i64>, idx_type: Out<rocsparse_indextype>,
        idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::ell(
            Form::CONST,
            descr,
            rows,
            cols,
            ell_col_ind.cast(),
            ell_val.cast(),
            ell_width,
            idx_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of a blocked ELL matrix. The arrays of a const descriptor come back null.
    fn rocsparse_bell_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, ell_block_dir: Out<rocsparse_direction>,
        ell_block_dim: Out<i64>, ell_cols: Out<i64>, ell_col_ind: Out<*mut c_void>, ell_val: Out<*mut c_void>,
        idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::bell(
            Form::MUTABLE,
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

    /// Gives the fields of a blocked ELL matrix, const or not.
    fn rocsparse_const_bell_get(
        descr: rocsparse_const_spmat_descr, rows: Out<i64>, cols: Out<i64>, ell_block_dir: Out<rocsparse_direction>,
        ell_block_dim: Out<i64>, ell_cols: Out<i64>, ell_col_ind: Out<*const c_void>, ell_val: Out<*const c_void>,
        idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::bell(
            Form::CONST,
            descr,
            rows,
            cols,
            ell_block_dir,
            ell_block_dim,
            ell_cols,
            ell_col_ind.cast(),
            ell_val.cast(),
            idx_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of a sliced ELL matrix. The arrays of a const descriptor come back null.
    fn rocsparse_sell_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, sell_slice_size: Out<i64>,
        sell_colval_size: Out<i64>, sell_slice_offsets: Out<*mut c_void>, sell_col_ind: Out<*mut c_void>,
        sell_val: Out<*mut c_void>, sell_slice_offsets_type: Out<rocsparse_indextype>,
        sell_col_ind_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::sell(
            Form::MUTABLE,
            descr,
            rows,
            cols,
            nnz,
            sell_slice_size,
            sell_colval_size,
            sell_slice_offsets,
            sell_col_ind,
            sell_val,
            sell_slice_offsets_type,
            sell_col_ind_type,
            idx_base,
            data_type,
        )
    }

    /// Gives the fields of a sliced ELL matrix, const or not.
    fn rocsparse_const_sell_get(
        descr: rocsparse_const_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, sell_slice_size: Out<i64>,
        sell_colval_size: Out<i64>, sell_slice_offsets: Out<*const c_void>, sell_col_ind: Out<*const c_void>,
        sell_val: Out<*const c_void>, sell_slice_offsets_type: Out<rocsparse_indextype>,
        sell_col_ind_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        sparse_access::sell(
            Form::CONST,
            descr,
            rows,
            cols,
            nnz,
            sell_slice_size,
            sell_colval_size,
            sell_slice_offsets.cast(),
            sell_col_ind.cast(),
            sell_val.cast(),
            sell_slice_offsets_type,
            sell_col_ind_type,
            idx_base,
            data_type,
        )
    }
);
