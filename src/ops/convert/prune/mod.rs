//! The checks of the four prune families. Each has three calls, and all twelve differ only in where the entries and
//! the threshold come from.
//!
//! # Safety
//! In every function, the arguments are as the export that calls it documents.

pub mod compress;
mod large;
mod percentile;

use super::matrix::{Block, Matrix};
use super::stages::{Count, Fill, Source, clear};
use crate::base::*;
use crate::objects::{Handle, rocsparse_mat_info};
use crate::ops::args::TOKEN_BUFFER;
use crate::ops::args::matrix::{self as given, Descriptor, MatrixArgs, require, require_buffer, sorted};
use crate::ops::convert::dense::View;
use crate::runtime::Coefficient;
use large::{Dense, Magnitude, Sparse};
use percentile::Percentile;
use std::ffi::c_void;

#[derive(Clone, Copy)]
pub enum Stage {
    BufferSize(*mut usize),
    /// With where the number of entries goes, and the buffer.
    Count(*mut i32, *mut c_void),
    Fill(*mut c_void),
}

/// What decides which entries stay.
#[derive(Clone, Copy)]
pub enum Rule<T> {
    Threshold(ScalarPtr<T>),
    Percentage(T, rocsparse_mat_info),
}

/// From a CSR matrix.
pub unsafe fn sparse<T: Magnitude>(
    handle: &Handle, stage: Stage, rule: Rule<T>, [m, n, nnz_a]: [i32; 3], descr_a: Descriptor, a: MatrixArgs,
    descr_c: Descriptor, c: MatrixArgs,
) -> Result {
    sizes!(m, n);
    let nnz = given::size(("nnz_A", nnz_a))?;
    // SAFETY: the caller's promise.
    unsafe {
        let mut matrix = a.matrix(m, n, Block::SINGLE, sorted(handle, descr_a)?);
        matrix.pattern.nnz = nnz;
        let target = c.matrix(m, n, Block::SINGLE, sorted(handle, descr_c)?);
        let len = if m == 0 || n == 0 { 0 } else { nnz };
        let values = View::by_columns(len, 1, len, a.values.cast());
        let pointers = a.require(len, len).and(c.require_unsized(handle, len));
        run(handle, stage, rule, values, pointers, target, |threshold| Sparse::<T> {
            matrix,
            threshold,
            release: handle.release,
        })
    }
}

/// From a dense matrix.
pub unsafe fn dense<T: Magnitude>(
    handle: &Handle, stage: Stage, rule: Rule<T>, m: i32, n: i32, a: *const T, lda: i32, descr: Descriptor,
    csr: MatrixArgs,
) -> Result {
    sizes!(m, n, lda);
    ensure!(lda >= m, InvalidSize, "lda = {lda} is less than m = {m}");
    let values = View::by_columns(m, n, lda, Ptr::new(a));
    let pointers = require(true, ("A", a.cast_mut())).and(csr.require_unsized(handle, m));
    // SAFETY: the caller's promise.
    unsafe {
        let target = csr.matrix(m, n, Block::SINGLE, sorted(handle, descr)?);
        run(handle, stage, rule, values, pointers, target, |threshold| Dense { values, threshold })
    }
}

/// `pointers` is the verdict on the matrices' arrays, which counts only if there are values.
unsafe fn run<T: Magnitude, S: Source<i32> + Send + 'static>(
    handle: &Handle, stage: Stage, rule: Rule<T>, values: View<T>, pointers: Result, target: Matrix<i32>,
    source: impl FnOnce(Coefficient<T>) -> S,
) -> Result {
    let len = values.rows * values.cols;
    if let Rule::Percentage(percentage, info) = rule {
        let (percentage, status): (f64, _) =
            (percentage.into(), handle.pick(Status::InvalidSize, Status::InvalidValue));
        if !(0.0..=100.0).contains(&percentage) {
            return Err(Error::new(status, format_args!("percentage = {percentage} is outside [0, 100]")));
        }
        pointers!(info);
    }
    if len > 0 {
        pointers?;
        if let Rule::Threshold(threshold) = rule {
            pointers!(threshold);
        }
    }
    let uses_buffer = matches!(rule, Rule::Percentage(..));
    let (total, temp_buffer) = match stage {
        Stage::BufferSize(buffer_size) => {
            // A percentage leaves its threshold there, in either precision.
            return outputs!(buffer_size = if uses_buffer { size_of::<f64>() } else { TOKEN_BUFFER });
        }
        Stage::Count(total, buffer) => (Some(total), buffer),
        Stage::Fill(buffer) => (None, buffer),
    };
    // SAFETY: the caller's promise.
    unsafe {
        if len == 0 {
            return total.map_or(Ok(()), |total| clear(handle, target, total));
        }
        total.map_or(Ok(()), |total| require(true, ("nnz_total_dev_host_ptr", total)))?;
        require_buffer(handle, uses_buffer, temp_buffer)?;
        let source = source(match rule {
            Rule::Threshold(threshold) => handle.coefficient(threshold),
            Rule::Percentage(..) => Coefficient::new(PointerMode::Device, ScalarPtr(temp_buffer)),
        });
        let Some(total) = total else { return handle.submit(Fill { source, target }) };
        if let Rule::Percentage(percentage, _) = rule {
            let buffer = Ptr::new(temp_buffer);
            match T::DATA_TYPE {
                DataType::F32 => handle.submit(Percentile::<i32>::new(values, percentage, buffer))?,
                _ => handle.submit(Percentile::<i64>::new(values, percentage, buffer))?,
            }
        }
        handle.submit(Count { source, target, total: handle.output(total) })
    }
}
