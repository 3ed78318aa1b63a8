//! Making a compressed matrix in two stages: `Count` writes its offsets, and `Fill` its entries.
//!
//! `Fill` trusts nothing that `Count` left. It stays within each row's offsets, and refuses a row that does not fit.

use super::matrix::Matrix;
use crate::backend::cpu::threads;
use crate::backend::cpu::threads::Cost;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::convert::dense::scan::bands;
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::PatternPtr;
use crate::sparse::split::first_where;
use std::{
    ops::Range,
    sync::{Mutex, PoisonError},
};

/// Where the rows of a compressed matrix come from.
pub trait Source<I: Index> {
    fn list(&mut self, list: &mut Arrays<'_>);

    /// As `Operation::check`.
    unsafe fn check(&self) -> Result {
        Ok(())
    }

    /// A bound on the entries that `target` gets, where they can be more than an index counts.
    ///
    /// # Safety
    /// As for `lengths`.
    unsafe fn most_entries(&self, _target: &Matrix<I>) -> usize {
        0
    }

    /// Writes how many entries each row of `target` gets.
    ///
    /// # Safety
    /// The source's arrays and `lengths` are in host memory.
    unsafe fn lengths(&self, target: &Matrix<I>, lengths: Ptr<I>) -> Result;

    /// # Safety
    /// All arrays are in host memory and apart, and `target` has been validated.
    unsafe fn entries(&self, target: &Matrix<I>) -> Result;

    /// Writes the offsets of `target`, and gives the number of its entries.
    ///
    /// # Safety
    /// The source's arrays and the offsets are in host memory.
    unsafe fn count(&self, target: &Matrix<I>) -> Result<usize> {
        let PatternPtr { rows, offsets, base, .. } = target.pattern;
        // SAFETY: the caller's promise.
        unsafe {
            if self.most_entries(target) < I::MAX {
                return self.lengths(target, offsets.at(1)).and_then(|()| sum_up(target, offsets.at(1)));
            }
            // A refusal for size leaves the offsets as they were.
            let lengths = Scratch::new(rows)?;
            self.lengths(target, lengths.ptr())?;
            require_fit(target, lengths.ptr().slice(rows).iter().fold(base, |end, len| len.get().saturating_add(end)))?;
            sum_up(target, lengths.ptr())
        }
    }

    /// Writes the entries of `target`, whose offsets are known.
    ///
    /// # Safety
    /// All arrays are in host memory and apart.
    unsafe fn fill(&self, target: &Matrix<I>) -> Result {
        // SAFETY: the caller's promise.
        unsafe { target.validate().and_then(|()| self.entries(target)) }
    }
}

/// Writes the offsets of `target` from the lengths of its rows, which may lie where the rows' ends go.
///
/// # Safety
/// Both arrays are in host memory.
pub unsafe fn sum_up<I: Index>(target: &Matrix<I>, lengths: Ptr<I>) -> Result<usize> {
    let PatternPtr { rows, offsets, base, .. } = target.pattern;
    let mut end = base;
    // SAFETY: the caller's promise.
    unsafe {
        offsets.set(0, I::new(base));
        for row in 0..rows {
            end += lengths.get(row).get();
            offsets.set(row + 1, I::new(end));
        }
    }
    require_fit(target, end).map(|()| end - base)
}

fn require_fit<I: Index>(target: &Matrix<I>, end: usize) -> Result {
    ensure!(end <= I::MAX, InvalidSize, "{} would end at {end}, over the limit of {}", target.names.offsets, I::MAX);
    Ok(())
}

/// Runs `task(rows, thread)` on pieces of about equal work, and gives the error of the first piece that has one.
/// `work_before(row)` never falls, and a unit of it takes about a nanosecond.
pub fn for_rows(
    rows: usize, work_before: &(dyn Fn(usize) -> usize + Sync), task: &(dyn Fn(Range<usize>, usize) -> Result + Sync),
) -> Result {
    if rows == 0 {
        return Ok(());
    }
    let first = work_before(0);
    let weight = |row: usize| work_before(row) - first + row;
    let total = weight(rows);
    let first_row_from = |work: usize| match work {
        0 => 0,
        _ if work == total => rows,
        _ => first_where(rows, |row| weight(row) >= work),
    };
    let failure = Mutex::new((usize::MAX, Ok(())));
    threads::for_ranges(total, 1, Cost::of_pass(total as f32 * 0.6), |work, thread| {
        let own = first_row_from(work.start)..first_row_from(work.end);
        if let Some(Err(error)) = (!own.is_empty()).then(|| task(own, thread)) {
            let mut failure = failure.lock().unwrap_or_else(PoisonError::into_inner);
            if work.start < failure.0 {
                *failure = (work.start, Err(error));
            }
        }
    });
    failure.into_inner().unwrap_or_else(PoisonError::into_inner).1
}

/// `for_rows` where the work goes with the values of `matrix`.
///
/// # Safety
/// Its offsets are in host memory, and valid.
pub unsafe fn for_rows_of<I: Index>(
    matrix: &Matrix<I>, task: &(dyn Fn(Range<usize>, usize) -> Result + Sync),
) -> Result {
    // SAFETY: the caller's promise.
    for_rows(matrix.pattern.rows, &|row| unsafe { matrix.pattern.start(row) } * matrix.block.area(), task)
}

/// Runs `task` on bands that cover the `rows` rows of a column-major array. `work_before` is as for `for_rows`.
pub fn for_bands(
    rows: usize, work_before: &(dyn Fn(usize) -> usize + Sync), task: &(dyn Fn(Range<usize>) -> Result + Sync),
) -> Result {
    /// Pieces start at multiples of this many rows, so that two threads seldom share a cache line.
    const STEP: usize = 32;
    let row = |step: usize| rows.min(step * STEP);
    for_rows(rows.div_ceil(STEP), &|step| work_before(row(step)) + row(step), &|steps, _| {
        bands(row(steps.start)..row(steps.end)).try_for_each(task)
    })
}

/// Writes the target's offsets, and the number of its entries.
pub struct Count<S> {
    pub source: S,
    pub target: Matrix<i32>,
    pub total: Output<i32>,
}

impl<S: Source<i32>> Operation for Count<S> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(list);
        self.target.list_offsets(list);
        self.total.list("the count", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.source.check() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.source.count(&self.target).map(|total| self.total.set(total as i32)) }
    }
}

