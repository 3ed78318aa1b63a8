//! The solves on descriptors: spsv, spitsv and spsm.
#![allow(non_camel_case_types, non_snake_case, reason = "types and arguments have their names in C")]

use super::analysis::{PatternShape, Request};
use super::arguments::check_properties;
use super::iterate::jacobi::{self, Control};
use super::solve::{RightHandSides, Substitution};
use super::{AnalysisPolicy, Routine, buffer};
use crate::base::*;
use crate::objects::{DenseMatrix, DenseVector, Handle, SparseMatrix};
use crate::ops::args::{Stage, report_size, writable};
use crate::sparse::{MatPtr, SparsePtr};
use std::ffi::c_void;

c_enum! { Algorithm as rocsparse_spsv_alg, rocsparse_spsm_alg, rocsparse_spitsv_alg { Default = 0 } }
c_enum! {
    SolveStage as rocsparse_spsv_stage, rocsparse_spsm_stage, rocsparse_spitsv_stage {
        Auto = 0 => _, BufferSize = 1, Preprocess = 2, Compute = 3,
    }
}

/// A call of any of them, once its dense operands have been checked.
struct GenericSolve<'a> {
    trans: Transpose,
    matrix: &'a SparseMatrix,
    sides: RightHandSides,
    stage: Stage,
    buffer_size: Out<usize>,
    temp_buffer: *mut c_void,
    /// Present in spitsv.
    iteration: Option<Control>,
}

fn routine(iteration: Option<Control>) -> Routine {
    if iteration.is_some() { Routine::Csritsv } else { Routine::Csrsv }
}

/// Given a buffer, the automatic stage analyses if `buffer_size` is null, and otherwise solves.
fn with_buffer(buffer_size: Out<usize>) -> Stage {
    if buffer_size.is_null() { Stage::Preprocess } else { Stage::Compute }
}

fn check_types(compute_type: DataType, operands: [(&str, DataType); 3]) -> Result {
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
    if stage == Stage::Compute {
        for (name, size) in [("x", x.size), ("y", y.size)] {
            ensure!(size >= mat.rows, InvalidSize, "{name} has {size} entries, but mat has {} rows", mat.rows);
        }
        writable("y", y.read_only)?;
    }
    let sides = RightHandSides::vectors(alpha, x.values, y.values, mat.rows);
    // SAFETY: the C caller vouches for the descriptors' arrays, and the vectors have just been found long enough.
    unsafe { GenericSolve { trans, matrix: mat, sides, stage, buffer_size, temp_buffer, iteration }.dispatch(handle) }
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
    let trans_C = if handle.release.spsm_transposes_solution() { trans_B } else { Transpose::None };
    let (x, y) = (matB.after(trans_B), matC.after(trans_C));
    let (rows, cols) = (matA.rows, y.cols);
    if stage == Stage::Compute {
        for (name, MatPtr { rows: height, cols: width, .. }) in [("op(matB)", x), ("matC", y)] {
            let fits = height >= rows && width >= cols;
            ensure!(fits, InvalidSize, "{name} is {height} by {width}, but the solution is {rows} by {cols}");
        }
        for (name, dense) in [("matB", matB), ("matC", matC)] {
            let (ld, least) = (dense.ld, if dense.order == Order::Row { dense.cols } else { dense.rows });
            ensure!(ld >= least, InvalidSize, "{name} has ld = {ld}, which is less than {least}");
        }
        writable("matC", matC.read_only)?;
        let alike = (rows <= 1 || x.row_stride == y.row_stride) && (cols <= 1 || x.col_stride == y.col_stride);
        ensure!(
            x.values != y.values || alike || rows == 0 || cols == 0,
            InvalidPointer,
            "matC is op(matB)'s memory in another layout; a solve in place needs the same order and ld"
        );
    }
    let [x, y] = [x, y].map(|dense| MatPtr { rows, cols, ..dense });
    let sides = RightHandSides { alpha, x, conjugate_x: trans_B == Transpose::Conjugate, y };
    let call = GenericSolve { trans: trans_A, matrix: matA, sides, stage, buffer_size, temp_buffer, iteration: None };
    // SAFETY: the C caller vouches for the descriptors' arrays, and the dense ones have just been found large enough.
    unsafe { call.dispatch(handle) }
}

impl GenericSolve<'_> {
    /// # Safety
    /// The arrays and `alpha` are as the C interface requires.
    unsafe fn dispatch(&self, handle: &Handle) -> Result {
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
        let Self { trans, matrix, sides, stage, buffer_size, temp_buffer, iteration } = *self;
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
        let request = Request::new(&matrix.analyses, routine(iteration), &matrix.properties, trans, stored);
        // Setting a matrix's pointers retires its analysis, but rocSPARSE lets the caller go on solving.
        let analysis = match request.find::<I>() {
            Some(known) if stage == Stage::Compute => known.triangle.digest.check_shape(shape).map(|()| known)?,
            // SAFETY: the C caller vouches for the descriptor's arrays.
            _ => match unsafe { request.analyse::<I, J>(handle, AnalysisPolicy::Reuse) } {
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
