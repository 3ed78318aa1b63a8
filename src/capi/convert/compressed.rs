//! Conversions among COO, CSR and CSC.
//!
//! Declared in `rocsparse/rocsparse-conversion.h`.

use crate::capi::prelude::*;
use crate::ops::convert::{offsets, transpose, transpose::rocsparse_action};

export!(
    /// Converts sorted row indices to the `m + 1` row offsets of CSR. Row indices that are unsorted or out of range
    /// give `invalid_value`. The CPU reports that at once, and a GPU reports it from the next call that waits for the
    /// stream.
    fn rocsparse_coo2csr(
        handle: rocsparse_handle, coo_row_ind: *const rocsparse_int, nnz: rocsparse_int, m: rocsparse_int,
        csr_row_ptr: *mut rocsparse_int, idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        offsets::coo2csr(handle, coo_row_ind, nnz, m, csr_row_ptr, idx_base)
    }

    /// Converts the row offsets of CSR to a row index for each entry. Offsets that decrease or point past `nnz` give
    /// `invalid_value`. The CPU reports that at once, and a GPU reports it from the next call that waits for the
    /// stream.
    fn rocsparse_csr2coo(
        handle: rocsparse_handle, csr_row_ptr: *const rocsparse_int, nnz: rocsparse_int, m: rocsparse_int,
        coo_row_ind: *mut rocsparse_int, idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        offsets::csr2coo(handle, csr_row_ptr, nnz, m, coo_row_ind, idx_base)
    }

    /// Returns the size in bytes of the `temp_buffer` that `rocsparse_scsr2csc` needs, in any value type. This call
    /// reads no array.
    fn rocsparse_csr2csc_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, copy_values: rocsparse_action,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let csr = given!(offsets: csr_row_ptr, indices: csr_col_ind);
        transpose::csr_buffer_size(handle, [m, n, nnz], csr, copy_values, buffer_size)
    }

    /// Converts CSR to CSC, which is the same as transposing the matrix. The rows may be unsorted. The columns come out
    /// sorted, and repeated entries keep their order. No value is conjugated. With `rocsparse_action_symbolic`, the
    /// call ignores the values. The outputs must not overlap the inputs. A bad offset or index gives `invalid_value`,
    /// and nothing is written.
    #[typed(rocsparse_scsr2csc = f32, rocsparse_dcsr2csc = f64, rocsparse_ccsr2csc = C32, rocsparse_zcsr2csc = C64)]
    fn csr2csc(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, csc_val: *mut T,
        csc_row_ind: *mut rocsparse_int, csc_col_ptr: *mut rocsparse_int, copy_values: rocsparse_action,
        idx_base: rocsparse_index_base, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let csr = given!(offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        let csc = given!(offsets: csc_col_ptr, indices: csc_row_ind, values: csc_val);
        transpose::csr(handle, [m, n, nnz], csr, csc, copy_values, idx_base, temp_buffer)
    }
);
