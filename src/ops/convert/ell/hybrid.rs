//! ELL, COO and HYB as one format, and its conversions from and to CSR.

use crate::backend::cpu::simd::{self, keep_rolled};
use crate::base::*;
use crate::ops::args::matrix::Named;
use crate::ops::convert::dense::scan::{self, BAND, bands};
use crate::ops::convert::matrix::{TargetMut, Value, miscounted};
use crate::ops::convert::passes::{by_entries, by_strips, count_rows, share_rows};
use crate::sparse::partition::{PerEntry, PerRow};
use crate::sparse::{BlockShape, CompressedRef, MatMut, MatRef, Offsets, Unchecked, ascends, require_sorted_rows};
use std::{mem::MaybeUninit, ops::Range};

/// `width` slots for each row, stored slot by slot, and then a tail of triplets that is sorted by row. A row's slots
/// end at the first index that is out of range. ELL has no tail, and COO has no slots.
#[derive(Clone, Copy)]
pub struct Hybrid<Indices, Values> {
    pub rows: usize,
    pub cols: usize,
    pub width: usize,
    pub base: usize,
    /// The columns of the slots, and the rows and the columns of the tail.
    pub indices: [Indices; 3],
    /// Of the slots, and of the tail.
    pub values: [Values; 2],
}

pub type HybridRef<'a, I, V> = Hybrid<&'a [I], &'a [V]>;
pub type HybridMut<'a, I, V> = Hybrid<&'a mut [MaybeUninit<I>], &'a mut [MaybeUninit<V>]>;

impl<Indices, Values> Hybrid<Indices, Values> {
    /// The same matrix, with another form of each array.
    pub fn map<A, B>(self, indices: impl Fn(Indices) -> A, values: impl Fn(Values) -> B) -> Hybrid<A, B> {
        let Self { rows, cols, width, base, .. } = self;
        Hybrid { rows, cols, width, base, indices: self.indices.map(indices), values: self.values.map(values) }
    }

    /// The slots, as one dense block.
    fn slots(&self) -> BlockShape {
        BlockShape { height: self.rows, width: self.width, direction: Direction::Column }
    }
}

/// The length of the longest row, and how many entries lie past the first `width` of their rows. The offsets ascend.
pub fn measure<I: Index>(offsets: &[I], width: usize) -> (usize, usize) {
    let (width, zero, ends) = (I::new(width.min(I::MAX)), I::new(0), offsets.get(1..).unwrap_or_default());
    let (longest, excess) = simd::vectorized(
        #[inline(always)]
        || {
            offsets.iter().zip(ends).fold((zero, zero), |(longest, excess), (start, end)| {
                let len = I::new(end.get().wrapping_sub(start.get()));
                (longest.max(len), I::new(excess.get().wrapping_add(len.max(width).get().wrapping_sub(width.get()))))
            })
        },
    );
    (longest.get(), excess.get())
}

impl<I: Index, V: Value> HybridMut<'_, I, V> {
    /// Takes the entries of `source`. The tail has room for all those that miss the slots, or else they are dropped.
    pub fn assign(self, source: CompressedRef<'_, I, I, V, Unchecked>) -> Result {
        let (slots, width, base, offsets) = (self.slots(), self.width, self.base, source.pattern.offsets());
        let ([indices, tail_rows, tail_columns], [values, tail_values]) = (self.indices, self.values);
        let slots = (MatMut::block(indices, slots, 0), MatMut::block(values, slots, 0));
        share_rows(by_strips(self.rows, width), slots, &|rows, (indices, values), _| {
            write_slots(source, rows, base, indices, values);
            Ok(())
        })?;
        let room = tail_rows.len();
        if room == 0 {
            return Ok(());
        }
        let starts = &mut try_zeros::<I>(self.rows + 1)?[..];
        let len = count_rows(("the tail", &mut *starts), 0, 0, |lengths| {
            share_rows(by_strips(lengths.len(), 0), PerRow::new(lengths, 1), &|rows, lengths, _| {
                let excesses = offsets.each_row(rows).map(|row| row.len().saturating_sub(width));
                lengths.iter_mut().zip(excesses).for_each(|(length, excess)| *length = I::new(excess));
                Ok(())
            })
        })?;
        ensure!(len == room, InvalidSize, "the target's COO part has room for {room} entries, but {len} belong in it");
        let starts = Offsets::new(starts, 0, len)?;
        let pairs = (PerEntry::new(starts, tail_rows, 1), PerEntry::new(starts, tail_columns, 1));
        share_rows(by_entries(starts, 1), (pairs, PerEntry::new(starts, tail_values, 1)), &|rows, tail, _| {
            let (((tail_rows, columns), values), (width, base), mut next) = (tail, (width, base), 0);
            let (columns, values) = (&mut columns[..tail_rows.len()], &mut values[..tail_rows.len()]);
            let (from, shift) = (source.pattern.indices(), base.wrapping_sub(source.pattern.base()));
            let entries = &source.values[..from.len()];
            for (row, positions) in rows.clone().zip(offsets.each_row(rows)) {
                for position in positions.start + width..positions.end {
                    keep_rolled();
                    tail_rows[next].write(I::new(row + base));
                    columns[next].write(I::new(from[position].get().wrapping_add(shift)));
                    values[next].write(entries[position]);
                    next += 1;
                }
            }
            Ok(())
        })
    }
}

