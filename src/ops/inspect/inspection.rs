//! The search for the first fault in a matrix's data. Every format is a source of rows and entries for one set of rules.

use crate::backend::cpu::threads;
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::primitives::TempBuffer;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::scan::{are_finite, entries_fit};
use crate::sparse::{IndexRef, Offsets, PatternRef, SparsePtr, Storage, ascends};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

c_enum! {
    /// What a matrix check found.
    DataStatus as rocsparse_data_status {
        Success = 0, Inf = 1, Nan = 2, InvalidOffsetPtr = 3, InvalidIndex = 4, DuplicateEntry = 5, InvalidSorting = 6,
        InvalidFill = 7,
    }
}

/// About how many entries are tried at a time, so that all the arrays stream in together.
const BATCH: usize = 1 << 11;

/// Why a search stopped.
enum Stop {
    Fault(DataStatus),
    Failed(Error),
}

type Search = std::result::Result<(), Stop>;

/// What a matrix claims about its entries.
#[derive(Clone, Copy)]
pub struct Claims {
    pub base: IndexBase,
    pub triangle: Option<FillMode>,
    pub sorted: bool,
}

/// Looks for a fault in a matrix as it is stored, so that CSC is its transpose and BSR its blocks.
pub struct Inspection {
    /// Its offsets count from the first of them, whatever that is. In ELL, only index −1 is padding, and it ends a row.
    pub matrix: SparsePtr,
    /// The size of the values of an entry or a block.
    pub entry_bytes: usize,
    /// Whether the values are made of `f32`s, and not `f64`s.
    pub single: bool,
    pub claims: Claims,
    pub buffer: TempBuffer,
    pub found: DataStatus,
}

impl Inspection {
    /// The lengths of the matrix's `row_data` and `columns`.
    fn lengths(&self) -> [usize; 2] {
        let SparsePtr { rows, nnz, .. } = self.matrix;
        match self.matrix.layout {
            Storage::Compressed => [rows + usize::from(rows > 0), nnz],
            Storage::Coordinates => [nnz, nnz],
            Storage::Pairs => [2 * nnz, 0],
            Storage::Slots | Storage::Starts | Storage::Slices => [0, nnz],
        }
    }
}

impl Operation for Inspection {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let ([row_data, columns], matrix) = (self.lengths(), &mut self.matrix);
        let name = if matrix.layout == Storage::Compressed { "the offsets" } else { "the row indices" };
        matrix.row_data.list(name, row_data, list);
        matrix.columns.list("the indices", columns, list);
        list.reads("the values", &mut matrix.values, matrix.nnz.saturating_mul(self.entry_bytes));
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (SparsePtr { layout, rows, cols, nnz, row_data, columns, values, .. }, claims) = (self.matrix, self.claims);
        let ([row_len, column_len], (row_type, column_type)) = (self.lengths(), self.matrix.index_types());
        let per_entry = self.entry_bytes / if self.single { 4 } else { 8 };
        let outcome = with_index!(row_type, I => with_index!(column_type, J => {
            // SAFETY: the runtime put the arrays in host memory, with the lengths that `arrays` gave, and nothing is written.
            let (row_data, columns, reals) = unsafe {
                let len = nnz.saturating_mul(per_entry);
                let reals = if self.single { Reals::Single(values.cast().slice(len)) } else { Reals::Double(values.cast().slice(len)) };
                (row_data.start.cast::<I>().slice(row_len), columns.start.cast::<J>().slice(column_len), reals)
            };
            let search = FaultSearch { layout, rows, cols, nnz, row_data, columns, reals, per_entry, claims };
            Ok(search.run(nnz as f32 * (0.08 + self.entry_bytes as f32 * 0.01)))
        }))?;
        self.found = match outcome {
            Ok(()) => DataStatus::Success,
            Err(Stop::Fault(fault)) => fault,
            Err(Stop::Failed(error)) => return Err(error),
        };
        Ok(())
    }

    /// A compressed matrix without rows has no offsets to read.
    fn has_kernel(&self) -> bool {
        self.matrix.layout != Storage::Compressed || self.matrix.rows > 0
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the conditions are the same.
        unsafe { super::cuda::inspect(self, queue) }
    }
}

