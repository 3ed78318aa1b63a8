/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_BLOCK_PRODUCTS_H
#define ROCSPARSE_ROCSPARSE_BLOCK_PRODUCTS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Analyses a BSR matrix for `rocsparse_sbsrmv`. If the matrix is sorted and `block_dim` is 1, the call does the
 * same as `rocsparse_scsrmv_analysis`. For any other matrix, it only checks its arguments and does not change
 * `info`. The names with `_ex` are older names for the same calls.
 */
rocsparse_status rocsparse_sbsrmv_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans,
                                           rocsparse_int mb,
                                           rocsparse_int nb,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const float *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info);

rocsparse_status rocsparse_dbsrmv_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans,
                                           rocsparse_int mb,
                                           rocsparse_int nb,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const double *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info);

rocsparse_status rocsparse_cbsrmv_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans,
                                           rocsparse_int mb,
                                           rocsparse_int nb,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_float_complex *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info);

rocsparse_status rocsparse_zbsrmv_analysis(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_operation trans,
                                           rocsparse_int mb,
                                           rocsparse_int nb,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr,
                                           const rocsparse_double_complex *bsr_val,
                                           const rocsparse_int *bsr_row_ptr,
                                           const rocsparse_int *bsr_col_ind,
                                           rocsparse_int block_dim,
                                           rocsparse_mat_info info);

rocsparse_status rocsparse_sbsrmv_ex_analysis(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans,
                                              rocsparse_int mb,
                                              rocsparse_int nb,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const float *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info);

rocsparse_status rocsparse_dbsrmv_ex_analysis(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans,
                                              rocsparse_int mb,
                                              rocsparse_int nb,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const double *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info);

rocsparse_status rocsparse_cbsrmv_ex_analysis(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans,
                                              rocsparse_int mb,
                                              rocsparse_int nb,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const rocsparse_float_complex *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info);

rocsparse_status rocsparse_zbsrmv_ex_analysis(rocsparse_handle handle,
                                              rocsparse_direction dir,
                                              rocsparse_operation trans,
                                              rocsparse_int mb,
                                              rocsparse_int nb,
                                              rocsparse_int nnzb,
                                              rocsparse_mat_descr descr,
                                              const rocsparse_double_complex *bsr_val,
                                              const rocsparse_int *bsr_row_ptr,
                                              const rocsparse_int *bsr_col_ind,
                                              rocsparse_int block_dim,
                                              rocsparse_mat_info info);

/**
 * Frees the analysis that `rocsparse_sbsrmv_analysis` stored in `info`, if there is one. The name with `_ex` is an
 * older name for the same call.
 */
rocsparse_status rocsparse_bsrmv_clear(rocsparse_handle handle, rocsparse_mat_info info);

rocsparse_status rocsparse_bsrmv_ex_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**
 * Computes `y = alpha * A * x + beta * y`, where A is a BSR matrix of `mb` by `nb` blocks. `trans` must be
 * `rocsparse_operation_none`, and `info` may be null. The names with `_ex` are older names for the same calls.
 */
rocsparse_status rocsparse_sbsrmv(rocsparse_handle handle,
                                  rocsparse_direction dir,
                                  rocsparse_operation trans,
                                  rocsparse_int mb,
                                  rocsparse_int nb,
                                  rocsparse_int nnzb,
                                  const float *alpha,
                                  rocsparse_mat_descr descr,
                                  const float *bsr_val,
                                  const rocsparse_int *bsr_row_ptr,
                                  const rocsparse_int *bsr_col_ind,
                                  rocsparse_int block_dim,
                                  rocsparse_mat_info info,
                                  const float *x,
                                  const float *beta,
                                  float *y);

