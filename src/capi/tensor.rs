//! Operations on DLPack tensors.
//!
//! Declared in `anysparse/tensor-functions.h`.

use crate::capi::{prelude::*, trace::Argument};
use crate::ops::tensor::aggregate::{self, anysparse_edge_op, anysparse_reduction};
use crate::ops::tensor::{gather, scatter};
use dlpark::{DlpackFlags as anysparse_tensor_flags, ffi::DLTensor as anysparse_tensor};
use std::fmt::{self, Write};

impl Argument for anysparse_tensor_flags {
    fn write(&self, text: &mut Text, _: &Handle) -> fmt::Result {
        write!(text, "{}", self.bits())
    }

    fn value(&self) -> crate::runtime::strict::Value {
        crate::runtime::strict::Value::Other
    }
}

export!(
    /// Gathers `out[i, ...] = x[index[i], ...]`, for any data type of whole bytes. After a bad index, `out` may be
    /// partly written.
    fn anysparse_gather_rows(
        handle: rocsparse_handle, x: *const anysparse_tensor, index: *const anysparse_tensor,
        out: *const anysparse_tensor, out_flags: anysparse_tensor_flags,
    ) -> rocsparse_status {
        gather::gather_rows(handle, x, index, out, out_flags)
    }

    /// Adds `out[index[i], ...] += src[i, ...]`, for f16, bf16, f32 and f64. The 16-bit types are summed in f32 and
    /// rounded once. On the CPU the rows are added in order, and a bad index leaves `out` unchanged.
    fn anysparse_scatter_add(
        handle: rocsparse_handle, src: *const anysparse_tensor, index: *const anysparse_tensor,
        out: *const anysparse_tensor, out_flags: anysparse_tensor_flags,
    ) -> rocsparse_status {
        scatter::scatter_add(handle, src, index, out, out_flags)
    }

    /// Sets row v of `out` to the reduction of `op(x[indices[e], ...], edge_values[e, ...])` over each e from
    /// `indptr[v]` up to `indptr[v + 1]`, or to 0 if there is none. Takes f16, bf16, f32 and f64, and works on the
    /// 16-bit types in f32. `edge_values` may be null, which leaves `op` unused. Otherwise it has one axis, or as
    /// many as `x`, where those of length 1 are broadcast. After a bad index, `out` may be partly written.
    fn anysparse_aggregate(
        handle: rocsparse_handle, indptr: *const anysparse_tensor, indices: *const anysparse_tensor,
        x: *const anysparse_tensor, edge_values: *const anysparse_tensor, op: anysparse_edge_op,
        reduce: anysparse_reduction, out: *const anysparse_tensor, out_flags: anysparse_tensor_flags,
    ) -> rocsparse_status {
        aggregate::aggregate(handle, indptr, indices, x, edge_values, op, reduce, out, out_flags)
    }
);