/// Fills the slots of some `rows`, which are the rows of the outputs. Columns count from `base`.
fn write_slots<I: Index, V: Value>(
    source: CompressedRef<'_, I, I, V, Unchecked>, rows: Range<usize>, base: usize,
    indices: MatMut<'_, MaybeUninit<I>>, values: MatMut<'_, MaybeUninit<V>>,
) {
    /// So many rows stay in the first-level cache from being padded to being filled.
    const ROWS: usize = 64;
    let (offsets, shift) = (source.pattern.offsets(), base.wrapping_sub(source.pattern.base()));
    let (columns, entries) = (source.pattern.indices(), &source.values[..source.pattern.indices().len()]);
    let (indices, values) = (indices.ptr().cast::<I>(), values.ptr().cast::<V>());
    let (width, stride) = (indices.cols, indices.col_stride);
    assert!(
        [indices.cast::<V>(), values]
            .iter()
            .all(|it| (it.rows, it.cols, it.row_stride, it.col_stride) == (rows.len(), width, 1, stride))
    );
    for first in rows.clone().step_by(ROWS) {
        let own = first..rows.end.min(first + ROWS);
        let (indices, values) = (indices.values.at(first - rows.start), values.values.at(first - rows.start));
        // SAFETY: each position lies within its row of the checked pattern, and each place within the outputs' shape.
        unsafe {
            for slot in 0..width {
                (0..own.len()).for_each(|i| indices.set(slot * stride + i, I::new(usize::MAX)));
                (0..own.len()).for_each(|i| values.set(slot * stride + i, V::default()));
            }
            for (i, positions) in offsets.each_row(own).enumerate() {
                for slot in 0..width.min(positions.end - positions.start) {
                    keep_rolled();
                    let (position, place) = (positions.start + slot, slot * stride + i);
                    indices.set(place, I::new(columns.get_unchecked(position).get().wrapping_add(shift)));
                    values.set(place, *entries.get_unchecked(position));
                }
            }
        }
    }
}

