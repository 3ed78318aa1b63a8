/* anysparse: the part of rocBLAS that sparse solvers call, for any CPU or NVIDIA GPU.
 *
 * A call runs where its arrays are, as in rocsparse.h. Only the calls that work are declared. The library has rocBLAS's
 * other names too, which give rocblas_status_not_implemented. */
#ifndef ROCBLAS_H
#define ROCBLAS_H

#include "rocblas-types.h"
#include "rocblas-version.h"

#include "rocblas-functions.h"

#endif
