//! The matrix descriptor and the info that the typed routines take.

use crate::capi::prelude::*;
use crate::ops::descriptors::{self, properties};

plain_replies!(
    rocsparse_index_base = IndexBase::Zero.into(),
    rocsparse_matrix_type = MatrixType::General.into(),
    rocsparse_fill_mode = FillMode::Lower.into(),
    rocsparse_diag_type = DiagType::NonUnit.into(),
    rocsparse_storage_mode = StorageMode::Sorted.into(),
);

export!(
    /// Creates a descriptor that holds the properties of a matrix. At first the matrix type is general, the storage
    /// mode is sorted, the index base is zero, the fill mode is lower, and the diagonal type is non-unit.
    fn rocsparse_create_mat_descr(descr: Out<rocsparse_mat_descr>) -> rocsparse_status {
        descriptors::create_default("descr", descr)
    }

    /// Copies the properties in `src` to `dest`.
    fn rocsparse_copy_mat_descr(dest: rocsparse_mat_descr, src: rocsparse_mat_descr) -> rocsparse_status {
        descriptors::copy(dest, src, properties::assign)
    }

    /// Frees the descriptor. `descr` may be null.
    fn rocsparse_destroy_mat_descr(descr: rocsparse_mat_descr) -> rocsparse_status {
        descriptors::destroy_if_any(descr)
    }

    /// Sets the index base.
    fn rocsparse_set_mat_index_base(descr: rocsparse_mat_descr, base: rocsparse_index_base) -> rocsparse_status {
        properties::set(object_mut!(descr), "base", base, |all| &mut all.base)
    }

    /// Returns the index base. If `descr` is null, it returns `rocsparse_index_base_zero`.
    fn rocsparse_get_mat_index_base(descr: rocsparse_mat_descr) -> rocsparse_index_base {
        Ok(properties::get(descr).base.into())
    }

    /// Sets the matrix type.
    fn rocsparse_set_mat_type(descr: rocsparse_mat_descr, matrix_type: rocsparse_matrix_type) -> rocsparse_status {
        properties::set(object_mut!(descr), "matrix_type", matrix_type, |all| &mut all.matrix_type)
    }

    /// Returns the matrix type. If `descr` is null, it returns `rocsparse_matrix_type_general`.
    fn rocsparse_get_mat_type(descr: rocsparse_mat_descr) -> rocsparse_matrix_type {
        Ok(properties::get(descr).matrix_type.into())
    }

    /// Sets the fill mode, which says which triangle of the matrix a triangular solve reads.
    fn rocsparse_set_mat_fill_mode(descr: rocsparse_mat_descr, fill_mode: rocsparse_fill_mode) -> rocsparse_status {
        properties::set(object_mut!(descr), "fill_mode", fill_mode, |all| &mut all.fill_mode)
    }

    /// Returns the fill mode. If `descr` is null, it returns `rocsparse_fill_mode_lower`.
    fn rocsparse_get_mat_fill_mode(descr: rocsparse_mat_descr) -> rocsparse_fill_mode {
        Ok(properties::get(descr).fill_mode.into())
    }

    /// Sets the diagonal type.
    fn rocsparse_set_mat_diag_type(descr: rocsparse_mat_descr, diag_type: rocsparse_diag_type) -> rocsparse_status {
        properties::set(object_mut!(descr), "diag_type", diag_type, |all| &mut all.diag_type)
    }

    /// Returns the diagonal type. If `descr` is null, it returns `rocsparse_diag_type_non_unit`.
    fn rocsparse_get_mat_diag_type(descr: rocsparse_mat_descr) -> rocsparse_diag_type {
        Ok(properties::get(descr).diag_type.into())
    }

    /// Sets the storage mode.
    fn rocsparse_set_mat_storage_mode(
        descr: rocsparse_mat_descr, storage_mode: rocsparse_storage_mode,
    ) -> rocsparse_status {
        properties::set(object_mut!(descr), "storage_mode", storage_mode, |all| &mut all.storage_mode)
    }

    /// Returns the storage mode. If `descr` is null, it returns `rocsparse_storage_mode_sorted`.
    fn rocsparse_get_mat_storage_mode(descr: rocsparse_mat_descr) -> rocsparse_storage_mode {
        Ok(properties::get(descr).storage_mode.into())
    }

    /// Creates an empty `info` object, in which the analysis calls store their results.
    fn rocsparse_create_mat_info(info: Out<rocsparse_mat_info>) -> rocsparse_status {
        descriptors::create_default("info", info)
    }

    /// Replaces the analyses in `dest` with copies of those in `src`. As in rocSPARSE, if both objects hold an analysis
    /// for `rocsparse_scsrmv`, the two analysed matrices must have the same sizes.
    fn rocsparse_copy_mat_info(dest: rocsparse_mat_info, src: rocsparse_mat_info) -> rocsparse_status {
        descriptors::copy(dest, src, |dest, src| dest.copy_from(src))
    }

    /// Frees the `info` object and the analyses that it holds. `info` may be null.
    fn rocsparse_destroy_mat_info(info: rocsparse_mat_info) -> rocsparse_status {
        descriptors::destroy_if_any(info)
    }
);