rocsparse_status rocsparse_dbsrmv(rocsparse_handle handle,
                                  rocsparse_direction dir,
                                  rocsparse_operation trans,
                                  rocsparse_int mb,
                                  rocsparse_int nb,
                                  rocsparse_int nnzb,
                                  const double *alpha,
                                  rocsparse_mat_descr descr,
                                  const double *bsr_val,
                                  const rocsparse_int *bsr_row_ptr,
                                  const rocsparse_int *bsr_col_ind,
                                  rocsparse_int block_dim,
                                  rocsparse_mat_info info,
                                  const double *x,
                                  const double *beta,
                                  double *y);

rocsparse_status rocsparse_cbsrmv(rocsparse_handle handle,
                                  rocsparse_direction dir,
                                  rocsparse_operation trans,
                                  rocsparse_int mb,
                                  rocsparse_int nb,
                                  rocsparse_int nnzb,
                                  const rocsparse_float_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_float_complex *bsr_val,
                                  const rocsparse_int *bsr_row_ptr,
                                  const rocsparse_int *bsr_col_ind,
                                  rocsparse_int block_dim,
                                  rocsparse_mat_info info,
                                  const rocsparse_float_complex *x,
                                  const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *y);

rocsparse_status rocsparse_zbsrmv(rocsparse_handle handle,
                                  rocsparse_direction dir,
                                  rocsparse_operation trans,
                                  rocsparse_int mb,
                                  rocsparse_int nb,
                                  rocsparse_int nnzb,
                                  const rocsparse_double_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_double_complex *bsr_val,
                                  const rocsparse_int *bsr_row_ptr,
                                  const rocsparse_int *bsr_col_ind,
                                  rocsparse_int block_dim,
                                  rocsparse_mat_info info,
                                  const rocsparse_double_complex *x,
                                  const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *y);

rocsparse_status rocsparse_sbsrmv_ex(rocsparse_handle handle,
                                     rocsparse_direction dir,
                                     rocsparse_operation trans,
                                     rocsparse_int mb,
                                     rocsparse_int nb,
                                     rocsparse_int nnzb,
                                     const float *alpha,
                                     rocsparse_mat_descr descr,
                                     const float *bsr_val,
                                     const rocsparse_int *bsr_row_ptr,
                                     const rocsparse_int *bsr_col_ind,
                                     rocsparse_int block_dim,
                                     rocsparse_mat_info info,
                                     const float *x,
                                     const float *beta,
                                     float *y);

rocsparse_status rocsparse_dbsrmv_ex(rocsparse_handle handle,
                                     rocsparse_direction dir,
                                     rocsparse_operation trans,
                                     rocsparse_int mb,
                                     rocsparse_int nb,
                                     rocsparse_int nnzb,
                                     const double *alpha,
                                     rocsparse_mat_descr descr,
                                     const double *bsr_val,
                                     const rocsparse_int *bsr_row_ptr,
                                     const rocsparse_int *bsr_col_ind,
                                     rocsparse_int block_dim,
                                     rocsparse_mat_info info,
                                     const double *x,
                                     const double *beta,
                                     double *y);

rocsparse_status rocsparse_cbsrmv_ex(rocsparse_handle handle,
                                     rocsparse_direction dir,
                                     rocsparse_operation trans,
                                     rocsparse_int mb,
                                     rocsparse_int nb,
                                     rocsparse_int nnzb,
                                     const rocsparse_float_complex *alpha,
                                     rocsparse_mat_descr descr,
                                     const rocsparse_float_complex *bsr_val,
                                     const rocsparse_int *bsr_row_ptr,
                                     const rocsparse_int *bsr_col_ind,
                                     rocsparse_int block_dim,
                                     rocsparse_mat_info info,
                                     const rocsparse_float_complex *x,
                                     const rocsparse_float_complex *beta,
                                     rocsparse_float_complex *y);

rocsparse_status rocsparse_zbsrmv_ex(rocsparse_handle handle,
                                     rocsparse_direction dir,
                                     rocsparse_operation trans,
                                     rocsparse_int mb,
                                     rocsparse_int nb,
                                     rocsparse_int nnzb,
                                     const rocsparse_double_complex *alpha,
                                     rocsparse_mat_descr descr,
                                     const rocsparse_double_complex *bsr_val,
                                     const rocsparse_int *bsr_row_ptr,
                                     const rocsparse_int *bsr_col_ind,
                                     rocsparse_int block_dim,
                                     rocsparse_mat_info info,
                                     const rocsparse_double_complex *x,
                                     const rocsparse_double_complex *beta,
                                     rocsparse_double_complex *y);

