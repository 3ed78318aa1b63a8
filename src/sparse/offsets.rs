//! The offsets of a compressed matrix, once they have been checked.

use super::counting::counts_to_starts;
use super::partition::{PerRow, Workload};
use super::{IndexRef, ascends};
use crate::backend::cpu::threads::{self, Cost};
use crate::base::*;
use std::ops::Range;

/// One more offset than there are rows. They ascend, and none is below the base.
#[derive(Clone, Copy)]
pub struct Offsets<'a, I> {
    stored: &'a [I],
    base: usize,
}

impl<'a, I: Index> Offsets<'a, I> {
    /// Refuses offsets that decrease or pass `nnz`, with the row named. Fewer than two offsets stand for no rows.
    #[inline]
    pub fn new(stored: &'a [I], base: usize, nnz: usize) -> Result<Self> {
        let [first, .., last] = *stored else { return Ok(Self { stored: I::ONLY_ZERO, base: 0 }) };
        if first.rebased(base) > nnz || last.rebased(base) > nnz || !all_ascend(stored) {
            find_bad_offset(stored, base, nnz)?;
        }
        Ok(Self { stored, base })
    }

    /// # Safety
    /// There is at least one offset, they ascend, and none is below the base.
    #[inline(always)]
    pub unsafe fn new_unchecked(stored: &'a [I], base: usize) -> Self {
        Self { stored, base }
    }

    #[inline(always)]
    pub fn rows(self) -> usize {
        self.stored.len() - 1
    }

    #[inline(always)]
    pub fn base(self) -> usize {
        self.base
    }

    /// The offsets as they are stored, counted from the base.
    #[inline(always)]
    pub fn stored(self) -> &'a [I] {
        self.stored
    }

    /// The position of the first entry of `row`, which may be the number of rows.
    #[inline(always)]
    pub fn start(self, row: usize) -> usize {
        self.stored[row].rebased(self.base)
    }

    /// The positions of the entries of `row`.
    #[inline(always)]
    pub fn row(self, row: usize) -> Range<usize> {
        self.span(row..row + 1)
    }

    /// The positions of the entries of several rows.
    #[inline(always)]
    pub fn span(self, rows: Range<usize>) -> Range<usize> {
        self.start(rows.start)..self.start(rows.end)
    }

    /// The positions of all entries, which need not start at 0.
    #[inline(always)]
    pub fn entries(self) -> Range<usize> {
        self.span(0..self.rows())
    }

    /// The positions of each of `rows` in turn, with one bounds check for them all.
    #[inline(always)]
    pub fn each_row(self, rows: Range<usize>) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator {
        let base = self.base;
        self.stored[rows.start..rows.end + 1].windows(2).map(move |ends| ends[0].rebased(base)..ends[1].rebased(base))
    }

    /// The first row that starts at or after `position`, or the number of rows if none does.
    pub fn first_row_from(self, position: usize) -> usize {
        self.stored[..self.rows()].partition_point(|start| start.rebased(self.base) < position)
    }

    /// Calls `visit(row, positions)` on the rows that `entries` spans. The first and last may be partial.
    #[inline(always)]
    pub fn for_each_row_in(self, entries: Range<usize>, mut visit: impl FnMut(usize, Range<usize>)) {
        let (mut row, mut start) = (self.first_row_from(entries.start + 1), entries.start);
        while start < entries.end {
            let end = self.start(row).min(entries.end);
            visit(row - 1, start..end);
            (row, start) = (row + 1, end);
        }
    }

    /// The offsets of `rows`, which are then numbered from 0. Positions stay as they are.
    #[inline(always)]
    pub fn row_range(self, rows: &Range<usize>) -> Self {
        // SAFETY: the slice has the offset of `rows.start` at least, and part of checked offsets needs no check.
        unsafe { Self::new_unchecked(&self.stored()[rows.start..][..=rows.len()], self.base()) }
    }

    /// With positions that count from the first entry.
    #[inline(always)]
    pub fn counted_from_first(self) -> Self {
        // SAFETY: the offsets ascend, so none is below the first.
        unsafe { Self::new_unchecked(self.stored(), self.stored()[0].get()) }
    }

    #[inline(always)]
    pub fn erased(self) -> IndexRef<'a> {
        IndexRef::new(self.stored, self.base)
    }
}

#[cold]
fn find_bad_offset<I: Index>(stored: &[I], base: usize, nnz: usize) -> Result {
    for (row, (&start, &end)) in stored.iter().zip(&stored[1..]).enumerate() {
        ensure!(start.into() >= base as i64, InvalidValue, "row {row} starts at offset {start}, below the base {base}");
        ensure!(start <= end, InvalidValue, "the offsets of row {row} decrease from {start} to {end}");
        ensure!(end.rebased(base) <= nnz, InvalidValue, "row {row} ends at offset {end}, beyond nnz = {nnz}");
    }
    Ok(())
}

/// `ascends`, on several threads if there are many offsets.
#[inline(always)]
fn all_ascend<I: Index>(stored: &[I]) -> bool {
    #[inline(never)]
    fn shared<I: Index>(stored: &[I], cost: Cost) -> bool {
        threads::all_ranges(stored.len() - 1, 64, cost, |rows| ascends(&stored[rows.start..=rows.end]))
    }
    let cost = Cost::of_pass(0.04 * stored.len() as f32);
    if threads::would_share(cost) { shared(stored, cost) } else { ascends(stored) }
}

/// Turns the length of each row, which stands where the row's end goes, into offsets. Gives the last offset, which may
/// be more than an `I` can hold; the offsets are then of no use.
pub fn sum_lengths<I: Index>(offsets: &mut [I], base: usize) -> usize {
    const PIECES: usize = 64;
    fn accumulate<I: Index>(lengths: &mut [I], start: usize) -> usize {
        lengths.iter_mut().fold(start, |start, length| {
            let end = start + length.get();
            *length = I::new(end);
            end
        })
    }
    let Some((first, lengths)) = offsets.split_first_mut() else { return base };
    *first = I::new(base);
    // It takes two passes, of which the first is the faster.
    let (cost, len) = (Cost::of_pass(0.05 * lengths.len() as f32), lengths.len().div_ceil(PIECES));
    if !threads::would_share(cost) {
        return accumulate(lengths, base);
    }
    let (mut starts, pieces) = ([0; PIECES], Workload::even(lengths.len().div_ceil(len)));
    pieces.share(cost, PerRow::new(&mut starts, 1), |pieces, sums, _| {
        for (sum, lengths) in sums.iter_mut().zip(lengths[pieces.start * len..].chunks(len)) {
            *sum = lengths.iter().map(|length| length.get()).sum();
        }
    });
    let end = base + counts_to_starts(&mut starts);
    pieces.share(0.4 * lengths.len() as f32, PerRow::new(lengths, len), |pieces, lengths, _| {
        lengths
            .chunks_mut(len)
            .zip(&starts[pieces])
            .for_each(|(lengths, &start)| _ = accumulate(lengths, base + start));
    });
    end
}
