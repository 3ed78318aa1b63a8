// Products and sums of sparse matrices beside MKL's, in nanoseconds per entry of the first matrix. Every result is
// checked against MKL's.
#include "support/drawn.hpp"
#include "support/mkl.hpp"

using namespace bench;

namespace {

constexpr rocsparse_operation none = rocsparse_operation_none;
constexpr sparse_operation_t plain = SPARSE_OPERATION_NON_TRANSPOSE;
constexpr matrix_descr general{SPARSE_MATRIX_TYPE_GENERAL, SPARSE_FILL_MODE_FULL, SPARSE_DIAG_NON_UNIT};
constexpr rocsparse_direction by_row = rocsparse_direction_row;
rocsparse_handle handle;
rocsparse_mat_descr descr;

// Uninitialised, as hipMalloc gives it.
template <class T> struct Fresh {
    T* data = nullptr;
    Fresh() = default;
    Fresh(const Fresh&) = delete;
    ~Fresh() { std::free(data); }
    void renew(size_t count) { std::free(data), data = Allocator<T>().allocate(count); }
};

// CSR, or BSR if `dim` is above 1.
template <class T, class I = int> struct View {
    I rows, cols, nnz, *offsets, *columns;
    T* values;
    int dim;
};

template <class T> View<T> view(Csr<T>& a, int dim = 1) {
    return {a.rows, a.cols, a.nnz, a.offsets.data(), a.columns.data(), a.values.data(), dim};
}

struct Descriptor {
    rocsparse_spmat_descr matrix;
    template <class T> explicit Descriptor(const View<T, int64_t>& a) {
        ok(rocsparse_create_csr_descr(&matrix, a.rows, a.cols, a.nnz, a.offsets, a.columns, a.values,
                                      rocsparse_indextype_i64, rocsparse_indextype_i64, rocsparse_index_base_zero,
                                      data_type<T>));
    }
    ~Descriptor() { rocsparse_destroy_spmat_descr(matrix); }
};

#define PATTERN(m) descr, m.nnz, m.offsets, m.columns
#define MATRIX(m) descr, m.nnz, ours(m.values), m.offsets, m.columns
#define NO_PATTERN nullptr, 0, nullptr, nullptr
#define NO_TERM nullptr, nullptr, 0, nullptr, nullptr, nullptr
#define RESULT descr, ours(c.values), c.offsets, c.columns
#define CSR handle, none, none, a.rows, b.cols, a.cols
#define BSR handle, by_row, none, none, a.rows, b.cols, a.cols, a.dim

// A result of ours. Like MKL's, it is allocated on the clock.
template <class T, class I = int> class Result {
public:
    View<T, I> c{};

    Result() { ok(rocsparse_create_mat_info(&info)); }
    ~Result() { rocsparse_destroy_mat_info(info); }

    void multiply(const View<T>& a, const View<T>& b) {
        begin(a, b.cols);
        size_t size;
        ok(a.dim > 1
               ? OURS(T, bsrgemm_buffer_size)(BSR, ours(&one), PATTERN(a), PATTERN(b), nullptr, NO_PATTERN, info, &size)
               : OURS(T, csrgemm_buffer_size)(CSR, ours(&one), PATTERN(a), PATTERN(b), nullptr, NO_PATTERN, info,
                                              &size));
        buffer.renew(size);
        ok(a.dim > 1 ? rocsparse_bsrgemm_nnzb(BSR, PATTERN(a), PATTERN(b), NO_PATTERN, descr, c.offsets, &c.nnz, info,
                                              buffer.data)
                     : rocsparse_csrgemm_nnz(CSR, PATTERN(a), PATTERN(b), NO_PATTERN, descr, c.offsets, &c.nnz, info,
                                             buffer.data));
        allocate();
        ok(a.dim > 1 ? OURS(T, bsrgemm)(BSR, ours(&one), MATRIX(a), MATRIX(b), NO_TERM, RESULT, info, buffer.data)
                     : OURS(T, csrgemm)(CSR, ours(&one), MATRIX(a), MATRIX(b), NO_TERM, RESULT, info, buffer.data));
    }

    // Only the generic call takes 64-bit indices.
    void multiply(const View<T, int64_t>& a, const View<T, int64_t>& b) {
        begin(a, b.cols);
        const Descriptor left(a), right(b), result(c);
        size_t size;
        const auto run = [&](rocsparse_spgemm_stage stage) {
            ok(rocsparse_spgemm(handle, none, none, &one, left.matrix, right.matrix, nullptr, result.matrix,
                                result.matrix, data_type<T>, rocsparse_spgemm_alg_default, stage, &size, buffer.data));
        };
        run(rocsparse_spgemm_stage_buffer_size), buffer.renew(size), run(rocsparse_spgemm_stage_nnz);
        ok(rocsparse_spmat_get_size(result.matrix, &c.rows, &c.cols, &c.nnz));
        allocate();
        ok(rocsparse_csr_set_pointers(result.matrix, c.offsets, c.columns, c.values));
        run(rocsparse_spgemm_stage_compute);
    }

    void recompute(const View<T>& a, const View<T>& b) {
        ok(OURS(T, csrgemm_numeric)(CSR, ours(&one), MATRIX(a), MATRIX(b), NO_TERM, MATRIX(c), info, buffer.data));
    }

    // Half of A, plus B.
    void add(const View<T>& a, const View<T>& b) {
        begin(a, a.cols);
        ok(a.dim > 1 ? rocsparse_bsrgeam_nnzb(handle, by_row, a.rows, a.cols, a.dim, PATTERN(a), PATTERN(b), descr,
                                              c.offsets, &c.nnz)
                     : rocsparse_csrgeam_nnz(handle, a.rows, a.cols, PATTERN(a), PATTERN(b), descr, c.offsets, &c.nnz));
        allocate();
        ok(a.dim > 1 ? OURS(T, bsrgeam)(handle, by_row, a.rows, a.cols, a.dim, ours(&half), MATRIX(a), ours(&one),
                                        MATRIX(b), RESULT)
                     : OURS(T, csrgeam)(handle, a.rows, a.cols, ours(&half), MATRIX(a), ours(&one), MATRIX(b), RESULT));
    }

    void forget_values() { std::fill_n(c.values, c.nnz, NAN); }

    void check(sparse_matrix_t expected, const std::string& what) const {
        sparse_index_base_t base;
        sparse_layout_t layout;
        int rows, cols, dim, *starts, *ends, *indices;
        T* numbers;
        ok(c.dim > 1
               ? MKL(T, export_bsr)(expected, &base, &layout, &rows, &cols, &dim, &starts, &ends, &indices, &numbers)
               : MKL(T, export_csr)(expected, &base, &rows, &cols, &starts, &ends, &indices, &numbers));
        require(std::equal(ends, ends + rows, c.offsets + 1, c.offsets + 1 + c.rows), what + ": offsets");
        require(std::equal(c.columns, c.columns + c.nnz, indices), what + ": indices");
        const double tolerance = sizeof(std::norm(one)) == 4 ? 1e-8 : 1e-18;
        bool close = true;
        for (int row = 0; row < rows; row++) {
            const size_t start = starts[row] * area(), end = ends[row] * area();
            double largest = 0;
            for (size_t i = start; i < end; i++) largest = std::max<double>(largest, std::norm(numbers[i]));
            for (size_t i = start; i < end; i++) close &= std::norm(c.values[i] - numbers[i]) <= tolerance * largest;
        }
        require(close, what + ": values");
    }

private:
    const T one = 1, half = 0.5;
    rocsparse_mat_info info;
    Fresh<I> offsets, columns;
    Fresh<T> values;
    Fresh<char> buffer;

    size_t area() const { return c.dim * c.dim; }
    void begin(const View<T, I>& a, I cols) {
        offsets.renew(a.rows + 1), c = {a.rows, cols, 0, offsets.data, nullptr, nullptr, a.dim};
    }
    void allocate() {
        columns.renew(c.nnz), values.renew(c.nnz * area()), c.columns = columns.data, c.values = values.data;
    }
};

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

Matrix empty(int rows, int cols) { return {"", rows, cols, {0}, {}, {}, {}}; }

// Smoothed aggregation: each free row gathers its free neighbours, and P has the pattern of A times those aggregates.
Matrix prolongation(const Matrix& a) {
    std::vector<int> aggregate(a.rows, -1);
    int count = 0;
    for (int row = 0; row < a.rows; row++) {
        if (aggregate[row] >= 0) continue;
        const auto first = &a.columns[0] + a.offsets[row], last = &a.columns[0] + a.offsets[row + 1];
        if (std::any_of(first, last, [&](int column) { return aggregate[column] >= 0; })) continue;
        aggregate[row] = count++;
        std::for_each(first, last, [&](int column) { aggregate[column] = aggregate[row]; });
    }
    const std::vector<int> gathered = aggregate;
    for (int row = 0; row < a.rows; row++)
        for (int i = a.offsets[row]; aggregate[row] < 0; i++) aggregate[row] = gathered[a.columns[i]];
    Matrix p = empty(a.rows, count);
    for (int row = 0; row < a.rows; row++) {
        p.columns.push_back(aggregate[row]);
        for (int i = a.offsets[row]; i < a.offsets[row + 1]; i++) p.columns.push_back(aggregate[a.columns[i]]);
        std::sort(p.columns.begin() + p.offsets.back(), p.columns.end());
        p.columns.erase(std::unique(p.columns.begin() + p.offsets.back(), p.columns.end()), p.columns.end());
        p.offsets.push_back(int(p.columns.size()));
    }
    for (size_t i = 0; i < p.columns.size(); i++) p.values.push_back(0.1 + double(scramble(i) % 100) / 200);
    return p;
}

Csr<double> transposed(const Csr<double>& a) {
    Csr<double> t = a;
    t.rows = a.cols, t.cols = a.rows, t.offsets.resize(t.rows + 1);
    size_t size;
    ok(rocsparse_csr2csc_buffer_size(handle, a.rows, a.cols, a.nnz, a.offsets.data(), a.columns.data(),
                                     rocsparse_action_numeric, &size));
    Array<char> buffer(size);
    ok(rocsparse_dcsr2csc(handle, a.rows, a.cols, a.nnz, a.values.data(), a.offsets.data(), a.columns.data(),
                          t.values.data(), t.columns.data(), t.offsets.data(), rocsparse_action_numeric,
                          rocsparse_index_base_zero, buffer.data()));
    return t;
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
        Csr<double> a(matrix), p(triple ? prolongation(matrix) : empty(0, 0)), r = triple ? transposed(p) : p;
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
