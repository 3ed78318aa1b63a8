//! The incomplete LU factorisation.

use super::options::Boost;
use super::rows::{Rows, SEARCH_COST, for_each_match};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::solve::sequence::{Sequence, Span};
use crate::sparse::PatternPtr;
use crate::sparse::scan::Window;
use std::ops::Range;

/// # Safety
/// The arrays are in host memory, the tasks that this one needs have run, and `dense_row` is this thread's.
pub unsafe fn task<T: Scalar>(
    rows: Rows<'_, T>, sequence: &Sequence<i32>, task: usize, dense_row: Ptr<T>, boost: Option<Boost<T>>,
) {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise.
        move || unsafe {
            sequence.walk(
                rows.pattern,
                task,
                #[inline(always)]
                move |span| eliminate(rows, span, dense_row, boost),
            )
        },
    )
}

#[inline(always)]
unsafe fn eliminate<T: Scalar>(rows: Rows<'_, T>, span: Span, dense_row: Ptr<T>, boost: Option<Boost<T>>) {
    let Rows { pattern, values, .. } = rows;
    // SAFETY: the caller's promise.
    unsafe {
        Elimination { pattern, values, uppers: values, dense_row }.clear(
            span.entries,
            span.stored.end,
            #[inline(always)]
            |earlier, _| rows.pivot_position(earlier).or_else(|| (rows.pivots.note_zero(earlier), None).1),
        );
        if span.finishes {
            rows.set_pivot_position(span.row, span.diagonal.filter(|&at| settle(rows, span.row, values.at(at), boost)));
        }
    }
}

/// Subtracts multiples of the upper parts of earlier rows, from `uppers`, from a row of `values`.
#[derive(Clone, Copy)]
pub struct Elimination<T> {
    pub pattern: PatternPtr<i32, i32>,
    pub values: Ptr<T>,
    pub uppers: Ptr<T>,
    /// Room for a whole row.
    pub dense_row: Ptr<T>,
}

impl<T: Scalar> Elimination<T> {
    /// Clears `entries` of a row that ends at `end`, and leaves the multiples there. `pivot(earlier, value)` gives the
    /// position of the pivot for an entry. If there is none, the entry keeps whatever that leaves in `value`.
    ///
    /// A short row is updated where it is. A long one is spread out over the dense row, so that updates need no search
    /// and no branch: those that fall outside the pattern land in places that are never read back.
    ///
    /// # Safety
    /// The arrays are in host memory, and no other thread has the row or the dense row.
    #[inline(always)]
    pub unsafe fn clear(self, entries: Range<usize>, end: usize, pivot: impl FnMut(usize, &mut T) -> Option<usize>) {
        let Self { pattern, values, .. } = self;
        if entries.is_empty() {
            return;
        }
        // SAFETY: the caller's promise.
        unsafe {
            let rest = entries.start + 1..end;
            if rest.len() <= Window::WIDTH {
                let window = Window::new(pattern.indices, pattern.nnz, rest.clone());
                return self.clear_with(
                    entries,
                    end,
                    pivot,
                    #[inline(always)]
                    |position| values.at(position),
                    #[inline(always)]
                    |index| window.find(index).map(|entry| values.at(rest.start + entry)),
                );
            }
            let dense_row = self.dense_row.rebased(pattern.base);
            let dense = |position: usize| dense_row.at(pattern.indices.get(position).get());
            for position in entries.start..end {
                simd::keep_rolled();
                dense(position).set(0, values.get(position));
            }
            self.clear_with(entries.clone(), end, pivot, dense, |index| Some(dense_row.at(index.get())));
            for position in entries.end..end {
                simd::keep_rolled();
                values.set(position, dense(position).get(0));
            }
        }
    }

    /// The row's entries are at `place(position)` and at `find(index)`.
    #[inline(always)]
    unsafe fn clear_with(
        self, entries: Range<usize>, end: usize, mut pivot: impl FnMut(usize, &mut T) -> Option<usize>,
        place: impl Fn(usize) -> Ptr<T>, find: impl Fn(i32) -> Option<Ptr<T>>,
    ) {
        let Self { pattern, values, uppers, .. } = self;
        for position in entries {
            // SAFETY: the caller's promise.
            unsafe {
                let (earlier, mut factor) = (pattern.column(position), place(position).get(0));
                if let Some(pivot) = pivot(earlier, &mut factor) {
                    factor = factor.over(uppers.get(pivot));
                    let subtract = {
                        #[inline(always)]
                        |target: Ptr<T>, from: usize| {
                            target.set(0, (-factor).times_plus(uppers.get(from), target.get(0)))
                        }
                    };
                    let upper = pivot + 1..pattern.start(earlier + 1);
                    if upper.start + SEARCH_COST * (end - position) < upper.end {
                        for_each_match(
                            &pattern,
                            position + 1..end,
                            upper,
                            #[inline(always)]
                            |to, from| subtract(place(to), from),
                        );
                    } else {
                        for from in upper {
                            simd::keep_rolled();
                            if let Some(target) = find(pattern.indices.get(from)) {
                                subtract(target, from);
                            }
                        }
                    }
                }
                values.set(position, factor);
            }
        }
    }
}

/// Boosts or reports a small pivot, and says whether later rows divide by it.
#[inline(always)]
unsafe fn settle<T: Scalar>(rows: Rows<'_, T>, row: usize, pivot: Ptr<T>, boost: Option<Boost<T>>) -> bool {
    // SAFETY: the caller's promise.
    let mut value = unsafe { pivot.get(0) };
    // Most pivots are plainly large, and a complex one's magnitude is slow.
    if value.re().magnitude().into() > boost.map_or(rows.tolerance, |boost| boost.limit.max(0.0)) {
        return true;
    }
    let size: f64 = value.magnitude().into();
    match boost {
        // SAFETY: the caller's promise.
        Some(boost) if size <= boost.limit && (!rows.ignores_unused || unsafe { rows.is_marked_used(row) }) => {
            value = boost.value;
            // SAFETY: the caller's promise.
            unsafe { pivot.set(0, value) };
        }
        None if size <= rows.tolerance => rows.pivots.note_singular(row),
        _ => {}
    }
    if value == T::ZERO && !rows.ignores_unused {
        rows.pivots.note_zero(row);
    }
    value != T::ZERO
}
