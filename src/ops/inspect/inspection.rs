//! The search for the first fault in a matrix's data. Every format is a source of rows and entries for one set of rules.

use crate::backend::cpu::threads;
use crate::base::*;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::IndexPtr;
use crate::sparse::scan::{are_finite, entries_fit, rows_rise};
use std::ops::Range;

c_enum! {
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

/// How entries are assigned to rows.
#[derive(Clone, Copy)]
pub enum Layout {
    /// Offsets, which count from the first of them whatever it is.
    Compressed(IndexPtr),
    /// A row index for each entry. Both kinds of index are `step` apart.
    Coordinates { rows: IndexPtr, step: usize },
    /// Slot by slot. Index −1 ends a row.
    Ell,
}

/// What a matrix claims about its entries.
#[derive(Clone, Copy)]
pub struct Claims {
    pub base: usize,
    pub triangle: Option<FillMode>,
    pub sorted: bool,
}

/// The values, as runs of real numbers: one run for each entry or block.
#[derive(Clone, Copy)]
pub struct Values {
    start: Ptr<u8>,
    run_bytes: usize,
    single: bool,
}

impl Values {
    pub fn new<U>(start: *const U, data_type: DataType, per_entry: usize) -> Result<Self> {
        let single = with_scalar!(data_type, T => Ok(size_of::<<T as Scalar>::Real>() == 4))?;
        Ok(Self { start: Ptr::new(start), run_bytes: per_entry.saturating_mul(data_type.size()), single })
    }

    /// # Safety
    /// The values of `entries` are in host memory.
    unsafe fn search(self, entries: Range<usize>) -> Search {
        unsafe fn search_as<R: Real>(start: Ptr<u8>, bytes: usize) -> Search {
            // SAFETY: the caller's promise.
            let reals = unsafe { start.cast::<R>().slice(bytes / size_of::<R>()) };
            if are_finite(reals) {
                return Ok(());
            }
            let nan =
                reals.iter().map(|&real| real.into()).find(|real: &f64| !real.is_finite()).is_some_and(f64::is_nan);
            Err(Stop::Fault(if nan { DataStatus::Nan } else { DataStatus::Inf }))
        }
        let search = if self.single { search_as::<f32> } else { search_as::<f64> };
        // SAFETY: the caller's promise.
        unsafe { search(self.start.at(entries.start * self.run_bytes), entries.len() * self.run_bytes) }
    }
}

/// A matrix as it is stored, so that CSC is its transpose and BSR its blocks.
pub struct Inspection {
    pub rows: usize,
    pub cols: usize,
    /// ELL's padding counts.
    pub entries: usize,
    pub layout: Layout,
    pub columns: IndexPtr,
    pub values: Values,
    pub claims: Claims,
    pub found: DataStatus,
}

impl Operation for Inspection {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let mut columns = self.entries;
        match &mut self.layout {
            Layout::Compressed(offsets) => offsets.list("the offsets", self.rows + 1, list),
            Layout::Coordinates { rows, step } => {
                columns = (self.entries * *step).saturating_sub(*step - 1);
                rows.list("the row indices", self.entries * *step, list);
            }
            Layout::Ell => {}
        }
        self.columns.list("the indices", columns, list);
        list.reads("the values", &mut self.values.start, self.entries.saturating_mul(self.values.run_bytes));
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        self.found = match unsafe { self.search() } {
            Ok(()) => DataStatus::Success,
            Err(Stop::Fault(fault)) => fault,
            Err(Stop::Failed(error)) => return Err(error),
        };
        Ok(())
    }
}

/// The methods need the arrays in host memory.
impl Inspection {
    unsafe fn search(&self) -> Search {
        // SAFETY: the caller's promise. With no rows, the offsets may be null.
        unsafe {
            let (Layout::Compressed(offsets), nnz, rows) = (self.layout, self.entries, self.rows) else {
                return if self.entries == 0 { Ok(()) } else { self.search_parts() };
            };
            let spanned = if rows == 0 { 0 } else { offsets.get(rows).wrapping_sub(offsets.get(0)) };
            if spanned != nnz {
                let spanned = spanned as isize;
                return Err(Stop::Failed(error!(InvalidValue, "nnz = {nnz}, but the offsets span {spanned} entries")));
            }
            let found = if rows == 0 { Ok(()) } else { self.search_parts() };
            // Bad offsets come first, wherever they are.
            if found.is_err() && !offsets.ascends(rows + 1, 1) {
                Err(Stop::Fault(DataStatus::InvalidOffsetPtr))
            } else {
                found
            }
        }
    }

    unsafe fn search_parts(&self) -> Search {
        let (units, per_row) =
            if let Layout::Coordinates { .. } = self.layout { (self.entries, 0.0) } else { (self.rows, 0.7) };
        let nanoseconds =
            self.entries as f32 * (0.08 + self.values.run_bytes as f32 * 0.01) + self.rows as f32 * per_row;
        let search = if self.columns.is_wide() { Self::search_part::<i64> } else { Self::search_part::<i32> };
        let stops = std::sync::Mutex::new(None::<(usize, Stop)>);
        threads::for_ranges(units, 1, nanoseconds, |part, _| {
            // SAFETY: the caller's promise.
            if let Err(stop) = unsafe { search(self, part.clone()) } {
                let mut first = stops.lock().expect("nothing panics under this lock");
                if first.as_ref().is_none_or(|(start, _)| part.start < *start) {
                    *first = Some((part.start, stop));
                }
            }
        });
        stops.into_inner().expect("nothing panics under this lock").map_or(Ok(()), |(_, stop)| Err(stop))
    }

