//! The memory that `hipMalloc` and its kin hand out on the CPU.

use super::valgrind;
use crate::base::{HeapBlock, Result, Scratch, require_spare_memory};
use std::{alloc::Layout, ops::Range};

/// What GPUs give, and so what programs count on.
pub const ALIGNMENT: usize = 256;
/// From this size, blocks want huge pages and reuse, and glibc's heap grows badly if it is asked to align them.
const LARGE: usize = 4 << 20;
/// What valgrind watches after a large block.
const RED_ZONE: usize = 4096;

/// A block in which valgrind sees an overrun by one element.
pub struct HostMemory {
    pub start: usize,
    pub bytes: usize,
    allocation: Allocation,
}

enum Allocation {
    Exact { _owned: HeapBlock },
    WithRedZone { _owned: Scratch<u8> },
}

impl HostMemory {
    /// `bytes` is not zero.
    pub fn new(bytes: usize) -> Result<Self> {
        require_spare_memory()?;
        if bytes < LARGE {
            let block = Layout::from_size_align(bytes, ALIGNMENT).ok().and_then(HeapBlock::new);
            let block = block.ok_or_else(|| error!(MemoryError, "could not allocate {bytes} bytes of host memory"))?;
            return Ok(Self { start: block.start.addr(), bytes, allocation: Allocation::Exact { _owned: block } });
        }
        let padded = Scratch::<u8>::new(bytes.saturating_add(ALIGNMENT + RED_ZONE))?;
        let start = padded.ptr().addr().next_multiple_of(ALIGNMENT);
        let memory = Self { start, bytes, allocation: Allocation::WithRedZone { _owned: padded } };
        valgrind::forbid(memory.red_zone());
        Ok(memory)
    }

    fn red_zone(&self) -> Range<usize> {
        self.start + self.bytes..self.start + self.bytes + RED_ZONE
    }

    /// Gives the pages back to the kernel, and keeps the addresses.
    ///
    /// # Safety
    /// Nobody needs the contents.
    pub unsafe fn discard(&self) {
        let pages = self.whole_pages();
        // SAFETY: these pages lie wholly in the block, whose contents the caller has given up.
        unsafe { libc::madvise(pages.start as _, pages.len(), libc::MADV_DONTNEED) };
    }

    /// How much of the block the kernel has yet to find memory for, and so still counts as free.
    pub fn untouched_bytes(&self) -> usize {
        const AT_ONCE: usize = 4096;
        let (pages, page) = (self.whole_pages(), page_size());
        let untouched = |first: usize| {
            let (count, mut states) = (((pages.end - first) / page).min(AT_ONCE), [1; AT_ONCE]);
            // SAFETY: there is a state for each page. After a failure, they all count as resident.
            unsafe { libc::mincore(first as _, count * page, states.as_mut_ptr()) };
            states[..count].iter().filter(|&state| state & 1 == 0).count() * page
        };
        pages.clone().step_by(AT_ONCE * page).map(untouched).sum()
    }

    fn whole_pages(&self) -> Range<usize> {
        let page = page_size();
        self.start.next_multiple_of(page)..(self.start + self.bytes) / page * page
    }
}

impl Drop for HostMemory {
    fn drop(&mut self) {
        // The library may keep a large block for its own use.
        if let Allocation::WithRedZone { .. } = self.allocation {
            valgrind::allow(self.red_zone());
        }
    }
}

fn page_size() -> usize {
    // SAFETY: a plain query.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}
