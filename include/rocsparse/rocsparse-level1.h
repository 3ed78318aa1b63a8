/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_LEVEL1_H
#define ROCSPARSE_ROCSPARSE_LEVEL1_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Computes the sum of `x_val[i] * y[x_ind[i] - idx_base]`, and writes it to `result`. The pointer mode says
 * whether `result` is in host or device memory. If the call runs on a GPU, wait for the stream before you read a
 * result in host memory. The call does not check the indices.
 */
rocsparse_status rocsparse_sdoti(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const float *x_val,
                                 const rocsparse_int *x_ind,
                                 const float *y,
                                 float *result,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_ddoti(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const double *x_val,
                                 const rocsparse_int *x_ind,
                                 const double *y,
                                 double *result,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_cdoti(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const rocsparse_float_complex *x_val,
                                 const rocsparse_int *x_ind,
                                 const rocsparse_float_complex *y,
                                 rocsparse_float_complex *result,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_zdoti(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const rocsparse_double_complex *x_val,
                                 const rocsparse_int *x_ind,
                                 const rocsparse_double_complex *y,
                                 rocsparse_double_complex *result,
                                 rocsparse_index_base idx_base);

/**
 * Works like `rocsparse_cdoti`, but conjugates each `x_val[i]`.
 */
rocsparse_status rocsparse_cdotci(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  const rocsparse_float_complex *x_val,
                                  const rocsparse_int *x_ind,
                                  const rocsparse_float_complex *y,
                                  rocsparse_float_complex *result,
                                  rocsparse_index_base idx_base);

rocsparse_status rocsparse_zdotci(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  const rocsparse_double_complex *x_val,
                                  const rocsparse_int *x_ind,
                                  const rocsparse_double_complex *y,
                                  rocsparse_double_complex *result,
                                  rocsparse_index_base idx_base);

/**
 * Copies the elements of `y` that `x_ind` selects into `x_val`: `x_val[i] = y[x_ind[i] - idx_base]` for each `i`
 * below `nnz`. The call does not check the indices. `x_val` may be the same array as `y`, but must not start
 * anywhere else inside `y`.
 */
rocsparse_status rocsparse_sgthr(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const float *y,
                                 float *x_val,
                                 const rocsparse_int *x_ind,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_dgthr(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const double *y,
                                 double *x_val,
                                 const rocsparse_int *x_ind,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_cgthr(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const rocsparse_float_complex *y,
                                 rocsparse_float_complex *x_val,
                                 const rocsparse_int *x_ind,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_zgthr(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const rocsparse_double_complex *y,
                                 rocsparse_double_complex *x_val,
                                 const rocsparse_int *x_ind,
                                 rocsparse_index_base idx_base);

/**
 * Gathers from several vectors with one index array. For each batch `b`, it computes
 * `x_val[b * x_val_stride + i] = y[b * y_stride + x_ind[i] - idx_base]`. The strides are counted in elements, and
 * `y_stride` may be 0. The call does not write to the gaps between batches. It returns `invalid_size` if the
 * outputs of two batches overlap, or if the position of a batch is too large for an address. This call is an
 * anysparse extension.
 */
rocsparse_status rocsparse_sgthr_strided_batched(rocsparse_handle handle,
                                                 int64_t batch_count,
                                                 int64_t nnz,
                                                 const float *y,
                                                 int64_t y_stride,
                                                 float *x_val,
                                                 int64_t x_val_stride,
                                                 const rocsparse_int *x_ind,
                                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_dgthr_strided_batched(rocsparse_handle handle,
                                                 int64_t batch_count,
                                                 int64_t nnz,
                                                 const double *y,
                                                 int64_t y_stride,
                                                 double *x_val,
                                                 int64_t x_val_stride,
                                                 const rocsparse_int *x_ind,
                                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_cgthr_strided_batched(rocsparse_handle handle,
                                                 int64_t batch_count,
                                                 int64_t nnz,
                                                 const rocsparse_float_complex *y,
                                                 int64_t y_stride,
                                                 rocsparse_float_complex *x_val,
                                                 int64_t x_val_stride,
                                                 const rocsparse_int *x_ind,
                                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_zgthr_strided_batched(rocsparse_handle handle,
                                                 int64_t batch_count,
                                                 int64_t nnz,
                                                 const rocsparse_double_complex *y,
                                                 int64_t y_stride,
                                                 rocsparse_double_complex *x_val,
                                                 int64_t x_val_stride,
                                                 const rocsparse_int *x_ind,
                                                 rocsparse_index_base idx_base);

/**
 * Works like `rocsparse_sgthr_strided_batched`, but takes 32-bit or 64-bit indices and any data type. This call is
 * an anysparse extension.
 */
rocsparse_status rocsparse_gthr_strided_batched(rocsparse_handle handle,
                                                int64_t batch_count,
                                                int64_t nnz,
                                                const void *y,
                                                int64_t y_stride,
                                                void *x_val,
                                                int64_t x_val_stride,
                                                const void *x_ind,
                                                rocsparse_index_base idx_base,
                                                rocsparse_indextype index_type,
                                                rocsparse_datatype data_type);

/**
 * Adds `alpha * x_val[i]` to `y[x_ind[i] - idx_base]`, as one fused multiply-add. The call does not check the
 * indices, and they may repeat. If `alpha` is 0, it neither reads nor changes the vectors.
 */
rocsparse_status rocsparse_saxpyi(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  const float *alpha,
                                  const float *x_val,
                                  const rocsparse_int *x_ind,
                                  float *y,
                                  rocsparse_index_base idx_base);

rocsparse_status rocsparse_daxpyi(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  const double *alpha,
                                  const double *x_val,
                                  const rocsparse_int *x_ind,
                                  double *y,
                                  rocsparse_index_base idx_base);

rocsparse_status rocsparse_caxpyi(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  const rocsparse_float_complex *alpha,
                                  const rocsparse_float_complex *x_val,
                                  const rocsparse_int *x_ind,
                                  rocsparse_float_complex *y,
                                  rocsparse_index_base idx_base);

rocsparse_status rocsparse_zaxpyi(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  const rocsparse_double_complex *alpha,
                                  const rocsparse_double_complex *x_val,
                                  const rocsparse_int *x_ind,
                                  rocsparse_double_complex *y,
                                  rocsparse_index_base idx_base);

/**
 * Copies `y[x_ind[i] - idx_base]` to `x_val[i]`, and then sets that element of `y` to zero. The call does not
 * check the indices. If several entries have the same index, one of them gets the value and the others get zero.
 * On the CPU, the first one gets the value.
 */
rocsparse_status rocsparse_sgthrz(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  float *y,
                                  float *x_val,
                                  const rocsparse_int *x_ind,
                                  rocsparse_index_base idx_base);

rocsparse_status rocsparse_dgthrz(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  double *y,
                                  double *x_val,
                                  const rocsparse_int *x_ind,
                                  rocsparse_index_base idx_base);

rocsparse_status rocsparse_cgthrz(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  rocsparse_float_complex *y,
                                  rocsparse_float_complex *x_val,
                                  const rocsparse_int *x_ind,
                                  rocsparse_index_base idx_base);

rocsparse_status rocsparse_zgthrz(rocsparse_handle handle,
                                  rocsparse_int nnz,
                                  rocsparse_double_complex *y,
                                  rocsparse_double_complex *x_val,
                                  const rocsparse_int *x_ind,
                                  rocsparse_index_base idx_base);

/**
 * Applies a plane rotation to each pair of `x = x_val[i]` and `y = y[x_ind[i] - idx_base]`. It replaces `x` with
 * `c * x + s * y`, and `y` with `c * y - s * x`. The multiplication by `c` is fused with the addition. The call
 * does not check the indices, and they may repeat.
 */
rocsparse_status rocsparse_sroti(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 float *x_val,
                                 const rocsparse_int *x_ind,
                                 float *y,
                                 const float *c,
                                 const float *s,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_droti(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 double *x_val,
                                 const rocsparse_int *x_ind,
                                 double *y,
                                 const double *c,
                                 const double *s,
                                 rocsparse_index_base idx_base);

/**
 * Copies each `x_val[i]` to `y[x_ind[i] - idx_base]`. The call does not check the indices. If several entries have
 * the same index, `y` gets the value of one of them. On the CPU, it gets the value of the last one.
 */
rocsparse_status rocsparse_ssctr(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const float *x_val,
                                 const rocsparse_int *x_ind,
                                 float *y,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_dsctr(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const double *x_val,
                                 const rocsparse_int *x_ind,
                                 double *y,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_csctr(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const rocsparse_float_complex *x_val,
                                 const rocsparse_int *x_ind,
                                 rocsparse_float_complex *y,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_zsctr(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const rocsparse_double_complex *x_val,
                                 const rocsparse_int *x_ind,
                                 rocsparse_double_complex *y,
                                 rocsparse_index_base idx_base);

rocsparse_status rocsparse_isctr(rocsparse_handle handle,
                                 rocsparse_int nnz,
                                 const rocsparse_int *x_val,
                                 const rocsparse_int *x_ind,
                                 rocsparse_int *y,
                                 rocsparse_index_base idx_base);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_LEVEL1_H */
