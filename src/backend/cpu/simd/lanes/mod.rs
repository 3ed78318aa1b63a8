//! Vectors of values, so that a kernel is written once for every value type and instruction set. Each lane rounds as
//! `Scalar` does.
//!
//! An architecture implements `Lanes` in a module of its own, which also gives the three names imported below.

#[macro_use]
mod available;
#[macro_use]
mod registers;
#[cfg(target_arch = "aarch64")]
mod neon;
mod single;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use available::Available;
pub use single::{Single, pivot_size};
#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2 as UpTo32Bytes, Avx512 as UpTo64Bytes, stream_16_bytes};
#[cfg(target_arch = "aarch64")]
pub use {neon::Neon as UpTo32Bytes, neon::Neon as UpTo64Bytes, single::copy_16_bytes as stream_16_bytes};

use crate::backend::cpu::simd::{Isa, Stored};
use crate::base::{Ptr, Scalar};

/// The most lanes of any vector.
pub const MOST_LANES: usize = 16;

/// A vector exists only on a CPU that has its instructions. So making one is `unsafe`, unless it is done through
/// `Available`, and arithmetic is safe. It is fast only when inlined into `with_lanes!` or `Available::run`.
///
/// A method that takes an address needs `lanes` elements of host memory there, from 1 to `LANES`. Memory beyond them is
/// not touched, and reads as zero.
///
/// # Safety
/// `is_enabled` gives true only if the CPU has the instructions, and `LANES` is at most `MOST_LANES`.
pub unsafe trait Lanes: Copy + Send + Sync {
    type Value: Scalar;
    const LANES: usize;

    /// Whether the CPU has the instructions, and `ANYSPARSE_SIMD` allows them.
    fn is_enabled() -> bool;
    /// See `Available::run`.
    fn run<R>(available: Available<Self>, kernel: impl FnOnce() -> R) -> R;
    /// See `Available::isa`.
    fn isa(available: Available<Self>) -> Isa;

    unsafe fn splat(value: Self::Value) -> Self;
    /// `part` in the real and the imaginary parts alike.
    unsafe fn splat_part(part: <Self::Value as Scalar>::Real) -> Self;
    unsafe fn load(from: Ptr<Self::Value>, lanes: usize) -> Self;
    unsafe fn store(self, to: Ptr<Self::Value>, lanes: usize);

    /// `load` for a constant number of lanes, some of which need no mask.
    #[inline(always)]
    unsafe fn load_fixed(from: Ptr<Self::Value>, lanes: usize) -> Self {
        // SAFETY: `load` has the same conditions.
        unsafe { Self::load(from, lanes) }
    }

    /// `load` for a row of the caller's that may be read many times. A masked load is a hundred times slower if the
    /// lanes that it leaves out lie in a page that was never touched, so this one keeps them out of the next page.
    #[inline(always)]
    unsafe fn load_row(from: Ptr<Self::Value>, lanes: usize) -> Self {
        // SAFETY: both loads touch only the `lanes` elements that the caller vouches for.
        unsafe {
            if overhangs_page(from.cast(), lanes * size_of::<Self::Value>(), size_of::<Self>()) {
                Self::load_before(from, lanes)
            } else {
                Self::load(from, lanes)
            }
        }
    }

    /// `load` through a vector that ends where the lanes do.
    unsafe fn load_before(from: Ptr<Self::Value>, lanes: usize) -> Self;

    /// `load` for any count, 0 and more than `LANES` too, which need not branch on it. The count is below 2²⁹.
    unsafe fn load_up_to(from: Ptr<Self::Value>, count: usize) -> Self;

    /// `load_row` for elements that may be stored in 16 bits, and need no alignment.
    unsafe fn load_widened<S: Stored<Wide = Self::Value>>(from: Ptr<S>, lanes: usize) -> Self;

    /// `store` for elements that may be stored in 16 bits, and need no alignment.
    unsafe fn store_narrowed<S: Stored<Wide = Self::Value>>(self, to: Ptr<S>, lanes: usize);

    /// Stores past the caches, at an address aligned to the vector's size. See `simd::finish_streaming`.
    unsafe fn stream(self, to: Ptr<Self::Value>);

    /// Loads each lane from its own address.
    unsafe fn collect(address: impl Fn(usize) -> Ptr<Self::Value>) -> Self;

