//! The order in which a factorisation takes its rows. It reads the caller's own pattern, since packing a copy would
//! cost more than a factorisation does, and many programs make only one.

use super::pivots::NONE;
use super::schedule::Schedule;
use super::triangle::Triangle;
use crate::base::*;
use crate::sparse::{PatternRef, Sorted};
use std::ops::Range;

pub struct RowSequence<P> {
    pub schedule: Schedule,
    /// The number of entries before each row's diagonal, and the largest.
    lens: Vec<P>,
    pub longest: usize,
    /// Whether every row has its diagonal.
    is_complete: bool,
}

/// Consecutive entries of one row, all of whose columns are finished rows. A row's spans come in order.
#[derive(Clone)]
pub struct RowSpan {
    pub row: usize,
    /// The positions of the whole row.
    pub stored: Range<usize>,
    pub entries: Range<usize>,
    /// Whether the entries reach the diagonal, so that other rows may use this one next.
    pub finishes: bool,
    /// The diagonal's position, if the row has one and this span finishes it.
    pub diagonal: Option<usize>,
}

impl<P: Index> RowSequence<P> {
    pub(super) fn new<J: Index>(triangle: Triangle<'_, P, J>) -> Result<Self> {
        let (schedule, is_complete) = (Schedule::new(&triangle)?, triangle.survey.missing_diagonal == NONE);
        Ok(Self { schedule, is_complete, longest: triangle.survey.longest, lens: triangle.lens })
    }

    /// Calls `visit` on each span of a task. The spans make sense only if the pattern is the one that was analysed.
    #[inline(always)]
    pub fn walk(&self, pattern: PatternRef<'_, P, P, Sorted>, task: usize, mut visit: impl FnMut(RowSpan)) {
        let (task, is_complete) = (self.schedule.tasks[task].clone(), self.is_complete);
        let (rows, lens) = (task.steps.clone(), &self.lens[task.steps.clone()]);
        for ((row, stored), len) in rows.clone().zip(pattern.offsets().each_row(rows)).zip(lens) {
            let (len, end) = (len.get(), stored.start + len.get());
            let sources = (stored.start..end).rev().map(|position| pattern.column(position));
            let Some(part) = task.entries(len, sources) else { continue };
            let (entries, finishes) = (stored.start + part.start..stored.start + part.end, part.end == len);
            let has_diagonal = finishes && (is_complete || (end < stored.end && pattern.column(end) == row));
            visit(RowSpan { row, stored, entries, finishes, diagonal: has_diagonal.then_some(end) });
        }
    }
}
