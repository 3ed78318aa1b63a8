//! Launching the scatter-add.

use super::ScatterAdd;
use crate::backend::cuda::{Grid, Kernel, Queue, number};
use crate::base::{Element, Ptr, Result};
use crate::ops::tensor::device::require_aligned;
use crate::ops::tensor::layout::Teams;
use crate::runtime::fault::Faults;

const FILE: &str = "tensor/scatter.cu";

/// # Safety
/// The queue's device can reach the tensors.
pub unsafe fn scatter_add(scatter: &ScatterAdd, queue: &Queue) -> Result {
    let ScatterAdd { data_type, src, index, out, features, .. } = scatter;
    index.require_aligned("index")?;
    require_aligned("src", src.row(0), data_type.size())?;
    require_aligned("out", out.row(0), data_type.size())?;
    let element = with_float!(*data_type, T => Ok(T::CUDA))?;
    // The sums are in f32, of which newer GPUs add four in one instruction.
    let size = data_type.size();
    let is_packed = size <= 4
        && features.has_packs(out, |it| it.out, size, 4 * size)
        && features.has_packs(src, |it| it.input, size, 4 * size)
        && queue.architecture()? >= 90;
    let len = if is_packed { 4 } else { 1 };
    let (teams, parameters) = (Teams::new(features.len() / len), [element, number(len)]);
    let (grid, lanes) = (teams.grid(index.len), &teams.lane_bits);
    let faults = Faults::new(queue, "anysparse_scatter_add: index")?;
    let add = |owners: Ptr<i64>, sums: Ptr<f32>| {
        let kernel = Kernel::new(FILE, "scatter_add", parameters);
        // SAFETY: the arguments are in the kernel's order, and it checks each index before following it.
        unsafe { queue.launch(kernel, grid, [src, index, out, features, lanes, &owners, &sums, &faults]) }
    };
    if size > 2 {
        return add(Ptr::NULL, Ptr::NULL);
    }
    let owners = queue.scratch::<i64>(index.limit)?;
    let sums = queue.scratch::<f32>(index.len.min(index.limit) * features.len())?;
    let (owners, sums) = (owners.ptr(), sums.ptr());
    let convert = |narrows: usize| {
        let kernel = Kernel::new(FILE, "convert_slots", parameters);
        // SAFETY: the arguments are in the kernel's order, and there is a slot for every row that can be named.
        unsafe { queue.launch(kernel, grid, [index, out, features, lanes, &owners, &sums, &narrows]) }
    };
    // SAFETY: the arguments are in the kernel's order, and every row has room for its owner.
    unsafe { queue.launch(Kernel::new(FILE, "choose_owners", []), Grid::covering(index.len), [index, &owners]) }?;
    convert(0)?;
    add(owners, sums)?;
    convert(1)
}
