//! Sorts.
//!
//! Declared in `rocsparse/rocsparse-conversion.h`.

use crate::capi::prelude::*;
use crate::ops::convert::sort;

export!(
    /// Returns the size in bytes of the `temp_buffer` that `rocsparse_csrsort` needs. This call reads no array.
    fn rocsparse_csrsort_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let csr = given!(offsets: csr_row_ptr, indices: csr_col_ind);
        sort::compressed_buffer_size(handle, Direction::Row, [m, n, nnz], csr, buffer_size)
    }

    /// Sorts the column indices within each row, in place. Equal indices keep their order. If `perm` is not null, it is
    /// reordered in the same way. To sort the values too, fill `perm` with the identity first, and afterwards gather
    /// the values with it. Offsets that decrease or point past `nnz` give `invalid_value`, and nothing changes.
    fn rocsparse_csrsort(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *mut rocsparse_int, perm: *mut rocsparse_int,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let csr = given!(offsets: csr_row_ptr, indices: csr_col_ind);
        sort::compressed(handle, Direction::Row, [m, n, nnz], descr, csr, perm, temp_buffer)
    }

    /// Returns the size in bytes of the `temp_buffer` that `rocsparse_cscsort` needs. This call reads no array.
    fn rocsparse_cscsort_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        csc_col_ptr: *const rocsparse_int, csc_row_ind: *const rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let csc = given!(offsets: csc_col_ptr, indices: csc_row_ind);
        sort::compressed_buffer_size(handle, Direction::Column, [m, n, nnz], csc, buffer_size)
    }

    /// Sorts the row indices within each column, as `rocsparse_csrsort` does for CSR.
    fn rocsparse_cscsort(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr,
        csc_col_ptr: *const rocsparse_int, csc_row_ind: *mut rocsparse_int, perm: *mut rocsparse_int,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let csc = given!(offsets: csc_col_ptr, indices: csc_row_ind);
        sort::compressed(handle, Direction::Column, [m, n, nnz], descr, csc, perm, temp_buffer)
    }

    /// Returns the size in bytes of the `temp_buffer` that either COO sort needs. This call reads no array.
    fn rocsparse_coosort_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        coo_row_ind: *const rocsparse_int, coo_col_ind: *const rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        sort::coo_buffer_size(handle, m, n, nnz, coo_row_ind, coo_col_ind, buffer_size)
    }

    /// Sorts the indices of a COO matrix by row and then by column, in place. They may be zero-based or one-based.
    /// Repeated entries keep their order. If `perm` is not null, it is reordered in the same way. A row index that is
    /// below 0 or above `m` gives `invalid_value`, and nothing changes.
    fn rocsparse_coosort_by_row(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        coo_row_ind: *mut rocsparse_int, coo_col_ind: *mut rocsparse_int, perm: *mut rocsparse_int,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        sort::coo(handle, Direction::Row, m, n, nnz, coo_row_ind, coo_col_ind, perm, temp_buffer)
    }

    /// Works like `rocsparse_coosort_by_row`, but sorts by column and then by row.
    fn rocsparse_coosort_by_column(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        coo_row_ind: *mut rocsparse_int, coo_col_ind: *mut rocsparse_int, perm: *mut rocsparse_int,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        sort::coo(handle, Direction::Column, m, n, nnz, coo_row_ind, coo_col_ind, perm, temp_buffer)
    }
);
