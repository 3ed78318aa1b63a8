//! Writing back the CPU's copy of a device array.
//!
//! An array spans bytes that the call does not own: the gaps between rows or batches, and the elements that a scatter
//! passes over. Another stream may be writing those, so only what the call changed goes back.

use crate::backend::cuda::{Grid, Kernel, Nvrtc, Queue};
use crate::base::{Ptr, Result, Scratch, settings, settings::DeviceChoice};
use std::{iter, ops::Range};

/// Up to so many runs of changed elements are copied one by one. For more, a kernel is faster.
const FEW_RUNS: usize = 16;
/// The most device memory that the kernel takes.
const PIECE: usize = 16 << 20;

/// An array's bytes from before the call.
pub struct Snapshot {
    before: Scratch<u8>,
    bytes: usize,
    element_size: usize,
}

impl Snapshot {
    pub fn new(copy: &[u8], element_size: usize) -> Result<Self> {
        let (before, bytes) = (Scratch::<u8>::new(copy.len())?, copy.len());
        // SAFETY: the block was just allocated with this length.
        unsafe { before.ptr().0.copy_from_nonoverlapping(copy.as_ptr(), bytes) };
        Ok(Self { before, bytes, element_size })
    }

    /// Queues writing to `array` what has changed in `copy`. This uses the snapshot up.
    ///
    /// # Safety
    /// Both are as long as the snapshot, and `array` is within the queue's reach. The copy and the snapshot last until
    /// the queue has been waited for.
    pub unsafe fn write_changes(&mut self, queue: &Queue, array: Ptr<u8>, copy: Ptr<u8>) -> Result {
        // SAFETY: `new` filled the snapshot, which nothing else refers to, and the caller gives a copy as long.
        let (flips, now) = unsafe { (self.before.ptr().slice_mut(self.bytes), copy.slice(self.bytes)) };
        iter::zip(&mut *flips, now).for_each(|(before, now)| *before ^= now);
        let is_scattered = changed_runs(flips, self.element_size).nth(FEW_RUNS).is_some();
        // SAFETY: `flips` and its runs are within the length that the caller gives for both arrays.
        unsafe {
            if is_scattered && flip_with_kernel(queue, array, flips)? {
                return Ok(());
            }
            changed_runs(flips, self.element_size)
                .try_for_each(|run| queue.copy(array.at(run.start), copy.at(run.start), run.len()))
        }
    }
}

/// The bytes of each run of elements that have a flipped bit.
fn changed_runs(flips: &[u8], element_size: usize) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    iter::from_fn(move || {
        let start = (end + flips[end..].iter().position(|&bits| bits != 0)?) / element_size * element_size;
        let changed = flips[start..].chunks(element_size).take_while(|element| element.iter().any(|&bits| bits != 0));
        end = start + changed.count() * element_size;
        Some(start..end)
    })
}

/// Gives false, having done nothing, if kernels are turned off or there is no compiler or memory for this one.
///
/// # Safety
/// `array` is as long as `flips`, which last until the queue has been waited for.
unsafe fn flip_with_kernel(queue: &Queue, array: Ptr<u8>, flips: &[u8]) -> Result<bool> {
    if settings::get().device == DeviceChoice::Cpu || Nvrtc::get(queue.driver(), queue.device).is_err() {
        return Ok(false);
    }
    let mapped = queue.current.device_address(array.addr()).map(|address| Ptr(address as *mut u8));
    let (Some(array), Some(on_device)) = (mapped, queue.optional_scratch::<u8>(flips.len().min(PIECE))?) else {
        return Ok(false);
    };
    let kernel = Kernel::new("runtime/write_back.cu", "flip_bits", []);
    for (number, piece) in flips.chunks(PIECE).enumerate() {
        let (bytes, grid) = (piece.len(), Grid::covering(piece.len().div_ceil(16)));
        // SAFETY: the scratch holds any piece, the caller's array holds them all, and the arguments are in order.
        unsafe {
            queue.copy(on_device.ptr(), Ptr::new(piece.as_ptr()), bytes)?;
            queue.launch(kernel, grid, [&bytes, &array.at(number * PIECE), &on_device.ptr()])?;
        }
    }
    Ok(true)
}
