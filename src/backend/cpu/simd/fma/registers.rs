//! The fused multiply-add of values that arrive in x86-64 registers.
//!
//! Stable Rust has no `_Float16` and no short vectors. So each value comes in a carrier, a type that the calling
//! convention puts in the same register, and fills its low bits.

use super::{FloatFormat, FmaPtr, avx512::Short};
use crate::backend::cpu::simd::{self, SimdLevel};
use crate::base::Ptr;
use crate::math::fma::Fused;
use std::arch::{
    asm,
    x86_64::{__m128, __m128i, _mm_setzero_si128},
};
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A format that has a scalar instruction.
pub trait Native: Fused {
    /// # Safety
    /// The CPU has FMA.
    unsafe fn instruction(a: Self, b: Self, c: Self) -> Self;
}

/// Assembly, because a function with its own target features could not be inlined into an export.
macro_rules! native {
    ($($type:ty: $instruction:literal),+) => {
        $(impl Native for $type {
            #[inline(always)]
            unsafe fn instruction(mut a: Self, b: Self, c: Self) -> Self {
                // SAFETY: arithmetic on registers, by an instruction that `scalar` has found the CPU to have.
                unsafe {
                    asm!(
                        concat!($instruction, " {}, {}, {}"),
                        inout(xmm_reg) a, in(xmm_reg) b, in(xmm_reg) c,
                        options(nomem, nostack, preserves_flags),
                    )
                };
                a
            }
        })+
    };
}

native!(f32: "vfmadd213ss", f64: "vfmadd213sd");

/// Set by the first call that finds the instruction. Unlike `simd::level`, it costs an export no stack frame.
static HAS_INSTRUCTION: AtomicBool = AtomicBool::new(false);

/// Runs in the caller's floating-point mode, as C's `fma` does: reading the mode would cost more than the arithmetic.
#[inline(always)]
pub fn scalar<T: Native>(a: T, b: T, c: T) -> T {
    // SAFETY: the flag says that the CPU has it.
    if HAS_INSTRUCTION.load(Relaxed) { unsafe { T::instruction(a, b, c) } } else { undecided(a, b, c) }
}

/// It cannot unwind, so an export may jump to it.
#[cold]
#[inline(never)]
extern "C" fn undecided<T: Native>(a: T, b: T, c: T) -> T {
    if simd::level() == SimdLevel::Portable {
        return T::fused(a, b, c);
    }
    HAS_INSTRUCTION.store(true, Relaxed);
    scalar(a, b, c)
}

/// # Safety
/// The type has no padding, can hold any bits, and is at most 16 bytes long.
pub unsafe trait Carrier: Copy {}

macro_rules! carriers {
    ($($type:ty),+) => {
        // SAFETY: numbers, and a vector of them.
        $(unsafe impl Carrier for $type {})+
    };
}

carriers!(u16, u32, f32, f64, __m128);

/// A register that holds the carrier, filled out with zeros.
#[inline(always)]
fn filled<C: Carrier>(carrier: C) -> __m128i {
    // SAFETY: a carrier fits in a register, and both can hold any bits.
    unsafe {
        let mut register = _mm_setzero_si128();
        Ptr::new(&raw mut register).set(0, carrier);
        register
    }
}

#[inline(always)]
fn carried<C: Carrier>(register: __m128i) -> C {
    // SAFETY: as in `filled`.
    unsafe { mem::transmute_copy(&register) }
}

/// Runs `work` on a whole register's worth of `T` from each carrier.
#[inline(always)]
fn in_memory<T, C: Carrier>(carriers: [C; 3], work: impl FnOnce(&FmaPtr<T>)) -> C {
    let mut registers = carriers.map(filled);
    let [a, b, c] = registers.each_mut().map(|register| Ptr::new(&raw mut *register));
    work(&FmaPtr { n: size_of::<__m128>() / size_of::<T>(), a, b, c, out: a });
    carried(registers[0])
}

/// `N` elements of `f32` or `f64`. The carrier's other bits may be anything, so no arithmetic touches them.
#[inline(always)]
pub fn floats<T: Native, const N: usize, C: Carrier>(a: C, b: C, c: C) -> C {
    in_memory::<T, C>([a, b, c], |&FmaPtr { n, a, b, c, out }| {
        for i in 0..N.min(n) {
            // SAFETY: the registers hold `n` elements.
            unsafe { out.set(i, scalar(a.get(i), b.get(i), c.get(i))) };
        }
    })
}

/// Any number of elements of a 16-bit format. A whole register of them costs no more than one.
#[inline(always)]
pub fn shorts<T: FloatFormat + Short, C: Carrier>(a: C, b: C, c: C) -> C {
    // SAFETY: the flag says that the CPU has the features.
    if HAS_AVX512.load(Relaxed) { unsafe { quick_shorts::<T, C>(a, b, c) } } else { any_shorts::<T, C>(a, b, c) }
}

/// As `HAS_INSTRUCTION`.
static HAS_AVX512: AtomicBool = AtomicBool::new(false);

/// Reading the floating-point mode would take longer than all of this.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[allow(improper_ctypes_definitions, reason = "carriers travel in registers, as in C")]
extern "C" fn quick_shorts<T: FloatFormat + Short, C: Carrier>(a: C, b: C, c: C) -> C {
    // SAFETY: this function has the features.
    match unsafe { T::in_any_mode([filled(a), filled(b), filled(c)]) } {
        Some(result) => carried(result),
        None => any_shorts::<T, C>(a, b, c),
    }
}

#[inline(never)]
#[allow(improper_ctypes_definitions, reason = "carriers travel in registers, as in C")]
extern "C" fn any_shorts<T: FloatFormat, C: Carrier>(a: C, b: C, c: C) -> C {
    if simd::level() == SimdLevel::Avx512 && !HAS_AVX512.load(Relaxed) {
        HAS_AVX512.store(true, Relaxed);
    }
    // SAFETY: `in_memory` gives aligned arrays on the stack, of which the output is the first.
    in_memory::<T, C>([a, b, c], |all| unsafe { all.view_mut().run_short() })
}

/// A result in both `rax` and `xmm0`.
#[derive(Default)]
#[repr(C)]
pub struct BothWays(u64, f64);

/// Two elements of a 16-bit format, which some compilers pass in integer registers and others in vector registers.
/// Only the caller knows which, so this answers both.
#[inline(always)]
pub fn both_ways<T: FloatFormat + Short>(integers: [u32; 3], vectors: [f32; 3]) -> BothWays {
    let both = |i: usize| f64::from_bits(u64::from(integers[i]) << 32 | u64::from(vectors[i].to_bits()));
    let result = shorts::<T, _>(both(0), both(1), both(2));
    BothWays(result.to_bits() >> 32, result)
}
