//! The fused multiply-add of SPIR-V, OpenCL and SYCL tool chains.
//!
//! Declared in `anysparse/spirv-functions.h`.

#[cfg(target_arch = "x86_64")]
mod mangled;

use crate::backend::cpu::simd::fma::scalar;
use crate::capi::prelude::*;
use crate::ops::fma;

export!(
    /// Sets `out[i] = a[i] * b[i] + c[i]` for each `i` below `n`, rounded once to nearest, ties to even. It runs where
    /// the arrays are, on the handle's stream. The type is `f16_r`, `bf16_r`, `f32_r` or `f64_r`; others give
    /// `not_implemented`. `out` may be any of the inputs. Other overlaps, and misaligned arrays, give `invalid_pointer`.
    fn anysparse_fma(
        handle: rocsparse_handle, data_type: rocsparse_datatype, n: i64, a: *const c_void, b: *const c_void,
        c: *const c_void, out: *mut c_void,
    ) -> rocsparse_status {
        fma::arrays(handle, data_type, n, a, b, c, out)
    }

    /// As `anysparse_fma`, for a short vector in host memory. It needs no handle, and runs on the calling thread.
    fn anysparse_fma_lanes(
        data_type: rocsparse_datatype, n: i64, a: *const c_void, b: *const c_void, c: *const c_void, out: *mut c_void,
    ) -> rocsparse_status {
        fma::lanes(data_type, n, a, b, c, out)
    }

    /// Gives `a * b + c`, rounded once.
    fn anysparse_fma_float(a: f32, b: f32, c: f32) -> f32 {
        Ok(scalar(a, b, c))
    }

    /// Gives `a * b + c`, rounded once.
    fn anysparse_fma_double(a: f64, b: f64, c: f64) -> f64 {
        Ok(scalar(a, b, c))
    }
);
