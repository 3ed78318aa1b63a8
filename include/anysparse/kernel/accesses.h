/* Reports a kernel's memory accesses to the checks of ANYSPARSE_CHECK=strict.
 *
 * `hipcc --check-kernels` turns on the compiler's kernel address sanitizer, which calls the hooks below before each
 * load and store. The hooks pass the accesses that a kernel makes to the runtime, which checks them. */
#ifndef ANYSPARSE_KERNEL_ACCESSES_H
#define ANYSPARSE_KERNEL_ACCESSES_H

#include "lockstep.h"

#ifdef __ANYSPARSE_CHECK_KERNELS__
#define ANYSPARSE_NO_HOOKS __attribute__((noinline, no_sanitize("address", "kernel-address")))
#define ANYSPARSE_UNCHECKED ANYSPARSE_NO_HOOKS inline

extern "C" void __hipCheckAccess(const volatile void*, size_t, anysparse::kernel::Access,
                                 const anysparse::kernel::Lane*);

#define ANYSPARSE_CHECK_ACCESS(address, size, access)                                                                  \
    (blockDim.x ? __hipCheckAccess(address, size, anysparse::kernel::Access::access, anysparse::kernel::running_lane)  \
                : void())
#define ANYSPARSE_HOOK(name, ...)                                                                                      \
    extern "C" __attribute__((weak, visibility("default"))) ANYSPARSE_NO_HOOKS void __asan_##name(__VA_ARGS__)
#define ANYSPARSE_HOOKS(suffix, size, ...)                                                                             \
    ANYSPARSE_HOOK(load##suffix##_noabort, __VA_ARGS__) { ANYSPARSE_CHECK_ACCESS(address, size, Load); }               \
    ANYSPARSE_HOOK(store##suffix##_noabort, __VA_ARGS__) { ANYSPARSE_CHECK_ACCESS(address, size, Store); }
ANYSPARSE_HOOKS(1, 1, void* address)
ANYSPARSE_HOOKS(2, 2, void* address)
ANYSPARSE_HOOKS(4, 4, void* address)
ANYSPARSE_HOOKS(8, 8, void* address)
ANYSPARSE_HOOKS(16, 16, void* address)
ANYSPARSE_HOOKS(N, size, void* address, long size)
ANYSPARSE_HOOK(handle_no_return, void) {}
ANYSPARSE_HOOK(before_dynamic_init, const void*) {}
ANYSPARSE_HOOK(after_dynamic_init, void) {}
#undef ANYSPARSE_HOOKS
#undef ANYSPARSE_HOOK

#else
#define ANYSPARSE_UNCHECKED ANYSPARSE_INLINE
#define ANYSPARSE_CHECK_ACCESS(address, size, access) void()
#endif

namespace anysparse {
namespace kernel {

__attribute__((weak, visibility("default"))) __thread volatile bool is_in_atomic;

/* While an object of this type exists, ANYSPARSE_CHECK=strict attributes a page fault on this thread to an atomic
 * operation. */
struct InAtomic {
    ANYSPARSE_INLINE InAtomic() { is_in_atomic = true, __atomic_signal_fence(__ATOMIC_SEQ_CST); }
    ANYSPARSE_INLINE ~InAtomic() { __atomic_signal_fence(__ATOMIC_SEQ_CST), is_in_atomic = false; }
    ANYSPARSE_UNCHECKED static bool is_now() { return is_in_atomic; }
};

} // namespace kernel
} // namespace anysparse

#endif
