//! The fused multiply-add of SPIR-V, OpenCL and SYCL tool chains.
//!
//! Declared in `anysparse/spirv-functions.h`.

#[cfg(target_arch = "x86_64")]
mod mangled;

use crate::backend::cpu::simd::fma::scalar;
use crate::capi::prelude::*;
use crate::ops::fma;

export!(
    /// Sets `out[i] = a[i] * b[i] + c[i]` for each `i` below `n`. Each result is rounded once, to nearest with ties to
    /// even. The call runs on the device that holds the arrays, on the handle's stream.
    ///
    /// `data_type` must be `f16_r`, `bf16_r`, `f32_r` or `f64_r`, or the call returns `not_implemented`. `out` may be
    /// the same array as any of the inputs. If it partly overlaps an input, or if an array is not aligned for its type,
    /// the call returns `invalid_pointer`.
    fn anysparse_fma(
        handle: rocsparse_handle, data_type: rocsparse_datatype, n: i64, a: *const c_void, b: *const c_void,
        c: *const c_void, out: *mut c_void,
    ) -> rocsparse_status {
        fma::arrays(handle, data_type, n, a, b, c, out)
    }

    /// Computes the same as `anysparse_fma`, for a short vector in host memory. The call needs no handle, and runs on
    /// the calling thread.
    fn anysparse_fma_lanes(
        data_type: rocsparse_datatype, n: i64, a: *const c_void, b: *const c_void, c: *const c_void, out: *mut c_void,
    ) -> rocsparse_status {
        fma::lanes(data_type, n, a, b, c, out)
    }

    /// Returns `a * b + c`, rounded once.
    fn anysparse_fma_float(a: f32, b: f32, c: f32) -> f32 {
        Ok(scalar(a, b, c))
    }

    /// Returns `a * b + c`, rounded once.
    fn anysparse_fma_double(a: f64, b: f64, c: f64) -> f64 {
        Ok(scalar(a, b, c))
    }
);
