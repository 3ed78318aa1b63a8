//! What an analysis keeps on a GPU: the row at which each part of a CSR SpMV starts.
//!
//! The kernel compares each with the offsets that it reads anyway, and searches where they disagree. So a partition that
//! is stale, or of another matrix, costs only time.

use super::parts::Parts;
use crate::backend::cuda::{DeviceBuffer, Grid, Kernel, Queue, WARP};
use crate::base::*;
use crate::objects::{Analyses, Analysis};
use crate::sparse::SparsePtr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Spares a product on the CPU the search of its analyses.
static ANY_MADE: AtomicBool = AtomicBool::new(false);

pub struct RowPartition {
    parts: usize,
    rows: DeviceBuffer<i64>,
}

impl Analysis for RowPartition {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        Ok(self)
    }
}

impl RowPartition {
    /// # Safety
    /// The device can reach the offsets of `a`, which is compressed.
    pub unsafe fn new(a: &SparsePtr, queue: &Queue) -> Result<Self> {
        let Parts { share, count } = Parts::for_vector(a);
        let (rows, kernel) = (queue.buffer(count)?, Kernel::new("product/rows.cu", "find_parts", []));
        ANY_MADE.store(true, Relaxed);
        // SAFETY: the kernel reads only the offsets, and writes a row for each part.
        unsafe { queue.launch(kernel, Grid::covering(count * WARP), [a, &share, &count, &rows.ptr()]) }?;
        Ok(Self { parts: count, rows })
    }

    #[inline(always)]
    pub fn kept_in(analyses: &Analyses) -> Option<Arc<Self>> {
        if ANY_MADE.load(Relaxed) { analyses.get() } else { None }
    }

    /// Null unless it is on the queue's device, and has that many parts.
    pub fn rows_for(self: &Arc<Self>, parts: Parts, queue: &Queue) -> Result<Ptr<i64>> {
        if self.parts != parts.count || !self.rows.serves(queue) {
            return Ok(Ptr::NULL);
        }
        queue.keep_if_capturing(self)?;
        Ok(self.rows.ptr())
    }
}
