//! Aggregation over a CSR graph: a sparse matrix times a dense one, with a choice of product and of sum.

mod cpu;
mod cuda;
mod reduction;

use super::{device::StatedDevice, index::IndexTensorPtr, layout::Features, layout::TensorPtr, view::Tensor};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use dlpark::{DlpackFlags, ffi::DLTensor};

c_enum! {
    /// How `anysparse_aggregate` combines a row of `x` with an edge's value. The row is the left operand.
    EdgeOp as anysparse_edge_op { Add = 0, Sub = 1, Mul = 2, Div = 3 }
}
c_enum! {
    /// How `anysparse_aggregate` reduces a row's values. If any is NaN, the result is NaN, even for max and min.
    Reduce as anysparse_reduction { Sum = 0, Mean = 1, Max = 2, Min = 3 }
}

/// There is at least one row.
struct Aggregate {
    device: StatedDevice,
    data_type: DataType,
    indptr: IndexTensorPtr,
    indices: IndexTensorPtr,
    x: TensorPtr,
    /// `None` if there are no edge values.
    op: Option<EdgeOp>,
    edge_values: TensorPtr,
    reduce: Reduce,
    out: TensorPtr,
    features: Features,
}

impl Operation for Aggregate {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.device.list(list);
        self.indptr.list("indptr", list);
        self.indices.list("indices", list);
        self.x.list_input("x", list);
        self.edge_values.list_input("edge_values", list);
        self.out.list_output(list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: `arrays` lists these as indices, so the runtime has put them in host memory.
        let (indptr, indices) = unsafe { (self.indptr.view(), self.indices.view()) };
        cpu::check(indptr, indices)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has put the tensors in host memory.
        unsafe { cpu::aggregate(self) }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the runtime has found that the queue's device can reach the tensors.
        unsafe { cuda::aggregate(self, queue) }
    }
}

/// # Safety
/// The tensors are null, or as `anysparse_aggregate` documents.
pub unsafe fn aggregate(
    handle: &Handle, indptr: *const DLTensor, indices: *const DLTensor, x: *const DLTensor,
    edge_values: *const DLTensor, op: anysparse_edge_op, reduce: anysparse_reduction, out: *const DLTensor,
    out_flags: DlpackFlags,
) -> Result {
    enums!(op, reduce);
    // SAFETY: the C caller passed null or valid tensors.
    let (indptr, indices, x, out) = unsafe {
        (
            Tensor::new("indptr", indptr)?,
            Tensor::new("indices", indices)?,
            Tensor::new("x", x)?,
            Tensor::new("out", out)?,
        )
    };
    // SAFETY: as for the others.
    let edge_values =
        (!edge_values.is_null()).then(|| unsafe { Tensor::new("edge_values", edge_values) }).transpose()?;
    // Without edge values, `x` stands in for them and passes every check a second time.
    let edges_or_x = edge_values.as_ref().unwrap_or(&x);
    let device = StatedDevice::of(handle.stream(), &[&x, &indptr, &indices, edges_or_x, &out])?;
    let data_type = x.number_type()?;
    let offsets = IndexTensorPtr::new(&indptr, indices.len() + 1)?;
    let neighbours = IndexTensorPtr::new(&indices, x.len())?;
    edges_or_x.require_type_of(&x)?;
    out.require_type_of(&x)?;
    ensure!(!indptr.is_empty(), InvalidSize, "indptr is empty, but must have one offset more than the graph has rows");
    edge_values.as_ref().map_or(Ok(()), |values| require_one_per_edge(values, indices.len(), &x))?;
    out.require_shape(indptr.len() - 1, "indptr", &x)?;
    out.require_writable(out_flags, &[&indptr, &indices, &x, edges_or_x])?;
    if indptr.len() == 1 {
        return Ok(());
    }
    let operation = Aggregate {
        device,
        data_type,
        indptr: offsets,
        indices: neighbours,
        x: x.rows,
        op: edge_values.as_ref().map(|_| op),
        edge_values: edge_values.as_ref().map_or(TensorPtr::NONE, |values| values.rows),
        reduce,
        out: out.rows,
        features: Features::of_elements(&[&out, &x, edges_or_x])?,
    };
    // SAFETY: the C caller's tensors lie where they say, and the checks above have matched their shapes.
    unsafe { handle.submit(operation) }
}

fn require_one_per_edge(values: &Tensor<'_>, edges: usize, x: &Tensor<'_>) -> Result {
    let (shape, features) = (values.shape, &x.shape[1..]);
    let broadcasts = shape[1..].iter().zip(features).all(|(&len, &wanted)| len == wanted || len == 1);
    ensure!(
        values.len() == edges && broadcasts && (shape.len() == 1 || shape.len() == x.shape.len()),
        InvalidSize,
        "edge_values has shape {shape:?}, but indices and x call for {edges} values, or as many rows of shape {features:?}"
    );
    Ok(())
}
