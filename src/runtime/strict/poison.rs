//! Telling memory that nothing has written. A new block is filled with signalling NaNs. A copy leaves those as they are,
//! and arithmetic makes them quiet, so an output shows whether it was computed from them.

use std::{ops::Range, slice};

/// A signalling NaN as an f64, and in its low half as an f32. Each part is also a NaN in 16 bits, and an index too large.
const LOW: u32 = 0x7fa5_7fa5;
const HIGH: u32 = 0x7ff5_7fa5;
const POISON: u64 = (HIGH as u64) << 32 | LOW as u64;
const QUIET_LOW: u32 = LOW | 1 << 22;
const QUIET_HIGH: u32 = HIGH | 1 << 19;
const MAGNITUDE: u32 = u32::MAX >> 1;

/// Filling commits memory, and programs allocate pools that they never use up.
const MOST_FILLED: usize = 1 << 30;

/// The whole values of type `T` that lie in `bytes` at their natural alignment.
///
/// # Safety
/// The bytes can be read for `'a`, and `T` is an integer.
unsafe fn values<'a, T>(bytes: &Range<usize>) -> &'a [T] {
    // SAFETY: the caller's promise.
    unsafe { slice::from_raw_parts(bytes.start as *const u8, bytes.len()).align_to().1 }
}

/// # Safety
/// The bytes start a block, and can be written up to the next multiple of 8.
pub unsafe fn fill(bytes: Range<usize>) {
    // SAFETY: the caller's promise.
    unsafe { slice::from_raw_parts_mut(bytes.start as *mut u64, bytes.len().min(MOST_FILLED).div_ceil(8)) }
        .fill(POISON);
}

fn is_poison(word: u32) -> bool {
    matches!(word & MAGNITUDE, LOW | HIGH | QUIET_LOW | QUIET_HIGH)
}

/// Whether nothing has written any of an array.
///
/// # Safety
/// The bytes can be read.
pub unsafe fn fills(bytes: &Range<usize>) -> bool {
    // SAFETY: the caller's promise.
    let words = unsafe { values::<u32>(bytes) };
    !words.is_empty() && words.iter().all(|word| matches!(*word, LOW | HIGH))
}

/// Whether an array has any word that came from unwritten memory. In a double, that may be chance.
///
/// # Safety
/// The bytes can be read.
pub unsafe fn touches(bytes: &Range<usize>) -> bool {
    // SAFETY: the caller's promise.
    unsafe { values::<u32>(bytes) }.iter().any(|&word| is_poison(word))
}

/// The offset of the first value in an array that was computed from unwritten memory.
///
/// # Safety
/// The bytes can be read.
pub unsafe fn first_computed(bytes: &Range<usize>, element_size: usize) -> Option<usize> {
    const AT_ONCE: usize = 256;
    let is_quiet = |word: u32| matches!(word & MAGNITUDE, QUIET_LOW | QUIET_HIGH);
    // SAFETY: the caller's promise.
    let words = unsafe { values::<u32>(bytes) };
    // The low half of an honest double may be anything, so one word proves nothing unless it is a whole element.
    let is_computed = |&at: &usize| {
        let mut neighbours = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|other| words.get(other));
        is_quiet(words[at]) && (element_size == 4 || neighbours.any(|&word| is_poison(word)))
    };
    let suspects = words
        .chunks(AT_ONCE)
        .enumerate()
        .filter(|(_, part)| part.iter().fold(false, |any, &word| any | is_quiet(word)));
    let at = suspects.flat_map(|(number, part)| number * AT_ONCE..number * AT_ONCE + part.len()).find(is_computed)?;
    let into_value = if words[at] & MAGNITUDE == QUIET_HIGH { size_of::<u32>() } else { 0 };
    Some(((&raw const words[at]).addr() - bytes.start).saturating_sub(into_value))
}
