//! The triangular solves on descriptors.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::generic::{
    self, rocsparse_spsm_alg, rocsparse_spsm_stage, rocsparse_spsv_alg, rocsparse_spsv_stage,
};

export!(
    /// Solves `op(mat) * y = alpha * x` with the triangle that the attributes of `mat` name. `mat` must be sorted CSR
    /// or COO. The stages are those of csrsv: buffer size, analysis and solve. `mat` keeps the analysis until its
    /// pointers are set again, and the compute stage runs the analysis itself if there is none. A zero or missing
    /// diagonal entry counts as 1.
    fn rocsparse_spsv(
        handle: rocsparse_handle, trans: rocsparse_operation, alpha: ScalarPtr<c_void>,
        mat: rocsparse_const_spmat_descr, x: rocsparse_const_dnvec_descr, y: rocsparse_dnvec_descr,
        compute_type: rocsparse_datatype, alg: rocsparse_spsv_alg, stage: rocsparse_spsv_stage,
        buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::spsv(handle, trans, alpha, mat, x, y, compute_type, alg, stage, buffer_size, temp_buffer, None)
    }

    /// Solves `op(matA) * matC = alpha * op(matB)`, as `rocsparse_spsv` does for one vector. Each dense matrix may be
    /// row-major or column-major. In a program built for ROCm 5, a `trans_B` that transposes `matB` also transposes
    /// `matC`.
    fn rocsparse_spsm(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, alpha: ScalarPtr<c_void>,
        matA: rocsparse_const_spmat_descr, matB: rocsparse_const_dnmat_descr, matC: rocsparse_dnmat_descr,
        compute_type: rocsparse_datatype, alg: rocsparse_spsm_alg, stage: rocsparse_spsm_stage,
        buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::spsm(
            handle,
            trans_A,
            trans_B,
            alpha,
            matA,
            matB,
            matC,
            compute_type,
            alg,
            stage,
            buffer_size,
            temp_buffer,
        )
    }
);
