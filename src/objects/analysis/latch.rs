//! A lock that a reader takes with one atomic instruction. `Lock` needs four, which is a fifth of a tiny solve.
//!
//! Only writers hold up `fork`. A child may inherit a latch that a reader held, and tells so by its generation.

use crate::base::without_fork;
use std::{
    cell::UnsafeCell,
    sync::{
        Once,
        atomic::{AtomicU64, Ordering::*},
    },
};

/// One more than the forks that led to this process.
static GENERATION: AtomicU64 = AtomicU64::new(1);

pub struct Latch<T> {
    /// The generation of the thread that holds it, or 0.
    holder: AtomicU64,
    value: UnsafeCell<T>,
}

// SAFETY: one thread at a time reaches the value.
unsafe impl<T: Send> Sync for Latch<T> {}

impl<T: Default> Default for Latch<T> {
    fn default() -> Self {
        unsafe extern "C" fn count_fork() {
            GENERATION.fetch_add(1, Relaxed);
        }
        static HANDLER: Once = Once::new();
        // SAFETY: the library is never unmapped, so the handler stays valid.
        HANDLER.call_once(|| _ = unsafe { libc::pthread_atfork(None, None, Some(count_fork)) });
        Self { holder: 0.into(), value: Default::default() }
    }
}

/// A section must be short, and must not take the same latch again.
impl<T> Latch<T> {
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
