//! Counting the nonzeros in each row of a dense matrix. NaN counts, and −0 does not.

use super::scan::{Band, bands};
use super::{IndexPtr, View};
use crate::backend::cpu::threads;
use crate::backend::cpu::threads::Cost;
use crate::base::*;
use crate::runtime::{Arrays, Operation, Output, When};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Count<T> {
    pub dense: View<T>,
    pub counts: IndexPtr,
    pub counts_name: &'static str,
    /// The sum, once the operation has run. It fits the type of the counts.
    pub total: usize,
    /// Where else the sum goes.
    pub output: Option<Output<i32>>,
}

impl<T: Scalar> Operation for Count<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (span, bytes) = (self.dense.span(), self.counts.bytes(self.dense.rows));
        list.reads("A", &mut self.dense.values, span);
        list.writes(self.counts_name, &mut self.counts.start, bytes);
        if let Some(output) = &mut self.output {
            output.list("nnz_total_dev_host_ptr", list);
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (dense, counts, total) = (self.dense, self.counts, AtomicUsize::new(0));
        // SAFETY: the caller's promise; each row is one thread's.
        threads::for_ranges(dense.rows, 64, Cost::of_pass(dense.nanoseconds()), |rows, _| unsafe {
            for band in bands(rows) {
                let mut room = Band::new();
                let found = room.fill(band.clone(), |_| 0i64);
                dense.count(band.clone(), found, |value, _, _| value != T::ZERO);
                band.zip(&*found).for_each(|(row, count)| counts.store(row, count.get()));
                total.fetch_add(found.iter().sum::<i64>().get(), Relaxed);
            }
        });
        self.total = total.into_inner();
        ensure!(
            self.total <= counts.most(),
            InvalidSize,
            "A has {} nonzeros, over the limit of {}",
            self.total,
            counts.most()
        );
        if let Some(output) = self.output {
            // SAFETY: the caller's promise.
            unsafe { output.set(self.total as i32) };
        }
        Ok(())
    }
}
