//! The threshold that prunes a given percentage of some values, found in linear time.

use crate::backend::cpu::threads::Cost;
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::primitives::{CallScratch, TempBuffer};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::MatPtr;
use crate::sparse::partition::{PerRow, Workload};

/// The values of a byte, which the kernel counts for each byte of a magnitude in turn.
const DIGITS: usize = 256;
/// The buffer starts with the threshold, in either precision. The rest is scratch for a GPU.
const THRESHOLD: usize = size_of::<f64>();
pub const BUFFER_SIZE: usize = THRESHOLD + CallScratch::ALIGNMENT + size_of::<[[u64; DIGITS]; THRESHOLD]>();

pub fn scratch_in<T>(buffer: Ptr<T>) -> TempBuffer {
    TempBuffer::new(buffer.cast::<u8>().at(THRESHOLD).cast().0, BUFFER_SIZE - THRESHOLD)
}

/// `B` is the integer with the size of a value. Without their signs, floats sort as such integers do, with NaN last.
pub struct Percentile<B> {
    /// Column-major, and not empty.
    values: MatPtr<B>,
    rank: usize,
    /// The start of the caller's buffer, where the later stages read the result.
    threshold: Ptr<B>,
}

impl<B: Index> Percentile<B> {
    pub fn new<T: Real>(values: MatPtr<T>, percentage: T, buffer: Ptr<T>) -> Self {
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
        let (MatPtr { rows, cols, .. }, mut magnitudes) =
            (self.values, Scratch::<B>::new(self.values.rows * self.values.cols)?);
        // SAFETY: the runtime has the values in host memory.
        let (columns, len) = (unsafe { self.values.view() }.transposed(), rows * cols);
        let (cost, output) = (Cost::of_pass(len as f32 * 0.2), PerRow::new(magnitudes.uninit(), 1));
        Workload::even(len).in_steps(64).share(cost, output, move |piece, out, _| {
            for column in piece.start / rows..piece.end.div_ceil(rows) {
                let first = piece.start.max(column * rows);
                let pairs = out[first - piece.start..].iter_mut().zip(&columns.row(column)[first - column * rows..]);
                pairs.for_each(|(out, bits)| _ = out.write(B::new(bits.get() & B::MAX)));
            }
        });
        // SAFETY: every magnitude has just been written, and the runtime has the buffer in host memory.
        unsafe { self.threshold.set(0, *magnitudes.ptr().slice_mut(len).select_nth_unstable(self.rank).1) };
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (Self { values, rank, threshold }, scratch) = (&*self, CallScratch::new(queue, scratch_in(self.threshold)));
        let (counts, kernel) = (
            scratch.zeroed::<u64>(DIGITS * size_of::<B>())?,
            Kernel::new("convert/prune.cu", "select_magnitude", [B::CUDA]),
        );
        (0..=size_of::<B>()).try_for_each(|step| {
            let grid = Grid::striding(if step < size_of::<B>() { values.rows * values.cols / 32 } else { 1 });
            // SAFETY: the device can reach the listed arrays, and there are counts for each byte.
            unsafe { queue.launch(kernel, grid, [values, rank, &step, &counts, threshold]) }
        })
    }
}
