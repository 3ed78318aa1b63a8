//! The order in which a factorisation takes its rows. It reads the caller's own pattern, since packing a `Plan` would
//! cost more than a factorisation does, and many programs make only one.

use super::pivots::NONE;
use super::schedule::Schedule;
use super::triangle::Triangle;
use crate::base::*;
use crate::sparse::PatternPtr;
use std::ops::Range;

pub struct Sequence<P> {
    pub schedule: Schedule,
    /// The number of entries before each row's diagonal, and the largest.
    lens: Scratch<P>,
    pub longest: usize,
    /// Whether every row has its diagonal.
    is_complete: bool,
}

/// Consecutive entries of one row, all of whose columns are finished rows. A row's spans come in order.
#[derive(Clone)]
pub struct Span {
    pub row: usize,
    /// The positions of the whole row.
    pub stored: Range<usize>,
    pub entries: Range<usize>,
    /// Whether the entries reach the diagonal, so that other rows may use this one next.
    pub finishes: bool,
    /// The diagonal's position, if the row has one and this span finishes it.
    pub diagonal: Option<usize>,
}

impl<P: Index> Sequence<P> {
    pub fn new<J: Index>(triangle: Triangle<P, J>) -> Result<Self> {
        let (schedule, is_complete) = (Schedule::new(&triangle)?, triangle.survey.missing_diagonal == NONE);
        Ok(Self { schedule, is_complete, longest: triangle.survey.longest, lens: triangle.lens })
    }
}

impl Sequence<i32> {
    /// Calls `visit` on each span of a task.
    ///
    /// # Safety
    /// The pattern is the one that was analysed, and is in host memory.
    #[inline(always)]
    pub unsafe fn walk(&self, pattern: PatternPtr<i32, i32>, task: usize, mut visit: impl FnMut(Span)) {
        let (task, lens, is_complete) = (self.schedule.tasks[task].clone(), self.lens.ptr(), self.is_complete);
        for row in task.steps.clone() {
            // SAFETY: the caller's promise.
            unsafe {
                let (stored, len) = (pattern.row(row), lens.get(row).get());
                let end = stored.start + len;
                let sources = (stored.start..end).rev().map(|position| pattern.column(position));
                let Some(part) = task.entries(len, sources) else { continue };
                let (entries, finishes) = (stored.start + part.start..stored.start + part.end, part.end == len);
                let has_diagonal = finishes && (is_complete || (end < stored.end && pattern.column(end) == row));
                visit(Span { row, stored, entries, finishes, diagonal: has_diagonal.then_some(end) });
            }
        }
    }
}
