/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_CONVERSION_H
#define ROCSPARSE_ROCSPARSE_CONVERSION_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Turns sorted row indices into the `m + 1` offsets of CSR. Rows that are unsorted or out of range give
 * `invalid_value`: at once on the CPU, from the next wait on a GPU.
 */
rocsparse_status rocsparse_coo2csr(rocsparse_handle handle,
                                   const rocsparse_int *coo_row_ind,
                                   rocsparse_int nnz,
                                   rocsparse_int m,
                                   rocsparse_int *csr_row_ptr,
                                   rocsparse_index_base idx_base);

/**
 * Writes the row index of each entry. Offsets that decrease or pass `nnz` give `invalid_value`: at once on the CPU,
 * from the next wait on a GPU.
 */
rocsparse_status rocsparse_csr2coo(rocsparse_handle handle,
                                   const rocsparse_int *csr_row_ptr,
                                   rocsparse_int nnz,
                                   rocsparse_int m,
                                   rocsparse_int *coo_row_ind,
                                   rocsparse_index_base idx_base);

/**
 * The bytes of `temp_buffer` that `rocsparse_scsr2csc` and its like need. No array is read.
 */
rocsparse_status rocsparse_csr2csc_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int n,
                                               rocsparse_int nnz,
                                               const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind,
                                               rocsparse_action copy_values,
                                               size_t *buffer_size);

/**
 * Converts CSR to CSC, which also transposes. Rows may be unsorted; columns come out sorted, with repeated entries in
 * their order. Nothing is conjugated, and a symbolic call ignores the values. Outputs must not overlap inputs.
 * A bad offset or index gives `invalid_value`, and nothing is written.
 */
rocsparse_status rocsparse_scsr2csc(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_int nnz,
                                    const float *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    float *csc_val,
                                    rocsparse_int *csc_row_ind,
                                    rocsparse_int *csc_col_ptr,
                                    rocsparse_action copy_values,
                                    rocsparse_index_base idx_base,
                                    void *temp_buffer);

rocsparse_status rocsparse_dcsr2csc(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_int nnz,
                                    const double *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    double *csc_val,
                                    rocsparse_int *csc_row_ind,
                                    rocsparse_int *csc_col_ptr,
                                    rocsparse_action copy_values,
                                    rocsparse_index_base idx_base,
                                    void *temp_buffer);

rocsparse_status rocsparse_ccsr2csc(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_int nnz,
                                    const rocsparse_float_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_float_complex *csc_val,
                                    rocsparse_int *csc_row_ind,
                                    rocsparse_int *csc_col_ptr,
                                    rocsparse_action copy_values,
                                    rocsparse_index_base idx_base,
                                    void *temp_buffer);

rocsparse_status rocsparse_zcsr2csc(rocsparse_handle handle,
                                    rocsparse_int m,
                                    rocsparse_int n,
                                    rocsparse_int nnz,
                                    const rocsparse_double_complex *csr_val,
                                    const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind,
                                    rocsparse_double_complex *csc_val,
                                    rocsparse_int *csc_row_ind,
                                    rocsparse_int *csc_col_ptr,
                                    rocsparse_action copy_values,
                                    rocsparse_index_base idx_base,
                                    void *temp_buffer);

/**
 * Counts the nonzeros of the column-major `A` in each row or column, and in all. The total follows the pointer mode.
 */
rocsparse_status rocsparse_snnz(rocsparse_handle handle,
                                rocsparse_direction dir,
                                rocsparse_int m,
                                rocsparse_int n,
                                rocsparse_mat_descr descr,
                                const float *A,
                                rocsparse_int ld,
                                rocsparse_int *nnz_per_row_columns,
                                rocsparse_int *nnz_total_dev_host_ptr);

