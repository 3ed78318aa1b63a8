//! The mode's tables, and what the HIP runtime tells them. Each function here does nothing when the mode is off.

use super::{
    block::Block,
    call::Site,
    faults,
    finding::{Finding, Mistake},
    is_on,
    order::Order,
    poison,
    work::{Running, actual},
};
use crate::base::{Lock, segment_around};
use crate::runtime::{
    Stream,
    host_memory::Protection,
    memory::{Allocation, Storage},
};
use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// How many freed blocks keep their addresses, and how much address space those may take. They take no memory.
const MOST_FREED: usize = 4096;
const MOST_FREED_BYTES: usize = 64 << 30;

pub(super) struct State {
    /// By where their extents start.
    pub blocks: BTreeMap<usize, Block>,
    /// Keys and sizes, oldest first.
    freed: VecDeque<(usize, usize)>,
    freed_bytes: usize,
    /// The blocks that the host can see, and in which a stream is using something.
    pub busy: BTreeSet<usize>,
    pub order: Order,
    pub running: Option<Running>,
}

static STATE: Lock<State> = Lock::new(State {
    blocks: BTreeMap::new(),
    freed: VecDeque::new(),
    freed_bytes: 0,
    busy: BTreeSet::new(),
    order: Order::new(),
    running: None,
});

/// The fault handler takes this lock too, so a section must not touch the program's memory.
pub(super) fn with<R>(section: impl FnOnce(&mut State) -> Result<R, Finding>) -> R {
    STATE.with(section).unwrap_or_else(|finding| finding.report())
}

/// The block in whose extent `address` lies, and its key.
pub(super) fn find(blocks: &mut BTreeMap<usize, Block>, address: usize) -> Option<(usize, &mut Block)> {
    let (key, block) = blocks.range_mut(..=address).next_back()?;
    block.extent().contains(&address).then_some((*key, block))
}

static HAS_DEVICE_VARIABLES: AtomicBool = AtomicBool::new(false);

/// In a program with kernels, any global may be a `__device__` variable.
pub fn allow_device_variables() {
    HAS_DEVICE_VARIABLES.store(true, Relaxed);
}

pub(super) fn may_be_device_variable(address: usize) -> bool {
    HAS_DEVICE_VARIABLES.load(Relaxed) && segment_around(address).is_some()
}

pub fn note_allocated(allocation: &Allocation) {
    if !is_on() {
        return;
    }
    faults::install_handler();
    let bytes = allocation.start..allocation.start + allocation.bytes;
    let memory = if let Storage::Host(memory) = &allocation.storage { Some(memory.clone()) } else { None };
    if let Some(memory) = &memory {
        memory.protect(&bytes, Protection::ReadWrite);
        // SAFETY: the block has just been handed out, and is open.
        unsafe { poison::fill(bytes.clone()) };
    }
    let (kind, allocated) = (allocation.kind, Site::here());
    let mut block = Block { bytes, kind, memory, allocated, freed: None, uses: Vec::new(), opened: None };
    with(|state| {
        block.close(&state.order);
        Ok(state.blocks.insert(block.extent().start, block))
    });
}

pub fn note_freed(start: usize) {
    if !is_on() {
        return;
    }
    let site = Site::here();
    with(|state| {
        let Some((key, block)) = find(&mut state.blocks, start) else { return Ok(()) };
        let Some(memory) = &block.memory else { return Ok(_ = state.blocks.remove(&key)) };
        // SAFETY: the program has given the block up.
        unsafe { memory.discard() };
        (block.freed, block.uses) = (Some(site), Vec::new());
        block.close(&state.order);
        state.freed.push_back((key, block.bytes.len()));
        state.freed_bytes += block.bytes.len();
        while state.freed.len() > MOST_FREED || state.freed_bytes > MOST_FREED_BYTES {
            let (key, bytes) = state.freed.pop_front().unwrap_or_default();
            state.freed_bytes -= bytes;
            // A graph hands its blocks out again.
            if state.blocks.get(&key).is_some_and(|block| block.freed.is_some()) {
                state.blocks.remove(&key);
            }
        }
        Ok(())
    });
}

/// For a pointer that starts no live block.
pub fn refuse_second_free(start: usize) {
    if is_on() {
        with(|state| match find(&mut state.blocks, start) {
            Some((_, block)) if block.freed.is_some() => {
                Err(Finding::new(Mistake::UsedAfterFree, "ptr is freed a second time").in_block(block))
            }
            _ => Ok(()),
        });
    }
}

/// Changes what is known of the order of work, and gives the host the memory that it has now waited for.
#[inline]
pub fn order(change: impl FnOnce(&mut Order)) {
    if is_on() {
        with(|State { blocks, busy, order, .. }| {
            change(order);
            busy.retain(|key| {
                let Some(block) = blocks.get_mut(key) else { return false };
                if block.opened.is_none() && block.uses.iter().any(|it| order.is_waited_for(it.moment)) {
                    block.close(order);
                }
                !block.uses.is_empty()
            });
            Ok(())
        });
    }
}

pub fn wait_for_stream(stream: Stream) {
    order(|order| order.wait_for_stream(actual(stream)));
}

pub fn wait_for_device() {
    order(Order::wait_for_device);
}
