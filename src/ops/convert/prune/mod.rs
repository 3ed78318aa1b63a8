//! The checks of the four prune families. Each has three calls, and all twelve differ only in where the entries and
//! the threshold come from.

pub mod compress;
mod large;
mod percentile;

use super::matrix::{CompressedPtr, Value};
use super::passes::{Pass, Source};
use crate::base::*;
use crate::objects::{Handle, rocsparse_mat_info};
use crate::ops::args::matrix::{Described, require, require_buffer, size, sorted};
use crate::primitives::TempBuffer;
use crate::runtime::Coefficient;
use crate::sparse::MatPtr;
use large::{LargeElements, LargeEntries};
use percentile::Percentile;
use std::ffi::c_void;

/// Which of a family's three calls this is.
#[derive(Clone, Copy)]
pub enum PruneCall {
    BufferSize(Out<usize>),
    /// With the buffer.
    Run(Pass, *mut c_void),
}

/// What decides which entries stay.
#[derive(Clone, Copy)]
pub enum Rule<T> {
    Threshold(ScalarPtr<T>),
    Percentage(T, rocsparse_mat_info),
}

/// From a CSR matrix.
pub unsafe fn sparse<T: Real<Bits: Value>>(
    handle: &Handle, call: PruneCall, rule: Rule<T>, [m, n, nnz_a]: [i32; 3], (descr_a, a): Described,
    (descr_c, c): Described,
) -> Result {
    sizes!(m, n);
    let nnz = size(("nnz_A", nnz_a))?;
    let matrix = CompressedPtr::csr(a, m, n, sorted(handle, descr_a)?).with_nnz(nnz);
    let target = CompressedPtr::csr(c, m, n, sorted(handle, descr_c)?);
    let len = if m == 0 || n == 0 { 0 } else { nnz };
    let values = MatPtr::new(a.values.cast(), len, 1, Order::Column, len);
    check_rule(handle, rule, len > 0, || a.require(len, len).and(c.require_unsized(handle, len)))?;
    // SAFETY: both matrices hold the arrays of the export, and `check_rule` has refused null ones.
    unsafe { run(handle, call, rule, values, target, |threshold| LargeEntries::<T>::new(handle, matrix, threshold)) }
}

/// From a dense matrix.
pub unsafe fn dense<T: Real>(
    handle: &Handle, call: PruneCall, rule: Rule<T>, [m, n, lda]: [i32; 3], a: *const T, (descr, csr): Described,
) -> Result {
    sizes!(m, n, lda);
    ensure!(lda >= m, InvalidSize, "lda = {lda} is less than m = {m}");
    let dense = MatPtr::new(Ptr::new(a), m, n, Order::Column, lda);
    let target = CompressedPtr::csr(csr, m, n, sorted(handle, descr)?);
    check_rule(handle, rule, !dense.is_empty(), || {
        require(true, ("A", a.cast_mut())).and(csr.require_unsized(handle, m))
    })?;
    // SAFETY: both matrices hold the arrays of the export, and `check_rule` has refused null ones.
    unsafe { run(handle, call, rule, dense, target, |threshold| LargeElements { dense, threshold }) }
}

/// Checks a percentage before the matrices' arrays, and a threshold after them. Without values, neither is needed.
fn check_rule<T: Real>(
    handle: &Handle, rule: Rule<T>, has_values: bool, check_arrays: impl FnOnce() -> Result,
) -> Result {
    if let Rule::Percentage(percentage, info) = rule {
        let (percentage, status): (f64, _) = (percentage.into(), handle.release.status_for_bad_percentage());
        if !(0.0..=100.0).contains(&percentage) {
            return Err(Error::new(status, format_args!("percentage = {percentage} is outside [0, 100]")));
        }
        pointers!(info);
    }
    if has_values {
        check_arrays()?;
        if let Rule::Threshold(threshold) = rule {
            pointers!(threshold);
        }
    }
    Ok(())
}

unsafe fn run<T: Real, S: Source>(
    handle: &Handle, call: PruneCall, rule: Rule<T>, values: MatPtr<T>, target: CompressedPtr,
    source: impl FnOnce(Coefficient<T>) -> S,
) -> Result {
    // A percentage leaves its threshold in the buffer, in either precision.
    let uses_buffer = matches!(rule, Rule::Percentage(..));
    let (pass, temp_buffer) = match call {
        PruneCall::BufferSize(buffer_size) => {
            return results!(buffer_size = if uses_buffer { percentile::BUFFER_SIZE } else { TempBuffer::SMALL });
        }
        PruneCall::Run(pass, buffer) => (pass, buffer),
    };
    // SAFETY: the matrices hold the arrays of the export. `check_rule` has refused a null threshold, and a null buffer
    // is refused before it stands for one.
    unsafe {
        if values.is_empty() {
            return pass.submit_empty(handle, target);
        }
        pass.require_total()?;
        require_buffer(handle, uses_buffer, temp_buffer)?;
        if let (Pass::Count(_), Rule::Percentage(percentage, _)) = (pass, rule) {
            match T::DATA_TYPE {
                DataType::F32 => handle.submit(Percentile::<i32>::new(values, percentage, Ptr::new(temp_buffer)))?,
                _ => handle.submit(Percentile::<i64>::new(values, percentage, Ptr::new(temp_buffer)))?,
            }
        }
        let threshold = match rule {
            Rule::Threshold(threshold) => handle.coefficient(threshold),
            Rule::Percentage(..) => Coefficient::new(PointerMode::Device, ScalarPtr(temp_buffer)),
        };
        let buffer =
            if uses_buffer { percentile::scratch_in(Ptr(temp_buffer)) } else { TempBuffer::small(temp_buffer) };
        pass.submit(handle, source(threshold), target, buffer)
    }
}
