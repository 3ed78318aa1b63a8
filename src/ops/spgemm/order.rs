//! Finding the order of the distinct indices in each row of C.

use crate::backend::cpu::simd::{self, keep_rolled};
use crate::base::at_least;
use crate::base::*;
use crate::sparse::sort::{self as sort, Entries};
use crate::sparse::{PatternPtr, ascends, bounds};
use std::ops::Range;

/// Up to this length, comparing all pairs in vector registers is the fastest way.
pub const SHORT_ROW: usize = 64;

/// One thread's memory for sorting.
#[derive(Default)]
pub struct Sorter<J> {
    ranks: Vec<J>,
    long: Long,
}

/// What only long rows need.
#[derive(Default)]
struct Long {
    /// All zero between rows.
    bits: Vec<u64>,
    scratch: Vec<i32>,
    workspace: Option<Scratch<sort::Workspace>>,
}

impl<J: Index> Sorter<J> {
    /// Gives the place among the entries of `rows` at which each of them belongs.
    ///
    /// # Safety
    /// C's offsets are valid and in host memory, and `found` holds those entries and `SHORT_ROW` more.
    #[inline(never)]
    pub unsafe fn rank<I: Index>(&mut self, c: &PatternPtr<I, J>, rows: Range<usize>, found: Ptr<J>) -> Result<&[J]> {
        simd::widest(
            #[inline(always)]
            // SAFETY: the caller's promise. What a short row writes past its end, later rows overwrite.
            move || unsafe {
                let (c, mut start) = (*c, 0);
                let ranks = at_least(&mut self.ranks, c.start(rows.end) - c.start(rows.start) + SHORT_ROW)?;
                for row in rows {
                    let (found, ranks, len) = (found.at(start), ranks.at(start), c.start(row + 1) - c.start(row));
                    match len {
                        ..=16 => by_pairs::<J, 16>(found, len, start, ranks),
                        17..=32 => by_pairs::<J, 32>(found, len, start, ranks),
                        _ if ascends(found.slice(len)) => (0..len).for_each(|i| ranks.set(i, J::new(start + i))),
                        33..=SHORT_ROW => by_pairs::<J, SHORT_ROW>(found, len, start, ranks),
                        _ => rank_long(found.slice(len), start, ranks.slice_mut(len), &mut self.long)?,
                    }
                    start += len;
                }
                Ok(ranks.slice(start))
            },
        )
    }
}

/// Puts each index after as many as are smaller. No branch depends on them.
#[inline(always)]
unsafe fn by_pairs<J: Index, const LANES: usize>(found: Ptr<J>, len: usize, first: usize, to: Ptr<J>) {
    // SAFETY: the caller's promise that both arrays have all the lanes.
    unsafe {
        let (lanes, mut ranks) = (found.cast::<[J; LANES]>().get(0), [J::new(first); LANES]);
        for &index in found.slice(len) {
            keep_rolled();
            for lane in 0..LANES {
                ranks[lane] = J::new(ranks[lane].get().wrapping_add(usize::from(index < lanes[lane])));
            }
        }
        to.cast().set(0, ranks);
    }
}

#[inline(never)]
fn rank_long<J: Index>(
    found: &[J], first: usize, ranks: &mut [J], Long { bits, scratch, workspace }: &mut Long,
) -> Result {
    let len = found.len();
    let Some((low, high)) = bounds(found).map(|(low, high)| (low.get(), high.get())) else { return Ok(()) };
    let words = (high - low) / 64 + 1;
    if words <= 4 * len && len <= i32::MAX as usize {
        at_least(bits, words)?;
        at_least(scratch, words)?;
        simd::vectorized(
            #[inline(always)]
            || by_bits(found, low, first, ranks, &mut bits[..words], &mut scratch[..words]),
        );
    } else if high - low < i32::MAX as usize {
        let keys = at_least(scratch, (2 + sort::SCRATCH_PER_ENTRY) * len)?;
        let workspace = match workspace {
            Some(workspace) => workspace,
            None => workspace.insert(Scratch::new(1)?),
        };
        // SAFETY: the scratch holds the keys, their places, and what the sort needs.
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

/// Sets a bit for each index from `low` on, and counts those below it.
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
