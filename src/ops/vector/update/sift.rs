//! Picking out the entries whose indices lie in a range.

use crate::base::{Index, Ptr};
use std::mem::MaybeUninit;

/// The most entries that are sifted at a time. Their offsets lie on the stack, which may be small.
pub const BATCH: usize = 2048;

/// The lowest and the highest of a range of indices, as they are stored.
pub type Span = (i64, i64);

/// The offsets of the indices that lie in `owned`, which is not empty and holds only values of `I` from 0 up.
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_mut))]
pub fn sift<'a, I: Index>(indices: &[I], owned: Span, room: &'a mut [MaybeUninit<u16>; BATCH]) -> &'a [u16] {
    assert!(indices.len() <= BATCH);
    let (out, mut count, mut done) = (Ptr::<u16>::new(room.as_mut_ptr()), 0, 0);
    #[cfg(target_arch = "x86_64")]
    if crate::backend::cpu::simd::level() >= crate::base::settings::SimdLevel::Avx2 {
        done = indices.len() / 8 * 8;
        // SAFETY: the CPU has AVX2, and there is room.
        count = unsafe { sift_avx2::<I>(Ptr::new(indices.as_ptr()), done, owned, out) };
    }
    for (offset, &index) in indices.iter().enumerate().skip(done) {
        // SAFETY: `count` is at most `offset`.
        unsafe { out.set(count, offset as u16) };
        count += usize::from(index.into().wrapping_sub(owned.0) as u64 <= (owned.1 - owned.0) as u64);
    }
    // SAFETY: that many were written.
    unsafe { out.slice(count) }
}

/// # Safety
/// `indices` and `out` hold `len` elements, a multiple of 8.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn sift_avx2<I>(indices: Ptr<I>, len: usize, (low, high): Span, out: Ptr<u16>) -> usize {
    use std::arch::x86_64::*;
    /// For each mask of eight bits, the positions of those that are set.
    static POSITIONS: [[u16; 8]; 256] = {
        let (mut table, mut mask) = ([[0; 8]; 256], 0);
        while mask < 256 {
            let (mut rest, mut count) = (mask, 0);
            while rest != 0 {
                table[mask][count] = usize::trailing_zeros(rest) as u16;
                (rest, count) = (rest & (rest - 1), count + 1);
            }
            mask += 1;
        }
        table
    };
    let (mut first, mut count) = (_mm_setzero_si128(), 0);
    for i in (0..len / 8).map(|group| group * 8) {
        // SAFETY: the caller's promise; `count` is at most `i`.
        unsafe {
            let load = |i| _mm256_loadu_si256(indices.at(i).0.cast());
            // One of the two differences is negative for an index outside.
            let outside = if size_of::<I>() == 4 {
                let (low, high) = (_mm256_set1_epi32(low as i32), _mm256_set1_epi32(high as i32));
                let signs = _mm256_or_si256(_mm256_sub_epi32(load(i), low), _mm256_sub_epi32(high, load(i)));
                _mm256_movemask_ps(_mm256_castsi256_ps(signs))
            } else {
                let (low, high) = (_mm256_set1_epi64x(low), _mm256_set1_epi64x(high));
                let signs = |i| _mm256_or_si256(_mm256_sub_epi64(load(i), low), _mm256_sub_epi64(high, load(i)));
                _mm256_movemask_pd(_mm256_castsi256_pd(signs(i)))
                    | _mm256_movemask_pd(_mm256_castsi256_pd(signs(i + 4))) << 4
            };
            let mask = !outside as u8;
            let positions = _mm_loadu_si128(POSITIONS[usize::from(mask)].as_ptr().cast());
            _mm_storeu_si128(out.at(count).0.cast(), _mm_add_epi16(positions, first));
            count += mask.count_ones() as usize;
        }
        first = _mm_add_epi16(first, _mm_set1_epi16(8));
    }
    count
}
