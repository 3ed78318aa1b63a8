//! The solves on descriptors, spsv, spitsv and spsm.

use super::arguments::{self, check_properties};
use super::substitution::{Dense, Operands, Substitution};
use super::witness::Stored;
use super::{AnalysisPolicy, Family, buffer};
use crate::base::*;
use crate::objects::{DenseMatrix, DenseVector, Handle, SparseMatrix};
use crate::ops::args;
use crate::ops::triangular::iterate::jacobi::{self, Control};
use crate::sparse::PatternPtr;
use std::ffi::c_void;

c_enum! { Algorithm as rocsparse_spsv_alg { Default = 0 } }
c_enum! { Stage as rocsparse_spsv_stage { Auto = 0, BufferSize = 1, Preprocess = 2, Compute = 3 } }
#[allow(non_camel_case_types)]
pub type rocsparse_spsm_alg = rocsparse_spsv_alg;
#[allow(non_camel_case_types)]
pub type rocsparse_spsm_stage = rocsparse_spsv_stage;
#[allow(non_camel_case_types)]
pub type rocsparse_spitsv_alg = rocsparse_spsv_alg;
#[allow(non_camel_case_types)]
pub type rocsparse_spitsv_stage = rocsparse_spsv_stage;

/// A call of any of them, once its dense operands have been checked.
struct Call<'a> {
    trans: Transpose,
    alpha: ScalarPtr<c_void>,
    matrix: &'a SparseMatrix,
    x: Dense<u8>,
    conjugate_x: bool,
    y: Dense<u8>,
    columns: usize,
    stage: Stage,
    buffer_size: *mut usize,
    temp_buffer: *mut c_void,
    /// Present in spitsv.
    iteration: Option<Control>,
}

fn family(iteration: Option<Control>) -> Family {
    if iteration.is_some() { Family::Csritsv } else { Family::Csrsv }
}

/// Resolves ROCm 5's automatic stage, which ROCm 6 lacks.
fn stage_of(
    handle: &Handle, stage: rocsparse_spsv_stage, buffer_size: *mut usize, temp_buffer: *mut c_void,
) -> Result<Stage> {
    match stage.parse("stage")? {
        Stage::Auto if !handle.is_rocm5() => Err(error!(InvalidValue, "stage = 0 exists only in ROCm 5")),
        Stage::Auto if temp_buffer.is_null() => Ok(Stage::BufferSize),
        Stage::Auto if buffer_size.is_null() => Ok(Stage::Preprocess),
        Stage::Auto => Ok(Stage::Compute),
        stage => Ok(stage),
    }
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
    stage: rocsparse_spsv_stage, buffer_size: *mut usize, temp_buffer: *mut c_void, iteration: Option<Control>,
) -> Result {
    enums!(trans);
    pointers!(alpha);
    objects!(mat, x, y);
    enums!(compute_type);
    alg.parse("alg")?;
    let stage = stage_of(handle, stage, buffer_size, temp_buffer)?;
    if temp_buffer.is_null() {
        pointers!(buffer_size);
    }
    check_types(compute_type, [("mat", mat.data_type), ("x", x.data_type), ("y", y.data_type)])?;
    check_properties(handle, &mat.properties, family(iteration))?;
    if stage == Stage::Compute {
        for (name, size) in [("x", x.size), ("y", y.size)] {
            ensure!(size >= mat.rows, InvalidSize, "{name} has {size} entries, but mat has {} rows", mat.rows);
        }
        args::writable("y", y.read_only)?;
    }
    let (x, y) = (Dense::vector(x.values.cast()), Dense::vector(y.values.cast()));
    let call = Call {
        trans,
        alpha,
        matrix: mat,
        x,
        conjugate_x: false,
        y,
        columns: 1,
        stage,
        buffer_size,
        temp_buffer,
        iteration,
    };
    // SAFETY: the caller's promise.
    unsafe { call.dispatch(handle) }
}

