/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_ITERATIVE_H
#define ROCSPARSE_ROCSPARSE_ITERATIVE_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Returns the size in bytes of the `buffer` that the other csritilu0 calls need. A matrix that has rows but no
 * entries gives `zero_pivot`.
 */
rocsparse_status rocsparse_csritilu0_buffer_size(rocsparse_handle handle,
                                                 rocsparse_itilu0_alg alg,
                                                 rocsparse_int option,
                                                 rocsparse_int nmaxiter,
                                                 rocsparse_int m,
                                                 rocsparse_int nnz,
                                                 const rocsparse_int *csr_row_ptr,
                                                 const rocsparse_int *csr_col_ind,
                                                 rocsparse_index_base idx_base,
                                                 rocsparse_datatype datatype,
                                                 size_t *buffer_size);

/**
 * Checks the pattern as `rocsparse_scsrilu0_analysis` does, and prepares `buffer`, which you must then keep for
 * the later calls. A missing diagonal entry gives `zero_pivot`. The call waits for the stream.
 */
rocsparse_status rocsparse_csritilu0_preprocess(rocsparse_handle handle,
                                                rocsparse_itilu0_alg alg,
                                                rocsparse_int option,
                                                rocsparse_int nmaxiter,
                                                rocsparse_int m,
                                                rocsparse_int nnz,
                                                const rocsparse_int *csr_row_ptr,
                                                const rocsparse_int *csr_col_ind,
                                                rocsparse_index_base idx_base,
                                                rocsparse_datatype datatype,
                                                size_t buffer_size,
                                                void *buffer);

/**
 * Iterates from the first guess in `ilu0` towards the factors that `rocsparse_scsrilu0` gives, at most `*nmaxiter`
 * times. With the stopping criteria option, it stops when the relative norms are at most `tol`, and writes the
 * number of iterations to `*nmaxiter`. It returns `zero_pivot` if the factors are not finite, or if they converge
 * with a zero pivot that another row divides by. The call waits for the stream.
 */
rocsparse_status rocsparse_scsritilu0_compute(rocsparse_handle handle,
                                              rocsparse_itilu0_alg alg,
                                              rocsparse_int option,
                                              rocsparse_int *nmaxiter,
                                              float tol,
                                              rocsparse_int m,
                                              rocsparse_int nnz,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              const float *csr_val,
                                              float *ilu0,
                                              rocsparse_index_base idx_base,
                                              size_t buffer_size,
                                              void *buffer);

rocsparse_status rocsparse_dcsritilu0_compute(rocsparse_handle handle,
                                              rocsparse_itilu0_alg alg,
                                              rocsparse_int option,
                                              rocsparse_int *nmaxiter,
                                              double tol,
                                              rocsparse_int m,
                                              rocsparse_int nnz,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              const double *csr_val,
                                              double *ilu0,
                                              rocsparse_index_base idx_base,
                                              size_t buffer_size,
                                              void *buffer);

rocsparse_status rocsparse_ccsritilu0_compute(rocsparse_handle handle,
                                              rocsparse_itilu0_alg alg,
                                              rocsparse_int option,
                                              rocsparse_int *nmaxiter,
                                              float tol,
                                              rocsparse_int m,
                                              rocsparse_int nnz,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              const rocsparse_float_complex *csr_val,
                                              rocsparse_float_complex *ilu0,
                                              rocsparse_index_base idx_base,
                                              size_t buffer_size,
                                              void *buffer);

rocsparse_status rocsparse_zcsritilu0_compute(rocsparse_handle handle,
                                              rocsparse_itilu0_alg alg,
                                              rocsparse_int option,
                                              rocsparse_int *nmaxiter,
                                              double tol,
                                              rocsparse_int m,
                                              rocsparse_int nnz,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              const rocsparse_double_complex *csr_val,
                                              rocsparse_double_complex *ilu0,
                                              rocsparse_index_base idx_base,
                                              size_t buffer_size,
                                              void *buffer);

/**
 * Works like `rocsparse_scsritilu0_compute`, but runs `nfreeiter` extra sweeps over the matrix before each
 * iteration. Those sweeps are neither counted nor tested for convergence.
 */
rocsparse_status rocsparse_scsritilu0_compute_ex(rocsparse_handle handle,
                                                 rocsparse_itilu0_alg alg,
                                                 rocsparse_int option,
                                                 rocsparse_int *nmaxiter,
                                                 rocsparse_int nfreeiter,
                                                 float tol,
                                                 rocsparse_int m,
                                                 rocsparse_int nnz,
                                                 const rocsparse_int *csr_row_ptr,
                                                 const rocsparse_int *csr_col_ind,
                                                 const float *csr_val,
                                                 float *ilu0,
                                                 rocsparse_index_base idx_base,
                                                 size_t buffer_size,
                                                 void *buffer);

