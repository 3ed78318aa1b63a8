//! The argument checks of `gemvi` and `gemmi`. The transpose of a dense matrix times a sparse one is a sparse matrix
//! times a dense one in row order.

use super::{multiply, require_ld};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::ops::args::{matrix::require_buffer, require_general, require_untransposed};
use crate::ops::product::Operands;
use crate::sparse::{BlockShape, MatPtr, SparsePtr, Storage};
use std::ffi::c_void;

/// For `Cᵀ = alpha · sparse · Aᵀ + beta · Cᵀ`, where A and C have `m` rows and are stored by columns.
fn operands<T>(m: usize, sparse: SparsePtr, (A, lda): (*const T, usize), (C, ldc): (*mut T, usize)) -> Operands {
    Operands {
        by_blocks: true,
        sparse_vector: sparse.layout == Storage::Slots,
        b: MatPtr::new(Ptr::<T>::new(A), sparse.cols, m, Order::Row, lda).into(),
        c: MatPtr::new(Ptr(C), sparse.rows, m, Order::Row, ldc).into(),
        ..Operands::vectors(sparse, BlockShape::SINGLE, Transpose::None, A, C)
    }
}

/// # Safety
/// The arguments are as `rocsparse_sgemvi` documents.
pub unsafe fn gemvi<T: Scalar>(
    handle: &Handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, alpha: ScalarPtr<T>, A: *const T,
    lda: rocsparse_int, nnz: rocsparse_int, x_val: *const T, x_ind: *const rocsparse_int, beta: ScalarPtr<T>,
    y: *mut T, idx_base: rocsparse_index_base, temp_buffer: *mut c_void,
) -> Result {
    enums!(trans, idx_base);
    sizes!(m, n, nnz, lda);
    ensure!(nnz <= n, InvalidSize, "nnz = {nnz} is more than n = {n}");
    let least = if trans == Transpose::None { m } else { n };
    ensure!(lda >= least, InvalidSize, "lda = {lda} is less than {least}");
    if m == 0 {
        return Ok(());
    }
    arrays!(nnz: alpha, A, x_val, x_ind);
    if nnz > 0 {
        require_buffer(handle, false, temp_buffer)?;
    }
    pointers!(beta, y);
    if nnz > 0 {
        require_untransposed("trans", trans)?;
    }
    // The vector is an ELL matrix of one row.
    let x = SparsePtr::typed(Storage::Slots, [1, n, nnz], std::ptr::null(), x_ind, x_val, idx_base);
    // SAFETY: the C caller vouches for the scalars and arrays, and those that are read are first found not to be null.
    unsafe { multiply(handle, operands(m, x, (A, lda), (y, m)), alpha, beta) }
}

/// # Safety
/// The arguments are as `rocsparse_sgemmi` documents.
pub unsafe fn gemmi<T: Scalar>(
    handle: &Handle, [trans_A, trans_B]: [rocsparse_operation; 2], [m, n, k, nnz]: [i32; 4], alpha: ScalarPtr<T>,
    (A, lda): (*const T, i32), descr: Object<MatrixDescriptor>,
    (csr_val, csr_row_ptr, csr_col_ind): (*const T, *const i32, *const i32), beta: ScalarPtr<T>,
    (C, ldc): (*mut T, i32),
) -> Result {
    enums!(trans_A, trans_B);
    sizes!(m, n, k, nnz);
    if m == 0 || n == 0 {
        return Ok(());
    }
    require_untransposed("trans_A", trans_A)?;
    ensure!(
        trans_B == Transpose::Plain,
        NotImplemented,
        "trans_B is {trans_B:?}, but this call takes only rocsparse_operation_transpose"
    );
    objects!(descr);
    require_general(descr)?;
    arrays!(k: alpha, A);
    arrays!(nnz: csr_val, csr_row_ptr, csr_col_ind);
    pointers!(beta, C);
    sizes!(lda, ldc);
    require_ld("lda", lda, m)?;
    require_ld("ldc", ldc, m)?;
    let b = SparsePtr::typed(Storage::Compressed, [n, k, nnz], csr_row_ptr, csr_col_ind, csr_val, descr.base);
    // SAFETY: the C caller vouches for the scalars and arrays, and those that are read are first found not to be null.
    unsafe { multiply(handle, operands(m, b, (A, lda), (C, ldc)), alpha, beta) }
}
