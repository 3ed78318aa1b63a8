//! Which tasks of a schedule have been claimed, and which are done. A task is claimed out of order only if it need not wait.
//! So a thread waits only for tasks that are running, however few threads arrive.

use crate::backend::cpu::threads;
use crate::base::*;
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering::*};

const FREE: u8 = 0;
const CLAIMED: u8 = 1;
const DONE: u8 = 2;

pub struct Progress<'a> {
    /// The earlier tasks that each waits for.
    waits: &'a [Vec<usize>],
    states: Vec<AtomicU8>,
    /// Every task before this one has been claimed, or is about to be.
    next: AtomicUsize,
}

impl<'a> Progress<'a> {
    pub fn new(waits: &'a [Vec<usize>]) -> Result<Self> {
        Ok(Self { waits, states: try_collect(waits.iter().map(|_| FREE.into()))?, next: 0.into() })
    }

    /// The `preferred` task if it is free and need not wait, and otherwise the first that is free.
    pub fn claim(&self, preferred: Option<usize>) -> Option<usize> {
        let ready = preferred.filter(|&task| self.waits[task].iter().all(|&earlier| self.is_done(earlier)));
        let in_order = std::iter::repeat_with(|| self.next.fetch_add(1, Relaxed));
        let mut candidates = ready.into_iter().chain(in_order.take_while(|&task| task < self.states.len()));
        candidates.find(|&task| self.states[task].compare_exchange(FREE, CLAIMED, Relaxed, Relaxed).is_ok())
    }

    /// Calls `work` for a task that this thread has claimed, once those that it waits for are done.
    pub fn run(&self, task: usize, work: impl FnOnce()) {
        self.waits[task].iter().for_each(|&earlier| threads::wait_for(|| self.is_done(earlier)));
        // Even a panic must not leave the other threads waiting.
        let _signal = Signal(&self.states[task]);
        work();
    }

    fn is_done(&self, task: usize) -> bool {
        self.states[task].load(Acquire) == DONE
    }
}

/// Marks a task as done when it is dropped.
struct Signal<'a>(&'a AtomicU8);

impl Drop for Signal<'_> {
    fn drop(&mut self) {
        self.0.store(DONE, Release);
    }
}
