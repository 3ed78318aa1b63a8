// Products and sums of sparse matrices against dense ones, through every call.
#include "operands.hpp"

using namespace test;

namespace {

// 1 in each place of a block that holds a nonzero.
Dense shape_of(const Dense& matrix, int dim) {
    Dense shape(matrix.rows, matrix.cols);
    for (int64_t i = 0; i < matrix.rows; i++)
        for (int64_t j = 0; j < matrix.cols; j++)
            if (matrix(i, j) != 0.0) shape(i / dim * dim, j / dim * dim) = 1;
    return shape;
}

Dense combined(Exact alpha, Dense a, Exact beta, const Dense& b) {
    for (size_t i = 0; i < a.values.size(); i++) a.values[i] = alpha * a.values[i] + beta * b.values[i];
    return a;
}

// A random `alpha * a * b + beta * d`, in which either term may be absent. In a sum, `b` is not used.
template <class T, class I = int, class J = I> struct Problem {
    int dim;
    rocsparse_direction direction = any_direction();
    int64_t m = size(), n = size(), k = size(), terms = between(1, 3);
    Exact alpha = small_integers(1, is_complex<T>)[0], beta = small_integers(1, is_complex<T>)[0];
    T scales[2] = {narrow<T>(alpha), narrow<T>(beta)};

    explicit Problem(int dim) : dim(dim) {}

    int64_t size() const { return between(0, 9) ? between(1, 90 / dim) : 0; }
    const T* given_alpha() const { return terms & 1 ? &scales[0] : nullptr; }
    const T* given_beta() const { return terms & 2 ? &scales[1] : nullptr; }

    Dense any(int64_t rows, int64_t cols) const {
        Dense result = random_matrix(rows * dim, cols * dim, 100, is_complex<T>);
        const Dense kept = random_matrix(rows, cols, int(between(0, 25)), false);
        for (int64_t i = 0; i < result.rows; i++)
            for (int64_t j = 0; j < result.cols; j++) result(i, j) *= double(kept(i / dim, j / dim) != 0.0);
        return result;
    }
    Blocks<T, I, J> stored(const Dense& matrix) const { return {matrix, dim, dim, direction, any_base()}; }

    Blocks<T, I, J> product(const Dense& a, const Dense& b, const Dense& d) const {
        const double with_product = terms & 1, with_d = terms >> 1;
        const Dense shape = combined(with_product, shape_of(a, dim) * shape_of(b, dim), with_d, shape_of(d, dim));
        return {combined(with_product * alpha, a * b, with_d * beta, d), shape, dim, dim, direction, any_base()};
    }
    Blocks<T, I, J> sum(const Dense& a, const Dense& b) const {
        const Dense shape = combined(1, shape_of(a, dim), 1, shape_of(b, dim));
        return {combined(alpha, a, beta, b), shape, dim, dim, direction, any_base()};
    }
};

// The same matrix with each row in a random order.
template <class T> Blocks<T> shuffled(Blocks<T> csr) {
    for (int row = 0; row < csr.mb; row++) {
        const int start = csr.offsets[row] - csr.offsets[0], end = csr.offsets[row + 1] - csr.offsets[0];
        for (int i = start; i < end; i++) {
            const int64_t other = between(start, i);
            std::swap(csr.columns[i], csr.columns[other]), std::swap(csr.values[i], csr.values[other]);
        }
    }
    return csr;
}

// A few diagonals with a few gaps, as on a grid.
Dense banded(Dense matrix) {
    const int64_t diagonals[] = {between(-9, 9), between(-9, 9), between(-40, 40)};
    for (int64_t i = 0; i < matrix.rows; i++) {
        const int64_t lowest = between(0, 29) ? 0 : 1, slip = between(0, 29) ? 0 : 1;
        for (int64_t j = 0; j < matrix.cols; j++) {
            const bool kept =
                (!lowest && j - i == diagonals[0]) || j - i == diagonals[1] + slip || j - i == diagonals[2];
            matrix(i, j) = kept ? matrix(i, j) + 5.0 : 0.0;
        }
    }
    return matrix;
}

template <class T> void check_csrgemm() {
    for (int trial = 0; trial < 40; trial++) {
        const Handle handle(trial % 3 ? Release::rocm7 : Release::rocm5);
        const Problem<T> p(1);
        const auto any = [&](int64_t m, int64_t n) { return trial % 2 ? banded(p.any(m, n)) : p.any(m, n); };
        const auto stored = [&](const Dense& matrix) {
            return trial % 2 ? p.stored(matrix) : shuffled(p.stored(matrix));
        };
        const Dense a = any(p.m, p.k), b = any(p.k, p.n), d = any(p.m, p.n);
        const Operand<T> A(stored(a)), B(stored(b)), D(stored(d));
        const Blocks<T> expected = p.product(a, b, d);
        const auto whole = Operand<T>::blank(expected), staged = Operand<T>::blank(expected);
        Product<T> product(handle, p.given_alpha(), A, B, p.given_beta(), D);
        int nnz = -1;
        OK(product.count(whole, &nnz)), OK(product.compute(whole));
        CHECK(nnz == expected.nnzb && whole.holds(expected));

        const Array<int> count(1, -1);
        const Array<T> scales{p.scales[0], p.scales[1]};
        product.alpha = scales, product.beta = scales + 1;
        OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
        OK(product.count(staged, count)), OK(product.symbolic(staged));
        CHECK(count.holds({nnz}) && staged.columns.holds(expected.columns));
        for (int call = 0; call < 3; call++) {
            OK(product.numeric(staged));
            CHECK(staged.holds(expected));
        }
    }
}

template <class T> void check_bsrgemm() {
    const Handle handle;
    for (int dim : {1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 15, 17}) {
        const Problem<T> p(dim);
        const Dense a = p.any(p.m, p.k), b = p.any(p.k, p.n), d = p.any(p.m, p.n);
        const Operand<T> A(p.stored(a)), B(p.stored(b)), D(p.stored(d));
        const Blocks<T> expected = p.product(a, b, d);
        const auto C = Operand<T>::blank(expected);
        const T *alpha = p.given_alpha(), *beta = p.given_beta();
        Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> info;
        OK(rocsparse_create_mat_info(info.out()));
        size_t size = 0;
        int nnzb = -1;
#define LEADING handle, p.direction, none, none, A.rows, B.cols, A.cols, dim
        OK(TYPED(T, bsrgemm_buffer_size)(LEADING, alpha, PATTERN(A), PATTERN(B), beta, PATTERN(D), info, &size));
        const Array<char> buffer(size);
        OK(rocsparse_bsrgemm_nnzb(LEADING, PATTERN(A), PATTERN(B), PATTERN(D), C.descr, C.offsets, &nnzb, info,
                                  buffer));
        OK(TYPED(T, bsrgemm)(LEADING, alpha, MATRIX(A), MATRIX(B), beta, MATRIX(D), RESULT(C), info, buffer));
        CHECK(nnzb == expected.nnzb && C.holds(expected));
    }
}

template <class T> void check_sums() {
    const Handle handle;
    for (int trial = 0; trial < 40; trial++) {
        const Problem<T> p(trial < 24 ? 1 : int(between(1, 6)));
        const Dense a = p.any(p.m, p.n), b = trial % 4 ? p.any(p.m, p.n) : combined(2, a, 0, a);
        const Operand<T> A(p.stored(a)), B(p.stored(b));
        const Blocks<T> expected = p.sum(a, b);
        const auto C = Operand<T>::blank(expected);
        const T *alpha = &p.scales[0], *beta = &p.scales[1];
        int nnz = -1;
        if (trial < 24) {
            OK(rocsparse_csrgeam_nnz(handle, A.rows, A.cols, PATTERN(A), PATTERN(B), C.descr, C.offsets, &nnz));
            OK(TYPED(T, csrgeam)(handle, A.rows, A.cols, alpha, MATRIX(A), beta, MATRIX(B), RESULT(C)));
        } else {
            OK(rocsparse_bsrgeam_nnzb(handle, p.direction, A.rows, A.cols, p.dim, PATTERN(A), PATTERN(B), C.descr,
                                      C.offsets, &nnz));
            OK(TYPED(T, bsrgeam)(handle, p.direction, A.rows, A.cols, p.dim, alpha, MATRIX(A), beta, MATRIX(B),
                                 RESULT(C)));
        }
        CHECK(nnz == expected.nnzb && C.holds(expected));
    }
}

struct Spmat : Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> {
    // A result starts with only its offsets.
    template <class T, class I, class J>
    Spmat(const Operand<T, I, J>& a, int dim, rocsparse_direction direction, bool result = false) {
        const rocsparse_index_base base = rocsparse_get_mat_index_base(a.descr);
        const I nnz = result ? 0 : a.nnz;
        void *columns = result ? nullptr : a.columns.data(), *values = result ? nullptr : a.values.data();
        OK(dim == 1 ? rocsparse_create_csr_descr(out(), a.rows, a.cols, nnz, a.offsets, columns, values, index_type<I>,
                                                 index_type<J>, base, data_type<T>)
                    : rocsparse_create_bsr_descr(out(), a.rows, a.cols, nnz, direction, dim, a.offsets, columns, values,
                                                 index_type<I>, index_type<J>, base, data_type<T>));
    }
};

template <class T, class I, class J> void check_generic() {
    for (int trial = 0; trial < 12; trial++) {
        const bool automatic = trial % 3 == 0, staged = trial % 3 == 1;
        const Handle handle(automatic ? Release::rocm5 : Release::rocm7);
        const Problem<T, I, J> p(trial % 2 ? 1 : int(between(2, 5)));
        const Dense a = p.any(p.m, p.k), b = p.any(p.k, p.n), d = p.any(p.m, p.n);
        const Operand<T, I, J> A(p.stored(a)), B(p.stored(b)), D(p.stored(d));
        const auto expected = p.product(a, b, d);
        const auto C = Operand<T, I, J>::blank(expected);
        const Spmat first(A, p.dim, p.direction), second(B, p.dim, p.direction), added(D, p.dim, p.direction);
        const Spmat result(C, p.dim, p.direction, true);
        size_t size = 0;
        // As hipSPARSE does, it passes an empty C for a D that it lacks, and a beta that must then be ignored.
        const bool lacks_d = !p.given_beta();
        const auto run = [&](rocsparse_spgemm_stage stage, void* buffer) {
            OK(rocsparse_spgemm(handle, none, none, p.given_alpha(), first, second, &p.scales[1],
                                lacks_d ? result : added, result, data_type<T>, rocsparse_spgemm_alg_default,
                                automatic ? rocsparse_spgemm_stage(0) : stage, &size, buffer));
        };
        run(rocsparse_spgemm_stage_buffer_size, nullptr);
        const Array<char> buffer(size);
        run(rocsparse_spgemm_stage_nnz, buffer);
        int64_t rows, cols, nnz;
        OK(rocsparse_spmat_get_size(result, &rows, &cols, &nnz));
        CHECK(nnz == expected.nnzb);
        OK((p.dim == 1 ? rocsparse_csr_set_pointers : rocsparse_bsr_set_pointers)(result, C.offsets, C.columns,
                                                                                  C.values));
        if (staged) run(rocsparse_spgemm_stage_symbolic, buffer), run(rocsparse_spgemm_stage_numeric, buffer);
        run(staged ? rocsparse_spgemm_stage_numeric : rocsparse_spgemm_stage_compute, buffer);
        CHECK(C.holds(expected));
    }
}

template <class T> void check_each_width() {
    check_generic<T, int32_t, int32_t>(), check_generic<T, int64_t, int32_t>(), check_generic<T, int64_t, int64_t>();
}

// The columns `stride` apart, so that there are far more of them than entries.
template <class I> Blocks<double, I> spread(Blocks<double, I> csr, I stride) {
    for (I& column : csr.columns) column = (column - csr.offsets[0]) * stride + csr.offsets[0];
    csr.nb *= stride;
    return csr;
}

template <class I> void check_wide(I stride) {
    const Handle handle;
    Problem<double, I> p(1);
    p.terms = 3;
    const Dense a = p.any(60, 40), b = p.any(40, 1500), d = p.any(60, 1500);
    const Operand<double, I> A(p.stored(a)), B(spread(p.stored(b), stride)), D(spread(p.stored(d), stride));
    const auto expected = spread(p.product(a, b, d), stride);
    const auto C = Operand<double, I>::blank(expected);
    size_t size;
    for (auto stage : {rocsparse_spgemm_stage_nnz, rocsparse_spgemm_stage_compute})
        OK(rocsparse_spgemm(handle, none, none, p.given_alpha(), Spmat(A, 1, by_row), Spmat(B, 1, by_row),
                            p.given_beta(), Spmat(D, 1, by_row), Spmat(C, 1, by_row), data_type<double>,
                            rocsparse_spgemm_alg_default, stage, &size, nullptr));
    CHECK(C.holds(expected));
}

} // namespace

TEST(csrgemm_whole_and_by_stages) { EACH_TYPE(check_csrgemm); }
TEST(bsrgemm) { EACH_TYPE(check_bsrgemm); }
TEST(csrgeam_and_bsrgeam) { EACH_TYPE(check_sums); }
TEST(spgemm_in_each_format_stage_and_width) { EACH_TYPE(check_each_width); }

// A table with a place for each of the last case's columns would fit in no machine.
TEST(memory_follows_the_rows_and_not_the_columns) {
    for (int stride : {1, 7, 100, 1'400'000}) check_wide<int>(stride);
    for (int64_t stride : {int64_t(100), int64_t(1) << 50}) check_wide(stride);
}
