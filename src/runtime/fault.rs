//! Errors that deferred work meets after its call has returned. The next wait on the stream reports one, once.
//!
//! A CUDA graph does not know which stream it was launched on, so its errors go to the next wait on any.

use super::Stream;
use crate::backend::cuda::{Driver, Queue};
use crate::base::{Error, Lock, Ptr, Result};
use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::*},
};

/// From work on the CPU. `None` stands for any stream.
static KEPT: Lock<BTreeMap<Option<Stream>, Error>> = Lock::new(BTreeMap::new());

/// Until some work could have left an error, a wait looks for none.
static POSSIBLE: AtomicBool = AtomicBool::new(false);

/// A bad index that a kernel skipped; `FaultRecord` in `kernels/common.cuh`.
#[repr(C, align(64))]
struct Record {
    /// The stream's key, or 0 while the record is free.
    owner: AtomicU64,
    /// The array's name. Written last.
    name: AtomicU64,
    name_len: AtomicU64,
    position: AtomicU64,
    value: AtomicU64,
    base: AtomicU64,
    limit: AtomicU64,
}

/// Host memory that GPUs write directly, so that reporting needs no copy. It has its pages to itself.
#[repr(C, align(4096))]
struct Records([Record; 256]);

// SAFETY: zero is a valid atomic.
static RECORDS: Records = unsafe { std::mem::zeroed() };

/// The owner of a graph's records.
const ANY_STREAM: u64 = u64::MAX;

fn key(stream: Stream) -> Result<u64> {
    match Driver::get() {
        Ok(driver) if !stream.is_default() && !stream.is_host() && driver.is_started() => {
            Ok(driver.stream_id(stream.cuda())? | 1 << 63)
        }
        _ => Ok(stream.cuda().addr() as u64 + 1),
    }
}

/// The kernel argument through which bad indices are reported; `Faults` in `kernels/common.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Faults {
    records: Ptr<Records>,
    owner: u64,
    /// The host address of a static string.
    name: usize,
    name_len: usize,
}

kernel_struct!(Faults { records, owner, name, name_len });

impl Faults {
    /// For a kernel that trusts its indices.
    pub const UNCHECKED: Self = Self { records: Ptr::NULL, owner: 0, name: 0, name_len: 0 };

    /// `name` says which call and array, as in `"rocsparse_gather: x_ind"`.
    pub fn new(queue: &Queue, name: &'static str) -> Result<Self> {
        POSSIBLE.store(true, Relaxed);
        // SAFETY: a queue's stream is the driver's.
        let stream = unsafe { Stream::from_addr(queue.stream.addr()) };
        let owner = if queue.is_capturing()? { ANY_STREAM } else { key(stream)? };
        Ok(Self { records: queue.current.map_static(&RECORDS)?, owner, ..Self::UNCHECKED }.named(name))
    }

    /// The same for another array of the same call.
    pub fn named(self, name: &'static str) -> Self {
        Self { name: name.as_ptr().expose_provenance(), name_len: name.len(), ..self }
    }
}

/// Keeps the first error of `stream` for its next wait.
pub fn keep(stream: Option<Stream>, outcome: Result) {
    if let Err(error) = outcome {
        POSSIBLE.store(true, Relaxed);
        KEPT.with(|kept| _ = kept.entry(stream).or_insert(error));
    }
}

/// Reports and forgets the errors of `stream`, or with `None` of all streams. Call it after waiting.
pub fn take(stream: Option<Stream>) -> Result {
    if !POSSIBLE.load(Relaxed) {
        return Ok(());
    }
    let own_key = stream.map(key).transpose()?;
    let wanted = |owner: u64| own_key.is_none_or(|own| owner == own || owner == ANY_STREAM);
    KEPT.with(|kept| {
        let mut first = None;
        kept.retain(|&owner, error| {
            let taken = stream.is_none() || owner.is_none() || owner == stream;
            if taken {
                first.get_or_insert_with(|| error.clone());
            }
            !taken
        });
        for record in &RECORDS.0 {
            let name = record.name.load(Acquire);
            if name != 0 && wanted(record.owner.load(Relaxed)) {
                // SAFETY: the kernel passed on the static string from `Faults::new`.
                let name = String::from_utf8_lossy(unsafe {
                    Ptr(name as *mut u8).slice(record.name_len.load(Relaxed) as usize)
                });
                let [position, value, base, limit] =
                    [&record.position, &record.value, &record.base, &record.limit].map(|it| it.load(Relaxed) as usize);
                first.get_or_insert_with(|| Error::bad_index(&name, position, value as i64, base, limit));
                record.name.store(0, Relaxed);
                record.owner.store(0, Release);
            }
        }
        first.map_or(Ok(()), Err)
    })
}
