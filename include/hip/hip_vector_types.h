/* float2 and double2, which are also HIP's complex numbers. HIP's other vectors are for kernels, and are not here. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_vector_types.h>)
#pragma GCC system_header
#include_next <hip/hip_vector_types.h>
#elif !defined(HIP_HIP_VECTOR_TYPES_H)
#define HIP_HIP_VECTOR_TYPES_H

#include "hip_common.h"

#ifdef __cplusplus
extern "C++" {
template <class T, unsigned rank> struct HIP_vector_type;

template <class T> struct alignas(2 * sizeof(T)) HIP_vector_type<T, 2> {
    using value_type = T;
    T x, y;

    HIP_vector_type() = default;
    constexpr explicit HIP_vector_type(T both) : x(both), y(both) {}
    template <class X, class Y> constexpr HIP_vector_type(X first, Y second) : x(T(first)), y(T(second)) {}
};

/* An operator works on each part by itself, and a scalar stands for both parts. */
#define ANYSPARSE_PAIR HIP_vector_type<T, 2>
#define ANYSPARSE_BY_PART(op)                                                                                          \
    template <class T> constexpr ANYSPARSE_PAIR operator op(ANYSPARSE_PAIR a, ANYSPARSE_PAIR b) {                      \
        return {a.x op b.x, a.y op b.y};                                                                               \
    }                                                                                                                  \
    template <class T> constexpr ANYSPARSE_PAIR operator op(ANYSPARSE_PAIR a, typename ANYSPARSE_PAIR::value_type b) { \
        return {a.x op b, a.y op b};                                                                                   \
    }                                                                                                                  \
    template <class T> constexpr ANYSPARSE_PAIR operator op(typename ANYSPARSE_PAIR::value_type a, ANYSPARSE_PAIR b) { \
        return {a op b.x, a op b.y};                                                                                   \
    }                                                                                                                  \
    template <class T, class B> ANYSPARSE_PAIR &operator op##=(ANYSPARSE_PAIR &a, B b) { return a = a op b; }
ANYSPARSE_BY_PART(+)
ANYSPARSE_BY_PART(-)
ANYSPARSE_BY_PART(*)
ANYSPARSE_BY_PART(/)
template <class T> constexpr ANYSPARSE_PAIR operator-(ANYSPARSE_PAIR a) { return {-a.x, -a.y}; }
template <class T> constexpr bool operator==(ANYSPARSE_PAIR a, ANYSPARSE_PAIR b) { return a.x == b.x && a.y == b.y; }
template <class T> constexpr bool operator!=(ANYSPARSE_PAIR a, ANYSPARSE_PAIR b) { return !(a == b); }
#undef ANYSPARSE_BY_PART
#undef ANYSPARSE_PAIR
}

typedef HIP_vector_type<float, 2> float2;
typedef HIP_vector_type<double, 2> double2;
#else
typedef struct {
    float x, y;
} float2;

typedef struct {
    double x, y;
} double2;
#endif

static inline float2 make_float2(float x, float y) {
    const float2 pair = {x, y};
    return pair;
}

static inline double2 make_double2(double x, double y) {
    const double2 pair = {x, y};
    return pair;
}

#endif
