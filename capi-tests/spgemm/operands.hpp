// Operands of sparse products and sums, and the calls on them.
#pragma once

#include "support/blocks.hpp"

namespace test {

constexpr rocsparse_operation none = rocsparse_operation_none;
constexpr rocsparse_direction by_row = rocsparse_direction_row;

// A CSR or BSR matrix on the device under test, with both kinds of descriptor.
template <class T, class I = int, class J = I> struct Operand {
    J rows, cols;
    I nnz;
    Array<I> offsets;
    Array<J> columns;
    Array<T> values;
    Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> descr;

    Operand(J cols, const std::vector<I>& offsets, const std::vector<J>& columns, const std::vector<T>& values,
            int base)
        : rows(J(offsets.size() - 1)), cols(cols), nnz(I(columns.size())), offsets(offsets), columns(columns),
          values(values) {
        OK(rocsparse_create_mat_descr(descr.out()));
        OK(rocsparse_set_mat_index_base(descr, rocsparse_index_base(base)));
    }
    Operand(const Blocks<T, I, J>& host) : Operand(host.nb, host.offsets, host.columns, host.values, host.offsets[0]) {}

    // Room for a result of this shape, with nothing of it there yet.
    static Operand blank(const Blocks<T, I, J>& like) {
        return {like.nb, std::vector<I>(like.offsets.size(), -7), std::vector<J>(like.columns.size(), -7),
                std::vector<T>(like.values.size(), narrow<T>(NAN)), int(like.offsets[0])};
    }

    bool has_values(const std::vector<T>& expected) const {
        std::vector<Exact> wanted;
        for (T value : expected) wanted.push_back(exact(value));
        return near(values.get(), wanted);
    }
    bool holds(const Blocks<T, I, J>& expected) const {
        return offsets.holds(expected.offsets) && columns.holds(expected.columns) && has_values(expected.values);
    }
};

#define PATTERN(m) (m).descr, (m).nnz, (m).offsets, (m).columns
#define MATRIX(m) (m).descr, (m).nnz, (m).values, (m).offsets, (m).columns
#define RESULT(m) (m).descr, (m).values, (m).offsets, (m).columns

// The stages of csrgemm for `alpha * a * b + beta * d`.
template <class T> struct Product {
    rocsparse_handle handle;
    const T *alpha, *beta;
    const Operand<T>&a, &b, &d;
    Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> info;
    Array<char> buffer;

    Product(rocsparse_handle handle, const T* alpha, const Operand<T>& a, const Operand<T>& b, const T* beta,
            const Operand<T>& d)
        : handle(handle), alpha(alpha), beta(beta), a(a), b(b), d(d), buffer(query()) {}

#define LEADING handle, none, none, a.rows, b.cols, a.cols
    size_t query() {
        size_t size = 0;
        OK(rocsparse_create_mat_info(info.out()));
        OK(TYPED(T, csrgemm_buffer_size)(LEADING, alpha, PATTERN(a), PATTERN(b), beta, PATTERN(d), info, &size));
        return size;
    }
    rocsparse_status count(const Operand<T>& c, int* nnz) const {
        return rocsparse_csrgemm_nnz(LEADING, PATTERN(a), PATTERN(b), PATTERN(d), c.descr, c.offsets, nnz, info,
                                     buffer);
    }
    rocsparse_status compute(const Operand<T>& c) const {
        return TYPED(T, csrgemm)(LEADING, alpha, MATRIX(a), MATRIX(b), beta, MATRIX(d), RESULT(c), info, buffer);
    }
    rocsparse_status symbolic(const Operand<T>& c) const {
        return rocsparse_csrgemm_symbolic(LEADING, PATTERN(a), PATTERN(b), PATTERN(d), PATTERN(c), info, buffer);
    }
    rocsparse_status numeric(const Operand<T>& c) const {
        return TYPED(T, csrgemm_numeric)(LEADING, alpha, MATRIX(a), MATRIX(b), beta, MATRIX(d), MATRIX(c), info,
                                         buffer);
    }
#undef LEADING
};

} // namespace test
