/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_AUXILIARY_H
#define ROCSPARSE_ROCSPARSE_AUXILIARY_H

#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Turns on the main debug switch. This also turns on the recording and the printing of refused calls.
 */
void rocsparse_enable_debug(void);

/**
 * Turns off what `rocsparse_enable_debug` turns on.
 */
void rocsparse_disable_debug(void);

/**
 * Returns 1 if the main debug switch is on, and otherwise 0.
 */
int rocsparse_state_debug(void);

/**
 * Turns on the switch for verbose debugging. This also turns on the printing of the refused calls that are
 * recorded.
 */
void rocsparse_enable_debug_verbose(void);

/**
 * Turns off what `rocsparse_enable_debug_verbose` turns on.
 */
void rocsparse_disable_debug_verbose(void);

/**
 * Returns 1 if the switch for verbose debugging is on, and otherwise 0.
 */
int rocsparse_state_debug_verbose(void);

/**
 * Makes the library print each refused call to stderr, and record the latest one for `rocsparse_argdescr_create`.
 */
void rocsparse_enable_debug_arguments(void);

/**
 * Turns off what `rocsparse_enable_debug_arguments` turns on.
 */
void rocsparse_disable_debug_arguments(void);

/**
 * Returns 1 if the recording of refused calls is on, and otherwise 0.
 */
int rocsparse_state_debug_arguments(void);

/**
 * Makes the library print each refused call to stderr, for as long as the recording of refused calls is also on.
 */
void rocsparse_enable_debug_arguments_verbose(void);

/**
 * Turns off what `rocsparse_enable_debug_arguments_verbose` turns on.
 */
void rocsparse_disable_debug_arguments_verbose(void);

/**
 * Returns 1 if the printing of refused calls is on, and otherwise 0.
 */
int rocsparse_state_debug_arguments_verbose(void);

/**
 * Turns on rocSPARSE's switch for checking kernel launches. It has no effect, because anysparse always checks
 * them.
 */
void rocsparse_enable_debug_kernel_launch(void);

/**
 * Turns off what `rocsparse_enable_debug_kernel_launch` turns on.
 */
void rocsparse_disable_debug_kernel_launch(void);

/**
 * Returns 1 if the switch for checking kernel launches is on, and otherwise 0.
 */
int rocsparse_state_debug_kernel_launch(void);

/**
 * Turns on rocSPARSE's switch for host assertions. It has no effect, because anysparse always checks them.
 */
void rocsparse_enable_debug_force_host_assert(void);

/**
 * Turns off what `rocsparse_enable_debug_force_host_assert` turns on.
 */
void rocsparse_disable_debug_force_host_assert(void);

/**
 * Returns 1 if the switch for host assertions is on, and otherwise 0.
 */
int rocsparse_state_debug_force_host_assert(void);

/**
 * Turns on rocSPARSE's switch for warnings. It has no effect, because anysparse has no such warnings to print.
 */
void rocsparse_enable_debug_warnings(void);

/**
 * Turns off what `rocsparse_enable_debug_warnings` turns on.
 */
void rocsparse_disable_debug_warnings(void);

/**
 * Turns on rocSPARSE's switch for marking calls in AMD's profiler. It has no effect in anysparse. To trace calls,
 * set `ROCSPARSE_LAYER=1` instead.
 */
void rocsparse_enable_roctx(void);

/**
 * Turns off what `rocsparse_enable_roctx` turns on.
 */
void rocsparse_disable_roctx(void);

/**
 * Returns 1 if the switch for marking calls in AMD's profiler is on, and otherwise 0.
 */
int rocsparse_state_roctx(void);

/**
 * Gives a pointer to the record of the latest refused call. The library updates that record only after you call
 * `rocsparse_enable_debug_arguments`, and all threads share it. rocSPARSE exports the `argdescr` calls too, but
 * does not declare them in a header.
 */
rocsparse_status rocsparse_argdescr_create(void **argdescr);

/**
 * Does nothing, because the process has a single record, which is never freed.
 */
rocsparse_status rocsparse_argdescr_free(void *_argdescr);

/**
 * Gives the name of the refused argument, or an empty string if no single argument was at fault.
 */
rocsparse_status rocsparse_argdescr_get_name(const void *argdescr, const char **result);

/**
 * Gives the position of the refused argument, counted from 0, or -1 if no single argument was at fault.
 */
rocsparse_status rocsparse_argdescr_get_index(const void *argdescr, int *result);

/**
 * Gives the status that the refused call returned.
 */
rocsparse_status rocsparse_argdescr_get_status(const void *argdescr, rocsparse_status *result);

/**
 * Gives the message that says why the call was refused.
 */
rocsparse_status rocsparse_argdescr_get_msg(const void *argdescr, const char **result);

