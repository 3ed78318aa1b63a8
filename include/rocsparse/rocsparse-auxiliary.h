/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_AUXILIARY_H
#define ROCSPARSE_ROCSPARSE_AUXILIARY_H

#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Turns on debugging as a whole, and with it both switches on arguments.
 */
void rocsparse_enable_debug(void);

/**
 * Turns off what `rocsparse_enable_debug` turns on.
 */
void rocsparse_disable_debug(void);

/**
 * Gives 1 if that switch is on, else 0.
 */
int rocsparse_state_debug(void);

/**
 * Turns on verbose debugging, and with it the printing of refused arguments.
 */
void rocsparse_enable_debug_verbose(void);

/**
 * Turns off what `rocsparse_enable_debug_verbose` turns on.
 */
void rocsparse_disable_debug_verbose(void);

/**
 * Gives 1 if that switch is on, else 0.
 */
int rocsparse_state_debug_verbose(void);

/**
 * Turns on the recording and printing of refused arguments.
 */
void rocsparse_enable_debug_arguments(void);

/**
 * Turns off what `rocsparse_enable_debug_arguments` turns on.
 */
void rocsparse_disable_debug_arguments(void);

/**
 * Gives 1 if that switch is on, else 0.
 */
int rocsparse_state_debug_arguments(void);

/**
 * Turns on the printing, to stderr, of the refused arguments that are recorded.
 */
void rocsparse_enable_debug_arguments_verbose(void);

/**
 * Turns off what `rocsparse_enable_debug_arguments_verbose` turns on.
 */
void rocsparse_disable_debug_arguments_verbose(void);

/**
 * Gives 1 if that switch is on, else 0.
 */
int rocsparse_state_debug_arguments_verbose(void);

/**
 * Turns on rocSPARSE's switch for checking launches, which are always checked here.
 */
void rocsparse_enable_debug_kernel_launch(void);

/**
 * Turns off what `rocsparse_enable_debug_kernel_launch` turns on.
 */
void rocsparse_disable_debug_kernel_launch(void);

/**
 * Gives 1 if that switch is on, else 0.
 */
int rocsparse_state_debug_kernel_launch(void);

/**
 * Turns on rocSPARSE's switch for host assertions, which are always checked here.
 */
void rocsparse_enable_debug_force_host_assert(void);

/**
 * Turns off what `rocsparse_enable_debug_force_host_assert` turns on.
 */
void rocsparse_disable_debug_force_host_assert(void);

/**
 * Gives 1 if that switch is on, else 0.
 */
int rocsparse_state_debug_force_host_assert(void);

/**
 * Turns on rocSPARSE's switch for warnings, of which there are none here.
 */
void rocsparse_enable_debug_warnings(void);

/**
 * Turns off what `rocsparse_enable_debug_warnings` turns on.
 */
void rocsparse_disable_debug_warnings(void);

/**
 * Turns on rocSPARSE's switch for marking calls in AMD's profiler. Nothing is marked here; `ROCSPARSE_LAYER=1`
 * traces calls.
 */
void rocsparse_enable_roctx(void);

/**
 * Turns off what `rocsparse_enable_roctx` turns on.
 */
void rocsparse_disable_roctx(void);

/**
 * Gives 1 if that switch is on, else 0.
 */
int rocsparse_state_roctx(void);

/**
 * Gives the record of the latest refused call, which is kept while `rocsparse_enable_debug_arguments` is in force.
 * All threads share it. rocSPARSE exports the `argdescr` calls, but declares them in no header.
 */
rocsparse_status rocsparse_argdescr_create(void **argdescr);

/**
 * Does nothing, since the record belongs to the process.
 */
rocsparse_status rocsparse_argdescr_free(void *_argdescr);

/**
 * Gives the refused argument's name, or an empty string if no one argument was at fault.
 */
rocsparse_status rocsparse_argdescr_get_name(const void *argdescr, const char **result);

/**
 * Gives the refused argument's position, counted from 0, or -1.
 */
rocsparse_status rocsparse_argdescr_get_index(const void *argdescr, int *result);

/**
 * Gives the status of the refused call.
 */
rocsparse_status rocsparse_argdescr_get_status(const void *argdescr, rocsparse_status *result);

/**
 * Gives the reason for the refusal.
 */
