/* HIP's occupancy queries. A CPU core runs one block at a time, so the answers do not depend on the kernel. */
#ifndef ANYSPARSE_KERNEL_OCCUPANCY_H
#define ANYSPARSE_KERNEL_OCCUPANCY_H

#include "../../hip/hip_runtime_api.h"

template <class Kernel> hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel, int, size_t) {
    return blocks ? (*blocks = 1, hipSuccess) : hipErrorInvalidValue;
}

/* Suggests blocks of one wavefront (64 threads, or `limit` if that is lower), and a grid of one block for each core. */
template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSize(int* grid, int* block, Kernel, size_t = 0, int limit = 0) {
    if (!block) return hipErrorInvalidValue;
    *block = 0 < limit && limit < 64 ? limit : 64;
    return hipDeviceGetAttribute(grid, hipDeviceAttributeMultiprocessorCount, 0);
}

#endif
