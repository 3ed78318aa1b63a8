/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCBLAS_ROCBLAS_FUNCTIONS_H
#define ROCBLAS_ROCBLAS_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Makes a handle with the null stream and host pointer mode. Fails if an `ANYSPARSE_` variable makes no sense.
 */
rocblas_status rocblas_create_handle(rocblas_handle *handle);

/**
 * Frees a handle. Work that it queued still runs.
 */
rocblas_status rocblas_destroy_handle(rocblas_handle handle);

/**
 * Sets the stream that later calls use. On an NVIDIA GPU it is a `cudaStream_t`.
 */
rocblas_status rocblas_set_stream(rocblas_handle handle, hipStream_t stream);

/**
 * Gives the handle's stream.
 */
rocblas_status rocblas_get_stream(rocblas_handle handle, hipStream_t *stream);

/**
 * Says whether scalar arguments and results are in host memory or on the arrays' device.
 */
rocblas_status rocblas_set_pointer_mode(rocblas_handle handle, rocblas_pointer_mode pointer_mode);

/**
 * Gives the handle's pointer mode.
 */
rocblas_status rocblas_get_pointer_mode(rocblas_handle handle, rocblas_pointer_mode *pointer_mode);

/**
 * Sets a mode that changes nothing, since no result here depends on the order of atomic updates.
 */
rocblas_status rocblas_set_atomics_mode(rocblas_handle handle, rocblas_atomics_mode atomics_mode);

/**
 * Gives the mode that was set.
 */
rocblas_status rocblas_get_atomics_mode(rocblas_handle handle, rocblas_atomics_mode *atomics_mode);

/**
 * Sets a mode that changes nothing, since every call keeps its type's whole precision.
 */
rocblas_status rocblas_set_math_mode(rocblas_handle handle, rocblas_math_mode math_mode);

/**
 * Gives the mode that was set.
 */
rocblas_status rocblas_get_math_mode(rocblas_handle handle, rocblas_math_mode *math_mode);

/**
 * Accepts a workspace and does not use it. Calls allocate the scratch that they need.
 */
rocblas_status rocblas_set_workspace(rocblas_handle handle, void *addr, size_t size);

/**
 * Accepts a size for the workspace, and reserves nothing.
 */
rocblas_status rocblas_set_device_memory_size(rocblas_handle handle, size_t size);

/**
 * Gives 0, since a handle holds no memory.
 */
rocblas_status rocblas_get_device_memory_size(rocblas_handle handle, size_t *size);

/**
 * Gives true, since calls allocate the scratch that they need.
 */
bool rocblas_is_managing_device_memory(rocblas_handle handle);

/**
 * Gives false, since calls allocate the scratch that they need.
 */
bool rocblas_is_user_managing_device_memory(rocblas_handle handle);

/**
 * Gives false, since no such query can be started.
 */
bool rocblas_is_device_memory_size_query(rocblas_handle handle);

/**
 * Gives false, since `rocblas_device_malloc_alloc` is not implemented.
 */
bool rocblas_device_malloc_success(void *_memory);

/**
 * Says whether an address is in device memory.
 */
rocblas_pointer_mode rocblas_pointer_to_mode(void *ptr);

/**
 * Does nothing, since there is nothing to load ahead of the first call.
 */
void rocblas_initialize(void);

/**
 * Ends the process with `abort`.
 */
void rocblas_abort(void);

/**
 * The enumerator's name, as a static string.
 */
const char *rocblas_status_to_string(rocblas_status status);

/**
 * Writes the version of rocBLAS whose interface this is, such as "5.2.0.0", to the `len` bytes of `buf`.
 */
rocblas_status rocblas_get_version_string(char *buf, size_t len);

/**
 * Gives the bytes that the version takes, its NUL included.
 */
rocblas_status rocblas_get_version_string_size(size_t *len);

/**
 * Writes "anysparse" to the `len` bytes of `buf`.
 */
rocblas_status rocblas_get_commit_hash_string(char *buf, size_t len);

/**
 * Gives the bytes that the commit's name takes, its NUL included.
 */
rocblas_status rocblas_get_commit_hash_string_size(size_t *len);

