//! Dividing a triangle into tasks, and running them on several threads.
//!
//! A task works on a *tile* of consecutive rows, so that it streams through the caller's values. Threads claim tasks
//! in order, and each waits only for the tasks that it needs.

use super::tiles::{Cutter, Tile};
use super::triangle::{Purpose, Triangle};
use crate::backend::cpu::threads::{self, PerThread};
use crate::backend::cpu::work_log;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use std::{
    ops::Range,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::*},
};

/// With less work than this, threads lose more in passing results around than they gain.
const LEAST_SHARED_WORK: usize = 1 << 17;
/// A factorisation does more for each entry the longer its rows are, so it is shared up to this many times sooner than a
/// solve, and in tiles that are as much smaller.
const MOST_FACTORISATION_COST: usize = 16;
/// The most work in a tile that one thread does alone. Its values should fit the second-level cache.
const SERIAL_TILE: usize = 1 << 15;
/// The same where the next tile's values must fit too, since they are fetched ahead.
const FETCHED_TILE: usize = 1 << 13;
/// The same where rows may go in any order, so that threads share even a small matrix.
const UNORDERED_TILE: usize = 1 << 12;
/// Sizes of tile to try, each with the parallelism that makes it good enough. Large tiles need less signalling.
const WAVEFRONT_TILES: [(usize, f32); 3] = [(1 << 15, 3.5), (1 << 13, 1.8), (1 << 12, 1.8)];
/// Only a factorisation with long rows tries more than the first.
const PIPELINE_TILES: [(usize, f32); 3] = [(1 << 14, 1.8), (1 << 12, 1.8), (1 << 10, 1.8)];
/// How many of the latest tiles a pipeline counts as near.
const LOOKAHEAD: usize = 3;
/// A row with fewer far entries than this is not worth visiting twice.
const WORTH_SPLITTING: usize = 4;

/// Which of a tile's entries a task handles. Those that need a step from the given one on are near.
#[derive(Clone, Copy)]
pub enum TilePart {
    Whole,
    Far(usize),
    Near(usize),
}

#[derive(Clone)]
pub struct TileTask {
    pub steps: Range<usize>,
    part: TilePart,
}

impl TileTask {
    /// The entries that this task handles, if any, of a row of `len` whose `sources` come with the latest first.
    #[inline(always)]
    pub fn entries(&self, len: usize, sources: impl Iterator<Item = usize>) -> Option<Range<usize>> {
        let (TilePart::Far(horizon) | TilePart::Near(horizon)) = self.part else { return Some(0..len) };
        let near = sources.take_while(|&source| source >= horizon).count();
        let split = Some(len - near).filter(|&far| near == 0 || far >= WORTH_SPLITTING);
        match self.part {
            TilePart::Far(_) => split.map(|far| 0..far),
            _ => (near > 0).then(|| split.unwrap_or(0)..len),
        }
    }
}

/// What each task waits for. Tasks are numbered so that it is always for earlier ones.
pub struct Schedule {
    /// Empty if the tasks can only run one after another.
    waits: Vec<Vec<usize>>,
    pub tasks: Vec<TileTask>,
    pub work: usize,
    /// Whether a task should take its rows in order. That suits a large banded matrix, where streaming through memory
    /// matters more than overlapping rows: it is 1.6 times as fast there.
    pub streams: bool,
}