rocsparse_status rocsparse_dcsritilu0_compute_ex(rocsparse_handle handle,
                                                 rocsparse_itilu0_alg alg,
                                                 rocsparse_int option,
                                                 rocsparse_int *nmaxiter,
                                                 rocsparse_int nfreeiter,
                                                 double tol,
                                                 rocsparse_int m,
                                                 rocsparse_int nnz,
                                                 const rocsparse_int *csr_row_ptr,
                                                 const rocsparse_int *csr_col_ind,
                                                 const double *csr_val,
                                                 double *ilu0,
                                                 rocsparse_index_base idx_base,
                                                 size_t buffer_size,
                                                 void *buffer);

rocsparse_status rocsparse_ccsritilu0_compute_ex(rocsparse_handle handle,
                                                 rocsparse_itilu0_alg alg,
                                                 rocsparse_int option,
                                                 rocsparse_int *nmaxiter,
                                                 rocsparse_int nfreeiter,
                                                 float tol,
                                                 rocsparse_int m,
                                                 rocsparse_int nnz,
                                                 const rocsparse_int *csr_row_ptr,
                                                 const rocsparse_int *csr_col_ind,
                                                 const rocsparse_float_complex *csr_val,
                                                 rocsparse_float_complex *ilu0,
                                                 rocsparse_index_base idx_base,
                                                 size_t buffer_size,
                                                 void *buffer);

rocsparse_status rocsparse_zcsritilu0_compute_ex(rocsparse_handle handle,
                                                 rocsparse_itilu0_alg alg,
                                                 rocsparse_int option,
                                                 rocsparse_int *nmaxiter,
                                                 rocsparse_int nfreeiter,
                                                 double tol,
                                                 rocsparse_int m,
                                                 rocsparse_int nnz,
                                                 const rocsparse_int *csr_row_ptr,
                                                 const rocsparse_int *csr_col_ind,
                                                 const rocsparse_double_complex *csr_val,
                                                 rocsparse_double_complex *ilu0,
                                                 rocsparse_index_base idx_base,
                                                 size_t buffer_size,
                                                 void *buffer);

/**
 * Returns the number of iterations and the norms of the latest computation, which must have had the convergence
 * history option. `data` is in host memory, and receives `*niter` correction norms followed by `*niter` residual
 * norms. If the computation was not asked for one of those norms, its half of `data` is not written.
 */
rocsparse_status rocsparse_scsritilu0_history(rocsparse_handle handle,
                                              rocsparse_itilu0_alg alg,
                                              rocsparse_int *niter,
                                              float *data,
                                              size_t buffer_size,
                                              void *buffer);

rocsparse_status rocsparse_dcsritilu0_history(rocsparse_handle handle,
                                              rocsparse_itilu0_alg alg,
                                              rocsparse_int *niter,
                                              double *data,
                                              size_t buffer_size,
                                              void *buffer);

rocsparse_status rocsparse_ccsritilu0_history(rocsparse_handle handle,
                                              rocsparse_itilu0_alg alg,
                                              rocsparse_int *niter,
                                              float *data,
                                              size_t buffer_size,
                                              void *buffer);

rocsparse_status rocsparse_zcsritilu0_history(rocsparse_handle handle,
                                              rocsparse_itilu0_alg alg,
                                              rocsparse_int *niter,
                                              double *data,
                                              size_t buffer_size,
                                              void *buffer);

/**
 * Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
 * between calls.
 */
