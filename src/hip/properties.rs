//! What a device says about itself. It passes for a gfx900, because callers choose code by that, but its name is real.

use super::{Outcome, device, enums::*, host_capacity, platform};
use crate::backend::{
    cpu::threads,
    cuda::driver::CUdevice_attribute::{self, *},
};
use crate::objects::{HipAbi, Release};
use crate::runtime::Stream;
use Source::*;
use std::ffi::{CStr, c_int};

#[derive(Clone, Copy)]
enum Source {
    Fixed(c_int),
    /// The GPU's own answer, and what stands for it on the CPU.
    Real(CUdevice_attribute, c_int),
    /// Multiprocessors, or the CPU's threads.
    Cores,
}

/// An attribute, the offsets of its field in ROCm 5's and ROCm 6's `hipDeviceProp_t`, and its value.
#[rustfmt::skip]
const ATTRIBUTES: &[(hipDeviceAttribute_t, Option<usize>, usize, Source)] = &[
    (hipDeviceAttributeEccEnabled, Some(740), 580, Real(CU_DEVICE_ATTRIBUTE_ECC_ENABLED, 0)),
    (hipDeviceAttributeAsyncEngineCount, None, 600, Real(CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT, 0)),
    (hipDeviceAttributeCanMapHostMemory, Some(388), 400, Real(CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY, 1)),
    (hipDeviceAttributeClockRate, Some(308), 348, Real(CU_DEVICE_ATTRIBUTE_CLOCK_RATE, 1_000_000)),
    (hipDeviceAttributeComputeMode, Some(348), 404, Real(CU_DEVICE_ATTRIBUTE_COMPUTE_MODE, 0)),
    (hipDeviceAttributeConcurrentKernels, Some(360), 576, Real(CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS, 0)),
    (hipDeviceAttributeConcurrentManagedAccess, Some(780), 676, Real(CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, 1)),
    (hipDeviceAttributeCooperativeLaunch, Some(656), 688, Fixed(0)),
    (hipDeviceAttributeDirectManagedMemAccessFromHost, Some(776), 708, Real(CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST, 1)),
    (hipDeviceAttributeIntegrated, Some(652), 396, Real(CU_DEVICE_ATTRIBUTE_INTEGRATED, 1)),
    (hipDeviceAttributeIsMultiGpuBoard, Some(384), 656, Real(CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD, 0)),
    (hipDeviceAttributeKernelExecTimeout, Some(736), 392, Real(CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT, 0)),
    (hipDeviceAttributeL2CacheSize, Some(340), 616, Real(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, 0)),
    (hipDeviceAttributeComputeCapabilityMajor, Some(328), 360, Fixed(9)),
    (hipDeviceAttributeManagedMemory, Some(772), 652, Real(CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY, 1)),
    (hipDeviceAttributeMaxBlockDimX, Some(284), 324, Fixed(1024)),
    (hipDeviceAttributeMaxBlockDimY, Some(288), 328, Fixed(1024)),
    (hipDeviceAttributeMaxBlockDimZ, Some(292), 332, Fixed(1024)),
    (hipDeviceAttributeMaxGridDimX, Some(296), 336, Fixed(i32::MAX)),
    (hipDeviceAttributeMaxGridDimY, Some(300), 340, Fixed(65_535)),
    (hipDeviceAttributeMaxGridDimZ, Some(304), 344, Fixed(65_535)),
    (hipDeviceAttributeMaxThreadsPerBlock, Some(280), 320, Fixed(1024)),
    (hipDeviceAttributeMaxThreadsPerMultiProcessor, Some(344), 624, Real(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR, 1024)),
    (hipDeviceAttributeMaxPitch, Some(712), 312, Real(CU_DEVICE_ATTRIBUTE_MAX_PITCH, i32::MAX)),
    (hipDeviceAttributeMemoryBusWidth, Some(316), 612, Real(CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH, 64)),
    (hipDeviceAttributeMemoryClockRate, Some(312), 608, Real(CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE, 1_000_000)),
    (hipDeviceAttributeComputeCapabilityMinor, Some(332), 364, Fixed(0)),
    (hipDeviceAttributeMultiprocessorCount, Some(336), 388, Cores),
    (hipDeviceAttributePageableMemoryAccess, Some(784), 672, Real(CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, 1)),
    (hipDeviceAttributePciBusId, Some(368), 584, Real(CU_DEVICE_ATTRIBUTE_PCI_BUS_ID, 0)),
    (hipDeviceAttributePciDeviceId, Some(372), 588, Real(CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID, 0)),
    (hipDeviceAttributePciDomainID, Some(364), 592, Real(CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID, 0)),
    (hipDeviceAttributeMaxRegistersPerBlock, Some(272), 304, Fixed(65_536)),
    (hipDeviceAttributeMaxSharedMemoryPerBlock, Some(264), 296, Fixed(65_536)),
    (hipDeviceAttributeTotalConstantMemory, Some(320), 352, Fixed(65_536)),
    (hipDeviceAttributeUnifiedAddressing, None, 604, Fixed(1)),
    (hipDeviceAttributeWarpSize, Some(276), 308, Fixed(64)),
    (hipDeviceAttributeMemoryPoolsSupported, None, 744, Real(CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED, 1)),
    (hipDeviceAttributeHostRegisterSupported, None, 728, Real(CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED, 1)),
    (hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, Some(376), 1416, Fixed(65_536)),
];

