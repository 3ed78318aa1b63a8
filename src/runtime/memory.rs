//! The blocks that `hipMalloc` and its kin have handed out.

use super::{host_memory::HostMemory, strict};
use crate::backend::cuda::DeviceBuffer;
use crate::base::{Lock, Ptr, Result, leaks};
use std::{collections::BTreeMap, ffi::c_uint, mem, sync::Arc};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Device,
    Managed,
    Pinned,
    /// The program's own memory, which it has pinned.
    Registered,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Device => "device",
            Self::Managed => "managed",
            Self::Pinned => "pinned",
            Self::Registered => "registered",
        }
    }
}

/// In whose order a block was allocated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Host,
    Stream,
    /// That of the capture with this number.
    Graph(u64),
}

/// Who frees a block's memory. Graphs share what is counted.
#[derive(Clone)]
pub enum Storage {
    /// The driver when it is told to, or for registered memory, the program.
    Elsewhere,
    Host(Arc<HostMemory>),
    /// What stands for stream-ordered memory on a GPU without pools.
    Buffer(Arc<DeviceBuffer<u8>>),
}

#[derive(Clone)]
pub struct Allocation {
    pub start: usize,
    pub bytes: usize,
    pub kind: Kind,
    pub flags: c_uint,
    pub device: i32,
    pub origin: Origin,
    pub storage: Storage,
}

/// By starting address.
static BLOCKS: Lock<BTreeMap<usize, Allocation>> = Lock::new(BTreeMap::new());

pub fn insert(block: Allocation) {
    strict::note_allocated(&block);
    leaks::note_created(block.start, format_args!("{} bytes of {} memory", block.bytes, block.kind.name()));
    BLOCKS.with(|blocks| blocks.insert(block.start, block));
}

/// Takes out the block that starts at `start`. Of two threads that try, one gets it.
pub fn remove(start: usize) -> Option<Allocation> {
    BLOCKS.with(|blocks| blocks.remove(&start)).inspect(note_removed)
}

fn note_removed(block: &Allocation) {
    strict::note_freed(block.start);
    leaks::note_destroyed(block.start);
}

/// Device memory on the CPU that an object of the library's owns, and that programs copy from.
pub struct OwnBlock(pub Ptr<u8>);

impl OwnBlock {
    pub fn new(bytes: usize) -> Result<Self> {
        let memory = Arc::new(HostMemory::new(bytes.max(1))?);
        let (start, storage) = (memory.start, Storage::Host(memory));
        insert(Allocation {
            start,
            bytes: bytes.max(1),
            kind: Kind::Device,
            flags: 0,
            device: 0,
            origin: Origin::Host,
            storage,
        });
        Ok(Self(Ptr(start as _)))
    }
}

impl Drop for OwnBlock {
    fn drop(&mut self) {
        remove(self.0.addr());
    }
}

/// The block that holds a byte of the `bytes` from `start`.
pub fn overlapping(start: usize, bytes: usize) -> Option<Allocation> {
    BLOCKS.with(|blocks| {
        let (_, block) = blocks.range(..start.saturating_add(bytes)).next_back()?;
        (block.start + block.bytes > start).then(|| block.clone())
    })
}

/// Takes out the blocks of a device that has been reset.
pub fn remove_all(device: i32) -> impl Iterator<Item = Allocation> {
    let removed = BLOCKS.with(|blocks| {
        let removed: BTreeMap<_, _>;
        (removed, *blocks) = mem::take(blocks).into_iter().partition(|(_, block)| block.device == device);
        removed
    });
    removed.into_values().inspect(note_removed)
}

/// How much of the blocks on the CPU has been handed out, but not yet written.
pub fn untouched_bytes() -> usize {
    let untouched =
        |block: &Allocation| if let Storage::Host(memory) = &block.storage { memory.untouched_bytes() } else { 0 };
    BLOCKS.with(|blocks| blocks.values().map(untouched).sum())
}

/// How many elements fit between `array` and the end of its block, or `usize::MAX` if it is in none of ours.
pub fn capacity<T>(array: Ptr<T>) -> usize {
    // Registered memory may be part of a longer array.
    let block = overlapping(array.addr(), 1).filter(|block| block.kind != Kind::Registered);
    block.map_or(usize::MAX, |block| (block.start + block.bytes - array.addr()) / size_of::<T>())
}