rocsparse_status rocsparse_dnnz(rocsparse_handle handle,
                                rocsparse_direction dir,
                                rocsparse_int m,
                                rocsparse_int n,
                                rocsparse_mat_descr descr,
                                const double *A,
                                rocsparse_int ld,
                                rocsparse_int *nnz_per_row_columns,
                                rocsparse_int *nnz_total_dev_host_ptr);

rocsparse_status rocsparse_cnnz(rocsparse_handle handle,
                                rocsparse_direction dir,
                                rocsparse_int m,
                                rocsparse_int n,
                                rocsparse_mat_descr descr,
                                const rocsparse_float_complex *A,
                                rocsparse_int ld,
                                rocsparse_int *nnz_per_row_columns,
                                rocsparse_int *nnz_total_dev_host_ptr);

rocsparse_status rocsparse_znnz(rocsparse_handle handle,
                                rocsparse_direction dir,
                                rocsparse_int m,
                                rocsparse_int n,
                                rocsparse_mat_descr descr,
                                const rocsparse_double_complex *A,
                                rocsparse_int ld,
                                rocsparse_int *nnz_per_row_columns,
                                rocsparse_int *nnz_total_dev_host_ptr);

/**
 * Collects the nonzeros of the column-major `A` as sorted CSR. `nnz_per_rows` is as `rocsparse_snnz` gives it:
 * a wrong count gives `invalid_value`.
 */
rocsparse_status rocsparse_sdense2csr(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const float *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_rows,
                                      float *csr_val,
                                      rocsparse_int *csr_row_ptr,
                                      rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_ddense2csr(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const double *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_rows,
                                      double *csr_val,
                                      rocsparse_int *csr_row_ptr,
                                      rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_cdense2csr(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_float_complex *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_rows,
                                      rocsparse_float_complex *csr_val,
                                      rocsparse_int *csr_row_ptr,
                                      rocsparse_int *csr_col_ind);

rocsparse_status rocsparse_zdense2csr(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_double_complex *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_rows,
                                      rocsparse_double_complex *csr_val,
                                      rocsparse_int *csr_row_ptr,
                                      rocsparse_int *csr_col_ind);

/**
 * Collects the nonzeros of the column-major `A` as sorted CSC. `nnz_per_columns` is as `rocsparse_snnz` gives it:
 * a wrong count gives `invalid_value`.
 */
rocsparse_status rocsparse_sdense2csc(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const float *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_columns,
                                      float *csc_val,
                                      rocsparse_int *csc_col_ptr,
                                      rocsparse_int *csc_row_ind);

rocsparse_status rocsparse_ddense2csc(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const double *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_columns,
                                      double *csc_val,
                                      rocsparse_int *csc_col_ptr,
                                      rocsparse_int *csc_row_ind);

rocsparse_status rocsparse_cdense2csc(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_float_complex *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_columns,
                                      rocsparse_float_complex *csc_val,
                                      rocsparse_int *csc_col_ptr,
                                      rocsparse_int *csc_row_ind);

rocsparse_status rocsparse_zdense2csc(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_double_complex *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_columns,
                                      rocsparse_double_complex *csc_val,
                                      rocsparse_int *csc_col_ptr,
                                      rocsparse_int *csc_row_ind);

/**
 * Collects the nonzeros of the column-major `A` as sorted COO. `nnz_per_rows` is as `rocsparse_snnz` gives it:
 * a wrong count gives `invalid_value`.
 */
rocsparse_status rocsparse_sdense2coo(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const float *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_rows,
                                      float *coo_val,
                                      rocsparse_int *coo_row_ind,
                                      rocsparse_int *coo_col_ind);

rocsparse_status rocsparse_ddense2coo(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const double *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_rows,
                                      double *coo_val,
                                      rocsparse_int *coo_row_ind,
                                      rocsparse_int *coo_col_ind);

rocsparse_status rocsparse_cdense2coo(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_float_complex *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_rows,
                                      rocsparse_float_complex *coo_val,
                                      rocsparse_int *coo_row_ind,
                                      rocsparse_int *coo_col_ind);

rocsparse_status rocsparse_zdense2coo(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_double_complex *A,
                                      rocsparse_int ld,
                                      const rocsparse_int *nnz_per_rows,
                                      rocsparse_double_complex *coo_val,
                                      rocsparse_int *coo_row_ind,
                                      rocsparse_int *coo_col_ind);

/**
 * Writes a CSR matrix into the column-major `A`, with zeros elsewhere and the padding left alone.
 * Of repeated entries the last wins. An index out of range gives `invalid_value`.
 */
rocsparse_status rocsparse_scsr2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const float *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind,
                                      float *A,
                                      rocsparse_int ld);

rocsparse_status rocsparse_dcsr2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const double *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind,
                                      double *A,
                                      rocsparse_int ld);

