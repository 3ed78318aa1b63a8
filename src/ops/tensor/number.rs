//! The types that tensors do arithmetic on. The 16-bit ones become f32 as they are read.

use crate::backend::cpu::simd::Stored;
use crate::base::{Real, bf16, f16};

pub trait Number: Stored<Wide: Real> {
    /// The divisor of a mean.
    fn count(count: usize) -> Self::Wide;
}

macro_rules! numbers {
    ($($type:ty),+) => {
        $(impl Number for $type {
            #[inline(always)]
            fn count(count: usize) -> Self::Wide {
                count as i64 as Self::Wide
            }
        })+
    };
}

numbers!(f16, bf16, f32, f64);
