//! What a thread knows of the columns in the row of C that it is working on.
//!
//! A column holds a number, its ticket, and each row draws a run of new ones. Tickets from earlier rows are lower, so
//! nothing is cleared between rows.

use crate::backend::cpu::simd;
use crate::base::*;
use crate::sparse::{PatternRef, probing::Probe};
use std::{hint::select_unpredictable, marker::PhantomData};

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

#[derive(Default)]
pub struct ColumnTable<J> {
    /// Direct: a ticket for each column. Hashed: pairs of a ticket and its column.
    cells: Vec<J>,
    /// Takes their place if they are many, for the sake of huge pages. It is slower to allocate.
    many_cells: Option<Scratch<J>>,
    capacity: usize,
    hashed: bool,
    /// The latest that a row has drawn. None draws 0, which new cells hold.
    last_ticket: usize,
}

impl<J: Index> ColumnTable<J> {
    /// The cells if they are direct and too many to stay in cache, and otherwise null. Without fetching them ahead, the
    /// product of two large permutations takes 1.2 times as long.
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
    pub fn begin<const HASHED: bool>(&mut self, columns: usize, tickets: usize) -> Result<TableRow<'_, J, HASHED>> {
        let slots = columns.saturating_mul(SLOTS_PER_COLUMN).clamp(FEWEST_SLOTS, 1 << 60).next_power_of_two();
        let needed = if HASHED { 2 * slots } else { columns };
        if needed > self.capacity || self.last_ticket + tickets >= J::MAX || self.hashed != HASHED {
            self.renew(needed.max(self.capacity), HASHED)?;
        }
        let cells = self.many_cells.as_ref().map_or(Ptr(self.cells.as_mut_ptr()), Scratch::ptr);
        let first = self.last_ticket + 1;
        self.last_ticket += tickets;
        Ok(TableRow { cells, first, shift: slots.leading_zeros() + 1, table: PhantomData })
    }

    /// Starts a row of `c`, and notes the place in it of each of its columns.
    #[inline(always)]
    pub fn begin_with<I: Index, const HASHED: bool>(
        &mut self, c: PatternRef<'_, I, J>, row: usize,
    ) -> Result<TableRow<'_, J, HASHED>> {
        let indices = c.row_indices(row);
        let places = self.begin::<HASHED>(if HASHED { indices.len() } else { c.cols() }, indices.len())?;
        for (place, &index) in indices.iter().enumerate() {
            simd::keep_rolled();
            // SAFETY: the pattern is `InRange`, and a direct table has just been given a cell for each of its columns.
            unsafe { places.cell(index, c.base()).set(0, J::new(places.first + place)) };
        }
        Ok(places)
    }

    #[cold]
    fn renew(&mut self, capacity: usize, hashed: bool) -> Result {
        *self = Self::default();
        if capacity <= FEWEST_SLOTS {
            self.cells = try_vec(J::new(0), capacity)?;
        } else {
            self.many_cells.insert(Scratch::new(capacity)?).filled(J::new(0));
        }
        (self.capacity, self.hashed) = (capacity, hashed);
        Ok(())
    }
}

/// The table during one row. Its methods take a stored index and its base. They check no bounds, so that must name one of
/// the columns that a direct table was begun with.
#[derive(Clone, Copy)]
pub struct TableRow<'a, J, const HASHED: bool> {
    cells: Ptr<J>,
    /// The first of its tickets.
    pub first: usize,
    /// Takes a hash to a slot.
    shift: u32,
    table: PhantomData<&'a mut [J]>,
}

impl<J: Index, const HASHED: bool> TableRow<'_, J, HASHED> {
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
            // SAFETY: `begin` chose the shift so that every slot is in the table.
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
        // SAFETY: the column has a cell, as this type's methods require.
        unsigned(unsafe { self.cell(index, base).0.replace(J::new(self.first)) }) < self.first
    }

    /// The column's ticket. If it has none yet, it takes the `next`.
    #[inline(always)]
    pub unsafe fn claim(self, index: J, base: usize, next: &mut usize) -> usize {
        // SAFETY: the column has a cell, as this type's methods require.
        unsafe {
            let cell = self.cell(index, base);
            let old = unsigned(cell.get(0));
            let ticket = select_unpredictable(old < self.first, *next, old);
            *next += usize::from(old < self.first);
            cell.set(0, J::new(ticket));
            ticket
        }
    }

    /// Which of this row's tickets the column has.
    #[inline(always)]
    pub unsafe fn place(self, index: J, base: usize) -> Option<usize> {
        // SAFETY: the column has a cell, as this type's methods require.
        unsigned(unsafe { self.cell(index, base).get(0) }).checked_sub(self.first)
    }
}
