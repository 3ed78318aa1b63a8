//! What the CPU remembers of an analysed CSR matrix.
//!
//! Rows are cut into tiles. Within a tile, adjacent rows whose columns each lie one past those of the row before form a
//! run, which is read as diagonals and without its indices. Only sorted rows form runs, so sorting rows in place never
//! spoils a plan.

use super::{
    operands::Sparse,
    split::{ROW_COST, first_where},
};
use crate::base::*;
use crate::runtime::rewrites::Watch;
use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// A tile ends with the row that brings its entries, and `ROW_COST` for each row, to this.
pub const TILE_WORK: usize = 4096;
pub const SHORTEST_RUN: usize = 8;
/// A run is this many times faster than other rows.
const RUN_SPEED: usize = 2;
/// How many places each product compares with the caller's arrays.
const SPOT_CHECKS: usize = 4;

/// `count` rows of `len` entries each. The first row and its first entry are counted from those of the tile.
#[derive(Clone, Copy)]
pub struct Run {
    row: u16,
    count: u16,
    start: u32,
    pub len: usize,
}

impl Run {
    #[inline(always)]
    pub fn rows(&self) -> Range<usize> {
        self.row.into()..usize::from(self.row) + usize::from(self.count)
    }

    #[inline(always)]
    pub fn start(&self) -> usize {
        self.start as usize
    }
}

/// Where a tile starts in the matrix, in the runs and in the work.
#[derive(Clone, Copy, Default)]
struct Mark {
    row: usize,
    start: usize,
    runs: usize,
    work: usize,
}

pub struct Tile<'a> {
    pub rows: Range<usize>,
    pub start: usize,
    pub entries: usize,
    pub runs: &'a [Run],
}

pub struct Plan {
    /// One for each tile, and one for the end.
    marks: Vec<Mark>,
    runs: Vec<Run>,
    /// Rows, with the offsets that they had.
    offset_spots: [(usize, usize); SPOT_CHECKS],
    /// Positions in runs, with the lengths of their rows. Those of empty rows are not compared.
    run_spots: [(usize, usize); SPOT_CHECKS],
    watch: Arc<Watch>,
    /// Set once the pattern is known to have changed.
    stale: AtomicBool,
}

impl Plan {
    /// There is none if runs would save less than a thirty-second of the work.
    ///
    /// # Safety
    /// The matrix is compressed, valid, and in host memory.
    pub unsafe fn new(a: &Sparse) -> Result<Option<Self>> {
        let find_runs = if a.columns.is_wide() { find_runs::<i64> } else { find_runs::<i32> };
        let (mut marks, mut runs) = (Vec::new(), Vec::new());
        // SAFETY: the caller's promise.
        unsafe {
            let mut mark = Mark { start: a.row_data.get(0), ..Mark::default() };
            loop {
                marks.try_reserve(1)?;
                marks.push(mark);
                if mark.row == a.rows {
                    break;
                }
                mark = find_runs(a, mark, &mut runs)?;
            }
            if mark.work > (mark.start - marks[0].start + ROW_COST * a.rows) / 32 * 31 || runs.is_empty() {
                return Ok(None);
            }
            let (watch, spots) = (Watch::new(a.columns.start, a.nnz * a.columns.width)?, Default::default());
            let mut plan = Self { marks, runs, offset_spots: spots, run_spots: spots, watch, stale: false.into() };
            plan.choose_spots(a);
            Ok(Some(plan))
        }
    }

    unsafe fn choose_spots(&mut self, a: &Sparse) {
        for spot in 0..SPOT_CHECKS {
            let among = |count: usize| (2 * spot + 1) * count / (2 * SPOT_CHECKS);
            // SAFETY: the caller's promise.
            self.offset_spots[spot] = (among(a.rows + 1), unsafe { a.row_data.get(among(a.rows + 1)) });
            let chosen = among(self.runs.len());
            let (run, tile) = (self.runs[chosen], self.marks.partition_point(|mark| mark.runs <= chosen) - 1);
            self.run_spots[spot] = (self.marks[tile].start + run.start() + among(run.len), run.len);
        }
    }

    pub fn tiles(&self) -> usize {
        self.marks.len() - 1
    }

