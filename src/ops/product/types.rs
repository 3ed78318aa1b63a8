//! The combinations of value types that a product takes. An operation carries its combination as a table of functions,
//! so that nothing but the loops is compiled for each.

use super::Operands;
use super::cpu::{self, Job};
use crate::backend::cpu::simd::{Isa, Stored};
use crate::base::{C32, C64, Element, Result, Scalar, bf16, f16};

/// The type of `alpha`, `beta` and the output: a `Scalar`, or `i32`, which wraps.
pub trait Number: Element {
    const UNIT: Self;
    fn conjugate(self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn multiply(self, other: Self) -> Self;
    /// `self · q + r`.
    fn multiply_add(self, q: Self, r: Self) -> Self;
}

impl<T: Scalar> Number for T {
    const UNIT: Self = T::ONE;

    #[inline(always)]
    fn conjugate(self) -> Self {
        self.conj()
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn multiply(self, other: Self) -> Self {
        self.times(other)
    }

    #[inline(always)]
    fn multiply_add(self, q: Self, r: Self) -> Self {
        self.times_plus(q, r)
    }
}

impl Number for i32 {
    const UNIT: Self = 1;

    #[inline(always)]
    fn conjugate(self) -> Self {
        self
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn multiply(self, other: Self) -> Self {
        self.wrapping_mul(other)
    }

    #[inline(always)]
    fn multiply_add(self, q: Self, r: Self) -> Self {
        self.wrapping_mul(q).wrapping_add(r)
    }
}

/// A type whose every value `T` holds exactly.
pub trait Widen<T>: Element {
    fn widen(self) -> T;
}

impl<T: Element> Widen<T> for T {
    #[inline(always)]
    fn widen(self) -> T {
        self
    }
}

macro_rules! widenings {
    ($($from:ty => $to:ty: |$value:ident| $wide:expr),+ $(,)?) => {
        $(impl Widen<$to> for $from {
            #[inline(always)]
            fn widen(self) -> $to {
                let $value = self;
                $wide
            }
        })+
    };
}

widenings! {
    i8 => i32: |value| value.into(),
    i8 => f32: |value| value.into(),
    f16 => f32: |value| value.into(),
    bf16 => f32: |value| Stored::widen(value, Isa::PORTABLE),
    f32 => f64: |value| value.into(),
    f32 => C32: |value| value.into(),
    f64 => C64: |value| value.into(),
    C32 => C64: |value| C64::new(value.re.into(), value.im.into()),
}

/// A type that has tuned loops, where both A and B hold it: a `Scalar`, or a 16-bit type, which is summed in `f32`.
pub trait Tuned: Stored + Widen<Self::Wide> {}

impl<S: Stored + Widen<S::Wide>> Tuned for S {}

/// The types of A and B in a product that computes in `T`.
pub struct Types<T: 'static> {
    /// Their sizes in bytes.
    pub sizes: [usize; 2],
    /// Their names in kernels.
    pub names: [&'static str; 2],
    /// Multiplies operands that meet the conditions of `Job::new`. Gives false if it met a bad offset or index.
    pub on_cpu: unsafe fn(&Operands, T, T) -> Result<bool>,
}

/// The `Types` for values `$A` and `$B`, whose jobs `$multiply` takes.
macro_rules! types {
    ($A:ty, $B:ty, $multiply:path) => {
        Types {
            sizes: [size_of::<$A>(), size_of::<$B>()],
            names: [<$A>::CUDA, <$B>::CUDA],
            // SAFETY: `on_cpu` is an unsafe function with the conditions of `Job::new`, for these very types.
            on_cpu: |of, alpha, beta| $multiply(&mut unsafe { Job::<_, $A, $B>::new(*of, alpha, beta) }),
        }
    };
}

impl<T: Scalar> Types<T> {
    pub const UNIFORM: Self = Self::tuned::<T>();

    pub const fn tuned<S: Tuned<Wide = T>>() -> Self {
        types!(S, S, cpu::uniform)
    }

    /// Only A has another type.
    pub const fn widening<A: Widen<T>>() -> Self {
        types!(A, T, cpu::widening)
    }
}

impl<T: Number> Types<T> {
    pub const fn of<A: Widen<T>, B: Widen<T>>() -> Self {
        types!(A, B, cpu::mixed)
    }
}

/// Evaluates a `Result` with `$types` as the `Types` for the tags of A, B and the output, which is computed in its own.
macro_rules! with_types {
    ($tags:expr, $types:ident => $body:expr) => {
        with_types!(@table $tags, $types, $body,
            (F32, F32, F32) => Types::<f32>::UNIFORM,
            (F64, F64, F64) => Types::<f64>::UNIFORM,
            (C32, C32, C32) => Types::<C32>::UNIFORM,
            (C64, C64, C64) => Types::<C64>::UNIFORM,
            (F16, F16, F32) => Types::<f32>::tuned::<$crate::base::f16>(),
            (Bf16, Bf16, F32) => Types::<f32>::tuned::<$crate::base::bf16>(),
            (I8, I8, I32) => Types::<i32>::of::<i8, i8>(),
            (I8, I8, F32) => Types::<f32>::of::<i8, i8>(),
            (F32, F64, F64) => Types::<f64>::widening::<f32>(),
            (F32, C32, C32) => Types::<C32>::widening::<f32>(),
            (F64, C64, C64) => Types::<C64>::widening::<f64>(),
            (C32, C64, C64) => Types::<C64>::widening::<C32>()
        )
    };
    (@table $tags:expr, $types:ident, $body:expr, $(($a:ident, $b:ident, $c:ident) => $table:expr),+) => {
        match $tags {
            $((DataType::$a, DataType::$b, DataType::$c) => {
                let $types = const { &$table };
                $body
            })+
            (a, b, c) => Err(error!(NotImplemented, "multiplying {a:?} by {b:?} into {c:?} is not supported")),
        }
    };
}
