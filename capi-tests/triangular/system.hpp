// What the tests of the solves and factorisations share: a matrix with its descriptor, info and buffer, and patterns
// large enough for every kind of schedule.
#pragma once

#include "support/matrix.hpp"

#include <algorithm>

namespace test {

constexpr auto none = rocsparse_operation_none;
constexpr auto lower = rocsparse_fill_mode_lower, upper = rocsparse_fill_mode_upper;
constexpr auto reuse = rocsparse_analysis_policy_reuse, force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;

using Info = Owned<rocsparse_mat_info, rocsparse_destroy_mat_info>;
using Descr = Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr>;

template <class T> constexpr double tolerance = is_single<T> ? 2e-4 : 1e-11;

// A scalar where a pointer mode wants it.
template <class T> struct Scalar {
    T host;
    Array<T> device;
    bool on_device;

    Scalar(rocsparse_handle handle, T value) : host(value), device{std::vector<T>{value}} {
        rocsparse_pointer_mode mode;
        OK(rocsparse_get_pointer_mode(handle, &mode));
        on_device = mode == rocsparse_pointer_mode_device;
    }
    T* data() { return on_device ? device.data() : &host; }
    T get() const { return on_device ? device.get()[0] : host; }
};

inline void use_any_pointer_mode(rocsparse_handle handle) {
    OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode(between(0, 1))));
}

// What `query` writes, which must agree with its status.
template <class Query> int zero_pivot(rocsparse_handle handle, Query query) {
    Scalar<int> position(handle, -99);
    const rocsparse_status status = query(position.data());
    CHECK(status == (position.get() == -1 ? rocsparse_status_success : rocsparse_status_zero_pivot));
    return position.get();
}

// A CSR matrix in the form that the typed calls take, with a buffer of exactly the size that each asks for.
template <class T> struct System {
    rocsparse_handle handle;
    int m, nnz;
    Array<int> offsets, columns;
    Array<T> values;
    Descr descr;
    Info info;

    System(rocsparse_handle handle, const std::vector<int>& offsets, const std::vector<int>& columns,
           const std::vector<T>& values, int base = 0)
        : handle(handle), m(int(offsets.size()) - 1), nnz(int(columns.size())), offsets(offsets), columns(columns),
          values(values) {
        OK(rocsparse_create_mat_descr(descr.out())), OK(rocsparse_create_mat_info(info.out()));
        OK(rocsparse_set_mat_index_base(descr, rocsparse_index_base(base)));
    }
    System(rocsparse_handle handle, const Entries<T>& host)
        : System(handle, host.offsets, host.columns, host.values, host.offsets[0]) {}

    void choose(rocsparse_fill_mode fill, bool unit = false) {
        OK(rocsparse_set_mat_fill_mode(descr, fill)), OK(rocsparse_set_mat_diag_type(descr, rocsparse_diag_type(unit)));
    }

    size_t solve_bytes() {
        size_t bytes;
        OK(TYPED(T, csrsv_buffer_size)(handle, none, m, nnz, descr, values, offsets, columns, info, &bytes));
        return bytes;
    }
    rocsparse_status analyse(rocsparse_operation operation = none, rocsparse_analysis_policy analysis = force) {
        return TYPED(T, csrsv_analysis)(handle, operation, m, nnz, descr, values, offsets, columns, info, analysis,
                                        policy, Array<char>(solve_bytes()));
    }
    rocsparse_status solve(rocsparse_operation operation, const T* alpha, const T* x, T* y, void* buffer) {
        return TYPED(T, csrsv_solve)(handle, operation, m, nnz, alpha, descr, values, offsets, columns, info, x, y,
                                     policy, buffer);
    }
    std::vector<T> solution(const std::vector<T>& x, rocsparse_operation operation = none, Exact alpha = 1) {
        Scalar<T> scale(handle, narrow<T>(alpha));
        Array<T> given(x), y(x.size(), narrow<T>(NAN));
        Array<char> buffer(solve_bytes(), 1);
        OK(solve(operation, scale.data(), given, y, buffer));
        return y.get();
    }
    // All the stages of csrsm, in place.
    void solve_columns(rocsparse_operation trans_b, int nrhs, T* b, int ldb, rocsparse_operation trans_a = none,
                       Exact alpha = 1) {
        Scalar<T> scale(handle, narrow<T>(alpha));
        const auto stage = [&](auto call, auto... rest) {
            OK(call(handle, trans_a, trans_b, m, nrhs, nnz, scale.data(), descr, values, offsets, columns, b, ldb, info,
                    rest...));
        };
        size_t bytes;
        stage(TYPED(T, csrsm_buffer_size), policy, &bytes);
        Array<char> buffer(bytes, 1);
        stage(TYPED(T, csrsm_analysis), reuse, policy, buffer.data());
        stage(TYPED(T, csrsm_solve), policy, buffer.data());
    }
    int pivot() {
        return zero_pivot(handle, [&](int* at) { return rocsparse_csrsv_zero_pivot(handle, descr, info, at); });
    }
};

