//! The solves on descriptors: spsv, spitsv and spsm, and what sptrsv and sptrsm share with them.
#![allow(non_camel_case_types, non_snake_case, reason = "types and arguments have their names in C")]

use super::analysis::{PatternShape, Request};
use super::arguments::check_properties;
use super::iterate::jacobi::{self, Control};
use super::solve::{RightHandSides, Substitution};
use super::{AnalysisPolicy, Routine, buffer};
use crate::base::*;
use crate::objects::{Analyses, DenseMatrix, DenseVector, Handle, SparseMatrix};
use crate::ops::args::{Stage, matrix::Named, report_size, writable};
use crate::sparse::{MatPtr, SparsePtr};
use std::ffi::c_void;

c_enum! {
    Algorithm as rocsparse_spsv_alg, rocsparse_spsm_alg, rocsparse_spitsv_alg, rocsparse_sptrsv_alg, rocsparse_sptrsm_alg {
        Default = 0,
    }
}
c_enum! {
    SolveStage as rocsparse_spsv_stage, rocsparse_spsm_stage, rocsparse_spitsv_stage {
        Auto = 0 => _, BufferSize = 1, Preprocess = 2, Compute = 3,
    }
}

/// A call of any of them, once its dense operands have been checked.
pub(super) struct GenericSolve<'a> {
    pub trans: Transpose,
    pub matrix: &'a SparseMatrix,
    pub sides: RightHandSides,
    pub stage: Stage,
    pub buffer_size: Out<usize>,
    pub temp_buffer: *mut c_void,
    /// Present in spitsv.
    pub iteration: Option<Control>,
    /// In sptrsv and sptrsm, where the call's own descriptor keeps its analysis, and whether that may be the matrix's.
    pub own: Option<(&'a Analyses, AnalysisPolicy)>,
}

fn routine(iteration: Option<Control>) -> Routine {
    if iteration.is_some() { Routine::Csritsv } else { Routine::Csrsv }
}

/// Given a buffer, the automatic stage analyses if `buffer_size` is null, and otherwise solves.
fn with_buffer(buffer_size: Out<usize>) -> Stage {
    if buffer_size.is_null() { Stage::Preprocess } else { Stage::Compute }
}

#[inline(always)]
pub(super) fn check_types(compute_type: DataType, operands: [(&str, DataType); 3]) -> Result {
    for (name, held) in operands {
        ensure!(held == compute_type, NotImplemented, "{name} holds {held:?}, but compute_type = {compute_type:?}");
    }
    Ok(())
}

/// # Safety
/// The arguments are as `rocsparse_spsv` documents or, with an `iteration`, as `rocsparse_spitsv` does.
pub unsafe fn spsv(
    handle: &Handle, trans: rocsparse_operation, alpha: ScalarPtr<c_void>, mat: Object<SparseMatrix>,
    x: Object<DenseVector>, y: Object<DenseVector>, compute_type: rocsparse_datatype, alg: rocsparse_spsv_alg,
    stage: rocsparse_spsv_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void, iteration: Option<Control>,
) -> Result {
    enums!(trans);
    pointers!(alpha);
    objects!(mat, x, y);
    enums!(compute_type);
    alg.parse("alg")?;
    let stage = Stage::new(handle, stage.parse("stage")?, temp_buffer, with_buffer(buffer_size))?;
    if temp_buffer.is_null() {
        pointers!(buffer_size);
    }
    check_types(compute_type, [("mat", mat.data_type), ("x", x.data_type), ("y", y.data_type)])?;
    check_properties(handle, &mat.properties, routine(iteration))?;
    let sides = vector_sides(stage, mat.rows, alpha, x, y)?;
    let call = GenericSolve { trans, matrix: mat, sides, stage, buffer_size, temp_buffer, iteration, own: None };
    // SAFETY: the C caller vouches for the descriptors' arrays, and the vectors have just been found long enough.
    unsafe { call.dispatch(handle) }
}

/// At the compute stage, refuses vectors that do not serve a matrix with `rows` rows.
#[inline(always)]
pub(super) fn vector_sides(
    stage: Stage, rows: usize, alpha: ScalarPtr<c_void>, x: &DenseVector, y: &DenseVector,
) -> Result<RightHandSides> {
    if stage == Stage::Compute {
        for (name, size) in [("x", x.size), ("y", y.size)] {
            ensure!(size >= rows, InvalidSize, "{name} has {size} entries, but the matrix has {rows} rows");
        }
        writable("y", y.read_only)?;
    }
    Ok(RightHandSides::vectors(alpha, x.values, y.values, rows))
}

/// # Safety
/// The arguments are as `rocsparse_spsm` documents.
pub unsafe fn spsm(
    handle: &Handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, alpha: ScalarPtr<c_void>,
    matA: Object<SparseMatrix>, matB: Object<DenseMatrix>, matC: Object<DenseMatrix>, compute_type: rocsparse_datatype,
    alg: rocsparse_spsm_alg, stage: rocsparse_spsm_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
) -> Result {
    enums!(trans_A, trans_B);
    pointers!(alpha);
    objects!(matA, matB, matC);
    enums!(compute_type);
    check_types(compute_type, [("matA", matA.data_type), ("matB", matB.data_type), ("matC", matC.data_type)])?;
    alg.parse("alg")?;
    let stage = Stage::new(handle, stage.parse("stage")?, temp_buffer, with_buffer(buffer_size))?;
    check_properties(handle, &matA.properties, Routine::Csrsv)?;
    let sides = matrix_sides(handle, stage, matA.rows, alpha, trans_B, ("matB", matB), ("matC", matC))?;
    let (trans, matrix) = (trans_A, matA);
    let call = GenericSolve { trans, matrix, sides, stage, buffer_size, temp_buffer, iteration: None, own: None };
    // SAFETY: the C caller vouches for the descriptors' arrays, and the dense ones have just been found large enough.
    unsafe { call.dispatch(handle) }
}

