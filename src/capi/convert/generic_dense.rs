//! Conversions to and from dense matrices.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::convert::dense::generic::{self, rocsparse_dense_to_sparse_alg, rocsparse_sparse_to_dense_alg};

export!(
    /// Converts a dense matrix to a COO, CSR or CSC matrix of the same shape and data type. Call it three times. With a
    /// null `temp_buffer`, it reports the size of that buffer. With a null `buffer_size`, it counts the nonzeros, keeps
    /// the counts in the buffer, and sets the `nnz` of `mat_B`. You can then allocate the arrays of `mat_B` and set its
    /// pointers. When neither argument is null, it fills those arrays.
    fn rocsparse_dense_to_sparse(
        handle: rocsparse_handle, mat_A: rocsparse_const_dnmat_descr, mat_B: rocsparse_spmat_descr,
        alg: rocsparse_dense_to_sparse_alg, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::dense_to_sparse(handle, mat_A, mat_B, alg, buffer_size, temp_buffer)
    }

    /// Writes a COO, CSR or CSC matrix into a dense matrix of the same shape and data type. With a null `temp_buffer`,
    /// the call only reports the size of that buffer. An index that is out of range gives `invalid_value`.
    fn rocsparse_sparse_to_dense(
        handle: rocsparse_handle, mat_A: rocsparse_const_spmat_descr, mat_B: rocsparse_dnmat_descr,
        alg: rocsparse_sparse_to_dense_alg, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::sparse_to_dense(handle, mat_A, mat_B, alg, buffer_size, temp_buffer)
    }
);
