//! One triangle of a pattern, seen in the order in which it is solved.

use super::survey::{Survey, check_triangle, refuse_repeats};
use crate::base::*;
use crate::ops::triangular::buffer::most_dense_rows;
use crate::sparse::transpose::Payload;
use crate::sparse::{Offsets, PatternRef, Unchecked};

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

/// The transpose of a square pattern, with the position in the original of each entry.
pub struct TransposedPattern<I, J> {
    offsets: Scratch<I>,
    indices: Scratch<J>,
    positions: Scratch<I>,
    rows: usize,
    nnz: usize,
    base: usize,
}

impl<I: Index, J: Index> TransposedPattern<I, J> {
    /// Refuses a pattern whose triangle on this side is not valid and sorted.
    pub fn new(source: PatternRef<'_, I, J, Unchecked>, fill_mode: FillMode) -> Result<Self> {
        if source.check_sorted().is_ok() {
            return Self::of(source);
        }
        check_triangle(source, fill_mode)?;
        // Indices that are out of range go to an extra column, and so to a row of the transpose that no view has.
        let (rows, base) = (source.rows(), source.base());
        let indices = try_collect(source.indices().iter().map(|index| J::new(index.rebased(base).min(rows) + base)))?;
        Self::of(PatternRef::new(source.offsets(), &indices, rows + 1, base))
    }

    fn of(source: PatternRef<'_, I, J, Unchecked>) -> Result<Self> {
        let (rows, nnz, base) = (source.rows(), source.all_indices().len(), source.base());
        let (mut offsets, mut indices, mut positions) =
            (Scratch::new(source.cols() + 1)?, Scratch::new(nnz)?, Scratch::new(nnz)?);
        let payload = Payload::Positions((&mut positions).into());
        // SAFETY: the outputs are three new blocks.
        unsafe { source.transpose(base, (&mut offsets).into(), (&mut indices).into(), payload) }?;
        Ok(Self { offsets, indices, positions, rows, nnz, base })
    }

    fn view(&self) -> (PatternRef<'_, I, J, Unchecked>, &[I]) {
        let Self { rows, nnz, base, .. } = *self;
        // SAFETY: the transpose in `of` has filled the three arrays, with offsets that ascend from the base.
        unsafe {
            let offsets = Offsets::new_unchecked(self.offsets.ptr().slice(rows + 1), base);
            (PatternRef::new(offsets, self.indices.ptr().slice(nnz), rows, base), self.positions.ptr().slice(nnz))
        }
    }
}

/// Rows are numbered by *step*: from the top in a lower triangle, and from the bottom in an upper one. A row's
/// entries are numbered towards the diagonal, so each refers to an earlier step, and the last to the latest.
pub struct Triangle<'a, I, J> {
    /// The caller's pattern.
    pub source: PatternRef<'a, I, J, Unchecked>,
    /// The same or its transpose. The indices of this triangle are in range and sorted.
    pattern: PatternRef<'a, I, J, Unchecked>,
    /// In a transpose, where each entry's value is in the caller's array.
    positions: Option<&'a [I]>,
    /// From one entry of a row to the next in the pattern: 1 in a lower triangle, and -1 in an upper one.
    pub direction: isize,
    /// The number of entries that each row has in the triangle, without the diagonal.
    pub lens: Vec<I>,
    pub survey: Survey,
    entry_work: usize,
    pub purpose: Purpose,
    pub structure: Structure,
}

/// What a sample of a triangle's rows is like. Only speed may depend on it.
#[derive(Clone, Copy, Default)]
pub struct Structure {
    /// Whether many rows lie in supernodes of single values, whose entries lie side by side.
    pub has_supernodes: bool,
    /// Whether many rows need one that is far before them.
    pub is_scattered: bool,
    /// Whether the rows' lengths change so often that the processor cannot predict where a row ends.
    pub is_ragged: bool,
}

#[derive(Clone, Copy)]
pub struct TriangleRow {
    pub number: usize,
    /// The number of entries before the diagonal, which would be entry `len`.
    pub len: usize,
    /// Where entry 0 is in the pattern, or in its transpose.
    pub slot: usize,
    /// The number of entries in both triangles.
    stored: usize,
}

impl<'a, I: Index, J: Index> Triangle<'a, I, J> {
    /// Refuses a pattern that is not valid and sorted where the purpose reads it, or that repeats an entry where the
    /// purpose does not allow it. The pattern is square and has rows. An entry stands for `area` values.
    pub fn new(
        source: PatternRef<'a, I, J, Unchecked>, transposed: Option<&'a TransposedPattern<I, J>>, side: Side,
        area: usize,
    ) -> Result<Self> {
        let (pattern, positions) = transposed.map(TransposedPattern::view).unzip();
        let pattern = pattern.unwrap_or(source);
        let direction = if (side.fill_mode == FillMode::Lower) != side.transposed { 1 } else { -1 };
        let mut lens = try_zeros(source.rows())?;
        let survey = Survey::new(pattern, direction > 0, &mut lens);
        match side.purpose {
            _ if survey.all_rise => {}
            Purpose::Factorise => _ = refuse_repeats(source.check_sorted()?)?,
            _ => check_triangle(source, side.fill_mode)?,
        }
        let (entry_work, purpose, structure) = (area.min(MOST_ENTRY_WORK), side.purpose, Structure::default());
        let it = Self { source, pattern, positions, direction, lens, survey, entry_work, purpose, structure };
        Ok(Self { structure: it.sample_structure(), ..it })
    }

