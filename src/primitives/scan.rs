//! From the lengths of rows to their offsets.

use super::Pipeline;
use crate::backend::cuda::{Grid, Kernel};
use crate::base::Result;
use crate::sparse::IndexPtr;

const FILE: &str = "primitives/scan.cu";
const THREADS: usize = 256;
const ITEMS: usize = 8;
/// Their sums fit a `TempBuffer::SMALL` beside the findings.
const MOST_CHUNKS: usize = 448;

#[repr(C)]
struct Lengths {
    array: IndexPtr,
    rows: usize,
    longest: usize,
    chunk: usize,
    chunks: usize,
}

kernel_struct!(Lengths { array, rows, longest, chunk, chunks });

impl Pipeline<'_> {
    /// Writes `rows + 1` offsets unless they are null, and makes their total the first result. It refuses a length over
    /// `longest` and a total over `most`, and then writes nothing. The two arrays may overlap.
    pub unsafe fn scan(
        &self, (name, lengths): (&'static str, IndexPtr), rows: usize, [longest, most]: [usize; 2], offsets: IndexPtr,
    ) -> Result {
        let mut array = IndexPtr { base: 0, ..lengths };
        let is_shifted = array.start != offsets.start
            && !offsets.start.is_null()
            && array.start.overlaps(array.bytes(rows), offsets.start, offsets.bytes(rows + 1));
        let chunk = rows.div_ceil(MOST_CHUNKS).max(1).next_multiple_of(THREADS * ITEMS);
        let (chunks, longest, most) = (rows.div_ceil(chunk).max(1), longest.min(1 << 60), most.min(1 << 60));
        let (sums, verdict) = (self.scratch.take::<i64>(chunks)?, self.about(name));
        // SAFETY: the caller gives the lengths of both arrays, and there is a sum for each chunk.
        unsafe {
            if is_shifted {
                array.start = self.scratch.copy_of(array.start, array.bytes(rows))?;
            }
            let (lengths, grid) =
                (Lengths { array, rows, longest, chunk, chunks }, Grid::blocks(chunks, THREADS as u32));
            self.queue.launch(Kernel::new(FILE, "sum_chunks", []), grid, [&lengths, &sums, &verdict])?;
            self.queue.launch(Kernel::new(FILE, "scan_chunks", []), grid, [&lengths, &sums, &offsets, &most, &verdict])
        }
    }

    /// `scan` for offsets that hold the lengths themselves, without a base.
    pub unsafe fn scan_in_place(&self, name: &'static str, offsets: IndexPtr, rows: usize) -> Result {
        // SAFETY: the conditions are the same.
        unsafe { self.scan((name, offsets), rows, [offsets.most(); 2], offsets) }
    }
}
