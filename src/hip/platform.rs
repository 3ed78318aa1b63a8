//! Whether HIP's device is an NVIDIA GPU or the CPU. That is decided once, at the first call that needs to know.

use super::{Failure, Outcome, hipError_t};
use crate::backend::cuda::{Driver, Queue, driver::Code};
use crate::base::{Result, settings, settings::DeviceChoice};
pub use crate::runtime::device::DEVICE;
use crate::runtime::{Stream, device};
use once_cell::race::OnceBox;
use std::{
    ffi::c_int,
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// As `cu!`, but it keeps the driver's code where HIP has the same one.
macro_rules! call {
    ($driver:expr, $name:ident($($argument:expr),* $(,)?)) => {
        $crate::hip::platform::check($driver, stringify!($name), ($driver.$name)($($argument),*))
    };
}

pub fn check(driver: &Driver, call: &str, code: Code) -> Outcome {
    driver.check(call, code).map_err(|error| {
        let shared = Some(hipError_t(code.0)).filter(|code| code.texts().is_some());
        Failure { code: shared.unwrap_or(hipError_t::hipErrorUnknown), error }
    })
}

static HAS_HOST_KERNELS: AtomicBool = AtomicBool::new(false);

/// Kernels that `hipcc` has compiled can use only host memory.
pub fn require_cpu() {
    HAS_HOST_KERNELS.store(true, Relaxed);
}

/// The CUDA driver, or `None` where the device is the CPU.
pub fn cuda() -> Outcome<Option<&'static Driver>> {
    // Starting CUDA can fork, so no lock may be held around it. Threads that race come to the same answer.
    static CHOICE: OnceBox<Result<Option<&Driver>>> = OnceBox::new();
    Ok(CHOICE.get_or_init(|| Box::new(choose())).clone()?)
}

fn choose() -> Result<Option<&'static Driver>> {
    static MENTIONED: AtomicBool = AtomicBool::new(false);
    if HAS_HOST_KERNELS.load(Relaxed) {
        const ADVICE: &str = "to run them on an NVIDIA GPU, build it with nvcc for HIP's NVIDIA platform";
        if settings::load()?.device == DeviceChoice::Cuda {
            let refusal =
                error!(ArchMismatch, "ANYSPARSE_DEVICE=cuda, but this program's kernels are for the CPU; {ADVICE}");
            let _ = writeln!(io::stderr(), "anysparse: {}", refusal.message);
            return Err(refusal);
        }
        return device::prepare().map(|()| None);
    }
    device::prepare()?;
    let (Ok(driver), false) = (Driver::get(), settings::get().device == DeviceChoice::Cpu) else { return Ok(None) };
    if let Err(cause) = Driver::usable() {
        let mut gpus = 0;
        // SAFETY: the output is a local.
        let counted = unsafe { (driver.cuDeviceGetCount)(&mut gpus) };
        if counted == Code::SUCCESS && gpus > 0 && !MENTIONED.swap(true, Relaxed) {
            let _ = writeln!(io::stderr(), "anysparse: using the CPU, not the NVIDIA GPU: {}", cause.message);
        }
        return Ok(None);
    }
    Ok(Some(driver))
}

/// Where the work of `stream` goes, or `None` for the CPU. The default streams are those of this thread's device.
pub fn gpu(stream: Stream) -> Outcome<Option<Queue>> {
    let cuda = cuda()?;
    // A program with a CUDA runtime of its own may bring streams that we never saw.
    if !stream.is_default() && (cuda.is_none() || stream.is_host()) {
        super::stream::STREAMS.get(stream.addr())?;
    }
    let Some(cuda) = cuda else { return Ok(None) };
    let context = match cuda.stream_context(stream.cuda())? {
        Some(context) => context,
        None => cuda.primary_context(DEVICE.get())?,
    };
    Ok(Some(Queue::new(cuda, context, stream.cuda())?))
}

/// The null stream of a device that need not be this thread's, or `None` for the CPU.
pub fn null_stream_of(device: c_int) -> Outcome<Option<Queue>> {
    let queue = |cuda: &'static Driver| Queue::new(cuda, cuda.primary_context(device)?, Stream::NULL.cuda());
    Ok(cuda()?.map(queue).transpose()?)
}
