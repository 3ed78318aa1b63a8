//! Hybrid matrices, and the info of a colouring.

use crate::capi::prelude::*;
use crate::ops::descriptors;

export!(
    /// Creates an empty hybrid (HYB) matrix. Fill it with a conversion such as `rocsparse_scsr2hyb`.
    fn rocsparse_create_hyb_mat(hyb: Out<rocsparse_hyb_mat>) -> rocsparse_status {
        descriptors::create_default("hyb", hyb)
    }

    /// Copies the hybrid matrix `src` to `dest`, which must be empty or have the same shape and value type.
    fn rocsparse_copy_hyb_mat(dest: rocsparse_hyb_mat, src: rocsparse_hyb_mat) -> rocsparse_status {
        descriptors::copy(dest, src, HybMatrix::assign)
    }

    /// Frees a hybrid matrix and its arrays.
    fn rocsparse_destroy_hyb_mat(hyb: rocsparse_hyb_mat) -> rocsparse_status {
        pointers!(hyb);
        descriptors::destroy(hyb)
    }

    /// Creates the `info` object that `rocsparse_scsrcolor` takes.
    fn rocsparse_create_color_info(info: Out<rocsparse_color_info>) -> rocsparse_status {
        descriptors::create_default("info", info)
    }

    /// Only checks its arguments, because the `info` object of a colouring holds no data to copy.
    fn rocsparse_copy_color_info(dest: rocsparse_color_info, src: rocsparse_color_info) -> rocsparse_status {
        descriptors::copy(dest, src, |_, _| Ok(()))
    }

    /// Frees the `info` object of a colouring. `info` may be null.
    fn rocsparse_destroy_color_info(info: rocsparse_color_info) -> rocsparse_status {
        descriptors::destroy_if_any(info)
    }
);
