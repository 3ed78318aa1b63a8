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
    /// Makes the properties of a general, sorted, zero-based matrix, with the lower triangle and a stored diagonal.
    fn rocsparse_create_mat_descr(descr: Out<rocsparse_mat_descr>) -> rocsparse_status {
        descriptors::create_default("descr", descr)
    }

    /// Copies the properties to another descriptor.
    fn rocsparse_copy_mat_descr(dest: rocsparse_mat_descr, src: rocsparse_mat_descr) -> rocsparse_status {
        descriptors::copy(dest, src, properties::assign)
    }

    /// Frees the descriptor. Null is accepted.
    fn rocsparse_destroy_mat_descr(descr: rocsparse_mat_descr) -> rocsparse_status {
        descriptors::destroy_if_any(descr)
    }

    /// Sets the index base.
    fn rocsparse_set_mat_index_base(descr: rocsparse_mat_descr, base: rocsparse_index_base) -> rocsparse_status {
        properties::set(object_mut!(descr), "base", base, |all| &mut all.base)
    }

    /// Gives the index base, or the default for null.
    fn rocsparse_get_mat_index_base(descr: rocsparse_mat_descr) -> rocsparse_index_base {
        Ok(properties::get(descr).base.into())
    }

    /// Sets the matrix type.
    fn rocsparse_set_mat_type(descr: rocsparse_mat_descr, matrix_type: rocsparse_matrix_type) -> rocsparse_status {
        properties::set(object_mut!(descr), "matrix_type", matrix_type, |all| &mut all.matrix_type)
    }

    /// Gives the matrix type, or the default for null.
    fn rocsparse_get_mat_type(descr: rocsparse_mat_descr) -> rocsparse_matrix_type {
        Ok(properties::get(descr).matrix_type.into())
    }

    /// Sets the triangle that solves read.
    fn rocsparse_set_mat_fill_mode(descr: rocsparse_mat_descr, fill_mode: rocsparse_fill_mode) -> rocsparse_status {
        properties::set(object_mut!(descr), "fill_mode", fill_mode, |all| &mut all.fill_mode)
    }

    /// Gives the triangle that solves read, or the default for null.
    fn rocsparse_get_mat_fill_mode(descr: rocsparse_mat_descr) -> rocsparse_fill_mode {
        Ok(properties::get(descr).fill_mode.into())
    }

    /// Sets the diagonal type.
    fn rocsparse_set_mat_diag_type(descr: rocsparse_mat_descr, diag_type: rocsparse_diag_type) -> rocsparse_status {
        properties::set(object_mut!(descr), "diag_type", diag_type, |all| &mut all.diag_type)
    }

    /// Gives the diagonal type, or the default for null.
    fn rocsparse_get_mat_diag_type(descr: rocsparse_mat_descr) -> rocsparse_diag_type {
        Ok(properties::get(descr).diag_type.into())
    }

    /// Sets the storage mode.
    fn rocsparse_set_mat_storage_mode(
        descr: rocsparse_mat_descr, storage_mode: rocsparse_storage_mode,
    ) -> rocsparse_status {
        properties::set(object_mut!(descr), "storage_mode", storage_mode, |all| &mut all.storage_mode)
    }

    /// Gives the storage mode, or the default for null.
    fn rocsparse_get_mat_storage_mode(descr: rocsparse_mat_descr) -> rocsparse_storage_mode {
        Ok(properties::get(descr).storage_mode.into())
    }

    /// Makes an empty place for analyses.
    fn rocsparse_create_mat_info(info: Out<rocsparse_mat_info>) -> rocsparse_status {
        descriptors::create_default("info", info)
    }

    /// Replaces the analyses of `dest` with copies of those of `src`. As in rocSPARSE, if both hold one for
    /// `rocsparse_scsrmv`, their matrices must have the same sizes.
    fn rocsparse_copy_mat_info(dest: rocsparse_mat_info, src: rocsparse_mat_info) -> rocsparse_status {
        descriptors::copy(dest, src, |dest, src| dest.copy_from(src))
    }

    /// Frees the info and its analyses. Null is accepted.
    fn rocsparse_destroy_mat_info(info: rocsparse_mat_info) -> rocsparse_status {
        descriptors::destroy_if_any(info)
    }
);
