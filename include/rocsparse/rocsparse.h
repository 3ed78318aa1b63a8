/* anysparse provides the rocSPARSE interface on any CPU and on NVIDIA GPUs.
 *
 * A call runs on the device that holds its arrays. If they are in host memory, it runs on the CPU, and has finished
 * when it returns. If they are in CUDA device memory, it is queued on the handle's stream and runs on that GPU.
 *
 * An array that has no elements may be null. After a call fails, anysparse_last_error() names the argument at fault.
 * The comments in these headers shorten the names of statuses, so `invalid_value` means
 * rocsparse_status_invalid_value. */
#ifndef ROCSPARSE_H
#define ROCSPARSE_H

#include "rocsparse-types.h"
#include "rocsparse-version.h"

/* These calls have other signatures in ROCm 5, which rocsparse-rocm5.h declares. To avoid a conflict, the macros
 * rename the newer declarations to names that the library does not define. */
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
