//! Views of a compressed matrix in host memory. CSC is the CSR of the transpose, and BSR the CSR of its blocks.

use super::partition::{PerEntry, Workload};
use super::{BlockShape, Offsets, PatternPtr, all_inside, descents};
use crate::backend::cpu::threads::{self, Cost};
use crate::base::*;
use std::{marker::PhantomData, ops::Range};

/// The indices may be anything.
#[derive(Clone, Copy)]
pub struct Unchecked;

/// Every index of every row names a column.
#[derive(Clone, Copy)]
pub struct InRange;

/// As `InRange`, and no index is below the one before it in its row.
#[derive(Clone, Copy)]
pub struct Sorted;

/// A pattern whose offsets have been checked, and lie within its indices. `P` says what is known of the indices.
#[derive(Clone, Copy)]
pub struct PatternRef<'a, I, J, P = InRange> {
    offsets: Offsets<'a, I>,
    indices: &'a [J],
    cols: usize,
    base: usize,
    known: PhantomData<P>,
}

impl<I: Index, J: Index> PatternPtr<I, J> {
    /// Refuses offsets that decrease or pass `nnz`, with the row named.
    ///
    /// # Safety
    /// The offsets are in host memory and do not change during `'a`, or there are no rows.
    #[inline]
    pub unsafe fn checked_offsets<'a>(&self) -> Result<Offsets<'a, I>> {
        // SAFETY: with rows, the caller vouches for one more offset.
        Offsets::new(unsafe { self.offsets.slice(self.rows + usize::from(self.rows > 0)) }, self.base, self.nnz)
    }

    /// Checks the offsets. The indices' array need only reach the last of them.
    ///
    /// # Safety
    /// Both arrays are in host memory and do not change during `'a`, or are empty.
    #[inline]
    pub unsafe fn view<'a>(&self) -> Result<PatternRef<'a, I, J, Unchecked>> {
        // SAFETY: the caller vouches for the offsets, and for the indices up to the last offset once that is checked.
        unsafe {
            let offsets = self.checked_offsets()?;
            let len = if offsets.entries().is_empty() && self.indices.is_null() { 0 } else { offsets.entries().end };
            Ok(PatternRef::new(offsets, self.indices.slice(len), self.cols, self.base))
        }
    }
}

impl<'a, I: Index, J: Index> PatternRef<'a, I, J, Unchecked> {
    /// Panics unless the indices reach the last offset, or the rows are all empty.
    #[inline]
    pub fn new(offsets: Offsets<'a, I>, indices: &'a [J], cols: usize, base: usize) -> Self {
        assert!(offsets.entries().end <= indices.len() || offsets.entries().is_empty());
        Self { offsets, indices, cols, base, known: PhantomData }
    }

    /// Refuses an index that is out of range, with its row named.
    pub fn check_indices(self) -> Result<PatternRef<'a, I, J, InRange>> {
        if !self.all_parts(0.03, |part| all_inside(part.all_indices(), part.base, part.cols)) {
            self.find_bad_index(false)?;
        }
        // SAFETY: every index has just been found in range.
        Ok(unsafe { self.assume() })
    }

    /// As `check_indices`, and also refuses a row whose indices descend.
    pub fn check_sorted(self) -> Result<PatternRef<'a, I, J, Sorted>> {
        if !self.all_parts(0.2, |part| all_inside(part.all_indices(), part.base, part.cols) && part.is_sorted()) {
            self.find_bad_index(true)?;
        }
        // SAFETY: every index has just been found in range and in order.
        Ok(unsafe { self.assume() })
    }

    /// Whether `holds` for parts that cover the rows. It takes so many nanoseconds for an entry.
    #[inline(always)]
    fn all_parts(self, nanoseconds: f32, holds: fn(Self) -> bool) -> bool {
        let cost = Cost::of_pass(nanoseconds * self.all_indices().len() as f32);
        if threads::would_share(cost) { self.all_shared_parts(cost, holds) } else { holds(self) }
    }

    #[inline(never)]
    fn all_shared_parts(self, cost: Cost, holds: fn(Self) -> bool) -> bool {
        Workload::by_entries(self.offsets.erased()).all(cost, |rows| holds(self.row_range(&rows)))
    }

    /// Whether every descent in the indices is at the start of a row.
    fn is_sorted(self) -> bool {
        let first = self.offsets.entries().start;
        let later_rows = self.offsets.each_row(0..self.rows()).filter(|row| row.start > first && !row.is_empty());
        let allowed = later_rows.filter(|row| self.indices[row.start - 1] > self.indices[row.start]).count();
        descents(self.all_indices()) == allowed
    }

    #[cold]
    fn find_bad_index(self, sorted: bool) -> Result {
        let (base, end) = (self.base, self.base + self.cols);
        for (row, positions) in self.offsets.each_row(0..self.rows()).enumerate() {
            let mut previous = 0;
            for position in positions {
                let (index, column) = (self.indices[position], self.column(position));
                ensure!(
                    column < self.cols,
                    InvalidValue,
                    "row {row} has index {index} at position {position}, outside [{base}, {end})"
                );
                ensure!(!sorted || previous <= column, InvalidValue, "row {row} is not sorted at position {position}");
                previous = column;
            }
        }
        Ok(())
    }
}

