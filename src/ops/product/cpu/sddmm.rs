//! Sampled products on the CPU. Threads divide the entries evenly, list a batch of them in one form for every format,
//! and take their dot products a few at a time.

use super::turn::{Target, transpose};
use super::{Room, checked, update};
use crate::backend::cpu::simd::lanes::{Lanes, Single};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::operands::Dense;
use crate::ops::product::sddmm::Sample;
use crate::sparse::SparsePtr;
use crate::sparse::Storage;
use crate::sparse::split;
use std::{marker::PhantomData, ops::Range};

/// What an entry costs in the nearest cache, and what each byte of a line adds.
const NANOSECONDS: [f32; 2] = [1.0, 0.004];
const BATCH: usize = 384;
/// The dot products that overlap.
const AT_ONCE: usize = 4;
/// How many entries ahead a large product fetches its lines.
const AHEAD: usize = 16;
/// Strided lines are copied together unless there are this many times more of them than entries.
const LINES_PER_ENTRY: usize = 8;

#[derive(Clone, Copy)]
struct Entry {
    position: usize,
    row: usize,
    column: usize,
}

/// Lists the entries with these numbers, and gives their count. ELL's are numbered row by row. It leaves out padding and
/// entries outside the matrix, and also says whether there was none of the latter.
unsafe fn list(c: &SparsePtr, numbers: Range<usize>, entries: Ptr<Entry>) -> (usize, bool) {
    let (mut count, mut expected) = (0, numbers.len());
    // SAFETY: the caller's promise.
    unsafe {
        let mut add = |position, row, column| {
            entries.set(count, Entry { position, row, column });
            count += usize::from(column < c.cols);
        };
        let (rows, columns, step) = c.coordinates();
        match c.layout {
            Storage::Compressed => {
                let (mut start, end) = (numbers.start.max(rows.get(0)), numbers.end.min(rows.get(c.rows)));
                expected = end.saturating_sub(start);
                let mut row = split::first_where(c.rows, |row| rows.get(row + 1) > start);
                while start < end {
                    let row_end = rows.get(row + 1).min(end);
                    (start..row_end).for_each(|position| add(position, row, columns.get(position)));
                    (row, start) = (row + 1, row_end);
                }
            }
            Storage::Slots => {
                let width = c.nnz / c.rows;
                let (mut row, mut position) =
                    (numbers.start / width, numbers.start % width * c.rows + numbers.start / width);
                for _ in numbers {
                    add(position, row, columns.get(position));
                    expected -= usize::from(columns.stored(position) < columns.base as i64);
                    (row, position) =
                        if position + c.rows < c.nnz { (row, position + c.rows) } else { (row + 1, row + 1) };
                }
            }
            _ => numbers.for_each(|position| {
                let row = rows.get(position * step);
                add(position, row, if row < c.rows { columns.get(position * step) } else { c.cols });
            }),
        }
    }
    (count, count == expected)
}

#[derive(Clone, Copy)]
struct Kernel<T> {
    values: Ptr<T>,
    lines: [Dense; 2],
    depth: usize,
    alpha: T,
    beta: T,
    /// How many cache lines of a coming entry's second line to fetch.
    fetched: usize,
}

