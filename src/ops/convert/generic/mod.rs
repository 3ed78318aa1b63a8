//! The checks of sparse_to_sparse and extract, and their descriptors.
//!
//! # Safety
//! In every function, the arguments are as the export that calls it documents.
#![allow(non_camel_case_types)]

mod array;
mod convert;
mod stored;
mod triangle;

use crate::base::*;
use crate::objects::{Handle, SparseMatrix};
use crate::ops::args::writable;
use crate::runtime::{Arrays, Operation, When};
use std::ffi::c_void;
use stored::Stored;
use triangle::Triangle;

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

#[derive(Clone, Copy)]
enum Task {
    Analyse,
    Compute,
    Count(Triangle),
    Fill(Triangle),
}

struct Stage {
    task: Task,
    source: Stored,
    target: Stored,
    /// The `nnz` and the ELL width that an analysis found.
    found: (usize, usize),
}

impl Stage {
    /// Keeps of each matrix the arrays that the task uses, and refuses null among them.
    fn new(task: Task, source: &SparseMatrix, target: &SparseMatrix) -> Result<Self> {
        writable("target", target.read_only)?;
        let batches = source.batch_count.max(target.batch_count);
        ensure!(batches == 1, InvalidSize, "batch_count = {batches}, and batches are not converted");
        let is_complex = |matrix: &SparseMatrix| matches!(matrix.data_type, DataType::C32 | DataType::C64);
        ensure!(is_complex(target) || !is_complex(source), NotImplemented, "target is real, and source is complex");
        let (mut source, mut target) = (Stored::new("source", source)?, Stored::new("target", target)?);
        let ((rows, cols), dim) = (source.extent(), target.block.height);
        let (needed, has) = ((rows.div_ceil(dim), cols.div_ceil(dim)), (target.rows, target.cols));
        ensure!(needed == has, InvalidSize, "target is {has:?} in blocks of {dim}, and source needs {needed:?}");
        if let Task::Analyse | Task::Count(_) = task {
            (source, target) = (source.without_values(), target.without_entries());
        } else {
            target.require_width(target.nnz)?;
        }
        let is_analysis = matches!(task, Task::Analyse);
        if is_analysis {
            source = convert::analysed_part(source, &target);
        }
        source.require_arrays()?;
        if !is_analysis {
            target.require_arrays()?;
        }
        Ok(Self { task, source, target, found: (0, 0) })
    }

    /// Whether to work in 64-bit indices: if some count needs them, or if that spares converting the source's.
    fn is_wide(&self) -> bool {
        let source = &self.source;
        let ((rows, cols), entries) = (source.extent(), source.nnz.saturating_mul(source.block.area()));
        let largest = rows.max(cols).max(entries);
        source.arrays[1].data_type == DataType::I64 || largest >= <i32 as Index>::MAX
    }

    unsafe fn run<I: Index>(&mut self) -> Result {
        let Self { source, target, .. } = self;
        // SAFETY: the caller's promise that the arrays are in host memory.
        unsafe {
            match self.task {
                Task::Analyse => convert::analyse::<I>(source, target).map(|found| self.found = found),
                Task::Compute => convert::compute::<I>(source, target),
                Task::Count(triangle) => triangle.count::<I>(source, target).map(|nnz| self.found.0 = nnz),
                Task::Fill(triangle) => triangle.fill::<I>(source, target),
            }
        }
    }
}

impl Operation for Stage {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(false, list);
        if !matches!(self.task, Task::Analyse) {
            self.target.list(true, list);
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { if self.is_wide() { self.run::<i64>() } else { self.run::<i32>() } }
    }
}

pub fn create_conversion(
    descr: Out<Object<Conversion>>, source: Object<SparseMatrix>, target: Object<SparseMatrix>,
    alg: rocsparse_sparse_to_sparse_alg,
) -> Result {
    pointers!(descr, source, target);
    alg.parse("alg")?;
    descr.create(Default::default())
}

/// Every conversion is permitted already.
pub fn permit(descr: Object<Conversion>) -> Result {
    pointers!(descr);
    Ok(())
}

/// No stage of either call needs a buffer.
pub unsafe fn buffer_size<D, S: CEnum>(
    _: &Handle, descr: *mut D, source: Object<SparseMatrix>, target: Object<SparseMatrix>, stage: Raw<S>,
    buffer_size_in_bytes: *mut usize,
) -> Result {
    pointers!(descr, source, target);
    stage.parse("stage")?;
    outputs!(buffer_size_in_bytes = 0)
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
        // SAFETY: the caller's promise.
        return unsafe { handle.submit(Stage::new(Task::Compute, source, target)?) };
    }
    let mut analysis = Stage::new(Task::Analyse, source, target)?;
    // SAFETY: the caller's promise.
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
        "source is {from:?}; only CSR and CSC are taken"
    );
    ensure!(from == to, InvalidValue, "target is {to:?}, and source is {from:?}");
    let is_promise_kept = target.properties.storage_mode == StorageMode::Unsorted
        || source.properties.storage_mode == StorageMode::Sorted;
    ensure!(is_promise_kept, InvalidValue, "target is declared sorted, and source is not");
    Ok(())
}

pub fn create_extraction(
    descr: Out<Object<Extraction>>, source: Object<SparseMatrix>, target: Object<SparseMatrix>,
    alg: rocsparse_extract_alg,
) -> Result {
    pointers!(descr, source, target);
    alg.parse("alg")?;
    objects!(source, target);
    require_extractable(source, target)?;
    descr.create(Default::default())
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
    let triangle = Triangle {
        before_diagonal: (target.properties.fill_mode == FillMode::Lower) == (target.format == Format::Csr),
        with_diagonal: target.properties.diag_type == DiagType::NonUnit,
    };
    target.analyses.clear();
    if stage == ExtractionStage::Compute {
        // SAFETY: the caller's promise.
        return unsafe { handle.submit(Stage::new(Task::Fill(triangle), source, target)?) };
    }
    let mut analysis = Stage::new(Task::Count(triangle), source, target)?;
    // SAFETY: the caller's promise.
    unsafe { handle.run_now(&mut analysis) }?;
    (descr.nnz, target.nnz) = (Some(analysis.found.0), analysis.found.0);
    Ok(())
}

pub unsafe fn extracted_nnz(_: &Handle, descr: Object<Extraction>, nnz: *mut i64) -> Result {
    pointers!(descr, nnz);
    objects!(descr);
    let found = descr.nnz.ok_or_else(|| error!(InvalidValue, "descr has not been through the analysis stage"))?;
    outputs!(nnz = found as i64)
}
