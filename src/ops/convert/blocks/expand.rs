//! Blocks to CSR: bsr2csr and gebsr2csr. Every value of a block becomes an entry, so nothing needs counting.

use crate::base::*;
use crate::ops::convert::matrix::Matrix;
use crate::ops::convert::stages::for_rows_of;
use crate::runtime::{Arrays, Operation, When};
use std::ops::Range;

pub struct Expand<I> {
    pub source: Matrix<I>,
    pub target: Matrix<I>,
}

impl<I: Index> Expand<I> {
    /// # Safety
    /// All arrays are in host memory and apart, and the target has a row for each row of each block.
    pub unsafe fn run(&self) -> Result {
        let Self { source, target } = self;
        // SAFETY: the caller's promise. The pattern is checked before it is followed, and the rows are disjoint.
        unsafe {
            source.validate()?;
            target.require_room(source.pattern.entries().len().saturating_mul(source.block.area()))?;
            source.validate_indices()?;
            target.pattern.offsets.set(0, I::new(target.pattern.base));
            with_value!(target.size, V => for_rows_of(source, &|rows, _| {
                // A loop over a narrow block's columns is mostly overhead, unless their number is a constant.
                match source.block.width {
                    1 => self.write_rows::<V>(rows, 1),
                    2 => self.write_rows::<V>(rows, 2),
                    3 => self.write_rows::<V>(rows, 3),
                    4 => self.write_rows::<V>(rows, 4),
                    width => self.write_rows::<V>(rows, width),
                }
                Ok(())
            }))
        }
    }

    #[inline(always)]
    unsafe fn write_rows<V>(&self, rows: Range<usize>, width: usize) {
        let (Matrix { pattern: from, block, .. }, to) = (self.source, self.target.pattern);
        let (blocks, values) = (self.source.values.cast::<V>(), self.target.values.cast::<V>());
        let ((down, across), area) = (block.strides(), block.area());
        // SAFETY: the caller's promise.
        unsafe {
            let mut next = (from.start(rows.start) - from.start(0)) * area;
            for row in rows {
                let positions = from.row(row);
                for i in 0..block.height {
                    for position in positions.clone() {
                        let left = from.column(position) * width + to.base;
                        let line = blocks.at(position * area + i * down);
                        (0..width).for_each(|j| to.indices.set(next + j, I::new(left + j)));
                        (0..width).for_each(|j| values.set(next + j, line.get(j * across)));
                        next += width;
                    }
                    to.offsets.set(row * block.height + i + 1, I::new(next + to.base));
                }
            }
        }
    }
}

impl Operation for Expand<i32> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list_read(list);
        let source = self.source;
        // SAFETY: a length is worked out only when the offsets are in host memory.
        let blocks = || unsafe { source.validate().map_or(0, |()| source.pattern.entries().len()) };
        self.target.list_written(|| blocks().saturating_mul(source.block.area()), list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.run() }
    }
}