/// As `vector_sides`, for right-hand sides `op(B)` and a solution C.
#[inline(always)]
pub(super) fn matrix_sides(
    handle: &Handle, stage: Stage, rows: usize, alpha: ScalarPtr<c_void>, trans_B: Transpose,
    (B, matB): Named<&DenseMatrix>, (C, matC): Named<&DenseMatrix>,
) -> Result<RightHandSides> {
    let trans_C = if handle.release.spsm_transposes_solution() { trans_B } else { Transpose::None };
    let (x, y) = (matB.after(trans_B), matC.after(trans_C));
    let cols = y.cols;
    if stage == Stage::Compute {
        for (name, dense, MatPtr { rows: height, cols: width, .. }) in [(B, matB, x), (C, matC, y)] {
            let fits = height >= rows && width >= cols;
            ensure!(fits, InvalidSize, "op({name}) is {height} by {width}, but the solution is {rows} by {cols}");
            let (ld, least) = (dense.ld, if dense.order == Order::Row { dense.cols } else { dense.rows });
            ensure!(ld >= least, InvalidSize, "{name} has ld = {ld}, which is less than {least}");
        }
        writable(C, matC.read_only)?;
        let alike = (rows <= 1 || x.row_stride == y.row_stride) && (cols <= 1 || x.col_stride == y.col_stride);
        ensure!(
            x.values != y.values || alike || rows == 0 || cols == 0,
            InvalidPointer,
            "{C} uses the same memory as op({B}) in another layout; a solve in place needs the same order and ld"
        );
    }
    let [x, y] = [x, y].map(|dense| MatPtr { rows, cols, ..dense });
    Ok(RightHandSides { alpha, x, conjugate_x: trans_B == Transpose::Conjugate, y })
}

impl GenericSolve<'_> {
    /// # Safety
    /// The arrays and `alpha` are as the C interface requires.
    pub unsafe fn dispatch(&self, handle: &Handle) -> Result {
        let SparseMatrix { format, rows, cols, nnz, .. } = *self.matrix;
        let is_taken = matches!(format, Format::Csr | Format::Coo);
        ensure!(is_taken, NotImplemented, "this call takes CSR and COO, not {format:?}");
        ensure!(rows == cols, InvalidSize, "the matrix is {rows} by {cols}, not square");
        let stored = self.matrix.stored()?;
        let (row_type, col_type) = stored.index_types();
        // COO gets offsets of our own, which may have to be wider than its indices.
        let offset_type = if format == Format::Coo && nnz >= <i32 as Index>::MAX { IndexType::I64 } else { row_type };
        // SAFETY: `stored` holds the descriptor's arrays.
        with_index_pair!((offset_type, col_type), I, J => unsafe { self.run::<I, J>(handle, stored) })
    }

    /// # Safety
    /// As for `dispatch`.
    #[inline(always)]
    unsafe fn run<I: Index, J: Index>(&self, handle: &Handle, stored: SparsePtr) -> Result {
        let Self { trans, matrix, sides, stage, buffer_size, temp_buffer, iteration, own } = *self;
        let (data_type, rows) = (matrix.data_type, matrix.rows);
        with_scalar!(data_type, _T => Ok(()))?;
        if stage == Stage::BufferSize {
            let iterated = iteration.map(|_| jacobi::buffer_size(rows, data_type.size()));
            return report_size(handle, buffer_size, iterated.unwrap_or(buffer::size(rows)));
        }
        if sides.y.is_empty() {
            return Ok(());
        }
        pointers!(temp_buffer);
        let shape = PatternShape::of(&stored);
        let [row_data, columns] = shape.lens();
        let is_missing =
            (row_data > 0 && stored.row_data.start.is_null()) || (columns > 0 && stored.columns.start.is_null());
        ensure!(!is_missing, InvalidPointer, "the matrix has rows or entries, but no array for their indices");
        ensure!(matrix.nnz == 0 || !matrix.values.is_null(), InvalidPointer, "the matrix has entries, but no values");
        let (info, policy) = own.unwrap_or((&matrix.analyses, AnalysisPolicy::Reuse));
        let request = Request::new(info, routine(iteration), &matrix.properties, trans, stored);
        let analyse = || {
            let in_matrix = Request { info: &matrix.analyses, ..request };
            // SAFETY: the C caller vouches for the descriptor's arrays.
            unsafe { in_matrix.analyse::<I, J>(handle, policy) }?;
            if own.is_some() { in_matrix.lend_to::<I>(info) } else { Ok(()) }
        };
        // Setting a matrix's pointers retires its analysis, but rocSPARSE lets the caller go on solving.
        let analysis = match request.find::<I>() {
            Some(known) if stage == Stage::Compute => known.triangle.digest.check_shape(shape).map(|()| known)?,
            _ => match analyse() {
                // A capture cannot analyse. Like rocSPARSE it goes on with what it has, which each solve checks.
                Err(refusal) if refusal.status == Status::NotImplemented => request.find_latest().ok_or(refusal)?,
                outcome => outcome.and_then(|()| request.require())?,
            },
        };
        if stage == Stage::Preprocess {
            return Ok(());
        }
        // SAFETY: the C caller vouches for the arrays and `alpha`, and `check_types` has found them to hold `T`s.
        with_scalar!(data_type, T => unsafe {
            let system = Substitution::<T, I>::new(handle, &request, analysis, sides, temp_buffer);
            match iteration {
                Some(control) => jacobi::iterate(handle, system, control),
                None => handle.submit(system),
            }
        })
    }
}
