//! Dividing a triangle into tasks, and running them on several threads. Threads claim tasks in order, and each waits only
//! for the tasks that it needs.

mod clusters;
mod forest;
mod graph;
mod pipeline;
mod strips;
mod tiles;
mod wavefront;

use super::triangle::{Purpose, Side, Triangle};
use crate::backend::cpu::{threads, work_log};
use crate::base::*;
use crate::sparse::{PatternRef, Unchecked};
use pipeline::RowPart;
use std::{
    ops::Range,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::*},
};
use tiles::Cutter;

/// With less work than this, threads lose more in passing results around than they gain.
const LEAST_SHARED_WORK: usize = 1 << 17;
/// A factorisation does more for each entry the longer its rows are, so it is shared up to this many times sooner than a
/// solve, and in tasks that are as much smaller.
const MOST_FACTORISATION_COST: usize = 16;
/// What a solve loses by waiting for a task and fetching its results from other cores, in units of work.
const WAIT: usize = 2000;
/// The most threads to plan for. Each task of a stage waits for all those of the stage before.
const MOST_THREADS: usize = 64;
/// The most work in a tile that one thread does alone. Its values should fit the second-level cache.
const SERIAL_TILE: usize = 1 << 15;
/// The same where the next tile's values must fit too, since they are fetched ahead.
const FETCHED_TILE: usize = 1 << 13;
/// The same where rows may go in any order, so that threads share even a small matrix.
const UNORDERED_TILE: usize = 1 << 12;

/// Rows that one thread takes, in the order of their steps or in any other that their entries allow.
pub struct Task {
    /// It holds all the task's steps.
    pub span: Range<usize>,
    /// How far into the span each step lies, unless the task has the whole span.
    members: Option<Vec<u32>>,
    part: RowPart,
}

impl Task {
    fn whole(span: Range<usize>) -> Self {
        Self { span, members: None, part: RowPart::Whole }
    }

    /// The number of its steps.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.members.as_ref().map_or(self.span.len(), Vec::len)
    }

    /// Its steps ascend with the `index`.
    #[inline(always)]
    pub fn step(&self, index: usize) -> usize {
        self.span.start + self.members.as_ref().map_or(index, |members| members[index] as usize)
    }

    /// Its steps, in runs of consecutive ones.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let listed = self.members.iter().flat_map(|members| members.chunk_by(|a, b| a + 1 == *b));
        let steps = |run: &[u32]| self.span.start + run[0] as usize..self.span.start + run[0] as usize + run.len();
        listed.map(steps).chain(self.members.is_none().then(|| self.span.clone()))
    }

    /// The entries that this task handles, if any, of a row of `len` whose `sources` come with the latest first.
    #[inline(always)]
    pub fn entries(&self, len: usize, sources: impl Iterator<Item = usize>) -> Option<Range<usize>> {
        self.part.entries(len, sources)
    }
}

/// Each has a module of its name.
#[derive(Clone, Copy)]
enum Method {
    Strips,
    Wavefront,
    Clusters,
    Pipeline,
}

/// A way to share a triangle among threads.
struct Plan {
    method: Method,
    /// In the order that they are claimed, with the earlier ones that each waits for.
    tasks: Vec<Task>,
    waits: Vec<Vec<usize>>,
    /// How long they should take, in units of work.
    time: usize,
}

impl Plan {
    fn empty(method: Method, time: usize) -> Self {
        Self { method, tasks: Vec::new(), waits: Vec::new(), time }
    }

    /// Gives the task's number.
    fn push(&mut self, task: Task, waits: impl ExactSizeIterator<Item = usize>) -> Result<usize> {
        try_push(&mut self.waits, try_collect(waits)?)?;
        try_push(&mut self.tasks, task)?;
        Ok(self.tasks.len() - 1)
    }
}

/// Its methods `strips`, `wavefront`, `clusters` and `pipeline` each give a plan, unless that would take longer than a limit.
struct Planner<'a, I, J> {
    triangle: &'a Triangle<'a, I, J>,
    cutter: &'a Cutter,
    threads: usize,
    /// How many times smaller tasks may be than in a solve.
    scale: usize,
    may_split_rows: bool,
}

impl<I: Index, J: Index> Planner<'_, I, J> {
    /// What a wait costs, in units of this job's work.
    fn wait(&self) -> usize {
        /// Even on short rows, a factorisation takes so many times as long as a solve for each unit.
        const LEAST_COST: usize = 5;
        if self.triangle.purpose == Purpose::Factorise { WAIT / (LEAST_COST + self.scale - 1) } else { WAIT }
    }

    /// Tries each method in turn, until one keeps the threads busy. There is no plan unless it clearly beats one thread.
    fn best(&self) -> Result<Option<Plan>> {
        let (work, mut best) = (self.triangle.work(), None::<Plan>);
        // No other method finds more to share in a five-point grid.
        if let Some(plan) = self.strips(work * 3 / 4)? {
            return Ok(Some(plan));
        }
        for method in [Self::wavefront, Self::clusters, Self::pipeline] {
            let limit = best.as_ref().map_or(work * 3 / 4, |best| best.time * 9 / 10);
            if limit * self.threads > work {
                best = method(self, limit)?.or(best);
            }
        }
        Ok(best)
    }
}

