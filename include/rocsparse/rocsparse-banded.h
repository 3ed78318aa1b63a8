/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_BANDED_H
#define ROCSPARSE_ROCSPARSE_BANDED_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Gives the size in bytes of `temp_buffer` for `rocsparse_sgtsv`. The call reads no array.
 */
rocsparse_status rocsparse_sgtsv_buffer_size(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             const float *dl,
                                             const float *d,
                                             const float *du,
                                             const float *B,
                                             rocsparse_int ldb,
                                             size_t *buffer_size);

rocsparse_status rocsparse_dgtsv_buffer_size(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             const double *dl,
                                             const double *d,
                                             const double *du,
                                             const double *B,
                                             rocsparse_int ldb,
                                             size_t *buffer_size);

rocsparse_status rocsparse_cgtsv_buffer_size(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             const rocsparse_float_complex *dl,
                                             const rocsparse_float_complex *d,
                                             const rocsparse_float_complex *du,
                                             const rocsparse_float_complex *B,
                                             rocsparse_int ldb,
                                             size_t *buffer_size);

rocsparse_status rocsparse_zgtsv_buffer_size(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             const rocsparse_double_complex *dl,
                                             const rocsparse_double_complex *d,
                                             const rocsparse_double_complex *du,
                                             const rocsparse_double_complex *B,
                                             rocsparse_int ldb,
                                             size_t *buffer_size);

/**
 * Solves a tridiagonal system with partial pivoting. The `n` columns of `B` are the right-hand sides, and the
 * solutions overwrite them. Each diagonal has `m` elements, one for each row, and the call ignores `dl[0]` and
 * `du[m - 1]`. If the matrix is singular, the solutions contain infinities or NaNs.
 */
rocsparse_status rocsparse_sgtsv(rocsparse_handle handle,
                                 rocsparse_int m,
                                 rocsparse_int n,
                                 const float *dl,
                                 const float *d,
                                 const float *du,
                                 float *B,
                                 rocsparse_int ldb,
                                 void *temp_buffer);

rocsparse_status rocsparse_dgtsv(rocsparse_handle handle,
                                 rocsparse_int m,
                                 rocsparse_int n,
                                 const double *dl,
                                 const double *d,
                                 const double *du,
                                 double *B,
                                 rocsparse_int ldb,
                                 void *temp_buffer);

rocsparse_status rocsparse_cgtsv(rocsparse_handle handle,
                                 rocsparse_int m,
                                 rocsparse_int n,
                                 const rocsparse_float_complex *dl,
                                 const rocsparse_float_complex *d,
                                 const rocsparse_float_complex *du,
                                 rocsparse_float_complex *B,
                                 rocsparse_int ldb,
                                 void *temp_buffer);

