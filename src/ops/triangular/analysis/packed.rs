//! A triangle's pattern, packed in the order that the CPU visits it.
//!
//! Each task has a *program*. Unless the schedule streams, its rows are ordered so that neighbours seldom depend on
//! each other and mostly have the same length, which lets the processor overlap them and predict the loops. That is
//! twice as fast on short, uneven rows.
//!
//! ```text
//! program:  the place of its first run, a head for each row in turn, `HEADS_AHEAD` spare heads, the runs,
//!           and, if transposed, `ENTRIES_AHEAD` spare entries
//! head:     row, anchor
//! run:      count << 5 | (height - 1) << 2 | flags, len, then `count` pieces of `len` entries
//! piece:    for each entry its column and, if transposed, its position
//! ```
//!
//! A height above 1 is that of a supernode, whose rows all have these entries. If the piece finishes them, it goes on with
//! the columns of all but the last of those rows.
//!
//! Rows and positions count from the task's own origin, so the tiles of a regular grid share a few programs. That
//! saves their memory, and makes a solve on a large 7-point grid up to 1.2 times as fast.

use super::pack::pack;
use super::schedule::Schedule;
use super::triangle::{Purpose, Triangle};
use crate::backend::cpu::threads;
use crate::base::*;
use std::{marker::PhantomData, ops::Range};

pub(super) const RESUMES: usize = 1;
pub(super) const HAS_DIAGONAL: usize = 2;
pub(super) const HEIGHT_SHIFT: usize = 2;
pub(super) const FLAG_BITS: usize = 5;
/// How far `RowPiece::later` looks.
pub(super) const HEADS_AHEAD: usize = 24;
/// How far `RowPiece::later_position` looks.
const ENTRIES_AHEAD: usize = 64;
/// The most rows in a piece.
pub const TALLEST: usize = 6;
/// The flags of most pieces: a whole row that has its diagonal.
const USUAL: usize = HAS_DIAGONAL;
/// The longest piece that `PackedTriangle::walk` unrolls.
pub const SHORT_PIECE: usize = 4;

/// The words at the end of a program, after its runs.
pub(super) const fn spare_words(transposed: bool) -> usize {
    if transposed { 2 * ENTRIES_AHEAD } else { 0 }
}

/// Its pieces name only rows below `rows` and positions below `nnz`. `P` is wide enough for any position.
pub struct PackedTriangle<P> {
    schedule: Schedule,
    programs: Vec<Vec<P>>,
    tasks: Vec<Placement>,
    rows: usize,
    nnz: usize,
    direction: isize,
    transposed: bool,
    pub has_supernodes: bool,
}

/// What a walk does with the pieces of supernodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heights {
    /// The triangle has none.
    One,
    Whole,
    /// Each of their rows is visited by itself.
    Split,
}

/// A task's program, and the row and position from which that counts.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    pub program: usize,
    pub row: usize,
    pub position: usize,
    /// Where the caller's rows for the task's steps start and end.
    pub stored: [usize; 2],
}

impl Placement {
    /// The row and the anchor in a head.
    ///
    /// # Safety
    /// It lies in this task's program.
    #[inline(always)]
    unsafe fn head<P: Index>(&self, head: Ptr<[P; 2]>) -> (usize, usize) {
        // SAFETY: the program is borrowed for as long as its pieces are.
        let [row, anchor] = unsafe { [head.cast::<P>().get(0), head.cast::<P>().get(1)] };
        (self.row.wrapping_add(row.get()), self.position.wrapping_add(anchor.get()))
    }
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
    /// The number of rows, from this one on, that share these entries.
    pub height: usize,
    /// The words of its `len` entries, within the program.
    entries: Ptr<P>,
    /// The heads of its rows, which at least `HEADS_AHEAD` more follow.
    heads: Ptr<[P; 2]>,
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

    /// The row and the anchor of a row that the task takes soon after the first of these. They are fit only for a prefetch.
    #[inline(always)]
    pub fn later(self) -> (usize, usize) {
        // SAFETY: so many heads follow that of any row.
        unsafe { self.origin.head(self.heads.at(HEADS_AHEAD)) }
    }

    /// In a transposed triangle, the position of an entry that comes soon after this one. It is fit only for a prefetch.
    #[inline(always)]
    pub fn later_position(self, entry: usize) -> usize {
        assert!(TRANSPOSED && entry < self.len);
        // SAFETY: so many pairs of words follow those of any entry.
        self.origin.position.wrapping_add(unsafe { self.entries.get(2 * (entry + ENTRIES_AHEAD) + 1) }.get())
    }