/// The real numbers of which the values are made.
enum Reals<'a> {
    Single(&'a [f32]),
    Double(&'a [f64]),
}

fn search_reals<R: Real>(reals: &[R]) -> Search {
    if are_finite(reals) {
        return Ok(());
    }
    let nan = reals.iter().map(|&real| real.into()).find(|real: &f64| !real.is_finite()).is_some_and(f64::is_nan);
    Err(Stop::Fault(if nan { DataStatus::Nan } else { DataStatus::Inf }))
}

/// An inspection's arrays in host memory. Nothing is known of their contents, so they cannot be one of the checked views.
///
/// A batch is first tried all at once, and only if that finds something are its entries tried in turn. So the fault that
/// is reported does not depend on where batches begin. Trying each in turn takes 4 to 5 times as long on short rows.
struct FaultSearch<'a, I, J> {
    layout: Storage,
    rows: usize,
    cols: usize,
    nnz: usize,
    row_data: &'a [I],
    columns: &'a [J],
    reals: Reals<'a>,
    per_entry: usize,
    claims: Claims,
}

impl<I: Index, J: Index> FaultSearch<'_, I, J> {
    /// The entries take about `nanoseconds`.
    fn run(&self, nanoseconds: f32) -> Search {
        let (nnz, with_rows) = (self.nnz, nanoseconds + 0.7 * self.rows as f32);
        match self.layout {
            Storage::Compressed => {
                let span = if let [first, .., last] = self.row_data { last.rebased(first.get()) as isize } else { 0 };
                if span != nnz as isize {
                    return Err(Stop::Failed(error!(InvalidValue, "nnz = {nnz}, but the offsets span {span} entries")));
                }
                // Bad offsets come first, wherever they are.
                first_stop(self.rows, with_rows, &|rows| self.search_compressed(rows)).map_err(|stop| {
                    if ascends(self.row_data) { stop } else { Stop::Fault(DataStatus::InvalidOffsetPtr) }
                })
            }
            _ if nnz == 0 => Ok(()),
            Storage::Slots => first_stop(self.rows, with_rows, &|rows| self.search_slots(rows)),
            _ => first_stop(nnz, nanoseconds, &|part| batches(part, BATCH).try_for_each(|it| self.search_entries(it))),
        }
    }

    fn search_values(&self, entries: Range<usize>) -> Search {
        let range = entries.start * self.per_entry..entries.end * self.per_entry;
        match self.reals {
            Reals::Single(reals) => search_reals(&reals[range]),
            Reals::Double(reals) => search_reals(&reals[range]),
        }
    }

    fn search_compressed(&self, part: Range<usize>) -> Search {
        let (base, mut copy) = (self.claims.base.offset(), Vec::new());
        for rows in batches(part, BATCH / (self.nnz / self.rows.max(1)).clamp(1, BATCH)) {
            let offsets = Offsets::new(&self.row_data[rows.start..=rows.end], self.row_data[0].get(), self.nnz);
            let offsets = offsets.map_err(|_| Stop::Fault(DataStatus::InvalidOffsetPtr))?;
            let pattern = PatternRef::new(offsets, self.columns, self.cols, base);
            let finite = self.search_values(offsets.entries()).is_ok();
            let rise = match self.claims.triangle {
                None => pattern.rows_rise(|_| 0..self.cols),
                _ => pattern.rows_rise(|row| self.allowed(rows.start + row)),
            };
            for row in if finite && rise { 0..0 } else { 0..rows.len() } {
                if !finite {
                    self.search_values(pattern.row(row))?;
                }
                let allowed = self.allowed(rows.start + row);
                pattern.columns(row).try_for_each(|column| self.judge(&allowed, column, false))?;
                if !pattern.row_indices(row).is_sorted_by(|a, b| a < b) {
                    self.search_unordered(pattern.row_indices(row), &mut copy)?;
                }
            }
        }
        Ok(())
    }

    fn search_slots(&self, rows: Range<usize>) -> Search {
        let Claims { base, sorted, .. } = self.claims;
        let mut slots = (0..self.nnz).step_by(self.rows);
        let finite = slots.all(|slot| self.search_values(slot + rows.start..slot + rows.end).is_ok());
        for row in rows {
            let (allowed, mut position, mut least) = (self.allowed(row), row, 0);
            while let Some(index) = self.columns.get(position).filter(|&&index| index.into() != -1) {
                if !finite {
                    self.search_values(position..position + 1)?;
                }
                let column = index.rebased(base.offset());
                self.judge(&allowed, column, sorted & (column < least))?;
                (position, least) = (position + self.rows, column + 1);
            }
        }
        Ok(())
    }

    fn search_entries(&self, entries: Range<usize>) -> Search {
        let (Claims { sorted, triangle, .. }, base) = (self.claims, self.claims.base.offset());
        let (finite, pairs) = (self.search_values(entries.clone()).is_ok(), self.layout == Storage::Pairs);
        let first = entries.start.saturating_sub(1);
        if finite && !pairs && triangle.is_none() {
            // COO's two arrays have one type.
            let rows = IndexRef::new(&self.row_data[first..entries.end], base).stored();
            if entries_fit(rows, &self.columns[first..entries.end], base, [self.rows, self.cols], sorted) {
                return Ok(());
            }
        }
        let entry = |at: usize| match pairs {
            true => (self.row_data[2 * at].rebased(base), self.row_data[2 * at + 1].rebased(base)),
            false => (self.row_data[at].rebased(base), self.columns[at].rebased(base)),
        };
        let mut previous = entry(first);
        for position in entries {
            let (row, column) = entry(position);
            if !finite {
                self.search_values(position..position + 1)?;
            }
            if row >= self.rows {
                return Err(Stop::Fault(DataStatus::InvalidIndex));
            }
            self.judge(&self.allowed(row), column, sorted & (row == previous.0) & (column < previous.1))?;
            previous = (row, column);
        }
        Ok(())
    }

    /// A row whose indices do not rise, which is allowed if none repeats and the matrix is not claimed to be sorted.
    fn search_unordered(&self, indices: &[J], copy: &mut Vec<J>) -> Search {
        copy.clear();
        copy.try_reserve(indices.len()).map_err(|error| Stop::Failed(error.into()))?;
        copy.extend_from_slice(indices);
        copy.sort_unstable();
        if copy.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(Stop::Fault(DataStatus::DuplicateEntry));
        }
        if self.claims.sorted { Err(Stop::Fault(DataStatus::InvalidSorting)) } else { Ok(()) }
    }

    /// The columns that `row` may hold. A matrix that claims a triangle is square.
    #[inline(always)]
    fn allowed(&self, row: usize) -> Range<usize> {
        match self.claims.triangle {
            None => 0..self.cols,
            Some(FillMode::Lower) => 0..row + 1,
            Some(FillMode::Upper) => row..self.cols,
        }
    }

    #[inline(always)]
    fn judge(&self, allowed: &Range<usize>, column: usize, out_of_order: bool) -> Search {
        if allowed.contains(&column) && !out_of_order {
            return Ok(());
        }
        Err(Stop::Fault(match column {
            _ if column >= self.cols => DataStatus::InvalidIndex,
            _ if !allowed.contains(&column) => DataStatus::InvalidFill,
            _ => DataStatus::InvalidSorting,
        }))
    }
}

fn batches(all: Range<usize>, len: usize) -> impl Iterator<Item = Range<usize>> {
    all.clone().step_by(len).map(move |first| first..all.end.min(first + len))
}

/// Shares the search of `0..len` among threads, and gives the stop of the earliest part that has one.
fn first_stop(len: usize, nanoseconds: f32, search: &(dyn Fn(Range<usize>) -> Search + Sync)) -> Search {
    let first = Mutex::new((usize::MAX, Ok(())));
    threads::for_ranges(len, 1, nanoseconds, |part, _| {
        if let stop @ Err(_) = search(part.clone()) {
            let mut first = first.lock().unwrap_or_else(PoisonError::into_inner);
            if part.start < first.0 {
                *first = (part.start, stop);
            }
        }
    });
    first.into_inner().unwrap_or_else(PoisonError::into_inner).1
}