rocsparse_status rocsparse_argdescr_get_msg(const void *argdescr, const char **result);

/**
 * Gives the name of the refused call.
 */
rocsparse_status rocsparse_argdescr_get_function_name(const void *argdescr, const char **result);

/**
 * Gives 0, since no source line is recorded.
 */
rocsparse_status rocsparse_argdescr_get_function_line(const void *argdescr, int *result);

/**
 * Gives 0, as rocSPARSE does.
 */
rocsparse_status rocsparse_argdescr_get_pid(const void *argdescr, int64_t *result);

/**
 * Gives 0, as rocSPARSE does.
 */
rocsparse_status rocsparse_argdescr_get_tid(const void *argdescr, int64_t *result);

/**
 * Describes a dense matrix whose rows or columns, as `order` says, start `ld` elements apart.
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
 * Frees the descriptor, and leaves its array alone.
 */
rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr);

/**
 * Gives the fields of a dense matrix. Only the `const` form gives the array of a const descriptor.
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
 * Gives the values. For a const descriptor, the form without `const` gives null.
 */
rocsparse_status rocsparse_dnmat_get_values(rocsparse_dnmat_descr descr, void **values);

rocsparse_status rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr, const void **values);

/**
 * Points the descriptor at other values.
 */
rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr, void *values);

/**
 * Gives the number of matrices in the batch, and the elements from one to the next.
 */
rocsparse_status rocsparse_dnmat_get_strided_batch(rocsparse_const_dnmat_descr descr,
                                                   rocsparse_int *batch_count,
                                                   int64_t *batch_stride);

/**
 * Makes a batch of matrices that start `batch_stride` elements apart. They may not overlap.
 */
rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                   rocsparse_int batch_count,
                                                   int64_t batch_stride);

/**
 * Makes a handle with the null stream and host pointer mode. Fails if an `ANYSPARSE_` variable makes no sense.
 * It behaves as ROCm 7's, or as ROCm 6's once the program has loaded `libamdhip64.so.6`.
 */
rocsparse_status rocsparse_create_handle(rocsparse_handle *handle);

/**
 * Frees a handle. Work that it queued still runs.
 */
rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle);

/**
 * Sets the stream that later calls use. On an NVIDIA GPU it is a `cudaStream_t`.
 */
rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream);

/**
 * Gives the handle's stream.
 */
rocsparse_status rocsparse_get_stream(rocsparse_handle handle, hipStream_t *stream);

/**
 * Says whether scalar arguments and results are in host memory or on the arrays' device.
 */
rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle, rocsparse_pointer_mode pointer_mode);

/**
 * Gives the handle's pointer mode.
 */
rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle, rocsparse_pointer_mode *pointer_mode);

/**
 * Gives the version of rocSPARSE whose interface this is, as 100000 * major + 100 * minor + patch.
 */
rocsparse_status rocsparse_get_version(rocsparse_handle handle, int *version);

/**
 * Writes "anysparse" to `rev`, which has room for 12 bytes.
 */
rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char *rev);

/**
 * Waits for the handle's stream. Gives `invalid_value`, once, if work on a GPU or in a graph skipped a bad index.
 * An anysparse extension.
 */
rocsparse_status anysparse_synchronize(rocsparse_handle handle);

/**
 * Makes an empty hybrid matrix, for a conversion to fill.
 */
rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat *hyb);

/**
 * Copies a hybrid matrix to one that is empty or has the same shape and type.
 */
rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest, rocsparse_hyb_mat src);

/**
 * Frees a hybrid matrix and its arrays.
 */
rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb);

/**
 * Makes the info of a colouring.
 */
rocsparse_status rocsparse_create_color_info(rocsparse_color_info *info);

/**
 * Copies the info of a colouring, which holds nothing.
 */
rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest, rocsparse_color_info src);

/**
 * Frees the info of a colouring. Null is accepted.
 */
rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info);

/**
 * Makes the properties of a general, sorted, zero-based matrix, with the lower triangle and a stored diagonal.
 */
rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr *descr);

/**
 * Copies the properties to another descriptor.
 */
rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest, rocsparse_mat_descr src);

/**
 * Frees the descriptor. Null is accepted.
 */
rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr);

/**
 * Sets the index base.
 */
rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr, rocsparse_index_base base);

/**
 * Gives the index base, or the default for null.
 */
