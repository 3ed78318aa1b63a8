//! The scatter-add: `out[index[i], ...] += src[i, ...]`.
//!
//! For the 16-bit types, each row of `out` that is named gets a slot of f32 sums, which is rounded back at the end.

mod cpu;
mod cuda;
mod rows;

use super::{device::StatedDevice, index::IndexTensorPtr, layout::Features, layout::TensorPtr, view::Tensor};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use dlpark::{DlpackFlags, ffi::DLTensor};

/// There is at least one index.
struct ScatterAdd {
    device: StatedDevice,
    data_type: DataType,
    src: TensorPtr,
    index: IndexTensorPtr,
    out: TensorPtr,
    features: Features,
}

impl Operation for ScatterAdd {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.device.list(list);
        self.index.list("index", list);
        self.src.list_input("src", list);
        self.out.list_output(list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: `arrays` lists this as indices, so the runtime has put it in host memory.
        unsafe { self.index.view() }.check("index", 0..self.index.len)
    }

    unsafe fn cpu(&mut self, when: When) -> Result {
        // SAFETY: the runtime has put the tensors in host memory.
        unsafe {
            let checked = self.check();
            if checked.is_ok() || when == When::Deferred {
                cpu::scatter_add(self)?;
            }
            checked
        }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the runtime has found that the queue's device can reach the tensors.
        unsafe { cuda::scatter_add(self, queue) }
    }
}

/// # Safety
/// The tensors are null, or as `anysparse_scatter_add` documents.
pub unsafe fn scatter_add(
    handle: &Handle, src: *const DLTensor, index: *const DLTensor, out: *const DLTensor, out_flags: DlpackFlags,
) -> Result {
    // SAFETY: the C caller passed null or valid tensors.
    let (src, index, out) =
        unsafe { (Tensor::new("src", src)?, Tensor::new("index", index)?, Tensor::new("out", out)?) };
    let device = StatedDevice::of(handle.stream(), &[&src, &index, &out])?;
    let data_type = src.number_type()?;
    let indices = IndexTensorPtr::new(&index, out.len())?;
    out.require_type_of(&src)?;
    src.require_shape(index.len(), "index", &out)?;
    out.require_writable(out_flags, &[&src, &index])?;
    if index.is_empty() {
        return Ok(());
    }
    let features = Features::of_elements(&[&out, &src])?;
    // SAFETY: the C caller's tensors lie where they say, and the checks above have matched their shapes.
    unsafe { handle.submit(ScatterAdd { device, data_type, src: src.rows, index: indices, out: out.rows, features }) }
}
