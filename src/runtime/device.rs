//! Setting the process up for its first handle, and refusing a process that we cannot serve.

use super::{slow_path::SlowPath, trace};
use crate::backend::cuda::Driver;
use crate::base::{
    Result, loaded_libraries, settings,
    settings::{Check, DeviceChoice},
    without_fork,
};
use std::{
    cell::Cell,
    ffi::{c_int, c_void},
    mem,
    sync::Once,
};

thread_local! {
    /// This thread's choice of device, as `hipSetDevice` made it.
    pub static DEVICE: Cell<c_int> = const { Cell::new(0) };
}

/// Called for every new handle. Starts no thread, and starts CUDA only for `ANYSPARSE_DEVICE=cuda`.
pub fn prepare() -> Result {
    static PREPARED: Once = Once::new();
    let settings = settings::load()?;
    let has_driver = Driver::get().is_ok();
    without_fork(|| {
        PREPARED.call_once(|| {
            if settings.trace {
                trace::start(settings.trace_path.as_deref());
            }
            if settings.trace || settings.check == Check::Strict {
                trace::observe_calls();
            }
            if has_driver || settings.check != Check::Off || settings.trace {
                mem::forget(SlowPath::new());
            }
        })
    });
    if settings.device == DeviceChoice::Cuda {
        Driver::usable().map_err(|cause| error!(ArchMismatch, "ANYSPARSE_DEVICE=cuda, but: {}", cause.message))?;
    }
    refuse_amd_runtime()
}

/// Memory from AMD's own `hipMalloc` is on a GPU that we cannot reach, and would look like the host's to us.
fn refuse_amd_runtime() -> Result {
    for path in loaded_libraries(&["libamdhip64"]) {
        // SAFETY: the library is loaded already, and the signature is HIP's.
        let has_device = unsafe {
            let Ok(library) = libloading::Library::new(&path) else { continue };
            // Our facade depends on us, so our own names can be found through it.
            let ours = library.get::<*const c_void>("anysparse_last_error").is_ok();
            let count = library.get::<unsafe extern "C" fn(*mut c_int) -> c_int>("hipGetDeviceCount");
            let mut devices = 0;
            !ours && count.is_ok_and(|count| count(&mut devices) == 0) && devices > 0
        };
        ensure!(
            !has_device,
            ArchMismatch,
            "{path} is AMD's HIP runtime and has a GPU, whose memory anysparse cannot use; preload anysparse's \
             libamdhip64 beside its librocsparse, or use AMD's rocSPARSE"
        );
    }
    Ok(())
}
