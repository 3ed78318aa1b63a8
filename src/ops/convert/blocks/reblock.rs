//! Regrouping a matrix into blocks of another shape: csr2bsr, csr2gebsr and gebsr2gebsr.
//!
//! A block of the target is stored if it overlaps a block of the source. Each thread finds those of one block row in a
//! table with a place for every block column that its rows span, so the source's rows need not be sorted. Where such
//! tables would together outgrow the source, it sorts and searches instead.

use crate::backend::cpu::threads;
use crate::base::at_least;
use crate::base::*;
use crate::ops::convert::matrix::{Block, Matrix};
use crate::ops::convert::stages::{Source, for_rows};
use crate::runtime::Arrays;
use crate::sparse::{PatternPtr, bounds};
use std::{
    ops::Range,
    sync::{Mutex, PoisonError},
};

/// A table of up to this many columns is used however many threads there are, unless clearing it is most of the work.
const SMALL_TABLE: usize = 1 << 16;
const MOST_COLUMNS_PER_ENTRY: usize = 64;

/// The source. The target has as many blocks each way as cover it.
pub struct Reblock<I>(pub Matrix<I>);

impl<I: Index> Source<I> for Reblock<I> {
    fn list(&mut self, list: &mut Arrays<'_>) {
        self.0.list_read(list);
    }

    unsafe fn most_entries(&self, target: &Matrix<I>) -> usize {
        let (from, to) = (self.0.block, target.block);
        let overlaps = (from.height / to.height + 2).saturating_mul(from.width / to.width + 2);
        // SAFETY: the caller's promise.
        unsafe { self.0.pattern.entries() }.len().saturating_mul(overlaps)
    }

    unsafe fn lengths(&self, target: &Matrix<I>, lengths: Ptr<I>) -> Result {
        // SAFETY: the caller's promise; each row is one thread's.
        unsafe {
            self.for_pieces(target, &|rows, worker| {
                for row in rows {
                    let Some(len) = worker.find_blocks(row) else { return self.0.validate_indices() };
                    lengths.set(row, I::new(len));
                }
                Ok(())
            })
        }
    }

    unsafe fn entries(&self, target: &Matrix<I>) -> Result {
        // SAFETY: the caller's promise.
        with_value!(target.size, V => unsafe { self.move_entries::<V>(target) })
    }
}

impl<I: Index> Reblock<I> {
    unsafe fn move_entries<V>(&self, target: &Matrix<I>) -> Result {
        // SAFETY: the caller's promise. A row is written only once it is known to fit its offsets.
        unsafe {
            self.for_pieces(target, &|rows, worker| {
                for row in rows {
                    let Some(len) = worker.find_blocks(row) else { return self.0.validate_indices() };
                    let positions = target.pattern.row(row);
                    if len != positions.len() {
                        return Err(target.miscounted(row));
                    }
                    worker.place_blocks(row, positions, target);
                    worker.specialised(
                        #[inline(always)]
                        |worker| {
                            worker.move_values::<V>(row, &target.pattern, self.0.values.cast(), target.values.cast())
                        },
                    );
                }
                Ok(())
            })
        }
    }

