//! Cutting a triangle into *tiles* of consecutive rows, where the rows depend least on those just before. On a grid,
//! that finds the planes and then the lines.

use super::Triangle;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use std::{cmp::Reverse, ops::Range};

/// Steps are taken in groups of about this much work, each of which offers one cut.
const GROUP_WORK: usize = 256;

#[derive(Clone, Copy, Default)]
struct Cut {
    step: usize,
    /// It is only an estimate in a cut that has been aligned.
    work_before: usize,
    /// How far back the step's latest source lies.
    slack: usize,
}

#[derive(Clone)]
pub struct Tile {
    pub steps: Range<usize>,
    pub work: usize,
    /// The groups whose cuts lie within it.
    pub groups: Range<usize>,
}

pub struct Cutter {
    /// One for each group, and one at the end.
    cuts: Vec<Cut>,
    /// A group has this power of two of steps.
    shift: u32,
    /// The mean work in a line, if the triangle may be that of a five-point grid whose lines span several groups.
    pub five_point_line: Option<usize>,
}

impl Cutter {
    pub fn new<I: Index, J: Index>(triangle: &Triangle<'_, I, J>) -> Result<Self> {
        let rows = triangle.rows();
        let shift = (GROUP_WORK / (triangle.work() / rows)).max(1).ilog2();
        let groups = rows.div_ceil(1 << shift);
        let (mut cuts, mut works) = (try_vec(Cut::default(), groups + 1)?, try_vec(0, groups)?);
        let outputs = (PerRow::new(&mut cuts, 1), PerRow::new(&mut works, 1));
        Workload::even(groups).share(rows as f32, outputs, move |part, (cuts, works), _| {
            for ((group, cut), work) in part.zip(cuts).zip(works) {
                let (mut best, mut work_before) = (Cut::default(), 0);
                for step in group << shift..rows.min((group + 1) << shift) {
                    let row = triangle.row(step);
                    let slack = triangle.sources(row).next().map_or(usize::MAX, |source| step - source);
                    if slack > best.slack {
                        best = Cut { step, work_before, slack };
                    }
                    work_before += triangle.work_in(1, row.len);
                }
                (*cut, *work) = (best, work_before);
            }
        });
        let has_five_points = !triangle.structure.is_ragged && triangle.survey.entries <= 2 * rows;
        let lines = align_within_lines(&mut cuts[..rows >> shift], &works, shift, usize::from(!has_five_points));
        let five_point_line = (has_five_points && (2..=groups / 2).contains(&lines)).then(|| triangle.work() / lines);
        let mut work_before = 0;
        for (cut, work) in cuts.iter_mut().zip(works) {
            cut.work_before += work_before;
            work_before += work;
        }
        cuts[groups] = Cut { step: rows, work_before, slack: 0 };
        Ok(Self { cuts, shift, five_point_line })
    }

    pub fn groups(&self) -> usize {
        self.cuts.len() - 1
    }

    /// The last group whose cut is not after `step`.
    #[inline(always)]
    pub fn group_of(&self, step: usize) -> usize {
        let group = step >> self.shift;
        group - usize::from(step < self.cuts[group].step)
    }

    /// Halves ranges until none has more work than `size`, or none can be cut.
    pub fn tiles(&self, size: usize) -> Result<Vec<Tile>> {
        let (mut tiles, mut pending) = (Vec::new(), Vec::from([0..self.groups(); 1]));
        while let Some(groups) = pending.pop() {
            let (first, end) = (self.cuts[groups.start], self.cuts[groups.end]);
            let work = end.work_before - first.work_before;
            if work <= size || groups.len() == 1 {
                try_push(&mut tiles, Tile { steps: first.step..end.step, work, groups })?;
                continue;
            }
            let [low, middle, high] = [1, 2, 3].map(|quarters| {
                let is_before = |cut: &Cut| cut.work_before < first.work_before + work * quarters / 4;
                (groups.start + self.cuts[groups.clone()].partition_point(is_before))
                    .clamp(groups.start + 1, groups.end - 1)
            });
            let best = (low..high + 1).max_by_key(|&it| (self.cuts[it].slack, Reverse(it.abs_diff(middle))));
            let best = best.unwrap_or(middle);
            pending.extend([best..groups.end, groups.start..best]);
        }
        Ok(tiles)
    }
}

/// In a *line*, each step needs the one before, so any cut is as good as another. This moves each such cut within its group to
/// lie `skew` steps to the left of one in the line before, and gives the number of lines. On a 2D grid, a tile then does not need
/// the right neighbour of the tile above it, so each part of a line can have a thread. A nine-point stencil needs a skew of 1.
///
/// The groups are whole, and the cuts still count work from their own group's start.
fn align_within_lines(cuts: &mut [Cut], works: &[usize], shift: u32, skew: usize) -> usize {
    let (mut line_start, mut lines) = (0usize, 0);
    for (cut, work) in cuts.iter_mut().zip(works) {
        if cut.slack > 1 {
            (line_start, lines) = (cut.step, lines + 1);
        } else {
            let offset = line_start.wrapping_sub(skew * lines) % (1 << shift);
            (cut.step, cut.work_before) = (cut.step + offset, (offset * work) >> shift);
        }
    }
    lines
}
