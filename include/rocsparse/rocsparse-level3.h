/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_LEVEL3_H
#define ROCSPARSE_ROCSPARSE_LEVEL3_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Computes `C = alpha * op(A) * op(B) + beta * C`, where A is an `m` by `k` CSR matrix. B and C are dense and
 * column-major, and C has `n` columns.
 */
rocsparse_status rocsparse_scsrmm(rocsparse_handle handle,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int k,
                                  rocsparse_int nnz,
                                  const float *alpha,
                                  rocsparse_mat_descr descr,
                                  const float *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  const float *B,
                                  rocsparse_int ldb,
                                  const float *beta,
                                  float *C,
                                  rocsparse_int ldc);

rocsparse_status rocsparse_dcsrmm(rocsparse_handle handle,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int k,
                                  rocsparse_int nnz,
                                  const double *alpha,
                                  rocsparse_mat_descr descr,
                                  const double *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  const double *B,
                                  rocsparse_int ldb,
                                  const double *beta,
                                  double *C,
                                  rocsparse_int ldc);

rocsparse_status rocsparse_ccsrmm(rocsparse_handle handle,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int k,
                                  rocsparse_int nnz,
                                  const rocsparse_float_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_float_complex *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  const rocsparse_float_complex *B,
                                  rocsparse_int ldb,
                                  const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *C,
                                  rocsparse_int ldc);

rocsparse_status rocsparse_zcsrmm(rocsparse_handle handle,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int k,
                                  rocsparse_int nnz,
                                  const rocsparse_double_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_double_complex *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  const rocsparse_double_complex *B,
                                  rocsparse_int ldb,
                                  const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *C,
                                  rocsparse_int ldc);

/**
 * Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
 * between calls.
 */
rocsparse_status rocsparse_scsrsm_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans_A,
                                              rocsparse_operation trans_B,
                                              rocsparse_int m,
                                              rocsparse_int nrhs,
                                              rocsparse_int nnz,
                                              const float *alpha,
                                              rocsparse_mat_descr descr,
                                              const float *csr_val,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              const float *B,
                                              rocsparse_int ldb,
                                              rocsparse_mat_info info,
                                              rocsparse_solve_policy policy,
                                              size_t *buffer_size);

rocsparse_status rocsparse_dcsrsm_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans_A,
                                              rocsparse_operation trans_B,
                                              rocsparse_int m,
                                              rocsparse_int nrhs,
                                              rocsparse_int nnz,
                                              const double *alpha,
                                              rocsparse_mat_descr descr,
                                              const double *csr_val,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              const double *B,
                                              rocsparse_int ldb,
                                              rocsparse_mat_info info,
                                              rocsparse_solve_policy policy,
                                              size_t *buffer_size);

rocsparse_status rocsparse_ccsrsm_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans_A,
                                              rocsparse_operation trans_B,
                                              rocsparse_int m,
                                              rocsparse_int nrhs,
                                              rocsparse_int nnz,
                                              const rocsparse_float_complex *alpha,
                                              rocsparse_mat_descr descr,
                                              const rocsparse_float_complex *csr_val,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              const rocsparse_float_complex *B,
                                              rocsparse_int ldb,
                                              rocsparse_mat_info info,
                                              rocsparse_solve_policy policy,
                                              size_t *buffer_size);

rocsparse_status rocsparse_zcsrsm_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans_A,
                                              rocsparse_operation trans_B,
                                              rocsparse_int m,
                                              rocsparse_int nrhs,
                                              rocsparse_int nnz,
                                              const rocsparse_double_complex *alpha,
                                              rocsparse_mat_descr descr,
                                              const rocsparse_double_complex *csr_val,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              const rocsparse_double_complex *B,
                                              rocsparse_int ldb,
                                              rocsparse_mat_info info,
                                              rocsparse_solve_policy policy,
                                              size_t *buffer_size);

/**
 * Analyses the pattern as `rocsparse_scsrsv_analysis` does. The analysis serves any number of right-hand sides.
 */