    /// Searches some rows, or for COO some entries. Their values are first tried all at once, and only if that finds
    /// something are they tried in turn, so the fault reported does not depend on where the part begins.
    unsafe fn search_part<J: Index>(&self, part: Range<usize>) -> Search {
        let (columns, Claims { base, sorted, .. }) = (self.columns.start.cast::<J>(), self.claims);
        // SAFETY: the caller's promise.
        unsafe {
            match self.layout {
                Layout::Compressed(offsets) => {
                    let offsets = IndexPtr { base: offsets.get(0).wrapping_add(offsets.base), ..offsets };
                    let (mut copy, batch) = (Vec::new(), BATCH / (self.entries / self.rows).clamp(1, BATCH));
                    for first in part.clone().step_by(batch) {
                        let rows = first..part.end.min(first + batch);
                        self.search_rows(offsets, columns, rows, &mut copy)?;
                    }
                }
                Layout::Coordinates { rows, step } => {
                    for first in part.clone().step_by(BATCH) {
                        self.search_entries([rows.start.cast(), columns], step, first..part.end.min(first + BATCH))?;
                    }
                }
                Layout::Ell => {
                    let mut slots = (0..self.entries).step_by(self.rows);
                    let finite = slots.all(|slot| self.values.search(slot + part.start..slot + part.end).is_ok());
                    for row in part {
                        let (allowed, mut position, mut least) = (self.allowed(row), row, 0);
                        while position < self.entries && columns.get(position).into() != -1 {
                            if !finite {
                                self.values.search(position..position + 1)?;
                            }
                            let column = columns.get(position).rebased(base);
                            self.judge(&allowed, column, sorted & (column < least))?;
                            (position, least) = (position + self.rows, column + 1);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    unsafe fn search_rows<J: Index>(
        &self, offsets: IndexPtr, columns: Ptr<J>, rows: Range<usize>, copy: &mut Vec<J>,
    ) -> Search {
        let base = self.claims.base;
        // SAFETY: the caller's promise. The offsets are checked before they are followed.
        unsafe {
            let (start, end) = (offsets.get(rows.start), offsets.get(rows.end));
            if start > end || end > self.entries || !offsets.at(rows.start).ascends(rows.len() + 1, 1) {
                return Err(Stop::Fault(DataStatus::InvalidOffsetPtr));
            }
            let (finite, start) = (self.values.search(start..end).is_ok(), move |row| offsets.get(row));
            let rise = match self.claims.triangle {
                None => rows_rise(columns, base, rows.clone(), start, |_| 0..self.cols),
                _ => rows_rise(columns, base, rows.clone(), start, |row| self.allowed(row)),
            };
            for row in if finite && rise { 0..0 } else { rows } {
                let (entries, allowed) = (start(row)..start(row + 1), self.allowed(row));
                if !finite {
                    self.values.search(entries.clone())?;
                }
                let indices = columns.at(entries.start).slice(entries.len());
                indices.iter().try_for_each(|index| self.judge(&allowed, index.rebased(base), false))?;
                if !indices.is_sorted_by(|a, b| a < b) {
                    self.search_unordered(indices, copy)?;
                }
            }
        }
        Ok(())
    }

    unsafe fn search_entries<J: Index>(
        &self, [rows, columns]: [Ptr<J>; 2], step: usize, entries: Range<usize>,
    ) -> Search {
        let Claims { base, sorted, triangle } = self.claims;
        // SAFETY: the caller's promise.
        unsafe {
            let finite = self.values.search(entries.clone()).is_ok();
            if finite && step == 1 && triangle.is_none() {
                let first = entries.start.saturating_sub(1);
                let [rows, columns] = [rows, columns].map(|it| it.at(first).slice(entries.end - first));
                if entries_fit(rows, columns, base, [self.rows, self.cols], sorted) {
                    return Ok(());
                }
            }
            let entry = |at: usize| (rows.get(at * step).rebased(base), columns.get(at * step).rebased(base));
            let mut previous = entry(entries.start.saturating_sub(1));
            for position in entries {
                let (row, column) = entry(position);
                if !finite {
                    self.values.search(position..position + 1)?;
                }
                if row >= self.rows {
                    return Err(Stop::Fault(DataStatus::InvalidIndex));
                }
                self.judge(&self.allowed(row), column, sorted & (row == previous.0) & (column < previous.1))?;
                previous = (row, column);
            }
        }
        Ok(())
    }

    /// A row whose indices do not rise, which may be its right.
    fn search_unordered<J: Index>(&self, indices: &[J], copy: &mut Vec<J>) -> Search {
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
