//! Conversions to and from dense matrices.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::convert::dense::generic::{self, rocsparse_dense_to_sparse_alg, rocsparse_sparse_to_dense_alg};

export!(
    /// Converts a dense matrix to COO, CSR or CSC of the same shape and data type, in three calls. With a null
    /// `temp_buffer`, reports its size. With a null `buffer_size`, counts the nonzeros into the buffer and sets the `nnz`
    /// of `mat_B`, whose arrays can then be allocated and set. With both, fills them.
    fn rocsparse_dense_to_sparse(
        handle: rocsparse_handle, mat_A: rocsparse_const_dnmat_descr, mat_B: rocsparse_spmat_descr,
        alg: rocsparse_dense_to_sparse_alg, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::dense_to_sparse(handle, mat_A, mat_B, alg, buffer_size, temp_buffer)
    }

    /// Writes a COO, CSR or CSC matrix into a dense one of the same shape and data type. With a null `temp_buffer`, only
    /// reports its size. An index out of range gives `invalid_value`.
    fn rocsparse_sparse_to_dense(
        handle: rocsparse_handle, mat_A: rocsparse_const_spmat_descr, mat_B: rocsparse_dnmat_descr,
        alg: rocsparse_sparse_to_dense_alg, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::sparse_to_dense(handle, mat_A, mat_B, alg, buffer_size, temp_buffer)
    }
);
