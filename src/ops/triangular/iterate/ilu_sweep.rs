//! One sweep of the iterative ILU0. Each row of `A` is eliminated afresh with the upper rows of earlier factors.

use super::{Largest, Norm};
use crate::backend::cpu::{simd, threads, threads::Cost};
use crate::base::*;
use crate::ops::triangular::factor::{Elimination, FactorPattern, addresses};
use crate::ops::triangular::{analysis::Schedule, buffer::most_dense_rows};
use crate::sparse::{PatternRef, scan::are_finite};
use std::{
    ops::Range,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

#[derive(Clone, Copy)]
pub struct Sweep<'a, T> {
    pub pattern: FactorPattern<'a>,
    /// The position of each row's diagonal entry.
    pub diagonals: &'a [i32],
    pub matrix: Ptr<T>,
    /// Room for a whole row, for each of `team` threads.
    pub dense_rows: Ptr<T>,
    pub team: usize,
    /// Room for another, if the sweep is in place.
    pub old_row: Ptr<T>,
    /// A correction and a residual. Once the factors have changed and either is passed, no more is measured, which
    /// makes the default algorithm 1.45 times as fast.
    pub enough: [Option<f64>; 2],
}

#[derive(Clone, Copy)]
pub struct SweepOutcome {
    /// The largest correction and residual that were measured.
    pub norms: [f64; 2],
    pub is_finite: bool,
    /// The lowest row whose zero pivot another needed.
    pub zero_pivot: Option<usize>,
}

/// What the threads of a sweep have found.
struct Findings {
    norms: [Norm; 2],
    is_finite: AtomicBool,
    zero_pivot: AtomicUsize,
}

/// Threads claim rows in runs of about this many entries.
const RUN: usize = 1 << 11;

