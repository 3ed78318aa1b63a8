/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_GENERIC_H
#define ROCSPARSE_ROCSPARSE_GENERIC_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Converts a dense matrix to COO, CSR or CSC of the same shape and data type, in three calls. With a null
 * `temp_buffer`, reports its size. With a null `buffer_size`, counts the nonzeros into the buffer and sets the `nnz`
 * of `mat_B`, whose arrays can then be allocated and set. With both, fills them.
 */
rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle,
                                           rocsparse_const_dnmat_descr mat_A,
                                           rocsparse_spmat_descr mat_B,
                                           rocsparse_dense_to_sparse_alg alg,
                                           size_t *buffer_size,
                                           void *temp_buffer);

/**
 * Writes a COO, CSR or CSC matrix into a dense one of the same shape and data type. With a null `temp_buffer`, only
 * reports its size. An index out of range gives `invalid_value`.
 */
rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle,
                                           rocsparse_const_spmat_descr mat_A,
                                           rocsparse_dnmat_descr mat_B,
                                           rocsparse_sparse_to_dense_alg alg,
                                           size_t *buffer_size,
                                           void *temp_buffer);

/**
 * Computes `y = alpha * op(mat) * x + beta * y` for any format but blocked ELL. BSR is not transposed.
 * `compute_type` is the type of `y`, `alpha` and `beta`. No buffer is needed. The preprocess stage is optional.
 * It checks the offsets of CSR and CSC, as `rocsparse_scsrmv_analysis` does.
 */
rocsparse_status rocsparse_spmv(rocsparse_handle handle,
                                rocsparse_operation trans,
                                const void *alpha,
                                rocsparse_const_spmat_descr mat,
                                rocsparse_const_dnvec_descr x,
                                const void *beta,
                                rocsparse_dnvec_descr y,
                                rocsparse_datatype compute_type,
                                rocsparse_spmv_alg alg,
                                rocsparse_spmv_stage stage,
                                size_t *buffer_size,
                                void *temp_buffer);

/**
 * Another name for `rocsparse_spmv`.
 */
rocsparse_status rocsparse_spmv_ex(rocsparse_handle handle,
                                   rocsparse_operation trans,
                                   const void *alpha,
                                   rocsparse_spmat_descr mat,
                                   rocsparse_dnvec_descr x,
                                   const void *beta,
                                   rocsparse_dnvec_descr y,
                                   rocsparse_datatype compute_type,
                                   rocsparse_spmv_alg alg,
                                   rocsparse_spmv_stage stage,
                                   size_t *buffer_size,
                                   void *temp_buffer);

/**
 * Computes `C = alpha * op(A) * op(B) + beta * C` for a CSR, CSC, COO, BSR or blocked ELL matrix A, with B and C
 * in either order. The last two are not transposed, and blocked ELL takes no batches. Each of A and B has as many
 * batches as C, or one. The preprocess stage is optional, and does nothing. The call asks for a buffer of a
 * few bytes, which it does not use, and allocates what it needs.
 */
rocsparse_status rocsparse_spmm(rocsparse_handle handle,
                                rocsparse_operation trans_A,
                                rocsparse_operation trans_B,
                                const void *alpha,
                                rocsparse_const_spmat_descr mat_A,
                                rocsparse_const_dnmat_descr mat_B,
                                const void *beta,
                                rocsparse_dnmat_descr mat_C,
                                rocsparse_datatype compute_type,
                                rocsparse_spmm_alg alg,
                                rocsparse_spmm_stage stage,
                                size_t *buffer_size,
                                void *temp_buffer);

/**
 * Makes a descriptor for `rocsparse_v2_spmv`, with no input set.
 */
rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr *descr);

/**
 * Frees the descriptor. Null is accepted.
 */
rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr);

/**
 * Copies an input from host memory. The algorithm and the operation cannot change after the analysis.
 */
rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle,
                                          rocsparse_spmv_descr descr,
                                          rocsparse_spmv_input input,
                                          const void *data,
                                          size_t data_size_in_bytes,
                                          rocsparse_error *error);

/**
 * The size of a stage's buffer. It is 0 unless the scalars have to be converted.
 */
rocsparse_status rocsparse_v2_spmv_buffer_size(rocsparse_handle handle,
                                               rocsparse_spmv_descr descr,
                                               rocsparse_const_spmat_descr mat,
                                               rocsparse_const_dnvec_descr x,
                                               rocsparse_const_dnvec_descr y,
                                               rocsparse_v2_spmv_stage stage,
                                               size_t *buffer_size_in_bytes,
                                               rocsparse_error *error);

