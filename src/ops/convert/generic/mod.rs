//! The checks of sparse_to_sparse and extract, and their descriptors.
#![allow(non_camel_case_types)]

mod array;
mod convert;
mod stored;
mod task;
mod triangle;

use crate::base::*;
use crate::objects::{Handle, SparseMatrix};
use std::ffi::c_void;
use task::{GenericTask, Task};
use triangle::TriangleRule;

c_enum! { ConversionAlgorithm as rocsparse_sparse_to_sparse_alg { Default = 0 } }
c_enum! { ConversionStage as rocsparse_sparse_to_sparse_stage { Analysis = 0, Compute = 1 } }
c_enum! { ExtractionAlgorithm as rocsparse_extract_alg { Default = 0 } }
c_enum! { ExtractionStage as rocsparse_extract_stage { Analysis = 0, Compute = 1 } }

pub type rocsparse_sparse_to_sparse_descr = Object<Conversion>;
pub type rocsparse_extract_descr = Object<Extraction>;

/// A conversion keeps nothing between its stages. The byte gives each descriptor an address of its own.
#[derive(Default)]
pub struct Conversion {
    _place: u8,
}

#[derive(Default)]
pub struct Extraction {
    /// What the latest analysis found.
    nnz: Option<usize>,
}

/// The checks of making a conversion's descriptor.
pub fn check_conversion(
    descr: Out<Object<Conversion>>, source: Object<SparseMatrix>, target: Object<SparseMatrix>,
    alg: rocsparse_sparse_to_sparse_alg,
) -> Result {
    pointers!(descr, source, target);
    alg.parse("alg").map(drop)
}

/// Every conversion is permitted already.
pub fn permit(descr: Object<Conversion>) -> Result {
    pointers!(descr);
    Ok(())
}

/// No stage of either call needs a buffer.
pub fn buffer_size<D, S: CEnum>(
    _: &Handle, descr: Object<D>, source: Object<SparseMatrix>, target: Object<SparseMatrix>, stage: Raw<S>,
    buffer_size_in_bytes: Out<usize>,
) -> Result {
    pointers!(descr, source, target);
    stage.parse("stage")?;
    results!(buffer_size_in_bytes = 0)
}

pub unsafe fn convert(
    handle: &Handle, descr: Object<Conversion>, source: Object<SparseMatrix>, target: Object<SparseMatrix>,
    stage: rocsparse_sparse_to_sparse_stage, buffer_size_in_bytes: usize, buffer: *mut c_void,
) -> Result {
    pointers!(descr, source, target);
    enums!(stage);
    arrays!(buffer_size_in_bytes: buffer);
    ensure!(source.ptr() != target.ptr(), InvalidPointer, "target and source are the same matrix");
    objects!(source);
    // SAFETY: the C interface forbids using an object while it is being changed.
    let target = unsafe { object_mut!(target) };
    let agree = source.properties == target.properties;
    ensure!(agree, TypeMismatch, "target differs from source in its base, type, fill mode, diagonal or storage mode");
    target.analyses.clear();
    if stage == ConversionStage::Compute {
        // SAFETY: the descriptors vouch for their arrays, and `GenericTask::new` has refused null ones.
        return unsafe { handle.submit(GenericTask::new(Task::Convert, source, target)?) };
    }
    let mut analysis = GenericTask::new(Task::Analyse, source, target)?;
    // SAFETY: the descriptors vouch for their arrays, and `GenericTask::new` has refused null ones.
    unsafe { handle.run_now(&mut analysis) }?;
    analysis.target.require_width(analysis.found.0)?;
    (target.nnz, target.ell_width) = analysis.found;
    Ok(())
}

fn require_extractable(source: &SparseMatrix, target: &SparseMatrix) -> Result {
    let (from, to) = (source.format, target.format);
    ensure!(
        matches!(from, Format::Csr | Format::Csc),
        NotImplemented,
        "source is {from:?}, but this call accepts only CSR and CSC"
    );
    ensure!(from == to, InvalidValue, "target is {to:?} and source is {from:?}, but their formats must match");
    let is_promise_kept = target.properties.storage_mode == StorageMode::Unsorted
        || source.properties.storage_mode == StorageMode::Sorted;
    ensure!(is_promise_kept, InvalidValue, "target's storage mode is sorted, but source's is unsorted");
    Ok(())
}

/// The checks of making an extraction's descriptor.
pub fn check_extraction(
    descr: Out<Object<Extraction>>, source: Object<SparseMatrix>, target: Object<SparseMatrix>,
    alg: rocsparse_extract_alg,
) -> Result {
    pointers!(descr, source, target);
    alg.parse("alg")?;
    objects!(source, target);
    require_extractable(source, target)
}

pub unsafe fn extract(
    handle: &Handle, descr: Object<Extraction>, source: Object<SparseMatrix>, target: Object<SparseMatrix>,
    stage: rocsparse_extract_stage, buffer_size_in_bytes: usize, buffer: *mut c_void,
) -> Result {
    pointers!(descr, source, target);
    enums!(stage);
    arrays!(buffer_size_in_bytes: buffer);
    ensure!(source.ptr() != target.ptr(), InvalidPointer, "target and source are the same matrix");
    objects!(source);
    // SAFETY: the C interface forbids using an object while it is being changed.
    let (descr, target) = unsafe { (object_mut!(descr), object_mut!(target)) };
    require_extractable(source, target)?;
    let triangle = TriangleRule {
        before_diagonal: (target.properties.fill_mode == FillMode::Lower) == (target.format == Format::Csr),
        with_diagonal: target.properties.diag_type == DiagType::NonUnit,
    };
    target.analyses.clear();
    if stage == ExtractionStage::Compute {
        // SAFETY: the descriptors vouch for their arrays, and `GenericTask::new` has refused null ones.
        return unsafe { handle.submit(GenericTask::new(Task::CopyTriangle(triangle), source, target)?) };
    }
    let mut analysis = GenericTask::new(Task::CountTriangle(triangle), source, target)?;
    // SAFETY: the descriptors vouch for their arrays, and `GenericTask::new` has refused null ones.
    unsafe { handle.run_now(&mut analysis) }?;
    (descr.nnz, target.nnz) = (Some(analysis.found.0), analysis.found.0);
    Ok(())
}

pub fn extracted_nnz(_: &Handle, descr: Object<Extraction>, nnz: Out<i64>) -> Result {
    pointers!(descr, nnz);
    objects!(descr);
    let found = descr.nnz.ok_or_else(|| error!(InvalidValue, "descr has not been through the analysis stage"))?;
    results!(nnz = found as i64)
}
