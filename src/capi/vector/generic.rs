//! Operations between a sparse and a dense vector descriptor, apart from the gather.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::vector::{axpyi, doti, roti, sctr};

export!(
    /// Computes `y = beta * y + alpha * x` for a sparse `x` and a dense `y`. The vectors may hold real or complex
    /// values in single or double precision, or f16 or bf16 values with f32 scalars. If `beta` is 0, the call
    /// overwrites `y`, even where it holds NaN.
    ///
    /// An index outside `y` gives `invalid_value`. On the CPU, the call returns that status and leaves `y` unchanged.
    /// On a GPU, the error is reported when you next wait for the stream.
    fn rocsparse_axpby(
        handle: rocsparse_handle, alpha: ScalarPtr<c_void>, x: rocsparse_const_spvec_descr, beta: ScalarPtr<c_void>,
        y: rocsparse_dnvec_descr,
    ) -> rocsparse_status {
        axpyi::generic(handle, alpha, x, beta, y)
    }

    /// Writes the values of `x` to `y` at the indices of `x`. The vectors may have any data type, but it must be the
    /// same for both. The call checks the indices as `rocsparse_axpby` does.
    #[float_mode(callers)]
    fn rocsparse_scatter(
        handle: rocsparse_handle, x: rocsparse_const_spvec_descr, y: rocsparse_dnvec_descr,
    ) -> rocsparse_status {
        sctr::generic(handle, x, y)
    }

    /// Applies the same rotation as `rocsparse_sroti`, to real or complex vectors in single or double precision. `c`
    /// and `s` have the type of the vectors, and are not conjugated. The call checks the indices as `rocsparse_axpby`
    /// does.
    fn rocsparse_rot(
        handle: rocsparse_handle, c: ScalarPtr<c_void>, s: ScalarPtr<c_void>, x: rocsparse_spvec_descr,
        y: rocsparse_dnvec_descr,
    ) -> rocsparse_status {
        roti::generic(handle, c, s, x, y)
    }

    /// Computes the dot product of `x` and `y`, and conjugates `x` if `trans` is the conjugate transpose. `result` has
    /// the type `compute_type`. That must be f32 for f16 and bf16 vectors, i32 or f32 for i8 vectors, and otherwise the
    /// type of the vectors. If `temp_buffer` is null, the call only writes `buffer_size`. It checks the indices as
    /// `rocsparse_axpby` does.
    fn rocsparse_spvv(
        handle: rocsparse_handle, trans: rocsparse_operation, x: rocsparse_const_spvec_descr,
        y: rocsparse_const_dnvec_descr, result: *mut c_void, compute_type: rocsparse_datatype, buffer_size: Out<usize>,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        doti::generic(handle, trans, x, y, result, compute_type, buffer_size, temp_buffer)
    }
);
