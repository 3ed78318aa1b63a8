//! Regrouping a matrix into blocks of another shape: csr2bsr, csr2gebsr and gebsr2gebsr.
//!
//! The target has as many blocks each way as cover the source, and stores those that overlap a block of it. Each thread
//! finds those of one block row in a table with a place for every block column that its rows span, so the source's rows
//! need not be sorted. Where such tables would together outgrow the source, it sorts and searches instead.

use crate::backend::cpu::threads::{self, PerThread};
use crate::base::*;
use crate::ops::args::matrix::Named;
use crate::ops::convert::matrix::{CompressedPtr, SourceRef, TargetMut, Value, check_source, miscounted};
use crate::ops::convert::passes::{Source, by_entries, cost_of, count_rows, share_rows};
use crate::primitives::Pipeline;
use crate::runtime::{Arrays, strict};
use crate::sparse::partition::{ByRows, PerRow, Workload};
use crate::sparse::{BlockShape, PatternRef, Unchecked, bounds};
use std::ops::Range;

/// A table of up to this many columns is used however many threads there are, unless clearing it is most of the work.
const SMALL_TABLE: usize = 1 << 16;
const MOST_COLUMNS_PER_ENTRY: usize = 64;

pub struct Reblock(pub CompressedPtr);

impl Source for Reblock {
    fn list(&mut self, list: &mut Arrays<'_>) {
        self.0.list_read(list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the source's indices in host memory.
        let source = unsafe { self.0.view::<()>() }?;
        // These rows need not be sorted here, but they must be on AMD's library.
        if strict::is_on() { source.1.pattern.check_sorted().map(drop) } else { check_source(source).map(drop) }
    }

    unsafe fn count(&self, target: &CompressedPtr, offsets: Named<&mut [i32]>) -> Result<usize> {
        // SAFETY: the runtime has the source's arrays in host memory.
        count(unsafe { self.0.view::<()>() }?, target.block, offsets, target.pattern.base)
    }

    unsafe fn fill(&self, target: &CompressedPtr) -> Result {
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps outputs apart from inputs.
        with_value!(target.size, V => unsafe { target.view_mut::<V>().and_then(|target| fill(self.0.view()?, target)) })
    }

    fn lacks_entries(&self) -> bool {
        self.0.lacks_entries()
    }

    fn has_kernel(&self, target: &CompressedPtr) -> bool {
        self.0.block.width / target.block.width <= super::cuda::MOST_OVERLAPS
    }

    unsafe fn queue_count(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result {
        // SAFETY: the device can reach the listed arrays.
        unsafe { super::cuda::count(work, &self.0, target) }
    }

    unsafe fn queue_fill(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result {
        // SAFETY: the device can reach the listed arrays, and the target's offsets have been checked.
        unsafe { super::cuda::fill(work, &self.0, target) }
    }
}

/// Writes the offsets of a target with blocks like `to`, and gives the number of its blocks.
pub fn count<I: Index, V: Value>(
    source: SourceRef<'_, I, V>, to: BlockShape, offsets: Named<&mut [I]>, base: usize,
) -> Result<usize> {
    let from = source.1.block;
    let overlaps = (from.height / to.height + 2).saturating_mul(from.width / to.width + 2);
    count_rows(offsets, base, source.1.pattern.all_indices().len().saturating_mul(overlaps), |lengths| {
        for_pieces(source.1.pattern, from, to, PerRow::new(lengths, 1), &|rows, lengths, mut finder| {
            for (row, length) in rows.zip(lengths) {
                let Some(len) = finder.find_blocks(row) else { return check_source(source).map(drop) };
                *length = I::new(len);
            }
            Ok(())
        })
    })
}

pub fn fill<I: Index, V: Value>(source: SourceRef<'_, I, V>, (name, target): TargetMut<'_, I, V>) -> Result {
    let (offsets, to) = (target.offsets, target.block);
    let all_values = &source.1.values[..source.1.pattern.indices().len() * source.1.block.area()];
    for_pieces(
        source.1.pattern,
        source.1.block,
        to,
        target.by_rows(),
        &|rows, (mut indices, mut blocks), mut finder| {
            for row in rows {
                let Some(len) = finder.find_blocks(row) else { return check_source(source).map(drop) };
                if len != offsets.row(row).len() {
                    return Err(miscounted(name, row));
                }
                let (placed, values);
                (placed, indices) = indices.split_at_mut(len);
                (values, blocks) = blocks.split_at_mut(len * to.area());
                values.fill(V::default());
                finder.place_blocks(row, placed, offsets.base());
                // SAFETY: the blocks have just been placed, and both arrays were cut to their lengths above.
                unsafe {
                    match finder.is_plain() {
                        true => finder.move_values::<V, true>(row, all_values, (placed, offsets.base()), values),
                        false => finder.move_values::<V, false>(row, all_values, (placed, offsets.base()), values),
                    }
                }
            }
            Ok(())
        },
    )
}

type Task<'t, I, Part> = dyn Fn(Range<usize>, Part, BlockFinder<'_, I>) -> Result + Sync + 't;

/// Runs `task` on pieces of the target's rows.
fn for_pieces<I: Index, O: ByRows>(
    source: PatternRef<'_, I, I, Unchecked>, from: BlockShape, to: BlockShape, output: O, task: &Task<'_, I, O::Part>,
) -> Result {
    let fits = source.cols().checked_mul(from.width).and_then(|columns| columns.checked_mul(to.width)).is_some();
    ensure!(fits, InvalidSize, "blocks of {} columns are too wide for this matrix", to.width);
    let (rows, cols) =
        ((source.rows() * from.height).div_ceil(to.height), (source.cols() * from.width).div_ceil(to.width));
    let (entries, units) = (source.all_indices().len(), from.area().saturating_mul(4));
    let most_columns =
        (entries / threads::count()).max(entries.saturating_mul(MOST_COLUMNS_PER_ENTRY).min(SMALL_TABLE));
    let work = match to.height % from.height {
        0 => by_entries(source.offsets(), units.min(1 << 16)).in_groups(to.height / from.height),
        _ => Workload::even(rows).weighing(0, entries * units.min(1 << 16) / rows.max(1) + 1),
    };
    let tables = PerThread::new(cost_of(work), || Ok((Vec::new(), Vec::new())))?;
    share_rows(work, output, &|rows, part, thread| {
        let (marks, found) = &mut *tables.get(thread);
        let reciprocal = u64::MAX / to.width as u64;
        let finder = BlockFinder { source, from, to, reciprocal, first_column: 0, marks: &mut [], found: &mut [] };
        let indices = finder.indices_of(from, &rows);
        let span = if cols <= most_columns { Some(0..cols) } else { finder.span(indices) };
        let span = span.filter(|span| span.len() <= most_columns).unwrap_or_default();
        at_least(marks, span.len())?;
        at_least(found, if span.is_empty() { indices.len() } else { span.len() + 1 })?;
        task(rows, part, BlockFinder { first_column: span.start, marks: &mut marks[..span.len()], found, ..finder })
    })
}

/// One thread's state. `PLAIN` compiles a method once more for a source without blocks, whose inner loops then vanish.
/// Without that, csr2bsr takes 20 to 30% longer.
struct BlockFinder<'a, I> {
    source: PatternRef<'a, I, I, Unchecked>,
    from: BlockShape,
    to: BlockShape,
    reciprocal: u64,
    first_column: usize,
    /// For each block column from `first_column` on: the complement of the last row that had it, or else its place in
    /// the current row. It is empty if the thread has no table.
    marks: &'a mut [I],
    /// The block columns of the current row. Without marks, they are the source's.
    found: &'a mut [I],
}

impl<'a, I: Index> BlockFinder<'a, I> {
    /// A copy that stays in registers while a loop writes to memory.
    #[inline(always)]
    fn without_tables(&self) -> Self {
        Self { marks: &mut [], found: &mut [], ..*self }
    }

