//! Choosing a device, waiting for it and resetting it.

use super::{
    Outcome, allocation, event::EVENTS, graph, platform, platform::DEVICE, registration::REGISTRATIONS, stream::STREAMS,
};
use crate::backend::cuda::Nvrtc;
use crate::runtime::{fault, strict};
use once_cell::race::OnceBox;
use std::{
    ffi::c_int,
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// HIP numbers GPUs as CUDA does, so its list ends before the first that no NVRTC can target.
pub fn count() -> Outcome<c_int> {
    static USABLE: OnceBox<c_int> = OnceBox::new();
    let Some(cuda) = platform::cuda()? else { return Ok(1) };
    let count = USABLE.get_or_try_init(|| {
        let mut gpus = 0;
        // SAFETY: the output is a local.
        let counted = unsafe { call!(cuda, cuDeviceGetCount(&mut gpus)) };
        counted.map(|()| Box::new((0..gpus).find(|&gpu| Nvrtc::get(cuda, gpu).is_err()).unwrap_or(gpus)))
    });
    count.copied()
}

pub fn check(device: c_int) -> Outcome {
    let count = count()?;
    require!((0..count).contains(&device), hipErrorInvalidDevice, "device = {device} is outside [0, {count})");
    Ok(())
}

pub fn current() -> Outcome<c_int> {
    platform::cuda().map(|_| DEVICE.get())
}

pub fn select(device: c_int) -> Outcome {
    check(device).map(|()| DEVICE.set(device))
}

/// Waits for a device, and leaves what deferred work has met for `synchronize` to report.
pub(super) fn wait(device: c_int) -> Outcome {
    // SAFETY: the queue keeps the device's context current.
    platform::null_stream_of(device)?.map_or(Ok(()), |gpu| unsafe { call!(gpu.driver(), cuCtxSynchronize()) })
}

pub fn synchronize() -> Outcome {
    wait(DEVICE.get())?;
    strict::wait_for_device();
    Ok(fault::take(None)?)
}

pub fn reset() -> Outcome {
    let device = DEVICE.get();
    if let Some(cuda) = platform::cuda()? {
        // SAFETY: the program asks for all that it has on the device to go.
        unsafe { call!(cuda, cuDevicePrimaryCtxReset_v2(device)) }?;
    }
    STREAMS.forget(device);
    EVENTS.forget(device);
    graph::forget(device);
    REGISTRATIONS.forget(device);
    allocation::free_after_reset(device);
    let _ = fault::take(None);
    Ok(())
}

/// Programs seldom check a launch, and would go on to print wrong answers, so the first one also says so on stderr.
pub fn refuse_kernel() -> Outcome {
    const WHY: &str = "this program launches a kernel that was compiled for a GPU, which anysparse cannot run";
    static MENTIONED: AtomicBool = AtomicBool::new(false);
    if !MENTIONED.swap(true, Relaxed) {
        let _ = writeln!(
            io::stderr(),
            "anysparse: {WHY}; results that depend on it are wrong, so rebuild it with our hipcc"
        );
    }
    Err(failure!(hipErrorNoBinaryForGpu, "{WHY}"))
}
