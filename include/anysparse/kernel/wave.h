/* Barriers, fences, and the calls through which the lanes of a wavefront exchange values. As on AMD's GPUs, reading
 * from a lane that does not take part in the exchange gives zero. */
#ifndef ANYSPARSE_KERNEL_WAVE_H
#define ANYSPARSE_KERNEL_WAVE_H

#include "launch.h"
#include "maths.h"

constexpr int warpSize = anysparse::kernel::WAVE_SIZE;

__device__ inline unsigned __lane_id() {
    return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % warpSize;
}

__device__ inline void __syncthreads() { anysparse::kernel::wait_for_block(false); }
__device__ inline int __syncthreads_count(int vote) { return int(anysparse::kernel::wait_for_block(vote).votes); }
__device__ inline int __syncthreads_or(int vote) { return __syncthreads_count(vote) != 0; }
__device__ inline int __syncthreads_and(int vote) { return __syncthreads_count(!vote) == 0; }
__device__ inline void __syncwarp(unsigned long long = ~0ull) { anysparse::kernel::wait_for_wave(); }
__device__ inline void __threadfence_block() { anysparse::kernel::wait_for_wave(); }
__device__ inline void __threadfence() { anysparse::kernel::wait_for_memory(); }
__device__ inline void __threadfence_system() { anysparse::kernel::wait_for_memory(); }

namespace anysparse {
namespace kernel {

/* Returns the `value` of lane `source`, which it transfers eight bytes at a time. */
template <class T> ANYSPARSE_INLINE T shuffle_words(T value, unsigned source) {
    static_assert(std::is_trivially_copyable<T>::value, "a shuffle copies bytes");
    char* const bytes = reinterpret_cast<char*>(&value);
    for (size_t at = 0; at < sizeof(T); at += 8) {
        const size_t length = sizeof(T) - at < 8 ? sizeof(T) - at : 8;
        uint64_t word = 0;
        __builtin_memcpy(&word, bytes + at, length);
        const Wave& wave = exchange_with_wave(word);
        word = wave.active >> source % WAVE_SIZE & 1 ? wave.values[source % WAVE_SIZE] : 0;
        __builtin_memcpy(bytes + at, &word, length);
    }
    return value;
}

inline uint64_t lanes_with(const Wave& wave, uint64_t value) {
    uint64_t lanes = 0;
    for (unsigned lane = 0; lane < WAVE_SIZE; lane++) lanes |= uint64_t(wave.values[lane] == value) << lane;
    return lanes & wave.active;
}

ANYSPARSE_INLINE unsigned lane_number() { return this_lane().number; }

/* A shuffle promotes an integer that is narrower than int to int, as AMD's overloads do. */
template <class T>
using Shuffled = typename std::conditional<std::is_integral<T>::value && (sizeof(T) < sizeof(int)), int, T>::type;

} // namespace kernel
} // namespace anysparse

#define ANYSPARSE_SHUFFLE(name, Argument, source)                                                                      \
    template <class T> __device__ anysparse::kernel::Shuffled<T> name(T value, Argument given, int width = warpSize) { \
        const unsigned lane = anysparse::kernel::lane_number(), place = lane & (width - 1), first = lane - place;      \
        return anysparse::kernel::shuffle_words<anysparse::kernel::Shuffled<T>>(value, first + (source));              \
    }                                                                                                                  \
    template <class T>                                                                                                 \
    __device__ anysparse::kernel::Shuffled<T> name##_sync(unsigned long long, T value, Argument given,                 \
                                                          int width = warpSize) {                                      \
        return name(value, given, width);                                                                              \
    }
ANYSPARSE_SHUFFLE(__shfl, int, given&(width - 1))
ANYSPARSE_SHUFFLE(__shfl_up, unsigned, given <= place ? place - given : place)
ANYSPARSE_SHUFFLE(__shfl_down, unsigned, given < width - place ? place + given : place)
ANYSPARSE_SHUFFLE(__shfl_xor, int, (lane ^ given) < first + width ? (lane ^ given) - first : place)
#undef ANYSPARSE_SHUFFLE

