//! The products of dense matrices: `C = alpha · op(A) · op(B) + beta · C`, and the same for vectors.
//!
//! On the CPU, `columns` sums columns of `A`, `inner` takes dot products of long columns, and `packed` does the rest.

mod columns;
mod cuda;
mod inner;
mod job;
mod packed;

use super::operand::{Operand, matrix};
use super::{geam, vector};
use crate::backend::cpu::simd::microkernel::Tiled;
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::require;
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::{MatPtr, VecPtr};
use job::Job;

/// The operands after `A`.
enum Rest<T> {
    Vectors { x: VecPtr<T>, y: VecPtr<T> },
    Matrices { b: Operand<T>, c: MatPtr<T> },
}

/// The result is not empty.
struct Product<T> {
    alpha: Coefficient<T>,
    a: Operand<T>,
    rest: Rest<T>,
    beta: Coefficient<T>,
    /// What the call names the two of the `rest`.
    names: [&'static str; 2],
}

impl<T: Scalar<Real: Tiled>> Product<T> {
    /// Refuses a null operand, unless it goes unused with these factors. Gives whether there is anything to do.
    #[inline(always)]
    fn require_operands(&self, alpha: T, beta: T) -> Result<bool> {
        let (input, output) = match self.rest {
            Rest::Vectors { x, y } => (x.first, y.first),
            Rest::Matrices { b, c } => (b.matrix.values, c.values),
        };
        let (has_product, has_work) = (alpha != T::ZERO, alpha != T::ZERO || beta != T::ONE);
        require(has_work, (self.names[1], output.0))?;
        require(has_product, ("A", self.a.matrix.values.0))?;
        require(has_product, (self.names[0], input.0))?;
        Ok(has_work)
    }

    /// # Safety
    /// As for `Handle::submit`.
    #[inline(always)]
    unsafe fn submit(self, handle: &Handle) -> Result {
        if let (Some(alpha), Some(beta)) = (self.alpha.known(), self.beta.known())
            && !self.require_operands(alpha, beta)?
        {
            return Ok(());
        }
        // SAFETY: the product holds only what our caller vouches for.
        unsafe { handle.submit(self) }
    }
}

impl<T: Scalar<Real: Tiled>> Operation for Product<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.alpha.list("alpha", list);
        self.beta.list("beta", list);
        let [input, output] = self.names;
        if self.alpha.known() != Some(T::ZERO) {
            self.a.list("A", list);
            match &mut self.rest {
                Rest::Vectors { x, .. } => x.list(input, false, list),
                Rest::Matrices { b, .. } => b.list(input, list),
            }
        }
        match &mut self.rest {
            Rest::Vectors { y, .. } => y.list(output, true, list),
            Rest::Matrices { c, .. } => {
                let span = c.span();
                list.writes(output, &mut c.values, span);
            }
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has found the factors and the operands on the host, and null ones are refused here.
        unsafe {
            let (alpha, a, beta) = (self.alpha.get(), self.a, self.beta.get());
            self.require_operands(alpha, beta)?;
            match self.rest {
                Rest::Vectors { y, .. } if alpha == T::ZERO => geam::scale(beta, as_matrix(y)),
                Rest::Matrices { c, .. } if alpha == T::ZERO => geam::scale(beta, c),
                Rest::Vectors { x, y } => multiply_vector(alpha, a, x, beta, y)?,
                Rest::Matrices { b, c } => Job { alpha, a, b, beta, c }.run()?,
            }
        }
        Ok(())
    }

    /// Whether a null operand is an error depends on the factors, which the host must then read.
    fn has_kernel(&self) -> bool {
        self.require_operands(self.alpha.known().unwrap_or(T::ONE), T::ZERO).is_ok()
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the runtime has found the factors and the operands within the device's reach.
        unsafe { cuda::multiply(self, queue) }
    }
}

/// The elements of a vector, in the order of their addresses, as a matrix that is stored by columns.
fn as_matrix<T>(vector: VecPtr<T>) -> MatPtr<T> {
    match vector.stride.unsigned_abs() {
        1 => MatPtr::new(vector.lowest(), vector.len, 1, Order::Column, vector.len),
        step => MatPtr::new(vector.lowest(), 1, vector.len, Order::Column, step),
    }
}

