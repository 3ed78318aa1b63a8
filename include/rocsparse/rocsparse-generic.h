/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_GENERIC_H
#define ROCSPARSE_ROCSPARSE_GENERIC_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Converts a dense matrix to a COO, CSR or CSC matrix of the same shape and data type. Call it three times. With a
 * null `temp_buffer`, it reports the size of that buffer. With a null `buffer_size`, it counts the nonzeros, keeps
 * the counts in the buffer, and sets the `nnz` of `mat_B`. You can then allocate the arrays of `mat_B` and set its
 * pointers. When neither argument is null, it fills those arrays.
 */
rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle,
                                           rocsparse_const_dnmat_descr mat_A,
                                           rocsparse_spmat_descr mat_B,
                                           rocsparse_dense_to_sparse_alg alg,
                                           size_t *buffer_size,
                                           void *temp_buffer);

/**
 * Writes a COO, CSR or CSC matrix into a dense matrix of the same shape and data type. With a null `temp_buffer`,
 * the call only reports the size of that buffer. An index that is out of range gives `invalid_value`.
 */
rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle,
                                           rocsparse_const_spmat_descr mat_A,
                                           rocsparse_dnmat_descr mat_B,
                                           rocsparse_sparse_to_dense_alg alg,
                                           size_t *buffer_size,
                                           void *temp_buffer);

/**
 * Computes `y = alpha * op(mat) * x + beta * y`. `mat` may have any format except blocked ELL and sliced ELL, but
 * a BSR matrix cannot be transposed. `compute_type` is the type of `y`, `alpha` and `beta`. The call needs no
 * buffer.
 *
 * The preprocess stage is optional. It checks the offsets of a CSR or CSC matrix, as `rocsparse_scsrmv_analysis`
 * does.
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
 * This is another name for `rocsparse_spmv`.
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
 * Computes `C = alpha * op(A) * op(B) + beta * C`, where A is a CSR, CSC, COO, BSR or blocked ELL matrix. B and C
 * are dense, and each may be row-major or column-major. A BSR or blocked ELL matrix cannot be transposed.
 *
 * In a batch of products, A and B must each have the batch count of C, or a batch count of one. Blocked ELL does
 * not support batches.
 *
 * The preprocess stage is optional, and does nothing. The call asks for a buffer of a few bytes, but does not use
 * it. It allocates any memory that it needs.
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
 * Creates a descriptor that holds the options of `rocsparse_v2_spmv`. Set them with `rocsparse_spmv_set_input`.
 */
rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr *descr);

/**
 * Frees the descriptor. `descr` may be null.
 */
rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr);

/**
 * Sets one option of the descriptor, by copying it from `data` in host memory. You cannot change the algorithm or
 * the operation after the analysis stage.
 */
rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle,
                                          rocsparse_spmv_descr descr,
                                          rocsparse_spmv_input input,
                                          const void *data,
                                          size_t data_size_in_bytes,
                                          rocsparse_error *error);

/**
 * Gives the size in bytes of the buffer that a stage of `rocsparse_v2_spmv` needs. The size is 0 unless the stage
 * has to convert the scalars to the compute type.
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
 * Computes `y = alpha * op(mat) * x + beta * y`, as `rocsparse_spmv` does. Run the analysis stage once before the
 * compute stage. `alpha` and `beta` have the scalar type that is set in the descriptor, and the call converts them
 * to its compute type. If the size of the buffer is 0, `buffer` must be null.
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
 * Computes `C = alpha * A * B + beta * D` for CSR or BSR matrices, in stages. To leave out a term, pass a null
 * `alpha` or `beta` to the `buffer_size` stage.
 *
 * The `nnz` stage writes the offsets of C, and sets the number of entries in its descriptor. Allocate the indices
 * and values of C after that stage. The `compute` stage then writes the sorted indices and the values. The
 * `symbolic` stage writes only the indices, and the `numeric` stage writes only the values.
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
 * Creates a descriptor that holds the options of `rocsparse_spgeam`. Set them with `rocsparse_spgeam_set_input`.
 */
rocsparse_status rocsparse_create_spgeam_descr(rocsparse_spgeam_descr *descr);

