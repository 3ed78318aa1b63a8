//! The triangular solve and ILU0 by fixed-point iteration.
//!
//! A *sweep* recomputes every value from earlier ones. Its residual is the part of the equations that it has just
//! mended, so it costs no second pass, and is exactly zero once sweeps change nothing. They are then skipped.

pub mod csritilu0;
pub mod csritsv;
mod cuda;
mod ilu;
mod ilu_sweep;
pub mod jacobi;

use crate::backend::cpu::simd;
use crate::base::*;
use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The largest magnitude so far, as the bits of an `f64`. Those are ordered as the numbers are, with NaN above all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Largest(u64);

impl Largest {
    const NONE: Self = Self(0);

    fn of<T: Scalar>(values: &[T]) -> Self {
        simd::widest(
            #[inline(always)]
            || {
                let mut largest = Self::NONE;
                for &value in values {
                    largest.add(value);
                }
                largest
            },
        )
    }

    #[inline(always)]
    fn add<T: Scalar>(&mut self, value: T) {
        let bits = |size: T::Real| size.into().abs().to_bits();
        // The bound mostly spares a complex value its square root.
        if !T::IS_COMPLEX || bits(value.re().magnitude() + value.im().magnitude()) > self.0 {
            self.0 = self.0.max(bits(value.magnitude()));
        }
    }
}

/// The largest of several threads' magnitudes.
#[derive(Default)]
struct Norm(AtomicU64);

impl Norm {
    fn add(&self, largest: Largest) {
        // Reading first leaves the cache line shared.
        if largest.0 > self.0.load(Relaxed) {
            self.0.fetch_max(largest.0, Relaxed);
        }
    }

    fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Relaxed))
    }
}

/// Rounds a norm to the caller's precision.
fn rounded<R: Real>(norm: f64) -> R {
    (&norm as &dyn Any).downcast_ref().copied().unwrap_or(R::from(norm as f32))
}

/// A count such as `nmaxiter`, for which rocSPARSE gives `invalid_value` if it is negative.
fn natural(name: &str, value: rocsparse_int) -> Result<usize> {
    usize::try_from(value).map_err(|_| error!(InvalidValue, "{name} = {value} is negative"))
}
