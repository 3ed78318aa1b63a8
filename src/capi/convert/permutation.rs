//! Permutations.
//!
//! Declared in `rocsparse/rocsparse-conversion.h`.

use crate::capi::prelude::*;
use crate::ops::convert::permutation;

export!(
    /// Sets `p[i] = i` for each `i` below `n`. Use it to fill `perm` before a sort.
    fn rocsparse_create_identity_permutation(
        handle: rocsparse_handle, n: rocsparse_int, p: *mut rocsparse_int,
    ) -> rocsparse_status {
        permutation::identity(handle, n.into(), p.cast(), IndexType::I32.into())
    }

    /// Sets `p[i] = i` for each `i` below `n`, in 32- or 64-bit indices.
    fn rocsparse_set_identity_permutation(
        handle: rocsparse_handle, n: i64, p: *mut c_void, indextype: rocsparse_indextype,
    ) -> rocsparse_status {
        permutation::identity(handle, n, p, indextype)
    }

    /// Sets `q[p[i] - base] = i + base` for each `i` below `n`. The arrays must not overlap. An entry of `p` that is
    /// out of range is skipped, and gives `invalid_value`. The CPU reports that at once, and a GPU reports it from the
    /// next call that waits for the stream.
    fn rocsparse_inverse_permutation(
        handle: rocsparse_handle, n: rocsparse_int, p: *const rocsparse_int, q: *mut rocsparse_int,
        base: rocsparse_index_base,
    ) -> rocsparse_status {
        permutation::inverse(handle, n, p, q, base)
    }
);
