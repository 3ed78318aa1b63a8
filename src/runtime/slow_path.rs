//! One counter of the reasons why a call might not simply run on the CPU: a CUDA driver, a capture, a debug setting.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static REASONS: AtomicUsize = AtomicUsize::new(0);

#[inline(always)]
pub fn is_needed() -> bool {
    REASONS.load(Relaxed) != 0
}

/// Counts as a reason while it lives.
pub struct SlowPath(());

impl SlowPath {
    pub fn new() -> Self {
        REASONS.fetch_add(1, Relaxed);
        Self(())
    }
}

impl Drop for SlowPath {
    fn drop(&mut self) {
        REASONS.fetch_sub(1, Relaxed);
    }
}
