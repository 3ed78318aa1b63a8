//! The pattern of a compressed matrix. CSC is the CSR of the transpose, and BSR the CSR of its blocks.

use crate::backend::cpu::simd;
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::runtime::Arrays;
use std::ops::Range;

/// `rows + 1` offsets into `nnz` column indices, both counted from `base`.
#[derive(Clone, Copy)]
pub struct Pattern<I, J> {
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub offsets: Ptr<I>,
    pub indices: Ptr<J>,
    pub base: usize,
}

impl<I: Index, J: Index> Pattern<I, J> {
    /// From the arguments of a typed call.
    pub fn typed(rows: usize, cols: usize, nnz: usize, offsets: *const I, indices: *const J, base: IndexBase) -> Self {
        Self { rows, cols, nnz, offsets: Ptr::new(offsets), indices: Ptr::new(indices), base: base.offset() }
    }

    pub fn list(&mut self, offsets_name: &'static str, indices_name: &'static str, list: &mut Arrays<'_>) {
        list.indices(offsets_name, &mut self.offsets, self.rows + 1);
        list.indices(indices_name, &mut self.indices, self.nnz);
    }

    /// The position of the first entry of `row`, which may be `rows`.
    ///
    /// # Safety
    /// The offsets are in host memory.
    #[inline(always)]
    pub unsafe fn start(&self, row: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe { self.offsets.get(row) }.rebased(self.base)
    }

    /// The positions of the entries of `row`.
    ///
    /// # Safety
    /// The offsets are in host memory, and `row` is below `rows`.
    #[inline(always)]
    pub unsafe fn row(&self, row: usize) -> Range<usize> {
        // SAFETY: the caller's promise.
        unsafe { self.start(row)..self.start(row + 1) }
    }

    /// The zero-based column of the entry at `position`.
    ///
    /// # Safety
    /// The indices are in host memory, and `position` is below `nnz`.
    #[inline(always)]
    pub unsafe fn column(&self, position: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe { self.indices.get(position) }.rebased(self.base)
    }

    /// The positions of all entries, which need not start at 0 or end at `nnz`.
    ///
    /// # Safety
    /// The offsets are in host memory, or there are no rows.
    pub unsafe fn entries(&self) -> Range<usize> {
        // SAFETY: the caller's promise.
        if self.rows == 0 { 0..0 } else { unsafe { self.start(0)..self.start(self.rows) } }
    }

    /// The first row that starts at or after `position`, or `rows` if none does.
    ///
    /// # Safety
    /// The offsets are in host memory.
    pub unsafe fn first_row_from(&self, position: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe { self.offsets.slice(self.rows) }.partition_point(|start| start.rebased(self.base) < position)
    }

    /// Calls `visit(row, positions)` on the rows that `entries` spans. The first and last may be partial.
    ///
    /// # Safety
    /// The offsets are in host memory and valid, and `entries` lies within `self.entries()`.
    #[inline(always)]
    pub unsafe fn for_each_row_in(&self, entries: Range<usize>, mut visit: impl FnMut(usize, Range<usize>)) {
        // SAFETY: the caller's promise.
        unsafe {
            let (mut row, mut start) = (self.first_row_from(entries.start + 1), entries.start);
            while start < entries.end {
                let end = self.start(row).min(entries.end);
                visit(row - 1, start..end);
                (row, start) = (row + 1, end);
            }
        }
    }

    /// Refuses offsets that decrease or pass `nnz`, with the row named.
    ///
    /// # Safety
    /// The offsets are in host memory, or there are no rows.
    pub unsafe fn validate_offsets(&self) -> Result {
        // SAFETY: the caller's promise.
        let sound = self.rows == 0
            || unsafe {
                self.start(0) <= self.nnz
                    && self.start(self.rows) <= self.nnz
                    && ascends(self.offsets.slice(self.rows + 1))
            };
        // SAFETY: the caller's promise.
        if sound { Ok(()) } else { unsafe { self.find_bad_offset() } }
    }

    #[cold]
    unsafe fn find_bad_offset(&self) -> Result {
        for row in 0..self.rows {
            // SAFETY: the caller's promise.
            let (start, end) = unsafe { (self.offsets.get(row), self.offsets.get(row + 1)) };
            let (base, nnz) = (self.base, self.nnz);
            ensure!(
                start.into() >= base as i64,
                InvalidValue,
                "row {row} starts at offset {start}, below the base {base}"
            );
            ensure!(start <= end, InvalidValue, "the offsets of row {row} decrease from {start} to {end}");
            ensure!(end.rebased(base) <= nnz, InvalidValue, "row {row} ends at offset {end}, beyond nnz = {nnz}");
        }
        Ok(())
    }

