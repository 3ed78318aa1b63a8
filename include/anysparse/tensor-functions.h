/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ANYSPARSE_TENSOR_FUNCTIONS_H
#define ANYSPARSE_TENSOR_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Gathers rows: `out[i, ...] = x[index[i], ...]`. The data type may be any whose size is a whole number of bytes.
 * If an index is out of range, the call fails and may leave `out` partly written.
 */
rocsparse_status anysparse_gather_rows(rocsparse_handle handle,
                                       const anysparse_tensor *x,
                                       const anysparse_tensor *index,
                                       const anysparse_tensor *out,
                                       anysparse_tensor_flags out_flags);

/**
 * Adds rows: `out[index[i], ...] += src[i, ...]`. The data type is f16, bf16, f32 or f64. The 16-bit types are
 * summed in f32 and rounded once, at the end. On the CPU, the call adds the rows in the order of `index`, and
 * leaves `out` unchanged if an index is out of range.
 */
rocsparse_status anysparse_scatter_add(rocsparse_handle handle,
                                       const anysparse_tensor *src,
                                       const anysparse_tensor *index,
                                       const anysparse_tensor *out,
                                       anysparse_tensor_flags out_flags);

/**
 * Reduces the rows of each vertex's neighbours in a CSR graph. Row v of `out` becomes the reduction of
 * `op(x[indices[e], ...], edge_values[e, ...])` over all e with `indptr[v] <= e < indptr[v + 1]`, or 0 if there is
 * no such e. The data type is f16, bf16, f32 or f64, and the 16-bit types are computed in f32.
 *
 * `edge_values` may be null, in which case `op` is not used. Otherwise it has either one axis or as many axes as
 * `x`, and any axis after the first that has length 1 is broadcast. If an index is out of range, the call fails
 * and may leave `out` partly written.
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