/// The loops take contiguous vectors, so one that is not is copied.
///
/// # Safety
/// As for `Job`.
unsafe fn multiply_vector<T: Scalar<Real: Tiled>>(
    alpha: T, a: Operand<T>, x: VecPtr<T>, beta: T, y: VecPtr<T>,
) -> Result {
    let copy_of = |vector: VecPtr<T>| -> Result<Option<Scratch<T>>> {
        if vector.is_contiguous() {
            return Ok(None);
        }
        let copy = Scratch::new(vector.len)?;
        // SAFETY: the vector is in host memory, and the copy is as long.
        (0..vector.len).for_each(|i| unsafe { copy.ptr().set(i, vector.at(i).get(0)) });
        Ok(Some(copy))
    };
    let (own_x, own_y) = (copy_of(x)?, copy_of(y)?);
    let [b, c] = [(x, &own_x), (y, &own_y)]
        .map(|(vector, copy)| as_matrix(copy.as_ref().map_or(vector, |it| VecPtr::contiguous(it.ptr(), vector.len))));
    // SAFETY: the copies stand in for the caller's vectors, and outlive the job.
    unsafe {
        Job { alpha, a, b: Operand::new(b, Transpose::None), beta, c }.run()?;
        if own_y.is_some() {
            (0..y.len).for_each(|i| y.at(i).set(0, c.values.get(i)));
        }
    }
    Ok(())
}

/// # Safety
/// The arguments are as `rocblas_sgemv` documents.
pub unsafe fn gemv<T: Scalar<Real: Tiled>, I: Index>(
    handle: &Handle, trans: rocblas_operation, m: I, n: I, alpha: ScalarPtr<T>, A: *const T, lda: I, x: *const T,
    incx: I, beta: ScalarPtr<T>, y: *mut T, incy: I,
) -> Result {
    enums!(trans);
    sizes!(m, n);
    let a = Operand::new(matrix(A, m, n, "lda", lda)?, trans.into());
    for (name, step) in [("lda", lda), ("incx", incx), ("incy", incy)] {
        ensure!(step.get() != 0, InvalidSize, "{name} = 0 is not allowed");
    }
    if a.matrix.is_empty() {
        return Ok(());
    }
    pointers!(alpha, beta);
    let rest = Rest::Vectors { x: vector(x, a.matrix.cols, "incx", incx)?, y: vector(y, a.matrix.rows, "incy", incy)? };
    // SAFETY: the C caller vouches for the factors and the operands.
    unsafe {
        let (alpha, beta) = (handle.coefficient(alpha), handle.coefficient(beta));
        Product { alpha, a, rest, beta, names: ["x", "y"] }.submit(handle)
    }
}

/// # Safety
/// The arguments are as `rocblas_sgemm` documents.
pub unsafe fn gemm<T: Scalar<Real: Tiled>, I: Index>(
    handle: &Handle, transA: rocblas_operation, transB: rocblas_operation, m: I, n: I, k: I, alpha: ScalarPtr<T>,
    A: *const T, lda: I, B: *const T, ldb: I, beta: ScalarPtr<T>, C: *mut T, ldc: I,
) -> Result {
    enums!(transA, transB);
    sizes!(m, n, k);
    let (a, b) = (Operand::of_shape(A, transA, [m, k], "lda", lda)?, Operand::of_shape(B, transB, [k, n], "ldb", ldb)?);
    let c = matrix(C, m, n, "ldc", ldc)?;
    if c.is_empty() {
        return Ok(());
    }
    pointers!(beta);
    arrays!(k: alpha);
    let rest = match n == 1 && !b.is_conjugated {
        true => Rest::Vectors { x: b.matrix.column(0), y: c.column(0) },
        false => Rest::Matrices { b, c },
    };
    // SAFETY: the C caller vouches for the factors and the operands.
    unsafe {
        let alpha = if k == 0 { Coefficient::constant(T::ZERO) } else { handle.coefficient(alpha) };
        Product { alpha, a, rest, beta: handle.coefficient(beta), names: ["B", "C"] }.submit(handle)
    }
}
