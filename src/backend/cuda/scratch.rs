//! Device memory that lasts for one call, or for one launch.

use super::{DeviceBuffer, Queue, driver::*};
use crate::base::{Lock, Ptr, Result, Status};
use std::{collections::BTreeMap, mem};

/// Device memory for the length of one call. It works in a capture too.
pub struct DeviceScratch<'a, T> {
    queue: &'a Queue,
    start: Ptr<T>,
    source: Source,
}

enum Source {
    /// It is allocated and freed in stream order.
    Pool,
    /// The GPU has no pools, so the buffer is freed after a wait.
    Buffer { _owned: DeviceBuffer<u8> },
    /// The graph that is being captured owns the buffer.
    Graph,
}

impl<T> DeviceScratch<'_, T> {
    pub fn ptr(&self) -> Ptr<T> {
        self.start
    }
}

impl<T> Drop for DeviceScratch<'_, T> {
    fn drop(&mut self) {
        let (driver, address) = (self.queue.driver(), self.start.addr() as _);
        let _ = match self.source {
            Source::Pool => {
                // SAFETY: the block is ours, and all that uses it is already on the stream.
                driver.outside_capture(|| unsafe { cu!(driver, cuMemFreeAsync(address, self.queue.stream)) })
            }
            Source::Buffer { .. } => self.queue.synchronize(),
            Source::Graph => Ok(()),
        };
    }
}

/// The device's own pool gives its memory back at every wait, and mapping it again takes longer than most calls. Ours
/// keeps some, which the driver takes back when another allocation in the process needs it.
#[derive(Clone, Copy)]
struct Pool {
    /// Null on a GPU without pools, such as a virtual one.
    handle: Ptr<CUmemPoolHandle_st>,
    kept: usize,
}

impl Pool {
    fn new(driver: &Driver, device: CUdevice) -> Result<Self> {
        let (mut pool, mut memory) = (Self { handle: Ptr::NULL, kept: 0 }, 0);
        // SAFETY: zero is valid for every field of the properties, the outputs are locals, and a size is 64 bits wide.
        unsafe {
            cu!(driver, cuDeviceTotalMem_v2(&mut memory, device))?;
            pool.kept = memory / 32;
            if driver.attribute(device, CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED)? == 0 {
                return Ok(pool);
            }
            let mut properties: CUmemPoolProps = mem::zeroed();
            properties.allocType = CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED;
            properties.location = CUmemLocation { type_: CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE, id: device };
            cu!(driver, cuMemPoolCreate(&mut pool.handle.0, &properties))?;
            let threshold = CUmemPool_attribute::CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
            cu!(driver, cuMemPoolSetAttribute(pool.handle.0, threshold, (&raw mut pool.kept).cast()))?;
        }
        Ok(pool)
    }
}

/// Where the blocks of one launch meet. Nothing in it outlasts the launch, since another thread's may come next.
pub struct Workspace<'a, T> {
    /// The kernel finds them zero, and must leave them so.
    pub counters: Ptr<u32>,
    pub values: Ptr<T>,
    _own: (Option<DeviceScratch<'a, u32>>, Option<DeviceScratch<'a, T>>),
}

/// CUDA cannot clone a graph that has an allocation node, so a graph owns its scratch. That is not shared among the graph's
/// calls, so larger scratch still gets a node.
const MOST_OWNED_BY_GRAPH: usize = 1 << 20;
/// A stream keeps a workspace of this size, which spares a short call the time of two more.
const COUNTERS: usize = 1 << 16;
const VALUE_BYTES: usize = 3 << 18;
/// Nothing tells us when a stream is destroyed, so only the first so many get one.
const MOST_STREAMS: usize = 64;

