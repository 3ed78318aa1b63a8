//! `v2_spmv`, which is `spmv` with its options in a descriptor.

use super::generic::{SpmvAlgorithm, check_spmv_types, spmv_stage};
use crate::base::*;
use crate::objects::{DenseVector, Handle, SparseMatrix};
use crate::ops::args::{
    Buffer, Converted, Data, DescribedStage, Input, Stage, TypeInputs, rocsparse_v2_spmv_stage, types_checked,
};
use std::ffi::c_void;

c_enum! {
    /// The options of `rocsparse_v2_spmv`. The last one is a `bool`, which is optional and only a hint. The others are
    /// enums, and you must set them all.
    SpmvInput as rocsparse_spmv_input {
        Alg = 0, Operation = 1, ScalarDatatype = 2, ComputeDatatype = 3, NnzUseStartingBlockIds = 4,
    }
}

#[allow(non_camel_case_types)]
pub type rocsparse_spmv_descr = Object<SpmvDescriptor>;

#[derive(Default)]
pub struct SpmvDescriptor {
    alg: Input<SpmvAlgorithm>,
    operation: Input<Transpose>,
    types: TypeInputs,
    is_analysed: bool,
}

/// # Safety
/// No other thread is using `descr`, and `data` is null or has `bytes` bytes.
pub unsafe fn set_input(
    descr: rocsparse_spmv_descr, input: rocsparse_spmv_input, data: *const c_void, bytes: usize,
) -> Result {
    pointers!(descr);
    enums!(input);
    let data = Data::new(data, bytes)?;
    // SAFETY: the C caller keeps other threads from the descriptor, and has stated the data's size.
    unsafe {
        let descr = object_mut!(descr);
        match input {
            SpmvInput::Alg | SpmvInput::Operation if descr.is_analysed => {
                Err(error!(InternalError, "input = {input:?} cannot change after the analysis"))
            }
            SpmvInput::Alg => descr.alg.set(data),
            SpmvInput::Operation => descr.operation.set(data),
            SpmvInput::ScalarDatatype => descr.types.scalar.set(data),
            SpmvInput::ComputeDatatype => descr.types.compute.set(data),
            SpmvInput::NnzUseStartingBlockIds => data.sized::<bool>().map(drop),
        }
    }
}

pub fn buffer_size(
    handle: &Handle, descr: rocsparse_spmv_descr, mat: Object<SparseMatrix>, [x, y]: [Object<DenseVector>; 2],
    stage: rocsparse_v2_spmv_stage, buffer_size_in_bytes: Out<usize>,
) -> Result {
    pointers!(descr, mat, x, y);
    enums!(stage);
    pointers!(buffer_size_in_bytes);
    objects!(descr, mat, x, y);
    let (trans, alg, types) = (descr.operation.get("operation")?, descr.alg.get("alg")?, descr.types.get()?);
    types_checked(handle, check_spmv_types(mat, [x, y], types.compute))?;
    // SAFETY: this stage reads no array and no scalar.
    unsafe { spmv_stage(handle, trans, [ScalarPtr::NULL; 2], mat, [x, y], alg, Stage::BufferSize) }?;
    results!(buffer_size_in_bytes = if stage == DescribedStage::Compute { types.buffer_size() } else { 0 })
}

/// # Safety
/// The arguments are as `rocsparse_v2_spmv` documents.
pub unsafe fn v2_spmv(
    handle: &Handle, descr: rocsparse_spmv_descr, [alpha, beta]: [ScalarPtr<c_void>; 2], mat: Object<SparseMatrix>,
    [x, y]: [Object<DenseVector>; 2], stage: rocsparse_v2_spmv_stage, bytes: usize, buffer: *mut c_void,
) -> Result {
    pointers!(descr, alpha, mat, x, beta, y);
    enums!(stage);
    let (buffer, to_change) = (Buffer::stated(bytes, buffer)?, descr);
    objects!(descr, mat, x, y);
    stage.require_turn(descr.is_analysed)?;
    let (trans, alg, types) = (descr.operation.get("operation")?, descr.alg.get("alg")?, descr.types.get()?);
    types_checked(handle, check_spmv_types(mat, [x, y], types.compute))?;
    let mut converted = [Converted::uninit(); 2];
    // SAFETY: the C caller vouches for the scalars, the arrays and the buffer, and has an analysis to itself.
    unsafe {
        let (scalars, stage) = match stage {
            DescribedStage::Analysis => ([alpha, beta], Stage::Preprocess),
            DescribedStage::Compute => (types.convert(handle, [alpha, beta], &mut converted, buffer)?, Stage::Compute),
        };
        spmv_stage(handle, trans, scalars, mat, [x, y], alg, stage)?;
        if stage == Stage::Preprocess {
            object_mut!(to_change).is_analysed = true;
        }
    }
    Ok(())
}
