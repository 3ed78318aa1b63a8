//! The CUDA driver's entry points.
//!
//! The types are cudarc's, but the table is ours. cudarc's panics when a library or symbol is missing, prefers a
//! toolkit's stub to the driver, and returns results as a Rust enum that a newer driver's codes would not fit.

use crate::base::{Error, Result, Status, settings, without_fork};
pub use cudarc::driver::sys::*;
use libloading::Library;
use std::{
    ffi::{CStr, c_char, c_int, c_uint, c_void},
    ptr,
    sync::OnceLock,
};

/// A `CUresult`.
#[repr(transparent)]
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub c_uint);

impl Code {
    pub const SUCCESS: Self = Self(CUresult::CUDA_SUCCESS as c_uint);
    pub const NOT_INITIALIZED: Self = Self(CUresult::CUDA_ERROR_NOT_INITIALIZED as c_uint);
    pub const DEINITIALIZED: Self = Self(CUresult::CUDA_ERROR_DEINITIALIZED as c_uint);
    const OUT_OF_MEMORY: Self = Self(CUresult::CUDA_ERROR_OUT_OF_MEMORY as c_uint);

    /// Whether this is a kernel's fault, after which all CUDA work in the process fails.
    fn is_sticky(self) -> bool {
        matches!(self.0, 700 | 702 | 710 | 714..=719)
    }
}

/// Declares a struct of functions from a shared library, with `bind` to look all of them up.
macro_rules! function_table {
    ($table:ident -> $code:ty { $($name:ident($($argument:ty),*);)+ }) => {
        #[allow(non_snake_case)]
        pub struct $table {
            $(pub $name: unsafe extern "C" fn($($argument),*) -> $code,)+
        }

        impl $table {
            /// The library stays loaded for good.
            fn bind(library: libloading::Library) -> std::result::Result<Self, &'static str> {
                let library = std::mem::ManuallyDrop::new(library);
                // SAFETY: the signatures are those of NVIDIA's headers.
                Ok(Self { $($name: *unsafe { library.get(stringify!($name)) }.map_err(|_| stringify!($name))?,)+ })
            }
        }
    };
}