/**
 * Frees the descriptor, and the analysis that it holds.
 */
rocsparse_status rocsparse_destroy_spgeam_descr(rocsparse_spgeam_descr descr);

/**
 * Sets one option of the descriptor. For an enum, the call copies the value from `data` in host memory.
 *
 * For `alpha` or `beta`, pass the address of the scalar as `data`, and the size of a pointer as its size. The
 * descriptor keeps that address. Each stage that writes values reads the scalar from it, in host or device memory
 * as the pointer mode says.
 */
rocsparse_status rocsparse_spgeam_set_input(rocsparse_handle handle,
                                            rocsparse_spgeam_descr descr,
                                            rocsparse_spgeam_input input,
                                            const void *data,
                                            size_t data_size_in_bytes,
                                            rocsparse_error *error);

/**
 * Gives the number of entries of C that the analysis stage counted. `data` must point to an `int64_t` in host
 * memory.
 */
rocsparse_status rocsparse_spgeam_get_output(rocsparse_handle handle,
                                             rocsparse_spgeam_descr descr,
                                             rocsparse_spgeam_output output,
                                             void *data,
                                             size_t data_size_in_bytes,
                                             rocsparse_error *error);

/**
 * Gives the size in bytes of the buffer for a stage of `rocsparse_spgeam`, which is about 4 KiB. `mat_C` may be
 * null.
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
 * Computes `C = alpha * A + beta * B` for CSR matrices with sorted rows, in stages.
 *
 * The `analysis` stage counts the entries of C. `mat_C` may be null in that stage. If it is not, the stage also
 * gives it its offsets and its number of entries. The `compute` stage then writes the offsets, indices and values
 * of C.
 *
 * The two symbolic stages do the same, but write no values. The two numeric stages serve to write only the values,
 * and need a C that already has the offsets and indices of the sum.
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
 * Solves `op(mat) * y = alpha * x` with the triangle that the attributes of `mat` name. `mat` must be sorted CSR
 * or COO. The stages are those of csrsv: buffer size, analysis and solve. `mat` keeps the analysis until its
 * pointers are set again, and the compute stage runs the analysis itself if there is none. A zero or missing
 * diagonal entry counts as 1.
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
 * Solves `op(matA) * matC = alpha * op(matB)`, as `rocsparse_spsv` does for one vector. Each dense matrix may be
 * row-major or column-major. In a program built for ROCm 5, a `trans_B` that transposes `matB` also transposes
 * `matC`.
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
 * Creates a descriptor for `rocsparse_sptrsv`, with none of its inputs set.
 */
rocsparse_status rocsparse_create_sptrsv_descr(rocsparse_sptrsv_descr *descr);

/**
 * Frees the descriptor and its analysis. A null descriptor is accepted.
 */
rocsparse_status rocsparse_destroy_sptrsv_descr(rocsparse_sptrsv_descr descr);

/**
 * Sets one input of the descriptor. An enum is copied from host memory at `data`. For `scalar_alpha`, the
 * descriptor keeps the pointer `data` itself, so the size to pass is that of a pointer. Each solve then reads
 * alpha from host or device memory, as the pointer mode says. After the analysis, only alpha and its type can be
 * set again.
 */
rocsparse_status rocsparse_sptrsv_set_input(rocsparse_handle handle,
                                            rocsparse_sptrsv_descr descr,
                                            rocsparse_sptrsv_input input,
                                            const void *data,
                                            size_t data_size_in_bytes,
                                            rocsparse_error *error);

/**
 * If the latest stage found a zero or missing diagonal entry, this call writes the first such row, including the
 * index base, and returns `zero_pivot`. Otherwise it writes -1. The output is an `int64_t` in host or device
 * memory, as the pointer mode says. The call waits for the stream.
 */
rocsparse_status rocsparse_sptrsv_get_output(rocsparse_handle handle,
                                             rocsparse_sptrsv_descr descr,
                                             rocsparse_sptrsv_output output,
                                             void *data,
                                             size_t data_size_in_bytes,
                                             rocsparse_error *error);

