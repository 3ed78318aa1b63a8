//! Sharing whole tiles, in the order of their earliest possible start. It suits grids, where a tile needs few others. Two
//! threads factorise the blocks of a 27-point grid 1.35 times as fast with it.

use super::graph::{Graph, Tiles};
use super::{Method, Plan, Planner, Task};
use crate::base::*;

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
            let chain = Graph::new(tiles.needs(TRIAL_STRIDE, 1)?, |tile| tiles.all[tile].work)?.chain;
            let allowed = for_two.min(limit);
            if chain <= allowed.min(longest) {
                try_push(&mut candidates, (tiles, allowed))?;
                longest = chain * 3 / 4;
                if chain <= 2 * for_two / threads {
                    break;
                }
            }
        }
        for (tiles, allowed) in candidates.into_iter().rev() {
            let graph = Graph::new(tiles.needs(1, usize::MAX)?, |tile| tiles.all[tile].work)?;
            if graph.chain <= allowed {
                let task = |tile: usize| Task::whole(tiles.all[tile].steps.clone());
                return graph.plan(Method::Wavefront, work / threads, task).map(Some);
            }
        }
        Ok(None)
    }
}
