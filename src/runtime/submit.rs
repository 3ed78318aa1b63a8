//! The one path from an operation to a device: capture, placement, checks, and the run.

use super::{
    Operation, Stream, When, check::check, each_array, fault, graph, host_route, place, place::Place, slow_path,
    strict, trace, trace::Route,
};
use crate::backend::{cpu::simd::DefaultFloatMode, cuda::Queue};
use crate::base::{
    Result, require_spare_memory, settings,
    settings::{Check, DeviceChoice},
};
use std::sync::{Arc, Mutex, PoisonError};

/// Runs, queues or records `operation` on `stream`.
///
/// # Safety
/// Its arrays are as the C interface requires, until the work has run.
#[inline(always)]
pub unsafe fn submit<O: Operation + Send + 'static>(stream: Stream, mut operation: O) -> Result {
    // SAFETY: the caller's promise. With no driver in the process, all memory is the host's.
    unsafe { if slow_path::is_needed() { submit_slowly(stream, operation) } else { operation.cpu(When::Now) } }
}

/// Runs `operation` before returning, for a call such as an analysis whose result the host needs.
/// It cannot be captured, and may borrow from its caller.
///
/// # Safety
/// Its arrays are as the C interface requires.
pub unsafe fn run_now(stream: Stream, operation: &mut dyn Operation) -> Result {
    const CAPTURING: &str = "this call waits for its result, so it cannot be captured; make it outside the capture";
    // SAFETY: both functions ask the same of the arrays.
    let has_run = unsafe { run_unless_capturing(stream, operation) }?;
    ensure!(has_run, NotImplemented, "{CAPTURING}");
    Ok(())
}

/// As `run_now`, for optional work: if the stream is being captured, it does nothing and gives false.
///
/// # Safety
/// As for `run_now`.
pub unsafe fn run_unless_capturing(stream: Stream, operation: &mut dyn Operation) -> Result<bool> {
    if graph::is_capturing(stream) {
        return Ok(false);
    }
    require_spare_memory()?;
    let place = place::place(stream, operation)?;
    if let Place::CpuAfter(queue) | Place::Gpu { queue, .. } = &place
        && queue.is_capturing()?
    {
        return Ok(false);
    }
    // SAFETY: the caller vouches for the arrays, and `place` is where they were found.
    unsafe { run(stream, &place, operation, When::Now) }?;
    strict::wait_for_stream(stream);
    if let Place::Gpu { queue, .. } = &place {
        queue.synchronize()?;
    }
    Ok(true)
}

/// Runs on copies of its arrays an operation whose `cuda` has found that the CPU should take it after all.
///
/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn through_host(queue: &Queue, operation: &mut dyn Operation) -> Result {
    trace::take_route();
    trace::note(Route::ThroughHost(queue.device));
    // SAFETY: the caller vouches for the arrays, and the route puts them in host memory.
    unsafe { host_route::run(queue, operation, |operation| operation.cpu(When::Now)) }
}

/// A graph that must keep an operation in order to run it later.
enum Recorder {
    Host,
    Cuda(Queue),
}

/// The way for a process with a CUDA driver, a capture or a debug setting. It is out of line, so that `submit` stays short.
#[cold]
#[inline(never)]
unsafe fn submit_slowly<O: Operation + Send + 'static>(stream: Stream, mut operation: O) -> Result {
    // A call that only moves values has kept the caller's mode, and the driver and the compiler do arithmetic.
    let _mode = crate::backend::cpu::simd::DefaultFloatMode::enter();
    // SAFETY: the caller's promise.
    unsafe {
        match run_unless_recorded(stream, &mut operation)? {
            Some(recorder) => record(stream, recorder, Box::new(operation)),
            None => Ok(()),
        }
    }
}

unsafe fn run_unless_recorded(stream: Stream, operation: &mut dyn Operation) -> Result<Option<Recorder>> {
    if graph::is_capturing(stream) {
        return Ok(Some(Recorder::Host));
    }
    match place::place(stream, operation)? {
        Place::CpuAfter(queue) if queue.is_capturing()? => Ok(Some(Recorder::Cuda(queue))),
        // SAFETY: the caller's promise.
        place => unsafe { run(stream, &place, operation, When::Now) }.map(|()| None),
    }
}

unsafe fn record(stream: Stream, recorder: Recorder, operation: Box<dyn Operation + Send>) -> Result {
    trace::note(Route::Captured);
    let operation = Mutex::new(operation);
    let replay = move |find: fn(&mut dyn Operation) -> Result<Place>| {
        let _mode = DefaultFloatMode::enter();
        let operation = &mut **operation.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: whoever launches a graph keeps its arrays alive.
        unsafe { run(stream, &find(operation)?, operation, When::Deferred) }
    };
    match recorder {
        Recorder::Host => graph::record(stream, Arc::new(move || replay(|it| place::place(Stream::NULL, it)))),
        Recorder::Cuda(queue) => queue.record_host_work(move || fault::keep(None, replay(|_| Ok(Place::Cpu)))),
    }
}

unsafe fn run(stream: Stream, place: &Place, operation: &mut dyn Operation, when: When) -> Result {
    let settings = settings::get();
    let checked_on_cpu = |operation: &mut dyn Operation| {
        // SAFETY: the caller's promise; placement found the arrays within the CPU's reach.
        unsafe {
            match settings.check {
                Check::Off => operation.cpu(when),
                Check::Arrays => check(operation, None).and_then(|()| operation.cpu(when)),
                Check::Strict => strict::run(stream, operation, when),
            }
        }
    };
    match place {
        Place::Cpu => {
            trace::note(Route::Cpu);
            checked_on_cpu(operation)
        }
        Place::CpuAfter(queue) => {
            trace::note(Route::Cpu);
            queue.synchronize()?;
            checked_on_cpu(operation)
        }
        Place::Gpu { queue, shared } => {
            let has_kernel = operation.has_kernel() && settings.device != DeviceChoice::Cpu;
            trace::note(if has_kernel { Route::Gpu(queue.device) } else { Route::ThroughHost(queue.device) });
            // Checking would wait for the stream, and a graph's data does not exist yet.
            if settings.check != Check::Off && !queue.is_capturing()? {
                // SAFETY: the caller's promise.
                unsafe { check(operation, Some(queue)) }?;
            }
            if !has_kernel {
                // SAFETY: the caller's promise; the route puts the arrays in host memory.
                return unsafe { host_route::run(queue, operation, |operation| operation.cpu(when)) };
            }
            if *shared {
                each_array(operation, |array| {
                    *array.pointer = place::reach(queue, array.name, *array.pointer)?;
                    Ok(())
                })?;
            }
            // SAFETY: the caller's promise; placement found the arrays within this GPU's reach.
            unsafe { operation.cuda(queue) }
        }
    }
}
