//! Which tiles need which, and the order in which to run such pieces of work.

use super::tiles::{Cutter, Tile};
use super::{Method, Plan, Task, Triangle};
use crate::backend::cpu::threads::PerThread;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};

pub struct Tiles<'a, I, J> {
    triangle: &'a Triangle<'a, I, J>,
    cutter: &'a Cutter,
    pub all: Vec<Tile>,
    /// The tile that holds each of the cutter's groups.
    of_group: Vec<u32>,
}

impl<'a, I: Index, J: Index> Tiles<'a, I, J> {
    pub fn new(triangle: &'a Triangle<'a, I, J>, cutter: &'a Cutter, size: usize) -> Result<Self> {
        let (all, mut of_group) = (cutter.tiles(size)?, try_vec(0, cutter.groups())?);
        all.iter().zip(0..).for_each(|(tile, number)| of_group[tile.groups.clone()].fill(number));
        Ok(Self { triangle, cutter, all, of_group })
    }

    /// The earlier tiles that each one needs, going by the latest `most_sources` outside it of every `stride`th row.
    pub fn needs(&self, stride: usize, most_sources: usize) -> Result<Vec<Vec<usize>>> {
        let (Self { triangle, all, .. }, count) = (self, self.all.len());
        let (mut needs, cost) = (try_vec(Vec::new(), count)?, (triangle.work() / stride) as f32);
        let needed_by = PerThread::new(cost, || try_vec(usize::MAX, count))?;
        Workload::even(count).try_share(cost, PerRow::new(&mut needs, 1), |part, needs, thread| {
            let mut needed_by = needed_by.get(thread);
            for (tile, needs) in part.zip(needs) {
                let steps = &all[tile].steps;
                for step in steps.clone().step_by(stride) {
                    let outside = triangle.sources(triangle.row(step)).filter(|&source| source < steps.start);
                    for earlier in outside.take(most_sources).map(|source| self.tile_of(source)) {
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

    #[inline(always)]
    pub fn tile_of(&self, step: usize) -> usize {
        self.of_group[self.cutter.group_of(step)] as usize
    }
}

/// Pieces of work, each of which needs only earlier ones.
pub struct Graph {
    needs: Vec<Vec<usize>>,
    /// The work in the longest chain before each piece, and in the longest of all.
    starts: Vec<usize>,
    pub chain: usize,
}

impl Graph {
    pub fn new(needs: Vec<Vec<usize>>, work: impl Fn(usize) -> usize) -> Result<Self> {
        let (mut starts, mut chain) = (try_vec(0, needs.len())?, 0);
        for (piece, needs) in needs.iter().enumerate() {
            starts[piece] = needs.iter().map(|&earlier| starts[earlier] + work(earlier)).max().unwrap_or(0);
            chain = chain.max(starts[piece] + work(piece));
        }
        Ok(Self { needs, starts, chain })
    }

    /// Orders the `task` of each piece by its earliest possible start. `least_time` is that of threads that never wait.
    pub(super) fn plan(self, method: Method, least_time: usize, mut task: impl FnMut(usize) -> Task) -> Result<Plan> {
        let Self { mut needs, starts, chain } = self;
        let mut order = try_collect(0..needs.len())?;
        order.sort_unstable_by_key(|&piece| (starts[piece], piece));
        let mut task_of = starts;
        order.iter().enumerate().for_each(|(task, &piece)| task_of[piece] = task);
        needs.iter_mut().flatten().for_each(|piece| *piece = task_of[*piece]);
        let mut plan = Plan::empty(method, chain.max(least_time));
        for piece in order {
            try_push(&mut plan.tasks, task(piece))?;
            try_push(&mut plan.waits, std::mem::take(&mut needs[piece]))?;
        }
        Ok(plan)
    }
}