/**
 * `y = alpha * op(A) * x + beta * y`, where `A` is `m` by `n` and stored by columns. With `alpha = 0`, `A` and `x`
 * are not read, and with `beta = 0`, `y` is not. An empty `A` leaves `y` as it is.
 */
rocblas_status rocblas_sgemv(rocblas_handle handle,
                             rocblas_operation trans,
                             rocblas_int m,
                             rocblas_int n,
                             const float *alpha,
                             const float *A,
                             rocblas_int lda,
                             const float *x,
                             rocblas_int incx,
                             const float *beta,
                             float *y,
                             rocblas_int incy);

rocblas_status rocblas_sgemv_64(rocblas_handle handle,
                                rocblas_operation trans,
                                int64_t m,
                                int64_t n,
                                const float *alpha,
                                const float *A,
                                int64_t lda,
                                const float *x,
                                int64_t incx,
                                const float *beta,
                                float *y,
                                int64_t incy);

rocblas_status rocblas_dgemv(rocblas_handle handle,
                             rocblas_operation trans,
                             rocblas_int m,
                             rocblas_int n,
                             const double *alpha,
                             const double *A,
                             rocblas_int lda,
                             const double *x,
                             rocblas_int incx,
                             const double *beta,
                             double *y,
                             rocblas_int incy);

rocblas_status rocblas_dgemv_64(rocblas_handle handle,
                                rocblas_operation trans,
                                int64_t m,
                                int64_t n,
                                const double *alpha,
                                const double *A,
                                int64_t lda,
                                const double *x,
                                int64_t incx,
                                const double *beta,
                                double *y,
                                int64_t incy);

rocblas_status rocblas_cgemv(rocblas_handle handle,
                             rocblas_operation trans,
                             rocblas_int m,
                             rocblas_int n,
                             const rocblas_float_complex *alpha,
                             const rocblas_float_complex *A,
                             rocblas_int lda,
                             const rocblas_float_complex *x,
                             rocblas_int incx,
                             const rocblas_float_complex *beta,
                             rocblas_float_complex *y,
                             rocblas_int incy);

rocblas_status rocblas_cgemv_64(rocblas_handle handle,
                                rocblas_operation trans,
                                int64_t m,
                                int64_t n,
                                const rocblas_float_complex *alpha,
                                const rocblas_float_complex *A,
                                int64_t lda,
                                const rocblas_float_complex *x,
                                int64_t incx,
                                const rocblas_float_complex *beta,
                                rocblas_float_complex *y,
                                int64_t incy);

rocblas_status rocblas_zgemv(rocblas_handle handle,
                             rocblas_operation trans,
                             rocblas_int m,
                             rocblas_int n,
                             const rocblas_double_complex *alpha,
                             const rocblas_double_complex *A,
                             rocblas_int lda,
                             const rocblas_double_complex *x,
                             rocblas_int incx,
                             const rocblas_double_complex *beta,
                             rocblas_double_complex *y,
                             rocblas_int incy);

rocblas_status rocblas_zgemv_64(rocblas_handle handle,
                                rocblas_operation trans,
                                int64_t m,
                                int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A,
                                int64_t lda,
                                const rocblas_double_complex *x,
                                int64_t incx,
                                const rocblas_double_complex *beta,
                                rocblas_double_complex *y,
                                int64_t incy);

/**
 * `C = alpha * op(A) * op(B) + beta * C`, where `op(A)` is `m` by `k` and `op(B)` is `k` by `n`. All are stored by
 * columns. With `alpha = 0`, `A` and `B` are not read, and with `beta = 0`, `C` is not.
 */
rocblas_status rocblas_sgemm(rocblas_handle handle,
                             rocblas_operation transA,
                             rocblas_operation transB,
                             rocblas_int m,
                             rocblas_int n,
                             rocblas_int k,
                             const float *alpha,
                             const float *A,
                             rocblas_int lda,
                             const float *B,
                             rocblas_int ldb,
                             const float *beta,
                             float *C,
                             rocblas_int ldc);

rocblas_status rocblas_sgemm_64(rocblas_handle handle,
                                rocblas_operation transA,
                                rocblas_operation transB,
                                int64_t m,
                                int64_t n,
                                int64_t k,
                                const float *alpha,
                                const float *A,
                                int64_t lda,
                                const float *B,
                                int64_t ldb,
                                const float *beta,
                                float *C,
                                int64_t ldc);

