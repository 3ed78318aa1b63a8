// The triangular solve and ILU0 by iteration.
#include "triangular/stages.hpp"

using namespace test;

namespace {

template <class T> void solve_at_random() {
    Handle handle(Release(between(0, 1)));
    use_any_pointer_mode(handle);
    Dense a = dominant_matrix(between(1, 40), is_complex<T>), x = random_matrix(a.rows, 1, 100, is_complex<T>);
    const auto fill = between(0, 1) ? lower : upper;
    const auto op = any_operation();
    const bool unit = between(0, 2) == 0;
    for (Exact& value : a.values) value /= unit ? 64 : 1;
    Jacobi<T> system(handle, {a, any_base()});
    system.choose(fill, unit), system.free_sweeps = int(between(0, 2));
    const Real<T> tol = 0;
    const auto y = system.iterate(narrow<T>(x.values), narrow<T>(small_integers(a.rows, false)), &tol, op, 2);
    for (Exact& value : x.values) value *= 2;
    CHECK(near(y, dense_solve(a, fill, unit, op, x).values, tolerance<T>));
    CHECK(system.iterations <= a.rows + 1 && system.zero() == -1);
}

template <class I, class J> void solve_on_descriptors() {
    Handle handle;
    const Dense a = dominant_matrix(30, true), b = random_matrix(30, 1, 100, true);
    Sparse<c64, I, J> csr(a, 1);
    Array<c64> both(narrow<c64>(b.values));
    Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> matrix;
    Owned<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr> vector;
    OK(rocsparse_create_csr_descr(matrix.out(), 30, 30, csr.nnz, csr.offsets, csr.columns, csr.values, index_type<I>,
                                  index_type<J>, rocsparse_index_base_one, data_type<c64>));
    OK(rocsparse_create_dnvec_descr(vector.out(), 30, both, data_type<c64>));
    const c64 one{1, 0};
    const double tol = 1e-13;
    int iterations = 50;
    size_t bytes;
    const auto stage = [&](rocsparse_spitsv_stage stage, void* buffer) {
        OK(rocsparse_spitsv(handle, &iterations, &tol, nullptr, none, &one, matrix, vector, vector, data_type<c64>,
                            rocsparse_spitsv_alg_default, stage, &bytes, buffer));
    };
    stage(rocsparse_spitsv_stage_buffer_size, nullptr);
    Array<char> buffer(bytes);
    stage(rocsparse_spitsv_stage_preprocess, buffer), stage(rocsparse_spitsv_stage_compute, buffer);
    CHECK(iterations < 50 && near(both.get(), dense_solve(a, lower, false, none, b).values, 1e-11));
}

template <class T> void factorise_at_random(rocsparse_itilu0_alg alg) {
    Handle handle;
    const Dense a = dominant_matrix(between(1, 30), is_complex<T>);
    System<T> system(handle, {a, any_base()});
    Ilu<T> call{system, alg, stops | int(between(0, 15)) * 4, 100};
    OK(call.preprocess()), OK(call.compute(int(between(0, 2))));
    CHECK(call.iterations < 100 && near(call.factors.get(), dense_factors(ilu, a), tolerance<T>));
    call.iterations = 100;
    OK(call.compute());
    CHECK(call.iterations == 1);
}

} // namespace

TEST(solves_reach_dense_substitution) {
    for (int round = 0; round < 40; round++) EACH_TYPE(solve_at_random);
    solve_on_descriptors<int32_t, int32_t>(), solve_on_descriptors<int64_t, int32_t>();
    solve_on_descriptors<int64_t, int64_t>();
}

TEST(iterates_counts_and_history_are_jacobis) {
    using Values = std::vector<double>;
    for (Release release : {Release::rocm5, Release::rocm7}) {
        Handle handle(release);
        Jacobi<double> a(handle, {0, 1, 3, 5}, {0, 0, 1, 1, 2}, {2, 1, 2, 1, 2});
        a.iterations = 2;
        CHECK(a.iterate({8, 0, 0}, {0, 0, 0}, nullptr) == Values{4, -2, 0});
        CHECK(a.iterations == 2 && a.history == Values{8, 4});
        a.iterations = 5;
        a.iterate({8, 0, 0}, {0, 0, 0}, nullptr);
        CHECK(a.iterations == 5 && a.history == Values{8, 4, 2, 0, 0});
        const double tol = 2;
        const bool keeps = release == Release::rocm5;
        CHECK(a.iterate({8, 0, 0}, {0, 0, 0}, &tol) == Values{4, -2, keeps ? 1.0 : 0.0} && a.iterations == 2 + keeps);
        a.iterations = 5;
        a.iterate({NAN, 0, 0}, {0, 0, 0}, &tol);
        CHECK(a.iterations == 5 && std::isnan(a.history[4]));
    }
}