/**
 * Computes `y = alpha * op(mat) * x + beta * y` as `rocsparse_spmv` does, after one analysis. `alpha` and `beta`
 * have the descriptor's scalar type, and are converted to its compute type. `buffer` is null if its size is 0.
 */
rocsparse_status rocsparse_v2_spmv(rocsparse_handle handle,
                                   rocsparse_spmv_descr descr,
                                   const void *alpha,
                                   rocsparse_const_spmat_descr mat,
                                   rocsparse_const_dnvec_descr x,
                                   const void *beta,
                                   rocsparse_dnvec_descr y,
                                   rocsparse_v2_spmv_stage stage,
                                   size_t buffer_size_in_bytes,
                                   void *buffer,
                                   rocsparse_error *error);

/**
 * Computes `C = alpha * A * B + beta * D` in CSR or BSR, by stages. A null `alpha` or `beta` at the size query
 * leaves its term out. The `nnz` stage writes C's offsets and sets its size; give C its other arrays then. The
 * `compute` stage writes sorted indices and values, `symbolic` only the indices, and `numeric` only the values.
 */
rocsparse_status rocsparse_spgemm(rocsparse_handle handle,
                                  rocsparse_operation trans_A,
                                  rocsparse_operation trans_B,
                                  const void *alpha,
                                  rocsparse_const_spmat_descr A,
                                  rocsparse_const_spmat_descr B,
                                  const void *beta,
                                  rocsparse_const_spmat_descr D,
                                  rocsparse_spmat_descr C,
                                  rocsparse_datatype compute_type,
                                  rocsparse_spgemm_alg alg,
                                  rocsparse_spgemm_stage stage,
                                  size_t *buffer_size,
                                  void *temp_buffer);

/**
 * Makes a descriptor for `rocsparse_spgeam`, with no input set.
 */
rocsparse_status rocsparse_create_spgeam_descr(rocsparse_spgeam_descr *descr);

/**
 * Frees the descriptor and its analysis.
 */
rocsparse_status rocsparse_destroy_spgeam_descr(rocsparse_spgeam_descr descr);

/**
 * Copies an enum from host memory. For a scalar it keeps `data` itself, whose size is that of a pointer, and each
 * stage that writes values reads it by the pointer mode.
 */
rocsparse_status rocsparse_spgeam_set_input(rocsparse_handle handle,
                                            rocsparse_spgeam_descr descr,
                                            rocsparse_spgeam_input input,
                                            const void *data,
                                            size_t data_size_in_bytes,
                                            rocsparse_error *error);

/**
 * Writes the number of entries that the analysis found, as an `int64_t` in host memory.
 */
rocsparse_status rocsparse_spgeam_get_output(rocsparse_handle handle,
                                             rocsparse_spgeam_descr descr,
                                             rocsparse_spgeam_output output,
                                             void *data,
                                             size_t data_size_in_bytes,
                                             rocsparse_error *error);

/**
 * The size of a stage's buffer. It is 0 unless the scalars have to be converted. `mat_C` may be null.
 */
rocsparse_status rocsparse_spgeam_buffer_size(rocsparse_handle handle,
                                              rocsparse_spgeam_descr descr,
                                              rocsparse_const_spmat_descr mat_A,
                                              rocsparse_const_spmat_descr mat_B,
                                              rocsparse_const_spmat_descr mat_C,
                                              rocsparse_spgeam_stage stage,
                                              size_t *buffer_size,
                                              rocsparse_error *error);

/**
 * Computes `C = alpha * A + beta * B` in sorted CSR, by stages. `analysis` counts C's entries. `mat_C` may be null
 * then, and otherwise gets its offsets and size. `compute` writes C's offsets, indices and values. The symbolic
 * stages do the same without the values, and the numeric ones write only the values of a C that has its pattern.
 */
rocsparse_status rocsparse_spgeam(rocsparse_handle handle,
                                  rocsparse_spgeam_descr descr,
                                  rocsparse_const_spmat_descr mat_A,
                                  rocsparse_const_spmat_descr mat_B,
                                  rocsparse_spmat_descr mat_C,
                                  rocsparse_spgeam_stage stage,
                                  size_t buffer_size,
                                  void *temp_buffer,
                                  rocsparse_error *error);

