//! The triangular solve: `op(A) · Y = alpha · X`, for one column or many.

mod block_cpu;
mod cpu;
mod cuda;
mod prefetch;
mod rows;
pub mod typed;
mod wide_cpu;

pub(super) use prefetch::Prefetcher;

use super::analysis::{IndexArrays, PackedTriangle, Request, RoutineAnalysis, list_pattern, pivots::Pivots};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::{BlockShape, MatPtr, SparsePtr};
use std::{ffi::c_void, sync::Arc};

/// The dense side of a call, in any value type. `x` and `y` have the solution's size, and are the same or apart.
#[derive(Clone, Copy)]
pub struct RightHandSides {
    pub alpha: ScalarPtr<c_void>,
    pub x: MatPtr<c_void>,
    pub conjugate_x: bool,
    pub y: MatPtr<c_void>,
}

impl RightHandSides {
    #[inline(always)]
    pub fn vectors<T>(alpha: ScalarPtr<T>, x: Ptr<T>, y: Ptr<T>, len: usize) -> Self {
        let (x, y) = (MatPtr::vector(x.cast(), len), MatPtr::vector(y.cast(), len));
        Self { alpha: ScalarPtr(alpha.0.cast()), x, conjugate_x: false, y }
    }
}

/// A solve with at least one row and one column, whose analysis is of a matrix of this shape.
pub(super) struct Substitution<T, P> {
    pub analysis: Arc<RoutineAnalysis<P>>,
    pub matrix: SparsePtr,
    block: Option<BlockShape>,
    pub conjugate: bool,
    pub diag_type: DiagType,
    pub alpha: Coefficient<T>,
    pub x: MatPtr<T>,
    conjugate_x: bool,
    pub y: MatPtr<T>,
    /// Where a kernel's threads tell each other which rows are finished.
    pub buffer: Ptr<u8>,
}

/// `op(A)` in host memory.
#[derive(Clone, Copy)]
pub(super) struct TriangleRef<'a, T, P> {
    pub packed: &'a PackedTriangle<P>,
    pub values: &'a [T],
    pub conjugate: bool,
    /// Whether the diagonal is used, instead of being taken as 1.
    pub divides: bool,
    pub pivots: &'a Pivots,
}

/// A whole solve in host memory. Only `Substitution::cpu` makes one, so the arrays have every row and position that
/// the triangle names, and nothing else uses `y`. It and `x` stay addresses, since they may be the same.
struct SolveRef<'a, T, P> {
    a: TriangleRef<'a, T, P>,
    block: Option<BlockShape>,
    alpha: T,
    x: MatPtr<T>,
    conjugate_x: bool,
    y: MatPtr<T>,
}

impl<T: Scalar, P: Index> Substitution<T, P> {
    /// # Safety
    /// `alpha` is not null, and in host mode points to a `T`.
    #[inline(always)]
    pub unsafe fn new(
        handle: &Handle, request: &Request<'_>, analysis: Arc<RoutineAnalysis<P>>, sides: RightHandSides,
        buffer: *mut c_void,
    ) -> Self {
        let (Request { matrix, block, conjugate, diag_type, .. }, conjugate_x) = (*request, sides.conjugate_x);
        // SAFETY: the export has refused a null `alpha`, and the C caller vouches for its type.
        let (alpha, x, y) = (unsafe { handle.coefficient(sides.alpha) }, sides.x.cast(), sides.y.cast());
        Self { analysis, matrix, block, conjugate, diag_type, alpha, x, conjugate_x, y, buffer: Ptr::new(buffer) }
    }

    /// A solve with `alpha = 1` that has no dense operands yet.
    pub fn unbound(request: &Request<'_>) -> Result<Self> {
        let (Request { matrix, block, conjugate, diag_type, .. }, analysis) = (*request, request.require()?);
        let (alpha, none, buffer) = (Coefficient::constant(T::ONE), MatPtr::vector(Ptr::NULL, 0), Ptr::NULL);
        Ok(Self { analysis, matrix, block, conjugate, diag_type, alpha, x: none, conjugate_x: false, y: none, buffer })
    }

    /// The same solve on other arrays, whose solution replaces its right-hand sides.
    pub fn in_place(&self, matrix: SparsePtr, sides: MatPtr<T>, buffer: Ptr<u8>) -> Self {
        Self { analysis: self.analysis.clone(), matrix, x: sides, y: sides, buffer, ..*self }
    }

    #[inline(always)]
    fn values_len(&self) -> usize {
        self.matrix.nnz * self.block.map_or(1, BlockShape::area)
    }

    /// Starts the solve on the CPU: refuses a changed pattern, forgets the last call's pivots and views the matrix.
    ///
    /// # Safety
    /// As for `Operation::cpu`.
    #[inline(always)]
    pub unsafe fn start(&self) -> Result<TriangleRef<'_, T, P>> {
        let RoutineAnalysis { triangle, pivots, .. } = &*self.analysis;
        // SAFETY: the runtime has put the listed arrays in host memory, and a solve only reads these.
        let (arrays, values) =
            unsafe { (IndexArrays::of(&self.matrix), self.matrix.values.cast().slice(self.values_len())) };
        triangle.digest.check_samples(arrays)?;
        pivots.restart(triangle.structural_pivot(self.diag_type));
        let (conjugate, divides) = (self.conjugate, self.diag_type == DiagType::NonUnit);
        Ok(TriangleRef { packed: triangle.packed(), values, conjugate, divides, pivots })
    }
}

impl<T: Scalar, P: Index> Operation for Substitution<T, P> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (value_bytes, x_len, y_len) =
            (self.values_len().saturating_mul(size_of::<T>()), self.x.span(), self.y.span());
        list_pattern(&mut self.matrix, list);
        list.reads("the matrix's values", &mut self.matrix.values, value_bytes);
        self.alpha.list("alpha", list);
        list.reads("the right-hand side", &mut self.x.values, x_len);
        list.writes("the solution", &mut self.y.values, y_len);
        // Room to align it, a counter, and a value of any type for each row.
        list.scratch("temp_buffer", &mut self.buffer, 16 + size_of::<C64>() * self.matrix.rows);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has put the index arrays in host memory.
        self.analysis.triangle.digest.check_all(unsafe { IndexArrays::of(&self.matrix) })
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has put the listed arrays and `alpha` in host memory.
        let (a, alpha) = unsafe { (self.start()?, self.alpha.get()) };
        cpu::substitute(&SolveRef { a, block: self.block, alpha, x: self.x, conjugate_x: self.conjugate_x, y: self.y });
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        self.analysis.triangle.on_device.is_some()
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the runtime has found the listed arrays within the queue's reach.
        unsafe { cuda::substitute(self, queue) }
    }
}