/**
 * Gives the name of the refused call.
 */
rocsparse_status rocsparse_argdescr_get_function_name(const void *argdescr, const char **result);

/**
 * Always gives 0, because anysparse does not record a source line.
 */
rocsparse_status rocsparse_argdescr_get_function_line(const void *argdescr, int *result);

/**
 * Always gives 0 instead of a process ID, as rocSPARSE does.
 */
rocsparse_status rocsparse_argdescr_get_pid(const void *argdescr, int64_t *result);

/**
 * Always gives 0 instead of a thread ID, as rocSPARSE does.
 */
rocsparse_status rocsparse_argdescr_get_tid(const void *argdescr, int64_t *result);

/**
 * Creates a descriptor for a dense matrix. `order` says whether the matrix is row-major or column-major, and `ld`
 * is the number of elements from the start of one row or column to the start of the next.
 */
rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr *descr,
                                              int64_t rows,
                                              int64_t cols,
                                              int64_t ld,
                                              void *values,
                                              rocsparse_datatype data_type,
                                              rocsparse_order order);

rocsparse_status rocsparse_create_const_dnmat_descr(rocsparse_const_dnmat_descr *descr,
                                                    int64_t rows,
                                                    int64_t cols,
                                                    int64_t ld,
                                                    const void *values,
                                                    rocsparse_datatype data_type,
                                                    rocsparse_order order);

/**
 * Frees the descriptor, but not the array that it points to.
 */
rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr);

/**
 * Gives the fields of a dense matrix descriptor. For a read-only descriptor, use the call with `const` in its
 * name, because the other call gives null for the array.
 */
rocsparse_status rocsparse_dnmat_get(rocsparse_dnmat_descr descr,
                                     int64_t *rows,
                                     int64_t *cols,
                                     int64_t *ld,
                                     void **values,
                                     rocsparse_datatype *data_type,
                                     rocsparse_order *order);

rocsparse_status rocsparse_const_dnmat_get(rocsparse_const_dnmat_descr descr,
                                           int64_t *rows,
                                           int64_t *cols,
                                           int64_t *ld,
                                           const void **values,
                                           rocsparse_datatype *data_type,
                                           rocsparse_order *order);

/**
 * Gives the pointer to the values. For a read-only descriptor, use the call with `const` in its name, because the
 * other call gives null.
 */
rocsparse_status rocsparse_dnmat_get_values(rocsparse_dnmat_descr descr, void **values);

rocsparse_status rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr, const void **values);

/**
 * Makes the descriptor point to another array of values.
 */
rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr, void *values);

/**
 * Gives the number of matrices in the batch, and the number of elements from the start of one to the start of the
 * next.
 */
rocsparse_status rocsparse_dnmat_get_strided_batch(rocsparse_const_dnmat_descr descr,
                                                   rocsparse_int *batch_count,
                                                   int64_t *batch_stride);

/**
 * Makes the descriptor stand for a batch of matrices that start `batch_stride` elements apart. The matrices must
 * not overlap.
 */
rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                   rocsparse_int batch_count,
                                                   int64_t batch_stride);

/**
 * Creates a handle that uses the null stream and host pointer mode. The call fails if an `ANYSPARSE_` environment
 * variable has an invalid value. The handle behaves as in ROCm 7, or as in ROCm 6 if the program has loaded
 * `libamdhip64.so.6`.
 */
rocsparse_status rocsparse_create_handle(rocsparse_handle *handle);

/**
 * Frees a handle. Work that was already queued through the handle still runs.
 */
rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle);

/**
 * Sets the stream that later calls on this handle use. On an NVIDIA GPU, the stream is a `cudaStream_t`.
 */
rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream);

/**
 * Gives the handle's stream.
 */
rocsparse_status rocsparse_get_stream(rocsparse_handle handle, hipStream_t *stream);

/**
 * Sets whether scalar arguments and scalar results are in host memory, or on the same device as the arrays.
 */
rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle, rocsparse_pointer_mode pointer_mode);

/**
 * Gives the handle's pointer mode.
 */
rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle, rocsparse_pointer_mode *pointer_mode);

/**
 * Gives the version of rocSPARSE that the handle behaves as, encoded as `100000 * major + 100 * minor + patch`.
 */
rocsparse_status rocsparse_get_version(rocsparse_handle handle, int *version);

/**
 * Writes the string "anysparse" to `rev`, which must have room for 12 bytes.
 */
rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char *rev);

/**
 * Waits for the handle's stream. If earlier work on a GPU or in a graph skipped an invalid index, the call returns
 * `invalid_value`. It reports that error only once. This call is an anysparse extension.
 */
rocsparse_status anysparse_synchronize(rocsparse_handle handle);

