//! The product with a vector, with its options in a descriptor.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::args::rocsparse_v2_spmv_stage;
use crate::ops::descriptors::{create_default, destroy_if_any};
use crate::ops::product::v2_spmv::*;

export!(
    /// Creates a descriptor that holds the options of `rocsparse_v2_spmv`. Set them with `rocsparse_spmv_set_input`.
    fn rocsparse_create_spmv_descr(descr: Out<rocsparse_spmv_descr>) -> rocsparse_status {
        create_default("descr", descr)
    }

    /// Frees the descriptor. `descr` may be null.
    fn rocsparse_destroy_spmv_descr(descr: rocsparse_spmv_descr) -> rocsparse_status {
        destroy_if_any(descr)
    }

    /// Sets one option of the descriptor, by copying it from `data` in host memory. You cannot change the algorithm or
    /// the operation after the analysis stage.
    #[explained_in(error)]
    fn rocsparse_spmv_set_input(
        handle: rocsparse_handle, descr: rocsparse_spmv_descr, input: rocsparse_spmv_input, data: *const c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        set_input(descr, input, data, data_size_in_bytes)
    }

    /// Gives the size in bytes of the buffer that a stage of `rocsparse_v2_spmv` needs. The size is 0 unless the stage
    /// has to convert the scalars to the compute type.
    #[explained_in(error)]
    fn rocsparse_v2_spmv_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_spmv_descr, mat: rocsparse_const_spmat_descr,
        x: rocsparse_const_dnvec_descr, y: rocsparse_const_dnvec_descr, stage: rocsparse_v2_spmv_stage,
        buffer_size_in_bytes: Out<usize>, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        buffer_size(handle, descr, mat, [x, y], stage, buffer_size_in_bytes)
    }

    /// Computes `y = alpha * op(mat) * x + beta * y`, as `rocsparse_spmv` does. Run the analysis stage once before the
    /// compute stage. `alpha` and `beta` have the scalar type that is set in the descriptor, and the call converts them
    /// to its compute type. If the size of the buffer is 0, `buffer` must be null.
    #[explained_in(error)]
    fn rocsparse_v2_spmv(
        handle: rocsparse_handle, descr: rocsparse_spmv_descr, alpha: ScalarPtr<c_void>,
        mat: rocsparse_const_spmat_descr, x: rocsparse_const_dnvec_descr, beta: ScalarPtr<c_void>,
        y: rocsparse_dnvec_descr, stage: rocsparse_v2_spmv_stage, buffer_size_in_bytes: usize, buffer: *mut c_void,
        error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        v2_spmv(handle, descr, [alpha, beta], mat, [x, y], stage, buffer_size_in_bytes, buffer)
    }
);
