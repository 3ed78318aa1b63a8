/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCBLAS_ROCBLAS_FUNCTIONS_H
#define ROCBLAS_ROCBLAS_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Creates a handle that uses the null stream and host pointer mode. The call fails if an `ANYSPARSE_` environment
 * variable has an invalid value.
 */
rocblas_status rocblas_create_handle(rocblas_handle *handle);

/**
 * Frees a handle. Work that is already queued with it still runs.
 */
rocblas_status rocblas_destroy_handle(rocblas_handle handle);

/**
 * Sets the stream that later calls use. On an NVIDIA GPU it is a `cudaStream_t`.
 */
rocblas_status rocblas_set_stream(rocblas_handle handle, hipStream_t stream);

/**
 * Returns the handle's stream.
 */
rocblas_status rocblas_get_stream(rocblas_handle handle, hipStream_t *stream);

/**
 * Sets whether scalar arguments and results are in host memory or on the same device as the arrays.
 */
rocblas_status rocblas_set_pointer_mode(rocblas_handle handle, rocblas_pointer_mode pointer_mode);

/**
 * Returns the handle's pointer mode.
 */
rocblas_status rocblas_get_pointer_mode(rocblas_handle handle, rocblas_pointer_mode *pointer_mode);

/**
 * Sets the atomics mode. The mode has no effect, because no result depends on the order of atomic updates.
 */
rocblas_status rocblas_set_atomics_mode(rocblas_handle handle, rocblas_atomics_mode atomics_mode);

/**
 * Returns the atomics mode that was set.
 */
rocblas_status rocblas_get_atomics_mode(rocblas_handle handle, rocblas_atomics_mode *atomics_mode);

/**
 * Sets the math mode. The mode has no effect, because every call computes in the full precision of its type.
 */
rocblas_status rocblas_set_math_mode(rocblas_handle handle, rocblas_math_mode math_mode);

/**
 * Returns the math mode that was set.
 */
rocblas_status rocblas_get_math_mode(rocblas_handle handle, rocblas_math_mode *math_mode);

/**
 * Accepts a workspace, but does not use it. Each call allocates the scratch memory that it needs.
 */
rocblas_status rocblas_set_workspace(rocblas_handle handle, void *addr, size_t size);

/**
 * Accepts a size for the workspace, but reserves no memory.
 */
rocblas_status rocblas_set_device_memory_size(rocblas_handle handle, size_t size);

/**
 * Reports a size of 0, because a handle holds no device memory.
 */
rocblas_status rocblas_get_device_memory_size(rocblas_handle handle, size_t *size);

/**
 * Returns true, because each call allocates the scratch memory that it needs.
 */
bool rocblas_is_managing_device_memory(rocblas_handle handle);

/**
 * Returns false, because each call allocates the scratch memory that it needs.
 */
bool rocblas_is_user_managing_device_memory(rocblas_handle handle);

/**
 * Returns false, because this library cannot start a query of the device memory size.
 */
bool rocblas_is_device_memory_size_query(rocblas_handle handle);

/**
 * Returns false, because `rocblas_device_malloc_alloc` is not implemented.
 */
bool rocblas_device_malloc_success(void *_memory);

/**
 * Returns the device pointer mode if `ptr` is in device memory, and otherwise the host pointer mode.
 */
rocblas_pointer_mode rocblas_pointer_to_mode(void *ptr);

/**
 * Does nothing, because the library has nothing to load before the first call.
 */
void rocblas_initialize(void);

/**
 * Ends the process with `abort`.
 */
void rocblas_abort(void);

/**
 * Returns the name of the status's enumerator, as a static string.
 */
const char *rocblas_status_to_string(rocblas_status status);

/**
 * Writes the version of the rocBLAS interface that this library implements, such as "5.2.0.0", to `buf`, which has
 * room for `len` bytes.
 */
rocblas_status rocblas_get_version_string(char *buf, size_t len);

