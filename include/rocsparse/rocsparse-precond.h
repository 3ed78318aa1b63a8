/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_PRECOND_H
#define ROCSPARSE_ROCSPARSE_PRECOND_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Returns the size in bytes of the `temp_buffer` that the analysis and the factorisation need. The buffer holds
 * nothing between calls.
 */
rocsparse_status rocsparse_scsric0_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int nnz,
                                               rocsparse_mat_descr descr,
                                               const float *csr_val,
                                               const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind,
                                               rocsparse_mat_info info,
                                               size_t *buffer_size);

rocsparse_status rocsparse_dcsric0_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int nnz,
                                               rocsparse_mat_descr descr,
                                               const double *csr_val,
                                               const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind,
                                               rocsparse_mat_info info,
                                               size_t *buffer_size);

rocsparse_status rocsparse_ccsric0_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int nnz,
                                               rocsparse_mat_descr descr,
                                               const rocsparse_float_complex *csr_val,
                                               const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind,
                                               rocsparse_mat_info info,
                                               size_t *buffer_size);

rocsparse_status rocsparse_zcsric0_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int nnz,
                                               rocsparse_mat_descr descr,
                                               const rocsparse_double_complex *csr_val,
                                               const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind,
                                               rocsparse_mat_info info,
                                               size_t *buffer_size);

/**
 * Analyses the pattern for the factorisation. It works like `rocsparse_scsrsv_analysis` of the lower triangle, but
 * it checks whole rows, and any repeated entry gives `invalid_value`.
 */