rocsparse_status rocsparse_ccsr2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_float_complex *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind,
                                      rocsparse_float_complex *A,
                                      rocsparse_int ld);

rocsparse_status rocsparse_zcsr2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_double_complex *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind,
                                      rocsparse_double_complex *A,
                                      rocsparse_int ld);

/**
 * Writes a CSC matrix into the column-major `A`, with zeros elsewhere and the padding left alone.
 * Of repeated entries the last wins. An index out of range gives `invalid_value`.
 */
rocsparse_status rocsparse_scsc2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const float *csc_val,
                                      const rocsparse_int *csc_col_ptr,
                                      const rocsparse_int *csc_row_ind,
                                      float *A,
                                      rocsparse_int ld);

rocsparse_status rocsparse_dcsc2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const double *csc_val,
                                      const rocsparse_int *csc_col_ptr,
                                      const rocsparse_int *csc_row_ind,
                                      double *A,
                                      rocsparse_int ld);

rocsparse_status rocsparse_ccsc2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_float_complex *csc_val,
                                      const rocsparse_int *csc_col_ptr,
                                      const rocsparse_int *csc_row_ind,
                                      rocsparse_float_complex *A,
                                      rocsparse_int ld);

rocsparse_status rocsparse_zcsc2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_double_complex *csc_val,
                                      const rocsparse_int *csc_col_ptr,
                                      const rocsparse_int *csc_row_ind,
                                      rocsparse_double_complex *A,
                                      rocsparse_int ld);

/**
 * Writes a COO matrix into the column-major `A`, with zeros elsewhere and the padding left alone.
 * Of repeated entries the last wins. An index out of range gives `invalid_value`.
 */
rocsparse_status rocsparse_scoo2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_int nnz,
                                      rocsparse_mat_descr descr,
                                      const float *coo_val,
                                      const rocsparse_int *coo_row_ind,
                                      const rocsparse_int *coo_col_ind,
                                      float *A,
                                      rocsparse_int ld);

rocsparse_status rocsparse_dcoo2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_int nnz,
                                      rocsparse_mat_descr descr,
                                      const double *coo_val,
                                      const rocsparse_int *coo_row_ind,
                                      const rocsparse_int *coo_col_ind,
                                      double *A,
                                      rocsparse_int ld);

rocsparse_status rocsparse_ccoo2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_int nnz,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_float_complex *coo_val,
                                      const rocsparse_int *coo_row_ind,
                                      const rocsparse_int *coo_col_ind,
                                      rocsparse_float_complex *A,
                                      rocsparse_int ld);

rocsparse_status rocsparse_zcoo2dense(rocsparse_handle handle,
                                      rocsparse_int m,
                                      rocsparse_int n,
                                      rocsparse_int nnz,
                                      rocsparse_mat_descr descr,
                                      const rocsparse_double_complex *coo_val,
                                      const rocsparse_int *coo_row_ind,
                                      const rocsparse_int *coo_col_ind,
                                      rocsparse_double_complex *A,
                                      rocsparse_int ld);