impl<T: Scalar> Sweep<'_, T> {
    /// Writes the next factors to `to`. If that is `from`, rows go in order and see those before them, which gives the
    /// exact factors at once.
    ///
    /// # Safety
    /// The arrays are in host memory with the lengths that the fields state, and `diagonals` are the pattern's.
    pub unsafe fn run(self, from: Ptr<T>, to: Ptr<T>) -> SweepOutcome {
        let found = Findings { norms: Default::default(), is_finite: true.into(), zero_pivot: usize::MAX.into() };
        let (offsets, rows, nnz) = (self.pattern.offsets(), self.pattern.rows(), self.pattern.indices().len());
        let (nanoseconds, next) = (3.0 * nnz as f32, AtomicUsize::new(0));
        if from == to
            && let Some((schedule, team, room)) = self.share_in_place()
        {
            schedule.run(team, nanoseconds, |task, thread| {
                let [dense_row, old_row] = [0, 1].map(|half| room.ptr().at((2 * thread + half) * rows));
                let runs = &mut schedule.tasks[task].runs();
                // SAFETY: each row lies in one task, which starts when the rows that it needs are finished.
                unsafe { Self { old_row, ..self }.take_runs(runs, [from, to], dense_row, &found) };
            });
        } else {
            threads::team(Cost::from(nanoseconds).shared_if(from != to), |thread| {
                let starts = std::iter::repeat_with(|| next.fetch_add(RUN, Relaxed)).take_while(|&start| start < nnz);
                let runs = &mut starts.map(|start| offsets.first_row_from(start)..offsets.first_row_from(start + RUN));
                if thread < self.team {
                    // SAFETY: each run is claimed once. Either `from` is never written, or one thread takes all in order.
                    unsafe { self.take_runs(runs, [from, to], self.dense_rows.at(thread * rows), &found) };
                }
            });
        }
        let zero_pivot = Some(found.zero_pivot.into_inner()).filter(|&row| row != usize::MAX);
        SweepOutcome {
            norms: found.norms.each_ref().map(Norm::get),
            is_finite: found.is_finite.into_inner(),
            zero_pivot,
        }
    }

    /// One thread's part of `run`.
    ///
    /// # Safety
    /// As for `run`. No other thread has these rows or the dense row, and the rows of `from` that they need stay as they are.
    unsafe fn take_runs(
        self, runs: &mut dyn Iterator<Item = Range<usize>>, [from, to]: [Ptr<T>; 2], dense_row: Ptr<T>,
        found: &Findings,
    ) {
        let elimination = Elimination { pattern: self.pattern, values: to, uppers: from, dense_row };
        let mut norms = [Largest::NONE; 2];
        for rows in runs {
            let entries = self.pattern.offsets().span(rows.clone());
            // SAFETY: the conditions are the same, and `to` has a value for each entry.
            unsafe {
                norms = simd::vectorized(
                    #[inline(always)]
                    || self.eliminate(elimination, rows, norms, found),
                );
                threads::clear_unless(&found.is_finite, are_finite(to.at(entries.start).slice(entries.len())));
            }
        }
        found.norms.iter().zip(norms).for_each(|(norm, largest)| norm.add(largest));
    }

    /// A schedule for a sweep in place, a number of threads, and room for two rows for each. There is none unless the threads
    /// repay the analysis, and there is memory.
    fn share_in_place(&self) -> Option<(Schedule, usize, Scratch<T>)> {
        const FEWEST_THREADS: usize = 4;
        const FEWEST_ENTRIES: usize = 1 << 18;
        let (pattern, nnz) = (self.pattern, self.pattern.indices().len());
        let team = Some(threads::available()).filter(|&team| team >= FEWEST_THREADS && nnz >= FEWEST_ENTRIES)?;
        let unchecked = PatternRef::new(pattern.offsets(), pattern.indices(), pattern.cols(), pattern.base());
        let schedule = Schedule::of_whole_rows(unchecked).ok().filter(|schedule| !schedule.is_serial())?;
        let team = team.min(most_dense_rows(pattern.rows(), nnz));
        Some((schedule, team, Scratch::new(2 * team * pattern.rows()).ok()?))
    }

    /// Continues the norms. An entry that needs a zero pivot becomes zero.
    ///
    /// # Safety
    /// As for `run`, and no other thread has these rows or the elimination's dense row.
    #[inline(always)]
    unsafe fn eliminate(
        self, elimination: Elimination<'_, T>, rows: Range<usize>, [mut correction, mut residual]: [Largest; 2],
        found: &Findings,
    ) -> [Largest; 2] {
        let (Elimination { pattern, values: to, uppers: from, .. }, enough) =
            (elimination, self.enough.map(|norm| norm.map_or(u64::MAX, f64::to_bits)));
        let has_enough = |correction: Largest, residual: Largest| {
            correction.0 > enough[0] || (correction.0 > 0 && residual.0 > enough[1])
        };
        // SAFETY: the positions come from the pattern and its diagonals, and only those of this thread's rows are
        // written.
        unsafe {
            let copy =
                |from: Ptr<T>, to: Ptr<T>, at: Range<usize>| to.at(at.start).0.copy_from(from.at(at.start).0, at.len());
            let ([_, indices], mut measures) = (addresses(pattern), true);
            let diagonal_of = |row: usize| self.diagonals.get_unchecked(row).get();
            for (row, positions) in rows.clone().zip(pattern.offsets().each_row(rows.clone())) {
                let diagonal = diagonal_of(row);
                let old = if from == to { self.old_row.rebased(positions.start) } else { from };
                if measures && has_enough(correction, residual) {
                    measures = false;
                    copy(self.matrix, to, positions.start..pattern.offsets().start(rows.end));
                } else if measures {
                    if from == to {
                        copy(from, old, positions.clone());
                    }
                    copy(self.matrix, to, positions.clone());
                }
                elimination.clear::<1>(
                    positions.start..diagonal,
                    positions.end,
                    #[inline(always)]
                    |earlier, value| {
                        let at = diagonal_of(earlier);
                        if from.get(at) != T::ZERO {
                            return Some(at);
                        }
                        found.zero_pivot.fetch_min(earlier, Relaxed);
                        residual.add(std::mem::replace(value, T::ZERO));
                        None
                    },
                );
                for position in if measures { positions } else { 0..0 } {
                    let change = to.get(position) - old.get(position);
                    let pivot = || from.get(diagonal_of(indices.get(position).rebased(pattern.base())));
                    correction.add(change);
                    residual.add(if position < diagonal { pivot().times(change) } else { change });
                }
            }
        }
        [correction, residual]
    }
}
