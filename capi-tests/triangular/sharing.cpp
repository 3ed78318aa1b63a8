// One info or one buffer, shared among threads, routines and matrices as rocSPARSE allows.
#include "triangular/bsr.hpp"
#include "triangular/factors.hpp"
#include "triangular/stages.hpp"

#include <atomic>
#include <thread>

using namespace test;

namespace {

using Values = std::vector<double>;

// Starts both at the same moment.
void together(const std::function<void()>& first, const std::function<void()>& second) {
    std::atomic<int> ready = 0;
    const auto start = [&](const std::function<void()>& work) {
        for (ready++; ready < 2;) std::this_thread::yield();
        work();
    };
    std::thread other(start, second);
    start(first);
    other.join();
}

Large band(int rows, int half) {
    return Large(rows, [=](int i) {
        std::vector<int> before;
        for (int k = 1; k <= half; k++) before.push_back(i - k);
        return before;
    });
}

} // namespace

TEST(two_threads_analyse_the_two_triangles_on_one_info) {
    Handle handle, other;
    const Large a = band(on_gpu() ? 300 : 200'000, 2);
    System<double> s(handle, a.offsets, a.columns, a.values), reference(handle, a.offsets, a.columns, a.values);
    const Values x(s.m, 1);
    Descr upper_half;
    OK(rocsparse_create_mat_descr(upper_half.out())), OK(rocsparse_set_mat_fill_mode(upper_half, upper));
    const Array<char> buffers[] = {Array<char>(s.solve_bytes()), Array<char>(s.solve_bytes())};
    const auto analyse = [&](rocsparse_handle handle, rocsparse_mat_descr descr, void* buffer) {
        OK(rocsparse_dcsrsv_analysis(handle, none, s.m, s.nnz, descr, s.values, s.offsets, s.columns, s.info, force,
                                     policy, buffer));
    };
    for (int round = 0; round < 4; round++) {
        s.choose(lower);
        OK(rocsparse_csrsv_clear(handle, s.descr, s.info));
        together([&] { analyse(handle, s.descr, buffers[0]); }, [&] { analyse(other, upper_half, buffers[1]); });
        for (auto fill : {lower, upper}) {
            s.choose(fill), reference.choose(fill);
            OK(reference.analyse(none, reuse));
            CHECK(s.solution(x) == reference.solution(x));
        }
    }
}

TEST(setting_the_boost_never_undoes_another_threads_tolerance) {
    Handle handle;
    Info info;
    OK(rocsparse_create_mat_info(info.out()));
    std::atomic<bool> is_done = false;
    int lost = 0;
    const auto set_tolerances = [&] {
        for (double tolerance = 1, found; tolerance < 100'000; tolerance++) {
            OK(rocsparse_csrilu0_set_tolerance(handle, info, tolerance));
            OK(rocsparse_csrilu0_get_tolerance(handle, info, &found));
            lost += found != tolerance;
        }
        is_done = true;
    };
    together(set_tolerances, [&] {
        while (!is_done) OK(rocsparse_dcsrilu0_numeric_boost(handle, info, 0, nullptr, nullptr));
    });
    CHECK(lost == 0);
}

TEST(one_column_of_csrsm_and_csrsv_follow_each_others_analysis) {
    Handle handle;
    System<double> s(handle, {0, 1, 3}, {0, 0, 1}, {2, 1, 0});
    Array<double> b{2, 9};
    const double one = 1;
    OK(s.analyse());
    OK(rocsparse_dcsrsm_solve(handle, none, none, 2, 1, 3, &one, s.descr, s.values, s.offsets, s.columns, b, 2, s.info,
                              policy, Array<char>(s.solve_bytes())));
    CHECK(b.holds({1, 8}));
    CHECK(zero_pivot(handle, [&](int* at) { return rocsparse_csrsm_zero_pivot(handle, s.info, at); }) == 1);
    OK(rocsparse_csrsv_clear(handle, s.descr, s.info));
    s.solve_columns(none, 1, b, 2);
    CHECK(s.solution({4, 9}) == Values{2, 7} && s.pivot() == 1);
}

TEST(one_analysis_of_csritsv_serves_both_operations) {
    Handle handle;
    Jacobi<double> s(handle, {0, 1, 2, 4}, {0, 1, 0, 2}, {1, 1, 5, 1});
    const auto transposed_solution = [&] {
        Array<double> y{1, 1, 1};
        const double one = 1;
        int iterations = 9;
        s.iterate({1, 1, 1}, {0, 0, 0}, nullptr);
        OK(rocsparse_dcsritsv_solve(handle, &iterations, nullptr, nullptr, rocsparse_operation_transpose, 3, 4, &one,
                                    s.descr, s.values, s.offsets, s.columns, s.info, y, y, policy,
                                    Array<char>(s.solve_bytes())));
        return y.get();
    };
    CHECK(transposed_solution() == Values{-4, 1, 1});
    s.columns.set({0, 1, 1, 2});
    CHECK(transposed_solution() == Values{1, -4, 1});
}

// Each buffer ends at a guard page.
TEST(a_buffer_serves_every_matrix_with_as_many_rows) {
    Handle handle;
    const int side = on_gpu() ? 10 : 30;
    const Large diagonal = band(side * side * side, 0), a(diagonal.rows(), [=](int i) {
        std::vector<int> before;
        for (int k = 1; k < 12; k++) before.push_back(i - side * side * 3 - k);
        return before;
    });
    System<double> sized(handle, diagonal.offsets, diagonal.columns, diagonal.values);
    const double one = 1;
    size_t for_columns;
    OK(rocsparse_dcsrsm_buffer_size(handle, none, none, sized.m, 2, sized.nnz, &one, sized.descr, sized.values,
                                    sized.offsets, sized.columns, sized.values, sized.m, sized.info, policy,
                                    &for_columns));
    for (size_t bytes : {sized.solve_bytes(), for_columns}) {
        for (Kind kind : {ilu, ic}) {
            Factors<c64> factors(handle, a.offsets, a.columns, narrow<c64>({a.values.begin(), a.values.end()}));
            OK(factors.prepare(kind)), OK(factors.factorise(kind, Array<char>(bytes)));
            const Values expected = serial_factors(kind, a);
            CHECK(near(factors.values.get(), {expected.begin(), expected.end()}, 1e-13));
        }
    }
}

TEST(a_buffer_serves_blocks_of_any_size) {
    Handle handle;
    const int dim = 40;
    const Dense l = cholesky_factor(dim), a = l * l.apply(rocsparse_operation_conjugate_transpose);
    Bsr<c64> small(handle, {0, 1}, {0}, narrow<c64>({1, 0, 0, 1}), 2),
        large(handle, {0, 1}, {0}, narrow<c64>(a.values), dim);
    const std::tuple sizes(1, 1);
    size_t bytes;
    OK(small.stage(rocsparse_zbsric0_buffer_size, sizes, &bytes));
    const Array<char> buffer(bytes);
    OK(large.stage(rocsparse_zbsric0_analysis, sizes, force, policy, buffer.data()));
    OK(large.stage(rocsparse_zbsric0, sizes, policy, buffer.data()));
    const std::vector<c64> factor = large.values.get();
    for (int i = 0; i < dim; i++)
        for (int j = 0; j <= i; j++) CHECK(std::abs(exact(factor[i * dim + j]) - l(i, j)) < 1e-6);
}