    #[inline(always)]
    pub fn tile(&self, tile: usize) -> Tile<'_> {
        let (from, to) = (self.marks[tile], self.marks[tile + 1]);
        Tile {
            rows: from.row..to.row,
            start: from.start,
            entries: to.start - from.start,
            runs: &self.runs[from.runs..to.runs],
        }
    }

    /// The work in the tiles before this one, in entries. No tile has none.
    pub fn work_before(&self, tile: usize) -> usize {
        self.marks[tile].work
    }

    /// The tile, or the end, whose start is nearest to `work`.
    pub fn tile_nearest(&self, work: usize) -> usize {
        first_where(self.tiles(), |tile| self.work_before(tile) + self.work_before(tile + 1) > 2 * work)
    }

    /// Whether the plan still seems to describe the matrix. That is checked in full after one of our sorts.
    ///
    /// # Safety
    /// The pattern is in host memory, and has the sizes that were analysed.
    pub unsafe fn is_current(&self, a: &Sparse) -> bool {
        // SAFETY: the caller's promise.
        let current = unsafe {
            !self.stale.load(Relaxed)
                && self.offset_spots.iter().all(|&(row, offset)| a.row_data.get(row) == offset)
                && self.run_spots.iter().all(|&(at, len)| len == 0 || follows(a, at + len..at + len + 1, len))
                && self.watch.confirm(|| self.verify(a).is_ok())
        };
        if !current {
            self.stale.store(true, Relaxed);
        }
        current
    }

    /// Compares all of the plan with the matrix, and names a row that has changed.
    ///
    /// # Safety
    /// As for `is_current`.
    pub unsafe fn verify(&self, a: &Sparse) -> Result {
        for tile in (0..self.tiles()).map(|tile| self.tile(tile)) {
            for run @ &Run { len, .. } in tile.runs {
                for (i, row) in run.rows().enumerate() {
                    let (row, start) = (tile.rows.start + row, tile.start + run.start() + i * len);
                    // SAFETY: the caller's promise.
                    let same = unsafe {
                        (a.row_data.get(row), a.row_data.get(row + 1)) == (start, start + len)
                            && (i == 0 || follows(a, start..start + len, len))
                    };
                    ensure!(same, InvalidValue, "row {row} has changed since the analysis; analyse the matrix again");
                }
            }
        }
        Ok(())
    }
}

/// Adds the runs of the tile that starts at `mark`, and gives its end.
unsafe fn find_runs<J: Index>(a: &Sparse, mark: Mark, runs: &mut Vec<Run>) -> Result<Mark> {
    // SAFETY: the caller's promise.
    let offset = |row: usize| unsafe { a.row_data.get(row) };
    // SAFETY: the caller's promise.
    let columns = |start: usize, len: usize| unsafe { a.columns.start.cast::<J>().at(start).slice(len) };
    let inside = |row: usize| row < a.rows && offset(row) - mark.start + ROW_COST * (row - mark.row) < TILE_WORK;
    let (mut row, mut work) = (mark.row, mark.work);
    while inside(row) {
        let (start, len) = (offset(row), offset(row + 1) - offset(row));
        let follows = |count: usize| {
            let next = start + count * len;
            offset(row + count + 1) == next + len
                && columns(next - len, len).iter().zip(columns(next, len)).all(|(a, b)| a.get() + 1 == b.get())
        };
        let count = (1..).find(|&count| !(inside(row + count) && follows(count))).unwrap_or(1);
        if count >= SHORTEST_RUN && columns(start, len).is_sorted() {
            runs.try_reserve(1)?;
            runs.push(Run {
                row: (row - mark.row) as u16,
                count: count as u16,
                start: (start - mark.start) as u32,
                len,
            });
            work += count * (len + 1) / RUN_SPEED;
        } else {
            work += count * (len + ROW_COST);
        }
        row += count;
    }
    Ok(Mark { row, start: offset(row), runs: runs.len(), work })
}

/// Whether the columns at `positions` are each one more than that `len` entries before.
unsafe fn follows(a: &Sparse, mut positions: Range<usize>, len: usize) -> bool {
    // SAFETY: the caller's promise.
    positions.all(|at| unsafe { a.columns.get(at) == a.columns.get(at - len).wrapping_add(1) })
}
