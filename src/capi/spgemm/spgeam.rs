//! The sum of two sparse matrices, on descriptors.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::descriptors::{create_default, destroy};
use crate::ops::spgemm::spgeam::{self, *};

export!(
    /// Makes a descriptor for `rocsparse_spgeam`, with no input set.
    fn rocsparse_create_spgeam_descr(descr: Out<rocsparse_spgeam_descr>) -> rocsparse_status {
        create_default("descr", descr)
    }

    /// Frees the descriptor and its analysis.
    fn rocsparse_destroy_spgeam_descr(descr: rocsparse_spgeam_descr) -> rocsparse_status {
        destroy(descr)
    }

    /// Copies an enum from host memory. For a scalar it keeps `data` itself, whose size is that of a pointer, and each
    /// stage that writes values reads it by the pointer mode.
    #[explained_in(error)]
    fn rocsparse_spgeam_set_input(
        handle: rocsparse_handle, descr: rocsparse_spgeam_descr, input: rocsparse_spgeam_input, data: *const c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        set_input(descr, input, data, data_size_in_bytes)
    }

    /// Writes the number of entries that the analysis found, as an `int64_t` in host memory.
    #[explained_in(error)]
    fn rocsparse_spgeam_get_output(
        handle: rocsparse_handle, descr: rocsparse_spgeam_descr, output: rocsparse_spgeam_output, data: *mut c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        get_output(descr, output, data, data_size_in_bytes)
    }

    /// The size of a stage's buffer. It is 0 unless the scalars have to be converted. `mat_C` may be null.
    #[explained_in(error)]
    fn rocsparse_spgeam_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_spgeam_descr, mat_A: rocsparse_const_spmat_descr,
        mat_B: rocsparse_const_spmat_descr, mat_C: rocsparse_const_spmat_descr, stage: rocsparse_spgeam_stage,
        buffer_size: Out<usize>, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        spgeam::buffer_size(descr, [mat_A, mat_B], stage, buffer_size)
    }

    /// Computes `C = alpha * A + beta * B` in sorted CSR, by stages. `analysis` counts C's entries. `mat_C` may be null
    /// then, and otherwise gets its offsets and size. `compute` writes C's offsets, indices and values. The symbolic
    /// stages do the same without the values, and the numeric ones write only the values of a C that has its pattern.
    #[explained_in(error)]
    fn rocsparse_spgeam(
        handle: rocsparse_handle, descr: rocsparse_spgeam_descr, mat_A: rocsparse_const_spmat_descr,
        mat_B: rocsparse_const_spmat_descr, mat_C: rocsparse_spmat_descr, stage: rocsparse_spgeam_stage,
        buffer_size: usize, temp_buffer: *mut c_void, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        spgeam(handle, descr, [mat_A, mat_B], mat_C, stage, buffer_size, temp_buffer)
    }
);
