/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_LEVEL1_H
#define ROCSPARSE_ROCSPARSE_LEVEL1_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Sums `x_val[i] * y[x_ind[i] - idx_base]` into `result`, which follows the pointer mode. The indices are trusted.
 * On a GPU, wait for the stream before reading a host result.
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
 * The dot product with each `x_val[i]` conjugated.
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
 * Gathers `x_val[i] = y[x_ind[i] - idx_base]` for each `i` below `nnz`. The indices are trusted.
 * `x_val` may be `y` itself, but must not otherwise start inside it.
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
 * Gathers `x_val[b * x_val_stride + i] = y[b * y_stride + x_ind[i] - idx_base]` for each batch `b`.
 * Strides count elements, `y_stride` may be 0, and gaps are left alone. Outputs that overlap, and offsets that
 * overflow, give `invalid_size`. An anysparse extension.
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
 * The batched gather for 32- or 64-bit indices and any data type. An anysparse extension.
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
 * Adds `alpha * x_val[i]` to `y[x_ind[i] - idx_base]`, with one rounding. The indices are trusted, and may repeat.
 * With `alpha` 0, nothing is read or changed.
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
 * Moves `y[x_ind[i] - idx_base]` to `x_val[i]`, and leaves zero in its place. The indices are trusted.
 * Of the entries that share an index one gets the value, on the CPU the first, and the others zero.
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
 * Replaces each pair of `x = x_val[i]` and `y = y[x_ind[i] - idx_base]` with `c * x + s * y` and `c * y - s * x`.
 * The product with `c` is fused. The indices are trusted, and may repeat.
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
 * Scatters `y[x_ind[i] - idx_base] = x_val[i]`. The indices are trusted.
 * Of the entries that share an index one wins, on the CPU the last.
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
