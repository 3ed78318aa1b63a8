/* HIP's complex numbers. The functions whose names end in f work in single precision. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_complex.h>)
#pragma GCC system_header
#include_next <hip/hip_complex.h>
#elif !defined(HIP_HIP_COMPLEX_H)
#define HIP_HIP_COMPLEX_H

#include <math.h>

#include "hip_vector_types.h"
#include "hip_version.h"

typedef float2 hipFloatComplex, hipComplex;
typedef double2 hipDoubleComplex;

static inline hipComplex make_hipComplex(float x, float y) { return make_float2(x, y); }
static inline hipComplex make_hipFloatComplex(float x, float y) { return make_float2(x, y); }
static inline hipDoubleComplex make_hipDoubleComplex(double x, double y) { return make_double2(x, y); }
static inline hipComplex hipComplexDoubleToFloat(hipDoubleComplex z) { return make_float2((float)z.x, (float)z.y); }
static inline hipDoubleComplex hipComplexFloatToDouble(hipComplex z) { return make_double2((double)z.x, (double)z.y); }

/* In C++, * and / work on the real and imaginary parts separately, as they do for any vector type. In ROCm 5, they are
 * the complex product and quotient instead. */
#if defined(__cplusplus) && HIP_VERSION_MAJOR == 5
#define ANYSPARSE_OPERATORS(Z, f)                                                                                      \
    extern "C++" inline Z operator*(Z a, Z b) { return hipCmul##f(a, b); }                                             \
    extern "C++" inline Z operator/(Z a, Z b) { return hipCdiv##f(a, b); }
#else
#define ANYSPARSE_OPERATORS(Z, f)
#endif

#define ANYSPARSE_ARITHMETIC(Z, Real, f)                                                                               \
    static inline Real hipCreal##f(Z z) { return z.x; }                                                                \
    static inline Real hipCimag##f(Z z) { return z.y; }                                                                \
    static inline Real hipCsqabs##f(Z z) { return z.x * z.x + z.y * z.y; }                                             \
    static inline Real hipCabs##f(Z z) { return hypot##f(z.x, z.y); }                                                  \
    static inline Z hipConj##f(Z z) { return make_##Z(z.x, -z.y); }                                                    \
    static inline Z hipCadd##f(Z a, Z b) { return make_##Z(a.x + b.x, a.y + b.y); }                                    \
    static inline Z hipCsub##f(Z a, Z b) { return make_##Z(a.x - b.x, a.y - b.y); }                                    \
    static inline Z hipCmul##f(Z a, Z b) { return make_##Z(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }            \
    static inline Z hipCfma##f(Z a, Z b, Z c) { return hipCadd##f(hipCmul##f(a, b), c); }                              \
    static inline Z hipCdiv##f(Z a, Z b) {                                                                             \
        const Z scaled = hipCmul##f(a, hipConj##f(b));                                                                 \
        return make_##Z(scaled.x / hipCsqabs##f(b), scaled.y / hipCsqabs##f(b));                                       \
    }                                                                                                                  \
    ANYSPARSE_OPERATORS(Z, f)
ANYSPARSE_ARITHMETIC(float2, float, f)
ANYSPARSE_ARITHMETIC(double2, double, )
#undef ANYSPARSE_ARITHMETIC
#undef ANYSPARSE_OPERATORS

#endif