/**
 * Solves `op(mat) * y = alpha * x` with the triangle that the attributes of `mat` name. Takes sorted CSR and COO.
 * The stages are as in csrsv, and the analysis stays in `mat` until its pointers are set; computing without one
 * makes it. A zero or missing diagonal entry counts as 1.
 */
rocsparse_status rocsparse_spsv(rocsparse_handle handle,
                                rocsparse_operation trans,
                                const void *alpha,
                                rocsparse_const_spmat_descr mat,
                                rocsparse_const_dnvec_descr x,
                                rocsparse_dnvec_descr y,
                                rocsparse_datatype compute_type,
                                rocsparse_spsv_alg alg,
                                rocsparse_spsv_stage stage,
                                size_t *buffer_size,
                                void *temp_buffer);

/**
 * Solves `op(matA) * matC = alpha * op(matB)`, as `rocsparse_spsv` does. Each dense matrix may have either order.
 * In ROCm 5, a `trans_B` that transposes also transposes `matC`.
 */
rocsparse_status rocsparse_spsm(rocsparse_handle handle,
                                rocsparse_operation trans_A,
                                rocsparse_operation trans_B,
                                const void *alpha,
                                rocsparse_const_spmat_descr matA,
                                rocsparse_const_dnmat_descr matB,
                                rocsparse_dnmat_descr matC,
                                rocsparse_datatype compute_type,
                                rocsparse_spsm_alg alg,
                                rocsparse_spsm_stage stage,
                                size_t *buffer_size,
                                void *temp_buffer);

/**
 * Makes a descriptor for `rocsparse_sptrsv`, with no input set.
 */
rocsparse_status rocsparse_create_sptrsv_descr(rocsparse_sptrsv_descr *descr);

/**
 * Frees the descriptor and its analysis. Null is accepted.
 */
rocsparse_status rocsparse_destroy_sptrsv_descr(rocsparse_sptrsv_descr descr);

/**
 * Copies an enum from host memory. For `scalar_alpha` it keeps `data` itself, whose size is that of a pointer, and
 * each solve reads it by the pointer mode. Only that and its type can change after the analysis.
 */
rocsparse_status rocsparse_sptrsv_set_input(rocsparse_handle handle,
                                            rocsparse_sptrsv_descr descr,
                                            rocsparse_sptrsv_input input,
                                            const void *data,
                                            size_t data_size_in_bytes,
                                            rocsparse_error *error);

/**
 * Writes, as an `int64_t` and by the pointer mode, the lowest row plus the base at which the latest stage met a zero
 * or missing diagonal entry, and then gives `zero_pivot`. Otherwise it writes -1. It waits for the stream.
 */
rocsparse_status rocsparse_sptrsv_get_output(rocsparse_handle handle,
                                             rocsparse_sptrsv_descr descr,
                                             rocsparse_sptrsv_output output,
                                             void *data,
                                             size_t data_size_in_bytes,
                                             rocsparse_error *error);

/**
 * The size of the buffer, which is the same for both stages and depends only on the rows of A.
 */
rocsparse_status rocsparse_sptrsv_buffer_size(rocsparse_handle handle,
                                              rocsparse_sptrsv_descr descr,
                                              rocsparse_const_spmat_descr A,
                                              rocsparse_const_dnvec_descr x,
                                              rocsparse_const_dnvec_descr y,
                                              rocsparse_sptrsv_stage stage,
                                              size_t *buffer_size_in_bytes,
                                              rocsparse_error *error);

/**
 * Solves `op(A) * y = alpha * x` as `rocsparse_spsv` does, after one analysis, which the descriptor keeps. `alpha`
 * has the descriptor's scalar type, and is converted to its compute type.
 */
rocsparse_status rocsparse_sptrsv(rocsparse_handle handle,
                                  rocsparse_sptrsv_descr descr,
                                  rocsparse_const_spmat_descr A,
                                  rocsparse_const_dnvec_descr x,
                                  rocsparse_dnvec_descr y,
                                  rocsparse_sptrsv_stage stage,
                                  size_t buffer_size_in_bytes,
                                  void *buffer,
                                  rocsparse_error *error);

/**
 * Makes a descriptor for `rocsparse_sptrsm`, with no input set.
 */
rocsparse_status rocsparse_create_sptrsm_descr(rocsparse_sptrsm_descr *descr);

