//! Running a pass over C's rows in batches, which stay in cache from one step of the pass to the next.

use super::{merger::Merger, symbolic::UnsortedRows, table::ColumnTable};
use crate::backend::cpu::threads::{self, Cost, PerThread};
use crate::base::*;
use crate::sparse::Offsets;
use crate::sparse::partition::{ByRows, PerEntry, Workload, first_where};
use std::ops::Range;

const BATCH_ROWS: usize = 512;
const BATCH_ENTRIES: usize = 2048;
/// So that few supernodes are cut, a batch goes on to this many rows, unless it then has over `MOST_ENTRIES`.
const FEWEST_ROWS: usize = 48;
const MOST_ENTRIES: usize = 8 * BATCH_ENTRIES;

/// One thread's memory. It grows as rows need it, and lasts for the call.
#[derive(Default)]
pub struct Workspace<J> {
    pub table: ColumnTable<J>,
    /// Room for the products of a flat walk, or for the sums of a supernode.
    pub products: Vec<u64>,
    pub unsorted: UnsortedRows<J>,
    pub merger: Merger,
    /// Room for the indices of a sum that are only to be compared with C's.
    pub indices: Vec<J>,
}

/// Runs `work` on batches that cover the rows of `offsets`. The whole takes about `nanoseconds`.
pub fn for_batches<I: Index, J: Index, O: ByRows>(
    offsets: Offsets<'_, I>, nanoseconds: f32, output: O,
    work: impl Fn(Range<usize>, O::Part, &mut Workspace<J>) -> Result + Sync,
) -> Result {
    cut_into_batches(offsets, nanoseconds, &|rows, workspace| {
        // SAFETY: `cut_into_batches` gives each row to one batch, and we own the output.
        work(rows.clone(), unsafe { output.part(rows) }, workspace)
    })
}

type BatchTask<'a, J> = &'a (dyn Fn(Range<usize>, &mut Workspace<J>) -> Result + Sync);

fn cut_into_batches<I: Index, J: Index>(offsets: Offsets<'_, I>, nanoseconds: f32, work: BatchTask<'_, J>) -> Result {
    let run = move |mut rows: Range<usize>, workspace: &mut Workspace<J>| {
        while !rows.is_empty() {
            let is_full = |len| {
                offsets.span(rows.start..rows.start + len).len()
                    >= if len < FEWEST_ROWS { MOST_ENTRIES } else { BATCH_ENTRIES }
            };
            let most = rows.len().min(BATCH_ROWS);
            let end = rows.start + if is_full(most) { first_where(most, is_full) } else { most };
            work(rows.start..end, workspace)?;
            rows.start = end;
        }
        Ok(())
    };
    let cost = Cost::of_pass(nanoseconds);
    if !threads::would_share(cost) {
        return run(0..offsets.rows(), &mut Workspace::default());
    }
    let workspaces = &PerThread::new(cost, || Ok(Workspace::default()))?;
    Workload::by_entries(offsets.erased())
        .try_share(cost, (), move |rows, (), thread| run(rows, &mut workspaces.get(thread)))
}

/// Some rows of C, numbered from 0, and the arrays of theirs that the call writes. Any other is empty.
pub struct ResultRows<'a, I, J, T> {
    /// The number in C of the first.
    pub first_row: usize,
    pub offsets: Offsets<'a, I>,
    pub base: usize,
    pub indices: &'a mut [J],
    pub values: &'a mut [T],
}

impl<I: Index, J: Index, T: Scalar> ResultRows<'_, I, J, T> {
    /// `for_batches` on all of C, with `area` values for each entry. In a batch, positions count from its first entry.
    pub fn for_batches(
        self, area: usize, nanoseconds: f32,
        work: impl Fn(Range<usize>, ResultRows<'_, I, J, T>, &mut Workspace<J>) -> Result + Sync,
    ) -> Result {
        let Self { offsets, base, indices, values, .. } = self;
        let each = usize::from(!indices.is_empty());
        let arrays = (PerEntry::new(offsets, indices, each), PerEntry::new(offsets, values, area));
        for_batches(offsets, nanoseconds, arrays, move |rows, (indices, values), workspace| {
            let (first_row, offsets) = (rows.start, offsets.row_range(&rows).counted_from_first());
            work(rows, ResultRows { first_row, offsets, base, indices, values }, workspace)
        })
    }
}

/// A call on C's offsets found that they were counted for other matrices.
#[cold]
pub fn miscounted(row: usize) -> Error {
    error!(InvalidValue, "the offsets of C do not fit its row {row}; count the entries again when a pattern changes")
}

/// The first `len` elements of `vector`, which grows with zeros if it must.
#[inline(always)]
pub fn grown<T: Default + Clone>(vector: &mut Vec<T>, len: usize) -> Result<&mut [T]> {
    at_least(vector, len)?;
    Ok(&mut vector[..len])
}
