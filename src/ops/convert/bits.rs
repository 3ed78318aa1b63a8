//! The answers of a test as the bits of a word, so that looping over the elements that pass takes no branch for each.

use crate::backend::cpu::simd;

/// The bits of a `u32`.
pub const WORD: usize = 32;

/// The answers of `test` below `len`, which is at most `WORD`.
#[inline(always)]
pub fn answers(len: usize, test: impl Fn(usize) -> bool) -> u32 {
    let mut bits = 0;
    // With a constant length, this is a few vector instructions.
    if len == WORD {
        for i in 0..WORD {
            bits |= u32::from(test(i)) << i;
        }
    } else {
        for i in 0..len {
            simd::keep_rolled();
            bits |= u32::from(test(i)) << i;
        }
    }
    bits
}

/// The places of the set bits, from the lowest.
#[inline(always)]
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