rocsparse_status rocsparse_zgtsv(rocsparse_handle handle,
                                 rocsparse_int m,
                                 rocsparse_int n,
                                 const rocsparse_double_complex *dl,
                                 const rocsparse_double_complex *d,
                                 const rocsparse_double_complex *du,
                                 rocsparse_double_complex *B,
                                 rocsparse_int ldb,
                                 void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for `rocsparse_sgtsv_no_pivot`. The call reads no array.
 */
rocsparse_status rocsparse_sgtsv_no_pivot_buffer_size(rocsparse_handle handle,
                                                      rocsparse_int m,
                                                      rocsparse_int n,
                                                      const float *dl,
                                                      const float *d,
                                                      const float *du,
                                                      const float *B,
                                                      rocsparse_int ldb,
                                                      size_t *buffer_size);

rocsparse_status rocsparse_dgtsv_no_pivot_buffer_size(rocsparse_handle handle,
                                                      rocsparse_int m,
                                                      rocsparse_int n,
                                                      const double *dl,
                                                      const double *d,
                                                      const double *du,
                                                      const double *B,
                                                      rocsparse_int ldb,
                                                      size_t *buffer_size);

rocsparse_status rocsparse_cgtsv_no_pivot_buffer_size(rocsparse_handle handle,
                                                      rocsparse_int m,
                                                      rocsparse_int n,
                                                      const rocsparse_float_complex *dl,
                                                      const rocsparse_float_complex *d,
                                                      const rocsparse_float_complex *du,
                                                      const rocsparse_float_complex *B,
                                                      rocsparse_int ldb,
                                                      size_t *buffer_size);

rocsparse_status rocsparse_zgtsv_no_pivot_buffer_size(rocsparse_handle handle,
                                                      rocsparse_int m,
                                                      rocsparse_int n,
                                                      const rocsparse_double_complex *dl,
                                                      const rocsparse_double_complex *d,
                                                      const rocsparse_double_complex *du,
                                                      const rocsparse_double_complex *B,
                                                      rocsparse_int ldb,
                                                      size_t *buffer_size);

/**
 * Works like `rocsparse_sgtsv`, but does not pivot. Use it for matrices that are diagonally dominant or positive
 * definite.
 */
rocsparse_status rocsparse_sgtsv_no_pivot(rocsparse_handle handle,
                                          rocsparse_int m,
                                          rocsparse_int n,
                                          const float *dl,
                                          const float *d,
                                          const float *du,
                                          float *B,
                                          rocsparse_int ldb,
                                          void *temp_buffer);

rocsparse_status rocsparse_dgtsv_no_pivot(rocsparse_handle handle,
                                          rocsparse_int m,
                                          rocsparse_int n,
                                          const double *dl,
                                          const double *d,
                                          const double *du,
                                          double *B,
                                          rocsparse_int ldb,
                                          void *temp_buffer);

rocsparse_status rocsparse_cgtsv_no_pivot(rocsparse_handle handle,
                                          rocsparse_int m,
                                          rocsparse_int n,
                                          const rocsparse_float_complex *dl,
                                          const rocsparse_float_complex *d,
                                          const rocsparse_float_complex *du,
                                          rocsparse_float_complex *B,
                                          rocsparse_int ldb,
                                          void *temp_buffer);

rocsparse_status rocsparse_zgtsv_no_pivot(rocsparse_handle handle,
                                          rocsparse_int m,
                                          rocsparse_int n,
                                          const rocsparse_double_complex *dl,
                                          const rocsparse_double_complex *d,
                                          const rocsparse_double_complex *du,
                                          rocsparse_double_complex *B,
                                          rocsparse_int ldb,
                                          void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for `rocsparse_sgtsv_no_pivot_strided_batch`. The call reads no array.
 */
rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch_buffer_size(rocsparse_handle handle,
                                                                    rocsparse_int m,
                                                                    const float *dl,
                                                                    const float *d,
                                                                    const float *du,
                                                                    const float *x,
                                                                    rocsparse_int batch_count,
                                                                    rocsparse_int batch_stride,
                                                                    size_t *buffer_size);

rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch_buffer_size(rocsparse_handle handle,
                                                                    rocsparse_int m,
                                                                    const double *dl,
                                                                    const double *d,
                                                                    const double *du,
                                                                    const double *x,
                                                                    rocsparse_int batch_count,
                                                                    rocsparse_int batch_stride,
                                                                    size_t *buffer_size);

rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch_buffer_size(rocsparse_handle handle,
                                                                    rocsparse_int m,
                                                                    const rocsparse_float_complex *dl,
                                                                    const rocsparse_float_complex *d,
                                                                    const rocsparse_float_complex *du,
                                                                    const rocsparse_float_complex *x,
                                                                    rocsparse_int batch_count,
                                                                    rocsparse_int batch_stride,
                                                                    size_t *buffer_size);

rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch_buffer_size(rocsparse_handle handle,
                                                                    rocsparse_int m,
                                                                    const rocsparse_double_complex *dl,
                                                                    const rocsparse_double_complex *d,
                                                                    const rocsparse_double_complex *du,
                                                                    const rocsparse_double_complex *x,
                                                                    rocsparse_int batch_count,
                                                                    rocsparse_int batch_stride,
                                                                    size_t *buffer_size);

/**
 * Solves `batch_count` tridiagonal systems without pivoting. The solutions overwrite the right-hand sides in `x`.
 * Row `i` of system `j` is element `j * batch_stride + i` of each array.
 */
rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch(rocsparse_handle handle,
                                                        rocsparse_int m,
                                                        const float *dl,
                                                        const float *d,
                                                        const float *du,
                                                        float *x,
                                                        rocsparse_int batch_count,
                                                        rocsparse_int batch_stride,
                                                        void *temp_buffer);

rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch(rocsparse_handle handle,
                                                        rocsparse_int m,
                                                        const double *dl,
                                                        const double *d,
                                                        const double *du,
                                                        double *x,
                                                        rocsparse_int batch_count,
                                                        rocsparse_int batch_stride,
                                                        void *temp_buffer);

rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch(rocsparse_handle handle,
                                                        rocsparse_int m,
                                                        const rocsparse_float_complex *dl,
                                                        const rocsparse_float_complex *d,
                                                        const rocsparse_float_complex *du,
                                                        rocsparse_float_complex *x,
                                                        rocsparse_int batch_count,
                                                        rocsparse_int batch_stride,
                                                        void *temp_buffer);

rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch(rocsparse_handle handle,
                                                        rocsparse_int m,
                                                        const rocsparse_double_complex *dl,
                                                        const rocsparse_double_complex *d,
                                                        const rocsparse_double_complex *du,
                                                        rocsparse_double_complex *x,
                                                        rocsparse_int batch_count,
                                                        rocsparse_int batch_stride,
                                                        void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for `rocsparse_sgtsv_interleaved_batch`. The call reads no array.
 */
rocsparse_status rocsparse_sgtsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gtsv_interleaved_alg alg,
                                                               rocsparse_int m,
                                                               const float *dl,
                                                               const float *d,
                                                               const float *du,
                                                               const float *x,
                                                               rocsparse_int batch_count,
                                                               rocsparse_int batch_stride,
                                                               size_t *buffer_size);

rocsparse_status rocsparse_dgtsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gtsv_interleaved_alg alg,
                                                               rocsparse_int m,
                                                               const double *dl,
                                                               const double *d,
                                                               const double *du,
                                                               const double *x,
                                                               rocsparse_int batch_count,
                                                               rocsparse_int batch_stride,
                                                               size_t *buffer_size);

rocsparse_status rocsparse_cgtsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gtsv_interleaved_alg alg,
                                                               rocsparse_int m,
                                                               const rocsparse_float_complex *dl,
                                                               const rocsparse_float_complex *d,
                                                               const rocsparse_float_complex *du,
                                                               const rocsparse_float_complex *x,
                                                               rocsparse_int batch_count,
                                                               rocsparse_int batch_stride,
                                                               size_t *buffer_size);

