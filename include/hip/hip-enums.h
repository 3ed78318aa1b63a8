/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef HIP_HIP_ENUMS_H
#define HIP_HIP_ENUMS_H

/**
 * The attributes that `hipDeviceGetAttribute` knows. It gives 0 for HIP's other attributes.
 */
typedef enum hipDeviceAttribute_t {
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
} hipDeviceAttribute_t;

/**
 * What a call returns. `hipGetErrorString` gives these phrases.
 */
typedef enum hipError_t {
  /**
   * no error
   */
  hipSuccess = 0,
  /**
   * invalid argument
   */
  hipErrorInvalidValue = 1,
  /**
   * out of memory
   */
  hipErrorOutOfMemory = 2,
  /**
   * out of memory
   */
  hipErrorMemoryAllocation = 2,
  /**
   * the runtime could not start
   */
  hipErrorNotInitialized = 3,
  /**
   * the runtime could not start
   */
  hipErrorInitializationError = 3,
  /**
   * the driver is shutting down
   */
  hipErrorDeinitialized = 4,
  /**
   * profiling is off
   */
  hipErrorProfilerDisabled = 5,
  /**
   * the profiler is not set up
   */
  hipErrorProfilerNotInitialized = 6,
  /**
   * the profiler is running already
   */
  hipErrorProfilerAlreadyStarted = 7,
  /**
   * the profiler has stopped already
   */
  hipErrorProfilerAlreadyStopped = 8,
  /**
   * the launch configuration is not valid
   */
  hipErrorInvalidConfiguration = 9,
  /**
   * a pitch is shorter than a row
   */
  hipErrorInvalidPitchValue = 12,
  /**
   * no such device symbol
   */
  hipErrorInvalidSymbol = 13,
  /**
   * not a device pointer
   */
  hipErrorInvalidDevicePointer = 17,
  /**
   * no such direction of copy
   */
  hipErrorInvalidMemcpyDirection = 21,
  /**
   * the driver is too old
   */
  hipErrorInsufficientDriver = 35,
  /**
   * the launch has no configuration
   */
  hipErrorMissingConfiguration = 52,
  /**
   * an earlier launch failed
   */
  hipErrorPriorLaunchFailure = 53,
  /**
   * no such device function
   */
  hipErrorInvalidDeviceFunction = 98,
  /**
   * there is no usable device
   */
  hipErrorNoDevice = 100,
  /**
   * no device has that number
   */
  hipErrorInvalidDevice = 101,
  /**
   * the kernel's code is not valid
   */
  hipErrorInvalidImage = 200,
  /**
   * the device context is not valid
   */
  hipErrorInvalidContext = 201,
  /**
   * the context is current already
   */
  hipErrorContextAlreadyCurrent = 202,
  /**
   * the resource could not be mapped
   */
  hipErrorMapFailed = 205,
  /**
   * the resource could not be mapped
   */
  hipErrorMapBufferObjectFailed = 205,
  /**
   * the resource could not be unmapped
   */
  hipErrorUnmapFailed = 206,
  /**
   * the array is still mapped
   */
  hipErrorArrayIsMapped = 207,
  /**
   * the resource is mapped already
   */
  hipErrorAlreadyMapped = 208,
  /**
   * the kernel cannot run on this device
   */
  hipErrorNoBinaryForGpu = 209,
  /**
   * the resource is acquired already
   */
  hipErrorAlreadyAcquired = 210,
  /**
   * the resource is not mapped
   */
  hipErrorNotMapped = 211,
  /**
   * the resource is not mapped as an array
   */
  hipErrorNotMappedAsArray = 212,
  /**
   * the resource is not mapped as a pointer
   */
  hipErrorNotMappedAsPointer = 213,
  /**
   * device memory has an error that cannot be corrected
   */
  hipErrorECCNotCorrectable = 214,
  /**
   * the device has no such limit
   */
  hipErrorUnsupportedLimit = 215,
  /**
   * another thread has exclusive use of the device
   */
  hipErrorContextAlreadyInUse = 216,
  /**
   * the devices cannot reach each other
   */
  hipErrorPeerAccessUnsupported = 217,
  /**
   * the kernel's file is not valid
   */
  hipErrorInvalidKernelFile = 218,
  /**
   * the graphics context is not valid
   */
  hipErrorInvalidGraphicsContext = 219,
  /**
   * the kernel's source is not valid
   */
  hipErrorInvalidSource = 300,
  /**
   * no such file
   */
  hipErrorFileNotFound = 301,
  /**
   * a shared object lacks a symbol
   */
  hipErrorSharedObjectSymbolNotFound = 302,
  /**
   * a shared object could not start
   */
  hipErrorSharedObjectInitFailed = 303,
  /**
   * a system call failed
   */
  hipErrorOperatingSystem = 304,
  /**
   * no such stream, event or graph
   */
  hipErrorInvalidHandle = 400,
  /**
   * no such stream, event or graph
   */
  hipErrorInvalidResourceHandle = 400,
  /**
   * the object's state does not allow the call
   */
  hipErrorIllegalState = 401,
  /**
   * not found
   */
  hipErrorNotFound = 500,
  /**
   * the work has not finished
   */
  hipErrorNotReady = 600,
  /**
   * a kernel used a bad address
   */
  hipErrorIllegalAddress = 700,
  /**
   * a kernel needs more than the device has
   */
  hipErrorLaunchOutOfResources = 701,
  /**
   * a kernel ran for too long
   */
  hipErrorLaunchTimeOut = 702,
  /**
   * peer access is on already
   */
  hipErrorPeerAccessAlreadyEnabled = 704,
  /**
   * peer access is off
   */
  hipErrorPeerAccessNotEnabled = 705,
  /**
   * the device is in use, so the setting cannot change
   */
  hipErrorSetOnActiveProcess = 708,
  /**
   * the device has been reset
   */
  hipErrorContextIsDestroyed = 709,
  /**
   * an assertion failed in a kernel
   */
  hipErrorAssert = 710,
  /**
   * the memory is registered already
   */
  hipErrorHostMemoryAlreadyRegistered = 712,
  /**
   * the memory is not registered
   */
  hipErrorHostMemoryNotRegistered = 713,
  /**
   * a kernel failed
   */
  hipErrorLaunchFailure = 719,
  /**
   * a cooperative launch has too many blocks
   */
  hipErrorCooperativeLaunchTooLarge = 720,
  /**
   * the call is not supported
   */
  hipErrorNotSupported = 801,
  /**
   * the call is not allowed in a capture
   */
  hipErrorStreamCaptureUnsupported = 900,
  /**
   * an earlier error made the capture invalid
   */
  hipErrorStreamCaptureInvalidated = 901,
  /**
   * the call would merge two captures
   */
  hipErrorStreamCaptureMerge = 902,
  /**
   * the capture began on another stream
   */
  hipErrorStreamCaptureUnmatched = 903,
  /**
   * a stream that forked from the capture has not rejoined it
   */
  hipErrorStreamCaptureUnjoined = 904,
  /**
   * captured work would depend on work outside the capture
   */
  hipErrorStreamCaptureIsolation = 905,
  /**
   * the null stream would depend on a capture
   */
  hipErrorStreamCaptureImplicit = 906,
  /**
   * the event was last recorded in a capture
   */
  hipErrorCapturedEvent = 907,
  /**
   * the capture began on another thread
   */
  hipErrorStreamCaptureWrongThread = 908,
  /**
   * the graph could not be updated
   */
  hipErrorGraphExecUpdateFailure = 910,
  /**
   * unknown error
   */
  hipErrorUnknown = 999,
  /**
   * a memory operation inside the runtime failed
   */
  hipErrorRuntimeMemory = 1052,
  /**
   * the runtime failed
   */
  hipErrorRuntimeOther = 1053,
  /**
   * an error that has no code of its own
   */
  hipErrorTbd = 1054,
} hipError_t;

