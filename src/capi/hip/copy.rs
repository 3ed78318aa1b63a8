//! Copies and fills.
//!
//! Declared in `hip/hip-functions.h`.

use super::prelude::*;
use crate::hip::copy::{Pitched, copy, fill, fill_words};

hip_export!(
    /// Copies `size` bytes on the null stream, and waits for the copy to finish. The call works out the direction from
    /// the addresses, whichever direction `kind` names. This call, and every other copy or memset, returns
    /// `hipErrorInvalidValue` if it would run past the end of an allocation.
    fn hipMemcpy(dst: *mut c_void, src: *const c_void, size: usize, kind: hipMemcpyKind) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), kind, None)
    }

    /// Queues a copy of `size` bytes on `stream`.
    fn hipMemcpyAsync(
        dst: *mut c_void, src: *const c_void, size: usize, kind: hipMemcpyKind, stream: hipStream_t,
    ) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), kind, Some(stream))
    }

    /// Queues a copy on `stream`, and then waits as `hipStreamSynchronize` does. The call does not wait if the stream
    /// is being captured.
    fn hipMemcpyWithStream(
        dst: *mut c_void, src: *const c_void, size: usize, kind: hipMemcpyKind, stream: hipStream_t,
    ) -> hipError_t {
        let is_captured = graph::capture_info(stream)?.0 != 0;
        copy(Pitched::one(dst, size), Pitched::one(src, size), kind, Some(stream))?;
        if is_captured { Ok(()) } else { stream::synchronize(stream) }
    }

    /// Copies from the host to a device, as `hipMemcpy` does.
    fn hipMemcpyHtoD(dst: *mut c_void, src: *const c_void, size: usize) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, None)
    }

    /// Queues a copy from the host to a device, as `hipMemcpyAsync` does.
    fn hipMemcpyHtoDAsync(dst: *mut c_void, src: *const c_void, size: usize, stream: hipStream_t) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, Some(stream))
    }

    /// Copies from a device to the host, as `hipMemcpy` does.
    fn hipMemcpyDtoH(dst: *mut c_void, src: *mut c_void, size: usize) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, None)
    }

    /// Queues a copy from a device to the host, as `hipMemcpyAsync` does.
    fn hipMemcpyDtoHAsync(dst: *mut c_void, src: *mut c_void, size: usize, stream: hipStream_t) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, Some(stream))
    }

    /// Copies within a device or between two devices, as `hipMemcpy` does.
    fn hipMemcpyDtoD(dst: *mut c_void, src: *mut c_void, size: usize) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, None)
    }

    /// Queues a copy within a device or between two devices, as `hipMemcpyAsync` does.
    fn hipMemcpyDtoDAsync(dst: *mut c_void, src: *mut c_void, size: usize, stream: hipStream_t) -> hipError_t {
        copy(Pitched::one(dst, size), Pitched::one(src, size), hipMemcpyDefault, Some(stream))
    }

    /// Copies `height` rows of `width` bytes on the null stream, and waits for the copy to finish.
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

    /// Sets `size` bytes to the low byte of `value` on the null stream, and waits for that to finish.
    fn hipMemset(dst: *mut c_void, value: c_int, size: usize) -> hipError_t {
        fill(Pitched::one(dst, size), value, None)
    }

    /// Queues work on `stream` that sets `size` bytes to the low byte of `value`.
    fn hipMemsetAsync(dst: *mut c_void, value: c_int, size: usize, stream: hipStream_t) -> hipError_t {
        fill(Pitched::one(dst, size), value, Some(stream))
    }

    /// Sets `height` rows of `width` bytes to the low byte of `value` on the null stream, and waits for that to finish.
    fn hipMemset2D(dst: *mut c_void, pitch: usize, value: c_int, width: usize, height: usize) -> hipError_t {
        fill(Pitched::new(dst, pitch, width, height), value, None)
    }

    /// Queues work on `stream` that sets `height` rows of `width` bytes to the low byte of `value`.
    fn hipMemset2DAsync(
        dst: *mut c_void, pitch: usize, value: c_int, width: usize, height: usize, stream: hipStream_t,
    ) -> hipError_t {
        fill(Pitched::new(dst, pitch, width, height), value, Some(stream))
    }

    /// Sets `count` 32-bit words to `value` on the null stream, and waits for that to finish.
    fn hipMemsetD32(dst: *mut c_void, value: c_int, count: usize) -> hipError_t {
        fill_words(dst, value, count, None)
    }

    /// Queues work on `stream` that sets `count` 32-bit words to `value`.
    fn hipMemsetD32Async(dst: *mut c_void, value: c_int, count: usize, stream: hipStream_t) -> hipError_t {
        fill_words(dst, value, count, Some(stream))
    }
);
