/* Preloaded into hipsparse-test, which overruns its arrays by up to 6,800 bytes. On AMD's GPUs that goes unnoticed,
   since blocks are carved from large mappings. On the CPU it would corrupt the heap. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stddef.h>
#include <stdint.h>

int hipMalloc(void** block, size_t bytes) {
    const size_t padding = 8192;
    int (*allocate)(void**, size_t) = (int (*)(void**, size_t))dlsym(RTLD_NEXT, "hipMalloc");
    return allocate(block, bytes == 0 || bytes > SIZE_MAX - padding ? bytes : bytes + padding);
}