// Enums that the driver returns are integers here, for the reason above.
function_table! {
    Driver -> Code {
        cuInit(c_uint);
        cuDriverGetVersion(*mut c_int);
        cuGetErrorName(Code, *mut *const c_char);
        cuDeviceGetCount(*mut c_int);
        cuDeviceGetAttribute(*mut c_int, CUdevice_attribute, CUdevice);
        cuDevicePrimaryCtxRetain(*mut CUcontext, CUdevice);
        cuCtxGetCurrent(*mut CUcontext);
        cuCtxGetDevice(*mut CUdevice);
        cuCtxGetId(CUcontext, *mut u64);
        cuCtxPushCurrent_v2(CUcontext);
        cuCtxPopCurrent_v2(*mut CUcontext);
        cuPointerGetAttribute(*mut c_void, CUpointer_attribute, CUdeviceptr);
        cuPointerGetAttributes(c_uint, *const CUpointer_attribute, *const *mut c_void, CUdeviceptr);
        cuMemAlloc_v2(*mut CUdeviceptr, usize);
        cuMemFree_v2(CUdeviceptr);
        cuMemAllocAsync(*mut CUdeviceptr, usize, CUstream);
        cuMemAllocFromPoolAsync(*mut CUdeviceptr, usize, CUmemoryPool, CUstream);
        cuMemPoolCreate(*mut CUmemoryPool, *const CUmemPoolProps);
        cuMemPoolSetAttribute(CUmemoryPool, CUmemPool_attribute, *mut c_void);
        cuMemFreeAsync(CUdeviceptr, CUstream);
        cuMemHostRegister_v2(*mut c_void, usize, c_uint);
        cuMemcpyAsync(CUdeviceptr, CUdeviceptr, usize, CUstream);
        cuMemsetD8Async(CUdeviceptr, u8, usize, CUstream);
        cuStreamGetId(CUstream, *mut u64);
        cuStreamGetCtx(CUstream, *mut CUcontext);
        cuStreamSynchronize(CUstream);
        cuStreamGetCaptureInfo_v2(CUstream, *mut c_uint, *mut u64, *mut CUgraph, *mut *const CUgraphNode, *mut usize);
        cuThreadExchangeStreamCaptureMode(*mut c_uint);
        cuLaunchHostFunc(CUstream, CUhostFn, *mut c_void);
        cuUserObjectCreate(*mut CUuserObject, *mut c_void, CUhostFn, c_uint, c_uint);
        cuGraphRetainUserObject(CUgraph, CUuserObject, c_uint, c_uint);
        cuLibraryLoadData(*mut CUlibrary, *const c_void, *mut c_uint, *mut *mut c_void, c_uint, *mut c_uint, *mut *mut c_void, c_uint);
        cuLibraryGetKernel(*mut CUkernel, CUlibrary, *const c_char);
        cuLaunchKernel(CUkernel, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, CUstream, *mut *mut c_void, *mut *mut c_void);
        // For the HIP runtime.
        cuDeviceGetName(*mut c_char, c_int, CUdevice);
        cuDeviceTotalMem_v2(*mut usize, CUdevice);
        cuDevicePrimaryCtxReset_v2(CUdevice);
        cuCtxSynchronize();
        cuMemGetInfo_v2(*mut usize, *mut usize);
        cuMemAllocManaged(*mut CUdeviceptr, usize, c_uint);
        cuMemHostAlloc(*mut *mut c_void, usize, c_uint);
        cuMemFreeHost(*mut c_void);
        cuMemHostUnregister(*mut c_void);
        cuMemcpy2DAsync_v2(*const CUDA_MEMCPY2D, CUstream);
        cuMemsetD2D8Async(CUdeviceptr, usize, u8, usize, usize, CUstream);
        cuMemsetD32Async(CUdeviceptr, c_uint, usize, CUstream);
        cuStreamCreate(*mut CUstream, c_uint);
        cuStreamDestroy_v2(CUstream);
        cuStreamGetFlags(CUstream, *mut c_uint);
        cuStreamQuery(CUstream);
        cuStreamWaitEvent(CUstream, CUevent, c_uint);
        cuStreamBeginCapture_v2(CUstream, c_uint);
        cuStreamEndCapture(CUstream, *mut CUgraph);
        cuEventCreate(*mut CUevent, c_uint);
        cuEventRecord(CUevent, CUstream);
        cuEventQuery(CUevent);
        cuEventSynchronize(CUevent);
        cuEventElapsedTime(*mut f32, CUevent, CUevent);
        cuEventDestroy_v2(CUevent);
        cuGraphInstantiateWithFlags(*mut CUgraphExec, CUgraph, u64);
        cuGraphLaunch(CUgraphExec, CUstream);
        cuGraphDestroy(CUgraph);
        cuGraphExecDestroy(CUgraphExec);
    }
}

/// Calls the driver, and turns a failure into an `Error` that names the call. Unsafe as that call is.
macro_rules! cu {
    ($driver:expr, $name:ident($($argument:expr),* $(,)?)) => {
        $driver.check(stringify!($name), ($driver.$name)($($argument),*))
    };
}

const FILE: &str = "libcuda.so.1";

impl Driver {
    /// The driver, or why there is none. It is looked for once, and loading it does not start CUDA.
    pub fn get() -> std::result::Result<&'static Self, &'static Error> {
        static DRIVER: OnceLock<Result<Driver>> = OnceLock::new();
        DRIVER.get().unwrap_or_else(|| without_fork(|| DRIVER.get_or_init(Self::load))).as_ref()
    }

