//! What a thread knows of the columns in the row of C that it is working on.
//!
//! A column holds a ticket, and each row draws a run of new ones. Tickets from earlier rows are lower, so
//! nothing is cleared between rows.

use crate::backend::cpu::simd;
use crate::base::*;
use crate::sparse::probing::Probe;
use std::hint::select_unpredictable;

/// A table of this many slots fits the first-level cache, and short rows seldom collide in it.
const FEWEST_SLOTS: usize = 1 << 11;
const SLOTS_PER_COLUMN: usize = 4;

/// Whether a thread's table should be hashed, and so grow with the row rather than with the `columns`. Direct tables
/// are faster, and are used while they stay in cache or are together no larger than the inputs' `entries`.
pub fn should_hash(columns: usize, entries: usize, threads: usize) -> bool {
    columns > (entries / threads).max(entries.clamp(2 * FEWEST_SLOTS, 1 << 16))
}

/// Reads a ticket or a rank, which may use the sign bit too.
#[inline(always)]
pub fn unsigned<J: Index>(stored: J) -> usize {
    stored.get() & (2 * J::MAX + 1)
}

pub struct Table<J> {
    /// Direct: a ticket for each column. Hashed: pairs of a ticket and its column.
    cells: Option<Scratch<J>>,
    capacity: usize,
    next_ticket: usize,
}

impl<J: Index> Table<J> {
    pub const EMPTY: Self = Self { cells: None, capacity: 0, next_ticket: 1 };

    /// The cells if they are direct and too many to stay in cache, and otherwise null.
    pub fn worth_fetching<const HASHED: bool>(&mut self, columns: usize) -> Result<Ptr<J>> {
        let large = !HASHED && columns > simd::cache_sizes().0 / 4 / size_of::<J>();
        Ok(if large { self.begin::<false>(columns, 0)?.cells } else { Ptr::NULL })
    }

    /// How many columns a hashed row can have before the table must grow.
    pub fn room(&self) -> usize {
        (self.capacity / 2).max(FEWEST_SLOTS) / SLOTS_PER_COLUMN
    }

    /// Starts a row that has `tickets` to give out. If `HASHED`, it has at most `columns`; if not, C has that many.
    #[inline(always)]
    pub fn begin<const HASHED: bool>(&mut self, columns: usize, tickets: usize) -> Result<Row<J, HASHED>> {
        let slots = columns.saturating_mul(SLOTS_PER_COLUMN).clamp(FEWEST_SLOTS, 1 << 60).next_power_of_two();
        let needed = if HASHED { 2 * slots } else { columns };
        if needed > self.capacity || self.next_ticket + tickets > J::MAX {
            self.renew(needed.max(self.capacity))?;
        }
        let (cells, first) = (self.cells.as_ref().map_or(Ptr::NULL, Scratch::ptr), self.next_ticket);
        self.next_ticket += tickets;
        Ok(Row { cells, first, shift: slots.leading_zeros() + 1 })
    }

    #[cold]
    fn renew(&mut self, capacity: usize) -> Result {
        *self = Self::EMPTY;
        let cells = Scratch::<J>::new(capacity)?;
        // SAFETY: the cells were just allocated. No row draws the ticket 0.
        unsafe { cells.ptr().0.write_bytes(0, capacity) };
        (self.cells, self.capacity) = (Some(cells), capacity);
        Ok(())
    }
}

/// The table during one row. Its methods take a stored index and its base, which must name a column of C.
#[derive(Clone, Copy)]
pub struct Row<J, const HASHED: bool> {
    cells: Ptr<J>,
    /// The first of its tickets.
    pub first: usize,
    /// Takes a hash to a slot.
    shift: u32,
}

impl<J: Index, const HASHED: bool> Row<J, HASHED> {
    /// Where the column's ticket is, or would go.
    #[inline(always)]
    unsafe fn cell(self, index: J, base: usize) -> Ptr<J> {
        if !HASHED {
            return self.cells.rebased(base).at(index.get());
        }
        let column = index.rebased(base);
        let mut probe = Probe::new(column);
        loop {
            let cell = self.cells.at(2 * probe.slot(self.shift));
            // SAFETY: the slot is in the table, of which the row fills only a part.
            unsafe {
                // One test for "free or ours": which of the two it is cannot be predicted.
                let taken = unsigned(cell.get(0)) >= self.first;
                if select_unpredictable(taken, cell.get(1).get(), column) == column {
                    cell.set(1, J::new(column));
                    return cell;
                }
            }
            probe.advance();
        }
    }

    /// Notes the column, and says whether the row is meeting it for the first time.
    #[inline(always)]
    pub unsafe fn is_new(self, index: J, base: usize) -> bool {
        // SAFETY: the caller's promise.
        unsigned(unsafe { self.cell(index, base).0.replace(J::new(self.first)) }) < self.first
    }

    /// The column's ticket. If it has none yet, it takes the `next`.
    #[inline(always)]
    pub unsafe fn claim(self, index: J, base: usize, next: &mut usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe {
            let cell = self.cell(index, base);
            let old = unsigned(cell.get(0));
            let ticket = select_unpredictable(old < self.first, *next, old);
            *next += usize::from(old < self.first);
            cell.set(0, J::new(ticket));
            ticket
        }
    }

    /// Notes that the column is at `place` in the row.
    #[inline(always)]
    pub unsafe fn assign(self, index: J, base: usize, place: usize) {
        // SAFETY: the caller's promise.
        unsafe { self.cell(index, base).set(0, J::new(self.first + place)) }
    }

    /// The place that the column was assigned in this row.
    #[inline(always)]
    pub unsafe fn place(self, index: J, base: usize) -> Option<usize> {
        // SAFETY: the caller's promise.
        unsigned(unsafe { self.cell(index, base).get(0) }).checked_sub(self.first)
    }
}
