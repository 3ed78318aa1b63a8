//! The blocks of a kernel whose lanes are coroutines. Threads claim them in order, as a GPU starts them, so a block may
//! wait for an earlier one. If all that are running wait, another thread starts the next.

use super::{
    block::{BlockRunner, Polling},
    launch::Kernel,
};
use crate::backend::cpu::{simd::DefaultFloatMode, threads};
use crate::base::{Error, Result};
use std::{
    sync::OnceLock,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread::{self, Scope},
    time::{Duration, Instant},
};

/// About what a lane takes in a short kernel, in nanoseconds.
const LANE_TIME: f32 = 50.0;
/// Each stack is two mappings, and Linux allows a process 65,530.
const MOST_STACKS: u64 = 24_576;
const MOST_RUNNERS: u64 = 512;
/// The iterations without a write after which a block counts as stalled, by whether its loops do nothing but wait.
const STALLED_SPINNING: u64 = 1 << 8;
const STALLED_COUNTING: u64 = 1 << 14;
/// How long every block must have spun before lanes leave lockstep, which would hang AMD's GPUs.
const BEFORE_GIVING_WAY: Duration = Duration::from_millis(500);
const BEFORE_GIVING_UP: Duration = Duration::from_secs(3);

struct Grid<'a> {
    kernel: &'a Kernel,
    blocks: u64,
    next_block: AtomicU64,
    /// The threads that are claiming blocks.
    runners: AtomicU64,
    most_runners: u64,
    /// Of those, the ones whose block is stalled, and the ones whose block can do nothing until another does.
    stalled: AtomicU64,
    spinning: AtomicU64,
    /// Grows whenever a stall ends.
    progress: AtomicU64,
    gives_way: AtomicBool,
    failure: OnceLock<Error>,
}

/// A block's part in the grid's counts of stalled blocks.
struct Stall<'a> {
    grid: &'a Grid<'a>,
    only_waits: bool,
    iterations: u64,
    /// Since when all blocks have been spinning, and the grid's progress then.
    since: (Instant, u64),
}

impl<'a> Stall<'a> {
    fn begin(grid: &'a Grid<'a>, only_waits: bool) -> Self {
        grid.stalled.fetch_add(1, Relaxed);
        grid.spinning.fetch_add(only_waits.into(), Relaxed);
        Self { grid, only_waits, iterations: 0, since: (Instant::now(), grid.progress.load(Relaxed)) }
    }

    /// For how long no block of the grid has done anything but spin.
    fn deadlock(&mut self) -> Duration {
        let progress = self.grid.progress.load(Relaxed);
        if progress != self.since.1 || self.grid.spinning.load(Relaxed) < self.grid.runners.load(Relaxed) {
            self.since = (Instant::now(), progress);
        }
        self.since.0.elapsed()
    }
}

impl Drop for Stall<'_> {
    fn drop(&mut self) {
        self.grid.stalled.fetch_sub(1, Relaxed);
        self.grid.spinning.fetch_sub(self.only_waits.into(), Relaxed);
        self.grid.progress.fetch_add(1, Relaxed);
    }
}

pub fn run(kernel: &Kernel) -> Result {
    let (blocks, lanes) = (kernel.launch().grid.volume(), kernel.launch().block.volume());
    let grid = Grid {
        kernel,
        blocks,
        next_block: 0.into(),
        runners: 0.into(),
        most_runners: (MOST_STACKS / lanes).min(MOST_RUNNERS),
        stalled: 0.into(),
        spinning: 0.into(),
        progress: 0.into(),
        gives_way: false.into(),
        failure: OnceLock::new(),
    };
    if blocks == 1 {
        grid.join(None);
    } else {
        thread::scope(|scope| threads::team((blocks * lanes) as f32 * LANE_TIME, |_| grid.join(Some(scope))));
    }
    grid.failure.into_inner().map_or(Ok(()), Err)
}

impl<'a> Grid<'a> {
    fn join<'scope>(&'a self, scope: Option<&'scope Scope<'scope, 'a>>) {
        if self.runners.fetch_add(1, Relaxed) < self.most_runners {
            self.run_blocks(scope);
        }
        self.runners.fetch_sub(1, Relaxed);
    }

    fn run_blocks<'scope>(&'a self, scope: Option<&'scope Scope<'scope, 'a>>) {
        let outcome = BlockRunner::with(|runner| {
            loop {
                let number = self.next_block.fetch_add(1, Relaxed);
                if number >= self.blocks || self.failure.get().is_some() {
                    return Ok(());
                }
                let mut stall = None;
                let index = self.kernel.launch().grid.index(number);
                runner.run(self.kernel, index, |polling| self.watch(number, polling, &mut stall, scope))?;
            }
        });
        if let Err(error) = outcome {
            let _ = self.failure.set(error);
        }
    }

    /// Decides what to do about a block that polls, and says whether its spinning lanes must give way.
    fn watch<'scope>(
        &'a self, block: u64, polling: Polling, stall: &mut Option<Stall<'a>>, scope: Option<&'scope Scope<'scope, 'a>>,
    ) -> Result<bool> {
        let Polling { iterations, only_waits, at_barrier } = polling;
        self.failure.get().cloned().map_or(Ok(()), Err)?;
        stall.take_if(|stall| iterations < stall.iterations || only_waits != stall.only_waits);
        if iterations >= if only_waits { STALLED_SPINNING } else { STALLED_COUNTING } {
            let stall = stall.get_or_insert_with(|| Stall::begin(self, only_waits));
            stall.iterations = iterations;
            scope.inspect(|scope| self.add_runner_if_stalled(scope));
            let deadlock = stall.deadlock();
            self.gives_way.fetch_or(deadlock > BEFORE_GIVING_WAY, Relaxed);
            let how = if at_barrier { "has a barrier that can never be met, since it spins" } else { "spins" };
            ensure!(
                deadlock < BEFORE_GIVING_UP,
                ThrownException,
                "block {block} of {} {how} on a value that no running thread changes",
                self.kernel.name()
            );
            thread::yield_now();
        }
        Ok(only_waits && self.gives_way.load(Relaxed))
    }

    fn add_runner_if_stalled<'scope>(&'a self, scope: &'scope Scope<'scope, 'a>) {
        let stalled = self.stalled.load(Relaxed);
        let is_needed = stalled < self.most_runners && self.next_block.load(Relaxed) < self.blocks;
        if !is_needed || self.runners.compare_exchange(stalled, stalled + 1, Relaxed, Relaxed).is_err() {
            return;
        }
        let runner = move || {
            threads::become_worker();
            let _mode = DefaultFloatMode::enter();
            self.run_blocks(Some(scope));
            self.runners.fetch_sub(1, Relaxed);
        };
        if threads::with_signals_blocked(|| thread::Builder::new().spawn_scoped(scope, runner)).is_err() {
            self.runners.fetch_sub(1, Relaxed);
        }
    }
}
