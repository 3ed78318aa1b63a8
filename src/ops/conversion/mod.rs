//! Sorts, permutations and conversions between formats.

mod counting;
pub mod csr2csc;
pub mod dense;
pub mod offsets;
pub mod permutation;
pub mod sort;
pub mod transpose;

use crate::backend::cpu::threads;
use crate::base::Result;
use crate::objects::Handle;

/// Reports the size of a buffer that is not used when the matrix is `empty`. ROCm 5 never reports 0.
///
/// # Safety
/// `buffer_size` is null or can be written.
unsafe fn report_size(handle: &Handle, empty: bool, bytes: usize, buffer_size: *mut usize) -> Result {
    outputs!(buffer_size = if empty { handle.pick(4, 0) } else { bytes })
}

/// The time to state for a pass that takes `nanoseconds`. Each pass of a conversion reads what the last one wrote, and
/// moving that between cores costs more than sharing a short one saves.
pub fn unless_short(nanoseconds: f32) -> f32 {
    if nanoseconds < 4.0 * threads::WORTH_SHARING { 0.0 } else { nanoseconds }
}

/// The time to state for the identity and the row sort, which a gather follows. It is close to the gather's, so that all
/// three are divided alike and each part of the permutation stays in one core's cache.
fn in_step(entries: usize) -> f32 {
    entries as f32 * 0.29
}
