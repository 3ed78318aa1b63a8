//! The triangular solves that have a descriptor of their own.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::args::{rocsparse_sptrsm_stage, rocsparse_sptrsv_stage};
use crate::ops::descriptors::{create_default, destroy_if_any};
use crate::ops::triangular::sptrs::*;

export!(
    /// Makes a descriptor for `rocsparse_sptrsv`, with no input set.
    fn rocsparse_create_sptrsv_descr(descr: Out<rocsparse_sptrsv_descr>) -> rocsparse_status {
        create_default("descr", descr)
    }

    /// Frees the descriptor and its analysis. Null is accepted.
    fn rocsparse_destroy_sptrsv_descr(descr: rocsparse_sptrsv_descr) -> rocsparse_status {
        destroy_if_any(descr)
    }

    /// Copies an enum from host memory. For `scalar_alpha` it keeps `data` itself, whose size is that of a pointer, and
    /// each solve reads it by the pointer mode. Only that and its type can change after the analysis.
    #[explained_in(error)]
    fn rocsparse_sptrsv_set_input(
        handle: rocsparse_handle, descr: rocsparse_sptrsv_descr, input: rocsparse_sptrsv_input, data: *const c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        set_input(descr, input, data, data_size_in_bytes)
    }

    /// Writes, as an `int64_t` and by the pointer mode, the lowest row plus the base at which the latest stage met a zero
    /// or missing diagonal entry, and then gives `zero_pivot`. Otherwise it writes -1. It waits for the stream.
    #[explained_in(error)]
    fn rocsparse_sptrsv_get_output(
        handle: rocsparse_handle, descr: rocsparse_sptrsv_descr, output: rocsparse_sptrsv_output, data: *mut c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        get_output(handle, descr, output, data, data_size_in_bytes)
    }

    /// The size of the buffer, which is the same for both stages and depends only on the rows of A.
    #[explained_in(error)]
    fn rocsparse_sptrsv_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_sptrsv_descr, A: rocsparse_const_spmat_descr,
        x: rocsparse_const_dnvec_descr, y: rocsparse_const_dnvec_descr, stage: rocsparse_sptrsv_stage,
        buffer_size_in_bytes: Out<usize>, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        buffer_size(descr, A, [x, y], stage, buffer_size_in_bytes)
    }

    /// Solves `op(A) * y = alpha * x` as `rocsparse_spsv` does, after one analysis, which the descriptor keeps. `alpha`
    /// has the descriptor's scalar type, and is converted to its compute type.
    #[explained_in(error)]
    fn rocsparse_sptrsv(
        handle: rocsparse_handle, descr: rocsparse_sptrsv_descr, A: rocsparse_const_spmat_descr,
        x: rocsparse_const_dnvec_descr, y: rocsparse_dnvec_descr, stage: rocsparse_sptrsv_stage,
        buffer_size_in_bytes: usize, buffer: *mut c_void, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        solve(handle, descr, A, [x, y], stage, buffer_size_in_bytes, buffer)
    }

    /// Makes a descriptor for `rocsparse_sptrsm`, with no input set.
    fn rocsparse_create_sptrsm_descr(descr: Out<rocsparse_sptrsm_descr>) -> rocsparse_status {
        create_default("descr", descr)
    }

    /// Frees the descriptor and its analysis. Null is accepted.
    fn rocsparse_destroy_sptrsm_descr(descr: rocsparse_sptrsm_descr) -> rocsparse_status {
        destroy_if_any(descr)
    }

    /// As `rocsparse_sptrsv_set_input`.
    #[explained_in(error)]
    fn rocsparse_sptrsm_set_input(
        handle: rocsparse_handle, descr: rocsparse_sptrsm_descr, input: rocsparse_sptrsm_input, data: *const c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        set_input(descr, input, data, data_size_in_bytes)
    }

    /// As `rocsparse_sptrsv_get_output`.
    #[explained_in(error)]
    fn rocsparse_sptrsm_get_output(
        handle: rocsparse_handle, descr: rocsparse_sptrsm_descr, output: rocsparse_sptrsm_output, data: *mut c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        get_output(handle, descr, output, data, data_size_in_bytes)
    }

    /// The size of the buffer, which is the same for both stages and depends only on the rows of A.
    #[explained_in(error)]
    fn rocsparse_sptrsm_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_sptrsm_descr, A: rocsparse_const_spmat_descr,
        X: rocsparse_const_dnmat_descr, Y: rocsparse_const_dnmat_descr, stage: rocsparse_sptrsm_stage,
        buffer_size_in_bytes: Out<usize>, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        buffer_size(descr, A, [X, Y], stage, buffer_size_in_bytes)
    }

    /// Solves `op(A) * Y = alpha * op(X)`, as `rocsparse_sptrsv` does. Each dense matrix may have either order.
    #[explained_in(error)]
    fn rocsparse_sptrsm(
        handle: rocsparse_handle, descr: rocsparse_sptrsm_descr, A: rocsparse_const_spmat_descr,
        X: rocsparse_const_dnmat_descr, Y: rocsparse_dnmat_descr, stage: rocsparse_sptrsm_stage,
        buffer_size_in_bytes: usize, buffer: *mut c_void, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        solve(handle, descr, A, [X, Y], stage, buffer_size_in_bytes, buffer)
    }
);