/**
 * Works like `rocsparse_sbsrmv`, but computes only the block rows that `bsr_mask_ptr` lists, and leaves the rest
 * of `y` unchanged. The mask must not list a row twice. A null mask with a size of 0 selects every row. Block row
 * `i` holds the blocks from `bsr_row_ptr[i]` up to, but not including, `bsr_end_ptr[i]`. `block_dim` must be
 * greater than 1.
 */
rocsparse_status rocsparse_sbsrxmv(rocsparse_handle handle,
                                   rocsparse_direction dir,
                                   rocsparse_operation trans,
                                   rocsparse_int size_of_mask,
                                   rocsparse_int mb,
                                   rocsparse_int nb,
                                   rocsparse_int nnzb,
                                   const float *alpha,
                                   rocsparse_mat_descr descr,
                                   const float *bsr_val,
                                   const rocsparse_int *bsr_mask_ptr,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_end_ptr,
                                   const rocsparse_int *bsr_col_ind,
                                   rocsparse_int block_dim,
                                   const float *x,
                                   const float *beta,
                                   float *y);

rocsparse_status rocsparse_dbsrxmv(rocsparse_handle handle,
                                   rocsparse_direction dir,
                                   rocsparse_operation trans,
                                   rocsparse_int size_of_mask,
                                   rocsparse_int mb,
                                   rocsparse_int nb,
                                   rocsparse_int nnzb,
                                   const double *alpha,
                                   rocsparse_mat_descr descr,
                                   const double *bsr_val,
                                   const rocsparse_int *bsr_mask_ptr,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_end_ptr,
                                   const rocsparse_int *bsr_col_ind,
                                   rocsparse_int block_dim,
                                   const double *x,
                                   const double *beta,
                                   double *y);

rocsparse_status rocsparse_cbsrxmv(rocsparse_handle handle,
                                   rocsparse_direction dir,
                                   rocsparse_operation trans,
                                   rocsparse_int size_of_mask,
                                   rocsparse_int mb,
                                   rocsparse_int nb,
                                   rocsparse_int nnzb,
                                   const rocsparse_float_complex *alpha,
                                   rocsparse_mat_descr descr,
                                   const rocsparse_float_complex *bsr_val,
                                   const rocsparse_int *bsr_mask_ptr,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_end_ptr,
                                   const rocsparse_int *bsr_col_ind,
                                   rocsparse_int block_dim,
                                   const rocsparse_float_complex *x,
                                   const rocsparse_float_complex *beta,
                                   rocsparse_float_complex *y);

rocsparse_status rocsparse_zbsrxmv(rocsparse_handle handle,
                                   rocsparse_direction dir,
                                   rocsparse_operation trans,
                                   rocsparse_int size_of_mask,
                                   rocsparse_int mb,
                                   rocsparse_int nb,
                                   rocsparse_int nnzb,
                                   const rocsparse_double_complex *alpha,
                                   rocsparse_mat_descr descr,
                                   const rocsparse_double_complex *bsr_val,
                                   const rocsparse_int *bsr_mask_ptr,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_end_ptr,
                                   const rocsparse_int *bsr_col_ind,
                                   rocsparse_int block_dim,
                                   const rocsparse_double_complex *x,
                                   const rocsparse_double_complex *beta,
                                   rocsparse_double_complex *y);

/**
 * Works like `rocsparse_sbsrmv`, for blocks of `row_block_dim` rows and `col_block_dim` columns.
 */
rocsparse_status rocsparse_sgebsrmv(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_operation trans,
                                    rocsparse_int mb,
                                    rocsparse_int nb,
                                    rocsparse_int nnzb,
                                    const float *alpha,
                                    rocsparse_mat_descr descr,
                                    const float *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim,
                                    const float *x,
                                    const float *beta,
                                    float *y);

