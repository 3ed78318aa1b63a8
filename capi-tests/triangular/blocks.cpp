// The solves and factorisations of BSR matrices.
#include "triangular/bsr.hpp"

using namespace test;

namespace {

// A dominant matrix with some blocks absent, and beside it a 1 in every place of the others.
std::pair<Dense, Dense> block_matrix(int mb, int dim, bool complex) {
    Dense a = dominant_matrix(mb * dim, complex), shape(a.rows, a.cols);
    const Dense kept = random_matrix(mb, mb, 50, false);
    for (int i = 0; i < a.rows; i++) {
        for (int j = 0; j < a.cols; j++) {
            shape(i, j) = i / dim == j / dim || kept(i / dim, j / dim) != 0.0;
            a(i, j) *= shape(i, j);
        }
    }
    return {a, shape};
}

// Column by column, with 7 in the padding.
std::vector<Exact> stored(const Dense& matrix, int ld) {
    std::vector<Exact> values(ld * matrix.cols, 7);
    for (int i = 0; i < matrix.rows; i++)
        for (int j = 0; j < matrix.cols; j++) values[j * ld + i] = matrix(i, j);
    return values;
}

template <class T> void solve_at_random(int dim) {
    Handle handle(Release(between(0, 1)));
    use_any_pointer_mode(handle);
    auto [a, shape] = block_matrix(int(between(1, 7)), dim, is_complex<T>);
    const auto dir = any_direction();
    const auto fill = between(0, 1) ? lower : upper;
    const bool unit = between(0, 2) == 0;
    for (Exact& value : a.values) value /= unit ? 64 : 1;
    Bsr<T> bsr(handle, {a, shape, dim, dim, dir, any_base()}, dim, dir);
    bsr.choose(fill, unit);
    const Exact alpha(2, is_complex<T> ? -1 : 0);
    const auto solution = [&, a = a](rocsparse_operation op, Dense b) {
        for (Exact& value : b.values) value *= alpha;
        return dense_solve(a, fill, unit, op, b);
    };

    const auto op = between(0, 1) ? none : rocsparse_operation_transpose;
    const Dense x = random_matrix(a.rows, 1, 100, is_complex<T>);
    CHECK(near(bsr.bsrsv(op, alpha, narrow<T>(x.values)), solution(op, x).values, tolerance<T>));
    CHECK(bsr.pivot(rocsparse_bsrsv_zero_pivot) == -1);

    const auto op_a = any_operation(), op_x = any_operation();
    const Dense b = random_matrix(a.rows, between(0, 7) ? between(1, 9) : between(10, 70), 100, is_complex<T>);
    const int ld = int(b.apply(op_x).rows + between(0, 2));
    Array<T> given(narrow<T>(stored(b.apply(op_x), ld))), apart(given.size(), narrow<T>(7));
    Array<T>& result = between(0, 1) ? given : apart;
    bsr.bsrsm(op_a, op_x, int(b.cols), alpha, given, result, ld);
    CHECK(near(result.get(), stored(solution(op_a, b).apply(op_x), ld), tolerance<T>));
}

template <class T> void factorise_at_random(Kind kind, int dim) {
    Handle handle(Release(between(0, 1)));
    const auto [a, shape] = block_matrix(int(between(1, 7)), dim, is_complex<T>);
    const auto dir = any_direction();
    Bsr<T> bsr(handle, {a, shape, dim, dim, dir, any_base()}, dim, dir);
    std::vector<Exact> expected;
    for (c64 value : Blocks<c64>(dense_factors(kind, a, shape), shape, dim, dim, dir, 0).values)
        expected.push_back(exact(value));
    CHECK(near(bsr.factors(kind), expected, tolerance<T>));
    CHECK(bsr.pivot(kind == ilu ? rocsparse_bsrilu0_zero_pivot : rocsparse_bsric0_zero_pivot) == -1);
}

} // namespace

TEST(solves_match_dense_substitution) {
    for (int round = 0; round < 70; round++) EACH_TYPE(solve_at_random, 1 + round % 10);
}

TEST(factors_match_dense_elimination) {
    for (int round = 0; round < 60; round++) EACH_TYPE(factorise_at_random, Kind(round / 30), 1 + round % 10);
}

