//! `hipError_t`, which says more than a rocSPARSE status can.

use crate::base::{Error, Status};
use std::ffi::{CStr, c_uint};

#[allow(non_camel_case_types)]
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct hipError_t(pub c_uint);

/// As `c_constants!`, with the phrase that explains each code.
macro_rules! error_codes {
    (
        $(#[$doc:meta])* hipError_t: c_uint
        { $($name:ident = $value:literal: $meaning:literal $(=> $($enumerator:ident)|+)?,)+ }
    ) => {
        #[allow(non_upper_case_globals)]
        impl hipError_t {
            $(pub const $name: Self = Self($value);)+

            /// The C enumerator, and a phrase that explains it.
            pub fn texts(self) -> Option<(&'static CStr, &'static CStr)> {
                let (name, meaning) = match self {
                    $(Self::$name => (concat!(stringify!($name), "\0"), $meaning),)+
                    _ => return None,
                };
                Some((CStr::from_bytes_with_nul(name.as_bytes()).ok()?, meaning))
            }
        }
    };
}

// The CUDA driver gives each of these the same number, where it has one.
error_codes! {
    /// What a call returns. `hipGetErrorString` gives these phrases.
    hipError_t: c_uint {
        hipSuccess = 0: c"no error",
        hipErrorInvalidValue = 1: c"invalid argument",
        hipErrorOutOfMemory = 2: c"out of memory" => hipErrorOutOfMemory | hipErrorMemoryAllocation,
        hipErrorNotInitialized = 3: c"the runtime could not start"
            => hipErrorNotInitialized | hipErrorInitializationError,
        hipErrorDeinitialized = 4: c"the driver is shutting down",
        hipErrorProfilerDisabled = 5: c"profiling is off",
        hipErrorProfilerNotInitialized = 6: c"the profiler is not set up",
        hipErrorProfilerAlreadyStarted = 7: c"the profiler is running already",
        hipErrorProfilerAlreadyStopped = 8: c"the profiler has stopped already",
        hipErrorInvalidConfiguration = 9: c"the launch configuration is not valid",
        hipErrorInvalidPitchValue = 12: c"a pitch is shorter than a row",
        hipErrorInvalidSymbol = 13: c"no such device symbol",
        hipErrorInvalidDevicePointer = 17: c"not a device pointer",
        hipErrorInvalidMemcpyDirection = 21: c"no such direction of copy",
        hipErrorInsufficientDriver = 35: c"the driver is too old",
        hipErrorMissingConfiguration = 52: c"the launch has no configuration",
        hipErrorPriorLaunchFailure = 53: c"an earlier launch failed",
        hipErrorInvalidDeviceFunction = 98: c"no such device function",
        hipErrorNoDevice = 100: c"there is no usable device",
        hipErrorInvalidDevice = 101: c"no device has that number",
        hipErrorInvalidImage = 200: c"the kernel's code is not valid",
        hipErrorInvalidContext = 201: c"the device context is not valid",
        hipErrorContextAlreadyCurrent = 202: c"the context is current already",
        hipErrorMapFailed = 205: c"the resource could not be mapped"
            => hipErrorMapFailed | hipErrorMapBufferObjectFailed,
        hipErrorUnmapFailed = 206: c"the resource could not be unmapped",
        hipErrorArrayIsMapped = 207: c"the array is still mapped",
        hipErrorAlreadyMapped = 208: c"the resource is mapped already",
        hipErrorNoBinaryForGpu = 209: c"the kernel cannot run on this device",
        hipErrorAlreadyAcquired = 210: c"the resource is acquired already",
        hipErrorNotMapped = 211: c"the resource is not mapped",
        hipErrorNotMappedAsArray = 212: c"the resource is not mapped as an array",
        hipErrorNotMappedAsPointer = 213: c"the resource is not mapped as a pointer",
        hipErrorECCNotCorrectable = 214: c"device memory has an error that cannot be corrected",
        hipErrorUnsupportedLimit = 215: c"the device has no such limit",
        hipErrorContextAlreadyInUse = 216: c"another thread has exclusive use of the device",
        hipErrorPeerAccessUnsupported = 217: c"the devices cannot reach each other",
        hipErrorInvalidKernelFile = 218: c"the kernel's file is not valid",
        hipErrorInvalidGraphicsContext = 219: c"the graphics context is not valid",
        hipErrorInvalidSource = 300: c"the kernel's source is not valid",
        hipErrorFileNotFound = 301: c"no such file",
        hipErrorSharedObjectSymbolNotFound = 302: c"a shared object lacks a symbol",
        hipErrorSharedObjectInitFailed = 303: c"a shared object could not start",
        hipErrorOperatingSystem = 304: c"a system call failed",
        hipErrorInvalidHandle = 400: c"no such stream, event or graph"
            => hipErrorInvalidHandle | hipErrorInvalidResourceHandle,
        hipErrorIllegalState = 401: c"the object's state does not allow the call",
        hipErrorNotFound = 500: c"not found",
        hipErrorNotReady = 600: c"the work has not finished",
        hipErrorIllegalAddress = 700: c"a kernel used a bad address",
        hipErrorLaunchOutOfResources = 701: c"a kernel needs more than the device has",
        hipErrorLaunchTimeOut = 702: c"a kernel ran for too long",
        hipErrorPeerAccessAlreadyEnabled = 704: c"peer access is on already",
        hipErrorPeerAccessNotEnabled = 705: c"peer access is off",
        hipErrorSetOnActiveProcess = 708: c"the device is in use, so the setting cannot change",
        hipErrorContextIsDestroyed = 709: c"the device has been reset",
        hipErrorAssert = 710: c"an assertion failed in a kernel",
        hipErrorHostMemoryAlreadyRegistered = 712: c"the memory is registered already",
        hipErrorHostMemoryNotRegistered = 713: c"the memory is not registered",
        hipErrorLaunchFailure = 719: c"a kernel failed",
        hipErrorCooperativeLaunchTooLarge = 720: c"a cooperative launch has too many blocks",
        hipErrorNotSupported = 801: c"the call is not supported",
        hipErrorStreamCaptureUnsupported = 900: c"the call is not allowed in a capture",
        hipErrorStreamCaptureInvalidated = 901: c"an earlier error made the capture invalid",
        hipErrorStreamCaptureMerge = 902: c"the call would merge two captures",
        hipErrorStreamCaptureUnmatched = 903: c"the capture began on another stream",
        hipErrorStreamCaptureUnjoined = 904: c"a stream that forked from the capture has not rejoined it",
        hipErrorStreamCaptureIsolation = 905: c"captured work would depend on work outside the capture",
        hipErrorStreamCaptureImplicit = 906: c"the null stream would depend on a capture",
        hipErrorCapturedEvent = 907: c"the event was last recorded in a capture",
        hipErrorStreamCaptureWrongThread = 908: c"the capture began on another thread",
        hipErrorGraphExecUpdateFailure = 910: c"the graph could not be updated",
        hipErrorUnknown = 999: c"unknown error",
        hipErrorRuntimeMemory = 1052: c"a memory operation inside the runtime failed",
        hipErrorRuntimeOther = 1053: c"the runtime failed",
        hipErrorTbd = 1054: c"an error that has no code of its own",
    }
}

#[derive(Clone)]
pub struct Failure {
    pub code: hipError_t,
    pub error: Error,
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error.status {
            Status::InvalidValue | Status::InvalidPointer | Status::InvalidSize => hipError_t::hipErrorInvalidValue,
            Status::MemoryError => hipError_t::hipErrorOutOfMemory,
            Status::ArchMismatch => hipError_t::hipErrorNoDevice,
            Status::NotImplemented => hipError_t::hipErrorNotSupported,
            // Only a kernel that has failed in its run gives this.
            Status::ThrownException => hipError_t::hipErrorLaunchFailure,
            _ => hipError_t::hipErrorUnknown,
        };
        Self { code, error }
    }
}

/// `failure!(hipErrorInvalidDevice, "there is no device {device}")`
macro_rules! failure {
    ($code:ident, $($message:tt)+) => {
        $crate::hip::Failure {
            code: $crate::hip::hipError_t::$code,
            error: error!(InvalidValue, $($message)+),
        }
    };
}

/// Returns `failure!(..)` unless the condition holds.
macro_rules! require {
    ($condition:expr, $code:ident, $($message:tt)+) => {
        if !$condition {
            return Err(failure!($code, $($message)+));
        }
    };
}

/// Where the C caller wants a result. It is not null.
pub struct Place<T>(*mut T);

impl<T> Place<T> {
    /// # Safety
    /// `pointer` is null, or can be written until the call returns.
    pub unsafe fn new(name: &str, pointer: *mut T) -> Outcome<Self> {
        require!(!pointer.is_null(), hipErrorInvalidValue, "{name} is null");
        Ok(Self(pointer))
    }

    pub fn set(&self, value: T) {
        // SAFETY: the promise given to `new`.
        unsafe { self.0.write(value) }
    }
}
