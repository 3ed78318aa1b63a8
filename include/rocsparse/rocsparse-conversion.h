/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_CONVERSION_H
#define ROCSPARSE_ROCSPARSE_CONVERSION_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Converts sorted row indices to the `m + 1` row offsets of CSR. Row indices that are unsorted or out of range
 * give `invalid_value`. The CPU reports that at once, and a GPU reports it from the next call that waits for the
 * stream.
 */
rocsparse_status rocsparse_coo2csr(rocsparse_handle handle,
                                   const rocsparse_int *coo_row_ind,
                                   rocsparse_int nnz,
                                   rocsparse_int m,
                                   rocsparse_int *csr_row_ptr,
                                   rocsparse_index_base idx_base);

/**
 * Converts the row offsets of CSR to a row index for each entry. Offsets that decrease or point past `nnz` give
 * `invalid_value`. The CPU reports that at once, and a GPU reports it from the next call that waits for the
 * stream.
 */
rocsparse_status rocsparse_csr2coo(rocsparse_handle handle,
                                   const rocsparse_int *csr_row_ptr,
                                   rocsparse_int nnz,
                                   rocsparse_int m,
                                   rocsparse_int *coo_row_ind,
                                   rocsparse_index_base idx_base);

/**
 * Returns the size in bytes of the `temp_buffer` that `rocsparse_scsr2csc` needs, in any value type. This call
 * reads no array.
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
 * Converts CSR to CSC, which is the same as transposing the matrix. The rows may be unsorted. The columns come out
 * sorted, and repeated entries keep their order. No value is conjugated. With `rocsparse_action_symbolic`, the
 * call ignores the values. The outputs must not overlap the inputs. A bad offset or index gives `invalid_value`,
 * and nothing is written.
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
 * Counts the nonzeros in each row or each column of the column-major matrix `A`. It also writes their total to
 * host or device memory, as the pointer mode says.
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
 * Converts the nonzeros of the column-major matrix `A` to sorted CSR. `nnz_per_rows` must hold the counts that
 * `rocsparse_snnz` gives. A wrong count gives `invalid_value`.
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
 * Converts the nonzeros of the column-major matrix `A` to sorted CSC. `nnz_per_columns` must hold the counts that
 * `rocsparse_snnz` gives. A wrong count gives `invalid_value`.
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
 * Converts the nonzeros of the column-major matrix `A` to sorted COO. `nnz_per_rows` must hold the counts that
 * `rocsparse_snnz` gives. A wrong count gives `invalid_value`.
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
 * Writes a CSR matrix into the column-major matrix `A`, and sets the other elements to zero. The padding between
 * the columns is not written. If entries are repeated, `A` gets the last one. An index that is out of range gives
 * `invalid_value`.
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
 * Writes a CSC matrix into the column-major matrix `A`, and sets the other elements to zero. The padding between
 * the columns is not written. If entries are repeated, `A` gets the last one. An index that is out of range gives
 * `invalid_value`.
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
 * Writes a COO matrix into the column-major matrix `A`, and sets the other elements to zero. The padding between
 * the columns is not written. If entries are repeated, `A` gets the last one. An index that is out of range gives
 * `invalid_value`.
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
 * Sets `p[i] = i` for each `i` below `n`. Use it to fill `perm` before a sort.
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
 * Sets `q[p[i] - base] = i + base` for each `i` below `n`. The arrays must not overlap. An entry of `p` that is
 * out of range is skipped, and gives `invalid_value`. The CPU reports that at once, and a GPU reports it from the
 * next call that waits for the stream.
 */
rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle,
                                               rocsparse_int n,
                                               const rocsparse_int *p,
                                               rocsparse_int *q,
                                               rocsparse_index_base base);

/**
 * Returns the size in bytes of the `temp_buffer` that `rocsparse_csrsort` needs. This call reads no array.
 */
rocsparse_status rocsparse_csrsort_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int n,
                                               rocsparse_int nnz,
                                               const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind,
                                               size_t *buffer_size);

/**
 * Sorts the column indices within each row, in place. Equal indices keep their order. If `perm` is not null, it is
 * reordered in the same way. To sort the values too, fill `perm` with the identity first, and afterwards gather
 * the values with it. Offsets that decrease or point past `nnz` give `invalid_value`, and nothing changes.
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
 * Returns the size in bytes of the `temp_buffer` that `rocsparse_cscsort` needs. This call reads no array.
 */
rocsparse_status rocsparse_cscsort_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int n,
                                               rocsparse_int nnz,
                                               const rocsparse_int *csc_col_ptr,
                                               const rocsparse_int *csc_row_ind,
                                               size_t *buffer_size);

/**
 * Sorts the row indices within each column, as `rocsparse_csrsort` does for CSR.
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
 * Returns the size in bytes of the `temp_buffer` that either COO sort needs. This call reads no array.
 */
rocsparse_status rocsparse_coosort_buffer_size(rocsparse_handle handle,
                                               rocsparse_int m,
                                               rocsparse_int n,
                                               rocsparse_int nnz,
                                               const rocsparse_int *coo_row_ind,
                                               const rocsparse_int *coo_col_ind,
                                               size_t *buffer_size);

/**
 * Sorts the indices of a COO matrix by row and then by column, in place. They may be zero-based or one-based.
 * Repeated entries keep their order. If `perm` is not null, it is reordered in the same way. A row index that is
 * below 0 or above `m` gives `invalid_value`, and nothing changes.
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
 * Works like `rocsparse_coosort_by_row`, but sorts by column and then by row.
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
