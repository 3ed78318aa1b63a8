//! ELL, COO and HYB as one layout, and its conversions from and to CSR.

use crate::backend::cpu::simd::{self, keep_rolled};
use crate::base::*;
use crate::ops::convert::dense::{View, scan::Band, scan::bands};
use crate::ops::convert::matrix::Matrix;
use crate::ops::convert::stages::{Source, for_bands, for_rows_of, sum_up};
use crate::runtime::Arrays;
use crate::sparse::require_sorted_rows;
use crate::sparse::{PatternPtr, ascends};
use std::ops::Range;

/// `width` slots for each row, stored slot by slot, and then a tail of triplets that is sorted by row. A row's slots
/// end at the first index that is out of range. ELL has no tail, and COO has no slots.
#[derive(Clone, Copy)]
pub struct Hybrid<I> {
    pub rows: usize,
    pub cols: usize,
    pub base: usize,
    /// The bytes of one value, or 0 if only the pattern matters.
    pub size: usize,
    pub width: usize,
    pub indices: Ptr<I>,
    pub values: Ptr<u8>,
    pub tail: Tail<I>,
}

#[derive(Clone, Copy)]
pub struct Tail<I> {
    pub len: usize,
    pub rows: Ptr<I>,
    pub columns: Ptr<I>,
    pub values: Ptr<u8>,
}

impl<I> Tail<I> {
    pub const NONE: Self = Self { len: 0, rows: Ptr::NULL, columns: Ptr::NULL, values: Ptr::NULL };
}

/// The length of the longest row, and how many entries lie past the first `width` of their rows.
///
/// # Safety
/// The offsets are in host memory, and do not fall.
pub unsafe fn measure<I: Index>(pattern: &PatternPtr<I, I>, width: usize) -> (usize, usize) {
    // SAFETY: the caller's promise.
    let (starts, ends) = unsafe { (pattern.offsets.slice(pattern.rows), pattern.offsets.at(1).slice(pattern.rows)) };
    let (width, zero) = (I::new(width.min(I::MAX)), I::new(0));
    let (longest, excess) = simd::vectorized(
        #[inline(always)]
        || {
            starts.iter().zip(ends).fold((zero, zero), |(longest, excess), (start, end)| {
                let len = I::new(end.get().wrapping_sub(start.get()));
                (longest.max(len), I::new(excess.get().wrapping_add(len.max(width).get().wrapping_sub(width.get()))))
            })
        },
    );
    (longest.get(), excess.get())
}

impl<I: Index> Hybrid<I> {
    pub fn list_written(&mut self, list: &mut Arrays<'_>) {
        let (slots, tail) = (self.rows * self.width, self.tail.len);
        list.writes("ell_col_ind", &mut self.indices, slots);
        list.writes("ell_val", &mut self.values, slots.saturating_mul(self.size));
        list.writes("coo_row_ind", &mut self.tail.rows, tail);
        list.writes("coo_col_ind", &mut self.tail.columns, tail);
        list.writes("coo_val", &mut self.tail.values, tail * self.size);
    }

    /// Takes the entries of `source`. The tail has room for all those that miss the slots, or else they are dropped.
    ///
    /// # Safety
    /// All arrays are in host memory and apart, and the source has as many rows.
    pub unsafe fn assign(&self, source: &Matrix<I>) -> Result {
        // SAFETY: the caller's promise. The offsets are checked before they are followed.
        unsafe {
            source.validate()?;
            with_value!(self.size, V => self.write_slots::<V>(source).and_then(|()| self.write_tail::<V>(source)))
        }
    }

