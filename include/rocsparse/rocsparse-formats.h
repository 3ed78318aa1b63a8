/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_FORMATS_H
#define ROCSPARSE_ROCSPARSE_FORMATS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Runs the first stage of `rocsparse_scsr2bsr`. It writes the offsets of the `ceil(m / block_dim)` block rows, and
 * writes the number of blocks to host or device memory, as the pointer mode says.
 */
rocsparse_status rocsparse_csr2bsr_nnz(rocsparse_handle handle,
                                       rocsparse_direction dir,
                                       rocsparse_int m,
                                       rocsparse_int n,
                                       rocsparse_mat_descr csr_descr,
                                       const rocsparse_int *csr_row_ptr,
                                       const rocsparse_int *csr_col_ind,
                                       rocsparse_int block_dim,
                                       rocsparse_mat_descr bsr_descr,
                                       rocsparse_int *bsr_row_ptr,
                                       rocsparse_int *bsr_nnz);

/**
 * Converts CSR to BSR, using the offsets from `rocsparse_csr2bsr_nnz`. The blocks of each row come out sorted.
 * `dir` says whether each block is stored by rows or by columns, and positions that have no entry are set to zero.
 * An index that is out of range, or offsets that do not match the input, give `invalid_value`.
 */
rocsparse_status rocsparse_scsr2bsr(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr csr_descr,
                                    const float *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_descr bsr_descr,
                                    float *bsr_val,
                                    rocsparse_int *bsr_row_ptr,
                                    rocsparse_int *bsr_col_ind);

rocsparse_status rocsparse_dcsr2bsr(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr csr_descr,
                                    const double *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_descr bsr_descr,
                                    double *bsr_val,
                                    rocsparse_int *bsr_row_ptr,
                                    rocsparse_int *bsr_col_ind);

rocsparse_status rocsparse_ccsr2bsr(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr csr_descr,
                                    const rocsparse_float_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_descr bsr_descr,
                                    rocsparse_float_complex *bsr_val,
                                    rocsparse_int *bsr_row_ptr,
                                    rocsparse_int *bsr_col_ind);

rocsparse_status rocsparse_zcsr2bsr(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr csr_descr,
                                    const rocsparse_double_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_descr bsr_descr,
                                    rocsparse_double_complex *bsr_val,
                                    rocsparse_int *bsr_row_ptr,
                                    rocsparse_int *bsr_col_ind);

/**
 * Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_scsr2gebsr` need. This call reads
 * no array.
 */
rocsparse_status rocsparse_scsr2gebsr_buffer_size(rocsparse_handle handle,
                                                  rocsparse_direction dir,
                                                  rocsparse_int m,
                                                  rocsparse_int n,
                                                  rocsparse_mat_descr csr_descr,
                                                  const float *csr_val,
                                                  const rocsparse_int *csr_row_ptr,
                                                  const rocsparse_int *csr_col_ind,
                                                  rocsparse_int row_block_dim,
                                                  rocsparse_int col_block_dim,
                                                  size_t *buffer_size);

rocsparse_status rocsparse_dcsr2gebsr_buffer_size(rocsparse_handle handle,
                                                  rocsparse_direction dir,
                                                  rocsparse_int m,
                                                  rocsparse_int n,
                                                  rocsparse_mat_descr csr_descr,
                                                  const double *csr_val,
                                                  const rocsparse_int *csr_row_ptr,
                                                  const rocsparse_int *csr_col_ind,
                                                  rocsparse_int row_block_dim,
                                                  rocsparse_int col_block_dim,
                                                  size_t *buffer_size);

rocsparse_status rocsparse_ccsr2gebsr_buffer_size(rocsparse_handle handle,
                                                  rocsparse_direction dir,
                                                  rocsparse_int m,
                                                  rocsparse_int n,
                                                  rocsparse_mat_descr csr_descr,
                                                  const rocsparse_float_complex *csr_val,
                                                  const rocsparse_int *csr_row_ptr,
                                                  const rocsparse_int *csr_col_ind,
                                                  rocsparse_int row_block_dim,
                                                  rocsparse_int col_block_dim,
                                                  size_t *buffer_size);

rocsparse_status rocsparse_zcsr2gebsr_buffer_size(rocsparse_handle handle,
                                                  rocsparse_direction dir,
                                                  rocsparse_int m,
                                                  rocsparse_int n,
                                                  rocsparse_mat_descr csr_descr,
                                                  const rocsparse_double_complex *csr_val,
                                                  const rocsparse_int *csr_row_ptr,
                                                  const rocsparse_int *csr_col_ind,
                                                  rocsparse_int row_block_dim,
                                                  rocsparse_int col_block_dim,
                                                  size_t *buffer_size);

/**
 * Works like `rocsparse_csr2bsr_nnz`, for blocks of any height and width.
 */
rocsparse_status rocsparse_csr2gebsr_nnz(rocsparse_handle handle,
                                         rocsparse_direction dir,
                                         rocsparse_int m,
                                         rocsparse_int n,
                                         rocsparse_mat_descr csr_descr,
                                         const rocsparse_int *csr_row_ptr,
                                         const rocsparse_int *csr_col_ind,
                                         rocsparse_mat_descr bsr_descr,
                                         rocsparse_int *bsr_row_ptr,
                                         rocsparse_int row_block_dim,
                                         rocsparse_int col_block_dim,
                                         rocsparse_int *bsr_nnz_devhost,
                                         void *temp_buffer);

/**
 * Works like `rocsparse_scsr2bsr`, for blocks of any height and width. It uses the offsets from
 * `rocsparse_csr2gebsr_nnz`.
 */
rocsparse_status rocsparse_scsr2gebsr(rocsparse_handle handle,
                                      rocsparse_direction dir,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr csr_descr,
                                      const float *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind,
                                      rocsparse_mat_descr bsr_descr,
                                      float *bsr_val,
                                      rocsparse_int *bsr_row_ptr,
                                      rocsparse_int *bsr_col_ind,
                                      rocsparse_int row_block_dim,
                                      rocsparse_int col_block_dim,
                                      void *temp_buffer);

rocsparse_status rocsparse_dcsr2gebsr(rocsparse_handle handle,
                                      rocsparse_direction dir,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr csr_descr,
                                      const double *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind,
                                      rocsparse_mat_descr bsr_descr,
                                      double *bsr_val,
                                      rocsparse_int *bsr_row_ptr,
                                      rocsparse_int *bsr_col_ind,
                                      rocsparse_int row_block_dim,
                                      rocsparse_int col_block_dim,
                                      void *temp_buffer);

rocsparse_status rocsparse_ccsr2gebsr(rocsparse_handle handle,
                                      rocsparse_direction dir,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr csr_descr,
                                      const rocsparse_float_complex *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind,
                                      rocsparse_mat_descr bsr_descr,
                                      rocsparse_float_complex *bsr_val,
                                      rocsparse_int *bsr_row_ptr,
                                      rocsparse_int *bsr_col_ind,
                                      rocsparse_int row_block_dim,
                                      rocsparse_int col_block_dim,
                                      void *temp_buffer);

