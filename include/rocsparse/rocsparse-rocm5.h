/* Declares the parts of ROCm 5's interface that later releases changed or removed. Do not include this file directly,
 * because rocsparse.h includes it when it is needed. */
#ifndef ROCSPARSE_ROCM5_H
#define ROCSPARSE_ROCM5_H

#include "rocsparse-types.h"

/* With the automatic stage, a call that is given a null buffer only writes the buffer size. A call that is given
 * any other buffer does the work. */
#define rocsparse_spmv_stage_auto ((rocsparse_spmv_stage)0)
#define rocsparse_spmm_stage_auto ((rocsparse_spmm_stage)0)
#define rocsparse_spsv_stage_auto ((rocsparse_spsv_stage)0)
#define rocsparse_spsm_stage_auto ((rocsparse_spsm_stage)0)
#define rocsparse_spitsv_stage_auto ((rocsparse_spitsv_stage)0)
#define rocsparse_spgemm_stage_auto ((rocsparse_spgemm_stage)0)

#undef rocsparse_spmv
#undef rocsparse_sbsrmv
#undef rocsparse_dbsrmv
#undef rocsparse_cbsrmv
#undef rocsparse_zbsrmv

#ifdef __cplusplus
extern "C" {
#endif

/* Works like rocsparse_spmv_ex with rocsparse_spmv_stage_auto. */
rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                                rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void *beta,
                                rocsparse_dnvec_descr y, rocsparse_datatype compute_type, rocsparse_spmv_alg alg,
                                size_t *buffer_size, void *temp_buffer);

/* This is another name for rocsparse_spmm. */
rocsparse_status rocsparse_spmm_ex(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                                   const void *alpha, rocsparse_const_spmat_descr mat_A,
                                   rocsparse_const_dnmat_descr mat_B, const void *beta, rocsparse_dnmat_descr mat_C,
                                   rocsparse_datatype compute_type, rocsparse_spmm_alg alg, rocsparse_spmm_stage stage,
                                   size_t *buffer_size, void *temp_buffer);

/* These calls work like rocsparse_sbsrmv_ex, but have no `info` argument. */
#define ANYSPARSE_BSRMV(name, T)                                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,                 \
                          rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const T *alpha,                      \
                          rocsparse_mat_descr descr, const T *bsr_val, const rocsparse_int *bsr_row_ptr,               \
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const T *x, const T *beta, T *y)
ANYSPARSE_BSRMV(rocsparse_sbsrmv, float);
ANYSPARSE_BSRMV(rocsparse_dbsrmv, double);
ANYSPARSE_BSRMV(rocsparse_cbsrmv, rocsparse_float_complex);
ANYSPARSE_BSRMV(rocsparse_zbsrmv, rocsparse_double_complex);
#undef ANYSPARSE_BSRMV

#ifdef __cplusplus
}
#endif

#endif