rocsparse_status rocsparse_scsrsm_analysis(rocsparse_handle handle,
                                           rocsparse_operation trans_A,
                                           rocsparse_operation trans_B,
                                           rocsparse_int m,
                                           rocsparse_int nrhs,
                                           rocsparse_int nnz,
                                           const float *alpha,
                                           rocsparse_mat_descr descr,
                                           const float *csr_val,
                                           const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           const float *B,
                                           rocsparse_int ldb,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

rocsparse_status rocsparse_dcsrsm_analysis(rocsparse_handle handle,
                                           rocsparse_operation trans_A,
                                           rocsparse_operation trans_B,
                                           rocsparse_int m,
                                           rocsparse_int nrhs,
                                           rocsparse_int nnz,
                                           const double *alpha,
                                           rocsparse_mat_descr descr,
                                           const double *csr_val,
                                           const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           const double *B,
                                           rocsparse_int ldb,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

rocsparse_status rocsparse_ccsrsm_analysis(rocsparse_handle handle,
                                           rocsparse_operation trans_A,
                                           rocsparse_operation trans_B,
                                           rocsparse_int m,
                                           rocsparse_int nrhs,
                                           rocsparse_int nnz,
                                           const rocsparse_float_complex *alpha,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_float_complex *csr_val,
                                           const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           const rocsparse_float_complex *B,
                                           rocsparse_int ldb,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

rocsparse_status rocsparse_zcsrsm_analysis(rocsparse_handle handle,
                                           rocsparse_operation trans_A,
                                           rocsparse_operation trans_B,
                                           rocsparse_int m,
                                           rocsparse_int nrhs,
                                           rocsparse_int nnz,
                                           const rocsparse_double_complex *alpha,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_double_complex *csr_val,
                                           const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           const rocsparse_double_complex *B,
                                           rocsparse_int ldb,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

/**
 * Solves `op(A) * X = alpha * op(B)`, and overwrites the column-major matrix `B` with `X`. If `trans_B` transposes
 * `B`, then `B` receives the transpose of `X`. Zero and missing pivots are treated as in `rocsparse_scsrsv_solve`.
 */
rocsparse_status rocsparse_scsrsm_solve(rocsparse_handle handle,
                                        rocsparse_operation trans_A,
                                        rocsparse_operation trans_B,
                                        rocsparse_int m,
                                        rocsparse_int nrhs,
                                        rocsparse_int nnz,
                                        const float *alpha,
                                        rocsparse_mat_descr descr,
                                        const float *csr_val,
                                        const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind,
                                        float *B,
                                        rocsparse_int ldb,
                                        rocsparse_mat_info info,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

rocsparse_status rocsparse_dcsrsm_solve(rocsparse_handle handle,
                                        rocsparse_operation trans_A,
                                        rocsparse_operation trans_B,
                                        rocsparse_int m,
                                        rocsparse_int nrhs,
                                        rocsparse_int nnz,
                                        const double *alpha,
                                        rocsparse_mat_descr descr,
                                        const double *csr_val,
                                        const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind,
                                        double *B,
                                        rocsparse_int ldb,
                                        rocsparse_mat_info info,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

rocsparse_status rocsparse_ccsrsm_solve(rocsparse_handle handle,
                                        rocsparse_operation trans_A,
                                        rocsparse_operation trans_B,
                                        rocsparse_int m,
                                        rocsparse_int nrhs,
                                        rocsparse_int nnz,
                                        const rocsparse_float_complex *alpha,
                                        rocsparse_mat_descr descr,
                                        const rocsparse_float_complex *csr_val,
                                        const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind,
                                        rocsparse_float_complex *B,
                                        rocsparse_int ldb,
                                        rocsparse_mat_info info,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

rocsparse_status rocsparse_zcsrsm_solve(rocsparse_handle handle,
                                        rocsparse_operation trans_A,
                                        rocsparse_operation trans_B,
                                        rocsparse_int m,
                                        rocsparse_int nrhs,
                                        rocsparse_int nnz,
                                        const rocsparse_double_complex *alpha,
                                        rocsparse_mat_descr descr,
                                        const rocsparse_double_complex *csr_val,
                                        const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind,
                                        rocsparse_double_complex *B,
                                        rocsparse_int ldb,
                                        rocsparse_mat_info info,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

/**
 * Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, for the latest analysis or solve.
 */
rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position);

/**
 * Frees the analyses that `info` holds for csrsm.
 */
rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle, rocsparse_mat_info info);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_LEVEL3_H */