impl Queue {
    pub fn scratch<T>(&self, len: usize) -> Result<DeviceScratch<'_, T>> {
        let (mut address, bytes) = (0, len.saturating_mul(size_of::<T>()).max(1));
        let (driver, Pool { handle, .. }) = (self.driver(), self.pool()?);
        if handle.is_null() || (bytes <= MOST_OWNED_BY_GRAPH && self.is_capturing()?) {
            return self.scratch_without_pool(bytes);
        }
        // SAFETY: the output is a local.
        driver.outside_capture(|| unsafe {
            cu!(driver, cuMemAllocFromPoolAsync(&mut address, bytes, handle.0, self.stream))
        })?;
        Ok(DeviceScratch { queue: self, start: Ptr(address as *mut T), source: Source::Pool })
    }

    fn scratch_without_pool<T>(&self, bytes: usize) -> Result<DeviceScratch<'_, T>> {
        let buffer = self.buffer::<u8>(bytes)?;
        let start = buffer.ptr().cast();
        let source = if self.is_capturing()? {
            self.give_to_graph(buffer).map(|_| Source::Graph)?
        } else {
            Source::Buffer { _owned: buffer }
        };
        Ok(DeviceScratch { queue: self, start, source })
    }

    /// Whether the GPU can allocate and free in stream order.
    pub fn has_pools(&self) -> Result<bool> {
        Ok(!self.pool()?.handle.is_null())
    }

    /// Scratch that only makes a call faster, unless there is no room for it.
    pub fn optional_scratch<T>(&self, len: usize) -> Result<Option<DeviceScratch<'_, T>>> {
        match self.scratch(len) {
            Err(error) if error.status == Status::MemoryError => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// How many bytes of scratch a call that has the choice should use.
    pub fn scratch_budget(&self) -> Result<usize> {
        Ok(self.pool()?.kept)
    }

    fn pool(&self) -> Result<Pool> {
        static POOLS: Lock<BTreeMap<CUdevice, Pool>> = Lock::new(BTreeMap::new());
        if let Some(pool) = POOLS.with(|pools| pools.get(&self.device).copied()) {
            return Ok(pool);
        }
        let pool = self.driver().outside_capture(|| Pool::new(self.driver(), self.device))?;
        Ok(POOLS.with(|pools| *pools.entry(self.device).or_insert(pool)))
    }

    /// A workspace with so many counters and values. Without counters, the blocks do not meet and it is empty.
    pub fn workspace<T>(&self, counters: usize, values: usize) -> Result<Workspace<'_, T>> {
        let mut space = Workspace { counters: Ptr::NULL, values: Ptr::NULL, _own: (None, None) };
        if counters == 0 {
            return Ok(space);
        }
        // A graph may run on any stream.
        let kept = if self.is_capturing()? { None } else { self.kept_workspace()? };
        space.counters = match kept.filter(|_| counters <= COUNTERS) {
            Some(kept) => kept,
            None => {
                let own = space._own.0.insert(self.scratch(counters)?).ptr();
                // SAFETY: the block is that long.
                unsafe { self.fill(own, 0, counters) }.map(|()| own)?
            }
        };
        space.values = match kept.filter(|_| values <= VALUE_BYTES / size_of::<T>()) {
            Some(kept) => kept.at(COUNTERS).cast(),
            None => space._own.1.insert(self.scratch(values)?).ptr(),
        };
        Ok(space)
    }

    fn kept_workspace(&self) -> Result<Option<Ptr<u32>>> {
        static KEPT: Lock<BTreeMap<(usize, u64, u64), DeviceBuffer<u32>>> = Lock::new(BTreeMap::new());
        let context = self.current.context;
        let key = (context.addr(), self.driver().context_id(context)?, self.driver().stream_id(self.stream)?);
        let (found, is_full) = KEPT.with(|kept| {
            if !kept.contains_key(&key) {
                // A context that had this address and another id has been reset or destroyed, with its memory.
                kept.retain(|other, _| other.0 != key.0 || other.1 == key.1);
            }
            (kept.get(&key).map(DeviceBuffer::ptr), kept.len() >= MOST_STREAMS)
        });
        if found.is_some() || is_full {
            return Ok(found);
        }
        let mut buffer = Some(self.buffer::<u32>(COUNTERS + VALUE_BYTES / size_of::<u32>())?);
        // SAFETY: the buffer is longer.
        buffer.iter().try_for_each(|buffer| unsafe { self.fill(buffer.ptr(), 0, COUNTERS) })?;
        // If another thread was first, ours is freed outside the lock.
        Ok(Some(KEPT.with(|kept| kept.entry(key).or_insert_with(|| buffer.take().expect("it was just made")).ptr())))
    }
}
