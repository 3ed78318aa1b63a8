//! The memory that `hipMalloc` and its kin hand out on the CPU.

use super::valgrind;
use crate::base::{HeapBlock, Result, Scratch, require_spare_memory, settings};
use std::{alloc::Layout, ops::Range, ptr};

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
    Exact {
        _owned: HeapBlock,
    },
    WithRedZone {
        _owned: Scratch<u8>,
    },
    /// Pages of its own between two guard pages, for the strict check to protect.
    Guarded {
        extent: Range<usize>,
    },
}

/// What may be done with some pages. Each allows all that those before it do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(i32)]
pub enum Protection {
    None = libc::PROT_NONE,
    Read = libc::PROT_READ,
    ReadWrite = libc::PROT_READ | libc::PROT_WRITE,
}

impl HostMemory {
    /// `bytes` is not zero.
    pub fn new(bytes: usize) -> Result<Self> {
        require_spare_memory()?;
        if settings::is_strict() {
            return Self::guarded(bytes);
        }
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

    /// The block ends as near to the second guard page as its alignment allows.
    fn guarded(bytes: usize) -> Result<Self> {
        let refusal = || error!(MemoryError, "could not map {bytes} bytes of host memory");
        let page = page_size();
        let len = bytes.checked_add(3 * page - 1).ok_or_else(refusal)? / page * page;
        // SAFETY: a new mapping. It starts writable, so that the system refuses it now if it would later.
        let first = unsafe {
            let first = libc::mmap(
                ptr::null_mut(),
                len,
                Protection::ReadWrite as _,
                libc::MAP_PRIVATE | libc::MAP_ANONYMOUS,
                -1,
                0,
            );
            if first == libc::MAP_FAILED {
                return Err(refusal());
            }
            libc::madvise(first, len, libc::MADV_HUGEPAGE);
            first.addr()
        };
        let (start, extent) = (first + len - page - bytes.next_multiple_of(ALIGNMENT), first..first + len);
        let memory = Self { start, bytes, allocation: Allocation::Guarded { extent: extent.clone() } };
        memory.protect(&extent, Protection::None);
        Ok(memory)
    }

    /// The block with any guard pages.
    pub fn extent(&self) -> Range<usize> {
        if let Allocation::Guarded { extent } = &self.allocation {
            extent.clone()
        } else {
            self.start..self.start + self.bytes
        }
    }

    /// Protects the pages of a guarded block that hold any of `bytes`.
    pub fn protect(&self, bytes: &Range<usize>, protection: Protection) {
        let (pages, extent) = (pages_around(bytes), self.extent());
        assert!(
            matches!(self.allocation, Allocation::Guarded { .. })
                && extent.start <= pages.start
                && pages.end <= extent.end
        );
        // SAFETY: the pages are this block's alone, and only the program's raw pointers lead to them.
        let is_done = unsafe { libc::mprotect(pages.start as _, pages.len(), protection as _) } == 0;
        assert!(is_done, "the strict check has run out of memory mappings; raise vm.max_map_count");
    }

    fn red_zone(&self) -> Range<usize> {
        self.start + self.bytes..self.start + self.bytes + RED_ZONE
    }

    /// Gives the pages back to the kernel, and keeps the addresses.
    ///
    /// # Safety
    /// Nobody needs the contents.
    pub unsafe fn discard(&self) {
        let pages =
            if let Allocation::Guarded { extent } = &self.allocation { extent.clone() } else { self.whole_pages() };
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
        match &self.allocation {
            Allocation::Exact { .. } => {}
            // The library may keep a large block for its own use.
            Allocation::WithRedZone { .. } => valgrind::allow(self.red_zone()),
            // SAFETY: `guarded` made this mapping, and its last owner has gone.
            Allocation::Guarded { extent } => _ = unsafe { libc::munmap(extent.start as _, extent.len()) },
        }
    }
}

pub fn pages_around(bytes: &Range<usize>) -> Range<usize> {
    let page = page_size();
    bytes.start / page * page..bytes.end.next_multiple_of(page)
}

fn page_size() -> usize {
    // SAFETY: a plain query.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}