/**
 * Returns the size of the buffer in bytes. It is the same for both stages, and depends only on the number of rows
 * of A.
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
 * Solves `op(A) * y = alpha * x` as `rocsparse_spsv` does. Run the analysis stage once first, and the descriptor
 * keeps the analysis. `alpha` has the descriptor's scalar type, and is converted to its compute type.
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
 * Creates a descriptor for `rocsparse_sptrsm`, with none of its inputs set.
 */
rocsparse_status rocsparse_create_sptrsm_descr(rocsparse_sptrsm_descr *descr);

/**
 * Frees the descriptor and its analysis. A null descriptor is accepted.
 */
rocsparse_status rocsparse_destroy_sptrsm_descr(rocsparse_sptrsm_descr descr);

/**
 * Sets one input of the descriptor, as `rocsparse_sptrsv_set_input` does.
 */
rocsparse_status rocsparse_sptrsm_set_input(rocsparse_handle handle,
                                            rocsparse_sptrsm_descr descr,
                                            rocsparse_sptrsm_input input,
                                            const void *data,
                                            size_t data_size_in_bytes,
                                            rocsparse_error *error);

/**
 * Reports a zero or missing diagonal entry, as `rocsparse_sptrsv_get_output` does.
 */
rocsparse_status rocsparse_sptrsm_get_output(rocsparse_handle handle,
                                             rocsparse_sptrsm_descr descr,
                                             rocsparse_sptrsm_output output,
                                             void *data,
                                             size_t data_size_in_bytes,
                                             rocsparse_error *error);

/**
 * Returns the size of the buffer in bytes. It is the same for both stages, and depends only on the number of rows
 * of A.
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
 * Solves `op(A) * Y = alpha * op(X)`, as `rocsparse_sptrsv` does for one vector. Each dense matrix may be
 * row-major or column-major.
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
 * Copies the elements of `y` at the indices of `x` into the values of `x`. The indices may be 32-bit or 64-bit.
 * The vectors may have any data type, but it must be the same for both.
 *
 * An index outside `y` gives `invalid_value`. On the CPU, the call returns that status. On a GPU, the error is
 * reported when you next wait for the stream.
 */
rocsparse_status rocsparse_gather(rocsparse_handle handle, rocsparse_const_dnvec_descr y, rocsparse_spvec_descr x);

/**
 * Computes `y = beta * y + alpha * x` for a sparse `x` and a dense `y`. The vectors may hold real or complex
 * values in single or double precision, or f16 or bf16 values with f32 scalars. If `beta` is 0, the call
 * overwrites `y`, even where it holds NaN.
 *
 * An index outside `y` gives `invalid_value`. On the CPU, the call returns that status and leaves `y` unchanged.
 * On a GPU, the error is reported when you next wait for the stream.
 */
rocsparse_status rocsparse_axpby(rocsparse_handle handle,
                                 const void *alpha,
                                 rocsparse_const_spvec_descr x,
                                 const void *beta,
                                 rocsparse_dnvec_descr y);

/**
 * Writes the values of `x` to `y` at the indices of `x`. The vectors may have any data type, but it must be the
 * same for both. The call checks the indices as `rocsparse_axpby` does.
 */
rocsparse_status rocsparse_scatter(rocsparse_handle handle, rocsparse_const_spvec_descr x, rocsparse_dnvec_descr y);

/**
 * Applies the same rotation as `rocsparse_sroti`, to real or complex vectors in single or double precision. `c`
 * and `s` have the type of the vectors, and are not conjugated. The call checks the indices as `rocsparse_axpby`
 * does.
 */
rocsparse_status rocsparse_rot(rocsparse_handle handle,
                               const void *c,
                               const void *s,
                               rocsparse_spvec_descr x,
                               rocsparse_dnvec_descr y);

/**
 * Computes the dot product of `x` and `y`, and conjugates `x` if `trans` is the conjugate transpose. `result` has
 * the type `compute_type`. That must be f32 for f16 and bf16 vectors, i32 or f32 for i8 vectors, and otherwise the
 * type of the vectors. If `temp_buffer` is null, the call only writes `buffer_size`. It checks the indices as
 * `rocsparse_axpby` does.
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