TEST(a_zero_or_missing_pivot_leaves_the_start) {
    Handle handle;
    Jacobi<float> zero(handle, {0, 1, 2}, {0, 1}, {1, 0}), missing(handle, {0, 1, 2}, {0, 0}, {1, 1});
    for (auto* a : {&zero, &missing})
        CHECK(a->iterate({1, 2}, {5, 6}, nullptr) == std::vector<float>{5, 6} && a->zero() == 1);
}

TEST(large_matrices_reach_the_direct_results) {
    for (const Large& large : large_matrices()) {
        Handle handle;
        Jacobi<double> a(handle, large.offsets, large.columns, large.values);
        const std::vector<double> x(a.m, 1), factors = serial_factors(ilu, large);
        const double tol = 1e-12;
        OK(a.analyse());
        const auto y = a.solution(x);
        CHECK(near(a.iterate(x, x, &tol), {y.begin(), y.end()}, 1e-10));
        for (auto alg : {in_place, synchronous}) {
            Ilu<double> call{a, alg, stops, 20};
            OK(call.preprocess()), OK(call.compute());
            CHECK(near(call.factors.get(), {factors.begin(), factors.end()}, 1e-9));
        }
    }
}

TEST(factors_reach_dense_elimination) {
    for (int round = 0; round < 30; round++) EACH_TYPE(factorise_at_random, rocsparse_itilu0_alg(round % 5));
}

TEST(keeping_a_history_changes_neither_the_count_nor_the_factors) {
    Handle handle;
    for (int round = 0; round < 20; round++) {
        System<double> a(handle, {dominant_matrix(between(20, 90), false), any_base()});
        const auto alg = round % 4 ? synchronous : in_place;
        const int options = stops | int(between(0, 3)) * 4;
        Ilu<double> plain{a, alg, options, 50}, recorded{a, alg, options | records, 50};
        const double tol = std::pow(10, -double(between(1, 12)));
        for (auto* call : {&plain, &recorded}) OK(call->preprocess()), OK(call->compute(0, tol));
        CHECK(plain.iterations == recorded.iterations && plain.factors.holds(recorded.factors.get()));
    }
}

TEST(the_history_has_corrections_and_then_residuals) {
    Handle handle;
    System<float> a(handle, {0, 2, 4}, {0, 1, 0, 1}, {2, 1, 4, 8});
    Ilu<float> call{a, synchronous, stops | records | norms, 9};
    std::vector<float> data(6, -1);
    int count;
    OK(call.preprocess());
    CHECK_STATUS(invalid_value, call.history(&count, data.data()));
    OK(call.compute()), OK(call.history(&count, data.data()));
    CHECK(count == 3 && call.iterations == 3 && data == std::vector<float>{1, 0.25, 0, 1, 0.5, 0});
    CHECK(call.factors.holds({2, 1, 2, 6}));
}

TEST(a_factorisation_follows_or_refuses_a_pattern_that_has_changed) {
    if (on_gpu()) return skip("only the CPU checks the pattern again");
    Handle handle;
    System<double> a(handle, {0, 2, 4, 5}, {0, 1, 0, 1, 2}, {2, 1, 4, 8, 3});
    Ilu<double> call{a, in_place, stops, 9};
    OK(call.preprocess());
    a.offsets.data()[1] = 1, a.offsets.data()[2] = 3, a.columns.data()[1] = 0, a.columns.data()[2] = 1;
    OK(call.compute());
    CHECK(call.factors.holds({2, 0.5, 4, 2, 3}));
    a.columns.data()[3] = -9;
    CHECK_STATUS(invalid_value, call.compute());
    CHECK(error_mentions("row 2") && call.factors.holds({2, 0.5, 4, 2, 3}));
}

TEST(a_factorisation_names_what_stops_it) {
    Handle handle;
    System<double> missing(handle, {0, 1, 2}, {0, 0}, {1, 1}), singular(handle, {0, 1, 3}, {0, 0, 1}, {0, 1, 1});
    Ilu<double> unprepared{missing, in_place, stops | records, 9};
    CHECK_STATUS(zero_pivot, unprepared.preprocess());
    CHECK(error_mentions("row 1"));
    CHECK_STATUS(invalid_value, unprepared.compute());
    unprepared.iterations = 1000;
    CHECK_STATUS(invalid_size, unprepared.compute());
    CHECK(error_mentions("buffer_size") && unprepared.factors.holds({0, 0}));
    for (auto alg : {in_place, synchronous}) {
        Ilu<double> call{singular, alg, stops, 9};
        OK(call.preprocess());
        CHECK_STATUS(zero_pivot, call.compute());
        CHECK(error_mentions("row 0"));
    }
}
