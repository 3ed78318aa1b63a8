//! The symbolic pass: which columns each row of C has. It counts them or lists them in order, and a listing can sum
//! the values on its way.

use super::numeric::Scales;
use super::order::{SHORT_ROW, Sorter};
use super::table::{Table, unsigned};
use super::walk::{Value, Window};
use super::workers::{Workspace, miscounted};
use super::{MANY_ENTRIES, Matrix, Terms};
use crate::backend::cpu::simd;
use crate::base::at_least;
use crate::base::*;
use crate::sparse::PatternPtr;
use std::ops::Range;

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

/// Writes the number of columns that each of `rows` has to its place in `lengths`.
///
/// # Safety
/// The patterns are valid and in host memory, and this thread has those lengths to itself.
pub unsafe fn count<I: Index, J: Index>(
    terms: &Terms<I, J>, cols: usize, rows: Range<usize>, lengths: Ptr<I>, workspace: &mut Workspace<J>,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        let credit = terms.credit(&rows);
        let count = variant!(count_rows::<I, J>, (terms.is_hashed(cols), terms.suit_flat_walk(&rows)));
        count(*terms, cols, rows, credit, lengths, workspace)
    }
}

unsafe fn count_rows<I: Index, J: Index, const HASHED: bool, const FLAT: bool>(
    original: Terms<I, J>, cols: usize, rows: Range<usize>, mut credit: usize, lengths: Ptr<I>,
    Workspace { table, window, .. }: &mut Workspace<J>,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        let (terms, mut row, base) = (original, rows.start, original.base());
        let mut window = Window::new::<I, FLAT>(&terms, rows.end, table.worth_fetching::<HASHED>(cols)?, window)?;
        while row < rows.end {
            let most = if HASHED { cols.min(terms.steps::<FLAT>(row, &mut window)) } else { cols };
            // A row may have far fewer columns than products, so a hashed table grows only once it has proved too small.
            let mut room = if HASHED { most.min(table.room()) } else { cols };
            let len = loop {
                let (seen, mut len) = (table.begin::<HASHED>(room, 1)?, 0);
                let fits = terms.walk::<(), FLAT>(row, &Scales::default(), &mut window, |index, (), ()| {
                    len += usize::from(seen.is_new(index, base));
                    (!HASHED || len <= room).then_some(())
                });
                if !HASHED || fits.is_some() {
                    break len;
                }
                room = most.min(4 * room);
                window.rewind();
            };
            lengths.set(row, I::new(len));
            row += 1;
            if !FLAT && credit > 0 {
                let repeats = original.repeats(row - 1, rows.end - row, &mut credit);
                lengths.at(row).slice_mut(repeats).fill(I::new(len));
                row += repeats;
            }
        }
    }
    Ok(())
}

/// Whether a branch is the best way to tell new columns in `rows`, which have `entries`: if they are short, or if few
/// of their products bring one.
unsafe fn is_foreseeable<I: Index, J: Index>(terms: &Terms<I, J>, rows: &Range<usize>, entries: usize) -> bool {
    // SAFETY: the caller's promise that the patterns are valid and in host memory.
    entries <= SHORT_ROW * rows.len() || entries <= unsafe { terms.products(rows.clone()) } / 8
}

/// Some rows of C on their way to being sorted, placed as they are there.
#[derive(Default)]
pub struct Lists<J> {
    found: Vec<J>,
    /// Room for values of any type. All zero between batches.
    sums: Vec<u64>,
    sorter: Sorter<J>,
}

