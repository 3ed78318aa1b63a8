// A program's own kernels beside the same work as OpenMP loops. hipcc compiles both. Times are per thread.
#include "support/drawn.hpp"

#include <hip/hip_runtime.h>

using namespace bench;

namespace {

constexpr int block = 256, row_length = 7;

int blocks_for(int threads) { return (threads + block - 1) / block; }

__device__ int thread_number() { return blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void triad(int n, double alpha, const double* x, const double* y, double* z) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) z[i] = alpha * x[i] + y[i];
}

__global__ void triad_in_strides(int n, double alpha, const double* x, const double* y, double* z) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) z[i] = alpha * x[i] + y[i];
}

__global__ void gather(int n, const int* indices, const double* x, double* z) {
    const int i = thread_number();
    if (i >= n) return;
    z[i] = x[indices[i]];
}

__host__ __device__ double horner(double x) {
    double sum = 1;
    for (int k = 1; k < 12; k++) sum = sum * x + 1.0 / k;
    return sum;
}

__global__ void polynomial(int n, const double* __restrict__ x, double* __restrict__ z) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) z[i] = horner(x[i]);
}

__host__ __device__ double five_points(const double* x, int width) {
    return 4 * *x - x[-1] - x[1] - x[-width] - x[width];
}

__global__ void stencil(int side, const double* x, double* z) {
    const int i = blockIdx.y * blockDim.y + threadIdx.y, j = blockIdx.x * blockDim.x + threadIdx.x;
    if (i > 0 && i < side - 1 && j > 0 && j < side - 1) z[i * side + j] = five_points(x + i * side + j, side);
}

struct Rows {
    const int *offsets, *columns;
    const double* values;

    __host__ __device__ double times(int row, const double* x) const {
        double sum = 0;
        for (int k = offsets[row]; k < offsets[row + 1]; k++) sum += values[k] * x[columns[k]];
        return sum;
    }
};

__global__ void product(int n, Rows rows, const double* x, double* z) {
    const int row = thread_number();
    if (row < n) z[row] = rows.times(row, x);
}

__global__ void sums_by_barriers(int n, const double* x, double* z) {
    __shared__ double sums[block];
    const int i = thread_number();
    sums[threadIdx.x] = i < n ? x[i] : 0;
    for (unsigned half = block / 2; half; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
    }
    if (threadIdx.x == 0) z[blockIdx.x] = sums[0];
}

__global__ void sums_by_shuffles(int n, const double* x, double* z) {
    const int i = thread_number();
    double sum = i < n ? x[i] : 0;
    for (int distance = warpSize / 2; distance; distance /= 2) sum += __shfl_down(sum, distance);
    if (threadIdx.x % warpSize == 0) z[i / warpSize] = sum;
}

template <class Body> void parallel_for(int first, int end, Body body) {
#pragma omp parallel for firstprivate(body)
    for (int i = first; i < end; i++) body(i);
}

void compare_kernels(int n) {
    Draws draws(n);
    std::vector<double> inputs(2 * n), values(row_length * n), results(n);
    std::vector<int> offsets(n + 1), columns(values.size());
    // Sums of these are exact in any order.
    for (auto* array : {&inputs, &values})
        std::generate(array->begin(), array->end(), [&] { return draws.below(9) / 8.0; });
    for (int row = 0; row < n; row++) {
        offsets[row + 1] = offsets[row] + 1 + draws.below(row_length);
        for (int k = offsets[row]; k < offsets[row + 1]; k++) columns[k] = (row + draws.below(1000)) % n;
    }
    const double *x = inputs.data(), *y = x + n;
    double* z = results.data();
    const Rows rows = {offsets.data(), columns.data(), values.data()};

    const auto row = [&](const std::string& group, const std::string& kernel, auto ours, auto theirs) {
        const std::string name = kernel + ", " + std::to_string(n);
        if (!wanted(group, name)) return;
        std::fill_n(z, n, 0), theirs();
        const std::vector<double> expected = results;
        std::fill_n(z, n, 0), ours();
        require(!hipGetLastError() && !hipDeviceSynchronize() && results == expected, name);
        compare(group, name, n, {{"anysparse", ours}, {"OpenMP", theirs}});
    };
    const int grid = blocks_for(n), side = int(std::sqrt(n));
    const auto triad_loop = [=] { parallel_for(0, n, [=](int i) { z[i] = 0.5 * x[i] + y[i]; }); };
    const std::string plain = "plain kernels", together = "kernels in lockstep";
    row(plain, "triad", [=] { triad<<<grid, block>>>(n, 0.5, x, y, z); }, triad_loop);
    row(
        "kernels that loop over the grid", "triad", [=] { triad_in_strides<<<1024, block>>>(n, 0.5, x, y, z); },
        triad_loop);
    row(
        plain, "gather", [=] { gather<<<grid, block>>>(n, rows.columns, x, z); },
        [=] { parallel_for(0, n, [=](int i) { z[i] = x[rows.columns[i]]; }); });
    row(
        plain, "polynomial", [=] { polynomial<<<grid, block>>>(n, x, z); },
        [=] { parallel_for(0, n, [=](int i) { z[i] = horner(x[i]); }); });
    row(
        plain, "stencil", [=] { stencil<<<dim3(side / 32 + 1, side / 8 + 1), dim3(32, 8)>>>(side, x, z); },
        [=] {
            parallel_for(1, side - 1, [=](int i) {
                for (int j = 1; j < side - 1; j++) z[i * side + j] = five_points(x + i * side + j, side);
            });
        });
    row(
        plain, "a row for each thread", [=] { product<<<grid, block>>>(n, rows, x, z); },
        [=] { parallel_for(0, n, [=](int i) { z[i] = rows.times(i, x); }); });

    const auto sums_loop = [=](int width) {
        return [=] {
            parallel_for(0, (n + width - 1) / width,
                         [=](int i) { z[i] = std::reduce(x + i * width, x + std::min(n, (i + 1) * width)); });
        };
    };
    row(together, "sums by barriers", [=] { sums_by_barriers<<<grid, block>>>(n, x, z); }, sums_loop(block));
    row(together, "sums by shuffles", [=] { sums_by_shuffles<<<grid, block>>>(n, x, z); }, sums_loop(warpSize));
}

void compare_small_launch() {
    if (!wanted("a launch", "one block of 64")) return;
    double x[64] = {}, z[64];
    compare("a launch", "one block of 64", 1,
            {{"anysparse", [&] { triad<<<1, 64>>>(64, 0.5, x, x, z); }},
             {"OpenMP", [&] { parallel_for(0, 64, [&](int i) { z[i] = 0.5 * x[i] + x[i]; }); }}});
}

} // namespace

int main() {
    Draws draws(0);
    for (double least : {1e6, 3e6, 9e6}) compare_kernels(draws.between(least, 2 * least));
    compare_small_launch();
}
