// Products and sums of sparse matrices beside MKL's, in nanoseconds per entry of the first matrix. Every result is
// checked against MKL's.
#include "support/spgemm.hpp"
#include "support/multigrid.hpp"

using namespace bench;

namespace {

// MKL leaves rows unsorted, so its time includes the call that sorts its last result.
template <class Ours, class Ourselves, class Mkl>
void race(const std::string& group, const std::string& name, int items, Ours ours, const Ourselves& c, Mkl mkl,
          const MklMatrix& mkl_c) {
    compare(group, name, items, {{"anysparse", ours}, {"MKL", [&] { mkl(), ok(mkl_sparse_order(mkl_c)); }}});
    c.check(mkl_c, group + ": " + name);
}

void mkl_stage(sparse_matrix_t a, sparse_matrix_t b, sparse_request_t request, MklMatrix& c) {
    sparse_matrix_t existing = c;
    ok(mkl_sparse_sp2m(plain, general, a, plain, general, b, request, existing ? &existing : c.out()));
}

// Multiplies two or three matrices from the right, whole and then only for the values.
void products(const std::string& group, const std::string& name, std::vector<Csr<double>*> factors, int items) {
    const bool triple = factors.size() == 3;
    const View<double> first = view(*factors[0]), a = view(*factors[triple]), b = view(*factors.back());
    const MklMatrix mkl_first(*factors[0]), mkl_a(*factors[triple]), mkl_b(*factors.back());
    Result<double> inner, outer, &last = triple ? outer : inner;
    MklMatrix mkl_inner, mkl_outer, &mkl_last = triple ? mkl_outer : mkl_inner;
    const auto whole = [&] {
        inner.multiply(a, b);
        if (triple) outer.multiply(first, inner.c);
    };
    const auto mkl_whole = [&] {
        ok(mkl_sparse_spmm(plain, mkl_a, mkl_b, mkl_inner.out()));
        if (triple) ok(mkl_sparse_spmm(plain, mkl_first, mkl_inner, mkl_outer.out()));
    };
    if (wanted(group, name)) race(group, name, items, whole, last, mkl_whole, mkl_last);
    if (!wanted(group + ", values only", name)) return;
    whole(), last.forget_values(), mkl_inner.reset(), mkl_outer.reset();
    for (sparse_request_t request : {SPARSE_STAGE_NNZ_COUNT, SPARSE_STAGE_FINALIZE_MULT})
        mkl_stage(mkl_a, mkl_b, request, mkl_inner);
    if (triple) mkl_stage(mkl_first, mkl_inner, SPARSE_STAGE_NNZ_COUNT, mkl_outer);
    const auto values = [&] {
        inner.recompute(a, b);
        if (triple) outer.recompute(first, inner.c);
    };
    const auto mkl_values = [&] {
        mkl_stage(mkl_a, mkl_b, SPARSE_STAGE_FINALIZE_MULT, mkl_inner);
        if (triple) mkl_stage(mkl_first, mkl_inner, SPARSE_STAGE_FINALIZE_MULT, mkl_outer);
    };
    race(group + ", values only", name, items, values, last, mkl_values, mkl_last);
}

// Each row moved up by one, and the first to the end.
template <class T> Csr<T> rotated(Csr<T> a) {
    const int first = a.offsets[1];
    std::rotate(a.columns.begin(), a.columns.begin() + first, a.columns.end());
    std::rotate(a.values.begin(), a.values.begin() + first, a.values.end());
    for (int row = 0; row < a.rows; row++) a.offsets[row] = a.offsets[row + 1] - first;
    return a;
}

// The same pattern with blocks for entries, as we and MKL take it.
template <class T> struct Operand {
    Csr<T> arrays;
    View<T> ours;
    MklMatrix mkl;

    Operand(Csr<T> given, int dim) : arrays(std::move(given)) {
        arrays.values.resize(size_t(arrays.nnz) * dim * dim);
        for (size_t i = arrays.nnz; i < arrays.values.size(); i++) arrays.values[i] = T(i % 13);
        const View<T> a = ours = view(arrays, dim);
        ok(dim > 1 ? MKL(T, create_bsr)(mkl.out(), SPARSE_INDEX_BASE_ZERO, SPARSE_LAYOUT_ROW_MAJOR, a.rows, a.cols, dim,
                                        a.offsets, a.offsets + 1, a.columns, a.values)
                   : MKL(T, create_csr)(mkl.out(), SPARSE_INDEX_BASE_ZERO, a.rows, a.cols, a.offsets, a.offsets + 1,
                                        a.columns, a.values));
    }
};

// A leading square of `a`, with about `most` of `cost` at the most.
Matrix cut_down(const Matrix& a, double cost, double most) {
    const int n = int(a.rows * std::min(1.0, most / cost));
    return from_graph(n, a.offsets[n], [&](int row, auto add) {
        for (int i = a.offsets[row]; i < a.offsets[row + 1] && a.columns[i] < n; i++) add(a.columns[i]);
    });
}

// As much of `a` as has a square of moderate size, with `area` values in an entry.
Matrix factor(const Matrix& a, int area) { return cut_down(a, std::pow(a.columns.size(), 2) / a.rows * area, 8e6); }

template <class T> void sum(const std::string& group, Input& input, bool one_pattern, int dim = 1) {
    if (!wanted(group, input.name)) return;
    const Matrix& whole = input.matrix();
    const Csr<T> given =
        dim > 1 ? Csr<T>(cut_down(whole, double(whole.columns.size()) * dim * dim, 4e6)) : Csr<T>(whole);
    const Operand<T> a(given, dim), b(one_pattern ? given : rotated(given), dim);
    Result<T> c;
    MklMatrix mkl_c;
    const auto mkl = [&] { ok(MKL(T, add)(plain, a.mkl, T(0.5), b.mkl, mkl_c.out())); };
    race(group, input.name, given.nnz, [&] { c.add(a.ours, b.ours); }, c, mkl, mkl_c);
}

// MKL keeps its 32-bit indices.
template <class T, class I = int> void square(const std::string& group, Input& input, int dim = 1) {
    if (!wanted(group, input.name)) return;
    Operand<T> a(Csr<T>(factor(input.matrix(), dim * dim)), dim);
    Array<I> offsets(a.arrays.offsets.begin(), a.arrays.offsets.end());
    Array<I> columns(a.arrays.columns.begin(), a.arrays.columns.end());
    const View<T, I> b{a.ours.rows, a.ours.cols, a.ours.nnz, offsets.data(), columns.data(), a.ours.values, dim};
    Result<T, I> c;
    MklMatrix mkl_c;
    const auto mkl = [&] { ok(mkl_sparse_spmm(plain, a.mkl, a.mkl, mkl_c.out())); };
    race(group, input.name, a.ours.nnz, [&] { c.multiply(b, b); }, c, mkl, mkl_c);
}

// The rows in f64 that every input has. A triple product has about `area` times the work of a square.
void standard(Input& input, const std::string& kind, Matrix (*part)(const Matrix&, int area)) {
    for (const bool triple : {false, true}) {
        const std::string group = (triple ? "R·A·P" : "A·A") + kind;
        if (!wanted(group, input.name) && !wanted(group + ", values only", input.name)) continue;
        if (input.matrix().rows != input.matrix().cols) continue;
        const Matrix matrix = part(input.matrix(), triple ? 4 : 1);
        const Matrix up = triple ? prolongation(matrix) : empty(0, 0);
        Csr<double> a(matrix), p(up), r(transposed(up));
        products(group, input.name, triple ? std::vector{&r, &a, &p} : std::vector{&a, &a}, a.nnz);
    }
    sum<double>("Sum, one pattern" + kind, input, true);
    sum<double>("Sum, two patterns" + kind, input, false);
}

// Our time per entry should not grow with the size, on shapes where a careless method is quadratic.
void growth(int n) {
    const std::string size = ", " + std::to_string(n);
    const auto ones = [&](int rows, int stride) {
        Matrix a{"", rows, n * stride, {}, random_permutation(n), std::vector<c64>(n, 1), {}};
        for (int row = 0; row <= rows; row++) a.offsets.push_back(row * (n / rows));
        for (int& column : a.columns) column *= stride;
        return a;
    };
    const auto time = [&](const std::string& shape, int rows, int stride) {
        if (!wanted("Growth", shape + size)) return;
        Csr<double> a(ones(rows, 1)), b(ones(n, stride));
        Result<double> c;
        compare("Growth", shape + size, n, {{"anysparse", [&] { c.multiply(view(a), view(b)); }}});
        require(c.c.nnz == n && std::is_sorted(c.c.columns + c.c.offsets[0], c.c.columns + c.c.offsets[1]), shape);
    };
    time("Two permutations", n, 1), time("One dense row", 1, 1), time("1,000 columns per entry", n, 1000);
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle)), ok(rocsparse_create_mat_descr(&descr));
    // The squares of the larger inputs of the other benchmarks take gigabytes.
    std::vector<Input> all;
    for (const Matrix& matrix : real_matrices()) all.emplace_back(matrix.name, [matrix] { return matrix; });
    all.emplace_back("7-point 40", [] { return stencil(7, 40); });
    all.emplace_back("7-point 100", [] { return stencil(7, 100); });
    all.emplace_back("27-point 48", [] { return stencil(27, 48); });
    all.emplace_back("R-MAT 14", [] { return rmat(14); });
    all.emplace_back("permuted mesh", [] { return permuted_mesh(700); });
    for (Input input : all) standard(input, "", [](const Matrix& a, int) { return a; });
    int turn = 0;
    for (Input input : drawn_inputs()) {
        standard(input, ", drawn", factor);
        square<float>("A·A, f32", input), square<c64>("A·A, c64", input);
        square<double, int64_t>("A·A, spgemm with 64-bit indices", input);
        sum<c32>("Sum, two patterns, c32", input, false);
        const int dim = std::array{2, 3, 4, 5, 8}[(seed() + turn++) % 5];
        Input blocks(input.name + ", blocks of " + std::to_string(dim), [&] { return input.matrix(); });
        square<double>("bsrgemm", blocks, dim), sum<double>("bsrgeam", blocks, false, dim);
    }
    growth(200'000), growth(2'000'000);
}
