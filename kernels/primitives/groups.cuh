// Threads that work together: groups within a warp, and a block's prefix sums.
#pragma once

#include "reduce.cuh"

// A power of two of adjacent lanes. All of them make each call, and the groups of a warp may go their own ways.
struct Group {
    int lanes, lane, first;
    u32 mask;

    __device__ explicit Group(i64 size)
        : lanes((int)size), lane(threadIdx.x & (lanes - 1)), first(threadIdx.x % 32 - lane),
          mask(~0u >> (32 - lanes) << first) {}

    // This group's place in the grid, and their number.
    __device__ i64 index() const { return thread_index() >> (__ffs(lanes) - 1); }
    __device__ i64 count() const { return thread_count() >> (__ffs(lanes) - 1); }

    __device__ void sync() const {
        if (lanes > 1) __syncwarp(mask);
    }
    // A bit for each lane, from the group's first.
    __device__ u32 ballot(bool vote) const { return lanes > 1 ? (__ballot_sync(mask, vote) & mask) >> first : vote; }
    __device__ int rank_in(u32 votes) const { return __popc(votes & ((1u << lane) - 1)); }

    template <class T> __device__ T from(int source, T value) const {
        return lanes > 1 ? __shfl_sync(mask, value, first + source) : value;
    }
    template <class R> __device__ Complex<R> from(int source, Complex<R> value) const {
        return {from(source, value.re), from(source, value.im)};
    }

    template <class T> __device__ T sum(T value) const {
        for (int distance = lanes / 2; distance > 0; distance /= 2) value = value + from(lane ^ distance, value);
        return value;
    }
};

// The sum of the values up to this lane's, with it.
template <class T> __device__ inline T warp_scan(T value) {
    const int lane = threadIdx.x % 32;
#pragma unroll
    for (int distance = 1; distance < 32; distance *= 2) {
        const T earlier = shuffle(value, lane - distance);
        if (lane >= distance) value += earlier;
    }
    return value;
}

template <class T> struct Prefix {
    T before, total;
};

// The sum of the values of the block's earlier threads, and of all. Every thread calls it.
template <class T> __device__ inline Prefix<T> block_scan(T value) {
    __shared__ T sums[32];
    const T through = warp_scan(value);
    // An earlier call may still be reading.
    __syncthreads();
    if (threadIdx.x % 32 == 31) sums[threadIdx.x / 32] = through;
    __syncthreads();
    Prefix<T> prefix = {through - value, 0};
    for (u32 warp = 0; warp < blockDim.x / 32; warp++) {
        if (warp < threadIdx.x / 32) prefix.before += sums[warp];
        prefix.total += sums[warp];
    }
    return prefix;
}

// Raises `*largest` to the warp's largest value. Every thread of the warp calls it.
__device__ inline void raise_to(u64* largest, u64 value) {
    for (int distance = 16; distance > 0; distance /= 2) value = max(value, shuffle_xor(value, distance));
    if (threadIdx.x % 32 == 0 && value > *(volatile u64*)largest) atomicMax(largest, value);
}
