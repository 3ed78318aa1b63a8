// SpMV and SpMM on descriptors, in the other formats, operations, orders and types, per stored entry. The peer is MKL,
// or an OpenMP loop for types that it lacks, and each result is checked against the peer's.
#include "support/operands.hpp"

using namespace bench;

namespace {

// How a product differs from that of CSR with narrow indices from zero, and dense matrices in row order.
enum Form {
    csc = 1,
    coo = 2,
    pairs = 4,
    shuffled = 8,
    transposed = 16,
    symmetric = 32,
    wide = 64,
    b_by_columns = 128,
    c_by_columns = 256,
    batched = 512,
};

// A symmetric matrix keeps the lower triangle. CSC is the same arrays, so it holds the transpose.
template <class T, class I> struct Stored {
    int rows, cols, nnz;
    Array<I> major, minor;
    Array<T> values;

    Stored(const Matrix& a, int form, int base) : rows(a.rows), cols(a.cols) {
        const bool compressed = !(form & (coo | pairs));
        const Array<T> all = narrow<T>(a.values);
        if (compressed) major.push_back(base);
        for (int row = 0; row < rows; row++) {
            for (int at = a.offsets[row]; at < a.offsets[row + 1] && !(form & symmetric && a.columns[at] > row); at++) {
                minor.push_back(a.columns[at] + base), values.push_back(all[at]);
                if (!compressed) major.push_back(row + base);
            }
            if (compressed) major.push_back(minor.size() + base);
        }
        nnz = int(minor.size());
        if (form & shuffled) shuffle(major.data(), nnz), shuffle(minor.data(), nnz), shuffle(values.data(), nnz);
        if (form & csc) std::swap(rows, cols);
    }
};

// MKL has narrow indices here, one order for B and C, and a loop for batches.
template <class T> void beside_mkl(const std::string& work, Input& input, int form, int width = 0) {
    const std::string group = work + ", " + type_name<T>;
    const std::string row = input.name + (width ? ", " + std::to_string(width) + " columns" : "");
    if (!wanted(group, row) || (form & symmetric && input.matrix().rows != input.matrix().cols)) return;
    const int base = bool(form & (wide | pairs)) || (form & coo && form & c_by_columns),
              batches = form & batched ? 5 : 1;
    Stored<T, int> a(input.matrix(), form, base);
    Array<int64_t> major(form & wide ? a.major.size() : 0), minor(form & wide ? a.nnz : 0);
    std::copy_n(a.major.begin(), major.size(), major.begin()),
        std::copy_n(a.minor.begin(), minor.size(), minor.begin());
    Array<int> both(form & pairs ? 2 * a.nnz : 0);
    for (size_t i = 0; i < both.size(); i++) both[i] = (i % 2 ? a.minor : a.major)[i / 2];

    rocsparse_spmat_descr mat;
    MklMatrix mkl;
    const auto our_base = rocsparse_index_base(base);
    const auto their_base = sparse_index_base_t(base);
    const auto index = form & wide ? rocsparse_indextype_i64 : narrow_index;
    void* first = form & wide ? (void*)major.data() : a.major.data();
    void* second = form & wide ? (void*)minor.data() : a.minor.data();
    if (form & (coo | pairs)) {
        ok(form & pairs ? rocsparse_create_coo_aos_descr(&mat, a.rows, a.cols, a.nnz, both.data(), a.values.data(),
                                                         index, our_base, data_type<T>)
                        : rocsparse_create_coo_descr(&mat, a.rows, a.cols, a.nnz, first, second, a.values.data(), index,
                                                     our_base, data_type<T>));
        ok(MKL(T, create_coo)(mkl.out(), their_base, a.rows, a.cols, a.nnz, a.major.data(), a.minor.data(),
                              a.values.data()));
    } else {
        ok((form & csc ? rocsparse_create_csc_descr : rocsparse_create_csr_descr)(
            &mat, a.rows, a.cols, a.nnz, first, second, a.values.data(), index, index, our_base, data_type<T>));
        ok((form & csc ? MKL(T, create_csc) : MKL(T, create_csr))(mkl.out(), their_base, a.rows, a.cols, a.major.data(),
                                                                  a.major.data() + 1, a.minor.data(), a.values.data()));
    }
    const auto kind = form & symmetric ? rocsparse_matrix_type_symmetric : rocsparse_matrix_type_general;
    ok(rocsparse_spmat_set_attribute(mat, rocsparse_spmat_matrix_type, &kind, sizeof kind));
    const matrix_descr lower{SPARSE_MATRIX_TYPE_SYMMETRIC, SPARSE_FILL_MODE_LOWER, SPARSE_DIAG_NON_UNIT};

    const bool flipped = form & transposed, by_rows = !(form & c_by_columns);
    Dense<T> b(flipped ? a.rows : a.cols, width, !(form & b_by_columns), batches),
        their_b(b.rows, width, by_rows, batches), c(flipped ? a.cols : a.rows, width, by_rows, batches);
    for (size_t i = 0; b.ld != their_b.ld && i < b.values.size(); i++)
        their_b.values[i] = b.values[i / their_b.ld + i % their_b.ld * b.ld];
    const auto operation = !flipped        ? plain
                           : is_complex<T> ? SPARSE_OPERATION_CONJUGATE_TRANSPOSE
                                           : SPARSE_OPERATION_TRANSPOSE;
    const auto theirs = [&] {
        for (size_t batch = 0; batch < size_t(batches); batch++) {
            T *from = &their_b.values[batch * b.rows * width], *to = &c.values[batch * c.rows * width];
            ok(width
                   ? MKL(T, mm)(operation, T(1), mkl, general, layout(by_rows), from, width, their_b.ld, T(0), to, c.ld)
                   : MKL(T, mv)(operation, T(1), mkl, form & symmetric ? lower : general, from, T(0), to));
        }
    };
    const auto us = staged(mat, flipped ? rocsparse_operation_conjugate_transpose : none, b, c);
    check_and_compare(group, row, double(a.nnz) * batches, c.values, {{"anysparse", us}, {"MKL", theirs}});
}

template <class A, class B, class T> void mixed(const std::string& group, Input& input, int width = 0) {
    const std::string row = input.name + (width ? ", " + std::to_string(width) + " columns" : "");
    if (!wanted(group, row)) return;
    Csr<A> a(input.matrix());
    Dense<B> b(a.cols, width);
    Dense<T> c(a.rows, width);
    rocsparse_spmat_descr mat;
    ok(rocsparse_create_csr_descr(&mat, a.rows, a.cols, a.nnz, a.offsets.data(), a.columns.data(), a.values.data(),
                                  narrow_index, narrow_index, zero_based, data_type<A>));
    const auto vector_loop = [&] {
#pragma omp parallel for if (a.nnz > 5000)
        for (int i = 0; i < a.rows; i++) {
            T sum = 0;
            for (int at = a.offsets[i]; at < a.offsets[i + 1]; at++) sum += T(b.values[a.columns[at]]) * a.values[at];
            c.values[i] = sum;
        }
    };
    const auto matrix_loop = [&, n = size_t(width)] {
#pragma omp parallel for if (a.nnz > 1000)
        for (int i = 0; i < a.rows; i++) {
            T* __restrict to = &c.values[i * n];
            std::fill_n(to, n, 0);
            for (int at = a.offsets[i]; at < a.offsets[i + 1]; at++) {
                const B* from = &b.values[a.columns[at] * n];
                const A weight = a.values[at];
                for (size_t j = 0; j < n; j++) to[j] += T(from[j]) * weight;
            }
        }
    };
    check_and_compare(group, row, a.nnz, c.values,
                      {{"anysparse", staged(mat, none, b, c)},
                       width ? Contender("OpenMP loop", matrix_loop) : Contender("OpenMP loop", vector_loop)});
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle));
    Draws draws(101);
    std::vector<Input> all = drawn_inputs();
    all.emplace_back("27-point 30", [] { return stencil(27, 30); });
    for (Input input : all) {
        const auto width = [&] { return draws.between(2, 24); };
        beside_mkl<double>("CSR SpMV", input, 0);
        beside_mkl<double>("CSR SpMV, 64-bit indices", input, wide);
        beside_mkl<float>("CSC SpMV", input, csc);
        beside_mkl<c64>("Conjugated CSC SpMV", input, csc | transposed);
        beside_mkl<c32>("Conjugated CSR SpMV", input, transposed);
        beside_mkl<double>("Symmetric SpMV", input, symmetric);
        beside_mkl<double>("COO SpMV", input, coo);
        beside_mkl<float>("COO-AoS SpMV", input, pairs);
        beside_mkl<double>("Shuffled COO SpMV", input, coo | shuffled);
        beside_mkl<double>("Transposed COO SpMV", input, coo | transposed);
        mixed<float, double, double>("SpMV, f32 and f64", input);
        mixed<float, c32, c32>("SpMV, f32 and c32", input);
        mixed<int8_t, int8_t, int>("SpMV, i8 into i32", input);
        mixed<int8_t, int8_t, float>("SpMM, i8 into f32", input, 2 * width());
        beside_mkl<double>("Transposed SpMM, row-major", input, transposed, width());
        beside_mkl<double>("Transposed SpMM, column-major", input, transposed | b_by_columns | c_by_columns, width());
        beside_mkl<c32>("Conjugated CSC SpMM", input, csc | transposed, width());
        beside_mkl<float>("COO SpMM, row-major", input, coo, width());
        beside_mkl<double>("COO SpMM, column-major", input, coo | b_by_columns | c_by_columns, width());
        beside_mkl<float>("Shuffled COO SpMM", input, coo | shuffled, width());
        beside_mkl<double>("SpMM, B by rows and C by columns", input, c_by_columns, width());
        beside_mkl<float>("SpMM, B by columns and C by rows, 64-bit indices", input, b_by_columns | wide, width());
        beside_mkl<float>("Batched SpMM", input, batched, draws.between(2, 9));
    }
}
