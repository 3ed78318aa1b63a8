//! The allocator. Rust aborts the process when a box, an `Arc` or a node of a map cannot be had, so small blocks that
//! the system refuses come from a reserve. Large ones are always asked for in a way that can fail.

use super::Result;
use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::UnsafeCell,
    ptr,
    sync::atomic::{AtomicU64, Ordering::*},
};

const BLOCK: usize = 4096;
const WORDS: usize = 8;
const BLOCKS: usize = WORDS * u64::BITS as usize;

/// Its pages cost nothing until they are used.
#[repr(C, align(4096))]
struct Reserve {
    blocks: UnsafeCell<[[u8; BLOCK]; BLOCKS]>,
    /// A bit for each block.
    taken: [AtomicU64; WORDS],
}

// SAFETY: a block is used only by whoever set its bit.
unsafe impl Sync for Reserve {}

// SAFETY: zero is a valid byte and a valid atomic.
static RESERVE: Reserve = unsafe { std::mem::zeroed() };

impl Reserve {
    #[cold]
    fn take(&self, layout: Layout) -> *mut u8 {
        let claim = |(word, taken): (usize, &AtomicU64)| {
            let before = taken.fetch_update(Acquire, Relaxed, |bits| Some(bits | bits.checked_add(1)?)).ok()?;
            Some(self.blocks.get().cast::<u8>().wrapping_add((word * 64 + before.trailing_ones() as usize) * BLOCK))
        };
        let is_small = layout.size().max(layout.align()) <= BLOCK;
        is_small.then(|| self.taken.iter().enumerate().find_map(claim)).flatten().unwrap_or(ptr::null_mut())
    }

    #[inline(always)]
    fn block_at(&self, address: *mut u8) -> Option<usize> {
        Some(address.addr().wrapping_sub(self.blocks.get().addr()) / BLOCK).filter(|&block| block < BLOCKS)
    }
}

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: each block goes back to where it came from, and those of the reserve are as large and aligned as was asked.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        let block = unsafe { System.alloc(layout) };
        if block.is_null() { RESERVE.take(layout) } else { block }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise, and a block of the reserve has the size that was asked for.
        unsafe {
            let block = System.alloc_zeroed(layout);
            if !block.is_null() {
                return block;
            }
            let reserved = RESERVE.take(layout);
            if !reserved.is_null() {
                reserved.write_bytes(0, layout.size());
            }
            reserved
        }
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        match RESERVE.block_at(address) {
            Some(block) => _ = RESERVE.taken[block / 64].fetch_and(!(1 << (block % 64)), Release),
            // SAFETY: the caller's promise.
            None => unsafe { System.dealloc(address, layout) },
        }
    }

    unsafe fn realloc(&self, address: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promise. A block that the system cannot resize is still ours to copy.
        unsafe {
            let is_reserved = RESERVE.block_at(address).is_some();
            let mut resized = if is_reserved { ptr::null_mut() } else { System.realloc(address, layout, size) };
            if resized.is_null() {
                resized = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !resized.is_null() {
                    resized.copy_from_nonoverlapping(address, size.min(layout.size()));
                    self.dealloc(address, layout);
                }
            }
            resized
        }
    }
}

/// For a call whose small blocks outlive it: refuses to go on once a quarter of the reserve is gone, so that the rest
/// stays for the calls that are under way.
pub fn require_spare_memory() -> Result {
    let taken: u32 = RESERVE.taken.iter().map(|bits| bits.load(Relaxed).count_ones()).sum();
    ensure!((taken as usize) < BLOCKS / 4, MemoryError, "out of host memory");
    Ok(())
}
