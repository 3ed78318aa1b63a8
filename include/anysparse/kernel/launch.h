/* hipcc includes this file before every HIP source file. It defines HIP's attributes, and the functions that launches
 * and kernels call after hipcc has rewritten them. */
#ifndef ANYSPARSE_KERNEL_LAUNCH_H
#define ANYSPARSE_KERNEL_LAUNCH_H
#pragma GCC system_header

#include <new>

#include "../../hip/hip-types.h"
#include "accesses.h"

/* hipcc removes these after preprocessing. */
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __align__(bytes) __attribute__((aligned(bytes)))

#define __AMDGCN_WAVEFRONT_SIZE 64
#define __AMDGCN_WAVEFRONT_SIZE__ 64

extern "C" hipError_t __hipRegisterHostKernels();
extern "C" hipError_t __hipLaunchOnHost(const anysparse::kernel::Launch*, hipStream_t);
extern "C" void __hipNoteSharedMemory(const void*, size_t, bool is_dynamic);

namespace anysparse {
namespace kernel {

/* The arguments between <<< and >>>. They are stored here until the kernel's function is called. Configurations form a
 * stack, because evaluating a kernel's arguments may launch other kernels. */
struct Configuration {
    dim3 grid, block;
    size_t shared_bytes;
    hipStream_t stream;
    Configuration* const outer;
    bool is_used = false;

    Configuration(dim3 blocks, dim3 threads, size_t bytes = 0, hipStream_t on = nullptr)
        : grid(blocks), block(threads), shared_bytes(bytes), stream(on), outer(latest()) {
        latest() = this;
    }
    Configuration(const Configuration&) = delete;
    ~Configuration() { latest() = outer; }

    __attribute__((visibility("default"))) static Configuration*& latest() {
        static __thread Configuration* configuration;
        return configuration;
    }

