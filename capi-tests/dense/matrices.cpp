// rocBLAS's gemv, gemm and geam, against plain loops.
#include "operands.hpp"

#include <array>

using namespace test;

namespace {

int any_increment() { return between(0, 1) ? 1 : std::array{-2, -1, 3}[between(0, 2)]; }

template <class T> void check_gemv(int rows, int cols, rocblas_operation operation) {
    const BlasHandle handle;
    Dense<T> a(rows, cols, operation);
    Vector<T> x(cols, any_increment()), y(rows, any_increment());
    const Exact factor = any_factor<T>(), other = any_factor<T>();
    Scalar<T> alpha(handle, narrow<T>(factor)), beta(handle, narrow<T>(other));
    if (factor == 0.0) a.spoil(), x.spoil();
    if (other == 0.0 && std::abs(y.inc) == 1 && cols > 0) y.spoil();
    const auto [m, n] = operation == rocblas_operation_none ? std::pair(rows, cols) : std::pair(cols, rows);
    BLAS_OK(CALL(T, gemv, handle, operation, m, n, blas(alpha.data()), blas(a.device), a.ld, blas(x.device), x.inc,
                 blas(beta.data()), blas(y.device), y.inc));
    for (int i = 0; cols > 0 && i < rows; i++) {
        Exact sum = 0;
        for (int j = 0; j < cols; j++) sum += a(i, j) * x[j];
        y[i] = factor * sum + other * y[i];
    }
    CHECK(y.is_as_expected());
}

template <class T> void check_gemm(int m, int n, int k, rocblas_operation first, rocblas_operation second) {
    const BlasHandle handle;
    Dense<T> a(m, k, first), b(k, n, second), c(m, n);
    const Exact factor = any_factor<T>(), other = any_factor<T>();
    Scalar<T> alpha(handle, narrow<T>(factor)), beta(handle, narrow<T>(other));
    if (factor == 0.0) a.spoil(), b.spoil();
    if (other == 0.0 && c.ld == m) c.spoil();
    BLAS_OK(CALL(T, gemm, handle, first, second, m, n, k, blas(alpha.data()), blas(a.device), a.ld, blas(b.device),
                 b.ld, blas(beta.data()), blas(c.device), c.ld));
    for (int j = 0; j < n; j++) {
        for (int i = 0; i < m; i++) {
            Exact sum = 0;
            for (int p = 0; p < k; p++) sum += a(i, p) * b(p, j);
            c.stored(i, j) = factor * sum + other * c.stored(i, j);
        }
    }
    CHECK(c.is_as_expected());
}

template <class T> void check_geam(int m, int n) {
    const BlasHandle handle;
    Dense<T> a(m, n, any_operation()), b(m, n, any_operation()), own(m, n);
    Dense<T>& c = a.operation == rocblas_operation_none && between(0, 1) ? a : own;
    const Exact factor = any_factor<T>(), other = any_factor<T>();
    Scalar<T> alpha(handle, narrow<T>(factor)), beta(handle, narrow<T>(other));
    if (factor == 0.0 && &c != &a) a.spoil();
    if (other == 0.0) b.spoil();
    BLAS_OK(CALL(T, geam, handle, a.operation, b.operation, m, n, blas(alpha.data()), blas(a.device), a.ld,
                 blas(beta.data()), blas(b.device), b.ld, blas(c.device), c.ld));
    for (int j = 0; j < n; j++)
        for (int i = 0; i < m; i++) c.stored(i, j) = factor * a(i, j) + other * b(i, j);
    CHECK(c.is_as_expected());
}

// Either operand times alpha is out of range, but the result is not.
template <class T> void extreme_factors() {
    const BlasHandle handle(rocblas_pointer_mode_host);
    const double large = std::ldexp(1.0, is_single<T> ? 100 : 800);
    const auto none = rocblas_operation_none;
    for (auto [first, factor] :
         {std::pair(large, large), {large, 1 / large}, {1 / large, large}, {1 / large, 1 / large}}) {
        for (int n : {1, 4, 20}) {
            const Exact scale = is_complex<T> ? Exact(factor, -factor) : factor;
            const Array<T> a(300 * 20, narrow<T>(first)), b(20 * n, narrow<T>(1 / first)), c(300 * n);
            const T alpha = narrow<T>(scale), beta{};
            BLAS_OK(BLAS(T, gemm)(handle, none, none, 300, n, 20, blas(&alpha), blas(a), 300, blas(b), 20, blas(&beta),
                                  blas(c), 300));
            CHECK(near(c.get(), std::vector(c.size(), 20.0 * scale)));
        }
    }
}

const int rounds = 40;

template <class T> void gemv() {
    for (int round = 0; round < rounds; round++) check_gemv<T>(between(0, 70), between(0, 40), any_operation());
    for (auto operation : {rocblas_operation_none, rocblas_operation_conjugate_transpose}) {
        const int many = on_gpu() ? 2500 : 40'000;
        for (auto [rows, cols] : {std::pair(many, 15), {15, many}, {1, many}, {130, 210}})
            check_gemv<T>(rows, cols, operation);
    }
}

template <class T> void gemm() {
    const auto none = rocblas_operation_none, conjugated = rocblas_operation_conjugate_transpose;
    for (int round = 0; round < (on_gpu() ? 1 : 3) * rounds; round++)
        check_gemm<T>(between(0, 70), between(0, round % 2 ? 4 : 20), between(0, 40), any_operation(), any_operation());
    // Shapes that are cut into blocks along each side in turn.
    for (auto first : {none, conjugated}) {
        for (auto second : {none, conjugated}) {
            for (auto [m, n, k] : {std::array{1100, 7, 9}, {9, 1100, 7}, {7, 9, 1100}, {70, 66, 37}})
                check_gemm<T>(m, n, k, first, second);
        }
    }
    if (on_gpu()) return;
    for (int n : {2, 5, 11}) check_gemm<T>(9000, n, 13, none, none), check_gemm<T>(15, n, 9000, conjugated, none);
    check_gemm<T>(111, 7, 1300, conjugated, none);
    check_gemm<T>(150, 40, 600, any_operation(), any_operation());
}

template <class T> void geam() {
    for (int round = 0; round < rounds; round++) check_geam<T>(between(1, 40), between(1, 40));
    for (int round = 0; round < (on_gpu() ? 1 : 5); round++) check_geam<T>(4200, 3), check_geam<T>(270, 70);
}

} // namespace

