//! A call's scratch on a GPU. It comes from the caller's buffer, so that a captured call adds no allocation node.

use crate::backend::cuda::{DeviceScratch, Queue};
use crate::base::{Ptr, Result, try_push};
use std::cell::{Cell, RefCell};
use std::ffi::c_void;

/// A caller's buffer, with the size that the call's query reports.
#[derive(Clone, Copy)]
pub struct TempBuffer {
    start: Ptr<u8>,
    bytes: usize,
}

impl TempBuffer {
    /// For a call that takes none.
    pub const NONE: Self = Self { start: Ptr::NULL, bytes: 0 };
    /// Enough for a `Pipeline` and one scan.
    pub const SMALL: usize = 4096;

    pub fn new(start: *mut c_void, bytes: usize) -> Self {
        Self { start: Ptr::new(start), bytes }
    }

    pub fn small(start: *mut c_void) -> Self {
        Self::new(start, Self::SMALL)
    }
}

/// Hands out the caller's buffer piece by piece, and then memory from the pool.
pub struct CallScratch<'a> {
    queue: &'a Queue,
    left: Cell<TempBuffer>,
    own: RefCell<Vec<DeviceScratch<'a, u8>>>,
}

impl<'a> CallScratch<'a> {
    /// What a piece may lose to alignment.
    pub const ALIGNMENT: usize = 32;

    /// No call is told how large its buffer is, and programs size it for one routine and pass it to another. So no more
    /// of it is used than its allocation holds.
    pub fn new(queue: &'a Queue, buffer: TempBuffer) -> Self {
        let bytes = if buffer.start.is_null() { 0 } else { buffer.bytes.min(queue.room_at(buffer.start.addr())) };
        Self { queue, left: Cell::new(TempBuffer { bytes, ..buffer }), own: RefCell::default() }
    }

    /// Room for `len` elements, for the work that is queued while `self` lives.
    pub fn take<T>(&self, len: usize) -> Result<Ptr<T>> {
        let (TempBuffer { start, bytes }, wanted) = (self.left.get(), len.saturating_mul(size_of::<T>()).max(1));
        let skipped = start.addr().wrapping_neg() % Self::ALIGNMENT;
        if let Some(bytes) = bytes.checked_sub(wanted.saturating_add(skipped)) {
            self.left.set(TempBuffer { start: start.at(skipped + wanted), bytes });
            return Ok(start.at(skipped).cast());
        }
        let (mut own, piece) = (self.own.borrow_mut(), self.queue.scratch::<u8>(wanted)?);
        let start = piece.ptr().cast();
        try_push(&mut own, piece)?;
        Ok(start)
    }

    pub fn zeroed<T>(&self, len: usize) -> Result<Ptr<T>> {
        let piece = self.take(len)?;
        // SAFETY: the piece is device memory of that length.
        unsafe { self.queue.fill(piece, 0, len) }.map(|()| piece)
    }

    /// # Safety
    /// The device can reach `len` elements of `array`.
    pub unsafe fn copy_of<T>(&self, array: Ptr<T>, len: usize) -> Result<Ptr<T>> {
        let piece = self.take(len)?;
        // SAFETY: the piece is as long, and apart from any array of the caller's.
        unsafe { self.queue.copy(piece, array, len) }.map(|()| piece)
    }
}
