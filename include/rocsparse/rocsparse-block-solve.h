/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_BLOCK_SOLVE_H
#define ROCSPARSE_ROCSPARSE_BLOCK_SOLVE_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Returns the size in bytes of the `temp_buffer` that the analysis and the factorisation need. The buffer holds
 * nothing between calls.
 */
rocsparse_status rocsparse_sbsric0_buffer_size(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nnzb,
                                               rocsparse_mat_descr descr,
                                               const float *bsr_val,
                                               const rocsparse_int *bsr_row_ptr,
                                               const rocsparse_int *bsr_col_ind,
                                               rocsparse_int block_dim,
                                               rocsparse_mat_info info,
                                               size_t *buffer_size);

rocsparse_status rocsparse_dbsric0_buffer_size(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nnzb,
                                               rocsparse_mat_descr descr,
                                               const double *bsr_val,
                                               const rocsparse_int *bsr_row_ptr,
                                               const rocsparse_int *bsr_col_ind,
                                               rocsparse_int block_dim,
                                               rocsparse_mat_info info,
                                               size_t *buffer_size);

rocsparse_status rocsparse_cbsric0_buffer_size(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nnzb,
                                               rocsparse_mat_descr descr,
                                               const rocsparse_float_complex *bsr_val,
                                               const rocsparse_int *bsr_row_ptr,
                                               const rocsparse_int *bsr_col_ind,
                                               rocsparse_int block_dim,
                                               rocsparse_mat_info info,
                                               size_t *buffer_size);

rocsparse_status rocsparse_zbsric0_buffer_size(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nnzb,
                                               rocsparse_mat_descr descr,
                                               const rocsparse_double_complex *bsr_val,
                                               const rocsparse_int *bsr_row_ptr,
                                               const rocsparse_int *bsr_col_ind,
                                               rocsparse_int block_dim,
                                               rocsparse_mat_info info,
                                               size_t *buffer_size);

/**
 * Analyses the pattern of the blocks, as `rocsparse_scsrilu0_analysis` does for the pattern of a CSR matrix.
 */
rocsparse_status rocsparse_sbsric0_analysis(rocsparse_handle handle,
                                            rocsparse_direction dir,
                                            rocsparse_int mb,
                                            rocsparse_int nnzb,
                                            rocsparse_mat_descr descr,
                                            const float *bsr_val,
                                            const rocsparse_int *bsr_row_ptr,
                                            const rocsparse_int *bsr_col_ind,
                                            rocsparse_int block_dim,
                                            rocsparse_mat_info info,
                                            rocsparse_analysis_policy analysis,
                                            rocsparse_solve_policy solve,
                                            void *temp_buffer);

rocsparse_status rocsparse_dbsric0_analysis(rocsparse_handle handle,
                                            rocsparse_direction dir,
                                            rocsparse_int mb,
                                            rocsparse_int nnzb,
                                            rocsparse_mat_descr descr,
                                            const double *bsr_val,
                                            const rocsparse_int *bsr_row_ptr,
                                            const rocsparse_int *bsr_col_ind,
                                            rocsparse_int block_dim,
                                            rocsparse_mat_info info,
                                            rocsparse_analysis_policy analysis,
                                            rocsparse_solve_policy solve,
                                            void *temp_buffer);

rocsparse_status rocsparse_cbsric0_analysis(rocsparse_handle handle,
                                            rocsparse_direction dir,
                                            rocsparse_int mb,
                                            rocsparse_int nnzb,
                                            rocsparse_mat_descr descr,
                                            const rocsparse_float_complex *bsr_val,
                                            const rocsparse_int *bsr_row_ptr,
                                            const rocsparse_int *bsr_col_ind,
                                            rocsparse_int block_dim,
                                            rocsparse_mat_info info,
                                            rocsparse_analysis_policy analysis,
                                            rocsparse_solve_policy solve,
                                            void *temp_buffer);

rocsparse_status rocsparse_zbsric0_analysis(rocsparse_handle handle,
                                            rocsparse_direction dir,
                                            rocsparse_int mb,
                                            rocsparse_int nnzb,
                                            rocsparse_mat_descr descr,
                                            const rocsparse_double_complex *bsr_val,
                                            const rocsparse_int *bsr_row_ptr,
                                            const rocsparse_int *bsr_col_ind,
                                            rocsparse_int block_dim,
                                            rocsparse_mat_info info,
                                            rocsparse_analysis_policy analysis,
                                            rocsparse_solve_policy solve,
                                            void *temp_buffer);

/**
 * Computes the incomplete Cholesky factor in place, as `rocsparse_scsric0` does. Every position in a stored block
 * is part of the pattern. The values above the diagonal are not changed.
 */
