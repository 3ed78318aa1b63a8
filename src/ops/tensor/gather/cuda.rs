//! Launching the row gather.

use super::GatherRows;
use crate::backend::cuda::{Kernel, Queue};
use crate::base::{Element, Result};
use crate::ops::tensor::layout::Teams;
use crate::runtime::fault::Faults;

/// # Safety
/// The queue's device can reach the tensors.
pub unsafe fn gather(gather: &GatherRows, queue: &Queue) -> Result {
    let GatherRows { x, index, out, bytes, .. } = gather;
    index.require_aligned("index")?;
    let alignment = bytes.alignment(x, |it| it.input).min(bytes.alignment(out, |it| it.out));
    let word = alignment.min(1 << bytes.inner.len.trailing_zeros());
    let kernel = with_bits!(word, T => Ok(Kernel::new("tensor/gather.cu", "gather_rows", [T::CUDA])))?;
    let teams = Teams::new(bytes.len() / word);
    let faults = Faults::new(queue, "anysparse_gather_rows: index")?;
    // As in the kernel, a team takes four rows at once.
    let grid = teams.grid(index.len.div_ceil(4));
    // SAFETY: the arguments are in the kernel's order, and it checks each index before following it.
    unsafe { queue.launch(kernel, grid, [x, index, out, bytes, &teams.lane_bits, &faults]) }
}
