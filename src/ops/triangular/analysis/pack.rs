//! Writing the programs of a `PackedTriangle`.

use super::arrays::words;
use super::packed::{ENTRIES_AHEAD, FLAG_BITS, HAS_DIAGONAL, HEADS_AHEAD, HEIGHT_SHIFT, Placement, RESUMES};
use super::schedule::{Schedule, Task};
use super::triangle::{Purpose, Triangle};
use crate::backend::cpu::threads::PerThread;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::{IndexRef, fingerprint};
use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

/// Rows that lie apart in a large matrix are reordered only within sections of this many, so that each cache line is used while it
/// is near.
const SECTION: usize = 128;
const LEAST_SECTIONED_WORK: usize = 1 << 19;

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
    /// For each row of the task's span, the key of its piece without its place, or 0.
    ranks: Vec<u64>,
    /// Each piece's level, length, flags and place in the tile, from the top bits down. A tile's size bounds all but
    /// the length.
    keys: Vec<u64>,
    words: Vec<P>,
}

impl<P: Index> Packer<P> {
    /// Leaves the task's program in `words`, and gives its origin.
    fn pack<J: Index>(
        &mut self, triangle: &Triangle<'_, P, J>, task: &Task, reorders: bool, tallest: usize,
    ) -> Result<Placement> {
        let Self { ranks, keys, words } = self;
        let (start, rows) = (task.span.start, task.len());
        ranks.clear();
        keys.clear();
        words.clear();
        at_least(ranks, task.span.len())?;
        keys.try_reserve(rows)?;
        let (mut most_words, mut heads, mut index) = (0, HEADS_AHEAD, 0);
        let section =
            if triangle.work() >= LEAST_SECTIONED_WORK && task.len() < task.span.len() { SECTION } else { 1 << 16 };
        while index < rows {
            let step = task.step(index);
            let row = triangle.row(step);
            let is_member =
                |&later: &usize| task.step(index + later) == step + later && triangle.is_continued(step + later - 1);
            let later = (1..tallest.min(rows - index)).take_while(is_member).count();
            let mut rank = 0;
            if let Some(entries) = task.entries(row.len, triangle.sources(row)) {
                let mut flags = later << HEIGHT_SHIFT | if entries.start > 0 { RESUMES } else { 0 };
                if entries.end == row.len && triangle.has_diagonal(row) {
                    flags |= HAS_DIAGONAL;
                }
                let class = (entries.len().min(u16::MAX.into()) << 16 | flags) as u64;
                let mut latest = ((index & !(section - 1)) as u64) << 32;
                if reorders && triangle.purpose == Purpose::Solve && entries.end == row.len {
                    let inside = triangle.sources(row).map_while(|source| source.checked_sub(start));
                    latest = inside.fold(latest, |latest, source| latest.max(ranks[source]));
                }
                // Within a level the classes ascend, so a row needs the next level only if its class is not a later one.
                let level = (latest >> 32) + u64::from(u64::from(latest as u32) >= class);
                rank = level << 32 | class;
                keys.push(rank << 16 | index as u64);
                most_words += 2 + 2 * (entries.len() + later);
                heads += 1 + later;
            }
            ranks[step - start..][..=later].fill(rank);
            index += 1 + later;
        }
        if reorders {
            keys.sort_unstable();
        }
        let spare = if triangle.is_transposed() { 2 * ENTRIES_AHEAD } else { 0 };
        words.try_reserve(1 + 2 * heads + most_words + spare)?;
        words.resize(1 + 2 * heads, P::new(0));
        words[0] = P::new(words.len());

        let first = triangle.row(start);
        let last = triangle.step(task.span.end - 1);
        let stored = triangle.source.offsets().span(first.number.min(last)..first.number.max(last) + 1);
        let origin =
            Placement { program: 0, row: first.number, position: first.slot, stored: [stored.start, stored.end] };
        let word = |value: usize, origin: usize| P::new(value.wrapping_sub(origin));
        let (mut head, mut run, mut class) = (1, 0, None);
        for &key in keys.iter() {
            let (step, flags) = (task.step(usize::from(key as u16)), usize::from((key >> 16) as u16));
            let (row, later) = (triangle.row(step), flags >> HEIGHT_SHIFT);
            let entries = task.entries(row.len, triangle.sources(row)).unwrap_or_default();
            if class.replace((flags, entries.len())) != Some((flags, entries.len())) {
                run = words.len();
                words.extend([P::new(flags), P::new(entries.len())]);
            }
            words[run] = P::new(words[run].get() + (1 << FLAG_BITS));
            for row in (step..=step + later).map(|step| triangle.row(step)) {
                words[head] = word(row.number, origin.row);
                words[head + 1] = word(triangle.anchor(row, entries.start), origin.position);
                head += 2;
            }
            let (row, inner) = (triangle.row(step + later), if flags & HAS_DIAGONAL != 0 { later } else { 0 });
            for entry in entries.start..entries.end + inner {
                words.push(word(triangle.column(row, entry), origin.row));
                if triangle.is_transposed() {
                    words.push(word(triangle.position(row, entry), origin.position));
                }
            }
        }
        words.resize(words.len() + spare, P::new(0));
        Ok(origin)
    }
}
