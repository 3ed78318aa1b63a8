//! The enums of HIP 6 that its calls take and give, besides `hipError_t`.

use std::ffi::{c_int, c_uint};

c_constants! {
    /// The direction of a copy. anysparse works out the real direction from the addresses.
    hipMemcpyKind: c_int {
        hipMemcpyHostToHost = 0,
        hipMemcpyHostToDevice = 1,
        hipMemcpyDeviceToHost = 2,
        hipMemcpyDeviceToDevice = 3,
        hipMemcpyDefault = 4,
        hipMemcpyDeviceToDeviceNoCU = 1024,
    }
}

c_constants! {
    /// What kind of memory an address is in.
    hipMemoryType: c_int {
        hipMemoryTypeUnregistered = 0,
        hipMemoryTypeHost = 1,
        hipMemoryTypeDevice = 2,
        hipMemoryTypeManaged = 3,
        hipMemoryTypeArray = 10,
        hipMemoryTypeUnified = 11,
    }
}

c_constants! {
    /// Which calls are refused while a stream is being captured.
    hipStreamCaptureMode: c_uint {
        hipStreamCaptureModeGlobal = 0,
        hipStreamCaptureModeThreadLocal = 1,
        hipStreamCaptureModeRelaxed = 2,
    }
}

c_constants! {
    /// Whether a stream is being captured.
    hipStreamCaptureStatus: c_uint {
        hipStreamCaptureStatusNone = 0,
        hipStreamCaptureStatusActive = 1,
        hipStreamCaptureStatusInvalidated = 2,
    }
}

c_constants! {
    /// How a graph is launched.
    hipGraphInstantiateFlags: u64 {
        hipGraphInstantiateFlagAutoFreeOnLaunch = 1,
    }
}

c_constants! {
    /// The limits on a program's own kernels.
    hipLimit_t: c_int {
        hipLimitStackSize = 0,
        hipLimitPrintfFifoSize = 1,
        hipLimitMallocHeapSize = 2,
    }
}

c_constants! {
    /// The attributes that `hipDeviceGetAttribute` knows. It gives 0 for HIP's other attributes.
    hipDeviceAttribute_t: c_int {
        hipDeviceAttributeEccEnabled = 0,
        hipDeviceAttributeAsyncEngineCount = 2,
        hipDeviceAttributeCanMapHostMemory = 3,
        hipDeviceAttributeClockRate = 5,
        hipDeviceAttributeComputeMode = 6,
        hipDeviceAttributeConcurrentKernels = 8,
        hipDeviceAttributeConcurrentManagedAccess = 9,
        hipDeviceAttributeCooperativeLaunch = 10,
        hipDeviceAttributeDirectManagedMemAccessFromHost = 13,
        hipDeviceAttributeIntegrated = 16,
        hipDeviceAttributeIsMultiGpuBoard = 17,
        hipDeviceAttributeKernelExecTimeout = 18,
        hipDeviceAttributeL2CacheSize = 19,
        hipDeviceAttributeComputeCapabilityMajor = 23,
        hipDeviceAttributeManagedMemory = 24,
        hipDeviceAttributeMaxBlockDimX = 26,
        hipDeviceAttributeMaxBlockDimY = 27,
        hipDeviceAttributeMaxBlockDimZ = 28,
        hipDeviceAttributeMaxGridDimX = 29,
        hipDeviceAttributeMaxGridDimY = 30,
        hipDeviceAttributeMaxGridDimZ = 31,
        hipDeviceAttributeMaxThreadsPerBlock = 56,
        hipDeviceAttributeMaxThreadsPerMultiProcessor = 57,
        hipDeviceAttributeMaxPitch = 58,
        hipDeviceAttributeMemoryBusWidth = 59,
        hipDeviceAttributeMemoryClockRate = 60,
        hipDeviceAttributeComputeCapabilityMinor = 61,
        hipDeviceAttributeMultiprocessorCount = 63,
        hipDeviceAttributePageableMemoryAccess = 65,
        hipDeviceAttributePciBusId = 67,
        hipDeviceAttributePciDeviceId = 68,
        hipDeviceAttributePciDomainID = 69,
        hipDeviceAttributeMaxRegistersPerBlock = 71,
        hipDeviceAttributeMaxSharedMemoryPerBlock = 74,
        hipDeviceAttributeTotalConstantMemory = 83,
        hipDeviceAttributeUnifiedAddressing = 85,
        hipDeviceAttributeWarpSize = 87,
        hipDeviceAttributeMemoryPoolsSupported = 88,
        hipDeviceAttributeHostRegisterSupported = 90,
        hipDeviceAttributeMaxSharedMemoryPerMultiprocessor = 10002,
    }
}
