// Cross-lane calls, cooperative groups, and the idioms that count on lockstep.
#include "kernels.hpp"

#include <hip/hip_cooperative_groups.h>

using namespace test;
namespace cg = cooperative_groups;

TEST(shuffles) {
    THREADS_GIVE(__shfl(i, 5), i / 64 * 64 + 5);
    THREADS_GIVE(__shfl(i * 0.5, 17, 16), (i / 16 * 16 + 1) * 0.5);
    THREADS_GIVE(__shfl_up(i, 3, 8), i % 8 < 3 ? i : i - 3);
    THREADS_GIVE(__shfl_down(long(i) << 40, 3, 8), long(i % 8 < 5 ? i + 3 : i) << 40);
    THREADS_GIVE(__shfl_xor(float(i), 33), i ^ 33);
    THREADS_GIVE(__shfl_xor(i, 8, 8), i & 8 ? i - 8 : i);
    THREADS_GIVE(__shfl_down_sync(~0ull, make_double2(i, -i), 1).y, i % 64 < 63 ? -i - 1 : -i);
}

TEST(votes_count_only_the_lanes_that_take_part) {
    THREADS_GIVE(__ballot(i % 4 == 0), 0x1111111111111111);
    THREADS_GIVE(i % 2 ? __ballot(1) : __activemask(), 0x5555555555555555ull << i % 2);
    THREADS_GIVE(__any(i == 70), i >= 64);
    THREADS_GIVE(__all(i != 70), i < 64);
    THREADS_GIVE(i % 2 && __all(i % 2), i % 2);
    THREADS_GIVE(__match_any(i / 8), 0xFFull << i % 64 / 8 * 8);
    THREADS_GIVE(__popcll(__ballot(1) & __lanemask_lt()), i % warpSize);
    CHECK(threads_give(70, [] __device__(int) { return __activemask(); }, [](int i) { return i < 64 ? ~0ull : 63; }));
}

__device__ int __llvm_amdgcn_readlane(int index, int offset) __asm("llvm.amdgcn.readlane");

TEST(amds_builtins) {
    THREADS_GIVE(__builtin_amdgcn_readlane(i, 63), i | 63);
    THREADS_GIVE(__llvm_amdgcn_readlane(i, 32), (i & 64) + 32);
    THREADS_GIVE(i % 64 > 9 ? __builtin_amdgcn_readfirstlane(i) : 0, i % 64 > 9 ? (i & 64) + 10 : 0);
    THREADS_GIVE(__hip_ds_swizzle(i, 0x80b1), i ^ 1);
    THREADS_GIVE(__hip_ds_swizzle(i, 0x401f), i ^ 16);
    THREADS_GIVE(__builtin_amdgcn_ds_swizzle(i, 0x1e0), (i & ~31) + 15);
    THREADS_GIVE(__builtin_amdgcn_ds_bpermute(4 * (63 - i % 64), i), i ^ 63);
    THREADS_GIVE(__builtin_nontemporal_load(&i) + __ldg(&i), 2 * i);
}

__device__ int sum_over(cg::thread_group group, int* room, int value) {
    for (unsigned half = group.size() / 2; half; half /= 2) {
        room[group.thread_rank()] = value;
        group.sync();
        value += room[group.thread_rank() ^ half];
        cg::sync(group);
    }
    return value;
}

__device__ int* shared_room() {
    __shared__ int room[128];
    return room;
}

TEST(cooperative_groups_of_a_block_and_its_tiles) {
    THREADS_GIVE(sum_over(cg::this_thread_block(), shared_room(), i), 127 * 64);
    THREADS_GIVE(sum_over(cg::tiled_partition(cg::this_thread_block(), 4), shared_room() + (i & ~3), i),
                 (i & ~3) * 4 + 6);
    THREADS_GIVE(cg::tiled_partition<16>(cg::this_thread_block()).shfl_down(i, 2), i % 16 < 14 ? i + 2 : i);
    THREADS_GIVE(cg::tiled_partition<16>(cg::this_thread_block()).meta_group_rank(), i / 16);
    THREADS_GIVE(cg::tiled_partition<8>(cg::this_thread_block()).ballot(i % 8 == i / 8 % 8), 1 << i / 8 % 8);
}

__device__ void sum_without_barriers(volatile int* x, int lane) {
#pragma unroll
    for (int half = 32; half; half /= 2)
        if (lane < half) x[lane] += x[lane + half];
}

__device__ int sum_of_ones(int i) {
    int* const x = shared_room() + (i & 64);
    x[i % 64] = 1;
    sum_without_barriers(x, i % 64);
    return x[0];
}