    /// Runs `task` on pieces of the target's rows.
    unsafe fn for_pieces(
        &self, target: &Matrix<I>, task: &(dyn Fn(Range<usize>, Worker<I>) -> Result + Sync),
    ) -> Result {
        let (Matrix { pattern: source, block: from, .. }, to, cols) = (self.0, target.block, target.pattern.cols);
        // SAFETY: the caller's promise.
        unsafe { self.0.validate() }?;
        let fits = source.cols.checked_mul(from.width).and_then(|columns| columns.checked_mul(to.width)).is_some();
        ensure!(fits, InvalidSize, "blocks of {} columns are too wide for this matrix", to.width);
        // SAFETY: the offsets are valid.
        let entries = unsafe { source.entries() }.len();
        let most_columns =
            (entries / threads::count()).max(entries.saturating_mul(MOST_COLUMNS_PER_ENTRY).min(SMALL_TABLE));
        let mut tables = Vec::new();
        tables.try_reserve_exact(threads::count())?;
        tables.resize_with(threads::count(), || Mutex::new((Vec::new(), Vec::new())));
        // SAFETY: the offsets are valid.
        let work_before = |row: usize| unsafe { source.start(source.rows.min(row * to.height / from.height)) };
        for_rows(target.pattern.rows, &|row| 4 * work_before(row) * from.area(), &|rows, thread| {
            let (marks, found) = &mut *tables[thread].lock().unwrap_or_else(PoisonError::into_inner);
            let reciprocal = u64::MAX / to.width as u64;
            let mut worker = Worker { source, from, to, reciprocal, marks: Ptr::NULL, found: Ptr::NULL };
            // SAFETY: the offsets were validated above.
            let indices = unsafe { worker.indices_of(&rows) };
            let span = if cols <= most_columns { Some(0..cols) } else { worker.span(indices) };
            match span.filter(|span| span.len() <= most_columns) {
                Some(span) => {
                    worker.marks = at_least(marks, span.len())?.rebased(span.start);
                    worker.found = at_least(found, span.len() + 1)?;
                }
                None => worker.found = at_least(found, indices.len())?,
            }
            task(rows, worker)
        })
    }
}

/// One thread's view of the work. Its methods need all arrays in host memory, and valid offsets.
#[derive(Clone, Copy)]
struct Worker<I> {
    source: PatternPtr<I, I>,
    from: Block,
    to: Block,
    reciprocal: u64,
    /// By block column: the complement of the last row that had it, or else its position in the target. May be null.
    marks: Ptr<I>,
    /// The block columns of the current row. Without marks, they are the source's.
    found: Ptr<I>,
}

impl<I: Index> Worker<I> {
    /// Compiles `run` once more for a source without blocks, whose inner loops then vanish.
    #[inline(always)]
    fn specialised<R>(self, run: impl Fn(Self) -> R) -> R {
        if self.from.area() == 1 && !self.marks.is_null() {
            run(Self { from: Block::SINGLE, ..self })
        } else {
            run(self)
        }
    }

    /// `column / to.width`, which this equals as long as `(column + 1) · to.width` fits 64 bits.
    #[inline(always)]
    fn block_of(&self, column: usize) -> usize {
        (((column as u128 + 1) * u128::from(self.reciprocal)) >> 64) as usize
    }

    /// The source's block rows that overlap the target's block row.
    #[inline(always)]
    fn source_rows(&self, row: usize) -> Range<usize> {
        let top = row * self.to.height;
        top / self.from.height..(top + self.to.height).div_ceil(self.from.height).min(self.source.rows)
    }

    /// The indices of the source's blocks that overlap some of the target's `rows`, which are not none.
    #[inline(always)]
    unsafe fn indices_of<'a>(&self, rows: &Range<usize>) -> &'a [I] {
        let (first, end) = (self.source_rows(rows.start).start, self.source_rows(rows.end - 1).end);
        // SAFETY: `for_pieces` validated the offsets, and `source_rows` stays within them.
        unsafe {
            let entries = self.source.start(first)..self.source.start(end);
            self.source.indices.at(entries.start).slice(entries.len())
        }
    }

    /// The target's block columns from the first to the last that `indices` reach, if there are some and all are in range.
    fn span(&self, indices: &[I]) -> Option<Range<usize>> {
        let [low, high] = <[I; 2]>::from(bounds(indices)?).map(|index| index.rebased(self.source.base));
        (low.max(high) < self.source.cols)
            .then(|| self.block_of(low * self.from.width)..self.block_of((high + 1) * self.from.width - 1) + 1)
    }

    /// Calls `visit` on runs that hold each block column of `row` once, in order. Gives nothing for an index out of range.
    #[inline(never)]
    unsafe fn for_each_run(self, row: usize, mut visit: impl FnMut(Range<usize>)) -> Option<()> {
        // SAFETY: without marks, `for_pieces` gave `found` room for all the indices of the piece.
        let (columns, mut next) = unsafe {
            let indices = self.indices_of(&(row..row + 1));
            let columns = self.found.slice_mut(indices.len());
            columns.copy_from_slice(indices);
            (columns, 0)
        };
        columns.sort_unstable();
        for index in columns {
            let left = Some(index.rebased(self.source.base)).filter(|&it| it < self.source.cols)? * self.from.width;
            let run = self.block_of(left).max(next)..self.block_of(left + self.from.width - 1) + 1;
            next = run.end;
            visit(run);
        }
        Some(())
    }

