//! Launching the aggregation.

use super::Aggregate;
use crate::backend::cuda::{Grid, Kernel, Queue, truth};
use crate::base::{Element, Ptr, Result};
use crate::ops::tensor::device::require_aligned;
use crate::ops::tensor::layout::Teams;
use crate::runtime::fault::Faults;

const FILE: &str = "tensor/aggregate.cu";

/// As in the kernels.
const LONG_ROW: usize = 256;
const PIECE: usize = 2048;

#[repr(C)]
struct HubShares {
    rows: Ptr<i64>,
    sums: Ptr<u8>,
}

kernel_struct!(HubShares { rows, sums });

/// # Safety
/// The queue's device can reach the tensors.
pub unsafe fn aggregate(aggregate: &Aggregate, queue: &Queue) -> Result {
    let Aggregate { data_type, indptr, indices, x, op, edge_values, reduce, out, features, .. } = aggregate;
    let (rows, size, inner) = (indptr.len - 1, data_type.size(), features.inner);
    indptr.require_aligned("indptr")?;
    indices.require_aligned("indices")?;
    for (name, tensor) in [("x", x), ("edge_values", edge_values), ("out", out)] {
        require_aligned(name, tensor.row(0), size)?;
    }
    let packed = features.has_packs(out, |it| it.out, size, 16)
        && features.has_packs(x, |it| it.input, size, 16)
        && (op.is_none() || inner.strides.edge == 0 || features.has_packs(edge_values, |it| it.edge, size, 16));
    let teams = Teams::new(if packed { features.len() * size / 16 } else { features.len() });
    let parameters = [with_float!(*data_type, T => Ok(T::CUDA))?, truth(packed)];
    let (op, reduce) = (op.map_or(-1, |op| op as i64), *reduce as i64);
    let bad_offsets = Faults::new(queue, "anysparse_aggregate: indptr")?;
    let bad_indices = Faults::new(queue, "anysparse_aggregate: indices")?;
    // A few pieces are not worth a launch.
    let count = if indices.len > 4 * PIECE && rows > 0 { 2 * indices.len.div_ceil(PIECE) } else { 0 };
    let sum_bytes = (count * features.len() * size.max(size_of::<f32>())).next_multiple_of(size_of::<i64>());
    let room = if count > 0 { queue.optional_scratch::<u8>(sum_bytes + count * size_of::<i64>())? } else { None };
    let [sums, owners] = room.as_ref().map_or([Ptr::NULL; 2], |room| [room.ptr(), room.ptr().at(sum_bytes)]);
    let shares = &HubShares { rows: owners.cast(), sums };
    let launch = |name, grid| {
        let (kernel, lanes) = (Kernel::new(FILE, name, parameters), &teams.lane_bits);
        // SAFETY: the arguments are in the kernels' order, and they check each offset and index before following it.
        unsafe {
            queue.launch(
                kernel,
                grid,
                [
                    indptr,
                    indices,
                    x,
                    edge_values,
                    out,
                    features,
                    &op,
                    &reduce,
                    lanes,
                    shares,
                    &bad_offsets,
                    &bad_indices,
                ],
            )
        }
    };
    launch("aggregate_short_rows", teams.grid(rows))?;
    if indices.len <= LONG_ROW {
        return Ok(());
    }
    if room.is_some() {
        launch("aggregate_hubs", Grid::blocks(count, 256))?;
    }
    // A block for each long row that there can be, as far as that keeps a GPU busy.
    launch("aggregate_long_rows", Grid::blocks(rows.min(indices.len / LONG_ROW).min(2048), 256))
}
