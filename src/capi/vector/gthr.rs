//! The gather, single and batched.
//!
//! Declared in `rocsparse/rocsparse-level1.h`.

use crate::capi::prelude::*;
use crate::ops::vector::gthr;

export!(
    /// Copies the elements of `y` that `x_ind` selects into `x_val`: `x_val[i] = y[x_ind[i] - idx_base]` for each `i`
    /// below `nnz`. The call does not check the indices. `x_val` may be the same array as `y`, but must not start
    /// anywhere else inside `y`.
    #[float_mode(callers)]
    #[typed(rocsparse_sgthr = f32, rocsparse_dgthr = f64, rocsparse_cgthr = C32, rocsparse_zgthr = C64)]
    fn gthr(
        handle: rocsparse_handle, nnz: rocsparse_int, y: *const T, x_val: *mut T, x_ind: *const rocsparse_int,
        idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        gthr::typed(handle, nnz, y, x_val, x_ind, idx_base)
    }

    /// Gathers from several vectors with one index array. For each batch `b`, it computes
    /// `x_val[b * x_val_stride + i] = y[b * y_stride + x_ind[i] - idx_base]`. The strides are counted in elements, and
    /// `y_stride` may be 0. The call does not write to the gaps between batches. It returns `invalid_size` if the
    /// outputs of two batches overlap, or if the position of a batch is too large for an address. This call is an
    /// anysparse extension.
    #[float_mode(callers)]
    #[typed(rocsparse_sgthr_strided_batched = f32, rocsparse_dgthr_strided_batched = f64, rocsparse_cgthr_strided_batched = C32, rocsparse_zgthr_strided_batched = C64)]
    fn gthr_strided_batched(
        handle: rocsparse_handle, batch_count: i64, nnz: i64, y: *const T, y_stride: i64, x_val: *mut T,
        x_val_stride: i64, x_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
    ) -> rocsparse_status {
        let (y, x_val) = ((y.cast(), y_stride), (x_val.cast(), x_val_stride));
        let types = (IndexType::I32.into(), T::DATA_TYPE.into());
        gthr::strided_batched(handle, batch_count, nnz, y, x_val, x_ind.cast(), idx_base, types)
    }

    /// Works like `rocsparse_sgthr_strided_batched`, but takes 32-bit or 64-bit indices and any data type. This call is
    /// an anysparse extension.
    #[float_mode(callers)]
    fn rocsparse_gthr_strided_batched(
        handle: rocsparse_handle, batch_count: i64, nnz: i64, y: *const c_void, y_stride: i64, x_val: *mut c_void,
        x_val_stride: i64, x_ind: *const c_void, idx_base: rocsparse_index_base, index_type: rocsparse_indextype,
        data_type: rocsparse_datatype,
    ) -> rocsparse_status {
        let (y, x_val) = ((y, y_stride), (x_val, x_val_stride));
        gthr::strided_batched(handle, batch_count, nnz, y, x_val, x_ind, idx_base, (index_type, data_type))
    }
);