rocblas_status rocblas_dgemm(rocblas_handle handle,
                             rocblas_operation transA,
                             rocblas_operation transB,
                             rocblas_int m,
                             rocblas_int n,
                             rocblas_int k,
                             const double *alpha,
                             const double *A,
                             rocblas_int lda,
                             const double *B,
                             rocblas_int ldb,
                             const double *beta,
                             double *C,
                             rocblas_int ldc);

rocblas_status rocblas_dgemm_64(rocblas_handle handle,
                                rocblas_operation transA,
                                rocblas_operation transB,
                                int64_t m,
                                int64_t n,
                                int64_t k,
                                const double *alpha,
                                const double *A,
                                int64_t lda,
                                const double *B,
                                int64_t ldb,
                                const double *beta,
                                double *C,
                                int64_t ldc);

rocblas_status rocblas_cgemm(rocblas_handle handle,
                             rocblas_operation transA,
                             rocblas_operation transB,
                             rocblas_int m,
                             rocblas_int n,
                             rocblas_int k,
                             const rocblas_float_complex *alpha,
                             const rocblas_float_complex *A,
                             rocblas_int lda,
                             const rocblas_float_complex *B,
                             rocblas_int ldb,
                             const rocblas_float_complex *beta,
                             rocblas_float_complex *C,
                             rocblas_int ldc);

rocblas_status rocblas_cgemm_64(rocblas_handle handle,
                                rocblas_operation transA,
                                rocblas_operation transB,
                                int64_t m,
                                int64_t n,
                                int64_t k,
                                const rocblas_float_complex *alpha,
                                const rocblas_float_complex *A,
                                int64_t lda,
                                const rocblas_float_complex *B,
                                int64_t ldb,
                                const rocblas_float_complex *beta,
                                rocblas_float_complex *C,
                                int64_t ldc);

rocblas_status rocblas_zgemm(rocblas_handle handle,
                             rocblas_operation transA,
                             rocblas_operation transB,
                             rocblas_int m,
                             rocblas_int n,
                             rocblas_int k,
                             const rocblas_double_complex *alpha,
                             const rocblas_double_complex *A,
                             rocblas_int lda,
                             const rocblas_double_complex *B,
                             rocblas_int ldb,
                             const rocblas_double_complex *beta,
                             rocblas_double_complex *C,
                             rocblas_int ldc);

rocblas_status rocblas_zgemm_64(rocblas_handle handle,
                                rocblas_operation transA,
                                rocblas_operation transB,
                                int64_t m,
                                int64_t n,
                                int64_t k,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A,
                                int64_t lda,
                                const rocblas_double_complex *B,
                                int64_t ldb,
                                const rocblas_double_complex *beta,
                                rocblas_double_complex *C,
                                int64_t ldc);

/**
 * `C = alpha * op(A) + beta * op(B)`, where `C` is `m` by `n`. A term whose factor is 0 is not read. `C` may be a
 * term that is untransposed and has the same leading dimension.
 */
rocblas_status rocblas_sgeam(rocblas_handle handle,
                             rocblas_operation transA,
                             rocblas_operation transB,
                             rocblas_int m,
                             rocblas_int n,
                             const float *alpha,
                             const float *A,
                             rocblas_int lda,
                             const float *beta,
                             const float *B,
                             rocblas_int ldb,
                             float *C,
                             rocblas_int ldc);

rocblas_status rocblas_sgeam_64(rocblas_handle handle,
                                rocblas_operation transA,
                                rocblas_operation transB,
                                int64_t m,
                                int64_t n,
                                const float *alpha,
                                const float *A,
                                int64_t lda,
                                const float *beta,
                                const float *B,
                                int64_t ldb,
                                float *C,
                                int64_t ldc);

rocblas_status rocblas_dgeam(rocblas_handle handle,
                             rocblas_operation transA,
                             rocblas_operation transB,
                             rocblas_int m,
                             rocblas_int n,
                             const double *alpha,
                             const double *A,
                             rocblas_int lda,
                             const double *beta,
                             const double *B,
                             rocblas_int ldb,
                             double *C,
                             rocblas_int ldc);

