//! Making and freeing sparse matrix descriptors.

use crate::capi::prelude::*;
use crate::ops::descriptors::{self, sparse_create};

export!(
    /// Creates a descriptor for a COO matrix. Like every descriptor, it points to your arrays, and does not copy or own
    /// them. The call with `const` in its name creates a read-only descriptor, which cannot be used as an output.
    #[forms(rocsparse_create_coo_descr = PLAIN, rocsparse_create_const_coo_descr = CONST)]
    fn create_coo_descr(
        descr: Out<rocsparse_spmat_descr>, rows: i64, cols: i64, nnz: i64, coo_row_ind: *mut c_void,
        coo_col_ind: *mut c_void, coo_val: *mut c_void, idx_type: rocsparse_indextype, idx_base: rocsparse_index_base,
        data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        let arrays = [coo_row_ind, coo_col_ind, coo_val];
        sparse_create::coo(FORM, descr, [rows, cols, nnz], arrays, idx_type, idx_base, data_type)
    }

    /// Creates a descriptor for a COO matrix with interleaved indices. `coo_ind` holds the row and the column of the
    /// first entry, then those of the second, and so on.
    fn rocsparse_create_coo_aos_descr(
        descr: Out<rocsparse_spmat_descr>, rows: i64, cols: i64, nnz: i64, coo_ind: *mut c_void, coo_val: *mut c_void,
        idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        sparse_create::coo_aos(descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type)
    }

    /// Creates a descriptor for a CSR matrix. `rocsparse_create_csr_descr_SWDEV_453599` is a variant for hipSPARSE,
    /// which accepts a null `csr_row_ptr` if `nnz` is 0.
    #[forms(
        rocsparse_create_csr_descr = PLAIN, rocsparse_create_const_csr_descr = CONST,
        anysparse_rocm5_create_csr_descr = ROCM5, rocsparse_create_csr_descr_SWDEV_453599 = ROCM5,
    )]
    fn create_csr_descr(
        descr: Out<rocsparse_spmat_descr>, rows: i64, cols: i64, nnz: i64, csr_row_ptr: *mut c_void,
        csr_col_ind: *mut c_void, csr_val: *mut c_void, row_ptr_type: rocsparse_indextype,
        col_ind_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        let (arrays, types) = ([csr_row_ptr, csr_col_ind, csr_val], [row_ptr_type, col_ind_type]);
        sparse_create::csr(FORM, descr, [rows, cols, nnz], arrays, types, idx_base, data_type)
    }

    /// Creates a descriptor for a CSC matrix.
    #[forms(rocsparse_create_csc_descr = PLAIN, rocsparse_create_const_csc_descr = CONST)]
    fn create_csc_descr(
        descr: Out<rocsparse_spmat_descr>, rows: i64, cols: i64, nnz: i64, csc_col_ptr: *mut c_void,
        csc_row_ind: *mut c_void, csc_val: *mut c_void, col_ptr_type: rocsparse_indextype,
        row_ind_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        let (arrays, types) = ([csc_col_ptr, csc_row_ind, csc_val], [col_ptr_type, row_ind_type]);
        sparse_create::csc(FORM, descr, [rows, cols, nnz], arrays, types, idx_base, data_type)
    }

    /// Creates a descriptor for a BSR matrix, whose blocks are square. `mb`, `nb` and `nnzb` are counted in blocks.
    #[forms(rocsparse_create_bsr_descr = PLAIN, anysparse_rocm5_create_bsr_descr = ROCM5)]
    fn create_bsr_descr(
        descr: Out<rocsparse_spmat_descr>, mb: i64, nb: i64, nnzb: i64, block_dir: rocsparse_direction, block_dim: i64,
        bsr_row_ptr: *mut c_void, bsr_col_ind: *mut c_void, bsr_val: *mut c_void, row_ptr_type: rocsparse_indextype,
        col_ind_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        let (arrays, types) = ([bsr_row_ptr, bsr_col_ind, bsr_val], [row_ptr_type, col_ind_type]);
        sparse_create::bsr(FORM, descr, [mb, nb, nnzb, block_dim], block_dir, arrays, types, idx_base, data_type)
    }

    /// Creates a descriptor for an ELL matrix, which has `ell_width` slots for entries in each row. Slot `k` of row `i`
    /// is element `k * rows + i` of the arrays. An index of -1 marks an unused slot.
    fn rocsparse_create_ell_descr(
        descr: Out<rocsparse_spmat_descr>, rows: i64, cols: i64, ell_col_ind: *mut c_void, ell_val: *mut c_void,
        ell_width: i64, idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        sparse_create::ell(descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, idx_base, data_type)
    }

    /// Creates a descriptor for a blocked ELL matrix.
    #[forms(
        rocsparse_create_bell_descr = PLAIN, rocsparse_create_const_bell_descr = CONST,
        anysparse_rocm5_create_bell_descr = ROCM5,
    )]
    fn create_bell_descr(
        descr: Out<rocsparse_spmat_descr>, rows: i64, cols: i64, ell_block_dir: rocsparse_direction,
        ell_block_dim: i64, ell_cols: i64, ell_col_ind: *mut c_void, ell_val: *mut c_void,
        idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        let (sizes, arrays) = ([rows, cols, ell_block_dim, ell_cols], [ell_col_ind, ell_val]);
        sparse_create::bell(FORM, descr, sizes, ell_block_dir, arrays, idx_type, idx_base, data_type)
    }

    /// Creates a descriptor for a sliced ELL matrix, for use with `rocsparse_v2_spmv`. Slot `k` of row `i` is at
    /// position `sell_slice_offsets[i / sell_slice_size] - idx_base + k * sell_slice_size + i % sell_slice_size` of the
    /// arrays. An index below the index base marks an unused slot. `sell_colval_size` is the number of all slots, and
    /// `nnz` is the number of those that are used.
    #[forms(rocsparse_create_sell_descr = PLAIN, rocsparse_create_const_sell_descr = CONST)]
    fn create_sell_descr(
        descr: Out<rocsparse_spmat_descr>, rows: i64, cols: i64, nnz: i64, sell_slice_size: i64, sell_colval_size: i64,
        sell_slice_offsets: *mut c_void, sell_col_ind: *mut c_void, sell_val: *mut c_void,
        sell_slice_offsets_type: rocsparse_indextype, sell_col_ind_type: rocsparse_indextype,
        idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        let sizes = [rows, cols, nnz, sell_slice_size, sell_colval_size];
        let (arrays, types) =
            ([sell_slice_offsets, sell_col_ind, sell_val], [sell_slice_offsets_type, sell_col_ind_type]);
        sparse_create::sell(FORM, descr, sizes, arrays, types, idx_base, data_type)
    }

    /// Frees the descriptor and the analyses that it holds, but not the arrays that it points to.
    fn rocsparse_destroy_spmat_descr(descr: rocsparse_const_spmat_descr) -> rocsparse_status {
        descriptors::destroy(descr)
    }
);
