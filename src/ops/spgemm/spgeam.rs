//! `spgeam`: the descriptor, the argument checks and the stages of a sum of generic matrices.
#![allow(non_camel_case_types, non_snake_case, reason = "types and arguments have their names in C")]

use super::Writes;
use super::fill::FillEntries;
use super::generic::{Algorithm, names, operand, require_like};
use super::kept_offsets::{CountAside, KeptOffsets, WriteOffsets};
use super::terms::{Operand, Terms};
use crate::base::*;
use crate::objects::{Handle, SparseMatrix};
use crate::ops::args::matrix::{Names, require};
use crate::ops::args::*;
use crate::primitives::TempBuffer;
use crate::runtime::Coefficient;
use crate::sparse::BlockShape;
use std::{any::Any, ffi::c_void, sync::Arc};

c_enum! {
    /// The options of `rocsparse_spgeam`, all of which you must set. For the two scalars, the descriptor keeps the
    /// pointer that you pass. The other options are enums.
    SumInput as rocsparse_spgeam_input {
        Alg = 0, ScalarDatatype = 1, ComputeDatatype = 2,
        OperationA = 3 => rocsparse_spgeam_input_operation_A,
        OperationB = 4 => rocsparse_spgeam_input_operation_B,
        ScalarAlpha = 5, ScalarBeta = 6,
    }
}
c_enum! { SumOutput as rocsparse_spgeam_output { Nnz = 0 } }
c_enum! {
    /// The stages of `rocsparse_spgeam`. With one descriptor, use either `analysis` and `compute`, or the symbolic and
    /// numeric stages.
    SumStage as rocsparse_spgeam_stage {
        Analysis = 1, Compute = 2, SymbolicAnalysis = 3, SymbolicCompute = 4, NumericAnalysis = 5, NumericCompute = 6,
    }
}

impl SumStage {
    #[inline(always)]
    fn require_turn(self, latest: Option<Self>) -> Result {
        use SumStage::*;
        let Some(latest) = latest else {
            ensure!(
                !matches!(self, Compute | SymbolicCompute),
                InvalidValue,
                "stage = {self:?} needs its analysis first"
            );
            return Ok(());
        };
        let follows = match latest {
            Analysis | Compute => self == Compute,
            SymbolicAnalysis => self == SymbolicCompute,
            SymbolicCompute | NumericCompute => matches!(self, NumericAnalysis | NumericCompute),
            NumericAnalysis => self == NumericCompute,
        };
        ensure!(follows, InvalidValue, "stage = {self:?} cannot follow {latest:?}");
        Ok(())
    }

    /// Which of C's entries it writes. An analysis writes none, and needs no C.
    fn writes(self) -> Option<Writes> {
        match self {
            Self::Compute => Some(Writes::Both),
            Self::SymbolicCompute => Some(Writes::Indices),
            Self::NumericCompute => Some(Writes::Values),
            _ => None,
        }
    }
}

pub type rocsparse_spgeam_descr = Object<SumDescriptor>;

#[derive(Default)]
pub struct SumDescriptor {
    alg: Input<Algorithm>,
    types: TypeInputs,
    operation_A: Input<Transpose>,
    operation_B: Input<Transpose>,
    alpha: Option<ScalarPtr<c_void>>,
    beta: Option<ScalarPtr<c_void>>,
    latest: Option<SumStage>,
    /// What the analysis found: C's entries, and its `KeptOffsets`.
    nnz: usize,
    offsets: Option<Arc<dyn Any + Send + Sync>>,
}

/// # Safety
/// No other thread is using `descr`, and `data` is null, a scalar, or has `bytes` bytes.
pub unsafe fn set_input(
    descr: rocsparse_spgeam_descr, input: rocsparse_spgeam_input, data: *const c_void, bytes: usize,
) -> Result {
    pointers!(descr);
    enums!(input);
    let data = Data::new(data, bytes)?;
    // SAFETY: the C caller keeps other threads from the descriptor, and has stated the data's size.
    unsafe {
        let descr = object_mut!(descr);
        match input {
            SumInput::Alg => descr.alg.set(data),
            SumInput::ScalarDatatype => descr.types.scalar.set(data),
            SumInput::ComputeDatatype => descr.types.compute.set(data),
            SumInput::OperationA => descr.operation_A.set(data),
            SumInput::OperationB => descr.operation_B.set(data),
            SumInput::ScalarAlpha => data.scalar().map(|alpha| descr.alpha = Some(alpha)),
            SumInput::ScalarBeta => data.scalar().map(|beta| descr.beta = Some(beta)),
        }
    }
}

