//! Graph capture on CPU streams. CUDA captures its own.
//!
//! A graph is its work in the order of submission, which respects every dependency between the captured streams.

use super::{Stream, host_memory::HostMemory, slow_path, slow_path::SlowPath};
use crate::base::{Lock, Result, require_spare_memory, try_push};
use std::{collections::BTreeMap, sync::Arc};

/// A recorded call. Each launch runs it again on the data as it then is.
pub type Work = Arc<dyn Fn() -> Result + Send + Sync>;

/// For each stream of a capture, how many of its calls are known to come before some point.
pub type Clock = BTreeMap<Stream, usize>;

/// Makes all that comes before `other` come before `clock` too.
pub fn join(clock: &mut Clock, other: &Clock) {
    for (&stream, &number) in other {
        clock.entry(stream).and_modify(|known| *known = number.max(*known)).or_insert(number);
    }
}

pub struct Capture {
    pub id: usize,
    pub origin: Stream,
    /// The origin and the streams that have forked from it, each at its latest call.
    pub streams: BTreeMap<Stream, Clock>,
    pub work: Vec<Work>,
    /// Memory that the capture has allocated and freed again. Work runs in order, so any later call may have it.
    pub freed: Vec<Arc<HostMemory>>,
    _slow_path: SlowPath,
}

impl Capture {
    pub fn new(id: usize, origin: Stream) -> Self {
        Self {
            id,
            origin,
            streams: [(origin, Clock::new())].into(),
            work: Vec::new(),
            freed: Vec::new(),
            _slow_path: SlowPath::new(),
        }
    }

    pub fn holds(&self, stream: Stream) -> bool {
        self.streams.contains_key(&stream)
    }

    /// A stream that has work which the origin does not wait for.
    pub fn unjoined(&self) -> Option<Stream> {
        let joined = &self.streams[&self.origin];
        self.streams.iter().find(|&(stream, clock)| clock.get(stream) != joined.get(stream)).map(|entry| *entry.0)
    }
}

pub static CAPTURES: Lock<Vec<Capture>> = Lock::new(Vec::new());

/// The number of the capture that `stream` is in.
#[inline]
pub fn capture_of(stream: Stream) -> Option<usize> {
    let stream = stream.distinct();
    let find = |captures: &mut Vec<Capture>| captures.iter().find(|capture| capture.holds(stream)).map(|it| it.id);
    if stream.is_host() && slow_path::is_needed() { CAPTURES.with(find) } else { None }
}

#[inline]
pub fn is_capturing(stream: Stream) -> bool {
    capture_of(stream).is_some()
}

/// Adds `work` to the capture on `stream`.
pub fn record(stream: Stream, work: Work) -> Result {
    require_spare_memory()?;
    with_capture(stream, |capture| {
        let stream = stream.distinct();
        try_push(&mut capture.work, work)?;
        *capture.streams.entry(stream).or_default().entry(stream).or_default() += 1;
        Ok(())
    })?
}

pub fn with_capture<R>(stream: Stream, section: impl FnOnce(&mut Capture) -> R) -> Result<R> {
    let found = CAPTURES.with(|captures| captures.iter_mut().find(|it| it.holds(stream.distinct())).map(section));
    found.ok_or_else(|| error!(InternalError, "the capture has ended"))
}

/// Runs `work` now, or records it if `stream` is being captured.
pub fn run_or_record(stream: Stream, work: impl Fn() -> Result + Send + Sync + 'static) -> Result {
    if is_capturing(stream) { record(stream, Arc::new(work)) } else { work() }
}
