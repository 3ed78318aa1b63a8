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
    /// Gathers rows: `out[i, ...] = x[index[i], ...]`. The data type may be any whose size is a whole number of bytes.
    /// If an index is out of range, the call fails and may leave `out` partly written.
    fn anysparse_gather_rows(
        handle: rocsparse_handle, x: *const anysparse_tensor, index: *const anysparse_tensor,
        out: *const anysparse_tensor, out_flags: anysparse_tensor_flags,
    ) -> rocsparse_status {
        gather::gather_rows(handle, x, index, out, out_flags)
    }

    /// Adds rows: `out[index[i], ...] += src[i, ...]`. The data type is f16, bf16, f32 or f64. The 16-bit types are
    /// summed in f32 and rounded once, at the end. On the CPU, the call adds the rows in the order of `index`, and
    /// leaves `out` unchanged if an index is out of range.
    fn anysparse_scatter_add(
        handle: rocsparse_handle, src: *const anysparse_tensor, index: *const anysparse_tensor,
        out: *const anysparse_tensor, out_flags: anysparse_tensor_flags,
    ) -> rocsparse_status {
        scatter::scatter_add(handle, src, index, out, out_flags)
    }

    /// Reduces the rows of each vertex's neighbours in a CSR graph. Row v of `out` becomes the reduction of
    /// `op(x[indices[e], ...], edge_values[e, ...])` over all e with `indptr[v] <= e < indptr[v + 1]`, or 0 if there is
    /// no such e. The data type is f16, bf16, f32 or f64, and the 16-bit types are computed in f32.
    ///
    /// `edge_values` may be null, in which case `op` is not used. Otherwise it has either one axis or as many axes as
    /// `x`, and any axis after the first that has length 1 is broadcast. If an index is out of range, the call fails
    /// and may leave `out` partly written.
    fn anysparse_aggregate(
        handle: rocsparse_handle, indptr: *const anysparse_tensor, indices: *const anysparse_tensor,
        x: *const anysparse_tensor, edge_values: *const anysparse_tensor, op: anysparse_edge_op,
        reduce: anysparse_reduction, out: *const anysparse_tensor, out_flags: anysparse_tensor_flags,
    ) -> rocsparse_status {
        aggregate::aggregate(handle, indptr, indices, x, edge_values, op, reduce, out, out_flags)
    }
);
