// Threads that spin until another has got somewhere.
#include "kernels.hpp"

using namespace test;

// Each wavefront waits for its neighbour, above or below, as a triangular solve's do.
__global__ void chain(int* done, int count, int direction) {
    const int wave = (blockIdx.x * blockDim.x + threadIdx.x) / warpSize, other = wave + direction;
    int before = 0;
    while (other >= 0 && other < count && !(before = atomicOr(&done[other], 0))) continue;
    if (threadIdx.x % warpSize == 0) atomicExch(&done[wave], before + 1);
}

TEST(a_wavefront_may_wait_for_any_other) {
    Array<int> upward(4000), downward(32);
    chain<<<1000, 256>>>(upward, 4000, -1);
    chain<<<8, 256>>>(downward, 32, 1);
    HIP(hipDeviceSynchronize());
    CHECK(upward.holds(tabulate(4000, [](int i) { return i + 1; })));
    CHECK(downward.holds(tabulate(32, [](int i) { return 32 - i; })));
}

__global__ void meet(int* arrived, int* seen) {
    if (threadIdx.x == 0) {
        atomicAdd(arrived, 1);
        while (*static_cast<volatile int*>(arrived) < int(gridDim.x)) __builtin_amdgcn_s_sleep(1);
    }
    __syncthreads();
    seen[blockIdx.x] = *arrived;
}

TEST(the_blocks_of_a_small_grid_can_meet) {
    Array<int> arrived{0}, seen(24);
    meet<<<24, 128>>>(arrived, seen);
    HIP(hipDeviceSynchronize());
    CHECK(seen.holds(std::vector<int>(24, 24)));
}

__global__ void count_under_a_lock(int* lock, int* count) {
    for (bool is_done = false; !is_done;) {
        if (atomicCAS(lock, 0, 1)) continue;
        ++*count;
        __threadfence();
        atomicExch(lock, 0);
        is_done = true;
    }
}

TEST(lanes_take_turns_at_a_lock) {
    Array<int> lock{0}, count{0};
    count_under_a_lock<<<16, 128>>>(lock, count);
    HIP(hipDeviceSynchronize());
    CHECK(count.holds({2048}));
}

__global__ void wait_for_lane_one(volatile int* flag) {
    if (threadIdx.x == 0)
        while (!*flag) continue;
    *flag = 1;
}

TEST(a_spinning_lane_lets_the_rest_of_its_wavefront_run) {
    Array<int> flag{0};
    wait_for_lane_one<<<1, 2>>>(flag);
    HIP(hipDeviceSynchronize());
    CHECK(flag.holds({1}));
}

__global__ void never_meets(volatile int* flag) {
    while (threadIdx.x >= 64 && !*flag) continue;
    __syncthreads();
    *flag = 1;
}

TEST(a_barrier_that_can_never_be_met_is_reported) {
    Array<int> flag{0};
    never_meets<<<1, 128>>>(flag);
    CHECK_HIP(LaunchFailure, hipDeviceSynchronize());
    CHECK(error_mentions("never_meets has a barrier that can never be met"));
    CHECK_HIP(LaunchFailure, hipGetLastError());
    THREADS_GIVE(__syncthreads_count(1), 128);
}
