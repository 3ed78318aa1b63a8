//! Comparing a few indices at once, where a loop over them would branch unpredictably.

use crate::base::Ptr;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::ops::Range;

#[cfg(target_arch = "x86_64")]
type Indices = [__m128i; 2];
#[cfg(not(target_arch = "x86_64"))]
type Indices = [i32; Window::WIDTH];

/// A few consecutive indices, which are compared all at once.
#[derive(Clone, Copy)]
pub struct Window {
    indices: Indices,
    /// A bit for each that counts.
    counted: u32,
}

impl Window {
    pub const WIDTH: usize = 8;

    /// The first of the `nnz` `indices` at `positions`.
    ///
    /// # Safety
    /// The array is in host memory, and the positions are a range within it.
    #[inline(always)]
    pub unsafe fn new(indices: Ptr<i32>, nnz: usize, positions: Range<usize>) -> Self {
        #[cold]
        fn pad(last: &[i32], padded: &mut [i32; Window::WIDTH]) -> Ptr<i32> {
            padded[..last.len()].copy_from_slice(last);
            Ptr::new(padded.as_ptr())
        }
        let (mut first, mut padded) = (indices.at(positions.start), None);
        let counted = (1 << (positions.end - positions.start).min(Self::WIDTH)) - 1;
        // SAFETY: the indices from `positions.start` on are in the array, and a copy is read where it has too few.
        unsafe {
            if positions.start + Self::WIDTH > nnz {
                first = pad(first.slice(nnz - positions.start), padded.insert([0; Self::WIDTH]));
            }
            Self { indices: first.0.cast::<Indices>().read_unaligned(), counted }
        }
    }

    /// Which of them is `index`.
    #[inline(always)]
    pub fn find(self, index: i32) -> Option<usize> {
        let bits = self.equal(index);
        (bits != 0).then(|| bits.trailing_zeros() as usize)
    }

    /// A bit for each that is equal to `index`.
    #[inline(always)]
    fn equal(self, index: i32) -> u32 {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has SSE2.
        let bits = unsafe {
            let ([low, high], index) = (self.indices, _mm_set1_epi32(index));
            let halves = _mm_packs_epi32(_mm_cmpeq_epi32(low, index), _mm_cmpeq_epi32(high, index));
            _mm_movemask_epi8(_mm_packs_epi16(halves, halves)) as u32
        };
        #[cfg(not(target_arch = "x86_64"))]
        let bits = self.indices.iter().rfold(0, |bits, &it| 2 * bits + u32::from(it == index));
        bits & self.counted
    }
}
