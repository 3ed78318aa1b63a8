/* anysparse: rocSOLVER's sparse refactorisation, for any CPU or NVIDIA GPU.
 *
 * This header declares only the calls that are implemented. The library also exports rocSOLVER's other functions,
 * which return rocblas_status_not_implemented. */
#ifndef ROCSOLVER_H
#define ROCSOLVER_H

#include "../rocblas/rocblas.h"
#include "rocsolver-enums.h"
#include "rocsolver-version.h"

typedef struct rocsolver_rfinfo_ *rocsolver_rfinfo;

#include "rocsolver-functions.h"

#endif
