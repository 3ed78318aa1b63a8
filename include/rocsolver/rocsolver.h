/* anysparse: rocSOLVER's sparse refactorisation, for any CPU or NVIDIA GPU.
 *
 * Only the calls that work are declared. The library has rocSOLVER's other names too, which give
 * rocblas_status_not_implemented. */
#ifndef ROCSOLVER_H
#define ROCSOLVER_H

#include "../rocblas/rocblas.h"
#include "rocsolver-enums.h"
#include "rocsolver-version.h"

typedef struct rocsolver_rfinfo_ *rocsolver_rfinfo;

#include "rocsolver-functions.h"

#endif
