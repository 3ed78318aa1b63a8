//! What Graphcore's IPU builtins need from the library. Compilers disagree on how to pass short vectors, so those
//! travel as integers, with lane 0 in the lowest bits.
//!
//! Declared in `ipu/anysparse-ipu-library.h`.

use crate::math::ipu::{Function, float_class, half_class, on_worker};
use std::ffi::c_int;

export!(
    /// Writes `value` to register `index`. If there is no such register, the call changes nothing and leaves a message
    /// for `anysparse_last_error`.
    fn anysparse_ipu_uput(value: u32, index: c_int) -> () {
        on_worker(|worker| worker.put(value, index))
    }

    /// Reads register `index`. If there is no such register, the call returns 0 and leaves a message for
    /// `anysparse_last_error`.
    fn anysparse_ipu_uget(index: c_int) -> u32 {
        on_worker(|worker| worker.get(index))
    }

    /// Returns a code that says whether a half is NaN, infinite, zero, subnormal or normal.
    fn anysparse_ipu_f16class(x: u16) -> u16 {
        Ok(half_class(x))
    }

    /// Returns a code that says whether a float is NaN, infinite, zero, subnormal or normal.
    fn anysparse_ipu_f32class(x: f32) -> u16 {
        Ok(float_class(x))
    }

    /// Returns `|a| + |b|` in each lane, for vectors of two halves.
    fn anysparse_ipu_f16v2absadd(a: u32, b: u32) -> u32 {
        Ok(on_worker(|worker| worker.half2_absadd(a, b)))
    }

    /// Returns `|a| + |b|` in each lane, for vectors of four halves.
    fn anysparse_ipu_f16v4absadd(a: u64, b: u64) -> u64 {
        Ok(on_worker(|worker| worker.half4_absadd(a, b)))
    }

    /// Returns `|a| + |b|`.
    fn anysparse_ipu_f32absadd(a: f32, b: f32) -> f32 {
        Ok(on_worker(|worker| worker.float_absadd(a, b)))
    }

    /// Returns the sum of two halves, in single precision.
    fn anysparse_ipu_f16v2sum(x: u32) -> f32 {
        Ok(on_worker(|worker| worker.half2_sum(x)))
    }

    /// Returns the exponential of each of two halves.
    fn anysparse_ipu_f16v2exp(x: u32) -> u32 {
        Ok(on_worker(|worker| worker.half2_function(Function::Exp, x)))
    }

    /// Returns the exponential of a float.
    fn anysparse_ipu_f32exp(x: f32) -> f32 {
        Ok(on_worker(|worker| worker.float_function(Function::Exp, x)))
    }

    /// Returns the base-2 exponential of each of two halves.
    fn anysparse_ipu_f16v2exp2(x: u32) -> u32 {
        Ok(on_worker(|worker| worker.half2_function(Function::Exp2, x)))
    }

    /// Returns the base-2 exponential of a float.
    fn anysparse_ipu_f32exp2(x: f32) -> f32 {
        Ok(on_worker(|worker| worker.float_function(Function::Exp2, x)))
    }

    /// Returns the natural logarithm of each of two halves.
    fn anysparse_ipu_f16v2ln(x: u32) -> u32 {
        Ok(on_worker(|worker| worker.half2_function(Function::Ln, x)))
    }

    /// Returns the natural logarithm of a float.
    fn anysparse_ipu_f32ln(x: f32) -> f32 {
        Ok(on_worker(|worker| worker.float_function(Function::Ln, x)))
    }

    /// Returns the base-2 logarithm of each of two halves.
    fn anysparse_ipu_f16v2log2(x: u32) -> u32 {
        Ok(on_worker(|worker| worker.half2_function(Function::Log2, x)))
    }

    /// Returns the base-2 logarithm of a float.
    fn anysparse_ipu_f32log2(x: f32) -> f32 {
        Ok(on_worker(|worker| worker.float_function(Function::Log2, x)))
    }

    /// Returns the logistic function of each of two halves.
    fn anysparse_ipu_f16v2sigm(x: u32) -> u32 {
        Ok(on_worker(|worker| worker.half2_function(Function::Sigmoid, x)))
    }

    /// Returns the logistic function of a float.
    fn anysparse_ipu_f32sigm(x: f32) -> f32 {
        Ok(on_worker(|worker| worker.float_function(Function::Sigmoid, x)))
    }

    /// Returns the hyperbolic tangent of each of two halves.
    fn anysparse_ipu_f16v2tanh(x: u32) -> u32 {
        Ok(on_worker(|worker| worker.half2_function(Function::Tanh, x)))
    }

    /// Returns the hyperbolic tangent of a float.
    fn anysparse_ipu_f32tanh(x: f32) -> f32 {
        Ok(on_worker(|worker| worker.float_function(Function::Tanh, x)))
    }

    /// Adds `x[0] * y[0] + x[1] * y[1]` to accumulator 0, where `x` and `y` each hold two halves.
    fn anysparse_ipu_f16v2cmac(x: u32, y: u32) -> () {
        on_worker(|worker| worker.half2_cmac(x, y));
        Ok(())
    }

    /// Multiplies two vectors of four halves, lane by lane. The call adds the products of lanes 0 and 1 to accumulator
    /// 0, and those of lanes 2 and 3 to accumulator 2.
    fn anysparse_ipu_f16v4cmac(x: u64, y: u64) -> () {
        on_worker(|worker| worker.half4_cmac(x, y));
        Ok(())
    }

    /// Shifts two halves into a chain of eight accumulators, and returns the two values that are shifted out. Bit 0 of
    /// `flags` selects the odd-numbered accumulators, and bit 1 selects the second set of 16. If `flags` is outside [0,
    /// 4096), the call changes nothing, returns 0, and leaves a message for `anysparse_last_error`.
    fn anysparse_ipu_f16v2gina(x: u32, flags: c_int) -> u32 {
        on_worker(|worker| worker.half2_gina(x, flags))
    }

    /// Does the same as `anysparse_ipu_f16v2gina`, for two floats.
    fn anysparse_ipu_f32v2gina(x: u64, flags: c_int) -> u64 {
        on_worker(|worker| worker.float2_gina(x, flags))
    }

    /// Keeps each of four halves with probability `threshold` / 65536, and sets it to zero otherwise.
    fn anysparse_ipu_f16v4rmask(x: u64, threshold: u32) -> u64 {
        Ok(on_worker(|worker| worker.random_mask::<16>(x, threshold)))
    }

    /// Keeps each of two floats with probability `threshold` / 65536, and sets it to zero otherwise.
    fn anysparse_ipu_f32v2rmask(x: u64, threshold: u32) -> u64 {
        Ok(on_worker(|worker| worker.random_mask::<32>(x, threshold)))
    }
);
