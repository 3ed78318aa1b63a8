// Our products and sums of sparse matrices, through all of their stages.
#pragma once

#include "operands.hpp"

namespace bench {

constexpr rocsparse_direction by_row = rocsparse_direction_row;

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

#undef PATTERN
#undef MATRIX
#undef NO_PATTERN
#undef NO_TERM
#undef RESULT
#undef CSR
#undef BSR

} // namespace bench
