/* anysparse: the rocSPARSE interface for any CPU or NVIDIA GPU.
 *
 * A call runs where its arrays are. Host memory runs on the CPU before the call returns. CUDA device memory runs on
 * that GPU, on the handle's stream. An array may be null where it has no elements. After a failure,
 * anysparse_last_error() names the argument at fault. */
#ifndef ROCSPARSE_H
#define ROCSPARSE_H

#include "rocsparse-types.h"
#include "rocsparse-version.h"

/* ROCm 5 has other forms of these calls, so the later forms are declared under names that nothing defines. */
#if ROCSPARSE_VERSION_MAJOR == 2
#define rocsparse_spmv rocsparse_spmv_since_rocm6
#define rocsparse_sbsrmv rocsparse_sbsrmv_since_rocm6
#define rocsparse_dbsrmv rocsparse_dbsrmv_since_rocm6
#define rocsparse_cbsrmv rocsparse_cbsrmv_since_rocm6
#define rocsparse_zbsrmv rocsparse_zbsrmv_since_rocm6
#endif

#include "rocsparse-auxiliary.h"
#include "rocsparse-banded.h"
#include "rocsparse-block-products.h"
#include "rocsparse-block-solve.h"
#include "rocsparse-conversion.h"
#include "rocsparse-extra.h"
#include "rocsparse-formats.h"
#include "rocsparse-generic.h"
#include "rocsparse-iterative.h"
#include "rocsparse-level1.h"
#include "rocsparse-level2.h"
#include "rocsparse-level3.h"
#include "rocsparse-precond.h"
#include "rocsparse-utility.h"

#if ROCSPARSE_VERSION_MAJOR == 2
#include "rocsparse-rocm5.h"
#endif

#endif
