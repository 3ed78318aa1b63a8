//! Dividing rows among threads, in batches that stay in cache from one pass to the next. One thread does all of a
//! row, so no result depends on their number.

use super::{merger::Merger, symbolic::Lists, table::Table};
use crate::backend::cpu::threads;
use crate::backend::cpu::threads::Cost;
use crate::base::*;
use crate::sparse::IndexPtr;
use crate::sparse::PatternPtr;
use crate::sparse::split;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

const BATCH_ROWS: usize = 512;
const BATCH_ENTRIES: usize = 2048;

/// One thread's memory. It grows as rows need it, and lasts for the call.
#[repr(align(128))]
pub struct Workspace<J> {
    pub table: Table<J>,
    /// Room for the products of a flat walk.
    pub window: Vec<u64>,
    pub lists: Lists<J>,
    pub merger: Merger,
}

pub type Work<'a, J> = &'a (dyn Fn(Range<usize>, &mut Workspace<J>) -> Result + Sync);

/// Runs `work` on all rows of `pattern`, up to the first error. The whole takes about `nanoseconds`.
///
/// # Safety
/// The pattern's offsets are in host memory, and valid.
pub unsafe fn for_batches<I: Index, J: Index>(
    pattern: &PatternPtr<I, J>, nanoseconds: f32, work: Work<'_, J>,
) -> Result {
    let (pattern, cost, failed) = (*pattern, Cost::of_pass(nanoseconds), &AtomicBool::new(false));
    let new =
        || Workspace { table: Table::EMPTY, window: Vec::new(), lists: Lists::default(), merger: Merger::default() };
    let run = move |mut rows: Range<usize>, workspace: &mut Workspace<J>| {
        while !rows.is_empty() && !failed.load(Relaxed) {
            // SAFETY: the caller's promise.
            let entries = |len: usize| unsafe { pattern.start(rows.start + len) - pattern.start(rows.start) };
            let len = split::first_where(rows.len().min(BATCH_ROWS), |len| entries(len) >= BATCH_ENTRIES);
            work(rows.start..rows.start + len, workspace)?;
            rows.start += len;
        }
        Ok(())
    };
    if !threads::would_share(cost) {
        return run(0..pattern.rows, &mut new());
    }
    let mut workers = Vec::new();
    workers.try_reserve_exact(threads::count())?;
    workers.resize_with(threads::count(), || Mutex::new((new(), Ok(()))));
    let shared = &workers[..];
    let task = move |rows: Range<usize>, thread: usize| {
        let (workspace, outcome) = &mut *shared[thread].lock().unwrap_or_else(PoisonError::into_inner);
        if let Err(error) = run(rows, workspace) {
            *outcome = Err(error);
            failed.store(true, Relaxed);
        }
    };
    // SAFETY: the caller's promise.
    unsafe {
        let units = pattern.entries().len() + split::ROW_COST * pattern.rows;
        split::for_rows(IndexPtr::new(pattern.offsets, pattern.base), pattern.rows, nanoseconds / units as f32, &task);
    }
    workers.into_iter().try_for_each(|worker| worker.into_inner().unwrap_or_else(PoisonError::into_inner).1)
}

/// A call on C's offsets found that they were counted for other matrices.
#[cold]
pub fn miscounted(row: usize) -> Error {
    error!(InvalidValue, "the offsets of C do not fit its row {row}; count the entries again when a pattern changes")
}
