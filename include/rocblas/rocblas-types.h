/* The types of the rocBLAS interface. The struct and enum tags match AMD's, because C++ makes them part of
 * mangled function names. */
#ifndef ROCBLAS_TYPES_H
#define ROCBLAS_TYPES_H

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* This header defines hipStream_t, and may come from another implementation of HIP. A program needs to link the HIP
 * library only if it calls HIP itself. */
#include <hip/hip_runtime_api.h>

#include "rocblas-enums.h"

typedef int32_t rocblas_int;
typedef int64_t rocblas_stride;
typedef float rocblas_float;
typedef double rocblas_double;
typedef struct rocblas_half {
    uint16_t data;
} rocblas_half;
typedef struct {
    uint16_t data;
} rocblas_bfloat16;
typedef struct _rocblas_handle *rocblas_handle;

/* The complex types are defined in the same way as those in rocsparse-complex-types.h, but are distinct types. */
#if defined(ROCM_MATHLIBS_API_USE_HIP_COMPLEX)

#include <hip/hip_complex.h>
typedef hipFloatComplex rocblas_float_complex;
typedef hipDoubleComplex rocblas_double_complex;

#elif !defined(__cplusplus) || defined(ANYSPARSE_PLAIN_COMPLEX)

typedef struct {
    float x, y;
} rocblas_float_complex;

typedef struct {
    double x, y;
} rocblas_double_complex;

#else

#include "../rocsparse/rocsparse-complex-types.h"

extern "C++" {
template <class T> class rocblas_complex_num : public rocsparse_complex_num<T> {
public:
    using rocsparse_complex_num<T>::rocsparse_complex_num;
    rocblas_complex_num() = default;
    ANYSPARSE_HOST_DEVICE constexpr rocblas_complex_num(const rocsparse_complex_num<T> &z)
        : rocsparse_complex_num<T>(z) {}
    ANYSPARSE_HOST_DEVICE constexpr T real() const { return this->x; }
    ANYSPARSE_HOST_DEVICE constexpr T imag() const { return this->y; }
    ANYSPARSE_HOST_DEVICE void real(T value) { this->x = value; }
    ANYSPARSE_HOST_DEVICE void imag(T value) { this->y = value; }
    ANYSPARSE_HOST_DEVICE constexpr explicit operator bool() const { return this->x != 0 || this->y != 0; }
};

/* These operators use the arithmetic of the base class, and return the result as a rocblas_complex_num. */
#define ANYSPARSE_GENERIC template <class T> ANYSPARSE_HOST_DEVICE
#define ANYSPARSE_Z rocblas_complex_num<T>
#define ANYSPARSE_ARITHMETIC(op)                                                                                       \
    ANYSPARSE_GENERIC ANYSPARSE_Z operator op(ANYSPARSE_Z a, typename ANYSPARSE_Z::operand b) {                        \
        return rocsparse_complex_num<T>(a.x, a.y) op b;                                                                \
    }                                                                                                                  \
    ANYSPARSE_GENERIC ANYSPARSE_Z operator op(typename ANYSPARSE_Z::value_type a, ANYSPARSE_Z b) {                     \
        return ANYSPARSE_Z(a) op b;                                                                                    \
    }
ANYSPARSE_ARITHMETIC(+)
ANYSPARSE_ARITHMETIC(-)
ANYSPARSE_ARITHMETIC(*)
ANYSPARSE_ARITHMETIC(/)
ANYSPARSE_GENERIC ANYSPARSE_Z operator-(ANYSPARSE_Z z) { return {-z.x, -z.y}; }

namespace std {
ANYSPARSE_GENERIC ANYSPARSE_Z conj(const ANYSPARSE_Z &z) { return {z.x, -z.y}; }
ANYSPARSE_GENERIC T norm(const ANYSPARSE_Z &z) { return z.x * z.x + z.y * z.y; }
}

#undef ANYSPARSE_ARITHMETIC
#undef ANYSPARSE_Z
#undef ANYSPARSE_GENERIC

using rocblas_float_complex = rocblas_complex_num<float>;
using rocblas_double_complex = rocblas_complex_num<double>;
}

#endif

#endif