rocsparse_status rocsparse_zcsr2gebsr(rocsparse_handle handle,
                                      rocsparse_direction dir,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr csr_descr,
                                      const rocsparse_double_complex *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind,
                                      rocsparse_mat_descr bsr_descr,
                                      rocsparse_double_complex *bsr_val,
                                      rocsparse_int *bsr_row_ptr,
                                      rocsparse_int *bsr_col_ind,
                                      rocsparse_int row_block_dim,
                                      rocsparse_int col_block_dim,
                                      void *temp_buffer);

/**
 * Converts BSR to a CSR matrix with `mb * block_dim` rows. Every value of every block becomes an entry, even if it
 * is zero.
 */
rocsparse_status rocsparse_sbsr2csr(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int mb,
                                    rocsparse_int nb,
                                    rocsparse_mat_descr bsr_descr,
                                    const float *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_descr csr_descr,
                                    float *csr_val,
                                    rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_dbsr2csr(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int mb,
                                    rocsparse_int nb,
                                    rocsparse_mat_descr bsr_descr,
                                    const double *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_descr csr_descr,
                                    double *csr_val,
                                    rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_cbsr2csr(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int mb,
                                    rocsparse_int nb,
                                    rocsparse_mat_descr bsr_descr,
                                    const rocsparse_float_complex *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_descr csr_descr,
                                    rocsparse_float_complex *csr_val,
                                    rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_zbsr2csr(rocsparse_handle handle,
                                    rocsparse_direction dir,
                                    rocsparse_int mb,
                                    rocsparse_int nb,
                                    rocsparse_mat_descr bsr_descr,
                                    const rocsparse_double_complex *bsr_val,
                                    const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind,
                                    rocsparse_int block_dim,
                                    rocsparse_mat_descr csr_descr,
                                    rocsparse_double_complex *csr_val,
                                    rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind);

/**
 * Works like `rocsparse_sbsr2csr`, for blocks of any height and width.
 */
rocsparse_status rocsparse_sgebsr2csr(rocsparse_handle handle,
                                      rocsparse_direction dir,
                                      rocsparse_int mb,
                                      rocsparse_int nb,
                                      rocsparse_mat_descr bsr_descr,
                                      const float *bsr_val,
                                      const rocsparse_int *bsr_row_ptr,
                                      const rocsparse_int *bsr_col_ind,
                                      rocsparse_int row_block_dim,
                                      rocsparse_int col_block_dim,
                                      rocsparse_mat_descr csr_descr,
                                      float *csr_val,
                                      rocsparse_int *csr_row_ptr,
                                      rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_dgebsr2csr(rocsparse_handle handle,
                                      rocsparse_direction dir,
                                      rocsparse_int mb,
                                      rocsparse_int nb,
                                      rocsparse_mat_descr bsr_descr,
                                      const double *bsr_val,
                                      const rocsparse_int *bsr_row_ptr,
                                      const rocsparse_int *bsr_col_ind,
                                      rocsparse_int row_block_dim,
                                      rocsparse_int col_block_dim,
                                      rocsparse_mat_descr csr_descr,
                                      double *csr_val,
                                      rocsparse_int *csr_row_ptr,
                                      rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_cgebsr2csr(rocsparse_handle handle,
                                      rocsparse_direction dir,
                                      rocsparse_int mb,
                                      rocsparse_int nb,
                                      rocsparse_mat_descr bsr_descr,
                                      const rocsparse_float_complex *bsr_val,
                                      const rocsparse_int *bsr_row_ptr,
                                      const rocsparse_int *bsr_col_ind,
                                      rocsparse_int row_block_dim,
                                      rocsparse_int col_block_dim,
                                      rocsparse_mat_descr csr_descr,
                                      rocsparse_float_complex *csr_val,
                                      rocsparse_int *csr_row_ptr,
                                      rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_zgebsr2csr(rocsparse_handle handle,
                                      rocsparse_direction dir,
                                      rocsparse_int mb,
                                      rocsparse_int nb,
                                      rocsparse_mat_descr bsr_descr,
                                      const rocsparse_double_complex *bsr_val,
                                      const rocsparse_int *bsr_row_ptr,
                                      const rocsparse_int *bsr_col_ind,
                                      rocsparse_int row_block_dim,
                                      rocsparse_int col_block_dim,
                                      rocsparse_mat_descr csr_descr,
                                      rocsparse_double_complex *csr_val,
                                      rocsparse_int *csr_row_ptr,
                                      rocsparse_int *csr_col_ind);

/**
 * Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sgebsr2gebsr` need. This call
 * reads no array.
 */
rocsparse_status rocsparse_sgebsr2gebsr_buffer_size(rocsparse_handle handle,
                                                    rocsparse_direction dir,
                                                    rocsparse_int mb,
                                                    rocsparse_int nb,
                                                    rocsparse_int nnzb,
                                                    rocsparse_mat_descr descr_A,
                                                    const float *bsr_val_A,
                                                    const rocsparse_int *bsr_row_ptr_A,
                                                    const rocsparse_int *bsr_col_ind_A,
                                                    rocsparse_int row_block_dim_A,
                                                    rocsparse_int col_block_dim_A,
                                                    rocsparse_int row_block_dim_C,
                                                    rocsparse_int col_block_dim_C,
                                                    size_t *buffer_size);

rocsparse_status rocsparse_dgebsr2gebsr_buffer_size(rocsparse_handle handle,
                                                    rocsparse_direction dir,
                                                    rocsparse_int mb,
                                                    rocsparse_int nb,
                                                    rocsparse_int nnzb,
                                                    rocsparse_mat_descr descr_A,
                                                    const double *bsr_val_A,
                                                    const rocsparse_int *bsr_row_ptr_A,
                                                    const rocsparse_int *bsr_col_ind_A,
                                                    rocsparse_int row_block_dim_A,
                                                    rocsparse_int col_block_dim_A,
                                                    rocsparse_int row_block_dim_C,
                                                    rocsparse_int col_block_dim_C,
                                                    size_t *buffer_size);

rocsparse_status rocsparse_cgebsr2gebsr_buffer_size(rocsparse_handle handle,
                                                    rocsparse_direction dir,
                                                    rocsparse_int mb,
                                                    rocsparse_int nb,
                                                    rocsparse_int nnzb,
                                                    rocsparse_mat_descr descr_A,
                                                    const rocsparse_float_complex *bsr_val_A,
                                                    const rocsparse_int *bsr_row_ptr_A,
                                                    const rocsparse_int *bsr_col_ind_A,
                                                    rocsparse_int row_block_dim_A,
                                                    rocsparse_int col_block_dim_A,
                                                    rocsparse_int row_block_dim_C,
                                                    rocsparse_int col_block_dim_C,
                                                    size_t *buffer_size);

rocsparse_status rocsparse_zgebsr2gebsr_buffer_size(rocsparse_handle handle,
                                                    rocsparse_direction dir,
                                                    rocsparse_int mb,
                                                    rocsparse_int nb,
                                                    rocsparse_int nnzb,
                                                    rocsparse_mat_descr descr_A,
                                                    const rocsparse_double_complex *bsr_val_A,
                                                    const rocsparse_int *bsr_row_ptr_A,
                                                    const rocsparse_int *bsr_col_ind_A,
                                                    rocsparse_int row_block_dim_A,
                                                    rocsparse_int col_block_dim_A,
                                                    rocsparse_int row_block_dim_C,
                                                    rocsparse_int col_block_dim_C,
                                                    size_t *buffer_size);

/**
 * Runs the first stage of `rocsparse_sgebsr2gebsr`. It writes the block row offsets of C, and writes its number of
 * blocks to host or device memory, as the pointer mode says.
 */
rocsparse_status rocsparse_gebsr2gebsr_nnz(rocsparse_handle handle,
                                           rocsparse_direction dir,
                                           rocsparse_int mb,
                                           rocsparse_int nb,
                                           rocsparse_int nnzb,
                                           rocsparse_mat_descr descr_A,
                                           const rocsparse_int *bsr_row_ptr_A,
                                           const rocsparse_int *bsr_col_ind_A,
                                           rocsparse_int row_block_dim_A,
                                           rocsparse_int col_block_dim_A,
                                           rocsparse_mat_descr descr_C,
                                           rocsparse_int *bsr_row_ptr_C,
                                           rocsparse_int row_block_dim_C,
                                           rocsparse_int col_block_dim_C,
                                           rocsparse_int *nnz_total_dev_host_ptr,
                                           void *temp_buffer);

/**
 * Converts A to a matrix C whose blocks have another shape, using the offsets from `rocsparse_gebsr2gebsr_nnz`. C
 * stores every block that overlaps a block of A.
 */
rocsparse_status rocsparse_sgebsr2gebsr(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_int mb,
                                        rocsparse_int nb,
                                        rocsparse_int nnzb,
                                        rocsparse_mat_descr descr_A,
                                        const float *bsr_val_A,
                                        const rocsparse_int *bsr_row_ptr_A,
                                        const rocsparse_int *bsr_col_ind_A,
                                        rocsparse_int row_block_dim_A,
                                        rocsparse_int col_block_dim_A,
                                        rocsparse_mat_descr descr_C,
                                        float *bsr_val_C,
                                        rocsparse_int *bsr_row_ptr_C,
                                        rocsparse_int *bsr_col_ind_C,
                                        rocsparse_int row_block_dim_C,
                                        rocsparse_int col_block_dim_C,
                                        void *temp_buffer);

rocsparse_status rocsparse_dgebsr2gebsr(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_int mb,
                                        rocsparse_int nb,
                                        rocsparse_int nnzb,
                                        rocsparse_mat_descr descr_A,
                                        const double *bsr_val_A,
                                        const rocsparse_int *bsr_row_ptr_A,
                                        const rocsparse_int *bsr_col_ind_A,
                                        rocsparse_int row_block_dim_A,
                                        rocsparse_int col_block_dim_A,
                                        rocsparse_mat_descr descr_C,
                                        double *bsr_val_C,
                                        rocsparse_int *bsr_row_ptr_C,
                                        rocsparse_int *bsr_col_ind_C,
                                        rocsparse_int row_block_dim_C,
                                        rocsparse_int col_block_dim_C,
                                        void *temp_buffer);

rocsparse_status rocsparse_cgebsr2gebsr(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_int mb,
                                        rocsparse_int nb,
                                        rocsparse_int nnzb,
                                        rocsparse_mat_descr descr_A,
                                        const rocsparse_float_complex *bsr_val_A,
                                        const rocsparse_int *bsr_row_ptr_A,
                                        const rocsparse_int *bsr_col_ind_A,
                                        rocsparse_int row_block_dim_A,
                                        rocsparse_int col_block_dim_A,
                                        rocsparse_mat_descr descr_C,
                                        rocsparse_float_complex *bsr_val_C,
                                        rocsparse_int *bsr_row_ptr_C,
                                        rocsparse_int *bsr_col_ind_C,
                                        rocsparse_int row_block_dim_C,
                                        rocsparse_int col_block_dim_C,
                                        void *temp_buffer);

rocsparse_status rocsparse_zgebsr2gebsr(rocsparse_handle handle,
                                        rocsparse_direction dir,
                                        rocsparse_int mb,
                                        rocsparse_int nb,
                                        rocsparse_int nnzb,
                                        rocsparse_mat_descr descr_A,
                                        const rocsparse_double_complex *bsr_val_A,
                                        const rocsparse_int *bsr_row_ptr_A,
                                        const rocsparse_int *bsr_col_ind_A,
                                        rocsparse_int row_block_dim_A,
                                        rocsparse_int col_block_dim_A,
                                        rocsparse_mat_descr descr_C,
                                        rocsparse_double_complex *bsr_val_C,
                                        rocsparse_int *bsr_row_ptr_C,
                                        rocsparse_int *bsr_col_ind_C,
                                        rocsparse_int row_block_dim_C,
                                        rocsparse_int col_block_dim_C,
                                        void *temp_buffer);

/**
 * Returns the size in bytes of the `temp_buffer` that `rocsparse_sgebsr2gebsc` needs. This call reads no array.
 */
rocsparse_status rocsparse_sgebsr2gebsc_buffer_size(rocsparse_handle handle,
                                                    rocsparse_int mb,
                                                    rocsparse_int nb,
                                                    rocsparse_int nnzb,
                                                    const float *bsr_val,
                                                    const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind,
                                                    rocsparse_int row_block_dim,
                                                    rocsparse_int col_block_dim,
                                                    size_t *p_buffer_size);

rocsparse_status rocsparse_dgebsr2gebsc_buffer_size(rocsparse_handle handle,
                                                    rocsparse_int mb,
                                                    rocsparse_int nb,
                                                    rocsparse_int nnzb,
                                                    const double *bsr_val,
                                                    const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind,
                                                    rocsparse_int row_block_dim,
                                                    rocsparse_int col_block_dim,
                                                    size_t *p_buffer_size);

rocsparse_status rocsparse_cgebsr2gebsc_buffer_size(rocsparse_handle handle,
                                                    rocsparse_int mb,
                                                    rocsparse_int nb,
                                                    rocsparse_int nnzb,
                                                    const rocsparse_float_complex *bsr_val,
                                                    const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind,
                                                    rocsparse_int row_block_dim,
                                                    rocsparse_int col_block_dim,
                                                    size_t *p_buffer_size);

rocsparse_status rocsparse_zgebsr2gebsc_buffer_size(rocsparse_handle handle,
                                                    rocsparse_int mb,
                                                    rocsparse_int nb,
                                                    rocsparse_int nnzb,
                                                    const rocsparse_double_complex *bsr_val,
                                                    const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind,
                                                    rocsparse_int row_block_dim,
                                                    rocsparse_int col_block_dim,
                                                    size_t *p_buffer_size);

/**
 * Converts a matrix that is stored by block rows to one that is stored by block columns. The values within each
 * block keep their order. With `rocsparse_action_symbolic`, the call ignores the values. A bad offset or index
 * gives `invalid_value`, and nothing is written.
 */
rocsparse_status rocsparse_sgebsr2gebsc(rocsparse_handle handle,
                                        rocsparse_int mb,
                                        rocsparse_int nb,
                                        rocsparse_int nnzb,
                                        const float *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int row_block_dim,
                                        rocsparse_int col_block_dim,
                                        float *bsc_val,
                                        rocsparse_int *bsc_row_ind,
                                        rocsparse_int *bsc_col_ptr,
                                        rocsparse_action copy_values,
                                        rocsparse_index_base idx_base,
                                        void *temp_buffer);

rocsparse_status rocsparse_dgebsr2gebsc(rocsparse_handle handle,
                                        rocsparse_int mb,
                                        rocsparse_int nb,
                                        rocsparse_int nnzb,
                                        const double *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int row_block_dim,
                                        rocsparse_int col_block_dim,
                                        double *bsc_val,
                                        rocsparse_int *bsc_row_ind,
                                        rocsparse_int *bsc_col_ptr,
                                        rocsparse_action copy_values,
                                        rocsparse_index_base idx_base,
                                        void *temp_buffer);

rocsparse_status rocsparse_cgebsr2gebsc(rocsparse_handle handle,
                                        rocsparse_int mb,
                                        rocsparse_int nb,
                                        rocsparse_int nnzb,
                                        const rocsparse_float_complex *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int row_block_dim,
                                        rocsparse_int col_block_dim,
                                        rocsparse_float_complex *bsc_val,
                                        rocsparse_int *bsc_row_ind,
                                        rocsparse_int *bsc_col_ptr,
                                        rocsparse_action copy_values,
                                        rocsparse_index_base idx_base,
                                        void *temp_buffer);

rocsparse_status rocsparse_zgebsr2gebsc(rocsparse_handle handle,
                                        rocsparse_int mb,
                                        rocsparse_int nb,
                                        rocsparse_int nnzb,
                                        const rocsparse_double_complex *bsr_val,
                                        const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind,
                                        rocsparse_int row_block_dim,
                                        rocsparse_int col_block_dim,
                                        rocsparse_double_complex *bsc_val,
                                        rocsparse_int *bsc_row_ind,
                                        rocsparse_int *bsc_col_ptr,
                                        rocsparse_action copy_values,
                                        rocsparse_index_base idx_base,
                                        void *temp_buffer);

/**
 * Sets the diagonal entries of a square BSR matrix that lie beyond its first `m` rows to `value`, so that those
 * padding rows do not make the matrix singular. If the last diagonal block is not stored, nothing changes.
 */
rocsparse_status rocsparse_sbsrpad_value(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_int mb,
                                         rocsparse_int nnzb,
                                         rocsparse_int block_dim,
                                         float value,
                                         rocsparse_mat_descr bsr_descr,
                                         float *bsr_val,
                                         const rocsparse_int *bsr_row_ptr,
                                         const rocsparse_int *bsr_col_ind);

rocsparse_status rocsparse_dbsrpad_value(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_int mb,
                                         rocsparse_int nnzb,
                                         rocsparse_int block_dim,
                                         double value,
                                         rocsparse_mat_descr bsr_descr,
                                         double *bsr_val,
                                         const rocsparse_int *bsr_row_ptr,
                                         const rocsparse_int *bsr_col_ind);

rocsparse_status rocsparse_cbsrpad_value(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_int mb,
                                         rocsparse_int nnzb,
                                         rocsparse_int block_dim,
                                         rocsparse_float_complex value,
                                         rocsparse_mat_descr bsr_descr,
                                         rocsparse_float_complex *bsr_val,
                                         const rocsparse_int *bsr_row_ptr,
                                         const rocsparse_int *bsr_col_ind);

rocsparse_status rocsparse_zbsrpad_value(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_int mb,
                                         rocsparse_int nnzb,
                                         rocsparse_int block_dim,
                                         rocsparse_double_complex value,
                                         rocsparse_mat_descr bsr_descr,
                                         rocsparse_double_complex *bsr_val,
                                         const rocsparse_int *bsr_row_ptr,
                                         const rocsparse_int *bsr_col_ind);

/**
 * Writes the length of the longest row to host or device memory, as the pointer mode says.
 */
rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_mat_descr csr_descr,
                                         const rocsparse_int *csr_row_ptr,
                                         rocsparse_mat_descr ell_descr,
                                         rocsparse_int *ell_width);

/**
 * Converts CSR to ELL, in which slot `k` of row `i` is element `k * m + i`. Short rows are padded with the index
 * -1 and the value 0. If a row is longer than `ell_width`, the entries that do not fit are dropped.
 */
rocsparse_status rocsparse_scsr2ell(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_mat_descr csr_descr,
                                    const float *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_mat_descr ell_descr,
                                    rocsparse_int ell_width,
                                    float *ell_val,
                                    rocsparse_int *ell_col_ind);

rocsparse_status rocsparse_dcsr2ell(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_mat_descr csr_descr,
                                    const double *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_mat_descr ell_descr,
                                    rocsparse_int ell_width,
                                    double *ell_val,
                                    rocsparse_int *ell_col_ind);

rocsparse_status rocsparse_ccsr2ell(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_mat_descr csr_descr,
                                    const rocsparse_float_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_mat_descr ell_descr,
                                    rocsparse_int ell_width,
                                    rocsparse_float_complex *ell_val,
                                    rocsparse_int *ell_col_ind);

rocsparse_status rocsparse_zcsr2ell(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_mat_descr csr_descr,
                                    const rocsparse_double_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_mat_descr ell_descr,
                                    rocsparse_int ell_width,
                                    rocsparse_double_complex *ell_val,
                                    rocsparse_int *ell_col_ind);

/**
 * Runs the first stage of `rocsparse_sell2csr`. It writes the row offsets of the result, and writes its number of
 * entries to host or device memory, as the pointer mode says. An ELL row ends at its first index that is out of
 * range.
 */
rocsparse_status rocsparse_ell2csr_nnz(rocsparse_handle handle,
                                       rocsparse_int m,
                                       rocsparse_int n,
                                       rocsparse_mat_descr ell_descr,
                                       rocsparse_int ell_width,
                                       const rocsparse_int *ell_col_ind,
                                       rocsparse_mat_descr csr_descr,
                                       rocsparse_int *csr_row_ptr,
                                       rocsparse_int *csr_nnz);

/**
 * Converts ELL to CSR, using the offsets from `rocsparse_ell2csr_nnz`.
 */
rocsparse_status rocsparse_sell2csr(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr ell_descr,
                                    rocsparse_int ell_width,
                                    const float *ell_val,
                                    const rocsparse_int *ell_col_ind,
                                    rocsparse_mat_descr csr_descr,
                                    float *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_dell2csr(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr ell_descr,
                                    rocsparse_int ell_width,
                                    const double *ell_val,
                                    const rocsparse_int *ell_col_ind,
                                    rocsparse_mat_descr csr_descr,
                                    double *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_cell2csr(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr ell_descr,
                                    rocsparse_int ell_width,
                                    const rocsparse_float_complex *ell_val,
                                    const rocsparse_int *ell_col_ind,
                                    rocsparse_mat_descr csr_descr,
                                    rocsparse_float_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_zell2csr(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr ell_descr,
                                    rocsparse_int ell_width,
                                    const rocsparse_double_complex *ell_val,
                                    const rocsparse_int *ell_col_ind,
                                    rocsparse_mat_descr csr_descr,
                                    rocsparse_double_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind);

/**
 * Copies a CSR matrix into `hyb`, on the same device. The first entries of each row are stored as ELL, and the
 * rest as COO. The partition type sets the ELL width to the mean row length, to `user_ell_width` or to the length
 * of the longest row. A width of more than about twice the mean gives `invalid_value`. If the call fails, `hyb` is
 * unchanged.
 */
rocsparse_status rocsparse_scsr2hyb(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr descr,
                                    const float *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_hyb_mat hyb,
                                    rocsparse_int user_ell_width,
                                    rocsparse_hyb_partition partition_type);

rocsparse_status rocsparse_dcsr2hyb(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr descr,
                                    const double *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_hyb_mat hyb,
                                    rocsparse_int user_ell_width,
                                    rocsparse_hyb_partition partition_type);

rocsparse_status rocsparse_ccsr2hyb(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr descr,
                                    const rocsparse_float_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_hyb_mat hyb,
                                    rocsparse_int user_ell_width,
                                    rocsparse_hyb_partition partition_type);

rocsparse_status rocsparse_zcsr2hyb(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_mat_descr descr,
                                    const rocsparse_double_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_hyb_mat hyb,
                                    rocsparse_int user_ell_width,
                                    rocsparse_hyb_partition partition_type);

/**
 * Returns the size in bytes of the `temp_buffer` that `rocsparse_shyb2csr` needs. This call reads no array.
 */
rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle,
                                               rocsparse_mat_descr descr,
                                               rocsparse_hyb_mat hyb,
                                               const rocsparse_int *csr_row_ptr,
                                               size_t *buffer_size);

/**
 * Converts `hyb` back to the CSR matrix that it was made from. `descr` must have the index base that `hyb` was
 * made with.
 */
rocsparse_status rocsparse_shyb2csr(rocsparse_handle handle,
                                    rocsparse_mat_descr descr,
                                    rocsparse_hyb_mat hyb,
                                    float *csr_val,
                                    rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind,
                                    void *temp_buffer);

rocsparse_status rocsparse_dhyb2csr(rocsparse_handle handle,
                                    rocsparse_mat_descr descr,
                                    rocsparse_hyb_mat hyb,
                                    double *csr_val,
                                    rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind,
                                    void *temp_buffer);

rocsparse_status rocsparse_chyb2csr(rocsparse_handle handle,
                                    rocsparse_mat_descr descr,
                                    rocsparse_hyb_mat hyb,
                                    rocsparse_float_complex *csr_val,
                                    rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind,
                                    void *temp_buffer);

rocsparse_status rocsparse_zhyb2csr(rocsparse_handle handle,
                                    rocsparse_mat_descr descr,
                                    rocsparse_hyb_mat hyb,
                                    rocsparse_double_complex *csr_val,
                                    rocsparse_int *csr_row_ptr,
                                    rocsparse_int *csr_col_ind,
                                    void *temp_buffer);

/**
 * Creates a descriptor for `rocsparse_sparse_to_sparse`.
 */
rocsparse_status rocsparse_create_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr *descr,
                                                         rocsparse_const_spmat_descr source,
                                                         rocsparse_spmat_descr target,
                                                         rocsparse_sparse_to_sparse_alg alg);

/**
 * In rocSPARSE, this call allows a conversion that goes through a temporary CSR matrix. anysparse allows every
 * conversion without it.
 */
rocsparse_status rocsparse_sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr);

/**
 * Frees the descriptor. A null descriptor is accepted.
 */
rocsparse_status rocsparse_destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr);

/**
 * Returns the size of the `buffer` that a stage of `rocsparse_sparse_to_sparse` needs, which is always 0.
 */
rocsparse_status rocsparse_sparse_to_sparse_buffer_size(rocsparse_handle handle,
                                                        rocsparse_sparse_to_sparse_descr descr,
                                                        rocsparse_const_spmat_descr source,
                                                        rocsparse_spmat_descr target,
                                                        rocsparse_sparse_to_sparse_stage stage,
                                                        size_t *buffer_size_in_bytes);

/**
 * Converts between any two of CSR, CSC, COO, COO-AoS, ELL and BSR, and between index types and value types. The
 * analysis stage sets the target's `nnz` or ELL width, and reads only the arrays that it needs for that. Then give
 * the target its arrays, and run the compute stage. The two matrices must have the same index base and attributes.
 * A COO source must be sorted by row, unless the target is COO too.
 */
rocsparse_status rocsparse_sparse_to_sparse(rocsparse_handle handle,
                                            rocsparse_sparse_to_sparse_descr descr,
                                            rocsparse_const_spmat_descr source,
                                            rocsparse_spmat_descr target,
                                            rocsparse_sparse_to_sparse_stage stage,
                                            size_t buffer_size_in_bytes,
                                            void *buffer);

/**
 * Creates a descriptor for `rocsparse_extract`. The source and the target must both be CSR, or both be CSC.
 */
rocsparse_status rocsparse_create_extract_descr(rocsparse_extract_descr *descr,
                                                rocsparse_const_spmat_descr source,
                                                rocsparse_spmat_descr target,
                                                rocsparse_extract_alg alg);

/**
 * Frees the descriptor. A null descriptor is accepted.
 */
rocsparse_status rocsparse_destroy_extract_descr(rocsparse_extract_descr descr);

/**
 * Returns the size of the `buffer` that a stage of `rocsparse_extract` needs, which is always 0.
 */
rocsparse_status rocsparse_extract_buffer_size(rocsparse_handle handle,
                                               rocsparse_extract_descr descr,
                                               rocsparse_const_spmat_descr source,
                                               rocsparse_spmat_descr target,
                                               rocsparse_extract_stage stage,
                                               size_t *buffer_size_in_bytes);

/**
 * Copies the triangle of the source that the target's fill mode names. If the target's diagonal type is unit, the
 * diagonal is left out. The analysis stage checks the source's indices, and sets the target's offsets and `nnz`.
 * Read that count with `rocsparse_extract_nnz`, give the target its other arrays, and then run the compute stage.
 */
rocsparse_status rocsparse_extract(rocsparse_handle handle,
                                   rocsparse_extract_descr descr,
                                   rocsparse_const_spmat_descr source,
                                   rocsparse_spmat_descr target,
                                   rocsparse_extract_stage stage,
                                   size_t buffer_size_in_bytes,
                                   void *buffer);

/**
 * Writes the number of entries that the analysis stage found to `nnz`, which is in host memory.
 */
rocsparse_status rocsparse_extract_nnz(rocsparse_handle handle, rocsparse_extract_descr descr, int64_t *nnz);

/**
 * Runs the first stage of `rocsparse_scsr2csr_compress`. It writes the number of entries that each row keeps, and
 * writes their total to host or device memory, as the pointer mode says.
 */
rocsparse_status rocsparse_snnz_compress(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_mat_descr descr_A,
                                         const float *csr_val_A,
                                         const rocsparse_int *csr_row_ptr_A,
                                         rocsparse_int *nnz_per_row,
                                         rocsparse_int *nnz_C,
                                         float tol);

rocsparse_status rocsparse_dnnz_compress(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_mat_descr descr_A,
                                         const double *csr_val_A,
                                         const rocsparse_int *csr_row_ptr_A,
                                         rocsparse_int *nnz_per_row,
                                         rocsparse_int *nnz_C,
                                         double tol);

rocsparse_status rocsparse_cnnz_compress(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_mat_descr descr_A,
                                         const rocsparse_float_complex *csr_val_A,
                                         const rocsparse_int *csr_row_ptr_A,
                                         rocsparse_int *nnz_per_row,
                                         rocsparse_int *nnz_C,
                                         rocsparse_float_complex tol);

rocsparse_status rocsparse_znnz_compress(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_mat_descr descr_A,
                                         const rocsparse_double_complex *csr_val_A,
                                         const rocsparse_int *csr_row_ptr_A,
                                         rocsparse_int *nnz_per_row,
                                         rocsparse_int *nnz_C,
                                         rocsparse_double_complex tol);

/**
 * Copies the entries whose magnitude is greater than both the real part of `tol` and `FLT_MIN`. `nnz_per_row` must
 * hold the counts that `rocsparse_snnz_compress` gives. A wrong count gives `invalid_value`.
 */
rocsparse_status rocsparse_scsr2csr_compress(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_mat_descr descr_A,
                                             const float *csr_val_A,
                                             const rocsparse_int *csr_row_ptr_A,
                                             const rocsparse_int *csr_col_ind_A,
                                             rocsparse_int nnz_A,
                                             const rocsparse_int *nnz_per_row,
                                             float *csr_val_C,
                                             rocsparse_int *csr_row_ptr_C,
                                             rocsparse_int *csr_col_ind_C,
                                             float tol);

rocsparse_status rocsparse_dcsr2csr_compress(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_mat_descr descr_A,
                                             const double *csr_val_A,
                                             const rocsparse_int *csr_row_ptr_A,
                                             const rocsparse_int *csr_col_ind_A,
                                             rocsparse_int nnz_A,
                                             const rocsparse_int *nnz_per_row,
                                             double *csr_val_C,
                                             rocsparse_int *csr_row_ptr_C,
                                             rocsparse_int *csr_col_ind_C,
                                             double tol);

rocsparse_status rocsparse_ccsr2csr_compress(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_mat_descr descr_A,
                                             const rocsparse_float_complex *csr_val_A,
                                             const rocsparse_int *csr_row_ptr_A,
                                             const rocsparse_int *csr_col_ind_A,
                                             rocsparse_int nnz_A,
                                             const rocsparse_int *nnz_per_row,
                                             rocsparse_float_complex *csr_val_C,
                                             rocsparse_int *csr_row_ptr_C,
                                             rocsparse_int *csr_col_ind_C,
                                             rocsparse_float_complex tol);

rocsparse_status rocsparse_zcsr2csr_compress(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_mat_descr descr_A,
                                             const rocsparse_double_complex *csr_val_A,
                                             const rocsparse_int *csr_row_ptr_A,
                                             const rocsparse_int *csr_col_ind_A,
                                             rocsparse_int nnz_A,
                                             const rocsparse_int *nnz_per_row,
                                             rocsparse_double_complex *csr_val_C,
                                             rocsparse_int *csr_row_ptr_C,
                                             rocsparse_int *csr_col_ind_C,
                                             rocsparse_double_complex tol);

/**
 * Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sprune_csr2csr` need. This call
 * reads no array.
 */
rocsparse_status rocsparse_sprune_csr2csr_buffer_size(rocsparse_handle handle,
                                                      rocsparse_int m,
                                                      rocsparse_int n,
                                                      rocsparse_int nnz_A,
                                                      rocsparse_mat_descr csr_descr_A,
                                                      const float *csr_val_A,
                                                      const rocsparse_int *csr_row_ptr_A,
                                                      const rocsparse_int *csr_col_ind_A,
                                                      const float *threshold,
                                                      rocsparse_mat_descr csr_descr_C,
                                                      const float *csr_val_C,
                                                      const rocsparse_int *csr_row_ptr_C,
                                                      const rocsparse_int *csr_col_ind_C,
                                                      size_t *buffer_size);

rocsparse_status rocsparse_dprune_csr2csr_buffer_size(rocsparse_handle handle,
                                                      rocsparse_int m,
                                                      rocsparse_int n,
                                                      rocsparse_int nnz_A,
                                                      rocsparse_mat_descr csr_descr_A,
                                                      const double *csr_val_A,
                                                      const rocsparse_int *csr_row_ptr_A,
                                                      const rocsparse_int *csr_col_ind_A,
                                                      const double *threshold,
                                                      rocsparse_mat_descr csr_descr_C,
                                                      const double *csr_val_C,
                                                      const rocsparse_int *csr_row_ptr_C,
                                                      const rocsparse_int *csr_col_ind_C,
                                                      size_t *buffer_size);

/**
 * Runs the first stage of `rocsparse_sprune_csr2csr`. It writes the row offsets of the result, and writes its
 * number of entries to host or device memory, as the pointer mode says.
 */
rocsparse_status rocsparse_sprune_csr2csr_nnz(rocsparse_handle handle,
                                              rocsparse_int m,
                                              rocsparse_int n,
                                              rocsparse_int nnz_A,
                                              rocsparse_mat_descr csr_descr_A,
                                              const float *csr_val_A,
                                              const rocsparse_int *csr_row_ptr_A,
                                              const rocsparse_int *csr_col_ind_A,
                                              const float *threshold,
                                              rocsparse_mat_descr csr_descr_C,
                                              rocsparse_int *csr_row_ptr_C,
                                              rocsparse_int *nnz_total_dev_host_ptr,
                                              void *temp_buffer);

rocsparse_status rocsparse_dprune_csr2csr_nnz(rocsparse_handle handle,
                                              rocsparse_int m,
                                              rocsparse_int n,
                                              rocsparse_int nnz_A,
                                              rocsparse_mat_descr csr_descr_A,
                                              const double *csr_val_A,
                                              const rocsparse_int *csr_row_ptr_A,
                                              const rocsparse_int *csr_col_ind_A,
                                              const double *threshold,
                                              rocsparse_mat_descr csr_descr_C,
                                              rocsparse_int *csr_row_ptr_C,
                                              rocsparse_int *nnz_total_dev_host_ptr,
                                              void *temp_buffer);

/**
 * Copies the entries whose magnitude is greater than both `threshold` and `FLT_MIN`, using the offsets from
 * `rocsparse_sprune_csr2csr_nnz`.
 */
rocsparse_status rocsparse_sprune_csr2csr(rocsparse_handle handle,
                                          rocsparse_int m,
                                          rocsparse_int n,
                                          rocsparse_int nnz_A,
                                          rocsparse_mat_descr csr_descr_A,
                                          const float *csr_val_A,
                                          const rocsparse_int *csr_row_ptr_A,
                                          const rocsparse_int *csr_col_ind_A,
                                          const float *threshold,
                                          rocsparse_mat_descr csr_descr_C,
                                          float *csr_val_C,
                                          const rocsparse_int *csr_row_ptr_C,
                                          rocsparse_int *csr_col_ind_C,
                                          void *temp_buffer);

rocsparse_status rocsparse_dprune_csr2csr(rocsparse_handle handle,
                                          rocsparse_int m,
                                          rocsparse_int n,
                                          rocsparse_int nnz_A,
                                          rocsparse_mat_descr csr_descr_A,
                                          const double *csr_val_A,
                                          const rocsparse_int *csr_row_ptr_A,
                                          const rocsparse_int *csr_col_ind_A,
                                          const double *threshold,
                                          rocsparse_mat_descr csr_descr_C,
                                          double *csr_val_C,
                                          const rocsparse_int *csr_row_ptr_C,
                                          rocsparse_int *csr_col_ind_C,
                                          void *temp_buffer);

/**
 * Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sprune_csr2csr_by_percentage`
 * need. This call reads no array.
 */
rocsparse_status rocsparse_sprune_csr2csr_by_percentage_buffer_size(rocsparse_handle handle,
                                                                    rocsparse_int m,
                                                                    rocsparse_int n,
                                                                    rocsparse_int nnz_A,
                                                                    rocsparse_mat_descr csr_descr_A,
                                                                    const float *csr_val_A,
                                                                    const rocsparse_int *csr_row_ptr_A,
                                                                    const rocsparse_int *csr_col_ind_A,
                                                                    float percentage,
                                                                    rocsparse_mat_descr csr_descr_C,
                                                                    const float *csr_val_C,
                                                                    const rocsparse_int *csr_row_ptr_C,
                                                                    const rocsparse_int *csr_col_ind_C,
                                                                    rocsparse_mat_info info,
                                                                    size_t *buffer_size);

rocsparse_status rocsparse_dprune_csr2csr_by_percentage_buffer_size(rocsparse_handle handle,
                                                                    rocsparse_int m,
                                                                    rocsparse_int n,
                                                                    rocsparse_int nnz_A,
                                                                    rocsparse_mat_descr csr_descr_A,
                                                                    const double *csr_val_A,
                                                                    const rocsparse_int *csr_row_ptr_A,
                                                                    const rocsparse_int *csr_col_ind_A,
                                                                    double percentage,
                                                                    rocsparse_mat_descr csr_descr_C,
                                                                    const double *csr_val_C,
                                                                    const rocsparse_int *csr_row_ptr_C,
                                                                    const rocsparse_int *csr_col_ind_C,
                                                                    rocsparse_mat_info info,
                                                                    size_t *buffer_size);

/**
 * Runs the first stage of `rocsparse_sprune_csr2csr_by_percentage`. It writes the row offsets of the result, and
 * writes its number of entries to host or device memory, as the pointer mode says. The threshold is the smallest
 * magnitude that at least `percentage` percent of the entries do not exceed.
 */
rocsparse_status rocsparse_sprune_csr2csr_nnz_by_percentage(rocsparse_handle handle,
                                                            rocsparse_int m,
                                                            rocsparse_int n,
                                                            rocsparse_int nnz_A,
                                                            rocsparse_mat_descr csr_descr_A,
                                                            const float *csr_val_A,
                                                            const rocsparse_int *csr_row_ptr_A,
                                                            const rocsparse_int *csr_col_ind_A,
                                                            float percentage,
                                                            rocsparse_mat_descr csr_descr_C,
                                                            rocsparse_int *csr_row_ptr_C,
                                                            rocsparse_int *nnz_total_dev_host_ptr,
                                                            rocsparse_mat_info info,
                                                            void *temp_buffer);

rocsparse_status rocsparse_dprune_csr2csr_nnz_by_percentage(rocsparse_handle handle,
                                                            rocsparse_int m,
                                                            rocsparse_int n,
                                                            rocsparse_int nnz_A,
                                                            rocsparse_mat_descr csr_descr_A,
                                                            const double *csr_val_A,
                                                            const rocsparse_int *csr_row_ptr_A,
                                                            const rocsparse_int *csr_col_ind_A,
                                                            double percentage,
                                                            rocsparse_mat_descr csr_descr_C,
                                                            rocsparse_int *csr_row_ptr_C,
                                                            rocsparse_int *nnz_total_dev_host_ptr,
                                                            rocsparse_mat_info info,
                                                            void *temp_buffer);

/**
 * Prunes as `rocsparse_sprune_csr2csr` does, using the offsets from `rocsparse_sprune_csr2csr_nnz_by_percentage`
 * and the threshold which that call left in `temp_buffer`.
 */
rocsparse_status rocsparse_sprune_csr2csr_by_percentage(rocsparse_handle handle,
                                                        rocsparse_int m,
                                                        rocsparse_int n,
                                                        rocsparse_int nnz_A,
                                                        rocsparse_mat_descr csr_descr_A,
                                                        const float *csr_val_A,
                                                        const rocsparse_int *csr_row_ptr_A,
                                                        const rocsparse_int *csr_col_ind_A,
                                                        float percentage,
                                                        rocsparse_mat_descr csr_descr_C,
                                                        float *csr_val_C,
                                                        const rocsparse_int *csr_row_ptr_C,
                                                        rocsparse_int *csr_col_ind_C,
                                                        rocsparse_mat_info info,
                                                        void *temp_buffer);

rocsparse_status rocsparse_dprune_csr2csr_by_percentage(rocsparse_handle handle,
                                                        rocsparse_int m,
                                                        rocsparse_int n,
                                                        rocsparse_int nnz_A,
                                                        rocsparse_mat_descr csr_descr_A,
                                                        const double *csr_val_A,
                                                        const rocsparse_int *csr_row_ptr_A,
                                                        const rocsparse_int *csr_col_ind_A,
                                                        double percentage,
                                                        rocsparse_mat_descr csr_descr_C,
                                                        double *csr_val_C,
                                                        const rocsparse_int *csr_row_ptr_C,
                                                        rocsparse_int *csr_col_ind_C,
                                                        rocsparse_mat_info info,
                                                        void *temp_buffer);

/**
 * Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sprune_dense2csr` need. This call
 * reads no array.
 */
rocsparse_status rocsparse_sprune_dense2csr_buffer_size(rocsparse_handle handle,
                                                        rocsparse_int m,
                                                        rocsparse_int n,
                                                        const float *A,
                                                        rocsparse_int lda,
                                                        const float *threshold,
                                                        rocsparse_mat_descr descr,
                                                        const float *csr_val,
                                                        const rocsparse_int *csr_row_ptr,
                                                        const rocsparse_int *csr_col_ind,
                                                        size_t *buffer_size);

rocsparse_status rocsparse_dprune_dense2csr_buffer_size(rocsparse_handle handle,
                                                        rocsparse_int m,
                                                        rocsparse_int n,
                                                        const double *A,
                                                        rocsparse_int lda,
                                                        const double *threshold,
                                                        rocsparse_mat_descr descr,
                                                        const double *csr_val,
                                                        const rocsparse_int *csr_row_ptr,
                                                        const rocsparse_int *csr_col_ind,
                                                        size_t *buffer_size);

/**
 * Runs the first stage of `rocsparse_sprune_dense2csr`. It writes the row offsets of the result, and writes its
 * number of entries to host or device memory, as the pointer mode says.
 */
rocsparse_status rocsparse_sprune_dense2csr_nnz(rocsparse_handle handle,
                                                rocsparse_int m,
                                                rocsparse_int n,
                                                const float *A,
                                                rocsparse_int lda,
                                                const float *threshold,
                                                rocsparse_mat_descr descr,
                                                rocsparse_int *csr_row_ptr,
                                                rocsparse_int *nnz_total_dev_host_ptr,
                                                void *temp_buffer);

rocsparse_status rocsparse_dprune_dense2csr_nnz(rocsparse_handle handle,
                                                rocsparse_int m,
                                                rocsparse_int n,
                                                const double *A,
                                                rocsparse_int lda,
                                                const double *threshold,
                                                rocsparse_mat_descr descr,
                                                rocsparse_int *csr_row_ptr,
                                                rocsparse_int *nnz_total_dev_host_ptr,
                                                void *temp_buffer);

/**
 * Copies the elements of a column-major matrix whose magnitude is greater than `threshold` into a CSR matrix,
 * using the offsets from `rocsparse_sprune_dense2csr_nnz`.
 */
rocsparse_status rocsparse_sprune_dense2csr(rocsparse_handle handle,
                                            rocsparse_int m,
                                            rocsparse_int n,
                                            const float *A,
                                            rocsparse_int lda,
                                            const float *threshold,
                                            rocsparse_mat_descr descr,
                                            float *csr_val,
                                            const rocsparse_int *csr_row_ptr,
                                            rocsparse_int *csr_col_ind,
                                            void *temp_buffer);

rocsparse_status rocsparse_dprune_dense2csr(rocsparse_handle handle,
                                            rocsparse_int m,
                                            rocsparse_int n,
                                            const double *A,
                                            rocsparse_int lda,
                                            const double *threshold,
                                            rocsparse_mat_descr descr,
                                            double *csr_val,
                                            const rocsparse_int *csr_row_ptr,
                                            rocsparse_int *csr_col_ind,
                                            void *temp_buffer);

/**
 * Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sprune_dense2csr_by_percentage`
 * need. This call reads no array.
 */
rocsparse_status rocsparse_sprune_dense2csr_by_percentage_buffer_size(rocsparse_handle handle,
                                                                      rocsparse_int m,
                                                                      rocsparse_int n,
                                                                      const float *A,
                                                                      rocsparse_int lda,
                                                                      float percentage,
                                                                      rocsparse_mat_descr descr,
                                                                      const float *csr_val,
                                                                      const rocsparse_int *csr_row_ptr,
                                                                      const rocsparse_int *csr_col_ind,
                                                                      rocsparse_mat_info info,
                                                                      size_t *buffer_size);

rocsparse_status rocsparse_dprune_dense2csr_by_percentage_buffer_size(rocsparse_handle handle,
                                                                      rocsparse_int m,
                                                                      rocsparse_int n,
                                                                      const double *A,
                                                                      rocsparse_int lda,
                                                                      double percentage,
                                                                      rocsparse_mat_descr descr,
                                                                      const double *csr_val,
                                                                      const rocsparse_int *csr_row_ptr,
                                                                      const rocsparse_int *csr_col_ind,
                                                                      rocsparse_mat_info info,
                                                                      size_t *buffer_size);

/**
 * Runs the first stage of `rocsparse_sprune_dense2csr_by_percentage`. It writes the row offsets of the result, and
 * writes its number of entries to host or device memory, as the pointer mode says. The threshold is the smallest
 * magnitude that at least `percentage` percent of the elements do not exceed.
 */
rocsparse_status rocsparse_sprune_dense2csr_nnz_by_percentage(rocsparse_handle handle,
                                                              rocsparse_int m,
                                                              rocsparse_int n,
                                                              const float *A,
                                                              rocsparse_int lda,
                                                              float percentage,
                                                              rocsparse_mat_descr descr,
                                                              rocsparse_int *csr_row_ptr,
                                                              rocsparse_int *nnz_total_dev_host_ptr,
                                                              rocsparse_mat_info info,
                                                              void *temp_buffer);

rocsparse_status rocsparse_dprune_dense2csr_nnz_by_percentage(rocsparse_handle handle,
                                                              rocsparse_int m,
                                                              rocsparse_int n,
                                                              const double *A,
                                                              rocsparse_int lda,
                                                              double percentage,
                                                              rocsparse_mat_descr descr,
                                                              rocsparse_int *csr_row_ptr,
                                                              rocsparse_int *nnz_total_dev_host_ptr,
                                                              rocsparse_mat_info info,
                                                              void *temp_buffer);

/**
 * Prunes as `rocsparse_sprune_dense2csr` does, using the offsets from
 * `rocsparse_sprune_dense2csr_nnz_by_percentage` and the threshold which that call left in `temp_buffer`.
 */
rocsparse_status rocsparse_sprune_dense2csr_by_percentage(rocsparse_handle handle,
                                                          rocsparse_int m,
                                                          rocsparse_int n,
                                                          const float *A,
                                                          rocsparse_int lda,
                                                          float percentage,
                                                          rocsparse_mat_descr descr,
                                                          float *csr_val,
                                                          const rocsparse_int *csr_row_ptr,
                                                          rocsparse_int *csr_col_ind,
                                                          rocsparse_mat_info info,
                                                          void *temp_buffer);

rocsparse_status rocsparse_dprune_dense2csr_by_percentage(rocsparse_handle handle,
                                                          rocsparse_int m,
                                                          rocsparse_int n,
                                                          const double *A,
                                                          rocsparse_int lda,
                                                          double percentage,
                                                          rocsparse_mat_descr descr,
                                                          double *csr_val,
                                                          const rocsparse_int *csr_row_ptr,
                                                          rocsparse_int *csr_col_ind,
                                                          rocsparse_mat_info info,
                                                          void *temp_buffer);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_FORMATS_H */
