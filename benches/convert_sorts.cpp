// Sorts and conversions beside MKL's, in nanoseconds per entry. Our results are checked against the sorted matrix that
// the input was made from, and against MKL's transpose.
#include "support/drawn.hpp"
#include "support/mkl.hpp"

using namespace bench;

namespace {

constexpr rocsparse_index_base zero = rocsparse_index_base_zero;
rocsparse_handle handle;
rocsparse_mat_descr descr;

template <class T> Array<T> gathered(const Array<T>& from, const std::vector<int>& order) {
    Array<T> to(from.size());
#pragma omp parallel for
    for (size_t i = 0; i < to.size(); i++) to[i] = from[order[i]];
    return to;
}

template <class T> bool holds(sparse_matrix_t matrix, const Csr<T>& expected) {
    sparse_index_base_t base;
    int rows, cols, *starts, *ends, *columns;
    T* values;
    ok(MKL(T, export_csr)(matrix, &base, &rows, &cols, &starts, &ends, &columns, &values));
    return std::equal(ends, ends + rows, expected.offsets.begin() + 1, expected.offsets.end()) &&
           std::equal(expected.columns.begin(), expected.columns.end(), columns) &&
           std::equal(expected.values.begin(), expected.values.end(), values);
}

template <class T> bool same(const Csr<T>& a, const Csr<T>& b) {
    return a.offsets == b.offsets && a.columns == b.columns && a.values == b.values;
}

// The same shape, with nothing of the matrix left in it.
template <class T> Csr<T> blank(Csr<T> a) {
    std::fill(a.offsets.begin(), a.offsets.end(), 0);
    std::fill(a.columns.begin(), a.columns.end(), 0);
    std::fill(a.values.begin(), a.values.end(), T());
    return a;
}

template <class T> void from_triplets(const std::string& group, const std::string& name, const Csr<T>& a) {
    const std::vector<int> order = random_permutation(a.nnz);
    Array<int> rows(a.nnz), perm(a.nnz);
    for (int row = 0; row < a.rows; row++)
        std::fill(rows.begin() + a.offsets[row], rows.begin() + a.offsets[row + 1], row);
    Array<int> given_rows = gathered(rows, order), given_columns = gathered(a.columns, order);
    Array<T> given_values = gathered(a.values, order);
    Csr<T> b = blank(a);
    size_t size;
    ok(rocsparse_coosort_buffer_size(handle, a.rows, a.cols, a.nnz, rows.data(), b.columns.data(), &size));
    Array<char> buffer(size);
    MklMatrix triplets, result;
    const auto reset = [&] { rows = given_rows, b.columns = given_columns; };
    const auto convert = [&] {
        ok(rocsparse_create_identity_permutation(handle, a.nnz, perm.data()));
        ok(rocsparse_coosort_by_row(handle, a.rows, a.cols, a.nnz, rows.data(), b.columns.data(), perm.data(),
                                    buffer.data()));
        ok(OURS(T, gthr)(handle, a.nnz, ours(given_values.data()), ours(b.values.data()), perm.data(), zero));
        ok(rocsparse_coo2csr(handle, rows.data(), a.nnz, a.rows, b.offsets.data(), zero));
    };
    const auto reset_mkl = [&] {
        result.reset();
        ok(MKL(T, create_coo)(triplets.out(), SPARSE_INDEX_BASE_ZERO, a.rows, a.cols, a.nnz, given_rows.data(),
                              given_columns.data(), given_values.data()));
    };
    const auto convert_mkl = [&] {
        ok(mkl_sparse_convert_csr(triplets, SPARSE_OPERATION_NON_TRANSPOSE, result.out()));
        ok(mkl_sparse_order(result));
    };
    compare(group, name, a.nnz, {{"anysparse", reset, convert}, {"MKL", reset_mkl, convert_mkl}});
    require(same(a, b) && holds(result, a), group + ": " + name);
}

template <class T> void sort_rows(const std::string& group, const std::string& name, const Csr<T>& a) {
    std::vector<int> order(a.nnz);
    std::iota(order.begin(), order.end(), 0);
    for (int row = 0; row < a.rows; row++)
        shuffle(order.data() + a.offsets[row], a.offsets[row + 1] - a.offsets[row], a.offsets[row]);
    const Array<int> given_columns = gathered(a.columns, order);
    const Array<T> given_values = gathered(a.values, order);
    Csr<T> b = a, c = a;
    Array<int> perm(a.nnz);
    Array<T> unsorted;
    size_t size;
    ok(rocsparse_csrsort_buffer_size(handle, a.rows, a.cols, a.nnz, a.offsets.data(), b.columns.data(), &size));
    Array<char> buffer(size);
    std::unique_ptr<MklMatrix> theirs;
    const auto reset = [&] { b.columns = given_columns, unsorted = given_values; };
    const auto sort = [&] {
        ok(rocsparse_create_identity_permutation(handle, a.nnz, perm.data()));
        ok(rocsparse_csrsort(handle, a.rows, a.cols, a.nnz, descr, b.offsets.data(), b.columns.data(), perm.data(),
                             buffer.data()));
        ok(OURS(T, gthr)(handle, a.nnz, ours(unsorted.data()), ours(b.values.data()), perm.data(), zero));
    };
    const auto reset_mkl = [&] {
        c.columns = given_columns, c.values = given_values, theirs = std::make_unique<MklMatrix>(c);
    };
    b.values.assign(a.nnz, T());
    compare(group, name, a.nnz,
            {{"anysparse", reset, sort}, {"MKL", reset_mkl, [&] { ok(mkl_sparse_order(*theirs)); }}});
    require(same(a, b) && same(a, c), group + ": " + name);
}

template <class T> void transpose(const std::string& group, const std::string& name, const Csr<T>& given) {
    Csr<T> a = given, b = blank(a);
    b.offsets.resize(a.cols + 1);
    const rocsparse_action numeric = rocsparse_action_numeric;
    size_t size;
    ok(rocsparse_csr2csc_buffer_size(handle, a.rows, a.cols, a.nnz, a.offsets.data(), a.columns.data(), numeric,
                                     &size));
    Array<char> buffer(size);
    MklMatrix theirs(a), result;
    const auto convert = [&] {
        ok(OURS(T, csr2csc)(handle, a.rows, a.cols, a.nnz, ours(a.values.data()), a.offsets.data(), a.columns.data(),
                            ours(b.values.data()), b.columns.data(), b.offsets.data(), numeric, zero, buffer.data()));
    };
    const auto convert_mkl = [&] { ok(mkl_sparse_convert_csr(theirs, SPARSE_OPERATION_TRANSPOSE, result.out())); };
    compare(group, name, a.nnz, {{"anysparse", [] {}, convert}, {"MKL", [&] { result.reset(); }, convert_mkl}});
    convert_mkl();
    require(holds(result, b), group + ": " + name);
}

template <class T> void run(Input& input, const std::string& kind) {
    const std::pair<const char*, decltype(&transpose<T>)> works[] = {
        {"COO to CSR", from_triplets<T>}, {"csrsort", sort_rows<T>}, {"csr2csc", transpose<T>}};
    for (auto [work, time] : works) {
        const std::string group = work + (", " + kind);
        if (!wanted(group, input.name)) continue;
        Csr<T> a(input.matrix());
        // Values that tell the entries apart, so that a misplaced one shows.
        for (int i = 0; i < a.nnz; i++) a.values[i] = T(i % 1000003);
        time(group, input.name, a);
    }
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle));
    ok(rocsparse_create_mat_descr(&descr));
    for (Input input : inputs()) run<double>(input, "f64"), run<float>(input, "f32"), run<c64>(input, "c64");
    for (Input input : drawn_inputs()) run<double>(input, "drawn");
}
