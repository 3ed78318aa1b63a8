//! The argument checks of `csrmv`, `coomv` and `csrmm`.

use super::analysis::{Analysed, analyse};
use super::operands::Dense;
use super::{Operands, Product, types::Types};
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use crate::ops::args::{require_general, require_sorted};
use crate::sparse::SparsePtr;
use crate::sparse::Storage;

pub(super) fn require_shape(descr: &MatrixDescriptor, m: i64, n: i64) -> Result {
    let kind = descr.matrix_type;
    ensure!(kind != MatrixType::Hermitian, NotImplemented, "this call does not take the matrix type Hermitian");
    ensure!(kind == MatrixType::General || m == n, InvalidSize, "a {kind:?} matrix must be square, not {m} by {n}");
    Ok(())
}

/// Whether the call is known to leave its output as it is.
pub(super) unsafe fn changes_nothing<T: Scalar>(handle: &Handle, alpha: ScalarPtr<T>, beta: ScalarPtr<T>) -> bool {
    // SAFETY: the caller's promise.
    let is =
        |scalar: ScalarPtr<T>, value| !scalar.is_null() && unsafe { handle.coefficient(scalar) }.known() == Some(value);
    is(alpha, T::ZERO) && is(beta, T::ONE)
}

/// The end of a typed product with a vector. ROCm 6 has made its checks by now, and ROCm 5 makes them only of what is used.
pub(super) unsafe fn multiply_vector<T: Scalar>(
    handle: &Handle, of: Operands, alpha: ScalarPtr<T>, beta: ScalarPtr<T>,
) -> Result {
    if !of.has_output() {
        return Ok(());
    }
    let y = of.c.values;
    pointers!(beta, y);
    // SAFETY: the caller's promise.
    unsafe { Product::new(handle, of, &Types::<T>::UNIFORM, alpha, beta).submit(handle) }
}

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
    let a = SparsePtr::typed(
        Storage::Compressed,
        [m, n, nnz],
        csr_row_ptr,
        csr_col_ind,
        std::ptr::null::<u8>(),
        descr.base,
    );
    if a.is_empty() {
        return Ok(());
    }
    pointers!(csr_row_ptr, csr_val, csr_col_ind);
    // SAFETY: the caller's promise.
    unsafe { analyse(handle, Analysed { trans, descr: Ptr::new(descr), a }, info) }
}

/// # Safety
/// `info` is null or live.
pub unsafe fn csrmv_clear(_: &Handle, info: Object<Analyses>) -> Result {
    objects!(info);
    info.remove::<Analysed>();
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
    let of = Operands { symmetric, ..Operands::vectors(a, trans, Ptr::<T>::new(x), Ptr(y)) };
    // SAFETY: the caller's promise.
    unsafe {
        if handle.is_rocm5() && !a.is_empty() && changes_nothing(handle, alpha, beta) {
            return Ok(());
        }
        if !(handle.is_rocm5() && a.is_empty()) {
            pointers!(alpha, beta);
            arrays!(nnz: csr_val, csr_col_ind);
            arrays!(m: csr_row_ptr);
            arrays!((of.b_rows()): x);
        }
        if let Some(info) = info.as_ref().filter(|_| trans == Transpose::None && !a.is_empty()) {
            Analysed { trans, descr: Ptr::new(descr), a }.require_in(info)?;
        }
        multiply_vector(handle, of, alpha, beta)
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
    let of = Operands::vectors(a, trans, Ptr::<T>::new(x), Ptr(y));
    // SAFETY: the caller's promise.
    unsafe {
        if !(handle.is_rocm5() && a.is_empty()) {
            pointers!(alpha, beta);
            if changes_nothing(handle, alpha, beta) {
                return Ok(());
            }
            arrays!((of.b_rows()): x);
            arrays!(nnz: coo_val, coo_row_ind, coo_col_ind);
        }
        multiply_vector(handle, of, alpha, beta)
    }
}

/// Refuses a leading dimension that does not hold `len` elements.
pub(super) fn require_ld(name: &str, ld: usize, len: usize) -> Result {
    ensure!(ld >= len.max(1), InvalidSize, "{name} = {ld} is less than {}", len.max(1));
    Ok(())
}

/// # Safety
/// The arguments are as `rocsparse_scsrmm` documents.
#[allow(non_snake_case, reason = "messages name the arguments as C does")]
pub unsafe fn csrmm<T: Scalar>(
    handle: &Handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, m: rocsparse_int, n: rocsparse_int,
    k: rocsparse_int, nnz: rocsparse_int, alpha: ScalarPtr<T>, descr: Object<MatrixDescriptor>, csr_val: *const T,
    csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, B: *const T, ldb: rocsparse_int,
    beta: ScalarPtr<T>, C: *mut T, ldc: rocsparse_int,
) -> Result {
    enums!(trans_A, trans_B);
    sizes!(m, n, k, nnz);
    objects!(descr);
    require_general(descr)?;
    require_sorted(handle, descr)?;
    let no_product = m == 0 || n == 0 || k == 0;
    // SAFETY: the caller's promise.
    let idle = !no_product && unsafe { changes_nothing(handle, alpha, beta) };
    // ROCm 5 leaves C alone even where it has elements, and its callers may pass no C then.
    if handle.is_rocm5() && (no_product || idle) {
        return Ok(());
    }
    arrays!(nnz: csr_val, csr_col_ind);
    arrays!(m: csr_row_ptr);
    let a = SparsePtr::typed(Storage::Compressed, [m, k, nnz], csr_row_ptr, csr_col_ind, csr_val, descr.base);
    let mut of = Operands { width: n, ..Operands::vectors(a, trans_A, Ptr::<T>::new(B), Ptr(C)) };
    if idle || !of.has_output() {
        return Ok(());
    }
    if !no_product {
        pointers!(alpha, B);
        sizes!(ldb);
        require_ld("ldb", ldb, if trans_B == Transpose::None { of.b_rows() } else { n })?;
        of.b = Dense::matrix(of.b.values, Order::Column, ldb, trans_B);
        of.conjugate_b = trans_B == Transpose::Conjugate;
    }
    pointers!(beta, C);
    sizes!(ldc);
    require_ld("ldc", ldc, of.c_rows())?;
    of.c = Dense::matrix(of.c.values, Order::Column, ldc, Transpose::None);
    // SAFETY: the caller's promise.
    unsafe { Product::new(handle, of, &Types::<T>::UNIFORM, alpha, beta).submit(handle) }
}