/**
 * Sets `p[i] = i` for each `i` below `n`. This is what a sort's `perm` should hold at first.
 */
rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle, rocsparse_int n, rocsparse_int *p);

/**
 * Sets `p[i] = i` for each `i` below `n`, in 32- or 64-bit indices.
 */
rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle,
                                                    int64_t n,
                                                    void *p,
                                                    rocsparse_indextype indextype);

/**
 * Sets `q[p[i] - base] = i + base` for each `i` below `n`. The arrays must not overlap. An entry out of range is
 * skipped and gives `invalid_value`: at once on the CPU, from the next wait on a GPU.
 */
rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle,
                                               rocsparse_int n,
                                               const rocsparse_int *p,
                                               rocsparse_int *q,
                                               rocsparse_index_base base);

/**
 * The bytes of `temp_buffer` that `rocsparse_csrsort` needs. No array is read.
 */
rocsparse_status rocsparse_csrsort_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int n,
                                               rocsparse_int nnz,
                                               const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind,
                                               size_t *buffer_size);

/**
 * Sorts the column indices within each row, in place. Equal indices keep their order. `perm`, unless null, is
 * reordered with them: fill it with the identity first, and afterwards gather the values through it.
 * Offsets that decrease or pass `nnz` give `invalid_value`, and nothing changes.
 */
rocsparse_status rocsparse_csrsort(rocsparse_handle handle,
                                   rocsparse_int m,
                                   rocsparse_int n,
                                   rocsparse_int nnz,
                                   rocsparse_mat_descr descr,
                                   const rocsparse_int *csr_row_ptr,
                                   rocsparse_int *csr_col_ind,
                                   rocsparse_int *perm,
                                   void *temp_buffer);

/**
 * The bytes of `temp_buffer` that `rocsparse_cscsort` needs. No array is read.
 */
rocsparse_status rocsparse_cscsort_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int n,
                                               rocsparse_int nnz,
                                               const rocsparse_int *csc_col_ptr,
                                               const rocsparse_int *csc_row_ind,
                                               size_t *buffer_size);

/**
 * As `rocsparse_csrsort`, for the row indices within each column.
 */
rocsparse_status rocsparse_cscsort(rocsparse_handle handle,
                                   rocsparse_int m,
                                   rocsparse_int n,
                                   rocsparse_int nnz,
                                   rocsparse_mat_descr descr,
                                   const rocsparse_int *csc_col_ptr,
                                   rocsparse_int *csc_row_ind,
                                   rocsparse_int *perm,
                                   void *temp_buffer);

/**
 * The bytes of `temp_buffer` that either COO sort needs. No array is read.
 */
rocsparse_status rocsparse_coosort_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int n,
                                               rocsparse_int nnz,
                                               const rocsparse_int *coo_row_ind,
                                               const rocsparse_int *coo_col_ind,
                                               size_t *buffer_size);

/**
 * Sorts triplets by row and then by column, in place, in either base. Repeated entries keep their order.
 * `perm`, unless null, is reordered with them. A row below 0 or above `m` gives `invalid_value`, and nothing changes.
 */
rocsparse_status rocsparse_coosort_by_row(rocsparse_handle handle,
                                          rocsparse_int m,
                                          rocsparse_int n,
                                          rocsparse_int nnz,
                                          rocsparse_int *coo_row_ind,
                                          rocsparse_int *coo_col_ind,
                                          rocsparse_int *perm,
                                          void *temp_buffer);

/**
 * As `rocsparse_coosort_by_row`, by column and then by row.
 */
rocsparse_status rocsparse_coosort_by_column(rocsparse_handle handle,
                                             rocsparse_int m,
                                             rocsparse_int n,
                                             rocsparse_int nnz,
                                             rocsparse_int *coo_row_ind,
                                             rocsparse_int *coo_col_ind,
                                             rocsparse_int *perm,
                                             void *temp_buffer);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_CONVERSION_H */
