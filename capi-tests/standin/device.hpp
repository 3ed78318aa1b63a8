// The built-in names of CUDA that our kernels use, for the host compiler. As under NVRTC, there are no standard
// headers.
#pragma once

#include "interface.hpp"

#define __CUDACC__ 1
#define __CUDACC_RTC__ 1
#define __global__
#define __device__
#define __host__
#define __noinline__
#define __launch_bounds__(...)
// Blocks run one at a time.
#define __shared__ static
#define threadIdx (standin::machine->thread)
#define blockIdx (standin::machine->block)
#define blockDim (standin::machine->block_size)
#define gridDim (standin::machine->grid_size)

typedef unsigned long size_t;
constexpr int warpSize = 32;

namespace standin {

static Machine* machine;

template <class T> constexpr bool is_pointer = false;
template <class T> constexpr bool is_pointer<T*> = true;
template <int...> struct Numbers {};

template <class To, class From> To bits(From value) {
    To result{};
    __builtin_memcpy(&result, &value, sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
    return result;
}

template <class T> T unpack(const void* argument) {
    T value;
    __builtin_memcpy((void*)&value, argument, sizeof value);
    return value;
}

template <class... A, int... N> void call(void (*kernel)(A...), void* const* arguments, Numbers<N...>) {
    kernel(unpack<A>(arguments[N])...);
}

template <auto kernel, class... A> Entry describe(void (*)(A...)) {
    static const size_t sizes[] = {sizeof(A)..., 0};
    static const bool pointers[] = {is_pointer<A>..., false};
    const auto run = [](void* const* arguments) {
        call(kernel, arguments, Numbers<__integer_pack(sizeof...(A))...>());
    };
    return {sizeof...(A), sizes, pointers, run, &machine};
}

// The value of lane `source`. One outside the mask gives garbage, as on a GPU.
template <class T> T shuffle(unsigned mask, T value, unsigned source) {
    static_assert(sizeof(T) <= 8 && !__is_class(T), "CUDA shuffles only numbers");
    const unsigned long long* values = machine->exchange(mask, bits<unsigned long long>(value));
    return bits<T>(mask >> source & 1 ? values[source] : 0xA5A5A5A5A5A5A5A5);
}

// Parameter `position` of a kernel, in a struct so that `offsetof` can reach any part of it.
template <int position, class Kernel> struct Parameter;
template <int position, class First, class... Rest>
struct Parameter<position, void (*)(First, Rest...)> : Parameter<position - 1, void (*)(Rest...)> {};
template <class First, class... Rest> struct Parameter<0, void (*)(First, Rest...)> {
    First value;
};
template <class... A> constexpr int parameter_count(void (*)(A...)) { return sizeof...(A); }
template <class T> constexpr bool is_pointer<T* const> = true;
template <class T> constexpr bool is_pointer<T&> = is_pointer<T>;

} // namespace standin

// The library follows each kernel's source with these, to say how Rust has laid out the arguments.
#define CHECK_KERNEL(count, ...)                                                                                       \
    constexpr auto checked_kernel = &__VA_ARGS__;                                                                      \
    template <int position> using Checked = standin::Parameter<position, decltype(+checked_kernel)>;                   \
    static_assert(standin::parameter_count(checked_kernel) == count, "Rust passes " #count " arguments");
#define CHECK_SIZE(position, size)                                                                                     \
    static_assert(sizeof(Checked<position>::value) == size, "Rust's argument " #position " has " #size " bytes");
#define CHECK_FIELD(position, path, offset, size, pointer)                                                             \
    static_assert(__builtin_offsetof(Checked<position>, value path) == offset &&                                       \
                      sizeof(Checked<position>::value path) == size &&                                                 \
                      standin::is_pointer<decltype(Checked<position>::value path)> == pointer,                         \
                  "Rust's argument " #position #path " has " #size " bytes at " #offset                                \
                  ", and is a pointer: " #pointer);

inline void __syncthreads() { standin::machine->barrier(); }
inline int __syncthreads_or(int vote) {
    static int any;
    any = 0;
    __syncthreads();
    any |= vote;
    __syncthreads();
    const int result = any;
    __syncthreads();
    return result;
}
inline void __syncwarp(unsigned mask = ~0u) { standin::machine->exchange(mask, 0); }
inline void __nanosleep(unsigned) { standin::machine->pause(); }
inline void __threadfence() { __atomic_thread_fence(__ATOMIC_ACQ_REL); }
inline void __threadfence_system() { __threadfence(); }

template <class T> T __shfl_sync(unsigned mask, T value, int source, int width = 32) {
    return standin::shuffle(mask, value, (standin::machine->lane & -width) + (source & (width - 1)));
}
template <class T> T __shfl_xor_sync(unsigned mask, T value, int bits, int width = 32) {
    const unsigned lane = standin::machine->lane, source = lane ^ bits;
    return standin::shuffle(mask, value, source / width > lane / width ? lane : source);
}
inline unsigned __ballot_sync(unsigned mask, int vote) {
    const unsigned long long* values = standin::machine->exchange(mask, vote != 0);
    unsigned votes = 0;
    for (int lane = 0; lane < 32; lane++) votes |= unsigned(values[lane] & 1) << lane;
    return votes & mask;
}
inline int __any_sync(unsigned mask, int vote) { return __ballot_sync(mask, vote) != 0; }
inline int __all_sync(unsigned mask, int vote) { return __ballot_sync(mask, !vote) == 0; }

// Only one thread runs at a time. Each atomic has the types that it has on every GPU from sm_75.
#define STANDIN_ATOMIC(name, T, update)                                                                                \
    inline T name(T* address, T value) {                                                                               \
        const T old = *address;                                                                                        \
        *address = update;                                                                                             \
        return old;                                                                                                    \
    }
#define STANDIN_INTEGER_ATOMICS(T)                                                                                     \
    STANDIN_ATOMIC(atomicAdd, T, old + value)                                                                          \
    STANDIN_ATOMIC(atomicOr, T, old | value)                                                                           \
    STANDIN_ATOMIC(atomicMax, T, value > old ? value : old)                                                            \
    STANDIN_ATOMIC(atomicExch, T, value)                                                                               \
    STANDIN_ATOMIC(atomicMin, T, value < old ? value : old)
#define STANDIN_CAS(T)                                                                                                 \
    inline T atomicCAS(T* address, T expected, T value) {                                                              \
        const T old = *address;                                                                                        \
        if (old == expected) *address = value;                                                                         \
        return old;                                                                                                    \
    }
STANDIN_INTEGER_ATOMICS(int)
STANDIN_INTEGER_ATOMICS(unsigned)
STANDIN_INTEGER_ATOMICS(unsigned long long)
STANDIN_ATOMIC(atomicMin, long long, value < old ? value : old)
// As a GPU does in this one instruction.
inline float flushed(float value) { return __builtin_fabsf(value) < 0x1p-126f ? 0 * value : value; }
STANDIN_ATOMIC(atomicAdd, float, flushed(flushed(old) + flushed(value)))
STANDIN_ATOMIC(atomicAdd, double, old + value)
STANDIN_ATOMIC(atomicExch, float, value)
STANDIN_CAS(unsigned short)
STANDIN_CAS(int)
STANDIN_CAS(unsigned)
STANDIN_CAS(unsigned long long)

struct alignas(16) int4 {
    int x, y, z, w;
};
template <class T> T __ldcs(const T* address) { return *address; }
template <class T> void __stcs(T* address, T value) { *address = value; }

inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __ffs(int x) { return __builtin_ffs(x); }
inline void* memcpy(void* to, const void* from, size_t bytes) { return __builtin_memcpy(to, from, bytes); }

#define STANDIN_MIN_MAX(T)                                                                                             \
    inline T min(T a, T b) { return a < b ? a : b; }                                                                   \
    inline T max(T a, T b) { return a > b ? a : b; }
STANDIN_MIN_MAX(int)
STANDIN_MIN_MAX(unsigned)
STANDIN_MIN_MAX(long long)
STANDIN_MIN_MAX(unsigned long long)

// Each function in both precisions, and under C++'s overloaded name.
#define STANDIN_MATH(name, parameters, arguments)                                                                      \
    inline float name##f parameters(float) { return __builtin_##name##f arguments; }                                   \
    inline float name parameters(float) { return __builtin_##name##f arguments; }                                      \
    inline double name parameters(double) { return __builtin_##name arguments; }
#define STANDIN_ONE(T) (T a)
#define STANDIN_TWO(T) (T a, T b)
#define STANDIN_THREE(T) (T a, T b, T c)
STANDIN_MATH(fabs, STANDIN_ONE, (a))
STANDIN_MATH(sqrt, STANDIN_ONE, (a))
STANDIN_MATH(fmax, STANDIN_TWO, (a, b))
STANDIN_MATH(hypot, STANDIN_TWO, (a, b))
STANDIN_MATH(copysign, STANDIN_TWO, (a, b))
STANDIN_MATH(fma, STANDIN_THREE, (a, b, c))
inline bool isnan(double x) { return __builtin_isnan(x); }
inline bool isinf(double x) { return __builtin_isinf(x); }
inline bool isfinite(double x) { return __builtin_isfinite(x); }
inline double __fma_rn(double a, double b, double c) { return fma(a, b, c); }