rocsparse_status rocsparse_scsric0_analysis(rocsparse_handle handle,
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

rocsparse_status rocsparse_dcsric0_analysis(rocsparse_handle handle,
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

rocsparse_status rocsparse_ccsric0_analysis(rocsparse_handle handle,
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

rocsparse_status rocsparse_zcsric0_analysis(rocsparse_handle handle,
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
 * Overwrites the lower triangle of `csr_val` with the incomplete Cholesky factor `L`, such that `L * L^H` equals
 * `A` at every position in its pattern. Each diagonal entry of `L` is the square root of the pivot's absolute
 * value, so a negative pivot counts as singular and does not produce NaN.
 */
rocsparse_status rocsparse_scsric0(rocsparse_handle handle,
                                   rocsparse_int m,
                                   rocsparse_int nnz,
                                   rocsparse_mat_descr descr,
                                   float *csr_val,
                                   const rocsparse_int *csr_row_ptr,
                                   const rocsparse_int *csr_col_ind,
                                   rocsparse_mat_info info,
                                   rocsparse_solve_policy policy,
                                   void *temp_buffer);

rocsparse_status rocsparse_dcsric0(rocsparse_handle handle,
                                   rocsparse_int m,
                                   rocsparse_int nnz,
                                   rocsparse_mat_descr descr,
                                   double *csr_val,
                                   const rocsparse_int *csr_row_ptr,
                                   const rocsparse_int *csr_col_ind,
                                   rocsparse_mat_info info,
                                   rocsparse_solve_policy policy,
                                   void *temp_buffer);

rocsparse_status rocsparse_ccsric0(rocsparse_handle handle,
                                   rocsparse_int m,
                                   rocsparse_int nnz,
                                   rocsparse_mat_descr descr,
                                   rocsparse_float_complex *csr_val,
                                   const rocsparse_int *csr_row_ptr,
                                   const rocsparse_int *csr_col_ind,
                                   rocsparse_mat_info info,
                                   rocsparse_solve_policy policy,
                                   void *temp_buffer);

rocsparse_status rocsparse_zcsric0(rocsparse_handle handle,
                                   rocsparse_int m,
                                   rocsparse_int nnz,
                                   rocsparse_mat_descr descr,
                                   rocsparse_double_complex *csr_val,
                                   const rocsparse_int *csr_row_ptr,
                                   const rocsparse_int *csr_col_ind,
                                   rocsparse_mat_info info,
                                   rocsparse_solve_policy policy,
                                   void *temp_buffer);

/**
 * Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, for the latest analysis or factorisation.
 */
rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position);

/**
 * Writes to `position` the first row whose pivot is missing or within the tolerance of zero, or -1 if there is
 * none. The row includes the index base. The call returns success even when it finds such a row.
 */
rocsparse_status rocsparse_csric0_singular_pivot(rocsparse_handle handle,
                                                 rocsparse_mat_info info,
                                                 rocsparse_int *position);

/**
 * Sets the magnitude up to which a pivot counts as singular. csrilu0 and csric0 share this setting, and its
 * default is 0.
 */
rocsparse_status rocsparse_csric0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double tolerance);

/**
 * Writes the tolerance for singular pivots to host memory.
 */
rocsparse_status rocsparse_csric0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double *tolerance);

/**
 * Frees the analyses that `info` holds for csric0.
 */
rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**
 * Returns the size in bytes of the `temp_buffer` that the analysis and the factorisation need. The buffer holds
 * nothing between calls.
 */
rocsparse_status rocsparse_scsrilu0_buffer_size(rocsparse_handle handle,
                                                rocsparse_int m,
                                                rocsparse_int nnz,
                                                rocsparse_mat_descr descr,
                                                const float *csr_val,
                                                const rocsparse_int *csr_row_ptr,
                                                const rocsparse_int *csr_col_ind,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

rocsparse_status rocsparse_dcsrilu0_buffer_size(rocsparse_handle handle,
                                                rocsparse_int m,
                                                rocsparse_int nnz,
                                                rocsparse_mat_descr descr,
                                                const double *csr_val,
                                                const rocsparse_int *csr_row_ptr,
                                                const rocsparse_int *csr_col_ind,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

rocsparse_status rocsparse_ccsrilu0_buffer_size(rocsparse_handle handle,
                                                rocsparse_int m,
                                                rocsparse_int nnz,
                                                rocsparse_mat_descr descr,
                                                const rocsparse_float_complex *csr_val,
                                                const rocsparse_int *csr_row_ptr,
                                                const rocsparse_int *csr_col_ind,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

rocsparse_status rocsparse_zcsrilu0_buffer_size(rocsparse_handle handle,
                                                rocsparse_int m,
                                                rocsparse_int nnz,
                                                rocsparse_mat_descr descr,
                                                const rocsparse_double_complex *csr_val,
                                                const rocsparse_int *csr_row_ptr,
                                                const rocsparse_int *csr_col_ind,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

/**
 * Analyses the pattern for the factorisation. It works like `rocsparse_scsrsv_analysis` of the lower triangle, but
 * it checks whole rows, and any repeated entry gives `invalid_value`.
 */
rocsparse_status rocsparse_scsrilu0_analysis(rocsparse_handle handle,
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

rocsparse_status rocsparse_dcsrilu0_analysis(rocsparse_handle handle,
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

rocsparse_status rocsparse_ccsrilu0_analysis(rocsparse_handle handle,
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

rocsparse_status rocsparse_zcsrilu0_analysis(rocsparse_handle handle,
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
 * Makes the factorisation replace each pivot whose magnitude is at most `boost_tol` with `boost_val`. `info` keeps
 * both pointers. Each factorisation reads them, in the pointer mode that is set when it is called.
 */
rocsparse_status rocsparse_scsrilu0_numeric_boost(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  int enable_boost,
                                                  const float *boost_tol,
                                                  const float *boost_val);

rocsparse_status rocsparse_dcsrilu0_numeric_boost(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  int enable_boost,
                                                  const double *boost_tol,
                                                  const double *boost_val);

rocsparse_status rocsparse_ccsrilu0_numeric_boost(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  int enable_boost,
                                                  const float *boost_tol,
                                                  const rocsparse_float_complex *boost_val);

rocsparse_status rocsparse_zcsrilu0_numeric_boost(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  int enable_boost,
                                                  const double *boost_tol,
                                                  const rocsparse_double_complex *boost_val);

/**
 * Works like `rocsparse_scsrilu0_numeric_boost`, but `boost_tol` is in double precision.
 */
rocsparse_status rocsparse_dscsrilu0_numeric_boost(rocsparse_handle handle,
                                                   rocsparse_mat_info info,
                                                   int enable_boost,
                                                   const double *boost_tol,
                                                   const float *boost_val);

rocsparse_status rocsparse_dccsrilu0_numeric_boost(rocsparse_handle handle,
                                                   rocsparse_mat_info info,
                                                   int enable_boost,
                                                   const double *boost_tol,
                                                   const rocsparse_float_complex *boost_val);

/**
 * Overwrites `csr_val` with the incomplete factors `L` and `U`, such that `L * U` equals `A` at every position in
 * its pattern. The unit diagonal of `L` is not stored. A row with a zero or missing pivot is not used to eliminate
 * entries from later rows.
 */
rocsparse_status rocsparse_scsrilu0(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int nnz,
                                    rocsparse_mat_descr descr,
                                    float *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_mat_info info,
                                    rocsparse_solve_policy policy,
                                    void *temp_buffer);

rocsparse_status rocsparse_dcsrilu0(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int nnz,
                                    rocsparse_mat_descr descr,
                                    double *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_mat_info info,
                                    rocsparse_solve_policy policy,
                                    void *temp_buffer);

rocsparse_status rocsparse_ccsrilu0(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int nnz,
                                    rocsparse_mat_descr descr,
                                    rocsparse_float_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_mat_info info,
                                    rocsparse_solve_policy policy,
                                    void *temp_buffer);

rocsparse_status rocsparse_zcsrilu0(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int nnz,
                                    rocsparse_mat_descr descr,
                                    rocsparse_double_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_mat_info info,
                                    rocsparse_solve_policy policy,
                                    void *temp_buffer);

/**
 * Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, for the latest analysis or factorisation.
 */
rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle,
                                              rocsparse_mat_info info,
                                              rocsparse_int *position);

/**
 * Writes to `position` the first row whose pivot is missing or within the tolerance of zero, or -1 if there is
 * none. The row includes the index base. The call returns success even when it finds such a row.
 */
rocsparse_status rocsparse_csrilu0_singular_pivot(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  rocsparse_int *position);

/**
 * Sets the magnitude up to which a pivot counts as singular. csrilu0 and csric0 share this setting, and its
 * default is 0.
 */
rocsparse_status rocsparse_csrilu0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double tolerance);

/**
 * Writes the tolerance for singular pivots to host memory.
 */
rocsparse_status rocsparse_csrilu0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double *tolerance);

/**
 * Frees the analyses that `info` holds for csrilu0.
 */
rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_PRECOND_H */
