//! Sharing a pattern in which every tile needs the one before it, as in a mesh. A tile's clusters are dealt out to tasks, stage
//! by stage. It is level scheduling with far fewer levels, whose rows lie closer together.

use super::forest::{Forest, Member};
use super::tiles::Tile;
use super::{Method, Plan, Planner, Task};
use crate::backend::cpu::threads::PerThread;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use std::cmp::Reverse;

/// The most work that a tile has for each thread, so that a task's values fit the second-level cache.
const LARGEST_SHARE: usize = 1 << 15;
/// A thread's share holds at least this many clusters, so that they can be dealt out evenly.
const CLUSTERS_PER_SHARE: usize = 3;
/// The most tiles on which each size is tried.
const SAMPLES: usize = 4;

/// Tasks that may run at once, when those of the stage before have ended.
struct Stage {
    tasks: Vec<Task>,
    /// In units of work, with the wait before it.
    time: usize,
}

impl<I: Index, J: Index> Planner<'_, I, J> {
    /// Halves the tiles for as long as a sample of them gains by it.
    pub(super) fn clusters(&self, most_time: usize) -> Result<Option<Plan>> {
        let (work, mut limit, mut best, mut tried) = (self.triangle.work(), most_time, None, 0);
        for share in (0..).map(|halvings| LARGEST_SHARE >> halvings).take_while(|&share| share >= 4 * self.wait()) {
            let tiles = self.cutter.tiles(share * self.threads)?;
            if std::mem::replace(&mut tried, tiles.len()) == tiles.len() {
                continue;
            }
            let count = (tiles.len() / 16).clamp(1, SAMPLES);
            let sample = try_collect((0..count).map(|i| tiles[(2 * i + 1) * tiles.len() / (2 * count)].clone()))?;
            let took: usize = self.stages_of_all(&sample)?.iter().flatten().map(|stage| stage.time).sum();
            let time = (work as f32 * took as f32 / sample.iter().map(|tile| tile.work).sum::<usize>() as f32) as usize;
            let gains = time <= limit;
            if gains {
                (best, limit) = (Some(tiles), time - time / 16);
            }
            if best.is_some() && !gains || limit * self.threads <= work {
                break;
            }
        }
        let Some(tiles) = best else { return Ok(None) };
        let (mut plan, mut latest) = (Plan::empty(Method::Clusters, 0), 0..0);
        for stage in self.stages_of_all(&tiles)?.into_iter().flatten() {
            stage.tasks.into_iter().try_for_each(|task| plan.push(task, latest.clone()).map(drop))?;
            (plan.time, latest) = (plan.time + stage.time, latest.end..plan.tasks.len());
        }
        Ok((plan.time <= most_time).then_some(plan))
    }

    fn stages_of_all(&self, tiles: &[Tile]) -> Result<Vec<Vec<Stage>>> {
        let cost = 3.0 * tiles.iter().map(|tile| tile.work).sum::<usize>() as f32;
        let (forests, mut all) =
            (PerThread::new(cost, || Ok(Forest::default()))?, try_collect(tiles.iter().map(|_| Vec::new()))?);
        Workload::even(tiles.len()).try_share(cost, PerRow::new(&mut all, 1), |part, all, thread| {
            let mut forest = forests.get(thread);
            for (tile, stages) in tiles[part].iter().zip(all) {
                self.grow(tile, &mut forest)?;
                *stages = self.stages(tile, &forest.members)?;
            }
            Ok(())
        })?;
        Ok(all)
    }

    fn grow(&self, tile: &Tile, forest: &mut Forest) -> Result {
        let (triangle, most_work) = (self.triangle, (tile.work / self.threads).min(LARGEST_SHARE) / CLUSTERS_PER_SHARE);
        forest.members.clear();
        tile.steps.clone().map(|step| triangle.row(step)).try_for_each(|row| {
            let inside = triangle.sources(row).map_while(|source| source.checked_sub(tile.steps.start));
            forest.add(triangle.work_in(1, row.len), inside, most_work)
        })
    }

    /// Consecutive stages of the forest that have one task each become one.
    fn stages(&self, tile: &Tile, members: &[Member]) -> Result<Vec<Stage>> {
        let mut roots_by_stage = Vec::new();
        for (root, member) in members.iter().enumerate().filter(|(index, member)| member.parent as usize == *index) {
            if member.stage as usize == roots_by_stage.len() {
                try_push(&mut roots_by_stage, Vec::new())?;
            }
            try_push(&mut roots_by_stage[member.stage as usize], root)?;
        }
        let (mut stages, mut renumbered, mut task_of) = (Vec::<Stage>::new(), Vec::new(), try_vec(0, members.len())?);
        for roots in &roots_by_stage {
            let loads = self.deal(roots, members, &mut task_of)?;
            match (stages.last_mut(), &loads[..]) {
                (Some(last), [load]) if last.tasks.len() == 1 && last.time + load <= LARGEST_SHARE => last.time += load,
                _ => {
                    let tasks =
                        loads.iter().map(|_| Task { members: Some(Vec::new()), ..Task::whole(tile.steps.clone()) });
                    let time = self.wait() + loads.iter().max().unwrap_or(&0);
                    try_push(&mut stages, Stage { tasks: try_collect(tasks)?, time })?;
                }
            }
            try_push(&mut renumbered, stages.len() - 1)?;
        }
        for (index, member) in members.iter().enumerate() {
            task_of[index] = task_of[member.parent as usize];
            let task = &mut stages[renumbered[member.stage as usize]].tasks[task_of[index] as usize];
            try_push(task.members.get_or_insert_default(), index as u32)?;
        }
        Ok(stages)
    }

    /// Writes the task of each of a stage's clusters, and gives the work of each task. Large clusters go to the task that has
    /// least. Small ones then fill the tasks in turn, so that neighbours stay together.
    fn deal(&self, roots: &[usize], members: &[Member], task_of: &mut [u32]) -> Result<Vec<usize>> {
        let work = |root: usize| members[root].work as usize;
        let total: usize = roots.iter().map(|&root| work(root)).sum();
        let count = (total / self.wait()).clamp(1, self.threads.min(roots.len()));
        let (mut loads, share, mut large) = (try_vec(0, count)?, total.div_ceil(count), Vec::new());
        let is_large = |&root: &usize| work(root) > share / 16;
        roots.iter().copied().filter(is_large).try_for_each(|root| try_push(&mut large, root))?;
        large.sort_unstable_by_key(|&root| (Reverse(work(root)), root));
        for root in large {
            let task = (0..count).min_by_key(|&task| loads[task]).unwrap_or(0);
            (task_of[root], loads[task]) = (task as u32, loads[task] + work(root));
        }
        let mut task = 0;
        for root in roots.iter().copied().filter(|root| !is_large(root)) {
            while loads[task] >= share {
                task += 1;
            }
            (task_of[root], loads[task]) = (task as u32, loads[task] + work(root));
        }
        // Only the last tasks can have been left with nothing.
        loads.retain(|&load| load > 0);
        Ok(loads)
    }
}