    fn sample_structure(&self) -> Structure {
        let has_single_values = self.entry_work == 1 && !self.is_transposed();
        let is_far = |step| self.sources(self.row(step)).last().is_some_and(|source| step - source > self.rows() / 16);
        Structure {
            has_supernodes: has_single_values && self.often(|step| self.is_continued(step)),
            is_scattered: self.often(is_far),
            is_ragged: self.often(|step| self.row(step).len != self.row(step + 1).len),
        }
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.lens.len()
    }

    /// The work in `rows` rows that have `entries` entries before their diagonals.
    #[inline(always)]
    pub fn work_in(&self, rows: usize, entries: usize) -> usize {
        (entries + rows) * self.entry_work + rows * ROW_WORK
    }

    pub fn work(&self) -> usize {
        self.work_in(self.rows(), self.survey.entries)
    }

    /// A factorisation of single values needs a dense row for each thread.
    pub fn most_threads(&self) -> usize {
        let has_dense_rows = self.purpose == Purpose::Factorise && self.entry_work == 1;
        if has_dense_rows { most_dense_rows(self.rows(), self.source.indices().len()) } else { usize::MAX }
    }

    /// Whether a row's values are scattered, so that each needs its position spelt out.
    #[inline(always)]
    pub fn is_transposed(&self) -> bool {
        self.positions.is_some()
    }

    /// The step at which a row is solved, or the row that a step solves.
    #[inline(always)]
    pub fn step(&self, row: usize) -> usize {
        if self.direction > 0 { row } else { self.rows() - 1 - row }
    }

    #[inline(always)]
    pub fn row(&self, step: usize) -> TriangleRow {
        let number = self.step(step);
        let (len, slots) = (self.lens[number].get(), self.pattern.row(number));
        let slot = if self.direction > 0 { slots.start } else { slots.end.wrapping_sub(1) };
        TriangleRow { number, len, slot, stored: slots.end - slots.start }
    }

    #[inline(always)]
    pub fn has_diagonal(&self, row: TriangleRow) -> bool {
        row.len < row.stored && self.column(row, row.len) == row.number
    }

    /// Whether the row after `step` has that row's entries and diagonal, and nothing else before a diagonal of its own.
    /// The two then lie in one supernode.
    #[inline(always)]
    pub fn is_continued(&self, step: usize) -> bool {
        let (this, next) = (self.row(step), self.row(step + 1));
        next.len == this.len + 1
            && self.has_diagonal(this)
            && self.has_diagonal(next)
            && (0..next.len).rev().all(|entry| self.column(this, entry) == self.column(next, entry))
    }

    /// Whether something `holds` for over three in eight of some steps, which come in short runs from all over the triangle.
    /// Each has a step after it.
    fn often(&self, holds: impl Fn(usize) -> bool) -> bool {
        const RUNS: usize = 8;
        let steps = (0..RUNS).flat_map(|run| (0..8).map(move |i| (self.rows() - 1) / (2 * RUNS) * (2 * run + 1) + i));
        self.rows() > 256 && steps.filter(|&step| holds(step)).count() > 3 * RUNS
    }

    #[inline(always)]
    fn slot(&self, row: TriangleRow, entry: usize) -> usize {
        row.slot.wrapping_add_signed(entry as isize * self.direction)
    }

    #[inline(always)]
    pub fn column(&self, row: TriangleRow, entry: usize) -> usize {
        self.pattern.column(self.slot(row, entry))
    }

    /// The steps that a row needs, the latest first.
    #[inline(always)]
    pub fn sources(&self, row: TriangleRow) -> impl Iterator<Item = usize> {
        let (pattern, direction, origin) = (self.pattern, self.direction, self.step(0));
        (0..row.len).rev().map(
            #[inline(always)]
            move |entry| {
                let column = pattern.column(row.slot.wrapping_add_signed(entry as isize * direction));
                origin.wrapping_add_signed(column as isize * direction)
            },
        )
    }

    /// Where an entry's value is in the caller's array.
    #[inline(always)]
    pub fn position(&self, row: TriangleRow, entry: usize) -> usize {
        let slot = self.slot(row, entry);
        self.positions.map_or(slot, |positions| positions[slot].get())
    }

    /// The one position that a packed row stores beside its entries, if they start at `entry`. It is the diagonal's
    /// where each entry has its own, and otherwise the one from which all of them follow.
    #[inline(always)]
    pub fn anchor(&self, row: TriangleRow, entry: usize) -> usize {
        if self.is_transposed() && self.has_diagonal(row) { self.position(row, row.len) } else { self.slot(row, entry) }
    }
}
