//! The row gather: `out[i, ...] = x[index[i], ...]`. Rows move as bytes.

mod cpu;
mod cuda;

use super::{device::Device, index::IndexTensor, layout::Features, layout::Rows};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use dlpark::{DlpackFlags, ffi::DLTensor};

/// There is at least one index.
struct GatherRows {
    device: Device,
    x: Rows,
    index: IndexTensor,
    out: Rows,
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
        // SAFETY: the caller's promise.
        unsafe { self.index.check("index", 0..self.index.len) }
    }

    unsafe fn cpu(&mut self, when: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { cpu::gather(self, when) }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the caller's promise.
        unsafe { cuda::gather(self, queue) }
    }
}

/// # Safety
/// The tensors are null, or as `anysparse_gather_rows` documents.
pub unsafe fn gather_rows(
    handle: &Handle, x: *const DLTensor, index: *const DLTensor, out: *const DLTensor, out_flags: DlpackFlags,
) -> Result {
    tensors!(x, index, out);
    let device = Device::of(handle.stream(), &[&x, &index, &out])?;
    let indices = IndexTensor::new(&index, x.len())?;
    out.require_type_of(&x)?;
    out.require_shape(index.len(), "index", &x)?;
    out.require_writable(out_flags, &[&x, &index])?;
    if index.is_empty() {
        return Ok(());
    }
    let bytes = Features::of_bytes(&out, &x)?;
    // SAFETY: the caller's promise.
    unsafe { handle.submit(GatherRows { device, x: x.rows, index: indices, out: out.rows, bytes }) }
}
