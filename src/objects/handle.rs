//! The handle: a stream, a pointer mode, and the release that its owner was built for.

use crate::base::{AtomicsMode, Element, Object, PointerMode, Result, ScalarPtr};
use crate::objects::Release;
use crate::runtime::{self, Coefficient, Operation, Output, Stream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

#[allow(non_camel_case_types)]
pub type rocsparse_handle = Object<Handle>;
#[allow(non_camel_case_types)]
pub type rocblas_handle = Object<Handle>;

/// It owns no memory or threads, so it is cheap to make and threads may share one.
pub struct Handle {
    stream: AtomicUsize,
    scalars_on_device: AtomicBool,
    pub release: Release,
    /// Two modes of rocBLAS, which a program can set and read back, and which change no result.
    pub allows_atomics: AtomicBool,
    pub allows_xf32: AtomicBool,
}

impl Handle {
    pub fn new(release: Release) -> Result<Self> {
        runtime::device::prepare()?;
        Ok(Self {
            stream: Stream::NULL.addr().into(),
            scalars_on_device: false.into(),
            release,
            allows_atomics: (release.atomics_mode() == AtomicsMode::Allowed).into(),
            allows_xf32: false.into(),
        })
    }

    #[inline(always)]
    pub fn stream(&self) -> Stream {
        // SAFETY: only `new` and `set_stream` store an address, and that is a `Stream`'s.
        unsafe { Stream::from_addr(self.stream.load(Relaxed)) }
    }

    pub fn set_stream(&self, stream: Stream) {
        self.stream.store(stream.addr(), Relaxed);
    }

    #[inline(always)]
    pub fn pointer_mode(&self) -> PointerMode {
        if self.scalars_on_device.load(Relaxed) { PointerMode::Device } else { PointerMode::Host }
    }

    pub fn set_pointer_mode(&self, mode: PointerMode) {
        self.scalars_on_device.store(mode == PointerMode::Device, Relaxed);
    }

    /// # Safety
    /// `pointer` is not null, and in host mode points to a `T`.
    #[inline(always)]
    pub unsafe fn coefficient<T: Element, U>(&self, pointer: ScalarPtr<U>) -> Coefficient<T> {
        // SAFETY: the caller's promise.
        unsafe { Coefficient::new(self.pointer_mode(), pointer) }
    }

    #[inline(always)]
    pub fn output<T: Element, U>(&self, pointer: *mut U) -> Output<T> {
        Output::new(self.pointer_mode(), pointer)
    }

    /// # Safety
    /// As for `runtime::submit`.
    #[inline(always)]
    pub unsafe fn submit(&self, operation: impl Operation + Send + 'static) -> Result {
        // SAFETY: the caller's promise.
        unsafe { runtime::submit(self.stream(), operation) }
    }

    /// # Safety
    /// As for `runtime::run_now`.
    pub unsafe fn run_now(&self, operation: &mut dyn Operation) -> Result {
        // SAFETY: the caller's promise.
        unsafe { runtime::run_now(self.stream(), operation) }
    }

    /// # Safety
    /// As for `runtime::run_unless_capturing`.
    pub unsafe fn run_unless_capturing(&self, operation: &mut dyn Operation) -> Result<bool> {
        // SAFETY: both functions ask the same of the arrays.
        unsafe { runtime::run_unless_capturing(self.stream(), operation) }
    }
}
