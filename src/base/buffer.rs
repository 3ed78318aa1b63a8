//! Host memory whose allocation can fail. `Vec`'s own constructors abort the process instead.

use super::spare::{HUGE_PAGE, HeapBlock};
use super::{Index, Ptr, Result};
use std::{
    alloc::Layout,
    mem::{ManuallyDrop, MaybeUninit},
};

pub const CACHE_LINE: usize = 64;

/// Uninitialised memory for `T`s, aligned to a cache line. A large block asks for huge pages, which make random
/// access and first touch faster.
pub struct Scratch<T> {
    start: Ptr<T>,
    len: usize,
    block: ManuallyDrop<HeapBlock>,
}

impl<T: Copy> Scratch<T> {
    pub fn new(len: usize) -> Result<Self> {
        let bytes = len.saturating_mul(size_of::<T>()).max(1);
        let huge = bytes >= 2 * HUGE_PAGE;
        let failed = || error!(MemoryError, "could not allocate {bytes} bytes of host memory");
        // glibc maps a large block anew each time if it is asked to align it, but keeps a plain one for the next call.
        let (padding, alignment) = if huge { (HUGE_PAGE, 1) } else { (0, CACHE_LINE) };
        // A shorter block is followed by the allocator's own words.
        let overhang = if bytes >= 1 << 16 { CACHE_LINE } else { 0 };
        let layout = Layout::from_size_align(bytes.saturating_add(padding + overhang), alignment);
        let layout = layout.map_err(|_| failed())?;
        let block = ManuallyDrop::new(HeapBlock::new(layout).ok_or_else(failed)?);
        let start =
            block.start.at(block.start.addr().next_multiple_of(padding.max(1)) - block.start.addr()).cast::<T>();
        if huge {
            // SAFETY: the range is ours, and the advice changes no contents. A kernel may refuse it.
            unsafe { libc::madvise(start.0.cast(), bytes, libc::MADV_HUGEPAGE) };
        }
        if overhang > 0 {
            // SAFETY: the block has room, and nothing reads it.
            unsafe { touch_beyond(start.cast(), bytes) };
        }
        Ok(Self { start, len, block })
    }

    #[inline(always)]
    pub fn ptr(&self) -> Ptr<T> {
        self.start
    }

    #[inline(always)]
    pub fn uninit(&mut self) -> &mut [MaybeUninit<T>] {
        // SAFETY: the block is ours and has room for `len` elements, which need no value as `MaybeUninit`.
        unsafe { self.start.cast().slice_mut(self.len) }
    }

    /// Sets every element to `value`, and gives them.
    #[inline(always)]
    pub fn filled(&mut self, value: T) -> &mut [T] {
        self.uninit().fill(MaybeUninit::new(value));
        // SAFETY: every element has just been written.
        unsafe { self.start.slice_mut(self.len) }
    }
}

impl<T> Drop for Scratch<T> {
    fn drop(&mut self) {
        // SAFETY: the field is not used again.
        unsafe { ManuallyDrop::take(&mut self.block) }.retire();
    }
}

/// A masked vector load is a hundred times slower if the lanes that it leaves out lie in a page that was never touched.
/// That would befall every use of an array's last row.
///
/// # Safety
/// The array is followed by a cache line that may be overwritten.
pub unsafe fn touch_beyond(array: Ptr<u8>, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe { array.at(bytes + CACHE_LINE - 1).0.write_volatile(0) }
}

/// `vec![value; len]`, or `memory_error`.
pub fn try_vec<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(len)?;
    vector.resize(len, value);
    Ok(vector)
}

/// `collect`, but failing if there is no memory.
pub fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    all.try_reserve_exact(items.len())?;
    all.extend(items);
    Ok(all)
}

/// `Vec::push`, but failing if there is no memory.
#[inline]
pub fn try_push<T>(vector: &mut Vec<T>, item: T) -> Result {
    vector.try_reserve(1)?;
    vector.push(item);
    Ok(())
}

/// `try_vec` of zeros. Fresh pages are zero already, so each is first touched by the thread that goes on to use it.
pub fn try_zeros<I: Index>(len: usize) -> Result<Vec<I>> {
    let Some(layout) = Layout::array::<I>(len).ok().filter(|_| len > 0) else { return try_vec(I::new(0), len) };
    // SAFETY: the layout is not empty.
    let start = unsafe { std::alloc::alloc_zeroed(layout) };
    ensure!(!start.is_null(), MemoryError, "could not allocate {} bytes of host memory", layout.size());
    // SAFETY: the global allocator has given room for `len` indices, and zero bits are an index.
    Ok(unsafe { Vec::from_raw_parts(start.cast(), len, len) })
}

/// Grows `vector` with zeros to at least `len`, and gives its address.
#[inline(always)]
pub fn at_least<T: Default + Clone>(vector: &mut Vec<T>, len: usize) -> Result<Ptr<T>> {
    #[cold]
    fn grow<T: Default + Clone>(vector: &mut Vec<T>, len: usize) -> Result {
        vector.try_reserve(len - vector.len())?;
        vector.resize(vector.capacity(), T::default());
        Ok(())
    }
    if len > vector.len() {
        grow(vector, len)?;
    }
    Ok(Ptr(vector.as_mut_ptr()))
}
