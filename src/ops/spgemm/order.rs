//! Finding the order of the distinct indices in each row of C.

use super::workers::grown;
use crate::backend::cpu::simd::{self, keep_rolled};
use crate::base::*;
use crate::sparse::sort::{self, Entries};
use crate::sparse::{Offsets, ascends, bounds};
use std::ops::Range;

/// Up to this length, comparing all pairs in vector registers is the fastest way.
pub const SHORT_ROW: usize = 64;

/// One thread's memory for sorting.
#[derive(Default)]
pub struct RowSorter<J> {
    ranks: Vec<J>,
    long: LongRows,
}

/// What only long rows need.
#[derive(Default)]
struct LongRows {
    /// All zero between rows.
    bits: Vec<u64>,
    scratch: Vec<i32>,
    workspace: Option<Scratch<sort::Workspace>>,
}

impl<J: Index> RowSorter<J> {
    /// Gives the place among the entries of `rows` at which each of them belongs. `found` holds their indices, and
    /// `SHORT_ROW` more elements.
    #[inline(never)]
    pub fn rank<I: Index>(&mut self, offsets: Offsets<'_, I>, rows: Range<usize>, found: &[J]) -> Result<&[J]> {
        let (ranks, long) = (grown(&mut self.ranks, found.len())?, &mut self.long);
        simd::widest(
            #[inline(always)]
            move || {
                let mut start = 0;
                for positions in offsets.each_row(rows) {
                    // What a short row writes past its end, later rows overwrite.
                    let (found, ranks, len) = (&found[start..], &mut ranks[start..], positions.end - positions.start);
                    match len {
                        ..=16 => by_pairs::<J, 16>(found, len, start, ranks),
                        17..=32 => by_pairs::<J, 32>(found, len, start, ranks),
                        _ if ascends(&found[..len]) => {
                            (0..len).zip(ranks).for_each(|(i, rank)| *rank = J::new(start + i))
                        }
                        33..=SHORT_ROW => by_pairs::<J, SHORT_ROW>(found, len, start, ranks),
                        _ => rank_long(&found[..len], start, &mut ranks[..len], long)?,
                    }
                    start += len;
                }
                Ok(&ranks[..start])
            },
        )
    }
}

/// Puts each index after as many as are smaller. No branch depends on them.
#[inline(always)]
fn by_pairs<J: Index, const LANES: usize>(found: &[J], len: usize, first: usize, to: &mut [J]) {
    let (lanes, mut ranks): ([J; LANES], _) =
        (*found.first_chunk().expect("spare elements follow"), [J::new(first); LANES]);
    for &index in &found[..len] {
        keep_rolled();
        for lane in 0..LANES {
            ranks[lane] = J::new(ranks[lane].get().wrapping_add(usize::from(index < lanes[lane])));
        }
    }
    to[..LANES].copy_from_slice(&ranks);
}

#[inline(never)]
fn rank_long<J: Index>(
    found: &[J], first: usize, ranks: &mut [J], LongRows { bits, scratch, workspace }: &mut LongRows,
) -> Result {
    let len = found.len();
    let Some((low, high)) = bounds(found).map(|(low, high)| (low.get(), high.get())) else { return Ok(()) };
    let words = (high - low) / 64 + 1;
    if words <= 4 * len && len <= i32::MAX as usize {
        let (bits, before) = (grown(bits, words)?, grown(scratch, words)?);
        simd::vectorized(
            #[inline(always)]
            || by_bits(found, low, first, ranks, bits, before),
        );
    } else if (high - low).max(len) < i32::MAX as usize {
        let keys = at_least(scratch, (2 + sort::SCRATCH_PER_ENTRY) * len)?;
        let workspace = match workspace {
            Some(workspace) => workspace,
            None => workspace.insert(Scratch::new(1)?),
        };
        // SAFETY: the scratch has just been grown to hold the keys, their places, and what the sort needs.
        unsafe {
            let entries = Entries { keys, perm: keys.at(len) };
            found.iter().enumerate().for_each(|(i, index)| entries.set(i, [(index.get() - low) as i32, i as i32]));
            sort::sort(entries, &[0, len as i32], 0, keys.at(2 * len), &mut *workspace.ptr().0);
            entries.perm.slice(len).iter().zip(first..).for_each(|(i, rank)| ranks[i.get()] = J::new(rank));
        }
    } else {
        let mut order = try_vec(0, len)?;
        order.iter_mut().zip(0..).for_each(|(place, i)| *place = i);
        order.sort_unstable_by_key(|&i| found[i]);
        order.into_iter().zip(first..).for_each(|(i, rank)| ranks[i] = J::new(rank));
    }
    Ok(())
}

/// Sets a bit for each index from `low` on, and counts those below it. A sort makes A·A on a graph take 1.2 times as long.
#[inline(always)]
fn by_bits<J: Index>(found: &[J], low: usize, first: usize, ranks: &mut [J], bits: &mut [u64], before: &mut [i32]) {
    let place = |index: &J| ((index.get() - low) / 64, 1u64 << ((index.get() - low) % 64));
    let mut set = |(word, bit): (usize, u64)| bits[word] |= bit;
    // Neighbours often share a word, and would wait for each other.
    let quarter = found.len() / 4;
    for i in 0..quarter {
        for part in 0..4 {
            set(place(&found[part * quarter + i]));
        }
    }
    found[4 * quarter..].iter().map(place).for_each(set);
    let mut count = 0;
    for (before, bits) in before.iter_mut().zip(&*bits) {
        *before = count;
        count += bits.count_ones() as i32;
    }
    for (rank, (word, bit)) in ranks.iter_mut().zip(found.iter().map(place)) {
        *rank = J::new(first + before[word].get() + (bits[word] & (bit - 1)).count_ones() as usize);
    }
    bits.fill(0);
}
