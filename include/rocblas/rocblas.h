/* anysparse: the part of rocBLAS that sparse solvers call, for any CPU or NVIDIA GPU.
 *
 * Each call runs on the CPU or the GPU, according to where its arrays are, as rocsparse.h describes. This header
 * declares only the calls that are implemented. The library also exports rocBLAS's other functions, which return
 * rocblas_status_not_implemented. */
#ifndef ROCBLAS_H
#define ROCBLAS_H

#include "rocblas-types.h"
#include "rocblas-version.h"

#include "rocblas-functions.h"

#endif