    unsafe fn write_slots<V: Default + Copy>(&self, source: &Matrix<I>) -> Result {
        /// So many rows stay in the first-level cache from one slot to the next.
        const ROWS: usize = 64;
        // SAFETY: the caller's promise; each row is one thread's.
        for_bands(self.rows, &|row| row * self.width, &|band| unsafe {
            let (Self { rows, width, base, indices, .. }, from) = (*self, source.pattern);
            let (values, slots) = (source.values.cast::<V>(), self.values.cast::<V>());
            let copy = |position: usize, place: usize| {
                indices.set(place, I::new(from.column(position).wrapping_add(base)));
                slots.set(place, values.get(position));
            };
            for first in band.clone().step_by(ROWS) {
                let own = first..band.end.min(first + ROWS);
                let full = own.clone().map(|row| from.start(row + 1) - from.start(row)).fold(width, usize::min);
                for slot in 0..full {
                    own.clone().for_each(|row| copy(from.start(row) + slot, slot * rows + row));
                }
                for slot in full..width {
                    indices.at(slot * rows + first).slice_mut(own.len()).fill(I::new(usize::MAX));
                    (0..own.len()).for_each(|i| slots.set(slot * rows + first + i, V::default()));
                }
                for row in if full < width { own } else { 0..0 } {
                    let start = from.start(row);
                    for slot in full..width.min(from.start(row + 1) - start) {
                        keep_rolled();
                        copy(start + slot, slot * rows + row);
                    }
                }
            }
            Ok(())
        })
    }

    unsafe fn write_tail<V>(&self, source: &Matrix<I>) -> Result {
        let (Self { width, tail, .. }, from) = (*self, source.pattern);
        if tail.len == 0 {
            return Ok(());
        }
        let offsets = Scratch::<I>::new(from.rows + 1)?;
        let mut placed = *source;
        placed.pattern.offsets = offsets.ptr();
        // SAFETY: the caller's promise. The tail is as long as the rows' excesses, and each row is one thread's.
        unsafe {
            let excess = |row: usize| from.start(row) + width..from.start(row + 1);
            (0..from.rows).for_each(|row| offsets.ptr().set(row + 1, I::new(excess(row).len())));
            let len = sum_up(&placed, offsets.ptr().at(1))?;
            ensure!(len == tail.len, InvalidSize, "the target holds {} triplets, and there are {len}", tail.len);
            for_rows_of(&placed, &|rows, _| {
                let (Self { width, base, tail, .. }, from) = (*self, source.pattern);
                let (values, mut next) = (source.values.cast::<V>(), placed.pattern.start(rows.start));
                for row in rows {
                    for position in from.start(row) + width..from.start(row + 1) {
                        keep_rolled();
                        tail.rows.set(next, I::new(row + base));
                        tail.columns.set(next, I::new(from.column(position).wrapping_add(base)));
                        tail.values.cast().set(next, values.get(position));
                        next += 1;
                    }
                }
                Ok(())
            })
        }
    }

