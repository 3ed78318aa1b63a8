//! The call that a thread is making, which reports name.

use super::buffers;
use crate::base::StackTrace;
use std::{cell::Cell, ptr, sync::Arc};

/// Callers pass smaller, made-up addresses where they know that an argument goes unused.
pub(super) const LOWEST_ADDRESS: usize = 4096;

thread_local! {
    static HIP_CALL: Cell<Option<&'static str>> = const { Cell::new(None) };
    static CURRENT: Cell<*const Call> = const { Cell::new(ptr::null()) };
}

/// A call or a kernel, and where the program made it.
#[derive(Clone)]
pub(super) struct Site {
    pub name: Arc<str>,
    pub trace: StackTrace,
}

impl Site {
    pub fn here() -> Self {
        let name = super::work::running_kernel().unwrap_or_else(|| {
            let library_call = || Call::with_current(|call| Some(call.name.as_str().into()));
            HIP_CALL.get().map(Arc::from).or_else(library_call).unwrap_or("the program".into())
        });
        Self { name, trace: StackTrace::capture() }
    }
}

/// Runs the body of the HIP call `name`.
#[inline]
pub fn name_call<R>(name: &'static str, body: impl FnOnce() -> R) -> R {
    let outer = HIP_CALL.replace(Some(name));
    let result = body();
    HIP_CALL.set(outer);
    result
}

/// What matters of an argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Value {
    /// A size, an enumerator or a descriptor's serial number.
    Key(usize),
    Pointer(usize),
    Other,
}

/// A call that takes a handle.
pub struct Call {
    pub(super) name: String,
    pub(super) arguments: Vec<(&'static str, Value)>,
    has_worked: Cell<bool>,
}

impl Call {
    pub fn new(name: String, arguments: Vec<(&'static str, Value)>) -> Self {
        Self { name, arguments, has_worked: false.into() }
    }

    /// Runs the call's body, which does not unwind.
    pub fn run<R>(&self, body: impl FnOnce() -> R) -> R {
        let outer = CURRENT.replace(self);
        let result = body();
        CURRENT.set(outer);
        result
    }

    /// A call that gives a buffer's size does no other work.
    ///
    /// # Safety
    /// The call has succeeded, and has not yet returned to C.
    pub unsafe fn finish(self) {
        if !self.has_worked.get() {
            // SAFETY: the caller's promise.
            unsafe { buffers::note_query(self) };
        }
    }

    pub(super) fn with_current<R>(section: impl FnOnce(&Self) -> Option<R>) -> Option<R> {
        // SAFETY: `run` sets the pointer only while it borrows the call.
        unsafe { CURRENT.get().as_ref() }.and_then(section)
    }

    pub(super) fn note_work(&self) {
        self.has_worked.set(true);
    }

    pub(super) fn argument_at(&self, address: usize) -> Option<&'static str> {
        self.arguments.iter().find(|argument| argument.1 == Value::Pointer(address)).map(|argument| argument.0)
    }
}
