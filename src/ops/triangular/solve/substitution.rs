//! The triangular solve: `op(A) · Y = alpha · X`, for one column or many.

use super::analysis::{Entry, Request};
use super::block::Block;
use super::witness::Stored;
use super::{cpu, cuda};
use crate::backend::cuda::{KernelArgument, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Coefficient, Operation, When};
use std::{ffi::c_void, sync::Arc};

/// A dense matrix or vector; `Dense` in `kernels/triangular/substitute.cu`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Dense<T> {
    pub values: Ptr<T>,
    pub row_stride: usize,
    pub column_stride: usize,
}

// SAFETY: `Dense<T>` in kernels.
unsafe impl<T> KernelArgument for Dense<T> {}

impl<T> Dense<T> {
    pub fn vector(values: Ptr<T>) -> Self {
        Self { values, row_stride: 1, column_stride: 0 }
    }

    /// A matrix whose columns are `ld` apart or, if `by_rows`, whose rows are.
    pub fn matrix(values: Ptr<T>, ld: usize, by_rows: bool) -> Self {
        let (row_stride, column_stride) = if by_rows { (ld, 1) } else { (1, ld) };
        Self { values, row_stride, column_stride }
    }

    pub fn cast<U>(self) -> Dense<U> {
        Dense { values: self.values.cast(), row_stride: self.row_stride, column_stride: self.column_stride }
    }

    fn len(&self, rows: usize, columns: usize) -> usize {
        (rows - 1) * self.row_stride + (columns - 1) * self.column_stride + 1
    }
}

/// The dense side of a solve. There is at least one column, and `x` and `y` are the same or apart.
#[derive(Clone, Copy)]
pub struct Operands<T> {
    pub alpha: Coefficient<T>,
    pub x: Dense<T>,
    pub conjugate_x: bool,
    pub y: Dense<T>,
    pub columns: usize,
}

pub struct Substitution<T, P> {
    pub analysis: Arc<Entry<P>>,
    pub stored: Stored,
    pub block: Option<Block>,
    pub values: Ptr<T>,
    pub conjugate: bool,
    pub diag_type: DiagType,
    pub operands: Operands<T>,
    /// Where threads tell each other which rows are finished.
    pub buffer: Ptr<u8>,
}

/// What a solve uses of the buffer: room to align it, a counter, and for each row a flag or, on a GPU, a value of any type.
pub fn buffer_bytes(rows: usize) -> usize {
    16 + size_of::<C64>() * rows
}

impl<T: Scalar, P: Index> Substitution<T, P> {
    #[inline(always)]
    pub fn new(
        request: &Request<'_>, analysis: Arc<Entry<P>>, trans: Transpose, values: Ptr<T>, operands: Operands<T>,
        buffer: *mut c_void,
    ) -> Self {
        let Request { stored, diag_type, block, .. } = *request;
        let conjugate = trans == Transpose::Conjugate;
        Self { analysis, stored, block, values, conjugate, diag_type, operands, buffer: Ptr::new(buffer) }
    }
}

impl<T: Scalar> Substitution<T, i32> {
    /// From the arguments of a typed call on one vector.
    ///
    /// # Safety
    /// `alpha` is null, or as the pointer mode says.
    #[inline(always)]
    pub unsafe fn of_vectors(
        handle: &Handle, request: &Request<'_>, trans: Transpose, alpha: ScalarPtr<T>, values: Ptr<T>, x: *const T,
        y: *mut T, temp_buffer: *mut c_void,
    ) -> Result<Self> {
        pointers!(x, y, temp_buffer, alpha);
        // SAFETY: the caller's promise.
        let alpha = unsafe { handle.coefficient(alpha) };
        let (x, y) = (Dense::vector(Ptr::new(x)), Dense::vector(Ptr::new(y)));
        let operands = Operands { alpha, x, conjugate_x: false, y, columns: 1 };
        Ok(Self::new(request, request.require()?, trans, values, operands, temp_buffer))
    }
}

impl<T: Scalar, P: Index> Operation for Substitution<T, P> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (shape, Operands { alpha, x, y, columns, .. }) = (self.stored.shape, &mut self.operands);
        let rows = shape.rows * self.block.map_or(1, |block| block.dim);
        let (x_len, y_len) = (x.len(rows, *columns), y.len(rows, *columns));
        self.stored.list(list);
        list.reads("the matrix's values", &mut self.values, shape.nnz * Block::area(self.block));
        alpha.list("alpha", list);
        list.reads("the right-hand side", &mut x.values, x_len);
        list.writes("the solution", &mut y.values, y_len);
        list.scratch("temp_buffer", &mut self.buffer, buffer_bytes(shape.rows));
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.analysis.triangle.witness.check(&self.stored, true) }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            self.analysis.triangle.witness.check(&self.stored, false)?;
            cpu::substitute(self);
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        self.block.is_none() && self.analysis.triangle.on_device.is_some()
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the caller's promise.
        unsafe { cuda::substitute(self, queue) }
    }
}
