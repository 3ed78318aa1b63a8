//! Host memory whose allocation can fail. `Vec`'s own constructors abort the process instead.

use super::{Ptr, Result};
use std::alloc::{self, Layout};

pub const CACHE_LINE: usize = 64;
const HUGE_PAGE: usize = 2 << 20;

/// Uninitialised memory for `T`s, aligned to a cache line. A large block asks for huge pages, which make random
/// access and first touch faster.
pub struct Scratch<T> {
    start: Ptr<T>,
    block: Ptr<u8>,
    layout: Layout,
}

impl<T: Copy> Scratch<T> {
    pub fn new(len: usize) -> Result<Self> {
        let bytes = len.saturating_mul(size_of::<T>()).max(1);
        let huge = bytes >= 2 * HUGE_PAGE;
        let failed = || error!(MemoryError, "could not allocate {bytes} bytes of host memory");
        // glibc maps a large block anew each time if it is asked to align it, but keeps a plain one for the next call.
        let (padding, alignment) = if huge { (HUGE_PAGE, 1) } else { (0, CACHE_LINE) };
        let layout = Layout::from_size_align(bytes.saturating_add(padding), alignment).map_err(|_| failed())?;
        // SAFETY: the size is not zero.
        let block = Ptr(unsafe { alloc::alloc(layout) });
        if block.is_null() {
            return Err(failed());
        }
        let start = block.at(block.addr().next_multiple_of(padding.max(1)) - block.addr()).cast::<T>();
        if huge {
            // SAFETY: the range is ours, and the advice changes no contents. A kernel may refuse it.
            unsafe { libc::madvise(start.0.cast(), bytes, libc::MADV_HUGEPAGE) };
        }
        Ok(Self { start, block, layout })
    }

    #[inline(always)]
    pub fn ptr(&self) -> Ptr<T> {
        self.start
    }
}

impl<T> Drop for Scratch<T> {
    fn drop(&mut self) {
        // SAFETY: `new` allocated this block with this layout.
        unsafe { alloc::dealloc(self.block.0, self.layout) }
    }
}

/// `vec![value; len]`, or `memory_error`.
pub fn try_vec<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(len)?;
    vector.resize(len, value);
    Ok(vector)
}
