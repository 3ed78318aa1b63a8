//! The sum of two sparse matrices, on descriptors.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::descriptors::{create_default, destroy};
use crate::ops::spgemm::spgeam::{self, *};

export!(
    /// Creates a descriptor that holds the options of `rocsparse_spgeam`. Set them with `rocsparse_spgeam_set_input`.
    fn rocsparse_create_spgeam_descr(descr: Out<rocsparse_spgeam_descr>) -> rocsparse_status {
        create_default("descr", descr)
    }

    /// Frees the descriptor, and the analysis that it holds.
    fn rocsparse_destroy_spgeam_descr(descr: rocsparse_spgeam_descr) -> rocsparse_status {
        destroy(descr)
    }

    /// Sets one option of the descriptor. For an enum, the call copies the value from `data` in host memory.
    ///
    /// For `alpha` or `beta`, pass the address of the scalar as `data`, and the size of a pointer as its size. The
    /// descriptor keeps that address. Each stage that writes values reads the scalar from it, in host or device memory
    /// as the pointer mode says.
    #[explained_in(error)]
    fn rocsparse_spgeam_set_input(
        handle: rocsparse_handle, descr: rocsparse_spgeam_descr, input: rocsparse_spgeam_input, data: *const c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        set_input(descr, input, data, data_size_in_bytes)
    }

    /// Gives the number of entries of C that the analysis stage counted. `data` must point to an `int64_t` in host
    /// memory.
    #[explained_in(error)]
    fn rocsparse_spgeam_get_output(
        handle: rocsparse_handle, descr: rocsparse_spgeam_descr, output: rocsparse_spgeam_output, data: *mut c_void,
        data_size_in_bytes: usize, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        get_output(descr, output, data, data_size_in_bytes)
    }

    /// Gives the size in bytes of the buffer for a stage of `rocsparse_spgeam`, which is about 4 KiB. `mat_C` may be
    /// null.
    #[explained_in(error)]
    fn rocsparse_spgeam_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_spgeam_descr, mat_A: rocsparse_const_spmat_descr,
        mat_B: rocsparse_const_spmat_descr, mat_C: rocsparse_const_spmat_descr, stage: rocsparse_spgeam_stage,
        buffer_size: Out<usize>, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        spgeam::buffer_size(descr, [mat_A, mat_B], stage, buffer_size)
    }

    /// Computes `C = alpha * A + beta * B` for CSR matrices with sorted rows, in stages.
    ///
    /// The `analysis` stage counts the entries of C. `mat_C` may be null in that stage. If it is not, the stage also
    /// gives it its offsets and its number of entries. The `compute` stage then writes the offsets, indices and values
    /// of C.
    ///
    /// The two symbolic stages do the same, but write no values. The two numeric stages serve to write only the values,
    /// and need a C that already has the offsets and indices of the sum.
    #[explained_in(error)]
    fn rocsparse_spgeam(
        handle: rocsparse_handle, descr: rocsparse_spgeam_descr, mat_A: rocsparse_const_spmat_descr,
        mat_B: rocsparse_const_spmat_descr, mat_C: rocsparse_spmat_descr, stage: rocsparse_spgeam_stage,
        buffer_size: usize, temp_buffer: *mut c_void, error: Out<rocsparse_error>,
    ) -> rocsparse_status {
        spgeam(handle, descr, [mat_A, mat_B], mat_C, stage, buffer_size, temp_buffer)
    }
);