TEST(a_matrix_times_a_vector) { EACH_TYPE(gemv); }
TEST(a_matrix_times_a_matrix) { EACH_TYPE(gemm); }
TEST(a_sum_of_matrices) { EACH_TYPE(geam); }

TEST(alpha_scales_the_sum_and_not_an_operand) { EACH_TYPE(extreme_factors); }

TEST(a_step_of_gmres_can_be_captured) {
    const BlasHandle handle(rocblas_pointer_mode_device);
    const int n = 3000;
    std::vector<double> columns(2 * n);
    columns[0] = columns[2 * n - 1] = 1;
    Array<double> basis(columns), w(n, 0.0), h(2), factors{1, 0, -1};
    const double *one = factors, *zero = one + 1, *minus_one = one + 2;
    handle.capture(
        [&] {
            BLAS_OK(rocblas_dgemv(handle, rocblas_operation_transpose, n, 2, one, basis, n, w, 1, zero, h, 1));
            BLAS_OK(rocblas_dgemv(handle, rocblas_operation_none, n, 2, minus_one, basis, n, h, 1, one, w, 1));
        },
        [&](const Graph& graph) {
            std::vector<double> values(n, 3.0);
            w.set(values), graph.launch();
            values.front() = values.back() = 0;
            CHECK(h.holds({3, 3}) && w.holds(values));
        });
}