    static void check() {
        if (!latest()->is_used) fail("a function that is not a kernel was launched");
    }
};

struct Indices {
    Index threadIdx, blockIdx, blockDim, gridDim;
};

/* Each thread gets its own copy of the arguments. As on a GPU, the bytes are copied and no constructor runs. */
template <class Body> ANYSPARSE_INLINE void run_copy(const Body& body, const Indices& at, std::true_type) {
    Body own(body);
    own(at);
}

template <class Body> ANYSPARSE_INLINE void run_copy(const Body& body, const Indices& at, std::false_type) {
    alignas(Body) char own[sizeof(Body)];
    __builtin_memcpy(own, static_cast<const void*>(&body), sizeof(Body));
    (*static_cast<Body*>(static_cast<void*>(own)))(at);
}

template <class Body> using IsPlain = std::is_trivially_copy_constructible<Body>;

ANYSPARSE_INLINE Index index(Triple of) { return {of.x, of.y, of.z}; }

/* Runs the threads of a block that differ only in x. */
template <class Body> ANYSPARSE_INLINE void run_row(const Body& body, Indices at, std::false_type) {
    for (; at.threadIdx.x < at.blockDim.x; at.threadIdx.x++) {
        /* `running_lane` is null already. Setting it again lets the compiler remove the `Frame`s of inlined
         * functions. */
        threadIdx.x = at.threadIdx.x, running_lane = nullptr;
        run_copy(body, at, IsPlain<Body>());
    }
}

/* Runs the same threads in a loop that compilers can vectorise. The loop sets no thread-local variable. Its counter is
 * exactly the int that a kernel computes as `blockIdx.x * blockDim.x + threadIdx.x`, so the compiler can split the loop
 * at the kernel's bounds check. */
template <class Body> ANYSPARSE_INLINE void run_row(const Body& body, Indices at, std::true_type) {
    const uint32_t first = at.blockIdx.x * at.blockDim.x, end = first + at.blockDim.x;
    if (int(first) < 0) __builtin_unreachable();
    running_lane = nullptr;
    for (int i = int(first); i < int(end); i++) {
        at.threadIdx.x = uint32_t(i) - first;
        run_copy(body, at, IsPlain<Body>());
    }
}

ANYSPARSE_UNCHECKED void leave_kernel() { running_lane = nullptr, blockDim.x = 0; }

template <class Body, bool vectorises> void run_blocks(const Launch* launch, uint64_t first, uint64_t end) noexcept {
    /* The previous kernel on this CPU thread may have left `running_lane` set. */
    leave_kernel();
    const Triple grid = launch->grid, size = launch->block;
    if (vectorises && grid.x * size.x > INT32_MAX) return run_blocks<Body, false>(launch, first, end);
    /* A local copy can stay in registers. */
    const typename std::conditional<IsPlain<Body>::value, Body, const Body&>::type body(
        *static_cast<const Body*>(launch->arguments));
    Index block = {uint32_t(first % grid.x), uint32_t(first / grid.x % grid.y), uint32_t(first / grid.x / grid.y)};
    blockDim = index(size), gridDim = index(grid);
    /* Each row of threads runs across all the blocks that are adjacent in x before the next row starts, so that a tiled
     * kernel accesses memory in order. */
    while (first < end) {
        const uint32_t left = block.x, right = end - first < grid.x - left ? left + uint32_t(end - first) : grid.x;
        for (uint32_t z = 0; z < size.z; z++)
            for (uint32_t y = 0; y < size.y; y++)
                for (block.x = left; block.x < right; block.x++) {
                    blockIdx = block, threadIdx.y = y, threadIdx.z = z;
                    run_row(body, {{0, y, z}, block, index(size), index(grid)},
                            std::integral_constant<bool, vectorises>());
                }
        first += right - left, block.x = 0;
        if (++block.y == grid.y) block.y = 0, block.z++;
    }
    leave_kernel();
}

ANYSPARSE_UNCHECKED Indices enter_lane(const Launch* launch, const Triple* block, Lane* lane) {
    const Indices at = {index(lane->thread), index(*block), index(launch->block), index(launch->grid)};
    threadIdx = at.threadIdx, blockIdx = at.blockIdx, blockDim = at.blockDim, gridDim = at.gridDim;
    running_lane = lane;
    lane->running = &running_lane, lane->index = reinterpret_cast<Triple*>(&threadIdx);
    return at;
}

template <class Body> void run_lane(const Launch* launch, const Triple* block, Lane* lane) noexcept {
    const Indices at = enter_lane(launch, block, lane);
    run_copy(*static_cast<const Body*>(launch->arguments), at, IsPlain<Body>());
}

/* These types choose how a kernel's threads run: one after another in a loop, or as coroutines that each have a
 * stack. */
struct Loop {
    template <class Body> static void choose(Launch& launch) { launch.run_blocks = run_blocks<Body, false>; }
};

struct VectorLoop {
    template <class Body> static void choose(Launch& launch) { launch.run_blocks = run_blocks<Body, true>; }
};

template <bool starts_in_step> struct Lanes {
    template <class Body> static void choose(Launch& launch) {
        launch.run_lane = run_lane<Body>, launch.starts_in_step = starts_in_step;
    }
};

__attribute__((noinline)) inline void submit(Launch& launch) {
    Configuration* const given = Configuration::latest();
    if (!given || given->is_used) fail("a kernel was called without <<< >>>");
    given->is_used = true;
    launch.grid = {given->grid.x, given->grid.y, given->grid.z};
    launch.block = {given->block.x, given->block.y, given->block.z};
    launch.shared_bytes = given->shared_bytes;
    (void)__hipLaunchOnHost(&launch, given->stream);
    leave_kernel();
}

template <class Runner, class Body> void launch(Runner, const char* name, uint32_t most_threads, const Body& body) {
    static_assert(alignof(Body) <= ARGUMENT_ALIGNMENT, "a kernel's arguments may be aligned to at most 128 bytes");
    Launch all = {name, {}, {}, 0, most_threads, false, &body, sizeof body, InAtomic::is_now, nullptr, nullptr};
    Runner::template choose<Body>(all);
    submit(all);
}

/* One CPU thread's storage for one __shared__ variable. */
struct SharedMemory {
    void* start;

    SharedMemory(size_t bytes, bool is_dynamic) {
        if (posix_memalign(&start, 256, bytes)) fail("there is no memory for a __shared__ variable");
        __hipNoteSharedMemory(start, bytes, is_dynamic);
    }
    SharedMemory(const SharedMemory&) = delete;
    ~SharedMemory() { __hipNoteSharedMemory(start, 0, false), free(start); }
};

/* hipcc passes an argument of a different type for each __shared__ variable, so each variable gets its own storage. */
template <class T, class Variable> T& shared(Variable) {
    static_assert(sizeof(T) <= SHARED_BYTES, "a block has 65,536 bytes of shared memory");
    static thread_local SharedMemory memory(sizeof(T), false);
    return *static_cast<T*>(memory.start);
}

inline void* dynamic_shared_memory() {
    static thread_local SharedMemory memory(SHARED_BYTES, true);
    return memory.start;
}

template <class T> T& dynamic_shared() { return *static_cast<T*>(dynamic_shared_memory()); }

} // namespace kernel
} // namespace anysparse

#endif