/**
 * Creates an empty hybrid (HYB) matrix. Fill it with a conversion such as `rocsparse_scsr2hyb`.
 */
rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat *hyb);

/**
 * Copies the hybrid matrix `src` to `dest`, which must be empty or have the same shape and value type.
 */
rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest, rocsparse_hyb_mat src);

/**
 * Frees a hybrid matrix and its arrays.
 */
rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb);

/**
 * Creates the `info` object that `rocsparse_scsrcolor` takes.
 */
rocsparse_status rocsparse_create_color_info(rocsparse_color_info *info);

/**
 * Only checks its arguments, because the `info` object of a colouring holds no data to copy.
 */
rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest, rocsparse_color_info src);

/**
 * Frees the `info` object of a colouring. `info` may be null.
 */
rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info);

/**
 * Creates a descriptor that holds the properties of a matrix. At first the matrix type is general, the storage
 * mode is sorted, the index base is zero, the fill mode is lower, and the diagonal type is non-unit.
 */
rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr *descr);

/**
 * Copies the properties in `src` to `dest`.
 */
rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest, rocsparse_mat_descr src);

/**
 * Frees the descriptor. `descr` may be null.
 */
rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr);

/**
 * Sets the index base.
 */
rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr, rocsparse_index_base base);

/**
 * Returns the index base. If `descr` is null, it returns `rocsparse_index_base_zero`.
 */
rocsparse_index_base rocsparse_get_mat_index_base(rocsparse_mat_descr descr);

/**
 * Sets the matrix type.
 */
rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr, rocsparse_matrix_type matrix_type);

/**
 * Returns the matrix type. If `descr` is null, it returns `rocsparse_matrix_type_general`.
 */
rocsparse_matrix_type rocsparse_get_mat_type(rocsparse_mat_descr descr);

/**
 * Sets the fill mode, which says which triangle of the matrix a triangular solve reads.
 */
rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr, rocsparse_fill_mode fill_mode);

/**
 * Returns the fill mode. If `descr` is null, it returns `rocsparse_fill_mode_lower`.
 */
rocsparse_fill_mode rocsparse_get_mat_fill_mode(rocsparse_mat_descr descr);

/**
 * Sets the diagonal type.
 */
rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr, rocsparse_diag_type diag_type);

/**
 * Returns the diagonal type. If `descr` is null, it returns `rocsparse_diag_type_non_unit`.
 */
rocsparse_diag_type rocsparse_get_mat_diag_type(rocsparse_mat_descr descr);

/**
 * Sets the storage mode.
 */
rocsparse_status rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr, rocsparse_storage_mode storage_mode);

/**
 * Returns the storage mode. If `descr` is null, it returns `rocsparse_storage_mode_sorted`.
 */
rocsparse_storage_mode rocsparse_get_mat_storage_mode(rocsparse_mat_descr descr);

/**
 * Creates an empty `info` object, in which the analysis calls store their results.
 */
rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *info);

/**
 * Replaces the analyses in `dest` with copies of those in `src`. As in rocSPARSE, if both objects hold an analysis
 * for `rocsparse_scsrmv`, the two analysed matrices must have the same sizes.
 */
rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest, rocsparse_mat_info src);

/**
 * Frees the `info` object and the analyses that it holds. `info` may be null.
 */
rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info);

/**
 * Creates a descriptor for a COO matrix. Like every descriptor, it points to your arrays, and does not copy or own
 * them. The call with `const` in its name creates a read-only descriptor, which cannot be used as an output.
 */
rocsparse_status rocsparse_create_coo_descr(rocsparse_spmat_descr *descr,
                                            int64_t rows,
                                            int64_t cols,
                                            int64_t nnz,
                                            void *coo_row_ind,
                                            void *coo_col_ind,
                                            void *coo_val,
                                            rocsparse_indextype idx_type,
                                            rocsparse_index_base idx_base,
                                            rocsparse_datatype data_type);

rocsparse_status rocsparse_create_const_coo_descr(rocsparse_const_spmat_descr *descr,
                                                  int64_t rows,
                                                  int64_t cols,
                                                  int64_t nnz,
                                                  const void *coo_row_ind,
                                                  const void *coo_col_ind,
                                                  const void *coo_val,
                                                  rocsparse_indextype idx_type,
                                                  rocsparse_index_base idx_base,
                                                  rocsparse_datatype data_type);

/**
 * Creates a descriptor for a COO matrix with interleaved indices. `coo_ind` holds the row and the column of the
 * first entry, then those of the second, and so on.
 */
rocsparse_status rocsparse_create_coo_aos_descr(rocsparse_spmat_descr *descr,
                                                int64_t rows,
                                                int64_t cols,
                                                int64_t nnz,
                                                void *coo_ind,
                                                void *coo_val,
                                                rocsparse_indextype idx_type,
                                                rocsparse_index_base idx_base,
                                                rocsparse_datatype data_type);

