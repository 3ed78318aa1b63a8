// rocSOLVER's refactorisation, against dense elimination.
#include "support/blas.hpp"

#include <rocsolver/rocsolver.h>

#include <algorithm>
#include <numeric>

using namespace test;

#define RF(T, name) by_type<T>(rocsolver_scsrrf_##name, rocsolver_dcsrrf_##name, 0, 0)
#define ARRAYS(matrix) matrix.offsets, matrix.columns, matrix.values
#define MATRIX(matrix) int(matrix.columns.size()), ARRAYS(matrix)

namespace {

using Rows = std::vector<std::vector<double>>;

// The entries that are not zero, and for which `keeps(row, column)`.
struct Entries {
    std::vector<int> offsets{0}, columns;
    std::vector<Exact> values;

    explicit Entries(const Rows& rows, bool (*keeps)(int, int) = [](int, int) { return true; }) {
        for (int i = 0, n = rows.size(); i < n; offsets.push_back(columns.size()), i++)
            for (int j = 0; j < n; j++)
                if (rows[i][j] != 0 && keeps(i, j)) columns.push_back(j), values.push_back(rows[i][j]);
    }
};

template <class T> struct Sparse {
    Array<int> offsets, columns;
    Array<T> values;

    explicit Sparse(const Entries& it) : offsets(it.offsets), columns(it.columns), values(narrow<T>(it.values)) {}
    void clear() {
        offsets.set(std::vector(offsets.size(), -1)), columns.set(std::vector(columns.size(), -1)), forget();
    }
    void forget() { values.set(std::vector<T>(values.size(), NAN)); }
    bool is(const Entries& it) const {
        return offsets.holds(it.offsets) && columns.holds(it.columns) && near(values.get(), it.values, 1e-5);
    }
};

std::vector<int> any_order(int n) {
    std::vector<int> order(n);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), test::random());
    return order;
}

// A system whose entry (p[i], q[j]) is that of a matrix with a dominant diagonal, and the dense factors of that matrix.
struct System {
    std::vector<int> p, q;
    Rows a, factors;

    System(int n, bool cholesky)
        : p(any_order(n)), q(cholesky ? p : any_order(n)), a(n, std::vector<double>(n)), factors(a) {
        for (int k = 0; k < 2 * n; k++) {
            const int i = between(0, n - 1), j = between(0, n - 1);
            factors[i][j] = -0.01 * between(10, 99);
            if (cholesky) factors[j][i] = factors[i][j];
        }
        for (int i = 0; i < n; i++)
            factors[i][i] = 0, factors[i][i] = 1 - std::reduce(factors[i].begin(), factors[i].end());
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) a[p[i]][q[j]] = factors[i][j];
        for (int k = 0; k < n; k++) {
            for (int i = k + 1; i < n; i++) {
                factors[i][k] /= factors[k][k];
                for (int j = k + 1; j < n; j++) factors[i][j] -= factors[i][k] * factors[k][j];
            }
        }
        for (int k = 0; cholesky && k < n; k++) {
            factors[k][k] = std::sqrt(factors[k][k]);
            for (int i = k + 1; i < n; i++) factors[i][k] *= factors[k][k], factors[k][i] = 0;
        }
    }
};

struct Info {
    rocsolver_rfinfo info = nullptr;

    Info(rocblas_handle handle, bool cholesky) {
        BLAS_OK(rocsolver_create_rfinfo(&info, handle));
        if (cholesky) BLAS_OK(rocsolver_set_rfinfo_mode(info, rocsolver_rfinfo_mode_cholesky));
    }
    ~Info() { rocsolver_destroy_rfinfo(info); }
    operator rocsolver_rfinfo() const { return info; }
};

