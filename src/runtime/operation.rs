//! What an operation tells the runtime about itself.

use crate::backend::cuda::Queue;
use crate::base::{Ptr, Result};

/// Whether the call that asked for some work can still report an error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    /// It can. A bad index must leave all but pure outputs as they were.
    Now,
    /// It has returned. The work skips a bad entry, applies the rest, and then gives the error.
    Deferred,
}

/// A call whose arguments have been checked. It holds copies of all that it needs from descriptors, which may be
/// gone by the time it runs.
pub trait Operation {
    /// Lists every array, always in the same order. The runtime may redirect the pointers.
    fn arrays(&mut self, list: &mut Arrays<'_>);

    /// The extra checks of `ANYSPARSE_CHECK=1`.
    ///
    /// # Safety
    /// The arrays that were listed as indices are in host memory. The others may not be read.
    unsafe fn check(&self) -> Result {
        Ok(())
    }

    /// Whether AMD's library too reads the arrays in order to refuse an argument. Otherwise the strict check takes a
    /// refusal for a mistake that a GPU would not report.
    fn is_refusal_expected(&self) -> bool {
        false
    }

    /// # Safety
    /// The arrays are in host memory, and are as the C interface requires.
    unsafe fn cpu(&mut self, when: When) -> Result;

    /// Without a kernel, device arrays are copied to the host and back.
    fn has_kernel(&self) -> bool {
        false
    }

    /// Queues the work, and does not wait.
    ///
    /// # Safety
    /// The queue's device can reach the arrays, and they are as the C interface requires.
    unsafe fn cuda(&mut self, _queue: &Queue) -> Result {
        unreachable!("an operation that has a kernel overrides this")
    }
}

/// An array's length in elements: a number, or a closure that works it out from index arrays listed earlier.
/// The closure is called only when those are in host memory.
pub trait Length {
    /// The length, if it is known without reading anything.
    fn stated(&self) -> Option<usize>;
    fn resolve(&self) -> usize;
}

impl Length for usize {
    fn stated(&self) -> Option<usize> {
        Some(*self)
    }

    fn resolve(&self) -> usize {
        *self
    }
}

impl<F: Fn() -> usize> Length for F {
    fn stated(&self) -> Option<usize> {
        None
    }

    fn resolve(&self) -> usize {
        self()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
    Scratch,
}

/// Whose memory an array is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// The device's on which the work runs.
    Device,
    /// A result that stays on the host, wherever the work runs.
    Host,
}

/// One entry of an operation's list.
pub(super) struct Array<'a> {
    pub name: &'static str,
    pub pointer: &'a mut Ptr<u8>,
    pub access: Access,
    pub owner: Owner,
    pub holds_indices: bool,
    pub len: &'a dyn Length,
    pub element_size: usize,
}

impl Array<'_> {
    pub fn bytes(&self) -> usize {
        self.len.resolve().saturating_mul(self.element_size)
    }
}

/// Receives an operation's arrays. Those that are null or stated to be empty are passed over.
pub struct Arrays<'a> {
    visit: &'a mut dyn FnMut(Array<'_>) -> Result,
    outcome: Result,
    owner: Owner,
}

impl Arrays<'_> {
    /// Values that are only read.
    pub fn reads<T>(&mut self, name: &'static str, pointer: &mut Ptr<T>, len: impl Length) {
        self.add(name, pointer, &len, Access::Read, false);
    }

    /// An array that is written, and perhaps read too.
    pub fn writes<T>(&mut self, name: &'static str, pointer: &mut Ptr<T>, len: impl Length) {
        self.add(name, pointer, &len, Access::Write, false);
    }

    /// Indices or offsets that are only read.
    pub fn indices<T>(&mut self, name: &'static str, pointer: &mut Ptr<T>, len: impl Length) {
        self.add(name, pointer, &len, Access::Read, true);
    }

    /// Indices or offsets that are read and then changed.
    pub fn indices_mut<T>(&mut self, name: &'static str, pointer: &mut Ptr<T>, len: impl Length) {
        self.add(name, pointer, &len, Access::Write, true);
    }

    /// A caller's buffer whose contents matter neither before nor after the call.
    pub fn scratch<T>(&mut self, name: &'static str, pointer: &mut Ptr<T>, len: impl Length) {
        self.add(name, pointer, &len, Access::Scratch, false);
    }

    /// Lists arrays that are not the caller's device memory.
    pub fn of(&mut self, owner: Owner, list: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.owner, owner);
        list(self);
        self.owner = outer;
    }

    fn add<T>(&mut self, name: &'static str, pointer: &mut Ptr<T>, len: &dyn Length, access: Access, indices: bool) {
        let mut bytes = pointer.cast();
        self.offer(Array {
            name,
            pointer: &mut bytes,
            access,
            owner: self.owner,
            holds_indices: indices,
            len,
            element_size: size_of::<T>(),
        });
        *pointer = bytes.cast();
    }

    #[inline(never)]
    fn offer(&mut self, array: Array<'_>) {
        if self.outcome.is_ok() && !array.pointer.is_null() && array.len.stated() != Some(0) {
            self.outcome = (self.visit)(array);
        }
    }
}

/// Calls `visit` on each array that is where the operation runs, up to the first error.
pub(super) fn each_array(operation: &mut dyn Operation, mut visit: impl FnMut(Array<'_>) -> Result) -> Result {
    each_listed(operation, |array| if array.owner == Owner::Host { Ok(()) } else { visit(array) })
}

/// The same, with the results that stay on the host.
pub(super) fn each_listed(operation: &mut dyn Operation, mut visit: impl FnMut(Array<'_>) -> Result) -> Result {
    let mut list = Arrays { visit: &mut visit, outcome: Ok(()), owner: Owner::Device };
    operation.arrays(&mut list);
    list.outcome
}
