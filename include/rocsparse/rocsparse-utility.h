/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_UTILITY_H
#define ROCSPARSE_ROCSPARSE_UTILITY_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Gives the size in bytes of `temp_buffer` for checking a CSR matrix.
 */
rocsparse_status rocsparse_scheck_matrix_csr_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const float *csr_val,
                                                         const rocsparse_int *csr_row_ptr,
                                                         const rocsparse_int *csr_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_dcheck_matrix_csr_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const double *csr_val,
                                                         const rocsparse_int *csr_row_ptr,
                                                         const rocsparse_int *csr_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_ccheck_matrix_csr_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const rocsparse_float_complex *csr_val,
                                                         const rocsparse_int *csr_row_ptr,
                                                         const rocsparse_int *csr_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_zcheck_matrix_csr_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const rocsparse_double_complex *csr_val,
                                                         const rocsparse_int *csr_row_ptr,
                                                         const rocsparse_int *csr_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

/**
 * Checks a CSR matrix for these faults: offsets that decrease; indices that are out of range, repeated or out of
 * order; entries in the wrong triangle; and values that are not finite.
 *
 * The call waits for its result. If it finds a fault, it still returns success, and writes the first fault to
 * `data_status`, which must be in host memory. The offsets are taken relative to the first offset. If the last
 * offset minus the first is not `nnz`, the call returns `invalid_value`.
 */
