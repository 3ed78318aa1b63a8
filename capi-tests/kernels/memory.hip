// Shared, constant and device memory, barriers and atomics.
#include "kernels.hpp"

using namespace test;

template <int size, class T> __global__ void block_sums(const T* x, T* sums) {
    __shared__ T partial[size], unused;
    partial[threadIdx.x] = x[blockIdx.x * size + threadIdx.x];
    for (unsigned half = size / 2; half; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
    }
    if (threadIdx.x == 0) sums[blockIdx.x] = partial[0];
}

TEST(each_block_has_its_own_shared_memory) {
    Array<long> x(tabulate(1024 * 40, [](long i) { return i; })), sums(40);
    block_sums<1024><<<40, 1024>>>(x.data(), sums.data());
    CHECK(sums.holds(tabulate(40, [](long block) { return 1024 * 1024 * block + 1023 * 512; })));
}

extern __shared__ char bytes[];

__global__ void through_dynamic_memory(int* out) {
    extern __shared__ __align__(16) int words[];
    HIP_DYNAMIC_SHARED(unsigned, same_words)
    words[16383 - threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = same_words[16284 + threadIdx.x] + bytes[4 * 16382];
}

TEST(dynamic_arrays_share_one_address) {
    Array<int> out(100);
    through_dynamic_memory<<<1, 100, 65536>>>(out);
    CHECK(out.holds(tabulate(100, [](int i) { return 100 - i; })));
}

__global__ void leave_early(int* out) {
    if (threadIdx.x >= 70) return;
    out[threadIdx.x] = __syncthreads_count(threadIdx.x % 2);
}

TEST(barriers_count_votes_and_do_not_wait_for_threads_that_have_ended) {
    THREADS_GIVE(__syncthreads_count(i < 100), 100);
    THREADS_GIVE(__syncthreads_and(i < 127), 0);
    THREADS_GIVE(__syncthreads_and(i < 128), 1);
    THREADS_GIVE(__syncthreads_or(i == 127), 1);
    Array<int> out(70);
    leave_early<<<1, 256>>>(out);
    CHECK(out.holds(std::vector<int>(70, 35)));
}

__constant__ int weights[4] = {1, 2, 3, 4};
__device__ int total;
__device__ int* where;
__managed__ int offset = 100;
__global__ void weigh() { atomicAdd(&total, weights[threadIdx.x] + offset + *where); }

TEST(variables_are_copied_by_their_symbols) {
    Array<int> thousand{1000};
    const int last[] = {30, 40}, *address = thousand;
    HIP(hipMemcpyToSymbol(HIP_SYMBOL(weights), last, sizeof last, 2 * sizeof(int)));
    HIP(hipMemcpyToSymbolAsync(where, &address, sizeof address, 0, hipMemcpyHostToDevice));
    weigh<<<1, 4>>>();
    int result = 0;
    HIP(hipMemcpyFromSymbol(&result, total, sizeof result));
    CHECK(result == 4473);
    void* found;
    size_t size;
    HIP(hipGetSymbolAddress(&found, weights));
    HIP(hipGetSymbolSize(&size, weights));
    HIP(hipMemcpy(&result, found, sizeof result, hipMemcpyDeviceToHost));
    CHECK(result == 1 && size == 16);
    CHECK_HIP(InvalidValue, hipMemcpyToSymbol(weights, last, sizeof last, 3 * sizeof(int)));
    CHECK_HIP(InvalidValue, hipGetLastError());
}

struct Totals {
    int count, low, high, by_swapping;
    unsigned any, all, parity, cycle;
    unsigned long long wide;
    float halves;
    double quarters;
};

__global__ void contend(Totals* totals) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    atomicSub(&totals->count, 1), atomicMin(&totals->low, -i), atomicMax(&totals->high, i);
    atomicOr(&totals->any, 1u << i % 31), atomicAnd(&totals->all, ~(1u << i % 31)), atomicXor(&totals->parity, i + 1);
    atomicInc(&totals->cycle, 999), atomicAdd(&totals->wide, 1ull << 32);
    atomicAdd(&totals->halves, 0.5f), unsafeAtomicAdd(&totals->quarters, 0.25);
    int old = totals->by_swapping, assumed;
    do old = atomicCAS(&totals->by_swapping, assumed = old, old + 2);
    while (old != assumed);
}

TEST(atomics_hold_among_threads) {
    constexpr int n = 1 << 17;
    Totals totals{};
    totals.all = ~0u;
    Array<Totals> on_device{totals};
    contend<<<n / 256, 256>>>(on_device);
    totals = on_device.get()[0];
    CHECK(totals.count == -n && totals.low == 1 - n && totals.high == n - 1 && totals.by_swapping == 2 * n);
    CHECK(totals.any == ~0u >> 1 && totals.all == 1u << 31 && totals.parity == n && totals.cycle == n % 1000);
    CHECK(totals.wide == uint64_t(n) << 32 && totals.halves == n / 2 && totals.quarters == n / 4);
}

__device__ int descend(int depth) {
    volatile char frame[1000] = {char(depth)};
    return depth ? descend(depth - 1) + 1 + frame[999] : 0;
}

TEST(a_lane_has_a_guarded_stack) {
    THREADS_GIVE(descend(i), i);
    CHECK(!passes_in_child([] { THREADS_GIVE(descend(400 + i % 2), 400 + i % 2); }));
}

__global__ void through_a_union(int* out) {
    __shared__ union {
        int whole[64];
        unsigned char bytes[256];
    } held;
    held.whole[threadIdx.x] = threadIdx.x;
    __syncthreads();
    if (threadIdx.x == 0) *out = held.bytes[4 * 63];
}

TEST(a_shared_variable_may_define_its_type) {
    Array<int> out(1);
    int grid = 0, block = 0, resident = 0;
    HIP(hipOccupancyMaxPotentialBlockSize(&grid, &block, through_a_union));
    HIP(hipOccupancyMaxActiveBlocksPerMultiprocessor(&resident, through_a_union, block, 0));
    through_a_union<<<resident, block>>>(out);
    CHECK(grid > 0 && out.holds({63}));
}
