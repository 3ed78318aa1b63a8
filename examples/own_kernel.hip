// A HIP program with kernels of its own. rocSPARSE multiplies by the Laplacian of a ring, and the kernels fill the
// matrix and sum the result. Build it with: hipcc examples/own_kernel.hip -lrocsparse
#include <hip/hip_runtime.h>
#include <rocsparse/rocsparse.h>

#define CHECK(call)                                                                                                    \
    if (int status = (call)) return fprintf(stderr, "%s gave %d\n", #call, status), 1

constexpr int n = 100000, block = 256, grid = (n + block - 1) / block;

// Each row is -1, 2, -1, and x is a wave with a period of 8.
__global__ void assemble(int* offsets, int* columns, double* values, double* x) {
    const int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= n) return;
    for (int k = 0; k < 3; k++) {
        columns[3 * row + k] = (row + n - 1 + k) % n;
        values[3 * row + k] = k == 1 ? 2 : -1;
    }
    if (row == 0) offsets[0] = 0;
    offsets[row + 1] = 3 * (row + 1);
    x[row] = cospi(row / 4.0);
}

__global__ void dot(const double* x, const double* y, double* total) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    double sum = i < n ? x[i] * y[i] : 0;
    for (int distance = warpSize / 2; distance; distance /= 2) sum += __shfl_down(sum, distance);
    if (threadIdx.x % warpSize == 0) atomicAdd(total, sum);
}

int main() {
    int *offsets, *columns;
    double *values, *x, *y, *total;
    CHECK(hipMalloc(&offsets, (n + 1) * sizeof(int)));
    CHECK(hipMalloc(&columns, 3 * n * sizeof(int)));
    CHECK(hipMalloc(&values, 3 * n * sizeof(double)));
    CHECK(hipMalloc(&x, n * sizeof(double)));
    CHECK(hipMalloc(&y, n * sizeof(double)));
    CHECK(hipMalloc(&total, sizeof(double)));
    CHECK(hipMemset(total, 0, sizeof(double)));
    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    CHECK(rocsparse_create_handle(&handle));
    CHECK(rocsparse_create_mat_descr(&descr));

    const double one = 1, zero = 0;
    assemble<<<grid, block>>>(offsets, columns, values, x);
    CHECK(rocsparse_dcsrmv(handle, rocsparse_operation_none, n, n, 3 * n, &one, descr, values, offsets, columns,
                           nullptr, x, &zero, y));
    dot<<<grid, block>>>(x, y, total);
    CHECK(hipGetLastError());

    double energy;
    CHECK(hipMemcpy(&energy, total, sizeof energy, hipMemcpyDeviceToHost));
    const double eigenvalue = energy / (n / 2);
    const bool is_right = fabs(eigenvalue - (2 - sqrt(2.0))) < 1e-12;
    printf("eigenvalue %.12f\nresult: %s\n", eigenvalue, is_right ? "right" : "wrong");

    CHECK(rocsparse_destroy_mat_descr(descr));
    CHECK(rocsparse_destroy_handle(handle));
    for (void* array : std::array<void*, 6>{offsets, columns, values, x, y, total}) CHECK(hipFree(array));
    return !is_right;
}