rocsparse_status rocsparse_scheck_matrix_csr(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const float *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_dcheck_matrix_csr(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const double *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_ccheck_matrix_csr(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const rocsparse_float_complex *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_zcheck_matrix_csr(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const rocsparse_double_complex *csr_val,
                                             const rocsparse_int *csr_row_ptr,
                                             const rocsparse_int *csr_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for checking a CSC matrix.
 */
rocsparse_status rocsparse_scheck_matrix_csc_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const float *csc_val,
                                                         const rocsparse_int *csc_col_ptr,
                                                         const rocsparse_int *csc_row_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_dcheck_matrix_csc_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const double *csc_val,
                                                         const rocsparse_int *csc_col_ptr,
                                                         const rocsparse_int *csc_row_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_ccheck_matrix_csc_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const rocsparse_float_complex *csc_val,
                                                         const rocsparse_int *csc_col_ptr,
                                                         const rocsparse_int *csc_row_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_zcheck_matrix_csc_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const rocsparse_double_complex *csc_val,
                                                         const rocsparse_int *csc_col_ptr,
                                                         const rocsparse_int *csc_row_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

/**
 * Checks a CSC matrix as `rocsparse_scheck_matrix_csr` checks a CSR matrix. `uplo` refers to the matrix that you
 * get by reading the arrays as CSR, which is the transpose.
 */
rocsparse_status rocsparse_scheck_matrix_csc(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const float *csc_val,
                                             const rocsparse_int *csc_col_ptr,
                                             const rocsparse_int *csc_row_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_dcheck_matrix_csc(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const double *csc_val,
                                             const rocsparse_int *csc_col_ptr,
                                             const rocsparse_int *csc_row_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_ccheck_matrix_csc(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const rocsparse_float_complex *csc_val,
                                             const rocsparse_int *csc_col_ptr,
                                             const rocsparse_int *csc_row_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_zcheck_matrix_csc(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const rocsparse_double_complex *csc_val,
                                             const rocsparse_int *csc_col_ptr,
                                             const rocsparse_int *csc_row_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for checking a GEBSR matrix.
 */
rocsparse_status rocsparse_scheck_matrix_gebsr_buffer_size(rocsparse_handle handle,
                                                           rocsparse_direction dir,
                                                           rocsparse_int mb,
                                                           rocsparse_int nb,
                                                           rocsparse_int nnzb,
                                                           rocsparse_int row_block_dim,
                                                           rocsparse_int col_block_dim,
                                                           const float *bsr_val,
                                                           const rocsparse_int *bsr_row_ptr,
                                                           const rocsparse_int *bsr_col_ind,
                                                           rocsparse_index_base idx_base,
                                                           rocsparse_matrix_type matrix_type,
                                                           rocsparse_fill_mode uplo,
                                                           rocsparse_storage_mode storage,
                                                           size_t *buffer_size);

rocsparse_status rocsparse_dcheck_matrix_gebsr_buffer_size(rocsparse_handle handle,
                                                           rocsparse_direction dir,
                                                           rocsparse_int mb,
                                                           rocsparse_int nb,
                                                           rocsparse_int nnzb,
                                                           rocsparse_int row_block_dim,
                                                           rocsparse_int col_block_dim,
                                                           const double *bsr_val,
                                                           const rocsparse_int *bsr_row_ptr,
                                                           const rocsparse_int *bsr_col_ind,
                                                           rocsparse_index_base idx_base,
                                                           rocsparse_matrix_type matrix_type,
                                                           rocsparse_fill_mode uplo,
                                                           rocsparse_storage_mode storage,
                                                           size_t *buffer_size);

rocsparse_status rocsparse_ccheck_matrix_gebsr_buffer_size(rocsparse_handle handle,
                                                           rocsparse_direction dir,
                                                           rocsparse_int mb,
                                                           rocsparse_int nb,
                                                           rocsparse_int nnzb,
                                                           rocsparse_int row_block_dim,
                                                           rocsparse_int col_block_dim,
                                                           const rocsparse_float_complex *bsr_val,
                                                           const rocsparse_int *bsr_row_ptr,
                                                           const rocsparse_int *bsr_col_ind,
                                                           rocsparse_index_base idx_base,
                                                           rocsparse_matrix_type matrix_type,
                                                           rocsparse_fill_mode uplo,
                                                           rocsparse_storage_mode storage,
                                                           size_t *buffer_size);

rocsparse_status rocsparse_zcheck_matrix_gebsr_buffer_size(rocsparse_handle handle,
                                                           rocsparse_direction dir,
                                                           rocsparse_int mb,
                                                           rocsparse_int nb,
                                                           rocsparse_int nnzb,
                                                           rocsparse_int row_block_dim,
                                                           rocsparse_int col_block_dim,
                                                           const rocsparse_double_complex *bsr_val,
                                                           const rocsparse_int *bsr_row_ptr,
                                                           const rocsparse_int *bsr_col_ind,
                                                           rocsparse_index_base idx_base,
                                                           rocsparse_matrix_type matrix_type,
                                                           rocsparse_fill_mode uplo,
                                                           rocsparse_storage_mode storage,
                                                           size_t *buffer_size);

/**
 * Checks a GEBSR matrix as `rocsparse_scheck_matrix_csr` checks a CSR matrix, and treats each block as one entry.
 */
rocsparse_status rocsparse_scheck_matrix_gebsr(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nb,
                                               rocsparse_int nnzb,
                                               rocsparse_int row_block_dim,
                                               rocsparse_int col_block_dim,
                                               const float *bsr_val,
                                               const rocsparse_int *bsr_row_ptr,
                                               const rocsparse_int *bsr_col_ind,
                                               rocsparse_index_base idx_base,
                                               rocsparse_matrix_type matrix_type,
                                               rocsparse_fill_mode uplo,
                                               rocsparse_storage_mode storage,
                                               rocsparse_data_status *data_status,
                                               void *temp_buffer);

rocsparse_status rocsparse_dcheck_matrix_gebsr(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nb,
                                               rocsparse_int nnzb,
                                               rocsparse_int row_block_dim,
                                               rocsparse_int col_block_dim,
                                               const double *bsr_val,
                                               const rocsparse_int *bsr_row_ptr,
                                               const rocsparse_int *bsr_col_ind,
                                               rocsparse_index_base idx_base,
                                               rocsparse_matrix_type matrix_type,
                                               rocsparse_fill_mode uplo,
                                               rocsparse_storage_mode storage,
                                               rocsparse_data_status *data_status,
                                               void *temp_buffer);

rocsparse_status rocsparse_ccheck_matrix_gebsr(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nb,
                                               rocsparse_int nnzb,
                                               rocsparse_int row_block_dim,
                                               rocsparse_int col_block_dim,
                                               const rocsparse_float_complex *bsr_val,
                                               const rocsparse_int *bsr_row_ptr,
                                               const rocsparse_int *bsr_col_ind,
                                               rocsparse_index_base idx_base,
                                               rocsparse_matrix_type matrix_type,
                                               rocsparse_fill_mode uplo,
                                               rocsparse_storage_mode storage,
                                               rocsparse_data_status *data_status,
                                               void *temp_buffer);

rocsparse_status rocsparse_zcheck_matrix_gebsr(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nb,
                                               rocsparse_int nnzb,
                                               rocsparse_int row_block_dim,
                                               rocsparse_int col_block_dim,
                                               const rocsparse_double_complex *bsr_val,
                                               const rocsparse_int *bsr_row_ptr,
                                               const rocsparse_int *bsr_col_ind,
                                               rocsparse_index_base idx_base,
                                               rocsparse_matrix_type matrix_type,
                                               rocsparse_fill_mode uplo,
                                               rocsparse_storage_mode storage,
                                               rocsparse_data_status *data_status,
                                               void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for checking a GEBSC matrix.
 */
rocsparse_status rocsparse_scheck_matrix_gebsc_buffer_size(rocsparse_handle handle,
                                                           rocsparse_direction dir,
                                                           rocsparse_int mb,
                                                           rocsparse_int nb,
                                                           rocsparse_int nnzb,
                                                           rocsparse_int row_block_dim,
                                                           rocsparse_int col_block_dim,
                                                           const float *bsc_val,
                                                           const rocsparse_int *bsc_col_ptr,
                                                           const rocsparse_int *bsc_row_ind,
                                                           rocsparse_index_base idx_base,
                                                           rocsparse_matrix_type matrix_type,
                                                           rocsparse_fill_mode uplo,
                                                           rocsparse_storage_mode storage,
                                                           size_t *buffer_size);

rocsparse_status rocsparse_dcheck_matrix_gebsc_buffer_size(rocsparse_handle handle,
                                                           rocsparse_direction dir,
                                                           rocsparse_int mb,
                                                           rocsparse_int nb,
                                                           rocsparse_int nnzb,
                                                           rocsparse_int row_block_dim,
                                                           rocsparse_int col_block_dim,
                                                           const double *bsc_val,
                                                           const rocsparse_int *bsc_col_ptr,
                                                           const rocsparse_int *bsc_row_ind,
                                                           rocsparse_index_base idx_base,
                                                           rocsparse_matrix_type matrix_type,
                                                           rocsparse_fill_mode uplo,
                                                           rocsparse_storage_mode storage,
                                                           size_t *buffer_size);

rocsparse_status rocsparse_ccheck_matrix_gebsc_buffer_size(rocsparse_handle handle,
                                                           rocsparse_direction dir,
                                                           rocsparse_int mb,
                                                           rocsparse_int nb,
                                                           rocsparse_int nnzb,
                                                           rocsparse_int row_block_dim,
                                                           rocsparse_int col_block_dim,
                                                           const rocsparse_float_complex *bsc_val,
                                                           const rocsparse_int *bsc_col_ptr,
                                                           const rocsparse_int *bsc_row_ind,
                                                           rocsparse_index_base idx_base,
                                                           rocsparse_matrix_type matrix_type,
                                                           rocsparse_fill_mode uplo,
                                                           rocsparse_storage_mode storage,
                                                           size_t *buffer_size);

rocsparse_status rocsparse_zcheck_matrix_gebsc_buffer_size(rocsparse_handle handle,
                                                           rocsparse_direction dir,
                                                           rocsparse_int mb,
                                                           rocsparse_int nb,
                                                           rocsparse_int nnzb,
                                                           rocsparse_int row_block_dim,
                                                           rocsparse_int col_block_dim,
                                                           const rocsparse_double_complex *bsc_val,
                                                           const rocsparse_int *bsc_col_ptr,
                                                           const rocsparse_int *bsc_row_ind,
                                                           rocsparse_index_base idx_base,
                                                           rocsparse_matrix_type matrix_type,
                                                           rocsparse_fill_mode uplo,
                                                           rocsparse_storage_mode storage,
                                                           size_t *buffer_size);

/**
 * Checks a GEBSC matrix as `rocsparse_scheck_matrix_csc` checks a CSC matrix, and treats each block as one entry.
 */
rocsparse_status rocsparse_scheck_matrix_gebsc(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nb,
                                               rocsparse_int nnzb,
                                               rocsparse_int row_block_dim,
                                               rocsparse_int col_block_dim,
                                               const float *bsc_val,
                                               const rocsparse_int *bsc_col_ptr,
                                               const rocsparse_int *bsc_row_ind,
                                               rocsparse_index_base idx_base,
                                               rocsparse_matrix_type matrix_type,
                                               rocsparse_fill_mode uplo,
                                               rocsparse_storage_mode storage,
                                               rocsparse_data_status *data_status,
                                               void *temp_buffer);

rocsparse_status rocsparse_dcheck_matrix_gebsc(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nb,
                                               rocsparse_int nnzb,
                                               rocsparse_int row_block_dim,
                                               rocsparse_int col_block_dim,
                                               const double *bsc_val,
                                               const rocsparse_int *bsc_col_ptr,
                                               const rocsparse_int *bsc_row_ind,
                                               rocsparse_index_base idx_base,
                                               rocsparse_matrix_type matrix_type,
                                               rocsparse_fill_mode uplo,
                                               rocsparse_storage_mode storage,
                                               rocsparse_data_status *data_status,
                                               void *temp_buffer);

rocsparse_status rocsparse_ccheck_matrix_gebsc(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nb,
                                               rocsparse_int nnzb,
                                               rocsparse_int row_block_dim,
                                               rocsparse_int col_block_dim,
                                               const rocsparse_float_complex *bsc_val,
                                               const rocsparse_int *bsc_col_ptr,
                                               const rocsparse_int *bsc_row_ind,
                                               rocsparse_index_base idx_base,
                                               rocsparse_matrix_type matrix_type,
                                               rocsparse_fill_mode uplo,
                                               rocsparse_storage_mode storage,
                                               rocsparse_data_status *data_status,
                                               void *temp_buffer);

rocsparse_status rocsparse_zcheck_matrix_gebsc(rocsparse_handle handle,
                                               rocsparse_direction dir,
                                               rocsparse_int mb,
                                               rocsparse_int nb,
                                               rocsparse_int nnzb,
                                               rocsparse_int row_block_dim,
                                               rocsparse_int col_block_dim,
                                               const rocsparse_double_complex *bsc_val,
                                               const rocsparse_int *bsc_col_ptr,
                                               const rocsparse_int *bsc_row_ind,
                                               rocsparse_index_base idx_base,
                                               rocsparse_matrix_type matrix_type,
                                               rocsparse_fill_mode uplo,
                                               rocsparse_storage_mode storage,
                                               rocsparse_data_status *data_status,
                                               void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for checking a COO matrix.
 */
rocsparse_status rocsparse_scheck_matrix_coo_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const float *coo_val,
                                                         const rocsparse_int *coo_row_ind,
                                                         const rocsparse_int *coo_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_dcheck_matrix_coo_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const double *coo_val,
                                                         const rocsparse_int *coo_row_ind,
                                                         const rocsparse_int *coo_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_ccheck_matrix_coo_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const rocsparse_float_complex *coo_val,
                                                         const rocsparse_int *coo_row_ind,
                                                         const rocsparse_int *coo_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_zcheck_matrix_coo_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int nnz,
                                                         const rocsparse_double_complex *coo_val,
                                                         const rocsparse_int *coo_row_ind,
                                                         const rocsparse_int *coo_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

/**
 * Checks a COO matrix as `rocsparse_scheck_matrix_csr` checks a CSR matrix, with two differences. A repeated entry
 * is not a fault, and the check of sorting compares only consecutive entries of the same row.
 */
rocsparse_status rocsparse_scheck_matrix_coo(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const float *coo_val,
                                             const rocsparse_int *coo_row_ind,
                                             const rocsparse_int *coo_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_dcheck_matrix_coo(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const double *coo_val,
                                             const rocsparse_int *coo_row_ind,
                                             const rocsparse_int *coo_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_ccheck_matrix_coo(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const rocsparse_float_complex *coo_val,
                                             const rocsparse_int *coo_row_ind,
                                             const rocsparse_int *coo_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_zcheck_matrix_coo(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             const rocsparse_double_complex *coo_val,
                                             const rocsparse_int *coo_row_ind,
                                             const rocsparse_int *coo_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for checking an ELL matrix.
 */
rocsparse_status rocsparse_scheck_matrix_ell_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int ell_width,
                                                         const float *ell_val,
                                                         const rocsparse_int *ell_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_dcheck_matrix_ell_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int ell_width,
                                                         const double *ell_val,
                                                         const rocsparse_int *ell_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_ccheck_matrix_ell_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int ell_width,
                                                         const rocsparse_float_complex *ell_val,
                                                         const rocsparse_int *ell_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

rocsparse_status rocsparse_zcheck_matrix_ell_buffer_size(rocsparse_handle handle,
                                                         rocsparse_int m,
                                                         rocsparse_int n,
                                                         rocsparse_int ell_width,
                                                         const rocsparse_double_complex *ell_val,
                                                         const rocsparse_int *ell_col_ind,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_matrix_type matrix_type,
                                                         rocsparse_fill_mode uplo,
                                                         rocsparse_storage_mode storage,
                                                         size_t *buffer_size);

/**
 * Checks an ELL matrix as `rocsparse_scheck_matrix_csr` checks a CSR matrix. The matrix type must be general. An
 * index of -1 ends a row. A repeated index is reported only as a fault of sorting, never as a duplicate entry.
 */
rocsparse_status rocsparse_scheck_matrix_ell(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int ell_width,
                                             const float *ell_val,
                                             const rocsparse_int *ell_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_dcheck_matrix_ell(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int ell_width,
                                             const double *ell_val,
                                             const rocsparse_int *ell_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_ccheck_matrix_ell(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int ell_width,
                                             const rocsparse_float_complex *ell_val,
                                             const rocsparse_int *ell_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

rocsparse_status rocsparse_zcheck_matrix_ell(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int ell_width,
                                             const rocsparse_double_complex *ell_val,
                                             const rocsparse_int *ell_col_ind,
                                             rocsparse_index_base idx_base,
                                             rocsparse_matrix_type matrix_type,
                                             rocsparse_fill_mode uplo,
                                             rocsparse_storage_mode storage,
                                             rocsparse_data_status *data_status,
                                             void *temp_buffer);

/**
 * Gives the size in bytes of `temp_buffer` for checking a hybrid (HYB) matrix.
 */
rocsparse_status rocsparse_check_matrix_hyb_buffer_size(rocsparse_handle handle,
                                                        rocsparse_hyb_mat hyb,
                                                        rocsparse_index_base idx_base,
                                                        rocsparse_matrix_type matrix_type,
                                                        rocsparse_fill_mode uplo,
                                                        rocsparse_storage_mode storage,
                                                        size_t *buffer_size);

/**
 * Checks the ELL part of a hybrid matrix, and then its COO part.
 */
rocsparse_status rocsparse_check_matrix_hyb(rocsparse_handle handle,
                                            rocsparse_hyb_mat hyb,
                                            rocsparse_index_base idx_base,
                                            rocsparse_matrix_type matrix_type,
                                            rocsparse_fill_mode uplo,
                                            rocsparse_storage_mode storage,
                                            rocsparse_data_status *data_status,
                                            void *temp_buffer);

/**
 * Checks a matrix against the sizes and attributes in its descriptor, as `rocsparse_scheck_matrix_csr` and its
 * relatives do. The matrix may have any format except blocked ELL and sliced ELL.
 */
rocsparse_status rocsparse_check_spmat(rocsparse_handle handle,
                                       rocsparse_const_spmat_descr mat,
                                       rocsparse_data_status *data_status,
                                       rocsparse_check_spmat_stage stage,
                                       size_t *buffer_size,
                                       void *temp_buffer);

/**
 * Gives each row a colour, counted from 0, so that rows `i` and `j` have different colours if the matrix has an
 * entry at (i, j) off the diagonal. The matrix does not have to be symmetric. The call colours every row, and
 * ignores the value of `fraction_to_color`.
 *
 * If `reordering` is not null, the call fills it with the zero-based row numbers, sorted by colour. The call waits
 * for its result, and `ncolors` must be in host memory.
 */
rocsparse_status rocsparse_scsrcolor(rocsparse_handle handle,
                                     rocsparse_int m,
                                     rocsparse_int nnz,
                                     rocsparse_mat_descr descr,
                                     const float *csr_val,
                                     const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind,
                                     const float *fraction_to_color,
                                     rocsparse_int *ncolors,
                                     rocsparse_int *coloring,
                                     rocsparse_int *reordering,
                                     rocsparse_mat_info info);

rocsparse_status rocsparse_dcsrcolor(rocsparse_handle handle,
                                     rocsparse_int m,
                                     rocsparse_int nnz,
                                     rocsparse_mat_descr descr,
                                     const double *csr_val,
                                     const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind,
                                     const double *fraction_to_color,
                                     rocsparse_int *ncolors,
                                     rocsparse_int *coloring,
                                     rocsparse_int *reordering,
                                     rocsparse_mat_info info);

rocsparse_status rocsparse_ccsrcolor(rocsparse_handle handle,
                                     rocsparse_int m,
                                     rocsparse_int nnz,
                                     rocsparse_mat_descr descr,
                                     const rocsparse_float_complex *csr_val,
                                     const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind,
                                     const float *fraction_to_color,
                                     rocsparse_int *ncolors,
                                     rocsparse_int *coloring,
                                     rocsparse_int *reordering,
                                     rocsparse_mat_info info);

rocsparse_status rocsparse_zcsrcolor(rocsparse_handle handle,
                                     rocsparse_int m,
                                     rocsparse_int nnz,
                                     rocsparse_mat_descr descr,
                                     const rocsparse_double_complex *csr_val,
                                     const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind,
                                     const double *fraction_to_color,
                                     rocsparse_int *ncolors,
                                     rocsparse_int *coloring,
                                     rocsparse_int *reordering,
                                     rocsparse_mat_info info);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_UTILITY_H */
