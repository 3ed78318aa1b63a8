//! nnz_compress and csr2csr_compress: pruning whose stages pass on the rows' lengths, not their offsets.
//!
//! # Safety
//! In every function, the arguments are as the export that calls it documents.

use super::large::{Magnitude, Sparse};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::{Descriptor, MatrixArgs, require, sorted};
use crate::ops::convert::matrix::{Block, Matrix};
use crate::ops::convert::stages::{Source, clear, sum_up};
use crate::runtime::{Arrays, Coefficient, Operation, Output, When};

const LENGTHS: &str = "nnz_per_row";

fn tolerance<T: Scalar>(tol: T) -> Result<Coefficient<T::Real>> {
    let (is_negative, shown): (bool, f64) = (tol.re() < T::Real::ZERO, tol.re().into());
    ensure!(!is_negative, InvalidValue, "tol = {shown} is negative");
    Ok(Coefficient::constant(tol.re()))
}

struct Lengths<T: Scalar> {
    source: Sparse<T>,
    lengths: Ptr<i32>,
    total: Output<i32>,
}

impl<T: Scalar<Real: Magnitude>> Operation for Lengths<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(list);
        list.writes(LENGTHS, &mut self.lengths, self.source.matrix.pattern.rows);
        self.total.list("nnz_C", list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let matrix = &self.source.matrix;
        // SAFETY: the caller's promise.
        unsafe {
            self.source.lengths(matrix, self.lengths)?;
            self.total.set(self.lengths.slice(matrix.pattern.rows).iter().sum());
        }
        Ok(())
    }
}

pub unsafe fn count<T: Scalar<Real: Magnitude>>(
    handle: &Handle, m: i32, descr: Descriptor, a: MatrixArgs, nnz_per_row: *mut i32, total: *mut i32, tol: T,
) -> Result {
    sizes!(m);
    // SAFETY: the caller's promise.
    unsafe {
        let matrix = a.matrix(m, 0, Block::SINGLE, sorted(handle, descr)?);
        let source = Sparse::<T> { matrix, threshold: tolerance(tol)?, release: handle.release };
        if m == 0 {
            return clear(handle, MatrixArgs::NONE.matrix(0, 0, Block::SINGLE, 0), total);
        }
        a.require(m, 0)?;
        pointers!(nnz_per_row);
        require(true, ("nnz_C", total))?;
        handle.submit(Lengths { source, lengths: Ptr(nnz_per_row), total: handle.output(total) })
    }
}

struct Compress<T: Scalar> {
    source: Sparse<T>,
    lengths: Ptr<i32>,
    target: Matrix<i32>,
}

/// The sum of the lengths, which must be possible for rows of `source`.
///
/// # Safety
/// The lengths are in host memory.
unsafe fn total(lengths: Ptr<i32>, source: &Matrix<i32>) -> Result<usize> {
    // SAFETY: the caller's promise.
    let (lengths, nnz) = (unsafe { lengths.slice(source.pattern.rows) }, source.pattern.nnz);
    let total = lengths.iter().map(|&len| len as u32 as usize).sum();
    if total > nnz {
        check_indices(LENGTHS, lengths, 0, nnz + 1)?;
        return Err(error!(InvalidValue, "{LENGTHS} counts {total} entries, and nnz_A = {nnz}"));
    }
    Ok(total)
}

impl<T: Scalar<Real: Magnitude>> Operation for Compress<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(list);
        list.indices(LENGTHS, &mut self.lengths, self.source.matrix.pattern.rows);
        let (lengths, source) = (self.lengths, self.source.matrix);
        // SAFETY: a length is worked out only when the lengths are in host memory.
        self.target.list_written(|| unsafe { total(lengths, &source) }.unwrap_or(0), list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.source.check() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let mut target = self.target;
        // A row that does not fit its offsets was given the wrong length.
        target.names.offsets = LENGTHS;
        // SAFETY: the caller's promise. The offsets are sums of lengths that are not negative, so they are valid.
        unsafe {
            target.require_room(total(self.lengths, &self.source.matrix)?)?;
            sum_up(&target, self.lengths)?;
            self.source.entries(&target)
        }
    }
}

pub unsafe fn compress<T: Scalar<Real: Magnitude>>(
    handle: &Handle, m: i32, n: i32, descr: Descriptor, a: MatrixArgs, nnz_a: i32, nnz_per_row: *const i32,
    c: MatrixArgs, tol: T,
) -> Result {
    sizes!(m, n);
    let nnz = crate::ops::args::matrix::size(("nnz_A", nnz_a))?;
    // SAFETY: the caller's promise.
    unsafe {
        let mut matrix = a.matrix(m, n, Block::SINGLE, sorted(handle, descr)?);
        matrix.pattern.nnz = nnz;
        let (threshold, target) = (tolerance(tol)?, c.matrix(m, n, Block::SINGLE, matrix.pattern.base));
        if m == 0 || n == 0 {
            return Ok(());
        }
        a.require(m, nnz)?;
        pointers!(nnz_per_row);
        c.require_unsized(handle, m)?;
        let source = Sparse::<T> { matrix, threshold, release: handle.release };
        handle.submit(Compress { source, lengths: Ptr::new(nnz_per_row), target })
    }
}
