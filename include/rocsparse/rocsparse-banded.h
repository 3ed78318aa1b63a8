/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_BANDED_H
#define ROCSPARSE_ROCSPARSE_BANDED_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The bytes of `temp_buffer` for `gtsv`. No array is read.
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
 * Solves a tridiagonal system for the `n` columns of `B`, in place, with partial pivoting. Each diagonal has `m`
 * elements, one for each row; `dl[0]` and `du[m - 1]` are ignored. A singular matrix gives infinities or NaNs.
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
 * The bytes of `temp_buffer` for `gtsv_no_pivot`. No array is read.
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
 * As `gtsv`, without pivoting: for matrices that are diagonally dominant or positive definite.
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
 * The bytes of `temp_buffer` for `gtsv_no_pivot_strided_batch`. No array is read.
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
 * Solves `batch_count` tridiagonal systems in place, without pivoting. Row `i` of system `j` is element `j *
 * batch_stride + i` of each array.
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
 * The bytes of `temp_buffer` for `gtsv_interleaved_batch`. No array is read.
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
 * Solves `batch_count` tridiagonal systems in place. Row `i` of system `j` is element `i * batch_stride + j` of
 * each array. Every algorithm but Thomas pivots. The diagonals are left as they were.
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
 * The bytes of `temp_buffer` for `gpsv_interleaved_batch`. No array is read.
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
 * As `gtsv_interleaved_batch`, for pentadiagonal systems, with partial pivoting. `ds` is the lowest diagonal and
 * `dw` the highest.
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
