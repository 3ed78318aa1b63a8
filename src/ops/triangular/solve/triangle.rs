//! One triangle of a pattern, seen in the order in which it is solved.

use super::survey::{Survey, refuse_repeats};
use crate::base::*;
use crate::sparse::PatternPtr;
use crate::sparse::transpose::{Cargo, scratch_len, transpose};

/// Work is counted in values, and a row costs as much as this many more.
const ROW_WORK: usize = 2;
/// An entry that fills a tile alone need count no more.
const MOST_ENTRY_WORK: usize = 1 << 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Solve,
    /// A row needs only the results of the sweep before, so rows may go in any order.
    Iterate,
    Factorise,
}

/// Which triangle of a matrix is meant, whether it is then transposed, and what it is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Side {
    pub fill_mode: FillMode,
    pub transposed: bool,
    pub purpose: Purpose,
}

/// Rows are numbered by *step*: from the top in a lower triangle, and from the bottom in an upper one. A row's
/// entries are numbered towards the diagonal, so each refers to an earlier step, and the last to the latest.
///
/// The pattern that it was made from must outlive it.
pub struct Triangle<I, J> {
    /// The caller's pattern, and the same or its transpose.
    source: PatternPtr<I, J>,
    pattern: PatternPtr<I, J>,
    /// From one entry of a row to the next in the pattern: 1 in a lower triangle, and -1 in an upper one.
    pub direction: isize,
    /// The number of entries before the diagonal, by step.
    pub lens: Scratch<I>,
    pub survey: Survey,
    transposed: Option<Transposed<I, J>>,
    entry_work: usize,
    pub purpose: Purpose,
}

struct Transposed<I, J> {
    offsets: Scratch<I>,
    indices: Scratch<J>,
    positions: Scratch<I>,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub number: usize,
    /// The number of entries before the diagonal, which would be entry `len`.
    pub len: usize,
    /// Where entry 0 is in the pattern, or in its transpose.
    pub slot: usize,
    stored: usize,
}

impl<I: Index, J: Index> Triangle<I, J> {
    /// Refuses a pattern that is not valid and sorted, or that repeats an entry where the purpose does not allow it.
    /// An entry stands for `area` values.
    ///
    /// # Safety
    /// The pattern is square, has rows, and is in host memory.
    pub unsafe fn new(source: &PatternPtr<I, J>, side: Side, area: usize) -> Result<Self> {
        let (rows, nnz, mut pattern, mut transposed) = (source.rows, source.nnz, *source, None);
        // SAFETY: the caller's promise.
        unsafe { if side.transposed { source.validate(true) } else { source.validate_offsets() } }?;
        if side.transposed {
            let arrays = transposed.insert(Transposed {
                offsets: Scratch::new(rows + 1)?,
                indices: Scratch::new(nnz)?,
                positions: Scratch::new(nnz)?,
            });
            pattern = PatternPtr { offsets: arrays.offsets.ptr(), indices: arrays.indices.ptr(), ..pattern };
            let scratch = Scratch::new(scratch_len::<I>(rows, nnz))?;
            // SAFETY: the caller's promise; the new arrays have the lengths that this asks for.
            unsafe { transpose(source, &pattern, Cargo::Positions(arrays.positions.ptr()), scratch.ptr()) }?;
        }
        let direction = if (side.fill_mode == FillMode::Lower) != side.transposed { 1 } else { -1 };
        let lens = Scratch::new(rows)?;
        // SAFETY: the caller's promise; the offsets are valid, and so are the indices before they are followed.
        let survey = unsafe {
            let survey = Survey::new(pattern, direction > 0, lens.ptr());
            if !survey.all_rise {
                pattern.validate(true)?;
                refuse_repeats(&pattern, side.purpose != Purpose::Factorise)?;
            }
            survey
        };
        Ok(Self {
            source: *source,
            pattern,
            direction,
            lens,
            survey,
            transposed,
            entry_work: area.min(MOST_ENTRY_WORK),
            purpose: side.purpose,
        })
    }

    pub fn rows(&self) -> usize {
        self.pattern.rows
    }

    /// The work in `rows` rows that have `entries` entries before their diagonals.
    #[inline(always)]
    pub fn work_in(&self, rows: usize, entries: usize) -> usize {
        (entries + rows) * self.entry_work + rows * ROW_WORK
    }

    pub fn work(&self) -> usize {
        self.work_in(self.rows(), self.survey.entries)
    }

    /// Whether a row's values are scattered, so that each needs its position spelt out.
    pub fn is_transposed(&self) -> bool {
        self.transposed.is_some()
    }

    /// The step at which a row is solved, or the row that a step solves.
    #[inline(always)]
    pub fn step(&self, row: usize) -> usize {
        if self.direction > 0 { row } else { self.rows() - 1 - row }
    }

    #[inline(always)]
    pub fn row(&self, step: usize) -> Row {
        assert!(step < self.rows());
        let number = self.step(step);
        // SAFETY: the pattern is valid, and the survey gave every step a length.
        let (slots, len) = unsafe { (self.pattern.row(number), self.lens.ptr().get(step).get()) };
        let slot = if self.direction > 0 { slots.start } else { slots.end.wrapping_sub(1) };
        Row { number, len, slot, stored: slots.len() }
    }

    #[inline(always)]
    pub fn has_diagonal(&self, row: Row) -> bool {
        row.len < row.stored && self.column(row, row.len) == row.number
    }

    #[inline(always)]
    fn slot(&self, row: Row, entry: usize) -> usize {
        assert!(entry < row.stored);
        row.slot.wrapping_add_signed(entry as isize * self.direction)
    }

    #[inline(always)]
    pub fn column(&self, row: Row, entry: usize) -> usize {
        // SAFETY: the slot lies in a row of a valid pattern.
        unsafe { self.pattern.column(self.slot(row, entry)) }
    }

    /// The steps that a row needs, the latest first.
    #[inline(always)]
    pub fn sources(&self, row: Row) -> impl Iterator<Item = usize> {
        let (pattern, direction, origin) = (self.pattern, self.direction, self.step(0));
        (0..row.len).rev().map(
            #[inline(always)]
            move |entry| {
                // SAFETY: the slot lies in a row of a valid pattern.
                let column = unsafe { pattern.column(row.slot.wrapping_add_signed(entry as isize * direction)) };
                origin.wrapping_add_signed(column as isize * direction)
            },
        )
    }

    /// Where the caller's row of the same number starts.
    pub fn stored_at(&self, row: Row) -> usize {
        // SAFETY: the pattern is valid and square.
        unsafe { self.source.start(row.number) }
    }

    /// Where an entry's value is in the caller's array.
    #[inline(always)]
    pub fn position(&self, row: Row, entry: usize) -> usize {
        let slot = self.slot(row, entry);
        // SAFETY: the transpose gave every slot a position.
        self.transposed.as_ref().map_or(slot, |arrays| unsafe { arrays.positions.ptr().get(slot) }.get())
    }

    /// The one position that a packed row stores beside its entries, if they start at `entry`. It is the diagonal's
    /// where each entry has its own, and otherwise the one from which all of them follow.
    #[inline(always)]
    pub fn anchor(&self, row: Row, entry: usize) -> usize {
        if self.is_transposed() && self.has_diagonal(row) {
            self.position(row, row.len)
        } else {
            row.slot.wrapping_add_signed(entry as isize * self.direction)
        }
    }
}
