//! Keeping some of a CSR matrix's entries, in their order. `keep(row, position)` says which. Only if it goes `BY_INDEX`
//! is it told the row, in the matrix's base. A stage that reads the indices checks them.
//!
//! Its answers are gathered as bits, for many rows at a time, so that no branch depends on an answer or a row's length.

use super::matrix::Matrix;
use super::stages::for_rows_of;
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::convert::dense::scan::{WORD, answers, ones};
use crate::sparse::write_rows;
use crate::sparse::{PatternPtr, all_inside};
use std::{mem::MaybeUninit, ops::Range};

const CHUNK: usize = 2048;
/// The stack that the rows of a chunk may take. Where they are needed, chunks are shorter.
const OWNER_BYTES: usize = 4096;
/// How many entries ahead values are asked for, where the test has not read them.
const AHEAD: usize = 256;

/// For each chunk of the entries of `rows`, calls `row_end(row, kept)` on the rows that end in it, and then
/// `chunk(positions, bits, kept)`. `kept` counts from the first of the rows.
#[inline(always)]
unsafe fn sift<I: Index, const BY_INDEX: bool>(
    pattern: PatternPtr<I, I>, mut rows: Range<usize>, keep: impl Fn(I, usize) -> bool,
    mut row_end: impl FnMut(usize, usize) -> Result, mut chunk: impl FnMut(Range<usize>, &[u32], usize) -> Result,
) -> Result {
    let mut owners = [MaybeUninit::<u64>::uninit(); OWNER_BYTES / 8];
    let owners = Ptr(owners.as_mut_ptr()).cast::<I>();
    let (mut bits, mut before) = ([0; CHUNK / WORD + 1], [0; CHUNK / WORD + 1]);
    // SAFETY: the caller's promise that the pattern's offsets are valid. A chunk's rows are written before they are read.
    unsafe {
        let (mut first, end, mut kept) = (pattern.start(rows.start), pattern.start(rows.end), 0);
        while !rows.is_empty() {
            let len = if BY_INDEX { OWNER_BYTES / size_of::<I>() } else { CHUNK }.min(end - first);
            if BY_INDEX {
                write_rows(&PatternPtr { indices: owners.rebased(first), ..pattern }, rows.start, first..first + len);
            }
            let test = |i: usize| keep(if BY_INDEX { owners.get(i) } else { I::new(0) }, first + i);
            for word in 0..=len / WORD {
                if BY_INDEX {
                    let soon = pattern.indices.at(first + CHUNK + word * WORD);
                    simd::prefetch(soon);
                    simd::prefetch(soon.at(WORD / 2));
                }
                bits[word] = answers(WORD.min(len - word * WORD), |i| test(word * WORD + i));
                before[word] = kept;
                kept += bits[word].count_ones() as usize;
            }
            while !rows.is_empty()
                && let at = pattern.start(rows.start + 1) - first
                && at <= len
            {
                let earlier = bits[at / WORD] & ((1 << (at % WORD)) - 1);
                row_end(rows.start, before[at / WORD] + earlier.count_ones() as usize)?;
                rows.start += 1;
            }
            chunk(first..first + len, &bits[..=len / WORD], kept)?;
            first += len;
        }
    }
    Ok(())
}

/// Refuses the matrix if an index at `positions` is out of range.
#[inline(always)]
unsafe fn check_chunk<I: Index>(source: &Matrix<I>, positions: &Range<usize>) -> Result {
    let PatternPtr { indices, base, cols, .. } = source.pattern;
    // SAFETY: `sift` took the positions from offsets that `lengths` or `entries` validated.
    unsafe {
        let is_sound = all_inside(indices.at(positions.start).slice(positions.len()), base, cols);
        if is_sound { Ok(()) } else { source.validate_indices() }
    }
}

/// # Safety
/// As for `Source::lengths`.
pub unsafe fn lengths<I: Index, const BY_INDEX: bool>(
    source: &Matrix<I>, lengths: Ptr<I>, keep: impl Fn(I, usize) -> bool + Copy + Sync,
) -> Result {
    // SAFETY: the caller's promise. The offsets are checked before they are followed, and each row is one thread's.
    unsafe {
        source.validate()?;
        for_rows_of(source, &|rows, _| {
            simd::vectorized(
                #[inline(always)]
                move || {
                    let (pattern, mut previous) = (source.pattern, 0);
                    let row_end = |row, kept| {
                        lengths.set(row, I::new(kept - std::mem::replace(&mut previous, kept)));
                        Ok(())
                    };
                    sift::<I, BY_INDEX>(pattern, rows, keep, row_end, |positions, _, _| {
                        if BY_INDEX { check_chunk(source, &positions) } else { Ok(()) }
                    })
                },
            )
        })
    }
}

/// # Safety
/// As for `Source::entries`, with values of the size of `V`.
pub unsafe fn entries<I: Index, V, const BY_INDEX: bool>(
    source: &Matrix<I>, target: &Matrix<I>, keep: impl Fn(I, usize) -> bool + Copy + Sync,
) -> Result {
    // SAFETY: the caller's promise. Both matrices' offsets are checked, and a piece writes only below its own end.
    unsafe {
        source.validate()?;
        for_rows_of(source, &|rows, _| {
            simd::vectorized(
                #[inline(always)]
                move || {
                    let (from, to) = (source.pattern, target.pattern);
                    let (values, copies) = (source.values.cast::<V>(), target.values.cast::<V>());
                    let (start, end) = (to.start(rows.start), to.start(rows.end));
                    let mut next = start;
                    let row_end = |row, kept| {
                        if start + kept == to.start(row + 1) { Ok(()) } else { Err(target.miscounted(row)) }
                    };
                    sift::<I, BY_INDEX>(from, rows, keep, row_end, |positions, bits, kept| {
                        check_chunk(source, &positions)?;
                        if start + kept > end {
                            return Err(target.miscounted(from.first_row_from(positions.end) - 1));
                        }
                        for (first, &bits) in positions.step_by(WORD).zip(bits) {
                            for byte in (0..WORD * size_of::<V>()).step_by(CACHE_LINE).filter(|_| BY_INDEX) {
                                simd::prefetch(values.at(first + AHEAD).cast::<u8>().at(byte));
                            }
                            for position in ones(bits).map(|i| first + i) {
                                to.indices.set(next, I::new(from.column(position).wrapping_add(to.base)));
                                copies.set(next, values.get(position));
                                next += 1;
                            }
                        }
                        Ok(())
                    })
                },
            )
        })
    }
}
