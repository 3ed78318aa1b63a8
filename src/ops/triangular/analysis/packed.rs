//! A triangle's pattern, packed in the order that the CPU visits it.
//!
//! Each task has a *program*. Unless the schedule streams, its rows are ordered so that neighbours seldom depend on
//! each other and mostly have the same length, which lets the processor overlap them and predict the loops. That is
//! twice as fast on short, uneven rows. A program is a list of runs:
//!
//! ```text
//! run:    count << 2 | flags, len, then `count` pieces of `len` entries
//! piece:  row, anchor, then for each entry its column and, if transposed, its position
//! ```
//!
//! Rows and positions count from the task's own origin, so the tiles of a regular grid share a few programs. That
//! saves their memory, and makes a solve on a large 7-point grid up to 1.2 times as fast.

use super::pack::pack;
use super::schedule::Schedule;
use super::triangle::Triangle;
use crate::backend::cpu::threads;
use crate::base::*;
use std::{marker::PhantomData, ops::Range};

pub(super) const RESUMES: usize = 1;
pub(super) const HAS_DIAGONAL: usize = 2;
pub(super) const FLAG_BITS: usize = 2;
/// The flags of most pieces: a whole row that has its diagonal.
const USUAL: usize = HAS_DIAGONAL;
/// The longest piece that `PackedTriangle::walk` unrolls.
pub const SHORT_PIECE: usize = 4;

/// Its pieces name only rows below `rows` and positions below `nnz`. `P` is wide enough for any position.
pub struct PackedTriangle<P> {
    schedule: Schedule,
    programs: Vec<Vec<P>>,
    tasks: Vec<Placement>,
    rows: usize,
    nnz: usize,
    direction: isize,
    transposed: bool,
}

/// A task's program, and the row and position from which that counts.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    pub program: usize,
    pub row: usize,
    pub position: usize,
    /// Where the caller's row of that number starts.
    pub stored_at: usize,
}

/// Consecutive entries of one row, all of whose columns are finished rows. A row's pieces come in order.
#[derive(Clone, Copy)]
pub struct RowPiece<'a, P, const TRANSPOSED: bool> {
    pub row: usize,
    len: usize,
    /// Whether an earlier piece has started the row.
    pub resumes: bool,
    has_diagonal: bool,
    /// In a triangle that is not transposed, the position of the first entry.
    pub anchor: usize,
    /// The words of its `len` entries, within the program.
    entries: Ptr<P>,
    program: PhantomData<&'a [P]>,
    origin: Placement,
    direction: isize,
}

impl<P: Index, const TRANSPOSED: bool> RowPiece<'_, P, TRANSPOSED> {
    const WORDS_PER_ENTRY: usize = 1 + TRANSPOSED as usize;

    /// The number of its entries.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.len
    }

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
        // SAFETY: `walk` found `len` entries here, in a program that is still borrowed.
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

impl<P: Index> PackedTriangle<P> {
    pub(super) fn new<J: Index>(triangle: &Triangle<'_, P, J>) -> Result<Self> {
        let schedule = Schedule::new(triangle)?;
        let (programs, tasks) = pack(triangle, &schedule)?;
        let (rows, nnz) = (triangle.rows(), triangle.source.indices().len());
        Ok(Self {
            schedule,
            programs,
            tasks,
            rows,
            nnz,
            direction: triangle.direction,
            transposed: triangle.is_transposed(),
        })
    }

    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    /// The rows and the entries of the whole matrix.
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.nnz)
    }

    pub fn is_transposed(&self) -> bool {
        self.transposed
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

    /// Calls `visit` on each piece of a task. If `unrolled`, it is copied for each short length, which makes a solve
    /// on a 7-point grid 1.27 times as fast.
    #[inline(always)]
    pub fn walk<const TRANSPOSED: bool>(
        &self, task: usize, unrolled: bool, mut visit: impl FnMut(RowPiece<'_, P, TRANSPOSED>),
    ) {
        assert!(TRANSPOSED == self.transposed);
        let (origin, direction) = (self.tasks[task], self.direction);
        let program = &self.programs[origin.program];
        let mut at = Ptr::<P>::new(program.as_ptr());
        let end = at.at(program.len());
        while at != end {
            // SAFETY: `pack` wrote the program as whole runs, and the loop has passed whole runs.
            let [head, len] = unsafe { [at.get(0).get(), at.get(1).get()] };
            let (count, flags) = (head >> FLAG_BITS, head % (1 << FLAG_BITS));
            at = at.at(2);
            macro_rules! run {
                ($flags:expr, $len:expr) => {{
                    let stride = 2 + $len * RowPiece::<P, TRANSPOSED>::WORDS_PER_ENTRY;
                    let run_end = at.at(count * stride);
                    loop {
                        // SAFETY: a piece starts here, since `pack` writes no empty run.
                        let [row, anchor] = unsafe { [at.get(0).get(), at.get(1).get()] };
                        visit(RowPiece {
                            row: origin.row.wrapping_add(row),
                            len: $len,
                            resumes: $flags & RESUMES != 0,
                            has_diagonal: $flags & HAS_DIAGONAL != 0,
                            anchor: origin.position.wrapping_add(anchor),
                            entries: at.at(2),
                            program: PhantomData,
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
                SHORT_PIECE => run!(USUAL, SHORT_PIECE),
                _ => run!(flags, len),
            }
        }
    }
}
