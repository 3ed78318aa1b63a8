//! Scalar arguments and results, which the pointer mode puts on the host or beside the arrays.

use super::{Arrays, Owner};
use crate::backend::cuda::Queue;
use crate::base::{Element, PointerMode, Ptr, Result, ScalarPtr};

/// An input such as `alpha`. In host mode it is read during the call; in device mode, when the work runs.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Coefficient<T> {
    /// Null in host mode.
    pointer: Ptr<T>,
    value: T,
}

kernel_struct!(Coefficient<T: Element> { pointer, value });

impl<T: Element> Coefficient<T> {
    pub fn constant(value: T) -> Self {
        Self { pointer: Ptr::NULL, value }
    }

    /// # Safety
    /// `pointer` is not null, and in host mode points to a `T`.
    #[inline(always)]
    pub unsafe fn new<U>(mode: PointerMode, pointer: ScalarPtr<U>) -> Self {
        match mode {
            // SAFETY: the caller's promise.
            PointerMode::Host => Self::constant(unsafe { pointer.0.cast::<T>().read() }),
            PointerMode::Device => Self { pointer: Ptr::new(pointer.0), value: T::default() },
        }
    }

    /// The value, in host mode.
    #[inline(always)]
    pub fn known(&self) -> Option<T> {
        self.pointer.is_null().then_some(self.value)
    }

    /// # Safety
    /// The operation is running on the CPU.
    #[inline(always)]
    pub unsafe fn get(&self) -> T {
        // SAFETY: on the CPU, all that the operation listed is in host memory.
        self.known().unwrap_or_else(|| unsafe { self.pointer.get(0) })
    }

    pub fn list(&mut self, name: &'static str, list: &mut Arrays<'_>) {
        list.reads(name, &mut self.pointer, 1);
    }
}

/// A result such as a dot product or a count.
#[derive(Clone, Copy)]
pub struct Output<T> {
    pointer: Ptr<T>,
    mode: PointerMode,
}

impl<T: Element> Output<T> {
    pub fn new<U>(mode: PointerMode, pointer: *mut U) -> Self {
        Self { pointer: Ptr::new(pointer), mode }
    }

    /// # Safety
    /// The operation is running on the CPU, and the pointer is not null.
    #[inline(always)]
    pub unsafe fn set(&self, value: T) {
        // SAFETY: the caller's promise.
        unsafe { self.pointer.set(0, value) }
    }

    pub fn is_on_host(&self) -> bool {
        self.mode == PointerMode::Host
    }

    /// `set`, for an operation that is running on the queue. In device mode it waits for the stream.
    ///
    /// # Safety
    /// The pointer is not null.
    pub unsafe fn put(&self, queue: &Queue, mut value: T) -> Result {
        // SAFETY: the mode says where the pointer points, and the value outlives the wait.
        unsafe {
            if self.is_on_host() {
                self.pointer.set(0, value);
                return Ok(());
            }
            let queued = self.copy_from(queue, Ptr(&raw mut value));
            queue.synchronize().and(queued)
        }
    }

    /// # Safety
    /// The operation is running on the queue, the pointer is not null, and `value` lasts until the copy has run.
    pub unsafe fn copy_from(&self, queue: &Queue, value: Ptr<T>) -> Result {
        // SAFETY: a copy may go between any two kinds of memory.
        unsafe { queue.copy(self.pointer, value, 1) }
    }

    /// Has `launch` queue a kernel that writes the result to the device memory that it is given.
    ///
    /// # Safety
    /// The operation is running on the queue, and the pointer is not null.
    pub unsafe fn set_by(&self, queue: &Queue, launch: impl FnOnce(Ptr<T>) -> Result) -> Result {
        if self.mode == PointerMode::Device {
            return launch(self.pointer);
        }
        let value = queue.scratch(1)?;
        launch(value.ptr())?;
        // SAFETY: the caller's promise.
        unsafe { self.copy_from(queue, value.ptr()) }
    }

    pub fn list(&mut self, name: &'static str, list: &mut Arrays<'_>) {
        match self.mode {
            PointerMode::Device => list.writes(name, &mut self.pointer, 1),
            PointerMode::Host => list.of(Owner::Host, |list| list.writes(name, &mut self.pointer, 1)),
        }
    }
}
