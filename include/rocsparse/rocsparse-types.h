/* Defines the types of the rocSPARSE interface. The struct and enum tags are the same as AMD's, because C++ puts
 * them into mangled symbol names. */
#ifndef ROCSPARSE_TYPES_H
#define ROCSPARSE_TYPES_H

#include <float.h>
#include <stddef.h>
#include <stdint.h>

/* This header defines hipStream_t, and may come from another implementation of HIP. A program has to link a HIP
 * library only if it calls HIP functions. */
#include <hip/hip_runtime_api.h>

#include "rocsparse-complex-types.h"
#include "rocsparse-enums.h"
#include "rocsparse-export.h"
#include "rocsparse_bfloat16.h"

typedef int32_t rocsparse_int;

typedef struct _rocsparse_handle *rocsparse_handle;
typedef struct _rocsparse_mat_descr *rocsparse_mat_descr;
typedef struct _rocsparse_mat_info *rocsparse_mat_info;
typedef struct _rocsparse_hyb_mat *rocsparse_hyb_mat;
typedef struct _rocsparse_color_info *rocsparse_color_info;
typedef struct _rocsparse_sparse_to_sparse_descr *rocsparse_sparse_to_sparse_descr;
typedef struct _rocsparse_extract_descr *rocsparse_extract_descr;
typedef struct _rocsparse_error *rocsparse_error;
typedef struct _rocsparse_spmv_descr *rocsparse_spmv_descr;
typedef struct _rocsparse_sptrsv_descr *rocsparse_sptrsv_descr;
typedef struct _rocsparse_sptrsm_descr *rocsparse_sptrsm_descr;
typedef struct _rocsparse_spgeam_descr *rocsparse_spgeam_descr;
typedef struct _rocsparse_spvec_descr *rocsparse_spvec_descr;
typedef const struct _rocsparse_spvec_descr *rocsparse_const_spvec_descr;
typedef struct _rocsparse_dnvec_descr *rocsparse_dnvec_descr;
typedef const struct _rocsparse_dnvec_descr *rocsparse_const_dnvec_descr;
typedef struct _rocsparse_spmat_descr *rocsparse_spmat_descr;
typedef const struct _rocsparse_spmat_descr *rocsparse_const_spmat_descr;
typedef struct _rocsparse_dnmat_descr *rocsparse_dnmat_descr;
typedef const struct _rocsparse_dnmat_descr *rocsparse_const_dnmat_descr;

#endif
