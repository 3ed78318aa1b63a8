//! A sparse matrix times a dense matrix.
//!
//! Declared in `rocsparse/rocsparse-level3.h`.

use crate::capi::prelude::*;
use crate::ops::product::typed::csr;

export!(
    /// Computes `C = alpha * op(A) * op(B) + beta * C`, where A is an `m` by `k` CSR matrix. B and C are dense and
    /// column-major, and C has `n` columns.
    #[typed(rocsparse_scsrmm = f32, rocsparse_dcsrmm = f64, rocsparse_ccsrmm = C32, rocsparse_zcsrmm = C64)]
    fn csrmm(
        handle: rocsparse_handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int,
        n: rocsparse_int, k: rocsparse_int, nnz: rocsparse_int, alpha: ScalarPtr<T>, descr: rocsparse_mat_descr,
        csr_val: *const T, csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, B: *const T,
        ldb: rocsparse_int, beta: ScalarPtr<T>, C: *mut T, ldc: rocsparse_int,
    ) -> rocsparse_status {
        let csr = (csr_val, csr_row_ptr, csr_col_ind);
        csr::csrmm(handle, [trans_A, trans_B], [m, n, k, nnz], alpha, descr, csr, (B, ldb), beta, (C, ldc))
    }
);
