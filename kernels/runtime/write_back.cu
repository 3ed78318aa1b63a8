// Writing back what the CPU changed in its copy of an array.
#include "common.cuh"

// `flips` has the bits that changed. A byte with none may be another stream's, and is not touched.
template <int = 0> __global__ void flip_bits(i64 bytes, u8* __restrict__ array, const u8* __restrict__ flips) {
    for (i64 i = (i64)blockIdx.x * blockDim.x + threadIdx.x; i < bytes; i += (i64)gridDim.x * blockDim.x)
        if (flips[i]) array[i] ^= flips[i];
}
