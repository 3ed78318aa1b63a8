//! The fused multiply-add, rounded once, for CPUs with no instruction for it.
//!
//! Rounding to nearest twice, first to a wider type, goes wrong when the first rounding lands on a tie of the second.
//! So the first rounding here is to odd: an inexact result takes whichever neighbour has its lowest bit set, and that
//! is never a tie. The code has no branches, so that loops over it vectorise. It needs the default floating-point mode.

use crate::base::{bf16, f16};

/// A floating-point format.
pub trait Fused: Copy {
    /// `a · b + c`, rounded once to nearest, ties to even.
    fn fused(a: Self, b: Self, c: Self) -> Self;
}

impl Fused for f16 {
    #[inline(always)]
    fn fused(a: Self, b: Self, c: Self) -> Self {
        Self::from_bits(narrow::<10>(odd(widen(a), widen(b), widen(c))))
    }
}

impl Fused for bf16 {
    #[inline(always)]
    fn fused(a: Self, b: Self, c: Self) -> Self {
        let widen = |x: Self| f32::from_bits(u32::from(x.to_bits()) << 16);
        Self::from_bits(narrow::<7>(odd(widen(a), widen(b), widen(c))))
    }
}

impl Fused for f32 {
    #[inline(always)]
    fn fused(a: Self, b: Self, c: Self) -> Self {
        // Which payload survives is the compiler's choice, and may differ between a vector loop and its remainder.
        let result = odd(a, b, c) as Self;
        if result.is_nan() { Self::NAN } else { result }
    }
}

impl Fused for f64 {
    #[inline(always)]
    fn fused(a: Self, b: Self, c: Self) -> Self {
        libm::fma(a, b, c)
    }
}

/// `a · b + c`, rounded to odd. The product is exact, and Knuth's two-sum gives what the addition lost.
#[inline(always)]
fn odd(a: f32, b: f32, c: f32) -> f64 {
    let (product, c) = (f64::from(a) * f64::from(b), f64::from(c));
    let sum = product + c;
    let c_part = sum - product;
    let lost = (product - (sum - c_part)) + (c - c_part);
    let toward_zero = sum.to_bits().wrapping_sub((sum.to_bits() ^ lost.to_bits()) >> 63);
    // An infinite sum makes `lost` a NaN, which fails the comparison.
    if lost.abs() > 0.0 { f64::from_bits(toward_zero | 1) } else { sum }
}

/// The `half` crate's conversions branch, and on some CPUs narrow an `f64` by way of `f32`.
#[inline(always)]
fn widen(x: f16) -> f32 {
    const REBIAS: f32 = (1u128 << (127 - 15)) as f32;
    let (sign, magnitude) = (u32::from(x.to_bits() & 0x8000), u32::from(x.to_bits() & 0x7FFF));
    let not_finite = if magnitude >= 0x7C00 { f32::INFINITY.to_bits() } else { 0 };
    f32::from_bits((f32::from_bits(magnitude << 13) * REBIAS).to_bits() | not_finite | sign << 16)
}

/// Rounds to nearest, ties to even, in the 16-bit format that stores `FRACTION` bits of its significand.
#[inline(always)]
fn narrow<const FRACTION: u64>(x: f64) -> u16 {
    let bias = (1 << (14 - FRACTION)) - 1;
    let (least_normal, overflow) = (f64::from_bits((1024 - bias) << 52), f64::from_bits((1024 + bias) << 52));
    let magnitude = if x.abs() < overflow { x.abs() } else { overflow };
    let binade = if magnitude > least_normal { magnitude } else { least_normal }.to_bits() & f64::INFINITY.to_bits();
    // The last place of this number is the format's, so adding it rounds and leaves the significand in the low bits.
    let shifter = f64::from_bits(binade + ((52 - FRACTION) << 52));
    let significand = (magnitude + shifter).to_bits() - shifter.to_bits();
    let bits = ((binade - least_normal.to_bits()) >> (52 - FRACTION)) + significand;
    (if x.is_nan() { 0x7FFF } else { bits | (x.to_bits() >> 48 & 0x8000) }) as u16
}
