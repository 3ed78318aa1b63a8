/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ANYSPARSE_TENSOR_FUNCTIONS_H
#define ANYSPARSE_TENSOR_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Gathers `out[i, ...] = x[index[i], ...]`, for any data type of whole bytes. After a bad index, `out` may be
 * partly written.
 */
rocsparse_status anysparse_gather_rows(rocsparse_handle handle,
                                       const anysparse_tensor *x,
                                       const anysparse_tensor *index,
                                       const anysparse_tensor *out,
                                       anysparse_tensor_flags out_flags);

/**
 * Adds `out[index[i], ...] += src[i, ...]`, for f16, bf16, f32 and f64. The 16-bit types are summed in f32 and
 * rounded once. On the CPU the rows are added in order, and a bad index leaves `out` unchanged.
 */
rocsparse_status anysparse_scatter_add(rocsparse_handle handle,
                                       const anysparse_tensor *src,
                                       const anysparse_tensor *index,
                                       const anysparse_tensor *out,
                                       anysparse_tensor_flags out_flags);

/**
 * Sets row v of `out` to the reduction of `op(x[indices[e], ...], edge_values[e, ...])` over each e from
 * `indptr[v]` up to `indptr[v + 1]`, or to 0 if there is none. Takes f16, bf16, f32 and f64, and works on the
 * 16-bit types in f32. `edge_values` may be null, which leaves `op` unused. Otherwise it has one axis, or as
 * many as `x`, where those of length 1 are broadcast. After a bad index, `out` may be partly written.
 */
rocsparse_status anysparse_aggregate(rocsparse_handle handle,
                                     const anysparse_tensor *indptr,
                                     const anysparse_tensor *indices,
                                     const anysparse_tensor *x,
                                     const anysparse_tensor *edge_values,
                                     anysparse_edge_op op,
                                     anysparse_reduction reduce,
                                     const anysparse_tensor *out,
                                     anysparse_tensor_flags out_flags);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ANYSPARSE_TENSOR_FUNCTIONS_H */