pub struct Schedule {
    /// Empty if the tasks can only run one after another.
    waits: Vec<Vec<usize>>,
    pub tasks: Vec<Task>,
    pub work: usize,
    /// Whether a task should take its rows in order. That suits a large banded matrix, where streaming through memory
    /// matters more than overlapping rows: it is 1.6 times as fast there.
    pub streams: bool,
}

impl Schedule {
    /// For a factorisation that has no analysis, and takes each row at once. The steps are the rows.
    pub fn of_whole_rows(pattern: PatternRef<'_, i32, i32, Unchecked>) -> Result<Self> {
        let side = Side { fill_mode: FillMode::Lower, transposed: false, purpose: Purpose::Factorise };
        Self::new(&Triangle::new(pattern, None, side, 1)?, false)
    }

    pub(super) fn new<I: Index, J: Index>(triangle: &Triangle<'_, I, J>, may_split_rows: bool) -> Result<Self> {
        let (work, purpose) = (triangle.work(), triangle.purpose);
        let most = if purpose == Purpose::Factorise { MOST_FACTORISATION_COST } else { 1 };
        let scale = (triangle.survey.entries / triangle.rows() / 3).clamp(1, most);
        let threads = threads::count().min(triangle.most_threads()).min(MOST_THREADS);
        let is_large = purpose != Purpose::Iterate && work >= LEAST_SHARED_WORK / scale;
        let lone_tile = match purpose {
            Purpose::Solve => SERIAL_TILE,
            Purpose::Iterate => UNORDERED_TILE,
            Purpose::Factorise => usize::MAX,
        };
        // The rows of a supernode overlap each other already, so supernodes gain more by streaming.
        let by_supernodes = purpose == Purpose::Solve && triangle.structure.has_supernodes;
        if (!is_large || threads == 1) && work <= lone_tile {
            let tasks = vec![Task::whole(0..triangle.rows())];
            return Ok(Self { waits: Vec::new(), tasks, work, streams: by_supernodes });
        }
        let cutter = &Cutter::new(triangle)?;
        let streams = by_supernodes || is_large && !triangle.structure.is_ragged;
        if is_large
            && let Some(Plan { method, tasks, waits, .. }) =
                (Planner { triangle, cutter, threads, scale, may_split_rows }).best()?
        {
            let streams = match method {
                Method::Strips | Method::Wavefront => streams,
                Method::Clusters => by_supernodes,
                Method::Pipeline => false,
            };
            return Ok(Self { waits, tasks, work, streams });
        }
        let lone_tile = if is_large && !streams && purpose == Purpose::Solve { FETCHED_TILE } else { lone_tile };
        let tasks = try_collect(cutter.tiles(lone_tile)?.into_iter().map(|tile| Task::whole(tile.steps)))?;
        Ok(Self { waits: Vec::new(), tasks, work, streams })
    }

    pub fn is_serial(&self) -> bool {
        self.waits.is_empty()
    }

    /// Calls `run(task, thread)` for every task, after those that it waits for, on at most `team` threads, which are
    /// numbered from 0.
    #[inline(always)]
    pub fn run(&self, team: usize, nanoseconds: f32, run: impl Fn(usize, usize) + Sync) {
        let shares = team > 1 && !self.is_serial() && threads::would_share(nanoseconds);
        if !shares || self.share(team, nanoseconds, &run).is_err() {
            (0..self.tasks.len()).for_each(|task| run(task, 0));
        }
    }

    /// Fails, before it has run any task, if there is no memory for the tasks' flags.
    fn share(&self, team: usize, nanoseconds: f32, run: &(dyn Fn(usize, usize) + Sync)) -> Result {
        if work_log::is_on() {
            work_log::run(self.tasks.len(), team.min(threads::count()), &self.waits, run);
            return Ok(());
        }
        let done = try_collect(self.tasks.iter().map(|_| AtomicBool::new(false)))?;
        let next = AtomicUsize::new(0);
        threads::team(nanoseconds, |thread| {
            if thread >= team {
                return;
            }
            loop {
                let task = next.fetch_add(1, Relaxed);
                let Some(waits) = self.waits.get(task) else { return };
                waits.iter().for_each(|&earlier| threads::wait_for(|| done[earlier].load(Acquire)));
                // Even a panic must not leave the other threads waiting.
                let _signal = Signal(&done[task]);
                run(task, thread);
            }
        });
        Ok(())
    }
}

/// Marks a task as done when it is dropped.
struct Signal<'a>(&'a AtomicBool);

impl Drop for Signal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Release);
    }
}