rocsparse_status rocsparse_dgebsrmv(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_operation trans,
                                    rocsparse_int mb,
                                    rocsparse_int nb,
                                    rocsparse_int nnzb,
                                    const double *alpha,
                                    rocsparse_mat_descr descr,
                                    const double *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim,
                                    const double *x,
                                    const double *beta,
                                    double *y);

rocsparse_status rocsparse_cgebsrmv(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_operation trans,
                                    rocsparse_int mb,
                                    rocsparse_int nb,
                                    rocsparse_int nnzb,
                                    const rocsparse_float_complex *alpha,
                                    rocsparse_mat_descr descr,
                                    const rocsparse_float_complex *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim,
                                    const rocsparse_float_complex *x,
                                    const rocsparse_float_complex *beta,
                                    rocsparse_float_complex *y);

rocsparse_status rocsparse_zgebsrmv(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_operation trans,
                                    rocsparse_int mb,
                                    rocsparse_int nb,
                                    rocsparse_int nnzb,
                                    const rocsparse_double_complex *alpha,
                                    rocsparse_mat_descr descr,
                                    const rocsparse_double_complex *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim,
                                    const rocsparse_double_complex *x,
                                    const rocsparse_double_complex *beta,
                                    rocsparse_double_complex *y);

/**
 * Computes `C = alpha * A * op(B) + beta * C`, where A is a BSR matrix of `mb` by `kb` blocks. B and C are dense
 * and column-major, and C has `n` columns. `trans_A` must be `rocsparse_operation_none`. B may be transposed, but
 * not conjugated.
 */
rocsparse_status rocsparse_sbsrmm(rocsparse_handle handle,
                                  rocsparse_direction dir,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int mb,
                                  rocsparse_int n,
                                  rocsparse_int kb,
                                  rocsparse_int nnzb,
                                  const float *alpha,
                                  rocsparse_mat_descr descr,
                                  const float *bsr_val,
                                  const rocsparse_int *bsr_row_ptr,
                                  const rocsparse_int *bsr_col_ind,
                                  rocsparse_int block_dim,
                                  const float *B,
                                  rocsparse_int ldb,
                                  const float *beta,
                                  float *C,
                                  rocsparse_int ldc);

rocsparse_status rocsparse_dbsrmm(rocsparse_handle handle,
                                  rocsparse_direction dir,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int mb,
                                  rocsparse_int n,
                                  rocsparse_int kb,
                                  rocsparse_int nnzb,
                                  const double *alpha,
                                  rocsparse_mat_descr descr,
                                  const double *bsr_val,
                                  const rocsparse_int *bsr_row_ptr,
                                  const rocsparse_int *bsr_col_ind,
                                  rocsparse_int block_dim,
                                  const double *B,
                                  rocsparse_int ldb,
                                  const double *beta,
                                  double *C,
                                  rocsparse_int ldc);

rocsparse_status rocsparse_cbsrmm(rocsparse_handle handle,
                                  rocsparse_direction dir,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int mb,
                                  rocsparse_int n,
                                  rocsparse_int kb,
                                  rocsparse_int nnzb,
                                  const rocsparse_float_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_float_complex *bsr_val,
                                  const rocsparse_int *bsr_row_ptr,
                                  const rocsparse_int *bsr_col_ind,
                                  rocsparse_int block_dim,
                                  const rocsparse_float_complex *B,
                                  rocsparse_int ldb,
                                  const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *C,
                                  rocsparse_int ldc);

rocsparse_status rocsparse_zbsrmm(rocsparse_handle handle,
                                  rocsparse_direction dir,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int mb,
                                  rocsparse_int n,
                                  rocsparse_int kb,
                                  rocsparse_int nnzb,
                                  const rocsparse_double_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_double_complex *bsr_val,
                                  const rocsparse_int *bsr_row_ptr,
                                  const rocsparse_int *bsr_col_ind,
                                  rocsparse_int block_dim,
                                  const rocsparse_double_complex *B,
                                  rocsparse_int ldb,
                                  const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *C,
                                  rocsparse_int ldc);

