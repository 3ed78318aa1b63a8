//! The steps of loops over indices, with SSE2 and AVX2.

use crate::base::{Index, Ptr};
use std::arch::x86_64::*;

/// # Safety
/// As for `collect_16_bytes` in `mod.rs`.
#[inline(always)]
pub unsafe fn collect_16_bytes<T>(to: Ptr<T>, from: impl Fn(usize) -> Ptr<T>, streams: bool) {
    /// The floating-point forms only move bits.
    macro_rules! lanes {
        ($set:ident, $lane:ty, $($k:literal)+) => { $set($(from($k).0.cast::<$lane>().read_unaligned()),+) };
    }
    // SAFETY: every x86-64 CPU has SSE2. Each load is of one `T`, and the store is of the 16 bytes at `to`.
    unsafe {
        let values = match size_of::<T>() {
            1 => lanes!(_mm_setr_epi8, i8, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15),
            2 => lanes!(_mm_setr_epi16, i16, 0 1 2 3 4 5 6 7),
            4 => _mm_castps_si128(lanes!(_mm_setr_ps, f32, 0 1 2 3)),
            8 => _mm_castpd_si128(lanes!(_mm_setr_pd, f64, 0 1)),
            _ => _mm_loadu_si128(from(0).0.cast()),
        };
        if streams { _mm_stream_si128(to.0.cast(), values) } else { _mm_storeu_si128(to.0.cast(), values) }
    }
}

/// # Safety
/// The CPU has AVX2.
#[inline(always)]
pub unsafe fn may_repeat<I: Index>(indices: &[I; 8], lanes: usize) -> bool {
    // SAFETY: the loads stay within the eight indices, and `may_repeat` in `mod.rs` has seen that the CPU has AVX2.
    unsafe {
        let mut all = _mm256_loadu_si256(indices.as_ptr().cast());
        if size_of::<I>() == 8 {
            // The low halves will do, in their order.
            let later = _mm256_castsi256_ps(_mm256_loadu_si256(indices.as_ptr().add(4).cast()));
            let halves = _mm256_shuffle_ps::<0b10_00_10_00>(_mm256_castsi256_ps(all), later);
            all = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_castps_si256(halves));
        }
        let mut same = _mm256_setzero_si256();
        for turn in 1..lanes / 2 + 1 {
            let order: [i32; 8] = std::array::from_fn(|k| (k / lanes * lanes + (k + turn) % lanes) as i32);
            let turned = _mm256_permutevar8x32_epi32(all, _mm256_loadu_si256(order.as_ptr().cast()));
            same = _mm256_or_si256(same, _mm256_cmpeq_epi32(all, turned));
        }
        _mm256_movemask_epi8(same) != 0
    }
}

/// `select` for whole vectors. Gives the number of offsets.
///
/// # Safety
/// The CPU has AVX2. `indices` and `out` hold `len` elements, a multiple of 8.
#[target_feature(enable = "avx2,popcnt")]
pub unsafe fn select<I>(indices: Ptr<I>, len: usize, (low, high): (i64, i64), out: Ptr<u16>) -> usize {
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
        // SAFETY: both arrays have eight elements from `i` on, and `count` is at most `i`.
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