rocblas_status rocblas_dgeam_64(rocblas_handle handle,
                                rocblas_operation transA,
                                rocblas_operation transB,
                                int64_t m,
                                int64_t n,
                                const double *alpha,
                                const double *A,
                                int64_t lda,
                                const double *beta,
                                const double *B,
                                int64_t ldb,
                                double *C,
                                int64_t ldc);

rocblas_status rocblas_cgeam(rocblas_handle handle,
                             rocblas_operation transA,
                             rocblas_operation transB,
                             rocblas_int m,
                             rocblas_int n,
                             const rocblas_float_complex *alpha,
                             const rocblas_float_complex *A,
                             rocblas_int lda,
                             const rocblas_float_complex *beta,
                             const rocblas_float_complex *B,
                             rocblas_int ldb,
                             rocblas_float_complex *C,
                             rocblas_int ldc);

rocblas_status rocblas_cgeam_64(rocblas_handle handle,
                                rocblas_operation transA,
                                rocblas_operation transB,
                                int64_t m,
                                int64_t n,
                                const rocblas_float_complex *alpha,
                                const rocblas_float_complex *A,
                                int64_t lda,
                                const rocblas_float_complex *beta,
                                const rocblas_float_complex *B,
                                int64_t ldb,
                                rocblas_float_complex *C,
                                int64_t ldc);

rocblas_status rocblas_zgeam(rocblas_handle handle,
                             rocblas_operation transA,
                             rocblas_operation transB,
                             rocblas_int m,
                             rocblas_int n,
                             const rocblas_double_complex *alpha,
                             const rocblas_double_complex *A,
                             rocblas_int lda,
                             const rocblas_double_complex *beta,
                             const rocblas_double_complex *B,
                             rocblas_int ldb,
                             rocblas_double_complex *C,
                             rocblas_int ldc);

rocblas_status rocblas_zgeam_64(rocblas_handle handle,
                                rocblas_operation transA,
                                rocblas_operation transB,
                                int64_t m,
                                int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A,
                                int64_t lda,
                                const rocblas_double_complex *beta,
                                const rocblas_double_complex *B,
                                int64_t ldb,
                                rocblas_double_complex *C,
                                int64_t ldc);

/**
 * Copies `n` elements of `elem_size` bytes from the host to the device, and waits. The increments are positive.
 */
rocblas_status rocblas_set_vector(rocblas_int n,
                                  rocblas_int elem_size,
                                  const void *x,
                                  rocblas_int incx,
                                  void *y,
                                  rocblas_int incy);

rocblas_status rocblas_set_vector_64(int64_t n, int64_t elem_size, const void *x, int64_t incx, void *y, int64_t incy);

/**
 * Copies `n` elements of `elem_size` bytes from the device to the host, and waits. The increments are positive.
 */
rocblas_status rocblas_get_vector(rocblas_int n,
                                  rocblas_int elem_size,
                                  const void *x,
                                  rocblas_int incx,
                                  void *y,
                                  rocblas_int incy);

rocblas_status rocblas_get_vector_64(int64_t n, int64_t elem_size, const void *x, int64_t incx, void *y, int64_t incy);

/**
 * Queues the copy of `rocblas_set_vector` on a stream.
 */
rocblas_status rocblas_set_vector_async(rocblas_int n,
                                        rocblas_int elem_size,
                                        const void *x,
                                        rocblas_int incx,
                                        void *y,
                                        rocblas_int incy,
                                        hipStream_t stream);

rocblas_status rocblas_set_vector_async_64(int64_t n,
                                           int64_t elem_size,
                                           const void *x,
                                           int64_t incx,
                                           void *y,
                                           int64_t incy,
                                           hipStream_t stream);

/**
 * Queues the copy of `rocblas_get_vector` on a stream.
 */
rocblas_status rocblas_get_vector_async(rocblas_int n,
                                        rocblas_int elem_size,
                                        const void *x,
                                        rocblas_int incx,
                                        void *y,
                                        rocblas_int incy,
                                        hipStream_t stream);

rocblas_status rocblas_get_vector_async_64(int64_t n,
                                           int64_t elem_size,
                                           const void *x,
                                           int64_t incx,
                                           void *y,
                                           int64_t incy,
                                           hipStream_t stream);

/**
 * Copies a matrix that is stored by columns from the host to the device, and waits.
 */