impl<T: Scalar> Kernel<T> {
    /// With more than one lane, the lines are contiguous.
    #[inline(always)]
    unsafe fn run<V: Lanes<Value = T>>(self, _: PhantomData<V>, entries: &[Entry]) {
        let [left, right] = self.lines;
        let steps = self.lines.map(|lines| if V::LANES > 1 { V::LANES } else { lines.col_stride });
        let (whole, rest, last) = (self.depth / V::LANES, self.depth % V::LANES, entries.len() - 1);
        // SAFETY: the caller's promise; entries beyond the last repeat it, and are not written.
        unsafe {
            for first in (0..entries.len().div_ceil(AT_ONCE)).map(|group| group * AT_ONCE) {
                let mut dots = [(Ptr::NULL, Ptr::NULL, V::splat(T::ZERO)); AT_ONCE];
                for (i, (x, y, _)) in dots.iter_mut().enumerate() {
                    let entry = entries.get_unchecked(last.min(first + i));
                    (*x, *y) = (left.at::<T>(entry.row, 0), right.at::<T>(entry.column, 0));
                }
                if self.fetched > 0 {
                    for entry in entries.iter().skip(first + AHEAD).take(AT_ONCE) {
                        let later = right.at::<T>(entry.column, 0).cast::<u8>();
                        (0..self.fetched).for_each(|line| simd::prefetch(later.at(64 * line)));
                    }
                }
                macro_rules! add {
                    ($k:expr, $lanes:expr) => {
                        for (x, y, sum) in &mut dots {
                            *sum = V::load_row(x.at($k * steps[0]), $lanes)
                                .times_plus(V::load_row(y.at($k * steps[1]), $lanes), *sum);
                        }
                    };
                }
                for k in 0..whole {
                    add!(k, V::LANES);
                }
                if rest > 0 {
                    add!(whole, rest);
                }
                for (i, (_, _, sum)) in dots.iter().enumerate() {
                    if let Some(entry) = entries.get(first + i) {
                        update(self.values.at(entry.position), self.alpha, sum.sum(), self.beta);
                    }
                }
            }
        }
    }
}

/// A copy of `count` strided lines in which each is contiguous.
unsafe fn packed<T: Scalar>(lines: &mut Dense, count: usize, depth: usize) -> Result<Scratch<T>> {
    let copy = Scratch::<T>::new(count.saturating_mul(depth))?;
    let (from, to) = (*lines, copy.ptr());
    threads::for_ranges(count, 64, (count * depth) as f32 * 0.1, |rows, _| {
        let to = Target { values: to.at(rows.start * depth), ld: depth, beta: T::ZERO, stream: false };
        // SAFETY: the caller's promise; threads fill different lines.
        unsafe { transpose(from.at(rows.start, 0), from.col_stride, depth, rows.len(), to) }
    });
    *lines = Dense::matrix(to, Order::Row, depth, Transpose::None);
    Ok(copy)
}

/// # Safety
/// The arrays are in host memory.
pub unsafe fn sample<T: Scalar>(of: &Sample<T>) -> Result<bool> {
    // SAFETY: the caller's promise; threads write different entries.
    unsafe {
        let (c, mut lines, alpha, beta) = (&of.c, of.lines, of.alpha.get(), of.beta.get());
        if c.layout == Storage::Compressed && !checked::all_offsets_are_valid(c) {
            return Ok(false);
        }
        let (depth, counts) = (if alpha == T::ZERO { 0 } else { of.depth }, [c.rows, c.cols]);
        let strided = lines.map(|lines| depth > 1 && lines.col_stride != 1);
        let contiguous = (0..2).all(|i| !strided[i] || counts[i] / LINES_PER_ENTRY <= c.nnz);
        let mut copies = [None, None];
        for i in (0..2).filter(|&i| contiguous && strided[i]) {
            copies[i] = Some(packed::<T>(&mut lines[i], counts[i], depth)?);
        }
        let bytes = depth * size_of::<T>();
        let is_far = contiguous && c.cols * bytes > 2 * simd::cache_sizes().0;
        let fetched = if is_far { bytes.div_ceil(64).min(8) } else { 0 };
        let kernel = Kernel { values: c.values.cast(), lines, depth, alpha, beta, fetched };
        let nanoseconds = c.nnz as f32 * (NANOSECONDS[0] + NANOSECONDS[1] * bytes as f32);
        Ok(threads::all_ranges(c.nnz, 64, nanoseconds, |numbers| {
            let mut storage = Room::<Entry, BATCH>::new();
            let batch = storage.ptr();
            numbers.clone().step_by(BATCH).fold(true, |all_valid, first| {
                let (count, valid) = list(c, first..numbers.end.min(first + BATCH), batch);
                match batch.slice(count) {
                    [] => {}
                    entries if contiguous => with_lanes!(T, 64, lanes => kernel.run(lanes, entries)),
                    entries => simd::vectorized(
                        #[inline(always)]
                        || kernel.run(PhantomData::<Single<T>>, entries),
                    ),
                }
                all_valid && valid
            })
        }))
    }
}
