//! A dense matrix times a sparse vector or matrix, and the sampled product of two dense matrices.
//!
//! Declared in `rocsparse/rocsparse-block-products.h`.

use crate::capi::prelude::*;
use crate::ops::args::report_size;
use crate::ops::product::{sddmm::*, typed::dense};

export!(
    /// Gives the size of the buffer for `rocsparse_sgemvi`. That call does not use a buffer.
    #[typed(rocsparse_sgemvi_buffer_size = f32, rocsparse_dgemvi_buffer_size = f64, rocsparse_cgemvi_buffer_size = C32, rocsparse_zgemvi_buffer_size = C64)]
    fn gemvi_buffer_size(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        report_size(handle, buffer_size, 0)
    }

    /// Computes `y = alpha * A * x + beta * y`, where A is a dense column-major `m` by `n` matrix and `x` is a sparse
    /// vector. `trans` must be `rocsparse_operation_none`.
    #[typed(rocsparse_sgemvi = f32, rocsparse_dgemvi = f64, rocsparse_cgemvi = C32, rocsparse_zgemvi = C64)]
    fn gemvi(
        handle: rocsparse_handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, alpha: ScalarPtr<T>,
        A: *const T, lda: rocsparse_int, nnz: rocsparse_int, x_val: *const T, x_ind: *const rocsparse_int,
        beta: ScalarPtr<T>, y: *mut T, idx_base: rocsparse_index_base, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        dense::gemvi(handle, trans, m, n, alpha, A, lda, nnz, x_val, x_ind, beta, y, idx_base, temp_buffer)
    }

    /// Computes `C = alpha * A * transpose(B) + beta * C`, where A is a dense `m` by `k` matrix and B is an `n` by `k`
    /// CSR matrix. A and C are column-major. `trans_A` must be `rocsparse_operation_none`, and `trans_B` must be
    /// `rocsparse_operation_transpose`. The terms of each sum are added in the order in which B stores its entries.
    #[typed(rocsparse_sgemmi = f32, rocsparse_dgemmi = f64, rocsparse_cgemmi = C32, rocsparse_zgemmi = C64)]
    fn gemmi(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        n: rocsparse_int, k: rocsparse_int, nnz: rocsparse_int, alpha: ScalarPtr<T>, A: *const T, lda: rocsparse_int,
        descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, beta: ScalarPtr<T>, C: *mut T, ldc: rocsparse_int,
    ) -> rocsparse_status {
        let csr = (csr_val, csr_row_ptr, csr_col_ind);
        dense::gemmi(handle, [trans_A, trans_B], [m, n, k, nnz], alpha, (A, lda), descr, csr, beta, (C, ldc))
    }

    /// Gives the size of the buffer for `rocsparse_sddmm`. The size is a few bytes for the dense algorithm, and
    /// otherwise 0.
    fn rocsparse_sddmm_buffer_size(
        handle: rocsparse_handle, opA: rocsparse_operation, opB: rocsparse_operation, alpha: ScalarPtr<c_void>,
        A: rocsparse_const_dnmat_descr, B: rocsparse_const_dnmat_descr, beta: ScalarPtr<c_void>,
        C: rocsparse_spmat_descr, compute_type: rocsparse_datatype, alg: rocsparse_sddmm_alg, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        sddmm(handle, opA, opB, alpha, A, B, beta, C, compute_type, alg, SddmmCall::BufferSize(buffer_size))
    }

    /// Checks the arguments of `rocsparse_sddmm`, without reading any array. You do not have to call it.
    fn rocsparse_sddmm_preprocess(
        handle: rocsparse_handle, opA: rocsparse_operation, opB: rocsparse_operation, alpha: ScalarPtr<c_void>,
        A: rocsparse_const_dnmat_descr, B: rocsparse_const_dnmat_descr, beta: ScalarPtr<c_void>,
        C: rocsparse_spmat_descr, compute_type: rocsparse_datatype, alg: rocsparse_sddmm_alg, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        sddmm(handle, opA, opB, alpha, A, B, beta, C, compute_type, alg, SddmmCall::Preprocess)
    }

    /// Computes `C = alpha * op(A) * op(B) + beta * C`, but only at the entries that the sparse matrix C stores. C may
    /// be CSR, CSC, COO, COO-AoS or ELL. A and B are dense, and each may be row-major or column-major. They can be
    /// transposed, but not conjugated.
    ///
    /// `alpha`, `beta` and the three matrices have the type `compute_type`, with one exception. If `compute_type` is
    /// f32, A and B may both be f16 or both be bf16, and C may then have their type or f32.
    fn rocsparse_sddmm(
        handle: rocsparse_handle, opA: rocsparse_operation, opB: rocsparse_operation, alpha: ScalarPtr<c_void>,
        A: rocsparse_const_dnmat_descr, B: rocsparse_const_dnmat_descr, beta: ScalarPtr<c_void>,
        C: rocsparse_spmat_descr, compute_type: rocsparse_datatype, alg: rocsparse_sddmm_alg, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        sddmm(handle, opA, opB, alpha, A, B, beta, C, compute_type, alg, SddmmCall::Compute(temp_buffer))
    }
);
