// The typed triangular solves, their pivots, and the life of an analysis.
#include "system.hpp"

#include <malloc.h>

using namespace test;

namespace {

// [2 . 9; 1 4 .; . 3 8], whose lower triangle takes [2, 9, 30] to [1, 2, 3].
struct Small : System<double> {
    explicit Small(rocsparse_handle handle) : System(handle, {0, 2, 4, 6}, {0, 2, 0, 1, 1, 2}, {2, 9, 1, 4, 3, 8}) {}
    bool solves() { return solution({2, 9, 30}) == std::vector<double>{1, 2, 3}; }
    rocsparse_status attempt() {
        const double one = 1;
        Array<double> y{7, 7, 7};
        Array<char> buffer(solve_bytes());
        const rocsparse_status status = solve(none, &one, y, y, buffer);
        CHECK(status == rocsparse_status_success || y.holds({7, 7, 7}));
        return status == rocsparse_status_success ? anysparse_synchronize(handle) : status;
    }
};

template <class T> void solve_one_at_random() {
    Handle handle(Release(between(0, 1)));
    use_any_pointer_mode(handle);
    const int64_t n = between(1, 90);
    const auto fill = rocsparse_fill_mode(between(0, 1));
    const auto operation = any_operation();
    const bool unit = between(0, 1);
    Dense a = dominant_matrix(n, is_complex<T>), x(n, 1);
    for (Exact& value : a.values) value /= unit ? 1024 : 1;
    x.values = small_integers(n, is_complex<T>);
    const Exact alpha = small_integers(1, is_complex<T>)[0];
    System<T> system(handle, {a, any_base()});
    system.choose(fill, unit);
    OK(system.analyse(operation));
    const auto y = system.solution(narrow<T>(x.values), operation, alpha);
    for (Exact& value : x.values) value *= alpha;
    CHECK(near(y, dense_solve(a, fill, unit, operation, x).values, tolerance<T>));
    CHECK(system.pivot() == -1);
}

template <class T> void solve_many_at_random() {
    Handle handle(Release(between(0, 1)));
    use_any_pointer_mode(handle);
    const int n = int(between(1, 50)), nrhs = int(between(0, 3) ? between(1, 9) : between(10, 140));
    const auto fill = rocsparse_fill_mode(between(0, 1));
    const auto trans_a = any_operation(), trans_b = any_operation();
    const Dense a = dominant_matrix(n, is_complex<T>);
    Dense b = random_matrix(n, nrhs, 100, is_complex<T>);
    const int ldb = (trans_b == none ? n : nrhs) + int(between(0, 2));
    const auto stored = [&](const Dense& matrix, bool conjugated) {
        std::vector<Exact> values(size_t(ldb) * (trans_b == none ? nrhs : n), 77);
        for (int i = 0; i < n; i++)
            for (int k = 0; k < nrhs; k++)
                values[trans_b == none ? i + k * ldb : k + i * ldb] =
                    conjugated ? std::conj(matrix(i, k)) : matrix(i, k);
        return values;
    };
    Array<T> B(narrow<T>(stored(b, trans_b == rocsparse_operation_conjugate_transpose)));
    System<T> s(handle, {a, any_base()});
    s.choose(fill);
    s.solve_columns(trans_b, nrhs, B, ldb, trans_a, 2);
    for (Exact& value : b.values) value *= 2;
    CHECK(near(B.get(), stored(dense_solve(a, fill, false, trans_a, b), false), tolerance<T>));
    CHECK(zero_pivot(handle, [&](int* at) { return rocsparse_csrsm_zero_pivot(handle, s.info, at); }) == -1);
}

// One chain of fused multiply-adds for each row, from the far end to the diagonal.
std::vector<double> serial_solve(const Large& a, bool forward, std::vector<double> y) {
    for (int step = 0; step < a.rows(); step++) {
        const int i = forward ? step : a.rows() - 1 - step;
        int k = forward ? a.offsets[i] : a.offsets[i + 1] - 1;
        for (; a.columns[k] != i; k += forward ? 1 : -1) y[i] = std::fma(-a.values[k], y[a.columns[k]], y[i]);
        y[i] *= 1 / a.values[k];
    }
    return y;
}

} // namespace

