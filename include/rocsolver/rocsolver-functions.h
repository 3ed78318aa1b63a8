/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSOLVER_ROCSOLVER_FUNCTIONS_H
#define ROCSOLVER_ROCSOLVER_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Writes the version of the rocSOLVER interface that this library implements, such as "3.32.0.0", to `buf`, which
 * has room for `len` bytes.
 */
rocblas_status rocsolver_get_version_string(char *buf, size_t len);

/**
 * Returns the size of the version string in bytes, including its terminating NUL.
 */
rocblas_status rocsolver_get_version_string_size(size_t *len);

/**
 * Creates the object that holds the analysis for a refactorisation. Its mode starts as LU.
 */
rocblas_status rocsolver_create_rfinfo(rocsolver_rfinfo *rfinfo, rocblas_handle handle);

/**
 * Frees the object. Work that is already queued with it still runs.
 */
rocblas_status rocsolver_destroy_rfinfo(rocsolver_rfinfo rfinfo);

/**
 * Chooses between LU and Cholesky factorisation. Set the mode before the analysis.
 */
rocblas_status rocsolver_set_rfinfo_mode(rocsolver_rfinfo rfinfo, rocsolver_rfinfo_mode mode);

/**
 * Returns the mode, which is LU or Cholesky.
 */
rocblas_status rocsolver_get_rfinfo_mode(rocsolver_rfinfo rfinfo, rocsolver_rfinfo_mode *mode);

/**
 * Combines the factors into `T = L - I + U`, which has `nnzL - n + nnzU` entries. `L` must store its diagonal. In
 * all the csrrf calls, each sparse matrix is `n` by `n`, in zero-based CSR with sorted rows.
 */
rocblas_status rocsolver_scsrrf_sumlu(rocblas_handle handle,
                                      rocblas_int n,
                                      rocblas_int nnzL,
                                      rocblas_int *ptrL,
                                      rocblas_int *indL,
                                      float *valL,
                                      rocblas_int nnzU,
                                      rocblas_int *ptrU,
                                      rocblas_int *indU,
                                      float *valU,
                                      rocblas_int *ptrT,
                                      rocblas_int *indT,
                                      float *valT);

rocblas_status rocsolver_dcsrrf_sumlu(rocblas_handle handle,
                                      rocblas_int n,
                                      rocblas_int nnzL,
                                      rocblas_int *ptrL,
                                      rocblas_int *indL,
                                      double *valL,
                                      rocblas_int nnzU,
                                      rocblas_int *ptrU,
                                      rocblas_int *indU,
                                      double *valU,
                                      rocblas_int *ptrT,
                                      rocblas_int *indT,
                                      double *valT);

/**
 * Splits `T` into its factors. `L` receives the entries below the diagonal and a diagonal of ones, and `U`
 * receives the other entries.
 */
rocblas_status rocsolver_scsrrf_splitlu(rocblas_handle handle,
                                        rocblas_int n,
                                        rocblas_int nnzT,
                                        rocblas_int *ptrT,
                                        rocblas_int *indT,
                                        float *valT,
                                        rocblas_int *ptrL,
                                        rocblas_int *indL,
                                        float *valL,
                                        rocblas_int *ptrU,
                                        rocblas_int *indU,
                                        float *valU);

rocblas_status rocsolver_dcsrrf_splitlu(rocblas_handle handle,
                                        rocblas_int n,
                                        rocblas_int nnzT,
                                        rocblas_int *ptrT,
                                        rocblas_int *indT,
                                        double *valT,
                                        rocblas_int *ptrL,
                                        rocblas_int *indL,
                                        double *valL,
                                        rocblas_int *ptrU,
                                        rocblas_int *indU,
                                        double *valU);

/**
 * Analyses the pattern of `T`, which holds the factors of the matrix whose entry `(i, j)` is
 * `M(pivP[i], pivQ[j])`. In Cholesky mode, `pivQ` permutes both the rows and the columns. With `nrhs = 0`, the
 * analysis serves only for refactorising, and not for solving. The call waits for the stream.
 */
rocblas_status rocsolver_scsrrf_analysis(rocblas_handle handle,
                                         rocblas_int n,
                                         rocblas_int nrhs,
                                         rocblas_int nnzM,
                                         rocblas_int *ptrM,
                                         rocblas_int *indM,
                                         float *valM,
                                         rocblas_int nnzT,
                                         rocblas_int *ptrT,
                                         rocblas_int *indT,
                                         float *valT,
                                         rocblas_int *pivP,
                                         rocblas_int *pivQ,
                                         float *B,
                                         rocblas_int ldb,
                                         rocsolver_rfinfo rfinfo);

