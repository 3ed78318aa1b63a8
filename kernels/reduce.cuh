// Combining values across threads: sums over a warp or a block, and updates of memory that other threads share.
#pragma once

#include "convert.cuh"

// The value held by lane `source`, modulo 32. Every thread of the warp calls it.
template <class T> __device__ inline T shuffle(T value, int source) { return __shfl_sync(~0u, value, source); }
template <class R> __device__ inline Complex<R> shuffle(Complex<R> value, int source) {
    return {shuffle(value.re, source), shuffle(value.im, source)};
}
template <class T, int N> __device__ inline Pack<T, N> shuffle(Pack<T, N> value, int source) {
#pragma unroll
    for (int k = 0; k < N; k++) value.at[k] = shuffle(value.at[k], source);
    return value;
}

// This warp's place in its block and in the grid, and their number. After a shuffle the compiler knows that the lanes
// agree, and keeps what follows from it in registers that they share.
__device__ inline int warp_in_block() { return shuffle((int)threadIdx.x / 32, 0); }
__device__ inline i64 warp_index() { return (i64)blockIdx.x * (blockDim.x / 32) + warp_in_block(); }
__device__ inline i64 warp_count() { return (i64)gridDim.x * (blockDim.x / 32); }

// That of the lane whose number differs from this one's in the bits of `distance`.
template <class T> __device__ inline T shuffle_xor(T value, int distance) {
    return shuffle(value, threadIdx.x ^ distance);
}

// How many of `0..count` are `before` something, if those come first. Each half of the warp makes a search of its own,
// 16 places at a time, and every thread calls it.
template <class F> __device__ inline i64 half_warp_search(i64 count, F before) {
    const int lane = threadIdx.x % 16;
    i64 low = 0, high = count;
    while (__any_sync(~0u, low < high)) {
        const i64 stride = (u64)(high - low) / 16 + 1, probe = low + (lane + 1) * stride - 1;
        low += __popc(__ballot_sync(~0u, probe < high && before(probe)) >> (threadIdx.x & 16) & 0xFFFF) * stride;
        high = min(high, low + stride - 1);
    }
    return low;
}

// The sum over each aligned group of `lanes` threads, a power of two, in all of them. With a `stride`, a thread's sum
// takes only those that are a multiple of it away. Every lane calls it.
template <class T> __device__ inline T warp_sum(T value, int lanes = 32, int stride = 1) {
    for (int distance = lanes / 2; distance >= stride; distance /= 2) value = value + shuffle_xor(value, distance);
    return value;
}

// The sum over a block of whole warps, in every thread and in a fixed order. Every thread calls it.
template <class T> __device__ inline T block_sum(T value) {
    __shared__ T sums[32];
    const u32 lane = threadIdx.x % 32;
    value = warp_sum(value);
    // An earlier call may still be reading.
    __syncthreads();
    if (lane == 0) sums[threadIdx.x / 32] = value;
    __syncthreads();
    return warp_sum(lane < blockDim.x / 32 ? sums[lane] : T{});
}

// Writes alpha * sum + beta * old over `old`, which beta = 0 leaves unread.
template <class T> __device__ inline void update(T& old, T alpha, T sum, T beta) {
    if (alpha == T{}) old = beta == T{} ? T{} : beta == convert<T>(1) ? old : times(beta, old);
    else old = beta == T{} ? times(alpha, sum) : times_plus(beta, old, times(alpha, sum));
}

// Stores the first thread's `partial` at `place`, and says whether this was the last of `count` blocks to do so. That
// block can then read all their values, and the counter is zero again. Every thread calls it.
template <class T> __device__ inline bool is_last_to_arrive(T partial, T* place, u32* arrived, i64 count) {
    __shared__ bool is_last;
    if (threadIdx.x == 0) {
        *place = partial;
        __threadfence();
        is_last = atomicAdd(arrived, 1u) == count - 1;
    }
    __syncthreads();
    if (!is_last) return false;
    __threadfence();
    if (threadIdx.x == 0) *arrived = 0;
    return true;
}

// Replaces the value with `change(value)` so that no other update is lost, and gives the value that it replaced.
// `change` may run several times. T has 2, 4 or 8 bytes, and the address is aligned to that.
template <class T, class F> __device__ inline T atomic_update(T* address, F change) {
    typedef typename Unsigned<sizeof(T)>::Type Bits;
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
    // These GPUs swap nothing narrower than 32 bits, so a 16-bit value goes together with its neighbour.
    typedef typename Unsigned<sizeof(T) < 4 ? 4 : sizeof(T)>::Type Word;
#else
    typedef Bits Word;
#endif
    const u32 offset = sizeof(T) < sizeof(Word) ? (u64)address % 4 : 0, shift = 8 * offset;
    Word* word = (Word*)((char*)address - offset);
    const Word others = ~((Word)(Bits)~0ull << shift);
    for (Word seen = *(volatile Word*)word;;) {
        const T old = bit_cast<T>((Bits)(seen >> shift));
        const Word found =
            atomicCAS(word, seen, (Word)((seen & others) | (Word)bit_cast<Bits>((T)change(old)) << shift));
        if (found == seen) return old;
        seen = found;
    }
}

// The hardware's addition of f32 flushes subnormals to zero. With a term of this size, that changes no sum: a subnormal
// is below a quarter of its last place, and a sum that cancels is zero or normal.
__device__ inline bool outweighs_subnormals(f32 term) { return (bit_cast<u32>(term) >> 23 & 0xff) > 26; }

// The hardware's addition where that is exact, since it is faster than `atomic_update`.
__device__ inline void atomic_add(i32* address, i32 value) { atomicAdd(address, value); }
__device__ inline void atomic_add(f32* address, f32 value) {
    if (outweighs_subnormals(value)) atomicAdd(address, value);
    // Adding a zero can change only a negative zero.
    else if (value != 0 || *(volatile u32*)address == 1u << 31)
        atomic_update(address, [=](f32 old) { return old + value; });
}
__device__ inline void atomic_add(f64* address, f64 value) {
#if __CUDA_ARCH__ >= 600
    atomicAdd(address, value);
#else
    atomic_update(address, [=](f64 old) { return old + value; });
#endif
}
template <class R> __device__ inline void atomic_add(Complex<R>* address, Complex<R> value) {
    atomic_add(&address->re, value.re);
    atomic_add(&address->im, value.im);
}

// Several adjacent elements, aligned as their pack is.
template <class T, int N> __device__ inline void atomic_add(T* address, const Pack<T, N>& values) {
#pragma unroll
    for (int k = 0; k < N; k++) atomic_add(address + k, values.at[k]);
}
#if __CUDA_ARCH__ >= 900 && __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1201
__device__ inline void atomic_add(f32* address, const Pack<f32, 4>& values) {
    for (f32 value : values.at)
        if (!outweighs_subnormals(value)) return atomic_add<f32, 4>(address, values);
    asm volatile("red.global.add.v4.f32 [%0], {%1, %2, %3, %4};" ::"l"(address), "f"(values.at[0]), "f"(values.at[1]),
                 "f"(values.at[2]), "f"(values.at[3]));
}
#endif
