/* HIP's atomic functions. They use the CPU's atomic instructions, because blocks run on several CPU threads. */
#ifndef ANYSPARSE_KERNEL_ATOMICS_H
#define ANYSPARSE_KERNEL_ATOMICS_H

#include "launch.h"

namespace anysparse {
namespace kernel {

/* Replaces the value at `address` with `next(value, operands...)`, and returns the old value. If the value would not
 * change, it is not written, so that threads which poll it can keep sharing its cache line. */
template <class T, class Next, class... Operands>
ANYSPARSE_UNCHECKED T atomic_update(T* address, Next next, Operands... operands) {
    ANYSPARSE_CHECK_ACCESS(address, sizeof(T), Atomic);
    const InAtomic mark;
    T old, updated;
    __atomic_load(address, &old, __ATOMIC_ACQUIRE);
    do {
        updated = next(old, operands...);
        if (!__builtin_memcmp(&old, &updated, sizeof old)) return old;
    } while (!__atomic_compare_exchange(address, &old, &updated, true, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE));
    note_write(true);
    return old;
}

/* Integer arithmetic wraps around on overflow. */
template <class T> using Wrapping = typename std::conditional<std::is_integral<T>::value, unsigned long long, T>::type;

template <class T> T next_of_Add(T old, T value) { return T(Wrapping<T>(old) + Wrapping<T>(value)); }
template <class T> T next_of_Sub(T old, T value) { return T(Wrapping<T>(old) - Wrapping<T>(value)); }
template <class T> T next_of_Exch(T, T value) { return value; }
template <class T> T next_of_Min(T old, T value) { return value < old ? value : old; }
template <class T> T next_of_Max(T old, T value) { return old < value ? value : old; }
template <class T> T next_of_And(T old, T value) { return old & value; }
template <class T> T next_of_Or(T old, T value) { return old | value; }
template <class T> T next_of_Xor(T old, T value) { return old ^ value; }
template <class T> T next_of_Inc(T old, T limit) { return old >= limit ? 0 : old + 1; }
template <class T> T next_of_Dec(T old, T limit) { return old == 0 || old > limit ? limit : old - 1; }
template <class T> T next_of_CAS(T old, T expected, T value) {
    return __builtin_memcmp(&old, &expected, sizeof old) ? old : value;
}

} // namespace kernel
} // namespace anysparse

#define ANYSPARSE_ATOMIC_NAMED(name, Op, T)                                                                            \
    __device__ inline T name(T* address, T value) {                                                                    \
        return anysparse::kernel::atomic_update(address, anysparse::kernel::next_of_##Op<T>, value);                   \
    }
#define ANYSPARSE_ATOMIC(Op, T)                                                                                        \
    ANYSPARSE_ATOMIC_NAMED(atomic##Op, Op, T) ANYSPARSE_ATOMIC_NAMED(atomic##Op##_system, Op, T)
#define ANYSPARSE_CAS(name, T)                                                                                         \
    __device__ inline T name(T* address, T expected, T value) {                                                        \
        return anysparse::kernel::atomic_update(address, anysparse::kernel::next_of_CAS<T>, expected, value);          \
    }
#define ANYSPARSE_ON_NUMBERS(T)                                                                                        \
    ANYSPARSE_ATOMIC(Add, T)                                                                                           \
    ANYSPARSE_ATOMIC(Sub, T)                                                                                           \
    ANYSPARSE_ATOMIC(Exch, T)                                                                                          \
    ANYSPARSE_ATOMIC(Min, T) ANYSPARSE_ATOMIC(Max, T) ANYSPARSE_CAS(atomicCAS, T) ANYSPARSE_CAS(atomicCAS_system, T)
#define ANYSPARSE_ON_INTEGERS(T)                                                                                       \
    ANYSPARSE_ON_NUMBERS(T) ANYSPARSE_ATOMIC(And, T) ANYSPARSE_ATOMIC(Or, T) ANYSPARSE_ATOMIC(Xor, T)
#define ANYSPARSE_ON_FLOATS(T)                                                                                         \
    ANYSPARSE_ON_NUMBERS(T)                                                                                            \
    ANYSPARSE_ATOMIC_NAMED(unsafeAtomicAdd, Add, T) ANYSPARSE_ATOMIC_NAMED(safeAtomicAdd, Add, T)

/* The overloads below are for the types that AMD's header supports. Programs define any other overloads themselves. */
ANYSPARSE_ON_INTEGERS(int)
ANYSPARSE_ON_INTEGERS(unsigned)
ANYSPARSE_ON_INTEGERS(unsigned long)
ANYSPARSE_ON_INTEGERS(unsigned long long)
ANYSPARSE_ON_FLOATS(float)
ANYSPARSE_ON_FLOATS(double)
ANYSPARSE_ATOMIC(Min, long long)
ANYSPARSE_ATOMIC(Max, long long)
ANYSPARSE_ATOMIC(Inc, unsigned)
ANYSPARSE_ATOMIC(Dec, unsigned)
ANYSPARSE_CAS(atomicCAS, unsigned short)
#undef ANYSPARSE_ON_FLOATS
#undef ANYSPARSE_ON_INTEGERS
#undef ANYSPARSE_ON_NUMBERS
#undef ANYSPARSE_CAS
#undef ANYSPARSE_ATOMIC
#undef ANYSPARSE_ATOMIC_NAMED

/* clang's atomic builtins that take a scope. Here, every scope covers the whole process. */
#ifndef __HIP_MEMORY_SCOPE_SYSTEM
#define __HIP_MEMORY_SCOPE_SINGLETHREAD 1
#define __HIP_MEMORY_SCOPE_WAVEFRONT 2
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5
#endif

namespace anysparse {
namespace kernel {

template <class T> ANYSPARSE_UNCHECKED typename std::remove_cv<T>::type atomic_read(T* address) {
    ANYSPARSE_CHECK_ACCESS(address, sizeof(T), Atomic);
    const InAtomic mark;
    typename std::remove_cv<T>::type value;
    __atomic_load(address, &value, __ATOMIC_SEQ_CST);
    return value;
}

} // namespace kernel
} // namespace anysparse

#define ANYSPARSE_SCOPED(Op, address, value)                                                                           \
    anysparse::kernel::atomic_update(                                                                                  \
        address, anysparse::kernel::next_of_##Op<typename std::decay<decltype(*(address))>::type>, value)
#define __hip_atomic_load(address, order, scope) anysparse::kernel::atomic_read(address)
#define __hip_atomic_store(address, value, order, scope) (void)ANYSPARSE_SCOPED(Exch, address, value)
#define __hip_atomic_exchange(address, value, order, scope) ANYSPARSE_SCOPED(Exch, address, value)
#define __hip_atomic_fetch_add(address, value, order, scope) ANYSPARSE_SCOPED(Add, address, value)
#define __hip_atomic_fetch_min(address, value, order, scope) ANYSPARSE_SCOPED(Min, address, value)
#define __hip_atomic_fetch_max(address, value, order, scope) ANYSPARSE_SCOPED(Max, address, value)

#endif