    fn load() -> Result<Self> {
        // SAFETY: the driver's initialisers are fit to run in any process.
        let library = unsafe { Library::new(FILE) }.map_err(|_| {
            error!(
                ArchMismatch,
                "no NVIDIA driver: libcuda.so.1 is not on the loader's path; install driver 525 or later"
            )
        })?;
        Self::bind(library)
            .map_err(|name| error!(ArchMismatch, "the NVIDIA driver lacks {name}; install driver 525 or later"))
    }

    /// Whether anyone in the process has started CUDA. The answer can change.
    pub fn is_started(&self) -> bool {
        // SAFETY: the output is a local.
        unsafe { (self.cuDeviceGetCount)(&mut 0) == Code::SUCCESS }
    }

    /// Starts CUDA, and makes sure of a GPU and of a compiler for the first one.
    pub fn usable() -> Result<&'static Self> {
        let driver = Self::get().map_err(Clone::clone)?;
        let mut gpus = 0;
        // SAFETY: the output is a local.
        unsafe { cu!(driver, cuInit(0)).and_then(|()| cu!(driver, cuDeviceGetCount(&mut gpus))) }
            .map_err(|cause| error!(ArchMismatch, "no usable NVIDIA GPU ({}); see nvidia-smi", cause.message))?;
        ensure!(gpus > 0, ArchMismatch, "the NVIDIA driver reports no GPU; see nvidia-smi and CUDA_VISIBLE_DEVICES");
        if settings::get().device != settings::DeviceChoice::Cpu {
            super::Nvrtc::get(driver, 0)?;
        }
        Ok(driver)
    }

    /// The newest CUDA that the driver supports, as 1000 × major + 10 × minor.
    pub fn version(&self) -> Result<c_int> {
        let mut version = 0;
        // SAFETY: the output is a local.
        unsafe { cu!(self, cuDriverGetVersion(&mut version)) }?;
        Ok(version)
    }

    pub fn attribute(&self, device: CUdevice, attribute: CUdevice_attribute) -> Result<c_int> {
        let mut value = 0;
        // SAFETY: the output is a local.
        unsafe { cu!(self, cuDeviceGetAttribute(&mut value, attribute, device)) }?;
        Ok(value)
    }

    /// The GPU's compute capability, as 10 × major + minor.
    pub fn architecture(&self, device: CUdevice) -> Result<c_int> {
        use CUdevice_attribute::*;
        Ok(10 * self.attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?
            + self.attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?)
    }

    #[inline]
    pub fn check(&self, call: &str, code: Code) -> Result {
        if code == Code::SUCCESS { Ok(()) } else { Err(self.explain(call, code)) }
    }

    #[cold]
    fn explain(&self, call: &str, code: Code) -> Error {
        let mut name = ptr::null();
        // SAFETY: the driver gives a static string, or leaves null for a code that it does not know.
        let name = unsafe {
            let _ = (self.cuGetErrorName)(code, &mut name);
            if name.is_null() { c"an unknown error" } else { CStr::from_ptr(name) }
        };
        let (status, advice) = match code {
            Code::OUT_OF_MEMORY => (Status::MemoryError, "; free some GPU memory or use a smaller problem"),
            _ if code.is_sticky() => (
                Status::InternalError,
                "; an earlier kernel in this process faulted, and CUDA fails until the process restarts; \
                 find it with compute-sanitizer or ANYSPARSE_CHECK=1",
            ),
            _ => (Status::InternalError, ""),
        };
        Error::new(status, format_args!("{call} gave {} ({}){advice}", name.to_string_lossy(), code.0))
    }

    /// Runs set-up calls that a graph capture on any thread would otherwise forbid, and be spoilt by.
    pub fn outside_capture<R>(&self, calls: impl FnOnce() -> Result<R>) -> Result<R> {
        let mut mode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED as c_uint;
        // SAFETY: the mode is a local.
        let mut exchange = || unsafe { cu!(self, cuThreadExchangeStreamCaptureMode(&mut mode)) };
        exchange()?;
        let result = calls();
        exchange().and(result)
    }
}