rocsparse_status rocsparse_scsritsv_buffer_size(rocsparse_handle handle,
                                                rocsparse_operation trans,
                                                rocsparse_int m,
                                                rocsparse_int nnz,
                                                rocsparse_mat_descr descr,
                                                const float *csr_val,
                                                const rocsparse_int *csr_row_ptr,
                                                const rocsparse_int *csr_col_ind,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

rocsparse_status rocsparse_dcsritsv_buffer_size(rocsparse_handle handle,
                                                rocsparse_operation trans,
                                                rocsparse_int m,
                                                rocsparse_int nnz,
                                                rocsparse_mat_descr descr,
                                                const double *csr_val,
                                                const rocsparse_int *csr_row_ptr,
                                                const rocsparse_int *csr_col_ind,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

rocsparse_status rocsparse_ccsritsv_buffer_size(rocsparse_handle handle,
                                                rocsparse_operation trans,
                                                rocsparse_int m,
                                                rocsparse_int nnz,
                                                rocsparse_mat_descr descr,
                                                const rocsparse_float_complex *csr_val,
                                                const rocsparse_int *csr_row_ptr,
                                                const rocsparse_int *csr_col_ind,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

rocsparse_status rocsparse_zcsritsv_buffer_size(rocsparse_handle handle,
                                                rocsparse_operation trans,
                                                rocsparse_int m,
                                                rocsparse_int nnz,
                                                rocsparse_mat_descr descr,
                                                const rocsparse_double_complex *csr_val,
                                                const rocsparse_int *csr_row_ptr,
                                                const rocsparse_int *csr_col_ind,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

/**
 * Analyses the pattern for the iterative solve, as `rocsparse_scsrsv_analysis` does for the direct one.
 */
rocsparse_status rocsparse_scsritsv_analysis(rocsparse_handle handle,
                                             rocsparse_operation trans,
                                             rocsparse_int m,
                                             rocsparse_int nnz,
                                             rocsparse_mat_descr descr,
                                             const float *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_mat_info info,
                                             rocsparse_analysis_policy analysis,
                                             rocsparse_solve_policy solve,
                                             void *temp_buffer);

rocsparse_status rocsparse_dcsritsv_analysis(rocsparse_handle handle,
                                             rocsparse_operation trans,
                                             rocsparse_int m,
                                             rocsparse_int nnz,
                                             rocsparse_mat_descr descr,
                                             const double *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_mat_info info,
                                             rocsparse_analysis_policy analysis,
                                             rocsparse_solve_policy solve,
                                             void *temp_buffer);

rocsparse_status rocsparse_ccsritsv_analysis(rocsparse_handle handle,
                                             rocsparse_operation trans,
                                             rocsparse_int m,
                                             rocsparse_int nnz,
                                             rocsparse_mat_descr descr,
                                             const rocsparse_float_complex *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_mat_info info,
                                             rocsparse_analysis_policy analysis,
                                             rocsparse_solve_policy solve,
                                             void *temp_buffer);

rocsparse_status rocsparse_zcsritsv_analysis(rocsparse_handle handle,
                                             rocsparse_operation trans,
                                             rocsparse_int m,
                                             rocsparse_int nnz,
                                             rocsparse_mat_descr descr,
                                             const rocsparse_double_complex *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_mat_info info,
                                             rocsparse_analysis_policy analysis,
                                             rocsparse_solve_policy solve,
                                             void *temp_buffer);

/**
 * Solves `op(A) * y = alpha * x` with at most `*host_nmaxiter` Jacobi iterations, starting from the given `y`.
 * Once no entry of the residual exceeds `*host_tol` in magnitude, it stops and writes the number of iterations to
 * `*host_nmaxiter`. `host_history` receives the residual's largest magnitude in each iteration. `host_tol` and
 * `host_history` may each be null. A zero or missing diagonal entry leaves `y` unchanged, and
 * `rocsparse_csritsv_zero_pivot` reports it. The call waits for the stream.
 */
rocsparse_status rocsparse_scsritsv_solve(rocsparse_handle handle,
                                          rocsparse_int *host_nmaxiter,
                                          const float *host_tol,
                                          float *host_history,
                                          rocsparse_operation trans,
                                          rocsparse_int m,
                                          rocsparse_int nnz,
                                          const float *alpha,
                                          rocsparse_mat_descr descr,
                                          const float *csr_val,
                                          const rocsparse_int *csr_row_ptr,
                                          const rocsparse_int *csr_col_ind,
                                          rocsparse_mat_info info,
                                          const float *x,
                                          float *y,
                                          rocsparse_solve_policy policy,
                                          void *temp_buffer);

rocsparse_status rocsparse_dcsritsv_solve(rocsparse_handle handle,
                                          rocsparse_int *host_nmaxiter,
                                          const double *host_tol,
                                          double *host_history,
                                          rocsparse_operation trans,
                                          rocsparse_int m,
                                          rocsparse_int nnz,
                                          const double *alpha,
                                          rocsparse_mat_descr descr,
                                          const double *csr_val,
                                          const rocsparse_int *csr_row_ptr,
                                          const rocsparse_int *csr_col_ind,
                                          rocsparse_mat_info info,
                                          const double *x,
                                          double *y,
                                          rocsparse_solve_policy policy,
                                          void *temp_buffer);

rocsparse_status rocsparse_ccsritsv_solve(rocsparse_handle handle,
                                          rocsparse_int *host_nmaxiter,
                                          const float *host_tol,
                                          float *host_history,
                                          rocsparse_operation trans,
                                          rocsparse_int m,
                                          rocsparse_int nnz,
                                          const rocsparse_float_complex *alpha,
                                          rocsparse_mat_descr descr,
                                          const rocsparse_float_complex *csr_val,
                                          const rocsparse_int *csr_row_ptr,
                                          const rocsparse_int *csr_col_ind,
                                          rocsparse_mat_info info,
                                          const rocsparse_float_complex *x,
                                          rocsparse_float_complex *y,
                                          rocsparse_solve_policy policy,
                                          void *temp_buffer);

rocsparse_status rocsparse_zcsritsv_solve(rocsparse_handle handle,
                                          rocsparse_int *host_nmaxiter,
                                          const double *host_tol,
                                          double *host_history,
                                          rocsparse_operation trans,
                                          rocsparse_int m,
                                          rocsparse_int nnz,
                                          const rocsparse_double_complex *alpha,
                                          rocsparse_mat_descr descr,
                                          const rocsparse_double_complex *csr_val,
                                          const rocsparse_int *csr_row_ptr,
                                          const rocsparse_int *csr_col_ind,
                                          rocsparse_mat_info info,
                                          const rocsparse_double_complex *x,
                                          rocsparse_double_complex *y,
                                          rocsparse_solve_policy policy,
                                          void *temp_buffer);

/**
 * Works like `rocsparse_scsritsv_solve`, but runs `host_nfreeiter` extra sweeps over the matrix before each
 * iteration. Those sweeps are neither counted nor tested for convergence.
 */
rocsparse_status rocsparse_scsritsv_solve_ex(rocsparse_handle handle,
                                             rocsparse_int *host_nmaxiter,
                                             rocsparse_int host_nfreeiter,
                                             const float *host_tol,
                                             float *host_history,
                                             rocsparse_operation trans,
                                             rocsparse_int m,
                                             rocsparse_int nnz,
                                             const float *alpha,
                                             rocsparse_mat_descr descr,
                                             const float *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_mat_info info,
                                             const float *x,
                                             float *y,
                                             rocsparse_solve_policy policy,
                                             void *temp_buffer);

rocsparse_status rocsparse_dcsritsv_solve_ex(rocsparse_handle handle,
                                             rocsparse_int *host_nmaxiter,
                                             rocsparse_int host_nfreeiter,
                                             const double *host_tol,
                                             double *host_history,
                                             rocsparse_operation trans,
                                             rocsparse_int m,
                                             rocsparse_int nnz,
                                             const double *alpha,
                                             rocsparse_mat_descr descr,
                                             const double *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_mat_info info,
                                             const double *x,
                                             double *y,
                                             rocsparse_solve_policy policy,
                                             void *temp_buffer);

rocsparse_status rocsparse_ccsritsv_solve_ex(rocsparse_handle handle,
                                             rocsparse_int *host_nmaxiter,
                                             rocsparse_int host_nfreeiter,
                                             const float *host_tol,
                                             float *host_history,
                                             rocsparse_operation trans,
                                             rocsparse_int m,
                                             rocsparse_int nnz,
                                             const rocsparse_float_complex *alpha,
                                             rocsparse_mat_descr descr,
                                             const rocsparse_float_complex *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_mat_info info,
                                             const rocsparse_float_complex *x,
                                             rocsparse_float_complex *y,
                                             rocsparse_solve_policy policy,
                                             void *temp_buffer);

rocsparse_status rocsparse_zcsritsv_solve_ex(rocsparse_handle handle,
                                             rocsparse_int *host_nmaxiter,
                                             rocsparse_int host_nfreeiter,
                                             const double *host_tol,
                                             double *host_history,
                                             rocsparse_operation trans,
                                             rocsparse_int m,
                                             rocsparse_int nnz,
                                             const rocsparse_double_complex *alpha,
                                             rocsparse_mat_descr descr,
                                             const rocsparse_double_complex *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_mat_info info,
                                             const rocsparse_double_complex *x,
                                             rocsparse_double_complex *y,
                                             rocsparse_solve_policy policy,
                                             void *temp_buffer);

/**
 * Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, for the latest analysis or solve.
 */
rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle,
                                              rocsparse_mat_descr _descr,
                                              rocsparse_mat_info info,
                                              rocsparse_int *position);

/**
 * Frees the analyses that `info` holds for csritsv.
 */
rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_mat_info info);

/**
 * Solves as `rocsparse_scsritsv_solve` does, with the operands and stages of `rocsparse_spsv`. `host_tol` and
 * `host_history` point to real numbers with the precision of `compute_type`.
 */
rocsparse_status rocsparse_spitsv(rocsparse_handle handle,
                                  rocsparse_int *host_nmaxiter,
                                  const void *host_tol,
                                  void *host_history,
                                  rocsparse_operation trans,
                                  const void *alpha,
                                  rocsparse_spmat_descr mat,
                                  rocsparse_dnvec_descr x,
                                  rocsparse_dnvec_descr y,
                                  rocsparse_datatype compute_type,
                                  rocsparse_spitsv_alg alg,
                                  rocsparse_spitsv_stage stage,
                                  size_t *buffer_size,
                                  void *temp_buffer);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_ITERATIVE_H */