rocsparse_status rocsparse_sbsric0(rocsparse_handle handle,
                                   rocsparse_direction dir,
                                   rocsparse_int mb,
                                   rocsparse_int nnzb,
                                   rocsparse_mat_descr descr,
                                   float *bsr_val,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_col_ind,
                                   rocsparse_int block_dim,
                                   rocsparse_mat_info info,
                                   rocsparse_solve_policy policy,
                                   void *temp_buffer);

rocsparse_status rocsparse_dbsric0(rocsparse_handle handle,
                                   rocsparse_direction dir,
                                   rocsparse_int mb,
                                   rocsparse_int nnzb,
                                   rocsparse_mat_descr descr,
                                   double *bsr_val,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_col_ind,
                                   rocsparse_int block_dim,
                                   rocsparse_mat_info info,
                                   rocsparse_solve_policy policy,
                                   void *temp_buffer);

rocsparse_status rocsparse_cbsric0(rocsparse_handle handle,
                                   rocsparse_direction dir,
                                   rocsparse_int mb,
                                   rocsparse_int nnzb,
                                   rocsparse_mat_descr descr,
                                   rocsparse_float_complex *bsr_val,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_col_ind,
                                   rocsparse_int block_dim,
                                   rocsparse_mat_info info,
                                   rocsparse_solve_policy policy,
                                   void *temp_buffer);

rocsparse_status rocsparse_zbsric0(rocsparse_handle handle,
                                   rocsparse_direction dir,
                                   rocsparse_int mb,
                                   rocsparse_int nnzb,
                                   rocsparse_mat_descr descr,
                                   rocsparse_double_complex *bsr_val,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_col_ind,
                                   rocsparse_int block_dim,
                                   rocsparse_mat_info info,
                                   rocsparse_solve_policy policy,
                                   void *temp_buffer);

/**
 * Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, but the position is a block row.
 */
rocsparse_status rocsparse_bsric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position);

/**
 * Frees the analyses that `info` holds for bsric0.
 */
rocsparse_status rocsparse_bsric0_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**
 * Returns the size in bytes of the `temp_buffer` that the analysis and the factorisation need. The buffer holds
 * nothing between calls.
 */
