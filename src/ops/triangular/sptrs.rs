//! `sptrsv` and `sptrsm`, which are `spsv` and `spsm` with their options, analysis and pivot in a descriptor.
#![allow(non_camel_case_types, non_snake_case, reason = "types and arguments have their names in C")]

use super::analysis::pivots;
use super::arguments::check_properties;
use super::generic::{Algorithm, GenericSolve, check_types, matrix_sides, vector_sides};
use super::{AnalysisPolicy, Routine, buffer, solve::RightHandSides};
use crate::base::*;
use crate::objects::{Analyses, DenseMatrix, DenseVector, Handle, SparseMatrix};
use crate::ops::args::{Buffer, Converted, Data, DescribedStage, Input, ScalarTypes, Stage, TypeInputs, scalar_input};
use std::ffi::c_void;

c_enum! {
    /// All but `alg` must be set. `scalar_alpha` is a pointer, which is kept; the others are enums.
    VectorInput as rocsparse_sptrsv_input {
        Alg = 0, Operation = 1, ScalarDatatype = 2, ComputeDatatype = 3, ScalarAlpha = 4, AnalysisPolicy = 5,
    }
}
c_enum! {
    /// All but `alg` and `operation_X` must be set. `scalar_alpha` is a pointer, which is kept; the others are enums.
    SolveInput as rocsparse_sptrsm_input {
        Alg = 0,
        OperationA = 1 => rocsparse_sptrsm_input_operation_A,
        OperationX = 2 => rocsparse_sptrsm_input_operation_X,
        ComputeDatatype = 3, ScalarDatatype = 4, ScalarAlpha = 5, AnalysisPolicy = 6,
    }
}
c_enum! { SolveOutput as rocsparse_sptrsv_output, rocsparse_sptrsm_output { ZeroPivotPosition = 0 } }

impl From<VectorInput> for SolveInput {
    fn from(input: VectorInput) -> Self {
        match input {
            VectorInput::Alg => Self::Alg,
            VectorInput::Operation => Self::OperationA,
            VectorInput::ScalarDatatype => Self::ScalarDatatype,
            VectorInput::ComputeDatatype => Self::ComputeDatatype,
            VectorInput::ScalarAlpha => Self::ScalarAlpha,
            VectorInput::AnalysisPolicy => Self::AnalysisPolicy,
        }
    }
}

pub type rocsparse_sptrsv_descr = Object<SolveDescriptor>;
pub type rocsparse_sptrsm_descr = Object<SolveDescriptor>;

#[derive(Default)]
pub struct SolveDescriptor {
    alg: Input<Algorithm>,
    operation_A: Input<Transpose>,
    operation_X: Input<Transpose>,
    types: TypeInputs,
    alpha: Option<ScalarPtr<c_void>>,
    policy: Input<AnalysisPolicy>,
    is_analysed: bool,
    analyses: Analyses,
}

/// # Safety
/// No other thread is using `descr`, and `data` is null, a scalar, or has `bytes` bytes.
pub unsafe fn set_input(
    descr: Object<SolveDescriptor>, input: Raw<impl CEnum + Into<SolveInput>>, data: *const c_void, bytes: usize,
) -> Result {
    pointers!(descr);
    let (input, data) = (input.parse("input")?.into(), Data::new(data, bytes)?);
    // SAFETY: the C caller keeps other threads from the descriptor, and has stated the data's size.
    unsafe {
        let descr = object_mut!(descr);
        match input {
            SolveInput::ScalarDatatype => descr.types.scalar.set(data),
            SolveInput::ScalarAlpha => data.scalar().map(|alpha| descr.alpha = Some(alpha)),
            _ if descr.is_analysed => Err(error!(InvalidValue, "input = {input:?} cannot change after the analysis")),
            SolveInput::Alg => descr.alg.set(data),
            SolveInput::OperationA => descr.operation_A.set(data),
            SolveInput::OperationX => descr.operation_X.set(data),
            SolveInput::ComputeDatatype => descr.types.compute.set(data),
            SolveInput::AnalysisPolicy => descr.policy.set(data),
        }
    }
}

/// # Safety
/// `data` is null, or has `bytes` bytes where the pointer mode says.
pub unsafe fn get_output(
    handle: &Handle, descr: Object<SolveDescriptor>, output: Raw<SolveOutput>, data: *mut c_void, bytes: usize,
) -> Result {
    pointers!(descr);
    output.parse("output")?;
    let position = Data::new(data, bytes)?.sized::<i64>()?;
    objects!(descr);
    // SAFETY: the C caller vouches for the position, whose size has just been checked.
    unsafe { pivots::zero_in(handle, Routine::Csrsv, &descr.analyses, position.0) }
}

