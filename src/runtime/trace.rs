//! The trace layer's output. A record is held until the call's device is known, and is written before the work
//! starts, so that a call that crashes is the last one in the log.

use crate::base::{Lock, Text};
use std::{
    cell::Cell,
    fmt::{self, Write as _},
    fs::File,
    io::{self, Write},
    mem::ManuallyDrop,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

static ENABLED: AtomicBool = AtomicBool::new(false);
/// `None` stands for stderr.
static FILE: Lock<Option<File>> = Lock::new(None);

thread_local! {
    // Every record is finished. A destructor would have glibc end the process if it lacked the memory to register it.
    static PENDING: Cell<Option<ManuallyDrop<Text>>> = const { Cell::new(None) };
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

/// Holds the record of the call that this thread is making.
pub fn begin(record: Text) {
    PENDING.set(Some(ManuallyDrop::new(record)));
}

/// Writes the record that is held, if any, with `place` as its last field unless that is empty.
pub fn finish(place: fmt::Arguments<'_>) {
    if enabled()
        && let Some(mut record) = PENDING.take().map(ManuallyDrop::into_inner)
    {
        if place.as_str() != Some("") {
            let _ = write!(record, ",{place}");
        }
        // A log that cannot be written must not fail the call.
        let _ = FILE.with(|file| match file {
            Some(file) => file.write_all(record.0.as_bytes()),
            None => io::stderr().write_all(record.0.as_bytes()),
        });
    }
}