/**
 * Creates a descriptor for a CSR matrix. `rocsparse_create_csr_descr_SWDEV_453599` is a variant for hipSPARSE,
 * which accepts a null `csr_row_ptr` if `nnz` is 0.
 */
rocsparse_status rocsparse_create_csr_descr(rocsparse_spmat_descr *descr,
                                            int64_t rows,
                                            int64_t cols,
                                            int64_t nnz,
                                            void *csr_row_ptr,
                                            void *csr_col_ind,
                                            void *csr_val,
                                            rocsparse_indextype row_ptr_type,
                                            rocsparse_indextype col_ind_type,
                                            rocsparse_index_base idx_base,
                                            rocsparse_datatype data_type);

rocsparse_status rocsparse_create_const_csr_descr(rocsparse_const_spmat_descr *descr,
                                                  int64_t rows,
                                                  int64_t cols,
                                                  int64_t nnz,
                                                  const void *csr_row_ptr,
                                                  const void *csr_col_ind,
                                                  const void *csr_val,
                                                  rocsparse_indextype row_ptr_type,
                                                  rocsparse_indextype col_ind_type,
                                                  rocsparse_index_base idx_base,
                                                  rocsparse_datatype data_type);

rocsparse_status rocsparse_create_csr_descr_SWDEV_453599(rocsparse_spmat_descr *descr,
                                                         int64_t rows,
                                                         int64_t cols,
                                                         int64_t nnz,
                                                         void *csr_row_ptr,
                                                         void *csr_col_ind,
                                                         void *csr_val,
                                                         rocsparse_indextype row_ptr_type,
                                                         rocsparse_indextype col_ind_type,
                                                         rocsparse_index_base idx_base,
                                                         rocsparse_datatype data_type);

/**
 * Creates a descriptor for a CSC matrix.
 */
rocsparse_status rocsparse_create_csc_descr(rocsparse_spmat_descr *descr,
                                            int64_t rows,
                                            int64_t cols,
                                            int64_t nnz,
                                            void *csc_col_ptr,
                                            void *csc_row_ind,
                                            void *csc_val,
                                            rocsparse_indextype col_ptr_type,
                                            rocsparse_indextype row_ind_type,
                                            rocsparse_index_base idx_base,
                                            rocsparse_datatype data_type);

rocsparse_status rocsparse_create_const_csc_descr(rocsparse_const_spmat_descr *descr,
                                                  int64_t rows,
                                                  int64_t cols,
                                                  int64_t nnz,
                                                  const void *csc_col_ptr,
                                                  const void *csc_row_ind,
                                                  const void *csc_val,
                                                  rocsparse_indextype col_ptr_type,
                                                  rocsparse_indextype row_ind_type,
                                                  rocsparse_index_base idx_base,
                                                  rocsparse_datatype data_type);

/**
 * Creates a descriptor for a BSR matrix, whose blocks are square. `mb`, `nb` and `nnzb` are counted in blocks.
 */
rocsparse_status rocsparse_create_bsr_descr(rocsparse_spmat_descr *descr,
                                            int64_t mb,
                                            int64_t nb,
                                            int64_t nnzb,
                                            rocsparse_direction block_dir,
                                            int64_t block_dim,
                                            void *bsr_row_ptr,
                                            void *bsr_col_ind,
                                            void *bsr_val,
                                            rocsparse_indextype row_ptr_type,
                                            rocsparse_indextype col_ind_type,
                                            rocsparse_index_base idx_base,
                                            rocsparse_datatype data_type);

/**
 * Creates a descriptor for an ELL matrix, which has `ell_width` slots for entries in each row. Slot `k` of row `i`
 * is element `k * rows + i` of the arrays. An index of -1 marks an unused slot.
 */
rocsparse_status rocsparse_create_ell_descr(rocsparse_spmat_descr *descr,
                                            int64_t rows,
                                            int64_t cols,
                                            void *ell_col_ind,
                                            void *ell_val,
                                            int64_t ell_width,
                                            rocsparse_indextype idx_type,
                                            rocsparse_index_base idx_base,
                                            rocsparse_datatype data_type);

/**
 * Creates a descriptor for a blocked ELL matrix.
 */
rocsparse_status rocsparse_create_bell_descr(rocsparse_spmat_descr *descr,
                                             int64_t rows,
                                             int64_t cols,
                                             rocsparse_direction ell_block_dir,
                                             int64_t ell_block_dim,
                                             int64_t ell_cols,
                                             void *ell_col_ind,
                                             void *ell_val,
                                             rocsparse_indextype idx_type,
                                             rocsparse_index_base idx_base,
                                             rocsparse_datatype data_type);

