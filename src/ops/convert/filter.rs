//! Keeping some of a CSR matrix's entries, in their order.
//!
//! A test's answers are gathered as bits, for many rows at a time, so that no branch depends on an answer or on a row's
//! length. A pass that reads the indices checks them.

use super::bits::{WORD, ones};
use super::matrix::{SourceRef, TargetMut, Value, check_source, miscounted};
use super::passes::{by_entries, share_rows};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::sparse::partition::PerRow;
use crate::sparse::{Offsets, all_inside};
use std::ops::Range;

/// The entries that are tested together. With their rows, half as many stay in the first-level cache.
const CHUNK: usize = 2048;

/// Says which entries stay. Mark `answers` `#[inline(always)]`.
pub trait Filter<I>: Copy + Sync {
    /// Whether it looks at an entry's row and column, and not at its value.
    const BY_INDEX: bool;

    /// A bit for each entry at `positions`, which are at most a `WORD`. `rows` starts with theirs, if it goes `BY_INDEX`.
    fn answers(self, positions: Range<usize>, rows: &[I]) -> u32;
}

/// For each chunk of the entries of `rows`, calls `row_end(row, kept)` on the rows that end in it, and then
/// `chunk(positions, bits, kept)`. `kept` counts from the first of the rows.
#[inline(always)]
fn for_chunks<I: Index, F: Filter<I>>(
    offsets: Offsets<'_, I>, rows: Range<usize>, filter: F, mut row_end: impl FnMut(usize, usize) -> Result,
    mut chunk: impl FnMut(Range<usize>, &[u32], usize) -> Result,
) -> Result {
    let (Range { start: mut first, end }, mut row, mut kept) = (offsets.span(rows.clone()), rows.start, 0);
    let (most, ends) = (if F::BY_INDEX { CHUNK / 2 } else { CHUNK }, &offsets.stored()[1..=rows.end]);
    let mut owners = try_vec(I::new(0), if F::BY_INDEX { most.min(end - first) } else { 0 })?;
    let (mut bits, mut before) = ([0; CHUNK / WORD + 1], [0; CHUNK / WORD + 1]);
    while row < ends.len() {
        let len = most.min(end - first);
        if F::BY_INDEX {
            offsets.write_rows(row, first, offsets.base(), &mut owners[..len]);
        }
        for word in 0..=len / WORD {
            let own = first + word * WORD..first + len.min((word + 1) * WORD);
            let owners = if F::BY_INDEX { &owners[word * WORD..] } else { &[] };
            bits[word] = if own.is_empty() { 0 } else { filter.answers(own, owners) };
            before[word] = kept;
            kept += bits[word].count_ones() as usize;
        }
        while let Some(at) = ends.get(row).map(|end| end.rebased(offsets.base() + first)).filter(|&at| at <= len) {
            let earlier = bits[at / WORD] & ((1 << (at % WORD)) - 1);
            row_end(row, before[at / WORD] + earlier.count_ones() as usize)?;
            row += 1;
        }
        if len > 0 {
            chunk(first..first + len, &bits[..len.div_ceil(WORD)], kept)?;
        }
        first += len;
    }
    Ok(())
}

/// Refuses the matrix if an index at `positions` is out of range.
#[inline(always)]
pub fn check_chunk<I: Index, V: Value>(source: &SourceRef<'_, I, V>, positions: Range<usize>) -> Result {
    let pattern = source.1.pattern;
    let is_sound = all_inside(&pattern.indices()[positions], pattern.base(), pattern.cols());
    if is_sound { Ok(()) } else { check_source(*source).map(drop) }
}

/// Writes how many entries each row keeps. `check` may refuse the entries at some positions.
pub fn lengths<I: Index>(
    offsets: Offsets<'_, I>, lengths: &mut [I], filter: impl Filter<I>, check: impl Fn(Range<usize>) -> Result + Sync,
) -> Result {
    share_rows(by_entries(offsets, 1), PerRow::new(lengths, 1), &|rows, lengths, _| {
        let check = &check;
        simd::vectorized(
            #[inline(always)]
            move || {
                let (top, mut previous) = (rows.start, 0);
                let row_end = |row: usize, kept| {
                    lengths[row - top] = I::new(kept - std::mem::replace(&mut previous, kept));
                    Ok(())
                };
                for_chunks(offsets, rows, filter, row_end, |positions, _, _| check(positions))
            },
        )
    })
}

/// Copies the entries that stay.
pub fn entries<I: Index, V: Value, F: Filter<I>>(
    source: SourceRef<'_, I, V>, (name, target): TargetMut<'_, I, V>, filter: F,
) -> Result {
    let (from, to, source) = (source.1.pattern, target.offsets, &source);
    share_rows(by_entries(from.offsets(), 1), target.by_rows(), &|rows, (indices, copies), _| {
        simd::vectorized(
            #[inline(always)]
            move || {
                let (start, copies, mut next) = (to.start(rows.start), &mut copies[..indices.len()], 0);
                let shift = to.base().wrapping_sub(from.base());
                let row_end =
                    |row, kept| if start + kept == to.start(row + 1) { Ok(()) } else { Err(miscounted(name, row)) };
                for_chunks(
                    from.offsets(),
                    rows,
                    filter,
                    row_end,
                    #[inline(always)]
                    |positions, bits, kept| {
                        check_chunk(source, positions.clone())?;
                        if kept > indices.len() {
                            return Err(miscounted(name, from.offsets().first_row_from(positions.end) - 1));
                        }
                        let (columns, values) = (&from.indices()[positions.clone()], &source.1.values[positions]);
                        for (first, &bits) in (0..).step_by(WORD).zip(bits) {
                            for i in ones(bits).map(|i| first + i) {
                                (indices[next], copies[next]) =
                                    (I::new(columns[i].get().wrapping_add(shift)), values[i]);
                                next += 1;
                            }
                        }
                        Ok(())
                    },
                )
            },
        )
    })
}
