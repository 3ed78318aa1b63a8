//! Writing the programs of a `PackedTriangle`.

use super::arrays::words;
use super::packed::{FLAG_BITS, HAS_DIAGONAL, HEIGHT_SHIFT, Placement, RESUMES};
use super::schedule::{Schedule, TileTask, try_collect};
use super::triangle::{Purpose, Triangle};
use crate::backend::cpu::threads::PerThread;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::{IndexRef, fingerprint};
use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

/// Gives the programs, and where each task of the schedule applies one. No piece has more rows than `tallest`.
pub fn pack<P: Index, J: Index>(
    triangle: &Triangle<'_, P, J>, schedule: &Schedule, tallest: usize,
) -> Result<(Vec<Vec<P>>, Vec<Placement>)> {
    let (tasks, cost) = (&schedule.tasks, 3.0 * schedule.work as f32);
    let (packers, distinct) =
        (PerThread::new(cost, || Ok(Packer::default()))?, Mutex::new(DistinctPrograms::default()));
    let mut placements = try_vec(Placement::default(), tasks.len())?;
    Workload::even(tasks.len()).try_share(cost, PerRow::new(&mut placements, 1), |part, placements, thread| {
        let mut packer = packers.get(thread);
        for (task, placement) in tasks[part].iter().zip(placements) {
            let origin = packer.pack(triangle, task, !schedule.streams, tallest)?;
            let print = fingerprint(words(IndexRef::new(&packer.words, 0)), 0);
            let program = distinct.lock().unwrap_or_else(PoisonError::into_inner).number_of(print, &packer.words)?;
            *placement = Placement { program, ..origin };
        }
        Ok(())
    })?;
    Ok((distinct.into_inner().unwrap_or_else(PoisonError::into_inner).programs, placements))
}

/// The programs so far, each kept once.
#[derive(Default)]
struct DistinctPrograms<P> {
    programs: Vec<Vec<P>>,
    by_fingerprint: HashMap<u64, usize>,
}

impl<P: Index> DistinctPrograms<P> {
    /// The number of the program that has these words, which is added if it is new.
    fn number_of(&mut self, fingerprint: u64, words: &[P]) -> Result<usize> {
        if let Some(&known) = self.by_fingerprint.get(&fingerprint).filter(|&&known| self.programs[known] == words) {
            return Ok(known);
        }
        self.by_fingerprint.try_reserve(1)?;
        self.programs.try_reserve(1)?;
        self.programs.push(try_collect(words.iter().copied())?);
        self.by_fingerprint.insert(fingerprint, self.programs.len() - 1);
        Ok(self.programs.len() - 1)
    }
}

/// One thread's memory for writing programs.
#[derive(Default)]
struct Packer<P> {
    /// The longest chain within the tile that ends at each of its rows.
    levels: Vec<u16>,
    /// Each piece's level, length, flags and place in the tile, from the top bits down. A tile's size bounds all but
    /// the length.
    keys: Vec<u64>,
    words: Vec<P>,
}

impl<P: Index> Packer<P> {
    /// Leaves the task's program in `words`, and gives its origin.
    fn pack<J: Index>(
        &mut self, triangle: &Triangle<'_, P, J>, task: &TileTask, reorders: bool, tallest: usize,
    ) -> Result<Placement> {
        let Self { levels, keys, words } = self;
        let (start, rows) = (task.steps.start, task.steps.len());
        levels.clear();
        keys.clear();
        words.clear();
        levels.try_reserve(rows)?;
        keys.try_reserve(rows)?;
        let mut most_words = 0;
        while levels.len() < rows {
            let (index, row) = (levels.len(), triangle.row(start + levels.len()));
            let later =
                (index..rows - 1).take(tallest - 1).take_while(|index| triangle.is_continued(start + index)).count();
            let mut level = 0;
            if let Some(entries) = task.entries(row.len, triangle.sources(row)) {
                let mut flags = later << HEIGHT_SHIFT | if entries.start > 0 { RESUMES } else { 0 };
                if entries.end == row.len && triangle.has_diagonal(row) {
                    flags |= HAS_DIAGONAL;
                }
                if reorders && triangle.purpose == Purpose::Solve && entries.end == row.len {
                    let inside = triangle.sources(row).map_while(|source| source.checked_sub(start));
                    level = inside.fold(0, |level, source| level.max(levels[source] + 1));
                }
                let class = entries.len().min(u16::MAX.into()) << 16 | flags;
                keys.push(u64::from(level) << 48 | (class as u64) << 16 | index as u64);
                most_words += 4 + 2 * (entries.len() + later);
            }
            levels.resize(index + 1 + later, level);
        }
        if reorders {
            keys.sort_unstable();
        }
        words.try_reserve(most_words)?;

        let first = triangle.row(start);
        let last = triangle.step(start + rows - 1);
        let stored = triangle.source.offsets().span(first.number.min(last)..first.number.max(last) + 1);
        let origin =
            Placement { program: 0, row: first.number, position: first.slot, stored: [stored.start, stored.end] };
        let word = |value: usize, origin: usize| P::new(value.wrapping_sub(origin));
        let (mut head, mut class) = (0, None);
        for &key in keys.iter() {
            let (step, flags) = (start + usize::from(key as u16), usize::from((key >> 16) as u16));
            let (row, later) = (triangle.row(step), flags >> HEIGHT_SHIFT);
            let entries = task.entries(row.len, triangle.sources(row)).unwrap_or_default();
            if class.replace((flags, entries.len())) != Some((flags, entries.len())) {
                head = words.len();
                words.extend([P::new(flags), P::new(entries.len())]);
            }
            words[head] = P::new(words[head].get() + (1 << FLAG_BITS));
            words.extend([word(row.number, origin.row), word(triangle.anchor(row, entries.start), origin.position)]);
            let members = (1..=later).map(|member| triangle.row(step + member));
            words.extend(members.map(|member| word(triangle.anchor(member, entries.start), origin.position)));
            let (row, inner) = (triangle.row(step + later), if flags & HAS_DIAGONAL != 0 { later } else { 0 });
            for entry in entries.start..entries.end + inner {
                words.push(word(triangle.column(row, entry), origin.row));
                if triangle.is_transposed() {
                    words.push(word(triangle.position(row, entry), origin.position));
                }
            }
        }
        Ok(origin)
    }
}
