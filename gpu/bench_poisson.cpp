// The Poisson example's whole solve, from shuffled triplets to the answer, beside the same steps in cuSPARSE and
// cuBLAS.
#include "matrices.hpp"

#include <chrono>
#include <numeric>
#include <utility>

#pragma push_macro("CHECK")
#undef CHECK
#define main example_main
#include "../examples/poisson.c"
#undef main
#undef CHECK
#pragma pop_macro("CHECK")

using namespace test;

namespace {

constexpr double one = 1, zero = 0;

template <class... A> void sparse(const char* name, A... arguments) { CHECK(cusparse::bind(name, arguments...)()); }

template <class... A> void dense(const char* name, A... arguments) {
    static const char* const library = dlopen("libcublas.so.13", RTLD_NOW) ? "libcublas.so.13" : "libcublas.so.12";
    CHECK(reinterpret_cast<int (*)(A...)>(symbol(library, name))(arguments...) == 0);
}

// As the example's `solve`, with its allocations, but with handles that exist already. Gives the number of iterations.
int peer_solve(void* handle, void* blas, const System& s, const int* identity) {
    std::vector<void*> arrays;
    const auto array = [&](size_t bytes, const void* contents = nullptr) {
        return arrays.emplace_back(device_array(std::max<size_t>(bytes, 16), 1, contents));
    };
    const auto vector = [&](size_t len, const double* contents = nullptr) {
        return static_cast<double*>(array(len * sizeof(double), contents));
    };
    const int n = s.n, nnz = s.nnz, f64 = cusparse::type<double>, uses_levels = 1;
    size_t bytes = 0;
    int *order = static_cast<int*>(array(nnz * sizeof(int), identity)),
        *offsets = static_cast<int*>(array((n + 1) * sizeof(int)));
    double* values = vector(nnz);
    sparse("cusparseXcoosort_bufferSizeExt", handle, n, n, nnz, s.rows, s.columns, &bytes);
    sparse("cusparseXcoosortByRow", handle, n, n, nnz, s.rows, s.columns, order, array(bytes));
    sparse("cusparseGather", handle, dense_vector(nnz, s.values).theirs, sparse_vector(nnz, nnz, order, values).theirs);
    sparse("cusparseXcoo2csr", handle, s.rows, nnz, n, offsets, cusparse::zero_based);

    double* factors = vector(nnz, values);
    void *general = cusparse::create("cusparseCreateMatDescr"), *info = cusparse::create("cusparseCreateCsrilu02Info");
    int size = 0, pivot = 0;
    sparse("cusparseDcsrilu02_bufferSize", handle, n, nnz, general, factors, offsets, s.columns, info, &size);
    void* buffer = array(size);
    for (const char* stage : {"cusparseDcsrilu02_analysis", "cusparseDcsrilu02"})
        sparse(stage, handle, n, nnz, general, factors, offsets, s.columns, info, uses_levels, buffer);
    sparse("cusparseXcsrilu02_zeroPivot", handle, info, &pivot);

    const auto csr = [&](double* data) {
        return cusparse::create("cusparseCreateCsr", int64_t(n), int64_t(n), int64_t(nnz), offsets, s.columns, data,
                                cusparse::index_32, cusparse::index_32, cusparse::zero_based, f64);
    };
    double *r = vector(n, s.b), *p = vector(n), *q = vector(n), *z = vector(n);
    const auto described = [&](double* data) { return dense_vector(n, data).theirs; };
    void* const vectors[] = {described(r), described(q), described(z)};
    Call solves[2];
    for (const int upper : {0, 1}) {
        const int fill_mode = 0, diag_type = 1, is_unit = !upper;
        void *triangle = csr(factors), *plan = cusparse::create("cusparseSpSV_createDescr");
        sparse("cusparseSpMatSetAttribute", triangle, fill_mode, &upper, sizeof upper);
        sparse("cusparseSpMatSetAttribute", triangle, diag_type, &is_unit, sizeof is_unit);
        const auto stage = [&](const char* name, auto... last) {
            return cusparse::bind(name, handle, 0, &one, triangle, vectors[upper], vectors[upper + 1], f64, 0, plan,
                                  last...);
        };
        CHECK(stage("cusparseSpSV_bufferSize", &bytes)() && stage("cusparseSpSV_analysis", array(bytes))());
        solves[upper] = stage("cusparseSpSV_solve");
    }
    void* direction = described(p);
    const Call multiply =
        staged_peer("cusparseSpMV", handle, 0, &one, csr(values), direction, &zero, vectors[1], f64, 0);

    const auto dot = [&](const double* x, const double* y) {
        double result = 0;
        return dense("cublasDdot_v2", blas, n, x, 1, y, 1, &result), result;
    };
    const auto add_multiple = [&](double alpha, const double* x, double* y) {
        dense("cublasDaxpy_v2", blas, n, &alpha, x, 1, y, 1);
    };
    const double goal = TOLERANCE * TOLERANCE * dot(s.b, s.b);
    int iterations = 0;
    for (double rho = 0; iterations < MOST_ITERATIONS && dot(r, r) > goal; iterations++) {
        CHECK(solves[0]() && solves[1]());
        const double previous = std::exchange(rho, dot(r, z));
        if (iterations > 0) add_multiple(rho / previous, p, z);
        std::swap(p, z);
        sparse("cusparseDnVecSetValues", direction, p), sparse("cusparseDnVecSetValues", vectors[2], z);
        CHECK(multiply());
        const double step = rho / dot(p, q);
        add_multiple(step, p, s.x), add_multiple(-step, q, r);
    }
    arrays.push_back(nullptr);
    free_on_device(arrays.data());
    return iterations;
}

// The shortest of three solves in milliseconds, of which the first also compiles or loads the kernels.
double best_time(int side, const char* who, const std::function<int(const System&)>& run) {
    double best = INFINITY;
    for (int round = 0, iterations = 0; round < 3; round++) {
        System host = assemble(side), device = upload(host);
        const auto start = std::chrono::steady_clock::now();
        iterations = run(device);
        CHECK(hipDeviceSynchronize() == hipSuccess);
        const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;
        best = std::min(best, elapsed.count());
        CHECK(hipMemcpy(host.x, device.x, host.n * sizeof(double), hipMemcpyDeviceToHost) == hipSuccess);
        CHECK(true_residual(&host) < 2 * TOLERANCE);
        free_both(&host, &device);
        std::printf("%s, %d points a side: %.1f ms, %d iterations\n", who, side, elapsed.count(), iterations);
    }
    return best;
}

} // namespace

TEST(whole_solve) {
    const Handle starts_cuda;
    void *handle = cusparse::create("cusparseCreate"), *blas = nullptr;
    if (handle) dense("cublasCreate_v2", &blas);
    bench::Draws draws(2);
    for (const int least : {40, 80, 160}) {
        const int side = int(shrunk(draws.between(least, 1.25 * least)));
        const double ours = best_time(side, "anysparse", [](const System& system) { return solve(&system, nullptr); });
        if (!handle) continue;
        std::vector<int> order(7 * size_t(side) * side * side);
        std::iota(order.begin(), order.end(), 0);
        const Array<int> identity(order);
        const double theirs = best_time(
            side, "cuSPARSE", [&](const System& system) { return peer_solve(handle, blas, system, identity); });
        std::printf("Whole solve: %d points a side: %.2f x cuSPARSE with cuBLAS\n", side, theirs / ours);
    }
}
