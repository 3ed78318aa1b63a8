//! Sampled products on the CPU. Threads divide the entries evenly, list a batch of them in one form for every format,
//! and take their dot products a few at a time.

use super::{StackBuffer, checked, output::updated, reorder::reorder};
use crate::backend::cpu::simd::lanes::{Lanes, Single};
use crate::backend::cpu::simd::{self, Isa, Stored};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::sparse::partition::first_where;
use crate::sparse::{MatMut, MatPtr, MatRef, SparseRef, Storage};
use std::{marker::PhantomData, mem::MaybeUninit, ops::Range};

/// What an entry costs in the nearest cache, and what each byte of a line adds.
const NANOSECONDS: [f32; 2] = [1.0, 0.004];
const BATCH: usize = 384;
/// The dot products that overlap.
const AT_ONCE: usize = 4;
/// How many entries ahead a large product fetches its lines. That is up to 1.4 times as fast.
const AHEAD: usize = 16;
/// Strided lines are copied together unless there are this many times more of them than entries.
/// That is 3 to 4.5 times as fast.
const LINES_PER_ENTRY: usize = 8;

#[derive(Clone, Copy)]
struct SampledEntry {
    position: usize,
    row: usize,
    column: usize,
}

/// Lists the entries with these numbers in `room`, which has a place for each. ELL's are numbered row by row. It leaves
/// out padding and entries outside the matrix, and also says whether there was none of the latter.
fn list<'a>(
    c: SparseRef<'_>, numbers: Range<usize>, room: &'a mut [MaybeUninit<SampledEntry>],
) -> (&'a [SampledEntry], bool) {
    let (rows, columns, cols, mut count, mut expected) = (c.row_data(), c.columns(), c.cols, 0, numbers.len());
    let mut add = |position, row, column| {
        room[count].write(SampledEntry { position, row, column });
        count += usize::from(column < cols);
    };
    match c.layout {
        Storage::Compressed => {
            let (mut start, end) = (numbers.start.max(rows.get(0)), numbers.end.min(rows.get(c.rows)));
            expected = end.saturating_sub(start);
            let mut row = first_where(c.rows, |row| rows.get(row + 1) > start);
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
                let column = columns.get(position);
                add(position, row, column);
                expected -= usize::from((column.wrapping_add(c.columns.base) as i64) < c.columns.base as i64);
                (row, position) = if position + c.rows < c.nnz { (row, position + c.rows) } else { (row + 1, row + 1) };
            }
        }
        layout => {
            let (columns, step) = if layout == Storage::Pairs { (rows.part(1..rows.len()), 2) } else { (columns, 1) };
            for (position, row) in numbers.map(|position| (position, rows.get(position * step))) {
                add(position, row, if row < c.rows { columns.get(position * step) } else { cols });
            }
        }
    }
    // SAFETY: `add` has written each place below `count`.
    (unsafe { Ptr::new(room.as_ptr()).slice(count) }, count == expected)
}

#[derive(Clone, Copy)]
struct DotProducts<S, R, T> {
    values: Ptr<R>,
    lines: [MatPtr<S>; 2],
    depth: usize,
    alpha: T,
    beta: T,
    /// How many cache lines of a coming entry's second line to fetch.
    fetched: usize,
}