    /// How many slots each row of `band` uses.
    unsafe fn count_slots<'a>(&self, band: Range<usize>, room: &'a mut Band<I>) -> &'a mut [I] {
        let counts = room.fill(band.clone(), |_| I::new(0));
        let slots = View::by_columns(self.rows, self.width, self.rows, self.indices);
        let (first, last) = (I::new(self.base), I::new((self.cols.min(I::MAX) + self.base).wrapping_sub(1)));
        // SAFETY: the caller's promise that the slots are in host memory.
        unsafe {
            slots.count(band, counts, move |index, slot, count| {
                (count == I::new(slot)) & (first <= index) & (index <= last)
            })
        };
        counts
    }

    /// The position in the tail at which `row` starts.
    unsafe fn tail_start(&self, row: usize) -> usize {
        // SAFETY: the caller's promise that the tail is in host memory.
        unsafe { self.tail.rows.slice(self.tail.len) }.partition_point(|index| index.rebased(self.base) < row)
    }

    /// Refuses a tail whose rows are unsorted or out of range.
    ///
    /// # Safety
    /// The tail is in host memory.
    pub unsafe fn validate(&self) -> Result {
        // SAFETY: the caller's promise.
        let rows = unsafe { self.tail.rows.slice(self.tail.len) };
        let inside = rows.first().into_iter().chain(rows.last()).all(|row| row.rebased(self.base) < self.rows);
        if inside && ascends(rows) { Ok(()) } else { require_sorted_rows(rows, self.base, self.rows) }
    }

    /// Runs `task(band, its positions in the tail)`, once the tail has been checked. It takes `at_once` slots in
    /// the time that one is copied.
    unsafe fn for_bands(&self, at_once: usize, task: &(dyn Fn(Range<usize>, Range<usize>) -> Result + Sync)) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            self.validate()?;
            for_bands(self.rows, &|row| row * self.width / at_once + self.tail_start(row), &|band| {
                task(band.clone(), self.tail_start(band.start)..self.tail_start(band.end))
            })
        }
    }

    /// The number of entries.
    ///
    /// # Safety
    /// The indices of the slots are in host memory.
    #[inline(never)]
    pub unsafe fn nnz(&self) -> usize {
        // SAFETY: the caller's promise.
        let in_band =
            |band| unsafe { self.count_slots(band, &mut Band::new()).iter().map(|count| count.get()).sum::<usize>() };
        self.tail.len + bands(0..self.rows).map(in_band).sum::<usize>()
    }

    unsafe fn write_rows<V>(&self, target: &Matrix<I>) -> Result {
        // SAFETY: the caller's promise. Entries are stored only once they are known to fit their row's offsets.
        unsafe {
            self.for_bands(1, &|band, positions| {
                let (Self { rows, base, indices, values, tail, .. }, to) = (*self, target.pattern);
                let (mut room, kept) = (Band::new(), target.values.cast::<V>());
                let copy = |indices: Ptr<I>, values: Ptr<u8>, position: usize, place: usize| {
                    keep_rolled();
                    to.indices.set(place, I::new(indices.get(position).rebased(base).wrapping_add(to.base)));
                    kept.set(place, values.cast().get(position));
                };
                // Each row's count of slots becomes the place of its next entry.
                let next = self.count_slots(band.clone(), &mut room);
                for (row, next) in band.clone().zip(&mut *next) {
                    let (mut position, start, end) = (row, to.start(row), to.start(row) + next.get());
                    if end > to.start(row + 1) || (end < to.start(row + 1) && positions.is_empty()) {
                        return Err(target.miscounted(row));
                    }
                    for place in start..end {
                        copy(indices, values, position, place);
                        position += rows;
                    }
                    *next = I::new(end);
                }
                let mut position = positions.start;
                while position < positions.end {
                    let (index, row) = (tail.rows.get(position), tail.rows.get(position).rebased(base));
                    let places = next[row - band.start].get()..to.start(row + 1);
                    let end = position + places.len();
                    if places.is_empty() || end > positions.end || tail.rows.get(end - 1) != index {
                        return Err(target.miscounted(row));
                    }
                    next[row - band.start] = I::new(places.end);
                    places
                        .zip(position..)
                        .for_each(|(place, position)| copy(tail.columns, tail.values, position, place));
                    position = end;
                }
                let is_short = |&row: &usize| next[row - band.start].get() != to.start(row + 1);
                let short = if positions.is_empty() { None } else { band.clone().find(is_short) };
                short.map_or(Ok(()), |row| Err(target.miscounted(row)))
            })
        }
    }
}

impl<I: Index> Source<I> for Hybrid<I> {
    fn list(&mut self, list: &mut Arrays<'_>) {
        let (slots, tail) = (self.rows * self.width, self.tail.len);
        list.indices("ell_col_ind", &mut self.indices, slots);
        list.reads("ell_val", &mut self.values, slots.saturating_mul(self.size));
        list.indices("coo_row_ind", &mut self.tail.rows, tail);
        list.indices("coo_col_ind", &mut self.tail.columns, tail);
        list.reads("coo_val", &mut self.tail.values, tail * self.size);
    }

    unsafe fn most_entries(&self, _: &Matrix<I>) -> usize {
        self.rows * self.width + self.tail.len
    }

    unsafe fn lengths(&self, _: &Matrix<I>, lengths: Ptr<I>) -> Result {
        // SAFETY: the caller's promise; each row is one thread's.
        unsafe {
            self.for_bands(8, &|band, positions| {
                let (first, counts) = (band.start + self.base, lengths.at(band.start).slice_mut(band.len()));
                counts.copy_from_slice(self.count_slots(band, &mut Band::new()));
                for run in self.tail.rows.at(positions.start).slice(positions.len()).chunk_by(|a, b| a == b) {
                    let count = &mut counts[run[0].rebased(first)];
                    *count = I::new(count.get() + run.len());
                }
                Ok(())
            })
        }
    }

    unsafe fn entries(&self, target: &Matrix<I>) -> Result {
        // SAFETY: the caller's promise.
        with_value!(target.size, V => unsafe { self.write_rows::<V>(target) })
    }
}
