//! The loops of a solve over the rows of one task, for a vector or a few columns.

use super::cpu::{Panel, divide};
use super::{Prefetcher, SolveRef, TriangleRef};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::analysis::{Heights, RowPiece, SHORT_PIECE, TALLEST};
use std::ops::Range;

/// How many bytes of values ahead a transposed solve prefetches.
const SOON: usize = 1600;

/// The copies of the loop over a task's rows. The rows come by level and length, and ask for the next task's values with
/// `FETCHING`, or for a later row's with `HOPPING`. With `STREAMING` they come in order, and with `SUPERNODES` several at a time.
pub const PLAIN: u8 = 0;
pub const FETCHING: u8 = 1;
pub const STREAMING: u8 = 2;
pub const SUPERNODES: u8 = 3;
pub const HOPPING: u8 = 4;

/// A `SolveTask` that takes `WIDTH` columns at a time. With a width of 1, they are one contiguous vector.
pub unsafe fn task<T: Scalar, P: Index, const WIDTH: usize, const LOOP: u8, const TRANSPOSED: bool>(
    solve: &SolveRef<'_, T, P>, task: usize, columns: Range<usize>,
) {
    let SolveRef { a: TriangleRef { packed, values, conjugate, divides, pivots }, alpha, x, conjugate_x, y, .. } =
        *solve;
    let lead = if LOOP == STREAMING && size_of_val(values) > simd::cache_sizes().1 { packed.lead(task) } else { None };
    let fetches = RowSolver::<T, WIDTH, LOOP>::fetches(TRANSPOSED) && packed.schedule().is_serial();
    let ahead = if fetches { Prefetcher::new(&solve.a, task) } else { Prefetcher::IDLE };
    let fetches_later = LOOP == SUPERNODES && !fetches && !solve.a.is_cached();
    let values = Ptr::new(values.as_ptr());
    for first in columns.clone().step_by(WIDTH) {
        let panel = |dense| Panel::<T, WIDTH>::new(dense, first..columns.end);
        let (x, y, latest) = (panel(x), panel(y), (usize::MAX, T::ZERO));
        let mut rows = RowSolver::<T, WIDTH, LOOP> {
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
            fetches_later,
        };
        simd::vectorized(
            #[inline(always)]
            move || {
                packed.walk_pieces::<TRANSPOSED>(
                    task,
                    WIDTH == 1 && LOOP != SUPERNODES && !(T::IS_COMPLEX && size_of::<P>() > 4),
                    if LOOP == SUPERNODES {
                        Heights::Whole
                    } else if WIDTH == 1 {
                        Heights::One
                    } else {
                        Heights::Split
                    },
                    #[inline(always)]
                    // SAFETY: the piece is of the solve's own triangle, and the schedule has finished the rows that it
                    // reads.
                    move |piece| unsafe {
                        let zero_pivot = |row| pivots.note_zero(row);
                        match if LOOP == SUPERNODES { piece.height } else { 1 } {
                            1 => rows.solve(piece, zero_pivot),
                            2 => rows.solve_supernode::<P, TRANSPOSED, 2>(piece, zero_pivot),
                            3 => rows.solve_supernode::<P, TRANSPOSED, 3>(piece, zero_pivot),
                            4 => rows.solve_supernode::<P, TRANSPOSED, 4>(piece, zero_pivot),
                            5 => rows.solve_supernode::<P, TRANSPOSED, 5>(piece, zero_pivot),
                            _ => rows.solve_supernode::<P, TRANSPOSED, TALLEST>(piece, zero_pivot),
                        }
                    },
                )
            },
        );
    }
}

/// What the arithmetic needs, by value, so that it stays in registers.
#[derive(Clone, Copy)]
struct RowSolver<T, const WIDTH: usize, const LOOP: u8> {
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
    /// Whether the rows of supernodes ask for the values of later ones, as `HOPPING` does.
    fetches_later: bool,
}

impl<T: Scalar, const WIDTH: usize, const LOOP: u8> RowSolver<T, WIDTH, LOOP> {
    /// Whether this loop advances its `Prefetcher`.
    const fn fetches(transposed: bool) -> bool {
        LOOP == FETCHING || LOOP == SUPERNODES || LOOP == STREAMING && transposed
    }