TEST(complex_cholesky_factors_multiply_back) {
    const Dense l = cholesky_factor(12), a = l * l.apply(rocsparse_operation_conjugate_transpose);
    Handle handle;
    Bsr<c64> bsr(handle, {a, 3, 3, rocsparse_direction_row, 0}, 3, rocsparse_direction_row);
    const auto got = bsr.factors(ic);
    for (int i = 0; i < 12; i++)
        for (int j = 0; j <= i; j++)
            CHECK(std::abs(exact(got[(i / 3 * 4 + j / 3) * 9 + i % 3 * 3 + j % 3]) - l(i, j)) < 1e-10);
}

TEST(large_matrices_give_what_their_csr_form_gives) {
    for (const Large& a : large_matrices()) {
        // Each entry becomes a multiple of the identity, so there are two copies of the same problem.
        std::vector<double> values;
        for (double value : a.values) values.insert(values.end(), {value, 0, 0, value});
        Handle handle;
        System<double> csr(handle, a.offsets, a.columns, a.values);
        Bsr<double> bsr(handle, a.offsets, a.columns, values, 2);
        for (auto op : {none, rocsparse_operation_transpose}) {
            OK(csr.analyse(op));
            const auto expected = csr.solution(std::vector(a.rows(), 1.0), op);
            const auto got = bsr.bsrsv(op, 1, std::vector(2 * a.rows(), 1.0));
            // On a GPU, the CSR kernel sums long rows in another order.
            for (size_t i = 0; i < got.size(); i++) CHECK(std::abs(got[i] - expected[i / 2]) <= (on_gpu() ? 1e-12 : 0));
        }
        for (Kind kind : {ilu, ic}) {
            bsr.values.set(values);
            const auto got = bsr.factors(kind), expected = serial_factors(kind, a);
            for (size_t k = 0; k < expected.size(); k++) CHECK(std::abs(got[4 * k + 3] / expected[k] - 1) < 1e-9);
        }
    }
}

TEST(pivots_are_reported_by_block_row) {
    Handle handle;
    Bsr<double> missing(handle, {1, 2, 3}, {1, 1}, {1, 0, 0, 1, 1, 0, 0, 1}, 2);
    CHECK(missing.bsrsv(none, 1, {1, 2, 4, 8}) == std::vector<double>{1, 2, 3, 6});
    CHECK(missing.pivot(rocsparse_bsrsv_zero_pivot) == 2);
    for (Kind kind : {ilu, ic}) {
        Bsr<double> singular(handle, {0, 1, 2}, {0, 1}, {1, 0, 0, 1, 1, 2, 2, 4}, 2);
        singular.factors(kind);
        const auto query = kind == ilu ? rocsparse_bsrilu0_zero_pivot : rocsparse_bsric0_zero_pivot;
        CHECK(singular.pivot(query) == 1);
        OK((kind == ilu ? rocsparse_bsrilu0_clear : rocsparse_bsric0_clear)(handle, singular.info));
        CHECK(singular.pivot(query) == -1);
    }
}

TEST(a_boost_replaces_small_pivots_inside_a_block) {
    Handle handle;
    Bsr<float> bsr(handle, {0, 1}, {0}, {1, 2, 2, 4}, 2);
    const double limit = 0.5;
    const float value = 9;
    OK(rocsparse_dsbsrilu0_numeric_boost(handle, bsr.info, 1, &limit, &value));
    CHECK(bsr.factors(ilu) == std::vector<float>{1, 2, 2, 9} && bsr.pivot(rocsparse_bsrilu0_zero_pivot) == -1);
}

TEST(bad_arguments_are_named_and_change_nothing) {
    Handle handle;
    Bsr<double> bsr(handle, {0, 1}, {3}, {1, 2, 3, 4}, 2);
    Array<char> buffer(1024);
    const auto analyse = [&] {
        return bsr.stage(rocsparse_dbsrilu0_analysis, std::tuple(1, 1), force, policy, buffer.data());
    };
    CHECK_STATUS(invalid_value, analyse());
    CHECK(error_mentions("index 3"));
    CHECK_STATUS(invalid_pointer, bsr.stage(rocsparse_dbsrilu0, std::tuple(1, 1), policy, buffer.data()));
    for (int dim : {0, -1, INT32_MAX}) {
        bsr.dim = dim;
        CHECK_STATUS(invalid_size, analyse());
        CHECK(error_mentions("block_dim"));
    }
    CHECK(bsr.values.holds({1, 2, 3, 4}));
}