/**
 * Works like `rocsparse_sbsrmm`, for blocks of `row_block_dim` rows and `col_block_dim` columns.
 */
rocsparse_status rocsparse_sgebsrmm(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_operation trans_A,
                                    rocsparse_operation trans_B,
                                    rocsparse_int mb,
                                    rocsparse_int n,
                                    rocsparse_int kb,
                                    rocsparse_int nnzb,
                                    const float *alpha,
                                    rocsparse_mat_descr descr,
                                    const float *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim,
                                    const float *B,
                                    rocsparse_int ldb,
                                    const float *beta,
                                    float *C,
                                    rocsparse_int ldc);

rocsparse_status rocsparse_dgebsrmm(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_operation trans_A,
                                    rocsparse_operation trans_B,
                                    rocsparse_int mb,
                                    rocsparse_int n,
                                    rocsparse_int kb,
                                    rocsparse_int nnzb,
                                    const double *alpha,
                                    rocsparse_mat_descr descr,
                                    const double *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim,
                                    const double *B,
                                    rocsparse_int ldb,
                                    const double *beta,
                                    double *C,
                                    rocsparse_int ldc);

rocsparse_status rocsparse_cgebsrmm(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_operation trans_A,
                                    rocsparse_operation trans_B,
                                    rocsparse_int mb,
                                    rocsparse_int n,
                                    rocsparse_int kb,
                                    rocsparse_int nnzb,
                                    const rocsparse_float_complex *alpha,
                                    rocsparse_mat_descr descr,
                                    const rocsparse_float_complex *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim,
                                    const rocsparse_float_complex *B,
                                    rocsparse_int ldb,
                                    const rocsparse_float_complex *beta,
                                    rocsparse_float_complex *C,
                                    rocsparse_int ldc);

rocsparse_status rocsparse_zgebsrmm(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_operation trans_A,
                                    rocsparse_operation trans_B,
                                    rocsparse_int mb,
                                    rocsparse_int n,
                                    rocsparse_int kb,
                                    rocsparse_int nnzb,
                                    const rocsparse_double_complex *alpha,
                                    rocsparse_mat_descr descr,
                                    const rocsparse_double_complex *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim,
                                    const rocsparse_double_complex *B,
                                    rocsparse_int ldb,
                                    const rocsparse_double_complex *beta,
                                    rocsparse_double_complex *C,
                                    rocsparse_int ldc);

/**
 * Gives the size of the buffer for `rocsparse_sgemvi`. That call does not use a buffer.
 */
rocsparse_status rocsparse_sgemvi_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans,
                                              rocsparse_int m,
                                              rocsparse_int n,
                                              rocsparse_int nnz,
                                              size_t *buffer_size);

rocsparse_status rocsparse_dgemvi_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans,
                                              rocsparse_int m,
                                              rocsparse_int n,
                                              rocsparse_int nnz,
                                              size_t *buffer_size);

rocsparse_status rocsparse_cgemvi_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans,
                                              rocsparse_int m,
                                              rocsparse_int n,
                                              rocsparse_int nnz,
                                              size_t *buffer_size);

rocsparse_status rocsparse_zgemvi_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation trans,
                                              rocsparse_int m,
                                              rocsparse_int n,
                                              rocsparse_int nnz,
                                              size_t *buffer_size);

/**
 * Computes `y = alpha * A * x + beta * y`, where A is a dense column-major `m` by `n` matrix and `x` is a sparse
 * vector. `trans` must be `rocsparse_operation_none`.
 */
rocsparse_status rocsparse_sgemvi(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  const float *alpha,
                                  const float *A,
                                  rocsparse_int lda,
                                  rocsparse_int nnz,
                                  const float *x_val,
                                  const rocsparse_int *x_ind,
                                  const float *beta,
                                  float *y,
                                  rocsparse_index_base idx_base,
                                  void *temp_buffer);

