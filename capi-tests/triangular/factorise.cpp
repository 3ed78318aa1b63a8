// The incomplete LU and Cholesky factorisations.
#include "triangular/factors.hpp"

using namespace test;

namespace {

template <class T> void factorise_at_random(Kind kind) {
    Handle handle(Release(between(0, 1)));
    use_any_pointer_mode(handle);
    const Dense a = dominant_matrix(between(1, 60), is_complex<T>);
    Factors<T> factors(handle, {a, any_base()});
    CHECK(near(factors.result(kind), dense_factors(kind, a), tolerance<T>));
    CHECK(factors.zero(kind) == -1 && factors.singular(kind) == -1);
}

using Values = std::vector<double>;

} // namespace

TEST(factors_match_dense_elimination) {
    for (int round = 0; round < (on_gpu() ? 4 : 40); round++)
        EACH_TYPE(factorise_at_random, ilu), EACH_TYPE(factorise_at_random, ic);
}

TEST(every_schedule_gives_the_serial_bits) {
    Handle handle;
    for (const Large& a : large_matrices())
        for (Kind kind : {ilu, ic})
            CHECK(Factors<double>(handle, a.offsets, a.columns, a.values).result(kind) == serial_factors(kind, a));
}

TEST(one_info_factorises_and_solves) {
    Handle handle;
    Factors<double> factors(handle, {0, 2, 4}, {0, 1, 0, 1}, {2, 1, 4, 6});
    CHECK_STATUS(invalid_pointer, factors.factorise(ilu, Array<char>(factors.bytes(ilu))));
    CHECK(factors.result(ilu) == Values{2, 1, 2, 4});
    factors.choose(lower, true);
    OK(factors.analyse(none, reuse));
    OK(rocsparse_csrilu0_clear(handle, factors.info));
    const Values halfway = factors.solution({4, 16});
    factors.choose(upper);
    OK(factors.analyse(none, reuse));
    CHECK(factors.solution(halfway) == Values{1, 2});
}

TEST(zero_and_singular_pivots_are_reported) {
    for (int variant = 0; variant < 8; variant++) {
        const Kind kind = Kind(variant % 2);
        const int b = variant / 2 % 2;
        Handle handle;
        OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode(variant / 4)));
        // Row 3 has no diagonal.
        Factors<double> factors(handle, {b, 1 + b, 3 + b, 5 + b, 6 + b}, {b, 1 + b, 2 + b, 1 + b, 2 + b, 2 + b},
                                {1e-8, 1, 1, 1, 1, 1}, b);
        CHECK(factors.zero(kind) == -1);
        OK(factors.prepare(kind));
        CHECK(factors.zero(kind) == 3 + b);
        const Values result = factors.result(kind);
        CHECK(std::all_of(result.begin(), result.end(), [](double value) { return std::isfinite(value); }));
        CHECK(factors.zero(kind) == 2 + b && factors.singular(kind) == 2 + b);

        double tolerance = 0;
        OK((kind == ilu ? rocsparse_csrilu0_set_tolerance : rocsparse_csric0_set_tolerance)(handle, factors.info,
                                                                                            1e-3));
        CHECK_STATUS(invalid_value, rocsparse_csrilu0_set_tolerance(handle, factors.info, -1));
        OK((kind == ilu ? rocsparse_csrilu0_get_tolerance : rocsparse_csric0_get_tolerance)(handle, factors.info,
                                                                                            &tolerance));
        factors.values.set({1e-8, 1, 1, 1, 2, 1});
        factors.result(kind);
        CHECK(tolerance == 1e-3 && factors.zero(kind) == 3 + b && factors.singular(kind) == b);
    }
}

TEST(a_negative_cholesky_pivot_is_singular_and_not_nan) {
    Handle handle;
    Factors<double> factors(handle, {0, 1, 2}, {0, 1}, {4, -9});
    CHECK(factors.result(ic) == Values{2, 3} && factors.zero(ic) == -1 && factors.singular(ic) == 1);
}