    /// Asks for what the same piece of the thread's next task will need. A long transposed row takes a little from each
    /// of many stored rows, so it asks only for what lies just beyond its own values.
    #[inline(always)]
    fn prefetch<P: Index, const TRANSPOSED: bool>(&mut self, piece: RowPiece<'_, P, TRANSPOSED>) {
        if Self::fetches(TRANSPOSED) {
            self.ahead.advance();
        }
        if LOOP == HOPPING || LOOP == SUPERNODES && self.fetches_later {
            self.fetch_later(piece);
        }
        let Some((rows, positions)) = self.lead.filter(|_| LOOP == STREAMING) else { return };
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

    /// Asks for what a later row needs, if it is about as long as this one.
    #[inline(always)]
    fn fetch_later<P: Index, const TRANSPOSED: bool>(&self, piece: RowPiece<'_, P, TRANSPOSED>) {
        let (row, anchor) = piece.later();
        simd::prefetch(self.x.at(row, 0));
        simd::prefetch_to_write(self.y.at(row, 0));
        simd::prefetch(self.values.at(anchor));
        if TRANSPOSED {
            return;
        }
        simd::prefetch(self.values.at(anchor).at(piece.beyond(piece.len())));
        if piece.len() > SHORT_PIECE {
            simd::prefetch(self.values.at(anchor).at(piece.beyond(piece.len() / 2)));
        }
    }

    /// Between a row's pieces, `y` holds its sum.
    ///
    /// # Safety
    /// As for `solve`.
    #[inline(always)]
    unsafe fn first_sum<P: Index, const TRANSPOSED: bool>(&self, piece: RowPiece<'_, P, TRANSPOSED>, lane: usize) -> T {
        // SAFETY: a `SolveRef` has every row that a piece names, and only this thread has the piece's row.
        unsafe {
            if piece.resumes {
                return self.y.at(piece.row, lane).get(0);
            }
            let given = self.x.at(piece.row, lane).get(0);
            self.alpha.times(if T::IS_COMPLEX && self.conjugate_x { given.conj() } else { given })
        }
    }

    /// `solve` on the `HEIGHT` rows of a piece, for one column. They share each load of `y`, and their sums overlap.
    ///
    /// # Safety
    /// As for `solve`.
    #[inline(always)]
    unsafe fn solve_supernode<P: Index, const TRANSPOSED: bool, const HEIGHT: usize>(
        &mut self, piece: RowPiece<'_, P, TRANSPOSED>, zero_pivot: impl Fn(usize),
    ) {
        let (mut rows, mut sums) = ([self.values; HEIGHT], [[T::ZERO]; HEIGHT]);
        // SAFETY: as in `solve`. Each member has the shared entries, and then those of the members before it.
        unsafe {
            for i in 0..HEIGHT {
                self.ahead.advance();
                if self.fetches_later {
                    self.fetch_later(piece.member(i));
                }
                (rows[i], sums[i]) = (self.values.at(piece.member(i).anchor), [self.first_sum(piece.member(i), 0)]);
            }
            for (entry, (column, _)) in piece.entries().enumerate() {
                simd::keep_rolled();
                let known = self.y.at(column, 0).get(0);
                for i in 0..HEIGHT {
                    sums[i] = [(-rows[i].get(piece.beyond(entry))).times_plus(known, sums[i][0])];
                }
            }
            for i in 0..HEIGHT {
                let (row, entry) = (piece.row.wrapping_add(piece.beyond(i)), piece.beyond(piece.len() + i));
                if piece.diagonal().is_some() {
                    if self.divides {
                        divide(&mut sums[i], rows[i].get(entry), || zero_pivot(row));
                    }
                    for later in i + 1..HEIGHT {
                        sums[later] = [(-rows[later].get(entry)).times_plus(sums[i][0], sums[later][0])];
                    }
                }
                self.y.at(row, 0).set(0, sums[i][0]);
            }
        }
    }

    /// A zero or missing diagonal counts as 1.
    ///
    /// # Safety
    /// The piece belongs to the `SolveTask` that this thread is running.
    #[inline(always)]
    unsafe fn solve<P: Index, const TRANSPOSED: bool>(
        &mut self, piece: RowPiece<'_, P, TRANSPOSED>, zero_pivot: impl Fn(usize),
    ) {
        let conjugated = |value: T, wanted: bool| if T::IS_COMPLEX && wanted { value.conj() } else { value };
        self.prefetch(piece);
        let forwards = LOOP == STREAMING && piece.len() <= SHORT_PIECE;
        let mut sums = [T::ZERO; WIDTH];
        // SAFETY: a `SolveRef` has every row and position that a piece names, and only this thread has the piece's row.
        unsafe {
            for (lane, sum) in sums.iter_mut().enumerate() {
                *sum = self.first_sum(piece, lane);
            }
            for (entry, (column, position)) in piece.entries().enumerate() {
                if LOOP == HOPPING && TRANSPOSED {
                    simd::prefetch(self.values.at(piece.later_position(entry)));
                }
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
