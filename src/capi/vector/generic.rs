//! Operations between a sparse and a dense vector descriptor, apart from the gather.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::vector::{axpyi, doti, roti, sctr};

export!(
    /// Computes `y = beta * y + alpha * x` for the four floating-point types, and for f16 and bf16 with f32 scalars.
    /// `beta` 0 overwrites `y`, NaN included. An index outside `y` gives `invalid_value`: at once on the CPU, with `y`
    /// unchanged; from the next wait on a GPU.
    fn rocsparse_axpby(
        handle: rocsparse_handle, alpha: ScalarPtr<c_void>, x: rocsparse_const_spvec_descr, beta: ScalarPtr<c_void>,
        y: rocsparse_dnvec_descr,
    ) -> rocsparse_status {
        axpyi::generic(handle, alpha, x, beta, y)
    }

    /// Writes the values of `x` to `y` at its indices, for any one data type. Indices are checked as in `rocsparse_axpby`.
    #[float_mode(callers)]
    fn rocsparse_scatter(
        handle: rocsparse_handle, x: rocsparse_const_spvec_descr, y: rocsparse_dnvec_descr,
    ) -> rocsparse_status {
        sctr::generic(handle, x, y)
    }

    /// Rotates as `rocsparse_sroti` does, for the four floating-point types. `c` and `s` have the vectors' type and are
    /// not conjugated. Indices are checked as in `rocsparse_axpby`.
    fn rocsparse_rot(
        handle: rocsparse_handle, c: ScalarPtr<c_void>, s: ScalarPtr<c_void>, x: rocsparse_spvec_descr,
        y: rocsparse_dnvec_descr,
    ) -> rocsparse_status {
        roti::generic(handle, c, s, x, y)
    }

    /// Gives the dot product of `x` and `y`, with `x` conjugated if `trans` says so. `result` has `compute_type`: that
    /// of floating-point vectors, f32 for f16 and bf16 ones, i32 or f32 for i8 ones. With a null `temp_buffer` it only
    /// writes `buffer_size`. Indices are checked as in `rocsparse_axpby`.
    fn rocsparse_spvv(
        handle: rocsparse_handle, trans: rocsparse_operation, x: rocsparse_const_spvec_descr,
        y: rocsparse_const_dnvec_descr, result: *mut c_void, compute_type: rocsparse_datatype, buffer_size: Out<usize>,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        doti::generic(handle, trans, x, y, result, compute_type, buffer_size, temp_buffer)
    }
);
