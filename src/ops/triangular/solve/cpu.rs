//! The triangular solve on the CPU. Each row is one chain of fused multiply-adds towards the diagonal, so its result
//! does not depend on how rows are ordered, split or shared out.

use super::{Prefetcher, SolveRef, TriangleRef, block_cpu, wide_cpu};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::triangular::analysis::{RowPiece, SHORT_PIECE};
use crate::sparse::MatPtr;
use std::{array, ops::Range};

/// How many columns share one pass over a task's entries.
pub const PANEL: usize = 4;
/// In row-major order, threads divide columns into this many bytes, so that they seldom write the same cache line.
const COLUMN_GROUP: usize = 256;
/// How many bytes of values ahead a transposed solve prefetches.
const SOON: usize = 1600;

/// Runs one task of a solve on some of its columns.
///
/// # Safety
/// The tasks that this one waits for have run on these columns, and no other thread is running it on any of them.
pub type SolveTask<T, P> = unsafe fn(&SolveRef<'_, T, P>, usize, Range<usize>);

#[inline(always)]
pub fn substitute<T: Scalar, P: Index>(solve: &SolveRef<'_, T, P>) {
    let SolveRef { x, conjugate_x, y, .. } = *solve;
    let (schedule, transposed, columns) = (solve.a.packed.schedule(), solve.a.packed.is_transposed(), y.cols);
    let is_vector = columns == 1 && x.row_stride == 1 && y.row_stride == 1;
    let is_wide = columns > 1 && x.col_stride == 1 && y.col_stride == 1 && !(T::IS_COMPLEX && conjugate_x);
    let task_on: SolveTask<T, P> = match (is_vector, schedule.streams, transposed) {
        // Only the typed calls take blocks.
        _ if const { size_of::<P>() == 4 } && solve.block.is_some() => block_cpu::task_for(solve, is_vector, is_wide),
        (true, false, false) => task::<T, P, 1, false, false>,
        (true, false, true) => task::<T, P, 1, false, true>,
        (true, true, false) => task::<T, P, 1, true, false>,
        (true, true, true) => task::<T, P, 1, true, true>,
        (false, _, false) if is_wide => wide_cpu::task::<T, P, false, false>,
        (false, _, true) if is_wide => wide_cpu::task::<T, P, true, false>,
        (false, _, false) => task::<T, P, PANEL, false, false>,
        (false, _, true) => task::<T, P, PANEL, false, true>,
    };
    let nanoseconds = schedule.work as f32 * (0.35 + 0.05 * columns as f32);
    let run = |team, columns: Range<usize>| {
        // SAFETY: the schedule runs each task once, after those that it waits for, and these columns are its alone.
        schedule.run(team, nanoseconds, |task, _| unsafe { task_on(solve, task, columns.clone()) });
    };
    // Threads that divide the columns never wait for each other, so they do that if there are enough.
    let group = if y.row_stride == 1 { PANEL } else { COLUMN_GROUP / size_of::<T>() };
    if schedule.is_serial() || columns >= group * threads::count() {
        threads::for_ranges(columns, group, nanoseconds, |columns, _| run(1, columns));
    } else {
        run(usize::MAX, 0..columns);
    }
}

/// A `SolveTask` that takes `WIDTH` columns at a time. With a width of 1, they are one contiguous vector.
unsafe fn task<T: Scalar, P: Index, const WIDTH: usize, const STREAMS: bool, const TRANSPOSED: bool>(
    solve: &SolveRef<'_, T, P>, task: usize, columns: Range<usize>,
) {
    let SolveRef { a: TriangleRef { packed, values, conjugate, divides, pivots }, alpha, x, conjugate_x, y, .. } =
        *solve;
    let lead = if STREAMS && size_of_val(values) > simd::cache_sizes().1 { packed.lead(task) } else { None };
    let is_scattered = STREAMS && TRANSPOSED && packed.schedule().is_serial();
    let ahead = if is_scattered { Prefetcher::new(&solve.a, task) } else { Prefetcher::IDLE };
    let values = Ptr::new(values.as_ptr());
    for first in columns.clone().step_by(WIDTH) {
        let panel = |dense| Panel::<T, WIDTH>::new(dense, first..columns.end);
        let (x, y, latest) = (panel(x), panel(y), (usize::MAX, T::ZERO));
        let mut rows = RowSolver::<T, WIDTH, STREAMS> {
            values,
            conjugate,
            divides,
            alpha,
            x,
            conjugate_x,
            y,
            latest,
            lead,
            ahead,
        };
        simd::vectorized(
            #[inline(always)]
            move || {
                packed.walk::<TRANSPOSED>(
                    task,
                    WIDTH == 1 && !(T::IS_COMPLEX && size_of::<P>() > 4),
                    #[inline(always)]
                    // SAFETY: the piece is of the solve's own triangle, and the schedule has finished the rows that it
                    // reads.
                    move |piece| unsafe { rows.solve(piece, |row| pivots.note_zero(row)) },
                )
            },
        );
    }
}

/// Divides one row's sums by its pivot, unless that is zero.
#[inline(always)]
pub fn divide<T: Scalar, const WIDTH: usize>(sums: &mut [T; WIDTH], pivot: T, on_zero: impl FnOnce()) {
    // The reciprocal needs no earlier row, so the slow division overlaps them.
    if let Some(inverse) = pivot.reciprocal() {
        for sum in sums {
            *sum = sum.times(inverse);
        }
    } else if pivot == T::ZERO {
        on_zero();
    } else {
        for sum in sums {
            *sum = sum.over_extreme(pivot);
        }
    }
}

/// `WIDTH` columns of a dense matrix, which are solved together.
#[derive(Clone, Copy)]
pub struct Panel<T, const WIDTH: usize> {
    columns: [Ptr<T>; WIDTH],
    row_stride: usize,
}

impl<T, const WIDTH: usize> Panel<T, WIDTH> {
    /// The first of `columns`. A short panel repeats its last column, which then gets the same result twice.
    #[inline(always)]
    pub fn new(dense: MatPtr<T>, columns: Range<usize>) -> Self {
        let column = |lane: usize| dense.at(0, (columns.start + lane).min(columns.end - 1));
        Self { columns: array::from_fn(column), row_stride: dense.row_stride }
    }

    #[inline(always)]
    pub fn at(&self, row: usize, lane: usize) -> Ptr<T> {
        self.columns[lane].at(if WIDTH == 1 { row } else { row * self.row_stride })
    }
}

/// What the arithmetic needs, by value, so that it stays in registers.
#[derive(Clone, Copy)]
struct RowSolver<T, const WIDTH: usize, const STREAMS: bool> {
    values: Ptr<T>,
    conjugate: bool,
    divides: bool,
    alpha: T,
    x: Panel<T, WIDTH>,
    conjugate_x: bool,
    y: Panel<T, WIDTH>,
    /// The last row and its result. Rows in order mostly need it, and a trip through memory would take 1.5 times as
    /// long.
    latest: (usize, T),
    /// How many rows and positions ahead to prefetch. On grids beyond the cache, two threads gain up to 1.5 times.
    lead: Option<(usize, usize)>,
    ahead: Prefetcher,
}

impl<T: Scalar, const WIDTH: usize, const STREAMS: bool> RowSolver<T, WIDTH, STREAMS> {
    /// Asks for what the same piece of the thread's next task will need. A long transposed row takes a little from each
    /// of many stored rows, so it asks only for what lies just beyond its own values.
    #[inline(always)]
    fn prefetch<P: Index, const TRANSPOSED: bool>(&mut self, piece: RowPiece<'_, P, TRANSPOSED>) {
        if TRANSPOSED {
            self.ahead.advance();
        }
        let Some((rows, positions)) = self.lead else { return };
        if TRANSPOSED && piece.len() > SHORT_PIECE {
            let soon = self.values.at(piece.beyond(SOON / size_of::<T>()));
            simd::prefetch(soon.at(piece.anchor));
            return (0..piece.len().div_ceil(2)).for_each(|pair| simd::prefetch(soon.at(piece.position(2 * pair))));
        }
        let value = |position: usize| simd::prefetch(self.values.at(positions).at(position));
        simd::prefetch(self.x.at(piece.row, 0).at(rows));
        simd::prefetch_to_write(self.y.at(piece.row, 0).at(rows));
        value(piece.anchor);
        if TRANSPOSED {
            for (_, position) in piece.entries() {
                value(position);
            }
        } else if piece.len() > SHORT_PIECE {
            value(piece.position(piece.len() / 2));
            value(piece.position(piece.len() - 1));
        }
    }

    /// Between a row's pieces, `y` holds its sum. A zero or missing diagonal counts as 1.
    ///
    /// # Safety
    /// The piece belongs to the `SolveTask` that this thread is running.
    #[inline(always)]
    unsafe fn solve<P: Index, const TRANSPOSED: bool>(
        &mut self, piece: RowPiece<'_, P, TRANSPOSED>, zero_pivot: impl Fn(usize),
    ) {
        let conjugated = |value: T, wanted: bool| if T::IS_COMPLEX && wanted { value.conj() } else { value };
        if STREAMS {
            self.prefetch(piece);
        }
        let forwards = STREAMS && piece.len() <= SHORT_PIECE;
        let mut sums = [T::ZERO; WIDTH];
        // SAFETY: a `SolveRef` has every row and position that a piece names, and only this thread has the piece's row.
        unsafe {
            for (lane, sum) in sums.iter_mut().enumerate() {
                *sum = match piece.resumes {
                    true => self.y.at(piece.row, lane).get(0),
                    false => self.alpha.times(conjugated(self.x.at(piece.row, lane).get(0), self.conjugate_x)),
                };
            }
            for (entry, (column, position)) in piece.entries().enumerate() {
                let factor = -conjugated(self.values.get(position), TRANSPOSED && self.conjugate);
                let at_hand = forwards && entry + 1 == piece.len() && column == self.latest.0;
                for (lane, sum) in sums.iter_mut().enumerate() {
                    *sum =
                        factor.times_plus(if at_hand { self.latest.1 } else { self.y.at(column, lane).get(0) }, *sum);
                }
            }
            if let Some(position) = piece.diagonal().filter(|_| self.divides) {
                let pivot = conjugated(self.values.get(position), TRANSPOSED && self.conjugate);
                divide(&mut sums, pivot, || zero_pivot(piece.row));
            }
            self.latest = (piece.row, sums[0]);
            for (lane, sum) in sums.into_iter().enumerate() {
                self.y.at(piece.row, lane).set(0, sum);
            }
        }
    }
}