rocblas_status rocsolver_dcsrrf_analysis(rocblas_handle handle,
                                         rocblas_int n,
                                         rocblas_int nrhs,
                                         rocblas_int nnzM,
                                         rocblas_int *ptrM,
                                         rocblas_int *indM,
                                         double *valM,
                                         rocblas_int nnzT,
                                         rocblas_int *ptrT,
                                         rocblas_int *indT,
                                         double *valT,
                                         rocblas_int *pivP,
                                         rocblas_int *pivQ,
                                         double *B,
                                         rocblas_int ldb,
                                         rocsolver_rfinfo rfinfo);

/**
 * Writes the LU factors of `A` to the values of `T`, using the pattern and the permutations that were analysed. An
 * entry of `A` whose position is not in the pattern of `T` is ignored. A zero pivot is not reported.
 */
rocblas_status rocsolver_scsrrf_refactlu(rocblas_handle handle,
                                         rocblas_int n,
                                         rocblas_int nnzA,
                                         rocblas_int *ptrA,
                                         rocblas_int *indA,
                                         float *valA,
                                         rocblas_int nnzT,
                                         rocblas_int *ptrT,
                                         rocblas_int *indT,
                                         float *valT,
                                         rocblas_int *pivP,
                                         rocblas_int *pivQ,
                                         rocsolver_rfinfo rfinfo);

rocblas_status rocsolver_dcsrrf_refactlu(rocblas_handle handle,
                                         rocblas_int n,
                                         rocblas_int nnzA,
                                         rocblas_int *ptrA,
                                         rocblas_int *indA,
                                         double *valA,
                                         rocblas_int nnzT,
                                         rocblas_int *ptrT,
                                         rocblas_int *indT,
                                         double *valT,
                                         rocblas_int *pivP,
                                         rocblas_int *pivQ,
                                         rocsolver_rfinfo rfinfo);

/**
 * Writes the Cholesky factor of `A` to the values of `T`, as `rocsolver_scsrrf_refactlu` does for LU. It uses only
 * the lower triangle of `A`.
 */
rocblas_status rocsolver_scsrrf_refactchol(rocblas_handle handle,
                                           rocblas_int n,
                                           rocblas_int nnzA,
                                           rocblas_int *ptrA,
                                           rocblas_int *indA,
                                           float *valA,
                                           rocblas_int nnzT,
                                           rocblas_int *ptrT,
                                           rocblas_int *indT,
                                           float *valT,
                                           rocblas_int *pivQ,
                                           rocsolver_rfinfo rfinfo);

rocblas_status rocsolver_dcsrrf_refactchol(rocblas_handle handle,
                                           rocblas_int n,
                                           rocblas_int nnzA,
                                           rocblas_int *ptrA,
                                           rocblas_int *indA,
                                           double *valA,
                                           rocblas_int nnzT,
                                           rocblas_int *ptrT,
                                           rocblas_int *indT,
                                           double *valT,
                                           rocblas_int *pivQ,
                                           rocsolver_rfinfo rfinfo);

/**
 * Replaces the `nrhs` columns of `B` with the solutions of `A * X = B`, where `T` holds the factors of `A`.
 */
rocblas_status rocsolver_scsrrf_solve(rocblas_handle handle,
                                      rocblas_int n,
                                      rocblas_int nrhs,
                                      rocblas_int nnzT,
                                      rocblas_int *ptrT,
                                      rocblas_int *indT,
                                      float *valT,
                                      rocblas_int *pivP,
                                      rocblas_int *pivQ,
                                      float *B,
                                      rocblas_int ldb,
                                      rocsolver_rfinfo rfinfo);

rocblas_status rocsolver_dcsrrf_solve(rocblas_handle handle,
                                      rocblas_int n,
                                      rocblas_int nrhs,
                                      rocblas_int nnzT,
                                      rocblas_int *ptrT,
                                      rocblas_int *indT,
                                      double *valT,
                                      rocblas_int *pivP,
                                      rocblas_int *pivQ,
                                      double *B,
                                      rocblas_int ldb,
                                      rocsolver_rfinfo rfinfo);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSOLVER_ROCSOLVER_FUNCTIONS_H */
