//! Writing the programs of a `PackedTriangle`.

use super::arrays::words;
use super::packed::{FLAG_BITS, HAS_DIAGONAL, HEADS_AHEAD, HEIGHT_SHIFT, Placement, RESUMES, spare_words};
use super::schedule::{Schedule, Task};
use super::triangle::{Purpose, Triangle, TriangleRow};
use crate::backend::cpu::threads::PerThread;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::{IndexRef, fingerprint};
use std::{
    collections::HashMap,
    ops::Range,
    sync::{Mutex, PoisonError},
};

/// Rows that lie apart in a large matrix are reordered only within sections of this many, so that each cache line is used while it
/// is near.
const SECTION: usize = 128;
const LEAST_SECTIONED_WORK: usize = 1 << 19;
/// The most steps that a section spans, which bounds each thread's memory.
const WIDEST_SECTION: usize = 1 << 15;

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
        try_push(&mut self.programs, try_collect(words.iter().copied())?)?;
        self.by_fingerprint.insert(fingerprint, self.programs.len() - 1);
        Ok(self.programs.len() - 1)
    }
}

/// A piece's place in its task's program: its level, length, flags and index in the task, from the top bits down. A task's size
/// bounds all but the length.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

impl Key {
    const fn first_of(level: u64) -> Self {
        Self(level << 48)
    }

    /// Within a level the pieces ascend by length and flags, so a new one needs the next level only if those are no higher.
    fn after(self, len: usize, flags: usize, index: usize) -> Self {
        let class = (len.min(u16::MAX.into()) << 16 | flags) as u32;
        let level = self.level() + u64::from((self.0 >> 16) as u32 >= class);
        Self(Self::first_of(level).0 | u64::from(class) << 16 | index as u64)
    }

    fn level(self) -> u64 {
        self.0 >> 48
    }

    fn flags(self) -> usize {
        usize::from((self.0 >> 16) as u16)
    }

    fn index(self) -> usize {
        usize::from(self.0 as u16)
    }
}

/// How many of the task's rows after the one at `index` lie in its supernode, within a piece of at most `tallest`.
#[inline(always)]
fn later_rows<P: Index, J: Index>(triangle: &Triangle<'_, P, J>, task: &Task, index: usize, tallest: usize) -> usize {
    let step = task.step(index);
    let continues =
        |&later: &usize| task.step(index + later) == step + later && triangle.is_continued(step + later - 1);
    (1..tallest.min(task.len() - index)).take_while(continues).count()
}

/// The flags of a piece that has these `entries` of a row, and so many `later` rows.
#[inline(always)]
fn flags_of<P: Index, J: Index>(
    triangle: &Triangle<'_, P, J>, row: TriangleRow, entries: &Range<usize>, later: usize,
) -> usize {
    let resumes = if entries.start > 0 { RESUMES } else { 0 };
    let divides = if entries.end == row.len && triangle.has_diagonal(row) { HAS_DIAGONAL } else { 0 };
    later << HEIGHT_SHIFT | resumes | divides
}

/// One thread's memory for writing programs.
#[derive(Default)]
struct Packer<P> {
    keys: Vec<Key>,
    /// The key of each step of the section that has one. Any other element is below all the section's keys.
    by_step: Vec<Key>,
    words: Vec<P>,
}

impl<P: Index> Packer<P> {
    /// Lists the task's pieces in `keys`, by their steps. With `by_levels`, each key is above those of the pieces that it needs.
    /// Gives the number of their rows, and the most words that their runs take.
    fn list<J: Index>(
        &mut self, triangle: &Triangle<'_, P, J>, task: &Task, by_levels: bool, tallest: usize,
    ) -> Result<[usize; 2]> {
        let (Self { keys, by_step, .. }, rows) = (self, task.len());
        assert!(rows < 1 << 15, "a key holds any level and index of a task");
        keys.clear();
        by_step.clear();
        keys.try_reserve(rows)?;
        at_least(by_step, task.span.len().min(WIDEST_SECTION) + tallest)?;
        let section_len =
            if triangle.work() >= LEAST_SECTIONED_WORK && rows < task.span.len() { SECTION } else { rows };
        let (mut index, mut highest, mut heads, mut most_words) = (0, Key::default(), 0, 0);
        while index < rows {
            let (start, end, lowest) =
                (task.step(index), rows.min(index + section_len), Key::first_of(highest.level() + 1));
            while index < end
                && let step = task.step(index)
                && step < start + WIDEST_SECTION
            {
                let (row, later) = (triangle.row(step), later_rows(triangle, task, index, tallest));
                let first = index;
                index += 1 + later;
                let Some(entries) = task.entries(row.len, triangle.sources(row)) else { continue };
                let inside = triangle.sources(row).map_while(|source| source.checked_sub(start));
                let waits = by_levels && entries.end == row.len;
                let latest = if waits { inside.fold(lowest, |key, at| key.max(by_step[at])) } else { lowest };
                let key = latest.after(entries.len(), flags_of(triangle, row, &entries, later), first);
                keys.push(key);
                by_step[step - start..][..=later].fill(key);
                (highest, heads) = (highest.max(key), heads + 1 + later);
                most_words += 2 + 2 * (entries.len() + later);
            }
        }
        Ok([heads, most_words])
    }

    /// Leaves the task's program in `words`, and gives its origin.
    fn pack<J: Index>(
        &mut self, triangle: &Triangle<'_, P, J>, task: &Task, reorders: bool, tallest: usize,
    ) -> Result<Placement> {
        let [rows, most_words] = self.list(triangle, task, reorders && triangle.purpose == Purpose::Solve, tallest)?;
        let (Self { keys, words, .. }, heads) = (self, rows + HEADS_AHEAD);
        if reorders {
            keys.sort_unstable();
        }
        words.clear();
        let spare = spare_words(triangle.is_transposed());
        words.try_reserve(1 + 2 * heads + most_words + spare)?;
        words.resize(1 + 2 * heads, P::new(0));
        words[0] = P::new(words.len());

        let first = triangle.row(task.span.start);
        let last = triangle.step(task.span.end - 1);
        let stored = triangle.source.offsets().span(first.number.min(last)..first.number.max(last) + 1);
        let origin =
            Placement { program: 0, row: first.number, position: first.slot, stored: [stored.start, stored.end] };
        let word = |value: usize, origin: usize| P::new(value.wrapping_sub(origin));
        let (mut head, mut run, mut class) = (1, 0, None);
        for &key in keys.iter() {
            let (step, flags) = (task.step(key.index()), key.flags());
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
