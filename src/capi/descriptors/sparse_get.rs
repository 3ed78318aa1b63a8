//! Reading all the fields of a sparse matrix descriptor. As in rocSPARSE, the format is not checked.

use crate::capi::prelude::*;

export!(
    /// Gives the fields of a COO descriptor. For a read-only descriptor, use the call with `const` in its name, because
    /// the other call gives null for the arrays.
    #[forms(rocsparse_coo_get = PLAIN, rocsparse_const_coo_get = CONST)]
    fn coo_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, coo_row_ind: Out<*mut c_void>,
        coo_col_ind: Out<*mut c_void>, coo_val: Out<*mut c_void>, idx_type: Out<rocsparse_indextype>,
        idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields! {
            descr: rows, cols, nnz, coo_row_ind = row_data, coo_col_ind = col_data, coo_val = values,
            idx_type = row_type, idx_base = properties.base, data_type
        }
    }

    /// Gives the fields of a COO-AoS descriptor. For a read-only descriptor, use the call with `const` in its name,
    /// because the other call gives null for the arrays.
    #[forms(rocsparse_coo_aos_get = PLAIN, rocsparse_const_coo_aos_get = CONST)]
    fn coo_aos_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, coo_ind: Out<*mut c_void>,
        coo_val: Out<*mut c_void>, idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields! {
            descr: rows, cols, nnz, coo_ind = row_data, coo_val = values,
            idx_type = row_type, idx_base = properties.base, data_type
        }
    }

    /// Gives the fields of a CSR descriptor. For a read-only descriptor, use the call with `const` in its name, because
    /// the other call gives null for the arrays.
    #[forms(rocsparse_csr_get = PLAIN, rocsparse_const_csr_get = CONST)]
    fn csr_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, csr_row_ptr: Out<*mut c_void>,
        csr_col_ind: Out<*mut c_void>, csr_val: Out<*mut c_void>, row_ptr_type: Out<rocsparse_indextype>,
        col_ind_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields! {
            descr: rows, cols, nnz, csr_row_ptr = row_data, csr_col_ind = col_data, csr_val = values,
            row_ptr_type = row_type, col_ind_type = col_type, idx_base = properties.base, data_type
        }
    }

    /// Gives the fields of a CSC descriptor. For a read-only descriptor, use the call with `const` in its name, because
    /// the other call gives null for the arrays.
    #[forms(rocsparse_csc_get = PLAIN, rocsparse_const_csc_get = CONST)]
    fn csc_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, csc_col_ptr: Out<*mut c_void>,
        csc_row_ind: Out<*mut c_void>, csc_val: Out<*mut c_void>, col_ptr_type: Out<rocsparse_indextype>,
        row_ind_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields! {
            descr: rows, cols, nnz, csc_col_ptr = col_data, csc_row_ind = row_data, csc_val = values,
            col_ptr_type = col_type, row_ind_type = row_type, idx_base = properties.base, data_type
        }
    }

    /// Gives the fields of a BSR descriptor. For a read-only descriptor, use the call with `const` in its name, because
    /// the other call gives null for the arrays.
    #[forms(rocsparse_bsr_get = PLAIN, rocsparse_const_bsr_get = CONST)]
    fn bsr_get(
        descr: rocsparse_spmat_descr, mb: Out<i64>, nb: Out<i64>, nnzb: Out<i64>, block_dir: Out<rocsparse_direction>,
        block_dim: Out<i64>, bsr_row_ptr: Out<*mut c_void>, bsr_col_ind: Out<*mut c_void>, bsr_val: Out<*mut c_void>,
        row_ptr_type: Out<rocsparse_indextype>, col_ind_type: Out<rocsparse_indextype>,
        idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields! {
            descr: mb = rows, nb = cols, nnzb = nnz, block_dir = block_direction, block_dim, bsr_row_ptr = row_data,
            bsr_col_ind = col_data, bsr_val = values, row_ptr_type = row_type, col_ind_type = col_type,
            idx_base = properties.base, data_type
        }
    }

    /// Gives the fields of an ELL descriptor. For a read-only descriptor, use the call with `const` in its name,
    /// because the other call gives null for the arrays.
    #[forms(rocsparse_ell_get = PLAIN, rocsparse_const_ell_get = CONST)]
    fn ell_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, ell_col_ind: Out<*mut c_void>,
        ell_val: Out<*mut c_void>, ell_width: Out<i64>, idx_type: Out<rocsparse_indextype>,
        idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields! {
            descr: rows, cols, ell_col_ind = col_data, ell_val = values, ell_width,
            idx_type = row_type, idx_base = properties.base, data_type
        }
    }

    /// Gives the fields of a blocked ELL descriptor. For a read-only descriptor, use the call with `const` in its name,
    /// because the other call gives null for the arrays.
    #[forms(rocsparse_bell_get = PLAIN, rocsparse_const_bell_get = CONST)]
    fn bell_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, ell_block_dir: Out<rocsparse_direction>,
        ell_block_dim: Out<i64>, ell_cols: Out<i64>, ell_col_ind: Out<*mut c_void>, ell_val: Out<*mut c_void>,
        idx_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>, data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields! {
            descr: rows, cols, ell_block_dir = block_direction, ell_block_dim = block_dim, ell_cols = ell_width,
            ell_col_ind = col_data, ell_val = values, idx_type = row_type, idx_base = properties.base, data_type
        }
    }

    /// Gives the fields of a sliced ELL descriptor. For a read-only descriptor, use the call with `const` in its name,
    /// because the other call gives null for the arrays.
    #[forms(rocsparse_sell_get = PLAIN, rocsparse_const_sell_get = CONST)]
    fn sell_get(
        descr: rocsparse_spmat_descr, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, sell_slice_size: Out<i64>,
        sell_colval_size: Out<i64>, sell_slice_offsets: Out<*mut c_void>, sell_col_ind: Out<*mut c_void>,
        sell_val: Out<*mut c_void>, sell_slice_offsets_type: Out<rocsparse_indextype>,
        sell_col_ind_type: Out<rocsparse_indextype>, idx_base: Out<rocsparse_index_base>,
        data_type: Out<rocsparse_datatype>,
    ) -> rocsparse_status {
        fields! {
            descr: rows, cols, nnz, sell_slice_size = slice_size, sell_colval_size = slots,
            sell_slice_offsets = row_data, sell_col_ind = col_data, sell_val = values,
            sell_slice_offsets_type = row_type, sell_col_ind_type = col_type, idx_base = properties.base, data_type
        }
    }
);
