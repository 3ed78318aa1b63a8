//! Conversions and triangles of generic matrices.
//!
//! Declared in `rocsparse/rocsparse-formats.h`.

use crate::capi::prelude::*;
use crate::ops::convert::generic::{self, *};
use crate::ops::descriptors::destroy_if_any;

export!(
    /// Creates a descriptor for `rocsparse_sparse_to_sparse`.
    fn rocsparse_create_sparse_to_sparse_descr(
        descr: Out<rocsparse_sparse_to_sparse_descr>, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, alg: rocsparse_sparse_to_sparse_alg,
    ) -> rocsparse_status {
        generic::check_conversion(descr, source, target, alg).and_then(|()| descr.create(Default::default()))
    }

    /// In rocSPARSE, this call allows a conversion that goes through a temporary CSR matrix. anysparse allows every
    /// conversion without it.
    fn rocsparse_sparse_to_sparse_permissive(descr: rocsparse_sparse_to_sparse_descr) -> rocsparse_status {
        generic::permit(descr)
    }

    /// Frees the descriptor. A null descriptor is accepted.
    fn rocsparse_destroy_sparse_to_sparse_descr(descr: rocsparse_sparse_to_sparse_descr) -> rocsparse_status {
        destroy_if_any(descr)
    }

    /// Returns the size of the `buffer` that a stage of `rocsparse_sparse_to_sparse` needs, which is always 0.
    fn rocsparse_sparse_to_sparse_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_sparse_to_sparse_descr, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, stage: rocsparse_sparse_to_sparse_stage, buffer_size_in_bytes: Out<usize>,
    ) -> rocsparse_status {
        generic::buffer_size(handle, descr, source, target, stage, buffer_size_in_bytes)
    }

    /// Converts between any two of CSR, CSC, COO, COO-AoS, ELL and BSR, and between index types and value types. The
    /// analysis stage sets the target's `nnz` or ELL width, and reads only the arrays that it needs for that. Then give
    /// the target its arrays, and run the compute stage. The two matrices must have the same index base and attributes.
    /// A COO source must be sorted by row, unless the target is COO too.
    fn rocsparse_sparse_to_sparse(
        handle: rocsparse_handle, descr: rocsparse_sparse_to_sparse_descr, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, stage: rocsparse_sparse_to_sparse_stage, buffer_size_in_bytes: usize,
        buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::convert(handle, descr, source, target, stage, buffer_size_in_bytes, buffer)
    }

    /// Creates a descriptor for `rocsparse_extract`. The source and the target must both be CSR, or both be CSC.
    fn rocsparse_create_extract_descr(
        descr: Out<rocsparse_extract_descr>, source: rocsparse_const_spmat_descr, target: rocsparse_spmat_descr,
        alg: rocsparse_extract_alg,
    ) -> rocsparse_status {
        generic::check_extraction(descr, source, target, alg).and_then(|()| descr.create(Default::default()))
    }

    /// Frees the descriptor. A null descriptor is accepted.
    fn rocsparse_destroy_extract_descr(descr: rocsparse_extract_descr) -> rocsparse_status {
        destroy_if_any(descr)
    }

    /// Returns the size of the `buffer` that a stage of `rocsparse_extract` needs, which is always 0.
    fn rocsparse_extract_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_extract_descr, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, stage: rocsparse_extract_stage, buffer_size_in_bytes: Out<usize>,
    ) -> rocsparse_status {
        generic::buffer_size(handle, descr, source, target, stage, buffer_size_in_bytes)
    }

    /// Copies the triangle of the source that the target's fill mode names. If the target's diagonal type is unit, the
    /// diagonal is left out. The analysis stage checks the source's indices, and sets the target's offsets and `nnz`.
    /// Read that count with `rocsparse_extract_nnz`, give the target its other arrays, and then run the compute stage.
    fn rocsparse_extract(
        handle: rocsparse_handle, descr: rocsparse_extract_descr, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, stage: rocsparse_extract_stage, buffer_size_in_bytes: usize,
        buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::extract(handle, descr, source, target, stage, buffer_size_in_bytes, buffer)
    }

    /// Writes the number of entries that the analysis stage found to `nnz`, which is in host memory.
    fn rocsparse_extract_nnz(
        handle: rocsparse_handle, descr: rocsparse_extract_descr, nnz: Out<i64>,
    ) -> rocsparse_status {
        generic::extracted_nnz(handle, descr, nnz)
    }
);
