// The banded solvers, against dense elimination in double precision.
#include "support/matrix.hpp"
#include "triangular/quotients.hpp"

#include <algorithm>
#include <array>

using namespace test;

namespace {

enum Routine { gtsv, no_pivot, strided, thomas, default_alg, lu, qr, gpsv };
constexpr Routine routines[] = {gtsv, no_pivot, strided, thomas, default_alg, lu, qr, gpsv};

bool pivots(Routine routine) { return routine == gtsv || routine >= default_alg; }

// The sizes of a call, and where it keeps each row of each system.
struct Shape {
    Routine routine;
    int m, count, stride;

    Shape(Routine routine, int m, int count, int padding)
        : routine(routine), m(m), count(count), stride((routine >= thomas ? count : m) + padding) {}
    int half() const { return routine == gpsv ? 2 : 1; }
    int matrices() const { return routine <= no_pivot ? 1 : count; }
    size_t at(int system, int row) const { return routine >= thomas ? row * stride + system : system * stride + row; }

    // With `size`, asks for the buffer's size instead of solving. The arrays are ds, dl, d, du, dw and x.
    template <class T>
    rocsparse_status call(rocsparse_handle handle, std::array<T*, 6> arrays, void* buffer, size_t* size) const {
        const auto [ds, dl, d, du, dw, x] = arrays;
#define EITHER(name, ...)                                                                                              \
    (size ? TYPED(T, name##_buffer_size)(handle, __VA_ARGS__, size) : TYPED(T, name)(handle, __VA_ARGS__, buffer))
        if (routine == gtsv) return EITHER(gtsv, m, count, dl, d, du, x, stride);
        if (routine == no_pivot) return EITHER(gtsv_no_pivot, m, count, dl, d, du, x, stride);
        if (routine == strided) return EITHER(gtsv_no_pivot_strided_batch, m, dl, d, du, x, count, stride);
        if (routine == gpsv)
            return EITHER(gpsv_interleaved_batch, rocsparse_gpsv_interleaved_alg_qr, m, ds, dl, d, du, dw, x, count,
                          stride);
        const auto alg = rocsparse_gtsv_interleaved_alg(routine == thomas ? 1
                                                        : routine == lu   ? 2
                                                        : routine == qr   ? 3
                                                                          : 0);
        return EITHER(gtsv_interleaved_batch, alg, m, dl, d, du, x, count, stride);
    }
};

// Element 2 of a row is on the diagonal.
using Band = std::vector<std::array<Exact, 5>>;

// A band that is dominant, or that would be if some nearby rows were exchanged. Then its diagonal is tiny or zero
// there, and only pivoting can solve it.
Band any_band(int m, int half, bool complex, bool exchange) {
    Band band(m);
    for (int i = 0; i < m; i++) {
        const std::vector<Exact> values = small_integers(5, complex);
        for (int k = -half; k <= half; k++) band[i][2 + k] = values[2 + k];
        band[i][2] = complex && between(0, 1) ? Exact(0, 40) : Exact(between(0, 1) ? 40 : -40);
    }
    for (int i = 0, far; exchange && i + (far = int(between(1, half))) < m; i += far + int(between(1, 3))) {
        band[i][2 + far] = band[i][2], band[i + far][2 - far] = band[i + far][2];
        band[i][2] = 0, band[i + far][2] = std::ldexp(double(between(0, 1)), -40);
    }
    return band;
}

std::vector<Exact> dense_solve(const Band& band, const std::vector<Exact>& side) {
    const int m = int(side.size());
    std::vector<std::vector<Exact>> a(m, std::vector<Exact>(m + 1));
    for (int i = 0; i < m; i++) {
        for (int j = std::max(0, i - 2); j < std::min(m, i + 3); j++) a[i][j] = band[i][2 + j - i];
        a[i][m] = side[i];
    }
    for (int k = 0; k < m; k++) {
        const auto smaller = [k](const auto& p, const auto& q) { return std::norm(p[k]) < std::norm(q[k]); };
        std::iter_swap(a.begin() + k, std::max_element(a.begin() + k, a.end(), smaller));
        for (int i = k + 1; i < m; i++) {
            if (a[i][k] == 0.0) continue;
            const Exact factor = a[i][k] / a[k][k];
            for (int j = k; j <= m; j++) a[i][j] -= factor * a[k][j];
        }
    }
    std::vector<Exact> x(m);
    for (int i = m - 1; i >= 0; i--) {
        for (int j = i + 1; j < m; j++) a[i][m] -= a[i][j] * x[j];
        x[i] = a[i][m] / a[i][i];
    }
    return x;
}

// Whatever a solver must not use is NaN, and every array is as short as it may be.
template <class T> struct Problem {
    Shape shape;
    std::array<std::vector<T>, 6> host;
    std::vector<Exact> expected;

    // Seven systems repeat, which keeps the reference cheap. Scaling a whole system leaves its answer alone.
    explicit Problem(Shape shape, double scale = 1) : shape(shape) {
        const int m = shape.m, half = shape.half();
        for (int a = 0; a < 6; a++)
            host[a].assign(shape.at((a == 5 ? shape.count : shape.matrices()) - 1, m - 1) + 1, narrow<T>(Exact(NAN)));
        expected.resize(host[5].size(), NAN);
        Band band;
        for (int kind = 0; kind < std::min(7, shape.count); kind++) {
            if (kind < shape.matrices()) band = any_band(m, half, is_complex<T>, pivots(shape.routine));
            const std::vector<Exact> side = small_integers(m, is_complex<T>), x = dense_solve(band, side);
            for (int system = kind; system < shape.count; system += 7) {
                for (int i = 0; i < m; i++) {
                    const size_t at = shape.at(system, i);
                    host[5][at] = narrow<T>(side[i] * scale), expected[at] = x[i];
                    for (int k = std::max(-half, -i); system < shape.matrices() && k <= half && i + k < m; k++)
                        host[2 + k][at] = narrow<T>(band[i][2 + k] * scale);
                }
            }
        }
    }

    // The buffer has the size that `sized_for` asks for, or else the problem's own.
    std::vector<T> solve(rocsparse_handle handle, const Shape* sized_for = nullptr) const {
        Array<T> on_device[6] = {host[0], host[1], host[2], host[3], host[4], host[5]};
        std::array<T*, 6> arrays;
        std::copy(on_device, on_device + 6, arrays.begin());
        size_t size = 0;
        OK((sized_for ? *sized_for : shape).call(handle, arrays, nullptr, &size));
        const Array<char> buffer(size);
        OK(shape.call(handle, arrays, buffer.data(), nullptr));
        for (int a = 0; a < 5; a++) CHECK(on_device[a].holds(host[a]));
        return on_device[5].get();
    }

    bool is_solved_by(const std::vector<T>& x) const {
        const double tolerance = is_single<T> ? 1e-6 : 1e-14;
        bool all = true;
        for (size_t i = 0; i < x.size(); i++)
            all &= std::isnan(expected[i].real()) ? std::isnan(exact(x[i]).real())
                                                  : std::abs(exact(x[i]) - expected[i]) <= tolerance;
        return all;
    }
};

template <class T> void check_sizes() {
    Handle handle;
    for (Routine routine : routines) {
        for (int count : {1, 2, 3, 5, 16, 17, 300}) {
            for (int m : {routine == gpsv ? 3 : 2, int(between(4, 15)), 16, int(between(17, 50))}) {
                const Problem<T> problem(Shape(routine, m, count, int(between(0, 1) * between(1, 5))));
                CHECK(problem.is_solved_by(problem.solve(handle)));
            }
        }
    }
}

// The dense reference is slow here, so a few shapes serve.
template <class T> void check_long(Routine routine) {
    Handle handle;
    for (int count : {2, 3, 19, 150}) {
        const Problem<T> problem(Shape(routine, 513, count, 1));
        CHECK(problem.is_solved_by(problem.solve(handle)));
    }
}

template <class T> void check_scales() {
    Handle handle;
    for (Routine routine : routines) {
        for (int count : {1, 20}) {
            for (int sign : {-1, 1}) {
                const Problem<T> problem(Shape(routine, 9, count, 0), std::ldexp(1, sign * (is_single<T> ? 80 : 600)));
                CHECK(problem.is_solved_by(problem.solve(handle)));
            }
        }
    }
}

// Each row of a diagonal matrix is one quotient. Columns that share the matrix repeat them.
template <class T> void check_quotients(Routine routine, int count) {
    Handle handle;
    Problem<T> problem(Shape(routine, 12, count, 0));
    const Quotients<T> quotients(12 * problem.shape.matrices());
    for (auto& array : problem.host) array.assign(array.size(), T{});
    const auto each_row = [&](auto visit) {
        for (int row = 0; row < 12 * count; row++) visit(problem.shape.at(row / 12, row % 12), row % quotients.size());
    };
    each_row([&](size_t at, int row) {
        problem.host[5][at] = quotients.numerators[row];
        if (at < problem.host[2].size()) problem.host[2][at] = quotients.divisors[row];
    });
    const std::vector<T> x = problem.solve(handle);
    each_row([&](size_t at, int row) { CHECK(quotients.is(row, x[at])); });
}

} // namespace

TEST(every_quotient_in_range_comes_out_right) {
    for (int round = 0; round < (on_gpu() ? 1 : 20); round++)
        for (Routine routine : routines)
            for (int count : {1, 3, 20}) EACH_TYPE(check_quotients, routine, count);
}

// Sweeps along each side of a grid share a buffer, which ends at a guard page here.
TEST(a_buffer_serves_every_call_that_it_would_in_rocsparse) {
    Handle handle;
    const std::pair<Shape, Shape> pairs[] = {{{strided, 8, 520, 0}, {strided, 520, 8, 0}},
                                             {{gpsv, 8, 520, 0}, {gpsv, 520, 8, 0}},
                                             {{thomas, 520, 8, 0}, {qr, 520, 8, 0}},
                                             {{strided, 520, 8, 0}, {gpsv, 520, 8, 0}}};
    for (const auto& [sized_for, shape] : pairs) {
        const Problem<double> problem(shape);
        CHECK(problem.is_solved_by(problem.solve(handle, &sized_for)));
    }
}

TEST(solutions_match_dense_elimination_even_where_rows_must_be_exchanged) { EACH_TYPE(check_sizes); }

TEST(long_systems_are_solved) {
    check_long<float>(gtsv), check_long<c64>(no_pivot), check_long<c32>(strided), check_long<c64>(lu),
        check_long<double>(gpsv);
}

TEST(entries_whose_squares_are_out_of_range_are_solved) { EACH_TYPE(check_scales); }

TEST(a_system_gives_the_same_bits_wherever_it_is_in_the_batch) {
    Handle handle;
    for (Routine routine : routines) {
        const Problem<float> problem(Shape(routine, 100, 1500, 3));
        const std::vector<float> x = problem.solve(handle);
        CHECK(problem.is_solved_by(x));
        for (int system = 7; system < 1500; system++)
            for (int i = 0; i < 100; i++) CHECK(x[problem.shape.at(system, i)] == x[problem.shape.at(system % 7, i)]);
    }
}

TEST(a_singular_system_spoils_only_itself) {
    Handle handle;
    for (Routine routine : {strided, thomas, lu, gpsv}) {
        Problem<double> problem(Shape(routine, 12, 20, 0));
        for (int a = 0; a < 5; a++) problem.host[a][problem.shape.at(4, 6)] = 0;
        std::vector<double> x = problem.solve(handle);
        CHECK(!std::isfinite(x[problem.shape.at(4, 6)]));
        for (int i = 0; i < 12; i++) x[problem.shape.at(4, i)] = problem.expected[problem.shape.at(4, i)].real();
        CHECK(problem.is_solved_by(x));
    }
}

TEST(the_right_hand_sides_may_start_at_a_diagonal) {
    Handle handle;
    for (const int m : {8, 50})
        for (const auto solve : {rocsparse_dgtsv, rocsparse_dgtsv_no_pivot}) {
            const Array<double> off(m, 1), d(m, 4), apart(3 * m, 4), over(3 * m, 4), buffer(8 * m);
            OK(solve(handle, m, 3, off, d, off, apart, m, buffer));
            OK(solve(handle, m, 3, off, over, off, over, m, buffer));
            CHECK(over.holds(apart.get()));
        }
}

TEST(thomas_needs_only_its_own_pivots_to_be_nonzero) {
    Handle handle;
    const int m = 64;
    std::vector<double> diagonal(m, 4), sums(m, 6);
    diagonal[1] = 0, sums[1] = 2, sums[0] = sums[m - 1] = 5;
    const Array<double> off(m, 1), d(diagonal), x(sums), buffer(4 * m);
    OK(rocsparse_dgtsv_interleaved_batch(handle, rocsparse_gtsv_interleaved_alg_thomas, m, off, d, off, x, 1, 1,
                                         buffer));
    for (double value : x.get()) CHECK(std::abs(value - 1) < 1e-13);
}

TEST(a_captured_solve_runs_at_launch) {
    Handle handle;
    Array<double> dl{0, 1}, d{0, 0}, du{2, 0}, x{4, 3};
    const Array<char> buffer(256);
    const Graph graph(handle, [&] { OK(rocsparse_dgtsv(handle, 2, 1, dl, d, du, x, 2, buffer.data())); });
    CHECK(!graph.allocates() && x.holds({4, 3}));
    graph.launch();
    CHECK(x.holds({3, 2}));
}

TEST(bad_arguments_are_named_and_nothing_is_read) {
    Handle handle, rocm5(Release::rocm5);
    float* const wild = reinterpret_cast<float*>(4);
    const std::array<float*, 6> arrays = {wild, wild, wild, wild, wild, wild},
                                no_du = {wild, wild, wild, nullptr, wild, wild};
    size_t size = 0;
    for (Routine routine : routines) {
        OK(Shape(routine, 600, 4, 0).call(handle, arrays, nullptr, &size));
        OK(Shape(routine, 600, 0, 0).call<float>(handle, {}, nullptr, nullptr));
        CHECK_STATUS(invalid_size, Shape(routine, 1, 4, 0).call(handle, arrays, wild, nullptr));
        CHECK(error_mentions("m = 1"));
        CHECK_STATUS(invalid_size, Shape(routine, 9, 4, -1).call(handle, arrays, wild, nullptr));
        CHECK(error_mentions(routine <= no_pivot ? "ldb = 8" : "batch_stride = "));
        CHECK_STATUS(invalid_pointer, Shape(routine, 600, 4, 0).call(handle, arrays, nullptr, nullptr));
        CHECK(error_mentions("temp_buffer"));
        CHECK_STATUS(invalid_pointer, Shape(routine, 9, 4, 0).call(handle, no_du, wild, nullptr));
        CHECK(error_mentions("du is null"));
    }
    CHECK_STATUS(invalid_size, Shape(gpsv, 4, 4, 0).call(rocm5, arrays, nullptr, &size));
}
