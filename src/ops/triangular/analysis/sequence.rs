//! The order in which a factorisation takes its rows. It reads the caller's own pattern, since packing a copy would
//! cost more than a factorisation does, and many programs make only one.

use super::pivots::NONE;
use super::schedule::{Schedule, Task};
use super::triangle::{Structure, Triangle};
use crate::base::*;
use crate::sparse::{PatternRef, Sorted};
use std::ops::Range;

pub struct RowSequence<P> {
    pub schedule: Schedule,
    /// The number of entries before each row's diagonal, the largest, and the mean.
    lens: Vec<P>,
    pub longest: usize,
    pub mean: usize,
    pub structure: Structure,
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
        Ok(Self {
            schedule: Schedule::new(&triangle, true)?,
            is_complete: triangle.survey.missing_diagonal == NONE,
            longest: triangle.survey.longest,
            mean: triangle.survey.entries / triangle.rows(),
            structure: triangle.structure,
            lens: triangle.lens,
        })
    }

    /// The spans of a task. They make sense only if the pattern is the one that was analysed.
    #[inline(always)]
    pub fn spans<'a>(&'a self, pattern: PatternRef<'a, P, P, Sorted>, task: usize) -> Spans<'a, P> {
        let task = &self.schedule.tasks[task];
        Spans { lens: &self.lens, is_complete: self.is_complete, pattern, task, left: 0..task.len() }
    }
}

pub struct Spans<'a, P> {
    lens: &'a [P],
    is_complete: bool,
    pattern: PatternRef<'a, P, P, Sorted>,
    task: &'a Task,
    left: Range<usize>,
}

impl<P: Index> Iterator for Spans<'_, P> {
    type Item = RowSpan;

    #[inline(always)]
    fn next(&mut self) -> Option<RowSpan> {
        loop {
            let (row, pattern) = (self.task.step(self.left.next()?), self.pattern);
            let (stored, len) = (pattern.row(row), self.lens[row].get());
            let end = stored.start + len;
            let sources = (stored.start..end).rev().map(|position| pattern.column(position));
            let Some(part) = self.task.entries(len, sources) else { continue };
            let (entries, finishes) = (stored.start + part.start..stored.start + part.end, part.end == len);
            let has_diagonal = finishes && (self.is_complete || (end < stored.end && pattern.column(end) == row));
            return Some(RowSpan { row, stored, entries, finishes, diagonal: has_diagonal.then_some(end) });
        }
    }
}
