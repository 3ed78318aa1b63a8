//! Conversions and triangles of generic matrices.
//!
//! Declared in `rocsparse/rocsparse-formats.h`.

use crate::capi::prelude::*;
use crate::ops::convert::generic::{self, *};
use crate::ops::descriptors::destroy_if_any;

export!(
    /// Makes the descriptor of a conversion.
    fn rocsparse_create_sparse_to_sparse_descr(
        descr: Out<rocsparse_sparse_to_sparse_descr>, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, alg: rocsparse_sparse_to_sparse_alg,
    ) -> rocsparse_status {
        generic::check_conversion(descr, source, target, alg).and_then(|()| descr.create(Default::default()))
    }

    /// Allows a conversion that goes through a temporary CSR matrix. Here every conversion is allowed without it.
    fn rocsparse_sparse_to_sparse_permissive(descr: rocsparse_sparse_to_sparse_descr) -> rocsparse_status {
        generic::permit(descr)
    }

    /// Frees the descriptor. Null is no error.
    fn rocsparse_destroy_sparse_to_sparse_descr(descr: rocsparse_sparse_to_sparse_descr) -> rocsparse_status {
        destroy_if_any(descr)
    }

    /// The bytes of `buffer` for a stage of `rocsparse_sparse_to_sparse`, which is 0.
    fn rocsparse_sparse_to_sparse_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_sparse_to_sparse_descr, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, stage: rocsparse_sparse_to_sparse_stage, buffer_size_in_bytes: Out<usize>,
    ) -> rocsparse_status {
        generic::buffer_size(handle, descr, source, target, stage, buffer_size_in_bytes)
    }

    /// Converts between any two of CSR, CSC, COO, COO-AoS, ELL and BSR, and between index and value types. The analysis
    /// sets the target's `nnz` or ELL width, and reads only the arrays that this depends on; give the target its arrays,
    /// and then compute. Both matrices have the same base and attributes. COO must be sorted by row, unless the target
    /// is COO too.
    fn rocsparse_sparse_to_sparse(
        handle: rocsparse_handle, descr: rocsparse_sparse_to_sparse_descr, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, stage: rocsparse_sparse_to_sparse_stage, buffer_size_in_bytes: usize,
        buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::convert(handle, descr, source, target, stage, buffer_size_in_bytes, buffer)
    }

    /// Makes the descriptor of an extraction. The matrices are both CSR or both CSC.
    fn rocsparse_create_extract_descr(
        descr: Out<rocsparse_extract_descr>, source: rocsparse_const_spmat_descr, target: rocsparse_spmat_descr,
        alg: rocsparse_extract_alg,
    ) -> rocsparse_status {
        generic::check_extraction(descr, source, target, alg).and_then(|()| descr.create(Default::default()))
    }

    /// Frees the descriptor. Null is no error.
    fn rocsparse_destroy_extract_descr(descr: rocsparse_extract_descr) -> rocsparse_status {
        destroy_if_any(descr)
    }

    /// The bytes of `buffer` for a stage of `rocsparse_extract`, which is 0.
    fn rocsparse_extract_buffer_size(
        handle: rocsparse_handle, descr: rocsparse_extract_descr, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, stage: rocsparse_extract_stage, buffer_size_in_bytes: Out<usize>,
    ) -> rocsparse_status {
        generic::buffer_size(handle, descr, source, target, stage, buffer_size_in_bytes)
    }

    /// Copies the triangle that the target's fill mode names, without the diagonal if the target's is unit. The
    /// analysis checks the source's indices and sets the target's offsets and `nnz`, which
    /// `rocsparse_extract_nnz` gives; give the target its other arrays, and then compute.
    fn rocsparse_extract(
        handle: rocsparse_handle, descr: rocsparse_extract_descr, source: rocsparse_const_spmat_descr,
        target: rocsparse_spmat_descr, stage: rocsparse_extract_stage, buffer_size_in_bytes: usize,
        buffer: *mut c_void,
    ) -> rocsparse_status {
        generic::extract(handle, descr, source, target, stage, buffer_size_in_bytes, buffer)
    }

    /// Writes the number of entries that the analysis found to host memory.
    fn rocsparse_extract_nnz(
        handle: rocsparse_handle, descr: rocsparse_extract_descr, nnz: Out<i64>,
    ) -> rocsparse_status {
        generic::extracted_nnz(handle, descr, nnz)
    }
);
