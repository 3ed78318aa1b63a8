//! The symbolic pass: which columns each row of C has. It counts them or lists them in order, and a listing can sum
//! the values on its way.

use super::MANY_ENTRIES;
use super::batch::{Batch, Values};
use super::order::{RowSorter, SHORT_ROW};
use super::repeats::{Repeats, is_grid};
use super::table::{ColumnTable, unsigned};
use super::walk::{Value, Walk, suits_flat_walk};
use super::workers::{ResultRows, Workspace, grown, miscounted};
use crate::backend::cpu::simd;
use crate::base::*;
use std::mem::MaybeUninit;

/// `$pass::<..., HASHED, FLAT>`, for these two truth values.
macro_rules! variant {
    ($pass:ident::<$($type:tt),+>, $choice:expr) => {
        match $choice {
            (false, false) => $pass::<$($type),+, false, false>,
            (false, true) => $pass::<$($type),+, false, true>,
            (true, false) => $pass::<$($type),+, true, false>,
            (true, true) => $pass::<$($type),+, true, true>,
        }
    };
}

/// Writes the number of columns that each of the batch's rows has.
pub fn count<I: Index, J: Index>(batch: &Batch<'_, I, J>, lengths: &mut [I], workspace: &mut Workspace<J>) -> Result {
    variant!(count_rows::<I, J>, (batch.hashed, suits_flat_walk(batch)))(batch, lengths, workspace)
}

fn count_rows<I: Index, J: Index, const HASHED: bool, const FLAT: bool>(
    batch: &Batch<'_, I, J>, lengths: &mut [I], Workspace { table, products, .. }: &mut Workspace<J>,
) -> Result {
    let (cols, base, mut repeats, mut row) = (batch.cols(), batch.base(), Repeats::of(batch, lengths.len()), 0);
    let mut walk =
        Walk::<I, J, (), FLAT>::new(batch, &Values::default(), table.worth_fetching::<HASHED>(cols)?, products)?;
    while row < lengths.len() {
        let (mut most, mut room) = (cols, cols);
        if HASHED {
            walk.prepare(row);
            most = cols.min(batch.contributions(row));
            // A row may have far fewer columns than products, so a hashed table grows only once it has proved too small.
            room = most.min(table.room());
        }
        let len = loop {
            let (seen, mut len) = (table.begin::<HASHED>(room, 1)?, 0);
            let fits = walk.row(row, |index, (), ()| {
                // SAFETY: a walk gives only C's columns, and a direct table was begun with all of them.
                len += usize::from(unsafe { seen.is_new(index, base) });
                (!HASHED || len <= room).then_some(())
            });
            if !HASHED || fits.is_some() {
                break len;
            }
            room = most.min(4 * room);
        };
        lengths[row] = I::new(len);
        if !FLAT && repeats.are_likely() {
            let run = repeats.after(batch, row);
            lengths[row + 1..][..run].fill(I::new(len));
            row += run;
        }
        row += 1;
    }
    Ok(())
}

/// Whether a branch is the best way to tell new columns in `rows` rows that have `entries`: if they are short, or if few
/// of their products bring one. Without it, squares take up to 1.16 times as long, on a 27-point stencil.
fn is_foreseeable<I: Index, J: Index>(batch: &Batch<'_, I, J>, rows: usize, entries: usize) -> bool {
    entries <= SHORT_ROW * rows || entries <= batch.products(0..rows) / 8
}

/// Where `find_rows` keeps a sum: at the ticket of its column, there too but found with a branch, or in a dense row.
const BY_TICKET: u8 = 0;
const BY_BRANCH: u8 = 1;
const BY_COLUMN: u8 = 2;

/// Whether a dense row of sums repays its memory. Its addresses are known early, so no load waits for an earlier store's.
/// Where columns recur irregularly, that makes the product up to 1.4 times as fast.
fn suits_dense_sums<I: Index, J: Index, V>(batch: &Batch<'_, I, J>) -> bool {
    let fits = (1..=simd::cache_sizes().1 / 8).contains(&(batch.cols() * size_of::<V>()));
    !batch.hashed && fits && batch.large_factors().is_some_and(|(a, _)| !is_grid(a))
}

const MOST_MET: usize = 512;

/// The indices that a row has met, with -1 for those that it had met before. The place of a new one depends on all the
/// earlier ones, so a later loop works it out.
struct MetColumns<'a, J> {
    room: &'a mut [MaybeUninit<J>; MOST_MET],
    len: usize,
}