    #[inline(always)]
    fn is_plain(&self) -> bool {
        self.from.area() == 1 && !self.marks.is_empty()
    }

    /// `column / to.width`, which this equals as long as `(column + 1) · to.width` fits 64 bits.
    #[inline(always)]
    fn block_of(&self, column: usize) -> usize {
        (((column as u128 + 1) * u128::from(self.reciprocal)) >> 64) as usize
    }

    /// The block rows of a source with blocks like `from` that overlap some of the target's `rows`.
    #[inline(always)]
    fn source_rows(&self, from: BlockShape, rows: &Range<usize>) -> Range<usize> {
        let end = (rows.end * self.to.height).div_ceil(from.height);
        rows.start * self.to.height / from.height..end.min(self.source.rows())
    }

    /// The indices of those block rows.
    #[inline(always)]
    fn indices_of(&self, from: BlockShape, rows: &Range<usize>) -> &'a [I] {
        self.source.indices().get(self.source.offsets().span(self.source_rows(from, rows))).unwrap_or_default()
    }

    /// The target's block columns from the first to the last that `indices` reach, if there are some and all are in range.
    fn span(&self, indices: &[I]) -> Option<Range<usize>> {
        let [low, high] = <[I; 2]>::from(bounds(indices)?).map(|index| index.rebased(self.source.base()));
        (low.max(high) < self.source.cols())
            .then(|| self.block_of(low * self.from.width)..self.block_of((high + 1) * self.from.width - 1) + 1)
    }

    /// The first and the last of the target's block columns that a stored `index` overlaps, unless it is out of range.
    #[inline(always)]
    fn overlapped(&self, from: BlockShape, index: I) -> Option<(usize, usize)> {
        let left = Some(index.rebased(self.source.base())).filter(|&column| column < self.source.cols())? * from.width;
        Some((self.block_of(left), self.block_of(left + from.width - 1)))
    }

