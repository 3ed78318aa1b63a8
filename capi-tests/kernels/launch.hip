// Launches: their forms, arguments, errors, streams and graphs.
#include "kernels.hpp"
#include "support/seccomp.hpp"

#include <malloc.h>
#include <unistd.h>

using namespace test;

__global__ void add(int* x, int count, int amount = 1) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= count) return;
    x[i] += amount;
}

namespace outer {
template <class T, int factor> __global__ __launch_bounds__(64) void scale(T* __restrict__ x, const T* unused) {
    if (!unused) x[hipThreadIdx_x] *= factor;
}
} // namespace outer

TEST(both_forms_launch_any_expression_for_a_kernel) {
    Array<int> x{1, 2, 3};
    add<<<2, 2>>>(x, 3);
    hipLaunchKernelGGL(add, dim3(1), dim3(64), 0, 0, x, 2, 10);
    // clang-format off
    ::outer::scale<int, (8 >> 2)><<<1, 8 >> 2, 0, nullptr>>>(x, 0);
    // clang-format on
    hipLaunchKernelGGL(HIP_KERNEL_NAME(outer::scale<int, 3>), 1, 1, 0, 0, x, NULL);
    void (*const table[])(int*, int, int) = {add};
    if (x.size()) table[0]<<<1, std::is_same_v<int, std::remove_cv_t<int>>>>>(x, 3, 100);
    CHECK(x.holds({172, 26, 4}));
    CHECK(std::string(R"(a<<<1, 2>>>())").size() == 13);
}

__device__ void count_visit(int* visits) {
    const unsigned block = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
    const unsigned thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    visits[block * blockDim.x * blockDim.y * blockDim.z + thread] += gridDim.z;
}
__global__ void visit(int* visits) { count_visit(visits); }
__global__ void visit_in_step(int* visits) {
    __syncthreads();
    count_visit(visits);
}

TEST(every_thread_of_a_3d_grid_runs_once) {
    for (int trial = 0; trial < 20; trial++) {
        const dim3 grid(between(1, 9), between(1, 9), between(1, 9)),
            block(between(1, 16), between(1, 8), between(1, 8));
        Array<int> visits(grid.x * grid.y * grid.z * block.x * block.y * block.z);
        visit<<<grid, block>>>(visits);
        visit_in_step<<<grid, block>>>(visits);
        CHECK(visits.holds(std::vector<int>(visits.size(), 2 * grid.z)));
    }
}

// Unoptimised, this would take most of a minute.
#ifdef __OPTIMIZE__
__global__ void note_last(unsigned* last) {
    if (blockIdx.x == gridDim.x - 1 && threadIdx.x == blockDim.x - 1) *last = blockIdx.x * blockDim.x + threadIdx.x;
}

TEST(a_grid_may_have_more_threads_than_an_int_counts) {
    Array<unsigned> last(1);
    note_last<<<(1 << 21) + 1, 1024>>>(last);
    CHECK(last.holds({(1u << 31) + 1023}));
}
#endif

struct Counter {
    int value;
    __device__ int operator()(int by) { return value += by; }
};
__global__ void change_arguments(int* out, Counter counter) {
    out += threadIdx.x;
    *out = counter(threadIdx.x);
}

TEST(each_thread_has_its_own_arguments) {
    Array<int> out(4);
    change_arguments<<<1, 4>>>(out, {10});
    CHECK(out.holds({10, 11, 12, 13}));
}

__host__ __device__ int side() {
#ifdef __HIP_DEVICE_COMPILE__
    return 1;
#else
    return 2;
#endif
}

TEST(a_function_knows_which_side_called_it) {
    THREADS_GIVE(side(), 1);
    CHECK(side() == 2);
}

TEST(a_bad_configuration_gives_hips_error_and_runs_nothing) {
    Array<int> x{1};
    const std::pair<dim3, dim3> shapes[] = {{0, 1}, {1, 0}, {1, 1025}, {1, {32, 32, 2}}, {1u << 31, 2}};
    for (const auto& [grid, block] : shapes) {
        add<<<grid, block>>>(x, 1);
        CHECK_HIP(InvalidConfiguration, hipGetLastError());
        CHECK(error_mentions("add"));
    }
    add<<<1, 1, 65537>>>(x, 1);
    CHECK_HIP(InvalidValue, hipGetLastError());
    outer::scale<int, 2><<<1, 65>>>(x, nullptr);
    CHECK_HIP(LaunchFailure, hipGetLastError());
    HIP(hipGetLastError());
    CHECK(x.holds({1}));
}

__global__ void reverse(double* x) {
    __shared__ double held[2];
    held[threadIdx.x] = x[threadIdx.x];
    __syncthreads();
    x[threadIdx.x] = held[1 - threadIdx.x];
}

TEST(kernels_and_library_calls_keep_their_order_in_a_stream_and_in_its_graph) {
    Lane lane;
    OnDevice<int> indices{0, 1};
    OnDevice<double> y{10, 20, 30, 40, 50}, x{0, 0};
    const auto work = [&] {
        add<<<1, 2, 0, lane.stream>>>(indices, 2);
        OK(rocsparse_dgthr(lane.handle, 2, y, x, indices, rocsparse_index_base_zero));
        reverse<<<1, 2, 0, lane.stream>>>(x);
    };
    work();
    hipGraph_t graph;
    hipGraphExec_t executable;
    HIP(hipStreamBeginCapture(lane.stream, hipStreamCaptureModeGlobal));
    work();
    HIP(hipStreamEndCapture(lane.stream, &graph));
    CHECK(x.holds({30, 20}, lane.stream));
    HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    HIP(hipGraphDestroy(graph));
    for (double last : {40, 50}) {
        HIP(hipGraphLaunch(executable, lane.stream));
        CHECK(x.holds({last, last - 10}, lane.stream));
    }
    HIP(hipGraphExecDestroy(executable));
}

extern "C" void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_memalign(size_t, size_t);
static thread_local int allocations;
extern "C" void* malloc(size_t bytes) noexcept { return allocations++, __libc_malloc(bytes); }
extern "C" void* calloc(size_t count, size_t bytes) noexcept { return allocations++, __libc_calloc(count, bytes); }
extern "C" int posix_memalign(void** block, size_t alignment, size_t bytes) noexcept {
    return allocations++, (*block = __libc_memalign(alignment, bytes)) ? 0 : ENOMEM;
}

TEST(a_small_launch_needs_no_allocation_or_system_call) {
    CHECK(passes_in_child([] {
        int count = 0;
        double x[] = {1, 2};
        const auto launch = [&] { add<<<1, 64>>>(&count, 1), reverse<<<1, 2>>>(x); };
        launch();
        filter_system_calls({SYS_exit_group}, SECCOMP_RET_ALLOW, SECCOMP_RET_KILL_PROCESS);
        allocations = 0;
        launch();
        _exit(allocations != 0 || count != 2 || x[0] != 1);
    }));
}
