//! Sorting short rows with Batcher's bitonic network in AVX2, where no branch depends on the keys.
//!
//! Each key is packed above its place in the row, which breaks ties and afterwards says where the entry came from.

use super::{Entries, LONGEST, WINDOW, Window};
use crate::base::{Index, Ptr};
use std::{arch::x86_64::*, mem::MaybeUninit, ops::Range};

const LANES: usize = 8;

/// # Safety
/// As for `super::sort_rows`.
#[target_feature(enable = "avx2")]
pub unsafe fn sort_rows(
    entries: Entries, offsets: &[i32], base: usize, copy: &mut Window, mut otherwise: impl FnMut(Entries, usize),
) {
    let mut network = Network { entries, end: offsets[offsets.len() - 1].rebased(base), copied: 0..0, copy };
    for (start, len) in super::rows(offsets, base) {
        // SAFETY: the offsets ascend, so the rows come in their order and lie before `end`.
        if !unsafe { network.try_sort(start, len) } {
            otherwise(entries.at(start), len);
        }
    }
}

/// The shortest rows are stored as whole vectors, whose spare lanes rewrite the entries after them unchanged. Loading
/// those again would wait for that store, so rows are loaded from a copy.
struct Network<'a> {
    entries: Entries,
    /// The position after the last entry that may be touched.
    end: usize,
    /// The positions that have been copied.
    copied: Range<usize>,
    copy: &'a mut Window,
}

impl Network<'_> {
    /// Sorts the `len` entries from `start`, unless they are too many or their keys leave no room for their places.
    ///
    /// # Safety
    /// The CPU has AVX2. Rows come in their order, and the entries up to `end` are this thread's.
    #[inline(always)]
    unsafe fn try_sort(&mut self, start: usize, len: usize) -> bool {
        let (row, room) = (self.entries.at(start), self.end - start);
        // SAFETY: the copy holds the vectors that are loaded, and `room` those that are stored.
        unsafe {
            match len {
                ..=8 if room >= 8 => sort_whole::<1>(self.copy_of(start, 8), row, len),
                ..=16 if room >= 16 => sort_whole::<2>(self.copy_of(start, 16), row, len),
                ..=32 => sort_exactly(self.copy_of(start, 32), row, len, &mut [MaybeUninit::uninit(); 4]),
                33..=LONGEST => sort_long(self.copy_of(start, len.next_multiple_of(LANES)), row, len),
                _ => false,
            }
        }
    }

    /// A copy of `len` entries from `start`, with zeros for those after `end`.
    #[inline(always)]
    unsafe fn copy_of(&mut self, start: usize, len: usize) -> Entries {
        let keys = Ptr(self.copy.as_mut_ptr()).cast::<i32>();
        let copy = Entries { keys, perm: keys.at(WINDOW) };
        if start + len > self.copied.end {
            self.copied = start..(start + WINDOW).min(self.end + 4 * LANES);
            let (from, real) = (self.entries.at(start), self.copied.len().min(self.end - start));
            for (from, to) in [(from.keys, copy.keys), (from.perm, copy.perm)] {
                let real = if from.is_null() { 0 } else { real };
                // SAFETY: the real entries are this thread's, and the copy holds a window.
                unsafe {
                    to.0.copy_from_nonoverlapping(from.slice(real).as_ptr(), real);
                    to.at(real).0.write_bytes(0, self.copied.len() - real);
                }
            }
        }
        Entries { keys: copy.keys.at(start - self.copied.start), perm: copy.perm.at(start - self.copied.start) }
    }
}

#[inline(always)]
unsafe fn load(array: Ptr<i32>, vector: usize) -> __m256i {
    // SAFETY: arrays are loaded from the copy, which `copy_of` pads to whole vectors.
    unsafe { array.at(LANES * vector).0.cast::<__m256i>().read_unaligned() }
}

/// Sorts a row of up to `N` vectors, 1 or 2, and writes all their lanes.
#[inline(always)]
unsafe fn sort_whole<const N: usize>(from: Entries, to: Entries, len: usize) -> bool {
    let mut space = [MaybeUninit::uninit(); N];
    // SAFETY: `try_sort` has copied `N` vectors, and found room for as many in the row and after it.
    unsafe {
        let Some(order) = order(from.keys, len, &mut space) else { return false };
        for (from, to) in [(from.keys, to.keys), (from.perm, to.perm)] {
            for (i, &places) in order.iter().enumerate().filter(|_| !to.is_null()) {
                let low = _mm256_castsi256_ps(_mm256_permutevar8x32_epi32(load(from, 0), places));
                let high = _mm256_castsi256_ps(_mm256_permutevar8x32_epi32(load(from, N - 1), places));
                let is_high = _mm256_castsi256_ps(_mm256_slli_epi32::<28>(places));
                _mm256_storeu_ps(
                    to.at(LANES * i).0.cast(),
                    if N == 1 { low } else { _mm256_blendv_ps(low, high, is_high) },
                );
            }
        }
    }
    true
}