rocsparse_status rocsparse_zgtsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gtsv_interleaved_alg alg,
                                                               rocsparse_int m,
                                                               const rocsparse_double_complex *dl,
                                                               const rocsparse_double_complex *d,
                                                               const rocsparse_double_complex *du,
                                                               const rocsparse_double_complex *x,
                                                               rocsparse_int batch_count,
                                                               rocsparse_int batch_stride,
                                                               size_t *buffer_size);

/**
 * Solves `batch_count` tridiagonal systems. The solutions overwrite the right-hand sides in `x`, and the diagonals
 * do not change. Row `i` of system `j` is element `i * batch_stride + j` of each array. The call uses partial
 * pivoting, unless `alg` is the Thomas algorithm.
 */
rocsparse_status rocsparse_sgtsv_interleaved_batch(rocsparse_handle handle,
                                                   rocsparse_gtsv_interleaved_alg alg,
                                                   rocsparse_int m,
                                                   float *dl,
                                                   float *d,
                                                   float *du,
                                                   float *x,
                                                   rocsparse_int batch_count,
                                                   rocsparse_int batch_stride,
                                                   void *temp_buffer);

rocsparse_status rocsparse_dgtsv_interleaved_batch(rocsparse_handle handle,
                                                   rocsparse_gtsv_interleaved_alg alg,
                                                   rocsparse_int m,
                                                   double *dl,
                                                   double *d,
                                                   double *du,
                                                   double *x,
                                                   rocsparse_int batch_count,
                                                   rocsparse_int batch_stride,
                                                   void *temp_buffer);

rocsparse_status rocsparse_cgtsv_interleaved_batch(rocsparse_handle handle,
                                                   rocsparse_gtsv_interleaved_alg alg,
                                                   rocsparse_int m,
                                                   rocsparse_float_complex *dl,
                                                   rocsparse_float_complex *d,
                                                   rocsparse_float_complex *du,
                                                   rocsparse_float_complex *x,
                                                   rocsparse_int batch_count,
                                                   rocsparse_int batch_stride,
                                                   void *temp_buffer);