rocsparse_status rocsparse_dgemvi(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  const double *alpha,
                                  const double *A,
                                  rocsparse_int lda,
                                  rocsparse_int nnz,
                                  const double *x_val,
                                  const rocsparse_int *x_ind,
                                  const double *beta,
                                  double *y,
                                  rocsparse_index_base idx_base,
                                  void *temp_buffer);

rocsparse_status rocsparse_cgemvi(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  const rocsparse_float_complex *alpha,
                                  const rocsparse_float_complex *A,
                                  rocsparse_int lda,
                                  rocsparse_int nnz,
                                  const rocsparse_float_complex *x_val,
                                  const rocsparse_int *x_ind,
                                  const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *y,
                                  rocsparse_index_base idx_base,
                                  void *temp_buffer);

rocsparse_status rocsparse_zgemvi(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  const rocsparse_double_complex *alpha,
                                  const rocsparse_double_complex *A,
                                  rocsparse_int lda,
                                  rocsparse_int nnz,
                                  const rocsparse_double_complex *x_val,
                                  const rocsparse_int *x_ind,
                                  const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *y,
                                  rocsparse_index_base idx_base,
                                  void *temp_buffer);

/**
 * Computes `C = alpha * A * transpose(B) + beta * C`, where A is a dense `m` by `k` matrix and B is an `n` by `k`
 * CSR matrix. A and C are column-major. `trans_A` must be `rocsparse_operation_none`, and `trans_B` must be
 * `rocsparse_operation_transpose`. The terms of each sum are added in the order in which B stores its entries.
 */
rocsparse_status rocsparse_sgemmi(rocsparse_handle handle,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int k,
                                  rocsparse_int nnz,
                                  const float *alpha,
                                  const float *A,
                                  rocsparse_int lda,
                                  rocsparse_mat_descr descr,
                                  const float *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  const float *beta,
                                  float *C,
                                  rocsparse_int ldc);

rocsparse_status rocsparse_dgemmi(rocsparse_handle handle,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int k,
                                  rocsparse_int nnz,
                                  const double *alpha,
                                  const double *A,
                                  rocsparse_int lda,
                                  rocsparse_mat_descr descr,
                                  const double *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  const double *beta,
                                  double *C,
                                  rocsparse_int ldc);

rocsparse_status rocsparse_cgemmi(rocsparse_handle handle,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int k,
                                  rocsparse_int nnz,
                                  const rocsparse_float_complex *alpha,
                                  const rocsparse_float_complex *A,
                                  rocsparse_int lda,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_float_complex *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *C,
                                  rocsparse_int ldc);

rocsparse_status rocsparse_zgemmi(rocsparse_handle handle,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  rocsparse_int k,
                                  rocsparse_int nnz,
                                  const rocsparse_double_complex *alpha,
                                  const rocsparse_double_complex *A,
                                  rocsparse_int lda,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_double_complex *csr_val,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind,
                                  const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *C,
                                  rocsparse_int ldc);

/**
 * Gives the size of the buffer for `rocsparse_sddmm`. The size is a few bytes for the dense algorithm, and
 * otherwise 0.
 */
rocsparse_status rocsparse_sddmm_buffer_size(rocsparse_handle handle,
                                             rocsparse_operation opA,
                                             rocsparse_operation opB,
                                             const void *alpha,
                                             rocsparse_const_dnmat_descr A,
                                             rocsparse_const_dnmat_descr B,
                                             const void *beta,
                                             rocsparse_spmat_descr C,
                                             rocsparse_datatype compute_type,
                                             rocsparse_sddmm_alg alg,
                                             size_t *buffer_size);

/**
 * Checks the arguments of `rocsparse_sddmm`, without reading any array. You do not have to call it.
 */
rocsparse_status rocsparse_sddmm_preprocess(rocsparse_handle handle,
                                            rocsparse_operation opA,
                                            rocsparse_operation opB,
                                            const void *alpha,
                                            rocsparse_const_dnmat_descr A,
                                            rocsparse_const_dnmat_descr B,
                                            const void *beta,
                                            rocsparse_spmat_descr C,
                                            rocsparse_datatype compute_type,
                                            rocsparse_sddmm_alg alg,
                                            void *temp_buffer);

