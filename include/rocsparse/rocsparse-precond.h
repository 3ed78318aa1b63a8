/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_PRECOND_H
#define ROCSPARSE_ROCSPARSE_PRECOND_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The bytes of `temp_buffer` that the analysis and the factorisation need. It holds nothing between calls.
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
 * As `rocsparse_scsrsv_analysis` of the lower triangle, but any repeated entry gives `invalid_value`.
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
 * Overwrites the lower triangle of `csr_val` with `L` such that `L * L^H` equals `A` on its pattern. A pivot is
 * the root of an absolute value, so a negative one is singular and never NaN.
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
 * As `rocsparse_csrsv_zero_pivot`, for the latest analysis or factorisation.
 */
rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position);

/**
 * The lowest row, plus the base, whose pivot is missing or within the tolerance of zero, or else -1.
 * Finding one is still a success.
 */
rocsparse_status rocsparse_csric0_singular_pivot(rocsparse_handle handle,
                                                 rocsparse_mat_info info,
                                                 rocsparse_int *position);

/**
 * Sets the size up to which a pivot is singular, for both factorisations. The default is 0.
 */
rocsparse_status rocsparse_csric0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double tolerance);

/**
 * Writes the tolerance to host memory.
 */
rocsparse_status rocsparse_csric0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double *tolerance);

/**
 * Frees what `info` holds for csric0.
 */
rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**
 * The bytes of `temp_buffer` that the analysis and the factorisation need. It holds nothing between calls.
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
 * As `rocsparse_scsrsv_analysis` of the lower triangle, but any repeated entry gives `invalid_value`.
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
 * Has the factorisation replace each pivot of magnitude up to `boost_tol` with `boost_val`. Both pointers are
 * kept, and each factorisation reads them in its own pointer mode.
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
 * The same with a limit in double precision.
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
 * Overwrites `csr_val` with `L` and `U` such that `L * U` equals `A` on its pattern. The unit diagonal of `L` is
 * not stored. A row with a zero or missing pivot eliminates nothing from later rows. On a GPU it goes through the
 * host.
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
 * As `rocsparse_csrsv_zero_pivot`, for the latest analysis or factorisation.
 */
rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle,
                                              rocsparse_mat_info info,
                                              rocsparse_int *position);

/**
 * The lowest row, plus the base, whose pivot is missing or within the tolerance of zero, or else -1.
 * Finding one is still a success.
 */
rocsparse_status rocsparse_csrilu0_singular_pivot(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  rocsparse_int *position);

/**
 * Sets the size up to which a pivot is singular, for both factorisations. The default is 0.
 */
rocsparse_status rocsparse_csrilu0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double tolerance);

/**
 * Writes the tolerance to host memory.
 */
rocsparse_status rocsparse_csrilu0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double *tolerance);

/**
 * Frees what `info` holds for csrilu0.
 */
rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_PRECOND_H */