// Every lane reads before any writes, and the memory is not even volatile.
__device__ int scan_in_place(int i) {
    __shared__ int x[128];
    x[i] = 1;
    for (int step = 1; step < 64; step *= 2) x[i] += i % 64 >= step ? x[i - step] : 0;
    return x[i];
}

struct Cell {
    int value;
    __device__ Cell& operator+=(Cell other) { return value += other.value, *this; }
};

__device__ int rotate_cells(int i) {
    __shared__ Cell cells[128];
    cells[i] = {i};
    cells[i] = cells[i ^ 1];
    cells[i] += cells[i ^ 2];
    return cells[i ^ 4].value;
}

__device__ int swap_through_the_library(int i) {
    int* const x = shared_room();
    x[i] = i;
    if (i % 2) std::swap(x[i], x[i - 1]);
    return x[i];
}

// No reference can bind to these members.
struct __attribute__((packed)) Leading {
    char tag;
    int number, pair[2];
};
struct Trailing {
    char tag;
    Cell cell;
} __attribute__((packed, aligned(2)));
struct [[gnu::packed]] Standard {
    char tag;
    short count;
};
struct Partly {
    unsigned bits : 9;
    long wide __attribute__((__packed__));
};

__device__ int rotate_packed_members(int i) {
    __shared__ Leading a[128];
    __shared__ Trailing b[128];
    __shared__ Standard c[128];
    __shared__ Partly d[128];
    a[i].number = i;
    a[i].pair[1] = a[i ^ 1].number;
    b[i].cell.value = a[i ^ 2].pair[1];
    c[i].count = b[i ^ 4].cell.value;
    d[i].bits = c[i ^ 8].count;
    d[i].bits += 1;
    d[i].bits--;
    d[i].wide = d[i ^ 16].bits;
    d[i].wide += d[i ^ 32].wide;
    return d[i].wide;
}

TEST(a_wavefront_moves_in_step) {
    THREADS_GIVE(rotate_packed_members(i), (i ^ 31) + (i ^ 63));
    THREADS_GIVE(sum_of_ones(i), 64);
    THREADS_GIVE(scan_in_place(i), i % 64 + 1);
    THREADS_GIVE(rotate_cells(i), (i ^ 5) + (i ^ 7));
    THREADS_GIVE(swap_through_the_library(i), i ^ 1);
}

// These have no shared memory, fence or cross-lane call. Each wavefront has 64 elements to itself.
__global__ void shift_up(int x[]) {
    if (threadIdx.x % 64 < 63) x[threadIdx.x + 1] = x[threadIdx.x];
}

__global__ void reverse(int* __restrict__ x) { x[threadIdx.x] = x[threadIdx.x ^ 63]; }

__global__ void subtract_first(int* x) {
    const auto row = x + threadIdx.x / 64 * 64;
    const int first = *row;
    row[threadIdx.x % 64] -= first;
}

// A kernel that cannot run in lockstep still compiles if it only seems to need that.
__global__ void sum_pairs(int* x) {
    int i = threadIdx.x;
again:
    if (i % 2) x[i] += x[i - 1];
    if ((i += blockDim.x) < 128) goto again;
}

template <class F> bool leaves(void (*kernel)(int*), F expected) {
    const Array<int> x(tabulate(128, [](int i) { return i + 1; }));
    kernel<<<1, 128>>>(x.data());
    HIP(hipDeviceSynchronize());
    return x.holds(tabulate(128, expected));
}

TEST(a_wavefront_reads_global_memory_before_it_writes) {
    CHECK(leaves(shift_up, [](int i) { return i % 64 ? i : i + 1; }));
    CHECK(leaves(reverse, [](int i) { return (i ^ 63) + 1; }));
    CHECK(leaves(subtract_first, [](int i) { return i % 64; }));
    CHECK(leaves(sum_pairs, [](int i) { return i % 2 ? 2 * i + 1 : i + 1; }));
}

struct Shape {
    __device__ virtual int neighbour(int i) const = 0;
};
struct Pairs : Shape {
    __device__ int neighbour(int i) const override { return __shfl_xor(i, 1); }
};
__device__ int ask(const Shape& shape, int i) { return shape.neighbour(i); }
__device__ int call(int (*function)(int), int i) { return function(i); }

TEST(lockstep_follows_virtual_and_indirect_calls) {
    THREADS_GIVE(ask(Pairs(), i), i ^ 1);
    THREADS_GIVE(call(sum_of_ones, i), 64);
}