impl<'a, I: Index, J: Index, P: Copy> PatternRef<'a, I, J, P> {
    /// # Safety
    /// What `Q` says of the indices is true.
    #[inline(always)]
    pub unsafe fn assume<Q>(self) -> PatternRef<'a, I, J, Q> {
        let Self { offsets, indices, cols, base, .. } = self;
        PatternRef { offsets, indices, cols, base, known: PhantomData }
    }

    #[inline(always)]
    pub fn rows(self) -> usize {
        self.offsets.rows()
    }

    #[inline(always)]
    pub fn cols(self) -> usize {
        self.cols
    }

    #[inline(always)]
    pub fn base(self) -> usize {
        self.base
    }

    #[inline(always)]
    pub fn offsets(self) -> Offsets<'a, I> {
        self.offsets
    }

    /// The stored indices by position. Those before the first offset belong to no row, and are never checked.
    #[inline(always)]
    pub fn indices(self) -> &'a [J] {
        self.indices
    }

    /// The stored indices of all the rows.
    #[inline(always)]
    pub fn all_indices(self) -> &'a [J] {
        self.indices.get(self.offsets.entries()).unwrap_or_default()
    }

    /// The pattern of `rows`, which are then numbered from 0. Positions stay as they are.
    #[inline(always)]
    pub fn row_range(self, rows: &Range<usize>) -> Self {
        // SAFETY: what `P` says of all rows holds for some of them.
        unsafe { PatternRef::new(self.offsets().row_range(rows), self.indices(), self.cols(), self.base()).assume() }
    }

    /// The positions of the entries of `row`.
    #[inline(always)]
    pub fn row(self, row: usize) -> Range<usize> {
        self.offsets.row(row)
    }

    /// The stored indices of `row`.
    #[inline(always)]
    pub fn row_indices(self, row: usize) -> &'a [J] {
        let positions = self.row(row);
        // SAFETY: the offsets ascend, and `new` has found every row that has entries within the indices.
        unsafe { Ptr::<J>::new(self.indices.as_ptr()).at(positions.start).slice(positions.end - positions.start) }
    }

    /// The zero-based column of the entry at `position`.
    #[inline(always)]
    pub fn column(self, position: usize) -> usize {
        self.indices[position].rebased(self.base)
    }

    /// The zero-based columns of `row`.
    #[inline(always)]
    pub fn columns(self, row: usize) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        let base = self.base;
        self.row_indices(row).iter().map(move |index| index.rebased(base))
    }
}

/// A pattern with a block of values for each entry.
#[derive(Clone, Copy)]
pub struct CompressedRef<'a, I, J, T, P = InRange> {
    pub pattern: PatternRef<'a, I, J, P>,
    pub block: BlockShape,
    pub values: &'a [T],
}

impl<'a, I: Index, J: Index, T, P: Copy> CompressedRef<'a, I, J, T, P> {
    /// # Safety
    /// `values` has a block in host memory for each of the pattern's indices, and does not change during `'a`.
    #[inline(always)]
    pub unsafe fn new(pattern: PatternRef<'a, I, J, P>, block: BlockShape, values: Ptr<T>) -> Self {
        // SAFETY: that is as many values as the caller vouches for.
        Self { pattern, block, values: unsafe { values.slice(pattern.indices.len() * block.area()) } }
    }
}

/// A compressed matrix whose offsets are known, and whose entries are to be written. Its indices have the offsets' base.
pub struct CompressedMut<'a, I, J, T> {
    pub offsets: Offsets<'a, I>,
    pub block: BlockShape,
    pub indices: &'a mut [J],
    pub values: &'a mut [T],
}

impl<'a, I: Index, J, T> CompressedMut<'a, I, J, T> {
    /// Its indices and values, for threads to divide along with the rows.
    pub fn by_rows(self) -> (PerEntry<'a, I, J>, PerEntry<'a, I, T>) {
        (PerEntry::new(self.offsets, self.indices, 1), PerEntry::new(self.offsets, self.values, self.block.area()))
    }
}
