//! `hipMallocAsync` and `hipFreeAsync` in a capture on the CPU. The graph keeps the memory, and each launch hands it
//! out again.

use crate::base::Result;
use crate::runtime::{
    Stream,
    graph::{record, with_capture},
    host_memory::HostMemory,
    memory::{self, Allocation, Origin, Storage},
};
use std::{mem, sync::Arc};

/// The smallest block that the capture has freed and that is large enough, or else a new one.
pub fn take(stream: Stream, bytes: usize) -> Result<Arc<HostMemory>> {
    let found = with_capture(stream, |capture| {
        let freed = &mut capture.freed;
        let best = (0..freed.len()).filter(|&i| freed[i].bytes >= bytes).min_by_key(|&i| freed[i].bytes);
        best.map(|i| freed.swap_remove(i)).ok_or_else(|| mem::take(freed))
    })?;
    found.or_else(|outgrown| {
        for memory in outgrown {
            let discard = move || {
                // SAFETY: the graph has freed the block by this point, and no later allocation gets it.
                unsafe { memory.discard() };
                Ok(())
            };
            record(stream, Arc::new(discard))?;
        }
        Ok(Arc::new(HostMemory::new(bytes)?))
    })
}

pub fn record_allocation(stream: Stream, block: Allocation) -> Result {
    let allocate = move || {
        memory::insert(block.clone());
        Ok(())
    };
    record(stream, Arc::new(allocate))
}

pub fn record_free(stream: Stream, block: &Allocation) -> Result {
    let start = block.start;
    let free = move || {
        memory::remove(start);
        Ok(())
    };
    record(stream, Arc::new(free))?;
    with_capture(stream, |capture| {
        // Another graph's block is in use again whenever that graph is launched.
        if let Storage::Host(memory) = &block.storage
            && block.origin == Origin::Graph(capture.id as u64)
            && capture.freed.try_reserve(1).is_ok()
        {
            capture.freed.push(memory.clone());
        }
    })
}