/// Writes the target's indices and values.
pub struct Fill<S> {
    pub source: S,
    pub target: Matrix<i32>,
}

impl<S: Source<i32>> Operation for Fill<S> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(list);
        self.target.list_filled(list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.source.check() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.source.fill(&self.target) }
    }
}

/// Either of its arrays may be null.
struct Clear {
    target: Matrix<i32>,
    total: Option<Output<i32>>,
}

impl Operation for Clear {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.target.list_offsets(list);
        self.total.iter_mut().for_each(|total| total.list("the count", list));
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let PatternPtr { rows, offsets, base, .. } = self.target.pattern;
        // SAFETY: the caller's promise.
        unsafe {
            offsets.slice_mut(if offsets.is_null() { 0 } else { rows + 1 }).fill(base as i32);
            self.total.iter().for_each(|total| total.set(0));
        }
        Ok(())
    }
}

/// Makes `target` a matrix without entries, and sets `total` to 0. Either's array may be null.
///
/// # Safety
/// The arrays are as the C interface requires.
pub unsafe fn clear(handle: &Handle, target: Matrix<i32>, total: *mut i32) -> Result {
    // SAFETY: the caller's promise.
    unsafe { handle.submit(Clear { target, total: (!total.is_null()).then(|| handle.output(total)) }) }
}

/// `clear` for a call without rows or columns. ROCm 5 then leaves the offsets alone, so its callers need not have any.
///
/// # Safety
/// As for `clear`.
pub unsafe fn clear_shapeless(handle: &Handle, mut target: Matrix<i32>, total: *mut i32) -> Result {
    target.pattern.offsets = handle.pick(Ptr::NULL, target.pattern.offsets);
    // SAFETY: the caller's promise.
    unsafe { clear(handle, target, total) }
}
