//! The threshold that prunes a given percentage of some values, found in linear time.

use crate::backend::cpu::threads;
use crate::backend::cpu::threads::Cost;
use crate::base::*;
use crate::ops::convert::dense::View;
use crate::runtime::{Arrays, Operation, When};

/// `B` is the integer with the size of a value. Without their signs, floats sort as such integers do, with NaN last.
pub struct Percentile<B> {
    /// Column-major, and not empty.
    values: View<B>,
    rank: usize,
    /// The start of the caller's buffer, where the later stages read the result.
    threshold: Ptr<B>,
}

impl<B: Index> Percentile<B> {
    pub fn new<T: Real>(values: View<T>, percentage: T, buffer: Ptr<T>) -> Self {
        let (len, percentage) = (values.rows * values.cols, percentage.into());
        // rocSPARSE rounds in the values' own precision.
        let pruned = match T::DATA_TYPE {
            DataType::F32 => (len as f32 * (percentage as f32 / 100.0)).ceil() as usize,
            _ => (len as f64 * (percentage / 100.0)).ceil() as usize,
        };
        Self { values: values.cast(), rank: pruned.clamp(1, len) - 1, threshold: buffer.cast() }
    }
}

impl<B: Index> Operation for Percentile<B> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let span = self.values.span();
        list.reads("A", &mut self.values.values, span);
        list.writes("temp_buffer", &mut self.threshold, 1);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let View { values: start, rows, cols, ld, .. } = self.values;
        let (len, scratch) = (rows * cols, Scratch::<B>::new(rows * cols)?);
        let magnitudes = scratch.ptr();
        // SAFETY: the caller's promise; the pieces are disjoint.
        unsafe {
            threads::for_ranges(len, 64, Cost::of_pass(len as f32 * 0.2), move |piece, _| {
                for column in piece.start / rows..piece.end.div_ceil(rows) {
                    let own = piece.start.max(column * rows)..piece.end.min((column + 1) * rows);
                    let run = start.at(own.start + column * (ld - rows)).slice(own.len());
                    let out = magnitudes.at(own.start).slice_mut(own.len());
                    out.iter_mut().zip(run).for_each(|(out, bits)| *out = B::new(bits.get() & B::MAX));
                }
            });
            self.threshold.set(0, *magnitudes.slice_mut(len).select_nth_unstable(self.rank).1);
        }
        Ok(())
    }
}