    /// Refuses bad offsets, an index out of range and, if `sorted`, a row whose indices descend, with the row named.
    ///
    /// # Safety
    /// Both arrays are in host memory, or empty.
    pub unsafe fn validate(&self, sorted: bool) -> Result {
        // SAFETY: the caller's promise; the offsets are checked before they are followed.
        unsafe {
            self.validate_offsets()?;
            let entries = self.entries();
            let indices = self.indices.at(entries.start).slice(entries.len());
            let inside = |index: J| index.rebased(self.base) < self.cols;
            if bounds(indices).is_none_or(|(low, high)| inside(low) && inside(high)) && (!sorted || self.is_sorted()) {
                return Ok(());
            }
            for row in 0..self.rows {
                let mut previous = 0;
                for position in self.row(row) {
                    let (index, column) = (self.indices.get(position), self.column(position));
                    let (base, end) = (self.base, self.base + self.cols);
                    ensure!(
                        column < self.cols,
                        InvalidValue,
                        "row {row} has index {index} at position {position}, outside [{base}, {end})"
                    );
                    ensure!(
                        !sorted || previous <= column,
                        InvalidValue,
                        "row {row} is not sorted at position {position}"
                    );
                    previous = column;
                }
            }
        }
        Ok(())
    }

    /// Whether every descent in the indices is at the start of a row.
    ///
    /// # Safety
    /// Both arrays are in host memory, and the offsets are valid.
    unsafe fn is_sorted(&self) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            let entries = self.entries();
            let starts =
                (1..self.rows).map(|row| self.row(row)).filter(|row| row.start > entries.start && !row.is_empty());
            let allowed = starts.filter(|row| self.indices.get(row.start - 1) > self.indices.get(row.start)).count();
            descents(self.indices.at(entries.start).slice(entries.len())) == allowed
        }
    }
}

/// Refuses a descriptor that declares its rows unsorted, with the status of the handle's release.
pub fn require_sorted(handle: &Handle, descr: &MatrixDescriptor) -> Result {
    let status = handle.pick(Status::NotImplemented, Status::RequiresSortedStorage);
    match descr.storage_mode {
        StorageMode::Sorted => Ok(()),
        StorageMode::Unsorted => {
            Err(Error::new(status, format_args!("the storage mode is Unsorted, but this call needs Sorted")))
        }
    }
}

/// Refuses a descriptor that gives its entries any meaning but their own.
pub fn require_general(descr: &MatrixDescriptor) -> Result {
    let kind = descr.matrix_type;
    ensure!(
        kind == MatrixType::General,
        NotImplemented,
        "the matrix type is {kind:?}, but this call takes only General"
    );
    Ok(())
}

/// The smallest and the largest index.
pub fn bounds<I: Index>(indices: &[I]) -> Option<(I, I)> {
    let &first = indices.first()?;
    Some(simd::widest(
        #[inline(always)]
        || indices.iter().fold((first, first), |(low, high), &index| (low.min(index), high.max(index))),
    ))
}

/// Whether every index is in `base..base + limit`.
pub fn all_inside<I: Index>(indices: &[I], base: usize, limit: usize) -> bool {
    bounds(indices).is_none_or(|(low, high)| low.rebased(base).max(high.rebased(base)) < limit)
}

/// How many indices are below the one before.
fn descents<I: Index>(indices: &[I]) -> usize {
    let Some(later) = indices.get(1..) else { return 0 };
    simd::widest(
        #[inline(always)]
        || indices.iter().zip(later).fold(I::new(0), |count, (a, b)| I::new(count.get() + usize::from(a > b))).get(),
    )
}

/// Whether no index is below the one before.
pub fn ascends<I: Index>(indices: &[I]) -> bool {
    descents(indices) == 0
}

/// A checksum that depends on where each word is. Those of an array's parts, each given its `start`, add up.
pub fn fingerprint(words: &[u32], start: usize) -> u64 {
    const ODD: u32 = 0x9E37_79B9;
    simd::widest(
        #[inline(always)]
        || {
            let (mut sum, mut place) = (0u64, (start as u32).wrapping_mul(ODD));
            for &word in words {
                // Every step keeps different words apart, so one changed word always shows.
                let mixed = (word ^ place).wrapping_mul(ODD);
                sum = sum.wrapping_add(u64::from(mixed ^ mixed >> 15) * u64::from(place | 1));
                place = place.wrapping_add(ODD);
            }
            sum
        },
    )
}
