//! The argument checks of the typed calls, and those that they share.
#![allow(non_snake_case, reason = "messages name the arguments as C does")]

pub mod bsr;
pub mod csr;
pub mod dense;
pub mod ell;

use super::{MatBatch, Operands, Product, types::Types};
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use crate::sparse::MatPtr;

pub(super) fn require_shape(descr: &MatrixDescriptor, m: i64, n: i64) -> Result {
    let kind = descr.matrix_type;
    ensure!(kind != MatrixType::Hermitian, NotImplemented, "this call does not take the matrix type Hermitian");
    ensure!(kind == MatrixType::General || m == n, InvalidSize, "a {kind:?} matrix must be square, not {m} by {n}");
    Ok(())
}

/// Refuses a leading dimension that does not hold `len` elements.
pub(super) fn require_ld(name: &str, ld: usize, len: usize) -> Result {
    ensure!(ld >= len.max(1), InvalidSize, "{name} = {ld} is less than {}", len.max(1));
    Ok(())
}

/// A matrix that is stored by columns, and after `operation` has this shape. Refuses an `ld` that is too small.
fn by_columns<T>(
    values: *const T, (name, ld): (&str, usize), operation: Transpose, rows: usize, cols: usize,
) -> Result<MatBatch> {
    let (order, len) = if operation == Transpose::None { (Order::Column, rows) } else { (Order::Row, cols) };
    require_ld(name, ld, len)?;
    Ok(MatPtr::new(Ptr::<T>::new(values), rows, cols, order, ld).into())
}

/// Whether the call is known to leave its output as it is.
///
/// # Safety
/// In host mode, each scalar is null or points to a `T`.
unsafe fn changes_nothing<T: Scalar>(handle: &Handle, alpha: ScalarPtr<T>, beta: ScalarPtr<T>) -> bool {
    // SAFETY: the scalar is not null.
    let is =
        |scalar: ScalarPtr<T>, value| !scalar.is_null() && unsafe { handle.coefficient(scalar) }.known() == Some(value);
    is(alpha, T::ZERO) && is(beta, T::ONE)
}

/// The end of a typed call, which checks the output only if it has elements.
///
/// # Safety
/// The operands hold `T`s. Unless A is empty, `alpha` and the arrays of A and B have been found not to be null.
unsafe fn multiply<T: Scalar>(handle: &Handle, of: Operands, alpha: ScalarPtr<T>, beta: ScalarPtr<T>) -> Result {
    // SAFETY: the conditions are the same.
    unsafe { multiply_analysed(handle, of, alpha, beta, None) }
}

/// # Safety
/// As for `multiply`.
#[inline(always)]
unsafe fn multiply_analysed<T: Scalar>(
    handle: &Handle, of: Operands, alpha: ScalarPtr<T>, beta: ScalarPtr<T>, info: Option<&Analyses>,
) -> Result {
    if of.c.is_empty() {
        return Ok(());
    }
    let y = of.c.values;
    pointers!(beta, y);
    // SAFETY: no pointer that is used is null, and the C caller vouches for what they point to.
    unsafe { Product::new(handle, of, &Types::<T>::UNIFORM, alpha, beta).analysed_in(info).submit(handle) }
}

/// The end of a product with a vector whose arrays are checked only if it reads them.
///
/// # Safety
/// The operands hold `T`s, and `require_arrays` refuses any null array of A.
unsafe fn multiply_checking<T: Scalar>(
    handle: &Handle, of: Operands, alpha: ScalarPtr<T>, beta: ScalarPtr<T>, require_arrays: &dyn Fn() -> Result,
) -> Result {
    let x = of.b.values;
    // SAFETY: the C caller vouches for the scalars and arrays, which are not null where A has entries.
    unsafe {
        if !of.a.is_empty() {
            pointers!(alpha, beta);
            if changes_nothing(handle, alpha, beta) {
                return Ok(());
            }
            require_arrays()?;
            pointers!(x);
        }
        multiply(handle, of, alpha, beta)
    }
}