template <class T> void factorise_and_solve(int n, bool cholesky) {
    const BlasHandle handle;
    const System system(n, cholesky);
    const int nrhs = between(0, 1) ? 1 : between(2, 9), ldb = n + between(0, 2);
    Sparse<T> a{Entries(system.a)}, t{Entries(system.factors)};
    const Array<int> p(system.p), q(system.q);
    const auto x = small_integers(ldb * nrhs, false);
    auto sides = x;
    for (int column = 0; column < nrhs; column++)
        for (int i = 0; i < n; i++)
            sides[column * ldb + i] =
                std::inner_product(system.a[i].begin(), system.a[i].end(), &x[column * ldb], Exact());
    Array<T> b(narrow<T>(sides));
    int* const rows = cholesky ? nullptr : p.data();
    const Info info(handle, cholesky);
    t.forget();
    BLAS_OK(RF(T, analysis)(handle, n, nrhs, MATRIX(a), MATRIX(t), rows, q, b, ldb, info));
    if (cholesky) BLAS_OK(RF(T, refactchol)(handle, n, MATRIX(a), MATRIX(t), q, info));
    else BLAS_OK(RF(T, refactlu)(handle, n, MATRIX(a), MATRIX(t), p, q, info));
    CHECK(t.is(Entries(system.factors)));
    const auto solve = [&] { BLAS_OK(RF(T, solve)(handle, n, nrhs, MATRIX(t), rows, q, b, ldb, info)); };
    solve();
    CHECK(near(b.get(), x, is_single<T> ? 1e-4 : 1e-12));
    handle.capture(solve, [&](const Graph& graph) {
        b.set(narrow<T>(sides)), graph.launch();
        CHECK(near(b.get(), x, 1e-4));
    });
}

template <class T> void join_and_split(int n) {
    const BlasHandle handle;
    const Rows factors = System(n, false).factors;
    Rows unit = factors;
    for (int i = 0; i < n; i++) unit[i][i] = 1;
    const Entries both(factors), lower(unit, [](int i, int j) { return j <= i; }),
        upper(factors, [](int i, int j) { return j >= i; });
    Sparse<T> t(both), l(lower), u(upper);
    t.clear();
    BLAS_OK(RF(T, sumlu)(handle, n, MATRIX(l), MATRIX(u), ARRAYS(t)));
    CHECK(t.is(both));
    l.clear(), u.clear();
    BLAS_OK(RF(T, splitlu)(handle, n, MATRIX(t), ARRAYS(l), ARRAYS(u)));
    CHECK(l.is(lower) && u.is(upper));
}

} // namespace

TEST(new_factors_solve_the_system) {
    for (int n : {1, 2, 9, 40, 120})
        for (bool cholesky : {false, true})
            factorise_and_solve<float>(n, cholesky), factorise_and_solve<double>(n, cholesky);
}

TEST(the_factors_are_joined_and_split) {
    for (int n : {1, 2, 9, 70}) join_and_split<float>(n), join_and_split<double>(n);
}

TEST(bad_orders_and_calls_out_of_turn_are_refused) {
    const BlasHandle handle;
    const Entries entries({{2, 1}, {1, 2}});
    const Sparse<double> a(entries), t(entries);
    const Array<int> good{0, 1}, outside{0, 2}, repeated{1, 1};
    const Array<double> b{1, 1};
    const Info info(handle, false);
    const auto refactorise = [&](int* p, int* q) {
        return RF(double, refactlu)(handle, 2, MATRIX(a), MATRIX(t), p, q, info);
    };
    const auto solve = [&](int* p) { return RF(double, solve)(handle, 2, 1, MATRIX(t), p, good, b, 2, info); };
    BLAS_STATUS(internal_error, refactorise(good, good));
    CHECK(error_mentions("has not been analysed"));
    BLAS_OK(RF(double, analysis)(handle, 2, 0, MATRIX(a), MATRIX(t), good, good, nullptr, 2, info));
    BLAS_STATUS(invalid_pointer, solve(good));
    BLAS_OK(RF(double, analysis)(handle, 2, 1, MATRIX(a), MATRIX(t), good, good, b, 2, info));
    BLAS_STATUS(internal_error, RF(double, refactchol)(handle, 2, MATRIX(a), MATRIX(t), good, info));
    BLAS_STATUS(invalid_value, refactorise(outside, good));
    CHECK(error_mentions("pivP[1] = 2 is outside [0, 2)"));
    BLAS_STATUS(invalid_value, refactorise(good, repeated));
    CHECK(error_mentions("pivQ[1] = 1 repeats pivQ[0]") && t.is(entries));
    // A GPU reports it when the stream is waited for.
    CHECK(solve(outside) == (on_gpu() ? rocblas_status_success : rocblas_status_invalid_value));
    if (on_gpu()) CHECK_STATUS(invalid_value, anysparse_synchronize(handle.sparse));
    CHECK(error_mentions("pivP[1] = 2"));

    const Sparse<double> no_diagonal(Entries({{0, 1}, {1, 1}}));
    const Array<int> offsets(3), columns(5);
    BLAS_STATUS(invalid_value,
                RF(double, sumlu)(handle, 2, MATRIX(no_diagonal), MATRIX(a), offsets, columns, Array<double>(5)));
}
