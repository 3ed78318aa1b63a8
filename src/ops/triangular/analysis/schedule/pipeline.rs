//! Sharing the entries of each row between two tasks. The far parts of the tiles overlap, and their near parts follow one
//! another. It suits long rows that nearly all need each other, such as those of a graph's hubs, where it is 1.4 times as fast
//! as clusters.

use super::{Method, Plan, Planner, Task};
use crate::base::*;
use std::ops::Range;

/// The sizes of tile to try. Only a factorisation with long rows tries more than the first.
const SIZES: [usize; 3] = [1 << 14, 1 << 12, 1 << 10];
/// Less does not repay visiting rows twice.
const LEAST_PARALLELISM: f32 = 1.8;
const SAMPLED_TILES: usize = 32;
/// How many of the latest tiles count as near.
const LOOKAHEAD: usize = 3;
/// A row with fewer far entries than this is not worth visiting twice.
const WORTH_SPLITTING: usize = 4;

/// Which of a row's entries a task handles. Those that need a step from the given one on are near.
#[derive(Clone, Copy)]
pub enum RowPart {
    Whole,
    Far(usize),
    Near(usize),
}

impl RowPart {
    #[inline(always)]
    pub fn entries(self, len: usize, sources: impl Iterator<Item = usize>) -> Option<Range<usize>> {
        let (Self::Far(horizon) | Self::Near(horizon)) = self else { return Some(0..len) };
        let near = sources.take_while(|&source| source >= horizon).count();
        let split = Some(len - near).filter(|&far| near == 0 || far >= WORTH_SPLITTING);
        match self {
            Self::Far(_) => split.map(|far| 0..far),
            _ => (near > 0).then(|| split.unwrap_or(0)..len),
        }
    }
}

impl<I: Index, J: Index> Planner<'_, I, J> {
    pub(super) fn pipeline(&self, limit: usize) -> Result<Option<Plan>> {
        let (triangle, work) = (self.triangle, self.triangle.work());
        if !self.may_split_rows {
            return Ok(None);
        }
        for &size in &SIZES[..if self.scale > 1 { SIZES.len() } else { 1 }] {
            let tiles = self.cutter.tiles(size)?;
            let task = |tile: usize, part: fn(usize) -> RowPart| {
                let horizon = tiles[tile.saturating_sub(LOOKAHEAD)].steps.start;
                Task { part: part(horizon), ..Task::whole(tiles[tile].steps.clone()) }
            };
            let (mut chain, mut sampled) = (0, 0);
            for tile in (0..tiles.len()).step_by(tiles.len().div_ceil(SAMPLED_TILES)) {
                let near = task(tile, RowPart::Near);
                let rows = near.span.clone().map(|step| triangle.row(step));
                let pieces = rows.filter_map(|row| near.entries(row.len, triangle.sources(row)));
                chain += pieces.map(|entries| triangle.work_in(1, entries.len())).sum::<usize>();
                sampled += tiles[tile].work;
            }
            let share = (chain as f32 / sampled as f32).max(1.0 / self.threads.min(LOOKAHEAD + 1) as f32);
            let time = (share * work as f32) as usize;
            if time <= limit && share <= 1.0 / LEAST_PARALLELISM {
                return in_turns(tiles.len(), task, time).map(Some);
            }
        }
        Ok(None)
    }
}

/// A tile's far part needs only the tiles that are not near it, and so starts `LOOKAHEAD` turns before its near part.
fn in_turns(tiles: usize, task: impl Fn(usize, fn(usize) -> RowPart) -> Task, time: usize) -> Result<Plan> {
    let (mut plan, mut far_tasks, mut latest_near) = (Plan::empty(Method::Pipeline, time), try_vec(0, tiles)?, None);
    for turn in 0..tiles + LOOKAHEAD {
        if turn < tiles {
            far_tasks[turn] = plan.push(task(turn, RowPart::Far), latest_near.into_iter())?;
        }
        if let Some(tile) = turn.checked_sub(LOOKAHEAD) {
            let waits = [far_tasks[tile], latest_near.unwrap_or(far_tasks[tile])];
            latest_near = Some(plan.push(task(tile, RowPart::Near), waits.into_iter())?);
        }
    }
    Ok(plan)
}
