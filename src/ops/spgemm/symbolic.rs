//! The symbolic pass: which columns each row of C has. It counts them or lists them in order, and a listing can sum
//! the values on its way.

use super::batch::{Batch, Values};
use super::order::{RowSorter, SHORT_ROW};
use super::table::{ColumnTable, unsigned};
use super::walk::{Value, Walk, suits_flat_walk};
use super::workers::{ResultRows, Workspace, grown, miscounted};
use super::{MANY_ENTRIES, repeats::Repeats};
use crate::backend::cpu::simd;
use crate::base::*;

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

/// Some rows of C on their way to being sorted, placed as they are there.
#[derive(Default)]
pub struct UnsortedRows<J> {
    found: Vec<J>,
    /// Room for values of any type. All zero between batches.
    sums: Vec<u64>,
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
    let find = match (batch.hashed, suits_flat_walk(batch)) {
        (false, false) if const { size_of::<V>() > 0 } && is_foreseeable(batch, rows, entries) => {
            find_rows::<I, J, V, true, false, false>
        }
        choice => variant!(find_rows::<I, J, V, false>, choice),
    };
    let (room, mut row) = (entries + SHORT_ROW, 0);
    let found = grown(&mut unsorted.found, room)?;
    // SAFETY: the words have just been grown to this size, and hold a `Value` whatever their bits.
    let sums = unsafe { at_least(&mut unsorted.sums, (room * size_of::<V>()).div_ceil(8))?.cast().slice_mut(room) };
    while row < rows {
        let (end, run) = find(batch, values, &c, row, &mut repeats, (found, sums), table, products)?;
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
fn find_rows<I: Index, J: Index, V: Value, const BRANCH: bool, const HASHED: bool, const FLAT: bool>(
    batch: &Batch<'_, I, J>, values: &Values<'_, V>, c: &ResultRows<'_, I, J, V>, first: usize, repeats: &mut Repeats,
    (found, sums): (&mut [J], &mut [V]), table: &mut ColumnTable<J>, products: &mut Vec<u64>,
) -> Result<(usize, usize)> {
    assert!(c.offsets.entries().len() < found.len().min(sums.len()));
    simd::vectorized(
        #[inline(always)]
        move || {
            let (offsets, cols, base) = (c.offsets, batch.cols(), batch.base());
            let (mut found, mut sums) = (Ptr(found.as_mut_ptr()), Ptr(sums.as_mut_ptr()));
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
                        if BRANCH && let Some(place) = places.place(index, base) {
                            sums.set(place, left.scale_and_add(right, sums.get(place)));
                            return Some(());
                        }
                        let ticket = places.claim(index, base, &mut next);
                        let before = if BRANCH { V::default() } else { values.get(ticket) };
                        indices.set(ticket, index);
                        values.set(ticket, left.scale_and_add(right, before));
                        (next <= end).then_some(())
                    },
                );
                if next != end {
                    return Err(miscounted(c.first_row + row));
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