rocsparse_status rocsparse_sbsrilu0_buffer_size(rocsparse_handle handle,
                                                rocsparse_direction dir,
                                                rocsparse_int mb,
                                                rocsparse_int nnzb,
                                                rocsparse_mat_descr descr,
                                                const float *bsr_val,
                                                const rocsparse_int *bsr_row_ptr,
                                                const rocsparse_int *bsr_col_ind,
                                                rocsparse_int block_dim,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

rocsparse_status rocsparse_dbsrilu0_buffer_size(rocsparse_handle handle,
                                                rocsparse_direction dir,
                                                rocsparse_int mb,
                                                rocsparse_int nnzb,
                                                rocsparse_mat_descr descr,
                                                const double *bsr_val,
                                                const rocsparse_int *bsr_row_ptr,
                                                const rocsparse_int *bsr_col_ind,
                                                rocsparse_int block_dim,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

rocsparse_status rocsparse_cbsrilu0_buffer_size(rocsparse_handle handle,
                                                rocsparse_direction dir,
                                                rocsparse_int mb,
                                                rocsparse_int nnzb,
                                                rocsparse_mat_descr descr,
                                                const rocsparse_float_complex *bsr_val,
                                                const rocsparse_int *bsr_row_ptr,
                                                const rocsparse_int *bsr_col_ind,
                                                rocsparse_int block_dim,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

rocsparse_status rocsparse_zbsrilu0_buffer_size(rocsparse_handle handle,
                                                rocsparse_direction dir,
                                                rocsparse_int mb,
                                                rocsparse_int nnzb,
                                                rocsparse_mat_descr descr,
                                                const rocsparse_double_complex *bsr_val,
                                                const rocsparse_int *bsr_row_ptr,
                                                const rocsparse_int *bsr_col_ind,
                                                rocsparse_int block_dim,
                                                rocsparse_mat_info info,
                                                size_t *buffer_size);

/**
 * Analyses the pattern of the blocks, as `rocsparse_scsrilu0_analysis` does for the pattern of a CSR matrix.
 */
rocsparse_status rocsparse_sbsrilu0_analysis(rocsparse_handle handle,
                                             rocsparse_direction dir,
                                             rocsparse_int mb,
                                             rocsparse_int nnzb,
                                             rocsparse_mat_descr descr,
                                             const float *bsr_val,
                                             const rocsparse_int *bsr_row_ptr,
                                             const rocsparse_int *bsr_col_ind,
                                             rocsparse_int block_dim,
                                             rocsparse_mat_info info,
                                             rocsparse_analysis_policy analysis,
                                             rocsparse_solve_policy solve,
                                             void *temp_buffer);

rocsparse_status rocsparse_dbsrilu0_analysis(rocsparse_handle handle,
                                             rocsparse_direction dir,
                                             rocsparse_int mb,
                                             rocsparse_int nnzb,
                                             rocsparse_mat_descr descr,
                                             const double *bsr_val,
                                             const rocsparse_int *bsr_row_ptr,
                                             const rocsparse_int *bsr_col_ind,
                                             rocsparse_int block_dim,
                                             rocsparse_mat_info info,
                                             rocsparse_analysis_policy analysis,
                                             rocsparse_solve_policy solve,
                                             void *temp_buffer);

rocsparse_status rocsparse_cbsrilu0_analysis(rocsparse_handle handle,
                                             rocsparse_direction dir,
                                             rocsparse_int mb,
                                             rocsparse_int nnzb,
                                             rocsparse_mat_descr descr,
                                             const rocsparse_float_complex *bsr_val,
                                             const rocsparse_int *bsr_row_ptr,
                                             const rocsparse_int *bsr_col_ind,
                                             rocsparse_int block_dim,
                                             rocsparse_mat_info info,
                                             rocsparse_analysis_policy analysis,
                                             rocsparse_solve_policy solve,
                                             void *temp_buffer);

rocsparse_status rocsparse_zbsrilu0_analysis(rocsparse_handle handle,
                                             rocsparse_direction dir,
                                             rocsparse_int mb,
                                             rocsparse_int nnzb,
                                             rocsparse_mat_descr descr,
                                             const rocsparse_double_complex *bsr_val,
                                             const rocsparse_int *bsr_row_ptr,
                                             const rocsparse_int *bsr_col_ind,
                                             rocsparse_int block_dim,
                                             rocsparse_mat_info info,
                                             rocsparse_analysis_policy analysis,
                                             rocsparse_solve_policy solve,
                                             void *temp_buffer);

/**
 * Changes the same setting as `rocsparse_scsrilu0_numeric_boost`. The boost applies to each pivot in a diagonal
 * block.
 */
rocsparse_status rocsparse_sbsrilu0_numeric_boost(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  int enable_boost,
                                                  const float *boost_tol,
                                                  const float *boost_val);

rocsparse_status rocsparse_dbsrilu0_numeric_boost(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  int enable_boost,
                                                  const double *boost_tol,
                                                  const double *boost_val);

rocsparse_status rocsparse_cbsrilu0_numeric_boost(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  int enable_boost,
                                                  const float *boost_tol,
                                                  const rocsparse_float_complex *boost_val);

rocsparse_status rocsparse_zbsrilu0_numeric_boost(rocsparse_handle handle,
                                                  rocsparse_mat_info info,
                                                  int enable_boost,
                                                  const double *boost_tol,
                                                  const rocsparse_double_complex *boost_val);

/**
 * Works like `rocsparse_sbsrilu0_numeric_boost`, but `boost_tol` is in double precision.
 */
rocsparse_status rocsparse_dsbsrilu0_numeric_boost(rocsparse_handle handle,
                                                   rocsparse_mat_info info,
                                                   int enable_boost,
                                                   const double *boost_tol,
                                                   const float *boost_val);

rocsparse_status rocsparse_dcbsrilu0_numeric_boost(rocsparse_handle handle,
                                                   rocsparse_mat_info info,
                                                   int enable_boost,
                                                   const double *boost_tol,
                                                   const rocsparse_float_complex *boost_val);

/**
 * Computes the incomplete LU factors in place, as `rocsparse_scsrilu0` does. Every position in a stored block is
 * part of the pattern. A block row with a zero or missing pivot is not used to eliminate entries from later block
 * rows.
 */
rocsparse_status rocsparse_sbsrilu0(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int mb,
                                    rocsparse_int nnzb,
                                    rocsparse_mat_descr descr,
                                    float *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_info info,
                                    rocsparse_solve_policy policy,
                                    void *temp_buffer);

rocsparse_status rocsparse_dbsrilu0(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int mb,
                                    rocsparse_int nnzb,
                                    rocsparse_mat_descr descr,
                                    double *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_info info,
                                    rocsparse_solve_policy policy,
                                    void *temp_buffer);

rocsparse_status rocsparse_cbsrilu0(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int mb,
                                    rocsparse_int nnzb,
                                    rocsparse_mat_descr descr,
                                    rocsparse_float_complex *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_info info,
                                    rocsparse_solve_policy policy,
                                    void *temp_buffer);

rocsparse_status rocsparse_zbsrilu0(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int mb,
                                    rocsparse_int nnzb,
                                    rocsparse_mat_descr descr,
                                    rocsparse_double_complex *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_info info,
                                    rocsparse_solve_policy policy,
                                    void *temp_buffer);

/**
 * Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, but the position is a block row.
 */
rocsparse_status rocsparse_bsrilu0_zero_pivot(rocsparse_handle handle,
                                              rocsparse_mat_info info,
                                              rocsparse_int *position);

/**
 * Frees the analyses that `info` holds for bsrilu0.
 */
rocsparse_status rocsparse_bsrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**
 * Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
 * between calls.
 */
rocsparse_status rocsparse_sbsrsm_buffer_size(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans_A,
                                              rocsparse_operation trans_X,
                                              rocsparse_int mb,
                                              rocsparse_int nrhs,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const float *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

rocsparse_status rocsparse_dbsrsm_buffer_size(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans_A,
                                              rocsparse_operation trans_X,
                                              rocsparse_int mb,
                                              rocsparse_int nrhs,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const double *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

rocsparse_status rocsparse_cbsrsm_buffer_size(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans_A,
                                              rocsparse_operation trans_X,
                                              rocsparse_int mb,
                                              rocsparse_int nrhs,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const rocsparse_float_complex *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

rocsparse_status rocsparse_zbsrsm_buffer_size(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans_A,
                                              rocsparse_operation trans_X,
                                              rocsparse_int mb,
                                              rocsparse_int nrhs,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const rocsparse_double_complex *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

/**
 * Analyses the pattern of the blocks, as `rocsparse_scsrsv_analysis` does for CSR. The analysis serves any number
 * of right-hand sides.
 */
rocsparse_status rocsparse_sbsrsm_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans_A,
                                           rocsparse_operation trans_X,
                                           rocsparse_int mb,
                                           rocsparse_int nrhs,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const float *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

rocsparse_status rocsparse_dbsrsm_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans_A,
                                           rocsparse_operation trans_X,
                                           rocsparse_int mb,
                                           rocsparse_int nrhs,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const double *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

rocsparse_status rocsparse_cbsrsm_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans_A,
                                           rocsparse_operation trans_X,
                                           rocsparse_int mb,
                                           rocsparse_int nrhs,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_float_complex *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

rocsparse_status rocsparse_zbsrsm_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans_A,
                                           rocsparse_operation trans_X,
                                           rocsparse_int mb,
                                           rocsparse_int nrhs,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_double_complex *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

/**
 * Solves `op(A) * op(X) = alpha * op(B)`, as `rocsparse_sbsrsv_solve` does for one vector. `B` and `X` are
 * column-major, and `trans_X` applies to both. `X` may be the same array as `B` if `ldx` equals `ldb`.
 */
rocsparse_status rocsparse_sbsrsm_solve(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_operation trans_A,
                                        rocsparse_operation trans_X,
                                        rocsparse_int mb,
                                        rocsparse_int nrhs,
                                        rocsparse_int nnzb,
                                        const float *alpha,
                                        rocsparse_mat_descr descr,
                                        const float *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int block_dim,
                                        rocsparse_mat_info info,
                                        const float *B,
                                        rocsparse_int ldb,
                                        float *X,
                                        rocsparse_int ldx,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

rocsparse_status rocsparse_dbsrsm_solve(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_operation trans_A,
                                        rocsparse_operation trans_X,
                                        rocsparse_int mb,
                                        rocsparse_int nrhs,
                                        rocsparse_int nnzb,
                                        const double *alpha,
                                        rocsparse_mat_descr descr,
                                        const double *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int block_dim,
                                        rocsparse_mat_info info,
                                        const double *B,
                                        rocsparse_int ldb,
                                        double *X,
                                        rocsparse_int ldx,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

rocsparse_status rocsparse_cbsrsm_solve(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_operation trans_A,
                                        rocsparse_operation trans_X,
                                        rocsparse_int mb,
                                        rocsparse_int nrhs,
                                        rocsparse_int nnzb,
                                        const rocsparse_float_complex *alpha,
                                        rocsparse_mat_descr descr,
                                        const rocsparse_float_complex *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int block_dim,
                                        rocsparse_mat_info info,
                                        const rocsparse_float_complex *B,
                                        rocsparse_int ldb,
                                        rocsparse_float_complex *X,
                                        rocsparse_int ldx,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

rocsparse_status rocsparse_zbsrsm_solve(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_operation trans_A,
                                        rocsparse_operation trans_X,
                                        rocsparse_int mb,
                                        rocsparse_int nrhs,
                                        rocsparse_int nnzb,
                                        const rocsparse_double_complex *alpha,
                                        rocsparse_mat_descr descr,
                                        const rocsparse_double_complex *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int block_dim,
                                        rocsparse_mat_info info,
                                        const rocsparse_double_complex *B,
                                        rocsparse_int ldb,
                                        rocsparse_double_complex *X,
                                        rocsparse_int ldx,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

/**
 * Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, but the position is a block row.
 */
rocsparse_status rocsparse_bsrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position);

/**
 * Frees the analyses that `info` holds for bsrsm.
 */
rocsparse_status rocsparse_bsrsm_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**
 * Returns the size in bytes of the `temp_buffer` that the analysis and the solve need. The buffer holds nothing
 * between calls.
 */
rocsparse_status rocsparse_sbsrsv_buffer_size(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans,
                                              rocsparse_int mb,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const float *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

rocsparse_status rocsparse_dbsrsv_buffer_size(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans,
                                              rocsparse_int mb,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const double *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

rocsparse_status rocsparse_cbsrsv_buffer_size(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans,
                                              rocsparse_int mb,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const rocsparse_float_complex *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

rocsparse_status rocsparse_zbsrsv_buffer_size(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans,
                                              rocsparse_int mb,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const rocsparse_double_complex *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info,
                                              size_t *buffer_size);

/**
 * Analyses the pattern of the blocks, as `rocsparse_scsrsv_analysis` does for CSR. The conjugate transpose gives
 * `not_implemented`, as it does in rocSPARSE.
 */
rocsparse_status rocsparse_sbsrsv_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans,
                                           rocsparse_int mb,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const float *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

rocsparse_status rocsparse_dbsrsv_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans,
                                           rocsparse_int mb,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const double *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

rocsparse_status rocsparse_cbsrsv_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans,
                                           rocsparse_int mb,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_float_complex *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

rocsparse_status rocsparse_zbsrsv_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans,
                                           rocsparse_int mb,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_double_complex *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info,
                                           rocsparse_analysis_policy analysis,
                                           rocsparse_solve_policy solve,
                                           void *temp_buffer);

/**
 * Solves with a BSR matrix, as `rocsparse_scsrsv_solve` does with CSR. The solve uses the triangle of the whole
 * matrix, so it ignores the part of each diagonal block that lies in the other triangle.
 */
rocsparse_status rocsparse_sbsrsv_solve(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_operation trans,
                                        rocsparse_int mb,
                                        rocsparse_int nnzb,
                                        const float *alpha,
                                        rocsparse_mat_descr descr,
                                        const float *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int block_dim,
                                        rocsparse_mat_info info,
                                        const float *x,
                                        float *y,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

rocsparse_status rocsparse_dbsrsv_solve(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_operation trans,
                                        rocsparse_int mb,
                                        rocsparse_int nnzb,
                                        const double *alpha,
                                        rocsparse_mat_descr descr,
                                        const double *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int block_dim,
                                        rocsparse_mat_info info,
                                        const double *x,
                                        double *y,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

rocsparse_status rocsparse_cbsrsv_solve(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_operation trans,
                                        rocsparse_int mb,
                                        rocsparse_int nnzb,
                                        const rocsparse_float_complex *alpha,
                                        rocsparse_mat_descr descr,
                                        const rocsparse_float_complex *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int block_dim,
                                        rocsparse_mat_info info,
                                        const rocsparse_float_complex *x,
                                        rocsparse_float_complex *y,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

rocsparse_status rocsparse_zbsrsv_solve(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_operation trans,
                                        rocsparse_int mb,
                                        rocsparse_int nnzb,
                                        const rocsparse_double_complex *alpha,
                                        rocsparse_mat_descr descr,
                                        const rocsparse_double_complex *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int block_dim,
                                        rocsparse_mat_info info,
                                        const rocsparse_double_complex *x,
                                        rocsparse_double_complex *y,
                                        rocsparse_solve_policy policy,
                                        void *temp_buffer);

/**
 * Reports a zero or missing pivot as `rocsparse_csrsv_zero_pivot` does, but the position is a block row.
 */
rocsparse_status rocsparse_bsrsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position);

/**
 * Frees the analyses that `info` holds for bsrsv.
 */
rocsparse_status rocsparse_bsrsv_clear(rocsparse_handle handle, rocsparse_mat_info info);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_BLOCK_SOLVE_H */
