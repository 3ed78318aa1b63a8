//! The trace layer's output, and where the call that a thread is making has run.

use crate::base::Lock;
use std::{
    cell::Cell,
    fmt,
    fs::File,
    io::{self, Write},
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

static ENABLED: AtomicBool = AtomicBool::new(false);
static OBSERVES_CALLS: AtomicBool = AtomicBool::new(false);
/// `None` stands for stderr.
static FILE: Lock<Option<File>> = Lock::new(None);

/// Where a call's work went.
#[derive(Clone, Copy)]
pub enum Route {
    Cpu,
    Gpu(i32),
    ThroughHost(i32),
    Captured,
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.write_str("cpu"),
            Self::Gpu(device) => write!(f, "cuda:{device}"),
            Self::ThroughHost(device) => write!(f, "cuda:{device} through the host"),
            Self::Captured => f.write_str("captured"),
        }
    }
}

thread_local! {
    static ROUTE: Cell<Option<Route>> = const { Cell::new(None) };
}

/// As in rocSPARSE, a file that cannot be created gives way to stderr.
pub(super) fn start(path: Option<&Path>) {
    FILE.with(|file| *file = path.and_then(|path| File::create(path).ok()));
    ENABLED.store(true, Relaxed);
}

#[inline(always)]
pub fn enabled() -> bool {
    ENABLED.load(Relaxed)
}

pub(super) fn observe_calls() {
    OBSERVES_CALLS.store(true, Relaxed);
}

/// Whether the trace or the strict check wants each call's arguments.
#[inline(always)]
pub fn observes_calls() -> bool {
    OBSERVES_CALLS.load(Relaxed)
}

/// Of a call's several operations, the first counts.
pub(super) fn note(route: Route) {
    if enabled() {
        ROUTE.set(ROUTE.get().or(Some(route)));
    }
}

/// Where this thread's work has gone since the last time that it asked.
pub fn take_route() -> Option<Route> {
    ROUTE.take()
}

/// Writes a line at once, so that those of different threads do not mix. A log that fails does not fail the call.
pub fn write(line: &str) {
    let _ = FILE.with(|file| match file {
        Some(file) => file.write_all(line.as_bytes()),
        None => io::stderr().write_all(line.as_bytes()),
    });
}
