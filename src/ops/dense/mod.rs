//! The part of rocBLAS that sparse solvers call: dense vectors, and dense matrices that are stored by columns. Arguments
//! are checked in rocBLAS's order.
#![allow(non_snake_case, reason = "errors name the arguments as C does")]

/// Evaluates `$body` for the widest vector of `$T`s if the data `$is_contiguous`, and otherwise for a single lane.
macro_rules! with_lanes_if {
    ($is_contiguous:expr, $T:ty, |$vectors:ident| $body:expr) => {
        if $is_contiguous {
            with_lanes!($T, 64, |$vectors| $body)
        } else {
            let $vectors = $crate::backend::cpu::simd::lanes::Available::single::<$T>();
            $vectors.run(
                #[inline(always)]
                || $body,
            )
        }
    };
}

mod factor;
pub mod geam;
pub mod handle;
mod operand;
pub mod product;
pub mod reduce;
mod sums;
pub mod transfer;
pub mod update;

use crate::base::{Index, Ptr, Result};
use crate::ops::args::strided;
use crate::sparse::VecPtr;

/// A vector as a call gives it: its lowest address, and the increment called `name`.
#[inline(always)]
fn vector<T>(start: *const T, len: usize, name: &str, increment: impl Index) -> Result<VecPtr<T>> {
    let stride = increment.into() as isize;
    strided(name, len, stride.unsigned_abs(), 1, size_of::<T>())?;
    Ok(VecPtr::from_lowest(Ptr::new(start), len, stride))
}

/// The time that one core takes to move so many elements through its outer caches, in nanoseconds.
#[inline(always)]
fn streaming_time<T>(elements: usize) -> f32 {
    elements as f32 * (0.0125 * size_of::<T>() as f32)
}
