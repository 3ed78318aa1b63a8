//! A lock that a reader takes with one atomic instruction. `Lock` needs four, which is a fifth of a tiny solve.
//!
//! Only writers hold up `fork`. A child may inherit a latch that a reader held, and tells so by its generation.

use super::lock::{GENERATION, without_fork};
use std::{
    cell::UnsafeCell,
    sync::atomic::{AtomicU64, Ordering::*},
};

#[derive(Default)]
pub struct Latch<T> {
    /// The generation of the thread that holds it, or 0.
    holder: AtomicU64,
    value: UnsafeCell<T>,
}

// SAFETY: one thread at a time reaches the value.
unsafe impl<T: Send> Sync for Latch<T> {}

/// A section must be short, and must not take the same latch again.
impl<T> Latch<T> {
    pub const fn new(value: T) -> Self {
        Self { holder: AtomicU64::new(0), value: UnsafeCell::new(value) }
    }

    #[inline(always)]
    pub fn read<R>(&self, section: impl FnOnce(&T) -> R) -> R {
        let _held = self.hold();
        // SAFETY: we hold the latch.
        section(unsafe { &*self.value.get() })
    }

    pub fn change<R>(&self, section: impl FnOnce(&mut T) -> R) -> R {
        without_fork(|| {
            let _held = self.hold();
            // SAFETY: we hold the latch.
            section(unsafe { &mut *self.value.get() })
        })
    }

    #[inline(always)]
    fn hold(&self) -> Held<'_> {
        let generation = GENERATION.load(Relaxed);
        while self.holder.swap(generation, Acquire) == generation {
            std::thread::yield_now();
        }
        Held(&self.holder)
    }
}

struct Held<'a>(&'a AtomicU64);

impl Drop for Held<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.store(0, Release);
    }
}