impl Schedule {
    pub(super) fn new<I: Index, J: Index>(triangle: &Triangle<'_, I, J>) -> Result<Self> {
        let (work, purpose) = (triangle.work(), triangle.purpose);
        let most = if purpose == Purpose::Factorise { MOST_FACTORISATION_COST } else { 1 };
        let scale = (triangle.survey.entries / triangle.rows() / 3).clamp(1, most);
        let is_large = purpose != Purpose::Iterate && work >= LEAST_SHARED_WORK / scale;
        let whole = |steps| TileTask { steps, part: TilePart::Whole };
        let lone_tile = match purpose {
            Purpose::Solve => SERIAL_TILE,
            Purpose::Iterate => UNORDERED_TILE,
            Purpose::Factorise => usize::MAX,
        };
        // The rows of a supernode overlap each other already, so supernodes gain more by streaming.
        let by_supernodes = purpose == Purpose::Solve && triangle.has_supernodes();
        if !is_large && work <= lone_tile {
            return Ok(Self {
                waits: Vec::new(),
                tasks: vec![whole(0..triangle.rows())],
                work,
                streams: by_supernodes,
            });
        }
        let (cutter, is_ragged) = (Cutter::new(triangle)?, triangle.is_ragged());
        let (mut shared, mut streams) = (None, by_supernodes || is_large && !is_ragged);
        for (size, parallelism) in WAVEFRONT_TILES {
            if is_large && shared.is_none() && !(is_ragged && triangle.is_scattered()) {
                shared = wavefront(triangle, &cutter, size / scale, (work as f32 / parallelism) as usize)?;
            }
        }
        for &(size, parallelism) in &PIPELINE_TILES[..if scale > 1 { PIPELINE_TILES.len() } else { 1 }] {
            if is_large && shared.is_none() {
                shared = pipeline(triangle, &cutter, size, parallelism)?;
                streams &= shared.is_none();
            }
        }
        let lone_tile = if is_large && !streams && purpose == Purpose::Solve { FETCHED_TILE } else { lone_tile };
        let (tasks, waits) = match shared {
            Some(shared) => shared,
            None => (try_collect(cutter.tiles(lone_tile)?.into_iter().map(|tile| whole(tile.steps)))?, Vec::new()),
        };
        Ok(Self { waits, tasks, work, streams })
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

pub fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    all.try_reserve_exact(items.len())?;
    all.extend(items);
    Ok(all)
}

/// Tasks in the order that they are claimed, and what each waits for.
type TaskGraph = Option<(Vec<TileTask>, Vec<Vec<usize>>)>;

/// Whole tiles, in the order of their earliest possible start. It suits banded patterns, where a tile needs few others.
/// Two threads factorise the blocks of a 27-point grid 1.35 times as fast with it. Gives up if a chain of tasks has
/// more work than `longest`.
fn wavefront<I: Index, J: Index>(
    triangle: &Triangle<'_, I, J>, cutter: &Cutter, size: usize, longest: usize,
) -> Result<TaskGraph> {
    const TRIAL_ROWS: usize = 4;
    let tiles = cutter.tiles(size)?;
    let (mut tile_of, mut needs) = (try_vec(0u32, cutter.groups())?, try_vec(Vec::new(), tiles.len())?);
    tiles.iter().zip(0..).for_each(|(tile, number)| tile_of[tile.groups.clone()].fill(number));
    let mut starts = try_vec(0, tiles.len())?;
    // A chain is often too long already by the latest source of a few rows in each tile, which is quickly seen.
    for (most_rows, most_sources) in [(TRIAL_ROWS, 1), (usize::MAX, usize::MAX)] {
        let cost = triangle.work().min(most_rows.saturating_mul(tiles.len())) as f32;
        let needed_by = PerThread::new(cost, || try_vec(usize::MAX, tiles.len()))?;
        Workload::even(tiles.len()).try_share(cost, PerRow::new(&mut needs, 1), |part, needs, thread| {
            let mut needed_by = needed_by.get(thread);
            for (tile, needs) in part.zip(needs) {
                let steps = &tiles[tile].steps;
                needs.clear();
                for step in steps.clone().take(most_rows) {
                    for source in
                        triangle.sources(triangle.row(step)).filter(|&source| source < steps.start).take(most_sources)
                    {
                        let earlier = tile_of[cutter.group_of(source)] as usize;
                        if std::mem::replace(&mut needed_by[earlier], tile) != tile {
                            needs.try_reserve(1)?;
                            needs.push(earlier);
                        }
                    }
                }
            }
            Ok(())
        })?;
        for (tile, needs) in needs.iter().enumerate() {
            starts[tile] = needs.iter().map(|&earlier| starts[earlier] + tiles[earlier].work).max().unwrap_or(0);
            if starts[tile] + tiles[tile].work > longest {
                return Ok(None);
            }
        }
    }
    let mut order = try_collect(0..tiles.len())?;
    order.sort_unstable_by_key(|&tile| (starts[tile], tile));
    let mut task_of = starts;
    order.iter().enumerate().for_each(|(task, &tile)| task_of[tile] = task);
    needs.iter_mut().flatten().for_each(|tile| *tile = task_of[*tile]);
    let tasks =
        try_collect(order.iter().map(|&tile| TileTask { steps: tiles[tile].steps.clone(), part: TilePart::Whole }))?;
    Ok(Some((tasks, try_collect(order.iter().map(|&tile| std::mem::take(&mut needs[tile])))?)))
}

/// Two tasks for each tile: the far parts overlap, and the near parts follow one another. It suits scattered patterns,
/// where a tile needs every earlier one, but few entries need the latest. Gives up if, in a sample of tiles, those
/// leave less than the `parallelism`. Two threads solve with the blocks of a randomly numbered mesh 1.3 times as fast with it.
fn pipeline<I: Index, J: Index>(
    triangle: &Triangle<'_, I, J>, cutter: &Cutter, size: usize, parallelism: f32,
) -> Result<TaskGraph> {
    const SAMPLED_TILES: usize = 32;
    let tiles = cutter.tiles(size)?;
    let (mut tasks, mut waits) = (Vec::new(), Vec::new());
    tasks.try_reserve_exact(2 * tiles.len())?;
    waits.try_reserve_exact(2 * tiles.len())?;
    let horizon = |tile: usize| tiles[tile.saturating_sub(LOOKAHEAD)].steps.start;
    let near = |tile: usize| TileTask { steps: tiles[tile].steps.clone(), part: TilePart::Near(horizon(tile)) };
    let (mut chain, mut sampled) = (0, 0);
    for tile in (0..tiles.len()).step_by(tiles.len().div_ceil(SAMPLED_TILES)) {
        let task = near(tile);
        let rows = task.steps.clone().map(|step| triangle.row(step));
        let pieces = rows.filter_map(|row| task.entries(row.len, triangle.sources(row)));
        chain += pieces.map(|entries| triangle.work_in(1, entries.len())).sum::<usize>();
        sampled += tiles[tile].work;
    }
    if (sampled as f32) < parallelism * chain as f32 {
        return Ok(None);
    }
    let (mut far_tasks, mut latest_near) = (try_vec(0, tiles.len())?, None);
    for turn in 0..tiles.len() + LOOKAHEAD {
        if let Some(Tile { steps, .. }) = tiles.get(turn) {
            far_tasks[turn] = tasks.len();
            tasks.push(TileTask { steps: steps.clone(), part: TilePart::Far(horizon(turn)) });
            waits.push(try_collect(latest_near.into_iter())?);
        }
        if let Some(tile) = turn.checked_sub(LOOKAHEAD) {
            waits.push(try_collect([far_tasks[tile], latest_near.unwrap_or(far_tasks[tile])].into_iter())?);
            latest_near = Some(tasks.len());
            tasks.push(near(tile));
        }
    }
    Ok(Some((tasks, waits)))
}
