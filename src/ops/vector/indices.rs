//! Reading and checking a few indices in as few instructions as can be.

use crate::base::{Index, Ptr};

/// The first `N` indices. Loads set the pace, so 32-bit ones come two at a time. A negative one comes out above `I::MAX`.
///
/// # Safety
/// They are in host memory.
#[inline(always)]
pub unsafe fn positions<I: Index, const N: usize>(indices: Ptr<I>) -> [usize; N] {
    let mut positions = [0; N];
    for (i, position) in positions.iter_mut().enumerate() {
        // SAFETY: the caller's promise.
        *position = unsafe {
            if size_of::<I>() == 4 && N.is_multiple_of(2) && cfg!(target_endian = "little") {
                (indices.at(i & !1).0.cast::<u64>().read_unaligned() >> (32 * (i % 2))) as u32 as usize
            } else {
                indices.get(i).get()
            }
        };
    }
    positions
}

/// The indices that may be followed: `count` of them, from `base` on.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub base: usize,
    pub count: usize,
}

impl Bounds {
    /// For a vector of `len` elements, not all of which an `I` need be able to name.
    #[inline(always)]
    pub fn new<I: Index>(base: usize, len: usize) -> Self {
        Self { base, count: len.min(I::MAX + 1 - base) }
    }

    #[inline(always)]
    pub fn hold(self, position: usize) -> bool {
        position.wrapping_sub(self.base) < self.count
    }

    /// Written so that it compiles to a few vector instructions.
    #[inline(always)]
    pub fn hold_all<I: Index, const N: usize>(self, indices: &[I; N]) -> bool {
        if size_of::<I>() == 4 {
            let (base, count) = (self.base as u32, self.count as u32);
            indices.iter().fold(true, |all, index| all & ((index.get() as u32).wrapping_sub(base) < count))
        } else {
            indices.iter().fold(true, |all, index| all & self.hold(index.get()))
        }
    }
}

dispatched! {
    /// Whether all `len` indices are within the bounds. The last block ends with them, so there is no tail.
    pub unsafe fn all_within<I: Index>(len: usize, indices: Ptr<I>, bounds: Bounds) -> bool,
    if true, |_| {
        let indices = indices.slice(len);
        match indices.last_chunk::<16>() {
            Some(last) => bounds.hold_all(last) && indices.as_chunks::<16>().0.iter().all(|block| bounds.hold_all(block)),
            None => indices.iter().all(|index| bounds.hold(index.get())),
        }
    }
}