impl<S: Stored<Wide = T>, R: Stored<Wide = T>, T: Scalar> DotProducts<S, R, T> {
    /// With more than one lane, the lines are contiguous.
    #[inline(always)]
    unsafe fn run<V: Lanes<Value = T>>(self, _: PhantomData<V>, entries: &[SampledEntry]) {
        let [left, right] = self.lines;
        let steps = self.lines.map(|lines| if V::LANES > 1 { V::LANES } else { lines.col_stride });
        let (whole, rest, last) = (self.depth / V::LANES, self.depth % V::LANES, entries.len() - 1);
        // SAFETY: `sample` gives entries that lie within the lines. Those beyond the last repeat it, and are not
        // written.
        unsafe {
            for first in (0..entries.len().div_ceil(AT_ONCE)).map(|group| group * AT_ONCE) {
                let mut dots = [(Ptr::NULL, Ptr::NULL, V::splat(T::ZERO)); AT_ONCE];
                for (i, (x, y, _)) in dots.iter_mut().enumerate() {
                    let entry = entries.get_unchecked(last.min(first + i));
                    (*x, *y) = (left.at(entry.row, 0), right.at(entry.column, 0));
                }
                if self.fetched > 0 {
                    for entry in entries.iter().skip(first + AHEAD).take(AT_ONCE) {
                        let later = right.at(entry.column, 0).cast::<u8>();
                        (0..self.fetched).for_each(|line| simd::prefetch(later.at(64 * line)));
                    }
                }
                macro_rules! add {
                    ($k:expr, $lanes:expr) => {
                        for (x, y, sum) in &mut dots {
                            *sum = V::load_widened(x.at($k * steps[0]), $lanes)
                                .times_plus(V::load_widened(y.at($k * steps[1]), $lanes), *sum);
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
                        let value = self.values.at(entry.position);
                        let new = updated(
                            self.alpha,
                            sum.sum(),
                            self.beta,
                            #[inline(always)]
                            || V::get_stored(value),
                        );
                        value.set(0, R::narrow(new, Isa::PORTABLE));
                    }
                }
            }
        }
    }
}

/// A copy of strided lines in which each is contiguous, and its shape.
fn packed<T: Stored>(lines: MatRef<'_, T>) -> Result<(Scratch<T>, MatPtr<T>)> {
    let from @ MatPtr { rows, cols, .. } = lines.ptr();
    let copy = Scratch::<T>::new(rows.saturating_mul(cols))?;
    let to = MatPtr::new(copy.ptr(), rows, cols, Order::Row, cols);
    threads::for_ranges(rows, 64, (rows * cols) as f32 * 0.1, |rows, _| {
        let [from, to] = [from, to].map(|matrix| matrix.part(rows.clone(), 0..cols).transposed());
        // SAFETY: `from` is a part of the view, and threads fill different lines of the copy, which is not read.
        unsafe { reorder(from, to, Scalar::ZERO, false) }
    });
    Ok((copy, to))
}

/// `values` has a row for each entry of `c`. The first of `lines` has one for each row of `c`, and the second for each
/// column.
pub fn sample<S: Stored<Wide = T>, R: Stored<Wide = T>, T: Scalar>(
    c: SparseRef<'_>, values: MatMut<'_, R>, lines: [MatRef<'_, S>; 2], alpha: T, beta: T,
) -> Result<bool> {
    let (values, mut shapes) = (values.ptr(), lines.map(MatRef::ptr));
    assert!((values.rows, values.cols, values.row_stride) == (c.nnz, 1, 1));
    assert!((shapes[0].rows, shapes[1].rows, shapes[0].cols) == (c.rows, c.cols, shapes[1].cols));
    if !checked::all_offsets_are_valid(c) {
        return Ok(false);
    }
    let depth = if alpha == T::ZERO { 0 } else { shapes[0].cols };
    let strided = shapes.map(|lines| depth > 1 && lines.col_stride != 1);
    let contiguous = (0..2).all(|i| !strided[i] || shapes[i].rows / LINES_PER_ENTRY <= c.nnz);
    let mut copies = [None, None];
    for i in (0..2).filter(|&i| contiguous && strided[i]) {
        shapes[i] = copies[i].insert(packed(lines[i])?).1;
    }
    let bytes = depth * size_of::<S>();
    let is_far = contiguous && c.cols * bytes > 2 * simd::cache_sizes().0;
    let fetched = if is_far { bytes.div_ceil(CACHE_LINE).min(8) } else { 0 };
    let dots = DotProducts { values: values.values, lines: shapes, depth, alpha, beta, fetched };
    let nanoseconds = c.nnz as f32 * (NANOSECONDS[0] + NANOSECONDS[1] * bytes as f32);
    Ok(threads::all_ranges(c.nnz, 64, nanoseconds, |numbers| {
        let mut buffer = StackBuffer::<{ BATCH * size_of::<SampledEntry>() }>::new();
        numbers.clone().step_by(BATCH).fold(true, |all_valid, first| {
            let (entries, valid) = list(c, first..numbers.end.min(first + BATCH), buffer.uninit());
            // SAFETY: `list` gives only entries within the matrix, and with valid offsets gives each to one thread.
            unsafe {
                match entries {
                    [] => {}
                    _ if contiguous => with_lanes!(T, 64, lanes => dots.run(lanes, entries)),
                    _ => simd::vectorized(
                        #[inline(always)]
                        || dots.run(PhantomData::<Single<T>>, entries),
                    ),
                }
            }
            all_valid && valid
        })
    }))
}
