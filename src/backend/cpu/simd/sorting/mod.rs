//! Sorting short rows with a network of vector comparisons, on the CPUs for which one has been written.
//! By insertion, rows of about 24 entries take three times as long.

#[cfg(target_arch = "x86_64")]
mod x86;

use crate::base::{Index, Ptr};
use std::mem::MaybeUninit;

/// The longest row that a network takes. Beyond this, a radix sort is faster.
const LONGEST: usize = 512;
const WINDOW: usize = 2 * LONGEST;

/// Room for a copy of some keys, and of their `perm`.
pub type Window = MaybeUninit<[[i32; WINDOW]; 2]>;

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
        // SAFETY: the caller vouches for element `i` of each array that there is.
        unsafe { [self.keys.get(i), if self.perm.is_null() { 0 } else { self.perm.get(i) }] }
    }

    /// # Safety
    /// As for `Ptr::set`.
    #[inline(always)]
    pub unsafe fn set(self, i: usize, [key, perm]: [i32; 2]) {
        // SAFETY: the caller has the sole use of element `i` of each array that there is.
        unsafe {
            self.keys.set(i, key);
            if !self.perm.is_null() {
                self.perm.set(i, perm);
            }
        }
    }
}

/// Sorts the entries between each two `offsets`, stably. A row that no network takes goes to `otherwise(row, len)`.
///
/// # Safety
/// There are offsets, they ascend from `base`, and this thread has their entries to itself.
#[inline(always)]
pub unsafe fn sort_rows(
    entries: Entries, offsets: &[i32], base: usize, window: &mut Window, mut otherwise: impl FnMut(Entries, usize),
) {
    #[cfg(target_arch = "x86_64")]
    if super::level() >= super::SimdLevel::Avx2 {
        // SAFETY: the CPU has AVX2, and the other conditions are the same.
        return unsafe { x86::sort_rows(entries, offsets, base, window, otherwise) };
    }
    let _ = window;
    rows(offsets, base).for_each(|(start, len)| otherwise(entries.at(start), len));
}

/// The start and the length of each row that has entries.
#[inline(always)]
fn rows(offsets: &[i32], base: usize) -> impl Iterator<Item = (usize, usize)> {
    offsets.windows(2).map(move |ends| (ends[0].rebased(base), (ends[1] - ends[0]) as usize)).filter(|row| row.1 > 0)
}
