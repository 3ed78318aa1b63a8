/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_ITERATIVE_H
#define ROCSPARSE_ROCSPARSE_ITERATIVE_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The bytes of `buffer` that the later calls need. A matrix with rows but no entries gives `zero_pivot`.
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
 * Checks the pattern as `rocsparse_scsrilu0_analysis` does, and prepares `buffer`, which must then be kept. A
 * missing diagonal entry gives `zero_pivot`. Waits for the stream.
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
 * Iterates from the values in `ilu0` towards the factors that `rocsparse_scsrilu0` gives, at most `*nmaxiter`
 * times. With the stopping criteria option it stops at a relative norm of `tol`, and writes the count back.
 * Factors that are not finite, or that settle on a zero pivot, give `zero_pivot`. Waits for the stream.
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
 * The same, with `nfreeiter` more sweeps before each iteration, which are neither counted nor tested.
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
 * Gives the count and norms of the latest computation, which needs the convergence history option. In host memory,
 * `data` gets `*niter` corrections and then as many residuals. A half whose norm was not asked for is left alone.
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
 * The bytes of `temp_buffer` that the analysis and the solve need. It holds nothing between calls.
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
 * As `rocsparse_scsrsv_analysis`.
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
 * Solves `op(A) * y = alpha * x` by at most `*host_nmaxiter` Jacobi iterations from the given `y`. If no entry of
 * the residual exceeds `*host_tol`, it stops and writes the count back. `host_history` gets the largest entry in
 * each iteration. Either may be null. A zero or missing diagonal entry leaves `y` as it was, and
 * `rocsparse_csritsv_zero_pivot` reports it. Waits for the stream.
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
 * The same, with `host_nfreeiter` more sweeps before each iteration, which are neither counted nor tested.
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
 * As `rocsparse_csrsv_zero_pivot`.
 */
rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle,
                                              rocsparse_mat_descr _descr,
                                              rocsparse_mat_info info,
                                              rocsparse_int *position);

/**
 * Frees what `info` holds for csritsv.
 */
rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_mat_info info);

/**
 * `rocsparse_scsritsv_solve` with the operands and stages of `rocsparse_spsv`. `host_tol` and `host_history` have
 * the real type of `compute_type`.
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
