//! Streams. On NVIDIA a `hipStream_t` is a `CUstream`. On the CPU it is only a name, since work runs as it is
//! submitted.

use super::{fault, graph, place, strict};
use crate::backend::cuda::driver::CUstream;
use crate::base::Result;
use std::fmt;

#[allow(non_camel_case_types)]
pub type hipStream_t = Stream;

/// Passed to and from C as a pointer. One that is neither a default nor a CPU stream is a stream of the CUDA driver's.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stream(usize);

impl Stream {
    pub const NULL: Self = Self(0);
    pub const PER_THREAD: Self = Self(2);

    /// # Safety
    /// The address came from a `Stream`, from the driver, or from the table of CPU streams.
    #[inline(always)]
    pub unsafe fn from_addr(address: usize) -> Self {
        Self(address)
    }

    #[inline(always)]
    pub fn addr(self) -> usize {
        self.0
    }

    /// Whether this is the null, the legacy or the per-thread stream, which every device has.
    pub fn is_default(self) -> bool {
        self.0 <= 2
    }

    /// CPU streams are the odd numbers from 3. CUDA's are aligned addresses, besides 0, 1 and 2.
    pub fn is_host(self) -> bool {
        self.0 % 2 == 1 && !self.is_default()
    }

    /// The name under which a capture on the CPU knows the stream. Each thread's per-thread stream has its own.
    pub fn distinct(self) -> Self {
        // SAFETY: a plain query. It gives an address, far above the numbers of created streams.
        if self == Self::PER_THREAD { Self(unsafe { libc::pthread_self() } as usize | 1) } else { self }
    }

    /// Where GPU work for this stream goes.
    pub fn cuda(self) -> CUstream {
        (if self.is_host() { 0 } else { self.0 }) as CUstream
    }

    /// Waits for the stream's work, and reports the first error that deferred work has met since the last wait.
    pub fn synchronize(self) -> Result {
        const CAPTURING: &str = "the stream is being captured; end the capture before waiting for it";
        ensure!(!graph::is_capturing(self), InvalidValue, "{CAPTURING}");
        for queue in place::queues(self)? {
            let queue = queue?;
            ensure!(!queue.is_capturing()?, InvalidValue, "{CAPTURING}");
            queue.synchronize()?;
        }
        strict::wait_for_stream(self);
        fault::take(Some(self))
    }
}

impl fmt::Display for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", self.0)
    }
}
