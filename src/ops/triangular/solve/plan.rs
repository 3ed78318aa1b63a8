//! A triangle's pattern, packed in the order that the CPU visits it.
//!
//! Each task has a *program*. Unless the schedule streams, its rows are ordered so that neighbours seldom depend on
//! each other and mostly have the same length, which lets the processor overlap them and predict the loops. A program
//! is a list of runs:
//!
//! ```text
//! run:    count << 2 | flags, len, then `count` pieces of `len` entries
//! piece:  row, anchor, then for each entry its column and, if transposed, its position
//! ```
//!
//! Rows and positions count from the task's own origin, so the tiles of a regular grid share a few programs.

use super::schedule::{Schedule, Task, try_collect};
use super::triangle::{Purpose, Triangle};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::sparse::fingerprint;
use std::{
    collections::HashMap,
    ops::Range,
    sync::{Mutex, PoisonError},
};

const RESUMES: usize = 1;
const HAS_DIAGONAL: usize = 2;
const FLAG_BITS: usize = 2;
/// The flags of most pieces: a whole row that has its diagonal.
const USUAL: usize = HAS_DIAGONAL;
/// The longest piece that `Plan::walk` unrolls.
pub const SHORT: usize = 4;

/// `P` is wide enough for any position.
pub struct Plan<P> {
    pub schedule: Schedule,
    programs: Vec<Vec<P>>,
    tasks: Vec<Placed>,
    direction: isize,
    pub transposed: bool,
}

/// A program, and where in the matrix it applies.
#[derive(Clone, Copy, Default)]
struct Placed {
    program: usize,
    row: usize,
    position: usize,
    stored_at: usize,
}

/// Consecutive entries of one row, all of whose columns are finished rows. A row's pieces come in order.
#[derive(Clone, Copy)]
pub struct Piece<P, const TRANSPOSED: bool> {
    pub row: usize,
    pub len: usize,
    /// Whether an earlier piece has started the row.
    pub resumes: bool,
    has_diagonal: bool,
    /// In a triangle that is not transposed, the position of the first entry.
    pub anchor: usize,
    entries: Ptr<P>,
    origin: Placed,
    direction: isize,
}

impl<P: Index, const TRANSPOSED: bool> Piece<P, TRANSPOSED> {
    const WORDS_PER_ENTRY: usize = 1 + TRANSPOSED as usize;

    /// Each entry's column, and the position of its value.
    #[inline(always)]
    pub fn entries(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.len).map(
            #[inline(always)]
            move |entry| (self.origin.row.wrapping_add(self.word(entry, 0)), self.position(entry)),
        )
    }

    /// The position of an entry's value.
    #[inline(always)]
    pub fn position(self, entry: usize) -> usize {
        if TRANSPOSED { self.origin.position.wrapping_add(self.word(entry, 1)) } else { self.follow(entry) }
    }

    /// The position of the diagonal's value, if the row has one and this piece finishes it.
    #[inline(always)]
    pub fn diagonal(self) -> Option<usize> {
        self.has_diagonal.then_some(if TRANSPOSED { self.anchor } else { self.follow(self.len) })
    }

    #[inline(always)]
    fn word(self, entry: usize, index: usize) -> usize {
        assert!(entry < self.len);
        // SAFETY: the program holds `len` entries here.
        unsafe { self.entries.get(entry * Self::WORDS_PER_ENTRY + index) }.get()
    }

    /// What to add to a position to go `count` further in the direction of the solve.
    #[inline(always)]
    pub fn beyond(self, count: usize) -> usize {
        (count as isize * self.direction) as usize
    }

    #[inline(always)]
    fn follow(self, entries: usize) -> usize {
        self.anchor.wrapping_add(self.beyond(entries))
    }
}

impl<P: Index> Plan<P> {
    pub fn new<J: Index>(triangle: &Triangle<P, J>) -> Result<Self> {
        let schedule = Schedule::new(triangle)?;
        let tasks = &schedule.tasks;
        let packers = try_collect((0..threads::count()).map(|_| Mutex::new(Packer::default())))?;
        let shelf = Mutex::new(Shelf { placed: try_vec(Placed::default(), tasks.len())?, ..Default::default() });
        threads::for_each(tasks.len(), 3.0 * schedule.work as f32, |index, thread| {
            let mut packer = packers[thread].lock().unwrap_or_else(PoisonError::into_inner);
            let packed = packer.pack(triangle, &tasks[index], !schedule.streams);
            // SAFETY: an index is a whole number of words.
            let print = fingerprint(unsafe { packer.words.align_to().1 }, 0);
            let mut shelf = shelf.lock().unwrap_or_else(PoisonError::into_inner);
            match packed.and_then(|origin| Ok(Placed { program: shelf.program(print, &packer.words)?, ..origin })) {
                Ok(placed) => shelf.placed[index] = placed,
                Err(error) => shelf.failure = Some(error),
            }
        });
        let Shelf { programs, placed, failure, .. } = shelf.into_inner().unwrap_or_else(PoisonError::into_inner);
        let (direction, transposed) = (triangle.direction, triangle.is_transposed());
        failure.map_or(Ok(Self { schedule, programs, tasks: placed, direction, transposed }), Err)
    }

    /// Whether rows are solved from the bottom.
    pub fn is_backwards(&self) -> bool {
        self.direction < 0
    }

    /// The rows of a task.
    pub fn rows(&self, task: usize) -> Range<usize> {
        let (first, len) = (self.tasks[task].row, self.schedule.tasks[task].steps.len());
        if self.is_backwards() { first + 1 - len..first + 1 } else { first..first + len }
    }

