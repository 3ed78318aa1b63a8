/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_LEVEL2_H
#define ROCSPARSE_ROCSPARSE_LEVEL2_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Checks the row offsets of a CSR matrix for later products. If an offset is invalid, the call returns
 * `invalid_value`, and `anysparse_last_error` names its row. The call reads neither the column indices nor the
 * values, so you may fill or change them afterwards. It waits for the stream.
 */
rocsparse_status rocsparse_scsrmv_analysis(rocsparse_handle handle,
                                           rocsparse_operation trans,
                                           rocsparse_int m,
                                           rocsparse_int n,
                                           rocsparse_int nnz,
                                           rocsparse_mat_descr descr,
                                           const float *csr_val,
                                           const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           rocsparse_mat_info info);

rocsparse_status rocsparse_dcsrmv_analysis(rocsparse_handle handle,
                                           rocsparse_operation trans,
                                           rocsparse_int m,
                                           rocsparse_int n,
                                           rocsparse_int nnz,
                                           rocsparse_mat_descr descr,
                                           const double *csr_val,
                                           const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           rocsparse_mat_info info);

rocsparse_status rocsparse_ccsrmv_analysis(rocsparse_handle handle,
                                           rocsparse_operation trans,
                                           rocsparse_int m,
                                           rocsparse_int n,
                                           rocsparse_int nnz,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_float_complex *csr_val,
                                           const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           rocsparse_mat_info info);

rocsparse_status rocsparse_zcsrmv_analysis(rocsparse_handle handle,
                                           rocsparse_operation trans,
                                           rocsparse_int m,
                                           rocsparse_int n,
                                           rocsparse_int nnz,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_double_complex *csr_val,
                                           const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           rocsparse_mat_info info);

/**
 * Frees the analysis that `rocsparse_scsrmv_analysis` stored in `info`, if there is one.
 */
rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**
 * Computes `y = alpha * op(A) * x + beta * y`, where A is an `m` by `n` CSR matrix. If the matrix type is
 * symmetric, an entry at (i, j) off the diagonal also counts as an entry at (j, i).
 *
 * `info` may be null. If it holds an analysis and A is not transposed, the operation, sizes, descriptor and index
 * arrays must be those that you passed to the analysis.
 */
rocsparse_status rocsparse_scsrmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int nnz,
                                  const float *alpha,
                                  rocsparse_mat_descr descr,
                                  const float *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  rocsparse_mat_info info,
                                  const float *x,
                                  const float *beta,
                                  float *y);

rocsparse_status rocsparse_dcsrmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int nnz,
                                  const double *alpha,
                                  rocsparse_mat_descr descr,
                                  const double *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  rocsparse_mat_info info,
                                  const double *x,
                                  const double *beta,
                                  double *y);

rocsparse_status rocsparse_ccsrmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int nnz,
                                  const rocsparse_float_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_float_complex *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  rocsparse_mat_info info,
                                  const rocsparse_float_complex *x,
                                  const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *y);

rocsparse_status rocsparse_zcsrmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int nnz,
                                  const rocsparse_double_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_double_complex *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  rocsparse_mat_info info,
                                  const rocsparse_double_complex *x,
                                  const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *y);

/**
 * Computes `y = alpha * op(A) * x + beta * y`, where A is an `m` by `n` COO matrix. The entries may be in any
 * order. Entries at the same position add up.
 */
rocsparse_status rocsparse_scoomv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int nnz,
                                  const float *alpha,
                                  rocsparse_mat_descr descr,
                                  const float *coo_val,
                                  const rocsparse_int *coo_row_ind,
                                  const rocsparse_int *coo_col_ind,
                                  const float *x,
                                  const float *beta,
                                  float *y);

rocsparse_status rocsparse_dcoomv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int nnz,
                                  const double *alpha,
                                  rocsparse_mat_descr descr,
                                  const double *coo_val,
                                  const rocsparse_int *coo_row_ind,
                                  const rocsparse_int *coo_col_ind,
                                  const double *x,
                                  const double *beta,
                                  double *y);

rocsparse_status rocsparse_ccoomv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int nnz,
                                  const rocsparse_float_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_float_complex *coo_val,
                                  const rocsparse_int *coo_row_ind,
                                  const rocsparse_int *coo_col_ind,
                                  const rocsparse_float_complex *x,
                                  const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *y);

rocsparse_status rocsparse_zcoomv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int nnz,
                                  const rocsparse_double_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_double_complex *coo_val,
                                  const rocsparse_int *coo_row_ind,
                                  const rocsparse_int *coo_col_ind,
                                  const rocsparse_double_complex *x,
                                  const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *y);

/**
 * Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
 * between calls.
 */
rocsparse_status rocsparse_scsrsv_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans,
                                              rocsparse_int m,
                                              rocsparse_int nnz,
                                              rocsparse_mat_descr descr,
                                              const float *csr_val,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

rocsparse_status rocsparse_dcsrsv_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans,
                                              rocsparse_int m,
                                              rocsparse_int nnz,
                                              rocsparse_mat_descr descr,
                                              const double *csr_val,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

rocsparse_status rocsparse_ccsrsv_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans,
                                              rocsparse_int m,
                                              rocsparse_int nnz,
                                              rocsparse_mat_descr descr,
                                              const rocsparse_float_complex *csr_val,
                                              const rocsparse_int *csr_row_ptr,
                                              const rocsparse_int *csr_col_ind,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

rocsparse_status rocsparse_zcsrsv_buffer_size(rocsparse_handle handle,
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
 * Analyses the triangle that the fill mode of `descr` names, and stores the analysis in `info`. It reads only the
 * pattern, so the values may change afterwards. Bad offsets, an index that is out of range, an unsorted row and a
 * repeated diagonal entry each give `invalid_value`. With the reuse policy, it reuses any direct solve's analysis
 * in `info` that is for the same triangle of the same pattern. The call waits for the stream.
 */
rocsparse_status rocsparse_scsrsv_analysis(rocsparse_handle handle,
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

rocsparse_status rocsparse_dcsrsv_analysis(rocsparse_handle handle,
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

rocsparse_status rocsparse_ccsrsv_analysis(rocsparse_handle handle,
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

rocsparse_status rocsparse_zcsrsv_analysis(rocsparse_handle handle,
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
 * Solves `op(A) * y = alpha * x` with the triangle that `descr` names, and ignores the other triangle. `y` may be
 * the same array as `x`. A zero or missing diagonal entry counts as 1, and `rocsparse_csrsv_zero_pivot` reports
 * it. If `info` holds no analysis of the triangle, the call returns `invalid_pointer`.
 */
rocsparse_status rocsparse_scsrsv_solve(rocsparse_handle handle,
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

rocsparse_status rocsparse_dcsrsv_solve(rocsparse_handle handle,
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

rocsparse_status rocsparse_ccsrsv_solve(rocsparse_handle handle,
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

rocsparse_status rocsparse_zcsrsv_solve(rocsparse_handle handle,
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
 * If the latest analysis or solve found a zero or missing diagonal entry, this call returns `zero_pivot` and
 * writes the first such row, including the index base, to `position`. Otherwise it writes -1. The pointer mode
 * says whether `position` is in host or device memory. The call waits for the stream.
 */
rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle,
                                            rocsparse_mat_descr _descr,
                                            rocsparse_mat_info info,
                                            rocsparse_int *position);

/**
 * Frees the analyses that `info` holds for csrsv.
 */
rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_mat_info info);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_LEVEL2_H */
