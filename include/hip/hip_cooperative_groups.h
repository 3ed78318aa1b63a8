/* Cooperative groups for a block and its tiles. There is no group for the whole grid, because the blocks do not all run
 * at the same time. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_cooperative_groups.h>)
#pragma GCC system_header
#include_next <hip/hip_cooperative_groups.h>
#elif !defined(HIP_HIP_COOPERATIVE_GROUPS_H)
#define HIP_HIP_COOPERATIVE_GROUPS_H

#ifndef __ANYSPARSE_HIPCC__
#error "cooperative groups are for kernels, so compile this file with hipcc"
#endif

#include "hip_runtime.h"

namespace cooperative_groups {

/* A whole block, or a range of consecutive lanes within a wavefront. */
class thread_group {
protected:
    unsigned threads;
    bool is_block;

    thread_group(unsigned count, bool whole_block) : threads(count), is_block(whole_block) {}
    friend thread_group tiled_partition(const thread_group&, unsigned);

public:
    __device__ bool is_valid() const { return true; }
    __device__ unsigned size() const { return threads; }
    __device__ unsigned num_threads() const { return threads; }
    __device__ unsigned thread_rank() const {
        return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % threads;
    }

    __device__ void sync() const {
        if (is_block) __syncthreads();
        else __syncwarp();
    }
};

struct thread_block : thread_group {
    thread_block() : thread_group(blockDim.x * blockDim.y * blockDim.z, true) {}

    __device__ static dim3 group_index() { return blockIdx; }
    __device__ static dim3 thread_index() { return threadIdx; }
    __device__ static dim3 group_dim() { return blockDim; }
    __device__ static dim3 dim_threads() { return blockDim; }
};

template <unsigned lanes, class Parent = void> class thread_block_tile : public thread_group {
    static_assert(lanes && lanes <= warpSize && !(lanes & (lanes - 1)), "a tile has a power of two of lanes, up to 64");
    thread_group parent;

public:
    explicit thread_block_tile(const thread_group& whole) : thread_group(lanes, false), parent(whole) {}
    template <class Other>
    thread_block_tile(const thread_block_tile<lanes, Other>& other) : thread_block_tile(other.whole()) {}

    __device__ const thread_group& whole() const { return parent; }
    __device__ static constexpr unsigned size() { return lanes; }
    __device__ static constexpr unsigned num_threads() { return lanes; }
    __device__ unsigned meta_group_rank() const { return parent.thread_rank() / lanes; }
    __device__ unsigned meta_group_size() const { return (parent.size() + lanes - 1) / lanes; }

    template <class T> __device__ T shfl(T value, int source) const { return T(__shfl(value, source, lanes)); }
    template <class T> __device__ T shfl_up(T value, unsigned delta) const { return T(__shfl_up(value, delta, lanes)); }
    template <class T> __device__ T shfl_down(T value, unsigned delta) const {
        return T(__shfl_down(value, delta, lanes));
    }
    template <class T> __device__ T shfl_xor(T value, unsigned mask) const {
        return T(__shfl_xor(value, int(mask), lanes));
    }

    __device__ unsigned long long ballot(int vote) const {
        return __ballot(vote) >> (__lane_id() & -lanes) & ~0ull >> (warpSize - lanes);
    }
    __device__ int any(int vote) const { return ballot(vote) != 0; }
    __device__ int all(int vote) const { return ballot(!vote) == 0; }
};

__device__ inline thread_block this_thread_block() { return thread_block(); }

template <unsigned lanes, class Parent>
__device__ thread_block_tile<lanes, Parent> tiled_partition(const Parent& parent) {
    return thread_block_tile<lanes, Parent>(parent);
}

inline thread_group tiled_partition(const thread_group&, unsigned lanes) {
    if (!lanes || lanes > warpSize || lanes & (lanes - 1))
        anysparse::kernel::fail("a tile has a power of two of lanes, up to 64");
    return thread_group(lanes, false);
}

template <class Group> __device__ void sync(const Group& group) { group.sync(); }
template <class Group> __device__ unsigned thread_rank(const Group& group) { return group.thread_rank(); }
template <class Group> __device__ unsigned group_size(const Group& group) { return group.size(); }

} // namespace cooperative_groups

#endif
