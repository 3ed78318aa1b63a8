//! Work runs where its data lives.

use super::{Operation, Stream, device, each_array, memory, unmapped};
use crate::backend::cuda::{Driver, Queue, Reach, Residence, driver::CUcontext, driver::CUdevice};
use crate::base::{Lock, Ptr, Result};
use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

pub enum Place {
    Cpu,
    /// On the CPU, in its turn on a CUDA stream.
    CpuAfter(Queue),
    /// On a GPU. `shared` says whether some array is pinned or managed.
    Gpu {
        queue: Queue,
        shared: bool,
    },
}

/// What kinds of memory an operation's arrays are in, with one example of each.
#[derive(Default)]
struct Survey {
    host: Option<&'static str>,
    shared: Option<(usize, Residence)>,
    device: Option<(&'static str, Residence)>,
    several_devices: bool,
}

pub fn place(stream: Stream, operation: &mut dyn Operation) -> Result<Place> {
    let Ok(driver) = Driver::get() else { return Ok(Place::Cpu) };
    if !driver.is_started() {
        if unmapped::is_forked() {
            each_array(operation, |array| unmapped::refuse_inherited(array.name, *array.pointer))?;
        }
        return Ok(Place::Cpu);
    }
    let own_context = driver.stream_context(stream.cuda())?;
    let survey = survey(driver, stream, operation)?;
    if let (Some((on_device, _)), Some(on_host)) = (survey.device, survey.host) {
        return Err(error!(InvalidPointer, "{on_device} is in GPU memory but {on_host} is in ordinary host memory"));
    }
    let context = match (survey.device, survey.shared, own_context) {
        (.., Some(context)) => context,
        (Some((_, residence)), ..) => match residence.context {
            Some(context) => context,
            None => context_on(driver, residence)?,
        },
        (None, Some((address, residence)), _) => match driver.current_context()? {
            // For memory that HIP gave out, the null stream is that of HIP's current device.
            _ if memory::overlapping(address, 1).is_some() => driver.primary_context(device::DEVICE.get())?,
            Some(context) => context,
            None => driver.primary_context(residence.device)?,
        },
        (None, None, None) => return Ok(Place::Cpu),
    };
    let queue = Queue::new(driver, context, stream.cuda())?;
    if survey.host.is_some() || (survey.device.is_none() && survey.shared.is_none()) {
        return Ok(Place::CpuAfter(queue));
    }
    if survey.several_devices || survey.device.is_some_and(|(_, residence)| residence.device != queue.device) {
        each_array(operation, |array| reach(&queue, array.name, *array.pointer).map(drop))?;
    }
    if own_context.is_none() {
        note_default_stream_use(&queue)?;
    }
    Ok(Place::Gpu { queue, shared: survey.shared.is_some() })
}

/// The queue of the GPU that holds an operation's arrays, for a result that must be allocated beside them.
pub fn gpu_of(stream: Stream, operation: &mut dyn Operation) -> Result<Option<Queue>> {
    Ok(if let Place::Gpu { queue, .. } = place(stream, operation)? { Some(queue) } else { None })
}

/// Where an array that is used on `stream` lives, or `None` if CUDA is not running. Memory that was allocated inside
/// a capture is not mapped until the graph runs, so the driver does not know it.
pub fn residence(driver: &'static Driver, stream: Stream, array: Ptr<u8>) -> Result<Option<Residence>> {
    let known = driver.residence(array.addr())?;
    if known.is_some_and(|known| known.reach == Reach::Host)
        && let Some(device) = capturing_gpu(driver, stream)?
        && !unmapped::is_readable(array)
    {
        return Ok(Some(Residence { reach: Reach::Device, device, context: None }));
    }
    Ok(known)
}

/// The GPU of `stream`, if CUDA is capturing it.
fn capturing_gpu(driver: &'static Driver, stream: Stream) -> Result<Option<CUdevice>> {
    let context =
        if stream == Stream::PER_THREAD { driver.current_context()? } else { driver.stream_context(stream.cuda())? };
    let Some(context) = context else { return Ok(None) };
    let queue = Queue::new(driver, context, stream.cuda())?;
    Ok(queue.is_capturing()?.then_some(queue.device))
}

fn survey(driver: &'static Driver, stream: Stream, operation: &mut dyn Operation) -> Result<Survey> {
    let mut survey = Survey::default();
    each_array(operation, |array| {
        match residence(driver, stream, *array.pointer)? {
            Some(residence @ Residence { reach: Reach::Device, .. }) => {
                let (_, first) = survey.device.get_or_insert((array.name, residence));
                survey.several_devices |= first.device != residence.device;
            }
            Some(residence @ Residence { reach: Reach::Shared, .. }) => {
                survey.shared = Some((array.pointer.addr(), residence))
            }
            _ => survey.host = Some(array.name),
        }
        Ok(())
    })?;
    Ok(survey)
}

/// The address through which the queue's GPU reaches an array. Registered host memory can have two.
pub fn reach(queue: &Queue, name: &str, array: Ptr<u8>) -> Result<Ptr<u8>> {
    if let Some(address) = queue.current.device_address(array.addr()) {
        return Ok(Ptr(address as *mut u8));
    }
    // Placement lets an address that the driver does not know onto a GPU only if the capture allocated it.
    let is_of_capture = queue.driver().residence(array.addr())?.is_some_and(|known| known.reach == Reach::Host);
    let device = queue.device;
    ensure!(
        is_of_capture,
        InvalidPointer,
        "{name} is out of reach of GPU {device}, where the call runs; enable peer access"
    );
    Ok(array)
}

/// A context for memory that belongs to none: the caller's, if that is on the right GPU.
fn context_on(driver: &'static Driver, residence: Residence) -> Result<CUcontext> {
    match driver.current_context()? {
        Some(current) if Queue::new(driver, current, Stream::NULL.cuda())?.device == residence.device => Ok(current),
        _ => driver.primary_context(residence.device),
    }
}

/// The contexts in which we have queued work on a default stream, by id. Each context has its own such streams.
static DEFAULT_STREAM_CONTEXTS: Lock<BTreeMap<u64, usize>> = Lock::new(BTreeMap::new());

fn note_default_stream_use(queue: &Queue) -> Result {
    static LATEST: AtomicU64 = AtomicU64::new(u64::MAX);
    let id = queue.driver().context_id(queue.current.context)?;
    if LATEST.load(Relaxed) != id {
        DEFAULT_STREAM_CONTEXTS.with(|contexts| contexts.insert(id, queue.current.context as usize));
        LATEST.store(id, Relaxed);
    }
    Ok(())
}

/// Every CUDA queue that work for `stream` can be waiting in.
pub fn queues(stream: Stream) -> Result<impl Iterator<Item = Result<Queue>>> {
    let mut contexts = Vec::new();
    if let Some(driver) = Driver::get().ok().filter(|driver| driver.is_started()) {
        if let Some(context) = driver.stream_context(stream.cuda())? {
            contexts.push((driver, context));
        } else {
            DEFAULT_STREAM_CONTEXTS.with(|used| {
                used.retain(|&id, context| driver.context_id(*context as CUcontext).is_ok_and(|now| now == id));
                contexts.extend(used.values().map(|&context| (driver, context as CUcontext)));
            });
            let current = driver.current_context()?;
            contexts.extend(current.filter(|&now| contexts.iter().all(|used| used.1 != now)).map(|now| (driver, now)));
        }
    }
    Ok(contexts.into_iter().map(move |(driver, context)| Queue::new(driver, context, stream.cuda())))
}
