//! The gather on descriptors.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::vector::gthr;

export!(
    /// Copies the elements of `y` at the indices of `x` into the values of `x`. The indices may be 32-bit or 64-bit.
    /// The vectors may have any data type, but it must be the same for both.
    ///
    /// An index outside `y` gives `invalid_value`. On the CPU, the call returns that status. On a GPU, the error is
    /// reported when you next wait for the stream.
    #[float_mode(callers)]
    fn rocsparse_gather(
        handle: rocsparse_handle, y: rocsparse_const_dnvec_descr, x: rocsparse_spvec_descr,
    ) -> rocsparse_status {
        gthr::generic(handle, y, x)
    }
);
