//! nnz_compress and csr2csr_compress: pruning whose passes hand on the rows' lengths, not their offsets.

use super::large::LargeEntries;
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::{Described, MatrixArgs, require, size, sorted};
use crate::ops::convert::filter;
use crate::ops::convert::matrix::{CompressedPtr, Value};
use crate::ops::convert::passes::{Pass, Source};
use crate::primitives::{DevicePattern, IndexRule, Pipeline, TempBuffer};
use crate::runtime::{Arrays, Coefficient, Operation, Output, When};
use crate::sparse::{IndexPtr, PatternPtr, sum_lengths};

const LENGTHS: &str = "nnz_per_row";

fn above<T: Scalar>(handle: &Handle, matrix: CompressedPtr, tol: T) -> Result<LargeEntries<T>> {
    let (is_negative, shown): (bool, f64) = (tol.re() < T::Real::ZERO, tol.re().into());
    ensure!(!is_negative, InvalidValue, "tol = {shown} is negative");
    Ok(LargeEntries::new(handle, matrix, Coefficient::constant(tol.re())))
}

struct CountLengths<T: Scalar> {
    source: LargeEntries<T>,
    lengths: Ptr<i32>,
    total: Output<i32>,
}

impl<T: Scalar<Bits: Value>> Operation for CountLengths<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(list);
        list.writes(LENGTHS, &mut self.lengths, self.source.matrix.pattern.rows);
        self.total.list("nnz_C", list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps outputs apart from inputs.
        unsafe {
            let (offsets, above) = self.source.view()?;
            let lengths = self.lengths.slice_mut(offsets.rows());
            filter::lengths(offsets, lengths, above, |_| Ok(())).map(|()| self.total.set(lengths.iter().sum()))
        }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (rows, lengths, total) = (self.source.matrix.pattern.rows, IndexPtr::new(self.lengths, 0), self.total);
        let work = Pipeline::new(queue, TempBuffer::NONE, total.is_on_host() || self.source.lacks_entries())?;
        // SAFETY: the device can reach the listed arrays, and the source is checked first.
        unsafe {
            work.count_kept(&self.source.checked(&work, IndexRule::Unread)?, rows, lengths)?;
            work.scan((LENGTHS, lengths), rows, [lengths.most(); 2], IndexPtr::NULL)?;
            work.finish_with(self, Some(total))
        }
    }
}

pub unsafe fn count<T: Scalar<Bits: Value>>(
    handle: &Handle, m: i32, (descr, a): Described, nnz_per_row: *mut i32, total: *mut i32, tol: T,
) -> Result {
    sizes!(m);
    let source = above(handle, CompressedPtr::csr(a, m, 0, sorted(handle, descr)?), tol)?;
    if m == 0 {
        // SAFETY: the target has no arrays, and the count's place is the export's.
        return unsafe {
            Pass::Count(("nnz_C", total)).submit_empty(handle, CompressedPtr::csr(MatrixArgs::NONE, 0, 0, 0))
        };
    }
    a.require(m, 0)?;
    pointers!(nnz_per_row);
    require(true, ("nnz_C", total))?;
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { handle.submit(CountLengths { source, lengths: Ptr(nnz_per_row), total: handle.output(total) }) }
}

struct DropSmall<T: Scalar> {
    source: LargeEntries<T>,
    lengths: Ptr<i32>,
    target: CompressedPtr,
}

/// The sum of the lengths, which must be possible for a source with `nnz` entries.
fn total(lengths: &[i32], nnz: usize) -> Result<usize> {
    let total = lengths.iter().map(|&len| len as u32 as usize).sum();
    if total > nnz {
        check_indices(LENGTHS, lengths, 0, nnz + 1)?;
        return Err(error!(InvalidValue, "{LENGTHS} adds up to {total} entries, which is more than nnz_A = {nnz}"));
    }
    Ok(total)
}

impl<T: Scalar<Bits: Value>> Operation for DropSmall<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let PatternPtr { rows, nnz, .. } = self.source.matrix.pattern;
        self.source.list(list);
        list.indices(LENGTHS, &mut self.lengths, rows);
        let lengths = self.lengths;
        // SAFETY: the runtime works out a length only once the lengths, which were just listed, are in host memory.
        self.target.list_written(|| total(unsafe { lengths.slice(rows) }, nnz).unwrap_or(0), list);
    }

    unsafe fn check(&self) -> Result {
        let PatternPtr { rows, nnz, .. } = self.source.matrix.pattern;
        // SAFETY: the runtime has the lengths and the source's indices in host memory.
        unsafe {
            // As in rocSPARSE, a null array of the target is refused before the source is read.
            self.target.require_room(total(self.lengths.slice(rows), nnz)?)?;
            self.source.check()
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (PatternPtr { rows, nnz, base, .. }, mut target) = (self.source.matrix.pattern, self.target);
        // A row that does not fit its offsets was given the wrong length.
        target.names.offsets = LENGTHS;
        // SAFETY: the runtime has the listed arrays in host memory. The lengths are moved before the offsets are
        // borrowed, so they may lie within those.
        unsafe {
            target.require_room(total(self.lengths.slice(rows), nnz)?)?;
            target.pattern.offsets.at(1).0.copy_from(self.lengths.0, rows);
            sum_lengths(target.pattern.offsets.slice_mut(rows + 1), base);
            self.source.fill(&target)
        }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (work, to) =
            (Pipeline::new(queue, TempBuffer::NONE, self.target.lacks_entries())?, self.target.on_device());
        let DevicePattern { rows, nnz: room, offsets, .. } = to.pattern;
        // SAFETY: the device can reach the listed arrays. The source is checked first, and the scan makes sound offsets.
        unsafe {
            let source = self.source.checked(&work, IndexRule::InRange)?;
            work.scan(
                (LENGTHS, IndexPtr::new(self.lengths, 0)),
                rows,
                [room.min(self.source.matrix.pattern.nnz); 2],
                offsets,
            )?;
            work.copy_kept(&source, self.target.names.offsets, &to)?;
            work.finish(self)
        }
    }
}

pub unsafe fn compress<T: Scalar<Bits: Value>>(
    handle: &Handle, [m, n, nnz_a]: [i32; 3], (descr, a): Described, nnz_per_row: *const i32, c: MatrixArgs, tol: T,
) -> Result {
    sizes!(m, n);
    let (nnz, base) = (size(("nnz_A", nnz_a))?, sorted(handle, descr)?);
    let source = above(handle, CompressedPtr::csr(a, m, n, base).with_nnz(nnz), tol)?;
    if m == 0 || n == 0 {
        return Ok(());
    }
    a.require(m, nnz)?;
    pointers!(nnz_per_row);
    c.require_unsized(handle, m)?;
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe {
        handle.submit(DropSmall { source, lengths: Ptr::new(nnz_per_row), target: CompressedPtr::csr(c, m, n, base) })
    }
}
