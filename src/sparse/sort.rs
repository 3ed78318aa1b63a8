//! Sorting a run of rows on one thread: short ones by a network or by insertion, long ones by radix.

use super::counting::{Counters, advance};
use super::{ascends, bounds};
use crate::backend::cpu::{simd::sorting, threads};
use crate::base::{Index, Ptr, Result, Scratch};
pub use sorting::Entries;
use std::mem::MaybeUninit;

pub const SCRATCH_PER_ENTRY: usize = 2;
/// With its scratch, a row this long fills a small second-level cache.
const LONGEST_IN_CACHE: usize = 1 << 15;
/// The digit whose staged lines fit the first-level cache.
const STAGED_BITS: u32 = 8;
/// Indices in a cache line.
pub const LINE: usize = 16;

/// One thread's tables, which are too large for a small stack. They need not be initialised.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Workspace {
    window: sorting::Window,
    radix: Radix,
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Radix {
    lines: Lines,
    counters: Counters,
}

/// For each digit, a line of keys and a line of `perm`.
type Lines = [[[MaybeUninit<i32>; LINE]; 2]; 1 << STAGED_BITS];

/// Room for a `W` of each thread that may share a job of this length.
pub fn for_each_thread<W: Copy>(cost: impl Into<threads::Cost>) -> Result<Scratch<W>> {
    Scratch::new(if threads::would_share(cost) { threads::count() } else { 1 })
}

/// Sorts the entries between each two `offsets`.
///
/// # Safety
/// There are offsets, and they ascend. This thread has their entries to itself, with `SCRATCH_PER_ENTRY` for each.
pub unsafe fn sort(entries: Entries, offsets: &[i32], base: usize, scratch: Ptr<i32>, workspace: &mut Workspace) {
    let Workspace { window, radix } = workspace;
    // SAFETY: the rows are this thread's, and none is longer than the entries that the scratch has room for.
    unsafe {
        sorting::sort_rows(entries, offsets, base, window, |row, len| match len {
            ..=32 => by_insertion(row, len),
            _ => by_radix(row, len, scratch, radix),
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
unsafe fn by_radix(row: Entries, len: usize, scratch: Ptr<i32>, Radix { lines, counters }: &mut Radix) {
    // SAFETY: `sort` has the row and the scratch to itself. Digits are below the number of counters.
    unsafe {
        let keys = row.keys.slice(len);
        let Some((low, high)) = bounds(keys).filter(|_| !ascends(keys)) else { return };
        let bits = high.abs_diff(low).ilog2() + 1;
        let staged = len > LONGEST_IN_CACHE;
        // Counters cost as much as entries.
        let passes = bits.div_ceil(if staged { STAGED_BITS } else { len.ilog2().min(11) });
        let width = bits.div_ceil(passes);
        let spare = Entries { keys: scratch, perm: if row.perm.is_null() { row.perm } else { scratch.at(len) } };
        let (mut from, mut to) = (row, spare);
        for pass in 0..passes {
            let digit = |key: i32| (key.wrapping_sub(low) as u32 >> (pass * width) & ((1 << width) - 1)) as usize;
            let keys = from.keys.slice(len);
            let count = |table: &mut [i32]| keys.iter().for_each(|&key| *table.get_unchecked_mut(digit(key)) += 1);
            let next = Ptr(counters.starts(1 << width, count)[1..].as_mut_ptr());
            let entries = (0..len).map(|i| from.get(i)).map(|entry| (digit(entry[0]), entry));
            if staged {
                scatter_by_lines(entries, to, next, lines);
            } else {
                entries.for_each(|(digit, entry)| to.set(advance(next, digit), entry));
            }
            (from, to) = (to, from);
        }
        if passes % 2 == 1 {
            (0..len).for_each(|i| row.set(i, spare.get(i)));
        }
    }
}

/// Gathers each digit's entries into whole cache lines before writing them. Dense keys put the digits' destinations a
/// power of two apart, where single writes would evict each other.
#[inline(always)]
unsafe fn scatter_by_lines(
    entries: impl Iterator<Item = (usize, [i32; 2])>, to: Entries, next: Ptr<i32>, lines: &mut Lines,
) {
    let mut filled = [0u16; 1 << STAGED_BITS];
    // SAFETY: `by_radix` counted the digits, so `next` gives each one room for its entries. `len` lanes are written.
    let flush = |digit: usize, [keys, perm]: &[[MaybeUninit<i32>; LINE]; 2], len: usize| unsafe {
        let place = to.at(next.get(digit).get());
        next.set(digit, next.get(digit) + len as i32);
        place.keys.cast().slice_mut(len).copy_from_slice(&keys[..len]);
        if !place.perm.is_null() {
            place.perm.cast().slice_mut(len).copy_from_slice(&perm[..len]);
        }
    };
    for (digit, entry) in entries {
        let (line, lane) = (&mut lines[digit], usize::from(filled[digit]) % LINE);
        [line[0][lane], line[1][lane]] = entry.map(MaybeUninit::new);
        filled[digit] = lane as u16 + 1;
        if lane + 1 == LINE {
            flush(digit, line, LINE);
        }
    }
    for (digit, len) in filled.into_iter().map(usize::from).enumerate().filter(|(_, len)| len % LINE > 0) {
        flush(digit, &lines[digit], len);
    }
}
