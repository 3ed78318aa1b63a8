//! Large blocks of host memory that are kept for the next call.
//!
//! glibc returns such a block to the kernel when it is freed, so each call would have every page found and cleared
//! again. In a VM that hands its free pages back to its host, that takes ten times as long as the call's own work.

use super::{Lock, Ptr};
use std::{
    alloc::{self, Layout},
    collections::VecDeque,
    mem,
};

pub const HUGE_PAGE: usize = 2 << 20;
/// glibc keeps smaller blocks itself.
const SMALLEST: usize = 32 << 20;
/// The blocks that are kept take at most one part in so many of the machine's memory.
const SHARE: usize = 32;

/// The oldest comes first.
static SPARE: Lock<VecDeque<HeapBlock>> = Lock::new(VecDeque::new());

/// Owns an allocation.
pub struct HeapBlock {
    pub start: Ptr<u8>,
    layout: Layout,
}

impl HeapBlock {
    /// A block at least as large as `layout`, whose size is not zero.
    pub fn new(layout: Layout) -> Option<Self> {
        let suits = |block: &Self| block.layout.align() >= layout.align() && block.len() / layout.size() == 1;
        let find = |spare: &mut VecDeque<Self>| spare.remove(spare.iter().rposition(suits)?);
        let fresh = || {
            // SAFETY: the size is not zero.
            let start = Ptr(unsafe { alloc::alloc(layout) });
            (!start.is_null()).then(|| Self { start, layout })
        };
        (layout.size() >= SMALLEST).then(|| SPARE.with(find)).flatten().or_else(fresh).or_else(|| {
            free_spare_blocks();
            fresh()
        })
    }

    fn len(&self) -> usize {
        self.layout.size()
    }

    /// Frees the block, or keeps it in place of older ones.
    #[inline]
    pub fn retire(self) {
        if self.len() >= SMALLEST {
            self.keep();
        }
    }

    #[cold]
    fn keep(self) {
        let room = room();
        if self.len() > room {
            return;
        }
        let skipped = self.start.addr().next_multiple_of(HUGE_PAGE) - self.start.addr();
        let whole_pages = (self.len() - skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range is ours, and nobody needs its contents. The kernel may now take the pages if it runs short.
        unsafe { libc::madvise(self.start.at(skipped).0.cast(), whole_pages, libc::MADV_FREE) };
        SPARE.with(|spare| {
            spare.push_back(self);
            while spare.len() > 8 || spare.iter().map(Self::len).sum::<usize>() > room {
                spare.pop_front();
            }
        });
    }
}

impl Drop for HeapBlock {
    fn drop(&mut self) {
        // SAFETY: `new` allocated this block with this layout.
        unsafe { alloc::dealloc(self.start.0, self.layout) }
    }
}

/// How many bytes may be kept. Under a cap, they could be what the program's next allocation lacks.
fn room() -> usize {
    // SAFETY: these calls write only to a local.
    unsafe {
        let is_capped = [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().any(|resource| {
            let mut limit: libc::rlimit = mem::zeroed();
            libc::getrlimit(resource, &mut limit) != 0 || limit.rlim_cur != libc::RLIM_INFINITY
        });
        let memory = libc::sysconf(libc::_SC_PHYS_PAGES).max(0) * libc::sysconf(libc::_SC_PAGESIZE);
        if is_capped { 0 } else { memory as usize / SHARE }
    }
}

/// Frees every block that is kept.
pub fn free_spare_blocks() {
    drop(SPARE.with(mem::take));
}
