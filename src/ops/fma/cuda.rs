//! Launching the fused multiply-add.

use super::Fma;
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::{Element, Result};

pub unsafe fn launch<T: Element>(work: &Fma<T>, queue: &Queue) -> Result {
    let Fma { n, a, b, c, out } = *work;
    // As in the kernel, a thread takes 16 bytes of each array.
    let grid = Grid::covering(n.div_ceil(16 / size_of::<T>()));
    // SAFETY: the caller's promise; the arguments are in the kernel's order.
    unsafe { queue.launch(Kernel::new("fma/arrays.cu", "fma_arrays", [T::CUDA]), grid, [&n, &a, &b, &c, &out]) }
}
