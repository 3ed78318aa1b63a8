//! Sharing whole tiles, in the order of their earliest possible start. It suits grids, where a tile needs few others. Two
//! threads factorise the blocks of a 27-point grid 1.35 times as fast with it.

use super::tiles::{Cutter, Tile};
use super::{Method, Plan, Planner, Purpose, Task, Triangle};
use crate::backend::cpu::threads::PerThread;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};

/// The sizes of tile to try, each with the parallelism that two threads need to gain by it. Large tiles need less signalling, and
/// the last two repay it only in a factorisation.
const SIZES: [(usize, f32); 5] = [(1 << 15, 3.5), (1 << 13, 1.8), (1 << 12, 1.8), (1 << 11, 3.5), (1 << 10, 3.5)];
const TRIAL_STRIDE: usize = 31;

impl<I: Index, J: Index> Planner<'_, I, J> {
    pub(super) fn wavefront(&self, limit: usize) -> Result<Option<Plan>> {
        let (&Self { triangle, cutter, threads, scale, .. }, work) = (self, self.triangle.work());
        if triangle.structure.is_ragged && triangle.structure.is_scattered {
            return Ok(None);
        }
        // The latest source of a few rows in each tile shows a chain that is seldom much shorter than the longest.
        let (mut candidates, mut longest) = (Vec::new(), limit);
        for (size, parallelism) in SIZES.into_iter().filter(|(size, _)| size / scale >= 2 * self.wait()) {
            let (tiles, for_two) = (Tiles::new(triangle, cutter, size / scale)?, (work as f32 / parallelism) as usize);
            let (chain, allowed) = (tiles.starts(&tiles.needs(TRIAL_STRIDE, 1)?)?.1, for_two.min(limit));
            if chain <= allowed.min(longest) {
                try_push(&mut candidates, (tiles, allowed))?;
                longest = chain * 3 / 4;
                if chain <= 2 * for_two / threads {
                    break;
                }
            }
        }
        for (tiles, allowed) in candidates.into_iter().rev() {
            let needs = tiles.needs(1, usize::MAX)?;
            let (starts, chain) = tiles.starts(&needs)?;
            if chain <= allowed {
                return tiles.in_order(needs, starts, chain.max(work / threads)).map(Some);
            }
        }
        Ok(None)
    }
}

struct Tiles<'a, I, J> {
    triangle: &'a Triangle<'a, I, J>,
    cutter: &'a Cutter,
    all: Vec<Tile>,
    /// The tile that holds each of the cutter's groups.
    of_group: Vec<u32>,
}

impl<'a, I: Index, J: Index> Tiles<'a, I, J> {
    fn new(triangle: &'a Triangle<'a, I, J>, cutter: &'a Cutter, size: usize) -> Result<Self> {
        let (all, mut of_group) = (cutter.tiles(size)?, try_vec(0, cutter.groups())?);
        all.iter().zip(0..).for_each(|(tile, number)| of_group[tile.groups.clone()].fill(number));
        Ok(Self { triangle, cutter, all, of_group })
    }

    /// The earlier tiles that each one needs, going by the latest `most_sources` outside it of every `stride`th row.
    fn needs(&self, stride: usize, most_sources: usize) -> Result<Vec<Vec<usize>>> {
        let (Self { triangle, cutter, all, of_group }, count) = (self, self.all.len());
        let (mut needs, cost) = (try_vec(Vec::new(), count)?, (triangle.work() / stride) as f32);
        let needed_by = PerThread::new(cost, || try_vec(usize::MAX, count))?;
        Workload::even(count).try_share(cost, PerRow::new(&mut needs, 1), |part, needs, thread| {
            let mut needed_by = needed_by.get(thread);
            for (tile, needs) in part.zip(needs) {
                let steps = &all[tile].steps;
                for step in steps.clone().step_by(stride) {
                    let outside = triangle.sources(triangle.row(step)).filter(|&source| source < steps.start);
                    for earlier in outside.take(most_sources).map(|source| of_group[cutter.group_of(source)] as usize) {
                        if std::mem::replace(&mut needed_by[earlier], tile) != tile {
                            try_push(needs, earlier)?;
                        }
                    }
                }
            }
            Ok(())
        })?;
        Ok(needs)
    }

    /// The work in the longest chain before each tile, and in the longest of all.
    fn starts(&self, needs: &[Vec<usize>]) -> Result<(Vec<usize>, usize)> {
        let (mut starts, mut chain) = (try_vec(0, needs.len())?, 0);
        for (tile, needs) in needs.iter().enumerate() {
            starts[tile] = needs.iter().map(|&earlier| starts[earlier] + self.all[earlier].work).max().unwrap_or(0);
            chain = chain.max(starts[tile] + self.all[tile].work);
        }
        Ok((starts, chain))
    }

    fn in_order(&self, mut needs: Vec<Vec<usize>>, starts: Vec<usize>, time: usize) -> Result<Plan> {
        let mut order = try_collect(0..self.all.len())?;
        order.sort_unstable_by_key(|&tile| (starts[tile], tile));
        let mut task_of = starts;
        order.iter().enumerate().for_each(|(task, &tile)| task_of[tile] = task);
        needs.iter_mut().flatten().for_each(|tile| *tile = task_of[*tile]);
        let mut tasks = try_collect(order.iter().map(|&tile| Task::whole(self.all[tile].steps.clone())))?;
        // A factorisation reads whole rows of its sources. Where cores share no cache, keeping those on one core makes ILU0 of a
        // 2D grid up to 1.5 times as fast. A solve reads one value of each, and gains more by knowing its next task.
        if self.triangle.purpose == Purpose::Factorise {
            for (task, &tile) in order.iter().enumerate().rev() {
                if let Some(source) = self.main_source(&self.all[tile]) {
                    tasks[task_of[source]].successor = Some(task);
                }
            }
        }
        let waits = try_collect(order.iter().map(|&tile| std::mem::take(&mut needs[tile])))?;
        Ok(Plan { method: Method::Wavefront, tasks, waits, time })
    }

    /// The latest other tile that a tile's middle row needs.
    fn main_source(&self, Tile { steps, .. }: &Tile) -> Option<usize> {
        let middle = self.triangle.row(steps.start + steps.len() / 2);
        let source = self.triangle.sources(middle).find(|&source| source < steps.start)?;
        Some(self.of_group[self.cutter.group_of(source)] as usize)
    }
}
