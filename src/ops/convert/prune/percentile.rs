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

/// The value that has this `rank`. Of many values, a sample brackets it, and threads set aside those that lie between.
fn select<B: Index>(values: &mut [B], rank: usize) -> B {
    const SAMPLES: usize = 1 << 13;
    /// Four standard deviations of a sample's rank.
    const MARGIN: usize = 181;
    const PIECES: usize = 128;
    let (len, step, piece) = (values.len(), values.len() / SAMPLES, values.len().div_ceil(PIECES));
    if step < 32 {
        return *values.select_nth_unstable(rank).1;
    }
    let (mut sample, middle) = (Vec::new(), (rank / step).min(SAMPLES - 1));
    if sample.try_reserve_exact(SAMPLES).is_err() {
        return *values.select_nth_unstable(rank).1;
    }
    sample.extend((0..SAMPLES).map(|i| values[i * step + i * (i + 1) / 2 % step]));
    let [low, high] = [middle.saturating_sub(MARGIN), (middle + MARGIN).min(SAMPLES - 1)]
        .map(|rank| *sample.select_nth_unstable(rank).1);
    // For each piece, how many are below `low`, at most `low`, between the two, and at most `high`.
    let mut counts = [[0u32; 4]; PIECES];
    let outputs = (PerRow::new(values, piece), PerRow::new(&mut counts, 1));
    Workload::even(len.div_ceil(piece)).share(Cost::of_pass(len as f32 * 0.5), outputs, |_, (values, counts), _| {
        for (values, counts) in values.chunks_mut(piece).zip(counts) {
            let [mut below, mut to_low, mut between, mut to_high] = [0; 4];
            for at in 0..values.len() {
                let value = values[at];
                (below, to_low) = (below + u32::from(value < low), to_low + u32::from(value <= low));
                to_high += u32::from(value <= high);
                if (low < value) & (value < high) {
                    values.swap(between as usize, at);
                    between += 1;
                }
            }
            *counts = [below, to_low, between, to_high];
        }
    });
    let [below, to_low, between, to_high] = [0, 1, 2, 3].map(|i| counts.iter().map(|it| it[i] as usize).sum::<usize>());
    sample.clear();
    if !(below..to_high).contains(&rank) || sample.try_reserve_exact(between).is_err() {
        return *values.select_nth_unstable(rank).1;
    } else if !(to_low..to_low + between).contains(&rank) {
        return if rank < to_low { low } else { high };
    }
    values
        .chunks(piece)
        .zip(counts)
        .for_each(|(values, counts)| sample.extend_from_slice(&values[..counts[2] as usize]));
    *sample.select_nth_unstable(rank - to_low).1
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
        unsafe { self.threshold.set(0, select(magnitudes.ptr().slice_mut(len), self.rank)) };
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