TEST(one_column_matches_a_dense_solve) {
    for (int round = 0; round < (on_gpu() ? 12 : 100); round++) EACH_TYPE(solve_one_at_random);
}

TEST(many_columns_match_a_dense_solve) {
    for (int round = 0; round < (on_gpu() ? 8 : 60); round++) EACH_TYPE(solve_many_at_random);
}

TEST(every_schedule_gives_the_serial_bits) {
    Handle handle;
    for (const Large& a : large_matrices()) {
        System<double> s(handle, a.offsets, a.columns, a.values);
        const auto x = narrow<double>(small_integers(s.m, false));
        for (int variant = 0; variant < 4; variant++) {
            const auto fill = variant % 2 ? upper : lower;
            const auto operation = variant / 2 ? rocsparse_operation_transpose : none;
            const auto expected = serial_solve(a, (fill == lower) == (operation == none), x);
            const auto right = [](const std::vector<double>& y, const std::vector<double>& expected) {
                return on_gpu() ? near(y, {expected.begin(), expected.end()}, 1e-12) : y == expected;
            };
            s.choose(fill);
            OK(s.analyse(operation));
            CHECK(right(s.solution(x, operation), expected));
            if (variant > 0) continue;
            for (bool by_rows : {false, true}) {
                const double one = 1;
                const int nrhs = by_rows ? 9 : 2, ldb = by_rows ? nrhs : s.m;
                const auto trans_b = by_rows ? rocsparse_operation_transpose : none;
                const auto repeated = [&](const std::vector<double>& column) {
                    std::vector<double> all(column.size() * nrhs);
                    for (size_t at = 0; at < all.size(); at++) all[at] = column[by_rows ? at / nrhs : at % s.m];
                    return all;
                };
                Array<double> b(repeated(x));
                Array<char> buffer(s.solve_bytes());
                OK(rocsparse_dcsrsm_analysis(handle, none, trans_b, s.m, nrhs, s.nnz, &one, s.descr, s.values,
                                             s.offsets, s.columns, b, ldb, s.info, reuse, policy, buffer));
                OK(rocsparse_dcsrsm_solve(handle, none, trans_b, s.m, nrhs, s.nnz, &one, s.descr, s.values, s.offsets,
                                          s.columns, b, ldb, s.info, policy, buffer));
                CHECK(right(b.get(), repeated(expected)));
            }
        }
    }
}

TEST(analysis_is_smaller_than_the_matrix) {
    if (on_gpu()) skip("it measures the host's heap");
    Handle handle;
    const auto in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    std::vector<Large> all = large_matrices();
    Large& empty = all.emplace_back(0, [](int) { return std::vector<int>(); });
    empty.offsets.resize(1'000'001);
    for (const Large& a : all) {
        for (rocsparse_operation operation : {none, rocsparse_operation_transpose}) {
            System<float> system(handle, a.offsets, a.columns, {a.values.begin(), a.values.end()});
            const size_t before = in_use();
            OK(system.analyse(operation));
            CHECK(in_use() < before + 4 * a.offsets.size() + 8 * a.columns.size());
        }
    }
}

TEST(the_output_may_be_the_input_and_values_may_change) {
    Handle handle;
    Small system(handle);
    OK(system.analyse());
    system.values.set({1, 9, 2, 1, 1, 2});
    Array<double> y{1, 4, 8};
    Array<char> buffer(system.solve_bytes());
    const double one = 1;
    OK(system.solve(none, &one, y, y, buffer));
    CHECK(y.holds({1, 2, 3}));
}

// On a GPU, these bits mark a row that is not solved yet.
TEST(a_nan_with_every_bit_set_is_passed_on) {
    Handle handle;
    Small system(handle);
    system.choose(rocsparse_fill_mode_lower, true);
    OK(system.analyse());
    double nan;
    std::memset(&nan, 0xFF, sizeof nan);
    const auto y = system.solution({1, nan, 3});
    CHECK(y[0] == 1 && std::isnan(y[1]) && std::isnan(y[2]));
}