/**
 * How a graph is launched.
 */
typedef enum hipGraphInstantiateFlags {
  hipGraphInstantiateFlagAutoFreeOnLaunch = 1,
} hipGraphInstantiateFlags;

/**
 * The limits on a program's own kernels.
 */
typedef enum hipLimit_t {
  hipLimitStackSize = 0,
  hipLimitPrintfFifoSize = 1,
  hipLimitMallocHeapSize = 2,
} hipLimit_t;

/**
 * The direction of a copy. anysparse works out the real direction from the addresses.
 */
typedef enum hipMemcpyKind {
  hipMemcpyHostToHost = 0,
  hipMemcpyHostToDevice = 1,
  hipMemcpyDeviceToHost = 2,
  hipMemcpyDeviceToDevice = 3,
  hipMemcpyDefault = 4,
  hipMemcpyDeviceToDeviceNoCU = 1024,
} hipMemcpyKind;

/**
 * What kind of memory an address is in.
 */
typedef enum hipMemoryType {
  hipMemoryTypeUnregistered = 0,
  hipMemoryTypeHost = 1,
  hipMemoryTypeDevice = 2,
  hipMemoryTypeManaged = 3,
  hipMemoryTypeArray = 10,
  hipMemoryTypeUnified = 11,
} hipMemoryType;

/**
 * Which calls are refused while a stream is being captured.
 */
typedef enum hipStreamCaptureMode {
  hipStreamCaptureModeGlobal = 0,
  hipStreamCaptureModeThreadLocal = 1,
  hipStreamCaptureModeRelaxed = 2,
} hipStreamCaptureMode;

/**
 * Whether a stream is being captured.
 */
typedef enum hipStreamCaptureStatus {
  hipStreamCaptureStatusNone = 0,
  hipStreamCaptureStatusActive = 1,
  hipStreamCaptureStatusInvalidated = 2,
} hipStreamCaptureStatus;

#endif  /* HIP_HIP_ENUMS_H */
