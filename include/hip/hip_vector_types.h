/* HIP's vectors of one to four numbers, such as int4. HIP also uses float2 and double2 as its complex types. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_vector_types.h>)
#pragma GCC system_header
#include_next <hip/hip_vector_types.h>
#elif !defined(HIP_HIP_VECTOR_TYPES_H)
#define HIP_HIP_VECTOR_TYPES_H

#include "hip_common.h"

#ifdef __cplusplus
extern "C++" {
template <class T, unsigned rank> struct HIP_vector_type;

/* `by_part` applies an operator to each pair of corresponding components of two vectors `a` and `b`. */
#define ANYSPARSE_VECTOR HIP_vector_type<T, ANYSPARSE_RANK>
#define ANYSPARSE_SCALAR typename ANYSPARSE_VECTOR::value_type
#define ANYSPARSE_OPERATOR(by_part, op)                                                                                \
    template <class T> constexpr ANYSPARSE_VECTOR operator op(ANYSPARSE_VECTOR a, ANYSPARSE_VECTOR b) {                \
        return ANYSPARSE_VECTOR(by_part(op, ANYSPARSE_COMMA));                                                         \
    }                                                                                                                  \
    template <class T> constexpr ANYSPARSE_VECTOR operator op(ANYSPARSE_VECTOR a, ANYSPARSE_SCALAR b) { return a op ANYSPARSE_VECTOR(b); } \
    template <class T> constexpr ANYSPARSE_VECTOR operator op(ANYSPARSE_SCALAR a, ANYSPARSE_VECTOR b) { return ANYSPARSE_VECTOR(a) op b; } \
    template <class T, class B> ANYSPARSE_VECTOR &operator op##=(ANYSPARSE_VECTOR &a, B b) { return a = a op b; }

/* Each operator works component by component. A scalar operand is used for every component. */
#define ANYSPARSE_OPERATORS(by_part)                                                                                   \
    ANYSPARSE_OPERATOR(by_part, +) ANYSPARSE_OPERATOR(by_part, -) ANYSPARSE_OPERATOR(by_part, *) ANYSPARSE_OPERATOR(by_part, /) \
    ANYSPARSE_OPERATOR(by_part, %) ANYSPARSE_OPERATOR(by_part, &) ANYSPARSE_OPERATOR(by_part, |) ANYSPARSE_OPERATOR(by_part, ^) \
    template <class T> constexpr ANYSPARSE_VECTOR operator-(ANYSPARSE_VECTOR a) { return T(-T(0)) - a; }               \
    template <class T> constexpr bool operator==(ANYSPARSE_VECTOR a, ANYSPARSE_VECTOR b) { return by_part(==, ANYSPARSE_AND); } \
    template <class T> constexpr bool operator!=(ANYSPARSE_VECTOR a, ANYSPARSE_VECTOR b) { return !(a == b); }
#define ANYSPARSE_COMMA() ,
#define ANYSPARSE_AND() &&
#define ANYSPARSE_PARTS_1(op, then) a.x op b.x
#define ANYSPARSE_PARTS_2(op, then) ANYSPARSE_PARTS_1(op, then) then() a.y op b.y
#define ANYSPARSE_PARTS_3(op, then) ANYSPARSE_PARTS_2(op, then) then() a.z op b.z
#define ANYSPARSE_PARTS_4(op, then) ANYSPARSE_PARTS_3(op, then) then() a.w op b.w

template <class T> struct HIP_vector_type<T, 1> {
    using value_type = T;
    T x;

    HIP_vector_type() = default;
    constexpr HIP_vector_type(T only) : x(only) {}
};

template <class T> struct alignas(2 * sizeof(T)) HIP_vector_type<T, 2> {
    using value_type = T;
    T x, y;

    HIP_vector_type() = default;
    constexpr explicit HIP_vector_type(T all) : x(all), y(all) {}
    template <class X, class Y> constexpr HIP_vector_type(X a, Y b) : x(T(a)), y(T(b)) {}
};

template <class T> struct HIP_vector_type<T, 3> {
    using value_type = T;
    T x, y, z;

    HIP_vector_type() = default;
    constexpr explicit HIP_vector_type(T all) : x(all), y(all), z(all) {}
    template <class X, class Y, class Z> constexpr HIP_vector_type(X a, Y b, Z c) : x(T(a)), y(T(b)), z(T(c)) {}
};

template <class T> struct alignas(4 * sizeof(T)) HIP_vector_type<T, 4> {
    using value_type = T;
    T x, y, z, w;

    HIP_vector_type() = default;
    constexpr explicit HIP_vector_type(T all) : x(all), y(all), z(all), w(all) {}
    template <class X, class Y, class Z, class W> constexpr HIP_vector_type(X a, Y b, Z c, W d) : x(T(a)), y(T(b)), z(T(c)), w(T(d)) {}
};

#define ANYSPARSE_RANK 1
ANYSPARSE_OPERATORS(ANYSPARSE_PARTS_1)
#undef ANYSPARSE_RANK
#define ANYSPARSE_RANK 2
ANYSPARSE_OPERATORS(ANYSPARSE_PARTS_2)
#undef ANYSPARSE_RANK
#define ANYSPARSE_RANK 3
ANYSPARSE_OPERATORS(ANYSPARSE_PARTS_3)
#undef ANYSPARSE_RANK
#define ANYSPARSE_RANK 4
ANYSPARSE_OPERATORS(ANYSPARSE_PARTS_4)
#undef ANYSPARSE_RANK
#undef ANYSPARSE_OPERATORS
}

#define ANYSPARSE_TYPE(name, T, rank, ...) typedef HIP_vector_type<T, rank> name;
#else
#define ANYSPARSE_TYPE(name, T, rank, ...)                                                                             \
    typedef struct {                                                                                                   \
        T __VA_ARGS__;                                                                                                 \
    } name;
#endif

#define ANYSPARSE_TYPE_AND_MAKER(name, T, rank, parameters, ...)                                                       \
    ANYSPARSE_TYPE(name, T, rank, __VA_ARGS__)                                                                         \
    static inline name make_##name parameters {                                                                        \
        const name vector = {__VA_ARGS__};                                                                             \
        return vector;                                                                                                 \
    }
#define ANYSPARSE_VECTORS(stem, T)                                                                                     \
    ANYSPARSE_TYPE_AND_MAKER(stem##1, T, 1, (T x), x)                                                                  \
    ANYSPARSE_TYPE_AND_MAKER(stem##2, T, 2, (T x, T y), x, y)                                                          \
    ANYSPARSE_TYPE_AND_MAKER(stem##3, T, 3, (T x, T y, T z), x, y, z)                                                  \
    ANYSPARSE_TYPE_AND_MAKER(stem##4, T, 4, (T x, T y, T z, T w), x, y, z, w)
ANYSPARSE_VECTORS(char, char)
ANYSPARSE_VECTORS(uchar, unsigned char)
ANYSPARSE_VECTORS(short, short)
ANYSPARSE_VECTORS(ushort, unsigned short)
ANYSPARSE_VECTORS(int, int)
ANYSPARSE_VECTORS(uint, unsigned)
ANYSPARSE_VECTORS(long, long)
ANYSPARSE_VECTORS(ulong, unsigned long)
ANYSPARSE_VECTORS(longlong, long long)
ANYSPARSE_VECTORS(ulonglong, unsigned long long)
ANYSPARSE_VECTORS(float, float)
ANYSPARSE_VECTORS(double, double)
#undef ANYSPARSE_VECTORS

#endif