fn value(source: Source, device: c_int) -> Outcome<c_int> {
    Ok(match (source, platform::cuda()?) {
        (Fixed(value), _) | (Real(_, value), None) => value,
        (Real(attribute, _), Some(cuda)) => cuda.attribute(device, attribute)?,
        (Cores, Some(cuda)) => cuda.attribute(device, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?,
        (Cores, None) => threads::count() as c_int,
    })
}

/// The other attributes describe textures and the like, which we lack, and are 0 as their fields are.
pub fn attribute(attribute: c_int, device: c_int) -> Outcome<c_int> {
    device::check(device)?;
    let exists = matches!(attribute, 0..=91 | 10_000..=10_017);
    require!(exists, hipErrorInvalidValue, "attribute = {attribute} is not a hipDeviceAttribute_t");
    ATTRIBUTES.iter().find(|row| row.0 == attribute).map_or(Ok(0), |row| value(row.3, device))
}

/// The bits of a `hipDeviceArch_t`: all 17 but funnel shifts, surfaces and launches from a kernel.
const KERNEL_FEATURES: u32 = ((1 << 17) - 1) & !(1 << 11 | 1 << 14 | 1 << 16);

/// The bytes of a `hipDeviceProp_t`.
pub fn describe(release: Release, device: c_int) -> Outcome<Vec<u8>> {
    device::check(device)?;
    let (size, memory_at, architecture_at, features_at) = match release.hip_abi() {
        HipAbi::Original => (792, 256, 396, 356),
        HipAbi::R0600 => (1472, 288, 1160, 1428),
    };
    let mut properties = vec![0; size];
    let mut put = |offset: usize, bytes: &[u8]| properties[offset..][..bytes.len()].copy_from_slice(bytes);
    let name = name(device)?;
    put(0, &name.as_bytes()[..name.len().min(255)]);
    put(memory_at, &total_memory(device)?.to_le_bytes());
    put(architecture_at, b"gfx900");
    put(features_at, &KERNEL_FEATURES.to_le_bytes());
    for &(_, in_rocm5, in_rocm6, source) in ATTRIBUTES {
        // A few fields are `size_t`, whose low half comes first.
        let offset = match release.hip_abi() {
            HipAbi::Original => in_rocm5,
            HipAbi::R0600 => Some(in_rocm6),
        };
        if let Some(offset) = offset {
            put(offset, &value(source, device)?.to_le_bytes());
        }
    }
    Ok(properties)
}

pub fn name(device: c_int) -> Outcome<String> {
    device::check(device)?;
    let Some(cuda) = platform::cuda()? else {
        let model = host_capacity::field("/proc/cpuinfo", "model name");
        let model = model.as_deref().map_or(std::env::consts::ARCH, |model| model.trim_start_matches([':', ' ']));
        return Ok(format!("{model} (CPU, through anysparse)"));
    };
    let mut name = [0u8; 200];
    // SAFETY: the buffer is longer than we say.
    unsafe { call!(cuda, cuDeviceGetName(name.as_mut_ptr().cast(), name.len() as c_int - 1, device)) }?;
    Ok(format!("{} (CUDA, through anysparse)", CStr::from_bytes_until_nul(&name).unwrap_or(c"").to_string_lossy()))
}

pub fn total_memory(device: c_int) -> Outcome<usize> {
    device::check(device)?;
    let Some(cuda) = platform::cuda()? else { return host_capacity::total() };
    let mut bytes = 0;
    // SAFETY: the output is a local.
    unsafe { call!(cuda, cuDeviceTotalMem_v2(&mut bytes, device)) }?;
    Ok(bytes)
}

/// The free and the total bytes of this thread's device.
pub fn memory() -> Outcome<(usize, usize)> {
    let Some(gpu) = platform::gpu(Stream::NULL)? else {
        return host_capacity::free_and_total();
    };
    let (mut free, mut total) = (0, 0);
    // SAFETY: the outputs are locals.
    unsafe { call!(gpu.driver(), cuMemGetInfo_v2(&mut free, &mut total)) }?;
    Ok((free, total))
}

/// Limits are on a program's own kernels, but callers read the heap's as the most that they can allocate.
pub fn limit(limit: c_int) -> Outcome<usize> {
    if limit == hipLimitMallocHeapSize {
        return total_memory(device::current()?);
    }
    require!(
        limit == hipLimitStackSize,
        hipErrorUnsupportedLimit,
        "limit = {limit} is neither hipLimitStackSize nor hipLimitMallocHeapSize"
    );
    Ok(1024)
}

/// The version of HIP that we stand in for.
pub fn version(release: Release) -> c_int {
    let (major, minor) = release.hip_version();
    major * 10_000_000 + minor * 100_000
}
