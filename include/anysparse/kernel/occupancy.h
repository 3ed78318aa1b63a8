/* Questions about how to launch a kernel. A core runs one block at a time, whatever the kernel is. */
#ifndef ANYSPARSE_KERNEL_OCCUPANCY_H
#define ANYSPARSE_KERNEL_OCCUPANCY_H

#include "../../hip/hip_runtime_api.h"

template <class Kernel> hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel, int, size_t) {
    return blocks ? (*blocks = 1, hipSuccess) : hipErrorInvalidValue;
}

/* Suggests one wavefront, which no launch bound is below, and a block for each core. */
template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSize(int* grid, int* block, Kernel, size_t = 0, int limit = 0) {
    if (!block) return hipErrorInvalidValue;
    *block = 0 < limit && limit < 64 ? limit : 64;
    return hipDeviceGetAttribute(grid, hipDeviceAttributeMultiprocessorCount, 0);
}

#endif
