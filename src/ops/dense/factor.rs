//! A scalar that multiplies many vectors. A complex one is split once, which saves a shuffle in every product.

use crate::backend::cpu::simd::lanes::{Available, Lanes};
use crate::base::Scalar;

/// Its products round as `Lanes::times` and `times_plus` do with the factor second.
#[derive(Clone, Copy)]
pub struct Factor<V> {
    real: V,
    /// Negated in the real parts.
    imaginary: V,
    /// Adding this changes no value.
    nothing: V,
}

impl<V: Lanes<Value = T>, T: Scalar> Factor<V> {
    #[inline(always)]
    pub fn new(vectors: Available<V>, value: T) -> Self {
        let (real, imaginary) = (vectors.splat_part(value.re()), vectors.splat_part(-value.im()).conj());
        Self { real, imaginary, nothing: vectors.zero().negated() }
    }

    #[inline(always)]
    pub fn times(self, x: V) -> V {
        if !T::IS_COMPLEX {
            return self.real.times(x);
        }
        x.times_plus_by_parts(self.real, x.crossed().times_plus_by_parts(self.imaginary, self.nothing))
    }

    #[inline(always)]
    pub fn times_plus(self, x: V, sum: V) -> V {
        let sum = x.times_plus_by_parts(self.real, sum);
        if T::IS_COMPLEX { x.crossed().times_plus_by_parts(self.imaginary, sum) } else { sum }
    }
}
