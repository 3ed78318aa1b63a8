//! Copies and fills.
//!
//! Declared in `hip/hip-functions.h`.

use super::prelude::*;
use crate::hip::copy::{Pitched, copy, fill, fill_words};

hip_export!(
    /// Copies on the null stream, and waits. The addresses decide the direction, whatever `kind` says. Any copy or fill
    /// that would run past the end of an allocation gives `hipErrorInvalidValue`.
    fn hipMemcpy(dst: *mut c_void, src: *const c_void, size: usize, kind: hipMemcpyKind) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), kind, None)
    }

    /// Queues a copy.
    fn hipMemcpyAsync(
        dst: *mut c_void, src: *const c_void, size: usize, kind: hipMemcpyKind, stream: hipStream_t,
    ) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), kind, Some(stream))
    }

    /// Queues a copy, and then does as `hipStreamSynchronize`, unless the stream is being captured.
    fn hipMemcpyWithStream(
        dst: *mut c_void, src: *const c_void, size: usize, kind: hipMemcpyKind, stream: hipStream_t,
    ) -> hipError_t {
        let is_captured = graph::capture_info(stream)?.0 != 0;
        copy(Pitched::one(dst, size), Pitched::one(src, size), kind, Some(stream))?;
        if is_captured { Ok(()) } else { stream::synchronize(stream) }
    }

    /// `hipMemcpy` from the host to a device.
    fn hipMemcpyHtoD(dst: *mut c_void, src: *const c_void, size: usize) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, None)
    }

    /// `hipMemcpyAsync` from the host to a device.
    fn hipMemcpyHtoDAsync(dst: *mut c_void, src: *const c_void, size: usize, stream: hipStream_t) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, Some(stream))
    }

    /// `hipMemcpy` from a device to the host.
    fn hipMemcpyDtoH(dst: *mut c_void, src: *mut c_void, size: usize) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, None)
    }

    /// `hipMemcpyAsync` from a device to the host.
    fn hipMemcpyDtoHAsync(dst: *mut c_void, src: *mut c_void, size: usize, stream: hipStream_t) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, Some(stream))
    }

    /// `hipMemcpy` within or between devices.
    fn hipMemcpyDtoD(dst: *mut c_void, src: *mut c_void, size: usize) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, None)
    }

    /// `hipMemcpyAsync` within or between devices.
    fn hipMemcpyDtoDAsync(dst: *mut c_void, src: *mut c_void, size: usize, stream: hipStream_t) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, Some(stream))
    }

    /// Copies `height` rows of `width` bytes on the null stream, and waits.
    fn hipMemcpy2D(
        dst: *mut c_void, dpitch: usize, src: *const c_void, spitch: usize, width: usize, height: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t {
        copy(Pitched::new(dst, dpitch, width, height), Pitched::new(src, spitch, width, height), kind, None)
    }

    /// Queues a copy of `height` rows of `width` bytes.
    fn hipMemcpy2DAsync(
        dst: *mut c_void, dpitch: usize, src: *const c_void, spitch: usize, width: usize, height: usize,
        kind: hipMemcpyKind, stream: hipStream_t,
    ) -> hipError_t {
        copy(Pitched::new(dst, dpitch, width, height), Pitched::new(src, spitch, width, height), kind, Some(stream))
    }

    /// Sets each byte to the low byte of `value` on the null stream, and waits.
    fn hipMemset(dst: *mut c_void, value: c_int, size: usize) -> hipError_t {
        fill(Pitched::one(dst, size), value, None)
    }

    /// Queues a fill.
    fn hipMemsetAsync(dst: *mut c_void, value: c_int, size: usize, stream: hipStream_t) -> hipError_t {
        fill(Pitched::one(dst, size), value, Some(stream))
    }

    /// Fills `height` rows of `width` bytes on the null stream, and waits.
    fn hipMemset2D(dst: *mut c_void, pitch: usize, value: c_int, width: usize, height: usize) -> hipError_t {
        fill(Pitched::new(dst, pitch, width, height), value, None)
    }

    /// Queues a fill of `height` rows of `width` bytes.
    fn hipMemset2DAsync(
        dst: *mut c_void, pitch: usize, value: c_int, width: usize, height: usize, stream: hipStream_t,
    ) -> hipError_t {
        fill(Pitched::new(dst, pitch, width, height), value, Some(stream))
    }

    /// Sets `count` 32-bit words to `value` on the null stream, and waits.
    fn hipMemsetD32(dst: *mut c_void, value: c_int, count: usize) -> hipError_t {
        fill_words(dst, value, count, None)
    }

    /// Queues a fill of `count` 32-bit words.
    fn hipMemsetD32Async(dst: *mut c_void, value: c_int, count: usize, stream: hipStream_t) -> hipError_t {
        fill_words(dst, value, count, Some(stream))
    }
);