/// Both stages report one size, so that one buffer serves them.
pub fn buffer_size<D>(
    descr: Object<SolveDescriptor>, A: Object<SparseMatrix>, [x, y]: [Object<D>; 2], stage: Raw<DescribedStage>,
    buffer_size_in_bytes: Out<usize>,
) -> Result {
    pointers!(descr, A, x, y);
    stage.parse("stage")?;
    pointers!(buffer_size_in_bytes);
    objects!(A);
    results!(buffer_size_in_bytes = buffer::size(A.rows) + ScalarTypes::ROOM)
}

/// A vector or a matrix, as the right-hand side and the solution.
pub trait Dense {
    const NAMES: [&str; 2];
    fn data_type(&self) -> DataType;
    fn sides(
        handle: &Handle, descr: &SolveDescriptor, stage: Stage, rows: usize, both: [&Self; 2],
    ) -> Result<RightHandSides>;
}

impl Dense for DenseVector {
    const NAMES: [&str; 2] = ["x", "y"];

    fn data_type(&self) -> DataType {
        self.data_type
    }

    #[inline(always)]
    fn sides(_: &Handle, _: &SolveDescriptor, stage: Stage, rows: usize, [x, y]: [&Self; 2]) -> Result<RightHandSides> {
        vector_sides(stage, rows, ScalarPtr::NULL, x, y)
    }
}

impl Dense for DenseMatrix {
    const NAMES: [&str; 2] = ["X", "Y"];

    fn data_type(&self) -> DataType {
        self.data_type
    }

    #[inline(always)]
    fn sides(
        handle: &Handle, descr: &SolveDescriptor, stage: Stage, rows: usize, [X, Y]: [&Self; 2],
    ) -> Result<RightHandSides> {
        let trans_X = descr.operation_X.get_or("operation_X", Transpose::None)?;
        matrix_sides(handle, stage, rows, ScalarPtr::NULL, trans_X, ("X", X), ("Y", Y))
    }
}

/// # Safety
/// The arguments are as `rocsparse_sptrsv` or `rocsparse_sptrsm` documents.
pub unsafe fn solve<D: Dense>(
    handle: &Handle, descr: Object<SolveDescriptor>, A: Object<SparseMatrix>, [x, y]: [Object<D>; 2],
    stage: Raw<DescribedStage>, bytes: usize, buffer: *mut c_void,
) -> Result {
    pointers!(descr, A, x, y);
    enums!(stage);
    let (buffer, to_change) = (Buffer::stated(bytes, buffer)?, descr);
    objects!(descr, A, x, y);
    stage.require_turn(descr.is_analysed)?;
    descr.alg.get_or("alg", Algorithm::Default)?;
    let (trans, types) = (descr.operation_A.get("operation")?, descr.types.get()?);
    check_types(types.compute, [("A", A.data_type), (D::NAMES[0], x.data_type()), (D::NAMES[1], y.data_type())])?;
    check_properties(handle, &A.properties, Routine::Csrsv)?;
    let stage = if stage == DescribedStage::Analysis { Stage::Preprocess } else { Stage::Compute };
    let (mut sides, mut converted) = (D::sides(handle, descr, stage, A.rows, [x, y])?, [Converted::uninit()]);
    let own = Some((&descr.analyses, descr.policy.get("analysis_policy")?));
    // SAFETY: the C caller vouches for the scalar, the arrays and the buffer, and has an analysis to itself. The dense
    // operands have just been found large enough.
    unsafe {
        if stage == Stage::Compute && !sides.y.is_empty() {
            let (alpha, rest) = (scalar_input("scalar_alpha", descr.alpha)?, buffer.after(buffer::size(A.rows))?);
            [sides.alpha] = types.convert(handle, [alpha], &mut converted, rest)?;
        }
        let (buffer_size, temp_buffer) = (Out::NULL, buffer.start.cast().0);
        GenericSolve { trans, matrix: A, sides, stage, buffer_size, temp_buffer, iteration: None, own }
            .dispatch(handle)?;
        if stage == Stage::Preprocess {
            object_mut!(to_change).is_analysed = true;
        }
    }
    Ok(())
}
