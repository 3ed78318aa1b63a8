/* HIP's kernel language. <hip/hip_runtime.h> includes this file when it is compiled by anysparse's hipcc. */
#ifndef ANYSPARSE_KERNEL_LANGUAGE_H
#define ANYSPARSE_KERNEL_LANGUAGE_H

#include "../../hip/hip_vector_types.h"
#include "atomics.h"
#include "launch.h"
#include "maths.h"
#include "occupancy.h"
#include "symbols.h"
#include "wave.h"

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

/* This macro is empty, as it is in AMD's header, because the standard library's headers use the word inside
 * attributes. */
#define __noinline__

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define hipLaunchKernelGGL(kernel, ...) ANYSPARSE_LAUNCH((kernel), __VA_ARGS__)
#define ANYSPARSE_LAUNCH(kernel, grid, block, shared_bytes, stream, ...)                                               \
    kernel<<<(grid), (block), (shared_bytes), (stream)>>>(__VA_ARGS__)

template <class T> __device__ T __ldg(const T* address) { return *address; }

#ifndef __clang__
template <class T> __device__ T __builtin_nontemporal_load(const T* address) { return *address; }
template <class V, class T> __device__ void __builtin_nontemporal_store(V value, T* address) { *address = T(value); }
#endif

#endif
