/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_LEVEL2_H
#define ROCSPARSE_ROCSPARSE_LEVEL2_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Checks the offsets of a CSR matrix, and gives `invalid_value` for a bad one, with its row named. It reads neither
 * the column indices nor the values, so they may be filled or changed afterwards. Waits for the stream.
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
 * Frees what the analysis of a product left in `info`, if anything.
 */
rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**
 * Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` CSR matrix. In a
 * symmetric matrix, each entry off the diagonal also stands for its mirror image. `info` may be null; if it holds
 * an analysis, a product that is not transposed must repeat that call's arguments.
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
 * Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` COO matrix. The entries may come in any order,
 * and may repeat.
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
 * The bytes of `temp_buffer` that the analysis and the solve need. It holds nothing between calls.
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
 * Prepares to solve with the triangle that `descr` names. Only the pattern is read, so values may change later.
 * Bad offsets, an index out of range, an unsorted row and a repeated diagonal entry give `invalid_value`. The
 * reuse policy takes over any solve's analysis in `info` of the same triangle of the same pattern. Waits for the stream.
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
 * Solves `op(A) * y = alpha * x`, ignoring the other triangle. `y` may be `x`. A zero or missing diagonal entry
 * counts as 1, and `rocsparse_csrsv_zero_pivot` reports it. Without an analysis it gives `invalid_pointer`.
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
 * If the latest analysis or solve met a zero or missing diagonal entry, gives `zero_pivot` and the lowest such row
 * plus the base. Otherwise `position` is -1. It follows the pointer mode, and waits for the stream.
 */
rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle,
                                            rocsparse_mat_descr _descr,
                                            rocsparse_mat_info info,
                                            rocsparse_int *position);

/**
 * Frees what `info` holds for csrsv.
 */
rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_mat_info info);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_LEVEL2_H */
