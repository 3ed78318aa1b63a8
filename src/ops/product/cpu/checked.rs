//! The check of a pattern that every product makes. Each chunk of it is checked just before a loop follows it, so it
//! comes from main memory only once, and the loops themselves test nothing.
//!
//! These functions only say whether something is wrong. `Sparse::validate` then finds it again and puts it into words.

use crate::backend::cpu::threads;
use crate::ops::product::Operands;
use crate::sparse::SparsePtr;
use crate::sparse::Storage;
use crate::sparse::split;
use std::ops::Range;

/// About how many entries are checked together. A loop should fetch indices further ahead than this.
pub const CHUNK: usize = 4096;
/// What checking an offset costs.
const NANOSECONDS: f32 = 0.05;

/// Runs `multiply` on all of `rows` but those with a bad offset or index, and gives true if there is none. Rows are
/// counted within a mask, if there is one. ELL's loops skip a bad index themselves, and so get every row first.
///
/// # Safety
/// The pattern's arrays are in host memory, and have the lengths that `of` states.
pub unsafe fn on_rows(of: &Operands, rows: Range<usize>, multiply: &dyn Fn(Range<usize>)) -> bool {
    let (len, mut first, mut valid) = (rows_per_chunk(&of.a), rows.start, true);
    while first < rows.end {
        // Chunks start at multiples of their length, so that they write whole cache lines.
        let chunk = first..rows.end.min((first | (len - 1)) + 1);
        first = chunk.end;
        // SAFETY: the chunk lies within `rows`, whose arrays the caller vouches for.
        valid &= unsafe {
            if can_follow(of, chunk.clone()) {
                multiply(chunk.clone());
                of.a.layout != Storage::Slots || slots_are_valid(of, chunk)
            } else {
                row_by_row(of, chunk, multiply)
            }
        };
    }
    valid
}

/// `on_rows` for a matrix that has offsets, shared among the threads. `nanoseconds` is the time that one entry takes.
///
/// # Safety
/// As for `on_rows`.
pub unsafe fn share_rows(
    of: &Operands, rows: Range<usize>, nanoseconds: f32, multiply: &(dyn Fn(Range<usize>) + Sync),
) -> bool {
    // SAFETY: the caller vouches for the offsets of `rows`, and the pieces lie within those.
    unsafe {
        let Some(entries) = of.a.entries(rows.clone()) else { return false };
        let (offsets, total) = (of.a.row_data.at(rows.start), entries.len() + split::ROW_COST * rows.len());
        threads::all_ranges(total, 1, total as f32 * nanoseconds, |work| {
            let piece = split::share(offsets, rows.len(), work, total);
            on_rows(of, rows.start + piece.start..rows.start + piece.end, multiply)
        })
    }
}

/// A power of two.
fn rows_per_chunk(a: &SparsePtr) -> usize {
    match a.layout {
        Storage::Slots => super::blocks::slots::STRIP,
        _ if a.nnz <= CHUNK => CHUNK,
        _ => 1 << (a.rows.saturating_mul(CHUNK) / a.nnz).clamp(16, CHUNK).ilog2(),
    }
}

#[cold]
unsafe fn row_by_row(of: &Operands, rows: Range<usize>, multiply: &dyn Fn(Range<usize>)) -> bool {
    // SAFETY: as in `on_rows`.
    unsafe {
        // Between offsets that jump about, every row could be as long as the matrix.
        if of.a.layout == Storage::Compressed && !offsets_are_valid(&of.a, rows.clone()) {
            return false;
        }
        let followed = rows.clone().map(|row| row..row + 1).filter(|row| can_follow(of, row.clone()));
        followed.map(multiply).count() == rows.len()
    }
}

/// Whether a loop may follow the offsets and indices of these rows. For several rows with ends of their own, it may be
/// false only because of what lies between them.
///
/// # Safety
/// As for `on_rows`.
#[inline(always)]
pub unsafe fn can_follow(of: &Operands, rows: Range<usize>) -> bool {
    let a = &of.a;
    // SAFETY: the indices are read only between offsets that have been found to lie within `nnz`.
    unsafe {
        let entries = match a.layout {
            Storage::Compressed if !a.row_data.ascends_from(rows.clone()) => return false,
            Storage::Compressed => a.entries(rows),
            Storage::Starts => selected_entries(of, rows),
            _ => return true,
        };
        matches!(entries, Some(entries) if a.columns.all_below(entries.clone(), a.cols))
    }
}

/// The shortest range that holds the entries of rows with ends of their own. There is none if a row or an offset is
/// bad, or if the range is mostly gaps.
#[inline(always)]
unsafe fn selected_entries(of: &Operands, selected: Range<usize>) -> Option<Range<usize>> {
    const MOST_SPREAD: usize = 8;
    let (mut first, mut end, mut count) = (usize::MAX, 0, 0);
    for i in selected {
        // SAFETY: as in `on_rows`.
        let entries = unsafe { of.block().selected_entries(&of.a, i) }?;
        (first, end, count) = (first.min(entries.start), end.max(entries.end), count + entries.len());
    }
    Some(first.min(end)..end).filter(|all| all.len() <= MOST_SPREAD * count)
}

/// Whether the offsets of these rows ascend, and lie within `nnz`.
///
/// # Safety
/// As for `on_rows`, and the matrix is compressed.
pub unsafe fn offsets_are_valid(a: &SparsePtr, rows: Range<usize>) -> bool {
    // SAFETY: the caller vouches for the offsets of `rows`.
    unsafe { a.entries(rows.clone()).is_some() && a.row_data.ascends_from(rows) }
}

/// `offsets_are_valid` for every row, shared among the threads.
///
/// # Safety
/// As for that.
pub unsafe fn all_offsets_are_valid(a: &SparsePtr) -> bool {
    // SAFETY: the pieces lie within the matrix's rows.
    threads::all_ranges(a.rows, 64, a.rows as f32 * NANOSECONDS, |rows| unsafe { offsets_are_valid(a, rows) })
}

/// Whether the entries at these positions lie within the matrix. That is not for ELL, which has padding.
///
/// # Safety
/// As for `on_rows`, and the positions are below `nnz`.
pub unsafe fn entries_are_valid(a: &SparsePtr, positions: Range<usize>) -> bool {
    // SAFETY: each index array has `nnz` entries, which for pairs take two elements each.
    unsafe {
        match a.layout {
            Storage::Pairs => a.row_data.pairs_below(positions, [a.rows, a.cols]),
            Storage::Coordinates if !a.row_data.all_below(positions.clone(), a.rows) => false,
            _ => a.columns.all_below(positions, a.cols),
        }
    }
}

/// Whether no slot of these rows has an index beyond the last column. The vector of `gemvi` may have no padding either.
///
/// # Safety
/// As for `on_rows`, and the matrix is ELL.
pub unsafe fn slots_are_valid(of: &Operands, rows: Range<usize>) -> bool {
    let a = &of.a;
    // SAFETY: each slot has an index for every row.
    unsafe {
        if of.sparse_vector {
            return a.columns.all_below(0..a.nnz, a.cols);
        }
        let (step, len) = if rows.len() == a.rows { (a.nnz, a.nnz) } else { (a.rows, rows.len()) };
        let (mut first, mut valid) = (rows.start, true);
        while first < a.nnz {
            valid &= a.columns.none_from(first..first + len, a.cols);
            first += step;
        }
        valid
    }
}
