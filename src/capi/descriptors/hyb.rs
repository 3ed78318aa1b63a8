//! Hybrid matrices, and the info of a colouring.

use crate::capi::prelude::*;
use crate::ops::descriptors;

export!(
    /// Makes an empty hybrid matrix, for a conversion to fill.
    fn rocsparse_create_hyb_mat(hyb: Out<rocsparse_hyb_mat>) -> rocsparse_status {
        descriptors::create_default("hyb", hyb)
    }

    /// Copies a hybrid matrix to one that is empty or has the same shape and type.
    fn rocsparse_copy_hyb_mat(dest: rocsparse_hyb_mat, src: rocsparse_hyb_mat) -> rocsparse_status {
        descriptors::copy(dest, src, HybMatrix::assign)
    }

    /// Frees a hybrid matrix and its arrays.
    fn rocsparse_destroy_hyb_mat(hyb: rocsparse_hyb_mat) -> rocsparse_status {
        pointers!(hyb);
        descriptors::destroy(hyb)
    }

    /// Makes the info of a colouring.
    fn rocsparse_create_color_info(info: Out<rocsparse_color_info>) -> rocsparse_status {
        descriptors::create_default("info", info)
    }

    /// Copies the info of a colouring, which holds nothing.
    fn rocsparse_copy_color_info(dest: rocsparse_color_info, src: rocsparse_color_info) -> rocsparse_status {
        descriptors::copy(dest, src, |_, _| Ok(()))
    }

    /// Frees the info of a colouring. Null is accepted.
    fn rocsparse_destroy_color_info(info: rocsparse_color_info) -> rocsparse_status {
        descriptors::destroy_if_any(info)
    }
);