impl<J: Index> MetColumns<'_, J> {
    /// Gives false if there is then no more room.
    #[inline(always)]
    fn push(&mut self, index: J, is_new: bool) -> bool {
        self.room[self.len % MOST_MET].write(J::new(index.get() | usize::from(is_new).wrapping_sub(1)));
        self.len += 1;
        self.len < MOST_MET
    }

    /// Moves the new indices to `indices`, from `next` on. If they would pass `end`, `next` is left beyond it.
    ///
    /// # Safety
    /// `indices` has room for `MOST_MET` more after `end`.
    #[inline(always)]
    unsafe fn list(&mut self, indices: Ptr<J>, next: &mut usize, end: usize) {
        for index in &self.room[..if *next <= end { self.len } else { 0 }] {
            simd::keep_rolled();
            // SAFETY: `push` has written the index, and `next` started at or before `end`.
            unsafe {
                indices.set(*next, index.assume_init());
                *next += usize::from(index.assume_init() >= J::new(0));
            }
        }
        self.len = 0;
    }
}

/// `len` values in `words`, which grow with zeros if they must.
fn as_values<V: Value>(words: &mut Vec<u64>, len: usize) -> Result<&mut [V]> {
    // SAFETY: the words have just been grown to this size, and hold a `Value` whatever their bits.
    Ok(unsafe { at_least(words, (len * size_of::<V>()).div_ceil(8))?.cast().slice_mut(len) })
}

/// Some rows of C on their way to being sorted, placed as they are there.
#[derive(Default)]
pub struct UnsortedRows<J> {
    found: Vec<J>,
    /// Room for values of any type. All zero between batches.
    sums: Vec<u64>,
    /// Room for a value for each column of C. All zero between rows.
    dense: Vec<u64>,
    sorter: RowSorter<J>,
}

/// Writes the sorted indices of the batch's rows of C, and their values unless `V` is `()`. Only without values does it
/// look for repeats.
pub fn list<I: Index, J: Index, V: Value>(
    batch: &Batch<'_, I, J>, values: &Values<'_, V>, mut repeats: Repeats, mut c: ResultRows<'_, I, J, V>,
    Workspace { table, products, unsorted, .. }: &mut Workspace<J>,
) -> Result {
    let (rows, entries, shift) = (c.offsets.rows(), c.indices.len(), c.base.wrapping_sub(batch.base()));
    // Only a batch's last row can be long, and memory is about to be taken for it.
    let longest = c.offsets.row(rows - 1).len();
    if longest > MANY_ENTRIES && longest > batch.contributions(rows - 1) {
        return Err(miscounted(c.first_row + rows - 1));
    }
    let dense_len = if suits_dense_sums::<I, J, V>(batch) { batch.cols() } else { 0 };
    let find = match (batch.hashed, suits_flat_walk(batch)) {
        (_, true) if const { size_of::<V>() > 0 } && dense_len > 0 => find_rows::<I, J, V, BY_COLUMN, false, true>,
        (_, false) if const { size_of::<V>() > 0 } && dense_len > 0 => find_rows::<I, J, V, BY_COLUMN, false, false>,
        (false, false) if const { size_of::<V>() > 0 } && is_foreseeable(batch, rows, entries) => {
            find_rows::<I, J, V, BY_BRANCH, false, false>
        }
        choice => variant!(find_rows::<I, J, V, BY_TICKET>, choice),
    };
    let (room, mut row) = (entries + SHORT_ROW, 0);
    let found = grown(&mut unsorted.found, room + if dense_len > 0 { MOST_MET } else { 0 })?;
    let (sums, dense) = (as_values::<V>(&mut unsorted.sums, room)?, as_values(&mut unsorted.dense, dense_len)?);
    while row < rows {
        let (end, run) = find(batch, values, &c, row, &mut repeats, (found, sums, dense), table, products)?;
        let (ranks, places) = (unsorted.sorter.rank(c.offsets, row..end, found)?, c.offsets.span(row..end));
        let indices = &mut c.indices[places.clone()];
        let values = if size_of::<V>() > 0 { &mut c.values[places] } else { &mut [] };
        for ((&rank, index), &sum) in ranks.iter().zip(&*found).zip(&*sums) {
            indices[unsigned(rank)] = J::new(index.get().wrapping_add(shift));
            if size_of::<V>() > 0 {
                values[unsigned(rank)] = sum;
            }
        }
        sums[..ranks.len()].fill(V::default());
        repeat(&mut c, end - 1, run)?;
        row = end + run;
    }
    Ok(())
}