rocblas_status rocblas_set_matrix(rocblas_int rows,
                                  rocblas_int cols,
                                  rocblas_int elem_size,
                                  const void *a,
                                  rocblas_int lda,
                                  void *b,
                                  rocblas_int ldb);

rocblas_status rocblas_set_matrix_64(int64_t rows,
                                     int64_t cols,
                                     int64_t elem_size,
                                     const void *a,
                                     int64_t lda,
                                     void *b,
                                     int64_t ldb);

/**
 * Copies a matrix that is stored by columns from the device to the host, and waits.
 */
rocblas_status rocblas_get_matrix(rocblas_int rows,
                                  rocblas_int cols,
                                  rocblas_int elem_size,
                                  const void *a,
                                  rocblas_int lda,
                                  void *b,
                                  rocblas_int ldb);

rocblas_status rocblas_get_matrix_64(int64_t rows,
                                     int64_t cols,
                                     int64_t elem_size,
                                     const void *a,
                                     int64_t lda,
                                     void *b,
                                     int64_t ldb);

/**
 * Queues the copy of `rocblas_set_matrix` on a stream.
 */
rocblas_status rocblas_set_matrix_async(rocblas_int rows,
                                        rocblas_int cols,
                                        rocblas_int elem_size,
                                        const void *a,
                                        rocblas_int lda,
                                        void *b,
                                        rocblas_int ldb,
                                        hipStream_t stream);

rocblas_status rocblas_set_matrix_async_64(int64_t rows,
                                           int64_t cols,
                                           int64_t elem_size,
                                           const void *a,
                                           int64_t lda,
                                           void *b,
                                           int64_t ldb,
                                           hipStream_t stream);

/**
 * Queues the copy of `rocblas_get_matrix` on a stream.
 */
rocblas_status rocblas_get_matrix_async(rocblas_int rows,
                                        rocblas_int cols,
                                        rocblas_int elem_size,
                                        const void *a,
                                        rocblas_int lda,
                                        void *b,
                                        rocblas_int ldb,
                                        hipStream_t stream);

rocblas_status rocblas_get_matrix_async_64(int64_t rows,
                                           int64_t cols,
                                           int64_t elem_size,
                                           const void *a,
                                           int64_t lda,
                                           void *b,
                                           int64_t ldb,
                                           hipStream_t stream);

/**
 * `y = alpha * x + y`. Each vector has `n` elements, an increment apart, and its pointer is its lowest address. With
 * a negative increment its first element is the highest. If `n` is not positive, a call has nothing to do.
 */
rocblas_status rocblas_saxpy(rocblas_handle handle,
                             rocblas_int n,
                             const float *alpha,
                             const float *x,
                             rocblas_int incx,
                             float *y,
                             rocblas_int incy);

rocblas_status rocblas_saxpy_64(rocblas_handle handle,
                                int64_t n,
                                const float *alpha,
                                const float *x,
                                int64_t incx,
                                float *y,
                                int64_t incy);

rocblas_status rocblas_daxpy(rocblas_handle handle,
                             rocblas_int n,
                             const double *alpha,
                             const double *x,
                             rocblas_int incx,
                             double *y,
                             rocblas_int incy);

rocblas_status rocblas_daxpy_64(rocblas_handle handle,
                                int64_t n,
                                const double *alpha,
                                const double *x,
                                int64_t incx,
                                double *y,
                                int64_t incy);

rocblas_status rocblas_caxpy(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_float_complex *alpha,
                             const rocblas_float_complex *x,
                             rocblas_int incx,
                             rocblas_float_complex *y,
                             rocblas_int incy);

rocblas_status rocblas_caxpy_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_float_complex *alpha,
                                const rocblas_float_complex *x,
                                int64_t incx,
                                rocblas_float_complex *y,
                                int64_t incy);

rocblas_status rocblas_zaxpy(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_double_complex *alpha,
                             const rocblas_double_complex *x,
                             rocblas_int incx,
                             rocblas_double_complex *y,
                             rocblas_int incy);

rocblas_status rocblas_zaxpy_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *x,
                                int64_t incx,
                                rocblas_double_complex *y,
                                int64_t incy);

/**
 * `x = alpha * x`. It does nothing if `incx` is not positive. An `alpha` of 0 does not clear a NaN.
 */