    /// `collect` for elements that may be stored in 16 bits.
    unsafe fn collect_widened<S: Stored<Wide = Self::Value>>(address: impl Fn(usize) -> Ptr<S>) -> Self;

    /// `load` for elements that may be stored in 16 bits.
    unsafe fn load_stored<S: Stored<Wide = Self::Value>>(from: Ptr<S>, lanes: usize) -> Self;

    /// The element at `from`, in every lane.
    #[inline(always)]
    unsafe fn splat_stored<S: Stored<Wide = Self::Value>>(from: Ptr<S>) -> Self {
        // SAFETY: only that element is read, and a wider `S` is the value type itself.
        unsafe { if const { S::IS_HALF } { Self::collect_widened(|_| from) } else { Self::splat(from.cast().get(0)) } }
    }

    /// The element at `from`, converted with the vector's instructions.
    #[inline(always)]
    unsafe fn get_stored<S: Stored<Wide = Self::Value>>(from: Ptr<S>) -> Self::Value {
        // SAFETY: the caller vouches for the element and the instructions.
        unsafe { from.get(0).widen_alone(Self::isa(Available::assumed())) }
    }

    fn conj(self) -> Self;
    fn negated(self) -> Self;
    /// Zero in each lane whose bit is clear. The lowest bit is the first lane's.
    fn only(self, lanes: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn times_plus(self, q: Self, r: Self) -> Self;

    /// `self / divisor`, for operands of any size. Complex vectors multiply by the reciprocal, which the compiler shares
    /// between quotients, so their last bits differ from `Scalar`'s. Real ones divide, since that extra rounding shows in
    /// single-precision residuals.
    fn over(self, divisor: Self) -> Self;

    /// The larger of two real values, or NaN if either is.
    fn max_or_nan(self, other: Self) -> Self;

    /// `then` in the lanes where `self` has a larger `pivot_size` than `other`, and `otherwise` in the rest.
    fn if_larger(self, other: Self, then: Self, otherwise: Self) -> Self;

    /// Each complex value with its real and imaginary parts swapped.
    fn crossed(self) -> Self;

    /// `times_plus` on the real parts and on the imaginary parts, each by themselves.
    fn times_plus_by_parts(self, q: Self, r: Self) -> Self;

    /// The absolute value of each part.
    fn abs_by_parts(self) -> Self;

    /// The larger of each two parts, or `other`'s if either is NaN.
    fn max_by_parts(self, other: Self) -> Self;

    /// The first lane in which a part is at least `other`'s, and neither is NaN.
    fn first_at_least(self, other: Self) -> Option<usize>;

    /// The sum of the lanes.
    fn sum(self) -> Self::Value;

    /// The lanes of both vectors in turn: those of their first halves, then those of their second.
    fn interleave(self, other: Self) -> [Self; 2];

    /// Lane `i` is the sum of the lanes of vector `i`.
    #[inline(always)]
    fn sums(mut square: [Self; MOST_LANES]) -> Self {
        macro_rules! rounds {
            ($($half:literal),+) => {
                $(for i in 0..if const { Self::LANES > $half } { $half } else { 0 } {
                    let [low, high] = square[i].interleave(square[i + $half]);
                    square[i] = low.plus(high);
                })+
            };
        }
        rounds!(8, 4, 2, 1);
        square[0]
    }

    /// Transposes the square of values in the first `LANES` vectors.
    #[inline(always)]
    fn transpose(square: &mut [Self; MOST_LANES]) {
        macro_rules! rounds {
            ($($from:literal),+) => {
                $(if const { Self::LANES >= $from } {
                    let before = *square;
                    for i in 0..Self::LANES / 2 {
                        [square[2 * i], square[2 * i + 1]] = before[i].interleave(before[i + Self::LANES / 2]);
                    }
                })+
            };
        }
        rounds!(2, 4, 8, 16);
    }
}

/// The smallest page of any CPU that has masked loads.
pub const PAGE: usize = 4096;

/// Whether a vector of `bytes` at `start` reaches into a page that its first `used` bytes do not.
#[inline(always)]
pub fn overhangs_page(start: Ptr<u8>, used: usize, bytes: usize) -> bool {
    #[cold]
    fn unlikely() {}
    let overhangs = start.at(bytes - 1).addr() % PAGE < bytes - used;
    if overhangs {
        unlikely();
    }
    overhangs
}
