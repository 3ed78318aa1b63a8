//! Dropping small entries.
//!
//! Declared in `rocsparse/rocsparse-formats.h`.

use crate::capi::prelude::*;
use crate::ops::convert::Pass;
use crate::ops::convert::prune::{self, PruneCall, Rule, compress};

export!(
    /// Runs the first stage of `rocsparse_scsr2csr_compress`. It writes the number of entries that each row keeps, and
    /// writes their total to host or device memory, as the pointer mode says.
    #[typed(rocsparse_snnz_compress = f32, rocsparse_dnnz_compress = f64, rocsparse_cnnz_compress = C32, rocsparse_znnz_compress = C64)]
    fn nnz_compress(
        handle: rocsparse_handle, m: rocsparse_int, descr_A: rocsparse_mat_descr, csr_val_A: *const T,
        csr_row_ptr_A: *const rocsparse_int, nnz_per_row: *mut rocsparse_int, nnz_C: *mut rocsparse_int, tol: T,
    ) -> rocsparse_status {
        let a = given!(descr_A; offsets: csr_row_ptr_A, values: csr_val_A);
        compress::count(handle, m, a, nnz_per_row, nnz_C, tol)
    }

    /// Copies the entries whose magnitude is greater than both the real part of `tol` and `FLT_MIN`. `nnz_per_row` must
    /// hold the counts that `rocsparse_snnz_compress` gives. A wrong count gives `invalid_value`.
    #[typed(rocsparse_scsr2csr_compress = f32, rocsparse_dcsr2csr_compress = f64, rocsparse_ccsr2csr_compress = C32, rocsparse_zcsr2csr_compress = C64)]
    fn csr2csr_compress(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, descr_A: rocsparse_mat_descr,
        csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int, csr_col_ind_A: *const rocsparse_int,
        nnz_A: rocsparse_int, nnz_per_row: *const rocsparse_int, csr_val_C: *mut T, csr_row_ptr_C: *mut rocsparse_int,
        csr_col_ind_C: *mut rocsparse_int, tol: T,
    ) -> rocsparse_status {
        let a = given!(descr_A; offsets: csr_row_ptr_A, indices: csr_col_ind_A, values: csr_val_A);
        let c = given!(offsets: csr_row_ptr_C, indices: csr_col_ind_C, values: csr_val_C);
        compress::compress(handle, [m, n, nnz_A], a, nnz_per_row, c, tol)
    }

    /// Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sprune_csr2csr` need. This call
    /// reads no array.
    #[typed(rocsparse_sprune_csr2csr_buffer_size = f32, rocsparse_dprune_csr2csr_buffer_size = f64)]
    fn prune_csr2csr_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz_A: rocsparse_int,
        csr_descr_A: rocsparse_mat_descr, csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int,
        csr_col_ind_A: *const rocsparse_int, threshold: ScalarPtr<T>, csr_descr_C: rocsparse_mat_descr,
        csr_val_C: *const T, csr_row_ptr_C: *const rocsparse_int, csr_col_ind_C: *const rocsparse_int,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let a = given!(csr_descr_A; offsets: csr_row_ptr_A, indices: csr_col_ind_A, values: csr_val_A);
        let c = given!(csr_descr_C; offsets: csr_row_ptr_C, indices: csr_col_ind_C, values: csr_val_C);
        prune::sparse(handle, PruneCall::BufferSize(buffer_size), Rule::Threshold(threshold), [m, n, nnz_A], a, c)
    }

    /// Runs the first stage of `rocsparse_sprune_csr2csr`. It writes the row offsets of the result, and writes its
    /// number of entries to host or device memory, as the pointer mode says.
    #[typed(rocsparse_sprune_csr2csr_nnz = f32, rocsparse_dprune_csr2csr_nnz = f64)]
    fn prune_csr2csr_nnz(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz_A: rocsparse_int,
        csr_descr_A: rocsparse_mat_descr, csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int,
        csr_col_ind_A: *const rocsparse_int, threshold: ScalarPtr<T>, csr_descr_C: rocsparse_mat_descr,
        csr_row_ptr_C: *mut rocsparse_int, nnz_total_dev_host_ptr: *mut rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let call = PruneCall::Run(Pass::Count(named!(nnz_total_dev_host_ptr)), temp_buffer);
        let a = given!(csr_descr_A; offsets: csr_row_ptr_A, indices: csr_col_ind_A, values: csr_val_A);
        let c = given!(csr_descr_C; offsets: csr_row_ptr_C);
        prune::sparse(handle, call, Rule::Threshold(threshold), [m, n, nnz_A], a, c)
    }

    /// Copies the entries whose magnitude is greater than both `threshold` and `FLT_MIN`, using the offsets from
    /// `rocsparse_sprune_csr2csr_nnz`.
    #[typed(rocsparse_sprune_csr2csr = f32, rocsparse_dprune_csr2csr = f64)]
    fn prune_csr2csr(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz_A: rocsparse_int,
        csr_descr_A: rocsparse_mat_descr, csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int,
        csr_col_ind_A: *const rocsparse_int, threshold: ScalarPtr<T>, csr_descr_C: rocsparse_mat_descr,
        csr_val_C: *mut T, csr_row_ptr_C: *const rocsparse_int, csr_col_ind_C: *mut rocsparse_int,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = given!(csr_descr_A; offsets: csr_row_ptr_A, indices: csr_col_ind_A, values: csr_val_A);
        let c = given!(csr_descr_C; offsets: csr_row_ptr_C, indices: csr_col_ind_C, values: csr_val_C);
        prune::sparse(handle, PruneCall::Run(Pass::Fill, temp_buffer), Rule::Threshold(threshold), [m, n, nnz_A], a, c)
    }

    /// Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sprune_csr2csr_by_percentage`
    /// need. This call reads no array.
    #[typed(rocsparse_sprune_csr2csr_by_percentage_buffer_size = f32, rocsparse_dprune_csr2csr_by_percentage_buffer_size = f64)]
    fn prune_csr2csr_by_percentage_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz_A: rocsparse_int,
        csr_descr_A: rocsparse_mat_descr, csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int,
        csr_col_ind_A: *const rocsparse_int, percentage: T, csr_descr_C: rocsparse_mat_descr, csr_val_C: *const T,
        csr_row_ptr_C: *const rocsparse_int, csr_col_ind_C: *const rocsparse_int, info: rocsparse_mat_info,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let a = given!(csr_descr_A; offsets: csr_row_ptr_A, indices: csr_col_ind_A, values: csr_val_A);
        let c = given!(csr_descr_C; offsets: csr_row_ptr_C, indices: csr_col_ind_C, values: csr_val_C);
        let call = PruneCall::BufferSize(buffer_size);
        prune::sparse(handle, call, Rule::Percentage(percentage, info), [m, n, nnz_A], a, c)
    }

    /// Runs the first stage of `rocsparse_sprune_csr2csr_by_percentage`. It writes the row offsets of the result, and
    /// writes its number of entries to host or device memory, as the pointer mode says. The threshold is the smallest
    /// magnitude that at least `percentage` percent of the entries do not exceed.
    #[typed(rocsparse_sprune_csr2csr_nnz_by_percentage = f32, rocsparse_dprune_csr2csr_nnz_by_percentage = f64)]
    fn prune_csr2csr_nnz_by_percentage(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz_A: rocsparse_int,
        csr_descr_A: rocsparse_mat_descr, csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int,
        csr_col_ind_A: *const rocsparse_int, percentage: T, csr_descr_C: rocsparse_mat_descr,
        csr_row_ptr_C: *mut rocsparse_int, nnz_total_dev_host_ptr: *mut rocsparse_int, info: rocsparse_mat_info,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let call = PruneCall::Run(Pass::Count(named!(nnz_total_dev_host_ptr)), temp_buffer);
        let a = given!(csr_descr_A; offsets: csr_row_ptr_A, indices: csr_col_ind_A, values: csr_val_A);
        let c = given!(csr_descr_C; offsets: csr_row_ptr_C);
        prune::sparse(handle, call, Rule::Percentage(percentage, info), [m, n, nnz_A], a, c)
    }

    /// Prunes as `rocsparse_sprune_csr2csr` does, using the offsets from `rocsparse_sprune_csr2csr_nnz_by_percentage`
    /// and the threshold which that call left in `temp_buffer`.
    #[typed(rocsparse_sprune_csr2csr_by_percentage = f32, rocsparse_dprune_csr2csr_by_percentage = f64)]
    fn prune_csr2csr_by_percentage(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz_A: rocsparse_int,
        csr_descr_A: rocsparse_mat_descr, csr_val_A: *const T, csr_row_ptr_A: *const rocsparse_int,
        csr_col_ind_A: *const rocsparse_int, percentage: T, csr_descr_C: rocsparse_mat_descr, csr_val_C: *mut T,
        csr_row_ptr_C: *const rocsparse_int, csr_col_ind_C: *mut rocsparse_int, info: rocsparse_mat_info,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = given!(csr_descr_A; offsets: csr_row_ptr_A, indices: csr_col_ind_A, values: csr_val_A);
        let c = given!(csr_descr_C; offsets: csr_row_ptr_C, indices: csr_col_ind_C, values: csr_val_C);
        let call = PruneCall::Run(Pass::Fill, temp_buffer);
        prune::sparse(handle, call, Rule::Percentage(percentage, info), [m, n, nnz_A], a, c)
    }

    /// Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sprune_dense2csr` need. This call
    /// reads no array.
    #[typed(rocsparse_sprune_dense2csr_buffer_size = f32, rocsparse_dprune_dense2csr_buffer_size = f64)]
    fn prune_dense2csr_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, A: *const T, lda: rocsparse_int,
        threshold: ScalarPtr<T>, descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let csr = given!(descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        prune::dense(handle, PruneCall::BufferSize(buffer_size), Rule::Threshold(threshold), [m, n, lda], A, csr)
    }

    /// Runs the first stage of `rocsparse_sprune_dense2csr`. It writes the row offsets of the result, and writes its
    /// number of entries to host or device memory, as the pointer mode says.
    #[typed(rocsparse_sprune_dense2csr_nnz = f32, rocsparse_dprune_dense2csr_nnz = f64)]
    fn prune_dense2csr_nnz(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, A: *const T, lda: rocsparse_int,
        threshold: ScalarPtr<T>, descr: rocsparse_mat_descr, csr_row_ptr: *mut rocsparse_int,
        nnz_total_dev_host_ptr: *mut rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let call = PruneCall::Run(Pass::Count(named!(nnz_total_dev_host_ptr)), temp_buffer);
        let csr = given!(descr; offsets: csr_row_ptr);
        prune::dense(handle, call, Rule::Threshold(threshold), [m, n, lda], A, csr)
    }

    /// Copies the elements of a column-major matrix whose magnitude is greater than `threshold` into a CSR matrix,
    /// using the offsets from `rocsparse_sprune_dense2csr_nnz`.
    #[typed(rocsparse_sprune_dense2csr = f32, rocsparse_dprune_dense2csr = f64)]
    fn prune_dense2csr(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, A: *const T, lda: rocsparse_int,
        threshold: ScalarPtr<T>, descr: rocsparse_mat_descr, csr_val: *mut T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *mut rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let csr = given!(descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        prune::dense(handle, PruneCall::Run(Pass::Fill, temp_buffer), Rule::Threshold(threshold), [m, n, lda], A, csr)
    }

    /// Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sprune_dense2csr_by_percentage`
    /// need. This call reads no array.
    #[typed(rocsparse_sprune_dense2csr_by_percentage_buffer_size = f32, rocsparse_dprune_dense2csr_by_percentage_buffer_size = f64)]
    fn prune_dense2csr_by_percentage_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, A: *const T, lda: rocsparse_int, percentage: T,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, info: rocsparse_mat_info, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let csr = given!(descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        let call = PruneCall::BufferSize(buffer_size);
        prune::dense(handle, call, Rule::Percentage(percentage, info), [m, n, lda], A, csr)
    }

    /// Runs the first stage of `rocsparse_sprune_dense2csr_by_percentage`. It writes the row offsets of the result, and
    /// writes its number of entries to host or device memory, as the pointer mode says. The threshold is the smallest
    /// magnitude that at least `percentage` percent of the elements do not exceed.
    #[typed(rocsparse_sprune_dense2csr_nnz_by_percentage = f32, rocsparse_dprune_dense2csr_nnz_by_percentage = f64)]
    fn prune_dense2csr_nnz_by_percentage(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, A: *const T, lda: rocsparse_int, percentage: T,
        descr: rocsparse_mat_descr, csr_row_ptr: *mut rocsparse_int, nnz_total_dev_host_ptr: *mut rocsparse_int,
        info: rocsparse_mat_info, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let call = PruneCall::Run(Pass::Count(named!(nnz_total_dev_host_ptr)), temp_buffer);
        let csr = given!(descr; offsets: csr_row_ptr);
        prune::dense(handle, call, Rule::Percentage(percentage, info), [m, n, lda], A, csr)
    }

    /// Prunes as `rocsparse_sprune_dense2csr` does, using the offsets from
    /// `rocsparse_sprune_dense2csr_nnz_by_percentage` and the threshold which that call left in `temp_buffer`.
    #[typed(rocsparse_sprune_dense2csr_by_percentage = f32, rocsparse_dprune_dense2csr_by_percentage = f64)]
    fn prune_dense2csr_by_percentage(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, A: *const T, lda: rocsparse_int, percentage: T,
        descr: rocsparse_mat_descr, csr_val: *mut T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *mut rocsparse_int, info: rocsparse_mat_info, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let csr = given!(descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        let call = PruneCall::Run(Pass::Fill, temp_buffer);
        prune::dense(handle, call, Rule::Percentage(percentage, info), [m, n, lda], A, csr)
    }
);
