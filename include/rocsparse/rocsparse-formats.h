/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_FORMATS_H
#define ROCSPARSE_ROCSPARSE_FORMATS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The first stage of `rocsparse_scsr2bsr`: writes the offsets of the `ceil(m / block_dim)` block rows, and the
 * number of blocks to where the pointer mode says.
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
 * Converts CSR to BSR, given the offsets from `rocsparse_csr2bsr_nnz`. Blocks come out sorted, stored by `dir`,
 * and filled up with zeros. An index out of range, or offsets that do not fit the input, give `invalid_value`.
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
 * The bytes of `temp_buffer` for both stages of `rocsparse_scsr2gebsr`. No array is read.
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
 * `rocsparse_csr2bsr_nnz` for blocks of any height and width.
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
 * `rocsparse_scsr2bsr` for blocks of any height and width, given the offsets from `rocsparse_csr2gebsr_nnz`.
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
 * Converts BSR to CSR of `mb * block_dim` rows. Every value of a block becomes an entry, zeros too.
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
 * `rocsparse_sbsr2csr` for blocks of any height and width.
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
 * The bytes of `temp_buffer` for both stages of `rocsparse_sgebsr2gebsr`. No array is read.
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
 * The first stage of `rocsparse_sgebsr2gebsr`: writes C's offsets, and the number of its blocks to where the
 * pointer mode says.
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
 * Regroups A into blocks of another shape, given the offsets from `rocsparse_gebsr2gebsr_nnz`. C has every block
 * that overlaps one of A.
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
 * The bytes of `temp_buffer` for `rocsparse_sgebsr2gebsc`. No array is read.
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
 * Stores a block matrix by block columns. Each block moves as it is, and a symbolic call ignores the values. A bad
 * offset or index gives `invalid_value`, and nothing is written.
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
 * Sets the diagonal past row `m` of a square BSR matrix to `value`, so that the padding does not make it singular.
 * If the last diagonal block is not stored, nothing changes.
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
 * Writes the length of the longest row to where the pointer mode says.
 */
rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle,
                                         rocsparse_int m,
                                         rocsparse_mat_descr csr_descr,
                                         const rocsparse_int *csr_row_ptr,
                                         rocsparse_mat_descr ell_descr,
                                         rocsparse_int *ell_width);

/**
 * Converts CSR to ELL: slot `k` of row `i` is element `k * m + i`. Short rows are padded with index -1 and value
 * 0, and a row longer than `ell_width` is cut off.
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
 * The first stage of `rocsparse_sell2csr`: writes the offsets, and the number of entries to where the pointer mode
 * says. A row ends at its first index that is out of range.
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
 * Converts ELL to CSR, given the offsets from `rocsparse_ell2csr_nnz`.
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
 * Makes `hyb` a copy of a CSR matrix, on the same device: each row's first entries as ELL, and the rest as COO.
 * The width is the mean row length, the user's or the longest row's; above about twice the mean it gives
 * `invalid_value`. After a failure `hyb` is as it was.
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
 * The bytes of `temp_buffer` for `rocsparse_shyb2csr`. No array is read.
 */
rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle,
                                               rocsparse_mat_descr descr,
                                               rocsparse_hyb_mat hyb,
                                               const rocsparse_int *csr_row_ptr,
                                               size_t *buffer_size);

/**
 * Gives back the CSR matrix that `hyb` was made from. `descr` has the base that it was made with.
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
 * Makes the descriptor of a conversion.
 */
rocsparse_status rocsparse_create_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr *descr,
                                                         rocsparse_const_spmat_descr source,
                                                         rocsparse_spmat_descr target,
                                                         rocsparse_sparse_to_sparse_alg alg);

/**
 * Allows a conversion that goes through a temporary CSR matrix. Here every conversion is allowed without it.
 */
rocsparse_status rocsparse_sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr);

/**
 * Frees the descriptor. Null is no error.
 */
rocsparse_status rocsparse_destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr);

/**
 * The bytes of `buffer` for a stage of `rocsparse_sparse_to_sparse`, which is 0.
 */
rocsparse_status rocsparse_sparse_to_sparse_buffer_size(rocsparse_handle handle,
                                                        rocsparse_sparse_to_sparse_descr descr,
                                                        rocsparse_const_spmat_descr source,
                                                        rocsparse_spmat_descr target,
                                                        rocsparse_sparse_to_sparse_stage stage,
                                                        size_t *buffer_size_in_bytes);

