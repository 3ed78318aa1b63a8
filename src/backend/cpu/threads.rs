//! Parallel loops. Each takes an estimate of the whole job's time on one thread, in nanoseconds, and from it decides
//! whether other threads are worth involving.
//!
//! Which thread runs which piece varies, and the caller may end up running all of them. Results must not depend on it.
//! Give a short job a `move` closure: each reference that a worker follows is a line to fetch from the caller's core.

use super::pool::{self, Padded, Pool, Reservation};
pub use super::pool::{become_worker, is_worker, with_signals_blocked};
use super::{simd, work_log};
use crate::base::{CACHE_LINE, Ptr, Result};
use std::{
    ops::Range,
    ptr,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

/// Below this, handing work to a thread that is already awake costs more than it saves.
pub const WORTH_SHARING: f32 = 1_500.0;
/// The shortest piece that repays claiming it.
const SHORTEST_PIECE: f32 = WORTH_SHARING / 2.0;
/// Pieces per thread, so that a thread that is late or slow holds little back.
const PIECES_PER_THREAD: usize = 16;

/// What a job takes on one thread. A plain `f32` is that time in nanoseconds.
#[derive(Clone, Copy)]
pub struct Cost {
    nanoseconds: f32,
    /// The least time for which sharing this kind of job pays.
    worth_sharing: f32,
}

impl From<f32> for Cost {
    #[inline(always)]
    fn from(nanoseconds: f32) -> Self {
        Self { nanoseconds, worth_sharing: WORTH_SHARING }
    }
}

impl Cost {
    /// For one of several passes, each of which reads what the last one wrote. Moving that between cores costs more than
    /// sharing a short pass saves.
    #[inline(always)]
    pub fn of_pass(nanoseconds: f32) -> Self {
        Self { nanoseconds, worth_sharing: 4.0 * WORTH_SHARING }
    }

    /// For a job whose tasks may run at once only if they `are_independent`. Otherwise they run in order, on the caller.
    #[inline(always)]
    pub fn shared_if(self, are_independent: bool) -> Self {
        Self { worth_sharing: if are_independent { self.worth_sharing } else { f32::INFINITY }, ..self }
    }
}

/// The most threads that can take part in a job, the caller included.
pub fn count() -> usize {
    Pool::get().threads()
}

/// How many threads a job would get now, which is one inside another job. Only speed may depend on it.
pub fn available() -> usize {
    if Pool::get().is_taken() { 1 } else { count() }
}

pub fn running_workers() -> usize {
    Pool::get().running_workers()
}

/// Whether a job of this length would be shared.
#[inline(always)]
pub fn would_share(cost: impl Into<Cost>) -> bool {
    let Cost { nanoseconds, worth_sharing } = cost.into();
    nanoseconds >= worth_sharing && count() > 1
}

/// Runs `job(0)` on the caller, and `job(thread)` on any other thread below `count()` that arrives in time.
/// The job must claim its work as it goes. It may wait only for work that some thread has already claimed.
#[inline]
pub fn team(cost: impl Into<Cost>, job: impl Fn(usize) + Sync) {
    let cost @ Cost { nanoseconds, .. } = cost.into();
    if !would_share(cost) {
        job(0);
    } else if work_log::is_on() {
        work_log::run_divisible(count(), &job);
    } else {
        Pool::get().reserve(nanoseconds, |workers| workers.run(&job), || job(0));
    }
}

/// Runs `task(index, thread)` once for every index below `tasks`. No two tasks run at once with the same `thread`,
/// which is below `count()`.
#[inline]
pub fn for_each(tasks: usize, cost: impl Into<Cost>, task: impl Fn(usize, usize) + Sync) {
    let cost @ Cost { nanoseconds, .. } = cost.into();
    if tasks > 1 && would_share(cost) {
        share(tasks, nanoseconds, &task);
    } else {
        (0..tasks).for_each(|index| task(index, 0));
    }
}

/// Runs `task(range, thread)` on pieces that cover `0..len` and start at multiples of `step`. Where they are cut
/// depends on the thread count, so a reduction must use `for_each` over pieces of its own.
#[inline]
pub fn for_ranges(len: usize, step: usize, cost: impl Into<Cost>, task: impl Fn(Range<usize>, usize) + Sync) {
    let cost @ Cost { nanoseconds, .. } = cost.into();
    if len <= step || !would_share(cost) {
        return task(0..len, 0);
    }
    let (most, threads) = ((nanoseconds / SHORTEST_PIECE) as usize, count());
    // Short jobs get one piece per thread: a second claim costs more than the imbalance that it would mend.
    let pieces = if most < threads { most } else { (most / (4 * threads)).clamp(1, PIECES_PER_THREAD) * threads };
    let piece = len.div_ceil(pieces).next_multiple_of(step);
    share(len.div_ceil(piece), nanoseconds, &move |index, thread| {
        task(index * piece..len.min((index + 1) * piece), thread)
    });
}

/// As `for_each`, and gives whether every task gave true.
#[inline]
pub fn all(tasks: usize, cost: impl Into<Cost>, task: impl Fn(usize, usize) -> bool + Sync) -> bool {
    let all = &AtomicBool::new(true);
    for_each(tasks, cost, move |index, thread| clear_unless(all, task(index, thread)));
    all.load(Relaxed)
}

/// As `for_ranges`, and gives whether every task gave true.
#[inline]
pub fn all_ranges(len: usize, step: usize, cost: impl Into<Cost>, task: impl Fn(Range<usize>) -> bool + Sync) -> bool {
    let all = &AtomicBool::new(true);
    for_ranges(len, step, cost, move |range, _| clear_unless(all, task(range)));
    all.load(Relaxed)
}

/// Leaves the flag's cache line where it is, as long as all goes well.
#[inline(always)]
pub fn clear_unless(flag: &AtomicBool, condition: bool) {
    if !condition {
        flag.store(false, Relaxed);
    }
}

/// A value for each thread that may share a job, such as its scratch memory.
pub struct PerThread<W>(Vec<Padded<Mutex<W>>>);

impl<W> PerThread<W> {
    pub fn new(cost: impl Into<Cost>, mut make: impl FnMut() -> Result<W>) -> Result<Self> {
        let (mut all, threads) = (Vec::new(), if would_share(cost) { count() } else { 1 });
        all.try_reserve_exact(threads)?;
        for _ in 0..threads {
            all.push(Padded(Mutex::new(make()?)));
        }
        Ok(Self(all))
    }

    /// The value of the `thread` that a task was given. No other task has that number, so this never waits.
    #[inline]
    pub fn get(&self, thread: usize) -> MutexGuard<'_, W> {
        self.0[thread].0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Waits for another thread of the same team to make `ready` true.
#[inline]
pub fn wait_for(ready: impl FnMut() -> bool) {
    pool::wait_until(Duration::MAX, ready);
}

fn share(tasks: usize, nanoseconds: f32, task: &(dyn Fn(usize, usize) + Sync)) {
    if work_log::is_on() {
        return work_log::run(tasks, count(), &[], task);
    }
    let alone = || (0..tasks).for_each(|index| task(index, 0));
    Pool::get().reserve(nanoseconds, |workers| deal_out(tasks, task, workers), alone);
}

/// Each thread starts on a run of tasks of its own, so that a repeated call finds its data in that core's cache,
/// and then helps with the others' runs.
fn deal_out(tasks: usize, task: &(dyn Fn(usize, usize) + Sync), workers: Reservation<'_>) {
    let cursors = workers.cursors();
    let runs = cursors.len().min(tasks);
    let start = move |run: usize| run * tasks / runs;
    for (run, cursor) in cursors[..runs].iter().enumerate() {
        cursor.0.store(start(run), Relaxed);
    }
    workers.run(&move |thread| {
        // Each line that a worker reads comes from the caller's core, so it asks for the task's captures early.
        let captures = Ptr::<u8>::new(ptr::from_ref(task).cast::<u8>());
        (0..size_of_val(task) + CACHE_LINE - 1).step_by(CACHE_LINE).for_each(|byte| simd::prefetch(captures.at(byte)));
        for run in (thread..thread + runs).map(|run| run % runs) {
            let (cursor, end) = (&cursors[run].0, start(run + 1));
            // Its own run is seldom finished, and looking first would fetch the line twice.
            let mut is_open = run == thread || cursor.load(Relaxed) < end;
            while is_open {
                let index = cursor.fetch_add(1, Relaxed);
                if index < end {
                    task(index, thread);
                }
                is_open = index + 1 < end;
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};
    use std::sync::atomic::AtomicUsize;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn ranges_cover_every_index_once(len in 0..5000usize, step in 1..100usize, nanoseconds in 0f32..1e6) {
            let visits: Vec<_> = (0..len).map(|_| AtomicUsize::new(0)).collect();
            for_ranges(len, step, nanoseconds, |range, thread| {
                assert!(range.start.is_multiple_of(step) && thread < count());
                range.for_each(|i| _ = visits[i].fetch_add(1, Relaxed));
            });
            prop_assert!(visits.iter().all(|count| count.load(Relaxed) == 1));
        }
    }
}
