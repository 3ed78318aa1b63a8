//! Conversions to and from dense matrices.
//!
//! Declared in `rocsparse/rocsparse-conversion.h`.

use crate::capi::prelude::*;
use crate::ops::convert::dense::typed;

export!(
    /// Counts the nonzeros in each row or each column of the column-major matrix `A`. It also writes their total to
    /// host or device memory, as the pointer mode says.
    #[typed(rocsparse_snnz = f32, rocsparse_dnnz = f64, rocsparse_cnnz = C32, rocsparse_znnz = C64)]
    fn nnz(
        handle: rocsparse_handle, dir: rocsparse_direction, m: rocsparse_int, n: rocsparse_int,
        descr: rocsparse_mat_descr, A: *const T, ld: rocsparse_int, nnz_per_row_columns: *mut rocsparse_int,
        nnz_total_dev_host_ptr: *mut rocsparse_int,
    ) -> rocsparse_status {
        typed::nnz(handle, dir, [m, n], descr, A, ld, nnz_per_row_columns, nnz_total_dev_host_ptr)
    }

    /// Converts the nonzeros of the column-major matrix `A` to sorted CSR. `nnz_per_rows` must hold the counts that
    /// `rocsparse_snnz` gives. A wrong count gives `invalid_value`.
    #[typed(rocsparse_sdense2csr = f32, rocsparse_ddense2csr = f64, rocsparse_cdense2csr = C32, rocsparse_zdense2csr = C64)]
    fn dense2csr(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, descr: rocsparse_mat_descr, A: *const T,
        ld: rocsparse_int, nnz_per_rows: *const rocsparse_int, csr_val: *mut T, csr_row_ptr: *mut rocsparse_int,
        csr_col_ind: *mut rocsparse_int,
    ) -> rocsparse_status {
        let csr = given!(offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        typed::to_sparse(handle, Format::Csr, [m, n], descr, A, ld, named!(nnz_per_rows), csr)
    }

    /// Converts the nonzeros of the column-major matrix `A` to sorted CSC. `nnz_per_columns` must hold the counts that
    /// `rocsparse_snnz` gives. A wrong count gives `invalid_value`.
    #[typed(rocsparse_sdense2csc = f32, rocsparse_ddense2csc = f64, rocsparse_cdense2csc = C32, rocsparse_zdense2csc = C64)]
    fn dense2csc(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, descr: rocsparse_mat_descr, A: *const T,
        ld: rocsparse_int, nnz_per_columns: *const rocsparse_int, csc_val: *mut T, csc_col_ptr: *mut rocsparse_int,
        csc_row_ind: *mut rocsparse_int,
    ) -> rocsparse_status {
        let csc = given!(offsets: csc_col_ptr, indices: csc_row_ind, values: csc_val);
        typed::to_sparse(handle, Format::Csc, [m, n], descr, A, ld, named!(nnz_per_columns), csc)
    }

    /// Converts the nonzeros of the column-major matrix `A` to sorted COO. `nnz_per_rows` must hold the counts that
    /// `rocsparse_snnz` gives. A wrong count gives `invalid_value`.
    #[typed(rocsparse_sdense2coo = f32, rocsparse_ddense2coo = f64, rocsparse_cdense2coo = C32, rocsparse_zdense2coo = C64)]
    fn dense2coo(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, descr: rocsparse_mat_descr, A: *const T,
        ld: rocsparse_int, nnz_per_rows: *const rocsparse_int, coo_val: *mut T, coo_row_ind: *mut rocsparse_int,
        coo_col_ind: *mut rocsparse_int,
    ) -> rocsparse_status {
        let coo = given!(offsets: coo_row_ind, indices: coo_col_ind, values: coo_val);
        typed::to_sparse(handle, Format::Coo, [m, n], descr, A, ld, named!(nnz_per_rows), coo)
    }

    /// Writes a CSR matrix into the column-major matrix `A`, and sets the other elements to zero. The padding between
    /// the columns is not written. If entries are repeated, `A` gets the last one. An index that is out of range gives
    /// `invalid_value`.
    #[typed(rocsparse_scsr2dense = f32, rocsparse_dcsr2dense = f64, rocsparse_ccsr2dense = C32, rocsparse_zcsr2dense = C64)]
    fn csr2dense(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, A: *mut T, ld: rocsparse_int,
    ) -> rocsparse_status {
        let csr = given!(offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        typed::from_compressed(handle, Format::Csr, [m, n], descr, csr, A, ld)
    }

    /// Writes a CSC matrix into the column-major matrix `A`, and sets the other elements to zero. The padding between
    /// the columns is not written. If entries are repeated, `A` gets the last one. An index that is out of range gives
    /// `invalid_value`.
    #[typed(rocsparse_scsc2dense = f32, rocsparse_dcsc2dense = f64, rocsparse_ccsc2dense = C32, rocsparse_zcsc2dense = C64)]
    fn csc2dense(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, descr: rocsparse_mat_descr, csc_val: *const T,
        csc_col_ptr: *const rocsparse_int, csc_row_ind: *const rocsparse_int, A: *mut T, ld: rocsparse_int,
    ) -> rocsparse_status {
        let csc = given!(offsets: csc_col_ptr, indices: csc_row_ind, values: csc_val);
        typed::from_compressed(handle, Format::Csc, [m, n], descr, csc, A, ld)
    }

    /// Writes a COO matrix into the column-major matrix `A`, and sets the other elements to zero. The padding between
    /// the columns is not written. If entries are repeated, `A` gets the last one. An index that is out of range gives
    /// `invalid_value`.
    #[typed(rocsparse_scoo2dense = f32, rocsparse_dcoo2dense = f64, rocsparse_ccoo2dense = C32, rocsparse_zcoo2dense = C64)]
    fn coo2dense(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr,
        coo_val: *const T, coo_row_ind: *const rocsparse_int, coo_col_ind: *const rocsparse_int, A: *mut T,
        ld: rocsparse_int,
    ) -> rocsparse_status {
        let coo = given!(offsets: coo_row_ind, indices: coo_col_ind, values: coo_val);
        typed::from_coo(handle, [m, n, nnz], descr, coo, A, ld)
    }
);