/**
 * Converts between any two of CSR, CSC, COO, COO-AoS, ELL and BSR, and between index and value types. The analysis
 * sets the target's `nnz` or ELL width, and reads only the arrays that this depends on; give the target its arrays,
 * and then compute. Both matrices have the same base and attributes. COO must be sorted by row, unless the target
 * is COO too.
 */
rocsparse_status rocsparse_sparse_to_sparse(rocsparse_handle handle,
                                            rocsparse_sparse_to_sparse_descr descr,
                                            rocsparse_const_spmat_descr source,
                                            rocsparse_spmat_descr target,
                                            rocsparse_sparse_to_sparse_stage stage,
                                            size_t buffer_size_in_bytes,
                                            void *buffer);

/**
 * Makes the descriptor of an extraction. The matrices are both CSR or both CSC.
 */
rocsparse_status rocsparse_create_extract_descr(rocsparse_extract_descr *descr,
                                                rocsparse_const_spmat_descr source,
                                                rocsparse_spmat_descr target,
                                                rocsparse_extract_alg alg);

/**
 * Frees the descriptor. Null is no error.
 */
rocsparse_status rocsparse_destroy_extract_descr(rocsparse_extract_descr descr);

/**
 * The bytes of `buffer` for a stage of `rocsparse_extract`, which is 0.
 */
rocsparse_status rocsparse_extract_buffer_size(rocsparse_handle handle,
                                               rocsparse_extract_descr descr,
                                               rocsparse_const_spmat_descr source,
                                               rocsparse_spmat_descr target,
                                               rocsparse_extract_stage stage,
                                               size_t *buffer_size_in_bytes);

/**
 * Copies the triangle that the target's fill mode names, without the diagonal if the target's is unit. The
 * analysis checks the source's indices and sets the target's offsets and `nnz`, which
 * `rocsparse_extract_nnz` gives; give the target its other arrays, and then compute.
 */
rocsparse_status rocsparse_extract(rocsparse_handle handle,
                                   rocsparse_extract_descr descr,
                                   rocsparse_const_spmat_descr source,
                                   rocsparse_spmat_descr target,
                                   rocsparse_extract_stage stage,
                                   size_t buffer_size_in_bytes,
                                   void *buffer);

/**
 * Writes the number of entries that the analysis found to host memory.
 */
rocsparse_status rocsparse_extract_nnz(rocsparse_handle handle, rocsparse_extract_descr descr, int64_t *nnz);

/**
 * The first stage of `rocsparse_scsr2csr_compress`: writes how many entries each row keeps, and their sum to where
 * the pointer mode says.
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
 * Copies the entries whose magnitude is above both the real part of `tol` and `FLT_MIN`. Lengths that are not
 * those of `rocsparse_snnz_compress` give `invalid_value`.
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
 * The bytes of `temp_buffer` for both stages of `rocsparse_sprune_csr2csr`. No array is read.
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
 * The first stage of `rocsparse_sprune_csr2csr`: writes the offsets, and the number of entries to where the
 * pointer mode says.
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
 * Copies the entries whose magnitude is above both `threshold` and `FLT_MIN`, given the offsets from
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
 * The bytes of `temp_buffer` for both stages of `rocsparse_sprune_csr2csr_by_percentage`. No array is read.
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
 * The first stage of `rocsparse_sprune_csr2csr_by_percentage`: writes the offsets, and the number of entries to
 * where the pointer mode says. The threshold is the smallest magnitude that at least `percentage` percent of the
 * entries do not exceed.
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
 * `rocsparse_sprune_csr2csr` with the threshold that the first stage left in `temp_buffer`, given the offsets from
 * `rocsparse_sprune_csr2csr_nnz_by_percentage`.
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
 * The bytes of `temp_buffer` for both stages of `rocsparse_sprune_dense2csr`. No array is read.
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
 * The first stage of `rocsparse_sprune_dense2csr`: writes the offsets, and the number of entries to where the
 * pointer mode says.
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
 * Collects the elements of a column-major matrix whose magnitude is above `threshold`, given the offsets from
 * `rocsparse_sprune_dense2csr_nnz`.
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
 * The bytes of `temp_buffer` for both stages of `rocsparse_sprune_dense2csr_by_percentage`. No array is read.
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
 * The first stage of `rocsparse_sprune_dense2csr_by_percentage`: writes the offsets, and the number of entries to
 * where the pointer mode says. The threshold is the smallest magnitude that at least `percentage` percent of the
 * elements do not exceed.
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
 * `rocsparse_sprune_dense2csr` with the threshold that the first stage left in `temp_buffer`, given the offsets
 * from `rocsparse_sprune_dense2csr_nnz_by_percentage`.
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