impl<I: Index, V: Value> HybridRef<'_, I, V> {
    /// Writes how many slots each row of `band` uses.
    fn count_slots(&self, band: Range<usize>, counts: &mut [I]) {
        let (first, last) = (I::new(self.base), I::new((self.cols.min(I::MAX) + self.base).wrapping_sub(1)));
        scan::count(MatRef::block(self.indices[0], self.slots(), 0), band, counts, move |index, slot, count| {
            (count == I::new(slot)) & (first <= index) & (index <= last)
        });
    }

    /// The position in the tail at which `row` starts.
    fn tail_start(&self, row: usize) -> usize {
        self.indices[1].partition_point(|index| index.rebased(self.base) < row)
    }

    /// Refuses a tail whose rows are unsorted or out of range.
    fn check_tail(&self) -> Result {
        let rows = self.indices[1];
        let inside = rows.first().into_iter().chain(rows.last()).all(|row| row.rebased(self.base) < self.rows);
        if inside && ascends(rows) { Ok(()) } else { require_sorted_rows(rows, self.base, self.rows) }
    }

    /// The number of entries.
    #[inline(never)]
    pub fn nnz(&self) -> usize {
        let mut counts = [I::new(0); BAND];
        bands(0..self.rows).fold(self.indices[1].len(), |nnz, band| {
            let counts = &mut counts[..band.len()];
            self.count_slots(band, counts);
            nnz + counts.iter().map(|count| count.get()).sum::<usize>()
        })
    }

    /// Writes the offsets of the same matrix as CSR, and gives the number of its entries.
    pub fn count(&self, offsets: Named<&mut [I]>, base: usize) -> Result<usize> {
        let tail = self.indices[1];
        self.check_tail()?;
        count_rows(offsets, base, self.slots().area() + tail.len(), |lengths| {
            // Eight slots are counted in the time that one is copied.
            let work = by_strips(self.rows, self.width / 8 + tail.len() / self.rows.max(1));
            share_rows(work, PerRow::new(lengths, 1), &|rows, lengths, _| {
                bands(rows.clone())
                    .zip(lengths.chunks_mut(BAND))
                    .for_each(|(band, counts)| self.count_slots(band, counts));
                for run in tail[self.tail_start(rows.start)..self.tail_start(rows.end)].chunk_by(|a, b| a == b) {
                    let length = &mut lengths[run[0].rebased(rows.start + self.base)];
                    *length = I::new(length.get() + run.len());
                }
                Ok(())
            })
        })
    }

    /// Writes the entries of the same matrix as CSR.
    pub fn fill(&self, (name, target): TargetMut<'_, I, V>) -> Result {
        self.check_tail()?;
        let offsets = target.offsets;
        let work = by_entries(offsets, 1).weighing(1, self.width / 8 + 1).in_steps(32);
        share_rows(work, target.by_rows(), &|rows, (indices, values), _| {
            let Self { rows: height, base, indices: [columns, tail_rows, tail_columns], values: [slots, tail], .. } =
                *self;
            let (slots, tail_columns, tail) =
                (&slots[..columns.len()], &tail_columns[..tail_rows.len()], &tail[..tail_rows.len()]);
            let (first, shift) = (offsets.start(rows.start), offsets.base().wrapping_sub(base));
            let (values, indices) =
                (Ptr(values[..indices.len()].as_mut_ptr()).rebased(first), Ptr(indices.as_mut_ptr()).rebased(first));
            let (mut counts, mut next) = ([I::new(0); BAND], self.tail_start(rows.start));
            for band in bands(rows) {
                let (counts, has_tail) = (&mut counts[..band.len()], next < self.tail_start(band.end));
                self.count_slots(band.clone(), counts);
                // SAFETY: entries are copied only to their row's places. A row has the slots that were counted, and its
                // last triplet is found within the tail before any is read.
                unsafe {
                    let copy = move |from: &[I], entries: &[V], position: usize, place: usize| {
                        keep_rolled();
                        indices.set(place, I::new(from.get_unchecked(position).get().wrapping_add(shift)));
                        values.set(place, *entries.get_unchecked(position));
                    };
                    // Each row, the places of its slots, and where it ends.
                    let each_row = || {
                        let rows = band.clone().zip(&*counts).zip(offsets.each_row(band.clone()));
                        rows.map(|((row, used), own)| (row, own.start..own.start + used.get(), own.end))
                    };
                    for (row, places, end) in each_row() {
                        if places.end > end || (places.end < end && !has_tail) {
                            return Err(miscounted(name, row));
                        }
                        let mut position = row;
                        for place in places {
                            copy(columns, slots, position, place);
                            position += height;
                        }
                    }
                    for (row, places, end) in each_row().take(if has_tail { BAND } else { 0 }) {
                        // The rest of the row must be all of its triplets.
                        let (last, own) = (next + end - places.end, Some(&I::new(row + base)));
                        if tail_rows.get(last) == own || (last > next && tail_rows.get(last - 1) != own) {
                            return Err(miscounted(name, row));
                        }
                        (next..last)
                            .zip(places.end..)
                            .for_each(|(position, place)| copy(tail_columns, tail, position, place));
                        next = last;
                    }
                }
            }
            Ok(())
        })
    }
}