/// # Safety
/// `data` is null, or has `bytes` bytes in host memory.
pub unsafe fn get_output(
    descr: rocsparse_spgeam_descr, output: rocsparse_spgeam_output, data: *mut c_void, bytes: usize,
) -> Result {
    pointers!(descr);
    output.parse("output")?;
    let nnz = Data::new(data, bytes)?.sized::<i64>()?;
    objects!(descr);
    // SAFETY: the C caller vouches for the place, whose size has just been checked.
    unsafe { nnz.set(0, descr.nnz as i64) };
    Ok(())
}

pub fn buffer_size(
    descr: rocsparse_spgeam_descr, [mat_A, mat_B]: [Object<SparseMatrix>; 2], stage: rocsparse_spgeam_stage,
    buffer_size: Out<usize>,
) -> Result {
    pointers!(descr, mat_A, mat_B);
    enums!(stage);
    pointers!(buffer_size);
    objects!(descr);
    let reads_scalars = matches!(stage.writes(), Some(Writes::Both | Writes::Values));
    if reads_scalars {
        descr.types.get()?;
    }
    results!(buffer_size = ScalarTypes::ROOM + TempBuffer::SMALL)
}

/// # Safety
/// The arguments are as `rocsparse_spgeam` documents.
pub unsafe fn spgeam(
    handle: &Handle, descr: rocsparse_spgeam_descr, [mat_A, mat_B]: [Object<SparseMatrix>; 2],
    mat_C: Object<SparseMatrix>, stage: rocsparse_spgeam_stage, bytes: usize, temp_buffer: *mut c_void,
) -> Result {
    pointers!(descr, mat_A, mat_B);
    enums!(stage);
    require(stage.writes().is_some(), ("mat_C", mat_C.ptr().0))?;
    let buffer = Buffer::new(bytes, temp_buffer)?;
    // SAFETY: the C caller keeps other threads from the descriptor.
    let descr = unsafe { object_mut!(descr) };
    objects!(mat_A, mat_B);
    stage.require_turn(descr.latest)?;
    let types = descr.check(handle, [mat_A, mat_B], mat_C.as_ref())?;
    // SAFETY: the C caller gave live arrays, scalars and a buffer, and the matrices' types have just been checked.
    with_index_pair!((mat_A.row_type, mat_A.col_type), I, J => unsafe {
        match (stage.writes(), mat_C.as_ref()) {
            (Some(writes), Some(c)) => descr.compute::<I, J>(handle, [mat_A, mat_B], c, writes, types, buffer),
            _ if stage == SumStage::NumericAnalysis => Ok(()),
            (_, c) => descr.analyse::<I, J>(handle, [mat_A, mat_B], c, buffer.for_kernels()),
        }
    })?;
    descr.latest = Some(stage);
    let counts = matches!(stage, SumStage::Analysis | SumStage::SymbolicAnalysis);
    // SAFETY: C was found writable, and no reference to it, under any of its names, is used again.
    if counts && let Some(c) = unsafe { mat_C.as_mut() } {
        c.nnz = descr.nnz;
        c.analyses.clear();
    }
    Ok(())
}

/// Those of A and B that have entries. `needed` is as for `operand`.
#[inline(always)]
fn terms<I: Index, J: Index>([a, b]: [&SparseMatrix; 2], needed: usize) -> Result<Terms<Operand<I, J>>> {
    let has_entries = |matrix: &SparseMatrix| matrix.rows > 0 && matrix.cols > 0 && matrix.nnz > 0;
    let a = if has_entries(a) { Some(operand(names!("A"), a, needed)?) } else { None };
    let b = if has_entries(b) { Some(operand(names!("B"), b, needed)?) } else { None };
    Ok(Terms { product: None, addends: [a, b] })
}

impl SumDescriptor {
    /// Checks the inputs, and the matrices against them and each other.
    #[inline(always)]
    fn check(&self, handle: &Handle, [a, b]: [&SparseMatrix; 2], c: Option<&SparseMatrix>) -> Result<ScalarTypes> {
        self.alg.get("alg")?;
        require_untransposed("operation_A", self.operation_A.get("operation_A")?)?;
        require_untransposed("operation_B", self.operation_B.get("operation_B")?)?;
        let (types, format, data_type) = (self.types.get()?, a.format, a.data_type);
        ensure!(format == Format::Csr, NotImplemented, "mat_A is {format:?}, not Csr");
        let compute = types.compute;
        ensure!(data_type == compute, NotImplemented, "mat_A holds {data_type:?}, but compute_datatype = {compute:?}");
        with_scalar!(data_type, _T => Ok(()))?;
        for (name, matrix) in [("mat_A", a), ("mat_B", b), ("mat_C", c.unwrap_or(a))] {
            require_like(name, matrix, ("mat_A", a), a.rows, a.cols)?;
            require_sorted(handle, &matrix.properties)?;
        }
        writable("mat_C", c.is_some_and(|c| c.read_only)).map(|()| types)
    }