/**
 * Computes `C = alpha * op(A) * op(B) + beta * C`, but only at the entries that the sparse matrix C stores. C may
 * be CSR, CSC, COO, COO-AoS or ELL. A and B are dense, and each may be row-major or column-major. They can be
 * transposed, but not conjugated.
 *
 * `alpha`, `beta` and the three matrices have the type `compute_type`, with one exception. If `compute_type` is
 * f32, A and B may both be f16 or both be bf16, and C may then have their type or f32.
 */
rocsparse_status rocsparse_sddmm(rocsparse_handle handle,
                                 rocsparse_operation opA,
                                 rocsparse_operation opB,
                                 const void *alpha,
                                 rocsparse_const_dnmat_descr A,
                                 rocsparse_const_dnmat_descr B,
                                 const void *beta,
                                 rocsparse_spmat_descr C,
                                 rocsparse_datatype compute_type,
                                 rocsparse_sddmm_alg alg,
                                 void *temp_buffer);

/**
 * Computes `y = alpha * op(A) * x + beta * y`, where A is an `m` by `n` ELL matrix. Slot `k` of row `i` is element
 * `k * m + i` of the index and value arrays. A slot is padding if its index is below the index base, or if its
 * index is beyond the last column and its value is zero. Any other index outside the matrix gives `invalid_value`.
 */
rocsparse_status rocsparse_sellmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  const float *alpha,
                                  rocsparse_mat_descr descr,
                                  const float *ell_val,
                                  const rocsparse_int *ell_col_ind,
                                  rocsparse_int ell_width,
                                  const float *x,
                                  const float *beta,
                                  float *y);

rocsparse_status rocsparse_dellmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  const double *alpha,
                                  rocsparse_mat_descr descr,
                                  const double *ell_val,
                                  const rocsparse_int *ell_col_ind,
                                  rocsparse_int ell_width,
                                  const double *x,
                                  const double *beta,
                                  double *y);

rocsparse_status rocsparse_cellmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  const rocsparse_float_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_float_complex *ell_val,
                                  const rocsparse_int *ell_col_ind,
                                  rocsparse_int ell_width,
                                  const rocsparse_float_complex *x,
                                  const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *y);

rocsparse_status rocsparse_zellmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  rocsparse_int m,
                                  rocsparse_int n,
                                  const rocsparse_double_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  const rocsparse_double_complex *ell_val,
                                  const rocsparse_int *ell_col_ind,
                                  rocsparse_int ell_width,
                                  const rocsparse_double_complex *x,
                                  const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *y);

/**
 * Computes `y = alpha * op(A) * x + beta * y`, where A is a hybrid matrix that `rocsparse_scsr2hyb` filled. The
 * call must use the same value type and index base as that conversion did.
 */
rocsparse_status rocsparse_shybmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  const float *alpha,
                                  rocsparse_mat_descr descr,
                                  rocsparse_hyb_mat hyb,
                                  const float *x,
                                  const float *beta,
                                  float *y);

rocsparse_status rocsparse_dhybmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  const double *alpha,
                                  rocsparse_mat_descr descr,
                                  rocsparse_hyb_mat hyb,
                                  const double *x,
                                  const double *beta,
                                  double *y);

rocsparse_status rocsparse_chybmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  const rocsparse_float_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  rocsparse_hyb_mat hyb,
                                  const rocsparse_float_complex *x,
                                  const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *y);

rocsparse_status rocsparse_zhybmv(rocsparse_handle handle,
                                  rocsparse_operation trans,
                                  const rocsparse_double_complex *alpha,
                                  rocsparse_mat_descr descr,
                                  rocsparse_hyb_mat hyb,
                                  const rocsparse_double_complex *x,
                                  const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *y);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_BLOCK_PRODUCTS_H */
