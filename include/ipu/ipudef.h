/* The IPU's scalar and vector types, for gcc and clang on an ordinary CPU. Index a vector with []. */
#ifndef ANYSPARSE_IPUDEF_H
#define ANYSPARSE_IPUDEF_H

/* Graphcore defines `half` as `__fp16`. We use `_Float16`, because gcc lacks `__fp16` and clang cannot pass it to a
 * function. */
__extension__ typedef _Float16 half;

typedef half half2 __attribute__((vector_size(4)));
typedef half half4 __attribute__((vector_size(8)));
typedef half half8 __attribute__((vector_size(16)));
typedef float float2 __attribute__((vector_size(8)));
typedef float float4 __attribute__((vector_size(16)));

typedef char char2 __attribute__((vector_size(2)));
typedef char char4 __attribute__((vector_size(4)));
typedef unsigned char uchar2 __attribute__((vector_size(2)));
typedef unsigned char uchar4 __attribute__((vector_size(4)));
typedef short short2 __attribute__((vector_size(4)));
typedef short short4 __attribute__((vector_size(8)));
typedef unsigned short ushort2 __attribute__((vector_size(4)));
typedef unsigned short ushort4 __attribute__((vector_size(8)));
typedef int int2 __attribute__((vector_size(8)));
typedef int int4 __attribute__((vector_size(16)));
typedef unsigned uint2 __attribute__((vector_size(8)));
typedef unsigned uint4 __attribute__((vector_size(16)));
typedef long long longlong2 __attribute__((vector_size(16)));
typedef long long longlong4 __attribute__((vector_size(32)));

/* `long` has 32 bits on the IPU. */
typedef int2 long2;
typedef int4 long4;

#ifdef __cplusplus
constexpr half operator""_h(long double x) { return static_cast<half>(x); }
#endif

#endif