// A GPU takes a long row in several turns, and many columns in panels if it has little memory.
TEST(a_dense_triangle_with_many_columns) {
    Handle handle;
    const int n = 280, nrhs = 19;
    Dense a = random_matrix(n, n, 100, false);
    const Dense b = random_matrix(n, nrhs, 100, false);
    for (int i = 0; i < n; i++) a(i, i) = 4 * n;
    System<double> s(handle, {a, any_base()});
    const Array<double> B(narrow<double>(b.values));
    s.solve_columns(rocsparse_operation_transpose, nrhs, B, nrhs);
    CHECK(near(B.get(), dense_solve(a, rocsparse_fill_mode_lower, false, none, b).values, 1e-14));
}

TEST(repeated_entries_add_up) {
    Handle handle;
    System<double> system(handle, {0, 1, 4}, {0, 0, 0, 1}, {1, 2, 3, 1});
    OK(system.analyse());
    CHECK(system.solution({1, 7}) == std::vector<double>{1, 2});
}

TEST(complex_pivots_of_any_size_divide) {
    Handle handle;
    System<c32> system(handle, {0, 1, 2}, {0, 1}, {{3e25f, 4e25f}, {3e-25f, 4e-25f}});
    OK(system.analyse());
    CHECK(near(system.solution({{3e25f, 4e25f}, {6e-25f, 8e-25f}}), {1, 2}, 1e-6));
}

TEST(pivots_are_the_lowest_zero_or_missing_diagonal) {
    for (int variant = 0; variant < 4; variant++) {
        Handle handle;
        OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode(variant / 2)));
        const int b = variant % 2;
        // Row 1 has a zero, and rows 2 and 3 have no diagonal.
        System<double> system(handle, {b, 1 + b, 2 + b, 3 + b, 3 + b}, {b, 1 + b, b}, {2, 0, 1}, b);
        CHECK(system.pivot() == -1);
        OK(system.analyse());
        CHECK(system.pivot() == 2 + b);
        CHECK(system.solution({2, 3, 4, 5}) == std::vector<double>{1, 3, 3, 5});
        CHECK(system.pivot() == 1 + b);
        system.values.set({2, 3, 1});
        system.solution({2, 3, 4, 5});
        CHECK(system.pivot() == 2 + b);
        system.choose(lower, true);
        system.solution({2, 3, 4, 5});
        CHECK(system.pivot() == -1);
    }
}

TEST(analysis_names_a_bad_row_and_keeps_the_earlier_result) {
    Handle handle;
    Small system(handle);
    OK(system.analyse());
    const auto offsets = system.offsets.get(), columns = system.columns.get();
    const auto refuses = [&](const std::vector<int>& offsets, const std::vector<int>& columns, const char* row) {
        system.offsets.set(offsets), system.columns.set(columns);
        for (rocsparse_operation operation : {none, rocsparse_operation_transpose}) {
            CHECK_STATUS(invalid_value, system.analyse(operation, reuse));
            CHECK(error_mentions(row));
        }
    };
    refuses({0, 4, 2, 6}, columns, "row 1");
    refuses({0, 2, 4, 7}, columns, "row 2");
    refuses(offsets, {3, 0, 0, 1, 1, 2}, "row 0");
    refuses(offsets, {0, 2, -1, 1, 1, 2}, "row 1");
    refuses(offsets, {0, 2, 0, 1, 2, 1}, "row 2");
    refuses(offsets, {0, 2, 1, 1, 1, 2}, "row 1");
    system.columns.set(columns);
    CHECK(system.solves());
}

TEST(a_fault_anywhere_in_a_large_pattern_is_refused) {
    Handle handle;
    const Large a(5000, [](int i) { return std::vector<int>{i - 1, i - 7}; });
    System<double> system(handle, a.offsets, a.columns, a.values);
    for (int row : {0, 255, 256, int(between(257, 4998)), 4999}) {
        for (int fault = 0; fault < 3; fault++) {
            std::vector<int> columns = a.columns;
            const int first = a.offsets[row], last = a.offsets[row + 1] - 1;
            if (fault == 0) std::swap(columns[first], columns[last]);
            else columns[fault == 1 ? first : last] = fault == 1 ? -1 : a.rows();
            system.columns.set(columns);
            system.choose(fault == 2 ? upper : lower);
            CHECK_STATUS(invalid_value, system.analyse());
            CHECK(error_mentions("row " + std::to_string(row) + " "));
            // An index that is out of range lies in only one of the triangles.
            system.choose(fault == 2 ? lower : upper);
            if (fault > 0) OK(system.analyse());
        }
    }
}

