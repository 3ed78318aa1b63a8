//! The device that a call's tensors say they are on. The runtime then places the work by their addresses.

use super::view::Tensor;
use crate::backend::cuda::{Driver, Reach};
use crate::base::{Ptr, Result};
use crate::runtime::{Arrays, Stream, residence};
use dlpark::ffi::{DLDevice, DLDeviceType};
use std::fmt;

#[derive(Clone, Copy)]
pub struct StatedDevice {
    is_cpu: bool,
}

impl StatedDevice {
    /// Pinned and managed tensors go with any others.
    pub fn of(stream: Stream, tensors: &[&Tensor<'_>]) -> Result<Self> {
        let mut deciding: Option<&Tensor<'_>> = None;
        for &tensor in tensors {
            let (name, device) = (tensor.name, Name(tensor.device));
            match tensor.device.device_type {
                DLDeviceType::CUDAHOST | DLDeviceType::CUDAMANAGED => continue,
                DLDeviceType::CPU | DLDeviceType::CUDA => {}
                _ => return Err(error!(InvalidPointer, "{name} is on {device}; only the CPU and CUDA are supported")),
            }
            let first = *deciding.get_or_insert(tensor);
            let (other, its) = (first.name, Name(first.device));
            let same = first.device == tensor.device || (is_cpu(first) && is_cpu(tensor));
            ensure!(same, InvalidPointer, "{other} is on {its} but {name} is on {device}");
        }
        let on_gpu = |tensor: &&&Tensor<'_>| tensor.device.device_type == DLDeviceType::CUDA && !tensor.is_empty();
        tensors.iter().find(on_gpu).map_or(Ok(()), |tensor| require_known_to_cuda(stream, tensor))?;
        Ok(Self { is_cpu: deciding.is_some_and(is_cpu) })
    }

    /// PyTorch says that pinned tensors are on the CPU, and its users expect the result when the call returns.
    /// One ordinary host address among the arrays keeps the work there.
    pub fn list(self, list: &mut Arrays<'_>) {
        static ON_HOST: u8 = 0;
        list.reads("a CPU tensor", &mut Ptr::<u8>::new(&ON_HOST), usize::from(self.is_cpu));
    }
}

fn is_cpu(tensor: &Tensor<'_>) -> bool {
    tensor.device.device_type == DLDeviceType::CPU
}

/// The runtime would take any other address for the host's, and read it.
fn require_known_to_cuda(stream: Stream, tensor: &Tensor<'_>) -> Result {
    let (name, device) = (tensor.name, Name(tensor.device));
    let driver =
        Driver::get().map_err(|cause| error!(InvalidPointer, "{name} is on {device}, but {}", cause.message))?;
    let known = residence(driver, stream, tensor.rows.lowest)?.is_some_and(|residence| residence.reach != Reach::Host);
    ensure!(known, InvalidPointer, "{name} says that it is on {device}, but CUDA does not know its address");
    Ok(())
}

/// A GPU that loads a misaligned value fails all later work in the process.
pub fn require_aligned(name: &str, address: Ptr<u8>, size: usize) -> Result {
    ensure!(address.addr().is_multiple_of(size), InvalidPointer, "{name} is on a GPU, and not aligned to {size} bytes");
    Ok(())
}

struct Name(DLDevice);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let DLDevice { device_type, device_id } = self.0;
        match device_type {
            DLDeviceType::CPU => write!(f, "the CPU"),
            DLDeviceType::CUDA => write!(f, "cuda:{device_id}"),
            DLDeviceType::METAL => write!(f, "a Metal device"),
            DLDeviceType::ROCM | DLDeviceType::ROCMHOST => write!(f, "a ROCm device"),
            DLDeviceType(code) => write!(f, "a device of DLPack type {code}"),
        }
    }
}
