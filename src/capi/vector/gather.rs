//! The gather on descriptors.
//!
//! Declared in `rocsparse/rocsparse-generic.h`.

use crate::capi::prelude::*;
use crate::ops::vector::gthr;

export!(
    /// Gathers the entries of `y` at the indices of `x` into the values of `x`. Takes both index widths and any one
    /// data type. An index outside `y` gives `invalid_value`: at once on the CPU, from the next wait on a GPU.
    #[float_mode(callers)]
    fn rocsparse_gather(
        handle: rocsparse_handle, y: rocsparse_const_dnvec_descr, x: rocsparse_spvec_descr,
    ) -> rocsparse_status {
        gthr::generic(handle, y, x)
    }
);