    /// Counts C's entries, and gives C its offsets if it has a place for them already.
    ///
    /// # Safety
    /// The matrices have been checked, and their arrays are live.
    #[inline(never)]
    unsafe fn analyse<I: Index, J: Index>(
        &mut self, handle: &Handle, inputs: [&SparseMatrix; 2], c: Option<&SparseMatrix>, buffer: TempBuffer,
    ) -> Result {
        let terms = terms::<I, J>(inputs, 2)?;
        let mut count = CountAside::new(terms, operand(names!("C"), inputs[0], 0)?, buffer);
        // SAFETY: the C caller gave live arrays, and those that the count needs are not null.
        unsafe { handle.run_now(&mut count) }?;
        let offsets = Arc::new(count.offsets);
        if let Some(c) = c.filter(|c| !c.row_data.is_null()) {
            // SAFETY: C has as many rows as A, and an offset for each.
            unsafe { handle.submit(WriteOffsets::new(offsets.clone(), &terms, &operand(names!("C"), c, 0)?, buffer)) }?;
        }
        self.nnz = count.nnz.get();
        self.offsets = Some(offsets);
        Ok(())
    }

    /// # Safety
    /// The matrices have been checked, and their arrays, the scalars and the buffer are live.
    #[inline(always)]
    unsafe fn compute<I: Index, J: Index>(
        &self, handle: &Handle, inputs: [&SparseMatrix; 2], result: &SparseMatrix, writes: Writes, types: ScalarTypes,
        buffer: Buffer,
    ) -> Result {
        let (mut scalars, mut converted) = ([ScalarPtr::NULL; 2], [Converted::uninit(); 2]);
        if writes != Writes::Indices {
            let given = [scalar_input("scalar_alpha", self.alpha)?, scalar_input("scalar_beta", self.beta)?];
            // SAFETY: the C caller vouches for the scalars and the buffer.
            scalars = unsafe { types.convert(handle, given, &mut converted, buffer) }?;
        }
        let needed = if writes == Writes::Indices { 2 } else { 3 };
        let (terms, c) = (terms::<I, J>(inputs, needed)?, operand::<I, J>(names!("C"), result, needed)?);
        if writes != Writes::Values {
            let kept = self.offsets.clone().and_then(|kept| kept.downcast::<KeptOffsets<I>>().ok());
            let kept = kept.filter(|kept| kept.rows == result.rows);
            let kept =
                kept.ok_or_else(|| error!(InvalidValue, "the row count or index types changed after the analysis"))?;
            let (room, nnz) = (result.nnz, self.nnz);
            ensure!(room >= nnz, InvalidSize, "mat_C has room for {room} entries, but the sum has {nnz}");
            if !c.pattern.offsets.is_null() {
                // SAFETY: C has an offset for each row.
                unsafe { handle.submit(WriteOffsets::new(kept, &terms, &c, buffer.for_kernels())) }?;
            }
        }
        if terms.entries() == 0 {
            return Ok(());
        }
        require(true, (c.names.offsets, c.pattern.offsets.0))?;
        // SAFETY: the arrays that the stage needs are not null, and the scalars have the matrices' type.
        with_scalar!(types.compute, T => unsafe { fill::<I, J, T>(handle, &terms, &c, scalars, writes, buffer.for_kernels()) })
    }
}

/// Not inlined, so that the stack holds the operation of only one type.
///
/// # Safety
/// The arrays are live, and each scalar is null or a `T`.
#[inline(never)]
unsafe fn fill<I: Index, J: Index, T: Scalar>(
    handle: &Handle, &terms: &Terms<Operand<I, J>>, &c: &Operand<I, J>, [alpha, beta]: [ScalarPtr<c_void>; 2],
    writes: Writes, buffer: TempBuffer,
) -> Result {
    let zero = Coefficient::constant(T::ZERO);
    // SAFETY: the conditions are those of this function.
    unsafe {
        let take = |scalar: ScalarPtr<c_void>| if scalar.is_null() { zero } else { handle.coefficient(scalar) };
        let scales = [zero, take(alpha), take(beta)];
        handle.submit(FillEntries { terms, scales, block: BlockShape::SINGLE, c, writes, plan: None, buffer })
    }
}