TEST(the_boost_is_read_when_factorising) {
    for (int variant = 0; variant < 4; variant++) {
        const auto release = Release(variant % 2);
        Handle handle(release);
        OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode(variant / 2)));
        Factors<float> factors(handle, {0, 1, 3}, {0, 0, 1}, {0, 8, 0.25});
        Scalar<double> limit(handle, 0.5);
        Scalar<float> value(handle, 99);
        OK(rocsparse_dscsrilu0_numeric_boost(handle, factors.info, 1, limit.data(), value.data()));
        value.host = 2, value.device.set({2});
        // No row divides by the last pivot, so ROCm 5 leaves it.
        CHECK(factors.result(ilu) == std::vector<float>{2, 4, release == Release::rocm5 ? 0.25f : 2});
        CHECK(factors.zero(ilu) == -1);

        OK(rocsparse_dcsrilu0_numeric_boost(handle, factors.info, 1, limit.data(), limit.data()));
        CHECK_STATUS(type_mismatch, factors.factorise(ilu, Array<char>(factors.bytes(ilu))));
        OK(rocsparse_scsrilu0_numeric_boost(handle, factors.info, 0, nullptr, nullptr));
        factors.values.set({0, 8, 0.25});
        CHECK(factors.result(ilu) == std::vector<float>{0, 8, 0.25} && factors.zero(ilu) == 0);
    }
}

TEST(complex_cholesky_factors_multiply_back) {
    const Dense l = cholesky_factor(12), a = l * l.apply(rocsparse_operation_conjugate_transpose);
    Handle handle;
    const Entries<c64> entries(a, 0);
    const auto got = Factors<c64>(handle, entries).result(ic);
    CHECK(got.size() == a.values.size());
    for (int i = 0; i < 12; i++)
        for (int j = 0; j <= i; j++) CHECK(std::abs(exact(got[i * 12 + j]) - l(i, j)) < 1e-10);
}

TEST(rocm5_reports_only_the_zero_pivots_that_ilu_divides_by) {
    for (Release release : {Release::rocm5, Release::rocm7}) {
        Handle handle(release);
        Factors<double> factors(handle, {0, 1, 2, 4}, {0, 1, 1, 2}, {0, 0, 1, 1});
        factors.result(ilu);
        CHECK(factors.zero(ilu) == (release == Release::rocm5 ? 1 : 0));
    }
}

TEST(a_repeated_entry_is_refused) {
    Handle handle;
    Factors<double> factors(handle, {0, 1, 4}, {0, 0, 0, 1}, {1, 2, 3, 1});
    OK(factors.analyse());
    for (Kind kind : {ilu, ic}) {
        CHECK_STATUS(invalid_value, factors.prepare(kind));
        CHECK(error_mentions("row 1"));
    }
}

TEST(a_solve_and_the_factorisations_can_share_a_buffer) {
    Handle handle;
    Factors<double> factors(handle, {0, 1, 3}, {0, 0, 1}, {1, 1, 1});
    CHECK(factors.solve_bytes() == factors.bytes(ilu) && factors.solve_bytes() == factors.bytes(ic));
}

TEST(the_buffer_of_a_huge_matrix_fits_an_int) {
    Handle handle;
    Factors<double> factors(handle, {0, 1}, {0}, {1});
    factors.m = 90'000'000, factors.nnz = INT32_MAX;
    CHECK(factors.solve_bytes() == factors.bytes(ilu) && factors.bytes(ilu) <= INT32_MAX);
}

TEST(an_infinite_cholesky_factor_reaches_only_the_rows_that_share_its_column) {
    // The last row is long, and has an entry for row 2 but not for row 0.
    Dense a(14, 14);
    for (int i = 0; i < 14; i++) a(i, i) = 4, a(13, i) = i == 13 ? 100 : i > 0;
    a(2, 0) = INFINITY;
    Handle handle;
    const Values result = Factors<double>(handle, {a, 0}).result(ic);
    CHECK(std::all_of(result.end() - 13, result.end(), [](double value) { return std::isfinite(value); }));
}

TEST(a_captured_factorisation_takes_the_latest_values) {
    Handle handle;
    Factors<double> factors(handle, {0, 1, 3}, {0, 0, 1}, {1, 1, 1});
    OK(factors.prepare(ilu));
    Array<char> buffer(factors.bytes(ilu));
    const Graph graph(handle, [&] { OK(factors.factorise(ilu, buffer)); });
    factors.values.set({2, 6, 0});
    graph.launch();
    CHECK(!graph.allocates() && factors.values.holds({2, 3, 0}) && factors.zero(ilu) == 1);
}