/// Sorts a row that fits `space`, and writes only its own entries.
#[inline(always)]
unsafe fn sort_exactly(from: Entries, to: Entries, len: usize, space: &mut [MaybeUninit<__m256i>]) -> bool {
    let mask = (LANES * space.len()).next_power_of_two() - 1;
    // SAFETY: `try_sort` has copied as many vectors as `space` holds. The first `len` places are below `len`.
    unsafe {
        let Some(order) = order(from.keys, len, space) else { return false };
        for (i, packed) in Ptr::<i32>::new(order.as_ptr()).slice(len).iter().enumerate() {
            to.set(i, [from.keys.get(packed.get() & mask), from.perm.get(packed.get() & mask)]);
        }
    }
    true
}

#[inline(never)]
#[target_feature(enable = "avx2")]
unsafe fn sort_long(from: Entries, to: Entries, len: usize) -> bool {
    // SAFETY: `try_sort` has copied the row, rounded up to whole vectors.
    unsafe { sort_exactly(from, to, len, &mut [MaybeUninit::uninit(); LONGEST / LANES][..len.div_ceil(LANES)]) }
}

/// Fills `space` with the packed keys in order. Lanes from `len` on stay where they are.
#[inline(always)]
unsafe fn order(keys: Ptr<i32>, len: usize, space: &mut [MaybeUninit<__m256i>]) -> Option<&[__m256i]> {
    let bits = (LANES * space.len()).next_power_of_two().ilog2();
    // SAFETY: only `sort_rows` leads here, with AVX2. The copy of the keys is as long as the space.
    unsafe {
        let (shift, last) = (_mm_cvtsi32_si128(bits as i32), _mm256_set1_epi32(len as i32 - 1));
        let (mut places, mut all) = (_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_setzero_si256());
        for (i, vector) in space.iter_mut().enumerate() {
            let padded = _mm256_or_si256(load(keys, i), _mm256_cmpgt_epi32(places, last));
            vector.write(sort_lanes(_mm256_or_si256(_mm256_sll_epi32(padded, shift), places)));
            all = _mm256_or_si256(all, load(keys, i));
            places = _mm256_add_epi32(places, _mm256_set1_epi32(LANES as i32));
        }
        let vectors = Ptr(space.as_mut_ptr()).cast::<__m256i>().slice_mut(space.len());
        for level in 0..bits - LANES.ilog2() {
            merge_runs(vectors, 1 << level);
        }
        (_mm256_testz_si256(all, _mm256_set1_epi32(!(u32::MAX >> bits) as i32)) != 0).then_some(vectors)
    }
}

/// Merges each two sorted runs of `run` vectors. Every exchange puts the larger value later, so vectors past the end
/// can be left out.
#[inline(always)]
unsafe fn merge_runs(vectors: &mut [__m256i], run: usize) {
    let count = vectors.len();
    // SAFETY: only `sort_rows` leads here, with AVX2. An earlier vector's index is below the later one's.
    unsafe {
        let vectors = Ptr(vectors.as_mut_ptr());
        for later in (0..count).filter(|later| later & run != 0) {
            let earlier = later ^ (2 * run - 1);
            let (a, b) = (vectors.get(earlier), vectors.get(later));
            vectors.set(earlier, _mm256_min_epu32(a, reversed(b)));
            vectors.set(later, _mm256_max_epu32(reversed(a), b));
        }
        for distance in (0..run.ilog2()).rev().map(|level| 1 << level) {
            for later in (0..count).filter(|later| later & distance != 0) {
                let (a, b) = (vectors.get(later - distance), vectors.get(later));
                vectors.set(later - distance, _mm256_min_epu32(a, b));
                vectors.set(later, _mm256_max_epu32(a, b));
            }
        }
        for v in vectors.slice_mut(count) {
            *v = merge_fours(exchange::<0b1111_0000>(*v, _mm256_permute4x64_epi64::<0b01_00_11_10>(*v)));
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn sort_lanes(mut v: __m256i) -> __m256i {
    v = order_pairs(v);
    v = order_pairs(exchange::<0b1100_1100>(v, _mm256_shuffle_epi32::<0b00_01_10_11>(v)));
    merge_fours(exchange::<0b1111_0000>(v, reversed(v)))
}

/// Sorts each half, which must be bitonic.
#[inline]
#[target_feature(enable = "avx2")]
fn merge_fours(v: __m256i) -> __m256i {
    order_pairs(exchange::<0b1100_1100>(v, _mm256_shuffle_epi32::<0b01_00_11_10>(v)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn order_pairs(v: __m256i) -> __m256i {
    exchange::<0b1010_1010>(v, _mm256_shuffle_epi32::<0b10_11_00_01>(v))
}

#[inline]
#[target_feature(enable = "avx2")]
fn reversed(v: __m256i) -> __m256i {
    _mm256_permutevar8x32_epi32(v, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0))
}

/// Each lane meets its partner's value. Those in `HIGH` keep the larger, and the others the smaller.
#[inline]
#[target_feature(enable = "avx2")]
fn exchange<const HIGH: i32>(v: __m256i, partners: __m256i) -> __m256i {
    _mm256_blend_epi32::<HIGH>(_mm256_min_epu32(v, partners), _mm256_max_epu32(v, partners))
}