rocblas_status rocblas_sscal(rocblas_handle handle, rocblas_int n, const float *alpha, float *x, rocblas_int incx);

rocblas_status rocblas_sscal_64(rocblas_handle handle, int64_t n, const float *alpha, float *x, int64_t incx);

rocblas_status rocblas_dscal(rocblas_handle handle, rocblas_int n, const double *alpha, double *x, rocblas_int incx);

rocblas_status rocblas_dscal_64(rocblas_handle handle, int64_t n, const double *alpha, double *x, int64_t incx);

rocblas_status rocblas_cscal(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_float_complex *alpha,
                             rocblas_float_complex *x,
                             rocblas_int incx);

rocblas_status rocblas_cscal_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_float_complex *alpha,
                                rocblas_float_complex *x,
                                int64_t incx);

rocblas_status rocblas_zscal(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_double_complex *alpha,
                             rocblas_double_complex *x,
                             rocblas_int incx);

rocblas_status rocblas_zscal_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_double_complex *alpha,
                                rocblas_double_complex *x,
                                int64_t incx);

/**
 * Scales a complex vector by a real number.
 */
rocblas_status rocblas_csscal(rocblas_handle handle,
                              rocblas_int n,
                              const float *alpha,
                              rocblas_float_complex *x,
                              rocblas_int incx);

rocblas_status rocblas_csscal_64(rocblas_handle handle,
                                 int64_t n,
                                 const float *alpha,
                                 rocblas_float_complex *x,
                                 int64_t incx);

rocblas_status rocblas_zdscal(rocblas_handle handle,
                              rocblas_int n,
                              const double *alpha,
                              rocblas_double_complex *x,
                              rocblas_int incx);

rocblas_status rocblas_zdscal_64(rocblas_handle handle,
                                 int64_t n,
                                 const double *alpha,
                                 rocblas_double_complex *x,
                                 int64_t incx);

/**
 * Copies `x` to `y`.
 */
rocblas_status rocblas_scopy(rocblas_handle handle,
                             rocblas_int n,
                             const float *x,
                             rocblas_int incx,
                             float *y,
                             rocblas_int incy);

rocblas_status rocblas_scopy_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx, float *y, int64_t incy);

rocblas_status rocblas_dcopy(rocblas_handle handle,
                             rocblas_int n,
                             const double *x,
                             rocblas_int incx,
                             double *y,
                             rocblas_int incy);

rocblas_status rocblas_dcopy_64(rocblas_handle handle,
                                int64_t n,
                                const double *x,
                                int64_t incx,
                                double *y,
                                int64_t incy);

rocblas_status rocblas_ccopy(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_float_complex *x,
                             rocblas_int incx,
                             rocblas_float_complex *y,
                             rocblas_int incy);

rocblas_status rocblas_ccopy_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_float_complex *x,
                                int64_t incx,
                                rocblas_float_complex *y,
                                int64_t incy);

rocblas_status rocblas_zcopy(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_double_complex *x,
                             rocblas_int incx,
                             rocblas_double_complex *y,
                             rocblas_int incy);

rocblas_status rocblas_zcopy_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_double_complex *x,
                                int64_t incx,
                                rocblas_double_complex *y,
                                int64_t incy);

/**
 * Exchanges `x` and `y`.
 */
rocblas_status rocblas_sswap(rocblas_handle handle,
                             rocblas_int n,
                             float *x,
                             rocblas_int incx,
                             float *y,
                             rocblas_int incy);

rocblas_status rocblas_sswap_64(rocblas_handle handle, int64_t n, float *x, int64_t incx, float *y, int64_t incy);

rocblas_status rocblas_dswap(rocblas_handle handle,
                             rocblas_int n,
                             double *x,
                             rocblas_int incx,
                             double *y,
                             rocblas_int incy);

rocblas_status rocblas_dswap_64(rocblas_handle handle, int64_t n, double *x, int64_t incx, double *y, int64_t incy);

rocblas_status rocblas_cswap(rocblas_handle handle,
                             rocblas_int n,
                             rocblas_float_complex *x,
                             rocblas_int incx,
                             rocblas_float_complex *y,
                             rocblas_int incy);

rocblas_status rocblas_cswap_64(rocblas_handle handle,
                                int64_t n,
                                rocblas_float_complex *x,
                                int64_t incx,
                                rocblas_float_complex *y,
                                int64_t incy);

