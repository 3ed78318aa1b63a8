//! Testing eight 32-bit indices at once.

use crate::backend::cpu::simd::Isa;
#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

/// Its tests give a bit for each index, the lowest for the first.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub struct EightIndices([i32; 8], Isa);

/// Returns `$body` where the CPU has AVX2, with `$indices` as a register.
macro_rules! with_register {
    ($this:ident, $indices:ident => $body:expr) => {
        #[cfg(target_arch = "x86_64")]
        if $this.1.has_vectors() {
            // SAFETY: every level with vectors includes AVX2, and any 32 bytes are a register or eight indices.
            return unsafe {
                let $indices = transmute::<[i32; 8], __m256i>($this.0);
                $body
            };
        }
    };
}

impl EightIndices {
    pub const ALL: u32 = 0xFF;

    #[inline(always)]
    pub fn new(indices: [i32; 8], isa: Isa) -> Self {
        Self(indices, isa)
    }

    /// Each index that is outside the bounds, which are not negative, becomes one of them.
    #[inline(always)]
    pub fn clamped(self, [low, high]: [i32; 2]) -> [i32; 8] {
        with_register!(self, all => {
            let clamped = _mm256_min_epi32(_mm256_max_epi32(all, _mm256_set1_epi32(low)), _mm256_set1_epi32(high));
            transmute::<__m256i, [i32; 8]>(clamped)
        });
        self.0.map(|index| index.max(low).min(high))
    }

    /// Those from the first bound to the second.
    #[inline(always)]
    pub fn within(self, bounds: [i32; 2]) -> u32 {
        self.equal(self.clamped(bounds))
    }

    /// The larger in each lane.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        with_register!(self, all => {
            Self(transmute::<__m256i, [i32; 8]>(_mm256_max_epi32(all, transmute::<[i32; 8], __m256i>(other.0))), self.1)
        });
        Self(std::array::from_fn(|i| self.0[i].max(other.0[i])), self.1)
    }

    /// Whether each is one more than the one before. None is negative.
    #[inline(always)]
    pub fn are_consecutive(self) -> bool {
        with_register!(self, all => {
            let first = _mm256_broadcastd_epi32(_mm256_castsi256_si128(all));
            signs(_mm256_cmpeq_epi32(_mm256_sub_epi32(all, first), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7))) == Self::ALL
        });
        (0..).zip(self.0).all(|(i, index)| index - self.0[0] == i)
    }

    #[inline(always)]
    fn equal(self, others: [i32; 8]) -> u32 {
        with_register!(self, all => signs(_mm256_cmpeq_epi32(all, transmute::<[i32; 8], __m256i>(others))));
        self.0.iter().zip(others).rfold(0, |bits, (&index, other)| 2 * bits + u32::from(index == other))
    }
}

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx")]
fn signs(lanes: __m256i) -> u32 {
    _mm256_movemask_ps(_mm256_castsi256_ps(lanes)) as u32
}