    /// The piece of just one of its rows.
    #[inline(always)]
    pub fn member(self, member: usize) -> Self {
        assert!(member < self.height);
        let (heads, len) = (self.heads.at(member), self.len + if self.has_diagonal { member } else { 0 });
        // SAFETY: each of the piece's rows has a head.
        let (row, anchor) = unsafe { self.origin.head(heads) };
        Self { row, anchor, len, heads, height: 1, ..self }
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
        let schedule = Schedule::new(triangle, true)?;
        let has_supernodes = triangle.purpose == Purpose::Solve && triangle.structure.has_supernodes;
        let (programs, tasks) = pack(triangle, &schedule, if has_supernodes { TALLEST } else { 1 })?;
        let (rows, nnz) = (triangle.rows(), triangle.source.indices().len());
        Ok(Self {
            schedule,
            programs,
            tasks,
            rows,
            nnz,
            direction: triangle.direction,
            transposed: triangle.is_transposed(),
            has_supernodes,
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

    /// The rows of a task, which in a serial schedule has them all. In any other, it may have only some of them.
    pub fn rows(&self, task: usize) -> Range<usize> {
        let (first, len) = (self.tasks[task].row, self.schedule.tasks[task].span.len());
        if self.is_backwards() { first + 1 - len..first + 1 } else { first..first + len }
    }

    /// The positions of the caller's rows for a task's span, if there is such a task.
    pub fn stored(&self, task: usize) -> Option<Range<usize>> {
        self.tasks.get(task).map(|task| task.stored[0]..task.stored[1])
    }

    /// How many rows and positions further on this thread's next task is likely to start, if tasks stream but hop
    /// about.
    pub fn lead(&self, task: usize) -> Option<(usize, usize)> {
        let hops = self.schedule.streams && !self.schedule.is_serial();
        let (this, next) = (self.tasks[task], self.tasks.get(task + threads::count()).filter(|_| hops)?);
        Some((next.row.wrapping_sub(this.row), next.position.wrapping_sub(this.position)))
    }

    /// Calls `visit` on each piece of a task, one row at a time. If `unrolled`, it is copied for each short length, which
    /// makes a solve on a 7-point grid 1.27 times as fast.
    #[inline(always)]
    pub fn walk<const TRANSPOSED: bool>(
        &self, task: usize, unrolled: bool, visit: impl FnMut(RowPiece<'_, P, TRANSPOSED>),
    ) {
        self.walk_pieces(task, unrolled, Heights::Split, visit);
    }

    /// As `walk`, with a choice of what becomes of supernodes.
    #[inline(always)]
    pub fn walk_pieces<const TRANSPOSED: bool>(
        &self, task: usize, unrolled: bool, heights: Heights, mut visit: impl FnMut(RowPiece<'_, P, TRANSPOSED>),
    ) {
        assert!(TRANSPOSED == self.transposed && !(heights == Heights::One && self.has_supernodes));
        let whole_supernodes = heights == Heights::Whole;
        let (origin, direction) = (self.tasks[task], self.direction);
        let program = &self.programs[origin.program];
        let (start, spare) = (Ptr::<P>::new(program.as_ptr()), spare_words(TRANSPOSED));
        let (mut heads, mut at, end) =
            (start.at(1).cast::<[P; 2]>(), start.at(program[0].get()), start.at(program.len() - spare));
        while at != end {
            // SAFETY: `pack` wrote the program as whole runs, and the loop has passed whole runs.
            let [head, len] = unsafe { [at.get(0).get(), at.get(1).get()] };
            let (count, flags) = (head >> FLAG_BITS, head % (1 << FLAG_BITS));
            let height = if TRANSPOSED { 1 } else { (flags >> HEIGHT_SHIFT) + 1 };
            at = at.at(2);
            macro_rules! run {
                ($flags:expr, $len:expr, $height:expr, $whole:expr) => {{
                    let inner = if $flags & HAS_DIAGONAL != 0 { $height - 1 } else { 0 };
                    let stride = ($len + inner) * RowPiece::<P, TRANSPOSED>::WORDS_PER_ENTRY;
                    let run_end = heads.at(count * $height);
                    loop {
                        // SAFETY: a piece starts here, since `pack` writes no empty run.
                        let (row, anchor) = unsafe { origin.head(heads) };
                        let piece = RowPiece {
                            row,
                            len: $len,
                            resumes: $flags & RESUMES != 0,
                            has_diagonal: $flags & HAS_DIAGONAL != 0,
                            anchor,
                            height: $height,
                            entries: at,
                            heads,
                            program: PhantomData,
                            origin,
                            direction,
                        };
                        for member in 0..if $whole { 1 } else { $height } {
                            visit(if $whole { piece } else { piece.member(member) });
                        }
                        (heads, at) = (heads.at($height), at.at(stride));
                        if heads == run_end {
                            break;
                        }
                    }
                }};
            }
            match len {
                _ if whole_supernodes && height == 2 => run!(flags, len, 2, true),
                _ if whole_supernodes && height == 3 => run!(flags, len, 3, true),
                _ if whole_supernodes && height == 4 => run!(flags, len, 4, true),
                _ if whole_supernodes && height == 5 => run!(flags, len, 5, true),
                _ if whole_supernodes && height == TALLEST => run!(flags, len, TALLEST, true),
                0 if unrolled && flags == USUAL => run!(USUAL, 0, 1, true),
                1 if unrolled && flags == USUAL => run!(USUAL, 1, 1, true),
                2 if unrolled && flags == USUAL => run!(USUAL, 2, 1, true),
                3 if unrolled && flags == USUAL => run!(USUAL, 3, 1, true),
                SHORT_PIECE if unrolled && flags == USUAL => run!(USUAL, SHORT_PIECE, 1, true),
                _ if heights != Heights::Split || TRANSPOSED => run!(flags, len, 1, true),
                _ => run!(flags, len, height, false),
            }
        }
    }
}