/// Lists the rows from `first` on, unsorted, up to one that has repeats. Gives the row after that one, and their number.
fn find_rows<I: Index, J: Index, V: Value, const SUMS: u8, const HASHED: bool, const FLAT: bool>(
    batch: &Batch<'_, I, J>, values: &Values<'_, V>, c: &ResultRows<'_, I, J, V>, first: usize, repeats: &mut Repeats,
    (found, sums, dense): (&mut [J], &mut [V], &mut [V]), table: &mut ColumnTable<J>, products: &mut Vec<u64>,
) -> Result<(usize, usize)> {
    assert!(c.offsets.entries().len() < found.len().min(sums.len()));
    assert!(SUMS != BY_COLUMN || dense.len() == batch.cols() && c.offsets.entries().len() + MOST_MET < found.len());
    simd::vectorized(
        #[inline(always)]
        move || {
            let (offsets, cols, base) = (c.offsets, batch.cols(), batch.base());
            let (mut found, mut sums) = (Ptr(found.as_mut_ptr()), Ptr(sums.as_mut_ptr()));
            let (dense, mut room) = (Ptr(dense.as_mut_ptr()).rebased(base), [MaybeUninit::uninit(); MOST_MET]);
            let mut met = MetColumns { room: &mut room, len: 0 };
            let mut walk = Walk::<I, J, V, FLAT>::new(batch, values, table.worth_fetching::<HASHED>(cols)?, products)?;
            for (row, positions) in (first..).zip(offsets.each_row(first..offsets.rows())) {
                let len = positions.end - positions.start;
                let places = table.begin::<HASHED>(if HASHED { len + 1 } else { cols }, len + 1)?;
                let (mut next, end) = (places.first, places.first + len);
                let (indices, values) = (found.rebased(next), sums.rebased(next));
                walk.row(
                    row,
                    #[inline(always)]
                    // SAFETY: a walk gives only C's columns. A row stops once it has used one place more than its own,
                    // and the assertion above saw room for that.
                    |index, left, right| unsafe {
                        if SUMS == BY_COLUMN {
                            dense.set(index.get(), left.scale_and_add(right, dense.get(index.get())));
                            if !met.push(index, places.is_new(index, base)) {
                                met.list(indices, &mut next, end);
                            }
                            return Some(());
                        } else if SUMS == BY_BRANCH
                            && let Some(place) = places.place(index, base)
                        {
                            sums.set(place, left.scale_and_add(right, sums.get(place)));
                            return Some(());
                        }
                        let ticket = places.claim(index, base, &mut next);
                        let before = if SUMS == BY_BRANCH { V::default() } else { values.get(ticket) };
                        indices.set(ticket, index);
                        values.set(ticket, left.scale_and_add(right, before));
                        (next <= end).then_some(())
                    },
                );
                if SUMS == BY_COLUMN {
                    // SAFETY: as above.
                    unsafe { met.list(indices, &mut next, end) };
                }
                if next != end {
                    return Err(miscounted(c.first_row + row));
                }
                for place in 0..if SUMS == BY_COLUMN { len } else { 0 } {
                    simd::keep_rolled();
                    // SAFETY: the row has just listed so many of C's columns.
                    unsafe { sums.set(place, dense.at(found.get(place).get()).0.replace(V::default())) };
                }
                (found, sums) = (found.at(len), sums.at(len));
                if size_of::<V>() == 0
                    && !FLAT
                    && let run @ 1.. = repeats.after(batch, row)
                {
                    return Ok((row + 1, run));
                }
            }
            Ok((offsets.rows(), 0))
        },
    )
}

/// Writes the indices of the `run` rows that repeat `row`.
fn repeat<I: Index, J: Index, V>(c: &mut ResultRows<'_, I, J, V>, row: usize, run: usize) -> Result {
    let (before, mut rest) = c.indices.split_at_mut(c.offsets.start(row + 1));
    let (model, later, first_row) =
        (&before[c.offsets.start(row)..], c.offsets.each_row(row + 1..row + 1 + run), c.first_row);
    simd::vectorized(
        #[inline(always)]
        move || {
            for (shift, positions) in (1..).zip(later) {
                if positions.end - positions.start != model.len() {
                    return Err(miscounted(first_row + row + shift));
                }
                let indices;
                (indices, rest) = rest.split_at_mut(model.len());
                indices.iter_mut().zip(model).for_each(|(index, model)| *index = J::new(model.get() + shift));
            }
            Ok(())
        },
    )
}
