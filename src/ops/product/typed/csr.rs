//! The argument checks of `csrmv`, `coomv` and `csrmm`.

use super::{by_columns, changes_nothing, multiply, require_shape};
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use crate::ops::args::{require_general, require_sorted};
use crate::ops::product::Operands;
use crate::ops::product::RowPartition;
use crate::ops::product::analysis::{Analysed, analyse};
use crate::sparse::{BlockShape, SparsePtr, Storage};

/// # Safety
/// The arguments are as `rocsparse_scsrmv_analysis` documents.
pub unsafe fn csrmv_analysis(
    handle: &Handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
    descr: Object<MatrixDescriptor>, csr_val: *const u8, csr_row_ptr: *const rocsparse_int,
    csr_col_ind: *const rocsparse_int, info: Object<Analyses>,
) -> Result {
    objects!(descr, info);
    enums!(trans);
    require_shape(descr, m.into(), n.into())?;
    require_sorted(handle, descr)?;
    sizes!(m, n, nnz);
    let a = SparsePtr::typed(Storage::Compressed, [m, n, nnz], csr_row_ptr, csr_col_ind, csr_val, descr.base);
    if a.is_empty() {
        return Ok(());
    }
    pointers!(csr_row_ptr, csr_val, csr_col_ind);
    // SAFETY: the matrix is not empty, and the C caller vouches for its offsets, which are not null.
    unsafe { analyse(handle, Analysed { trans, descr: Ptr::new(descr), a }, info) }
}

pub fn csrmv_clear(_: &Handle, info: Object<Analyses>) -> Result {
    objects!(info);
    info.remove::<Analysed>();
    info.remove::<RowPartition>();
    Ok(())
}

/// # Safety
/// The arguments are as `rocsparse_scsrmv` documents.
pub unsafe fn csrmv<T: Scalar>(
    handle: &Handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
    alpha: ScalarPtr<T>, descr: Object<MatrixDescriptor>, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
    csr_col_ind: *const rocsparse_int, info: Object<Analyses>, x: *const T, beta: ScalarPtr<T>, y: *mut T,
) -> Result {
    enums!(trans);
    sizes!(m, n, nnz);
    objects!(descr);
    require_shape(descr, m as i64, n as i64)?;
    require_sorted(handle, descr)?;
    let a = SparsePtr::typed(Storage::Compressed, [m, n, nnz], csr_row_ptr, csr_col_ind, csr_val, descr.base);
    let symmetric = descr.matrix_type == MatrixType::Symmetric;
    let of = Operands { symmetric, ..Operands::vectors(a, BlockShape::SINGLE, trans, x, y) };
    // SAFETY: the C caller vouches for the scalars and arrays, and those that are read are first found not to be null.
    unsafe {
        if handle.release.idle_product_returns_early() && !a.is_empty() && changes_nothing(handle, alpha, beta) {
            return Ok(());
        }
        if !a.is_empty() || handle.release.empty_csrmv_needs_operands() {
            pointers!(alpha, beta);
            arrays!(nnz: csr_val, csr_col_ind);
            arrays!(m: csr_row_ptr);
            arrays!((of.b.rows): x);
        }
        if let Some(info) = info.as_ref().filter(|_| trans == Transpose::None && !a.is_empty()) {
            Analysed { trans, descr: Ptr::new(descr), a }.require_in(info)?;
        }
        super::multiply_analysed(handle, of, alpha, beta, info.as_ref())
    }
}

/// # Safety
/// The arguments are as `rocsparse_scoomv` documents.
pub unsafe fn coomv<T: Scalar>(
    handle: &Handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int,
    alpha: ScalarPtr<T>, descr: Object<MatrixDescriptor>, coo_val: *const T, coo_row_ind: *const rocsparse_int,
    coo_col_ind: *const rocsparse_int, x: *const T, beta: ScalarPtr<T>, y: *mut T,
) -> Result {
    objects!(descr);
    enums!(trans);
    require_general(descr)?;
    sizes!(m, n, nnz);
    let a = SparsePtr::typed(Storage::Coordinates, [m, n, nnz], coo_row_ind, coo_col_ind, coo_val, descr.base);
    let of = Operands::vectors(a, BlockShape::SINGLE, trans, x, y);
    // SAFETY: the C caller vouches for the scalars and arrays, and those that are read are first found not to be null.
    unsafe {
        if !a.is_empty() || handle.release.empty_csrmv_needs_operands() {
            pointers!(alpha, beta);
            if changes_nothing(handle, alpha, beta) {
                return Ok(());
            }
            arrays!((of.b.rows): x);
            arrays!(nnz: coo_val, coo_row_ind, coo_col_ind);
        }
        multiply(handle, of, alpha, beta)
    }
}

/// # Safety
/// The arguments are as `rocsparse_scsrmm` documents.
pub unsafe fn csrmm<T: Scalar>(
    handle: &Handle, [trans_A, trans_B]: [rocsparse_operation; 2], [m, n, k, nnz]: [i32; 4], alpha: ScalarPtr<T>,
    descr: Object<MatrixDescriptor>, (csr_val, csr_row_ptr, csr_col_ind): (*const T, *const i32, *const i32),
    (B, ldb): (*const T, i32), beta: ScalarPtr<T>, (C, ldc): (*mut T, i32),
) -> Result {
    enums!(trans_A, trans_B);
    sizes!(m, n, k, nnz);
    objects!(descr);
    require_general(descr)?;
    require_sorted(handle, descr)?;
    let no_product = m == 0 || n == 0 || k == 0;
    // SAFETY: the C caller passes null or a `T` for each scalar.
    let idle = !no_product && unsafe { changes_nothing(handle, alpha, beta) };
    // C is then left alone even where it has elements, and callers may pass no C.
    if no_product && handle.release.empty_call_returns_early() || idle && handle.release.idle_product_returns_early() {
        return Ok(());
    }
    arrays!(nnz: csr_val, csr_col_ind);
    arrays!(m: csr_row_ptr);
    let a = SparsePtr::typed(Storage::Compressed, [m, k, nnz], csr_row_ptr, csr_col_ind, csr_val, descr.base);
    let mut of = Operands::vectors(a, BlockShape::SINGLE, trans_A, B, C);
    if idle || n == 0 || of.c.is_empty() {
        return Ok(());
    }
    of.b.matrix.cols = n;
    if !no_product {
        pointers!(alpha, B);
        sizes!(ldb);
        of.b = by_columns(B, ("ldb", ldb), trans_B, of.b.rows, n)?;
        of.conjugate_b = trans_B == Transpose::Conjugate;
    }
    pointers!(beta, C);
    sizes!(ldc);
    of.c = by_columns(C, ("ldc", ldc), Transpose::None, of.c.rows, n)?;
    // SAFETY: the C caller vouches for the scalars and arrays, and those that are read are first found not to be null.
    unsafe { multiply(handle, of, alpha, beta) }
}
