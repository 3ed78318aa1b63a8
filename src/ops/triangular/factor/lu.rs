//! The incomplete LU factorisation.

use super::factors::{FactorPattern, Factors, SEARCH_COST, SHORT_ROW, addresses, for_each_match, for_padded};
use super::options::Boost;
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::analysis::{RowSequence, RowSpan};
use crate::sparse::scan::Window;
use std::{ops::Range, sync::atomic::Ordering::Relaxed};

/// Whether to pad each earlier row with its pivot, which updates a place that is never read again. That is 1.2 to 1.4 times as
/// fast on a 2D mesh.
pub fn pads(sequence: &RowSequence<i32>) -> bool {
    sequence.structure.is_ragged && sequence.mean <= SHORT_ROW
}

/// # Safety
/// The span is as `Factors` requires, and `dense_row` is this thread's room for a whole row.
#[inline(always)]
pub unsafe fn eliminate<T: Scalar, const PADDING: usize>(
    factors: Factors<'_, T>, span: RowSpan, dense_row: Ptr<T>, boost: Option<Boost<T>>,
) {
    let Factors { pattern, values, .. } = factors;
    // SAFETY: the schedule has given this thread the row, and has finished those whose pivots it asks for.
    unsafe {
        Elimination { pattern, values, uppers: values, dense_row }.clear::<PADDING>(
            span.entries,
            span.stored.end,
            #[inline(always)]
            |earlier, _| {
                let position = factors.diagonals.get_unchecked(earlier).load(Relaxed);
                usize::try_from(position).inspect_err(|_| factors.pivots.note_zero(earlier)).ok()
            },
        );
        if span.finishes {
            let usable = span.diagonal.filter(|&at| settle(factors, span.row, &mut *values.at(at).0, boost));
            factors.finish(span.row, usable);
        }
    }
}

/// Subtracts multiples of the upper parts of earlier rows, from `uppers`, from a row of `values`.
#[derive(Clone, Copy)]
pub struct Elimination<'a, T> {
    pub pattern: FactorPattern<'a>,
    pub values: Ptr<T>,
    pub uppers: Ptr<T>,
    /// Room for a whole row.
    pub dense_row: Ptr<T>,
}

impl<T: Scalar> Elimination<'_, T> {
    /// Clears `entries` of a row that ends at `end`, and leaves the multiples there. `pivot(earlier, value)` gives the
    /// position of the pivot for an entry. If there is none, the entry keeps whatever that leaves in `value`.
    ///
    /// A short row is updated where it is. A long one is spread out over the dense row, so that updates need no search
    /// and no branch: those that fall outside the pattern land in places that are never read back. Leaving short
    /// rows in place is 1.14 times as fast where most rows are short.
    ///
    /// # Safety
    /// The arrays are in host memory, the entries lie in a row that ends at `end`, and no other thread has that row or
    /// the dense row. `pivot` gives only positions in the row that it is asked about, which nothing is writing.
    #[inline(always)]
    pub unsafe fn clear<const PADDING: usize>(
        self, entries: Range<usize>, end: usize, pivot: impl FnMut(usize, &mut T) -> Option<usize>,
    ) {
        let Self { pattern, values, .. } = self;
        if entries.is_empty() {
            return;
        }
        // SAFETY: the positions lie in this thread's row, and a `FactorPattern`'s indices lie within the dense row.
        unsafe {
            let (rest, [_, indices]) = (entries.start + 1..end, addresses(pattern));
            if PADDING == 1 && rest.len() <= Window::WIDTH {
                let window = Window::new(indices, pattern.indices().len(), rest.clone());
                return self.clear_with::<1>(
                    entries,
                    end,
                    pivot,
                    #[inline(always)]
                    |position| values.at(position),
                    #[inline(always)]
                    |index| window.find(index).map(|entry| values.at(rest.start + entry)),
                );
            }
            let dense_row = self.dense_row.rebased(pattern.base());
            let dense = |position: usize| dense_row.at(indices.get(position).get());
            for position in entries.start..end {
                simd::keep_rolled();
                dense(position).set(0, values.get(position));
            }
            self.clear_with::<PADDING>(entries.clone(), end, pivot, dense, |index| Some(dense_row.at(index.get())));
            for position in entries.end..end {
                simd::keep_rolled();
                values.set(position, dense(position).get(0));
            }
        }
    }

    /// The row's entries are at `place(position)` and at `find(index)`.
    ///
    /// # Safety
    /// As for `clear`.
    #[inline(always)]
    unsafe fn clear_with<const PADDING: usize>(
        self, entries: Range<usize>, end: usize, mut pivot: impl FnMut(usize, &mut T) -> Option<usize>,
        place: impl Fn(usize) -> Ptr<T>, find: impl Fn(i32) -> Option<Ptr<T>>,
    ) {
        let Self { pattern, values, uppers, .. } = self;
        let ([offsets, indices], base) = (addresses(pattern), pattern.base());
        for position in entries {
            // SAFETY: the position lies in this thread's row, its index names a row, and `pivot` lies in that one.
            unsafe {
                let (earlier, mut factor) = (indices.get(position).rebased(base), place(position).get(0));
                if let Some(pivot) = pivot(earlier, &mut factor) {
                    factor = factor.over(uppers.get(pivot));
                    let subtract = {
                        #[inline(always)]
                        |target: Ptr<T>, from: usize| {
                            target.set(0, (-factor).times_plus(uppers.get(from), target.get(0)))
                        }
                    };
                    let upper = pivot + 1..offsets.get(earlier + 1).rebased(base);
                    if upper.start + SEARCH_COST * (end - position) < upper.end {
                        for_each_match(
                            pattern,
                            position + 1..end,
                            upper,
                            #[inline(always)]
                            |to, from| subtract(place(to), from),
                        );
                    } else {
                        for_padded::<PADDING>(
                            upper,
                            pivot,
                            #[inline(always)]
                            |from| {
                                if let Some(target) = find(indices.get(from)) {
                                    subtract(target, from);
                                }
                            },
                        );
                    }
                }
                values.set(position, factor);
            }
        }
    }
}

/// Boosts or reports a small pivot, and says whether later rows divide by it.
#[inline(always)]
fn settle<T: Scalar>(factors: Factors<'_, T>, row: usize, pivot: &mut T, boost: Option<Boost<T>>) -> bool {
    // Most pivots are plainly large, and a complex one's magnitude is slow.
    if pivot.re().magnitude().into() > boost.map_or(factors.tolerance, |boost| boost.limit.max(0.0)) {
        return true;
    }
    let size: f64 = pivot.magnitude().into();
    match boost {
        Some(boost) if size <= boost.limit && (!factors.ignores_unused || factors.is_marked_used(row)) => {
            *pivot = boost.value
        }
        None if size <= factors.tolerance => factors.pivots.note_singular(row),
        _ => {}
    }
    if *pivot == T::ZERO && !factors.ignores_unused {
        factors.pivots.note_zero(row);
    }
    *pivot != T::ZERO
}