rocsparse_status rocsparse_create_const_bell_descr(rocsparse_const_spmat_descr *descr,
                                                   int64_t rows,
                                                   int64_t cols,
                                                   rocsparse_direction ell_block_dir,
                                                   int64_t ell_block_dim,
                                                   int64_t ell_cols,
                                                   const void *ell_col_ind,
                                                   const void *ell_val,
                                                   rocsparse_indextype idx_type,
                                                   rocsparse_index_base idx_base,
                                                   rocsparse_datatype data_type);

/**
 * Creates a descriptor for a sliced ELL matrix, for use with `rocsparse_v2_spmv`. Slot `k` of row `i` is at
 * position `sell_slice_offsets[i / sell_slice_size] - idx_base + k * sell_slice_size + i % sell_slice_size` of the
 * arrays. An index below the index base marks an unused slot. `sell_colval_size` is the number of all slots, and
 * `nnz` is the number of those that are used.
 */
rocsparse_status rocsparse_create_sell_descr(rocsparse_spmat_descr *descr,
                                             int64_t rows,
                                             int64_t cols,
                                             int64_t nnz,
                                             int64_t sell_slice_size,
                                             int64_t sell_colval_size,
                                             void *sell_slice_offsets,
                                             void *sell_col_ind,
                                             void *sell_val,
                                             rocsparse_indextype sell_slice_offsets_type,
                                             rocsparse_indextype sell_col_ind_type,
                                             rocsparse_index_base idx_base,
                                             rocsparse_datatype data_type);

rocsparse_status rocsparse_create_const_sell_descr(rocsparse_const_spmat_descr *descr,
                                                   int64_t rows,
                                                   int64_t cols,
                                                   int64_t nnz,
                                                   int64_t sell_slice_size,
                                                   int64_t sell_colval_size,
                                                   const void *sell_slice_offsets,
                                                   const void *sell_col_ind,
                                                   const void *sell_val,
                                                   rocsparse_indextype sell_slice_offsets_type,
                                                   rocsparse_indextype sell_col_ind_type,
                                                   rocsparse_index_base idx_base,
                                                   rocsparse_datatype data_type);

/**
 * Frees the descriptor and the analyses that it holds, but not the arrays that it points to.
 */
rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr);

/**
 * Makes a COO descriptor point to other arrays, and discards its analyses.
 */
rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr,
                                            void *coo_row_ind,
                                            void *coo_col_ind,
                                            void *coo_val);

/**
 * Makes a COO-AoS descriptor point to other arrays, and discards its analyses.
 */
rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr, void *coo_ind, void *coo_val);

/**
 * Makes a CSR descriptor point to other arrays, and discards its analyses. If the matrix has no entries, the
 * indices and values may be null, but the offsets may not.
 */
rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr,
                                            void *csr_row_ptr,
                                            void *csr_col_ind,
                                            void *csr_val);

/**
 * Makes a CSC descriptor point to other arrays, and discards its analyses. If the matrix has no entries, the
 * indices and values may be null, but the offsets may not.
 */
rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr,
                                            void *csc_col_ptr,
                                            void *csc_row_ind,
                                            void *csc_val);

/**
 * Makes a BSR descriptor point to other arrays, and discards its analyses. If the matrix has no entries, the
 * indices and values may be null, but the offsets may not.
 */
rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr,
                                            void *bsr_row_ptr,
                                            void *bsr_col_ind,
                                            void *bsr_val);

/**
 * Makes an ELL descriptor point to other arrays, and discards its analyses.
 */
rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr, void *ell_col_ind, void *ell_val);

/**
 * Gives the numbers of rows, columns and entries, as they were set. For BSR, all three are counted in blocks. For
 * blocked ELL, `nnz` is 0.
 */
rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr,
                                          int64_t *rows,
                                          int64_t *cols,
                                          int64_t *nnz);

/**
 * Gives the format.
 */
rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr, rocsparse_format *format);

/**
 * Gives the index base.
 */
rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr, rocsparse_index_base *idx_base);

/**
 * Gives the pointer to the values. For a read-only descriptor, use the call with `const` in its name, because the
 * other call gives null.
 */
rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr, void **values);

rocsparse_status rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr, const void **values);

/**
 * Makes the descriptor point to another array of values. The descriptor keeps its analyses.
 */
rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr, void *values);

/**
 * Gives the number of stored values. That number includes padding, and every element of each block.
 */
rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr descr, int64_t *nnz);

/**
 * Sets the number of entries, or for BSR the number of blocks. For ELL and blocked ELL, the call returns
 * `invalid_value`.
 */
rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz);

/**
 * Gives the number of matrices in the batch.
 */
rocsparse_status rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr, rocsparse_int *batch_count);

/**
 * Sets the number of matrices in the batch, and leaves the strides unchanged.
 */
rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count);

/**
 * Makes the descriptor stand for a batch of COO matrices whose arrays start `batch_stride` elements apart.
 */
rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                 rocsparse_int batch_count,
                                                 int64_t batch_stride);

/**
 * Makes the descriptor stand for a batch of CSR matrices. The strides are counted in elements. A stride of 0 makes
 * all the matrices use the same array.
 */
rocsparse_status rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr,
                                                 rocsparse_int batch_count,
                                                 int64_t offsets_batch_stride,
                                                 int64_t columns_values_batch_stride);

/**
 * Makes the descriptor stand for a batch of CSC matrices. The strides are counted in elements. A stride of 0 makes
 * all the matrices use the same array.
 */
rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr,
                                                 rocsparse_int batch_count,
                                                 int64_t offsets_batch_stride,
                                                 int64_t rows_values_batch_stride);

/**
 * Copies one property of the matrix to `data`. `data` points to an enum of that property's type, and `data_size`
 * is the size of that enum in bytes.
 */
rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                               rocsparse_spmat_attribute attribute,
                                               void *data,
                                               size_t data_size);

/**
 * Sets one property of the matrix from `data`. `data` points to an enum of that property's type, and `data_size`
 * is the size of that enum in bytes.
 */
rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                               rocsparse_spmat_attribute attribute,
                                               const void *data,
                                               size_t data_size);

/**
 * Gives the fields of a COO descriptor. For a read-only descriptor, use the call with `const` in its name, because
 * the other call gives null for the arrays.
 */
