//! The row gather: `out[i, ...] = x[index[i], ...]`. Rows move as bytes.

mod copy;
mod cpu;
mod cuda;

use super::{device::StatedDevice, index::IndexTensorPtr, layout::Features, layout::TensorPtr, view::Tensor};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use dlpark::{DlpackFlags, ffi::DLTensor};

/// There is at least one index.
struct GatherRows {
    device: StatedDevice,
    x: TensorPtr,
    index: IndexTensorPtr,
    out: TensorPtr,
    bytes: Features,
}

impl Operation for GatherRows {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.device.list(list);
        self.index.list("index", list);
        self.x.list_input("x", list);
        self.out.list_output(list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: `arrays` lists this as indices, so the runtime has put it in host memory.
        unsafe { self.index.view() }.check("index", 0..self.index.len)
    }

    unsafe fn cpu(&mut self, when: When) -> Result {
        // SAFETY: the runtime has put the tensors in host memory.
        unsafe { cpu::gather(self, when) }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the runtime has found that the queue's device can reach the tensors.
        unsafe { cuda::gather(self, queue) }
    }
}

/// # Safety
/// The tensors are null, or as `anysparse_gather_rows` documents.
pub unsafe fn gather_rows(
    handle: &Handle, x: *const DLTensor, index: *const DLTensor, out: *const DLTensor, out_flags: DlpackFlags,
) -> Result {
    // SAFETY: the C caller passed null or valid tensors.
    let (x, index, out) = unsafe { (Tensor::new("x", x)?, Tensor::new("index", index)?, Tensor::new("out", out)?) };
    let device = StatedDevice::of(handle.stream(), &[&x, &index, &out])?;
    let indices = IndexTensorPtr::new(&index, x.len())?;
    out.require_type_of(&x)?;
    out.require_shape(index.len(), "index", &x)?;
    out.require_writable(out_flags, &[&x, &index])?;
    if index.is_empty() {
        return Ok(());
    }
    let bytes = Features::of_bytes(&out, &x)?;
    // SAFETY: the C caller's tensors lie where they say, and the checks above have matched their shapes.
    unsafe { handle.submit(GatherRows { device, x: x.rows, index: indices, out: out.rows, bytes }) }
}
