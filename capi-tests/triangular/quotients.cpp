// A quotient that can be represented comes out right in every solve and factorisation.
#include "triangular/quotients.hpp"
#include "triangular/bsr.hpp"
#include "triangular/factors.hpp"
#include "triangular/stages.hpp"

using namespace test;

namespace {

constexpr auto transpose = rocsparse_operation_transpose;
// A multiple of every size of block.
constexpr int rows = 42;

int rounds() { return on_gpu() ? 3 : 60; }

std::vector<int> counting(int count, int step = 1) {
    std::vector<int> all(count);
    for (int i = 0; i < count; i++) all[i] = i * step;
    return all;
}

// The numerators, once in each column, and the check of what a solve makes of them.
template <class T> struct Columns {
    const Quotients<T>& quotients;
    int count;
    rocsparse_operation layout;

    int ld() const { return layout == none ? rows : count; }
    int row(int at) const { return layout == none ? at % rows : at / count; }
    std::vector<T> sides() const {
        std::vector<T> all(rows * count);
        for (int at = 0; at < rows * count; at++) all[at] = quotients.numerators[row(at)];
        return all;
    }
    void check(const std::vector<T>& solution) const {
        for (int at = 0; at < rows * count; at++) CHECK(quotients.is(row(at), solution[at]));
    }
};

template <class T> void solve_with_diagonal_entries() {
    Handle handle;
    const Quotients<T> quotients(rows);
    const Columns<T> one{quotients, 1, none};
    Jacobi<T> s(handle, counting(rows + 1), counting(rows), quotients.divisors);
    const Real<T> tolerance = 0;
    for (auto operation : {none, transpose}) {
        OK(s.analyse(operation));
        one.check(s.solution(one.sides(), operation));
    }
    one.check(s.iterate(one.sides(), std::vector<T>(rows), &tolerance));
    CHECK(s.iterations == 1);
    for (auto layout : {none, transpose}) {
        const Columns<T> many{quotients, int(between(2, 19)), layout};
        Array<T> b(many.sides());
        s.solve_columns(layout, many.count, b, many.ld());
        many.check(b.get());
    }
}

template <class T> void solve_with_diagonal_blocks(int dim) {
    Handle handle;
    const Quotients<T> quotients(rows);
    std::vector<T> values(rows * dim);
    for (int row = 0; row < rows; row++) values[row * dim + row % dim] = quotients.divisors[row];
    Bsr<T> s(handle, counting(rows / dim + 1), counting(rows / dim), values, dim);
    s.choose(between(0, 1) ? lower : upper);
    const auto operation = between(0, 1) ? none : transpose;
    Columns<T>{quotients, 1, none}.check(s.bsrsv(operation, 1, quotients.numerators));
    for (auto layout : {none, transpose}) {
        const Columns<T> many{quotients, int(between(2, 19)), layout};
        Array<T> b(many.sides());
        s.bsrsm(operation, layout, many.count, 1, b, b, many.ld());
        many.check(b.get());
    }
}

// Each quotient has a block [divisor 0; numerator 1] on the diagonal, which CSR and BSR store alike.
template <class T> struct Pairs {
    Handle handle;
    Quotients<T> quotients;
    std::vector<int> columns;
    std::vector<T> values;

    explicit Pairs(bool infinities) : quotients(rows, infinities) {
        for (int i = 0; i < rows; i++) {
            columns.insert(columns.end(), {2 * i, 2 * i + 1, 2 * i, 2 * i + 1});
            values.insert(values.end(), {quotients.divisors[i], T{}, quotients.numerators[i], narrow<T>(1)});
        }
    }
    Factors<T> csr() { return {handle, counting(2 * rows + 1, 2), columns, values}; }
    Bsr<T> bsr() { return {handle, counting(rows + 1), counting(rows), values, 2}; }
    void check_lu(const std::vector<T>& factors) const {
        for (int i = 0; i < rows; i++) CHECK(quotients.is(i, factors[4 * i + 2]));
    }
    void check_cholesky(const std::vector<T>& factors) const {
        for (int i = 0; i < rows; i++) {
            const long double root = std::sqrt(std::abs(wide(quotients.divisors[i])));
            const Wide below = wide(quotients.numerators[i]) / root;
            CHECK(std::isinf(root) ? wide(factors[4 * i]) == root : rounds_to(factors[4 * i], root));
            CHECK(std::abs(below) > 0.9999L * Quotients<T>::Limits::max() || rounds_to(factors[4 * i + 2], below, 12));
        }
    }
};

template <class T> void factorise() {
    Pairs<T> pairs(true);
    pairs.check_lu(pairs.csr().result(ilu)), pairs.check_lu(pairs.bsr().factors(ilu));
    pairs.check_cholesky(pairs.csr().result(ic)), pairs.check_cholesky(pairs.bsr().factors(ic));
}

// It refuses factors that are not finite.
template <class T> void factorise_by_iteration(rocsparse_itilu0_alg alg) {
    Pairs<T> pairs(false);
    Factors<T> matrix = pairs.csr();
    Ilu<T> call{matrix, alg, 0, 3};
    OK(call.preprocess()), OK(call.compute());
    pairs.check_lu(call.factors.get());
}

template <class T> void solve_past_an_infinite_pivot() {
    Handle handle;
    System<T> system(handle, {0, 1, 3, 6}, {0, 0, 1, 0, 1, 2}, narrow<T>({2, 1, INFINITY, 1, 5, 4}));
    OK(system.analyse());
    CHECK(near(system.solution(narrow<T>({2, 7, 9})), {1, 0, 2}));
}

} // namespace

TEST(in_the_solves) {
    for (int round = 0; round < rounds(); round++) EACH_TYPE(solve_with_diagonal_entries);
}

TEST(in_the_block_solves) {
    for (int round = 0; round < rounds(); round++)
        for (int dim : {2, 3, 7}) EACH_TYPE(solve_with_diagonal_blocks, dim);
}

TEST(in_the_factorisations) {
    for (int round = 0; round < rounds(); round++) EACH_TYPE(factorise);
}

TEST(in_the_iterative_factorisation) {
    for (int round = 0; round < rounds(); round++)
        EACH_TYPE(factorise_by_iteration, round % 2 ? in_place : synchronous);
}

TEST(a_complex_numerator_may_be_huge) {
    Handle handle;
    Factors<c32> factors(handle, {0, 2, 4}, {0, 1, 0, 1}, narrow<c32>({1e15, 1, 1e25, 1}));
    CHECK(near(factors.result(ilu), {1e15, 1, 1e10, 1 - 1e10}, 1e-6));
}

// hypre puts infinity on a diagonal that is zero.
TEST(an_infinite_pivot_gives_zero) { EACH_TYPE(solve_past_an_infinite_pivot); }
