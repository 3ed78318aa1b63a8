//! Blocks to CSR: bsr2csr and gebsr2csr. Every value of a block becomes an entry, so nothing needs counting.

use crate::backend::cuda::Queue;
use crate::base::*;
use crate::ops::convert::matrix::{BlankTarget, CompressedPtr, SourceRef, Value, check_source};
use crate::ops::convert::passes::{by_entries, share_rows};
use crate::primitives::{Pipeline, TempBuffer};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::{CompressedRef, SharedMut, Unchecked, partition::PerRow};
use std::ops::Range;

/// The target has a row for each row of each block.
pub fn expand<I: Index, V: Value>(source: SourceRef<'_, I, V>, target: BlankTarget<'_, I, V>) -> Result {
    let (offsets, block, base) = (check_source(source)?.offsets(), source.1.block, target.base);
    let (indices, values) = (SharedMut::from(target.indices), SharedMut::from(target.values));
    target.offsets[0] = I::new(base);
    let ends = PerRow::new(&mut target.offsets[1..], block.height);
    share_rows(by_entries(offsets, block.area()), ends, &|rows, ends, _| {
        let [first, end] = [rows.start, rows.end].map(|row| (offsets.start(row) - offsets.start(0)) * block.area());
        // SAFETY: the offsets ascend, so no other piece of the rows has these entries.
        let (indices, values) = unsafe { (indices.part(first..end), values.part(first..end)) };
        let own = BlankTarget { offsets: ends, indices, values, base };
        // A loop over a narrow block's columns is mostly overhead, unless their number is a constant. Without
        // these copies, blocks of 2 take 3.5 times as long.
        match block.width {
            1 => write_rows(source.1, rows, own, first, 1),
            2 => write_rows(source.1, rows, own, first, 2),
            3 => write_rows(source.1, rows, own, first, 3),
            4 => write_rows(source.1, rows, own, first, 4),
            width => write_rows(source.1, rows, own, first, width),
        }
        Ok(())
    })
}

/// `own` has the ends of the rows that these block `rows` become, and their entries, which start at position `first`.
#[inline(always)]
fn write_rows<I: Index, V: Value>(
    source: CompressedRef<'_, I, I, V, Unchecked>, rows: Range<usize>, own: BlankTarget<'_, I, V>, first: usize,
    width: usize,
) {
    let (pattern, block, area) = (source.pattern, source.block, source.block.area());
    let ((down, across), entries, mut next) = (block.strides(), pattern.offsets().span(rows.clone()), 0);
    let room = own.indices.len().min(own.values.len());
    assert!(width == block.width && entries.len() * area <= room);
    assert!(entries.is_empty() || entries.end * area <= source.values.len());
    let (indices, values) = (Ptr(own.indices.as_mut_ptr()), Ptr(own.values.as_mut_ptr()));
    for (row, ends) in rows.zip(own.offsets.chunks_exact_mut(block.height)) {
        let (columns, blocks) =
            (pattern.row_indices(row), Ptr::<V>::new(source.values.as_ptr()).at(pattern.row(row).start * area));
        for (i, end) in ends.iter_mut().enumerate() {
            for (k, column) in columns.iter().enumerate() {
                let (left, line) = (column.rebased(pattern.base()) * width + own.base, blocks.at(k * area + i * down));
                // SAFETY: the assertions above have found these rows' blocks in the source, and room for all their values.
                unsafe {
                    (0..width).for_each(|j| indices.set(next + j, I::new(left + j)));
                    (0..width).for_each(|j| values.set(next + j, line.get(j * across)));
                }
                next += width;
            }
            *end = I::new(first + next + own.base);
        }
    }
}

pub struct ExpandBlocks {
    pub source: CompressedPtr,
    pub target: CompressedPtr,
}

impl Operation for ExpandBlocks {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list_read(list);
        let source = self.source;
        // SAFETY: the runtime works out a length only once the offsets, which were just listed, are in host memory.
        let blocks = || unsafe { source.offsets() }.map_or(0, |offsets| offsets.entries().len());
        self.target.list_written(|| blocks().saturating_mul(source.block.area()), list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the source's pattern in host memory.
        let source = unsafe { self.source.view::<()>() }?;
        // As in rocSPARSE, a null array of the target is refused before the source's indices are read.
        self.target.require_room(source.1.pattern.all_indices().len().saturating_mul(self.source.block.area()))?;
        check_source(source).map(drop)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { source, target } = self;
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps outputs apart from inputs.
        with_value!(target.size, V => unsafe {
            let view = source.view::<V>()?;
            expand(view, target.blank(view.1.pattern.all_indices().len().saturating_mul(source.block.area()))?)
        })
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let work = Pipeline::new(queue, TempBuffer::NONE, self.source.lacks_entries() || self.target.lacks_entries())?;
        // SAFETY: the device can reach the listed arrays.
        unsafe { super::cuda::expand(&work, &self.source, &self.target).and_then(|()| work.finish(self)) }
    }
}