    /// Without a table: calls `visit` on runs that hold each block column of `row` once, in order.
    #[inline(never)]
    fn for_each_run(&mut self, row: usize, mut visit: impl FnMut(Range<usize>)) -> Option<()> {
        let (indices, mut next) = (self.indices_of(self.from, &(row..row + 1)), 0);
        self.found[..indices.len()].copy_from_slice(indices);
        self.found[..indices.len()].sort_unstable();
        for &index in &self.found[..indices.len()] {
            let (first, last) = self.overlapped(self.from, index)?;
            visit(first.max(next)..last + 1);
            next = last + 1;
        }
        Some(())
    }

    /// Finds the block columns of `row`, and gives their number. Gives nothing for an index out of range.
    #[inline(always)]
    fn find_blocks(&mut self, row: usize) -> Option<usize> {
        if self.marks.is_empty() {
            let mut len = 0;
            return self.for_each_run(row, |run| len += run.len()).map(|()| len);
        }
        if self.is_plain() { self.mark_blocks::<true>(row) } else { self.mark_blocks::<false>(row) }
    }

    #[inline(always)]
    fn mark_blocks<const PLAIN: bool>(&mut self, row: usize) -> Option<usize> {
        let (from, stamp, mut len) = (if PLAIN { BlockShape::SINGLE } else { self.from }, I::new(!row), 0);
        let (this, marks) = (self.without_tables(), &mut *self.marks);
        let found = Ptr(self.found[..=marks.len()].as_mut_ptr());
        for &index in this.indices_of(from, &(row..row + 1)) {
            let (mut column, last) = this.overlapped(from, index)?;
            loop {
                // SAFETY: `len` counts marks, each once, and `found` has one place more. So no branch depends on a mark.
                unsafe { found.set(len, I::new(column)) };
                len += usize::from(std::mem::replace(&mut marks[column - this.first_column], stamp) != stamp);
                if column >= last {
                    break;
                }
                column += 1;
            }
        }
        Some(len)
    }

    /// Writes the block columns that were just found, in order and counted from `base`.
    #[inline(never)]
    fn place_blocks(&mut self, row: usize, indices: &mut [I], base: usize) {
        if self.marks.is_empty() {
            let mut indices = indices.iter_mut();
            self.for_each_run(row, |run| {
                run.zip(&mut indices).for_each(|(column, index)| *index = I::new(column + base))
            });
            return;
        }
        let found = &mut self.found[..indices.len()];
        found.sort_unstable();
        for (place, (index, column)) in indices.iter_mut().zip(found).enumerate() {
            *index = I::new(column.get() + base);
            self.marks[column.get() - self.first_column] = I::new(place);
        }
    }

    /// Copies the source's `values` into the `blocks` of `row`, whose indices have just been `placed` from `base`.
    ///
    /// # Safety
    /// `place_blocks` has just run on this row, `blocks` has room for them, and `values` has all of the source's.
    #[inline(always)]
    unsafe fn move_values<V: Value, const PLAIN: bool>(
        &self, row: usize, values: &[V], (placed, base): (&[I], usize), blocks: &mut [V],
    ) {
        let (this, marks) = (self.without_tables(), &*self.marks);
        let (source, from, to) = (this.source, if PLAIN { BlockShape::SINGLE } else { this.from }, this.to);
        let ((from_down, from_across), (to_down, to_across)) = (from.strides(), to.strides());
        let top = row * to.height;
        for source_row in this.source_rows(from, &(row..row + 1)) {
            let source_top = source_row * from.height;
            let first = top.max(source_top);
            let height = if from.height == 1 { 1 } else { (top + to.height).min(source_top + from.height) - first };
            let (from_line, to_line) = ((first - source_top) * from_down, (first - top) * to_down);
            for (position, column) in (source.row(source_row).start..).zip(source.columns(source_row)) {
                for j in 0..from.width {
                    let block = this.block_of(column * from.width + j);
                    let place = if !PLAIN && marks.is_empty() {
                        placed.partition_point(|index| index.rebased(base) < block)
                    } else {
                        // SAFETY: `find_blocks` has checked the indices, and `place_blocks` has marked their places.
                        unsafe { marks.get_unchecked(block - this.first_column) }.get()
                    };
                    let within = (column * from.width + j - block * to.width) * to_across;
                    let out = place * to.height * to.width + to_line + within;
                    let own = position * from.height * from.width + from_line + j * from_across;
                    // SAFETY: the value lies in a block of the source, and its place in one of this row.
                    (0..height).for_each(|i| unsafe {
                        *blocks.get_unchecked_mut(out + i * to_down) = *values.get_unchecked(own + i * from_down)
                    });
                }
            }
        }
    }
}
