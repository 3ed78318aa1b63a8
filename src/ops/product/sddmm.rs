//! The product of two dense matrices, computed only at the entries of a sparse one.
#![allow(non_snake_case, reason = "messages name the arguments as C does")]

use super::generic::{dense, operands, report_size, require_elements, require_pattern};
use super::operands::Dense;
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{DenseMatrix, Handle, SparseMatrix};
use crate::ops::args;
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::SparsePtr;
use std::ffi::c_void;

c_enum! { SddmmAlgorithm as rocsparse_sddmm_alg { Default = 0, Dense = 1 } }

/// Each entry of C becomes `alpha` times the dot product of two lines, plus `beta` times itself. C is not empty.
#[derive(Clone, Copy)]
pub struct Sample<T> {
    pub(super) c: SparsePtr,
    /// The first has a row of `depth` elements for each stored row of C, and the second for each stored column.
    pub(super) lines: [Dense; 2],
    /// 0 if the dense matrices go unread.
    pub(super) depth: usize,
    pub(super) alpha: Coefficient<T>,
    pub(super) beta: Coefficient<T>,
}

impl<T: Scalar> Operation for Sample<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.c.list_pattern(1, list);
        list.writes("the value array of C", &mut self.c.values, self.c.nnz.saturating_mul(size_of::<T>()));
        for (lines, count) in self.lines.iter_mut().zip([self.c.rows, self.c.cols]).filter(|_| self.depth > 0) {
            let bytes = lines.bytes(1, count, self.depth, size_of::<T>());
            list.reads("a dense input", &mut lines.values, bytes);
        }
        self.alpha.list("alpha", list);
        self.beta.list("beta", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.c.validate(1) }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { if super::cpu::sample(self)? { Ok(()) } else { self.check() } }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the caller's promise.
        unsafe { super::cuda::sample(self, queue) }
    }
}

/// Which of the three calls it is.
#[derive(Clone, Copy)]
pub enum Stage {
    BufferSize(*mut usize),
    Preprocess,
    Compute(*mut c_void),
}

/// # Safety
/// The descriptors are null or live, and so are their arrays.
pub unsafe fn sddmm(
    handle: &Handle, opA: rocsparse_operation, opB: rocsparse_operation, alpha: ScalarPtr<c_void>,
    A: Object<DenseMatrix>, B: Object<DenseMatrix>, beta: ScalarPtr<c_void>, C: Object<SparseMatrix>,
    compute_type: rocsparse_datatype, alg: rocsparse_sddmm_alg, stage: Stage,
) -> Result {
    enums!(opA, opB);
    pointers!(alpha, beta);
    objects!(A, B, C);
    enums!(compute_type, alg);
    let types = [A.data_type, B.data_type, C.data_type];
    ensure!(
        types == [compute_type; 3],
        NotImplemented,
        "A, B and C hold {types:?}, but compute_type is {compute_type:?}"
    );
    // ROCm 5 takes the conjugate transpose for the plain one, which is right only for real values.
    let is_complex = with_scalar!(compute_type, T => Ok(T::IS_COMPLEX))?;
    let conjugates = [opA, opB].contains(&Transpose::Conjugate) && handle.pick(is_complex, true);
    ensure!(!conjugates, NotImplemented, "this call does not take the operation Conjugate");
    let format = C.format;
    ensure!(
        !matches!(format, Format::Bsr | Format::Bell),
        NotImplemented,
        "this call does not take the format {format:?}"
    );
    let of = operands(C, Transpose::None, Ptr::NULL, Ptr::NULL)?;
    // rocSPARSE's dense algorithm refuses a null buffer, so its callers must get one to allocate.
    let bytes = if alg == SddmmAlgorithm::Dense { 4 } else { 0 };
    let temp_buffer = match stage {
        // SAFETY: the caller's promise.
        Stage::BufferSize(buffer_size) => return unsafe { report_size(handle, buffer_size, bytes) },
        Stage::Preprocess => return Ok(()),
        Stage::Compute(_) if of.a.is_empty() => return Ok(()),
        Stage::Compute(temp_buffer) => temp_buffer,
    };
    arrays!(bytes: temp_buffer);
    args::writable("C", C.read_only)?;
    let counts = [A.batch_count, B.batch_count, C.batch_count];
    ensure!(counts == [1; 3], InvalidValue, "the batch counts of A, B and C are {counts:?}, but this call takes none");
    require_pattern(&of.a)?;
    ensure!(!C.values.is_null(), InvalidPointer, "C has no values");
    let depth = if opA == Transpose::None { A.cols } else { A.rows };
    if depth > 0 {
        require_elements("A", A, opA, C.rows, depth)?;
        require_elements("B", B, opB, depth, C.cols)?;
        ensure!(!A.values.is_null() && !B.values.is_null(), InvalidPointer, "a dense input has no values");
    }
    let (rows, columns) =
        (dense(A, opA), dense(B, if opB == Transpose::None { Transpose::Plain } else { Transpose::None }));
    let lines = if of.transposed { [columns, rows] } else { [rows, columns] };
    // SAFETY: the caller's promise.
    with_scalar!(compute_type, T => unsafe {
        let (alpha, beta) = (handle.coefficient::<T, _>(alpha), handle.coefficient(beta));
        let depth = if alpha.known() == Some(T::ZERO) { 0 } else { depth };
        handle.submit(Sample { c: of.a, lines, depth, alpha, beta })
    })
}