/**
 * Frees the descriptor and its analysis. Null is accepted.
 */
rocsparse_status rocsparse_destroy_sptrsm_descr(rocsparse_sptrsm_descr descr);

/**
 * As `rocsparse_sptrsv_set_input`.
 */
rocsparse_status rocsparse_sptrsm_set_input(rocsparse_handle handle,
                                            rocsparse_sptrsm_descr descr,
                                            rocsparse_sptrsm_input input,
                                            const void *data,
                                            size_t data_size_in_bytes,
                                            rocsparse_error *error);

/**
 * As `rocsparse_sptrsv_get_output`.
 */
rocsparse_status rocsparse_sptrsm_get_output(rocsparse_handle handle,
                                             rocsparse_sptrsm_descr descr,
                                             rocsparse_sptrsm_output output,
                                             void *data,
                                             size_t data_size_in_bytes,
                                             rocsparse_error *error);

/**
 * The size of the buffer, which is the same for both stages and depends only on the rows of A.
 */
rocsparse_status rocsparse_sptrsm_buffer_size(rocsparse_handle handle,
                                              rocsparse_sptrsm_descr descr,
                                              rocsparse_const_spmat_descr A,
                                              rocsparse_const_dnmat_descr X,
                                              rocsparse_const_dnmat_descr Y,
                                              rocsparse_sptrsm_stage stage,
                                              size_t *buffer_size_in_bytes,
                                              rocsparse_error *error);

/**
 * Solves `op(A) * Y = alpha * op(X)`, as `rocsparse_sptrsv` does. Each dense matrix may have either order.
 */
rocsparse_status rocsparse_sptrsm(rocsparse_handle handle,
                                  rocsparse_sptrsm_descr descr,
                                  rocsparse_const_spmat_descr A,
                                  rocsparse_const_dnmat_descr X,
                                  rocsparse_dnmat_descr Y,
                                  rocsparse_sptrsm_stage stage,
                                  size_t buffer_size_in_bytes,
                                  void *buffer,
                                  rocsparse_error *error);

/**
 * Gathers the entries of `y` at the indices of `x` into the values of `x`. Takes both index widths and any one
 * data type. An index outside `y` gives `invalid_value`: at once on the CPU, from the next wait on a GPU.
 */
rocsparse_status rocsparse_gather(rocsparse_handle handle, rocsparse_const_dnvec_descr y, rocsparse_spvec_descr x);

/**
 * Computes `y = beta * y + alpha * x` for the four floating-point types, and for f16 and bf16 with f32 scalars.
 * `beta` 0 overwrites `y`, NaN included. An index outside `y` gives `invalid_value`: at once on the CPU, with `y`
 * unchanged; from the next wait on a GPU.
 */
rocsparse_status rocsparse_axpby(rocsparse_handle handle,
                                 const void *alpha,
                                 rocsparse_const_spvec_descr x,
                                 const void *beta,
                                 rocsparse_dnvec_descr y);

/**
 * Writes the values of `x` to `y` at its indices, for any one data type. Indices are checked as in `rocsparse_axpby`.
 */
rocsparse_status rocsparse_scatter(rocsparse_handle handle, rocsparse_const_spvec_descr x, rocsparse_dnvec_descr y);

/**
 * Rotates as `rocsparse_sroti` does, for the four floating-point types. `c` and `s` have the vectors' type and are
 * not conjugated. Indices are checked as in `rocsparse_axpby`.
 */
rocsparse_status rocsparse_rot(rocsparse_handle handle,
                               const void *c,
                               const void *s,
                               rocsparse_spvec_descr x,
                               rocsparse_dnvec_descr y);

/**
 * Gives the dot product of `x` and `y`, with `x` conjugated if `trans` says so. `result` has `compute_type`: that
 * of floating-point vectors, f32 for f16 and bf16 ones, i32 or f32 for i8 ones. With a null `temp_buffer` it only
 * writes `buffer_size`. Indices are checked as in `rocsparse_axpby`.
 */
rocsparse_status rocsparse_spvv(rocsparse_handle handle,
                                rocsparse_operation trans,
                                rocsparse_const_spvec_descr x,
                                rocsparse_const_dnvec_descr y,
                                void *result,
                                rocsparse_datatype compute_type,
                                size_t *buffer_size,
                                void *temp_buffer);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCSPARSE_ROCSPARSE_GENERIC_H */
