//! The product of two sparse matrices, on descriptors.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::spgemm::generic::{self, rocsparse_spgemm_alg, rocsparse_spgemm_stage};

export!(
    /// Computes `C = alpha * A * B + beta * D` for CSR or BSR matrices, in stages. To leave out a term, pass a null
    /// `alpha` or `beta` to the `buffer_size` stage.
    ///
    /// The `nnz` stage writes the offsets of C, and sets the number of entries in its descriptor. Allocate the indices
    /// and values of C after that stage. The `compute` stage then writes the sorted indices and the values. The
    /// `symbolic` stage writes only the indices, and the `numeric` stage writes only the values.
    fn rocsparse_spgemm(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, alpha: ScalarPtr<c_void>,
        A: rocsparse_const_spmat_descr, B: rocsparse_const_spmat_descr, beta: ScalarPtr<c_void>,
        D: rocsparse_const_spmat_descr, C: rocsparse_spmat_descr, compute_type: rocsparse_datatype,
        alg: rocsparse_spgemm_alg, stage: rocsparse_spgemm_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let (operations, scales) = ([trans_A, trans_B], [alpha, beta]);
        generic::spgemm(handle, operations, scales, [A, B, D], C, compute_type, alg, stage, buffer_size, temp_buffer)
    }
);
