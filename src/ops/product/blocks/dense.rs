//! The argument checks of `gemvi` and `gemmi`. The transpose of a dense matrix times a sparse one is a sparse matrix
//! times a dense one in row order.
#![allow(non_snake_case, reason = "messages name the arguments as C does")]

use super::Blocks;
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::ops::args::require_general;
use crate::ops::args::require_untransposed;
use crate::ops::product::operands::Dense;
use crate::ops::product::{Operands, Product, typed::require_ld, types::Types};
use crate::sparse::SparsePtr;
use crate::sparse::Storage;
use std::ffi::c_void;

/// `Cᵀ = alpha · sparse · Aᵀ + beta · Cᵀ`, where A and C have `m` rows and are stored by columns.
unsafe fn multiply<T: Scalar>(
    handle: &Handle, m: usize, alpha: ScalarPtr<T>, sparse: SparsePtr, (A, lda): (*const T, usize), beta: ScalarPtr<T>,
    (C, ldc): (*mut T, usize),
) -> Result {
    let of = Operands {
        blocks: Some(Blocks::SINGLE),
        sparse_vector: sparse.layout == Storage::Slots,
        b: Dense::matrix(Ptr::<T>::new(A), Order::Column, lda, Transpose::Plain),
        c: Dense::matrix(Ptr(C), Order::Column, ldc, Transpose::Plain),
        width: m,
        ..Operands::vectors(sparse, Transpose::None, Ptr::<T>::NULL, Ptr::<T>::NULL)
    };
    // SAFETY: the caller's promise.
    unsafe { Product::new(handle, of, &Types::<T>::UNIFORM, alpha, beta).submit(handle) }
}

/// ROCm 5's `gemvi` refuses a null buffer, so its callers must get one to allocate.
///
/// # Safety
/// `buffer_size` is null or can be written.
pub unsafe fn gemvi_buffer_size(
    handle: &Handle, _trans: rocsparse_operation, _m: rocsparse_int, _n: rocsparse_int, _nnz: rocsparse_int,
    buffer_size: *mut usize,
) -> Result {
    outputs!(buffer_size = handle.pick(4, 0))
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
    arrays!((handle.pick(nnz, 0)): temp_buffer);
    pointers!(beta, y);
    if nnz > 0 {
        require_untransposed("trans", trans)?;
    }
    // The vector is an ELL matrix of one row.
    let x = SparsePtr::typed(Storage::Slots, [1, n, nnz], std::ptr::null(), x_ind, x_val, idx_base);
    // SAFETY: the caller's promise.
    unsafe { multiply(handle, m, alpha, x, (A, lda), beta, (y, m)) }
}

/// # Safety
/// The arguments are as `rocsparse_sgemmi` documents.
pub unsafe fn gemmi<T: Scalar>(
    handle: &Handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int, n: rocsparse_int,
    k: rocsparse_int, nnz: rocsparse_int, alpha: ScalarPtr<T>, A: *const T, lda: rocsparse_int,
    descr: Object<MatrixDescriptor>, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
    csr_col_ind: *const rocsparse_int, beta: ScalarPtr<T>, C: *mut T, ldc: rocsparse_int,
) -> Result {
    enums!(trans_A, trans_B);
    sizes!(m, n, k, nnz);
    if m == 0 || n == 0 {
        return Ok(());
    }
    require_untransposed("trans_A", trans_A)?;
    ensure!(trans_B == Transpose::Plain, NotImplemented, "trans_B is {trans_B:?}, but this call takes only Plain");
    objects!(descr);
    require_general(descr)?;
    arrays!(k: alpha, A);
    arrays!(nnz: csr_val, csr_row_ptr, csr_col_ind);
    pointers!(beta, C);
    sizes!(lda, ldc);
    require_ld("lda", lda, m)?;
    require_ld("ldc", ldc, m)?;
    let b = SparsePtr::typed(Storage::Compressed, [n, k, nnz], csr_row_ptr, csr_col_ind, csr_val, descr.base);
    // SAFETY: the caller's promise.
    unsafe { multiply(handle, m, alpha, b, (A, lda), beta, (C, ldc)) }
}