    /// Where the caller's row for a task's first step starts, if there is such a task.
    pub fn stored_at(&self, task: usize) -> Option<usize> {
        self.tasks.get(task).map(|task| task.stored_at)
    }

    /// How many rows and positions further on this thread's next task is likely to start, if tasks stream but hop
    /// about.
    pub fn lead(&self, task: usize) -> Option<(usize, usize)> {
        let hops = self.schedule.streams && !self.schedule.is_serial();
        let (this, next) = (self.tasks[task], self.tasks.get(task + threads::count()).filter(|_| hops)?);
        Some((next.row.wrapping_sub(this.row), next.position.wrapping_sub(this.position)))
    }

    /// Calls `visit` on each piece of a task. If `unrolled`, it is copied for each short length.
    #[inline(always)]
    pub fn walk<const TRANSPOSED: bool>(
        &self, task: usize, unrolled: bool, mut visit: impl FnMut(Piece<P, TRANSPOSED>),
    ) {
        assert!(TRANSPOSED == self.transposed);
        let (origin, direction) = (self.tasks[task], self.direction);
        let program = &self.programs[origin.program];
        let mut at = Ptr::<P>::new(program.as_ptr());
        let end = at.at(program.len());
        while at != end {
            // SAFETY: a run starts here.
            let [head, len] = unsafe { [at.get(0).get(), at.get(1).get()] };
            let (count, flags) = (head >> FLAG_BITS, head % (1 << FLAG_BITS));
            at = at.at(2);
            macro_rules! run {
                ($flags:expr, $len:expr) => {{
                    let stride = 2 + $len * Piece::<P, TRANSPOSED>::WORDS_PER_ENTRY;
                    let run_end = at.at(count * stride);
                    loop {
                        // SAFETY: a piece starts here, since no run is empty.
                        let [row, anchor] = unsafe { [at.get(0).get(), at.get(1).get()] };
                        visit(Piece {
                            row: origin.row.wrapping_add(row),
                            len: $len,
                            resumes: $flags & RESUMES != 0,
                            has_diagonal: $flags & HAS_DIAGONAL != 0,
                            anchor: origin.position.wrapping_add(anchor),
                            entries: at.at(2),
                            origin,
                            direction,
                        });
                        at = at.at(stride);
                        if at == run_end {
                            break;
                        }
                    }
                }};
            }
            match len {
                _ if !unrolled || flags != USUAL => run!(flags, len),
                0 => run!(USUAL, 0),
                1 => run!(USUAL, 1),
                2 => run!(USUAL, 2),
                3 => run!(USUAL, 3),
                SHORT => run!(USUAL, SHORT),
                _ => run!(flags, len),
            }
        }
    }
}

/// The programs so far, each kept once.
#[derive(Default)]
struct Shelf<P> {
    programs: Vec<Vec<P>>,
    by_fingerprint: HashMap<u64, usize>,
    placed: Vec<Placed>,
    failure: Option<Error>,
}

impl<P: Index> Shelf<P> {
    fn program(&mut self, fingerprint: u64, words: &[P]) -> Result<usize> {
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
    fn pack<J: Index>(&mut self, triangle: &Triangle<P, J>, task: &Task, reorders: bool) -> Result<Placed> {
        let Self { levels, keys, words } = self;
        let (start, rows) = (task.steps.start, task.steps.len());
        levels.clear();
        keys.clear();
        words.clear();
        levels.try_reserve(rows)?;
        keys.try_reserve(rows)?;
        let mut most_words = 0;
        for index in 0..rows {
            let row = triangle.row(start + index);
            let mut level = 0;
            if let Some(entries) = task.entries(row.len, triangle.sources(row)) {
                let mut flags = if entries.start > 0 { RESUMES } else { 0 };
                if entries.end == row.len && triangle.has_diagonal(row) {
                    flags |= HAS_DIAGONAL;
                }
                if reorders && triangle.purpose == Purpose::Solve && entries.end == row.len {
                    let inside = triangle.sources(row).map_while(|source| source.checked_sub(start));
                    level = inside.fold(0, |level, source| level.max(levels[source] + 1));
                }
                let class = entries.len().min(u16::MAX.into()) << 16 | flags;
                keys.push(u64::from(level) << 48 | (class as u64) << 16 | index as u64);
                most_words += 4 + 2 * entries.len();
            }
            levels.push(level);
        }
        if reorders {
            keys.sort_unstable();
        }
        words.try_reserve(most_words)?;

        let first = triangle.row(start);
        let origin =
            Placed { program: 0, row: first.number, position: first.slot, stored_at: triangle.stored_at(first) };
        let word = |value: usize, origin: usize| P::new(value.wrapping_sub(origin));
        let (mut head, mut class) = (0, None);
        for &key in keys.iter() {
            let (row, flags) = (triangle.row(start + usize::from(key as u16)), usize::from((key >> 16) as u16));
            let entries = task.entries(row.len, triangle.sources(row)).unwrap_or_default();
            if class.replace((flags, entries.len())) != Some((flags, entries.len())) {
                head = words.len();
                words.extend([P::new(flags), P::new(entries.len())]);
            }
            words[head] = P::new(words[head].get() + (1 << FLAG_BITS));
            words.extend([word(row.number, origin.row), word(triangle.anchor(row, entries.start), origin.position)]);
            for entry in entries {
                words.push(word(triangle.column(row, entry), origin.row));
                if triangle.is_transposed() {
                    words.push(word(triangle.position(row, entry), origin.position));
                }
            }
        }
        Ok(origin)
    }
}
