//! Sorting a run of rows on one thread: short ones by a network or by insertion, long ones by radix.

use super::counting::{Counters, advance};
use super::{ascends, bounds};
use crate::backend::cpu::{simd::sorting, threads};
use crate::base::{Ptr, Result, Scratch};
pub use sorting::Entries;

pub const SCRATCH_PER_ENTRY: usize = 2;
/// Indices in a cache line.
pub const LINE: usize = 16;

/// One thread's tables, which are too large for a small stack. They need not be initialised.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Workspace {
    window: sorting::Window,
    counters: Counters,
}

/// Room for a `W` of each thread that may share a job of this length.
pub fn for_each_thread<W: Copy>(cost: impl Into<threads::Cost>) -> Result<Scratch<W>> {
    Scratch::new(if threads::would_share(cost) { threads::count() } else { 1 })
}

/// Sorts the entries between each two `offsets`.
///
/// # Safety
/// There are offsets, and they ascend. This thread has their entries to itself, with `SCRATCH_PER_ENTRY` for each.
pub unsafe fn sort(entries: Entries, offsets: &[i32], base: usize, scratch: Ptr<i32>, workspace: &mut Workspace) {
    let Workspace { window, counters } = workspace;
    // SAFETY: the rows are this thread's, and none is longer than the entries that the scratch has room for.
    unsafe {
        sorting::sort_rows(entries, offsets, base, window, |row, len| match len {
            ..=32 => by_insertion(row, len),
            _ => by_radix(row, len, scratch, counters),
        });
    }
}

#[inline(never)]
unsafe fn by_insertion(row: Entries, len: usize) {
    // SAFETY: every place is below `len`, in a row that `sort` has to itself.
    unsafe {
        for next in 1..len {
            let (entry, mut place) = (row.get(next), next);
            while place > 0 && row.keys.get(place - 1) > entry[0] {
                row.set(place, row.get(place - 1));
                place -= 1;
            }
            row.set(place, entry);
        }
    }
}

/// Counting sorts, from the lowest digit up, between the row and the scratch.
#[inline(never)]
unsafe fn by_radix(row: Entries, len: usize, scratch: Ptr<i32>, counters: &mut Counters) {
    // SAFETY: `sort` has the row and the scratch to itself. Digits are below the number of counters.
    unsafe {
        let keys = row.keys.slice(len);
        let Some((low, high)) = bounds(keys).filter(|_| !ascends(keys)) else { return };
        let bits = high.abs_diff(low).ilog2() + 1;
        // Counters cost as much as entries.
        let passes = bits.div_ceil(len.ilog2().min(11));
        let width = bits.div_ceil(passes);
        let spare = Entries { keys: scratch, perm: if row.perm.is_null() { row.perm } else { scratch.at(len) } };
        let (mut from, mut to) = (row, spare);
        for pass in 0..passes {
            let digit = |key: i32| (key.wrapping_sub(low) as u32 >> (pass * width) & ((1 << width) - 1)) as usize;
            let keys = from.keys.slice(len);
            let count = |table: &mut [i32]| keys.iter().for_each(|&key| *table.get_unchecked_mut(digit(key)) += 1);
            let next = Ptr(counters.starts(1 << width, count)[1..].as_mut_ptr());
            (0..len).map(|i| from.get(i)).for_each(|entry| to.set(advance(next, digit(entry[0])), entry));
            (from, to) = (to, from);
        }
        if passes % 2 == 1 {
            (0..len).for_each(|i| row.set(i, spare.get(i)));
        }
    }
}
