//! Sorting a run of rows on one thread: short ones by a network or by insertion, long ones by radix.

#[cfg(target_arch = "x86_64")]
mod network;

#[cfg(target_arch = "x86_64")]
use crate::backend::cpu::simd;
use crate::backend::cpu::threads;
use crate::base::{Index, Ptr, Result, Scratch};
use crate::sparse::counting::{Counters, advance};
use crate::sparse::{ascends, bounds};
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
    #[cfg(target_arch = "x86_64")]
    window: network::Window,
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

/// The indices to sort by, and what moves with them.
#[derive(Clone, Copy)]
pub struct Entries {
    pub keys: Ptr<i32>,
    /// May be null.
    pub perm: Ptr<i32>,
}

impl Entries {
    #[inline(always)]
    pub fn at(self, position: usize) -> Self {
        Self {
            keys: self.keys.at(position),
            perm: if self.perm.is_null() { self.perm } else { self.perm.at(position) },
        }
    }

    /// # Safety
    /// As for `Ptr::get`.
    #[inline(always)]
    pub unsafe fn get(self, i: usize) -> [i32; 2] {
        // SAFETY: the caller's promise.
        unsafe { [self.keys.get(i), if self.perm.is_null() { 0 } else { self.perm.get(i) }] }
    }

    /// # Safety
    /// As for `Ptr::set`.
    #[inline(always)]
    pub unsafe fn set(self, i: usize, [key, perm]: [i32; 2]) {
        // SAFETY: the caller's promise.
        unsafe {
            self.keys.set(i, key);
            if !self.perm.is_null() {
                self.perm.set(i, perm);
            }
        }
    }
}

/// Sorts the entries between each two `offsets`.
///
/// # Safety
/// There are offsets, and they ascend. This thread has their entries to itself, with `SCRATCH_PER_ENTRY` for each.
pub unsafe fn sort(entries: Entries, offsets: &[i32], base: usize, scratch: Ptr<i32>, workspace: &mut Workspace) {
    #[cfg(target_arch = "x86_64")]
    if simd::level() >= simd::SimdLevel::Avx2 {
        // SAFETY: the caller's promise, and the CPU has AVX2.
        return unsafe { sort_with_network(entries, offsets, base, scratch, workspace) };
    }
    // SAFETY: the caller's promise.
    unsafe { sort_others(entries, offsets, base, scratch, &mut workspace.radix, |_, _| false) }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn sort_with_network(
    entries: Entries, offsets: &[i32], base: usize, scratch: Ptr<i32>, workspace: &mut Workspace,
) {
    let Workspace { window, radix } = workspace;
    let mut network = network::Network::new(entries, offsets[offsets.len() - 1].rebased(base), window);
    // SAFETY: the caller's promise.
    unsafe { sort_others(entries, offsets, base, scratch, radix, |start, len| network.try_sort(start, len)) }
}

/// Sorts the rows that `shortcut(start, len)` does not.
#[inline(always)]
unsafe fn sort_others(
    entries: Entries, offsets: &[i32], base: usize, scratch: Ptr<i32>, radix: &mut Radix,
    mut shortcut: impl FnMut(usize, usize) -> bool,
) {
    for pair in offsets.windows(2) {
        let (start, len) = (pair[0].rebased(base), (pair[1] - pair[0]) as usize);
        if len > 0 && !shortcut(start, len) {
            let row = entries.at(start);
            // SAFETY: the caller's promise.
            unsafe { if len <= 32 { by_insertion(row, len) } else { by_radix(row, len, scratch, radix) } }
        }
    }
}

#[inline(never)]
unsafe fn by_insertion(row: Entries, len: usize) {
    // SAFETY: the caller's promise.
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
    // SAFETY: the caller's promise. Digits are below the number of counters.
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
            let next = counters.starts(1 << width, |table| keys.iter().for_each(|&key| _ = advance(table, digit(key))));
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
