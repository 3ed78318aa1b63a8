//! Conversions between CSR and the ELL and hybrid formats.
//!
//! Declared in `rocsparse/rocsparse-formats.h`.

use crate::capi::prelude::*;
use crate::ops::convert::{Pass, ell, ell::hyb};

export!(
    /// Writes the length of the longest row to host or device memory, as the pointer mode says.
    fn rocsparse_csr2ell_width(
        handle: rocsparse_handle, m: rocsparse_int, csr_descr: rocsparse_mat_descr, csr_row_ptr: *const rocsparse_int,
        ell_descr: rocsparse_mat_descr, ell_width: *mut rocsparse_int,
    ) -> rocsparse_status {
        ell::width(handle, m, given!(csr_descr; offsets: csr_row_ptr), named!(ell_descr), ell_width)
    }

    /// Converts CSR to ELL, in which slot `k` of row `i` is element `k * m + i`. Short rows are padded with the index
    /// -1 and the value 0. If a row is longer than `ell_width`, the entries that do not fit are dropped.
    #[typed(rocsparse_scsr2ell = f32, rocsparse_dcsr2ell = f64, rocsparse_ccsr2ell = C32, rocsparse_zcsr2ell = C64)]
    fn csr2ell(
        handle: rocsparse_handle, m: rocsparse_int, csr_descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, ell_descr: rocsparse_mat_descr,
        ell_width: rocsparse_int, ell_val: *mut T, ell_col_ind: *mut rocsparse_int,
    ) -> rocsparse_status {
        let csr = given!(csr_descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        let ell = given!(indices: ell_col_ind, values: ell_val);
        ell::from_csr(handle, m, csr, named!(ell_descr), ell_width, ell)
    }

    /// Runs the first stage of `rocsparse_sell2csr`. It writes the row offsets of the result, and writes its number of
    /// entries to host or device memory, as the pointer mode says. An ELL row ends at its first index that is out of
    /// range.
    fn rocsparse_ell2csr_nnz(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, ell_descr: rocsparse_mat_descr,
        ell_width: rocsparse_int, ell_col_ind: *const rocsparse_int, csr_descr: rocsparse_mat_descr,
        csr_row_ptr: *mut rocsparse_int, csr_nnz: *mut rocsparse_int,
    ) -> rocsparse_status {
        let ell = given!(ell_descr; indices: ell_col_ind);
        let csr = given!(csr_descr; offsets: csr_row_ptr);
        ell::to_csr(handle, Pass::Count(named!(csr_nnz)), [m, n, ell_width], ell, csr)
    }

    /// Converts ELL to CSR, using the offsets from `rocsparse_ell2csr_nnz`.
    #[typed(rocsparse_sell2csr = f32, rocsparse_dell2csr = f64, rocsparse_cell2csr = C32, rocsparse_zell2csr = C64)]
    fn ell2csr(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, ell_descr: rocsparse_mat_descr,
        ell_width: rocsparse_int, ell_val: *const T, ell_col_ind: *const rocsparse_int, csr_descr: rocsparse_mat_descr,
        csr_val: *mut T, csr_row_ptr: *const rocsparse_int, csr_col_ind: *mut rocsparse_int,
    ) -> rocsparse_status {
        let ell = given!(ell_descr; indices: ell_col_ind, values: ell_val);
        let csr = given!(csr_descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        ell::to_csr(handle, Pass::Fill, [m, n, ell_width], ell, csr)
    }

    /// Copies a CSR matrix into `hyb`, on the same device. The first entries of each row are stored as ELL, and the
    /// rest as COO. The partition type sets the ELL width to the mean row length, to `user_ell_width` or to the length
    /// of the longest row. A width of more than about twice the mean gives `invalid_value`. If the call fails, `hyb` is
    /// unchanged.
    #[typed(rocsparse_scsr2hyb = f32, rocsparse_dcsr2hyb = f64, rocsparse_ccsr2hyb = C32, rocsparse_zcsr2hyb = C64)]
    fn csr2hyb(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, hyb: rocsparse_hyb_mat,
        user_ell_width: rocsparse_int, partition_type: rocsparse_hyb_partition,
    ) -> rocsparse_status {
        let csr = given!(descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        hyb::from_csr(handle, [m, n], csr, T::DATA_TYPE, hyb, user_ell_width, partition_type)
    }

    /// Returns the size in bytes of the `temp_buffer` that `rocsparse_shyb2csr` needs. This call reads no array.
    fn rocsparse_hyb2csr_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_mat_descr, hyb: rocsparse_hyb_mat,
        csr_row_ptr: *const rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        hyb::buffer_size(handle, named!(descr), hyb, given!(offsets: csr_row_ptr), buffer_size)
    }

    /// Converts `hyb` back to the CSR matrix that it was made from. `descr` must have the index base that `hyb` was
    /// made with.
    #[typed(rocsparse_shyb2csr = f32, rocsparse_dhyb2csr = f64, rocsparse_chyb2csr = C32, rocsparse_zhyb2csr = C64)]
    fn hyb2csr(
        handle: rocsparse_handle, descr: rocsparse_mat_descr, hyb: rocsparse_hyb_mat, csr_val: *mut T,
        csr_row_ptr: *mut rocsparse_int, csr_col_ind: *mut rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let csr = given!(offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        hyb::to_csr(handle, named!(descr), hyb, csr, T::DATA_TYPE, temp_buffer)
    }
);
