//! The triangular solve on the CPU. Each row is one chain of fused multiply-adds towards the diagonal, so its result
//! does not depend on how rows are ordered, split or shared out.

use super::rows::{FETCHING, HOPPING, PLAIN, STREAMING, SUPERNODES, task};
use super::{SolveRef, block_cpu, wide_cpu};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::sparse::MatPtr;
use std::{array, ops::Range};

/// How many columns share one pass over a task's entries.
pub const PANEL: usize = 4;
/// In row-major order, threads divide columns into this many bytes, so that they seldom write the same cache line.
const COLUMN_GROUP: usize = 256;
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
    let fetches = schedule.is_serial() && !solve.a.is_cached();
    let is_large = size_of_val(solve.a.values) > simd::cache_sizes().0;
    let task_on: SolveTask<T, P> = match (is_vector, transposed) {
        // Only the typed calls take blocks.
        _ if const { size_of::<P>() == 4 } && solve.block.is_some() => block_cpu::task_for(solve, is_vector, is_wide),
        (true, false) if solve.a.packed.has_supernodes => task::<T, P, 1, SUPERNODES, false>,
        (true, false) if schedule.streams => task::<T, P, 1, STREAMING, false>,
        (true, true) if schedule.streams => task::<T, P, 1, STREAMING, true>,
        (true, false) if fetches => task::<T, P, 1, FETCHING, false>,
        (true, true) if fetches => task::<T, P, 1, FETCHING, true>,
        (true, false) if is_large => task::<T, P, 1, HOPPING, false>,
        (true, true) if is_large => task::<T, P, 1, HOPPING, true>,
        (true, false) => task::<T, P, 1, PLAIN, false>,
        (true, true) => task::<T, P, 1, PLAIN, true>,
        (false, false) if is_wide => wide_cpu::task::<T, P, false, false>,
        (false, true) if is_wide => wide_cpu::task::<T, P, true, false>,
        (false, false) => task::<T, P, PANEL, PLAIN, false>,
        (false, true) => task::<T, P, PANEL, PLAIN, true>,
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