rocsparse_index_base rocsparse_get_mat_index_base(rocsparse_mat_descr descr);

/**
 * Sets the matrix type.
 */
rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr, rocsparse_matrix_type matrix_type);

/**
 * Gives the matrix type, or the default for null.
 */
rocsparse_matrix_type rocsparse_get_mat_type(rocsparse_mat_descr descr);

/**
 * Sets the triangle that solves read.
 */
rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr, rocsparse_fill_mode fill_mode);

/**
 * Gives the triangle that solves read, or the default for null.
 */
rocsparse_fill_mode rocsparse_get_mat_fill_mode(rocsparse_mat_descr descr);

/**
 * Sets the diagonal type.
 */
rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr, rocsparse_diag_type diag_type);

/**
 * Gives the diagonal type, or the default for null.
 */
rocsparse_diag_type rocsparse_get_mat_diag_type(rocsparse_mat_descr descr);

/**
 * Sets the storage mode.
 */
rocsparse_status rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr, rocsparse_storage_mode storage_mode);

/**
 * Gives the storage mode, or the default for null.
 */
rocsparse_storage_mode rocsparse_get_mat_storage_mode(rocsparse_mat_descr descr);

/**
 * Makes an empty place for analyses.
 */
rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *info);

/**
 * Replaces the analyses of `dest` with copies of those of `src`. As in rocSPARSE, if both hold one for
 * `rocsparse_scsrmv`, their matrices must have the same sizes.
 */
rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest, rocsparse_mat_info src);

/**
 * Frees the info and its analyses. Null is accepted.
 */
rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info);

/**
 * Describes a matrix stored as coordinates. Like every descriptor, it borrows its arrays and copies nothing. A
 * `const` descriptor is for a matrix that is only read.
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
 * Describes a matrix whose `coo_ind` holds a row and a column for each entry in turn.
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
 * Describes a matrix stored by compressed rows. The last form is for hipSPARSE, and takes a null `csr_row_ptr`
 * while `nnz` is 0.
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
 * Describes a matrix stored by compressed columns.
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
 * Describes a matrix stored by compressed rows of square blocks. `mb`, `nb` and `nnzb` count blocks.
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
 * Describes a matrix with `ell_width` slots per row, stored slot by slot. Index -1 marks an unused one.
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
 * Describes a blocked ELL matrix.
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
 * Describes a sliced ELL matrix, for `rocsparse_v2_spmv`. Slot `k` of row `i` is at position
 * `sell_slice_offsets[i / sell_slice_size] - idx_base + k * sell_slice_size + i % sell_slice_size`, and an index
 * below the base marks an unused one. `sell_colval_size` counts all slots, and `nnz` those that are used.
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
 * Frees the descriptor and its analyses, and leaves its arrays alone.
 */
rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr);

/**
 * Points a COO matrix at other arrays, and forgets its analyses.
 */
rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr,
                                            void *coo_row_ind,
                                            void *coo_col_ind,
                                            void *coo_val);

/**
 * Points a COO-AoS matrix at other arrays, and forgets its analyses.
 */
rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr, void *coo_ind, void *coo_val);

/**
 * Points a CSR matrix at other arrays, and forgets its analyses. All but the offsets may be null while it is empty.
 */
rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr,
                                            void *csr_row_ptr,
                                            void *csr_col_ind,
                                            void *csr_val);

/**
 * Points a CSC matrix at other arrays, and forgets its analyses. All but the offsets may be null while it is empty.
 */
rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr,
                                            void *csc_col_ptr,
                                            void *csc_row_ind,
                                            void *csc_val);

/**
 * Points a BSR matrix at other arrays, and forgets its analyses. All but the offsets may be null while it is empty.
 */
rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr,
                                            void *bsr_row_ptr,
                                            void *bsr_col_ind,
                                            void *bsr_val);

/**
 * Points an ELL matrix at other arrays, and forgets its analyses.
 */
rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr, void *ell_col_ind, void *ell_val);

/**
 * Gives the sizes as they were set: in blocks for BSR, and with `nnz` 0 for blocked ELL.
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
 * Gives the values. For a const descriptor, the form without `const` gives null.
 */
rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr, void **values);

rocsparse_status rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr, const void **values);

/**
 * Points the descriptor at other values. Its analyses stay.
 */
rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr, void *values);

