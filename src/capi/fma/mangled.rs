//! The overloads of `__spirv_ocl_fma` and `__clc_fma`, under their C++ names.
//!
//! Twelve are left out: `ushort3`, and those wider than 128 bits. Callers pass them in different places, by compiler and
//! by flags, and a link error is better than wrong numbers. The header and the IR file define them instead.

use crate::backend::cpu::simd::fma::registers::{BothWays, both_ways, floats, scalar, shorts};
use crate::base::{bf16, f16};
use crate::capi::boundary;
use std::arch::x86_64::__m128;

// SAFETY: zeros are floats.
const ZERO: __m128 = unsafe { std::mem::zeroed() };

plain_replies!(__m128 = ZERO, BothWays = BothWays::default());

/// Defines an export for each `"symbol": carrier = function`.
macro_rules! overloads {
    ($($symbol:literal: $carrier:ident = $function:expr,)+) => {
        $(overloads!(@one $symbol $carrier $function);)+
    };
    (@one $symbol:literal BothWays $function:expr) => {
        overloads!(@define $symbol (a: u32, b: u32, c: u32, x: f32, y: f32, z: f32) BothWays $function([a, b, c], [x, y, z]));
    };
    (@one $symbol:literal $carrier:ident $function:expr) => {
        overloads!(@define $symbol (a: $carrier, b: $carrier, c: $carrier) $carrier $function(a, b, c));
    };
    (@define $symbol:literal $parameters:tt $reply:ident $body:expr) => {
        const _: () = {
            #[unsafe(export_name = $symbol)]
            #[allow(improper_ctypes_definitions, reason = "`__m128` travels in a vector register, as in C")]
            extern "C" fn overload $parameters -> $reply {
                boundary::call($symbol, #[inline(always)] move || Ok($body))
            }
        };
    };
}

overloads! {
    "_Z15__spirv_ocl_fmafff": f32 = scalar,
    "_Z15__spirv_ocl_fmaDv2_fS_S_": f64 = floats::<f32, 2, _>,
    "_Z15__spirv_ocl_fmaDv3_fS_S_": __m128 = floats::<f32, 3, _>,
    "_Z15__spirv_ocl_fmaDv4_fS_S_": __m128 = floats::<f32, 4, _>,
    "_Z15__spirv_ocl_fmaddd": f64 = scalar,
    "_Z15__spirv_ocl_fmaDv2_dS_S_": __m128 = floats::<f64, 2, _>,
    "_Z15__spirv_ocl_fmaDhDhDh": f32 = shorts::<f16, _>,
    "_Z15__spirv_ocl_fmaDv3_DhS_S_": f64 = shorts::<f16, _>,
    "_Z15__spirv_ocl_fmaDv4_DhS_S_": f64 = shorts::<f16, _>,
    "_Z15__spirv_ocl_fmaDv8_DhS_S_": __m128 = shorts::<f16, _>,
    "_Z15__spirv_ocl_fmaDF16_DF16_DF16_": f32 = shorts::<f16, _>,
    "_Z15__spirv_ocl_fmaDv3_DF16_S_S_": f64 = shorts::<f16, _>,
    "_Z15__spirv_ocl_fmaDv4_DF16_S_S_": f64 = shorts::<f16, _>,
    "_Z15__spirv_ocl_fmaDv8_DF16_S_S_": __m128 = shorts::<f16, _>,
    "_Z9__clc_fmattt": u16 = shorts::<bf16, _>,
    "_Z9__clc_fmaDv4_tS_S_": f64 = shorts::<bf16, _>,
    "_Z9__clc_fmaDv8_tS_S_": __m128 = shorts::<bf16, _>,
    "_Z9__clc_fmajjj": u32 = shorts::<bf16, _>,
    "_Z9__clc_fmaDv2_jS_S_": f64 = shorts::<bf16, _>,
    "_Z9__clc_fmaDv3_jS_S_": __m128 = shorts::<bf16, _>,
    "_Z9__clc_fmaDv4_jS_S_": __m128 = shorts::<bf16, _>,
    "_Z15__spirv_ocl_fmaDv2_DhS_S_": BothWays = both_ways::<f16>,
    "_Z15__spirv_ocl_fmaDv2_DF16_S_S_": BothWays = both_ways::<f16>,
    "_Z9__clc_fmaDv2_tS_S_": BothWays = both_ways::<bf16>,
}