/// Writes the sorted indices of `rows` of C, and its values if `V` is their type. Only without values can it spend
/// `credit` on finding repeats.
///
/// # Safety
/// The inputs and C's offsets are valid and in host memory, and this thread has those rows to itself.
pub unsafe fn list<I: Index, J: Index, V: Value>(
    terms: &Terms<I, J>, scales: Scales<V>, c: &Matrix<I, J>, mut rows: Range<usize>, mut credit: usize,
    workspace: &mut Workspace<J>,
) -> Result {
    let (to, values, shift) = (c.pattern, c.values.cast::<V>(), c.pattern.base.wrapping_sub(terms.base()));
    let Workspace { table, window, lists, .. } = workspace;
    // SAFETY: the caller's promise. The ranks of some rows are a permutation of their places.
    unsafe {
        // Only a batch's last row can be long, and memory is about to be taken for it.
        let last = rows.end - 1;
        if to.row(last).len() > MANY_ENTRIES && to.row(last).len() > terms.visits(last) {
            return Err(miscounted(last));
        }
        let room = to.start(rows.end) - to.start(rows.start) + SHORT_ROW;
        let find = match (terms.is_hashed(to.cols), terms.suit_flat_walk(&rows)) {
            (false, false) if const { size_of::<V>() > 0 } && is_foreseeable(terms, &rows, room - SHORT_ROW) => {
                find_rows::<I, J, V, true, false, false>
            }
            choice => variant!(find_rows::<I, J, V, false>, choice),
        };
        let found = at_least(&mut lists.found, room)?;
        let sums = at_least(&mut lists.sums, (room * size_of::<V>()).div_ceil(8))?.cast::<V>();
        while !rows.is_empty() {
            let (end, repeats) = find(terms, scales, &to, rows.clone(), &mut credit, (found, sums), table, window)?;
            let (first, len) = (to.start(rows.start), to.start(end) - to.start(rows.start));
            let ranks = lists.sorter.rank(&to, rows.start..end, found)?;
            let (indices, values) = (to.indices.at(first), values.at(first));
            for (i, &rank) in ranks.iter().enumerate() {
                indices.set(unsigned(rank), J::new(found.get(i).get().wrapping_add(shift)));
                values.set(unsigned(rank), sums.get(i));
            }
            sums.0.write_bytes(0, len);
            repeat(&to, end - 1, repeats)?;
            rows.start = end + repeats;
        }
    }
    Ok(())
}

/// Lists `rows` unsorted, up to the first that has repeats. Gives the row after that one, and their number.
unsafe fn find_rows<I: Index, J: Index, V: Value, const BRANCH: bool, const HASHED: bool, const FLAT: bool>(
    original: &Terms<I, J>, scales: Scales<V>, c: &PatternPtr<I, J>, rows: Range<usize>, credit: &mut usize,
    (mut found, mut sums): (Ptr<J>, Ptr<V>), table: &mut Table<J>, window: &mut Vec<u64>,
) -> Result<(usize, usize)> {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise. A row stops once it has used one place more than its own.
        move || unsafe {
            let (terms, c, base) = (*original, *c, original.base());
            let mut window = Window::new::<I, FLAT>(&terms, rows.end, table.worth_fetching::<HASHED>(c.cols)?, window)?;
            for row in rows.clone() {
                let len = c.start(row + 1) - c.start(row);
                let places = table.begin::<HASHED>(if HASHED { len + 1 } else { c.cols }, len + 1)?;
                let (mut next, end) = (places.first, places.first + len);
                let (indices, values) = (found.rebased(next), sums.rebased(next));
                terms.walk::<V, FLAT>(
                    row,
                    &scales,
                    &mut window,
                    #[inline(always)]
                    |index, left, right| {
                        if BRANCH && let Some(place) = places.place(index, base) {
                            sums.set(place, left.scale_and_add(right, sums.get(place)));
                            return Some(());
                        }
                        let ticket = places.claim(index, base, &mut next);
                        indices.set(ticket, index);
                        values.set(
                            ticket,
                            left.scale_and_add(right, if BRANCH { V::default() } else { values.get(ticket) }),
                        );
                        (next <= end).then_some(())
                    },
                );
                if next != end {
                    return Err(miscounted(row));
                }
                (found, sums) = (found.at(len), sums.at(len));
                if size_of::<V>() == 0 && !FLAT && *credit > 0 {
                    let repeats = original.repeats(row, rows.end - row - 1, credit);
                    if repeats > 0 {
                        return Ok((row + 1, repeats));
                    }
                }
            }
            Ok((rows.end, 0))
        },
    )
}

/// Writes the indices of the `repeats` rows after `row`.
unsafe fn repeat<I: Index, J: Index>(c: &PatternPtr<I, J>, row: usize, repeats: usize) -> Result {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise, and a row is written only if it has the right length.
        move || unsafe {
            let model = c.indices.at(c.start(row)).slice(c.row(row).len());
            for shift in 1..=repeats {
                if c.row(row + shift).len() != model.len() {
                    return Err(miscounted(row + shift));
                }
                let indices = c.indices.at(c.start(row + shift)).slice_mut(model.len());
                indices.iter_mut().zip(model).for_each(|(index, model)| *index = J::new(model.get() + shift));
            }
            Ok(())
        },
    )
}
