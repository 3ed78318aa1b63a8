//! Under `ANYSPARSE_CHECK=strict`, the blocks and handles that the program has not freed, which are listed at its exit.

use super::{Lock, StackTrace, settings};
use std::{
    collections::BTreeMap,
    fmt,
    io::{self, Write},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

const MOST_LISTED: usize = 10;

/// What something is, and where it was made.
type Origin = (String, StackTrace);

/// By address or handle, each with its serial number.
static LIVE: Lock<BTreeMap<usize, (usize, Origin)>> = Lock::new(BTreeMap::new());
static CREATED: AtomicUsize = AtomicUsize::new(0);

pub fn note_created(handle: usize, what: impl fmt::Display) {
    if settings::is_strict() {
        let entry = (CREATED.fetch_add(1, Relaxed) + 1, (what.to_string(), StackTrace::capture()));
        LIVE.with(|live| live.insert(handle, entry));
    }
}

pub fn note_destroyed(handle: usize) {
    if CREATED.load(Relaxed) > 0 {
        LIVE.with(|live| live.remove(&handle));
    }
}

/// Tells an object from earlier ones at its address. What is not live has 0.
pub fn serial_number(handle: usize) -> usize {
    LIVE.with(|live| live.get(&handle).map_or(0, |entry| entry.0))
}

/// This runs after the destructors of the program's own globals.
#[used]
#[unsafe(link_section = ".fini_array")]
static LIST_AT_EXIT: extern "C" fn() = list;

extern "C" fn list() {
    if CREATED.load(Relaxed) == 0 {
        return;
    }
    let mut counts = BTreeMap::<_, usize>::new();
    LIVE.with(std::mem::take).into_values().for_each(|(_, leak)| *counts.entry(leak).or_default() += 1);
    for ((what, origin), count) in counts.iter().take(MOST_LISTED) {
        let _ = writeln!(io::stderr(), "anysparse: never freed: {count} × {what}{origin}");
    }
    if counts.len() > MOST_LISTED {
        let _ = writeln!(io::stderr(), "anysparse: never freed: {} more kinds of object", counts.len() - MOST_LISTED);
    }
}
