//! What a GPU would guarantee about the order of work, as vector clocks.

use crate::runtime::{
    Stream,
    graph::{Clock, join},
};
use std::collections::{BTreeMap, BTreeSet};

/// One piece of work on a stream. Numbers grow over all streams.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    pub stream: Stream,
    number: usize,
}

pub struct Order {
    latest: usize,
    /// The work that some host thread has waited for.
    host: Clock,
    /// The work that comes before the next work of each stream, and before each event.
    streams: BTreeMap<Stream, Clock>,
    events: BTreeMap<usize, Clock>,
    non_blocking: BTreeSet<Stream>,
}

/// One name for the null stream, and one for each thread's per-thread stream.
fn canonical(stream: Stream) -> Stream {
    Some(stream.distinct()).filter(|stream| !stream.is_default()).unwrap_or(Stream::NULL)
}

impl Order {
    pub const fn new() -> Self {
        Self {
            latest: 0,
            host: Clock::new(),
            streams: BTreeMap::new(),
            events: BTreeMap::new(),
            non_blocking: BTreeSet::new(),
        }
    }

    pub fn make_non_blocking(&mut self, stream: Stream) {
        self.non_blocking.insert(stream);
    }

    /// The null stream and the blocking streams each wait for the other's earlier work.
    fn catch_up(&mut self, stream: Stream) -> &mut Clock {
        let stream = canonical(stream);
        let mut clock = self.streams.remove(&stream).unwrap_or_default();
        for (other, theirs) in &self.streams {
            let pair = [stream, *other];
            if pair.contains(&Stream::NULL) && !pair.iter().any(|it| self.non_blocking.contains(it)) {
                join(&mut clock, theirs);
            }
        }
        self.streams.entry(stream).or_insert(clock)
    }

    pub fn submit(&mut self, stream: Stream) -> Moment {
        self.latest += 1;
        let moment = Moment { stream: canonical(stream), number: self.latest };
        self.catch_up(stream).insert(moment.stream, moment.number);
        moment
    }

    pub fn is_waited_for(&self, work: Moment) -> bool {
        self.host.get(&work.stream) >= Some(&work.number)
    }

    /// `later` is the latest work of its stream.
    pub fn precedes(&self, work: Moment, later: Moment) -> bool {
        let known = self.streams.get(&later.stream).and_then(|clock| clock.get(&work.stream));
        self.is_waited_for(work) || known >= Some(&work.number)
    }

    pub fn wait_for_stream(&mut self, stream: Stream) {
        let clock = self.catch_up(stream).clone();
        join(&mut self.host, &clock);
    }

    pub fn wait_for_device(&mut self) {
        self.streams.values().for_each(|clock| join(&mut self.host, clock));
    }

    pub fn wait_for_event(&mut self, event: usize) {
        self.events.get(&event).inspect(|clock| join(&mut self.host, clock));
    }

    pub fn record_event(&mut self, event: usize, stream: Stream) {
        let clock = self.catch_up(stream).clone();
        self.events.insert(event, clock);
    }

    pub fn make_stream_wait(&mut self, stream: Stream, event: usize) {
        let clock = self.events.get(&event).cloned().unwrap_or_default();
        join(self.catch_up(stream), &clock);
    }

    pub fn destroy_event(&mut self, event: usize) {
        self.events.remove(&event);
    }

    pub fn destroy_stream(&mut self, stream: Stream) {
        self.wait_for_stream(stream);
        self.streams.remove(&stream);
        self.non_blocking.remove(&stream);
    }
}