rocblas_status rocblas_zswap(rocblas_handle handle,
                             rocblas_int n,
                             rocblas_double_complex *x,
                             rocblas_int incx,
                             rocblas_double_complex *y,
                             rocblas_int incy);

rocblas_status rocblas_zswap_64(rocblas_handle handle,
                                int64_t n,
                                rocblas_double_complex *x,
                                int64_t incx,
                                rocblas_double_complex *y,
                                int64_t incy);

/**
 * Sums `x[i] * y[i]` into `result`, which follows the pointer mode. A result on the host is ready on return.
 */
rocblas_status rocblas_sdot(rocblas_handle handle,
                            rocblas_int n,
                            const float *x,
                            rocblas_int incx,
                            const float *y,
                            rocblas_int incy,
                            float *result);

rocblas_status rocblas_sdot_64(rocblas_handle handle,
                               int64_t n,
                               const float *x,
                               int64_t incx,
                               const float *y,
                               int64_t incy,
                               float *result);

rocblas_status rocblas_ddot(rocblas_handle handle,
                            rocblas_int n,
                            const double *x,
                            rocblas_int incx,
                            const double *y,
                            rocblas_int incy,
                            double *result);

rocblas_status rocblas_ddot_64(rocblas_handle handle,
                               int64_t n,
                               const double *x,
                               int64_t incx,
                               const double *y,
                               int64_t incy,
                               double *result);

rocblas_status rocblas_cdotu(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_float_complex *x,
                             rocblas_int incx,
                             const rocblas_float_complex *y,
                             rocblas_int incy,
                             rocblas_float_complex *result);

rocblas_status rocblas_cdotu_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_float_complex *x,
                                int64_t incx,
                                const rocblas_float_complex *y,
                                int64_t incy,
                                rocblas_float_complex *result);

rocblas_status rocblas_zdotu(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_double_complex *x,
                             rocblas_int incx,
                             const rocblas_double_complex *y,
                             rocblas_int incy,
                             rocblas_double_complex *result);

rocblas_status rocblas_zdotu_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_double_complex *x,
                                int64_t incx,
                                const rocblas_double_complex *y,
                                int64_t incy,
                                rocblas_double_complex *result);

/**
 * The dot product with each `x[i]` conjugated.
 */
rocblas_status rocblas_cdotc(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_float_complex *x,
                             rocblas_int incx,
                             const rocblas_float_complex *y,
                             rocblas_int incy,
                             rocblas_float_complex *result);

rocblas_status rocblas_cdotc_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_float_complex *x,
                                int64_t incx,
                                const rocblas_float_complex *y,
                                int64_t incy,
                                rocblas_float_complex *result);

rocblas_status rocblas_zdotc(rocblas_handle handle,
                             rocblas_int n,
                             const rocblas_double_complex *x,
                             rocblas_int incx,
                             const rocblas_double_complex *y,
                             rocblas_int incy,
                             rocblas_double_complex *result);

rocblas_status rocblas_zdotc_64(rocblas_handle handle,
                                int64_t n,
                                const rocblas_double_complex *x,
                                int64_t incx,
                                const rocblas_double_complex *y,
                                int64_t incy,
                                rocblas_double_complex *result);

/**
 * The Euclidean norm, which neither overflows nor underflows on the way. It is 0 if `n` or `incx` is not positive.
 */
rocblas_status rocblas_snrm2(rocblas_handle handle, rocblas_int n, const float *x, rocblas_int incx, float *result);

rocblas_status rocblas_snrm2_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx, float *result);

rocblas_status rocblas_dnrm2(rocblas_handle handle, rocblas_int n, const double *x, rocblas_int incx, double *result);

rocblas_status rocblas_dnrm2_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx, double *result);

rocblas_status rocblas_scnrm2(rocblas_handle handle,
                              rocblas_int n,
                              const rocblas_float_complex *x,
                              rocblas_int incx,
                              float *result);

rocblas_status rocblas_scnrm2_64(rocblas_handle handle,
                                 int64_t n,
                                 const rocblas_float_complex *x,
                                 int64_t incx,
                                 float *result);

rocblas_status rocblas_dznrm2(rocblas_handle handle,
                              rocblas_int n,
                              const rocblas_double_complex *x,
                              rocblas_int incx,
                              double *result);