rocsparse_status rocsparse_zgtsv_interleaved_batch(rocsparse_handle handle,
                                                   rocsparse_gtsv_interleaved_alg alg,
                                                   rocsparse_int m,
                                                   rocsparse_double_complex *dl,
                                                   rocsparse_double_complex *d,
                                                   rocsparse_double_complex *du,
                                                   rocsparse_double_complex *x,
                                                   rocsparse_int batch_count,
                                                   rocsparse_int batch_stride,
                                                   void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for `rocsparse_sgpsv_interleaved_batch`. The call reads no array.
 */
rocsparse_status rocsparse_sgpsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gpsv_interleaved_alg alg,
                                                               rocsparse_int m,
                                                               const float *ds,
                                                               const float *dl,
                                                               const float *d,
                                                               const float *du,
                                                               const float *dw,
                                                               const float *x,
                                                               rocsparse_int batch_count,
                                                               rocsparse_int batch_stride,
                                                               size_t *buffer_size);

rocsparse_status rocsparse_dgpsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gpsv_interleaved_alg alg,
                                                               rocsparse_int m,
                                                               const double *ds,
                                                               const double *dl,
                                                               const double *d,
                                                               const double *du,
                                                               const double *dw,
                                                               const double *x,
                                                               rocsparse_int batch_count,
                                                               rocsparse_int batch_stride,
                                                               size_t *buffer_size);

rocsparse_status rocsparse_cgpsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gpsv_interleaved_alg alg,
                                                               rocsparse_int m,
                                                               const rocsparse_float_complex *ds,
                                                               const rocsparse_float_complex *dl,
                                                               const rocsparse_float_complex *d,
                                                               const rocsparse_float_complex *du,
                                                               const rocsparse_float_complex *dw,
                                                               const rocsparse_float_complex *x,
                                                               rocsparse_int batch_count,
                                                               rocsparse_int batch_stride,
                                                               size_t *buffer_size);

rocsparse_status rocsparse_zgpsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gpsv_interleaved_alg alg,
                                                               rocsparse_int m,
                                                               const rocsparse_double_complex *ds,
                                                               const rocsparse_double_complex *dl,
                                                               const rocsparse_double_complex *d,
                                                               const rocsparse_double_complex *du,
                                                               const rocsparse_double_complex *dw,
                                                               const rocsparse_double_complex *x,
                                                               rocsparse_int batch_count,
                                                               rocsparse_int batch_stride,
                                                               size_t *buffer_size);

/**
 * Works like `rocsparse_sgtsv_interleaved_batch`, for pentadiagonal systems, and always uses partial pivoting.
 * From the lowest to the highest, the diagonals are `ds`, `dl`, `d`, `du` and `dw`.
 */
rocsparse_status rocsparse_sgpsv_interleaved_batch(rocsparse_handle handle,
                                                   rocsparse_gpsv_interleaved_alg alg,
                                                   rocsparse_int m,
                                                   float *ds,
                                                   float *dl,
                                                   float *d,
                                                   float *du,
                                                   float *dw,
                                                   float *x,
                                                   rocsparse_int batch_count,
                                                   rocsparse_int batch_stride,
                                                   void *temp_buffer);

rocsparse_status rocsparse_dgpsv_interleaved_batch(rocsparse_handle handle,
                                                   rocsparse_gpsv_interleaved_alg alg,
                                                   rocsparse_int m,
                                                   double *ds,
                                                   double *dl,
                                                   double *d,
                                                   double *du,
                                                   double *dw,
                                                   double *x,
                                                   rocsparse_int batch_count,
                                                   rocsparse_int batch_stride,
                                                   void *temp_buffer);

rocsparse_status rocsparse_cgpsv_interleaved_batch(rocsparse_handle handle,
                                                   rocsparse_gpsv_interleaved_alg alg,
                                                   rocsparse_int m,
                                                   rocsparse_float_complex *ds,
                                                   rocsparse_float_complex *dl,
                                                   rocsparse_float_complex *d,
                                                   rocsparse_float_complex *du,
                                                   rocsparse_float_complex *dw,
                                                   rocsparse_float_complex *x,
                                                   rocsparse_int batch_count,
                                                   rocsparse_int batch_stride,
                                                   void *temp_buffer);

rocsparse_status rocsparse_zgpsv_interleaved_batch(rocsparse_handle handle,
                                                   rocsparse_gpsv_interleaved_alg alg,
                                                   rocsparse_int m,
                                                   rocsparse_double_complex *ds,
                                                   rocsparse_double_complex *dl,
                                                   rocsparse_double_complex *d,
                                                   rocsparse_double_complex *du,
                                                   rocsparse_double_complex *dw,
                                                   rocsparse_double_complex *x,
                                                   rocsparse_int batch_count,
                                                   rocsparse_int batch_stride,
                                                   void *temp_buffer);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_BANDED_H */