/* Returns the mask of the lanes that make this call with the same value. */
template <class T> __device__ unsigned long long __match_any(T value) {
    static_assert(std::is_arithmetic<T>::value && sizeof(T) <= 8, "only numbers can be matched");
    const uint64_t word = anysparse::kernel::same_bytes<uint64_t>(value);
    return anysparse::kernel::lanes_with(anysparse::kernel::exchange_with_wave(word), word);
}

__device__ inline unsigned long long __activemask() { return anysparse::kernel::exchange_with_wave(0).active; }
__device__ inline unsigned long long __ballot(int vote) {
    return anysparse::kernel::lanes_with(anysparse::kernel::exchange_with_wave(vote != 0), 1);
}
__device__ inline unsigned long long __ballot64(int vote) { return __ballot(vote); }
__device__ inline int __any(int vote) { return __ballot(vote) != 0; }
__device__ inline int __all(int vote) { return __ballot(!vote) == 0; }
__device__ inline unsigned long long __ballot_sync(unsigned long long mask, int vote) { return __ballot(vote) & mask; }
__device__ inline int __any_sync(unsigned long long mask, int vote) { return __ballot_sync(mask, vote) != 0; }
__device__ inline int __all_sync(unsigned long long mask, int vote) { return __ballot_sync(mask, !vote) == 0; }
template <class T> __device__ unsigned long long __match_any_sync(unsigned long long mask, T value) {
    return __match_any(value) & mask;
}

__device__ inline unsigned long long __lanemask_eq() { return 1ull << __lane_id(); }
__device__ inline unsigned long long __lanemask_lt() { return __lanemask_eq() - 1; }
__device__ inline unsigned long long __lanemask_gt() { return ~__lanemask_lt() << 1; }

/* AMD's builtins. */

__device__ inline void __builtin_amdgcn_s_barrier() { __syncthreads(); }
__device__ inline void __builtin_amdgcn_wave_barrier() { __syncwarp(); }
__device__ inline void __builtin_amdgcn_fence(int, const char*) { __threadfence(); }
__device__ inline void __builtin_amdgcn_s_sleep(int) { anysparse::kernel::wait_for_memory(); }
__device__ inline int __builtin_amdgcn_readlane(int value, int lane) { return __shfl(value, lane); }
__device__ inline int __builtin_amdgcn_ds_bpermute(int byte, int value) { return __shfl(value, byte >> 2); }
__device__ inline int __hip_ds_bpermute(int byte, int value) { return __shfl(value, byte >> 2); }

__device__ inline int __builtin_amdgcn_readfirstlane(int value) {
    const anysparse::kernel::Wave& wave = anysparse::kernel::exchange_with_wave(uint32_t(value));
    return int(wave.values[__builtin_ctzll(wave.active)]);
}

/* If bit 15 of `pattern` is set, the pattern names a source lane for each lane in a group of four. Otherwise it holds
 * three masks, which are applied to the lane's number with AND, OR and XOR to find the source lane. */
__device__ inline int __builtin_amdgcn_ds_swizzle(int value, int pattern) {
    const int lane = int(anysparse::kernel::lane_number());
    const int among_four = (lane & ~3) | (pattern >> 2 * (lane & 3) & 3);
    const int among_32 = (lane & 32) | ((((lane & pattern) | pattern >> 5) ^ pattern >> 10) & 31);
    return __shfl(value, pattern & 0x8000 ? among_four : among_32);
}

template <int pattern> __device__ unsigned __hip_ds_swizzle_N(unsigned value) {
    static_assert(pattern >> 15 == 0 || pattern >> 8 == 0x80, "the rotating and FFT swizzles are not offered");
    return unsigned(__builtin_amdgcn_ds_swizzle(int(value), pattern));
}
#define __hip_ds_swizzle(value, pattern) __hip_ds_swizzle_N<(pattern)>(value)
#define __builtin_amdgcn_ds_swizzle(value, pattern) int(__hip_ds_swizzle(unsigned(value), pattern))

/* Older programs declare this by the name that LLVM gives it. */
__device__ int anysparse_readlane(int value, int lane) __asm__("llvm.amdgcn.readlane");
__device__ inline __attribute__((used)) int anysparse_readlane(int value, int lane) { return __shfl(value, lane); }

#endif
