//! The types that tensors do arithmetic on. The 16-bit ones become f32 as they are read.

use crate::base::{Real, bf16, f16};
use crate::math::Stored;

/// `with_type!` over the types that `Tensor::number_type` gives.
macro_rules! with_number {
    ($data_type:expr, $T:ident => $body:expr) => {
        with_type!($data_type, $T in {
            $crate::base::DataType::F16 => ($crate::base::f16),
            $crate::base::DataType::Bf16 => ($crate::base::bf16),
            $crate::base::DataType::F32 => f32,
            $crate::base::DataType::F64 => f64,
        } => $body)
    };
}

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
