//! Products on descriptors.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::product::generic::*;

export!(
    /// Computes `y = alpha * op(mat) * x + beta * y`. `mat` may have any format except blocked ELL and sliced ELL, but
    /// a BSR matrix cannot be transposed. `compute_type` is the type of `y`, `alpha` and `beta`. The call needs no
    /// buffer.
    ///
    /// The preprocess stage is optional. It checks the offsets of a CSR or CSC matrix, as `rocsparse_scsrmv_analysis`
    /// does.
    fn rocsparse_spmv(
        handle: rocsparse_handle, trans: rocsparse_operation, alpha: ScalarPtr<c_void>,
        mat: rocsparse_const_spmat_descr, x: rocsparse_const_dnvec_descr, beta: ScalarPtr<c_void>,
        y: rocsparse_dnvec_descr, compute_type: rocsparse_datatype, alg: rocsparse_spmv_alg,
        stage: rocsparse_spmv_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        spmv(handle, trans, alpha, mat, x, beta, y, compute_type, alg, stage, buffer_size, temp_buffer)
    }

    /// This is another name for `rocsparse_spmv`.
    fn rocsparse_spmv_ex(
        handle: rocsparse_handle, trans: rocsparse_operation, alpha: ScalarPtr<c_void>, mat: rocsparse_spmat_descr,
        x: rocsparse_dnvec_descr, beta: ScalarPtr<c_void>, y: rocsparse_dnvec_descr, compute_type: rocsparse_datatype,
        alg: rocsparse_spmv_alg, stage: rocsparse_spmv_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        spmv(handle, trans, alpha, mat, x, beta, y, compute_type, alg, stage, buffer_size, temp_buffer)
    }

    /// Computes `C = alpha * op(A) * op(B) + beta * C`, where A is a CSR, CSC, COO, BSR or blocked ELL matrix. B and C
    /// are dense, and each may be row-major or column-major. A BSR or blocked ELL matrix cannot be transposed.
    ///
    /// In a batch of products, A and B must each have the batch count of C, or a batch count of one. Blocked ELL does
    /// not support batches.
    ///
    /// The preprocess stage is optional, and does nothing. The call asks for a buffer of a few bytes, but does not use
    /// it. It allocates any memory that it needs.
    #[forms(rocsparse_spmm = PLAIN, anysparse_rocm5_spmm_ex = ROCM5)]
    fn spmm(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, alpha: ScalarPtr<c_void>,
        mat_A: rocsparse_const_spmat_descr, mat_B: rocsparse_const_dnmat_descr, beta: ScalarPtr<c_void>,
        mat_C: rocsparse_dnmat_descr, compute_type: rocsparse_datatype, alg: rocsparse_spmm_alg,
        stage: rocsparse_spmm_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        spmm(
            handle,
            trans_A,
            trans_B,
            alpha,
            mat_A,
            mat_B,
            beta,
            mat_C,
            compute_type,
            alg,
            stage,
            buffer_size,
            temp_buffer,
        )
    }

    /// This is `rocsparse_spmv` as ROCm 5 declares it, without the `stage` argument. If `temp_buffer` is null, the call
    /// only writes the buffer size. Otherwise it computes the product.
    fn anysparse_rocm5_spmv(
        handle: rocsparse_handle, trans: rocsparse_operation, alpha: ScalarPtr<c_void>,
        mat: rocsparse_const_spmat_descr, x: rocsparse_const_dnvec_descr, beta: ScalarPtr<c_void>,
        y: rocsparse_dnvec_descr, compute_type: rocsparse_datatype, alg: rocsparse_spmv_alg, buffer_size: Out<usize>,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        spmv(handle, trans, alpha, mat, x, beta, y, compute_type, alg, SpmvStage::Auto.into(), buffer_size, temp_buffer)
    }
);