rocsparse_status rocsparse_coo_get(rocsparse_spmat_descr descr,
                                   int64_t *rows,
                                   int64_t *cols,
                                   int64_t *nnz,
                                   void **coo_row_ind,
                                   void **coo_col_ind,
                                   void **coo_val,
                                   rocsparse_indextype *idx_type,
                                   rocsparse_index_base *idx_base,
                                   rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_coo_get(rocsparse_const_spmat_descr descr,
                                         int64_t *rows,
                                         int64_t *cols,
                                         int64_t *nnz,
                                         const void **coo_row_ind,
                                         const void **coo_col_ind,
                                         const void **coo_val,
                                         rocsparse_indextype *idx_type,
                                         rocsparse_index_base *idx_base,
                                         rocsparse_datatype *data_type);

/**
 * Gives the fields of a COO-AoS descriptor. For a read-only descriptor, use the call with `const` in its name,
 * because the other call gives null for the arrays.
 */
rocsparse_status rocsparse_coo_aos_get(rocsparse_spmat_descr descr,
                                       int64_t *rows,
                                       int64_t *cols,
                                       int64_t *nnz,
                                       void **coo_ind,
                                       void **coo_val,
                                       rocsparse_indextype *idx_type,
                                       rocsparse_index_base *idx_base,
                                       rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_coo_aos_get(rocsparse_const_spmat_descr descr,
                                             int64_t *rows,
                                             int64_t *cols,
                                             int64_t *nnz,
                                             const void **coo_ind,
                                             const void **coo_val,
                                             rocsparse_indextype *idx_type,
                                             rocsparse_index_base *idx_base,
                                             rocsparse_datatype *data_type);

/**
 * Gives the fields of a CSR descriptor. For a read-only descriptor, use the call with `const` in its name, because
 * the other call gives null for the arrays.
 */
rocsparse_status rocsparse_csr_get(rocsparse_spmat_descr descr,
                                   int64_t *rows,
                                   int64_t *cols,
                                   int64_t *nnz,
                                   void **csr_row_ptr,
                                   void **csr_col_ind,
                                   void **csr_val,
                                   rocsparse_indextype *row_ptr_type,
                                   rocsparse_indextype *col_ind_type,
                                   rocsparse_index_base *idx_base,
                                   rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_csr_get(rocsparse_const_spmat_descr descr,
                                         int64_t *rows,
                                         int64_t *cols,
                                         int64_t *nnz,
                                         const void **csr_row_ptr,
                                         const void **csr_col_ind,
                                         const void **csr_val,
                                         rocsparse_indextype *row_ptr_type,
                                         rocsparse_indextype *col_ind_type,
                                         rocsparse_index_base *idx_base,
                                         rocsparse_datatype *data_type);

/**
 * Gives the fields of a CSC descriptor. For a read-only descriptor, use the call with `const` in its name, because
 * the other call gives null for the arrays.
 */
rocsparse_status rocsparse_csc_get(rocsparse_spmat_descr descr,
                                   int64_t *rows,
                                   int64_t *cols,
                                   int64_t *nnz,
                                   void **csc_col_ptr,
                                   void **csc_row_ind,
                                   void **csc_val,
                                   rocsparse_indextype *col_ptr_type,
                                   rocsparse_indextype *row_ind_type,
                                   rocsparse_index_base *idx_base,
                                   rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_csc_get(rocsparse_const_spmat_descr descr,
                                         int64_t *rows,
                                         int64_t *cols,
                                         int64_t *nnz,
                                         const void **csc_col_ptr,
                                         const void **csc_row_ind,
                                         const void **csc_val,
                                         rocsparse_indextype *col_ptr_type,
                                         rocsparse_indextype *row_ind_type,
                                         rocsparse_index_base *idx_base,
                                         rocsparse_datatype *data_type);

/**
 * Gives the fields of a BSR descriptor. For a read-only descriptor, use the call with `const` in its name, because
 * the other call gives null for the arrays.
 */
rocsparse_status rocsparse_bsr_get(rocsparse_spmat_descr descr,
                                   int64_t *mb,
                                   int64_t *nb,
                                   int64_t *nnzb,
                                   rocsparse_direction *block_dir,
                                   int64_t *block_dim,
                                   void **bsr_row_ptr,
                                   void **bsr_col_ind,
                                   void **bsr_val,
                                   rocsparse_indextype *row_ptr_type,
                                   rocsparse_indextype *col_ind_type,
                                   rocsparse_index_base *idx_base,
                                   rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_bsr_get(rocsparse_const_spmat_descr descr,
                                         int64_t *mb,
                                         int64_t *nb,
                                         int64_t *nnzb,
                                         rocsparse_direction *block_dir,
                                         int64_t *block_dim,
                                         const void **bsr_row_ptr,
                                         const void **bsr_col_ind,
                                         const void **bsr_val,
                                         rocsparse_indextype *row_ptr_type,
                                         rocsparse_indextype *col_ind_type,
                                         rocsparse_index_base *idx_base,
                                         rocsparse_datatype *data_type);

/**
 * Gives the fields of an ELL descriptor. For a read-only descriptor, use the call with `const` in its name,
 * because the other call gives null for the arrays.
 */
rocsparse_status rocsparse_ell_get(rocsparse_spmat_descr descr,
                                   int64_t *rows,
                                   int64_t *cols,
                                   void **ell_col_ind,
                                   void **ell_val,
                                   int64_t *ell_width,
                                   rocsparse_indextype *idx_type,
                                   rocsparse_index_base *idx_base,
                                   rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_ell_get(rocsparse_const_spmat_descr descr,
                                         int64_t *rows,
                                         int64_t *cols,
                                         const void **ell_col_ind,
                                         const void **ell_val,
                                         int64_t *ell_width,
                                         rocsparse_indextype *idx_type,
                                         rocsparse_index_base *idx_base,
                                         rocsparse_datatype *data_type);

/**
 * Gives the fields of a blocked ELL descriptor. For a read-only descriptor, use the call with `const` in its name,
 * because the other call gives null for the arrays.
 */
rocsparse_status rocsparse_bell_get(rocsparse_spmat_descr descr,
                                    int64_t *rows,
                                    int64_t *cols,
                                    rocsparse_direction *ell_block_dir,
                                    int64_t *ell_block_dim,
                                    int64_t *ell_cols,
                                    void **ell_col_ind,
                                    void **ell_val,
                                    rocsparse_indextype *idx_type,
                                    rocsparse_index_base *idx_base,
                                    rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_bell_get(rocsparse_const_spmat_descr descr,
                                          int64_t *rows,
                                          int64_t *cols,
                                          rocsparse_direction *ell_block_dir,
                                          int64_t *ell_block_dim,
                                          int64_t *ell_cols,
                                          const void **ell_col_ind,
                                          const void **ell_val,
                                          rocsparse_indextype *idx_type,
                                          rocsparse_index_base *idx_base,
                                          rocsparse_datatype *data_type);

/**
 * Gives the fields of a sliced ELL descriptor. For a read-only descriptor, use the call with `const` in its name,
 * because the other call gives null for the arrays.
 */
rocsparse_status rocsparse_sell_get(rocsparse_spmat_descr descr,
                                    int64_t *rows,
                                    int64_t *cols,
                                    int64_t *nnz,
                                    int64_t *sell_slice_size,
                                    int64_t *sell_colval_size,
                                    void **sell_slice_offsets,
                                    void **sell_col_ind,
                                    void **sell_val,
                                    rocsparse_indextype *sell_slice_offsets_type,
                                    rocsparse_indextype *sell_col_ind_type,
                                    rocsparse_index_base *idx_base,
                                    rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_sell_get(rocsparse_const_spmat_descr descr,
                                          int64_t *rows,
                                          int64_t *cols,
                                          int64_t *nnz,
                                          int64_t *sell_slice_size,
                                          int64_t *sell_colval_size,
                                          const void **sell_slice_offsets,
                                          const void **sell_col_ind,
                                          const void **sell_val,
                                          rocsparse_indextype *sell_slice_offsets_type,
                                          rocsparse_indextype *sell_col_ind_type,
                                          rocsparse_index_base *idx_base,
                                          rocsparse_datatype *data_type);

/**
 * Returns the name of the status's enumerator, as a static string.
 */
const char *rocsparse_get_status_name(rocsparse_status status);

/**
 * Returns a short explanation of the status, as a static string.
 */
const char *rocsparse_get_status_description(rocsparse_status status);

/**
 * Returns a message that says why the latest failed call on this thread failed. The message names the function,
 * the argument and its value. It is empty before the first failure, and stays valid until the next failure. This
 * call is an anysparse extension.
 */
const char *anysparse_last_error(void);

/**
 * Returns the message of the failed call that created `error`, which is the text that `anysparse_last_error` gave
 * for it. The string stays valid until you destroy `error`. If `error` is null, the call returns null.
 *
 * A call creates an error object only if it fails and its `rocsparse_error *` argument is not null.
 */
const char *rocsparse_error_get_message(rocsparse_error error);

/**
 * Frees an error object. `error` may be null.
 */
rocsparse_status rocsparse_destroy_error(rocsparse_error error);

/**
 * Creates a descriptor for a sparse vector of length `size` that has `nnz` entries. The descriptor points to your
 * arrays, and does not copy or own them.
 */
rocsparse_status rocsparse_create_spvec_descr(rocsparse_spvec_descr *descr,
                                              int64_t size,
                                              int64_t nnz,
                                              void *indices,
                                              void *values,
                                              rocsparse_indextype idx_type,
                                              rocsparse_index_base idx_base,
                                              rocsparse_datatype data_type);

rocsparse_status rocsparse_create_const_spvec_descr(rocsparse_const_spvec_descr *descr,
                                                    int64_t size,
                                                    int64_t nnz,
                                                    const void *indices,
                                                    const void *values,
                                                    rocsparse_indextype idx_type,
                                                    rocsparse_index_base idx_base,
                                                    rocsparse_datatype data_type);

/**
 * Frees the descriptor, but not the arrays that it points to.
 */
rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr descr);

/**
 * Gives the fields of a sparse vector descriptor. For a read-only descriptor, use the call with `const` in its
 * name, because the other call gives null for the arrays.
 */
rocsparse_status rocsparse_spvec_get(rocsparse_spvec_descr descr,
                                     int64_t *size,
                                     int64_t *nnz,
                                     void **indices,
                                     void **values,
                                     rocsparse_indextype *idx_type,
                                     rocsparse_index_base *idx_base,
                                     rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_spvec_get(rocsparse_const_spvec_descr descr,
                                           int64_t *size,
                                           int64_t *nnz,
                                           const void **indices,
                                           const void **values,
                                           rocsparse_indextype *idx_type,
                                           rocsparse_index_base *idx_base,
                                           rocsparse_datatype *data_type);

/**
 * Gives the index base.
 */
rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr, rocsparse_index_base *idx_base);

/**
 * Gives the pointer to the values. For a read-only descriptor, use the call with `const` in its name, because the
 * other call gives null.
 */
rocsparse_status rocsparse_spvec_get_values(rocsparse_spvec_descr descr, void **values);

rocsparse_status rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr, const void **values);

/**
 * Makes the descriptor point to another array of values.
 */
rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr, void *values);

/**
 * Creates a descriptor for a dense vector. The descriptor points to your array, and does not copy or own it.
 */
rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr *descr,
                                              int64_t size,
                                              void *values,
                                              rocsparse_datatype data_type);

rocsparse_status rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr *descr,
                                                    int64_t size,
                                                    const void *values,
                                                    rocsparse_datatype data_type);

/**
 * Frees the descriptor, but not the array that it points to.
 */
rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr);

/**
 * Gives the fields of a dense vector descriptor. For a read-only descriptor, use the call with `const` in its
 * name, because the other call gives null for the array.
 */
rocsparse_status rocsparse_dnvec_get(rocsparse_dnvec_descr descr,
                                     int64_t *size,
                                     void **values,
                                     rocsparse_datatype *data_type);

rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr descr,
                                           int64_t *size,
                                           const void **values,
                                           rocsparse_datatype *data_type);

/**
 * Gives the pointer to the values. For a read-only descriptor, use the call with `const` in its name, because the
 * other call gives null.
 */
rocsparse_status rocsparse_dnvec_get_values(rocsparse_dnvec_descr descr, void **values);

rocsparse_status rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr, const void **values);

/**
 * Makes the descriptor point to another array of values.
 */
rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void *values);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_AUXILIARY_H */