/**
 * Returns the size of the version string in bytes, including its terminating NUL.
 */
rocblas_status rocblas_get_version_string_size(size_t *len);

/**
 * Writes "anysparse" in place of a commit hash to `buf`, which has room for `len` bytes.
 */
rocblas_status rocblas_get_commit_hash_string(char *buf, size_t len);

/**
 * Returns the size of the commit hash string in bytes, including its terminating NUL.
 */
rocblas_status rocblas_get_commit_hash_string_size(size_t *len);

/**
 * Computes `y = alpha * op(A) * x + beta * y`, where `A` is `m` by `n` and column-major. If `alpha` is 0, `A` and
 * `x` are not read. If `beta` is 0, `y` is not read. If `A` is empty, `y` is not changed.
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
 * Computes `C = alpha * op(A) * op(B) + beta * C`, where `op(A)` is `m` by `k` and `op(B)` is `k` by `n`. All
 * three matrices are column-major. If `alpha` is 0, `A` and `B` are not read. If `beta` is 0, `C` is not read.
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
 * Computes `C = alpha * op(A) + beta * op(B)`, where `C` is `m` by `n`. A matrix whose scalar is 0 is not read.
 * `C` may be the same array as `A` or `B`, if that matrix is not transposed and has the same leading dimension as
 * `C`.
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
 * Copies `n` elements of `elem_size` bytes from the host to the device, and waits for the copy to finish. The
 * increments must be positive.
 */
rocblas_status rocblas_set_vector(rocblas_int n,
                                  rocblas_int elem_size,
                                  const void *x,
                                  rocblas_int incx,
                                  void *y,
                                  rocblas_int incy);

rocblas_status rocblas_set_vector_64(int64_t n, int64_t elem_size, const void *x, int64_t incx, void *y, int64_t incy);

/**
 * Copies `n` elements of `elem_size` bytes from the device to the host, and waits for the copy to finish. The
 * increments must be positive.
 */
rocblas_status rocblas_get_vector(rocblas_int n,
                                  rocblas_int elem_size,
                                  const void *x,
                                  rocblas_int incx,
                                  void *y,
                                  rocblas_int incy);

rocblas_status rocblas_get_vector_64(int64_t n, int64_t elem_size, const void *x, int64_t incx, void *y, int64_t incy);

/**
 * Queues the same copy as `rocblas_set_vector` on a stream.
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
 * Queues the same copy as `rocblas_get_vector` on a stream.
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
 * Copies a column-major matrix from the host to the device, and waits for the copy to finish.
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
 * Copies a column-major matrix from the device to the host, and waits for the copy to finish.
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
 * Queues the same copy as `rocblas_set_matrix` on a stream.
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
 * Queues the same copy as `rocblas_get_matrix` on a stream.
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
 * Computes `y = alpha * x + y`. In this call and the other vector calls, a vector has `n` elements, and its
 * increment is the distance from each to the next. Its pointer is always its lowest address, so with a negative
 * increment, its first element is the one at the highest address. If `n` is not positive, the call has nothing to
 * do.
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
 * Computes `x = alpha * x`. The call does nothing if `incx` is not positive. A NaN stays a NaN even if `alpha` is
 * 0.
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
 * Computes the sum of `x[i] * y[i]`, and writes it to host or device memory, as the pointer mode says. A result in
 * host memory is ready when the call returns.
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
 * Computes the dot product with each `x[i]` conjugated.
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
 * Computes the Euclidean norm, without overflow or underflow in the intermediate results. The result is 0 if `n`
 * or `incx` is not positive.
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
 * Computes the sum of `|re| + |im|` over the elements. The result is 0 if `n` or `incx` is not positive.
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
 * Finds the position, counted from 1, of the first element with the largest `|re| + |im|`. The result is 0 if `n`
 * or `incx` is not positive.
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
 * Finds the position, counted from 1, of the first element with the smallest `|re| + |im|`. The result is 0 if `n`
 * or `incx` is not positive.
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
