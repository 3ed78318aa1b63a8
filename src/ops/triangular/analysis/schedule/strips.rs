//! Sharing a five-point grid by rectangles. Each line is cut into a tile for each thread, and a task takes the tiles that lie
//! above each other in several lines. Its tiles may then be far shorter than would repay a wait, and it reads few results of
//! other cores.

use super::graph::{Graph, Tiles};
use super::{Method, Plan, Planner, Purpose, Task};
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use std::{mem, ops::Range};

/// The least size of tile to ask for. Shorter runs of rows waste the cache lines at their ends.
const NARROWEST: usize = 512;
/// The most work in a solve's task, so that the next task's values fit the second-level cache too.
const LARGEST: usize = 1 << 13;

/// A task that is being gathered.
#[derive(Default)]
struct Rectangle {
    span: Range<usize>,
    runs: Vec<Range<usize>>,
    members: Vec<u32>,
    work: usize,
    needs: Vec<usize>,
}

impl Rectangle {
    fn list_members(&mut self) -> Result {
        let Self { span, runs, members, .. } = self;
        members.try_reserve_exact(runs.iter().map(Range::len).sum())?;
        runs.drain(..).for_each(|run| members.extend(run.map(|step| (step - span.start) as u32)));
        Ok(())
    }
}

impl<I: Index, J: Index> Planner<'_, I, J> {
    pub(super) fn strips(&self, limit: usize) -> Result<Option<Plan>> {
        let (&Self { triangle, cutter, threads, .. }, work) = (self, self.triangle.work());
        let Some(line) = cutter.five_point_line.filter(|_| threads > 1) else {
            return Ok(None);
        };
        // Halving then gives about a tile for each thread.
        let width = (line * 3 / 2 / threads).clamp(NARROWEST, LARGEST);
        // A factorisation reads whole rows of the task above it, which is slow where cores share no cache.
        let largest = if triangle.purpose == Purpose::Factorise { 4 * LARGEST } else { LARGEST };
        // The last strip starts one task later for each strip before it, so a strip must have many more tasks than that.
        let strips = (2 * line / width).clamp(1, threads);
        let size = (work / (8 * strips * strips)).min(largest).max(4 * self.wait());
        let mut all = self.stack(&Tiles::new(triangle, cutter, width)?, size)?;
        let graph = Graph::new(try_collect(all.iter_mut().map(|it| mem::take(&mut it.needs)))?, |it| all[it].work)?;
        // Where tiles do not lie above each other, the tasks stay too short to repay their waits.
        if graph.chain > limit || all.len() * size > 4 * work {
            return Ok(None);
        }
        Workload::even(all.len()).try_share(triangle.rows() as f32, PerRow::new(&mut all, 1), |_, some, _| {
            some.iter_mut().try_for_each(Rectangle::list_members)
        })?;
        let task = |number: usize| {
            let Rectangle { span, members, .. } = mem::take(&mut all[number]);
            Task { members: Some(members), ..Task::whole(span) }
        };
        graph.plan(Method::Strips, work / threads, task).map(Some)
    }

    /// Adds each tile to the rectangle of the one above it, unless that has work of this `size`, or the tile needs a later rectangle.
    fn stack(&self, tiles: &Tiles<'_, I, J>, size: usize) -> Result<Vec<Rectangle>> {
        let (mut rectangles, mut rectangle_of) = (Vec::<Rectangle>::new(), try_vec(0, tiles.all.len())?);
        for (number, (tile, needs)) in tiles.all.iter().zip(tiles.needs(1, usize::MAX)?).enumerate() {
            let middle = self.triangle.row(tile.steps.start + tile.steps.len() / 2);
            let above = self.triangle.sources(middle).find(|&source| source < tile.steps.start);
            let may_grow = |&own: &usize| {
                let Rectangle { span, work, .. } = &rectangles[own];
                *work < size
                    && u32::try_from(tile.steps.end - span.start).is_ok()
                    && needs.iter().all(|&earlier| rectangle_of[earlier] <= own)
            };
            let own = above.map(|step| rectangle_of[tiles.tile_of(step)]).filter(may_grow).unwrap_or(rectangles.len());
            if own == rectangles.len() {
                try_push(&mut rectangles, Rectangle { span: tile.steps.clone(), ..Rectangle::default() })?;
            }
            let rectangle = &mut rectangles[own];
            (rectangle_of[number], rectangle.span.end) = (own, tile.steps.end);
            rectangle.work += tile.work;
            try_push(&mut rectangle.runs, tile.steps.clone())?;
            let mut others = needs.into_iter().map(|earlier| rectangle_of[earlier]).filter(|&other| other != own);
            others.try_for_each(|other| try_push(&mut rectangle.needs, other))?;
        }
        for Rectangle { needs, .. } in &mut rectangles {
            needs.sort_unstable();
            needs.dedup();
        }
        Ok(rectangles)
    }
}