/// # Safety
/// The arguments are as `rocsparse_spsm` documents.
#[allow(non_snake_case, reason = "errors name the arguments as C does")]
pub unsafe fn spsm(
    handle: &Handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, alpha: ScalarPtr<c_void>,
    matA: Object<SparseMatrix>, matB: Object<DenseMatrix>, matC: Object<DenseMatrix>, compute_type: rocsparse_datatype,
    alg: rocsparse_spsm_alg, stage: rocsparse_spsm_stage, buffer_size: *mut usize, temp_buffer: *mut c_void,
) -> Result {
    enums!(trans_A, trans_B);
    pointers!(alpha);
    objects!(matA, matB, matC);
    enums!(compute_type);
    check_types(compute_type, [("matA", matA.data_type), ("matB", matB.data_type), ("matC", matC.data_type)])?;
    alg.parse("alg")?;
    let stage = stage_of(handle, stage, buffer_size, temp_buffer)?;
    check_properties(handle, &matA.properties, Family::Csrsv)?;
    let view = |matrix: &DenseMatrix, transposed: bool| {
        let shape = if transposed { (matrix.cols, matrix.rows) } else { (matrix.rows, matrix.cols) };
        (Dense::matrix(matrix.values.cast(), matrix.ld, (matrix.order == Order::Row) != transposed), shape)
    };
    // ROCm 5 stores the solution as it does B.
    let transposed = trans_B != Transpose::None;
    let ((x, x_shape), (y, y_shape)) = (view(matB, transposed), view(matC, transposed && handle.is_rocm5()));
    let (rows, columns) = (matA.rows, y_shape.1);
    if stage == Stage::Compute {
        for (name, (height, width)) in [("op(matB)", x_shape), ("matC", y_shape)] {
            let fits = height >= rows && width >= columns;
            ensure!(fits, InvalidSize, "{name} is {height} by {width}, but the solution is {rows} by {columns}");
        }
        for (name, dense) in [("matB", matB), ("matC", matC)] {
            let (ld, least) = (dense.ld, if dense.order == Order::Row { dense.cols } else { dense.rows });
            ensure!(ld >= least, InvalidSize, "{name} has ld = {ld}, which is less than {least}");
        }
        args::writable("matC", matC.read_only)?;
        let alike = (rows <= 1 || x.row_stride == y.row_stride) && (columns <= 1 || x.column_stride == y.column_stride);
        ensure!(
            x.values != y.values || alike || rows == 0 || columns == 0,
            InvalidPointer,
            "matC is op(matB)'s memory in another layout; a solve in place needs the same order and ld"
        );
    }
    let conjugate_x = trans_B == Transpose::Conjugate;
    let call = Call {
        trans: trans_A,
        alpha,
        matrix: matA,
        x,
        conjugate_x,
        y,
        columns,
        stage,
        buffer_size,
        temp_buffer,
        iteration: None,
    };
    // SAFETY: the caller's promise.
    unsafe { call.dispatch(handle) }
}

impl Call<'_> {
    unsafe fn dispatch(&self, handle: &Handle) -> Result {
        let SparseMatrix { format, rows, cols, nnz, row_data, col_data, row_type, col_type, .. } = *self.matrix;
        ensure!(
            matches!(format, Format::Csr | Format::Coo),
            NotImplemented,
            "this call takes CSR and COO, not {format:?}"
        );
        ensure!(rows == cols, InvalidSize, "the matrix is {rows} by {cols}, not square");
        let base = self.matrix.properties.base.offset();
        // COO gets offsets of our own, which may have to be wider than its indices.
        let offset_type = if format == Format::Coo && nnz >= <i32 as Index>::MAX { IndexType::I64 } else { row_type };
        with_index_pair!((offset_type, col_type), I, J => {
            let indices = col_data.cast::<J>();
            let stored = match format {
                Format::Coo => Stored::coo(rows, nnz, base, [row_data.cast(), indices]),
                _ => Stored::csr(&PatternPtr { rows, cols, nnz, offsets: row_data.cast::<I>(), indices, base }),
            };
            // SAFETY: the caller's promise.
            unsafe { self.run::<I, J>(handle, stored) }
        })
    }

    unsafe fn run<I: Index, J: Index>(&self, handle: &Handle, stored: Stored) -> Result {
        let Self { trans, matrix, conjugate_x, columns, stage, buffer_size, temp_buffer, iteration, .. } = *self;
        let (data_type, rows) = (matrix.data_type, matrix.rows);
        with_scalar!(data_type, _T => Ok(()))?;
        if stage == Stage::BufferSize {
            let iterated = iteration.map(|_| jacobi::buffer_size(rows, data_type.size()));
            return outputs!(buffer_size = iterated.unwrap_or(buffer::size(rows)));
        }
        if rows == 0 || columns == 0 {
            return Ok(());
        }
        pointers!(temp_buffer);
        ensure!(stored.is_present(), InvalidPointer, "the matrix has rows or entries, but no array for their indices");
        ensure!(matrix.nnz == 0 || !matrix.values.is_null(), InvalidPointer, "the matrix has entries, but no values");
        let request = arguments::request(&matrix.analyses, family(iteration), &matrix.properties, trans, stored);
        // Setting a matrix's pointers retires its analysis, but rocSPARSE lets the caller go on solving.
        let analysis = match request.find::<I>() {
            Some(known) if stage == Stage::Compute => {
                known.triangle.witness.check_shape(stored.shape).map(|()| known)?
            }
            // SAFETY: `dispatch` chose `I` and `J` from the descriptor, whose arrays the C interface vouches for.
            _ => match unsafe { request.analyse::<I, J>(handle, AnalysisPolicy::Reuse) } {
                // A capture cannot analyse. Like rocSPARSE it goes on with what it has, which each solve checks.
                Err(refusal) if refusal.status == Status::NotImplemented => request.find_latest().ok_or(refusal)?,
                outcome => outcome.and_then(|()| request.require())?,
            },
        };
        if stage == Stage::Preprocess {
            return Ok(());
        }
        with_scalar!(data_type, T => {
            // SAFETY: the caller's promise.
            unsafe {
                let (alpha, x, y) = (handle.coefficient(self.alpha), self.x.cast(), self.y.cast());
                let operands = Operands { alpha, x, conjugate_x, y, columns };
                let system = Substitution::<T, I>::new(&request, analysis, trans, matrix.values.cast(), operands, temp_buffer);
                match iteration {
                    Some(control) => jacobi::iterate(handle, system, control),
                    None => handle.submit(system),
                }
            }
        })
    }
}