rocblas_status rocblas_dznrm2_64(rocblas_handle handle,
                                 int64_t n,
                                 const rocblas_double_complex *x,
                                 int64_t incx,
                                 double *result);

/**
 * The sum of `|re| + |im|` over the elements. It is 0 if `n` or `incx` is not positive.
 */
rocblas_status rocblas_sasum(rocblas_handle handle, rocblas_int n, const float *x, rocblas_int incx, float *result);

rocblas_status rocblas_sasum_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx, float *result);

rocblas_status rocblas_dasum(rocblas_handle handle, rocblas_int n, const double *x, rocblas_int incx, double *result);

rocblas_status rocblas_dasum_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx, double *result);

rocblas_status rocblas_scasum(rocblas_handle handle,
                              rocblas_int n,
                              const rocblas_float_complex *x,
                              rocblas_int incx,
                              float *result);

rocblas_status rocblas_scasum_64(rocblas_handle handle,
                                 int64_t n,
                                 const rocblas_float_complex *x,
                                 int64_t incx,
                                 float *result);

rocblas_status rocblas_dzasum(rocblas_handle handle,
                              rocblas_int n,
                              const rocblas_double_complex *x,
                              rocblas_int incx,
                              double *result);

rocblas_status rocblas_dzasum_64(rocblas_handle handle,
                                 int64_t n,
                                 const rocblas_double_complex *x,
                                 int64_t incx,
                                 double *result);

/**
 * The first position, counted from 1, of the largest `|re| + |im|`. It is 0 if `n` or `incx` is not positive.
 */
rocblas_status rocblas_isamax(rocblas_handle handle,
                              rocblas_int n,
                              const float *x,
                              rocblas_int incx,
                              rocblas_int *result);

rocblas_status rocblas_isamax_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx, int64_t *result);

rocblas_status rocblas_idamax(rocblas_handle handle,
                              rocblas_int n,
                              const double *x,
                              rocblas_int incx,
                              rocblas_int *result);

rocblas_status rocblas_idamax_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx, int64_t *result);

rocblas_status rocblas_icamax(rocblas_handle handle,
                              rocblas_int n,
                              const rocblas_float_complex *x,
                              rocblas_int incx,
                              rocblas_int *result);

rocblas_status rocblas_icamax_64(rocblas_handle handle,
                                 int64_t n,
                                 const rocblas_float_complex *x,
                                 int64_t incx,
                                 int64_t *result);

rocblas_status rocblas_izamax(rocblas_handle handle,
                              rocblas_int n,
                              const rocblas_double_complex *x,
                              rocblas_int incx,
                              rocblas_int *result);

rocblas_status rocblas_izamax_64(rocblas_handle handle,
                                 int64_t n,
                                 const rocblas_double_complex *x,
                                 int64_t incx,
                                 int64_t *result);

/**
 * The same for the smallest.
 */
rocblas_status rocblas_isamin(rocblas_handle handle,
                              rocblas_int n,
                              const float *x,
                              rocblas_int incx,
                              rocblas_int *result);

rocblas_status rocblas_isamin_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx, int64_t *result);

rocblas_status rocblas_idamin(rocblas_handle handle,
                              rocblas_int n,
                              const double *x,
                              rocblas_int incx,
                              rocblas_int *result);

rocblas_status rocblas_idamin_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx, int64_t *result);

rocblas_status rocblas_icamin(rocblas_handle handle,
                              rocblas_int n,
                              const rocblas_float_complex *x,
                              rocblas_int incx,
                              rocblas_int *result);

rocblas_status rocblas_icamin_64(rocblas_handle handle,
                                 int64_t n,
                                 const rocblas_float_complex *x,
                                 int64_t incx,
                                 int64_t *result);

rocblas_status rocblas_izamin(rocblas_handle handle,
                              rocblas_int n,
                              const rocblas_double_complex *x,
                              rocblas_int incx,
                              rocblas_int *result);

rocblas_status rocblas_izamin_64(rocblas_handle handle,
                                 int64_t n,
                                 const rocblas_double_complex *x,
                                 int64_t incx,
                                 int64_t *result);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCBLAS_ROCBLAS_FUNCTIONS_H */