/**
 * Gives the number of stored values, counting padding and every element of a block.
 */
rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr descr, int64_t *nnz);

/**
 * Sets the number of entries, or of blocks for BSR. The ELL formats give `invalid_value`.
 */
rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz);

/**
 * Gives the number of matrices in the batch.
 */
rocsparse_status rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr, rocsparse_int *batch_count);

/**
 * Sets the number of matrices in the batch, and keeps the strides.
 */
rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count);

/**
 * Makes a batch of COO matrices whose arrays start `batch_stride` elements apart.
 */
rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                 rocsparse_int batch_count,
                                                 int64_t batch_stride);

/**
 * Makes a batch of CSR matrices. Strides count elements, and 0 shares an array.
 */
rocsparse_status rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr,
                                                 rocsparse_int batch_count,
                                                 int64_t offsets_batch_stride,
                                                 int64_t columns_values_batch_stride);

/**
 * Makes a batch of CSC matrices. Strides count elements, and 0 shares an array.
 */
rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr,
                                                 rocsparse_int batch_count,
                                                 int64_t offsets_batch_stride,
                                                 int64_t rows_values_batch_stride);

/**
 * Writes a property to `data`, which holds the attribute's enum and has `data_size` bytes.
 */
rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                               rocsparse_spmat_attribute attribute,
                                               void *data,
                                               size_t data_size);

/**
 * Sets a property from `data`, which holds the attribute's enum and has `data_size` bytes.
 */
rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                               rocsparse_spmat_attribute attribute,
                                               const void *data,
                                               size_t data_size);

/**
 * Gives the fields of a COO matrix. Only the `const` form gives the arrays of a const descriptor.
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
 * Gives the fields of a COO-AoS matrix. Only the `const` form gives the arrays of a const descriptor.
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
 * Gives the fields of a CSR matrix. Only the `const` form gives the arrays of a const descriptor.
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
 * Gives the fields of a CSC matrix. Only the `const` form gives the arrays of a const descriptor.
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
 * Gives the fields of a BSR matrix. Only the `const` form gives the arrays of a const descriptor.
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
 * Gives the fields of an ELL matrix. Only the `const` form gives the arrays of a const descriptor.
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
 * Gives the fields of a blocked ELL matrix. Only the `const` form gives the arrays of a const descriptor.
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
 * Gives the fields of a sliced ELL matrix. Only the `const` form gives the arrays of a const descriptor.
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
 * The enumerator's name, as a static string.
 */
const char *rocsparse_get_status_name(rocsparse_status status);

/**
 * What the status means, as a static string.
 */
const char *rocsparse_get_status_description(rocsparse_status status);

/**
 * Why this thread's latest failed call failed: the function, the argument and its value. It is empty before the
 * first failure, and lasts until the next. An anysparse extension.
 */
const char *anysparse_last_error(void);

/**
 * The message of the call that made `error`, as `anysparse_last_error` gave it. It lasts as long as `error`, and is
 * null if that is. A call makes an error only when it fails, and is given a place for one.
 */
const char *rocsparse_error_get_message(rocsparse_error error);

/**
 * Frees an error. Null is accepted.
 */
rocsparse_status rocsparse_destroy_error(rocsparse_error error);

/**
 * Describes a sparse vector of length `size` with `nnz` entries. The arrays are borrowed, not copied.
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
 * Frees the descriptor, and leaves its arrays alone.
 */
rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr descr);

/**
 * Gives every field. Only the `const` form gives the arrays of a const descriptor.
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
 * Gives the values. For a const descriptor, the form without `const` gives null.
 */
rocsparse_status rocsparse_spvec_get_values(rocsparse_spvec_descr descr, void **values);

rocsparse_status rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr, const void **values);

/**
 * Points the descriptor at other values.
 */
rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr, void *values);

/**
 * Describes a dense vector. The array is borrowed, not copied.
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
 * Frees the descriptor, and leaves its array alone.
 */
rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr);

/**
 * Gives every field. Only the `const` form gives the array of a const descriptor.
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
 * Gives the values. For a const descriptor, the form without `const` gives null.
 */
rocsparse_status rocsparse_dnvec_get_values(rocsparse_dnvec_descr descr, void **values);

rocsparse_status rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr, const void **values);

/**
 * Points the descriptor at other values.
 */
rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void *values);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_AUXILIARY_H */