    /// Finds the block columns of `row`, and gives their number. Gives nothing for an index out of range.
    #[inline(always)]
    unsafe fn find_blocks(self, row: usize) -> Option<usize> {
        if self.marks.is_null() {
            let mut len = 0;
            // SAFETY: the caller's promise.
            return unsafe { self.for_each_run(row, |run| len += run.len()) }.map(|()| len);
        }
        // SAFETY: the caller's promise.
        self.specialised(
            #[inline(always)]
            |worker| unsafe { worker.discover(row) },
        )
    }

    #[inline(always)]
    unsafe fn discover(self, row: usize) -> Option<usize> {
        let (rows, stamp, mut len) = (self.source_rows(row), I::new(!row), 0);
        // SAFETY: the caller's promise. Each index is checked, and `found` has a place to spare.
        unsafe {
            for position in self.source.start(rows.start)..self.source.start(rows.end) {
                let left = Some(self.source.column(position)).filter(|&it| it < self.source.cols)? * self.from.width;
                let (mut column, last) = (self.block_of(left), self.block_of(left + self.from.width - 1));
                loop {
                    self.found.set(len, I::new(column));
                    len += usize::from(self.marks.at(column).0.replace(stamp) != stamp);
                    if column >= last {
                        break;
                    }
                    column += 1;
                }
            }
        }
        Some(len)
    }

    /// Stores the blocks just found at `positions`, in order and full of zeros.
    #[inline(never)]
    unsafe fn place_blocks(&self, row: usize, mut positions: Range<usize>, target: &Matrix<I>) {
        let (PatternPtr { indices, base, .. }, bytes) = (target.pattern, target.block_bytes());
        // SAFETY: the caller's promise; the positions are this row's, and as many as were found.
        unsafe {
            target.values.at(positions.start * bytes).slice_mut(positions.len() * bytes).fill(0);
            if self.marks.is_null() {
                self.for_each_run(row, |run| {
                    run.zip(&mut positions).for_each(|(it, at)| indices.set(at, I::new(it + base)))
                });
                return;
            }
            let found = self.found.slice_mut(positions.len());
            found.sort_unstable();
            for (position, column) in positions.zip(found) {
                indices.set(position, I::new(column.get() + base));
                self.marks.set(column.get(), I::new(position));
            }
        }
    }

    /// Copies the values of `row` into the blocks just placed.
    #[inline(always)]
    unsafe fn move_values<V>(self, row: usize, target: &PatternPtr<I, I>, values: Ptr<V>, blocks: Ptr<V>) {
        let Self { source, from, to, .. } = self;
        let ((from_down, from_across), (to_down, to_across)) = (from.strides(), to.strides());
        let top = row * to.height;
        for source_row in self.source_rows(row) {
            let source_top = source_row * from.height;
            let first = top.max(source_top);
            let height = if from.height == 1 { 1 } else { (top + to.height).min(source_top + from.height) - first };
            let (values, blocks) = (values.at((first - source_top) * from_down), blocks.at((first - top) * to_down));
            // SAFETY: the caller's promise; `find_blocks` has checked the indices, and `place_blocks` marked their places.
            unsafe {
                for position in source.row(source_row) {
                    let left = source.column(position) * from.width;
                    for j in 0..from.width {
                        let block = self.block_of(left + j);
                        let within = (left + j - block * to.width) * to_across;
                        let place = if self.marks.is_null() {
                            let placed = target.indices.at(target.start(row)).slice(target.row(row).len());
                            target.start(row) + placed.partition_point(|it| it.rebased(target.base) < block)
                        } else {
                            self.marks.get(block).get()
                        };
                        let out = blocks.at(place * to.height * to.width + within);
                        let column = values.at(position * from.height * from.width + j * from_across);
                        (0..height).for_each(|i| out.set(i * to_down, column.get(i * from_down)));
                    }
                }
            }
        }
    }
}
