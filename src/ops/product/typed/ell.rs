//! The argument checks of `ellmv` and `hybmv`.

use super::{multiply, multiply_checking};
use crate::base::*;
use crate::objects::{Handle, HybMatrix, MatrixDescriptor};
use crate::ops::args::{require_general, require_sorted};
use crate::ops::product::{Operands, Product, types::Types};
use crate::runtime::Coefficient;
use crate::sparse::{BlockShape, SparsePtr, Storage};
use std::ptr;

/// # Safety
/// The arguments are as `rocsparse_sellmv` documents.
#[inline(never)]
pub unsafe fn ellmv<T: Scalar>(
    handle: &Handle, trans: rocsparse_operation, m: rocsparse_int, n: rocsparse_int, alpha: ScalarPtr<T>,
    descr: Object<MatrixDescriptor>, ell_val: *const T, ell_col_ind: *const rocsparse_int, ell_width: rocsparse_int,
    x: *const T, beta: ScalarPtr<T>, y: *mut T,
) -> Result {
    objects!(descr);
    enums!(trans);
    require_general(descr)?;
    require_sorted(handle, descr)?;
    sizes!(m, n, ell_width);
    ensure!(ell_width == 0 || m.min(n) > 0, InvalidSize, "ell_width = {ell_width}, but the matrix is {m} by {n}");
    // `y` is then left alone even where it has elements.
    if handle.release.empty_call_returns_early() && ell_width == 0 {
        return Ok(());
    }
    let a = SparsePtr::typed(Storage::Slots, [m, n, m * ell_width], ptr::null(), ell_col_ind, ell_val, descr.base);
    let of = Operands::vectors(a, BlockShape::SINGLE, trans, x, y);
    let require_arrays = || {
        pointers!(ell_val, ell_col_ind);
        Ok(())
    };
    // SAFETY: the C caller vouches for the scalars and arrays, and those that are read are first found not to be null.
    unsafe { multiply_checking(handle, of, alpha, beta, &require_arrays) }
}

/// The product with the ELL part, to which that with the COO part is added.
///
/// # Safety
/// The arguments are as `rocsparse_shybmv` documents.
pub unsafe fn hybmv<T: Scalar>(
    handle: &Handle, trans: rocsparse_operation, alpha: ScalarPtr<T>, descr: Object<MatrixDescriptor>,
    hyb: Object<HybMatrix>, x: *const T, beta: ScalarPtr<T>, y: *mut T,
) -> Result {
    objects!(descr, hyb);
    enums!(trans);
    require_general(descr)?;
    require_sorted(handle, descr)?;
    let HybMatrix { m, n, ell_nnz, ell_width, coo_nnz, coo_row_ind, coo_col_ind, coo_val, data_type, .. } = *hyb;
    sizes!(m, n, ell_nnz, coo_nnz);
    let is_empty = m == 0 || n == 0 || ell_nnz + coo_nnz == 0;
    if handle.release.empty_hybmv_needs_operands() || !is_empty {
        pointers!(alpha, beta, x, y);
    }
    if handle.release.empty_call_returns_early() && is_empty {
        return Ok(());
    }
    let expected = T::DATA_TYPE;
    ensure!(
        is_empty || data_type == expected,
        InvalidValue,
        "hyb holds {data_type:?}, but this call takes {expected:?}"
    );
    arrays!(coo_nnz: coo_row_ind, coo_col_ind, coo_val);
    let operands = |layout, nnz, rows: Ptr<i32>, columns: Ptr<i32>, values: Ptr<_>| {
        let a = SparsePtr::typed(layout, [m, n, nnz], rows.0, columns.0, values.0, descr.base);
        Operands::vectors(a, BlockShape::SINGLE, trans, x, y)
    };
    let coo = operands(Storage::Coordinates, coo_nnz, coo_row_ind, coo_col_ind, coo_val);
    // SAFETY: the C caller vouches for the scalars and vectors, and each product shares in the matrix's arrays.
    unsafe {
        if is_empty {
            return multiply(handle, coo, alpha, beta);
        }
        let product =
            |of| Product { owner: hyb.storage(), ..Product::new(handle, of, &Types::<T>::UNIFORM, alpha, beta) };
        if ell_nnz == 0 {
            return product(coo).submit(handle);
        }
        let HybMatrix { ell_col_ind, ell_val, .. } = *hyb;
        sizes!(ell_width);
        pointers!(ell_val, ell_col_ind);
        product(operands(Storage::Slots, m * ell_width, Ptr::NULL, ell_col_ind, ell_val)).submit(handle)?;
        Product { beta: Coefficient::constant(T::ONE), ..product(coo) }.submit(handle)
    }
}
