//! The triangular solves that have a descriptor of their own.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::args::{rocsparse_sptrsm_stage, rocsparse_sptrsv_stage};
use crate::ops::descriptors::{create_default, destroy_if_any};
use crate::ops::triangular::sptrs::*;

export!(
    /// Creates a descriptor for `rocsparse_sptrsv`, with none of its inputs set.
    fn rocsparse_create_sptrsv_descr(descr: Out<rocsparse_sptrsv_descr>) -> rocsparse_status {
        create_default("descr", descr)
    }

    /// Frees the descriptor and its analysis. A null descriptor is accepted.
    fn rocsparse_destroy_sptrsv_descr(descr: rocsparse_sptrsv_descr) -> rocsparse_status {
        destroy_if_any(descr)
    }

    /// Sets one input of the descriptor. An enum is copied from host memory at `data`. For `scalar_alpha`, the
    /// descriptor keeps the pointer `data` itself, so the size to pass is that of a pointer. Each solve then reads
    /// alpha from host or device memory, as the pointer mode says. After the analysis, only alpha and its type can be
    /// set again.
    #[explained_in(error)]
    fn rocsparse_sptrsv_set_input(
        handle: rocsparse_handle, descr: rocsparse_sptrsv_descr, input: rocsparse_sptrsv_input, data: *const c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        set_input(descr, input, data, data_size_in_bytes)
    }

    /// If the latest stage found a zero or missing diagonal entry, this call writes the first such row, including the
    /// index base, and returns `zero_pivot`. Otherwise it writes -1. The output is an `int64_t` in host or device
    /// memory, as the pointer mode says. The call waits for the stream.
    #[explained_in(error)]
    fn rocsparse_sptrsv_get_output(
        handle: rocsparse_handle, descr: rocsparse_sptrsv_descr, output: rocsparse_sptrsv_output, data: *mut c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        get_output(handle, descr, output, data, data_size_in_bytes)
    }

    /// Returns the size of the buffer in bytes. It is the same for both stages, and depends only on the number of rows
    /// of A.
    #[explained_in(error)]
    fn rocsparse_sptrsv_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_sptrsv_descr, A: rocsparse_const_spmat_descr,
        x: rocsparse_const_dnvec_descr, y: rocsparse_const_dnvec_descr, stage: rocsparse_sptrsv_stage,
        buffer_size_in_bytes: Out<usize>, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        buffer_size(descr, A, [x, y], stage, buffer_size_in_bytes)
    }

    /// Solves `op(A) * y = alpha * x` as `rocsparse_spsv` does. Run the analysis stage once first, and the descriptor
    /// keeps the analysis. `alpha` has the descriptor's scalar type, and is converted to its compute type.
    #[explained_in(error)]
    fn rocsparse_sptrsv(
        handle: rocsparse_handle, descr: rocsparse_sptrsv_descr, A: rocsparse_const_spmat_descr,
        x: rocsparse_const_dnvec_descr, y: rocsparse_dnvec_descr, stage: rocsparse_sptrsv_stage,
        buffer_size_in_bytes: usize, buffer: *mut c_void, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        solve(handle, descr, A, [x, y], stage, buffer_size_in_bytes, buffer)
    }

    /// Creates a descriptor for `rocsparse_sptrsm`, with none of its inputs set.
    fn rocsparse_create_sptrsm_descr(descr: Out<rocsparse_sptrsm_descr>) -> rocsparse_status {
        create_default("descr", descr)
    }

    /// Frees the descriptor and its analysis. A null descriptor is accepted.
    fn rocsparse_destroy_sptrsm_descr(descr: rocsparse_sptrsm_descr) -> rocsparse_status {
        destroy_if_any(descr)
    }

    /// Sets one input of the descriptor, as `rocsparse_sptrsv_set_input` does.
    #[explained_in(error)]
    fn rocsparse_sptrsm_set_input(
        handle: rocsparse_handle, descr: rocsparse_sptrsm_descr, input: rocsparse_sptrsm_input, data: *const c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        set_input(descr, input, data, data_size_in_bytes)
    }

    /// Reports a zero or missing diagonal entry, as `rocsparse_sptrsv_get_output` does.
    #[explained_in(error)]
    fn rocsparse_sptrsm_get_output(
        handle: rocsparse_handle, descr: rocsparse_sptrsm_descr, output: rocsparse_sptrsm_output, data: *mut c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        get_output(handle, descr, output, data, data_size_in_bytes)
    }

    /// Returns the size of the buffer in bytes. It is the same for both stages, and depends only on the number of rows
    /// of A.
    #[explained_in(error)]
    fn rocsparse_sptrsm_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_sptrsm_descr, A: rocsparse_const_spmat_descr,
        X: rocsparse_const_dnmat_descr, Y: rocsparse_const_dnmat_descr, stage: rocsparse_sptrsm_stage,
        buffer_size_in_bytes: Out<usize>, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        buffer_size(descr, A, [X, Y], stage, buffer_size_in_bytes)
    }

    /// Solves `op(A) * Y = alpha * op(X)`, as `rocsparse_sptrsv` does for one vector. Each dense matrix may be
    /// row-major or column-major.
    #[explained_in(error)]
    fn rocsparse_sptrsm(
        handle: rocsparse_handle, descr: rocsparse_sptrsm_descr, A: rocsparse_const_spmat_descr,
        X: rocsparse_const_dnmat_descr, Y: rocsparse_dnmat_descr, stage: rocsparse_sptrsm_stage,
        buffer_size_in_bytes: usize, buffer: *mut c_void, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        solve(handle, descr, A, [X, Y], stage, buffer_size_in_bytes, buffer)
    }
);
