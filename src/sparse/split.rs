//! Dividing the rows of a compressed matrix among threads, by their entries.

use super::IndexPtr;
use crate::backend::cpu::threads;
use std::ops::Range;

/// A row costs about as much as this many entries, beside its own.
pub const ROW_COST: usize = 3;

/// The first of `0..len` for which `reached` holds, or `len`. It must hold for all later ones too.
#[inline]
pub fn first_where(len: usize, reached: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, len);
    while low < high {
        let middle = low + (high - low) / 2;
        (low, high) = if reached(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}

/// Runs `task(rows, thread)` on ranges of equal work that cover `0..rows`. A row is never cut, so its result does not
/// depend on the thread count. `nanoseconds` is the time that one entry takes.
///
/// # Safety
/// `rows + 1` offsets are in host memory, and do not decrease.
pub unsafe fn for_rows(offsets: IndexPtr, rows: usize, nanoseconds: f32, task: &(dyn Fn(Range<usize>, usize) + Sync)) {
    // SAFETY: the caller's promise.
    let total = unsafe { work_before(offsets, rows) };
    threads::for_ranges(total, 1, total as f32 * nanoseconds, |work, thread| {
        // SAFETY: the caller's promise.
        task(unsafe { share(offsets, rows, work, total) }, thread);
    });
}

/// The rows that hold a part of the `total` work. Adjacent parts get adjacent rows, even if the offsets decrease.
///
/// # Safety
/// `rows + 1` offsets are in host memory.
pub unsafe fn share(offsets: IndexPtr, rows: usize, part: Range<usize>, total: usize) -> Range<usize> {
    let row_at = |work: usize| match work {
        0 => 0,
        _ if work == total => rows,
        // SAFETY: the search reads the offsets of rows below `rows`.
        _ => first_where(rows, |row| unsafe { work_before(offsets, row) } >= work),
    };
    row_at(part.start)..row_at(part.end)
}

/// Whether a loop over each row would lose much of its time to mispredicted ends: a sample of rows is short and
/// uneven, and there are too many for the CPU to learn them.
///
/// # Safety
/// As for `for_rows`.
#[inline]
pub unsafe fn is_ragged(offsets: IndexPtr, rows: usize) -> bool {
    const MOST_LEARNT: usize = 20_000;
    /// A misprediction costs as much as avoiding it does for this many entries. A row adds as much as eight.
    const SURPRISE: usize = 64;
    // SAFETY: the caller's promise.
    let len = |row: usize| unsafe { offsets.get(row + 1).wrapping_sub(offsets.get(row)) };
    let sample = (0..64).map(|i| rows / 8 * (i / 16 * 2 + 1) + i % 16);
    rows > MOST_LEARNT && {
        SURPRISE * sample.clone().filter(|&row| len(row) != len(row + 1)).count()
            > sample.map(|row| len(row).min(4 * SURPRISE) + 8).sum()
    }
}

/// The entries and `ROW_COST`s of the rows before this one.
///
/// # Safety
/// As for `for_rows`.
#[inline(always)]
pub unsafe fn work_before(offsets: IndexPtr, row: usize) -> usize {
    // SAFETY: the caller's promise.
    unsafe { offsets.get(row).wrapping_sub(offsets.get(0)).wrapping_add(ROW_COST * row) }
}
