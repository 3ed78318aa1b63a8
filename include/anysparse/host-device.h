/* Marks the functions of our headers that a program's CUDA or HIP kernels may call too. */
#ifndef ANYSPARSE_HOST_DEVICE

#if defined(__CUDACC__) || defined(__HIP__)
#define ANYSPARSE_HOST_DEVICE __attribute__((host)) __attribute__((device))
#else
#define ANYSPARSE_HOST_DEVICE
#endif

#endif