// Random entries in both triangles, under a diagonal that dominates rows and columns.
inline Dense dominant_matrix(int64_t n, bool complex) {
    Dense a = random_matrix(n, n, int(between(0, 3) ? between(2, 25) : 100), complex);
    for (int64_t i = 0; i < n; i++) {
        double sum = 1;
        for (int64_t j = 0; j < n; j++) sum += std::abs(a(i, j)) + std::abs(a(j, i));
        a(i, i) = Exact(std::ceil(sum), complex ? double(between(-4, 4)) : 0);
    }
    return a;
}

// Solves op(triangle of A) Y = B by dense substitution.
inline Dense dense_solve(Dense a, rocsparse_fill_mode fill, bool unit, rocsparse_operation operation, Dense b) {
    a = a.apply(operation);
    const bool forward = (fill == lower) == (operation == none);
    for (int64_t step = 0; step < a.rows; step++) {
        const int64_t i = forward ? step : a.rows - 1 - step;
        for (int64_t k = 0; k < b.cols; k++) {
            for (int64_t j = forward ? 0 : i + 1; j < (forward ? i : a.rows); j++) b(i, k) -= a(i, j) * b(j, k);
            if (!unit) b(i, k) /= a(i, i);
        }
    }
    return b;
}

// A symmetric matrix in zero-based CSR, whose diagonal dominates.
struct Large {
    std::vector<int> offsets{0}, columns;
    std::vector<double> values;

    // Row `i` is joined to each row that `joined(i)` lists.
    template <class Joined> Large(int n, Joined joined) {
        std::vector<std::vector<int>> rows(n);
        for (int i = 0; i < n; i++) {
            rows[i].push_back(i);
            for (int j : joined(i))
                if (j >= 0 && j < n) rows[i].push_back(j), rows[j].push_back(i);
        }
        for (int i = 0; i < n; i++) {
            std::sort(rows[i].begin(), rows[i].end());
            rows[i].erase(std::unique(rows[i].begin(), rows[i].end()), rows[i].end());
            for (int j : rows[i]) {
                columns.push_back(j);
                values.push_back(i == j ? double(rows[i].size()) : -(1 + (i + j) % 7) / 7.0);
            }
            offsets.push_back(int(columns.size()));
        }
    }
    int rows() const { return int(offsets.size()) - 1; }
};

// A five-point grid gives strips and the other grids wavefronts. On enough threads, scattered entries and a ragged band
// give clusters. Long scattered rows give a pipeline, and a chain no parallelism. The last has dense rows and columns,
// on which quadratic work would never end. The stand-in GPU is slow, and has one schedule for all.
inline std::vector<Large> large_matrices() {
    using List = std::vector<int>;
    const int side = on_gpu() ? 9 : 44, n = on_gpu() ? 700 : 50'000, tall = on_gpu() ? n : 6 * n;
    const auto grid = [=](int i) {
        return List{i % side ? i - 1 : i, i / side % side ? i - side : i, i - side * side};
    };
    const int line = 25 * side + 1;
    const auto five_points = [=](int i) { return List{i % (line / 3) ? i - 1 : i, i - line / 3}; };
    const auto nine_points = [=](int i) {
        const int left = i % line > 0, right = (i + 1) % line > 0;
        return List{i - left, i - line - left, i - line, i - line + right};
    };
    const auto scattered = [=](int i) {
        List others(i % 50 ? 4 : 60);
        for (int& other : others) other = int(between(0, n - 1));
        return others;
    };
    const auto band = [=](int i) {
        List others(between(1, 4));
        for (int& other : others) other = i - side * side + int(between(-3, 3) * (between(0, 1) ? 1 : side));
        return others;
    };
    const auto long_rows = [=](int i) {
        List others(on_gpu() ? 9 : 30);
        for (int& other : others) other = int(between(0, n / 8 - 1));
        return others.push_back(i - 1), others;
    };
    return {Large(side * side * side, grid),
            Large(n + side, five_points),
            Large(n + line, nine_points),
            Large(n, scattered),
            Large(2 * n + side, band),
            Large(n / 8, long_rows),
            Large(n, [](int i) { return List{i - 1, i - 3}; }),
            Large(tall, [=](int) { return List{0, tall - 1}; })};
}

} // namespace test
