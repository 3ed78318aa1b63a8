//! Values that arrays hold in one type, and that arithmetic takes in another.

use super::Isa;
use crate::base::{Element, Scalar, bf16, f16};
use half::slice::HalfFloatSliceExt;
#[cfg(target_arch = "x86_64")]
use std::arch::{asm, x86_64::*};

/// The 16-bit types are worked on in `f32`, and the others as they are.
pub trait Stored: Element {
    type Wide: Scalar;
    const IS_HALF: bool = size_of::<Self>() == 2;

    fn widen(self, isa: Isa) -> Self::Wide;
    fn narrow(wide: Self::Wide, isa: Isa) -> Self;

    /// `widen` in a loop so short that one conversion must not wait for the last.
    #[inline(always)]
    fn widen_alone(self, isa: Isa) -> Self::Wide {
        self.widen(isa)
    }

    #[inline(always)]
    fn scale(values: &mut [Self], factor: Self::Wide) {
        for value in values {
            *value = Self::narrow(value.widen(Isa::PORTABLE).times(factor), Isa::PORTABLE);
        }
    }
}

impl<T: Scalar> Stored for T {
    type Wide = T;

    #[inline(always)]
    fn widen(self, _: Isa) -> T {
        self
    }

    #[inline(always)]
    fn narrow(wide: T, _: Isa) -> T {
        wide
    }
}

/// The `half` crate's own conversions look for F16C at every value.
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
impl Stored for f16 {
    type Wide = f32;

    #[inline(always)]
    fn widen(self, isa: Isa) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if isa.has_vectors() {
            // SAFETY: every level with vectors includes F16C.
            return unsafe { _mm_cvtss_f32(_mm_cvtph_ps(_mm_cvtsi32_si128(self.to_bits().into()))) };
        }
        self.to_f32()
    }

    #[inline(always)]
    fn narrow(wide: f32, isa: Isa) -> Self {
        #[cfg(target_arch = "x86_64")]
        if isa.has_vectors() {
            // SAFETY: every level with vectors includes F16C.
            let bits = unsafe { _mm_extract_epi16::<0>(_mm_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(_mm_set1_ps(wide))) };
            return Self::from_bits(bits as u16);
        }
        Self::from_f32(wide)
    }

    /// The compiler would load the value into part of the register that holds the last result.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn widen_alone(self, isa: Isa) -> f32 {
        if !isa.has_vectors() {
            return self.to_f32();
        }
        let (bits, wide) = (u32::from(self.to_bits()), &mut 0.0);
        // SAFETY: every level with vectors includes F16C.
        unsafe {
            asm!("vmovd {0}, {1:e}", "vcvtph2ps {0}, {0}", out(xmm_reg) *wide, in(reg) bits, options(pure, nomem, nostack))
        };
        *wide
    }

    /// Only whole slices are converted with vector instructions.
    #[inline(always)]
    fn scale(values: &mut [Self], factor: f32) {
        let mut room = [0.0; 512];
        for part in values.chunks_mut(room.len()) {
            let wide = &mut room[..part.len()];
            part.convert_to_f32_slice(wide);
            f32::scale(wide, factor);
            part.convert_from_f32_slice(wide);
        }
    }
}

/// The `half` crate's own conversions branch, which keeps a loop from vectorising.
impl Stored for bf16 {
    type Wide = f32;

    #[inline(always)]
    fn widen(self, _: Isa) -> f32 {
        f32::from_bits(u32::from(self.to_bits()) << 16)
    }

    /// A NaN is not rounded, since the carry could make it a number.
    #[inline(always)]
    fn narrow(wide: f32, _: Isa) -> Self {
        let bits = wide.to_bits();
        let rounded = if wide.is_nan() { bits | 1 << 22 } else { bits + 0x7FFF + (bits >> 16 & 1) };
        Self::from_bits((rounded >> 16) as u16)
    }
}
