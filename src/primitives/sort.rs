//! Stable sorts of 32-bit keys.

use super::{CallScratch, DevicePattern, Pipeline, TempBuffer};
use crate::backend::cuda::{Grid, Kernel, WARP};
use crate::base::{Ptr, Result};

const FILE: &str = "primitives/sort.cu";
const DIGIT_BITS: usize = 8;
const THREADS: usize = 1 << DIGIT_BITS;
const TILE: usize = 8 * THREADS;
const MOST_CHUNKS: usize = 2048;

/// The keys, and two arrays that move with them unless they are null.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Records {
    pub arrays: [Ptr<i32>; 3],
}

kernel_struct!(Records { arrays });

impl Records {
    /// The buffer that a call needs for a sort of `len` records, a spare set of them, and its pipeline. It depends on
    /// nothing else, so one buffer serves every sort and transpose of up to so many entries.
    pub fn buffer_size(len: usize) -> usize {
        let table = THREADS * (len.div_ceil(TILE).min(MOST_CHUNKS) + 1);
        TempBuffer::SMALL + size_of::<i32>() * (3 * len + table) + 4 * CallScratch::ALIGNMENT
    }

    /// How many times a sort of keys up to `most` moves the records.
    pub fn passes(most: usize) -> usize {
        (most.max(1).ilog2() as usize + 1).div_ceil(DIGIT_BITS)
    }

    /// Room for as many arrays of `len` elements.
    pub fn spare(&self, scratch: &CallScratch<'_>, len: usize) -> Result<Self> {
        let [keys, first, second] =
            self.arrays.map(|array| if array.is_null() { Ok(array) } else { scratch.take(len) });
        Ok(Self { arrays: [keys?, first?, second?] })
    }
}

#[repr(C)]
struct Chunks {
    len: usize,
    chunk: usize,
    count: usize,
    table: Ptr<u32>,
}

kernel_struct!(Chunks { len, chunk, count, table });

impl Pipeline<'_> {
    /// Sorts `len` records whose keys are from 0 to `most`. Each pass moves them from one set of arrays to the other,
    /// starting from the first. Gives the sorted set, and then the other.
    pub unsafe fn radix_sort(&self, [mut from, mut to]: [Records; 2], len: usize, most: usize) -> Result<[Records; 2]> {
        let chunk = len.div_ceil(MOST_CHUNKS).max(1).next_multiple_of(TILE);
        let (count, verdict) = (len.div_ceil(chunk), &self.verdict);
        let chunks = &Chunks { len, chunk, count, table: self.scratch.take(THREADS * (count + 1))? };
        let (grid, kernel) = (Grid::blocks(count, THREADS as u32), |name| Kernel::new(FILE, name, []));
        for shift in (0..Records::passes(most)).map(|pass| pass * DIGIT_BITS) {
            // SAFETY: both sets have `len` records, and the table has a row for each digit.
            unsafe {
                self.queue.launch(kernel("count_digits"), grid, [&from.arrays[0], chunks, &shift, verdict])?;
                self.queue.launch(kernel("scan_digits"), Grid::covering(THREADS * WARP), [chunks, verdict])?;
                self.queue.launch(kernel("scatter_digits"), grid, [&from, &to, chunks, &shift, verdict])?;
            }
            (from, to) = (to, from);
        }
        Ok([from, to])
    }

    /// Sorts the entries of `extent` within each run of equal `labels`, which ascend. The first two arrays of `from` go to
    /// `to`, and are lost. So do the labels, unless the place for those is null.
    pub unsafe fn sort_runs(
        &self, extent: &DevicePattern, [labels, copied_labels]: [Ptr<i32>; 2], from: [Ptr<i32>; 2], to: [Ptr<i32>; 2],
    ) -> Result {
        let [from, to] = [from, to].map(|[keys, moved]| Records { arrays: [keys, moved, Ptr::NULL] });
        let (kernel, grid) = (Kernel::new(FILE, "sort_runs", []), Grid::covering(extent.nnz));
        // SAFETY: every array has an element for each entry.
        unsafe { self.queue.launch(kernel, grid, [extent, &labels, &from, &to, &copied_labels, &self.verdict]) }
    }
}