TEST(a_solve_needs_its_own_analysis) {
    Handle handle;
    Small system(handle);
    CHECK_STATUS(invalid_pointer, system.attempt());
    OK(system.analyse(rocsparse_operation_transpose));
    CHECK_STATUS(invalid_pointer, system.attempt());
    OK(system.analyse());
    OK(rocsparse_csrsm_clear(handle, system.info)), OK(rocsparse_csrilu0_clear(handle, system.info));
    CHECK(system.solves());
    system.nnz = 5;
    CHECK_STATUS(invalid_size, system.attempt());
    system.nnz = 6;
    OK(rocsparse_csrsv_clear(handle, system.descr, system.info));
    CHECK_STATUS(invalid_pointer, system.attempt());
}

TEST(a_changed_pattern_is_refused_and_never_reused) {
    Handle handle;
    Small system(handle);
    OK(system.analyse());
    system.columns.set({0, 2, 0, 1, 0, 2});
    CHECK_STATUS(invalid_value, system.attempt());
    CHECK(error_mentions("pattern has changed"));
    OK(system.analyse(none, reuse));
    CHECK(system.solution({2, 9, 27}) == std::vector<double>{1, 2, 3});
}

TEST(sorting_after_analysis_keeps_the_solve_right) {
    Handle handle;
    Small s(handle);
    OK(s.analyse());
    size_t bytes;
    OK(rocsparse_csrsort_buffer_size(handle, 3, 3, 6, s.offsets, s.columns, &bytes));
    Array<char> buffer(bytes);
    OK(rocsparse_csrsort(handle, 3, 3, 6, s.descr, s.offsets, s.columns, nullptr, buffer));
    CHECK(s.solves());
}

TEST(a_copied_info_outlives_the_original_and_has_its_own_pivots) {
    Handle handle;
    Small copy(handle);
    {
        Small original(handle);
        OK(original.analyse());
        OK(rocsparse_copy_mat_info(copy.info, original.info)), OK(rocsparse_copy_mat_info(copy.info, original.info));
        original.values.set({2, 9, 1, 0, 3, 8});
        original.solution({1, 1, 1});
        CHECK(original.pivot() == 1 && copy.pivot() == -1);
    }
    CHECK(copy.solves() && copy.pivot() == -1);
}

TEST(a_graph_replays_the_solve_on_current_data) {
    Handle handle;
    Small system(handle);
    OK(system.analyse());
    Array<double> x{0, 0, 0}, y{0, 0, 0};
    Array<char> buffer(system.solve_bytes());
    const double two = 2;
    const Graph graph(handle, [&] { OK(system.solve(none, &two, x, y, buffer)); });
    CHECK(y.holds({0, 0, 0}));
    x.set({2, 9, 30}), system.values.set({2, 9, 1, 4, 3, 0});
    graph.launch();
    CHECK(y.holds({2, 4, 48}) && system.pivot() == 2);
    OK(rocsparse_csrsv_clear(handle, system.descr, system.info));
    system.values.set({2, 9, 1, 4, 3, 8});
    graph.launch();
    CHECK(y.holds({2, 4, 6}));
}

TEST(the_releases_differ_where_rocsparse_does) {
    for (Release release : {Release::rocm5, Release::rocm7}) {
        Handle handle(release);
        Small s(handle);
        const bool old = release == Release::rocm5;
        size_t bytes = 99;
        const auto size = [&](int m) {
            return rocsparse_dcsrsv_buffer_size(handle, none, m, 6, s.descr, s.values, s.offsets, s.columns, s.info,
                                                &bytes);
        };
        OK(size(0));
        CHECK(bytes == (old ? 4 : 0));
        OK(rocsparse_set_mat_type(s.descr, rocsparse_matrix_type_triangular));
        CHECK(size(3) == (old ? rocsparse_status_not_implemented : rocsparse_status_success));
        OK(rocsparse_set_mat_type(s.descr, rocsparse_matrix_type_general));
        OK(rocsparse_set_mat_storage_mode(s.descr, rocsparse_storage_mode_unsorted));
        CHECK(size(3) == (old ? rocsparse_status_not_implemented : rocsparse_status_requires_sorted_storage));
    }
}
